<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
 <context>
  <name>CupsAndCards</name>
  <message>
   <source>% of the stake a decision; lower is better</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>%n card(s)</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n day(s)</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n dice in play</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n dice on the table, ones are wild</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n five(s)</source>
   <comment>dice</comment>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n forced move(s), not graded</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n four(s)</source>
   <comment>dice</comment>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n game(s) in the history</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n game(s) were here already.</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n left</source>
   <comment>cards</comment>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n six(es)</source>
   <comment>dice</comment>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n three(s)</source>
   <comment>dice</comment>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n two(s)</source>
   <comment>dice</comment>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>%n-day streak</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message>
   <source>&amp;Game</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;Help</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>&amp;View</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>1 year</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>100 points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>200 points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>30 days</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>300 points, plus 20 for each die you still hold</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>7 days</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A CSV file for a spreadsheet, one row a game.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A Hard bot in your seat</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A JSON file of your games, tables, boards, reviews, drills and settings.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A bid must be higher than the last one</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A bid of 4 × 5 says that at least four of the dice on the table count as fives.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A bid well above that number is probably false. When a raise would be even less likely, call.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A bluff is any false bid</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A bomb doubles a loss too</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A bot sees its own cards and what the whole table sees: the bids, the extra cards once shown, every play and pass, and how many cards each player holds.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A bot sees its own dice, how many dice each cup holds and this round’s bids. It never sees under another cup.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A call lifts every cup, and the bid’s face is counted together with the ones.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A call lifts every cup. If the bid is there, the caller loses a die. If not, the bidder does. The last player with dice wins.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A code comes from a newer version. Update the app to read it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A code proves that the game was playable, not who played it or that it was a first attempt.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A code was changed on its way here. Ask for it again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A code was refused: its moves are not a game by the rules.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A four with spares is an ordinary play. It is not a bomb and doubles nothing.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A friend</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A game in which you take a hint is marked as assisted. It doesn’t count towards your bests or the coach’s record of your progress.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A hint marks a game as assisted. Never in Dailies.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A low bid on a face you lack risks little, and keeps your cup a secret.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A lower play of the same shape would have done, and kept your higher cards.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A past day is practice: it earns no streak and no result code.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A peasant never sees its partner’s hand. Your hints and card counter know only what you could know.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A play is beaten by the same shape in a higher rank.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A reset removes one game’s tables, history, boards, reviews, drills and own settings, from the backups too. The other game and shared settings stay.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A reset removes that game’s tables, history, boards, reviews, drills and settings, from the backups too. It asks first, and leaves the other game alone.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A run is beaten by a higher one of the same length. Runs stop at the ace.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A spare can’t have the same rank as the triplets or the four that carry it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A spare card for each triplet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A spare pair for each triplet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A triplet that extends it can’t be three spares.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>About</source>
   <comment>help tab</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Added to {daily}, {day}: {names}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Adds what is new. It replaces no table in progress, and counts no game twice.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Advice for beginners</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Airplane</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Airplane with pairs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Airplane with singles</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Airplane {run}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Airplane {run} with pairs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Airplane {run} with singles</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Airplane!</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All</source>
   <comment>modes</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All dice are thrown again, and the loser opens the next round. If that was their last die, the next player still in opens.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All drills</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All it could not see, reshuffled</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All time</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Already on {daily}, {day}: {names}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>An Expert bot in your seat</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Anti-spring</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Anti-spring! × 2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Any one card</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Assisted</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>At the table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Automatic pass</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Average over {count} games</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Average over {count} hands</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Average points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Average points as landlord</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Average points as peasant</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Average so far</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Back</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Back to its view</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Backspace</source>
   <comment>key</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bao</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Be first to empty your hand. Five or more in a row make a straight: raise one each of 3, 4, 5, 6, 7 and 8, then press Play.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Beating it would cost a two, a joker or a bomb.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Became landlord</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Best</source>
   <comment>a grade</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Best Daily</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Best streak</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bests</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Better</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bid a weaker face</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bid for landlord</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bid to be the landlord, or pass</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bid too high</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bid too low</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bid {bid}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bid {bid}</source>
   <comment>a hint</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bid {value}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bidding</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bidding for landlord</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bids</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bids climb until someone calls “Liar!”. Whoever is wrong loses a die, and the last player with dice wins.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Black joker</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Blocked too low</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bluff now and then</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bluffs not called</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bluffs per game</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Blunder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bomb</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bomb of {ranks}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bomb or rocket</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bomb! × 2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bombed too soon</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bombed while behind</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bombs and springs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bombs and the rocket</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Bombs played: {count}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Both jokers. Nothing beats it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Both others passed, so you lead anything. Three of a kind may take a spare card or pair along. Shed low cards first, or press Hint.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Broke a straight</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>CSV files (*.csv)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Calendar</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Calendar and boards</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Call it: press Liar!</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Call “Liar!”</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Called a likely bid</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Called your own dice</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Calling a bluff</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Calls and bluffs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Calls per game</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Calls won</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cancel</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Card counter</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Card play</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cards in each hand</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cards of one rank</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Careful opponents who track every card</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Chance it is true</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Change the quantity</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose a table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Choose the face</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Click a card</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Click the felt</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Close</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Coach’s pick</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Coach’s review</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Commonest mistakes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Compare the odds below. Call when the bid is unlikely and no raise is safe. The bulb gives a hint. Real games start with five dice each.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Continue</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Continue practice</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copied. Paste it into any chat: it gives no deal away.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Copy my result</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Count a third</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Count how many plays would empty your hand. A tidy hand of low runs often beats a ragged one with aces.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Counted {found}, needed {needed}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Counting ones, you held {number} of the face you bid, and {against} of the better one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Counting your wild ones</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cups &amp; Cards is made with these libraries and typefaces.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Current streak</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Dailies</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Daily</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Daily practice</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Days played</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Dice in each cup</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Dice: {faces}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Didn’t feed your partner</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Dismiss</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Done</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Done for today</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Dou Dizhu</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Drag across cards</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Drill</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Drills</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Drop it when it wins the hand, not just because you can.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Due now</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Each day, everyone gets the same deals and the same opponents: five hands of Dou Dizhu, and a game of Liar’s Dice at each of Easy, Medium and Hard.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Each peasant wins or loses the stake, and the landlord twice as much. With a bid of 2, a bomb and a spring, the stake is 8: the landlord gets +16 and each peasant −8.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Each player in turn must raise the bid or call it a lie.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Each player in turn tops the last play or passes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Each player speaks once: pass, or bid 1, 2 or 3, higher than any bid so far. A 3 ends the bidding at once. If all three pass, the cards are dealt again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Easy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Easy, Medium, Hard and Master differ only in how well they think. The dice are equally fair at every level.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Enough dice</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Enter</source>
   <comment>key</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Enter or Space</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Entry {number} under “{section}” is damaged or breaks the rules.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Esc</source>
   <comment>key</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Every move is saved. Going home or quitting only pauses, and each mode, level and Daily keeps its own table. Continue returns to the one you have selected.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Every one that is played, by either side</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Every shuffle and throw is fixed before play starts: by chance, or in a Daily by the date. Nothing is adjusted to how you are doing, and the bots are never told what is coming.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Everyone gets 17 cards, and three extra cards lie face down. Turns go anticlockwise.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Everyone gets the same deal and opponents. Your first attempt counts.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Everything</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Expert</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Export</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Export and import</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Export everything</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Export first…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Export history</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Export, import or reset</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Export, import or reset your records</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>Exported %n game(s) to {file}.</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Exporting…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Export…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Extra card: {card}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Extra cards</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Face {value}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fair deals</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fair play</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fast</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fed a last card</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fed a last pair</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Few plays beat high cards</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fewer</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Find the best move.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fine</source>
   <comment>a grade</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Finish a game and this page fills with your win rate, streaks and bests, and a replay of every game. Learn tables aren’t recorded.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Finished hands stay in your record. The running score starts again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>First move</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>First place</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>First place {base} + %n dice × {each} = {points} points</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Five hands</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Five hands against Expert opponents</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Five hands against Expert opponents, with the scores added up</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Five hidden dice each. Outbid them or catch the bluff.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Five or more ranks in a row</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>For the table and your result codes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Forced</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Forfeit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Forfeited</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Forfeited {forfeits}, assisted {assisted}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Found {found} of {needed}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Four of a rank. Only a higher bomb or the rocket beats it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Four players</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Four players each hide five dice under a cup. You see only your own, but you bid on all of them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Four with two pairs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Four with two singles</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Four {ranks} with two pairs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Four {ranks} with two singles</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Four-colour suits</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Fourth place</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>From an export</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>From what you could see</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Full screen</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Game</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Games</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Games won</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>General</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Gentle opponents and hints on every turn. Nothing is recorded.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Gentle opponents and hints. Nothing is recorded</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Given away</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Given the bids</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Given the bids, that bid was true {chance} of the time.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Given the bids, the standing bid was true only {chance} of the time.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Go on after the cups are lifted</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Going by your cup, the bid is true {chance} of the time.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Good afternoon. Your table is ready.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Good enough</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Good evening. Your table is ready.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Good morning. Your table is ready.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Guide</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Guided game</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Guided game: {game}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Hand follows hand, and the table keeps a running score.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Hand {hand}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Hand {hand} of {hands}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Hand {hand}, your total is {total}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Hand {number} of {total}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Hands</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Hands won</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Hands won after each bid</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Hard</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Have a screen reader describe the table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Held back a bomb</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Held until {day}, for {daily}: {names}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Help</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Help topics</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Help your partner</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Hidden</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Highest score</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Hint</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Hints</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>History</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Home</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>House rules</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>House rules: there is no exact call, and no special round when someone is down to one die.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>How many</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>If the landlord has one card left, lead anything but a single. With two left, beware of pairs.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>If your partner’s play is holding the table, let it stand.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Import</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Import a record</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Import an export</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>Imported %n new game(s).</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Import…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In either game, a click or a key hurries an animation and does nothing else.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In progress</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>In recent games</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Instant</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>It broke a straight, so you needed %n more play(s) to go out.</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>It comes back in %n day(s).</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message>
   <source>It doubled the stake with only a {chance} chance to win.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It empties your hand and wins.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It is not your turn</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It is your only move.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It isn’t high enough</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>It leaves you %n play(s) to go out.</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>It left you %n more play(s) to go out than the better move did.</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message>
   <source>It must be the same shape, or a bomb</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It must have the same number of cards</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>It spent a bomb or the rocket while you still needed %n play(s) to go out.</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message>
   <source>It spent {number} more of your twos and jokers than the better move.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It split the two jokers, which together beat everything.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It starts a run of plays that nobody can stop.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It stays on this device</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>It took cards from a four of a kind, which could have been a bomb.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its own cards</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its own cup</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Its tables, history, streak, boards, reviews, drills and own settings will be removed, from the backups too. Only an export can bring them back.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>JSON files (*.json)</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Keep it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Kept low cards</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Keys</source>
   <comment>help tab</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Know when to call</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Landlord</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Landlord and peasant</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Language</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Lao Wu</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Larger cards</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Last move</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Leaderboard</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Learn</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Learn always offers hints and Dailies never do. For other games, turn them on in Settings.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Learn seats you with Easy opponents, and shows the odds and hints as you play. Nothing is recorded.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Learn tables are saved too, but stay out of your history, statistics and streaks.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Leave this table?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Left more plays</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>Left with %n player(s) still in: {points} points</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Let an opponent run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Level</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Levels</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Liar!</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Liar’s Dice</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Licences</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Listen to the bids</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Live odds and hints. Nothing is recorded</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Locked</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Longest Daily streak</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Longest winning streak</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Longest: {count}</source>
   <comment>streak</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Lost as landlord</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Lost as peasant</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Lost to a spring</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Lower all cards</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Lower the last card raised</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Luck</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Luck or skill?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Luck was against you.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Luck was with you.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>MMMM yyyy</source>
   <comment>a month, as a Qt pattern</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Make the bid</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Making a bid</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Master</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Master and the coach need the compiled engine. Install a C compiler, then install the game again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mastered</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Medium</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mei</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Missed a call</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Missed a safe raise</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Missed a sure win</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Missed going out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Missed the lead</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mode</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Modes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>More</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Mouse</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Move along your hand</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Moves</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>New table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Next drill</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Next hand</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Next month</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Next move</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Next round</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No bid yet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No choice</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No games here</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No higher bid</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>No opponent can beat it, and it leaves you %n play(s).</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message>
   <source>No points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>No streak yet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nobody bids. Dealing again</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>None of your games is of this mode and period.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>None so far</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Normal</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not played</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not quite</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Not recorded</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing in your hand beats that</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing in your hand tops that, so pass. You can still play next time.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing is wagered and nothing is sent. There is no account, no payment and no network connection, and points are only points.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing that beats it brings you closer to going out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Nothing was imported.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Of which face</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>On your turn, beat the last play with a higher one of the same shape and size, or pass. Bombs and the rocket beat every ordinary shape.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>One landlord plays against two peasants. The first player to run out of cards wins for their side, so the peasants win or lose together.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>One landlord, two peasants. Be first to empty your hand.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>One long airplane</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>One spare card</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>One spare pair</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ones already count as every face, so they can’t be bid. Choose a face from 2 to 6, and any quantity up to the number of dice in play.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ones are wild</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Ones are wild, so they can’t be bid</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>Only a bomb or the rocket can beat it, and it leaves you %n play(s).</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Only a bomb tops that: four of a kind beats any shape and doubles the stake, win or lose. Use it, or pass and save it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Open folder</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Opponents could have beaten the better play only with a bomb or the rocket.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Opponents who fight for the lead as a team</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Opponents who read your cup from your bids</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Opponents who weigh every call</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Or call</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Out</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>Out with %n player(s) still in: {points} points</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Overtook your partner</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pair</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pair of {ranks}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pair run</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pair run {run}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Par</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Part of a code is missing. Copy the whole message.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Part of good play</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Partner</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pass</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pass</source>
   <comment>instead of bidding</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pass your turn</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Passed up a discard</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Passes when nothing you hold beats the table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Paste friends’ results</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Paste your friends’ messages here to see who did best.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pause</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Peasant</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Peasants win together, so it is usually best to let your partner’s play stand.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Period</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pick a game to replay it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Pick one of your decisions. Each is judged by what you could see at the time, never by how it turned out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Places</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Plain odds</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Play</source>
   <comment>a replay</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Play</source>
   <comment>cards</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Play</source>
   <comment>start a game</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Play Daily</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Play a real game</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Play a recorded game to get more.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Play again</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Play the raised cards</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Played a bomb</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Players tend to bid what they hold. A face that keeps coming up is probably plentiful.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Playing a hand</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Playing would have cut your plays to go out from {number} to {against}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Playing…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Plays and passes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Points a decision; lower is better</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Points that your choices gave away</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Practice</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Practise</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Practise your mistakes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Practised</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Previous month</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Previous move</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Privacy</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Progress</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Quit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Raise</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Raise a ten</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Raise or lower several at once</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Raise or lower that card</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Raise the black or the red joker</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Raise the next card of that rank</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Raised too far</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Raised too little</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Recorded games have no undo. Hidden cards and dice can be looked at once the hand or game is over.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Red joker</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Refused, as the bots would not make those moves: {names}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Refused, as {day} has not begun anywhere: {names}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Relaxed opponents who misjudge the odds</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Remove</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Remove {name}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Replacing a table after your first move counts as a forfeit, so you are asked first. At dice you take the lowest open place. At cards you lose the current stake, if there is a landlord yet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Replay</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Replay hand {number}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Replay {name}’s game</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Replay {name}’s hand {number}: {points}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Replaying the games to check them…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Replaying the games…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reset</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reset {game}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reset {game}?</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reset…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reshuffle and ask</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Reviewing</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Right!</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Right-click</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rocket</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Rocket! × 2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Round {round}</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>Round {round}, you hold %n dice</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message>
   <source>Rules and help</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Running total</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Runs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Score: {score}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Scored {points}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Scores, par and replays open once you have played this day through.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Scores, par and replays stay hidden until your own attempt ends.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Scoring</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Second attempts and past days are practice: they earn no streak and no result code.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Second place</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>See the board</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>See the result</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Seed for its random choices</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Send your result code to friends, and paste theirs to see who did best. A code proves that the game could be played that way, not who played it or that it was a first attempt.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Settings</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Shapes</source>
   <comment>help tab</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Shortcuts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Show all games</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Shows the cards you haven’t seen yet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Single</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Single {rank}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Skill</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Skip</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Slip</source>
   <comment>a grade</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Slow</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Something went wrong. Your table is saved, and you can continue it. Details: {path}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Sound</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Space</source>
   <comment>key</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Spare singles may match</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Spares are a good way to shed low cards. Their rank never counts.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Speed of play</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Spend one when you have something to lead next. Bid only if you hold a few of them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Spent high cards</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Split a bomb</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Split the rocket</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Spring</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Spring! × 2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Stake</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Stake {value}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Standard</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Start</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Start afresh</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Statistics</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Steady opponents who make few mistakes</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Stop</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Straight</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Straight {run}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Straights, pair runs and an airplane’s triplets hold no twos or jokers, and don’t wrap round. Twos and one joker may be spares.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Strong opponents who plan ahead</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>System</source>
   <comment>language</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Tab moves between controls. In Help, ← and → change the topic, ↑ and ↓ scroll, and Esc closes it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Table in progress</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Tables</source>
   <comment>help tab</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Take a hint at the table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That export comes from a newer version. Update the app first.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That file could not be opened.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That file is larger than the limit of {size}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That file is not JSON, or is damaged at line {number}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That file is not a whole export of this app’s records.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That is not a move</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That is too many codes. Paste up to {limit} at a time.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>That text is too long. Paste up to {limit} characters.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The Chinese and Spanish translations were written by a language model.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The Master mixes this move in, to stay hard to read.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The answers differ, which should never happen.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The better move began a run of plays that no opponent could stop.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The better play doubled the stake with a {chance} chance to win.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The bid was false</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The bid was false. The bidder loses a die.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The bid was true</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The bid was true. The caller loses a die.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The bid was {bid} and the table held {found}. {verdict}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The bidding is over</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The bidding isn’t over yet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The coach has not reached this turn yet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The damaged file is kept as {path}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The day follows your own calendar, and a Daily keeps the date you began it on. Future days are locked.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The deal</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The deal, and what the others did</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The difference is small, or too uncertain to count.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The first empty hand wins for its side. That is the whole game!</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The game ends as soon as you are out. Your place is settled by then, just behind everyone still in, so there is no need to watch the bots finish.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The game in progress will be recorded as a forfeit, scoring {points}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The game is over</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The game was forfeited, so luck had no say in the score.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The higher bid was true {rival} of the time, and left the next player less room.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The highest bidder becomes the landlord and takes the extra cards, which everyone sees.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The highest bidder is the landlord, takes three extra cards and plays alone against the other two. Twos, jokers and four of a kind make a hand strong. Try Bid 3.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The idea</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The jokers are not a pair and can’t both be spares. Nor can four cards of one rank.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The landlord leads any of the 14 shapes. The Shapes tab shows them all, with the house rules.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The landlord wins</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The landlord wins before either peasant has played a card</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The next is due on {day}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The opener must bid. Then, going clockwise, each player raises or calls.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The peasants win</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The peasants win, and the landlord made only the opening play</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The play on the table is your partner’s, so let it stand.</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>The play on the table was your partner’s, who had %n card(s) left.</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message>
   <source>The real table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The same answer in both worlds, and the move it really made.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The same answer in both worlds. The game itself had another edition of this bot.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The same deals for everyone, every day</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The stake starts at the winning bid. Each of these doubles it, with no limit:</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The strongest opponents in the house</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The table from its seat</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There aren’t that many dice on the table</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is no bid to call yet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There is no result code on the clipboard. Copy a friend’s message.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>There was better</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>These beat every ordinary shape, and each doubles the stake.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>These cards don’t make a play</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>These fives are two spare cards.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Third place</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This cup holds three fives: two real ones and a wild one.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This day has not come yet.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This is all it was given. Deal the rest afresh, and see if it plays the same.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This is free software under the MIT licence. It comes with no warranty.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This round</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This round’s bids</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This takes the result off your board. Pasting its code again brings it back.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>This was your only move, so it isn’t graded.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Three of a rank</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Three or more pairs in a row</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Three players</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Three {ranks}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Three {ranks} with a pair</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Three {ranks} with a single</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Threes are lowest. Above the ace come the two, the black joker with its moon and the red joker with its sun. Suits never matter.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>To lead: {name}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>To play</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>To raise, bid more dice of any face, or as many dice of a higher face. After 2 × 4 you could bid 2 × 5, or 3 × 2. At the highest possible bid, you can only call.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Today</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Today’s Dailies</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Too few</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Too many to believe? Press Liar! Otherwise raise: more dice, or as many of a higher face.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Took a riskier bid</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Top it with the same shape, only higher, or pass. Cards rank from 3 up to ace, then twos, then the jokers.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Trained by self-play, and searches ahead</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Trained by self-play, with no habits to exploit</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Triplet</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Triplet with a pair</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Triplet with a single</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>True</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Try it again</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Turn</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Turn all cups up</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Turn all hands up</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Turn sound off</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Turn sound on</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Turn {turn}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Turn {turn} of {turns}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Two of a rank</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Two or more triplets in a row</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Two spare cards</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Two spare pairs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Twos and jokers buy the lead</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Under your cup</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Unseen</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Unverified: other bot edition</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Version {version}, built with Qt {qt}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Volume</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Waiting</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Watch the landlord’s count</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Well played</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>What the bots can see</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>What this bot saw</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>What {name} saw</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Where your records and their backups are kept</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Win rate</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Winning streak</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>With %n play(s) to go out and {against} of the twos and jokers, the hand was too weak for that bid.</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>With %n play(s) to go out and {against} of the twos and jokers, the hand was worth a higher bid.</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message>
   <source>With spares</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>With wild ones, about a third of the dice you can’t see match any face. Add your own: with 15 hidden and 2 matching in your cup, expect 7.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Without assisted and practice games</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Won as landlord</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Won as peasant</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Won by a spring</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Won with a bomb</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Yesterday’s is unfinished</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You and your partner win!</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You are on hand {number} of {total}, with a score of {points}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You are the landlord</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You bid {bid}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You call</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You could have played all your cards at once, and won.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You don’t hold those cards</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You have mastered it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You hold {number} of them, so it is true {chance} of the time.</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>You keep your cards, which go out in %n play(s).</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message>
   <source>You lead, so you can’t pass</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You lose a die</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You lose your last die</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>You made %n mistake(s).</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message>
   <source>You made no mistake.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You may always pass on another’s play, and still play later. After two passes the table clears, and whoever played last must lead again.</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>You need %n play(s) to go out, and hold {against} of the twos and jokers.</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message>
   <source>You open</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You open. Expect about a third of the dice you can’t see to match any face, and add your own.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You played</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You scored {points}. Playing it again is practice.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You see only your own dice. Ones are wild, so you hold three fours. Bid that the whole table holds at least three: set 3, pick the four, and press Bid.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>You win!</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your bid was true {chance} of the time, and the better one {rival} of the time.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your bid was true {chance} of the time, but a call was right {rival} of the time.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your bids</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your blunders come back here as positions to solve, further apart each time you get one right. Any move close to the best counts.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your call was right {chance} of the time, but the better bid was true {rival} of the time.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your chance to win</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your data</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your decisions</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your die: {value}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your first attempt counts, and finishing it extends your streak in that game. You can leave it and come back, even on a later day.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your first attempt is waiting where you left it.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your hand</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your lead: play anything</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your move</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your name</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your own cup already made that bid true.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your own cup makes it true.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your partner {name} had one card left, and a low single might have let it out.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your partner {name} has one card left, and may go out on this.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your play isn’t being saved. You can go on, but it may be lost when you quit.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your record starts here</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your records were damaged and there was no backup, so they start afresh.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your records were damaged, so the backup of {time} has been restored.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your records were saved by a newer version of Cups &amp; Cards, so they have been left untouched. Update the app to use them.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your tables</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your tables, settings and records stay on this device. Under Your data, in Settings, you can export them or reset either game.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your turn</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your turn to beat: {play}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Your turn.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ace</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>aces</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>anti-spring 2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>black joker</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>bomb 2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>d MMM yyyy</source>
   <comment>a date, in Qt's notation</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>d MMMM yyyy</source>
   <comment>a date, as a Qt pattern</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>eight</source>
   <comment>card</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>eights</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>five</source>
   <comment>card</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>fives</source>
   <comment>cards</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>four</source>
   <comment>card</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>fours</source>
   <comment>cards</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>jack</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>jacks</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>king</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>kings</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>nine</source>
   <comment>card</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>nines</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>queen</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>queens</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>red joker</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>rocket 2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>seven</source>
   <comment>card</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>sevens</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>six</source>
   <comment>card</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>sixes</source>
   <comment>cards</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>spring 2</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>ten</source>
   <comment>card</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>tens</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>three</source>
   <comment>card</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>threes</source>
   <comment>cards</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>total {points}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>two</source>
   <comment>card</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>twos</source>
   <comment>cards</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{chance} to win</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{count} bombs {factor}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{count} due now</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{day}: {value}</source>
   <comment>a point on a chart</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{file} could not be written: {cause}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{game} was reset for now, but the files could not be changed. Try again.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{game} was reset.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{game}, {level}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{game}: {action}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{level}, {number} of {total}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{level}: {status}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} bids {bid}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} calls</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} had one card left, which might beat your single but never the better play.</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>{name} had one card left: %n unseen card(s) beat your single, against {against} for the better one.</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message numerus="yes">
   <source>{name} had only %n card(s) left, and your pass left that play standing.</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message>
   <source>{name} had two cards left, perhaps a higher pair, and could not follow the better play.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} has one card left, and cannot follow this.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} is out</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} is the landlord</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} loses a die</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} opens</source>
   <translation type="unfinished" />
  </message>
  <message numerus="yes">
   <source>{name}: %n dice</source>
   <translation type="unfinished">
    <numerusform />
   </translation>
  </message>
  <message>
   <source>{name}: {dice}</source>
   <comment>a lifted cup</comment>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name}: {move}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{number}%</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{part} of {whole}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{points} expected</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{points} in all</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{points} points</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{product} Daily · {daily} · {day}</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{rank} of clubs</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{rank} of diamonds</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{rank} of hearts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{rank} of spades</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{stake}; landlord {landlord}, each peasant {peasant}</source>
   <translation type="unfinished" />
  </message>
 </context>
</TS>