<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
 <context>
  <name>CupsAndCards</name>
  <message numerus="yes">
   <source>%n card(s)</source>
   <translation>
    <numerusform>%n 张</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n day(s)</source>
   <translation>
    <numerusform>%n 天</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n dice</source>
   <translation>
    <numerusform>%n 颗骰子</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n dice in play</source>
   <translation>
    <numerusform>场上共 %n 颗骰子</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n dice on the table, nothing is wild</source>
   <translation>
    <numerusform>场上共 %n 颗骰子，没有万能点</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n dice on the table, ones are wild</source>
   <translation>
    <numerusform>场上共 %n 颗骰子，1 点万能</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n entered game(s)</source>
   <translation>
    <numerusform>另有 %n 局录入的对局</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n five(s)</source>
   <comment>dice</comment>
   <translation>
    <numerusform>%n 个 5</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n four(s)</source>
   <comment>dice</comment>
   <translation>
    <numerusform>%n 个 4</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n game(s)</source>
   <comment>the length of a match</comment>
   <translation>
    <numerusform>%n 局</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n game(s) in the history</source>
   <translation>
    <numerusform>共有 %n 局记录</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n game(s) were here already.</source>
   <translation>
    <numerusform>另有 %n 局已经存在。</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n gift(s) for you</source>
   <translation>
    <numerusform>收到 %n 份礼物</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n hand(s)</source>
   <comment>the length of a match</comment>
   <translation>
    <numerusform>%n 局</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n left</source>
   <comment>cards</comment>
   <translation>
    <numerusform>剩 %n 张</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n loose play(s)</source>
   <translation>
    <numerusform>%n 手散牌</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n loser(s)</source>
   <translation>
    <numerusform>%n 手小牌</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n mistake(s)</source>
   <translation>
    <numerusform>%n 处失误</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n move(s)</source>
   <translation>
    <numerusform>%n 步</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n one(s)</source>
   <comment>dice</comment>
   <translation>
    <numerusform>%n 个 1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n play(s)</source>
   <translation>
    <numerusform>%n 手牌</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n play(s)</source>
   <comment>in a sorted hand</comment>
   <translation>
    <numerusform>%n 手牌</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n position(s) will be under Your mistakes tomorrow.</source>
   <translation>
    <numerusform>没做对的 %n 道题，明天会出现在“错题本”里。</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n six(es)</source>
   <comment>dice</comment>
   <translation>
    <numerusform>%n 个 6</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n sure winner(s)</source>
   <translation>
    <numerusform>%n 手绝对大牌</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n three(s)</source>
   <comment>dice</comment>
   <translation>
    <numerusform>%n 个 3</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n two(s)</source>
   <comment>dice</comment>
   <translation>
    <numerusform>%n 个 2</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n win(s) in 100 given up, less {rest} for bombs and springs</source>
   <translation>
    <numerusform>每 100 局少赢 %n 局；算上炸弹和春天的翻倍，损失减 {rest}</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n win(s) in 100 given up, plus {rest} for bombs and springs</source>
   <translation>
    <numerusform>每 100 局少赢 %n 局；算上炸弹和春天的翻倍，损失再加 {rest}</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n winner(s)</source>
   <translation>
    <numerusform>%n 手大牌</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n-day streak</source>
   <translation>
    <numerusform>连续 %n 天</numerusform>
   </translation>
  </message>
  <message>
   <source>&amp;Game</source>
   <translation>游戏(&amp;G)</translation>
  </message>
  <message>
   <source>&amp;Help</source>
   <translation>帮助(&amp;H)</translation>
  </message>
  <message>
   <source>&amp;View</source>
   <translation>查看(&amp;V)</translation>
  </message>
  <message>
   <source>, </source>
   <comment>between cards</comment>
   <translation>、</translation>
  </message>
  <message>
   <source>, </source>
   <comment>between faces</comment>
   <translation>、</translation>
  </message>
  <message>
   <source>, </source>
   <comment>between names</comment>
   <translation>、</translation>
  </message>
  <message>
   <source>, </source>
   <comment>between scores</comment>
   <translation>，</translation>
  </message>
  <message>
   <source>, </source>
   <comment>between steps</comment>
   <translation>，</translation>
  </message>
  <message>
   <source>, then </source>
   <translation>、</translation>
  </message>
  <message>
   <source>1 year</source>
   <translation>1 年</translation>
  </message>
  <message>
   <source>30 days</source>
   <translation>30 天</translation>
  </message>
  <message>
   <source>7 days</source>
   <translation>7 天</translation>
  </message>
  <message>
   <source>; </source>
   <comment>between the items of a list</comment>
   <translation>；</translation>
  </message>
  <message>
   <source>A CSV file for a spreadsheet, one row a game.</source>
   <translation>CSV 表格文件，每局一行。</translation>
  </message>
  <message>
   <source>A JSON file of your games, tables, boards, reviews, lessons, drills and settings.</source>
   <translation>JSON 文件，包含你的对局、牌桌、排行榜、复盘、课程进度、练习题和设置。</translation>
  </message>
  <message>
   <source>A Tutor table always offers hints; Dailies, matches and challenges never do. For other games, turn them on in Settings.</source>
   <translation>陪练模式始终有指点；每日挑战、比赛和战书没有。其他对局可在设置中开启指点。</translation>
  </message>
  <message>
   <source>A bid beyond the count</source>
   <translation>数牌力定不了的叫分</translation>
  </message>
  <message>
   <source>A bid is a clue</source>
   <translation>叫点就是线索</translation>
  </message>
  <message>
   <source>A bid is evidence</source>
   <translation>叫点就是线索</translation>
  </message>
  <message>
   <source>A bid is left out if the rules fixed its face.</source>
   <translation>点数被规则限定的叫点不计入。</translation>
  </message>
  <message>
   <source>A bid must be higher than the last one</source>
   <translation>必须比上一家叫得更大</translation>
  </message>
  <message>
   <source>A bid of 4 × 5 says that at least four of the dice on the table count as fives.</source>
   <translation>叫 4 × 5，就是说全场至少有四颗骰子算作 5 点。</translation>
  </message>
  <message>
   <source>A bid of {better_bid} is true {better_true} of the time, yet {name} calls it and loses a die {better_trapped} of the time. Yours draws that wrong call {trapped} of the time.</source>
   <translation>叫 {better_bid} 有 {better_true} 的概率成立，而{name}仍有 {better_trapped} 的概率开盅输掉一颗骰子。你的叫法引对方开错的概率是 {trapped}。</translation>
  </message>
  <message>
   <source>A bid of {standing} may be true, but call when raising is the bigger risk.</source>
   <translation>{standing} 也许成立，但加叫风险更大时就该开。</translation>
  </message>
  <message>
   <source>A bid on ones needs only half as many dice: {better_bid} tops {standing}, and is true {better_true} of the time.</source>
   <translation>叫 1 点只需一半的个数：{better_bid} 大过 {standing}，而且有 {better_true} 的概率成立。</translation>
  </message>
  <message>
   <source>A bid well above that number is probably false. When a raise would be even less likely, call.</source>
   <translation>远超这个数的叫点多半是假的。如果再往上叫更没把握，就开。</translation>
  </message>
  <message>
   <source>A big cup knows more</source>
   <translation>骰子多的知道得多</translation>
  </message>
  <message>
   <source>A bitter pill.</source>
   <translation>良药苦口。</translation>
  </message>
  <message>
   <source>A bluff is any false bid</source>
   <translation>叫点不成立即算诈唬</translation>
  </message>
  <message>
   <source>A bluff worth its risk</source>
   <comment>a headline</comment>
   <translation>值得一诈</translation>
  </message>
  <message>
   <source>A bluff: it is true only {true} of the time, but {name} catches it just {caught} of the time. If it passes, someone else takes the next risk.</source>
   <translation>这是诈唬：它只有 {true} 的概率成立，但被{name}开中的概率仅为 {caught}。只要过了这一关，就轮到别人冒险了。</translation>
  </message>
  <message>
   <source>A bomb doubles a loss too</source>
   <translation>炸弹输了也翻倍</translation>
  </message>
  <message>
   <source>A bomb is four of a kind, and the rocket is both jokers. They beat any other shape, and double the stake.</source>
   <translation>四张相同的牌是炸弹，大小王一起是王炸。它们能压其他任何牌型，而且翻倍。</translation>
  </message>
  <message>
   <source>A bomb is four of a kind, and the rocket, both jokers, is the highest bomb. Each doubles the stake for whoever wins, and that may not be you. All that it buys is one lead. So look at the rest of your hand first. With one loser at most, bomb and run out. With two or more you may well lose the lead again, at twice the price, so wait. Only against an opponent’s last two cards can that gamble pay.</source>
   <translation>四张相同的牌是炸弹，大小王一起是王炸，最大。炸弹一响就翻倍，可赢的未必是你。它换来的只是一次牌权，所以先看剩下的牌。小牌最多一手，就炸了走完。还有两手及以上小牌，牌权多半还会丢，输了却要赔双倍，那就先等着。只有对手只剩一两张时，才可能值得赌一把。</translation>
  </message>
  <message>
   <source>A bot sees its own cards and what the whole table sees: the bids, the extra cards once shown, every play and pass, and how many cards each player holds.</source>
   <translation>电脑只看得到自己的牌和全桌公开的信息：叫分、亮出的底牌、每次出牌或不出，以及各家剩几张牌。</translation>
  </message>
  <message>
   <source>A bot sees what you would in its seat: its own dice, how many dice each cup holds, the bids, and the cups that were lifted in earlier rounds. It never sees under another cup.</source>
   <translation>电脑看到的和你坐在它的位置上看到的一样：自己的骰子、各家的骰子数、叫点，以及之前各轮开出的骰子。它绝不会偷看别人的骰盅。</translation>
  </message>
  <message>
   <source>A call beats a raise</source>
   <comment>a headline</comment>
   <translation>与其加，不如开</translation>
  </message>
  <message>
   <source>A call is riskier than it looks: {faces} have backing ({backers}), so expect about {read} of them, not {count}.</source>
   <translation>开的风险比看上去大：{backers}叫过 {faces}，所以大约有 {read}，而不是 {count}。</translation>
  </message>
  <message>
   <source>A call lifts every cup, and the bid’s face is counted together with the ones.</source>
   <translation>一喊“开”，所有骰盅揭开，所叫的点数和 1 点一起计数。</translation>
  </message>
  <message>
   <source>A call lifts every cup, and the bid’s face is counted.</source>
   <translation>喊“开”后所有骰盅掀开，数所叫的点数。</translation>
  </message>
  <message>
   <source>A call lifts every cup. If the bid is there, the caller loses a die. If not, the bidder does. The last player with dice wins.</source>
   <translation>一喊“开”，所有骰盅揭开。叫点成立，开的人输一颗骰子；不成立，叫的人输。最后还有骰子的人获胜。</translation>
  </message>
  <message>
   <source>A call loses {true} of the time. Your safest raise, {safest}, is false {false} of the time.</source>
   <translation>开盅有 {true} 的概率输。你最稳的加叫是 {safest}，它有 {false} 的概率不成立。</translation>
  </message>
  <message>
   <source>A call on {standing} is a gamble, so first look for a safer raise.</source>
   <translation>开 {standing} 并没有把握，应该先找找更稳妥的加叫。</translation>
  </message>
  <message>
   <source>A call was safer</source>
   <translation>开盅更稳妥</translation>
  </message>
  <message>
   <source>A card is on the table. Only one reply wins.</source>
   <translation>对方已出牌，只有一种接法能赢。</translation>
  </message>
  <message>
   <source>A character</source>
   <translation>电脑角色</translation>
  </message>
  <message>
   <source>A character wins</source>
   <translation>电脑角色赢了</translation>
  </message>
  <message>
   <source>A cheap bluff that hides your cup: you hold no {faces}, yet it is true {true} of the time.</source>
   <translation>代价很小的诈唬，还能藏住自己的骰子：你没有 {faces}，它却有 {true} 的概率成立。</translation>
  </message>
  <message>
   <source>A clerical error.</source>
   <translation>笔误，笔误。</translation>
  </message>
  <message>
   <source>A code comes from a newer version. Update the app to read it.</source>
   <translation>有个战绩码来自更新的版本，请更新应用后再试。</translation>
  </message>
  <message>
   <source>A code is a challenge. Paste it by itself.</source>
   <translation>其中一个代码是战书，请单独粘贴。</translation>
  </message>
  <message>
   <source>A code is replayed, the opponents’ moves too, so both of you need the same opponents: keep to one version of the app. It proves that the game was playable, not who played it or that it was a first attempt.</source>
   <translation>代码会被重演一遍，对手的每一步也会核对，所以你们要用同一个版本。它只能证明这局打得出来，不能证明是谁打的，或是不是第一次打。</translation>
  </message>
  <message>
   <source>A code is the result of a Daily. Paste it by itself.</source>
   <translation>其中一个代码是每日挑战的战绩，请单独粘贴。</translation>
  </message>
  <message>
   <source>A code proves that the game was playable, not who played it or that it was a first attempt.</source>
   <translation>战绩码只能证明这局确实能这样打，不能证明是谁打的，也不能证明是首次挑战。</translation>
  </message>
  <message>
   <source>A code was changed on its way here. Ask for it again.</source>
   <translation>有个战绩码在传递中被改动了，请让对方重发。</translation>
  </message>
  <message>
   <source>A code was refused: its moves are not a game by the rules.</source>
   <translation>有个战绩码被拒绝：其中的步骤不符合规则。</translation>
  </message>
  <message>
   <source>A cost of 100 is one die, worth {points} points here. It is measured from Master’s mix of moves.</source>
   <translation>损失 100 等于一颗骰子，此时值 {points} 分。以大师各种叫法的平均为基准。</translation>
  </message>
  <message>
   <source>A cup holds up to five dice from 1 to 6, with ? for one that is unknown</source>
   <translation>一个骰盅最多五颗骰子，点数 1 到 6，不知道的写 ?</translation>
  </message>
  <message>
   <source>A duel, with a head start for the peasant</source>
   <translation>两人对决，地主要给农民让牌</translation>
  </message>
  <message>
   <source>A face already bid is believed</source>
   <translation>叫过的点数更可信</translation>
  </message>
  <message>
   <source>A face is as safe as your lowest bid on it is likely, going by your own cup.</source>
   <translation>只看自己的骰子，某个点数能叫的最小叫点越可能成立，这个点数就越稳。</translation>
  </message>
  <message>
   <source>A false bid loses only if called, and yours is called more often.</source>
   <translation>叫得不成立，没人开就不会输，而你这一口更容易被开。</translation>
  </message>
  <message>
   <source>A false bid loses only if called, and {name} lets the better one pass {better_raised} of the time.</source>
   <translation>叫得不成立，没人开就不会输；更好的叫法有 {better_raised} 的概率被{name}放过。</translation>
  </message>
  <message>
   <source>A false bid loses only if called. {name} cannot see your cup, and raises the better bid {better_raised} of the time.</source>
   <translation>叫得不成立，没人开就不会输。{name}看不到你的骰子，面对更好的叫法有 {better_raised} 的概率接着叫。</translation>
  </message>
  <message>
   <source>A false bid loses only if called. {name} has bid {better_faces} too, and raises the better bid {better_raised} of the time.</source>
   <translation>叫得不成立，没人开就不会输。{name}也叫过 {better_faces}，面对更好的叫法有 {better_raised} 的概率接着叫。</translation>
  </message>
  <message>
   <source>A false bid loses only if called. {name} raises the better bid {better_raised} of the time, even with no {better_faces}.</source>
   <translation>叫得不成立，没人开就不会输。面对更好的叫法，{name}有 {better_raised} 的概率接着叫，手里没有 {better_faces}也多半不开。</translation>
  </message>
  <message>
   <source>A false bid loses only if called. {name} raises the better bid {better_raised} of the time, mostly with {better_needs} or more.</source>
   <translation>叫得不成立，没人开就不会输。面对更好的叫法，{name}有 {better_raised} 的概率接着叫，多半是手里至少有 {better_needs}。</translation>
  </message>
  <message>
   <source>A false note, I think.</source>
   <translation>跑调了吧。</translation>
  </message>
  <message>
   <source>A fine catch!</source>
   <translation>满载而归！</translation>
  </message>
  <message>
   <source>A first drag picks out the play within it, and a first click raises the answer to the table that the card belongs to. After that, a click moves one card only.</source>
   <translation>第一次划选会自动挑出其中的牌型；第一次点击会连带选起能压过桌面的整组牌。之后每次点击只动一张。</translation>
  </message>
  <message>
   <source>A fisherman’s tale!</source>
   <translation>比我还能吹！</translation>
  </message>
  <message>
   <source>A four with spares is an ordinary play. It is not a bomb and doubles nothing.</source>
   <translation>四带二是普通牌型，不算炸弹，也不翻倍。</translation>
  </message>
  <message>
   <source>A free ride</source>
   <translation>顺手垫散牌</translation>
  </message>
  <message>
   <source>A friend</source>
   <translation>好友</translation>
  </message>
  <message>
   <source>A game in which you take a hint is marked as assisted. It doesn’t count towards your bests or the coach’s record of your progress.</source>
   <translation>用过指点的对局会标为“有辅助”，不计入最佳纪录，也不计入教练统计的进步。</translation>
  </message>
  <message>
   <source>A game that isn’t recorded</source>
   <translation>不计入记录的对局</translation>
  </message>
  <message>
   <source>A gilded card is wild: it stands in for any rank but a joker. Raise it with the others to fill the gap.</source>
   <translation>金色的牌是癞子，能当大小王以外的任何牌。把它和别的牌一起选上，补齐缺口。</translation>
  </message>
  <message>
   <source>A gold card is wild. In a play, it shows the rank that it stands for.</source>
   <translation>金色的是癞子；配在牌型里时，显示它所代替的点数。</translation>
  </message>
  <message>
   <source>A gold star for you.</source>
   <translation>孺子可教。</translation>
  </message>
  <message>
   <source>A guess</source>
   <translation>推测</translation>
  </message>
  <message>
   <source>A guest</source>
   <translation>客人</translation>
  </message>
  <message>
   <source>A hand has 17 cards and there are 3 extra. Add ? for those that you don’t remember</source>
   <translation>每家 17 张，底牌 3 张。记不清的请加上 ?</translation>
  </message>
  <message>
   <source>A hand plays itself, your cards included. Keep count of what goes by: now and then it stops, and asks what the other two still hold.</source>
   <translation>一局牌会自动打下去，你的牌也一样。记住出过的牌：牌局会不时停下，问你另外两家手里还剩什么。</translation>
  </message>
  <message>
   <source>A hand that is stronger than its count</source>
   <translation>这手牌比数出来的更强</translation>
  </message>
  <message>
   <source>A hand with no loose plays needs few controls. With {better} you win {chance} of the time, so the higher stake is in your favour.</source>
   <translation>没有散牌的牌，用不着多少大牌。{better}的胜率有{chance}，分值高对你有利。</translation>
  </message>
  <message>
   <source>A harder question.</source>
   <translation>出道难题。</translation>
  </message>
  <message>
   <source>A hidden die matches a bid by showing its face, or a wild one: one chance in three. So take the matching dice in your own cup, and add a third of all the others. This is your count: it covers any bid that asks for no more. It is only an average, so a bid up to one above it is often true too. Then raise: bid more dice, or as many of a higher face. More than two above is always a call. Later lessons deal with what lies between.</source>
   <translation>看不见的骰子有两种办法算数：正好是所叫的点数，或者是万能的 1 点，机会是三分之一。所以先数自己盅里算数的骰子，再加上其余骰子的三分之一。这就是你的“估数”。叫的个数不超过估数，就算“够得上”。估数只是平均值，高出不超过一颗的叫点也常常成立，这时就加叫：叫更多的个数，或者个数不变、点数更大。高出超过两颗，一律开。两者之间怎么办，后面的课再讲。</translation>
  </message>
  <message>
   <source>A higher face is a raise that claims no more dice. Expect about {sum} {faces}, so it is true {true} of the time.</source>
   <translation>换更大的点数也算加叫，不用多叫个数。{faces}估计有 {sum} 个，所以它有 {true} 的概率成立。</translation>
  </message>
  <message>
   <source>A higher face was free</source>
   <translation>换大点数，不用加个数</translation>
  </message>
  <message>
   <source>A hollow red mark is a loose play: a single or pair below queens that is no sure winner.</source>
   <translation>红色空心标记是散牌：比 Q 小、又不是绝对大牌的单张或对子。</translation>
  </message>
  <message>
   <source>A hollow red mark is a loose play: a single or pair below queens.</source>
   <translation>红色空心标记是散牌：小于 Q 的单张或对子。</translation>
  </message>
  <message>
   <source>A joker that is still out beats any two.</source>
   <translation>外面还有王，2 就不是最大的。</translation>
  </message>
  <message>
   <source>A landlord who plays an ace or a two is buying the lead, to get rid of something low. Don’t sell it cheaply. Your side has two hands of high cards against one, so trading them suits you. Top it, even if that splits your twos: either you win the lead, or it costs the landlord a second high card.</source>
   <translation>地主出 A 或 2，是想买下牌权，好走小牌。别让地主买得太便宜。农民两家对一家，拼大牌不吃亏。拆对 2 也要压：要么你拿到牌权，要么地主再搭上一张大牌。</translation>
  </message>
  <message>
   <source>A lesson teaches one idea, works one position step by step, and gives you about six to solve. Some may look alike but call for the opposite. Any move that the coach accepts is right.</source>
   <translation>每课讲一个要点，先一步步讲一道例题，再让你做六道左右。有的题看着相似，答案却正好相反。只要教练认可，就算对。</translation>
  </message>
  <message>
   <source>A likely story.</source>
   <translation>说得跟真的似的。</translation>
  </message>
  <message>
   <source>A line is missing</source>
   <translation>缺少一行</translation>
  </message>
  <message>
   <source>A low bid is safe now, but may come back to you too high to raise. A higher one leaves the others less room.</source>
   <translation>叫得低眼下安全，但再轮到你时可能已高得没法加。叫高一些，给别人留的余地就小。</translation>
  </message>
  <message>
   <source>A low bid on a face you lack risks little, and keeps your cup a secret.</source>
   <translation>小叫一个自己没有的点数，风险不大，还能藏住自己的骰子。</translation>
  </message>
  <message>
   <source>A match against {name}</source>
   <translation>与{name}的比赛</translation>
  </message>
  <message>
   <source>A match is a few hands or games, without hints. Your rival is not at your table: they play the same deals in your seat, against the same opponents. The higher score takes each deal’s point, and a tie shares it.</source>
   <translation>一场比赛打几局，没有教练指点。和你比的人不在你这一桌：对方坐在你的位置，面对同样的对手，打同样的牌局。每局得分高的拿一分，平局各得半分。</translation>
  </message>
  <message>
   <source>A matter of time.</source>
   <translation>只是时间问题。</translation>
  </message>
  <message>
   <source>A minute to midnight.</source>
   <translation>进入倒计时。</translation>
  </message>
  <message>
   <source>A move starts with its seat, as in “me:”, “next:” or “B:”.</source>
   <translation>每一步要以座位开头，如“我：”“下家：”或“B：”。</translation>
  </message>
  <message>
   <source>A name can have at most {count} characters.</source>
   <translation>名字最多 {count} 个字符。</translation>
  </message>
  <message>
   <source>A new match</source>
   <translation>新的比赛</translation>
  </message>
  <message>
   <source>A pair can slip past single cards.</source>
   <translation>对方只有单牌时，对子就能走掉。</translation>
  </message>
  <message>
   <source>A pass does nothing to stop {name}, while {better} takes the trick.</source>
   <translation>不出就是放{name}过去；{better}就能拿下这一轮。</translation>
  </message>
  <message>
   <source>A pass does nothing to stop {name}, while {better} wins the trick or makes them spend more on it.</source>
   <translation>不出就是放{name}过去。{better}，要么赢得这一轮，要么逼对手再花牌来压。</translation>
  </message>
  <message>
   <source>A pass keeps your {cards} whole, but you then lose without getting to play it {often}. In parts, those cards can go on other people’s leads, so start with {better}.</source>
   <translation>不出虽然留住了{cards}，却{often}会直到输牌都没机会打出去。拆开来就能跟着别人走，所以先{better}。</translation>
  </message>
  <message>
   <source>A pass keeps {played} until you can make more of the lead.</source>
   <translation>现在{played}，就算拿到牌权也用不好；不如先不出，留到用得上的时候。</translation>
  </message>
  <message>
   <source>A pass leaves your partner to stop {name} alone. {better} gets rid of cards, and makes the trick dearer for the landlord.</source>
   <translation>不出，就只能靠队友一个人去拦{name}。{better}既走掉了牌，又让地主要花更大的牌。</translation>
  </message>
  <message>
   <source>A pass shows a weak hand, and makes good cards likelier among the three extra ones. As landlord you would win {chance} of the time, against {first_chance} if nobody had spoken. So the higher stake is in your favour.</source>
   <translation>别人不叫，说明牌弱，底牌里也更可能有好牌。你当地主的胜率是{chance}；要是还没人表态，只有{first_chance}。所以分值高对你有利。</translation>
  </message>
  <message>
   <source>A pass wins more hands, but as a peasant, who gets half of a landlord’s score.</source>
   <translation>不叫虽然赢的局更多，但那是当农民，得分只有地主的一半。</translation>
  </message>
  <message>
   <source>A pass would also do: either fight for the trick properly, or keep your cards.</source>
   <translation>不出也可以：要么用够大的牌去争，要么把牌留着。</translation>
  </message>
  <message>
   <source>A past day is practice: it earns no streak and no result code.</source>
   <translation>补玩过去的日子只算练习：不计连续天数，也没有战绩码。</translation>
  </message>
  <message>
   <source>A peasant never sees its partner’s hand. Your hints and card counter know only what you could know.</source>
   <translation>农民看不到队友的手牌。指点和记牌器也只知道你能知道的信息。</translation>
  </message>
  <message>
   <source>A play is beaten by the same shape in a higher rank.</source>
   <translation>同牌型、点数更大的牌才能压过。</translation>
  </message>
  <message>
   <source>A player with more {better_faces} would probably have bid otherwise.</source>
   <translation>手里 {better_faces}多的人，多半不会这样叫。</translation>
  </message>
  <message>
   <source>A pleasure, as ever.</source>
   <translation>多谢惠顾。</translation>
  </message>
  <message numerus="yes">
   <source>A possible game, with %n move(s) so far.</source>
   <translation>
    <numerusform>对局成立，目前共 %n 步。</numerusform>
   </translation>
  </message>
  <message>
   <source>A raise need not claim more dice. After 5 threes, 5 sixes is a raise too, and a six is no rarer than a three. So when the bid is at most one above your count, try the higher faces first. Any other face costs an extra die, and is better only if you hold at least two more of it.</source>
   <translation>加叫不一定要加个数。别人叫 5 个 3，你叫 5 个 6 也是加叫，而 6 点并不比 3 点少见。所以只要上家高出估数不超过一颗，就先看更大的点数。叫其余的点数得多加一个，除非你手里它至少多两颗，否则并不更稳。</translation>
  </message>
  <message>
   <source>A raise was safer</source>
   <translation>加叫更稳妥</translation>
  </message>
  <message>
   <source>A rank that you have reached stays yours, even if your rating falls.</source>
   <translation>晋级后就不会降级，即使积分下降。</translation>
  </message>
  <message>
   <source>A reset removes one game’s tables, history, boards, reviews, lessons, drills and own settings, from the backups too. The other game and shared settings stay.</source>
   <translation>重置会删除该游戏的牌桌、历史、排行榜、复盘、课程进度、练习题和专属设置，备份里的也一并删除。另一款游戏和通用设置不受影响。</translation>
  </message>
  <message>
   <source>A reset removes that game’s tables, history, boards, reviews, lessons, drills and settings, from the backups too. It asks first, and leaves the other game alone.</source>
   <translation>重置会删除该游戏的牌桌、历史、排行榜、复盘、课程进度、练习题和设置，备份里的也一并删除。重置前会先询问，且不影响另一款游戏。</translation>
  </message>
  <message>
   <source>A right exact call wins you a die back.</source>
   <translation>喊对“正好”能赢回一颗骰子。</translation>
  </message>
  <message>
   <source>A round can’t be opened on ones</source>
   <translation>开局不能叫 1</translation>
  </message>
  <message>
   <source>A run is beaten by a higher one of the same length. Runs stop at the ace.</source>
   <translation>连牌要用长度相同且更大的来压，最大只能连到 A。</translation>
  </message>
  <message>
   <source>A seat that is in the game must hold something</source>
   <translation>仍在局中的玩家手里不能是空的</translation>
  </message>
  <message>
   <source>A second opinion, please.</source>
   <translation>我看得复查。</translation>
  </message>
  <message>
   <source>A second too soon.</source>
   <translation>早了一秒。</translation>
  </message>
  <message>
   <source>A share of the other {hidden}</source>
   <translation>其余 {hidden} 颗按比例算</translation>
  </message>
  <message>
   <source>A side effect.</source>
   <translation>一点副作用。</translation>
  </message>
  <message>
   <source>A single is the easiest play to slip in on someone else’s lead. {better} gets that chance less often, so use your own lead for it.</source>
   <translation>单张最容易在别人领出时顺掉，对子和长牌的机会就少得多，所以轮到自己领出，应该先{better}。</translation>
  </message>
  <message>
   <source>A sixth of the other {hidden}</source>
   <translation>其余 {hidden} 颗的六分之一</translation>
  </message>
  <message>
   <source>A solid green mark is a sure winner: going by the unseen cards, and how many each holds, no opponent could top it without a bomb.</source>
   <translation>绿色实心标记是绝对大牌：按还没见到的牌和对手剩的张数来算，对手不用炸弹就压不住它。</translation>
  </message>
  <message>
   <source>A solid green mark is a winner: only a bomb can top it. A hollow red one is a loser.</source>
   <translation>绿色实心标记是绝对大牌，只有炸弹压得住；红色空心的是小牌。</translation>
  </message>
  <message>
   <source>A spare can’t have the same rank as the triplets or the four that carry it.</source>
   <translation>带的牌不能与三张或四张本身同点数。</translation>
  </message>
  <message>
   <source>A spare card for each triplet</source>
   <translation>每个三张带一张</translation>
  </message>
  <message>
   <source>A spare pair for each triplet</source>
   <translation>每个三张带一对</translation>
  </message>
  <message>
   <source>A stronger dose.</source>
   <translation>加大剂量。</translation>
  </message>
  <message>
   <source>A surprise test?</source>
   <translation>突击考试？</translation>
  </message>
  <message>
   <source>A table has two to six cups, with a ? for each unknown die</source>
   <translation>一桌有两到六个骰盅，不知道的骰子每颗写一个 ?</translation>
  </message>
  <message>
   <source>A table of two needs “rules: two players”, and one of three has three hands.</source>
   <translation>二人对局请加一行“规则：二人”，三人对局要写三手牌。</translation>
  </message>
  <message>
   <source>A table of two plays without threes and fours</source>
   <translation>二人对局没有 3 和 4</translation>
  </message>
  <message>
   <source>A table with friends</source>
   <translation>和朋友同桌</translation>
  </message>
  <message>
   <source>A tell is a habit that others can use against you. These are where you differed most from Master, going by what the lifted cups showed.</source>
   <translation>破绽就是别人可以利用的习惯。从开出的骰子来看，你在这些地方和大师差得最多。</translation>
  </message>
  <message>
   <source>A third of the other {hidden}</source>
   <translation>其余 {hidden} 颗的三分之一</translation>
  </message>
  <message>
   <source>A third of the {hidden} hidden dice is {share}.</source>
   <translation>看不见的 {hidden} 颗，三分之一是 {share}。</translation>
  </message>
  <message>
   <source>A three tops nothing, so its only way out is your own lead. An ace can get out on almost anyone’s turn, and may win you the lead as it goes. Spend the high cards first and you end up holding the low ones, with no way to play them. So, until the very end, lead from the bottom of your sorted hand; if in doubt, its lowest play of all. A run ranks by its lowest card. The hardest to shed are lone singles and pairs below queens: they are called loose.</source>
   <translation>小 3 什么也压不了，只有自己有牌权时才走得掉。A 几乎随时都能出，还可能顺便抢回牌权。先把大牌出光，小牌就会烂在手里。所以不到最后关头，理好牌就从小的出起；拿不准，就出最小的那一手。连牌看最小的那张。最难走的是比 Q 小的多余单张和对子，叫散牌。</translation>
  </message>
  <message>
   <source>A tidy profit.</source>
   <translation>稳赚不赔。</translation>
  </message>
  <message>
   <source>A trap: it is true {true} of the time, yet {name} calls it and loses a die {trapped} of the time.</source>
   <translation>这是个圈套：它成立的概率有 {true}，而{name}仍有 {trapped} 的概率开盅输掉一颗骰子。</translation>
  </message>
  <message>
   <source>A triplet can carry a single or a pair, and the rank of that spare never counts. So it is a free ticket for the worst thing in your hand. That is not always your lowest card: a three that holds a straight together is worth more than a lone nine. Aces, twos and jokers are usually too good to give away like this. Two or more triplets in a row make an airplane, which can carry a spare for each.</source>
   <translation>三张可以带一张或一对，带的牌不比大小，正好把手里最差的牌捎走。最差的不一定是最小的：连着顺子的 3，比一张孤零零的 9 更有用。A、2 和王一般舍不得这样带走。两组或更多连续的三张叫飞机，每组都可以带牌。</translation>
  </message>
  <message>
   <source>A triplet that extends it can’t be three spares.</source>
   <translation>能接上飞机的三张不能当作三张翅膀。</translation>
  </message>
  <message>
   <source>A tutor, odds and hints. Nothing is recorded</source>
   <translation>有陪练、概率和指点，不计入记录</translation>
  </message>
  <message>
   <source>A wild card can’t stand in there</source>
   <translation>癞子不能这样替代</translation>
  </message>
  <message>
   <source>A wild card counts 2.</source>
   <translation>每张癞子算 2 点。</translation>
  </message>
  <message>
   <source>A wild card that is played alone is only its own rank, so save it to fill a gap.</source>
   <translation>癞子单出只算它本身的点数，留着补缺更划算。</translation>
  </message>
  <message>
   <source>A win that could have paid more</source>
   <translation>赢了，但还能赢更多</translation>
  </message>
  <message>
   <source>A worked position: step {step} of {steps}</source>
   <translation>例题：第 {step} 步，共 {steps} 步</translation>
  </message>
  <message>
   <source>A wrong diagnosis.</source>
   <translation>这回误诊了。</translation>
  </message>
  <message>
   <source>Abandon the rated game?</source>
   <translation>放弃这局排位赛？</translation>
  </message>
  <message>
   <source>About</source>
   <comment>help tab</comment>
   <translation>关于</translation>
  </message>
  <message>
   <source>About a sixth of the dice you can’t see match any face. Add your own: with 12 hidden and 2 matching in your cup, expect 4.</source>
   <translation>看不到的骰子里约有六分之一符合任一点数。再加上自己的：12 颗暗骰，自己有 2 个，就估计有 4 个。</translation>
  </message>
  <message>
   <source>Accuracy is 100% if no move cost anything, and halves each time the mean cost grows by a slip. Moves that were forced, or made no difference, don’t count.</source>
   <translation>每一步都没有损失时准确率为 100%；平均损失每增加一次小错的量，准确率就减半。别无选择或无关紧要的着法不计入。</translation>
  </message>
  <message>
   <source>Accuracy {own}</source>
   <translation>准确率 {own}</translation>
  </message>
  <message>
   <source>Accuracy: you {own}, these opponents usually {usual}</source>
   <translation>准确率：你 {own}，这些对手通常 {usual}</translation>
  </message>
  <message>
   <source>Ace</source>
   <comment>rank</comment>
   <translation>王牌</translation>
  </message>
  <message>
   <source>Add a die for each rival who bid the face, and raise if that covers you. But call a bid more than two above your count.</source>
   <translation>每个叫过该点数的对手加一颗。这样够得上就加叫。但叫点高出估数超过两颗，就开。</translation>
  </message>
  <message>
   <source>Add a line such as “landlord: next”, or “players: me, Ana, Bo” in turn order.</source>
   <translation>请加一行，如“地主：下家”，或按出牌顺序写“玩家：我，小李，老张”。</translation>
  </message>
  <message>
   <source>Add a player</source>
   <translation>添加玩家</translation>
  </message>
  <message>
   <source>Add and play</source>
   <translation>添加并开始</translation>
  </message>
  <message>
   <source>Add up your jokers, twos, aces and bombs. Then count the low singles and pairs.</source>
   <translation>先算王、2、A 和炸弹，再数小单张和小对子。</translation>
  </message>
  <message>
   <source>Added to {daily}, {day}: {names}</source>
   <translation>已加入 {day} 的{daily}：{names}</translation>
  </message>
  <message>
   <source>Added: a code from {name}.</source>
   <translation>已收下{name}的代码。</translation>
  </message>
  <message>
   <source>Adding them to your records…</source>
   <translation>正在写入你的记录…</translation>
  </message>
  <message>
   <source>Adds what is new. Where both have the same thing, it keeps what you earned.</source>
   <translation>添加新内容。两边都有的，保留你已取得的进度。</translation>
  </message>
  <message>
   <source>Advice for beginners</source>
   <translation>新手建议</translation>
  </message>
  <message>
   <source>Advised</source>
   <translation>教练推荐</translation>
  </message>
  <message>
   <source>Afraid to bid</source>
   <translation>不敢叫地主</translation>
  </message>
  <message>
   <source>After a game, the coach gives each of your decisions a cost: how far it falls short of the best move, among strong and equal players. A gap too small to be sure of costs nothing. The coach sees only what you could see. Hints are its own choices, so it never marks one down.</source>
   <translation>对局结束后，教练给每个决定算出一个损失：假定此后各家都是水平相当的高手，它比最佳着法差多少。小到无法确定的差距不计。教练只看你当时能看到的信息。指点就是教练自己的选择，所以绝不会被判为失误。</translation>
  </message>
  <message>
   <source>After a match your rating goes halfway to your strength, but a win never lowers it and a loss never raises it. A draw can move it either way.</source>
   <translation>每场比赛后，积分向你的实力靠近一半；但赢了绝不扣分，输了绝不加分。打平则可升可降。</translation>
  </message>
  <message>
   <source>After the parting</source>
   <translation>分歧之后</translation>
  </message>
  <message>
   <source>After your bid the turn comes back at about {back_as}, and your safest raise is then {way_out}. After the better one it is about {better_back_as}, and {better_way_out} is enough.</source>
   <translation>你这样叫，再轮到你时大约已叫到 {back_as}，最稳的加叫也得是 {way_out}。换成更好的叫法，大约只到 {better_back_as}，叫 {better_way_out} 就够了。</translation>
  </message>
  <message>
   <source>After your bid the turn comes back at about {back_as}. The better bid pushes the others up to about {better_back_as}, which is easier to call.</source>
   <translation>你这样叫，再轮到你时大约是 {back_as}。更好的叫法会把别人逼到大约 {better_back_as}，那时开盅更有把握。</translation>
  </message>
  <message>
   <source>After {better} you win with a spring, which doubles the score, {better_often}. That is clearly more often than after {played}.</source>
   <translation>{better}，{better_often}能打出春天，得分翻倍；{played}，机会就明显少了。</translation>
  </message>
  <message>
   <source>After {better}, an opponent spends a joker on this trick {better_often}; after {played}, {often}. That leaves less to stop you with later.</source>
   <translation>{better}，{better_often}能在这一轮逼出对手的王；{played}，对手{often}会用掉它。逼掉一张，以后能拦你的牌就少一张。</translation>
  </message>
  <message>
   <source>After {better}, an opponent spends a two on this trick {better_often}; after {played}, {often}. That leaves less to stop you with later.</source>
   <translation>{better}，{better_often}能在这一轮逼出对手的 2；{played}，对手{often}会用掉它。逼掉一张，以后能拦你的牌就少一张。</translation>
  </message>
  <message>
   <source>After {better}, an opponent spends a two or a joker on this trick {better_often}; after {played}, {often}. That leaves less to stop you with later.</source>
   <translation>{better}，{better_often}能在这一轮逼出对手的 2 或王；{played}，对手{often}会用掉它。逼掉一张，以后能拦你的牌就少一张。</translation>
  </message>
  <message>
   <source>After {better}, an opponent spends twos on this trick {better_often}; after {played}, {often}. That leaves less to stop you with later.</source>
   <translation>{better}，{better_often}能在这一轮逼对手用 2 来压；{played}，对手{often}会用掉它。逼掉一张，以后能拦你的牌就少一张。</translation>
  </message>
  <message>
   <source>After {better}, the next lead is yours {better_often}; after {played}, {often}.</source>
   <translation>{better}，{better_often}能由你赢得这一轮、拿到牌权；{played}，{often}能赢得这一轮。</translation>
  </message>
  <message>
   <source>After {better}, the plan is to {plan}.</source>
   <translation>{better}之后的打法是：{plan}。</translation>
  </message>
  <message>
   <source>After {better}, you have your {kept} to win this trick back in the same shape, and the next lead is yours {better_often}. After {played}, {often}.</source>
   <translation>{better}，你还留着{kept}可以回手，{better_often}能赢得这一轮、接着出牌。{played}，{often}能赢得这一轮。</translation>
  </message>
  <message>
   <source>After {better}, your best chance is to {plan}.</source>
   <translation>{better}之后，最有希望的打法是：{plan}。</translation>
  </message>
  <message>
   <source>After {better}, your side gets the next lead {better_often}, because your partner {name} more often takes the trick. After {played}, {often}.</source>
   <translation>{better}，{better_often}能由你方拿到牌权，因为队友{name}更常赢得这一轮。{played}，{often}能做到。</translation>
  </message>
  <message>
   <source>After {move}</source>
   <translation>{move}之后</translation>
  </message>
  <message>
   <source>After {played} only a bomb can stop you, but one does {often}. After {better}, {better_often}.</source>
   <translation>{played}之后只有炸弹拦得住你，可是{often}会被炸输。{better}，{better_often}会这样。</translation>
  </message>
  <message>
   <source>After {played} you lose to a spring, which doubles the loss, {often}. After {better}, {better_often}.</source>
   <translation>{played}，{often}会被打春天，输分翻倍。{better}，{better_often}会这样。</translation>
  </message>
  <message>
   <source>After {played} you may well never lead again, with no sure way to win the lead.</source>
   <translation>{played}之后，你没有稳拿牌权的牌，很可能再也轮不到你先出。</translation>
  </message>
  <message>
   <source>After {played}, an opponent may get rid of the unseen {cards}. {better} shuts that out.</source>
   <translation>{played}，对手可能顺出还没出现的{cards}。{better}就挡住了。</translation>
  </message>
  <message>
   <source>After {played}, the landlord {name} slips in a play no higher than your {cards} {often}. {better} shuts that out.</source>
   <translation>{played}，{often}会让地主{name}顺走一手不比{cards}大的牌。{better}就能顶住。</translation>
  </message>
  <message>
   <source>After {played}, you no longer have the {needs} for that.</source>
   <translation>{played}之后，就没有这个打法要用的{needs}了。</translation>
  </message>
  <message>
   <source>After {played}, {name} can force a win. After {better}, you win whatever {name} does.</source>
   <translation>{played}，{name}就有必胜的打法。{better}，无论{name}怎么出你都能赢。</translation>
  </message>
  <message>
   <source>After {played}, {name} can force a win. {better} keeps your {kept} to win the lead with, and you then win whatever {name} does.</source>
   <translation>{played}，{name}就有必胜的打法。{better}，留着{kept}抢牌权，无论{name}怎么出你都能赢。</translation>
  </message>
  <message>
   <source>After {played}, {name} gets rid of a whole play and still keeps the best cards {often}. After {better}, {better_often}.</source>
   <translation>{played}，{name}{often}能顺掉一手牌，最大的牌还留在手里。{better}，{better_often}会这样。</translation>
  </message>
  <message>
   <source>After {played}, {name} gets rid of cards without spending a two or a joker {often}. {better} shuts that out.</source>
   <translation>{played}，{often}会让{name}用不着 2 和王就能跟上。{better}就能顶住。</translation>
  </message>
  <message>
   <source>After {played}, {name} goes out in this trick or with the next lead {often}; after {better}, {better_often}.</source>
   <translation>{played}，{often}会让{name}在这一轮或紧接着的一手出完；{better}，{better_often}会这样。</translation>
  </message>
  <message>
   <source>After {played}, {name} plays the {cards} and wins whatever you do. After {better}, you win whatever {name} does.</source>
   <translation>{played}，{name}出{cards}之后你怎么打都输。{better}，无论{name}怎么出你都能赢。</translation>
  </message>
  <message>
   <source>After {played}, {name} runs out before you lead again {often}. After {better}, {better_often}.</source>
   <translation>{played}，{often}会让{name}一路出完，你再也拿不到牌权。{better}，{better_often}会这样。</translation>
  </message>
  <message>
   <source>After {played}, {name} runs out before your side leads again {often}. After {better}, {better_often}.</source>
   <translation>{played}，{often}会让{name}一路出完，你方再也拿不到牌权。{better}，{better_often}会这样。</translation>
  </message>
  <message>
   <source>After {played}, {name} slips in a play no higher than your {cards} {often}. {better} shuts that out.</source>
   <translation>{played}，{often}会让{name}顺走一手不比{cards}大的牌。{better}就能顶住。</translation>
  </message>
  <message>
   <source>Again, with other positions</source>
   <translation>换一组题再来</translation>
  </message>
  <message>
   <source>Against a doubtful bid, up to two above your count, make a raise that your count covers. With none, call at two above or more.</source>
   <translation>叫点可疑但高出估数不超过两颗，有估数够得上的就加叫；没有的话，高出两颗或更多就开。</translation>
  </message>
  <message>
   <source>Against two dice or more: if the bid needs one of them, make your safest raise. If it needs them all, call, unless your count covers a raise.</source>
   <translation>对手至少还有两颗时：只需他有一颗，就挑最稳的加叫；得他颗颗都中，就开，除非有估数够得上的加叫。</translation>
  </message>
  <message>
   <source>Aim at the bigger cup</source>
   <translation>盯住骰子多的人</translation>
  </message>
  <message>
   <source>Aim at the short cup</source>
   <translation>盯住骰子少的人</translation>
  </message>
  <message>
   <source>Airplane</source>
   <translation>飞机</translation>
  </message>
  <message>
   <source>Airplane with pairs</source>
   <translation>飞机带对</translation>
  </message>
  <message>
   <source>Airplane with singles</source>
   <translation>飞机带单</translation>
  </message>
  <message>
   <source>Airplane {run}</source>
   <translation>飞机 {run}</translation>
  </message>
  <message>
   <source>Airplane {run} with pairs</source>
   <translation>飞机 {run} 带对</translation>
  </message>
  <message>
   <source>Airplane {run} with singles</source>
   <translation>飞机 {run} 带单</translation>
  </message>
  <message>
   <source>Airplane!</source>
   <translation>飞机！</translation>
  </message>
  <message>
   <source>All</source>
   <comment>modes</comment>
   <translation>全部</translation>
  </message>
  <message>
   <source>All dice are thrown again, and the loser opens the next round. If that was their last die, the next player still in opens.</source>
   <translation>所有骰子重摇，由输家先叫。如果他输掉的是最后一颗，就由下一位还在场的人先叫。</translation>
  </message>
  <message>
   <source>All drills</source>
   <translation>全部练习题</translation>
  </message>
  <message>
   <source>All files (*)</source>
   <translation>所有文件 (*)</translation>
  </message>
  <message>
   <source>All hat, no cattle.</source>
   <translation>牛都让你吹跑了。</translation>
  </message>
  <message>
   <source>All it could not see, reshuffled</source>
   <translation>它看不到的部分全部重洗</translation>
  </message>
  <message>
   <source>All puzzles</source>
   <translation>全部残局</translation>
  </message>
  <message>
   <source>All time</source>
   <translation>全部时间</translation>
  </message>
  <message>
   <source>Allow for their bomb</source>
   <translation>提防对手的炸弹</translation>
  </message>
  <message>
   <source>Allowance: {count}</source>
   <translation>让牌：{count} 张</translation>
  </message>
  <message>
   <source>Almost ready to serve.</source>
   <translation>马上出锅。</translation>
  </message>
  <message>
   <source>Already on {daily}, {day}: {names}</source>
   <translation>已在 {day} 的{daily}榜上：{names}</translation>
  </message>
  <message>
   <source>Among Masters. A bid goes by its points: each one lost costs {cost}.</source>
   <translation>按大师对局计算。叫分只看得分：平均得分每少 1 分，损失就是 {cost}。</translation>
  </message>
  <message>
   <source>Among Masters. Cost blends the chance and the points lost.</source>
   <translation>按大师对局计算。损失同时考虑胜率和得分。</translation>
  </message>
  <message>
   <source>An early bid is seldom called, so it is a cheap place to bluff. But it is no promise. When the turn comes back the numbers are real, and clinging to a weak face gets you caught. Unless the bid is more than one and a half above your count, drop the act and move to a face that you hold more of.</source>
   <translation>开头几口很少有人开，这时诈唬最便宜。但叫过不等于承诺。再轮到你时个数已经不低，死守一个没几颗的点数就会被抓。只要上家高出估数不超过一颗半，就别演了，换到你手里更多的点数上。</translation>
  </message>
  <message>
   <source>An educated guess.</source>
   <translation>大胆假设一下。</translation>
  </message>
  <message>
   <source>An emergency!</source>
   <translation>急诊！</translation>
  </message>
  <message>
   <source>An exact call loses a die unless the count is exactly {quantity}, as it is {true} of the time.</source>
   <translation>只有恰好 {quantity} 个，喊“正好”才不输骰子，而这个概率是 {true}。</translation>
  </message>
  <message>
   <source>An opponent with one card can’t answer a pair, a triplet or a run, but wins on the first single that is low enough. If that opponent plays right after you, turn your habits upside down. Lead everything else before your singles. When it has to be a single, leading or following, play your highest.</source>
   <translation>报单的对手接不了对子、三张和连牌，可只要来一张够小的单牌就赢了。如果这位对手是你的下家，平时的习惯就要倒过来：先把别的牌型出完；非出单张不可时，不管是先出还是跟牌，都从最大的出。</translation>
  </message>
  <message>
   <source>An update has changed the opponents since your friend played against them.</source>
   <translation>好友打完之后，版本更新改变了这些对手的打法。</translation>
  </message>
  <message>
   <source>Anonymous</source>
   <comment>a friend who gave no name</comment>
   <translation>匿名玩家</translation>
  </message>
  <message>
   <source>Another good way: {why}</source>
   <translation>另一种好打法：{why}</translation>
  </message>
  <message>
   <source>Another program has locked your records. Close it, and your play will be saved.</source>
   <translation>你的记录被其他程序锁定。关闭该程序后，对局就会保存。</translation>
  </message>
  <message>
   <source>Another rival’s bid only adds to that.</source>
   <translation>还有别的对手叫过，就更稳了。</translation>
  </message>
  <message>
   <source>Another seat won the bidding</source>
   <translation>叫到地主的是另一家</translation>
  </message>
  <message>
   <source>Answer a single or a pair with your lowest lone one that tops it.</source>
   <translation>对手出单张或对子，就用多余的牌里压得住的最小一手跟。</translation>
  </message>
  <message>
   <source>Anti-spring</source>
   <translation>反春</translation>
  </message>
  <message>
   <source>Anti-spring! × 2</source>
   <translation>反春！× 2</translation>
  </message>
  <message>
   <source>Any bomb but a soft one doubles it twice.</source>
   <translation>除软炸外，炸弹都是翻两番（×4）。</translation>
  </message>
  <message>
   <source>Any kind of move may be the one.</source>
   <translation>任何一种出法都可能是正解。</translation>
  </message>
  <message>
   <source>Any one card</source>
   <translation>任意一张牌</translation>
  </message>
  <message>
   <source>Any other bomb, or the rocket</source>
   <translation>其他炸弹或王炸</translation>
  </message>
  <message>
   <source>Any wild ones count as held. Only faces that you could have bid are compared.</source>
   <translation>万能的 1 点也算在内。只比较你当时能叫的点数。</translation>
  </message>
  <message>
   <source>Anyone may double their own stake before the play</source>
   <translation>出牌前人人可以加倍，农民各自与地主结算</translation>
  </message>
  <message>
   <source>Anyone may try a face once, while the bids are low. A rival who names it again, when it is dearer, usually means it. Add a die and a half for that rival, in place of one, and use their strength for your own raise. Even so, call a bid that is more than two above your count.</source>
   <translation>叫得还低的时候，谁都可能随口试一个点数。等个数高了还再叫它，多半就是真有。给这个对手加的就不是一颗，而是一颗半，借他的底气来加叫。即便如此，比估数高出超过两颗的，还是要开。</translation>
  </message>
  <message>
   <source>Apprentice</source>
   <comment>rank</comment>
   <translation>学徒</translation>
  </message>
  <message>
   <source>Approved!</source>
   <translation>同意，照办！</translation>
  </message>
  <message>
   <source>As I diagnosed.</source>
   <translation>诊断无误。</translation>
  </message>
  <message>
   <source>As a peasant</source>
   <translation>当农民</translation>
  </message>
  <message>
   <source>As text</source>
   <translation>牌谱</translation>
  </message>
  <message>
   <source>As the landlord with four losers or more, pass rather than spend a joker or several twos. Spend them when you can then run out.</source>
   <translation>你是地主、还有四手及以上小牌时，宁可不出，也别花王或几张 2；压完能一路走完时再出。</translation>
  </message>
  <message>
   <source>As the landlord, lead a whole play below queens: your lowest single, your lowest pair, or your lowest longer play.</source>
   <translation>当地主时，先出比 Q 小的一整手：最小的单张、最小的对子，或最小的连牌、三带。</translation>
  </message>
  <message>
   <source>As the landlord, top a single with a two if no lower lone single does it. Keep a pair of twos while a joker is unseen.</source>
   <translation>当地主时，对方出单张，若没有更小的多余单张能压，就用 2 压。外面还有王时，别拆一对 2。</translation>
  </message>
  <message>
   <source>Ask me first</source>
   <translation>先考考我</translation>
  </message>
  <message>
   <source>Assisted</source>
   <translation>有辅助</translation>
  </message>
  <message>
   <source>At a Tutor table the tutor stops you before a blunder, and asks you to think again. Then it explains. You can always play your move all the same, and Settings can turn it off.</source>
   <translation>在陪练模式的牌桌上，陪练会在你出大错前拦住你，请你再想想，然后讲解原因。你随时可以坚持原来的选择，也可以在“设置”里关闭陪练。</translation>
  </message>
  <message>
   <source>At best: +{most}</source>
   <translation>最多加 {most}</translation>
  </message>
  <message>
   <source>At cards it is the chance to win given up, in percent: {slip} make a slip, and {blunder} a blunder. Doubling a loss adds to it in full, and missing a double only in part, so a safe win is never a blunder. With wild cards or no shuffle, bombs are common and count for less. A bid goes by its points alone.</source>
   <translation>斗地主的损失是让出的胜率，以百分点计：达到 {slip} 是小错，达到 {blunder} 是大错。把输的牌翻倍要全额计入，错过翻倍只计一部分，所以稳赢绝不会是大错。癞子和不洗牌玩法炸弹多，翻倍计得更少。叫牌只按分数衡量。</translation>
  </message>
  <message>
   <source>At cards, T is a ten, B and R are the jokers, and passes may be left out. To click in a straight, pick its two ends. A right click plays the cards.</source>
   <translation>斗地主里 T 是 10，B 和 R 是小王和大王，“不出”可以省略。点选顺子时只需点两头。单击右键即可出牌。</translation>
  </message>
  <message>
   <source>At cards, your hand turns over once you say that you have the screen.</source>
   <translation>斗地主：确认屏幕在你手上之后，你的手牌才会翻开。</translation>
  </message>
  <message>
   <source>At dice, a cost of 100 is a die thrown away: {slip} make a slip, and {blunder} a blunder. Strong players vary their bids, so the cost is measured from their average.</source>
   <translation>在骰子中，损失 100 等于白丢一颗骰子：达到 {slip} 是小错，达到 {blunder} 是大错。高手会变换叫法，所以损失从他们的平均水平算起。</translation>
  </message>
  <message>
   <source>At dice, your cup lifts only while you hold V, or hold the mouse on it.</source>
   <translation>大话骰：只有按住 V 键，或用鼠标按住骰盅，才能看到自己的骰子。</translation>
  </message>
  <message>
   <source>At once: {chance}.</source>
   <translation>其中当场输：{chance}。</translation>
  </message>
  <message>
   <source>At the table</source>
   <translation>牌桌</translation>
  </message>
  <message>
   <source>At worst: −{most}</source>
   <translation>最多减 {most}</translation>
  </message>
  <message>
   <source>Automatic last play</source>
   <translation>最后一手自动出</translation>
  </message>
  <message>
   <source>Automatic pass</source>
   <translation>自动不出</translation>
  </message>
  <message>
   <source>Autoplay</source>
   <translation>托管</translation>
  </message>
  <message>
   <source>Autoplay is off.</source>
   <translation>已取消托管。</translation>
  </message>
  <message>
   <source>Autoplay is on.</source>
   <translation>已托管。</translation>
  </message>
  <message>
   <source>Autoplay is playing for you. Press it again to take over</source>
   <translation>托管中，再点一次“托管”即可取消</translation>
  </message>
  <message>
   <source>Average cost {cost}</source>
   <translation>平均损失 {cost}</translation>
  </message>
  <message>
   <source>Average over {count} games</source>
   <translation>近 {count} 局平均</translation>
  </message>
  <message>
   <source>Average over {count} hands</source>
   <translation>近 {count} 局平均</translation>
  </message>
  <message>
   <source>Average points</source>
   <translation>平均得分</translation>
  </message>
  <message>
   <source>Average points as landlord</source>
   <translation>当地主的平均得分</translation>
  </message>
  <message>
   <source>Average points as peasant</source>
   <translation>当农民的平均得分</translation>
  </message>
  <message>
   <source>Average so far</source>
   <translation>目前平均</translation>
  </message>
  <message>
   <source>Aw, I wanted that.</source>
   <translation>呜，我的……</translation>
  </message>
  <message>
   <source>B, who plays after you</source>
   <translation>B，你的下家</translation>
  </message>
  <message>
   <source>Back</source>
   <translation>返回</translation>
  </message>
  <message>
   <source>Back to its view</source>
   <translation>回到它的视角</translation>
  </message>
  <message>
   <source>Back to the game</source>
   <translation>回到实战</translation>
  </message>
  <message>
   <source>Back to the kitchen.</source>
   <translation>回厨房喽。</translation>
  </message>
  <message>
   <source>Back your controls</source>
   <translation>大牌够，就敢叫</translation>
  </message>
  <message>
   <source>Backspace</source>
   <comment>key</comment>
   <translation>退格键</translation>
  </message>
  <message>
   <source>Bamboo cups</source>
   <translation>竹骰盅</translation>
  </message>
  <message>
   <source>Bao</source>
   <translation>阿宝</translation>
  </message>
  <message>
   <source>Bao adds one to whatever face was bid last. Name a face you lack, and call when it comes back.</source>
   <translation>上家叫什么点数，就跟着加一个。叫个你没有的，转回来时开。</translation>
  </message>
  <message>
   <source>Bao sets off a bomb at the first chance. If none has come early, there is none.</source>
   <translation>一有机会就扔炸弹。开头没炸，那就是没有。</translation>
  </message>
  <message>
   <source>Base 1</source>
   <translation>1 分</translation>
  </message>
  <message>
   <source>Be first to empty your hand. Raise the cards that you want, then press Play.</source>
   <translation>先出完牌就赢。点起要出的牌，再按“出牌”。</translation>
  </message>
  <message>
   <source>Be first to empty your hand. The highest bidder is the landlord: three extra cards, alone against two. Bid high with jokers, twos or four of a kind.</source>
   <translation>先出完牌就赢。叫分最高的人当地主，拿三张底牌，一人对抗另外两家。有王、2 或四张相同的牌，就叫高些。</translation>
  </message>
  <message>
   <source>Be first to play all your cards</source>
   <translation>先出完手里的牌就赢</translation>
  </message>
  <message>
   <source>Beating it would cost a wild card, which can make a bomb or fill a gap later.</source>
   <translation>要压就得用掉癞子，不如留着以后凑炸弹或补缺口。</translation>
  </message>
  <message>
   <source>Beating it would cost your {kept}, which you can use to win a later lead.</source>
   <translation>要压就得用掉{kept}，不如留着以后抢牌权。</translation>
  </message>
  <message>
   <source>Became landlord</source>
   <translation>当上地主</translation>
  </message>
  <message>
   <source>Before an opponent with one card, lead your singles last, and top a single with your highest card.</source>
   <translation>下家对手报单，单张留到最后再出；压单张就用最大的一张。</translation>
  </message>
  <message>
   <source>Before the play, the peasant and then the landlord may double the stake.</source>
   <translation>出牌前，农民和地主先后可以选择加倍。</translation>
  </message>
  <message>
   <source>Before you call, find your safest raise. Does your count cover it?</source>
   <translation>开之前，先找出最稳的加叫。估数够得上吗？</translation>
  </message>
  <message>
   <source>Begin</source>
   <translation>开始</translation>
  </message>
  <message>
   <source>Begin with “my hand: …” or “cups: …”.</source>
   <translation>请以“我的牌：…”或“骰盅：…”开头。</translation>
  </message>
  <message>
   <source>Beginner</source>
   <comment>rank</comment>
   <translation>新手</translation>
  </message>
  <message>
   <source>Beginner’s luck.</source>
   <translation>姜还是老的辣。</translation>
  </message>
  <message>
   <source>Behind Learn are endings with every hand face up. Each has exactly one winning first move, and the other side defends perfectly, so a wrong move is shown to lose. U takes a move back.</source>
   <translation>“课程”里有各家明牌的残局。每题第一手只有一种赢法，对方防守不会出错，所以走错了就会看到是怎么输的。按 U 撤回一步。</translation>
  </message>
  <message>
   <source>Being able to top a play doesn’t mean that you should. Take one card out of a five-card straight, and one play has become four. Take one out of a bomb (four of a kind) or the rocket (both jokers), and that is gone. So before you answer as the landlord, count the plays that each answer would leave. If they all wreck your hand, let the trick go, unless an opponent is down to two cards or one.</source>
   <translation>压得住不等于该压。五张的顺子拆走一张，一手牌就变成了四手。从炸弹（四张相同）或王炸（大小王）里拆一张，炸就没了。当地主跟牌之前，先数数每种压法各剩几手。怎么压都会把牌拆散，就放过这一轮；除非有对手只剩一两张。</translation>
  </message>
  <message>
   <source>Ben</source>
   <translation>阿本</translation>
  </message>
  <message>
   <source>Beside the table, Rounds keeps every reveal, with the dice that counted lit. Point at one to see all its bids. Habits adds them up for each player:</source>
   <translation>在桌旁，“各轮”保留每次开盅的结果，算数的骰子会亮起；把鼠标移到某一轮上，可以看到这一轮的全部叫点。“习惯”则按玩家汇总：</translation>
  </message>
  <message>
   <source>Besides your controls, your {uncounted} can win tricks too.</source>
   <translation>除了大牌，你的{uncounted}也可能拿到牌权。</translation>
  </message>
  <message>
   <source>Best</source>
   <comment>a grade</comment>
   <translation>最佳</translation>
  </message>
  <message>
   <source>Best</source>
   <comment>run</comment>
   <translation>最佳</translation>
  </message>
  <message>
   <source>Best Daily</source>
   <translation>每日挑战最高分</translation>
  </message>
  <message>
   <source>Best group project ever!</source>
   <translation>神队友！</translation>
  </message>
  <message>
   <source>Best play: {moves}</source>
   <translation>最佳打法：{moves}</translation>
  </message>
  <message>
   <source>Best run: {count}</source>
   <translation>最多连中：{count}</translation>
  </message>
  <message>
   <source>Best streak</source>
   <translation>最长连续</translation>
  </message>
  <message>
   <source>Bests</source>
   <translation>最佳纪录</translation>
  </message>
  <message>
   <source>Better</source>
   <translation>更好</translation>
  </message>
  <message>
   <source>Better: {move} leaves</source>
   <translation>好：{move}之后剩下</translation>
  </message>
  <message>
   <source>Beyond your own dice, a bid of {standing} needed only {missing} of the other {hidden}. It is true {true} of the time.</source>
   <translation>算上你自己的，{standing} 只需其余 {hidden} 颗里有 {missing} 颗算数，成立的概率是 {true}。</translation>
  </message>
  <message>
   <source>Bid 1, 2 or 3 for the landlord</source>
   <translation>叫 1、2、3 分争当地主</translation>
  </message>
  <message>
   <source>Bid 1, 2 or 3; or claim, and each grab doubles the stake</source>
   <translation>叫 1、2、3 分；或者叫地主、抢地主，每抢一次倍数翻倍</translation>
  </message>
  <message>
   <source>Bid before</source>
   <translation>上家叫点</translation>
  </message>
  <message>
   <source>Bid by the count</source>
   <comment>a headline</comment>
   <translation>按算出的个数叫</translation>
  </message>
  <message>
   <source>Bid for landlord</source>
   <translation>叫地主</translation>
  </message>
  <message>
   <source>Bid holding none</source>
   <translation>手里没有也叫</translation>
  </message>
  <message>
   <source>Bid to be the landlord, or pass</source>
   <translation>叫分当地主，或者不叫</translation>
  </message>
  <message>
   <source>Bid what you hold</source>
   <translation>叫手里有的</translation>
  </message>
  <message>
   <source>Bid what you hold</source>
   <comment>a headline</comment>
   <translation>有什么叫什么</translation>
  </message>
  <message>
   <source>Bid {bid}</source>
   <translation>叫 {bid}</translation>
  </message>
  <message>
   <source>Bid {bid}</source>
   <comment>a hint</comment>
   <translation>叫 {bid}</translation>
  </message>
  <message>
   <source>Bid {bid}: your count is {count}. With a die and a half more, expect {total}.</source>
   <translation>叫 {bid}：估数是 {count}，再加一颗半，预计有 {total} 颗。</translation>
  </message>
  <message>
   <source>Bid {bid}: your count is {count}. With a die for each rival who bid {faces} ({backers}), expect {read}.</source>
   <translation>叫 {bid}：估数是 {count}；叫过 {faces}的对手（{backers}）每人再加一颗，预计有 {read} 颗。</translation>
  </message>
  <message>
   <source>Bid {bid}: your count of {faces} is {own} + {share} = {count}.</source>
   <translation>叫 {bid}：{faces}的估数是 {own} + {share} = {count}。</translation>
  </message>
  <message>
   <source>Bid {value}</source>
   <translation>{value} 分</translation>
  </message>
  <message>
   <source>Bidding</source>
   <translation>叫地主</translation>
  </message>
  <message>
   <source>Bidding for landlord</source>
   <translation>叫地主</translation>
  </message>
  <message>
   <source>Bide your time</source>
   <comment>a headline</comment>
   <translation>等待时机</translation>
  </message>
  <message>
   <source>Bids</source>
   <translation>叫分</translation>
  </message>
  <message>
   <source>Bids climb until someone calls “Liar!”. Whoever is wrong loses a die, and the last player with dice wins.</source>
   <translation>叫点越叫越高，直到有人喊“开！”。错的一方输一颗骰子，最后还有骰子的人获胜。</translation>
  </message>
  <message>
   <source>Bids on anything</source>
   <translation>见牌就叫</translation>
  </message>
  <message>
   <source>Bids on ones</source>
   <translation>叫 1 点</translation>
  </message>
  <message>
   <source>Bids on ones, exact calls and one-die rounds</source>
   <translation>可叫 1 点，有“正好”和单骰轮</translation>
  </message>
  <message>
   <source>Bigger is better!</source>
   <translation>越大越好！</translation>
  </message>
  <message>
   <source>Black joker</source>
   <translation>小王</translation>
  </message>
  <message>
   <source>Block the last card</source>
   <comment>a headline</comment>
   <translation>顶住最后一张</translation>
  </message>
  <message>
   <source>Blocking is your partner’s job. Yours is to shorten this hand: {plays}.</source>
   <translation>顶牌是队友的事，你的任务是把这把牌走短：{plays}。</translation>
  </message>
  <message>
   <source>Blue cap</source>
   <translation>鸭舌帽</translation>
  </message>
  <message>
   <source>Blue felt</source>
   <translation>蓝色桌布</translation>
  </message>
  <message>
   <source>Bluff caught!</source>
   <translation>抓到吹牛！</translation>
  </message>
  <message>
   <source>Bluff now and then</source>
   <translation>偶尔诈一下</translation>
  </message>
  <message>
   <source>Bluff your way out</source>
   <comment>a headline</comment>
   <translation>靠诈唬脱身</translation>
  </message>
  <message>
   <source>Bluffing</source>
   <translation>诈唬</translation>
  </message>
  <message>
   <source>Bluffs freely</source>
   <translation>满嘴诈唬</translation>
  </message>
  <message>
   <source>Bluffs not called</source>
   <translation>诈唬未被开</translation>
  </message>
  <message>
   <source>Bluffs per game</source>
   <translation>每局诈唬次数</translation>
  </message>
  <message>
   <source>Blunder</source>
   <translation>大错</translation>
  </message>
  <message>
   <source>Bobbed hair</source>
   <translation>波波头</translation>
  </message>
  <message>
   <source>Bomb</source>
   <translation>炸弹</translation>
  </message>
  <message>
   <source>Bomb of {ranks}</source>
   <translation>炸弹 {ranks}</translation>
  </message>
  <message>
   <source>Bomb or rocket</source>
   <translation>炸弹或王炸</translation>
  </message>
  <message>
   <source>Bomb with the {cards}, and then go out: {run}. {risk}</source>
   <translation>用{cards}炸，再一路走完：{run}。{risk}</translation>
  </message>
  <message>
   <source>Bomb! × {factor}</source>
   <translation>炸弹！× {factor}</translation>
  </message>
  <message>
   <source>Bombs and springs</source>
   <translation>炸弹与春天</translation>
  </message>
  <message>
   <source>Bombs and the rocket</source>
   <translation>炸弹和王炸</translation>
  </message>
  <message>
   <source>Bombs aside, only the {tops} can top {better}, and your {trump} beats that.</source>
   <translation>{better}，除了炸弹，只有{tops}压得住，而你的{trump}还能再压回来。</translation>
  </message>
  <message>
   <source>Bombs aside, only the {tops} can top {better}.</source>
   <translation>{better}，除了炸弹，只有{tops}压得住。</translation>
  </message>
  <message>
   <source>Bombs aside, that is your only answer to the unseen {threats}.</source>
   <translation>不算炸弹，你只有靠它才压得住还没出现的{threats}。</translation>
  </message>
  <message>
   <source>Bombs often double the stake here, so the mistake costs more.</source>
   <translation>这局常有炸弹翻倍，所以损失更大。</translation>
  </message>
  <message>
   <source>Bombs played: {count}</source>
   <translation>共出炸弹 {count} 次</translation>
  </message>
  <message>
   <source>Bombs that the unseen cards allow: {unseen_bombs}.</source>
   <translation>外面还可能有的炸弹：{unseen_bombs}。</translation>
  </message>
  <message>
   <source>Bombs, from low to high</source>
   <translation>炸弹，从小到大</translation>
  </message>
  <message>
   <source>Both</source>
   <comment>jokers</comment>
   <translation>都在</translation>
  </message>
  <message>
   <source>Both jokers. Nothing beats it.</source>
   <translation>大小王一起出，最大的牌。</translation>
  </message>
  <message>
   <source>Both made the same moves</source>
   <translation>两人的打法完全一样</translation>
  </message>
  <message>
   <source>Both moves top your partner, and that is not the mistake.</source>
   <translation>两种打法都压了队友，但问题不在这里。</translation>
  </message>
  <message>
   <source>Both others passed, so you may lead any shape.</source>
   <translation>另外两家都不出，你可以出任何牌型。</translation>
  </message>
  <message>
   <source>Both peasants defend, and help each other.</source>
   <translation>两个农民联手防守。</translation>
  </message>
  <message>
   <source>Both plays, from the move where they parted</source>
   <translation>从分歧的那一步起，对照两人的打法</translation>
  </message>
  <message>
   <source>Braid</source>
   <translation>麻花辫</translation>
  </message>
  <message>
   <source>Break nothing up</source>
   <comment>a headline</comment>
   <translation>不拆牌</translation>
  </message>
  <message>
   <source>Bring back an earlier draft</source>
   <translation>找回之前的草稿</translation>
  </message>
  <message>
   <source>But I studied!</source>
   <translation>我明明复习了！</translation>
  </message>
  <message>
   <source>But a lost match never raises your rating.</source>
   <translation>不过输了比赛不会加分。</translation>
  </message>
  <message>
   <source>But a won match never lowers your rating.</source>
   <translation>不过赢了比赛不会扣分。</translation>
  </message>
  <message>
   <source>But it is not enough.</source>
   <translation>但这还不够。</translation>
  </message>
  <message>
   <source>Buttons</source>
   <translation>按钮</translation>
  </message>
  <message>
   <source>By an earlier coach’s reviews, your decisions cost {cost} on average.</source>
   <translation>按旧版教练的复盘，你每个决定平均损失 {cost}。</translation>
  </message>
  <message>
   <source>By grabbing</source>
   <translation>抢地主</translation>
  </message>
  <message>
   <source>By points</source>
   <translation>叫分</translation>
  </message>
  <message>
   <source>By the horns.</source>
   <translation>就是要硬碰硬。</translation>
  </message>
  <message>
   <source>By the plain count that bid is true {plain} of the time, but the bids point to few {faces}, which makes it {true}.</source>
   <translation>只按比例算，它有 {plain} 的概率成立；但从叫点看 {faces}不多，概率降到 {true}。</translation>
  </message>
  <message>
   <source>By the plain count, {standing} is true {better_plain} of the time. But the others bid as if they held few, which makes it {better_true}.</source>
   <translation>只按比例算，{standing} 有 {better_plain} 的概率成立。但从别人的叫法看，他们手里不多，概率降到 {better_true}。</translation>
  </message>
  <message>
   <source>C, who plays before you</source>
   <translation>C，你的上家</translation>
  </message>
  <message>
   <source>CSV files (*.csv)</source>
   <translation>CSV 文件 (*.csv)</translation>
  </message>
  <message>
   <source>Calendar</source>
   <translation>日历</translation>
  </message>
  <message>
   <source>Calendar and boards</source>
   <translation>日历和排行榜</translation>
  </message>
  <message>
   <source>Call a bid more than two above your count. If it is at most one above, make the safest raise that your count covers.</source>
   <translation>叫点高出估数超过两颗，就开；不超过一颗，就挑估数够得上又最稳的加叫。</translation>
  </message>
  <message>
   <source>Call it exact, where the rules allow</source>
   <translation>喊“正好”（规则允许时）</translation>
  </message>
  <message>
   <source>Call it exact: press Exact!</source>
   <translation>叫点正好：按“正好！”</translation>
  </message>
  <message>
   <source>Call it: press Liar!</source>
   <translation>开他：按“开！”</translation>
  </message>
  <message>
   <source>Call {bid}</source>
   <translation>开 {bid}</translation>
  </message>
  <message>
   <source>Call “Liar!”</source>
   <translation>喊“开！”</translation>
  </message>
  <message>
   <source>Call, or find the best raise.</source>
   <translation>开，还是加叫？加叫的话叫什么最好？</translation>
  </message>
  <message>
   <source>Call, or slip out?</source>
   <translation>开，还是脱身？</translation>
  </message>
  <message>
   <source>Called your own dice</source>
   <translation>开了自己就够的叫点</translation>
  </message>
  <message>
   <source>Calling a bluff</source>
   <translation>开盅</translation>
  </message>
  <message>
   <source>Calls and bluffs</source>
   <translation>开盅与诈唬</translation>
  </message>
  <message>
   <source>Calls per game</source>
   <translation>每局开盅次数</translation>
  </message>
  <message>
   <source>Calls too soon</source>
   <translation>开得太早</translation>
  </message>
  <message>
   <source>Calls won</source>
   <translation>开盅获胜</translation>
  </message>
  <message>
   <source>Calls won</source>
   <comment>in a narrow list</comment>
   <translation>开盅获胜</translation>
  </message>
  <message>
   <source>Calza: say that the bid is exactly right, to regain a die</source>
   <translation>断定叫点正好，猜中可赢回一颗骰子</translation>
  </message>
  <message>
   <source>Can I play? Can I?</source>
   <translation>带我一个！带我一个！</translation>
  </message>
  <message>
   <source>Can I resit?</source>
   <translation>能补考吗？</translation>
  </message>
  <message>
   <source>Cancel</source>
   <translation>取消</translation>
  </message>
  <message>
   <source>Can’t hold a bomb</source>
   <translation>藏不住炸弹</translation>
  </message>
  <message>
   <source>Card backs</source>
   <translation>牌背</translation>
  </message>
  <message>
   <source>Card counter</source>
   <translation>记牌器</translation>
  </message>
  <message>
   <source>Card play</source>
   <translation>出牌</translation>
  </message>
  <message>
   <source>Cards</source>
   <translation>牌</translation>
  </message>
  <message>
   <source>Cards in each hand</source>
   <translation>各家剩牌数</translation>
  </message>
  <message>
   <source>Cards of one rank</source>
   <translation>同点数的牌</translation>
  </message>
  <message>
   <source>Cards that belong together may do more apart.</source>
   <translation>成套的牌，拆开也许更有用。</translation>
  </message>
  <message>
   <source>Cards to play</source>
   <translation>要出的牌</translation>
  </message>
  <message>
   <source>Careful opponents who track every card</source>
   <translation>会记牌的稳健对手</translation>
  </message>
  <message>
   <source>Case closed.</source>
   <translation>结案归档。</translation>
  </message>
  <message>
   <source>Casting far out.</source>
   <translation>放长线，钓大鱼。</translation>
  </message>
  <message>
   <source>Casual</source>
   <translation>休闲</translation>
  </message>
  <message>
   <source>Casual game</source>
   <translation>来一局休闲赛</translation>
  </message>
  <message>
   <source>Casual game seats you with that character, under your house rules, with nothing at stake. A tick marks those you have won against without a hint.</source>
   <translation>休闲赛让你按自己选的规则和这位角色同桌，不计积分。不靠指点赢过的角色会打上勾。</translation>
  </message>
  <message>
   <source>Catch me if you can.</source>
   <translation>追得上就来。</translation>
  </message>
  <message>
   <source>Caught out!</source>
   <translation>被识破了！</translation>
  </message>
  <message>
   <source>Challenge</source>
   <comment>deals sent to a friend</comment>
   <translation>战书</translation>
  </message>
  <message>
   <source>Challenge a friend</source>
   <translation>向好友下战书</translation>
  </message>
  <message>
   <source>Challenge a friend after a hand, a game or a match, or from the menu of a review. You get a message for any chat, which shows nothing of the deals or of your play.</source>
   <translation>打完一局或一场比赛后，或在复盘的菜单里，都可以向好友下战书。你会得到一条可发到任何聊天里的消息，从中看不出牌局和你的打法。</translation>
  </message>
  <message>
   <source>Challenge a friend to this deal</source>
   <translation>用这一局向好友下战书</translation>
  </message>
  <message>
   <source>Challenger</source>
   <comment>rank</comment>
   <translation>挑战者</translation>
  </message>
  <message>
   <source>Challenges</source>
   <translation>战书</translation>
  </message>
  <message>
   <source>Chance it is true</source>
   <translation>成立的概率</translation>
  </message>
  <message>
   <source>Chances here go by your own cup alone, as if the bids told you nothing.</source>
   <translation>这里的概率只按你自己的骰子来算，不考虑别人的叫点。</translation>
  </message>
  <message>
   <source>Change player</source>
   <translation>切换玩家</translation>
  </message>
  <message>
   <source>Change the quantity</source>
   <translation>调整个数</translation>
  </message>
  <message>
   <source>Change your story</source>
   <translation>该改口就改口</translation>
  </message>
  <message>
   <source>Chapters</source>
   <translation>章节</translation>
  </message>
  <message>
   <source>Check each against the unseen cards. You can count on your {winners}. Your one loser is the {losers}.</source>
   <translation>逐手对照外面的牌：{winners}是绝对大牌，唯一的小牌是{losers}。</translation>
  </message>
  <message>
   <source>Check your plays against the unseen cards. Two of them could be topped: {losers}.</source>
   <translation>对着记牌器查一遍，有两手可能被压：{losers}。</translation>
  </message>
  <message>
   <source>Checking your records…</source>
   <translation>正在检查你的记录…</translation>
  </message>
  <message>
   <source>Choices</source>
   <translation>候选</translation>
  </message>
  <message>
   <source>Choose</source>
   <translation>选择</translation>
  </message>
  <message>
   <source>Choose a table</source>
   <translation>选择牌桌</translation>
  </message>
  <message>
   <source>Choose each option yourself</source>
   <translation>逐项设置规则</translation>
  </message>
  <message>
   <source>Choose the face</source>
   <translation>选择点数</translation>
  </message>
  <message>
   <source>Choose the next reading of the raised wild cards</source>
   <translation>切换所选癞子的牌型</translation>
  </message>
  <message>
   <source>Choose your look</source>
   <translation>去换装扮</translation>
  </message>
  <message>
   <source>Choose your spares</source>
   <translation>带牌要选准</translation>
  </message>
  <message>
   <source>Claim</source>
   <translation>叫地主</translation>
  </message>
  <message>
   <source>Claim and grab</source>
   <translation>叫地主、抢地主</translation>
  </message>
  <message>
   <source>Claim or grab the landlord. Once that is settled, one rank is drawn, and its four cards are wild.</source>
   <translation>先叫地主或抢地主。地主确定后会抽出一个点数，这四张牌就是癞子。</translation>
  </message>
  <message>
   <source>Claim the landlord, or pass</source>
   <translation>叫地主，或者不叫</translation>
  </message>
  <message>
   <source>Claim, grab or double, where the rules allow</source>
   <translation>叫地主、抢地主或加倍（规则允许时）</translation>
  </message>
  <message>
   <source>Class dismissed.</source>
   <translation>下课。</translation>
  </message>
  <message>
   <source>Class is in session.</source>
   <translation>上课。</translation>
  </message>
  <message>
   <source>Classic</source>
   <translation>经典</translation>
  </message>
  <message>
   <source>Click a card</source>
   <translation>单击一张牌</translation>
  </message>
  <message>
   <source>Click cards, or type them</source>
   <translation>点选或输入牌</translation>
  </message>
  <message>
   <source>Click the felt</source>
   <translation>单击桌面</translation>
  </message>
  <message>
   <source>Click, or press any key, to skip to who won.</source>
   <translation>点击或按任意键，直接看谁赢了。</translation>
  </message>
  <message>
   <source>Clockwork cards</source>
   <translation>齿轮牌背</translation>
  </message>
  <message>
   <source>Close</source>
   <translation>关闭</translation>
  </message>
  <message>
   <source>Coach’s pick</source>
   <translation>教练的选择</translation>
  </message>
  <message>
   <source>Coach’s review</source>
   <translation>教练复盘</translation>
  </message>
  <message>
   <source>Coin cards</source>
   <translation>铜钱牌背</translation>
  </message>
  <message>
   <source>Come again tomorrow.</source>
   <translation>明天再来啊。</translation>
  </message>
  <message>
   <source>Come to the blackboard.</source>
   <translation>你上黑板来写写。</translation>
  </message>
  <message>
   <source>Compare</source>
   <translation>对比</translation>
  </message>
  <message>
   <source>Compare with</source>
   <translation>对比对象</translation>
  </message>
  <message>
   <source>Compare with {name}</source>
   <translation>与{name}对比</translation>
  </message>
  <message>
   <source>Compare with {name}’s hand {number}: {points}</source>
   <translation>对比{name}的第 {number} 局：{points}</translation>
  </message>
  <message>
   <source>Contender</source>
   <comment>rank</comment>
   <translation>好手</translation>
  </message>
  <message>
   <source>Continue</source>
   <translation>继续</translation>
  </message>
  <message>
   <source>Continue practice</source>
   <translation>继续练习</translation>
  </message>
  <message>
   <source>Continuing changes the player to {name}.</source>
   <translation>继续后，当前玩家会切换为{name}。</translation>
  </message>
  <message>
   <source>Controls</source>
   <translation>大牌</translation>
  </message>
  <message>
   <source>Controls win the lead. The red joker counts 3. The black joker counts 2, and so does a bomb below twos. Each 2 counts 1, and so does a pair or triplet of aces outside a run. A loose play is a single or pair below queens.</source>
   <translation>大牌用来抢牌权。大王算 3 点，小王或炸弹（四个 2 除外）算 2 点，每张 2 算 1 点，不在连牌里的对 A 或三张 A 算 1 点。散牌是比 Q 小的单张或对子。</translation>
  </message>
  <message>
   <source>Controls: {control_sum}. Loose plays: {loose_cards}. That is {controls} against {loose}, so bid {value}.</source>
   <translation>大牌：{control_sum}。散牌：{loose_cards}。{controls} 点对 {loose} 手，叫 {value} 分。</translation>
  </message>
  <message>
   <source>Controls: {control_sum}. Loose plays: {loose_cards}. That is {controls} against {loose}, so pass.</source>
   <translation>大牌：{control_sum}。散牌：{loose_cards}。{controls} 点对 {loose} 手，不叫。</translation>
  </message>
  <message>
   <source>Copied</source>
   <translation>已复制</translation>
  </message>
  <message>
   <source>Copied. Now paste it into a chat with your friend.</source>
   <translation>已复制，去聊天里粘贴给好友吧。</translation>
  </message>
  <message>
   <source>Copied. Paste it into any chat: it gives no deal away.</source>
   <translation>已复制。可以贴到任何聊天里，不会泄露牌面。</translation>
  </message>
  <message>
   <source>Copy as text</source>
   <translation>复制为文字</translation>
  </message>
  <message>
   <source>Copy my result</source>
   <translation>复制我的战绩</translation>
  </message>
  <message>
   <source>Copy the message</source>
   <translation>复制消息</translation>
  </message>
  <message>
   <source>Copy the message, and send it in any chat. It gives nothing away.</source>
   <translation>复制消息，发到任何聊天里。不会泄露牌局。</translation>
  </message>
  <message>
   <source>Copy this whole message, and paste it into the app.</source>
   <translation>复制整条消息，粘贴到游戏里即可。</translation>
  </message>
  <message>
   <source>Cost</source>
   <translation>损失</translation>
  </message>
  <message>
   <source>Cost</source>
   <comment>a column</comment>
   <translation>代价</translation>
  </message>
  <message>
   <source>Cost {cost}</source>
   <translation>损失 {cost}</translation>
  </message>
  <message>
   <source>Count a sixth</source>
   <translation>按六分之一估</translation>
  </message>
  <message>
   <source>Count a third</source>
   <translation>按三分之一估算</translation>
  </message>
  <message>
   <source>Count before you call or raise</source>
   <translation>先估个数，再决定开不开</translation>
  </message>
  <message>
   <source>Count every card.</source>
   <translation>每张牌都要记。</translation>
  </message>
  <message>
   <source>Count from the kings up, and the tens and sevens. Watch for a rank that nobody plays.</source>
   <translation>记住 K 及以上的牌，还有 10 和 7。留意断张。</translation>
  </message>
  <message>
   <source>Count how many plays would empty your hand. A tidy hand of low runs often beats a ragged one with aces.</source>
   <translation>数一数几手能出完。整齐的小连牌，常常胜过有 A 却很散的牌。</translation>
  </message>
  <message>
   <source>Count it out</source>
   <translation>算清就上手</translation>
  </message>
  <message>
   <source>Count the bid’s face in your cup, with your ones. Add a third of the dice that you can’t see.</source>
   <translation>数数自己盅里有几颗所叫的点数，1 点也算。再加上看不见的骰子的三分之一。</translation>
  </message>
  <message>
   <source>Count the cards of {next}, who plays after you. What could they not follow?</source>
   <translation>数数下家{next}还剩几张。什么牌是对方接不了的？</translation>
  </message>
  <message>
   <source>Count the jokers and twos.</source>
   <translation>记住王和 2。</translation>
  </message>
  <message>
   <source>Count the jokers, twos and aces.</source>
   <translation>记住王、2 和 A。</translation>
  </message>
  <message>
   <source>Count the jokers, twos, aces and kings.</source>
   <translation>记住王、2、A 和 K。</translation>
  </message>
  <message>
   <source>Count your plays</source>
   <translation>理牌数手数</translation>
  </message>
  <message>
   <source>Count your plays now. How many would each answer leave you?</source>
   <translation>先数数现在有几手。每种压法各剩几手？</translation>
  </message>
  <message>
   <source>Counted {found}</source>
   <translation>实有 {found} 个</translation>
  </message>
  <message>
   <source>Counted {found}, needed exactly {needed}</source>
   <translation>数到 {found} 个，需要正好 {needed} 个</translation>
  </message>
  <message>
   <source>Counted {found}, needed {needed}</source>
   <translation>数到 {found} 个，需要 {needed} 个</translation>
  </message>
  <message>
   <source>Counting</source>
   <translation>记牌</translation>
  </message>
  <message>
   <source>Counting ones, your own cup has {held}. So raise on them.</source>
   <translation>算上 1 点，你自己就有 {held}，就叫这个点数。</translation>
  </message>
  <message>
   <source>Counting trainer</source>
   <translation>记牌训练</translation>
  </message>
  <message>
   <source>Counting wild ones, your cup holds {better_held} but only {held}.</source>
   <translation>算上万能的 1 点，你有 {better_held}，却只有 {held}。</translation>
  </message>
  <message>
   <source>Counting your wild ones</source>
   <translation>已算上万能的 1 点</translation>
  </message>
  <message>
   <source>Cups</source>
   <translation>骰盅</translation>
  </message>
  <message>
   <source>Cups &amp; Cards is already using these records, but its window does not answer. An export or import may be running.</source>
   <translation>Cups &amp; Cards 正在使用这些记录，但它的窗口没有响应。可能正在导出或导入。</translation>
  </message>
  <message>
   <source>Cups &amp; Cards is made with these libraries and typefaces.</source>
   <translation>Cups &amp; Cards 使用了以下库和字体。</translation>
  </message>
  <message>
   <source>Cups &amp; Cards is using these records. Close it, or use Settings → Your data.</source>
   <translation>Cups &amp; Cards 正在使用这些记录。请先关闭它，或使用“设置 → 你的数据”。</translation>
  </message>
  <message>
   <source>Curls</source>
   <translation>卷发</translation>
  </message>
  <message>
   <source>Current streak</source>
   <translation>连续天数</translation>
  </message>
  <message>
   <source>Curtain up, darlings.</source>
   <translation>好戏开场喽。</translation>
  </message>
  <message>
   <source>Custom</source>
   <translation>自定义</translation>
  </message>
  <message>
   <source>Dailies</source>
   <translation>每日挑战</translation>
  </message>
  <message>
   <source>Daily</source>
   <translation>每日挑战</translation>
  </message>
  <message>
   <source>Daily practice</source>
   <translation>每日挑战练习</translation>
  </message>
  <message>
   <source>Daylight robbery!</source>
   <translation>抢钱啊！</translation>
  </message>
  <message>
   <source>Days played</source>
   <translation>挑战天数</translation>
  </message>
  <message>
   <source>Deal</source>
   <comment>how the cards are dealt</comment>
   <translation>发牌</translation>
  </message>
  <message>
   <source>Decline</source>
   <translation>不应战</translation>
  </message>
  <message>
   <source>Deny the last card</source>
   <comment>a headline</comment>
   <translation>不给最后一张机会</translation>
  </message>
  <message>
   <source>Dice each</source>
   <translation>每人骰子</translation>
  </message>
  <message>
   <source>Dice each: {value}</source>
   <translation>每人 {value} 颗骰子</translation>
  </message>
  <message>
   <source>Dice in each cup</source>
   <translation>各家骰子数</translation>
  </message>
  <message>
   <source>Dice under every cup. Outbid them or catch the bluff.</source>
   <translation>人人盅里藏骰子。往上叫，或者开他。</translation>
  </message>
  <message>
   <source>Dice: {faces}</source>
   <translation>骰子：{faces}</translation>
  </message>
  <message>
   <source>Did you see that?</source>
   <translation>看见没？看见没？</translation>
  </message>
  <message>
   <source>Diego</source>
   <translation>迭戈</translation>
  </message>
  <message>
   <source>Dinner is on me!</source>
   <translation>今晚我请客！</translation>
  </message>
  <message>
   <source>Dismiss</source>
   <translation>知道了</translation>
  </message>
  <message>
   <source>Do the count for each higher face, at the same number. Is any other face safer still?</source>
   <translation>个数不变，把更大的点数逐个估一遍。有没有别的点数反而更稳？</translation>
  </message>
  <message>
   <source>Done</source>
   <translation>已完成</translation>
  </message>
  <message>
   <source>Done</source>
   <comment>finish</comment>
   <translation>完成</translation>
  </message>
  <message>
   <source>Done for today</source>
   <translation>今天练完了</translation>
  </message>
  <message>
   <source>Done to a turn!</source>
   <translation>火候正好！</translation>
  </message>
  <message>
   <source>Don’t bomb into a loss</source>
   <translation>要输的牌别炸</translation>
  </message>
  <message>
   <source>Don’t bomb too soon</source>
   <translation>别炸得太早</translation>
  </message>
  <message>
   <source>Don’t bomb with two losers or more. Bomb when you can run out afterwards.</source>
   <translation>还有两手以上小牌就别炸，炸完能走完才炸。</translation>
  </message>
  <message>
   <source>Don’t cling to the face that you bid before. You hold more of another: {held}.</source>
   <translation>别死守先前叫的点数。另一个点数你手里更多：{held}。</translation>
  </message>
  <message>
   <source>Don’t count your cards. Count your plays: the turns that it would take to lay them all. Look for runs first: five or more cards in a row, or three or more pairs in a row. Twos and jokers join no run. A single or pair that fits into nothing longer is lone, and costs a turn of its own. A low run hardly ever tops someone else’s, so it needs your own lead.</source>
   <translation>别数张数，要数手数：这把牌要出几次才能出完。先找连牌：五张或更多连续的牌是顺子，三对或更多连续的对子是连对。2 和王不能连。连不进去的单张和对子是多余的，每个都要单独占一手。小连牌很难压别人，只能趁自己有牌权时出。</translation>
  </message>
  <message>
   <source>Don’t feed the other side</source>
   <translation>别给对手送牌</translation>
  </message>
  <message>
   <source>Don’t give them a cheap play</source>
   <translation>别让对手轻松顺牌</translation>
  </message>
  <message>
   <source>Don’t give up the trick</source>
   <translation>别白白让掉这一轮</translation>
  </message>
  <message>
   <source>Don’t hand over the lead</source>
   <translation>别把牌权送出去</translation>
  </message>
  <message>
   <source>Don’t lead a low single into the landlord</source>
   <translation>门板别出小单张</translation>
  </message>
  <message>
   <source>Don’t lead into their strength</source>
   <translation>别出对手最强的牌型</translation>
  </message>
  <message>
   <source>Don’t lead the shape that suits them</source>
   <translation>别出对手想要的牌型</translation>
  </message>
  <message>
   <source>Don’t lead what can go as a spare</source>
   <translation>能带走的牌别单出</translation>
  </message>
  <message>
   <source>Don’t lead what they can go out on</source>
   <translation>别出对手能一手跟完的牌</translation>
  </message>
  <message>
   <source>Don’t show that you are nearly out</source>
   <translation>别过早暴露快走完了</translation>
  </message>
  <message>
   <source>Don’t wait for a lead that may never come</source>
   <translation>等不到牌权就拆着走</translation>
  </message>
  <message>
   <source>Dou Dizhu</source>
   <translation>斗地主</translation>
  </message>
  <message>
   <source>Double</source>
   <translation>加倍</translation>
  </message>
  <message>
   <source>Double a hand that you are winning</source>
   <translation>要赢的牌就翻倍</translation>
  </message>
  <message>
   <source>Double what you win or lose against both peasants?</source>
   <translation>要加倍吗？你和两位农民的输赢都翻倍</translation>
  </message>
  <message>
   <source>Double what you win or lose against the landlord?</source>
   <translation>要加倍吗？你和地主的输赢翻倍</translation>
  </message>
  <message>
   <source>Double what you win or lose?</source>
   <translation>要把输赢加倍吗？</translation>
  </message>
  <message>
   <source>Doubled</source>
   <translation>已加倍</translation>
  </message>
  <message>
   <source>Doubled! × 2</source>
   <translation>加倍！× 2</translation>
  </message>
  <message>
   <source>Doubled: {names}</source>
   <translation>加倍：{names}</translation>
  </message>
  <message>
   <source>Doubling</source>
   <translation>加倍</translation>
  </message>
  <message>
   <source>Dr Amara</source>
   <translation>阿玛拉医生</translation>
  </message>
  <message>
   <source>Drag across cards</source>
   <translation>拖过多张牌</translation>
  </message>
  <message>
   <source>Draw out the top card</source>
   <comment>a headline</comment>
   <translation>引出最大的牌</translation>
  </message>
  <message>
   <source>Draw out the top card first</source>
   <translation>先逼出最大的牌</translation>
  </message>
  <message>
   <source>Draw out the {top} first</source>
   <translation>先逼出{top}</translation>
  </message>
  <message>
   <source>Drawing the chart…</source>
   <translation>正在绘制图表…</translation>
  </message>
  <message>
   <source>Drill</source>
   <translation>练习题</translation>
  </message>
  <message>
   <source>Drop it when it wins the hand, not just because you can.</source>
   <translation>能赢才炸，不要有炸就炸。</translation>
  </message>
  <message>
   <source>Due now</source>
   <translation>待练</translation>
  </message>
  <message>
   <source>Dust in the gears.</source>
   <translation>齿轮进灰了。</translation>
  </message>
  <message>
   <source>Each character on the ladder has a gift: a felt, a card back or a cup. Win against them at either game, rated or casual and without a hint, to earn it. Your look, in Settings, has your gifts and your portrait.</source>
   <translation>天梯上的每位对手都有一份礼物：桌布、牌背或骰盅。在任一游戏中不靠指点战胜对方即可获得，排位赛和休闲赛都算。礼物和头像都在设置的“装扮”里。</translation>
  </message>
  <message>
   <source>Each day, everyone gets the same deals and the same opponents: five hands of Dou Dizhu, and a game of Liar’s Dice at each of Easy, Medium and Hard.</source>
   <translation>每天所有人拿到同样的牌、面对同样的对手：五局斗地主，以及简单、中等、困难的大话骰各一局。</translation>
  </message>
  <message>
   <source>Each extra die makes a bid less likely: yours is true {true} of the time, and the better one {better_true}.</source>
   <translation>每多叫一个，成立的机会就小一些：你的叫法有 {true} 的概率成立，更好的叫法有 {better_true}。</translation>
  </message>
  <message>
   <source>Each first line is read as a whole hand. If they are plays, add “my hand: …”.</source>
   <translation>每人的第一行按全部手牌来读。如果那是出牌，请加上“我的牌：…”。</translation>
  </message>
  <message>
   <source>Each game has a trainer under Learn: a run of quick questions, which get harder until you miss one. Your best run is kept.</source>
   <translation>每种游戏在“课程”里都有一项专项训练：连续的快问快答，越来越难，答错为止。最多连中几题会保存下来。</translation>
  </message>
  <message>
   <source>Each gets 17 cards, and three extra cards go to the landlord. The other nine are set aside until the hand is over, and the counter counts them as unseen.</source>
   <translation>每人 17 张，三张底牌归地主。其余九张扣着不用，打完才亮出；记牌器把它们算作没见过的牌。</translation>
  </message>
  <message>
   <source>Each grab doubles the stake and adds a card to the peasant’s allowance. The peasant wins on being left with that many cards or fewer. The landlord must play every card.</source>
   <translation>每抢一次，倍数翻倍，并多让农民一张牌。农民剩下的牌不多于让牌数就赢；地主必须全部出完。</translation>
  </message>
  <message>
   <source>Each grab lets the peasant keep one more card</source>
   <translation>每抢一次，多让农民一张</translation>
  </message>
  <message>
   <source>Each mistake opens as a question, with its answer hidden</source>
   <translation>每处失误先作为问题出现，答案暂不显示</translation>
  </message>
  <message>
   <source>Each peasant wins or loses the stake, after any doubles, and the landlord the sum.</source>
   <translation>每位农民输赢一份分值（算上加倍），地主输赢两人之和。</translation>
  </message>
  <message>
   <source>Each peasant wins or loses the stake, and the landlord twice as much. With a bid of 2, a bomb and a spring, the stake is 8: the landlord gets +16 and each peasant −8.</source>
   <translation>每位农民输赢一份分值，地主输赢两份。叫 2 分、一个炸弹再加春天，分值就是 8：地主 +16，农民各 −8。</translation>
  </message>
  <message>
   <source>Each player has their own games, rating, Dailies and language.</source>
   <translation>每位玩家都有自己的对局、积分、每日挑战和语言。</translation>
  </message>
  <message>
   <source>Each player in turn must call the bid a lie, or raise it: more dice, or as many of a higher face.</source>
   <translation>轮到谁，谁就得开上家，或者往上叫：个数更多，或者个数不变、点数更大。</translation>
  </message>
  <message>
   <source>Each player in turn tops the last play or passes.</source>
   <translation>轮到谁，谁就压过上一手牌，或者不出。</translation>
  </message>
  <message>
   <source>Each player speaks once: claim the landlord or pass, and once someone has claimed, grab it or pass. If anyone grabbed, the claimer has one last chance to grab it back. If all three pass, the cards are dealt again.</source>
   <translation>每人说一次：叫地主或不叫；有人叫了之后，则是抢地主或不抢。只要有人抢过，叫地主的人还有最后一次机会抢回。三人都不叫则重新发牌。</translation>
  </message>
  <message>
   <source>Each player speaks once: pass, or bid 1, 2 or 3, higher than any bid so far. A 3 ends the bidding at once. If all three pass, the cards are dealt again.</source>
   <translation>每人只叫一次：不叫，或者叫 1、2、3 分，且要高于之前的叫分。叫 3 分立即结束。三人都不叫则重新发牌。</translation>
  </message>
  <message>
   <source>Each rival who goes out lifts you a place, and none is nearer to it than {payer}, who loses a die {better_pays} of the time after the better move, and {pays} after yours.</source>
   <translation>每淘汰一个对手，你的名次就升一位，而{payer}的骰子最少：按更好的选择，这一家有 {better_pays} 的概率输一颗；按你的选择是 {pays}。</translation>
  </message>
  <message>
   <source>Earlier reveals</source>
   <translation>之前的开盅</translation>
  </message>
  <message>
   <source>Earlier you bid {bid}, holding {held}. That has done its job.</source>
   <translation>你先前叫了 {bid}，手里有 {held}。那一口已经完成任务了。</translation>
  </message>
  <message>
   <source>Easy</source>
   <translation>简单</translation>
  </message>
  <message>
   <source>Easy, Medium, Hard and Master differ only in how well they think. The dice are equally fair at every level.</source>
   <translation>简单、中等、困难和大师的区别只在思考水平。各个难度的骰子同样公平。</translation>
  </message>
  <message>
   <source>Easy, Medium, Hard, the other characters and the Dailies’ bots go by the present round alone. No bot remembers anything from one game to the next.</source>
   <translation>简单、中等、困难、其他角色和每日挑战的电脑只看本轮。任何电脑都不会把记忆带到下一局。</translation>
  </message>
  <message>
   <source>Easy, now!</source>
   <translation>悠着点！</translation>
  </message>
  <message>
   <source>Edit</source>
   <translation>编辑</translation>
  </message>
  <message>
   <source>Edit a player</source>
   <translation>编辑玩家</translation>
  </message>
  <message>
   <source>Edit it in place of the draft</source>
   <translation>用它替换草稿并修改</translation>
  </message>
  <message>
   <source>Edit or remove {name}</source>
   <translation>编辑或删除{name}</translation>
  </message>
  <message>
   <source>Edit, under a portrait, sets that player’s name, portrait and language, or removes them. There are no passwords.</source>
   <translation>头像下方的“编辑”可以设置这位玩家的名字、头像和语言，也可以删除玩家。没有密码。</translation>
  </message>
  <message>
   <source>Effects</source>
   <translation>音效</translation>
  </message>
  <message>
   <source>Either marks a game as assisted. Never in Dailies or rated games.</source>
   <translation>用过的对局会标为“有辅助”。每日挑战和排位赛不可用。</translation>
  </message>
  <message>
   <source>Elena</source>
   <translation>埃莱娜</translation>
  </message>
  <message>
   <source>Empty nets today.</source>
   <translation>今天空网了。</translation>
  </message>
  <message>
   <source>Empty, if only two play</source>
   <translation>两人残局请留空</translation>
  </message>
  <message>
   <source>Empty, if you lead</source>
   <translation>你先出牌则留空</translation>
  </message>
  <message>
   <source>Ending</source>
   <translation>残局</translation>
  </message>
  <message>
   <source>Enough dice</source>
   <translation>个数够</translation>
  </message>
  <message>
   <source>Enter</source>
   <comment>key</comment>
   <translation>回车</translation>
  </message>
  <message>
   <source>Enter or Space</source>
   <translation>回车或空格</translation>
  </message>
  <message>
   <source>Enter: {game}</source>
   <translation>录入{game}</translation>
  </message>
  <message>
   <source>Entered</source>
   <translation>录入</translation>
  </message>
  <message>
   <source>Entry {number} under “{section}”, at line {line}</source>
   <translation>“{section}”中的第 {number} 条，位于第 {line} 行</translation>
  </message>
  <message>
   <source>Esc</source>
   <comment>key</comment>
   <translation>Esc</translation>
  </message>
  <message>
   <source>Even a true bid can lose later, when the turn comes back.</source>
   <translation>叫的即使成立，再轮到你时也可能输。</translation>
  </message>
  <message>
   <source>Even your safest raise, {bid}, is {gap} above your count. There is no way out, so call “Liar!”</source>
   <translation>最稳的加叫是 {bid}，也比估数高 {gap}。无路可退，开！</translation>
  </message>
  <message>
   <source>Every entry in that file is damaged or against the rules.</source>
   <translation>该文件中的每一条都已损坏或不符合规则。</translation>
  </message>
  <message>
   <source>Every grab doubles the stake</source>
   <translation>每抢一次翻一倍，还能加倍</translation>
  </message>
  <message>
   <source>Every hand is face up, and the others play perfectly.</source>
   <translation>各家明牌，其他玩家不会出错。</translation>
  </message>
  <message>
   <source>Every higher card is played, or is yours.</source>
   <translation>更大的牌不是已经出了，就是在你手里。</translation>
  </message>
  <message>
   <source>Every move is saved. Going home or quitting only pauses, and each mode, level and Daily keeps its own table. Continue returns to the one you have selected.</source>
   <translation>每一步都会保存。回到首页或退出只是暂停，每种模式、难度和每日挑战各有自己的牌桌。按“继续”回到所选的那一桌。</translation>
  </message>
  <message>
   <source>Every one that is played, by either side</source>
   <translation>任何一方每出一次</translation>
  </message>
  <message>
   <source>Every shuffle and throw is fixed before play starts: by chance, or in a Daily by the date. Nothing is adjusted to how you are doing, and the bots are never told what is coming.</source>
   <translation>每次洗牌和摇骰在开局前就已确定：平时随机，每日挑战则由日期决定。不会根据你的输赢做任何调整，电脑也不知道接下来会发生什么。</translation>
  </message>
  <message>
   <source>Every single or pair that an opponent plays is a free ride for one of yours. You don’t have to win the trick: it is enough to be one play nearer to going out. So look for a card or pair, up to aces, that belongs to nothing longer or is only a triplet’s spare. Leave your twos and jokers at home.</source>
   <translation>对手每出一手单张或对子，你就能顺手垫掉一手。不必赢下这一轮，少一手牌就是赚。找一手不在顺子、连对和三张里的牌跟上，三带里带的牌也行，最大到 A。2 和王先留着。</translation>
  </message>
  <message>
   <source>Everyone gets 17 cards, and three extra cards lie face down. Turns go anticlockwise.</source>
   <translation>每人 17 张牌，三张底牌扣在桌上。按逆时针轮流。</translation>
  </message>
  <message>
   <source>Everyone gets the same deal and opponents. Your first attempt counts.</source>
   <translation>所有人的牌和对手都一样。只有首次挑战计入成绩。</translation>
  </message>
  <message>
   <source>Everyone passed, so the cards were dealt again</source>
   <translation>所有人都不叫，所以重新发牌</translation>
  </message>
  <message>
   <source>Everyone’s a critic.</source>
   <translation>这观众真难伺候。</translation>
  </message>
  <message>
   <source>Everything</source>
   <translation>全部数据</translation>
  </message>
  <message>
   <source>Everything is in order.</source>
   <translation>手续齐了，开始吧。</translation>
  </message>
  <message>
   <source>Exact call</source>
   <translation>喊“正好”</translation>
  </message>
  <message>
   <source>Exact call!</source>
   <translation>正好！</translation>
  </message>
  <message>
   <source>Exact!</source>
   <translation>正好！</translation>
  </message>
  <message>
   <source>Exactly {bid}</source>
   <translation>正好 {bid}</translation>
  </message>
  <message>
   <source>Expect</source>
   <translation>估计共有</translation>
  </message>
  <message>
   <source>Expect about {better_sum} {better_faces}, so {better_bid} is true {better_true} of the time.</source>
   <translation>{better_faces}估计有 {better_sum} 个，所以 {better_bid} 有 {better_true} 的概率成立。</translation>
  </message>
  <message>
   <source>Expect about {sum} {faces} in all, so a bid of {quantity} is true {true} of the time.</source>
   <translation>{faces}估计共有 {sum} 个，所以叫 {quantity} 个有 {true} 的概率成立。</translation>
  </message>
  <message>
   <source>Expect about {sum} {faces}, and that bid needs {quantity}. It is true {true} of the time.</source>
   <translation>{faces}估计有 {sum} 个，而这个叫点需要 {quantity} 个。它成立的概率是 {true}。</translation>
  </message>
  <message>
   <source>Expert</source>
   <translation>专家</translation>
  </message>
  <message>
   <source>Explain</source>
   <translation>讲解</translation>
  </message>
  <message>
   <source>Export</source>
   <translation>导出</translation>
  </message>
  <message>
   <source>Export and import</source>
   <translation>导出与导入</translation>
  </message>
  <message>
   <source>Export everything</source>
   <translation>导出全部数据</translation>
  </message>
  <message>
   <source>Export first…</source>
   <translation>先导出…</translation>
  </message>
  <message>
   <source>Export history</source>
   <translation>导出历史</translation>
  </message>
  <message>
   <source>Export, import or reset</source>
   <translation>导出、导入或重置</translation>
  </message>
  <message>
   <source>Export, import or reset your records</source>
   <translation>导出、导入或重置你的记录</translation>
  </message>
  <message numerus="yes">
   <source>Exported %n game(s) to {file}.</source>
   <translation>
    <numerusform>已将 %n 局导出到 {file}。</numerusform>
   </translation>
  </message>
  <message>
   <source>Exporting…</source>
   <translation>正在导出…</translation>
  </message>
  <message>
   <source>Export…</source>
   <translation>导出…</translation>
  </message>
  <message>
   <source>Extra card: {card}</source>
   <translation>底牌：{card}</translation>
  </message>
  <message>
   <source>Extra cards</source>
   <translation>底牌</translation>
  </message>
  <message>
   <source>Face a bomb</source>
   <translation>对手有炸</translation>
  </message>
  <message>
   <source>Face {value}</source>
   <translation>{value} 点</translation>
  </message>
  <message>
   <source>Faces and remarks</source>
   <translation>表情和闲聊</translation>
  </message>
  <message>
   <source>Faces and remarks. They never give a hand away.</source>
   <translation>只是表情和闲话，不会泄露手里有什么。</translation>
  </message>
  <message>
   <source>Fair deals</source>
   <translation>公平发牌</translation>
  </message>
  <message>
   <source>Fair enough.</source>
   <translation>算你厉害。</translation>
  </message>
  <message>
   <source>Fair play</source>
   <translation>公平验证</translation>
  </message>
  <message>
   <source>False: {chance}</source>
   <comment>a bid</comment>
   <translation>不成立：{chance}</translation>
  </message>
  <message>
   <source>Fast</source>
   <translation>快</translation>
  </message>
  <message>
   <source>Favourite</source>
   <translation>最常叫</translation>
  </message>
  <message>
   <source>Feed your partner</source>
   <translation>给队友送牌</translation>
  </message>
  <message>
   <source>Feed your partner</source>
   <comment>a headline</comment>
   <translation>给队友送牌</translation>
  </message>
  <message>
   <source>Felt</source>
   <translation>桌布</translation>
  </message>
  <message>
   <source>Feng</source>
   <translation>阿峰</translation>
  </message>
  <message>
   <source>Few plays beat high cards</source>
   <translation>手数少胜过牌大</translation>
  </message>
  <message>
   <source>Fewer</source>
   <translation>减少</translation>
  </message>
  <message>
   <source>Fifth place</source>
   <translation>第五名</translation>
  </message>
  <message>
   <source>Fight for the lead</source>
   <comment>a headline</comment>
   <translation>争夺出牌权</translation>
  </message>
  <message>
   <source>Fill in two or three hands. Cards in no hand are out of play.</source>
   <translation>填入两家或三家的手牌。其余的牌视为已出。</translation>
  </message>
  <message>
   <source>Filling a gap</source>
   <translation>补缺</translation>
  </message>
  <message>
   <source>Find a better move</source>
   <translation>找出更好的一步</translation>
  </message>
  <message>
   <source>Find a play</source>
   <translation>提示</translation>
  </message>
  <message>
   <source>Find the answer</source>
   <translation>怎么接牌</translation>
  </message>
  <message>
   <source>Find the best move.</source>
   <translation>找出最好的一步。</translation>
  </message>
  <message>
   <source>Find your two losers. Which has a winner of the same shape behind it?</source>
   <translation>找出两手小牌。哪一手有同牌型的大牌撑腰？</translation>
  </message>
  <message>
   <source>Fine</source>
   <comment>a grade</comment>
   <translation>尚可</translation>
  </message>
  <message>
   <source>Fine weather for it.</source>
   <translation>今天风平浪静。</translation>
  </message>
  <message>
   <source>Finish a game and this page fills with your win rate, streaks and bests, and a replay of every game. Tutor tables aren’t recorded.</source>
   <translation>打完一局，这里就会显示你的胜率、连胜和最佳纪录，以及每一局的回放。陪练模式不计入记录。</translation>
  </message>
  <message>
   <source>Finished hands stay in your record. The running score starts again.</source>
   <translation>已打完的牌局仍留在记录里，累计得分会重新开始。</translation>
  </message>
  <message>
   <source>Finishing an import that was interrupted…</source>
   <translation>正在继续上次中断的导入…</translation>
  </message>
  <message>
   <source>Finishing earns one star, two thirds right at the first try two, and all of them three. Your best stays, and taking the lesson again brings other positions.</source>
   <translation>做完得一颗星，三分之二一次做对得两颗，全对得三颗。只保留最好成绩，再上一遍会换一组题。</translation>
  </message>
  <message>
   <source>First move</source>
   <translation>第一步</translation>
  </message>
  <message>
   <source>First place</source>
   <translation>第一名</translation>
  </message>
  <message numerus="yes">
   <source>First place {base} + %n dice × {each}</source>
   <translation>
    <numerusform>第一名 {base} + %n 颗骰子 × {each}</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>First place {base} + %n dice × {each} = {points} points</source>
   <translation>
    <numerusform>第一名 {base} + %n 颗骰子 × {each} = {points} 分</numerusform>
   </translation>
  </message>
  <message>
   <source>First steps</source>
   <translation>入门</translation>
  </message>
  <message>
   <source>First the controls: {control_sum}.</source>
   <translation>先算大牌：{control_sum}。</translation>
  </message>
  <message>
   <source>First try</source>
   <translation>最初的选择</translation>
  </message>
  <message>
   <source>Five dice each, and ones are wild</source>
   <translation>每人五颗骰子，1 点万能</translation>
  </message>
  <message>
   <source>Five hands</source>
   <translation>共五局</translation>
  </message>
  <message>
   <source>Five hands against Expert opponents</source>
   <translation>与专家对手打五局</translation>
  </message>
  <message>
   <source>Five hands against Expert opponents, with the scores added up</source>
   <translation>与专家对手打五局，得分累加</translation>
  </message>
  <message>
   <source>Five mistakes.</source>
   <translation>共 5 处失误。</translation>
  </message>
  <message>
   <source>Five or more in a row, with no two or joker, make a straight. Raise one of each, then press Play.</source>
   <translation>五张或更多连续的牌是顺子，2 和王不能连。每种点起一张，再按“出牌”。</translation>
  </message>
  <message>
   <source>Five or more ranks in a row</source>
   <translation>五张或更多连续单牌</translation>
  </message>
  <message>
   <source>Flip between two lines</source>
   <translation>在两条路线之间切换</translation>
  </message>
  <message>
   <source>Flowers to my room.</source>
   <translation>鲜花送后台就好。</translation>
  </message>
  <message>
   <source>Follow the crowd</source>
   <translation>跟着大家叫</translation>
  </message>
  <message>
   <source>Follow their bids</source>
   <comment>a headline</comment>
   <translation>顺着别人的叫点</translation>
  </message>
  <message>
   <source>Follows your face</source>
   <translation>跟着你叫</translation>
  </message>
  <message>
   <source>For new tables. One in progress keeps its rules, and Dailies are always classic.</source>
   <translation>用于新开的对局。进行中的对局规则不变，每日挑战始终是经典规则。</translation>
  </message>
  <message>
   <source>For the record.</source>
   <translation>请记录在案。</translation>
  </message>
  <message>
   <source>For the table and your result codes</source>
   <translation>显示在牌桌和战绩码中</translation>
  </message>
  <message>
   <source>Force the win</source>
   <comment>a headline</comment>
   <translation>必胜的走法</translation>
  </message>
  <message>
   <source>Forced</source>
   <translation>唯一</translation>
  </message>
  <message>
   <source>Forfeit</source>
   <translation>认输</translation>
  </message>
  <message>
   <source>Forfeited</source>
   <translation>已认输</translation>
  </message>
  <message>
   <source>Forfeited {forfeits}, assisted {assisted}</source>
   <translation>认输 {forfeits}，有辅助 {assisted}</translation>
  </message>
  <message>
   <source>Forget what you bid before. Which face is safest now?</source>
   <translation>别管先前叫过什么。现在哪个点数最稳？</translation>
  </message>
  <message>
   <source>Found {found}, bid {needed}</source>
   <translation>实有 {found} 个，叫了 {needed} 个</translation>
  </message>
  <message>
   <source>Four mistakes.</source>
   <translation>共 4 处失误。</translation>
  </message>
  <message>
   <source>Four of a rank. Only a higher bomb or the rocket beats it.</source>
   <translation>四张同点数。只有更大的炸弹或王炸能压。</translation>
  </message>
  <message>
   <source>Four real cards. Stake × 4</source>
   <translation>四张都不是癞子，倍数 × 4</translation>
  </message>
  <message>
   <source>Four wild cards</source>
   <translation>纯癞子炸</translation>
  </message>
  <message>
   <source>Four with two pairs</source>
   <translation>四带两对</translation>
  </message>
  <message>
   <source>Four with two singles</source>
   <translation>四带二</translation>
  </message>
  <message>
   <source>Four {ranks} with two pairs</source>
   <translation>四个 {ranks} 带两对</translation>
  </message>
  <message>
   <source>Four {ranks} with two singles</source>
   <translation>四个 {ranks} 带二</translation>
  </message>
  <message>
   <source>Four, less {own} in your hand and {played} played, leaves {out}.</source>
   <translation>一共 4 张，你手里 {own} 张，已出 {played} 张，外面还剩 {out} 张。</translation>
  </message>
  <message>
   <source>Four-colour suits</source>
   <translation>四色花色</translation>
  </message>
  <message>
   <source>Fourth place</source>
   <translation>第四名</translation>
  </message>
  <message>
   <source>From</source>
   <comment>a sender</comment>
   <translation>署名</translation>
  </message>
  <message>
   <source>From an export</source>
   <translation>从导出的文件</translation>
  </message>
  <message>
   <source>From bids</source>
   <comment>dice</comment>
   <translation>叫点透露的</translation>
  </message>
  <message>
   <source>From here you can force a win, whatever {name} does.</source>
   <translation>这样走，无论{name}怎么出，你都有必胜的打法。</translation>
  </message>
  <message>
   <source>From highest to lowest</source>
   <translation>从大到小</translation>
  </message>
  <message>
   <source>From your last move to your next, your chance to win goes from {before} to {after}.</source>
   <translation>从你的上一步到下一步，你的胜率从 {before} 变为 {after}。</translation>
  </message>
  <message>
   <source>Full gallop!</source>
   <translation>驾！冲啊！</translation>
  </message>
  <message>
   <source>Full marks!</source>
   <translation>满分！</translation>
  </message>
  <message>
   <source>Full screen</source>
   <translation>全屏</translation>
  </message>
  <message>
   <source>Game</source>
   <translation>游戏</translation>
  </message>
  <message>
   <source>Game {number}</source>
   <translation>第 {number} 局</translation>
  </message>
  <message>
   <source>Game {number} of {total}</source>
   <translation>第 {number}/{total} 局</translation>
  </message>
  <message>
   <source>Games</source>
   <translation>局数</translation>
  </message>
  <message>
   <source>Games played elsewhere</source>
   <translation>在别处打过的对局</translation>
  </message>
  <message>
   <source>Games won</source>
   <translation>获胜局数</translation>
  </message>
  <message>
   <source>General</source>
   <translation>通用</translation>
  </message>
  <message>
   <source>Gentle</source>
   <comment>opponents</comment>
   <translation>温和</translation>
  </message>
  <message>
   <source>Gentle opponents and a tutor. Nothing is recorded</source>
   <translation>对手温和，有陪练，不计入记录</translation>
  </message>
  <message>
   <source>Gentle opponents and hints on every turn. Nothing is recorded.</source>
   <translation>对手温和，每一步都有指点。不计入记录。</translation>
  </message>
  <message>
   <source>Gifts earned: {count} of {total}</source>
   <translation>已获得礼物：{count}/{total}</translation>
  </message>
  <message>
   <source>Give every seat a hand or cup, parted by /, with ? for the unknown</source>
   <translation>每一家都要写手牌或骰盅，用 / 分隔，不知道的写 ?</translation>
  </message>
  <message>
   <source>Give one game, with a line for each trick or round.</source>
   <translation>请只写一局，每一轮占一行。</translation>
  </message>
  <message>
   <source>Give the dice, as in “cups: 11345 / ??? / ??”.</source>
   <translation>请写出骰子，如“骰盅：11345 / ??? / ??”。</translation>
  </message>
  <message>
   <source>Give up</source>
   <comment>a match</comment>
   <translation>认输</translation>
  </message>
  <message>
   <source>Give up the lead now, to take it back when it counts.</source>
   <translation>先让出牌权，关键时再收回来。</translation>
  </message>
  <message>
   <source>Give up this match?</source>
   <translation>这场比赛要认输吗？</translation>
  </message>
  <message>
   <source>Give up your lowest cards as spares. {better} does, and keeps your {kept}, which can top more of theirs later.</source>
   <translation>带牌要带最小的。{better}就留下了{kept}，之后能压住更多的牌。</translation>
  </message>
  <message>
   <source>Give your cards, as in “my hand: 33466999TKKKAA2BR”.</source>
   <translation>请写出你的牌，如“我的牌：33466999TKKKAA2 小王 大王”。</translation>
  </message>
  <message>
   <source>Given away</source>
   <translation>失误损失</translation>
  </message>
  <message>
   <source>Given up</source>
   <comment>a match</comment>
   <translation>已认输</translation>
  </message>
  <message>
   <source>Go on after the cups are lifted</source>
   <translation>开盅后继续</translation>
  </message>
  <message>
   <source>Go on with the move that was tried</source>
   <translation>按试打的一步继续</translation>
  </message>
  <message>
   <source>Go out</source>
   <comment>a headline</comment>
   <translation>出完获胜</translation>
  </message>
  <message>
   <source>Go out first against the best defence. Only one first move wins.</source>
   <translation>在最强防守下先出完牌。第一手只有一种出法能赢。</translation>
  </message>
  <message>
   <source>Go out in one run</source>
   <translation>一口气出完</translation>
  </message>
  <message>
   <source>Go out when you can</source>
   <translation>能出完就出完</translation>
  </message>
  <message>
   <source>Go, team!</source>
   <translation>我们队最棒！</translation>
  </message>
  <message>
   <source>Goes out when your hand is one play</source>
   <translation>手牌能一手出完时自动打出</translation>
  </message>
  <message>
   <source>Going by the play so far, {bomb_name} probably holds the {likely_bomb}.</source>
   <translation>从前面的出牌看，{bomb_name}多半握着{likely_bomb}。</translation>
  </message>
  <message>
   <source>Going by the play so far, {name} holds mostly pairs and other sets, so a single is awkward to answer. After {played}, {name} gets to play without breaking anything up {often}; after {better}, {better_often}.</source>
   <translation>从出过的牌看，{name}手里多是对子、三张之类，单张不好接。{played}，{name}{often}不用拆牌就能跟上；{better}，{better_often}能这样。</translation>
  </message>
  <message>
   <source>Going by the play so far, {partner_name} is probably down to {partner_hand}.</source>
   <translation>从前面的出牌看，{partner_name}剩下的多半是{partner_hand}。</translation>
  </message>
  <message>
   <source>Going by the play so far, {read_name} is probably down to {read_hand}.</source>
   <translation>从前面的出牌看，{read_name}剩下的多半是{read_hand}。</translation>
  </message>
  <message>
   <source>Good afternoon, {name}.</source>
   <translation>下午好，{name}。</translation>
  </message>
  <message>
   <source>Good afternoon. Your table is ready.</source>
   <translation>下午好，牌桌已备好。</translation>
  </message>
  <message>
   <source>Good business, partner.</source>
   <translation>合作愉快！</translation>
  </message>
  <message>
   <source>Good enough</source>
   <translation>这样也行</translation>
  </message>
  <message>
   <source>Good evening, {name}.</source>
   <translation>晚上好，{name}。</translation>
  </message>
  <message>
   <source>Good evening. Your table is ready.</source>
   <translation>晚上好，牌桌已备好。</translation>
  </message>
  <message>
   <source>Good game, all.</source>
   <translation>承让承让。</translation>
  </message>
  <message>
   <source>Good luck, everyone.</source>
   <translation>祝大家好运。</translation>
  </message>
  <message>
   <source>Good morning, {name}.</source>
   <translation>早上好，{name}。</translation>
  </message>
  <message>
   <source>Good morning. Your table is ready.</source>
   <translation>早上好，牌桌已备好。</translation>
  </message>
  <message>
   <source>Good rowing, mate.</source>
   <translation>划得好，伙计！</translation>
  </message>
  <message>
   <source>Got right</source>
   <translation>做对</translation>
  </message>
  <message>
   <source>Grab</source>
   <translation>抢地主</translation>
  </message>
  <message>
   <source>Grab and double</source>
   <translation>抢地主加倍</translation>
  </message>
  <message>
   <source>Grab the landlord back, and double the stake again?</source>
   <translation>要抢回地主吗？倍数再翻一倍</translation>
  </message>
  <message>
   <source>Grab the landlord, and double the stake?</source>
   <translation>要抢地主吗？倍数翻倍</translation>
  </message>
  <message>
   <source>Grab the landlord, double the stake and allow one more card?</source>
   <translation>抢地主吗？倍数翻倍，多让一张牌</translation>
  </message>
  <message>
   <source>Grabbed! × 2</source>
   <translation>抢地主！× 2</translation>
  </message>
  <message>
   <source>Grabbing the landlord</source>
   <translation>抢地主</translation>
  </message>
  <message>
   <source>Grandma Yun</source>
   <translation>云奶奶</translation>
  </message>
  <message>
   <source>Green felt</source>
   <translation>绿色桌布</translation>
  </message>
  <message>
   <source>Group</source>
   <comment>the hand, into its plays</comment>
   <translation>理牌</translation>
  </message>
  <message>
   <source>Guard the door</source>
   <translation>上家顶牌</translation>
  </message>
  <message>
   <source>Guard the door before the landlord</source>
   <translation>地主上家要顶牌</translation>
  </message>
  <message>
   <source>Guard the landlord</source>
   <comment>a headline</comment>
   <translation>顶住地主</translation>
  </message>
  <message>
   <source>Guard with the {cards}, your highest lone single from ten to ace. Now {landlord} must spend something higher, or pass.</source>
   <translation>用{cards}顶住：10 到 A 里多出来的单张，就数它最大。{landlord}要么花更大的牌，要么不出。</translation>
  </message>
  <message>
   <source>Guide</source>
   <translation>引导</translation>
  </message>
  <message>
   <source>Guided game</source>
   <translation>新手引导</translation>
  </message>
  <message>
   <source>Guided game: {game}</source>
   <translation>新手引导：{game}</translation>
  </message>
  <message>
   <source>Habits</source>
   <translation>习惯</translation>
  </message>
  <message>
   <source>Half a point each</source>
   <translation>各得半分</translation>
  </message>
  <message>
   <source>Hand follows hand, and the table keeps a running score.</source>
   <translation>一局接一局，牌桌会累计得分。</translation>
  </message>
  <message>
   <source>Hand {hand}</source>
   <translation>第 {hand} 局</translation>
  </message>
  <message>
   <source>Hand {hand} of {hands}</source>
   <translation>第 {hand} 局，共 {hands} 局</translation>
  </message>
  <message>
   <source>Hand {hand}, your total is {total}</source>
   <translation>第 {hand} 局，累计 {total}</translation>
  </message>
  <message>
   <source>Hand {number} of {total}</source>
   <translation>第 {number}/{total} 局</translation>
  </message>
  <message>
   <source>Hands</source>
   <translation>局数</translation>
  </message>
  <message>
   <source>Hands won</source>
   <translation>获胜局数</translation>
  </message>
  <message>
   <source>Hands won after each bid</source>
   <translation>各叫分的胜率</translation>
  </message>
  <message>
   <source>Hard</source>
   <translation>困难</translation>
  </message>
  <message>
   <source>Hard</source>
   <comment>puzzles</comment>
   <translation>困难</translation>
  </message>
  <message>
   <source>Hard bomb</source>
   <translation>硬炸</translation>
  </message>
  <message>
   <source>Hard bomb of {ranks}</source>
   <translation>硬炸 {ranks}</translation>
  </message>
  <message>
   <source>Hard bomb! × {factor}</source>
   <translation>硬炸！× {factor}</translation>
  </message>
  <message>
   <source>Harder answers</source>
   <translation>更难的接牌</translation>
  </message>
  <message>
   <source>Hates to call</source>
   <translation>不爱开盅</translation>
  </message>
  <message>
   <source>Have a screen reader describe the table</source>
   <translation>让读屏软件描述牌桌</translation>
  </message>
  <message>
   <source>Have you eaten yet?</source>
   <translation>吃了没？</translation>
  </message>
  <message>
   <source>He bids sixes whether he holds them or not. When he names another face, take notice.</source>
   <translation>不管有没有，他都爱叫六。他叫别的点数时，可要留意。</translation>
  </message>
  <message>
   <source>He breaks up his hand sooner than let you win a trick. When he passes, he has no answer.</source>
   <translation>他宁可拆牌也不让你过。他要是不出，那就是真要不起。</translation>
  </message>
  <message>
   <source>He doubts even modest bids. Bid what you hold, and let him call himself out of dice.</source>
   <translation>再保守的叫法他也不信。照实叫，等他自己把骰子开光。</translation>
  </message>
  <message>
   <source>He leads pairs far more often than most. Keep a high one to take the lead back.</source>
   <translation>他比别人更爱先出对子。留一个大对，好把牌权抢回来。</translation>
  </message>
  <message>
   <source>He lets his partner’s plays stand, even small ones. As landlord, slip your low cards in.</source>
   <translation>队友出的牌再小，他也很少去顶。你当地主时，趁机过小牌。</translation>
  </message>
  <message>
   <source>He raises by the least that his face allows, and leaves the risky bid to you. Jump first, but not always: he learns your habits.</source>
   <translation>他每次只加最少的数，把险叫留给你。不妨抢先跳叫，但别每次都跳：他会摸清你的习惯。</translation>
  </message>
  <message>
   <source>He skips the small bids and goes straight to what he expects. Add one only if you hold the face.</source>
   <translation>他跳过小数目，直接叫到自己估计的数。手里有这个点数再往上加。</translation>
  </message>
  <message>
   <source>He throws twos and jokers on small tricks. Draw them out, and the ending is yours.</source>
   <translation>一点小牌他也用 2 和王来压。先把大牌钓出来，残局就是你的。</translation>
  </message>
  <message>
   <source>He wants to be landlord whatever he holds. Let him, and beat him with your partner.</source>
   <translation>不管什么牌，他都想当地主。让他当，再和队友一起收拾他。</translation>
  </message>
  <message>
   <source>Held until {day}, for {daily}: {names}</source>
   <translation>保留到 {day}，属于{daily}：{names}</translation>
  </message>
  <message>
   <source>Help</source>
   <translation>帮助</translation>
  </message>
  <message>
   <source>Help topics</source>
   <translation>帮助主题</translation>
  </message>
  <message>
   <source>Help your partner</source>
   <translation>配合队友</translation>
  </message>
  <message>
   <source>Her first bid is usually on the face she holds least. Don’t build on it. She learns your habits as you play.</source>
   <translation>她起叫的多半是自己最少的点数。别顺着往上加。她会边玩边摸清你的习惯。</translation>
  </message>
  <message>
   <source>Here comes trouble.</source>
   <translation>麻烦来了。</translation>
  </message>
  <message>
   <source>Here is the answer.</source>
   <translation>答案是这样。</translation>
  </message>
  <message>
   <source>Here it is right to top your partner.</source>
   <translation>这里压队友是对的。</translation>
  </message>
  <message>
   <source>Here it is.</source>
   <translation>就是这一步。</translation>
  </message>
  <message>
   <source>Here it pays to top your partner {name}. After {better} the next lead is yours {better_often}.</source>
   <translation>这里该压队友{name}的牌。{better}，{better_often}能拿到牌权。</translation>
  </message>
  <message>
   <source>Here it pays to top your partner: you win the lead {often}, and can use it to clear your {then}.</source>
   <translation>这里可以压队友：{often}能拿到牌权，接着就能走掉{then}。</translation>
  </message>
  <message>
   <source>Here no bomb or spring adds to the stake.</source>
   <translation>这样打，没有炸弹或春天再让分数翻倍。</translation>
  </message>
  <message>
   <source>Here the two plays part</source>
   <translation>两人从这里开始不同</translation>
  </message>
  <message>
   <source>Hey, no fair!</source>
   <translation>哼，不算不算！</translation>
  </message>
  <message>
   <source>Hidden</source>
   <translation>未公开</translation>
  </message>
  <message>
   <source>Hidden until you have answered.</source>
   <translation>作答之后才显示。</translation>
  </message>
  <message>
   <source>Hide the rules</source>
   <translation>收起规则</translation>
  </message>
  <message>
   <source>Hide your best face</source>
   <translation>藏住你最多的点数</translation>
  </message>
  <message>
   <source>Hide your cup</source>
   <comment>a headline</comment>
   <translation>藏住自己的骰子</translation>
  </message>
  <message>
   <source>Highest score</source>
   <translation>最高分</translation>
  </message>
  <message>
   <source>Hint</source>
   <translation>指点</translation>
  </message>
  <message>
   <source>Hint {number} of {total}</source>
   <translation>指点 {number}/{total}</translation>
  </message>
  <message>
   <source>Hint, or H, tells you where to look, and then shows the answer. A right answer after a hint is shown as helped, and does not count towards the stars. Enter goes on, and the arrows move between the lessons.</source>
   <translation>点“指点”或按 H，先告诉你该看哪里，再点就给出答案。靠指点做对的题会单独标出，不计入星级。按回车继续，方向键在各课之间移动。</translation>
  </message>
  <message>
   <source>Hints</source>
   <translation>指点</translation>
  </message>
  <message>
   <source>Hints and autoplay</source>
   <translation>指点和托管</translation>
  </message>
  <message>
   <source>Hints are off. You can turn them on in Settings.</source>
   <translation>教练指点已关闭，可以在“设置”中打开。</translation>
  </message>
  <message>
   <source>His first bid names his best face. It is the only thing that he gives away, and he learns your habits as you play.</source>
   <translation>他起叫的总是自己最多的点数。这是他唯一的破绽，而且他会边玩边摸清你的习惯。</translation>
  </message>
  <message>
   <source>History</source>
   <translation>历史</translation>
  </message>
  <message>
   <source>Hold to look (V)</source>
   <translation>按住看骰子（V）</translation>
  </message>
  <message>
   <source>Hold your applause.</source>
   <translation>掌声在哪里？</translation>
  </message>
  <message>
   <source>Hold your high cards back</source>
   <translation>大牌要忍住</translation>
  </message>
  <message>
   <source>Hold your horses.</source>
   <translation>吁——慢着。</translation>
  </message>
  <message>
   <source>Holding back</source>
   <translation>忍牌</translation>
  </message>
  <message>
   <source>Home</source>
   <translation>首页</translation>
  </message>
  <message>
   <source>Homework can wait.</source>
   <translation>作业待会儿再写。</translation>
  </message>
  <message>
   <source>Hooked!</source>
   <translation>上钩喽！</translation>
  </message>
  <message>
   <source>House rules</source>
   <translation>自定规则</translation>
  </message>
  <message>
   <source>How can you fight for the lead, and leave your lower plays whole?</source>
   <translation>不拆小牌，怎样争牌权？</translation>
  </message>
  <message>
   <source>How far is the bid above your count? Then see who has bid which face, and add their dice.</source>
   <translation>叫点比估数高多少？再看看谁叫过哪个点数，把他们的加上。</translation>
  </message>
  <message>
   <source>How many</source>
   <translation>几个</translation>
  </message>
  <message>
   <source>How many cards has {partner} left? What would let them go out?</source>
   <translation>{partner}还剩几张？怎样才能让队友走掉？</translation>
  </message>
  <message>
   <source>How many cards was the peasant allowed to keep?</source>
   <translation>地主让了几张牌？</translation>
  </message>
  <message>
   <source>How many {ranks} do the other two still hold?</source>
   <translation>另外两家手里还有几张 {ranks}？</translation>
  </message>
  <message>
   <source>How much?</source>
   <translation>多少？</translation>
  </message>
  <message>
   <source>How often the table holds so many {faces}</source>
   <translation>全桌 {faces}各种个数出现的可能性</translation>
  </message>
  <message>
   <source>How well you played your latest rated matches. Your rating moves towards it.</source>
   <translation>你在最近几场排位赛中打出的水平。积分会向它靠拢。</translation>
  </message>
  <message>
   <source>Hua</source>
   <translation>阿华</translation>
  </message>
  <message>
   <source>Humour an old woman.</source>
   <translation>老太太任性一回。</translation>
  </message>
  <message>
   <source>I am {name}: show my cards (V)</source>
   <translation>我是{name}，看牌（V）</translation>
  </message>
  <message>
   <source>I can see the ranch.</source>
   <translation>望见牧场了。</translation>
  </message>
  <message>
   <source>I don’t buy it.</source>
   <translation>我可不信。</translation>
  </message>
  <message>
   <source>I don’t remember</source>
   <translation>不记得了</translation>
  </message>
  <message>
   <source>I have homework now.</source>
   <translation>我也该做功课了。</translation>
  </message>
  <message>
   <source>I know that old song.</source>
   <translation>说的比唱的好听。</translation>
  </message>
  <message>
   <source>I missed my cue.</source>
   <translation>哎呀，抢拍了。</translation>
  </message>
  <message>
   <source>I need to revise.</source>
   <translation>我得回去复习。</translation>
  </message>
  <message>
   <source>I prescribe a rematch.</source>
   <translation>处方：再来一局。</translation>
  </message>
  <message>
   <source>I raised five children.</source>
   <translation>奶奶可不好糊弄。</translation>
  </message>
  <message>
   <source>I ran a little slow.</source>
   <translation>走慢了一点。</translation>
  </message>
  <message>
   <source>I read about this.</source>
   <translation>这招书上有。</translation>
  </message>
  <message>
   <source>I saved you a seat.</source>
   <translation>给你留了座儿。</translation>
  </message>
  <message>
   <source>I shall check my sums.</source>
   <translation>我再核对一遍。</translation>
  </message>
  <message>
   <source>I shall file a complaint.</source>
   <translation>我要申请复核。</translation>
  </message>
  <message>
   <source>I stand corrected.</source>
   <translation>受教了。</translation>
  </message>
  <message>
   <source>I walked into that.</source>
   <translation>上当了。</translation>
  </message>
  <message>
   <source>I won? I won!</source>
   <translation>我赢啦？我赢啦！</translation>
  </message>
  <message>
   <source>I won’t bite.</source>
   <translation>我可不上钩。</translation>
  </message>
  <message>
   <source>Ideas of the course</source>
   <translation>课程要点</translation>
  </message>
  <message>
   <source>Idris</source>
   <translation>伊德里斯</translation>
  </message>
  <message>
   <source>If nobody tops it, the landlord leads again, and can get rid of something low.</source>
   <translation>没人压的话，地主接着先出，正好走掉一手小牌。</translation>
  </message>
  <message>
   <source>If nothing is covered, even with the bids, bluff on the safest face that a rival has bid. But call a bid more than one and a half above your count.</source>
   <translation>算上叫点也都够不上，就在对手叫过的点数里挑最稳的来诈。但叫点高出估数超过一颗半，就开。</translation>
  </message>
  <message>
   <source>If the landlord has one card left, lead anything but a single. With two left, beware of pairs.</source>
   <translation>地主只剩一张时，别出单牌。剩两张时，小心对子。</translation>
  </message>
  <message>
   <source>If the raised cards can be read in several ways, choose one before you press Play.</source>
   <translation>所选的牌能组成多种牌型时，先选一种，再点“出牌”。</translation>
  </message>
  <message>
   <source>If two raises look equally safe, take the face whose bidders have at least two more dice.</source>
   <translation>两个点数一样稳，就叫背后至少多两颗骰子的那个。</translation>
  </message>
  <message>
   <source>If you do top your partner, the {may_top} costs less.</source>
   <translation>真要压队友，出{may_top}损失更小。</translation>
  </message>
  <message>
   <source>If you pass, the landlord must either spend cards on your partner’s play, or let your partner lead again. {played} takes that chance from your partner.</source>
   <translation>你不出，地主要么花牌去压队友，要么让队友接着领出。{played}，队友就没有这个机会了。</translation>
  </message>
  <message>
   <source>If you play just before the landlord, you are the door. Whatever you leave on the table is what the landlord has to top, and a low single is a free ride for a loose card. So raise the price, even over your partner’s card. Use a lone single, one that belongs to no pair, triplet or run, and keep your twos and jokers.</source>
   <translation>坐在地主上家，你就是门板。你留在桌上的牌，就是地主要压的牌；放过去一张小单，地主就白走一张散牌。所以要顶高，哪怕是压队友的小牌。用不成对、不成三张、也不在连牌里的单张去顶，2 和王先留着。</translation>
  </message>
  <message>
   <source>If your partner has one card and plays next, take the lead with your cheapest winner, and then lead your lowest card.</source>
   <translation>下家队友报单，先用最小的绝对大牌抢到牌权，再送出最小的一张。</translation>
  </message>
  <message>
   <source>If {better} is topped, the plan from there is to {plan}.</source>
   <translation>{better}如果被压，之后的打法是：{plan}。</translation>
  </message>
  <message>
   <source>If {better} is topped, you can answer with your {kept}. If {played} is, you cannot: you have no spare of the same kind left.</source>
   <translation>{better}，被压了你还能用{kept}接。{played}，被压了就接不上，因为没有同样的牌可带了。</translation>
  </message>
  <message>
   <source>If {better} is topped, you have your {cover} to fight for the trick with.</source>
   <translation>{better}，被压了你还有{cover}可以接着争。</translation>
  </message>
  <message>
   <source>If {played} is topped, you can follow with your {own_cover}, but the unseen {over_own} beats that.</source>
   <translation>{played}，被压了你虽然能用{own_cover}接，但还没出现的{over_own}更大。</translation>
  </message>
  <message>
   <source>If {played} is topped, you have no answer in that shape.</source>
   <translation>{played}，被压了你就没有同样的牌型能接。</translation>
  </message>
  <message>
   <source>If {played} is topped, you have only your {own_cover} to follow with.</source>
   <translation>{played}，被压了你只有{own_cover}可以接。</translation>
  </message>
  <message>
   <source>If {played} is topped, you have only your {own_cover}, or must break up a play.</source>
   <translation>{played}，被压了你只有{own_cover}可以接，否则就得拆牌。</translation>
  </message>
  <message>
   <source>Import</source>
   <translation>导入</translation>
  </message>
  <message>
   <source>Import a record</source>
   <translation>导入记录</translation>
  </message>
  <message>
   <source>Import an export</source>
   <translation>导入之前导出的文件</translation>
  </message>
  <message numerus="yes">
   <source>Imported %n new game(s).</source>
   <translation>
    <numerusform>已导入 %n 局新对局。</numerusform>
   </translation>
  </message>
  <message>
   <source>Import…</source>
   <translation>导入…</translation>
  </message>
  <message>
   <source>In a review, Lesson opens the idea behind a mistake. Statistics count each idea over your latest games without hints, and lead to the positions that you missed.</source>
   <translation>复盘时，点“课程”就能打开这个失误对应的那一课。统计页按你最近没用指点的对局统计每个要点，还能直接跳到你做错的局面。</translation>
  </message>
  <message>
   <source>In a spring, the peasants never play, or the landlord plays only once.</source>
   <translation>农民一张没出，或地主只出了一手，都算春天。</translation>
  </message>
  <message>
   <source>In any replay, What this bot saw lets you check that the bots play fair.</source>
   <translation>在任何回放中，都可以用“电脑看到了什么”验证电脑没有作弊。</translation>
  </message>
  <message>
   <source>In either game, a click or a key hurries an animation and does nothing else.</source>
   <translation>两款游戏中，单击或按键都只会跳过动画，不会有别的作用。</translation>
  </message>
  <message>
   <source>In progress</source>
   <translation>进行中</translation>
  </message>
  <message>
   <source>In progress: {games}</source>
   <translation>进行中：{games}</translation>
  </message>
  <message>
   <source>In the end you go out first.</source>
   <translation>最后你先出完。</translation>
  </message>
  <message>
   <source>In the end {out_name} goes out first.</source>
   <translation>最后{out_name}先出完。</translation>
  </message>
  <message>
   <source>In the menu above the table, Play from here takes the position to a real table, unrecorded.</source>
   <translation>桌子上方菜单里的“从这里接着打”会把局面带到真正的桌上，不计入记录。</translation>
  </message>
  <message>
   <source>In the peasant’s chapters your partner plays perfectly too, and you win together.</source>
   <translation>在农民的章节里，队友同样不会出错，你们一起获胜。</translation>
  </message>
  <message>
   <source>In your hand</source>
   <translation>你手里</translation>
  </message>
  <message>
   <source>In {games}</source>
   <translation>{games}</translation>
  </message>
  <message>
   <source>In {games} it came up {times}, and you missed it {misses}.</source>
   <translation>{games}里，它出现了 {times}，你错了 {misses}。</translation>
  </message>
  <message>
   <source>Instant</source>
   <translation>无动画</translation>
  </message>
  <message>
   <source>Into deep water.</source>
   <translation>往深水里去。</translation>
  </message>
  <message>
   <source>Into the net.</source>
   <translation>收网！</translation>
  </message>
  <message>
   <source>Invite the call</source>
   <comment>a headline</comment>
   <translation>引对方来开</translation>
  </message>
  <message>
   <source>Inés</source>
   <translation>伊内丝</translation>
  </message>
  <message>
   <source>Is that allowed?</source>
   <translation>还能这样？</translation>
  </message>
  <message>
   <source>Is that your own work?</source>
   <translation>是自己做的吗？</translation>
  </message>
  <message>
   <source>Is the bid more than one and a half above your count? If not, which face has the table heard?</source>
   <translation>叫点高出估数超过一颗半了吗？没有的话，哪个点数已经有人叫过？</translation>
  </message>
  <message>
   <source>Is the bid more than two above your count? If not, add a die and a half to the repeated face.</source>
   <translation>叫点高出估数超过两颗了吗？没有的话，给叫了两遍的点数加一颗半。</translation>
  </message>
  <message>
   <source>Is the bid true? Count your own dice of that face, with your wild ones, and add a third of the dice that you can’t see.</source>
   <translation>这个叫点成立吗？数一数你自己有几个这个点数（万能的 1 点也算），再加上看不见的骰子的三分之一。</translation>
  </message>
  <message>
   <source>It can’t be true</source>
   <comment>a headline</comment>
   <translation>这口不可能成立</translation>
  </message>
  <message>
   <source>It clears your {cards} without needing the lead, and breaks nothing up.</source>
   <translation>不用牌权就能顺走{cards}，也不拆牌。</translation>
  </message>
  <message numerus="yes">
   <source>It comes back in %n day(s).</source>
   <translation>
    <numerusform>%n 天后再练。</numerusform>
   </translation>
  </message>
  <message>
   <source>It comes back to you</source>
   <translation>又会轮到你</translation>
  </message>
  <message>
   <source>It counts in no rating or statistics. Afterwards each of you can have a review.</source>
   <translation>不计入积分和统计。结束后每个人都可以复盘。</translation>
  </message>
  <message>
   <source>It doubles the stake, and wins you the lead {often}.</source>
   <translation>倍数翻倍，而且{often}能拿到牌权。</translation>
  </message>
  <message>
   <source>It draws out the {top} {often}. No other unseen card is higher than your {kept}.</source>
   <translation>{often}能逼出{top}。除了它，外面没有哪张牌比你的{kept}更大。</translation>
  </message>
  <message>
   <source>It fights for the lead, and the next one is yours {often}.</source>
   <translation>争一争牌权：{often}能轮到你先出。</translation>
  </message>
  <message>
   <source>It gets harder as your run grows, and one wrong answer ends the run.</source>
   <translation>连中越多，题目越难；答错一次，这一轮就结束。</translation>
  </message>
  <message>
   <source>It goes unanswered {often}, so you lead again.</source>
   <translation>{often}没人接，你可以接着出。</translation>
  </message>
  <message>
   <source>It is a spring, which doubles the score.</source>
   <translation>这局是春天，分数翻倍。</translation>
  </message>
  <message>
   <source>It is another seat’s turn. A move may be missing before this</source>
   <translation>还没轮到这个座位，前面可能漏了一步</translation>
  </message>
  <message>
   <source>It is high enough to come back to you only {back} of the time, and {name} catches it {caught} of the time.</source>
   <translation>叫得够高，再轮到你的概率只有 {back}；被{name}开中的概率是 {caught}。</translation>
  </message>
  <message>
   <source>It is not allowed with two players left, or in a one-die round. Some tables allow it out of turn; this one does not.</source>
   <translation>只剩两人时或单骰轮中不能喊。有的地方允许没轮到也喊，这里不行。</translation>
  </message>
  <message>
   <source>It is not your turn</source>
   <translation>还没轮到你</translation>
  </message>
  <message>
   <source>It is saved with whoever set it up, and counts in no rating or statistics. Each player finds the finished games under Study, where any seat can be reviewed.</source>
   <translation>这一桌保存在开桌人的记录里，不计入积分和统计。打完的对局会出现在每位玩家的“研究”里，每个人的座位都可以复盘。</translation>
  </message>
  <message>
   <source>It is the shape that matters: your {also} would do as well.</source>
   <translation>关键在牌型：{also}也一样好。</translation>
  </message>
  <message>
   <source>It is your only move.</source>
   <translation>你只有这一种选择。</translation>
  </message>
  <message>
   <source>It isn’t clear how many dice the others have left</source>
   <translation>不清楚其他人还剩几颗骰子</translation>
  </message>
  <message>
   <source>It isn’t clear what the wild cards stand for</source>
   <translation>看不出癞子当的是哪张牌</translation>
  </message>
  <message>
   <source>It isn’t clear who sits where</source>
   <translation>看不出谁坐在哪个位置</translation>
  </message>
  <message>
   <source>It isn’t high enough</source>
   <translation>不够大</translation>
  </message>
  <message>
   <source>It leaves you {loose} and {winners}.</source>
   <translation>出完之后：{loose}，{winners}。</translation>
  </message>
  <message>
   <source>It matters who loses the die: {payer} has more dice than {spared}, and is the greater threat. {payer} loses one {better_pays} of the time after the better move, and {pays} after yours.</source>
   <translation>谁输骰子也很重要：{payer}的骰子比{spared}多，威胁更大。按更好的选择，{payer}有 {better_pays} 的概率输一颗；按你的选择是 {pays}。</translation>
  </message>
  <message>
   <source>It might go like this. {moves}</source>
   <translation>可能会这样走。{moves}</translation>
  </message>
  <message>
   <source>It must be the same shape, or a bomb</source>
   <translation>必须是同牌型或炸弹</translation>
  </message>
  <message>
   <source>It must have the same number of cards</source>
   <translation>张数必须相同</translation>
  </message>
  <message>
   <source>It never comes back to you: {caller} calls {bidder}’s {bid}.</source>
   <translation>没有再轮到你：{caller}开了{bidder}叫的 {bid}。</translation>
  </message>
  <message>
   <source>It starts a run of plays that nobody can stop.</source>
   <translation>从这一手起可以连续出完，没人拦得住。</translation>
  </message>
  <message>
   <source>It stays on this device</source>
   <translation>数据只留在本机</translation>
  </message>
  <message>
   <source>It takes {points} from your rating.</source>
   <translation>积分会扣 {points}。</translation>
  </message>
  <message>
   <source>It wins the hand at once.</source>
   <translation>出这一手就赢了。</translation>
  </message>
  <message>
   <source>It wins the lead {often}, and you can use that to clear your {then}.</source>
   <translation>{often}能拿到牌权，接着就能走掉{then}。</translation>
  </message>
  <message>
   <source>Its own cards</source>
   <translation>它自己的牌</translation>
  </message>
  <message>
   <source>Its own cup</source>
   <translation>它自己的骰子</translation>
  </message>
  <message>
   <source>Its rules stay: {rules}</source>
   <translation>规则不变：{rules}</translation>
  </message>
  <message>
   <source>Its tables, history, streak, boards, reviews, lessons, drills and own settings will be removed, from the backups too. Only an export can bring them back.</source>
   <translation>它的牌桌、历史、连续天数、排行榜、复盘、课程进度、练习题和专属设置都会被删除，备份里的也一样。只有导出的文件才能恢复。</translation>
  </message>
  <message>
   <source>It’s boiling over!</source>
   <translation>要溢锅了！</translation>
  </message>
  <message>
   <source>I’ll make a note.</source>
   <translation>记进错题本。</translation>
  </message>
  <message>
   <source>I’ll need to see proof.</source>
   <translation>请出示证明。</translation>
  </message>
  <message>
   <source>I’ll take that.</source>
   <translation>那我就笑纳了。</translation>
  </message>
  <message>
   <source>I’ll walk home.</source>
   <translation>只好走着回家了。</translation>
  </message>
  <message>
   <source>I’m not buying it.</source>
   <translation>这账我可不认。</translation>
  </message>
  <message>
   <source>I’m still learning!</source>
   <translation>我还在学嘛！</translation>
  </message>
  <message>
   <source>I’m telling Grandma!</source>
   <translation>我要去告诉奶奶！</translation>
  </message>
  <message>
   <source>JSON files (*.json)</source>
   <translation>JSON 文件 (*.json)</translation>
  </message>
  <message>
   <source>Jade cups</source>
   <translation>翡翠骰盅</translation>
  </message>
  <message>
   <source>Judge this move</source>
   <translation>评判这一步</translation>
  </message>
  <message>
   <source>Judging this move turns everything face up.</source>
   <translation>评判这一步会亮出所有人的底。</translation>
  </message>
  <message>
   <source>Jumps high</source>
   <translation>一口叫高</translation>
  </message>
  <message>
   <source>Jun</source>
   <translation>阿俊</translation>
  </message>
  <message>
   <source>Jun leads from the bottom of the hand, so each lead shows that nothing lower is left.</source>
   <translation>总是从最小的牌出起，所以每次先出都说明手里没有更小的了。</translation>
  </message>
  <message>
   <source>Jun lets a doubtful bid pass, and raises it. Stretch your bids, and call the one that follows.</source>
   <translation>叫得再悬，也宁可往上加。你可以放胆叫高，再开随后那一口。</translation>
  </message>
  <message>
   <source>Just a little sting.</source>
   <translation>就扎一小针。</translation>
  </message>
  <message>
   <source>Just a scratch.</source>
   <translation>擦破点皮而已。</translation>
  </message>
  <message>
   <source>Just as I hoped.</source>
   <translation>正合我意。</translation>
  </message>
  <message>
   <source>Just before the landlord, top a single below ten with your highest lone single from ten to ace.</source>
   <translation>坐地主上家，遇到小于 10 的单张，就用 10 到 A 里多出来的最大单张顶。</translation>
  </message>
  <message>
   <source>Just like the textbook.</source>
   <translation>跟例题一模一样。</translation>
  </message>
  <message>
   <source>Just the last page.</source>
   <translation>只差最后一页。</translation>
  </message>
  <message>
   <source>Just what I prescribed.</source>
   <translation>对症下药！</translation>
  </message>
  <message>
   <source>Keep a bomb whole</source>
   <translation>别拆炸弹</translation>
  </message>
  <message>
   <source>Keep a strong play for the finish</source>
   <translation>硬牌留到最后</translation>
  </message>
  <message>
   <source>Keep a way back</source>
   <comment>a headline</comment>
   <translation>留好回手牌</translation>
  </message>
  <message>
   <source>Keep a weak play for last</source>
   <translation>弱的一手留到最后</translation>
  </message>
  <message>
   <source>Keep an answer in hand</source>
   <translation>留一手压对手</translation>
  </message>
  <message>
   <source>Keep going, partner!</source>
   <translation>搭档，加油！</translation>
  </message>
  <message>
   <source>Keep high cards to come back with</source>
   <translation>留着大牌收回牌权</translation>
  </message>
  <message>
   <source>Keep it</source>
   <translation>保留</translation>
  </message>
  <message>
   <source>Keep it together</source>
   <translation>别乱拆牌</translation>
  </message>
  <message>
   <source>Keep singles for their leads</source>
   <translation>单张留着跟牌</translation>
  </message>
  <message>
   <source>Keep the lead</source>
   <comment>a headline</comment>
   <translation>保住出牌权</translation>
  </message>
  <message>
   <source>Keep the number and name your best higher face, if your count covers it. But bid a die more on a face that you hold at least two more of.</source>
   <translation>个数不变，在更大的点数里挑自己最多的，只要估数够得上。但别的点数你至少多两颗时，就加一个叫它。</translation>
  </message>
  <message>
   <source>Keep the stake low with a weak hand</source>
   <translation>牌弱就别叫高</translation>
  </message>
  <message>
   <source>Keep this game</source>
   <translation>保存这局</translation>
  </message>
  <message>
   <source>Keep those cards for later</source>
   <translation>这手牌留着以后用</translation>
  </message>
  <message>
   <source>Keep track of the cards that are unseen. Once they can’t top a play of yours, it is a winner, even a pair of jacks. So is one with more cards than any opponent holds. All the rest are losers, even a two while a joker is out. Your last play never has to win, so with a single loser the hand is yours, unless someone has a bomb.</source>
   <translation>记住外面还有什么牌。外面的牌压不住你的某一手，它就是绝对大牌，哪怕只是一对 J；张数比每个对手的手牌都多的也是。其余的都算小牌：只要外面还有王，单张 2 也算。最后一手不用最大，所以只剩一手小牌时，没有炸弹就稳赢。</translation>
  </message>
  <message>
   <source>Keep your plays together</source>
   <translation>别拆散整手牌</translation>
  </message>
  <message>
   <source>Keep your {cards} for last</source>
   <translation>{cards}留到最后出</translation>
  </message>
  <message>
   <source>Keep your {kept} as a bomb</source>
   <translation>{kept}留着当炸弹</translation>
  </message>
  <message>
   <source>Keep your {kept} as an answer</source>
   <translation>{kept}留着压对手</translation>
  </message>
  <message>
   <source>Keep your {kept} together</source>
   <translation>别拆{kept}</translation>
  </message>
  <message>
   <source>Keeps you guessing</source>
   <translation>虚实难测</translation>
  </message>
  <message>
   <source>Kept</source>
   <translation>已保存</translation>
  </message>
  <message>
   <source>Keys</source>
   <comment>help tab</comment>
   <translation>按键</translation>
  </message>
  <message>
   <source>Kicked like a mule.</source>
   <translation>挨了一蹄子。</translation>
  </message>
  <message>
   <source>Kit</source>
   <translation>小奇</translation>
  </message>
  <message>
   <source>Know when to call</source>
   <translation>什么时候该开</translation>
  </message>
  <message>
   <source>Kofi</source>
   <translation>科菲</translation>
  </message>
  <message>
   <source>Lacquer cups</source>
   <translation>朱漆骰盅</translation>
  </message>
  <message>
   <source>Ladder</source>
   <translation>天梯</translation>
  </message>
  <message>
   <source>Lan</source>
   <translation>兰姐</translation>
  </message>
  <message>
   <source>Land in sight.</source>
   <translation>快靠岸了。</translation>
  </message>
  <message>
   <source>Landlord</source>
   <translation>地主</translation>
  </message>
  <message>
   <source>Landlord and peasant</source>
   <translation>地主与农民</translation>
  </message>
  <message>
   <source>Landlord, bid {value}</source>
   <translation>地主，叫 {value} 分</translation>
  </message>
  <message>
   <source>Landlord: {sum}</source>
   <translation>地主：{sum}</translation>
  </message>
  <message>
   <source>Landlord: {value}</source>
   <translation>{value}</translation>
  </message>
  <message>
   <source>Language</source>
   <translation>语言</translation>
  </message>
  <message>
   <source>Lao Wu</source>
   <translation>老吴</translation>
  </message>
  <message>
   <source>Large hands can take a minute.</source>
   <translation>牌多时可能需要一分钟。</translation>
  </message>
  <message>
   <source>Larger cards</source>
   <translation>更大的牌面</translation>
  </message>
  <message>
   <source>Last move</source>
   <translation>最后一步</translation>
  </message>
  <message>
   <source>Last question!</source>
   <translation>最后一道题！</translation>
  </message>
  <message>
   <source>Lead a pair here</source>
   <translation>这里该出对子</translation>
  </message>
  <message>
   <source>Lead a shape that you can fight for</source>
   <translation>先出有大牌接应的牌型</translation>
  </message>
  <message>
   <source>Lead a single here</source>
   <translation>这里该出单张</translation>
  </message>
  <message>
   <source>Lead the pair first</source>
   <translation>先出对子</translation>
  </message>
  <message>
   <source>Lead the shape that they passed on</source>
   <translation>打对手不要的牌型</translation>
  </message>
  <message>
   <source>Lead the {cards} while you can. It leaves you {rest_count}: {rest}.</source>
   <translation>趁有牌权先出{cards}。还剩{rest_count}：{rest}。</translation>
  </message>
  <message>
   <source>Lead the {cards}, your lowest card. If {partner} holds anything higher, you have both won.</source>
   <translation>出最小的{cards}。只要{partner}那张比它大，你们就赢了。</translation>
  </message>
  <message>
   <source>Lead the {cards}, your lowest play, while you can. The rest can wait: {rest}.</source>
   <translation>趁有牌权先走最小的一手：{cards}。其余的不急：{rest}。</translation>
  </message>
  <message>
   <source>Lead the {cards}. If it is topped, your {back} is there to win the lead back, with one loser left.</source>
   <translation>先出{cards}。被压了还有{back}回手，到时只剩一手小牌。</translation>
  </message>
  <message>
   <source>Lead the {cards}. With one card, {next} can’t follow it.</source>
   <translation>出{cards}。{next}只有一张牌，接不了。</translation>
  </message>
  <message>
   <source>Lead the {cards}. {proof} Keep the {losers} for last, when it no longer matters who could top it.</source>
   <translation>先出{cards}。{proof}{losers}留到最后，那时谁压得住都无所谓了。</translation>
  </message>
  <message>
   <source>Lead them to a face that you lack</source>
   <translation>把别人引向你没有的点数</translation>
  </message>
  <message>
   <source>Lead what is harder to answer</source>
   <translation>先出别人不好接的牌</translation>
  </message>
  <message>
   <source>Lead what you can win back</source>
   <translation>出牌要留回手</translation>
  </message>
  <message>
   <source>Lead your long plays while you can</source>
   <translation>有牌权时先出长牌</translation>
  </message>
  <message>
   <source>Lead your low cards</source>
   <comment>a headline</comment>
   <translation>先出小牌</translation>
  </message>
  <message>
   <source>Lead your low cards while you can</source>
   <translation>有牌权先走小牌</translation>
  </message>
  <message>
   <source>Leaderboard</source>
   <translation>排行榜</translation>
  </message>
  <message>
   <source>Leading your {cards} saves you no turn. After {better}, it goes along for free as a spare {better_often}.</source>
   <translation>单出{cards}并不能减少手数。{better}，{better_often}能把它顺便带走。</translation>
  </message>
  <message>
   <source>Leads pairs</source>
   <translation>爱出对子</translation>
  </message>
  <message>
   <source>Learn</source>
   <comment>the course</comment>
   <translation>课程</translation>
  </message>
  <message>
   <source>Learn it in a few minutes</source>
   <translation>几分钟就能学会</translation>
  </message>
  <message>
   <source>Learn wild cards</source>
   <translation>癞子玩法引导</translation>
  </message>
  <message>
   <source>Leather cups</source>
   <translation>皮骰盅</translation>
  </message>
  <message>
   <source>Leave fewer loose plays</source>
   <translation>少留散牌</translation>
  </message>
  <message>
   <source>Leave fewer plays</source>
   <translation>让手数更少</translation>
  </message>
  <message>
   <source>Leave it to your partner</source>
   <comment>a headline</comment>
   <translation>交给队友来管</translation>
  </message>
  <message>
   <source>Leave room for your partner</source>
   <translation>让队友顺牌</translation>
  </message>
  <message>
   <source>Leave this table?</source>
   <translation>离开这一桌？</translation>
  </message>
  <message>
   <source>Leave yourself room</source>
   <translation>给自己留余地</translation>
  </message>
  <message>
   <source>Leaving only pauses the match. If you give up, the deals that are left count as lost, and it costs as much as any loss can.</source>
   <translation>离开只是暂停比赛。如果认输，剩下的各局都算输，并按输一场的上限扣分。</translation>
  </message>
  <message>
   <source>Led now, your {cards} is likely to be topped. As your last play it need not hold, since it ends the hand. After {better}, you go out that way {better_often}.</source>
   <translation>现在出{cards}多半会被压。留作最后一手，打出去就赢了，不怕被压。{better}，{better_often}能这样走完。</translation>
  </message>
  <message numerus="yes">
   <source>Left out %n item(s), damaged or against the rules:</source>
   <translation>
    <numerusform>有 %n 条已损坏或不符合规则，未导入：</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Left with %n player(s) still in: {points} points</source>
   <translation>
    <numerusform>离场时还有 %n 位玩家：{points} 分</numerusform>
   </translation>
  </message>
  <message>
   <source>Legend</source>
   <comment>rank</comment>
   <translation>传奇</translation>
  </message>
  <message>
   <source>Length</source>
   <translation>局数</translation>
  </message>
  <message>
   <source>Lesson</source>
   <translation>课程</translation>
  </message>
  <message>
   <source>Lesson done</source>
   <translation>本课完成</translation>
  </message>
  <message>
   <source>Lesson {number} of {total}</source>
   <translation>第 {number} 课，共 {total} 课</translation>
  </message>
  <message>
   <source>Lessons</source>
   <translation>上课</translation>
  </message>
  <message>
   <source>Let it pass</source>
   <translation>该让就让</translation>
  </message>
  <message>
   <source>Let me examine that.</source>
   <translation>让我检查一下。</translation>
  </message>
  <message>
   <source>Let the bids pick your face</source>
   <translation>跟着叫点选点数</translation>
  </message>
  <message>
   <source>Let us begin on time.</source>
   <translation>准时开始吧。</translation>
  </message>
  <message>
   <source>Let your partner in</source>
   <comment>a headline</comment>
   <translation>让队友接上</translation>
  </message>
  <message>
   <source>Let your partner run</source>
   <translation>让队友走</translation>
  </message>
  <message>
   <source>Let your partner’s play stand</source>
   <translation>别压队友的牌</translation>
  </message>
  <message>
   <source>Let your partner’s play stand</source>
   <comment>a headline</comment>
   <translation>让队友的牌过</translation>
  </message>
  <message>
   <source>Let your {kept} carry the {cards}</source>
   <translation>让{kept}带走{cards}</translation>
  </message>
  <message>
   <source>Letting your partner’s play stand would also have been fine.</source>
   <translation>不出、让队友的牌过去，也是可以的。</translation>
  </message>
  <message>
   <source>Let’s cast off.</source>
   <translation>起锚开船。</translation>
  </message>
  <message>
   <source>Let’s have a look.</source>
   <translation>打开看看。</translation>
  </message>
  <message>
   <source>Let’s liven things up.</source>
   <translation>来点刺激的。</translation>
  </message>
  <message>
   <source>Let’s open the case.</source>
   <translation>拆开看看机芯。</translation>
  </message>
  <message>
   <source>Let’s ride.</source>
   <translation>策马出发。</translation>
  </message>
  <message>
   <source>Level</source>
   <translation>难度</translation>
  </message>
  <message>
   <source>Level at {ahead} each</source>
   <translation>各胜 {ahead} 局</translation>
  </message>
  <message>
   <source>Level {number} of {total}</source>
   <translation>第 {number} 级，共 {total} 级</translation>
  </message>
  <message>
   <source>Levels</source>
   <translation>难度</translation>
  </message>
  <message>
   <source>Liar!</source>
   <translation>开！</translation>
  </message>
  <message>
   <source>Liar’s Dice</source>
   <translation>大话骰</translation>
  </message>
  <message>
   <source>Licences</source>
   <translation>许可证</translation>
  </message>
  <message>
   <source>Lift the lid!</source>
   <translation>揭锅看看！</translation>
  </message>
  <message>
   <source>Like clockwork.</source>
   <translation>严丝合缝。</translation>
  </message>
  <message>
   <source>Likely false</source>
   <translation>多半不成立</translation>
  </message>
  <message>
   <source>Likely true</source>
   <translation>多半成立</translation>
  </message>
  <message>
   <source>Line {line}: {cause}</source>
   <translation>第 {line} 行：{cause}</translation>
  </message>
  <message>
   <source>Listen to the bidding</source>
   <translation>听听别人怎么叫</translation>
  </message>
  <message>
   <source>Listen to the bids</source>
   <translation>留意别人的叫点</translation>
  </message>
  <message>
   <source>Locked</source>
   <translation>未开放</translation>
  </message>
  <message>
   <source>Longer lines, with more ways to go wrong.</source>
   <translation>变化更长，也更容易走错。</translation>
  </message>
  <message>
   <source>Longest Daily streak</source>
   <translation>每日挑战最长连续</translation>
  </message>
  <message>
   <source>Longest winning streak</source>
   <translation>最长连胜</translation>
  </message>
  <message>
   <source>Longest: {count}</source>
   <comment>streak</comment>
   <translation>最长：{count}</translation>
  </message>
  <message>
   <source>Look at the cards that are still out. Which of your plays can be topped?</source>
   <translation>看看外面还有什么牌。你的哪几手会被压住？</translation>
  </message>
  <message>
   <source>Look at your cup or hand, at a table with friends</source>
   <translation>和朋友同桌时，看自己的骰子或手牌</translation>
  </message>
  <message>
   <source>Look for another way to split your hand</source>
   <translation>换一种理牌法看看</translation>
  </message>
  <message>
   <source>Loose plays</source>
   <translation>散牌</translation>
  </message>
  <message>
   <source>Loose plays that your allowance covers have no mark.</source>
   <translation>靠让牌可以不出的散牌不作标记。</translation>
  </message>
  <message>
   <source>Lost as landlord</source>
   <translation>当地主输了</translation>
  </message>
  <message>
   <source>Lost as peasant</source>
   <translation>当农民输了</translation>
  </message>
  <message>
   <source>Lost to a spring</source>
   <translation>被打春天</translation>
  </message>
  <message>
   <source>Lovely.</source>
   <translation>妙啊。</translation>
  </message>
  <message>
   <source>Loves sixes</source>
   <translation>偏爱六点</translation>
  </message>
  <message>
   <source>Low cards are hard to play on other people’s leads, so clear your {cards} on your own.</source>
   <translation>小牌很难跟着别人走掉，趁自己有牌权先出{cards}。</translation>
  </message>
  <message>
   <source>Low cards are hard to play on other people’s leads, so this was the time to clear your {cards}. After {played}, you fail to clear your {cards}, and lose, {often}.</source>
   <translation>小牌很难跟着别人走掉，该趁现在走掉{cards}。{played}，{often}会到输牌时还没走完{cards}。</translation>
  </message>
  <message>
   <source>Low cards first</source>
   <translation>先出小牌</translation>
  </message>
  <message>
   <source>Lower all cards</source>
   <translation>取消全部选牌</translation>
  </message>
  <message>
   <source>Lower the last card raised</source>
   <translation>取消最后选的一张</translation>
  </message>
  <message>
   <source>Lowest card first</source>
   <translation>从小出起</translation>
  </message>
  <message>
   <source>Luck helped, but not enough to win.</source>
   <translation>运气帮了忙，但还不够赢。</translation>
  </message>
  <message>
   <source>Luck or the others’ mistakes helped you.</source>
   <translation>运气或别人的失误帮了你。</translation>
  </message>
  <message>
   <source>Luck played little part.</source>
   <translation>运气影响不大。</translation>
  </message>
  <message>
   <source>Luck was against you too.</source>
   <translation>运气也不在你这边。</translation>
  </message>
  <message>
   <source>Luck was against you.</source>
   <translation>运气不在你这边。</translation>
  </message>
  <message>
   <source>Lulu</source>
   <translation>露露</translation>
  </message>
  <message>
   <source>MMMM yyyy</source>
   <comment>a month, as a Qt pattern</comment>
   <translation>yyyy年M月</translation>
  </message>
  <message>
   <source>Make another move</source>
   <translation>试打另一步</translation>
  </message>
  <message>
   <source>Make the best move</source>
   <translation>走最佳的一步</translation>
  </message>
  <message>
   <source>Make the bid</source>
   <translation>叫点</translation>
  </message>
  <message>
   <source>Make the landlord pay</source>
   <translation>逼地主出大牌</translation>
  </message>
  <message>
   <source>Make them break up their sets</source>
   <translation>逼对手拆牌</translation>
  </message>
  <message>
   <source>Make them overreach</source>
   <translation>逼别人叫过头</translation>
  </message>
  <message>
   <source>Make them pay</source>
   <comment>a headline</comment>
   <translation>逼出对方的大牌</translation>
  </message>
  <message>
   <source>Make them spend a top card</source>
   <translation>逼对手花大牌</translation>
  </message>
  <message>
   <source>Make your move below, and the coach will say how it was.</source>
   <translation>在下方走一步，教练会告诉你走得如何。</translation>
  </message>
  <message>
   <source>Making a bid</source>
   <translation>怎么叫</translation>
  </message>
  <message>
   <source>Marco</source>
   <translation>马可</translation>
  </message>
  <message>
   <source>Mark each hand, as in “my hand: …” or “landlord’s hand: …”.</source>
   <translation>请标明每手牌，如“我的牌：…”或“地主的牌：…”。</translation>
  </message>
  <message>
   <source>Marked urgent.</source>
   <translation>加急办理。</translation>
  </message>
  <message>
   <source>Master</source>
   <translation>大师</translation>
  </message>
  <message>
   <source>Master and the coach need the compiled engine. Install a C compiler, then install the game again.</source>
   <translation>大师和教练需要编译好的引擎。请安装 C 编译器后重新安装游戏。</translation>
  </message>
  <message>
   <source>Master, Lan, Omar, Lao Wu and Grandma Yun remember those rounds, and learn each player’s habits from them. After a game with one of them, you are shown your tells.</source>
   <translation>大师、兰姐、奥马尔、老吴和云奶奶会记住这些轮次，从中摸清每位玩家的习惯。和他们玩完一局后，你可以看到自己的破绽。</translation>
  </message>
  <message>
   <source>Mastered</source>
   <translation>已掌握</translation>
  </message>
  <message>
   <source>Match</source>
   <translation>比赛</translation>
  </message>
  <message>
   <source>Matches</source>
   <translation>比赛</translation>
  </message>
  <message>
   <source>Mean cost {cost}</source>
   <translation>平均损失 {cost}</translation>
  </message>
  <message>
   <source>Medium</source>
   <translation>中等</translation>
  </message>
  <message>
   <source>Mei</source>
   <translation>小梅</translation>
  </message>
  <message>
   <source>Mind my blood pressure!</source>
   <translation>我血压都高了！</translation>
  </message>
  <message>
   <source>Mind the spring</source>
   <translation>留意春天</translation>
  </message>
  <message>
   <source>Mind the stake</source>
   <translation>留意倍数</translation>
  </message>
  <message>
   <source>Mind the teacups!</source>
   <translation>当心茶杯！</translation>
  </message>
  <message>
   <source>Missed a trap</source>
   <translation>错过了诱开的机会</translation>
  </message>
  <message>
   <source>Missed the exact call</source>
   <translation>该喊“正好”没喊</translation>
  </message>
  <message>
   <source>Mode</source>
   <translation>模式</translation>
  </message>
  <message>
   <source>Modes</source>
   <translation>模式</translation>
  </message>
  <message>
   <source>More</source>
   <translation>更多</translation>
  </message>
  <message>
   <source>More</source>
   <comment>a menu</comment>
   <translation>更多</translation>
  </message>
  <message>
   <source>More chilli!</source>
   <translation>多放辣！</translation>
  </message>
  <message>
   <source>More tea, anyone?</source>
   <translation>再添点茶？</translation>
  </message>
  <message>
   <source>More than one rival has bid {faces}. Their cups probably make up for what yours lacks.</source>
   <translation>不止一个对手叫过 {faces}。你缺的，多半在他们盅里。</translation>
  </message>
  <message>
   <source>More than two above your count is always a call. A bid more than one and a half above is doubtful, but up to two a call is still a gamble: the bidder may well hold the difference. So don’t ask only whether the bid is true. Ask whether you have anything safer than calling it. If you do, let the next player have the problem. If not, two above is already enough to call.</source>
   <translation>高出估数超过两颗，一律开。超过一颗半的叫点就算可疑，但只要没超过两颗，开仍然是在赌：差的那几颗很可能就在他盅里。所以别只问他叫得真不真，还要问自己有没有比开更稳的路。有的话，就把难题交给下家。没有的话，正好高出两颗也该开。</translation>
  </message>
  <message>
   <source>More than you needed to claim</source>
   <translation>叫得比需要的多</translation>
  </message>
  <message>
   <source>Most irregular!</source>
   <translation>这不合规矩！</translation>
  </message>
  <message>
   <source>Mouse</source>
   <translation>鼠标</translation>
  </message>
  <message>
   <source>Move along the list</source>
   <translation>在列表中移动</translation>
  </message>
  <message>
   <source>Move along your hand</source>
   <translation>在手牌中移动</translation>
  </message>
  <message>
   <source>Move {number} of {total}</source>
   <translation>第 {number} 步，共 {total} 步</translation>
  </message>
  <message>
   <source>Moves</source>
   <translation>步骤</translation>
  </message>
  <message>
   <source>Music to my ears.</source>
   <translation>真是动听。</translation>
  </message>
  <message>
   <source>My dumplings!</source>
   <translation>我的包子！</translation>
  </message>
  <message>
   <source>My errands are done!</source>
   <translation>活儿都跑完啦！</translation>
  </message>
  <message>
   <source>My time will come.</source>
   <translation>来日方长。</translation>
  </message>
  <message>
   <source>Nadia</source>
   <translation>娜迪亚</translation>
  </message>
  <message>
   <source>Name</source>
   <translation>名字</translation>
  </message>
  <message>
   <source>Name at seat {number}</source>
   <translation>{number} 号座位的名字</translation>
  </message>
  <message>
   <source>Name them, as in “666 with 4”.</source>
   <translation>请写出来，如“三个6带4”。</translation>
  </message>
  <message>
   <source>Nearly sold out!</source>
   <translation>清仓甩卖！</translation>
  </message>
  <message>
   <source>Nearly there!</source>
   <translation>快了快了！</translation>
  </message>
  <message>
   <source>Needs the engine</source>
   <translation>需要编译引擎</translation>
  </message>
  <message>
   <source>Neither</source>
   <translation>都不在</translation>
  </message>
  <message>
   <source>Never bluffs</source>
   <translation>从不诈唬</translation>
  </message>
  <message>
   <source>New rank: {title}</source>
   <translation>晋级：{title}</translation>
  </message>
  <message>
   <source>New run</source>
   <translation>再来一轮</translation>
  </message>
  <message>
   <source>New table</source>
   <translation>新开一桌</translation>
  </message>
  <message>
   <source>New to this game?</source>
   <translation>第一次玩？</translation>
  </message>
  <message>
   <source>Newcomer</source>
   <comment>rank</comment>
   <translation>初来乍到</translation>
  </message>
  <message>
   <source>Next</source>
   <comment>a step</comment>
   <translation>下一步</translation>
  </message>
  <message>
   <source>Next</source>
   <comment>step</comment>
   <translation>下一步</translation>
  </message>
  <message>
   <source>Next chapter</source>
   <translation>下一章</translation>
  </message>
  <message>
   <source>Next drill</source>
   <translation>下一题</translation>
  </message>
  <message>
   <source>Next for you</source>
   <translation>为你推荐</translation>
  </message>
  <message>
   <source>Next for you is the idea that has cost you most, of those that you have missed since you last took their lesson. Without one, it is the next lesson in order.</source>
   <translation>“为你推荐”是上完课以后仍然出错的要点里，让你吃亏最多的那个。如果没有，就按顺序推荐下一课。</translation>
  </message>
  <message>
   <source>Next game</source>
   <translation>下一局</translation>
  </message>
  <message>
   <source>Next hand</source>
   <translation>下一局</translation>
  </message>
  <message>
   <source>Next lesson</source>
   <translation>下一课</translation>
  </message>
  <message>
   <source>Next match</source>
   <translation>下一场</translation>
  </message>
  <message>
   <source>Next mistake</source>
   <translation>下一处失误</translation>
  </message>
  <message>
   <source>Next month</source>
   <translation>下个月</translation>
  </message>
  <message>
   <source>Next move</source>
   <translation>下一步</translation>
  </message>
  <message>
   <source>Next or previous mistake</source>
   <translation>下一处或上一处失误</translation>
  </message>
  <message>
   <source>Next patient, please.</source>
   <translation>下一位。</translation>
  </message>
  <message>
   <source>Next play</source>
   <translation>下一手</translation>
  </message>
  <message>
   <source>Next position</source>
   <translation>下一题</translation>
  </message>
  <message>
   <source>Next puzzle</source>
   <translation>下一题</translation>
  </message>
  <message>
   <source>Next question</source>
   <translation>下一题</translation>
  </message>
  <message>
   <source>Next round</source>
   <translation>下一轮</translation>
  </message>
  <message>
   <source>Next time, then.</source>
   <translation>下回再来。</translation>
  </message>
  <message>
   <source>Next to move: {name}</source>
   <translation>轮到：{name}</translation>
  </message>
  <message>
   <source>Next up</source>
   <translation>下一位对手</translation>
  </message>
  <message>
   <source>Next: {number} of {total}</source>
   <translation>下一处：{number}/{total}</translation>
  </message>
  <message>
   <source>Nicely done, dear.</source>
   <translation>有长进。</translation>
  </message>
  <message>
   <source>Nico</source>
   <translation>尼科</translation>
  </message>
  <message>
   <source>No answer</source>
   <translation>无法求解</translation>
  </message>
  <message>
   <source>No bid yet</source>
   <translation>还没人叫</translation>
  </message>
  <message>
   <source>No choice</source>
   <translation>别无选择</translation>
  </message>
  <message>
   <source>No clear tell this time. One game is too short to show every habit.</source>
   <translation>这次没有明显的破绽。一局太短，看不出所有习惯。</translation>
  </message>
  <message>
   <source>No clues</source>
   <translation>没有线索</translation>
  </message>
  <message>
   <source>No defence could stop that.</source>
   <translation>对方怎么防都挡不住。</translation>
  </message>
  <message>
   <source>No difference</source>
   <comment>a grade</comment>
   <translation>无关胜负</translation>
  </message>
  <message>
   <source>No double</source>
   <translation>不加倍</translation>
  </message>
  <message>
   <source>No games here</source>
   <translation>这里没有对局</translation>
  </message>
  <message>
   <source>No grab</source>
   <translation>不抢</translation>
  </message>
  <message>
   <source>No hand or cup is wholly known, so the coach will judge no move.</source>
   <translation>没有哪一家的手牌或骰子是完全已知的，教练不会评价任何一步。</translation>
  </message>
  <message>
   <source>No higher bid</source>
   <translation>不能再高了</translation>
  </message>
  <message>
   <source>No higher rank has two cards out.</source>
   <translation>更大的牌，外面都凑不成对。</translation>
  </message>
  <message>
   <source>No lone single below a two tops the {standing}, so play a two. {price}</source>
   <translation>比 2 小的多余单张都压不住{standing}，那就出一张 2。{price}</translation>
  </message>
  <message>
   <source>No mistakes</source>
   <translation>没有失误</translation>
  </message>
  <message>
   <source>No mistakes.</source>
   <translation>没有失误。</translation>
  </message>
  <message>
   <source>No move wins against the best defence</source>
   <translation>对方防守正确时，怎么出都赢不了</translation>
  </message>
  <message>
   <source>No need to go so high</source>
   <translation>不必叫这么高</translation>
  </message>
  <message>
   <source>No opponent can top {better}.</source>
   <translation>{better}，对手肯定压不住。</translation>
  </message>
  <message>
   <source>No opponent gets rid of a low play on this trick.</source>
   <translation>这一轮对手没能顺出小牌。</translation>
  </message>
  <message>
   <source>No opponent has enough cards left to follow it.</source>
   <translation>对手剩的张数都不够跟。</translation>
  </message>
  <message>
   <source>No opponent spends a two or a joker on this trick.</source>
   <translation>这一轮对手没有花掉2或王。</translation>
  </message>
  <message>
   <source>No ordinary raise is covered, even with the bids. But on ones, half the number is enough, and a sixth of the {hidden} hidden dice is {share}.</source>
   <translation>就算加上别人的叫点，普通的加叫也都够不上。可是叫 1 点只要一半个数，看不见的 {hidden} 颗的六分之一是 {share}。</translation>
  </message>
  <message>
   <source>No player is called {name}. The players are: {list}</source>
   <translation>没有叫{name}的玩家。现有玩家：{list}</translation>
  </message>
  <message>
   <source>No points</source>
   <translation>不得分</translation>
  </message>
  <message>
   <source>No refunds!</source>
   <translation>概不退换！</translation>
  </message>
  <message>
   <source>No score yet</source>
   <translation>还没有战绩</translation>
  </message>
  <message>
   <source>No shuffle</source>
   <translation>不洗牌</translation>
  </message>
  <message>
   <source>No single card of theirs beats a two now.</source>
   <translation>外面已经没有单张能压过 2 了。</translation>
  </message>
  <message>
   <source>No single idea</source>
   <translation>没有单一原因</translation>
  </message>
  <message>
   <source>No streak yet</source>
   <translation>暂无连续记录</translation>
  </message>
  <message>
   <source>No way!</source>
   <translation>才不信呢！</translation>
  </message>
  <message>
   <source>Nobody</source>
   <translation>无人</translation>
  </message>
  <message>
   <source>Nobody bids. Dealing again</source>
   <translation>没人叫地主，重新发牌</translation>
  </message>
  <message>
   <source>Nobody has claimed the landlord yet, so there is nothing to grab</source>
   <translation>还没有人叫地主，不能抢地主</translation>
  </message>
  <message>
   <source>Nobody loses a die</source>
   <translation>没有人输骰子</translation>
  </message>
  <message>
   <source>None</source>
   <comment>cards</comment>
   <translation>没有</translation>
  </message>
  <message>
   <source>None of your choices made a difference.</source>
   <translation>你的选择都不影响结果。</translation>
  </message>
  <message>
   <source>None of your games has this mode and period.</source>
   <translation>没有符合这个模式和时段的对局。</translation>
  </message>
  <message>
   <source>Normal</source>
   <translation>正常</translation>
  </message>
  <message>
   <source>Not every bid is worth the same. A rival with five dice who names a face may hold three of it. A rival with one die holds one at most, and is largely guessing. So when two faces look equally safe, count the dice in the cups that bid them, and trust the face that is backed by more.</source>
   <translation>叫点的分量并不一样。有五颗骰子的对手叫一个点数，手里可能有三颗；只剩一颗的对手最多有一颗，多半是在猜。所以两个点数看着一样稳时，数数叫它们的人各有多少骰子，信背后骰子多的那个。</translation>
  </message>
  <message>
   <source>Not long now.</source>
   <translation>快出完喽。</translation>
  </message>
  <message>
   <source>Not my day.</source>
   <translation>今天手气不好。</translation>
  </message>
  <message>
   <source>Not my first rodeo.</source>
   <translation>这场面我见多了。</translation>
  </message>
  <message>
   <source>Not played</source>
   <translation>未挑战</translation>
  </message>
  <message>
   <source>Not quite</source>
   <translation>还差一点</translation>
  </message>
  <message>
   <source>Not quite enough</source>
   <comment>a headline</comment>
   <translation>牌力还差一点</translation>
  </message>
  <message>
   <source>Not quite. {reason}</source>
   <translation>不太对。{reason}</translation>
  </message>
  <message>
   <source>Not recorded</source>
   <translation>不计入记录</translation>
  </message>
  <message>
   <source>Not taken from the file: {what}</source>
   <translation>未采用文件中的：{what}</translation>
  </message>
  <message>
   <source>Noted, with regret.</source>
   <translation>遗憾，已备案。</translation>
  </message>
  <message>
   <source>Nothing can stop you.</source>
   <translation>谁也拦不住你。</translation>
  </message>
  <message>
   <source>Nothing can top it.</source>
   <translation>没有牌压得住它。</translation>
  </message>
  <message>
   <source>Nothing hung on it</source>
   <translation>怎么打都一样</translation>
  </message>
  <message>
   <source>Nothing in your hand beats that</source>
   <translation>要不起</translation>
  </message>
  <message>
   <source>Nothing in your hand tops that, so pass. You can still play next time.</source>
   <translation>你要不起，就选“不出”。下一轮还可以出牌。</translation>
  </message>
  <message>
   <source>Nothing is due</source>
   <translation>暂时没有要复习的</translation>
  </message>
  <message>
   <source>Nothing is recorded. You can ask for hints, and take a move back.</source>
   <translation>不计入记录。可以请教练指点，也可以撤回。</translation>
  </message>
  <message>
   <source>Nothing is wagered and nothing is sent. There is no account, no payment and no network connection, and points are only points.</source>
   <translation>不涉及赌注，也不发送任何数据。没有账号、付费和网络连接，分数只是分数。</translation>
  </message>
  <message>
   <source>Nothing is wild for a bid on ones, so only a sixth of the hidden dice count. Expect about {sum}, and you bid {quantity}.</source>
   <translation>叫 1 点时没有万能点，暗骰里只有六分之一算数。估计有 {sum} 个，而你叫了 {quantity} 个。</translation>
  </message>
  <message>
   <source>Nothing is wild. Ones are the lowest face, and are bid like any other.</source>
   <translation>没有万能点。1 点是最小的点数，和其他点数一样可以叫。</translation>
  </message>
  <message>
   <source>Nothing of that shape is higher.</source>
   <translation>同牌型里没有比它大的。</translation>
  </message>
  <message>
   <source>Nothing short of a bomb beats it, and that would double the stake, win or lose.</source>
   <translation>只有炸弹才能压，而那样无论输赢都会翻倍。</translation>
  </message>
  <message>
   <source>Nothing to go by yet.</source>
   <translation>目前还没有线索。</translation>
  </message>
  <message>
   <source>Nothing ventured!</source>
   <translation>不搏怎么行！</translation>
  </message>
  <message>
   <source>Nothing was exported.</source>
   <translation>没有导出任何内容。</translation>
  </message>
  <message>
   <source>Nothing was imported.</source>
   <translation>没有导入任何内容。</translation>
  </message>
  <message>
   <source>Nothing was safe.</source>
   <translation>这里没有稳妥的选择。</translation>
  </message>
  <message>
   <source>Now be a peasant</source>
   <translation>换当农民试试</translation>
  </message>
  <message>
   <source>Now it is decided</source>
   <translation>到这里已见分晓</translation>
  </message>
  <message>
   <source>Now play. When an idea costs you in a game, its lesson comes back here.</source>
   <translation>去实战吧。哪个要点让你吃了亏，那一课就会回到这里。</translation>
  </message>
  <message>
   <source>Now she names her best face, and now her worst. She learns your habits as you play, so keep her guessing too.</source>
   <translation>她时而叫自己最多的点数，时而叫最少的。她会边玩边摸清你的习惯，所以你也别让她猜透。</translation>
  </message>
  <message>
   <source>Now sort the rest into runs, and triplets with their spares. Loose plays: {loose_cards}.</source>
   <translation>再把其余的理成顺子、连对和三带。散牌：{loose_cards}。</translation>
  </message>
  <message>
   <source>Now that was a game.</source>
   <translation>这局打得痛快。</translation>
  </message>
  <message>
   <source>Now the high note.</source>
   <translation>飙个高音。</translation>
  </message>
  <message>
   <source>Now we’re cooking!</source>
   <translation>这才够味儿！</translation>
  </message>
  <message>
   <source>Now you try</source>
   <translation>你来试试</translation>
  </message>
  <message>
   <source>Odds trainer</source>
   <translation>概率训练</translation>
  </message>
  <message>
   <source>Of the rest</source>
   <comment>dice</comment>
   <translation>其余按比例</translation>
  </message>
  <message>
   <source>Of which face</source>
   <translation>几点</translation>
  </message>
  <message>
   <source>Off</source>
   <comment>a rule</comment>
   <translation>关闭</translation>
  </message>
  <message>
   <source>Oh, my.</source>
   <translation>好家伙。</translation>
  </message>
  <message>
   <source>Oh, was that good?</source>
   <translation>哟，碰巧了。</translation>
  </message>
  <message>
   <source>Olga</source>
   <translation>奥尔加</translation>
  </message>
  <message>
   <source>Omar</source>
   <translation>奥马尔</translation>
  </message>
  <message>
   <source>On</source>
   <comment>a rule</comment>
   <translation>开启</translation>
  </message>
  <message>
   <source>On a later turn, switch to a face that you hold more of, if your count and the bids cover it.</source>
   <translation>再轮到你时，换成手里更多的点数，只要算上叫点够得上。</translation>
  </message>
  <message>
   <source>On the table</source>
   <translation>桌面上的牌</translation>
  </message>
  <message>
   <source>On your partner’s pair below queens, play a lone pair below aces. With none, pass.</source>
   <translation>队友出比 Q 小的对子，就跟一对比 A 小的多余对子；没有就不出。</translation>
  </message>
  <message>
   <source>On your turn you may say “Exact!” instead. If the count equals the bid, you regain a die, up to the number that you began with. If not, you lose one. Either way you open the next round.</source>
   <translation>轮到你时也可以喊“正好！”。个数与叫点完全相同，你就赢回一颗骰子，但不超过开局时的数量；否则输一颗。无论对错，下一轮都由你先叫。</translation>
  </message>
  <message>
   <source>On your turn, beat the last play with a higher one of the same shape and size, or pass. Bombs and the rocket beat every ordinary shape.</source>
   <translation>轮到你时，用牌型和张数相同且更大的牌压过上一手，或者不出。炸弹和王炸能压所有普通牌型。</translation>
  </message>
  <message>
   <source>Once more, with feeling!</source>
   <translation>来段拿手的！</translation>
  </message>
  <message>
   <source>Once the extra cards are shown, each peasant and then the landlord may double. Each peasant settles with the landlord apart: the stake, doubled if that peasant doubled, and again if the landlord did. The peasants still win or lose together.</source>
   <translation>底牌亮出后，两位农民和地主依次选择是否加倍。每位农民各自与地主结算：这位农民加倍则翻倍，地主加倍再翻倍。农民仍然同赢同输。</translation>
  </message>
  <message>
   <source>Once the landlord is settled, one rank is drawn. Its four cards are gilded, and each may stand for any rank from 3 to 2, but never for a joker. A played one shows what it stands for.</source>
   <translation>地主确定后抽出一个点数，这四张牌变成金色的癞子，可以当 3 到 2 的任何牌，但不能当大小王。打出的癞子会显示它所当的点数。</translation>
  </message>
  <message>
   <source>Once the landlord was settled, a rank was drawn for all to see.</source>
   <translation>定下地主后，会翻出一个点数作为本局的癞子。</translation>
  </message>
  <message>
   <source>Once you have finished, the twelve characters play your deals too, and join the board.</source>
   <translation>你打完之后，十二位角色也会打同样的牌局，并加入排行榜。</translation>
  </message>
  <message>
   <source>One against two</source>
   <translation>以一敌二</translation>
  </message>
  <message>
   <source>One card left</source>
   <translation>对手报单</translation>
  </message>
  <message>
   <source>One deal at a time</source>
   <translation>一局一局来</translation>
  </message>
  <message>
   <source>One is always learning.</source>
   <translation>活到老，学到老。</translation>
  </message>
  <message>
   <source>One landlord plays against one peasant, and each races to shed their cards.</source>
   <translation>一个地主对一个农民，比谁先把牌出完。</translation>
  </message>
  <message>
   <source>One landlord plays against two peasants. The first player to run out of cards wins for their side, so the peasants win or lose together.</source>
   <translation>一个地主对两个农民。谁先出完牌，谁那一方就赢，所以两个农民同赢同输。</translation>
  </message>
  <message>
   <source>One landlord, one peasant. Race to shed your cards.</source>
   <translation>一个地主，一个农民。比谁先把牌出完。</translation>
  </message>
  <message>
   <source>One landlord, two peasants. Be first to empty your hand.</source>
   <translation>一个地主，两个农民。先出完牌就赢。</translation>
  </message>
  <message>
   <source>One lead gets rid of one loser. If you are the landlord with four or more, winning this trick won’t get you out, and your best cards will be gone when the real fight comes. So don’t answer with a joker, or with several twos at once, while the peasant who played still has five cards or more. Their moment comes when they win the lead and leave you one loser at most.</source>
   <translation>一次牌权只能走一手小牌。你是地主、还有四手及以上小牌时，抢下这一轮也走不完，真到要紧关头反而没了大牌。所以只要出牌的农民还有五张及以上，就别急着用王去压，也别一下子打掉几张 2。等它们能抢到牌权、出完最多只剩一手小牌，再出手。</translation>
  </message>
  <message>
   <source>One long airplane</source>
   <translation>一整架飞机</translation>
  </message>
  <message>
   <source>One mistake.</source>
   <translation>一处失误。</translation>
  </message>
  <message>
   <source>One moment: I’m looking at that move.</source>
   <translation>稍等，我看看这一步。</translation>
  </message>
  <message>
   <source>One more, please!</source>
   <translation>再来一局嘛！</translation>
  </message>
  <message numerus="yes">
   <source>One position worked step by step, and then %n for you to solve.</source>
   <translation>
    <numerusform>先一步步讲一道例题，再由你来做 %n 道。</numerusform>
   </translation>
  </message>
  <message>
   <source>One rank is drawn, and stands in for any but a joker</source>
   <translation>抽出一个点数，可当大小王以外的任何牌</translation>
  </message>
  <message>
   <source>One rank of the deck is wild, and never a joker</source>
   <translation>癞子只有一个点数，且不能是王</translation>
  </message>
  <message>
   <source>One rank stands in for the others</source>
   <translation>抽一个点数当百搭</translation>
  </message>
  <message>
   <source>One screen, passed round</source>
   <translation>一块屏幕，轮流看</translation>
  </message>
  <message>
   <source>One spare card</source>
   <translation>带一张</translation>
  </message>
  <message>
   <source>One spare pair</source>
   <translation>带一对</translation>
  </message>
  <message>
   <source>One tick at a time</source>
   <translation>一格一格加</translation>
  </message>
  <message>
   <source>One-die round</source>
   <translation>单骰轮</translation>
  </message>
  <message>
   <source>One-die round!</source>
   <translation>单骰轮！</translation>
  </message>
  <message>
   <source>One-die round: only a player with one die may change the face</source>
   <translation>单骰轮：只剩一颗骰子的人才能换点数</translation>
  </message>
  <message>
   <source>One-die round: with one die, you may change the face</source>
   <translation>单骰轮：你只剩一颗骰子，可以换点数</translation>
  </message>
  <message>
   <source>Ones</source>
   <translation>1 点</translation>
  </message>
  <message>
   <source>Ones already count as every face, so they can’t be bid. Choose a face from 2 to 6, and any quantity up to the number of dice in play.</source>
   <translation>1 点本来就能当任何点数，所以不能叫。点数从 2 到 6 里选，个数最多为场上骰子总数。</translation>
  </message>
  <message>
   <source>Ones are plain</source>
   <translation>1 点不是万能</translation>
  </message>
  <message>
   <source>Ones are scarce</source>
   <translation>1 点没那么多</translation>
  </message>
  <message>
   <source>Ones are wild</source>
   <translation>1 点万能</translation>
  </message>
  <message>
   <source>Ones are wild, and can be bid only under “rules: perudo”</source>
   <translation>1 是万能的，只有写了“规则：perudo”才能叫</translation>
  </message>
  <message>
   <source>Ones are wild, and may be bid</source>
   <translation>1 点万能，也可以叫</translation>
  </message>
  <message>
   <source>Ones are wild, so they can’t be bid</source>
   <translation>1 点是万能的，不能叫</translation>
  </message>
  <message>
   <source>Ones may be bid too, but not to open. Such a bid counts ones alone, so it ranks just above twice as many sixes: 3 × 1 tops 6 × 6, and it takes 7 × 2 to top it.</source>
   <translation>1 点也可以叫，但不能用来开叫。叫 1 点时只数 1 点，所以它刚好大过两倍个数的 6：3 × 1 大过 6 × 6，要叫 7 × 2 才能大过它。</translation>
  </message>
  <message>
   <source>Ones: {value}</source>
   <translation>1 点：{value}</translation>
  </message>
  <message>
   <source>Only a bomb can stop you.</source>
   <translation>只有炸弹能拦住你。</translation>
  </message>
  <message>
   <source>Only a bomb can top {better}.</source>
   <translation>{better}，只有炸弹压得住。</translation>
  </message>
  <message>
   <source>Only a bomb could top it.</source>
   <translation>只有炸弹才压得住。</translation>
  </message>
  <message>
   <source>Only a rehearsal.</source>
   <translation>就当是排练。</translation>
  </message>
  <message>
   <source>Only the black</source>
   <translation>只有小王</translation>
  </message>
  <message>
   <source>Only the red</source>
   <translation>只有大王</translation>
  </message>
  <message>
   <source>Open</source>
   <translation>打开</translation>
  </message>
  <message>
   <source>Open a file…</source>
   <translation>打开文件…</translation>
  </message>
  <message>
   <source>Open folder</source>
   <translation>打开文件夹</translation>
  </message>
  <message>
   <source>Open for business!</source>
   <translation>开张啦！</translation>
  </message>
  <message>
   <source>Open safely, and listen</source>
   <comment>a headline</comment>
   <translation>稳妥开叫，先听别人</translation>
  </message>
  <message>
   <source>Open your books.</source>
   <translation>把书翻开。</translation>
  </message>
  <message>
   <source>Opens honestly</source>
   <translation>起叫必真</translation>
  </message>
  <message>
   <source>Opens with a lie</source>
   <translation>开口就骗</translation>
  </message>
  <message>
   <source>Opponents react</source>
   <translation>对手表情和闲聊</translation>
  </message>
  <message>
   <source>Opponents who fight for the lead as a team</source>
   <translation>会配合、抢牌权的对手</translation>
  </message>
  <message>
   <source>Opponents who read your cup from your bids</source>
   <translation>能从叫点猜出你骰子的对手</translation>
  </message>
  <message>
   <source>Opponents who weigh every call</source>
   <translation>每次开盅都会权衡的对手</translation>
  </message>
  <message>
   <source>Or call</source>
   <translation>或者</translation>
  </message>
  <message>
   <source>Or leave out the bids. Who was the landlord?</source>
   <translation>也可以跳过叫分。地主是谁？</translation>
  </message>
  <message>
   <source>Order in the class!</source>
   <translation>肃静，肃静！</translation>
  </message>
  <message>
   <source>Order your hand by its plays, or by rank</source>
   <translation>手牌按牌型或按大小排列</translation>
  </message>
  <message>
   <source>Others seldom lead a long shape for you to follow, so use your own lead for it. After {played}, you lose without getting to play your {cards} {often}.</source>
   <translation>长牌很难跟着别人走掉，要趁有牌权时自己出。{played}，{often}会直到输牌都没机会打出{cards}。</translation>
  </message>
  <message>
   <source>Ouch, that’s hot!</source>
   <translation>哎哟，烫！</translation>
  </message>
  <message>
   <source>Ouch.</source>
   <translation>哎哟。</translation>
  </message>
  <message>
   <source>Out</source>
   <translation>出局</translation>
  </message>
  <message>
   <source>Out in round {round}</source>
   <translation>第 {round} 轮出局</translation>
  </message>
  <message numerus="yes">
   <source>Out with %n player(s) still in: {points} points</source>
   <translation>
    <numerusform>出局时还有 %n 位玩家：{points} 分</numerusform>
   </translation>
  </message>
  <message>
   <source>Over many deals, bombs and springs favour you more after {better}.</source>
   <translation>多局算下来，{better}之后炸弹和春天对你更有利。</translation>
  </message>
  <message>
   <source>Pair</source>
   <translation>对子</translation>
  </message>
  <message>
   <source>Pair of {ranks}</source>
   <translation>对 {ranks}</translation>
  </message>
  <message>
   <source>Pair run</source>
   <translation>连对</translation>
  </message>
  <message>
   <source>Pair run {run}</source>
   <translation>连对 {run}</translation>
  </message>
  <message>
   <source>Palifico: when someone falls to one die, a round with nothing wild</source>
   <translation>有人只剩一颗骰子时，下一轮没有万能点</translation>
  </message>
  <message>
   <source>Part of a code is missing. Copy the whole message.</source>
   <translation>战绩码不完整，请复制整条消息。</translation>
  </message>
  <message>
   <source>Partner</source>
   <translation>队友</translation>
  </message>
  <message>
   <source>Pass</source>
   <translation>不出</translation>
  </message>
  <message>
   <source>Pass</source>
   <comment>instead of bidding</comment>
   <translation>不叫</translation>
  </message>
  <message>
   <source>Pass if every answer leaves you more plays. Top a run if that leaves you fewer.</source>
   <translation>怎么压手数都变多，就不出；压连牌能让手数变少，就压。</translation>
  </message>
  <message>
   <source>Pass on your partner’s strong play. Top the landlord’s run or triplet if that breaks nothing.</source>
   <translation>队友出大牌就让；地主出连牌或三带，不拆牌能压就压。</translation>
  </message>
  <message>
   <source>Pass or play low, and the landlord can shed a card that might otherwise be stuck.</source>
   <translation>你不出或者出小了，地主就能顺走一张本来很难走的牌。</translation>
  </message>
  <message>
   <source>Pass the risk on</source>
   <comment>a headline</comment>
   <translation>把风险传下去</translation>
  </message>
  <message>
   <source>Pass the screen to {name}</source>
   <translation>请把屏幕交给{name}</translation>
  </message>
  <message>
   <source>Pass your turn</source>
   <translation>不出</translation>
  </message>
  <message>
   <source>Pass. Every answer leaves you more than your {count}, and {name} still has {left}, so there is time.</source>
   <translation>不出。你现在是{count}，怎么压都会变多；{name}还有{left}，不用急。</translation>
  </message>
  <message>
   <source>Pass. Sorted, your hand is {plays}: no pair below aces tops the {standing} without breaking something.</source>
   <translation>不出。把牌理好：{plays}。不拆牌的话，比 A 小的对子都压不住{standing}。</translation>
  </message>
  <message>
   <source>Pass. The {standing} is your partner’s, so save your cards for the landlord’s plays.</source>
   <translation>不出。{standing}是队友的，好牌留着对付地主。</translation>
  </message>
  <message>
   <source>Pass. With {loser_count} you can’t be sure of running out, and a bomb would double a loss.</source>
   <translation>不出。还有{loser_count}，炸了也没把握走完，输了还要翻倍。</translation>
  </message>
  <message>
   <source>Pass. You have {loser_count}, too many to run out, and {name} still has {left}. Your best cards will be worth more later.</source>
   <translation>不出。你还有{loser_count}，走不完；{name}也还有{left}。大牌留到后面更值钱。</translation>
  </message>
  <message>
   <source>Passes when nothing you hold beats the table</source>
   <translation>要不起时自动不出</translation>
  </message>
  <message>
   <source>Paste</source>
   <translation>粘贴</translation>
  </message>
  <message>
   <source>Paste a challenge</source>
   <translation>粘贴战书</translation>
  </message>
  <message>
   <source>Paste a friend’s result or challenge</source>
   <translation>粘贴好友的战绩或战书</translation>
  </message>
  <message>
   <source>Paste friends’ results</source>
   <translation>粘贴好友战绩</translation>
  </message>
  <message>
   <source>Pause</source>
   <translation>暂停</translation>
  </message>
  <message>
   <source>Pay attention, now.</source>
   <translation>注意，划重点了。</translation>
  </message>
  <message>
   <source>Peasant</source>
   <translation>农民</translation>
  </message>
  <message>
   <source>Peasant: {stake}</source>
   <translation>农民：{stake}</translation>
  </message>
  <message>
   <source>Peasants win together, so it is usually best to let your partner’s play stand.</source>
   <translation>农民同赢同输，所以通常不要压队友的牌。</translation>
  </message>
  <message>
   <source>Pencils ready.</source>
   <translation>笔都削好了。</translation>
  </message>
  <message>
   <source>Peony cards</source>
   <translation>牡丹牌背</translation>
  </message>
  <message>
   <source>Perfect!</source>
   <translation>全对！</translation>
  </message>
  <message>
   <source>Period</source>
   <translation>时间段</translation>
  </message>
  <message>
   <source>Perudo</source>
   <translation>Perudo</translation>
  </message>
  <message>
   <source>Perudo is a variant, which you can choose under Rules at Home. It adds “Exact!”, which wins back a die if the bid is exactly right, and a one-die round, with nothing wild, when a player first drops to one die. You need neither here. It also lets you bid on ones, at half the number, rounded up: after 6 fours, 3 ones. Nothing is wild for them, so count your own ones plus a sixth of the rest. That is the way out when a call is risky and your count covers no other raise.</source>
   <translation>Perudo 是另一种玩法，可在首页的“规则”里选。它多了“正好！”：叫点分毫不差，就赢回一颗骰子；还有单骰轮：有人第一次只剩一颗骰子时，下一轮没有万能点。这两样本课都用不到。它还允许直接叫 1 点，个数减半、向上取整：6 个 4 之后可以叫 3 个 1。叫 1 点时没有万能点，估数是自己的 1 点加其余的六分之一。开又没把握，别的加叫估数又够不上时，这就是出路。</translation>
  </message>
  <message>
   <source>Perudo: bid the ones</source>
   <translation>Perudo：改叫 1 点</translation>
  </message>
  <message numerus="yes">
   <source>Pick %n card(s).</source>
   <translation>
    <numerusform>请选 %n 张牌。</numerusform>
   </translation>
  </message>
  <message>
   <source>Pick a bid</source>
   <translation>先选叫点</translation>
  </message>
  <message>
   <source>Pick a game to replay it</source>
   <translation>选一局看回放</translation>
  </message>
  <message>
   <source>Pick the 17 cards that you were dealt. In each column, click the first card for one, the second for two, and so on. Then click in the bids and the plays; the other hands need not be known.</source>
   <translation>选出发给你的 17 张牌：每一列点第一张就是一张，点第二张就是两张，依此类推。然后依次点入叫分和出牌，不需要知道别人的手牌。</translation>
  </message>
  <message>
   <source>Ping</source>
   <translation>平平</translation>
  </message>
  <message>
   <source>Pip</source>
   <translation>皮皮</translation>
  </message>
  <message>
   <source>Places</source>
   <translation>名次</translation>
  </message>
  <message>
   <source>Places, everyone.</source>
   <translation>各就各位，开锣。</translation>
  </message>
  <message>
   <source>Plain</source>
   <translation>不万能（斋）</translation>
  </message>
  <message>
   <source>Plan your way out</source>
   <translation>想好怎么走完</translation>
  </message>
  <message>
   <source>Play</source>
   <comment>a replay</comment>
   <translation>播放</translation>
  </message>
  <message>
   <source>Play</source>
   <comment>cards</comment>
   <translation>出牌</translation>
  </message>
  <message>
   <source>Play</source>
   <comment>start a game</comment>
   <translation>开始</translation>
  </message>
  <message>
   <source>Play Daily</source>
   <translation>去挑战</translation>
  </message>
  <message>
   <source>Play a friend’s deals, or see their answer to yours</source>
   <translation>打好友打过的牌局，或查看对方的回复</translation>
  </message>
  <message>
   <source>Play a rated match</source>
   <translation>开始排位赛</translation>
  </message>
  <message>
   <source>Play a real game</source>
   <translation>来一局正式的</translation>
  </message>
  <message>
   <source>Play a recorded game, or take a lesson, to get more.</source>
   <translation>打一局计入记录的对局，或者上一课，就会有新题。</translation>
  </message>
  <message>
   <source>Play again</source>
   <translation>再来一局</translation>
  </message>
  <message>
   <source>Play for a rating, and climb past twelve characters</source>
   <translation>打排位赛，逐一超越十二位角色</translation>
  </message>
  <message>
   <source>Play from here</source>
   <translation>从这里接着打</translation>
  </message>
  <message>
   <source>Play game {number}</source>
   <translation>开始第 {number} 局</translation>
  </message>
  <message>
   <source>Play hand {number}</source>
   <translation>开始第 {number} 局</translation>
  </message>
  <message>
   <source>Play it</source>
   <translation>就这样打</translation>
  </message>
  <message>
   <source>Play it anyway</source>
   <translation>就这么走</translation>
  </message>
  <message>
   <source>Play it out</source>
   <translation>打一遍</translation>
  </message>
  <message>
   <source>Play mine</source>
   <translation>还是按我的</translation>
  </message>
  <message>
   <source>Play more cards at once</source>
   <translation>一手多走几张</translation>
  </message>
  <message>
   <source>Play on</source>
   <translation>继续</translation>
  </message>
  <message>
   <source>Play or pause</source>
   <translation>播放或暂停</translation>
  </message>
  <message>
   <source>Play the better one</source>
   <translation>改用更好的</translation>
  </message>
  <message>
   <source>Play the higher one</source>
   <translation>出大一点的</translation>
  </message>
  <message>
   <source>Play the lower one</source>
   <translation>先出小的那手</translation>
  </message>
  <message>
   <source>Play the match</source>
   <translation>开始比赛</translation>
  </message>
  <message>
   <source>Play the raised cards</source>
   <translation>打出选中的牌</translation>
  </message>
  <message>
   <source>Play the {cards}, and then go out: {run}. {risk}</source>
   <translation>先出{cards}，再一路走完：{run}。{risk}</translation>
  </message>
  <message>
   <source>Play the {cards}, your highest. No other single has a better chance of keeping {next} from going out.</source>
   <translation>出最大的{cards}。要拦住{next}，没有哪张比它更有把握。</translation>
  </message>
  <message>
   <source>Play the {cards}. It takes you from {count} down to {rest_count}: {rest}.</source>
   <translation>出{cards}，从{count}减到{rest_count}：{rest}。</translation>
  </message>
  <message>
   <source>Play the {cards}. The {spare} is the lowest spare that breaks nothing, and it leaves for free.</source>
   <translation>出{cards}。{spare}是不用拆牌就能带的最小的牌，正好白白捎走。</translation>
  </message>
  <message>
   <source>Play these cards as</source>
   <translation>选择要出的牌型</translation>
  </message>
  <message>
   <source>Play to regain a die</source>
   <comment>a headline</comment>
   <translation>争取赢回一颗骰子</translation>
  </message>
  <message>
   <source>Play what is harder to top</source>
   <translation>出更难压的牌</translation>
  </message>
  <message>
   <source>Play with the tutor</source>
   <translation>陪练对局</translation>
  </message>
  <message>
   <source>Play your high cards one at a time</source>
   <translation>大牌一张一张地出</translation>
  </message>
  <message>
   <source>Played</source>
   <translation>实战</translation>
  </message>
  <message>
   <source>Played</source>
   <comment>cards</comment>
   <translation>已出</translation>
  </message>
  <message>
   <source>Played a bomb</source>
   <translation>出过炸弹</translation>
  </message>
  <message>
   <source>Played by</source>
   <translation>出牌者</translation>
  </message>
  <message>
   <source>Player</source>
   <translation>玩家</translation>
  </message>
  <message>
   <source>Player {letter}</source>
   <translation>玩家{letter}</translation>
  </message>
  <message>
   <source>Player {number}</source>
   <translation>玩家 {number}</translation>
  </message>
  <message>
   <source>Players</source>
   <translation>人数</translation>
  </message>
  <message>
   <source>Players</source>
   <comment>the people who share this computer</comment>
   <translation>玩家</translation>
  </message>
  <message>
   <source>Players tend to bid what they hold. A face that keeps coming up is probably plentiful.</source>
   <translation>大家多半叫自己有的点数。一个点数反复被叫，场上多半不少。</translation>
  </message>
  <message>
   <source>Players tend to bid what they hold. A rival who names a face has, on average, over half a die more of it than you would expect. Round that up: on top of your count, add a die for each rival who has bid the face. Many a bid that looked too high is then sound. This is a rule of thumb: the coach counts more finely, so its figures will differ. But the limit for a call is still measured from your count alone, without the bids.</source>
   <translation>人们多半叫自己有的。对手叫了某个点数，他盅里的这个点数平均比按比例算的多出半颗以上。凑个整：每有一个对手叫过它，就在估数之外再加一颗。许多看似太高的叫点，这样一算就站得住了。这只是粗算，教练算得更细，数字会有出入。不过该不该开，仍然只拿估数来比，不算叫点加的那几颗。</translation>
  </message>
  <message>
   <source>Players tend to bid what they hold. Their bids lift the odds of {better_bid} from {better_plain} to {better_true}, and yours is true {true} of the time.</source>
   <translation>人们多半叫自己有的点数。算上叫点，{better_bid} 成立的概率从 {better_plain} 升到 {better_true}，而你的叫法是 {true}。</translation>
  </message>
  <message>
   <source>Players tend to bid what they hold. Their bids lift the odds of {standing} from {plain} to {true}.</source>
   <translation>人们多半叫自己有的点数。算上叫点，{standing} 成立的概率从 {plain} 升到 {true}。</translation>
  </message>
  <message>
   <source>Playing a hand</source>
   <translation>怎么出牌</translation>
  </message>
  <message>
   <source>Playing now</source>
   <translation>当前玩家</translation>
  </message>
  <message>
   <source>Playing…</source>
   <translation>计算中…</translation>
  </message>
  <message>
   <source>Plays and passes</source>
   <translation>出牌记录</translation>
  </message>
  <message>
   <source>Plays for herself</source>
   <translation>只顾自己</translation>
  </message>
  <message>
   <source>Plays so far</source>
   <translation>出牌记录</translation>
  </message>
  <message>
   <source>Plays the rest of the hand for you, until you press it again. It comes with hints, and marks the game as assisted as they do.</source>
   <translation>替你打完这一局，再点一次即可取消。有教练指点的牌桌才能托管，用了同样会标为“有辅助”。</translation>
  </message>
  <message>
   <source>Points</source>
   <translation>分数</translation>
  </message>
  <message>
   <source>Points: {points}</source>
   <translation>得分：{points}</translation>
  </message>
  <message>
   <source>Porcelain cups</source>
   <translation>青花瓷骰盅</translation>
  </message>
  <message>
   <source>Portrait</source>
   <translation>头像</translation>
  </message>
  <message>
   <source>Portrait, felt, card backs and cups</source>
   <translation>头像、桌布、牌背和骰盅</translation>
  </message>
  <message>
   <source>Position {number} of {total}</source>
   <translation>第 {number} 题，共 {total} 题</translation>
  </message>
  <message>
   <source>Practise</source>
   <translation>练习</translation>
  </message>
  <message>
   <source>Practise your mistakes</source>
   <translation>从失误中练起</translation>
  </message>
  <message>
   <source>Practised</source>
   <translation>已练习</translation>
  </message>
  <message>
   <source>Preset</source>
   <translation>预设玩法</translation>
  </message>
  <message>
   <source>Presets</source>
   <translation>玩法</translation>
  </message>
  <message>
   <source>Press an answer’s key, or choose with ← and → and press Enter. While a hand plays itself, Space pauses and → shows the next play.</source>
   <translation>按答案对应的键，或用 ← 和 → 选择后按回车。牌局自动进行时，按空格暂停，按 → 看下一手。</translation>
  </message>
  <message>
   <source>Press harder</source>
   <translation>该逼得紧一些</translation>
  </message>
  <message>
   <source>Previous</source>
   <translation>上一步</translation>
  </message>
  <message>
   <source>Previous month</source>
   <translation>上个月</translation>
  </message>
  <message>
   <source>Previous move</source>
   <translation>上一步</translation>
  </message>
  <message>
   <source>Prices are going up.</source>
   <translation>涨价了啊。</translation>
  </message>
  <message>
   <source>Privacy</source>
   <translation>隐私</translation>
  </message>
  <message>
   <source>Probably false, but {name} can’t see your cup, and raises it {raised} of the time. It loses {lost}, and a call {standing_true}.</source>
   <translation>多半不成立，但{name}看不到你的骰子，有 {raised} 的概率接着叫。这样叫输的概率是 {lost}，开盅是 {standing_true}。</translation>
  </message>
  <message>
   <source>Progress</source>
   <translation>进度</translation>
  </message>
  <message>
   <source>Purple felt</source>
   <translation>紫色桌布</translation>
  </message>
  <message>
   <source>Put a star after each rank that a wild card stood for, as in “9999*”.</source>
   <translation>请在癞子所当的点数后面加星号，如“9999*”。</translation>
  </message>
  <message>
   <source>Put it on my tab.</source>
   <translation>先记我账上。</translation>
  </message>
  <message>
   <source>Put the claim before it, as in “next: claim”.</source>
   <translation>请先写谁叫了地主，如“下家：叫地主”。</translation>
  </message>
  <message>
   <source>Puzzle</source>
   <translation>残局</translation>
  </message>
  <message>
   <source>Puzzles</source>
   <translation>残局闯关</translation>
  </message>
  <message>
   <source>Qiu</source>
   <translation>邱师傅</translation>
  </message>
  <message>
   <source>Quick</source>
   <translation>快速</translation>
  </message>
  <message>
   <source>Quick questions</source>
   <translation>快问快答</translation>
  </message>
  <message>
   <source>Quit</source>
   <translation>退出</translation>
  </message>
  <message>
   <source>Raise</source>
   <translation>加叫</translation>
  </message>
  <message>
   <source>Raise a ten</source>
   <translation>选一张 10</translation>
  </message>
  <message>
   <source>Raise or lower several at once</source>
   <translation>一次选中或取消多张</translation>
  </message>
  <message>
   <source>Raise or lower that card</source>
   <translation>选中或取消这张牌</translation>
  </message>
  <message>
   <source>Raise the black or the red joker</source>
   <translation>选小王或大王</translation>
  </message>
  <message>
   <source>Raise the face alone</source>
   <comment>a headline</comment>
   <translation>只升点数</translation>
  </message>
  <message>
   <source>Raise the next card of that rank</source>
   <translation>再选一张该点数的牌</translation>
  </message>
  <message>
   <source>Raises each play that beats the table in turn. It is no advice, so it is at every table and marks nothing.</source>
   <translation>依次选出能压过上家的牌。它不是建议，所以每张牌桌都有，也不算辅助。</translation>
  </message>
  <message>
   <source>Raj</source>
   <translation>拉杰</translation>
  </message>
  <message>
   <source>Ranks stay together: many more bombs</source>
   <translation>同点的牌扎堆，炸弹多得多</translation>
  </message>
  <message>
   <source>Rate it</source>
   <translation>评一评</translation>
  </message>
  <message>
   <source>Rated</source>
   <translation>排位</translation>
  </message>
  <message>
   <source>Rated match</source>
   <translation>排位赛</translation>
  </message>
  <message>
   <source>Rated matches</source>
   <translation>排位赛</translation>
  </message>
  <message>
   <source>Reading the bids</source>
   <translation>读懂叫点</translation>
  </message>
  <message>
   <source>Reading the players</source>
   <translation>看懂对手</translation>
  </message>
  <message>
   <source>Reads your bids</source>
   <translation>听叫识骰</translation>
  </message>
  <message>
   <source>Really hard</source>
   <translation>极难</translation>
  </message>
  <message>
   <source>Recorded games have no undo. Hidden cards and dice can be looked at once the hand or game is over.</source>
   <translation>计入记录的对局不能反悔。对局结束后才能查看隐藏的牌和骰子。</translation>
  </message>
  <message>
   <source>Red joker</source>
   <translation>大王</translation>
  </message>
  <message>
   <source>Refused, as the bots would not make those moves: {names}</source>
   <translation>已拒绝，电脑不会那样打：{names}</translation>
  </message>
  <message>
   <source>Refused, as {day} has not begun anywhere: {names}</source>
   <translation>已拒绝，世界上还没有地方到 {day}：{names}</translation>
  </message>
  <message>
   <source>Refuted</source>
   <translation>被破解了</translation>
  </message>
  <message>
   <source>Regular</source>
   <comment>rank</comment>
   <translation>常客</translation>
  </message>
  <message>
   <source>Relaxed opponents who misjudge the odds</source>
   <translation>常算错概率的轻松对手</translation>
  </message>
  <message>
   <source>Remember: {rule}</source>
   <translation>记住：{rule}</translation>
  </message>
  <message>
   <source>Remove</source>
   <translation>移除</translation>
  </message>
  <message>
   <source>Remove a die</source>
   <translation>去掉一颗骰子</translation>
  </message>
  <message>
   <source>Remove a player</source>
   <translation>删除玩家</translation>
  </message>
  <message>
   <source>Remove player</source>
   <translation>删除玩家</translation>
  </message>
  <message>
   <source>Remove this game?</source>
   <translation>删除这局吗？</translation>
  </message>
  <message>
   <source>Remove this player…</source>
   <translation>删除这位玩家…</translation>
  </message>
  <message>
   <source>Remove {name}</source>
   <translation>移除{name}</translation>
  </message>
  <message>
   <source>Remove {name}?</source>
   <translation>删除{name}？</translation>
  </message>
  <message>
   <source>Replaced by the file’s: {what}</source>
   <translation>已换成文件中的：{what}</translation>
  </message>
  <message>
   <source>Replacing a table after your first move counts as a forfeit, so you are asked first. At dice you take the lowest open place. At cards you lose the current stake, if there is a landlord yet.</source>
   <translation>走过第一步之后再换桌算认输，所以会先问你。大话骰记为剩余的最低名次；斗地主若已有地主，则按当前分值判负。</translation>
  </message>
  <message>
   <source>Replay</source>
   <translation>回放</translation>
  </message>
  <message>
   <source>Replay hand {number}</source>
   <translation>回放第 {number} 局</translation>
  </message>
  <message>
   <source>Replay your game</source>
   <translation>回放你的对局</translation>
  </message>
  <message>
   <source>Replay your hand {number}: {points}</source>
   <translation>回放你的第 {number} 局：{points}</translation>
  </message>
  <message>
   <source>Replay {name}’s game</source>
   <translation>回放{name}的对局</translation>
  </message>
  <message>
   <source>Replay {name}’s hand {number}: {points}</source>
   <translation>回放{name}的第 {number} 局：{points}</translation>
  </message>
  <message>
   <source>Replaying the games to check them…</source>
   <translation>正在重演对局以便核对…</translation>
  </message>
  <message>
   <source>Replaying the games…</source>
   <translation>正在重演对局…</translation>
  </message>
  <message>
   <source>Reset</source>
   <translation>重置</translation>
  </message>
  <message>
   <source>Reset {game}</source>
   <translation>重置{game}</translation>
  </message>
  <message>
   <source>Reset {game}?</source>
   <translation>重置{game}？</translation>
  </message>
  <message>
   <source>Resetting…</source>
   <translation>正在重置…</translation>
  </message>
  <message>
   <source>Reset…</source>
   <translation>重置…</translation>
  </message>
  <message>
   <source>Reshuffle and ask</source>
   <translation>重洗后再问它</translation>
  </message>
  <message>
   <source>Review</source>
   <comment>a deal</comment>
   <translation>复盘</translation>
  </message>
  <message>
   <source>Reviewing</source>
   <translation>正在复盘</translation>
  </message>
  <message>
   <source>Ride along with the {cards}. It breaks nothing, and leaves you {rest_count}.</source>
   <translation>顺一手{cards}。不用拆牌，还剩{rest_count}。</translation>
  </message>
  <message>
   <source>Ride with your partner</source>
   <translation>顺队友的对子</translation>
  </message>
  <message>
   <source>Right after the landlord, follow with your lowest lone single or pair that can.</source>
   <translation>坐地主下家，用压得住的最小多余单张或对子跟。</translation>
  </message>
  <message>
   <source>Right on time.</source>
   <translation>分秒不差。</translation>
  </message>
  <message>
   <source>Right {right} of {total} times, at a cost of {cost}. Opens the lesson.</source>
   <translation>{total} 次中做对 {right} 次，代价 {cost}。打开这一课。</translation>
  </message>
  <message>
   <source>Right!</source>
   <translation>答对了！</translation>
  </message>
  <message>
   <source>Right, and a new best run!</source>
   <translation>答对了，刷新纪录！</translation>
  </message>
  <message>
   <source>Right, with a hint.</source>
   <translation>对了，用了指点。</translation>
  </message>
  <message>
   <source>Right-click</source>
   <translation>右键单击</translation>
  </message>
  <message>
   <source>Rocket</source>
   <translation>王炸</translation>
  </message>
  <message>
   <source>Rocket! × {factor}</source>
   <translation>王炸！× {factor}</translation>
  </message>
  <message>
   <source>Room for one more?</source>
   <translation>还有位子吗？</translation>
  </message>
  <message>
   <source>Roped and tied.</source>
   <translation>套住了。</translation>
  </message>
  <message>
   <source>Rosa</source>
   <translation>罗莎</translation>
  </message>
  <message>
   <source>Round</source>
   <translation>轮次</translation>
  </message>
  <message>
   <source>Round {round}</source>
   <translation>第 {round} 轮</translation>
  </message>
  <message numerus="yes">
   <source>Round {round}, you hold %n dice</source>
   <translation>
    <numerusform>第 {round} 轮，你有 %n 颗骰子</numerusform>
   </translation>
  </message>
  <message>
   <source>Rounds</source>
   <translation>各轮</translation>
  </message>
  <message>
   <source>Rules</source>
   <translation>规则</translation>
  </message>
  <message>
   <source>Rules and help</source>
   <translation>规则与帮助</translation>
  </message>
  <message>
   <source>Rules of {game}</source>
   <translation>{game}规则</translation>
  </message>
  <message>
   <source>Rules, on the game’s card at Home, offers grabbing the landlord, doubling, wild cards, no shuffle and two players. This page explains the rules of the table you are at, or else those chosen there.</source>
   <translation>在首页点这个游戏的“规则”，可选抢地主、加倍、癞子、不洗牌和二人玩法。本页讲的是你当前对局的规则；不在对局中时，则是首页所选的规则。</translation>
  </message>
  <message>
   <source>Rules, on the game’s card at Home, offers two to six players, fewer dice, and Perudo: bids on ones, the exact call and the one-die round. This page explains the rules of the table you are at, or else those chosen there.</source>
   <translation>在首页点这个游戏的“规则”，可选二到六人、更少的骰子，以及 Perudo 玩法：可叫 1 点、喊“正好”和单骰轮。本页讲的是你当前对局的规则；不在对局中时，则是首页所选的规则。</translation>
  </message>
  <message>
   <source>Rules: the guided game</source>
   <translation>学规则：新手引导</translation>
  </message>
  <message>
   <source>Rules: {rules}</source>
   <translation>规则：{rules}</translation>
  </message>
  <message>
   <source>Run</source>
   <comment>of answers</comment>
   <translation>连中</translation>
  </message>
  <message>
   <source>Rung {number}</source>
   <translation>第 {number} 级</translation>
  </message>
  <message>
   <source>Rung {number}, beaten</source>
   <translation>第 {number} 级，已战胜</translation>
  </message>
  <message>
   <source>Running total</source>
   <translation>累计得分</translation>
  </message>
  <message>
   <source>Runs</source>
   <translation>连牌</translation>
  </message>
  <message>
   <source>Runs come first</source>
   <translation>先走顺子</translation>
  </message>
  <message>
   <source>Saddle up.</source>
   <translation>上马吧。</translation>
  </message>
  <message>
   <source>Sage</source>
   <comment>rank</comment>
   <translation>宗师</translation>
  </message>
  <message>
   <source>Said twice</source>
   <translation>叫了两遍</translation>
  </message>
  <message>
   <source>Save</source>
   <translation>保存</translation>
  </message>
  <message>
   <source>Save the bomb</source>
   <comment>a headline</comment>
   <translation>留着炸弹</translation>
  </message>
  <message>
   <source>Save your high cards</source>
   <comment>a headline</comment>
   <translation>留着大牌</translation>
  </message>
  <message>
   <source>Save your high cards for the landlord</source>
   <translation>大牌留着对付地主</translation>
  </message>
  <message>
   <source>Save your wild card</source>
   <translation>留住癞子</translation>
  </message>
  <message>
   <source>Save your {kept} for later</source>
   <translation>{kept}留着以后用</translation>
  </message>
  <message>
   <source>Saves big cards</source>
   <translation>大牌留到最后</translation>
  </message>
  <message>
   <source>Say that the bid is exactly right, to regain a die</source>
   <translation>断定叫点正好，猜中可赢回一颗骰子</translation>
  </message>
  <message>
   <source>Say which rank was wild, as in “wild: 7”.</source>
   <translation>请写明癞子的点数，如“癞子：7”。</translation>
  </message>
  <message>
   <source>Say who the landlord is, as in “landlord: me”.</source>
   <translation>请写明谁是地主，如“地主：我”。</translation>
  </message>
  <message>
   <source>Score: {score}</source>
   <translation>得分：{score}</translation>
  </message>
  <message>
   <source>Scored {points}</source>
   <translation>得分 {points}</translation>
  </message>
  <message>
   <source>Scores and replays open once you have played this day through.</source>
   <translation>打完这一天的挑战后，才能查看分数和回放。</translation>
  </message>
  <message>
   <source>Scores and replays stay hidden until your own attempt ends.</source>
   <translation>你自己打完之前，分数和回放都不显示。</translation>
  </message>
  <message>
   <source>Scoring</source>
   <translation>计分</translation>
  </message>
  <message>
   <source>Seat at least one more person: a player or a guest.</source>
   <translation>至少还要一个人入座：玩家或客人都行。</translation>
  </message>
  <message>
   <source>Seat {number}</source>
   <translation>{number} 号座位</translation>
  </message>
  <message>
   <source>Seats</source>
   <translation>座位数</translation>
  </message>
  <message>
   <source>Seats are me, next and previous, or names, or A, B, C. ? is unknown.</source>
   <translation>座位可以写我、下家、上家，或名字，或 A、B、C。不知道的写 ?。</translation>
  </message>
  <message>
   <source>Second attempts and past days are practice: they earn no streak and no result code.</source>
   <translation>再次挑战和补玩过去的日子都算练习：不计连续天数，也没有战绩码。</translation>
  </message>
  <message>
   <source>Second place</source>
   <translation>第二名</translation>
  </message>
  <message numerus="yes">
   <source>See %n miss(es)</source>
   <translation>
    <numerusform>看 %n 处失误</numerusform>
   </translation>
  </message>
  <message>
   <source>See the board</source>
   <translation>查看排行榜</translation>
  </message>
  <message>
   <source>See the evidence</source>
   <translation>查看依据</translation>
  </message>
  <message>
   <source>See the match</source>
   <translation>查看比分</translation>
  </message>
  <message>
   <source>See the result</source>
   <translation>查看结果</translation>
  </message>
  <message>
   <source>See those positions</source>
   <translation>看看这些局面</translation>
  </message>
  <message>
   <source>See what it leaves</source>
   <comment>a headline</comment>
   <translation>看看剩下的牌</translation>
  </message>
  <message>
   <source>See who bid each face, and how many dice they have left.</source>
   <translation>看看每个点数是谁叫的，他们各剩几颗骰子。</translation>
  </message>
  <message>
   <source>See who won</source>
   <translation>看谁赢了</translation>
  </message>
  <message>
   <source>Seed for its random choices</source>
   <translation>随机选择所用的种子</translation>
  </message>
  <message>
   <source>Send your answer</source>
   <translation>回复战书</translation>
  </message>
  <message>
   <source>Send your result code to friends, and paste theirs to see who did best. A code proves that the game could be played that way, not who played it or that it was a first attempt.</source>
   <translation>把战绩码发给好友，再粘贴他们的，比比谁打得好。战绩码只能证明这局确实能这样打，不能证明是谁打的，也不能证明是首次挑战。</translation>
  </message>
  <message>
   <source>Serape cards</source>
   <translation>彩毯牌背</translation>
  </message>
  <message>
   <source>Served piping hot!</source>
   <translation>趁热吃吧！</translation>
  </message>
  <message>
   <source>Set aside as unreadable: {list}.</source>
   <translation>无法恢复的内容：{list}。</translation>
  </message>
  <message>
   <source>Set aside: {count}</source>
   <translation>扣牌 {count} 张</translation>
  </message>
  <message>
   <source>Set the triplet aside and sort the rest. What is left over?</source>
   <translation>把三张放到一边，理一理其余的牌：多出来的是什么？</translation>
  </message>
  <message>
   <source>Set up an ending</source>
   <translation>自摆残局</translation>
  </message>
  <message>
   <source>Set up an ending solves any position of two or three hands, and lets you play it out.</source>
   <translation>“自摆残局”可以求解两家或三家的局面，也可以亲手打一遍。</translation>
  </message>
  <message>
   <source>Settings</source>
   <translation>设置</translation>
  </message>
  <message>
   <source>Shall we begin?</source>
   <translation>咱们开始吧？</translation>
  </message>
  <message>
   <source>Shapes</source>
   <comment>help tab</comment>
   <translation>牌型</translation>
  </message>
  <message>
   <source>She bids the face she can best back up. Believe her, and count her dice in with yours.</source>
   <translation>她只叫自己最有把握的点数。信她，把她的骰子和你的算在一起。</translation>
  </message>
  <message>
   <source>She counts on you to hold the faces you name. An early bluff leads her astray.</source>
   <translation>你叫什么点数，她就当你有。早早诈一口，就能把她带偏。</translation>
  </message>
  <message>
   <source>She keeps her twos and jokers for the end. Win the early tricks cheaply, and run.</source>
   <translation>她把 2 和王留到最后。前几轮用小代价拿下，赶紧跑牌。</translation>
  </message>
  <message>
   <source>She leads her straights and chains at once. When she leads anything else, they are gone.</source>
   <translation>她一上手就出顺子、连对。改出别的，就说明长牌出完了。</translation>
  </message>
  <message>
   <source>She names faces that she lacks all the time. Ignore her bids, and go by your own cup.</source>
   <translation>她常叫自己没有的点数。别理她叫什么，看自己的骰盅。</translation>
  </message>
  <message>
   <source>She passes on good hands, so her pass tells you nothing. When she does bid, beware.</source>
   <translation>好牌她也不叫，所以不叫不代表牌差。她一叫，就要当心。</translation>
  </message>
  <message>
   <source>She plays the hand out in her head before every move. There is no trick: just play well.</source>
   <translation>每出一手，她都先在心里把牌打完。没有窍门，只能凭本事。</translation>
  </message>
  <message>
   <source>She tops her own partner to get the lead. Beside her, feed her; against her, let them fight.</source>
   <translation>为了出牌，她连队友都压。和她一伙就送她走，当地主就看他们内斗。</translation>
  </message>
  <message>
   <source>Shed the shape that you cannot win back</source>
   <translation>带走收不回来的牌型</translation>
  </message>
  <message>
   <source>Shed your {cards}, and save your {saves}</source>
   <translation>先走{cards}，留着{saves}</translation>
  </message>
  <message>
   <source>Shen</source>
   <translation>沈师傅</translation>
  </message>
  <message>
   <source>Short cups, and Perudo</source>
   <translation>残局与 Perudo</translation>
  </message>
  <message>
   <source>Short endings of every kind.</source>
   <translation>各种类型的小残局。</translation>
  </message>
  <message>
   <source>Short endings that take five ideas in turn.</source>
   <translation>简短的残局，五种思路轮流出现。</translation>
  </message>
  <message>
   <source>Short hair</source>
   <translation>短发</translation>
  </message>
  <message>
   <source>Shortcuts</source>
   <translation>快捷键</translation>
  </message>
  <message>
   <source>Show Grandma, dear.</source>
   <translation>来，给奶奶瞧瞧。</translation>
  </message>
  <message>
   <source>Show all games</source>
   <translation>显示全部对局</translation>
  </message>
  <message>
   <source>Show me both</source>
   <translation>两种都演示</translation>
  </message>
  <message>
   <source>Show me both plays your move and the better one on a likely deal, as far as the turn that decides it. What the others hold there is a guess; the eye button shows what they did hold.</source>
   <translation>“两种都演示”会在一种可能的局面上，把你的走法和更好的走法各演示到决定性的一步。其中别人手里的东西是推测的；眼睛按钮显示的才是真实情况。</translation>
  </message>
  <message>
   <source>Show me the goods.</source>
   <translation>先验验货。</translation>
  </message>
  <message>
   <source>Show more</source>
   <translation>显示更多</translation>
  </message>
  <message>
   <source>Show the answer</source>
   <translation>看答案</translation>
  </message>
  <message>
   <source>Show your working.</source>
   <translation>请写出解题过程。</translation>
  </message>
  <message>
   <source>Shows the cards you haven’t seen yet</source>
   <translation>显示你还没见过的牌</translation>
  </message>
  <message>
   <source>Shuffled</source>
   <translation>洗牌</translation>
  </message>
  <message>
   <source>Shut out the last card</source>
   <translation>对手报单要卡住</translation>
  </message>
  <message>
   <source>Shut out the last two cards</source>
   <translation>对手报双要卡住</translation>
  </message>
  <message>
   <source>Signed and stamped.</source>
   <translation>签字，盖章。</translation>
  </message>
  <message>
   <source>Silver hair</source>
   <translation>银发</translation>
  </message>
  <message>
   <source>Single</source>
   <translation>单张</translation>
  </message>
  <message>
   <source>Single {rank}</source>
   <translation>单张 {rank}</translation>
  </message>
  <message>
   <source>Sit down</source>
   <translation>入座</translation>
  </message>
  <message>
   <source>Sit, child. Have some tea.</source>
   <translation>坐，孩子，喝口茶。</translation>
  </message>
  <message>
   <source>Sixth place</source>
   <translation>第六名</translation>
  </message>
  <message>
   <source>Skip</source>
   <translation>跳过</translation>
  </message>
  <message>
   <source>Skip to the positions</source>
   <translation>直接做题</translation>
  </message>
  <message>
   <source>Slate felt</source>
   <translation>青灰桌布</translation>
  </message>
  <message>
   <source>Slip</source>
   <comment>a grade</comment>
   <translation>小错</translation>
  </message>
  <message>
   <source>Slip a low card in while you can</source>
   <translation>有机会就过小牌</translation>
  </message>
  <message>
   <source>Slip in the {cards}. It breaks nothing, and leaves you {rest_count}.</source>
   <translation>过一手{cards}。不用拆牌，还剩{rest_count}。</translation>
  </message>
  <message>
   <source>Slip low cards in</source>
   <comment>a headline</comment>
   <translation>顺走小牌</translation>
  </message>
  <message>
   <source>Slip your low cards</source>
   <translation>下家过小牌</translation>
  </message>
  <message>
   <source>Slow</source>
   <translation>慢</translation>
  </message>
  <message>
   <source>Snapped my line.</source>
   <translation>线断了。</translation>
  </message>
  <message>
   <source>So a bid of {quantity} was likely to hold.</source>
   <translation>所以叫 {quantity} 个多半成立。</translation>
  </message>
  <message>
   <source>So after {better} you have the better chance to get the lead back.</source>
   <translation>所以{better}更容易把牌权收回来。</translation>
  </message>
  <message>
   <source>So far {witness} has had the face named in {held} of {bids} bids.</source>
   <translation>此前{witness}叫过 {bids} 次，其中 {held} 次手里真有。</translation>
  </message>
  <message>
   <source>So raise, and a higher face needs no more dice.</source>
   <translation>所以该加叫，换更大的点数就不用多叫个数。</translation>
  </message>
  <message>
   <source>So your {cards} would win the lead, and you would be left with {rest}.</source>
   <translation>所以{cards}能抢到牌权，之后手里还剩{rest}。</translation>
  </message>
  <message>
   <source>So {better} is likelier to win the trick, or to cost them a top card.</source>
   <translation>所以{better}更可能赢得这一轮，或者逼对手花掉大牌。</translation>
  </message>
  <message>
   <source>Soft bomb</source>
   <translation>软炸</translation>
  </message>
  <message>
   <source>Soft bomb of {ranks}</source>
   <translation>软炸 {ranks}</translation>
  </message>
  <message>
   <source>Soft bomb! × {factor}</source>
   <translation>软炸！× {factor}</translation>
  </message>
  <message>
   <source>Sol</source>
   <translation>索尔</translation>
  </message>
  <message>
   <source>Sold at a loss.</source>
   <translation>这回赔本了。</translation>
  </message>
  <message>
   <source>Solve it</source>
   <translation>求解</translation>
  </message>
  <message>
   <source>Solved with a hint</source>
   <translation>借助指点解出</translation>
  </message>
  <message>
   <source>Solved!</source>
   <translation>解出了！</translation>
  </message>
  <message>
   <source>Solving…</source>
   <translation>正在求解…</translation>
  </message>
  <message>
   <source>Some dice are not known.</source>
   <translation>有些骰子的点数未知。</translation>
  </message>
  <message>
   <source>Some of your files could not be changed, so {game} is not fully reset.</source>
   <translation>部分文件无法修改，{game}未能完全重置。</translation>
  </message>
  <message>
   <source>Someone here is already called {name}.</source>
   <translation>已经有人叫{name}了。</translation>
  </message>
  <message>
   <source>Something smells off.</source>
   <translation>这味儿不对。</translation>
  </message>
  <message>
   <source>Something went wrong. Your table is saved, and you can continue it. Details: {path}</source>
   <translation>出了点问题。牌桌已保存，可以继续。详情：{path}</translation>
  </message>
  <message>
   <source>Sometimes the bid is too likely to call, and yet nothing covers a raise, even with the bids added. Then you must bluff, and a bluff only has to get past the next player. A new face, at a high number, invites a call. A face that the table has already heard is likelier to be there, and easier to believe. With no way out, though, don’t wait for two above: call any doubtful bid.</source>
   <translation>有时上家叫得不算离谱，开不得；可就算加上别人的叫点，怎么加叫也都够不上。这时只好诈唬，而诈唬只要过得了下家这一关就行。个数已高还换新点数，等于请人来开；桌上已经有人叫过的点数，更可能真有，也更容易让人相信。不过既然无路可走，就不必等到高出两颗：叫点可疑就开。</translation>
  </message>
  <message>
   <source>Sometimes you must top your partner. With what?</source>
   <translation>有时必须压队友的牌。用哪张？</translation>
  </message>
  <message>
   <source>Sort your hand first. Have you a higher pair that belongs to nothing longer?</source>
   <translation>先理牌。有没有更大的对子，又不在连牌或三带里？</translation>
  </message>
  <message>
   <source>Sort your hand first. What can follow without breaking anything?</source>
   <translation>先理牌。哪一手跟上去不用拆牌？</translation>
  </message>
  <message>
   <source>Sort your hand into the fewest plays, with the fewest lone ones. If your lowest card is then in a run, lead that run.</source>
   <translation>先理牌：手数最少，多余的牌也最少。理好后最小的牌在连牌里，就先出这一手。</translation>
  </message>
  <message>
   <source>Sort your hand. Which play would be hardest to shed on someone else’s turn?</source>
   <translation>先理牌。哪一手最难跟着别人走掉？</translation>
  </message>
  <message>
   <source>Sorted, this hand is {count}: {plays}.</source>
   <translation>理好之后一共{count}：{plays}。</translation>
  </message>
  <message>
   <source>Sorted, your hand is {plays}.</source>
   <translation>把牌理好：{plays}。</translation>
  </message>
  <message>
   <source>Sound</source>
   <translation>声音</translation>
  </message>
  <message>
   <source>Space</source>
   <comment>key</comment>
   <translation>空格</translation>
  </message>
  <message>
   <source>Space pauses, and → shows the next play at once.</source>
   <translation>按空格暂停，按 → 立即看下一手。</translation>
  </message>
  <message>
   <source>Spare cards</source>
   <translation>带牌</translation>
  </message>
  <message>
   <source>Spare singles may match</source>
   <translation>带的单牌可以相同</translation>
  </message>
  <message>
   <source>Spares are a good way to shed low cards. Their rank never counts.</source>
   <translation>带牌是走掉小牌的好办法，带的牌不比大小。</translation>
  </message>
  <message>
   <source>Speed of play</source>
   <translation>游戏速度</translation>
  </message>
  <message>
   <source>Spend a two</source>
   <translation>该出 2 就出</translation>
  </message>
  <message>
   <source>Spend one when you have something to lead next. Bid only if you hold a few of them.</source>
   <translation>接下来有牌可出时再用。手里有几张才叫地主。</translation>
  </message>
  <message>
   <source>Spends big cards</source>
   <translation>乱花大牌</translation>
  </message>
  <message>
   <source>Split a set</source>
   <translation>拆牌</translation>
  </message>
  <message>
   <source>Split another way, your hand also holds the {kept}, and after {better} you go on to play that {better_often}. {played} spends a card that it needs.</source>
   <translation>换一种理法，你手里还藏着{kept}：{better}之后，{better_often}会把它打出去。{played}却用掉了它要用的牌。</translation>
  </message>
  <message>
   <source>Split another way, your hand makes more runs: the {runs}.</source>
   <translation>换一种理法，能多理出一手连牌：{runs}。</translation>
  </message>
  <message>
   <source>Spot on!</source>
   <translation>分毫不差！</translation>
  </message>
  <message>
   <source>Spring</source>
   <translation>春天</translation>
  </message>
  <message>
   <source>Spring! × 2</source>
   <translation>春天！× 2</translation>
  </message>
  <message>
   <source>Stake</source>
   <translation>底分与倍数</translation>
  </message>
  <message>
   <source>Stake {value}</source>
   <translation>分值 {value}</translation>
  </message>
  <message>
   <source>Stake × 4</source>
   <translation>倍数 × 4</translation>
  </message>
  <message>
   <source>Stake, with doubles</source>
   <translation>加倍之后</translation>
  </message>
  <message>
   <source>Stampede!</source>
   <translation>牛群惊了！</translation>
  </message>
  <message>
   <source>Standard</source>
   <translation>标准</translation>
  </message>
  <message>
   <source>Start</source>
   <translation>开始</translation>
  </message>
  <message>
   <source>Start afresh</source>
   <translation>重新开始</translation>
  </message>
  <message>
   <source>Start again</source>
   <translation>重新开始</translation>
  </message>
  <message>
   <source>Start from your lowest card. Which run takes it, and leaves the fewest lone cards?</source>
   <translation>从最小的牌看起：怎么连，多余的牌最少？</translation>
  </message>
  <message>
   <source>Start low</source>
   <translation>先出小牌</translation>
  </message>
  <message>
   <source>Start on the shape that you have more of</source>
   <translation>哪种散牌多，先出哪种</translation>
  </message>
  <message>
   <source>Start the lesson</source>
   <translation>开始上课</translation>
  </message>
  <message>
   <source>Start with {better}, and follow with your {run}. You then go out before anyone plays another card {better_often}; after {played}, {often}.</source>
   <translation>先{better}，接着出{run}，{better_often}能一口气出完，别人一张也出不了。{played}，{often}能做到。</translation>
  </message>
  <message>
   <source>Statistics</source>
   <translation>统计</translation>
  </message>
  <message>
   <source>Statistics</source>
   <comment>on a narrow tile</comment>
   <translation>统计</translation>
  </message>
  <message>
   <source>Staying on {faces} would take one more die. A higher face takes none.</source>
   <translation>接着叫 {faces}就得多加一个，换更大的点数则一个也不用加。</translation>
  </message>
  <message>
   <source>Steady on!</source>
   <translation>稳着点儿！</translation>
  </message>
  <message>
   <source>Steady opponents who make few mistakes</source>
   <translation>很少失误的稳健对手</translation>
  </message>
  <message>
   <source>Step through the moves</source>
   <translation>逐步查看</translation>
  </message>
  <message>
   <source>Still out</source>
   <translation>还在外面</translation>
  </message>
  <message>
   <source>Still out, from queens up: {cards}.</source>
   <translation>外面还有的 Q 及以上的牌：{cards}。</translation>
  </message>
  <message>
   <source>Still playing</source>
   <translation>仍在对局</translation>
  </message>
  <message>
   <source>Still to see: {count}.</source>
   <translation>还有 {count} 处没看。</translation>
  </message>
  <message>
   <source>Stop</source>
   <translation>停止</translation>
  </message>
  <message>
   <source>Stop the run</source>
   <translation>别让对手一路出完</translation>
  </message>
  <message>
   <source>Stop {name} now</source>
   <translation>现在就拦住{name}</translation>
  </message>
  <message>
   <source>Stops you at a blunder in unrecorded games</source>
   <translation>在不计入记录的对局中，拦下你的大错</translation>
  </message>
  <message>
   <source>Storm coming!</source>
   <translation>起风浪了！</translation>
  </message>
  <message>
   <source>Straight</source>
   <translation>顺子</translation>
  </message>
  <message>
   <source>Straight {run}</source>
   <translation>顺子 {run}</translation>
  </message>
  <message>
   <source>Straights, pair runs and an airplane’s triplets hold no twos or jokers, and don’t wrap round. Twos and one joker may be spares.</source>
   <translation>顺子、连对和飞机的三张不能含 2 或王，也不能首尾相连。2 和一张王可以当作带牌。</translation>
  </message>
  <message>
   <source>Strategist</source>
   <comment>rank</comment>
   <translation>军师</translation>
  </message>
  <message>
   <source>Strength {strength}</source>
   <translation>实力 {strength}</translation>
  </message>
  <message>
   <source>Strong enough</source>
   <comment>a headline</comment>
   <translation>牌力够了</translation>
  </message>
  <message>
   <source>Strong opponents who plan ahead</source>
   <translation>深谋远虑的强劲对手</translation>
  </message>
  <message>
   <source>Study</source>
   <translation>研究</translation>
  </message>
  <message>
   <source>Study it</source>
   <translation>开始研究</translation>
  </message>
  <message>
   <source>Studying a game</source>
   <translation>研究一局</translation>
  </message>
  <message>
   <source>Such drama!</source>
   <translation>这唱的是哪一出？</translation>
  </message>
  <message>
   <source>Suppose that the bomb wins the lead. How many losers must you still get rid of?</source>
   <translation>假如炸完拿到了牌权，还有几手小牌要走？</translation>
  </message>
  <message>
   <source>Suppose that you had the lead. How many of your plays could be topped?</source>
   <translation>假如牌权在你手里，有几手牌会被压住？</translation>
  </message>
  <message>
   <source>Suppose that you win this trick. How many losers must you still get rid of?</source>
   <translation>假设你抢下这一轮，还有几手小牌要走？</translation>
  </message>
  <message>
   <source>Switch between Habits and Rounds</source>
   <translation>在“习惯”和“各轮”之间切换</translation>
  </message>
  <message>
   <source>Switch to ones</source>
   <translation>改叫 1 点</translation>
  </message>
  <message>
   <source>System</source>
   <comment>language</comment>
   <translation>跟随系统</translation>
  </message>
  <message>
   <source>Tab moves between controls. In Help, ← and → change the topic, ↑ and ↓ scroll, and Esc closes it.</source>
   <translation>Tab 在控件间切换。在帮助中，← 和 → 切换主题，↑ 和 ↓ 滚动，Esc 关闭。</translation>
  </message>
  <message>
   <source>Table in progress</source>
   <translation>对局进行中</translation>
  </message>
  <message>
   <source>Tables</source>
   <comment>help tab</comment>
   <translation>牌桌</translation>
  </message>
  <message>
   <source>Tables differ in the details, so these may not be quite the rules that you know.</source>
   <translation>各地规则细节不同，这里的可能和你熟悉的略有出入。</translation>
  </message>
  <message>
   <source>Tactician</source>
   <comment>rank</comment>
   <translation>谋士</translation>
  </message>
  <message>
   <source>Take a deep breath.</source>
   <translation>来，深呼吸。</translation>
  </message>
  <message>
   <source>Take a hint at the table</source>
   <translation>在牌桌上请教练指点</translation>
  </message>
  <message>
   <source>Take a move back, at a Tutor table or in a puzzle</source>
   <translation>在陪练模式或残局中撤回一步</translation>
  </message>
  <message>
   <source>Take back</source>
   <translation>撤回</translation>
  </message>
  <message>
   <source>Take it again, with other positions, for more stars.</source>
   <translation>换一组题再做一遍，多拿几颗星。</translation>
  </message>
  <message>
   <source>Take it or leave it.</source>
   <translation>一口价！</translation>
  </message>
  <message>
   <source>Take over</source>
   <translation>接过牌权</translation>
  </message>
  <message>
   <source>Take over from your partner</source>
   <translation>接过队友的牌权</translation>
  </message>
  <message>
   <source>Take over from your partner</source>
   <comment>a headline</comment>
   <translation>接过队友的牌</translation>
  </message>
  <message>
   <source>Take the course</source>
   <translation>去上课</translation>
  </message>
  <message>
   <source>Take the lead</source>
   <translation>抢下牌权</translation>
  </message>
  <message>
   <source>Take the lead with a winner when it leaves you one loser at most.</source>
   <translation>压完最多只剩一手小牌，就用绝对大牌上手。</translation>
  </message>
  <message>
   <source>Take the lead with the {cards}. {proof} Then you can lead a low single for {partner}.</source>
   <translation>用{cards}抢到牌权。{proof}接下来就能给{partner}送一张小单。</translation>
  </message>
  <message>
   <source>Take the lesser risk</source>
   <comment>a headline</comment>
   <translation>两害取其轻</translation>
  </message>
  <message>
   <source>Take the sure win</source>
   <comment>a headline</comment>
   <translation>稳稳拿下</translation>
  </message>
  <message>
   <source>Take your loose plays from your controls. With 3 or more left, bid 3. With nothing left, don’t outbid anyone.</source>
   <translation>大牌点数减去散牌手数：剩 3 点及以上叫 3 分；一点不剩，别人叫了就别再争。</translation>
  </message>
  <message>
   <source>Take your own dice off the bid. How many must the other cup have?</source>
   <translation>从叫点里减去你自己的，对方盅里得有几颗？</translation>
  </message>
  <message numerus="yes">
   <source>Taken to be %n players, with full cups.</source>
   <translation>
    <numerusform>按 %n 人、骰子都未减少来读。</numerusform>
   </translation>
  </message>
  <message>
   <source>Tell me why</source>
   <translation>为什么？</translation>
  </message>
  <message>
   <source>Tempting: {bid}</source>
   <translation>想叫 {bid}</translation>
  </message>
  <message>
   <source>That bid can’t be true, whatever the other cups hold.</source>
   <translation>不管别人的骰盅里是什么，这个叫点都不可能成立。</translation>
  </message>
  <message>
   <source>That bid needed little</source>
   <translation>这一口差得不多</translation>
  </message>
  <message>
   <source>That can’t be played</source>
   <translation>不能这样打</translation>
  </message>
  <message>
   <source>That card can only follow a lower single. So stop planning for your own hand: {plays}.</source>
   <translation>这张牌只能跟在更小的单张后面出。所以别再只盘算自己的牌了：{plays}。</translation>
  </message>
  <message>
   <source>That cost me.</source>
   <translation>真是贵啊。</translation>
  </message>
  <message>
   <source>That doesn’t add up.</source>
   <translation>这数不对吧。</translation>
  </message>
  <message>
   <source>That export comes from a newer version. Update the app first.</source>
   <translation>该文件由更新的版本导出，请先更新应用。</translation>
  </message>
  <message>
   <source>That file could not be opened.</source>
   <translation>无法打开该文件。</translation>
  </message>
  <message>
   <source>That file is larger than the limit of {size}.</source>
   <translation>该文件超过了 {size} 的上限。</translation>
  </message>
  <message>
   <source>That file is not JSON. Only an export of everything can be imported.</source>
   <translation>该文件不是 JSON。只有导出的全部记录才能导入。</translation>
  </message>
  <message>
   <source>That file is not UTF-8. Use the original, or save it again as UTF-8.</source>
   <translation>该文件不是 UTF-8 编码。请使用原文件，或将它另存为 UTF-8。</translation>
  </message>
  <message>
   <source>That file is not an export of this app’s records.</source>
   <translation>该文件不是本应用导出的记录。</translation>
  </message>
  <message>
   <source>That is more than one and a half above, so there is no need to bluff. Call “Liar!”</source>
   <translation>高出超过一颗半，用不着诈唬了。开！</translation>
  </message>
  <message>
   <source>That is more than two above: too far to believe, whoever says it. Call “Liar!”</source>
   <translation>高出超过两颗，谁叫的都难以相信。开！</translation>
  </message>
  <message>
   <source>That is near enough to be true, so don’t call it.</source>
   <translation>差得不多，别开。</translation>
  </message>
  <message>
   <source>That is not a move</source>
   <translation>不能这样出</translation>
  </message>
  <message>
   <source>That is short of {better_quantity}, so it was time to call.</source>
   <translation>不够 {better_quantity} 个，该开了。</translation>
  </message>
  <message>
   <source>That is too many codes. Paste up to {limit} at a time.</source>
   <translation>战绩码太多了，一次最多粘贴 {limit} 个。</translation>
  </message>
  <message>
   <source>That is worth the added risk to your own die.</source>
   <translation>为此自己多冒一点风险是值得的。</translation>
  </message>
  <message>
   <source>That is your own code. Send it to a friend, and paste their answer.</source>
   <translation>这是你自己的代码。请发给好友，再粘贴对方的回复。</translation>
  </message>
  <message>
   <source>That is your partner, so you win.</source>
   <translation>队友出完，你们就赢了。</translation>
  </message>
  <message>
   <source>That is your partner’s play. If you pass, {name} gets the next lead {often}.</source>
   <translation>这是队友的牌。你不出，{name}{often}能拿到牌权。</translation>
  </message>
  <message>
   <source>That is {short} short, so it is a bluff.</source>
   <translation>还差 {short} 颗，所以这是诈唬。</translation>
  </message>
  <message>
   <source>That matters little, since your side mostly wins by {partner_name} going out.</source>
   <translation>这影响不大，因为你方要赢，主要靠{partner_name}先出完。</translation>
  </message>
  <message>
   <source>That may not be the whole reason.</source>
   <translation>这未必是全部原因。</translation>
  </message>
  <message>
   <source>That name is too long for the table. Type a shorter one.</source>
   <translation>这个名字在牌桌上放不下，请换一个短一些的。</translation>
  </message>
  <message>
   <source>That needs {more} from the other cups, and not just {fewer}.</source>
   <translation>那一口要别人手里有 {more} 个才成立，而不只是 {fewer} 个。</translation>
  </message>
  <message>
   <source>That one got away.</source>
   <translation>让它溜了。</translation>
  </message>
  <message>
   <source>That puts your strength at {strength}.</source>
   <translation>你的实力因此评为 {strength}。</translation>
  </message>
  <message>
   <source>That seat lacks these cards. Check its hand and earlier plays</source>
   <translation>这个座位没有这些牌，请核对它的手牌和之前出的牌</translation>
  </message>
  <message>
   <source>That set off the alarm!</source>
   <translation>闹钟都吓响了！</translation>
  </message>
  <message>
   <source>That takes every die they have, and you have no safe raise. Call “Liar!”</source>
   <translation>他得颗颗都中才行，你又没有稳当的加叫。开！</translation>
  </message>
  <message>
   <source>That text is too long. Paste up to {limit} characters.</source>
   <translation>文字太长了，最多粘贴 {limit} 个字符。</translation>
  </message>
  <message>
   <source>That text was not taken.</source>
   <translation>那段文字没有读入。</translation>
  </message>
  <message>
   <source>That went off the boil.</source>
   <translation>火候没掌握好。</translation>
  </message>
  <message>
   <source>That went well.</source>
   <translation>这一手不错。</translation>
  </message>
  <message>
   <source>That will be on the test.</source>
   <translation>这个要考的。</translation>
  </message>
  <message>
   <source>That works too.</source>
   <translation>这样也行。</translation>
  </message>
  <message>
   <source>That’s a big one!</source>
   <translation>好大一条！</translation>
  </message>
  <message>
   <source>That’s better. Here is what was wrong with your first try.</source>
   <translation>这样好些。看看你最初的选择错在哪里。</translation>
  </message>
  <message>
   <source>That’s how we ride!</source>
   <translation>好身手，伙计！</translation>
  </message>
  <message>
   <source>That’s one too far.</source>
   <translation>这就叫过头了。</translation>
  </message>
  <message>
   <source>That’s the way!</source>
   <translation>就这么打！</translation>
  </message>
  <message>
   <source>The Chinese and Spanish translations were written by a language model.</source>
   <translation>中文和西班牙文翻译由语言模型撰写。</translation>
  </message>
  <message>
   <source>The Expert bot misses every one of these.</source>
   <translation>这些题专家级电脑全都会走错。</translation>
  </message>
  <message>
   <source>The Master</source>
   <translation>大师</translation>
  </message>
  <message>
   <source>The allowance is the number of grabs, from 0 to 4</source>
   <translation>让牌张数等于抢地主的次数，从 0 到 4</translation>
  </message>
  <message>
   <source>The answer is: {answer}. Your run ends at {run}.</source>
   <translation>答案是：{answer}。本轮连中 {run} 题。</translation>
  </message>
  <message>
   <source>The answers differ, which should never happen.</source>
   <translation>两次回答不同，这本不该发生。</translation>
  </message>
  <message>
   <source>The barest bluff: bids for which no die in their own cup counted.</source>
   <translation>最纯粹的诈唬：自己的骰盅里没有一颗骰子算数，却照样叫。</translation>
  </message>
  <message>
   <source>The bell is about to ring.</source>
   <translation>快打下课铃了。</translation>
  </message>
  <message>
   <source>The better bid is less often true, but a bid loses only if it is called.</source>
   <translation>更好的叫法成立的概率虽低一些，但只要没人开就不会输。</translation>
  </message>
  <message>
   <source>The better bid is lower, so it keeps more raises open for you.</source>
   <translation>更好的叫法更低，给自己留的加叫余地更大。</translation>
  </message>
  <message>
   <source>The better move</source>
   <translation>更好的一步</translation>
  </message>
  <message>
   <source>The better move also aims at {payer}, a greater threat than {spared}.</source>
   <translation>更好的选择还更容易让{payer}输骰子，此人比{spared}威胁更大。</translation>
  </message>
  <message>
   <source>The better move also puts more risk on {payer}, who is short of dice.</source>
   <translation>更好的选择还更容易让骰子少的{payer}输骰子。</translation>
  </message>
  <message>
   <source>The bid is doubtful, but a call could easily be wrong, and your cup has a safer way out.</source>
   <translation>这一口是可疑，但开了也很容易开错，而你的盅里有更稳的出路。</translation>
  </message>
  <message>
   <source>The bid is too near your count to call, and no raise is covered, even with the bids. So tell the most believable story.</source>
   <translation>叫点离估数太近，开不得；算上叫点，加叫也都够不上。那就挑最可信的说。</translation>
  </message>
  <message>
   <source>The bid is {bid}, and you hold {own}. So it needs {needed} of the {hidden} dice in the other cup.</source>
   <translation>对方叫 {bid}，你有 {own} 颗，所以他那 {hidden} 颗里得有 {needed} 颗。</translation>
  </message>
  <message>
   <source>The bid is {bid}. Start with your own cup: counting wild ones, you have {held}.</source>
   <translation>现在叫到 {bid}。先看自己的盅：算上万能的 1 点，你有 {held}。</translation>
  </message>
  <message>
   <source>The bid needs</source>
   <translation>所叫个数</translation>
  </message>
  <message>
   <source>The bid on the table is {payer}’s, and a call tests it at once.</source>
   <translation>桌上这一口正是{payer}叫的，一开便见分晓。</translation>
  </message>
  <message>
   <source>The bid was exact</source>
   <translation>叫点正好</translation>
  </message>
  <message>
   <source>The bid was false</source>
   <translation>叫点不成立</translation>
  </message>
  <message>
   <source>The bid was false. The bidder loses a die.</source>
   <translation>叫点不成立，叫的人输一颗骰子。</translation>
  </message>
  <message>
   <source>The bid was not exact</source>
   <translation>叫点不是正好</translation>
  </message>
  <message>
   <source>The bid was true</source>
   <translation>叫点成立</translation>
  </message>
  <message>
   <source>The bid was true. The caller loses a die.</source>
   <translation>叫点成立，开的人输一颗骰子。</translation>
  </message>
  <message>
   <source>The bid was {bid} and the table held {found}. {verdict}.</source>
   <translation>叫的是 {bid}，场上有 {found} 个。{verdict}。</translation>
  </message>
  <message>
   <source>The bidding has come to you. What is this hand worth?</source>
   <translation>轮到你叫分。这把牌值几分？</translation>
  </message>
  <message>
   <source>The bidding is over</source>
   <translation>地主已经确定</translation>
  </message>
  <message>
   <source>The bidding isn’t over yet</source>
   <translation>地主还没确定</translation>
  </message>
  <message>
   <source>The bids favoured {better_faces}</source>
   <translation>从叫点看，{better_faces}更可靠</translation>
  </message>
  <message>
   <source>The bids give it away</source>
   <comment>a headline</comment>
   <translation>叫点露了底</translation>
  </message>
  <message>
   <source>The bids make that {better_sum}.</source>
   <translation>算上别人的叫点，是 {better_sum} 个。</translation>
  </message>
  <message>
   <source>The bids make that {sum}.</source>
   <translation>算上别人的叫点，是 {sum} 个。</translation>
  </message>
  <message>
   <source>The bids pointed to few {better_faces}</source>
   <translation>从叫点看，{better_faces}不多</translation>
  </message>
  <message>
   <source>The bids pointed to {faces}</source>
   <translation>从叫点看，{faces}不少</translation>
  </message>
  <message>
   <source>The bids so far point more to {more} than to {fewer}.</source>
   <translation>从目前的叫点看，别人手里的 {more}比 {fewer}多。</translation>
  </message>
  <message>
   <source>The cards of each rank mostly stay together, so a deal has about three bombs where a shuffled one often has none. It favours no seat, and nothing else changes.</source>
   <translation>同点数的牌大多连在一起，每副牌约有三个炸弹，而洗过的牌常常一个也没有。对每个座位都公平，其他规则不变。</translation>
  </message>
  <message>
   <source>The characters are playing your deals: {count} of {total} so far…</source>
   <translation>角色们正在打同样的牌局：已完成 {count}/{total}…</translation>
  </message>
  <message>
   <source>The choice matters mainly if an opponent holds the {deciding_bomb}.</source>
   <translation>两种出法的差别，主要出在对手有{deciding_bomb}的时候。</translation>
  </message>
  <message>
   <source>The clerk</source>
   <translation>账房</translation>
  </message>
  <message>
   <source>The clockmaker</source>
   <translation>钟表匠</translation>
  </message>
  <message>
   <source>The coach</source>
   <translation>教练</translation>
  </message>
  <message>
   <source>The coach can name no rule for this one. It is a fine point: {better} simply does better over many guessed deals.</source>
   <translation>这一步很细微，教练讲不出一条规律：只是推演许多牌局之后，{better}的结果更好。</translation>
  </message>
  <message>
   <source>The coach could not review this match, so its result alone counts.</source>
   <translation>教练无法复盘这场比赛，所以只按胜负计分。</translation>
  </message>
  <message>
   <source>The coach finds next to no difference here, so this move isn’t graded.</source>
   <translation>教练认为这里怎么走都几乎没有差别，所以这一步不评级。</translation>
  </message>
  <message>
   <source>The coach found no likely example to play out.</source>
   <translation>教练没有找到可能性较大的例子来演示。</translation>
  </message>
  <message>
   <source>The coach goes through one person’s moves, knowing only what they knew.</source>
   <translation>教练一次复盘一个人，只看这个人当时知道的信息。</translation>
  </message>
  <message>
   <source>The coach has no advice here: this ending is too large to rate.</source>
   <translation>教练在这里给不出建议：这个残局太大，无法评估。</translation>
  </message>
  <message>
   <source>The coach is playing it out…</source>
   <translation>教练正在推演…</translation>
  </message>
  <message>
   <source>The coach is reviewing your moves…</source>
   <translation>教练正在复盘…</translation>
  </message>
  <message>
   <source>The coach is thinking…</source>
   <translation>教练正在思考…</translation>
  </message>
  <message>
   <source>The coach reviews each deal of a rated match, and gives each decision a cost: how far it fell short of the best. The less your latest matches cost, the higher your strength. Luck has no part in a cost.</source>
   <translation>教练会复盘排位赛的每一局，给每个决定算出一个损失：它比最佳着法差多少。最近几场的损失越小，你的实力就越高。损失与运气无关。</translation>
  </message>
  <message>
   <source>The coach suggests: {move}</source>
   <translation>教练建议：{move}</translation>
  </message>
  <message>
   <source>The coach, to {name}</source>
   <translation>教练对{name}说</translation>
  </message>
  <message>
   <source>The coach’s choice</source>
   <translation>教练的选择</translation>
  </message>
  <message>
   <source>The coach’s move is a little better, but this is no mistake.</source>
   <translation>教练的选择略好一些，但这不算失误。</translation>
  </message>
  <message>
   <source>The code from {name} has deals of a Daily or a match that you have yet to finish. Finish that, then paste it again.</source>
   <translation>{name}的代码里，有你还没打完的每日挑战或比赛中的牌局。请先打完，再重新粘贴。</translation>
  </message>
  <message>
   <source>The code from {name} was refused: an opponent here chose another move. The strongest ones can, very rarely, differ between computers; or else the code was altered. Ask for a new challenge.</source>
   <translation>未接受{name}的代码：这台电脑上有位对手走了另一步。最强的几位对手在不同电脑上极偶尔会有差别；否则就是代码被改过。请对方另发一封战书。</translation>
  </message>
  <message>
   <source>The code from {name} was refused: the opponents here would not make its moves. Check that you both have the same version of the app.</source>
   <translation>未接受{name}的代码：这里的对手不会那样走。请确认你们用的是同一个版本。</translation>
  </message>
  <message>
   <source>The cook</source>
   <translation>厨师</translation>
  </message>
  <message>
   <source>The cost is less than the added risk: who else loses counts too.</source>
   <translation>损失比多冒的风险小，因为别人当中由谁输也有影响。</translation>
  </message>
  <message>
   <source>The count</source>
   <translation>估数</translation>
  </message>
  <message>
   <source>The count alone doesn’t settle this hand: your controls count {controls}, against {loose}. Over many deals {better} averages {better_points} points, against {points} for {played}.</source>
   <translation>这手牌光数牌力定不下来：大牌算{controls}点，另有{loose}。推演许多牌局，{better}平均得{better_points}分，{played}平均得{points}分。</translation>
  </message>
  <message>
   <source>The count is exactly {better_quantity} in {better_true} of cases.</source>
   <translation>恰好 {better_quantity} 个的概率是 {better_true}。</translation>
  </message>
  <message>
   <source>The count is exactly {quantity} in {true} of cases, and then you lose nothing.</source>
   <translation>恰好 {quantity} 个的概率是 {true}，那样你就不会输骰子。</translation>
  </message>
  <message>
   <source>The count is exactly {quantity} in {true} of cases, and then you regain a die.</source>
   <translation>恰好 {quantity} 个的概率是 {true}，那样你能赢回一颗骰子。</translation>
  </message>
  <message>
   <source>The count may be exact</source>
   <comment>a headline</comment>
   <translation>个数可能正好</translation>
  </message>
  <message>
   <source>The count of {faces}.</source>
   <translation>{faces}的估算。</translation>
  </message>
  <message>
   <source>The count says call</source>
   <comment>a headline</comment>
   <translation>算一算，该开</translation>
  </message>
  <message>
   <source>The count was exact</source>
   <translation>个数正好</translation>
  </message>
  <message>
   <source>The count was there</source>
   <translation>个数多半是够的</translation>
  </message>
  <message>
   <source>The course begins here. It takes about five minutes.</source>
   <translation>课程从这里开始，一课大约五分钟。</translation>
  </message>
  <message>
   <source>The crowd is on {faces}: for {bid}, expect {read} with the bids. But another face leaves you more to spare.</source>
   <translation>大家都在叫 {faces}：叫 {bid} 的话，算上叫点预计有 {read} 颗。可是另一个点数更宽裕。</translation>
  </message>
  <message>
   <source>The cups hold exactly {found}, so nobody loses a die.</source>
   <translation>开出来正好 {found}，没有人输骰子。</translation>
  </message>
  <message>
   <source>The cups hold {found}, so you lose a die.</source>
   <translation>开出来有 {found}，你输一颗骰子。</translation>
  </message>
  <message>
   <source>The cups hold {found}, so {loser} loses a die.</source>
   <translation>开出来有 {found}，{loser}输一颗骰子。</translation>
  </message>
  <message>
   <source>The cups were lifted</source>
   <translation>已经开盅</translation>
  </message>
  <message>
   <source>The damaged file is kept as {path}.</source>
   <translation>损坏的文件保留为 {path}。</translation>
  </message>
  <message>
   <source>The day follows your own calendar, and a Daily keeps the date you began it on. Future days are locked.</source>
   <translation>日期以你本地的日历为准，挑战始终算在开始的那一天。未来的日子尚未开放。</translation>
  </message>
  <message>
   <source>The deals that you have not finished count as lost.</source>
   <translation>没打完的各局都算输。</translation>
  </message>
  <message>
   <source>The deck</source>
   <translation>整副牌</translation>
  </message>
  <message>
   <source>The deck doesn’t have so many cards of this rank</source>
   <translation>一副牌里这个点数没有这么多张</translation>
  </message>
  <message>
   <source>The deepest endings in the book.</source>
   <translation>题库里最深的残局。</translation>
  </message>
  <message>
   <source>The dice in each other cup, in turn order</source>
   <translation>其他各家的骰子数（按顺序）</translation>
  </message>
  <message>
   <source>The difference is in the stake. After {better}, {doubler} doubles a win for you {better_often}; after {played}, {often}.</source>
   <translation>差别在倍数上。{better}，{better_often}会因{doubler}而多赢一倍；{played}，{often}会这样。</translation>
  </message>
  <message>
   <source>The difference is in the stake. After {played}, {doubler} ends up doubling your loss {often}; after {better}, {better_often}.</source>
   <translation>差别在倍数上。{played}，{often}会因{doubler}而输得翻倍；{better}，{better_often}会这样。</translation>
  </message>
  <message>
   <source>The difference shows on your next turn.</source>
   <translation>差别要等再轮到你时才显出来。</translation>
  </message>
  <message>
   <source>The doctor</source>
   <translation>医生</translation>
  </message>
  <message>
   <source>The doubling is over</source>
   <translation>加倍已经结束</translation>
  </message>
  <message>
   <source>The doubling isn’t over yet</source>
   <translation>加倍还没有结束</translation>
  </message>
  <message>
   <source>The duel</source>
   <translation>单挑</translation>
  </message>
  <message>
   <source>The errand boy</source>
   <translation>小跑堂</translation>
  </message>
  <message>
   <source>The exact call</source>
   <translation>喊“正好”</translation>
  </message>
  <message>
   <source>The exact call was too risky</source>
   <translation>喊“正好”太冒险</translation>
  </message>
  <message>
   <source>The extra cards may also tie some of the loose plays up.</source>
   <translation>底牌还可能把一些散牌连起来。</translation>
  </message>
  <message>
   <source>The face can’t change in this round</source>
   <translation>本轮不能改变点数</translation>
  </message>
  <message>
   <source>The face that they have bid most, if one stands out.</source>
   <translation>叫得最多的点数（如果有一个明显最多）。</translation>
  </message>
  <message>
   <source>The figures agree.</source>
   <translation>账目分毫不差。</translation>
  </message>
  <message>
   <source>The figures are for these rules. The history has every game</source>
   <translation>统计数字只含这套规则，历史记录包含所有对局</translation>
  </message>
  <message>
   <source>The file is cut short, so whatever came after that is missing.</source>
   <translation>文件不完整，后面的内容已经缺失。</translation>
  </message>
  <message>
   <source>The finish</source>
   <translation>收官</translation>
  </message>
  <message>
   <source>The first empty hand wins for its side. That is the whole game!</source>
   <translation>谁先出完，谁那一方就赢。玩法就这么简单！</translation>
  </message>
  <message>
   <source>The first player claims the landlord or passes. After a pass the other may claim it, or pass for a new deal. After a first claim the two grab in turn until one passes, four times at most. The last to claim or grab is the landlord.</source>
   <translation>先手叫地主或不叫。先手不叫，对方可以叫，都不叫就重新发牌。先手叫了，双方轮流抢，直到有人不抢，最多抢四次。最后叫或抢的人当地主。</translation>
  </message>
  <message>
   <source>The first time that a player falls to one die, with at least three still in, nothing is wild in the next round, and ones are the lowest face. Every raise must keep the face, except that a player with one die may make any higher bid.</source>
   <translation>某位玩家第一次只剩一颗骰子、且场上至少还有三人时，下一轮没有万能点，1 点最小。加叫不能换点数；只有仅剩一颗骰子的人可以叫任何更大的叫点。</translation>
  </message>
  <message>
   <source>The first to play every card wins</source>
   <translation>谁先出完谁赢</translation>
  </message>
  <message>
   <source>The fisherman</source>
   <translation>渔夫</translation>
  </message>
  <message>
   <source>The free raise</source>
   <translation>不加个数的加叫</translation>
  </message>
  <message>
   <source>The free raise is {bid}, with a count of {count}. But you hold so many of another face that it is safer, even with a die more.</source>
   <translation>不加个数可以叫 {bid}，估数是 {count}。可你另一个点数实在多，多叫一个也更稳。</translation>
  </message>
  <message>
   <source>The game as text</source>
   <translation>对局的文字记录</translation>
  </message>
  <message>
   <source>The game in progress will be recorded as a forfeit, scoring {points}.</source>
   <translation>进行中的对局将记为认输，得分 {points}。</translation>
  </message>
  <message>
   <source>The game is over</source>
   <translation>对局已结束</translation>
  </message>
  <message>
   <source>The games that you finish or keep will be here.</source>
   <translation>你打完或保存的对局会列在这里。</translation>
  </message>
  <message>
   <source>The hand is over.</source>
   <translation>这一局已经结束。</translation>
  </message>
  <message>
   <source>The herd is home.</source>
   <translation>马到成功！</translation>
  </message>
  <message>
   <source>The hidden dice favour no face, but your cup does. Three of a face, counting ones, are three dice that your bid can’t lose. It is tempting just to add one to the last bid, but that is someone else’s face, so move the bidding to yours. Weigh their bid first, though: more than two above your count, it is still a call, however good your cup looks.</source>
   <translation>看不见的骰子不偏向任何点数，你的盅却有偏向。同一点数连 1 点在内有三颗，这三颗就是稳拿的。顺着上家加一个很省事，可那是别人的点数，应该转到自己的点数上来。不过先掂量一下上家的叫点：高出你的估数超过两颗，自己的骰子再好也该开。</translation>
  </message>
  <message>
   <source>The high ones can follow someone else later. The {cards} may never get another chance.</source>
   <translation>大牌以后还能跟着别人出，{cards}却未必再有机会。</translation>
  </message>
  <message>
   <source>The highest bidder becomes the landlord and takes the extra cards, which everyone sees.</source>
   <translation>叫分最高的人当地主，拿走底牌，底牌对所有人公开。</translation>
  </message>
  <message>
   <source>The highest cards still out are {out}. Leave a single below that last card, and the hand is over.</source>
   <translation>外面最大的几张是{out}。只要桌上的单张比对方那张小，这局就结束了。</translation>
  </message>
  <message>
   <source>The hour has come.</source>
   <translation>时候到了。</translation>
  </message>
  <message>
   <source>The idea</source>
   <translation>玩法概要</translation>
  </message>
  <message>
   <source>The jokers are not a pair and can’t both be spares. Nor can four cards of one rank.</source>
   <translation>大小王不算对子，也不能同时当带牌。四张同点数的牌也不能当带牌。</translation>
  </message>
  <message>
   <source>The ladder</source>
   <translation>天梯</translation>
  </message>
  <message>
   <source>The landlord has been claimed, so grab it or pass</source>
   <translation>已经有人叫地主，只能抢或不抢</translation>
  </message>
  <message>
   <source>The landlord has passed, so your partner was about to lead. {played} opens the trick again, for the landlord too.</source>
   <translation>地主已经不要了，本来该队友接着领出；{played}，这一轮又得接着打，地主也多了一次机会。</translation>
  </message>
  <message>
   <source>The landlord holds three more cards. Add them, as in “extra: 3 7 Q”.</source>
   <translation>地主还有三张底牌。请补上，如“底牌：3 7 Q”。</translation>
  </message>
  <message>
   <source>The landlord leads any of the 14 shapes. The Shapes tab shows them all, with the house rules.</source>
   <translation>地主先出，14 种牌型任选。“牌型”页列出了全部牌型和本桌规则。</translation>
  </message>
  <message>
   <source>The landlord loses, having made only the opening play</source>
   <translation>农民获胜，且地主只出了第一手牌</translation>
  </message>
  <message>
   <source>The landlord plays alone against two, and needs controls: cards that win the lead. Count 3 for the red joker, 2 for the black joker or a bomb, 1 for each two, and 1 for a pair or triplet of aces. Each loose play will cost you a lead, so take away 1 for each. If 1 or 2 is left, the count can’t decide for you. With nothing left, even an opening bid of 1 is a gamble.</source>
   <translation>地主一打二，要靠大牌抢牌权。大王算 3 点，小王或炸弹算 2 点，每张 2 算 1 点，一对或三张 A 算 1 点。每手散牌都要花一次牌权，所以各减 1 点。只剩 1 点或 2 点时，光靠点数定不了。一点不剩，连开口叫 1 分都是冒险。</translation>
  </message>
  <message>
   <source>The landlord plays next, and you need your partner to win.</source>
   <translation>下家是地主，要靠队友配合才能赢。</translation>
  </message>
  <message>
   <source>The landlord plays next. How high must you go?</source>
   <translation>下家是地主。要顶多大？</translation>
  </message>
  <message>
   <source>The landlord still holds the {shown} from the extra cards, which tops {played}.</source>
   <translation>底牌里的{shown}还在地主手上，{played}会被它压住。</translation>
  </message>
  <message>
   <source>The landlord wins</source>
   <translation>地主获胜</translation>
  </message>
  <message>
   <source>The landlord wins before any peasant has played a card</source>
   <translation>地主获胜，且农民一张牌都没出</translation>
  </message>
  <message>
   <source>The landlord {name} plays next, and cannot slip low cards in on this.</source>
   <translation>下家是地主{name}，这样顶住，地主就顺不了小牌。</translation>
  </message>
  <message>
   <source>The landlord {name} plays right after you. After {played}, {name} gets rid of a single below aces {often}. That card might otherwise need a lead of its own.</source>
   <translation>你的下家就是地主{name}。{played}，{often}会让{name}白白顺掉一张比 A 小的单张，省下一手。</translation>
  </message>
  <message>
   <source>The landlord’s 20 cards must include the extra ones</source>
   <translation>地主的 20 张牌里必须包含底牌</translation>
  </message>
  <message>
   <source>The last call left other numbers of dice than these</source>
   <translation>上一次开盅后，各家的骰子数不是这样</translation>
  </message>
  <message>
   <source>The last chorus.</source>
   <translation>该压轴了。</translation>
  </message>
  <message>
   <source>The last few stitches.</source>
   <translation>最后缝两针。</translation>
  </message>
  <message>
   <source>The last to claim or grab is the landlord and takes the extra cards, which everyone sees.</source>
   <translation>最后叫或抢的人当地主，拿走底牌，底牌对所有人公开。</translation>
  </message>
  <message>
   <source>The lesser risk: it loses you a die {lost} of the time, and a call would lose one {standing_true} of the time.</source>
   <translation>这样风险较小：你有 {lost} 的概率输一颗骰子，开盅则有 {standing_true}。</translation>
  </message>
  <message>
   <source>The lesson’s rule does not hold here. What makes this position different?</source>
   <translation>本课的规则在这里不适用。这个局面有什么不同？</translation>
  </message>
  <message>
   <source>The mean cost of a decision; lower is better</source>
   <translation>每步的平均损失，越低越好</translation>
  </message>
  <message>
   <source>The moves that cost 0 are too close to tell apart.</source>
   <translation>损失为 0 的几步太接近，分不出高下。</translation>
  </message>
  <message>
   <source>The next in order. It takes about five minutes.</source>
   <translation>按顺序该学这一课了，大约五分钟。</translation>
  </message>
  <message>
   <source>The next is due on {day}.</source>
   <translation>下一题在 {day}。</translation>
  </message>
  <message>
   <source>The opener must bid. Then, going clockwise, each player raises or calls.</source>
   <translation>先叫的人必须叫点。之后按顺时针，每人加叫或开盅。</translation>
  </message>
  <message>
   <source>The order of your pairs decides it.</source>
   <translation>对子的先后决定胜负。</translation>
  </message>
  <message>
   <source>The other cups are a guess: one likely throw, and maybe not the real one.</source>
   <translation>别人的骰子是推测的：只是一种可能的情况，不一定是实战。</translation>
  </message>
  <message>
   <source>The other cups hide {count} dice.</source>
   <translation>其他骰盅里共有 {count} 颗骰子。</translation>
  </message>
  <message>
   <source>The other cups hide {hidden} dice. Expect a third of them to count: {share}.</source>
   <translation>别人的盅里共有 {hidden} 颗，估计三分之一算数，也就是 {share}。</translation>
  </message>
  <message>
   <source>The other hands are a guess: one likely deal, and maybe not the real one.</source>
   <translation>别人的手牌是推测的：只是一种可能的牌的分布，不一定是实战。</translation>
  </message>
  <message>
   <source>The other play</source>
   <translation>看另一人的</translation>
  </message>
  <message>
   <source>The other side went out first.</source>
   <translation>对方先出完了牌。</translation>
  </message>
  <message>
   <source>The others bid as if they held few {faces}. That cuts your bid’s odds from {plain} to {true}, and the better one is true {better_true} of the time.</source>
   <translation>从叫法看，别人手里的 {faces}不多。你的叫法成立的概率因此从 {plain} 降到 {true}，换成更好的叫法则为 {better_true}。</translation>
  </message>
  <message>
   <source>The others read your bids too. When a face that you named comes back to you higher, part of that number is their trust in you. Only you know whether it is deserved. If you hold two or more and the bid is at most one above your count, go on. A doubtful bid may rest on dice that you never had. So here you call at more than one and a half above, without waiting for the usual two.</source>
   <translation>别人也在读你的叫点。你叫过的点数转一圈变高了回来，其中一部分是他们对你的信任，值不值得信只有你知道。你至少有两颗，叫点又高出估数不超过一颗，就接着叫。要是叫点可疑，它靠的也许是你根本没有的骰子，所以这时高出超过一颗半就开，不必像平常那样等到两颗。</translation>
  </message>
  <message>
   <source>The others seemed to lack that face</source>
   <translation>别人像是缺这个点数</translation>
  </message>
  <message>
   <source>The others take up the face that you name. After {better_bid}, the bid that comes back is on {better_faces} {better_on_face} of the time, against {on_face} after yours. Only you know that you hold none, so it is easier to call.</source>
   <translation>别人会跟着你的点数叫。叫 {better_bid}，再轮到你时有 {better_on_face} 的概率叫的是 {better_faces}；按你的叫法是 {on_face}。只有你知道自己一个也没有，那时开盅更有把握。</translation>
  </message>
  <message>
   <source>The others take up the face that you name. The bid that comes back is on {faces} {on_face} of the time, and your own {faces} make it riskier to call. After {better_bid} that falls to {better_on_face}.</source>
   <translation>别人会跟着你的点数叫。再轮到你时，有 {on_face} 的概率叫的是 {faces}，而你自己就有 {faces}，开它更冒险。改叫 {better_bid}，这个概率降到 {better_on_face}。</translation>
  </message>
  <message>
   <source>The others’ bids point to {faces}. That lifts its odds from {plain} by the plain count to {true}.</source>
   <translation>从别人的叫点看，{faces}不少。成立的概率因此从按比例算的 {plain} 升到 {true}。</translation>
  </message>
  <message>
   <source>The peasant wins</source>
   <translation>农民获胜</translation>
  </message>
  <message numerus="yes">
   <source>The peasant wins with %n card(s) left</source>
   <translation>
    <numerusform>农民剩 %n 张即获胜</numerusform>
   </translation>
  </message>
  <message>
   <source>The peasants play singles to take the lead from you, and a landlord needs that lead. If a lone single up to an ace will do, use it. If not, play a two: your only one, or one of three. Split a pair of twos only when no joker is unseen, so that each is a winner. Never split a bomb, and keep your own jokers for later, unless you can run out.</source>
   <translation>农民顶单张，是想抢走你的牌权，而地主离不开牌权。有多余的单张能压（最大到 A），就用它；没有就出一张 2：单张的 2，或三张里的一张。一对 2 只有在外面没有王时才拆，那时每张都是绝对大牌。炸弹别拆；自己的王先留着，除非能一路走完。</translation>
  </message>
  <message>
   <source>The peasants win</source>
   <translation>农民获胜</translation>
  </message>
  <message>
   <source>The peasants win together, whichever goes out. If your partner has played something strong, queens or better or any triplet or run, it is already the landlord’s problem. Topping it spends your side’s good cards twice on one trick, so leave it unless you can run out yourself. The landlord’s run or triplet is another matter: your partner may have no answer, and yours gets rid of a whole play.</source>
   <translation>两个农民谁先走完都算赢。队友出了 Q 以上的牌，或者三张、连牌，难受的已经是地主了。你再压上去，等于自家一轮花了两份大牌；除非自己能一路走完，否则就让。地主的连牌或三带就不同了：队友未必压得住，你压上去还能整整走掉一手。</translation>
  </message>
  <message>
   <source>The price is that {better} breaks up your {spoilt}.</source>
   <translation>代价是{better}要拆开{spoilt}。</translation>
  </message>
  <message>
   <source>The price is that {better} leaves more loose plays.</source>
   <translation>代价是{better}会多留下散牌。</translation>
  </message>
  <message>
   <source>The pupil has passed me.</source>
   <translation>青出于蓝啊。</translation>
  </message>
  <message>
   <source>The rancher</source>
   <translation>牧场主</translation>
  </message>
  <message>
   <source>The real table</source>
   <translation>真实的牌桌</translation>
  </message>
  <message>
   <source>The rest of the cost lies in who else loses the die.</source>
   <translation>其余的损失在于别人当中由谁输骰子。</translation>
  </message>
  <message>
   <source>The reveal of round {round}</source>
   <translation>第 {round} 轮的开盅</translation>
  </message>
  <message>
   <source>The reveals spoke against {witness}</source>
   <translation>从前几轮看，{witness}不可信</translation>
  </message>
  <message>
   <source>The reveals spoke for {witness}</source>
   <translation>从前几轮看，{witness}可信</translation>
  </message>
  <message>
   <source>The round goes worse</source>
   <translation>这一轮会更不利</translation>
  </message>
  <message>
   <source>The round has already ended. A second needs its own line of cups, with every die known</source>
   <translation>这一轮已经结束。下一轮要另写一行骰盅，并且每颗骰子都要已知</translation>
  </message>
  <message>
   <source>The round is over.</source>
   <translation>这一轮已经结束。</translation>
  </message>
  <message>
   <source>The safest raise is the one with the most dice to spare.</source>
   <translation>估数富余最多的那一口最稳。</translation>
  </message>
  <message>
   <source>The same answer in both worlds, and the move it really made.</source>
   <translation>两种情况下回答相同，也正是它实际走的那一步。</translation>
  </message>
  <message>
   <source>The same answer in both worlds. The game itself had another edition of this bot.</source>
   <translation>两种情况下回答相同。当时那局用的是另一版本的电脑。</translation>
  </message>
  <message>
   <source>The same deals for everyone, every day</source>
   <translation>每天，人人同样的牌</translation>
  </message>
  <message>
   <source>The same play always meets the same replies. At dice, each round’s throw is the same too, and a cup that has lost dice holds fewer of it.</source>
   <translation>同样的打法总会得到同样的应对。玩骰子时，每一轮掷出的点数也相同；输掉骰子的骰盅只是少拿其中几颗。</translation>
  </message>
  <message>
   <source>The same so far</source>
   <translation>到这里两人都一样</translation>
  </message>
  <message>
   <source>The seat that leads can’t pass</source>
   <translation>首家出牌不能过</translation>
  </message>
  <message>
   <source>The show must go on.</source>
   <translation>曲终人不散。</translation>
  </message>
  <message>
   <source>The singer</source>
   <translation>歌手</translation>
  </message>
  <message>
   <source>The spare cards are not named</source>
   <translation>没有写带的是什么牌</translation>
  </message>
  <message>
   <source>The spares decide which shape the others must answer in. Here they follow {better} less often than {played}.</source>
   <translation>带什么牌，决定了别人得用什么牌型来接。这里{better}比{played}更少被对手接住。</translation>
  </message>
  <message>
   <source>The stake is doubled by the {bombs}.</source>
   <translation>{bombs}让分数翻倍。</translation>
  </message>
  <message>
   <source>The stake is multiplied by the {bombs}.</source>
   <translation>{bombs}让分数成倍增加。</translation>
  </message>
  <message>
   <source>The stake matters too: after {better}, fewer of your losses are doubled by {doubler}.</source>
   <translation>倍数也有影响：{better}，输的时候较少因{doubler}而翻倍。</translation>
  </message>
  <message>
   <source>The stake matters too: after {better}, more of your wins are doubled by {doubler}.</source>
   <translation>倍数也有影响：{better}，赢的时候更常因{doubler}而翻倍。</translation>
  </message>
  <message>
   <source>The stake starts at 1. Each grab doubles it, and so does each of these, with no limit:</source>
   <translation>分值从 1 算起。每抢一次翻倍，以下每一项也都翻倍，不封顶：</translation>
  </message>
  <message>
   <source>The stake starts at the winning bid. Each of these doubles it, with no limit:</source>
   <translation>分值从最高叫分算起。以下每一项都让它翻倍，不封顶：</translation>
  </message>
  <message>
   <source>The standard bid on a face is the lowest that you may make, but no less than three quarters of that face’s average count, rounded down.</source>
   <translation>某个点数的常规叫点，是你能叫的最小个数，但不低于该点数平均个数的四分之三（向下取整）。</translation>
  </message>
  <message>
   <source>The strongest opponents in the house</source>
   <translation>这里最强的对手</translation>
  </message>
  <message>
   <source>The student</source>
   <translation>学生</translation>
  </message>
  <message>
   <source>The table</source>
   <translation>牌桌</translation>
  </message>
  <message>
   <source>The table from its seat</source>
   <translation>从它的座位看牌桌</translation>
  </message>
  <message>
   <source>The table in progress ends here. Whatever was finished at it is kept.</source>
   <translation>进行中的这一桌到此结束，已经打完的对局会保留。</translation>
  </message>
  <message>
   <source>The table must hold a play, made by another seat</source>
   <translation>桌面上的牌必须是别家打出的合法牌型</translation>
  </message>
  <message>
   <source>The table shows a position, and Why explains the move that comes next. The other tabs have the coach’s choices, what the others probably held, and all the moves.</source>
   <translation>桌上是一个局面，“原因”解释接下来的那一步。其余标签页是教练的候选、别人可能持有什么，以及全部步骤。</translation>
  </message>
  <message>
   <source>The tea is nearly ready.</source>
   <translation>茶快泡好了。</translation>
  </message>
  <message>
   <source>The tea is on me.</source>
   <translation>茶钱算我的。</translation>
  </message>
  <message>
   <source>The teacher</source>
   <translation>老师</translation>
  </message>
  <message>
   <source>The text is too long to be one game</source>
   <translation>文字太长，不可能是一局</translation>
  </message>
  <message>
   <source>The threes and fours are out, so fives are lowest. Suits never matter.</source>
   <translation>去掉 3 和 4，所以 5 最小。花色不分大小。</translation>
  </message>
  <message>
   <source>The tide will turn.</source>
   <translation>潮水总会再涨的。</translation>
  </message>
  <message>
   <source>The top cards still out are the {lacks}.</source>
   <translation>外面还有的大牌是{lacks}。</translation>
  </message>
  <message>
   <source>The top of the ladder</source>
   <translation>已登上天梯之巅</translation>
  </message>
  <message>
   <source>The trader</source>
   <translation>商人</translation>
  </message>
  <message>
   <source>The trick comes round to you again.</source>
   <translation>这一轮又轮到了你。</translation>
  </message>
  <message>
   <source>The turn comes back to you at {back}.</source>
   <translation>再轮到你时，已叫到 {back}。</translation>
  </message>
  <message>
   <source>The turn comes back to you {back} of the time after yours, and {better_back} after the better one.</source>
   <translation>按你的叫法，有 {back} 的概率再轮到你，换成更好的叫法则为 {better_back}。</translation>
  </message>
  <message>
   <source>The turning point is move {number}, in a later trick.</source>
   <translation>转折点在后面的第 {number} 步。</translation>
  </message>
  <message>
   <source>The turning point. Play on to see the end</source>
   <translation>这是转折点。继续播放可以看到结局</translation>
  </message>
  <message>
   <source>The tutor explains.</source>
   <translation>陪练讲解</translation>
  </message>
  <message>
   <source>The tutor stops me at a blunder</source>
   <translation>出大错前让陪练拦住我</translation>
  </message>
  <message>
   <source>The tutor stops you.</source>
   <translation>陪练拦住了你</translation>
  </message>
  <message>
   <source>The two peasants have different jobs. If you play right after the landlord, you see the lead while it is still low, and your partner is behind you to do the blocking. That makes you the one most likely to go out. Use each lead to slip away a single or a pair, up to aces, and keep your hand in shape.</source>
   <translation>两个农民分工不同。坐在地主下家，牌到你这里还小，后面又有队友顶着，所以通常是你来跑。地主每出一手，就顺势过一手单张或对子，最大到 A，别把牌型拆乱。</translation>
  </message>
  <message>
   <source>The two worst blunders of each game, and what you miss in a lesson, come back under Your mistakes. Only your first try decides when you see one again.</source>
   <translation>每局最严重的两个大错，以及课上没做对的题，都会进入“错题本”。下次何时再出现，只看第一次作答。</translation>
  </message>
  <message>
   <source>The unseen cards can’t make a higher one.</source>
   <translation>外面的牌凑不出同牌型更大的。</translation>
  </message>
  <message>
   <source>The unseen {cards} can top {played}, but not {better}. So the other side must spend higher cards, or let it go.</source>
   <translation>{played}，外面的{cards}就能压；{better}，对手就得花更大的牌，或者放过去。</translation>
  </message>
  <message>
   <source>The unseen {topper} can top {played}.</source>
   <translation>{played}，外面的{topper}就压得住。</translation>
  </message>
  <message>
   <source>The usual table, then.</source>
   <translation>还是老位子。</translation>
  </message>
  <message>
   <source>The wild card stands for a jack.</source>
   <translation>癞子当 J 用。</translation>
  </message>
  <message>
   <source>The win slipped away at your move {number}: {move}.</source>
   <translation>赢的机会是在你的第 {number} 手丢掉的：{move}。</translation>
  </message>
  <message>
   <source>The winner gains the stake, after any doubles, and the loser pays it.</source>
   <translation>算上加倍后，赢家得多少分，输家就扣多少分。</translation>
  </message>
  <message>
   <source>The wok is hot.</source>
   <translation>锅已经热了。</translation>
  </message>
  <message>
   <source>The worked position</source>
   <translation>再看例题</translation>
  </message>
  <message>
   <source>The {cards} tops the {standing} and breaks nothing. You are down to {rest_count}.</source>
   <translation>{cards}压得住{standing}，又不拆牌。你只剩{rest_count}了。</translation>
  </message>
  <message>
   <source>The {ranks} are wild!</source>
   <translation>本局癞子是 {ranks}！</translation>
  </message>
  <message>
   <source>The {standing} is on the table, and {landlord}, the landlord, plays right after you.</source>
   <translation>桌上是{standing}，你之后就轮到地主{landlord}。</translation>
  </message>
  <message>
   <source>The {standing} is the landlord’s, so top it with the {cards}. That breaks nothing, and leaves you {rest_count}.</source>
   <translation>{standing}是地主出的，用{cards}压上去。不用拆牌，出完还剩{rest_count}。</translation>
  </message>
  <message>
   <source>The {standing} is your partner’s, so you needn’t top it. Is there a free ride?</source>
   <translation>{standing}是队友的，不必去压。不过，能不能顺一手？</translation>
  </message>
  <message>
   <source>Their bid needs just one of their dice, and a bidder usually has that. Don’t call.</source>
   <translation>这一口只需他有一颗。他敢叫，有一颗再平常不过。别开。</translation>
  </message>
  <message>
   <source>Their calls that were right.</source>
   <translation>开盅并且开对的次数。</translation>
  </message>
  <message>
   <source>Their cards</source>
   <translation>别人的牌</translation>
  </message>
  <message>
   <source>Their dice</source>
   <translation>别人的骰子</translation>
  </message>
  <message>
   <source>Their records could not be deleted, so the player is still here.</source>
   <translation>无法删除这位玩家的记录，所以没有移除。</translation>
  </message>
  <message>
   <source>Their tables, history, rating, reviews, lessons, drills and settings will be deleted, and their backups too. Only an export can bring them back.</source>
   <translation>这位玩家的牌桌、历史、积分、复盘、课程进度、练习题和设置都会被删除，备份也一样。只有导出的文件才能恢复。</translation>
  </message>
  <message>
   <source>Their {bid}</source>
   <translation>对方叫 {bid}</translation>
  </message>
  <message>
   <source>There are no hints in this game.</source>
   <translation>这一局没有教练指点。</translation>
  </message>
  <message>
   <source>There aren’t that many dice on the table</source>
   <translation>场上没有那么多骰子</translation>
  </message>
  <message>
   <source>There goes a spring!</source>
   <translation>发条要崩了！</translation>
  </message>
  <message>
   <source>There goes my profit.</source>
   <translation>这笔亏了。</translation>
  </message>
  <message>
   <source>There is a better move. Have another look.</source>
   <translation>还有更好的选择，再看看。</translation>
  </message>
  <message>
   <source>There is a much better move here. Can you find it?</source>
   <translation>这里有好得多的选择，你能找到吗？</translation>
  </message>
  <message>
   <source>There is no bid to call yet</source>
   <translation>还没人叫，不能开</translation>
  </message>
  <message>
   <source>There is no challenge on the clipboard. Copy a friend’s message.</source>
   <translation>剪贴板里没有战书。请先复制好友的消息。</translation>
  </message>
  <message>
   <source>There is no exact call in this round</source>
   <translation>本轮不能喊“正好”</translation>
  </message>
  <message>
   <source>There is no file called {name}.</source>
   <translation>找不到文件 {name}。</translation>
  </message>
  <message>
   <source>There is no game yet.</source>
   <translation>还没有录入对局。</translation>
  </message>
  <message>
   <source>There is no move of yours to review.</source>
   <translation>没有你走的步可以复盘。</translation>
  </message>
  <message>
   <source>There is no result code on the clipboard. Copy a friend’s message.</source>
   <translation>剪贴板里没有战绩码，请先复制好友的消息。</translation>
  </message>
  <message>
   <source>There is no such seat at this table</source>
   <translation>这一桌没有这个座位</translation>
  </message>
  <message>
   <source>There is no win from here. Take a move back, or play on to see why.</source>
   <translation>这里已经赢不了了。可以撤回一步，或接着打看看原因。</translation>
  </message>
  <message>
   <source>There is the lesson.</source>
   <translation>这就叫学问。</translation>
  </message>
  <message>
   <source>There you can also take a move back, until the hand or game is over. Play with the tutor, under Learn, has such a table at every level.</source>
   <translation>在这种牌桌上，一局结束前还可以撤回。“课程”里的“陪练对局”为每个难度都准备了这样一张牌桌。</translation>
  </message>
  <message>
   <source>These are Perudo’s rules. Halve the bid, round up, and do the count for ones.</source>
   <translation>这桌是 Perudo 规则。个数减半、向上取整，再估一估 1 点。</translation>
  </message>
  <message>
   <source>These are not rules of this game</source>
   <translation>这个游戏没有这样的规则</translation>
  </message>
  <message>
   <source>These beat every ordinary shape, and each multiplies the stake.</source>
   <translation>它们能压所有普通牌型，每出一次都会翻倍。</translation>
  </message>
  <message>
   <source>These bids are made at random, so they tell you nothing. The cups stay down: you are marked by the odds, and never by luck.</source>
   <translation>这些叫点是随机的，不透露任何信息。骰盅不会揭开：对错只看概率，不看运气。</translation>
  </message>
  <message>
   <source>These cards can be read in more than one way. Raise them, and choose one.</source>
   <translation>这几张牌能组成不止一种牌型。选上它们，再挑一种。</translation>
  </message>
  <message>
   <source>These cards don’t make a play</source>
   <translation>这些牌不成牌型</translation>
  </message>
  <message>
   <source>These fives are two spare cards.</source>
   <translation>这两张 5 算两张单牌。</translation>
  </message>
  <message>
   <source>These opponents no longer play as they did then, so a friend could not meet the same ones. Send a newer game.</source>
   <translation>这些对手的打法已经和当时不同，好友遇不到同样的对手了。请换一局新的来发。</translation>
  </message>
  <message>
   <source>They are often in one hand, and then kept as the rocket.</source>
   <translation>两个王常在一家，那就多半留着当王炸。</translation>
  </message>
  <message>
   <source>They can take the lead once. Win all the same.</source>
   <translation>对手能抢走一次牌权，照样要赢。</translation>
  </message>
  <message>
   <source>They may be counting on dice that you don’t have. Call “Liar!”</source>
   <translation>他们指望的，也许是你并没有的骰子。开！</translation>
  </message>
  <message>
   <source>They send a code back. Paste it, and compare move by move.</source>
   <translation>好友会回你一个代码。粘贴它，就能逐步对比。</translation>
  </message>
  <message>
   <source>Think again</source>
   <translation>再想想</translation>
  </message>
  <message>
   <source>Think one turn ahead</source>
   <translation>多想一步</translation>
  </message>
  <message>
   <source>Thinks ahead</source>
   <translation>步步算计</translation>
  </message>
  <message>
   <source>Third place</source>
   <translation>第三名</translation>
  </message>
  <message>
   <source>This can’t be a one-die round</source>
   <translation>这一轮不可能是单骰轮</translation>
  </message>
  <message>
   <source>This can’t be read</source>
   <translation>这里无法识别</translation>
  </message>
  <message>
   <source>This could be a seat or a card</source>
   <translation>这可能指座位，也可能指牌</translation>
  </message>
  <message>
   <source>This could be a whole hand or one play</source>
   <translation>这可能是全部手牌，也可能是一次出牌</translation>
  </message>
  <message>
   <source>This could mean different cards</source>
   <translation>这种写法有歧义，看不出是哪些牌</translation>
  </message>
  <message>
   <source>This cup holds three fives: two real ones and a wild one.</source>
   <translation>这个骰盅里有三个 5：两个真的，加一个万能的 1 点。</translation>
  </message>
  <message>
   <source>This day has not come yet.</source>
   <translation>这一天还没到。</translation>
  </message>
  <message>
   <source>This game is still to be played here, so it can’t be looked into</source>
   <translation>这一局你还没打完，不能提前查看</translation>
  </message>
  <message>
   <source>This game was begun before there were rated matches, so its result alone counts.</source>
   <translation>这一局是在旧版本中开始的，所以只按胜负计分。</translation>
  </message>
  <message>
   <source>This has too many moves for a code.</source>
   <translation>步数太多，代码装不下。</translation>
  </message>
  <message>
   <source>This idea costs you the most.</source>
   <translation>这个要点让你吃亏最多。</translation>
  </message>
  <message>
   <source>This idea is costing you.</source>
   <translation>这个要点还在让你吃亏。</translation>
  </message>
  <message>
   <source>This is all it was given. Deal the rest afresh, and see if it plays the same.</source>
   <translation>它得到的信息只有这些。把其余部分重新洗过，看它是否还这么打。</translation>
  </message>
  <message>
   <source>This is free software under the MIT licence. It comes with no warranty.</source>
   <translation>本软件是采用 MIT 许可证的自由软件，不提供任何担保。</translation>
  </message>
  <message>
   <source>This is from one of your games. Find the best move.</source>
   <translation>这题来自你的对局。找出最好的一步。</translation>
  </message>
  <message>
   <source>This is not a game that the app plays</source>
   <translation>本应用没有这个游戏</translation>
  </message>
  <message>
   <source>This is not a game, as it has no cards or dice</source>
   <translation>这不是对局：里面没有手牌或骰子</translation>
  </message>
  <message>
   <source>This is not understood</source>
   <translation>看不懂这一句</translation>
  </message>
  <message>
   <source>This line does not belong in such a game</source>
   <translation>这种对局不需要这一行</translation>
  </message>
  <message>
   <source>This line is given twice</source>
   <translation>这一行重复了</translation>
  </message>
  <message>
   <source>This move</source>
   <translation>这一步</translation>
  </message>
  <message>
   <source>This one cost the most.</source>
   <translation>这一处损失最大。</translation>
  </message>
  <message>
   <source>This position can’t be set up</source>
   <translation>这个局面摆不出来</translation>
  </message>
  <message>
   <source>This position has too many lines to solve. Try it a few plays later.</source>
   <translation>这个局面变化太多，算不完。请再走几手后重试。</translation>
  </message>
  <message>
   <source>This position is not possible</source>
   <translation>这个局面不成立</translation>
  </message>
  <message>
   <source>This round</source>
   <translation>本轮</translation>
  </message>
  <message>
   <source>This round’s bids</source>
   <translation>本轮叫点</translation>
  </message>
  <message>
   <source>This table’s rules don’t have that move</source>
   <translation>本桌规则没有这种操作</translation>
  </message>
  <message>
   <source>This takes the result off your board. Pasting its code again brings it back.</source>
   <translation>这会把该成绩从你的排行榜上移除。再次粘贴战绩码即可恢复。</translation>
  </message>
  <message>
   <source>This was a chance to clear your {cards} without needing the lead. After {played}, you fail to clear your {cards}, and lose, {often}.</source>
   <translation>这是不用牌权就顺走{cards}的机会。{played}，{often}会到输牌时还没走完{cards}。</translation>
  </message>
  <message>
   <source>This was your only move, so it isn’t graded.</source>
   <translation>你只有这一种选择，所以不评分。</translation>
  </message>
  <message>
   <source>This won’t hurt a bit.</source>
   <translation>放松，不疼的。</translation>
  </message>
  <message>
   <source>Those deals make most of the difference.</source>
   <translation>差距主要就出在这些牌局上。</translation>
  </message>
  <message>
   <source>Three dice each, for a short game</source>
   <translation>每人三颗骰子，速战速决</translation>
  </message>
  <message>
   <source>Three mistakes.</source>
   <translation>共 3 处失误。</translation>
  </message>
  <message>
   <source>Three of a kind may take a spare card or pair along.</source>
   <translation>三张可以带一张单牌或一对。</translation>
  </message>
  <message>
   <source>Three of a rank</source>
   <translation>三张同点数</translation>
  </message>
  <message>
   <source>Three or more pairs in a row</source>
   <translation>三个或更多连续对子</translation>
  </message>
  <message>
   <source>Three or more pairs in a row make a pair run.</source>
   <translation>三对或更多连续的对子是连对。</translation>
  </message>
  <message>
   <source>Three {ranks}</source>
   <translation>三个 {ranks}</translation>
  </message>
  <message>
   <source>Three {ranks} with a pair</source>
   <translation>三个 {ranks} 带一对</translation>
  </message>
  <message>
   <source>Three {ranks} with a single</source>
   <translation>三个 {ranks} 带一</translation>
  </message>
  <message>
   <source>Threes are lowest. Above the ace come the two, the black joker with its moon and the red joker with its sun. Suits never matter.</source>
   <translation>3 最小。A 之上依次是 2、小王和大王。花色不分大小。</translation>
  </message>
  <message>
   <source>Thrown from the saddle.</source>
   <translation>马失前蹄啊。</translation>
  </message>
  <message>
   <source>Tick, tock.</source>
   <translation>滴答，滴答。</translation>
  </message>
  <message>
   <source>Time for an audit.</source>
   <translation>该查账了。</translation>
  </message>
  <message>
   <source>Time for the bomb</source>
   <comment>a headline</comment>
   <translation>该炸了</translation>
  </message>
  <message>
   <source>Time to bluff. Raise with dice that you don’t have: more dice, or as many of a higher face.</source>
   <translation>该诈唬了，自己没有也可以往上叫：个数更多，或者个数不变、点数更大。</translation>
  </message>
  <message>
   <source>To do the same after {played}, you would have to break up another play.</source>
   <translation>{played}，被压了你得拆牌才能用同样的牌型接。</translation>
  </message>
  <message>
   <source>To give every cup, put “cups: 11345 / ??? / ??” in place of your dice.</source>
   <translation>要写明每个骰盅，请把你的骰子那一行换成“骰盅：11345 / ??? / ??”。</translation>
  </message>
  <message>
   <source>To lead: {name}</source>
   <translation>轮到{name}先出</translation>
  </message>
  <message>
   <source>To play</source>
   <translation>待挑战</translation>
  </message>
  <message>
   <source>To raise, bid more dice of any face, or as many dice of a higher face. After 2 × 4 you could bid 2 × 5, or 3 × 2. At the highest possible bid, you can only call.</source>
   <translation>加叫时，可以叫更多个任意点数，或者同样个数的更大点数。2 × 4 之后可以叫 2 × 5 或 3 × 2。叫到最大时就只能开了。</translation>
  </message>
  <message>
   <source>To raise, bid more dice, or as many of a higher face.</source>
   <translation>往上叫：叫更多的个数，或者个数不变、点数更大。</translation>
  </message>
  <message>
   <source>To the ladder</source>
   <translation>返回天梯</translation>
  </message>
  <message>
   <source>To top {better}, they need a spare pair as well as a higher triplet.</source>
   <translation>{better}，对手要压，除了更大的三张，还得有一对可带。</translation>
  </message>
  <message>
   <source>To top {better}, {price_name} would have to break up a play.</source>
   <translation>{better}，{price_name}要压就得拆牌。</translation>
  </message>
  <message>
   <source>To top {better}, {price_name} would have to spend the best cards in hand.</source>
   <translation>{better}，{price_name}要压就得花掉手里最大的牌。</translation>
  </message>
  <message>
   <source>Today</source>
   <translation>今天</translation>
  </message>
  <message>
   <source>Today’s Dailies</source>
   <translation>今日挑战</translation>
  </message>
  <message>
   <source>Tomás</source>
   <translation>托马斯</translation>
  </message>
  <message>
   <source>Too easy to catch</source>
   <translation>太容易被开中</translation>
  </message>
  <message>
   <source>Too few</source>
   <translation>个数不够</translation>
  </message>
  <message>
   <source>Too few controls</source>
   <comment>a headline</comment>
   <translation>大牌太少</translation>
  </message>
  <message>
   <source>Too high to believe</source>
   <translation>高得不可信</translation>
  </message>
  <message>
   <source>Too much salt.</source>
   <translation>盐放多了。</translation>
  </message>
  <message>
   <source>Top a triplet with your lowest that can, and add your lowest lone single or pair.</source>
   <translation>用压得住的最小三张去压，带上多余的最小单张或对子。</translation>
  </message>
  <message>
   <source>Top it with the same shape, only higher. Cards rank from 3 up to ace, then twos, then the jokers.</source>
   <translation>用同牌型里更大的牌来压。从 3 到 A 依次变大，然后是 2，最大是王。</translation>
  </message>
  <message>
   <source>Top it with the {cards}. {price}</source>
   <translation>用{cards}压上。{price}</translation>
  </message>
  <message>
   <source>Top of the class!</source>
   <translation>全班第一！</translation>
  </message>
  <message>
   <source>Top the landlord’s single ace or two with the cheapest card that does it.</source>
   <translation>地主出单张 A 或 2，就用刚好够大的牌压。</translation>
  </message>
  <message>
   <source>Topping that would cost them a higher card still.</source>
   <translation>对方想再压，就得花一张更大的牌。</translation>
  </message>
  <message>
   <source>Topping your partner with the {free_top} would be as good as a pass.</source>
   <translation>用{free_top}压队友，则和不出一样好。</translation>
  </message>
  <message>
   <source>Tops everything</source>
   <translation>逢牌必压</translation>
  </message>
  <message>
   <source>Trained by self-play, and hard to read</source>
   <translation>自我对弈练成，很难摸透</translation>
  </message>
  <message>
   <source>Trained by self-play, and searches ahead</source>
   <translation>自我对弈练成，还会推演后续</translation>
  </message>
  <message>
   <source>Trainers</source>
   <translation>专项训练</translation>
  </message>
  <message>
   <source>Tried</source>
   <translation>试打</translation>
  </message>
  <message>
   <source>Triplet</source>
   <translation>三张</translation>
  </message>
  <message>
   <source>Triplet with a pair</source>
   <translation>三带一对</translation>
  </message>
  <message>
   <source>Triplet with a single</source>
   <translation>三带一</translation>
  </message>
  <message>
   <source>True {true}; by the plain count, {plain}</source>
   <translation>成立概率 {true}；只按比例算是 {plain}</translation>
  </message>
  <message>
   <source>True: plain count</source>
   <translation>成立：按比例算</translation>
  </message>
  <message>
   <source>True: {chance}</source>
   <comment>a bid</comment>
   <translation>成立：{chance}</translation>
  </message>
  <message>
   <source>Trusts his partner</source>
   <translation>信任队友</translation>
  </message>
  <message>
   <source>Try again</source>
   <comment>a move</comment>
   <translation>重新选</translation>
  </message>
  <message>
   <source>Try it again</source>
   <translation>再试一次</translation>
  </message>
  <message>
   <source>Try it again hides the answer while you look for a better move. With Ask me first, every mistake opens that way.</source>
   <translation>“再试一次”会藏起答案，让你自己找更好的一步。打开“先考考我”后，每处失误都会这样出现。</translation>
  </message>
  <message>
   <source>Try once more</source>
   <translation>再试一次</translation>
  </message>
  <message>
   <source>Turn</source>
   <translation>步数</translation>
  </message>
  <message>
   <source>Turn all cups up</source>
   <translation>揭开所有骰盅</translation>
  </message>
  <message>
   <source>Turn all hands or cups up</source>
   <translation>亮出所有手牌或骰盅</translation>
  </message>
  <message>
   <source>Turn all hands up</source>
   <translation>亮出所有手牌</translation>
  </message>
  <message>
   <source>Turn everything face up to see the coach’s choices for this seat.</source>
   <translation>点眼睛按钮全部亮开，就能看到教练给这一家的候选。</translation>
  </message>
  <message>
   <source>Turn sound off</source>
   <translation>关闭声音</translation>
  </message>
  <message>
   <source>Turn sound on</source>
   <translation>打开声音</translation>
  </message>
  <message>
   <source>Turn up the heat!</source>
   <translation>大火爆炒！</translation>
  </message>
  <message>
   <source>Turn {turn}</source>
   <translation>第 {turn} 步</translation>
  </message>
  <message>
   <source>Tutor</source>
   <translation>陪练</translation>
  </message>
  <message>
   <source>Tutor</source>
   <comment>the mode</comment>
   <translation>陪练</translation>
  </message>
  <message>
   <source>Tutor seats you with Easy opponents, and shows the odds and hints as you play. Nothing is recorded.</source>
   <translation>陪练模式的对手是简单难度，对局中会显示概率和指点。不计入记录。</translation>
  </message>
  <message>
   <source>Tutor tables are saved too, but stay out of your history, statistics and streaks.</source>
   <translation>陪练模式的牌桌也会保存，但不计入历史、统计和连续纪录。</translation>
  </message>
  <message>
   <source>Twelve characters play each game, from Pip up to the Master. Each has a habit that you can learn to use. Pick a portrait, or use the arrow keys, to read its card.</source>
   <translation>每个游戏都有十二位角色，从皮皮一直到大师。每位都有可以利用的习惯。点头像或用方向键，就能查看角色卡。</translation>
  </message>
  <message>
   <source>Twice over: × 4</source>
   <translation>翻两番：× 4</translation>
  </message>
  <message>
   <source>Two against one</source>
   <translation>二打一</translation>
  </message>
  <message>
   <source>Two mistakes.</source>
   <translation>共 2 处失误。</translation>
  </message>
  <message>
   <source>Two of a rank</source>
   <translation>两张同点数</translation>
  </message>
  <message>
   <source>Two or more triplets in a row</source>
   <translation>两个或更多连续三张</translation>
  </message>
  <message>
   <source>Two or more triplets in a row make an airplane. Each may take a spare along.</source>
   <translation>两组或更多连续的三张是飞机，每组都可以带牌。</translation>
  </message>
  <message>
   <source>Two players</source>
   <translation>二人</translation>
  </message>
  <message>
   <source>Two spare cards</source>
   <translation>带两张</translation>
  </message>
  <message>
   <source>Two spare pairs</source>
   <translation>带两对</translation>
  </message>
  <message>
   <source>Twos and jokers buy the lead</source>
   <translation>2 和王用来抢牌权</translation>
  </message>
  <message>
   <source>Type a move</source>
   <translation>输入一步</translation>
  </message>
  <message>
   <source>Type a name.</source>
   <translation>请输入名字。</translation>
  </message>
  <message>
   <source>Type, paste or drop a game, like this:</source>
   <translation>输入、粘贴或拖入一局，例如：</translation>
  </message>
  <message>
   <source>Unassisted streak</source>
   <translation>无辅助连胜</translation>
  </message>
  <message>
   <source>Under Choices, pick or make any move to have it rated. Play it goes on down that line, where you move for every seat that is known.</source>
   <translation>在“候选”里选一步或自己走一步，就能得到评价。“就这样打”会沿这条路线继续，由你替每个已知的座位行动。</translation>
  </message>
  <message>
   <source>Under Matches, up to six people can share a dice table, and three a card table. Characters take the other seats, and a guest needs only a name.</source>
   <translation>在“比赛”里，大话骰最多六人同桌，斗地主最多三人。空位由电脑角色补上，客人只要填个名字就能入座。</translation>
  </message>
  <message>
   <source>Under Study, click in a hand of cards or a round of dice, or type it, paste it or drop a file on the window. You need know only your own. It gets the same review, can be kept, and counts in no statistics.</source>
   <translation>在“研究”里可以点选录入一局牌或一轮骰子，也可以输入、粘贴，或把文件拖进窗口。只需知道你自己的牌或骰子。它同样可以复盘和保存，但不计入统计。</translation>
  </message>
  <message>
   <source>Under your cup</source>
   <translation>你的骰子</translation>
  </message>
  <message>
   <source>Unfinished hand</source>
   <translation>未打完的一局</translation>
  </message>
  <message>
   <source>Unfinished round</source>
   <translation>未结束的一轮</translation>
  </message>
  <message>
   <source>Unseen</source>
   <translation>记牌器</translation>
  </message>
  <message>
   <source>Unverified: other bot edition</source>
   <translation>未验证：电脑版本不同</translation>
  </message>
  <message>
   <source>Up to six people, passing one screen round</source>
   <translation>最多六人，轮流用一台电脑</translation>
  </message>
  <message>
   <source>Up we go.</source>
   <translation>再往上走。</translation>
  </message>
  <message>
   <source>Use your turn</source>
   <translation>能出就别白白放过</translation>
  </message>
  <message>
   <source>Usually let your partner’s play stand. Top it to keep the landlord from playing low, or when the lead would let you go out.</source>
   <translation>通常不要压队友的牌。但为了不让地主顺小牌，或者拿到牌权自己就能出完时，可以压。</translation>
  </message>
  <message>
   <source>Vera</source>
   <translation>薇拉</translation>
  </message>
  <message>
   <source>Version {version}, built with Qt {qt}.</source>
   <translation>版本 {version}，基于 Qt {qt}。</translation>
  </message>
  <message>
   <source>Veteran</source>
   <comment>rank</comment>
   <translation>老手</translation>
  </message>
  <message>
   <source>Virtuoso</source>
   <comment>rank</comment>
   <translation>高手</translation>
  </message>
  <message>
   <source>Voices</source>
   <translation>语音</translation>
  </message>
  <message>
   <source>Volume</source>
   <translation>音量</translation>
  </message>
  <message>
   <source>Waiting</source>
   <translation>等待中</translation>
  </message>
  <message>
   <source>Warm-up</source>
   <translation>热身</translation>
  </message>
  <message>
   <source>Watch the landlord’s count</source>
   <translation>盯住地主的剩牌数</translation>
  </message>
  <message>
   <source>Watch the rest</source>
   <translation>继续观战</translation>
  </message>
  <message>
   <source>Watch the rest, once you are out</source>
   <translation>出局后继续观战</translation>
  </message>
  <message>
   <source>Watch this one</source>
   <translation>看这一种</translation>
  </message>
  <message>
   <source>Watch this!</source>
   <translation>看我的！</translation>
  </message>
  <message>
   <source>Wave cards</source>
   <translation>海浪牌背</translation>
  </message>
  <message>
   <source>We mesh nicely.</source>
   <translation>咱俩真合拍。</translation>
  </message>
  <message>
   <source>We never covered that!</source>
   <translation>这题超纲了！</translation>
  </message>
  <message>
   <source>Weigh the call against a raise</source>
   <translation>比较开盅和加叫</translation>
  </message>
  <message>
   <source>Well done</source>
   <translation>做得不错</translation>
  </message>
  <message>
   <source>Well played</source>
   <translation>打得好</translation>
  </message>
  <message>
   <source>Well, that hurt.</source>
   <translation>这下可疼了。</translation>
  </message>
  <message>
   <source>Well, well!</source>
   <translation>嚯，可以啊！</translation>
  </message>
  <message>
   <source>What Master noticed about you</source>
   <translation>大师看出了你什么</translation>
  </message>
  <message>
   <source>What a duet!</source>
   <translation>一唱一和，绝了！</translation>
  </message>
  <message>
   <source>What a finish!</source>
   <translation>收得漂亮！</translation>
  </message>
  <message>
   <source>What a straight leaves behind decides it.</source>
   <translation>出完顺子剩下什么，决定胜负。</translation>
  </message>
  <message>
   <source>What if</source>
   <translation>变化</translation>
  </message>
  <message>
   <source>What is the highest card that the other two still hold?</source>
   <translation>另外两家手里最大的牌是什么？</translation>
  </message>
  <message>
   <source>What is the highest pair that one of the others could still hold?</source>
   <translation>外面可能还有的最大对子是什么？</translation>
  </message>
  <message>
   <source>What the bots can see</source>
   <translation>电脑能看到什么</translation>
  </message>
  <message>
   <source>What the reveals showed</source>
   <translation>前几轮开盅的启示</translation>
  </message>
  <message>
   <source>What they probably hold: the % chance of each rank</source>
   <translation>他们可能有什么：持有各点数的概率（%）</translation>
  </message>
  <message>
   <source>What they probably hold: the dice that count for each face, with any wild ones</source>
   <translation>他们可能有什么：各点数预计的个数，万能的 1 点也算在内</translation>
  </message>
  <message>
   <source>What this bot saw</source>
   <translation>电脑看到了什么</translation>
  </message>
  <message>
   <source>What this seat holds is not known, so it is not judged.</source>
   <translation>不知道这一家手里有什么，所以不作评价。</translation>
  </message>
  <message>
   <source>What to bid</source>
   <translation>怎么叫分</translation>
  </message>
  <message>
   <source>What was not kept</source>
   <translation>未保留的内容</translation>
  </message>
  <message>
   <source>What was wrong before</source>
   <translation>原来错在哪里</translation>
  </message>
  <message>
   <source>What were the three extra cards?</source>
   <translation>三张底牌是什么？</translation>
  </message>
  <message>
   <source>What will the landlord do with the lead, if nobody tops this?</source>
   <translation>要是没人压，地主拿到牌权会干什么？</translation>
  </message>
  <message>
   <source>What {better} leaves you has the better chance once a bomb has fallen.</source>
   <translation>{better}，就算被炸，剩下的牌也更有机会。</translation>
  </message>
  <message>
   <source>What {name} saw</source>
   <translation>{name}看到了什么</translation>
  </message>
  <message>
   <source>When a bid is too high to believe, call it: press Liar!</source>
   <translation>叫点高得不可信时就开他：按“开！”</translation>
  </message>
  <message>
   <source>When a rival bids a face twice, add a die and a half, and raise on it if that covers you. But call a bid more than two above your count.</source>
   <translation>对手把一个点数叫了两遍，就加一颗半；够得上就叫它。但叫点高出估数超过两颗，就开。</translation>
  </message>
  <message>
   <source>When every raise is a bigger risk than calling, call: press Liar!</source>
   <translation>怎么加叫都比开盅更冒险时，就开他：按“开！”</translation>
  </message>
  <message>
   <source>When to bomb</source>
   <translation>什么时候炸</translation>
  </message>
  <message>
   <source>When two rivals have bid a face, add two dice to its count, and raise on it if that covers you. But take any face that is safer still, with the bids.</source>
   <translation>两个对手都叫过的点数，估数加两颗；够得上就叫它。但算上叫点后另有更稳的，就叫更稳的。</translation>
  </message>
  <message>
   <source>When you must bluff</source>
   <translation>不得不诈的时候</translation>
  </message>
  <message>
   <source>When your count covers no other raise, halve the bid and switch to ones, if it covers that.</source>
   <translation>别的加叫估数都够不上，就个数减半改叫 1 点，只要估数够得上。</translation>
  </message>
  <message>
   <source>When your face comes back, raise on it if you really hold it. But call a bid more than one and a half above your count.</source>
   <translation>自己的点数转回来，真有就接着叫。但叫点高出估数超过一颗半，就开。</translation>
  </message>
  <message>
   <source>When your partner is down to one card, your own hand hardly matters: one low single can win for you both. If your partner plays right after you, the landlord can’t get in between. So win the lead, and then lead your lowest card, even out of a pair or a run. If the landlord sits between you, it is not so simple: that single would reach the landlord first.</source>
   <translation>队友报单时，你自己的牌好不好已经不重要了：一张小单就能让你们俩一起赢。队友是你的下家，地主就插不进来。所以先抢到牌权，再出最小的一张，拆对子、拆连牌也在所不惜。要是地主夹在你们中间，就没这么简单了：这张小单会先送到地主面前。</translation>
  </message>
  <message>
   <source>Where are my glasses?</source>
   <translation>我的老花镜呢？</translation>
  </message>
  <message>
   <source>Where both had the same thing, the one with more of your play in it was kept, or else the one here.</source>
   <translation>两边都有的内容，保留了进度较多的一份；不相上下时保留本机的。</translation>
  </message>
  <message>
   <source>Where you parted</source>
   <translation>回到分歧处</translation>
  </message>
  <message>
   <source>Where your records and their backups are kept</source>
   <translation>记录和备份的存放位置</translation>
  </message>
  <message>
   <source>Which face do you hold most of, counting ones? What is the lowest raise on it?</source>
   <translation>算上 1 点，你哪个点数最多？这个点数最低能叫几个？</translation>
  </message>
  <message>
   <source>Which face has more than one rival bid? Compare it with your own best face.</source>
   <translation>哪个点数不止一个对手叫过？拿它和你最多的点数比一比。</translation>
  </message>
  <message>
   <source>Which jokers do the other two still hold?</source>
   <translation>大小王还在另外两家手里吗？</translation>
  </message>
  <message>
   <source>Which line</source>
   <translation>哪条路线</translation>
  </message>
  <message>
   <source>Which of these could still be a bomb?</source>
   <translation>下面哪种牌还可能是炸弹？</translation>
  </message>
  <message>
   <source>Which pair?</source>
   <translation>先出哪一对</translation>
  </message>
  <message>
   <source>Which rank was wild?</source>
   <translation>本局的癞子是几？</translation>
  </message>
  <message>
   <source>Which straight?</source>
   <translation>出哪个顺子</translation>
  </message>
  <message>
   <source>Who approved that?</source>
   <translation>这是谁批的？</translation>
  </message>
  <message>
   <source>Who bid first?</source>
   <translation>谁先叫？</translation>
  </message>
  <message>
   <source>Who is next, please?</source>
   <translation>下一位请进。</translation>
  </message>
  <message>
   <source>Who is playing?</source>
   <translation>谁来玩？</translation>
  </message>
  <message>
   <source>Who made the play that stands: your partner, or the landlord?</source>
   <translation>桌上这手牌是队友出的，还是地主出的？</translation>
  </message>
  <message>
   <source>Who plays after you</source>
   <translation>你的下家</translation>
  </message>
  <message>
   <source>Who plays after you? Leave your runs and triplets whole, and make that turn expensive.</source>
   <translation>你后面是谁？连牌和三张别拆，让对方这一手出得心疼。</translation>
  </message>
  <message>
   <source>Who sits where?</source>
   <translation>谁坐哪儿？</translation>
  </message>
  <message>
   <source>Who taught you that?</source>
   <translation>这是谁教你的？</translation>
  </message>
  <message>
   <source>Who will you practise against?</source>
   <translation>想和谁练？</translation>
  </message>
  <message>
   <source>Whoa!</source>
   <translation>哇！</translation>
  </message>
  <message>
   <source>Whoever tops {played} gets rid of a spare for free too. After {better} they cannot, and must find a turn for it.</source>
   <translation>{played}，压你的人也能顺便带走小牌。{better}，对方就带不了，只能另找机会出。</translation>
  </message>
  <message>
   <source>Whoever wins the trick chooses the next shape. After {better}, that is you or your partner {better_often}; after {played}, {often}.</source>
   <translation>谁赢下这一轮，下一轮就由谁定牌型。{better}，{better_often}由你或队友拿到牌权。{played}，{often}能做到。</translation>
  </message>
  <message>
   <source>Whoever wins the trick chooses the next shape. After {better}, that is you {better_often}; after {played}, {often}.</source>
   <translation>谁赢下这一轮，下一轮就由谁定牌型。{better}，{better_often}由你拿到牌权。{played}，{often}能做到。</translation>
  </message>
  <message>
   <source>Whose play is it?</source>
   <translation>这手牌是谁的</translation>
  </message>
  <message>
   <source>Whose seat?</source>
   <translation>复盘谁的？</translation>
  </message>
  <message>
   <source>Who’s first?</source>
   <translation>哪位先来？</translation>
  </message>
  <message>
   <source>Who’s with me?</source>
   <translation>谁敢跟？</translation>
  </message>
  <message>
   <source>Why</source>
   <translation>原因</translation>
  </message>
  <message>
   <source>Why not, at my age?</source>
   <translation>这把年纪，怕什么？</translation>
  </message>
  <message>
   <source>Wild</source>
   <translation>万能</translation>
  </message>
  <message>
   <source>Wild and biddable</source>
   <translation>万能且可叫</translation>
  </message>
  <message>
   <source>Wild bomb! × {factor}</source>
   <translation>纯癞子炸！× {factor}</translation>
  </message>
  <message>
   <source>Wild cards</source>
   <translation>癞子</translation>
  </message>
  <message>
   <source>Wild cards alone are only their own rank, and so is a single spare. One may complete a spare pair. A play with wild cards ties with the same play without them.</source>
   <translation>只出癞子时，它们只算本身的点数；当作带的单牌时也一样。癞子可以凑带的对子。同样的牌型，有没有癞子都一样大。</translation>
  </message>
  <message>
   <source>Wild cards can complete a soft bomb, which doubles the stake.</source>
   <translation>癞子可以凑成软炸，分数翻倍。</translation>
  </message>
  <message>
   <source>Wild: {rank}</source>
   <translation>癞子：{rank}</translation>
  </message>
  <message>
   <source>Win matches, and your rating rises to how well you play. Pass a character’s rating to rise a rank.</source>
   <translation>赢下比赛，积分就会升向你的真实水平。积分超过一位角色，就晋升一级。</translation>
  </message>
  <message>
   <source>Win rate</source>
   <translation>胜率</translation>
  </message>
  <message>
   <source>Win the lead to feed your partner</source>
   <translation>抢牌权，给队友送牌</translation>
  </message>
  <message>
   <source>Winding it tighter.</source>
   <translation>再上紧发条。</translation>
  </message>
  <message>
   <source>Wine-red felt</source>
   <translation>酒红桌布</translation>
  </message>
  <message>
   <source>Winners and losers</source>
   <translation>认清绝对大牌</translation>
  </message>
  <message>
   <source>Winning back the lead</source>
   <translation>留好回手牌</translation>
  </message>
  <message>
   <source>Winning streak</source>
   <translation>连胜</translation>
  </message>
  <message>
   <source>Winning this trick does not get you out: you would still hold {open_plays} that can be topped.</source>
   <translation>赢下这一轮也走不完：你还有{open_plays}可能被压。</translation>
  </message>
  <message>
   <source>With a die for each bidder the two look equally safe, but {faces} are backed by more dice. Bid {bid}.</source>
   <translation>每人加一颗来算，两边一样稳；但 {faces}背后的骰子更多，更可信。叫 {bid}。</translation>
  </message>
  <message>
   <source>With a hint, this position won’t count towards your stars.</source>
   <translation>用了指点，这道题就不计入星级。</translation>
  </message>
  <message>
   <source>With friends</source>
   <translation>朋友同桌</translation>
  </message>
  <message>
   <source>With friends: {count}</source>
   <translation>朋友同桌：{count} 局</translation>
  </message>
  <message>
   <source>With later turns, the risks are {lost} and {better_lost}.</source>
   <translation>算上之后再轮到你，输骰子的概率分别是 {lost} 和 {better_lost}。</translation>
  </message>
  <message>
   <source>With one card, {lone_name} can top only singles, so lead those last.</source>
   <translation>{lone_name}只剩一张牌，只能压单张，所以单张要留到最后出。</translation>
  </message>
  <message>
   <source>With one rival left, you know whose cup the missing dice must be in. Take your own dice off the bid, and see what it needs from theirs. If they have two dice or more, needing just one is a modest claim. Needing every die they have is a tall story: call it, unless your count covers a raise.</source>
   <translation>只剩一个对手时，缺的骰子只能在他盅里。从叫点里减去你自己的，看看他得有几颗。他至少有两颗时，只需一颗并不过分；得颗颗都中才成立，那就是吹牛了：除非有够得上的加叫，否则就开。</translation>
  </message>
  <message>
   <source>With one to three wild cards. Stake × 2</source>
   <translation>含一到三张癞子，倍数 × 2</translation>
  </message>
  <message>
   <source>With only one loser, lead your winners first and the loser last.</source>
   <translation>只剩一手小牌时，先出绝对大牌，小牌留到最后。</translation>
  </message>
  <message>
   <source>With spares</source>
   <translation>带牌</translation>
  </message>
  <message>
   <source>With spares, four of a kind is no bomb, and doubles nothing.</source>
   <translation>四带二不算炸弹，不能翻倍。</translation>
  </message>
  <message>
   <source>With spares, four of a kind is no bomb. On its own, your {kept} beats any ordinary play and doubles the stake, and {better} keeps it for that.</source>
   <translation>四带二不算炸弹。{kept}单独出，能压任何普通牌型，还让分数翻倍；{better}就把它留住了。</translation>
  </message>
  <message>
   <source>With the allowance, {name} needs to play only {cards_left} more. After {played}, {name} wins at once {often}; after {better}, {better_often}.</source>
   <translation>算上让牌，{name}只要再出{cards_left}就赢。{played}，{often}会让{name}马上获胜；{better}，{better_often}会这样。</translation>
  </message>
  <message>
   <source>With the bids</source>
   <translation>算上叫点</translation>
  </message>
  <message>
   <source>With the lead you can run out: play your sure winners, and any other play last.</source>
   <translation>有了牌权就能一口气走完：先出绝对大牌，剩下的一手留到最后。</translation>
  </message>
  <message>
   <source>With the lead, you go straight out.</source>
   <translation>有了牌权，下一手就出完了。</translation>
  </message>
  <message>
   <source>With the lower bid you are often outbid, and then win only a peasant’s share.</source>
   <translation>叫得低，常会被别人叫走，那样赢了也只拿农民的一份。</translation>
  </message>
  <message>
   <source>With three of a face, make the lowest raise on it, if your count covers that. But call a bid more than two above your count.</source>
   <translation>手里同一点数有三颗，估数又够得上，就在这个点数上叫最低的一口。但叫点高出估数超过两颗，就开。</translation>
  </message>
  <message>
   <source>With two losers you can’t just run out: one of them has to go first, and it may be topped. So choose the one that you can win back. Lead a low pair while you hold the best pair, or a low single while you hold the best single. They answer in that shape, you take over, and one loser is gone.</source>
   <translation>有两手小牌就没法一口气走完：总得先出一手，而它可能被压。那就先出收得回来的那一手。手里有最大的对子就先出小对，有最大的单张就先出小单。别人只能跟同样的牌型，你再收回来，小牌就少了一手。</translation>
  </message>
  <message>
   <source>With two losers, lead the one that a winner of its shape can win back; if both, the lower.</source>
   <translation>有两手小牌时，先出有同牌型大牌回手的那一手；两手都有，就出小的。</translation>
  </message>
  <message>
   <source>With wild cards, the rocket or a bomb of four real cards makes the stake × 4.</source>
   <translation>癞子玩法里，硬炸和王炸都是倍数 × 4。</translation>
  </message>
  <message>
   <source>With wild ones, about a third of the dice you can’t see match any face. Add your own: with 15 hidden and 2 matching in your cup, expect 7.</source>
   <translation>算上万能的 1 点，看不到的骰子里约有三分之一符合任一点数。再加上自己的：15 颗暗骰，自己有 2 个，就估计有 7 个。</translation>
  </message>
  <message>
   <source>With your earlier play, that puts your strength at {strength}.</source>
   <translation>结合以往表现，你的实力评为 {strength}。</translation>
  </message>
  <message>
   <source>With your {long} alone, you get rid of {cleared} cards.</source>
   <translation>光是{long}就能出掉{cleared}张牌。</translation>
  </message>
  <message>
   <source>With {better} you get the next lead {better_often}; with {played}, {often}.</source>
   <translation>{better}，{better_often}能由你赢得这一轮、拿到牌权；{played}，{often}能赢得这一轮。</translation>
  </message>
  <message>
   <source>With {better} you win only {chance} of the time, but a pass is no escape: {bidder_name} has bid, so the hand is played anyway. Over many deals {better} averages {better_points} points, against {points} for {played}.</source>
   <translation>{better}，胜率虽然只有 {chance}，但不叫也躲不过：{bidder_name}已经叫了，这一局总要打。推演许多牌局，{better}平均得 {better_points} 分，{played}平均得 {points} 分。</translation>
  </message>
  <message>
   <source>With {better} you win only {chance} of the time, but holding back is no escape: someone else may then bid, and perhaps higher. Over many deals {better} averages {better_points} points, against {points} for {played}.</source>
   <translation>{better}，胜率虽然只有 {chance}，但保守也躲不过：别人可能接着叫，而且叫得更高。推演许多牌局，{better}平均得 {better_points} 分，{played}平均得 {points} 分。</translation>
  </message>
  <message>
   <source>With {better} you win {chance} of the time, so the higher stake is in your favour. You count {controls} in controls against {loose}, but the extra cards may tie those up: one extra {wanted} would cut them to {better_loose}, and it comes {often}.</source>
   <translation>{better}的胜率有{chance}，分值高对你有利。你的大牌算{controls}点，虽然有{loose}，但底牌可能让散牌变少：多一张{wanted}，散牌就只剩{better_loose}手，{often}能拿到它。</translation>
  </message>
  <message>
   <source>With {played} you win {chance} of the time, but with {better} {better_chance}. As landlord you must go out against two; as a peasant you can use your controls to stop the landlord, and win when your partner goes out.</source>
   <translation>{played}的胜率是{chance}，{better}却有{better_chance}。当地主，得一个人对两家先出完；当农民，大牌可以用来拦地主，队友先出完也算你赢。</translation>
  </message>
  <message>
   <source>With {played} you win {chance} of the time, but with {better} {better_chance}. The lower bid lets a hand with more top cards outbid you, so that you defend against it at less risk.</source>
   <translation>{played}的胜率是{chance}，{better}却有{better_chance}。叫得低一些，大牌更多的人可以接过去当地主，你当农民防守，风险更小。</translation>
  </message>
  <message>
   <source>Without assisted and practice games</source>
   <translation>不含有辅助和练习的对局</translation>
  </message>
  <message>
   <source>Without the triplet, your hand is {besides}.</source>
   <translation>除去这三张，手里是{besides}。</translation>
  </message>
  <message>
   <source>Won as landlord</source>
   <translation>当地主赢了</translation>
  </message>
  <message>
   <source>Won as peasant</source>
   <translation>当农民赢了</translation>
  </message>
  <message>
   <source>Won by a spring</source>
   <translation>打出春天</translation>
  </message>
  <message>
   <source>Won with a bomb</source>
   <translation>出炸弹后获胜</translation>
  </message>
  <message>
   <source>Work out their last cards</source>
   <translation>算一算对手剩下的牌</translation>
  </message>
  <message>
   <source>Work the ending out</source>
   <translation>残局要算清</translation>
  </message>
  <message>
   <source>Worse: {move} leaves</source>
   <translation>差：{move}之后剩下</translation>
  </message>
  <message>
   <source>Worth a try</source>
   <comment>a headline</comment>
   <translation>值得一试</translation>
  </message>
  <message>
   <source>Would one lead be enough? You have {loser_count}.</source>
   <translation>一次牌权够用吗？你有{loser_count}。</translation>
  </message>
  <message>
   <source>Wound up and ready.</source>
   <translation>发条上好了。</translation>
  </message>
  <message>
   <source>Write cards as 3 to 10, J, Q, K, A and 2, and the jokers as B and R.</source>
   <translation>请用 3 到 10、J、Q、K、A、2 表示牌，王写作“小王”“大王”。</translation>
  </message>
  <message>
   <source>Write each card as a figure or a capital letter, with spaces between, and the jokers as B and R.</source>
   <translation>请用数字或大写字母逐张写出，用空格隔开，王写成小王或大王。</translation>
  </message>
  <message>
   <source>Write each card of one play, as in “3 3 3 5”.</source>
   <translation>请逐张写出一次出的牌，如“3 3 3 5”。</translation>
  </message>
  <message>
   <source>Write moves such as “10 J Q K A”, “pass” or “bid 2”.</source>
   <translation>可以写“10 J Q K A”“不出”或“2分”。</translation>
  </message>
  <message>
   <source>Write moves such as “4x5”, “four fives” or “call”.</source>
   <translation>可以写“4个5”“四个五”或“开”。</translation>
  </message>
  <message>
   <source>Write “landlord: me” for a seat, or “landlord: single A” for a card.</source>
   <translation>指座位请写“地主：我”，指牌请写“地主：单张A”。</translation>
  </message>
  <message>
   <source>Write “rules: grab and double”, “rules: wild cards”, “rules: no shuffle” or “rules: two players”, or several together, or leave it out.</source>
   <translation>可以写“规则：抢地主加倍”“规则：癞子”“规则：不洗牌”或“规则：二人”，可以几种连写，也可以不写这一行。</translation>
  </message>
  <message>
   <source>Write “rules: perudo”, or leave it out.</source>
   <translation>可以写“规则：perudo”，也可以不写这一行。</translation>
  </message>
  <message>
   <source>Yesterday’s is unfinished</source>
   <translation>昨天的还没打完</translation>
  </message>
  <message>
   <source>You</source>
   <translation>你</translation>
  </message>
  <message>
   <source>You already have this code from {name}.</source>
   <translation>你已经收过{name}的这个代码。</translation>
  </message>
  <message>
   <source>You also win if your partner goes out, so leave a play that {name} can follow. After {better}, {name} gets rid of cards on this trick {better_often}; after {played}, {often}.</source>
   <translation>队友先出完你也赢，所以要给{name}跟牌的机会。{better}，{name}{better_often}能在这一轮顺牌；{played}，{often}能顺。</translation>
  </message>
  <message>
   <source>You and your partner win!</source>
   <translation>你和队友赢了！</translation>
  </message>
  <message>
   <source>You and {partner} are the peasants. What do you lead?</source>
   <translation>你和{partner}是农民，你先出什么？</translation>
  </message>
  <message>
   <source>You are a peasant now. If you or your partner goes out before the landlord, you both win.</source>
   <translation>这次你是农民。只要你或队友比地主先出完，你们就一起获胜。</translation>
  </message>
  <message>
   <source>You are level with {name}, {high} each</source>
   <translation>你与{name}暂时战平，各得 {high} 分</translation>
  </message>
  <message>
   <source>You are on hand {number} of {total}, with a score of {points}.</source>
   <translation>你打到第 {number} 局（共 {total} 局），目前得分 {points}。</translation>
  </message>
  <message>
   <source>You are the landlord</source>
   <translation>你是地主</translation>
  </message>
  <message>
   <source>You are the landlord, and {name} has played the {standing}. What do you do?</source>
   <translation>你是地主，{name}出了{standing}。你怎么办？</translation>
  </message>
  <message>
   <source>You are the landlord. What do you lead?</source>
   <translation>你是地主，先出什么？</translation>
  </message>
  <message>
   <source>You avoid low openings</source>
   <translation>你避免起叫偏低</translation>
  </message>
  <message>
   <source>You avoid risky openings</source>
   <translation>你避免冒险起叫</translation>
  </message>
  <message>
   <source>You avoid unlikely raises</source>
   <translation>你避免加到难以成立的叫点</translation>
  </message>
  <message>
   <source>You avoid very safe openings</source>
   <translation>你避免起叫太稳</translation>
  </message>
  <message>
   <source>You beat {name}, {high} to {low}</source>
   <translation>你以 {high} 比 {low} 战胜{name}</translation>
  </message>
  <message>
   <source>You bid faces that you lack</source>
   <translation>你爱叫自己没有的点数</translation>
  </message>
  <message>
   <source>You bid this face yourself. How many of it do you really hold?</source>
   <translation>这个点数是你自己叫过的。你到底有几颗？</translation>
  </message>
  <message>
   <source>You bid {better_faces} earlier, so {name} is readier to believe them now.</source>
   <translation>你之前叫过 {better_faces}，所以{name}更容易相信。</translation>
  </message>
  <message>
   <source>You bid {bid}</source>
   <translation>你叫 {bid}</translation>
  </message>
  <message>
   <source>You bid {faces} earlier, and they have come back to you. You hold {held}.</source>
   <translation>你先前叫过 {faces}，现在转回来了。你手里有 {held}。</translation>
  </message>
  <message>
   <source>You both had the same throws, against {opponents}.</source>
   <translation>你们掷出的骰子相同，对手都是{opponents}。</translation>
  </message>
  <message>
   <source>You both held the same cards, against {opponents}.</source>
   <translation>你们拿的牌相同，同桌都是{opponents}。</translation>
  </message>
  <message>
   <source>You call</source>
   <translation>你开了</translation>
  </message>
  <message>
   <source>You call it exact</source>
   <translation>你喊“正好”</translation>
  </message>
  <message>
   <source>You call when {case}</source>
   <translation>{case}时，你爱开</translation>
  </message>
  <message>
   <source>You call {bids}</source>
   <translation>你爱开{bids}</translation>
  </message>
  <message>
   <source>You call {bid} exact.</source>
   <translation>你对 {bid} 喊“正好”。</translation>
  </message>
  <message>
   <source>You call {bid}.</source>
   <translation>你开 {bid}。</translation>
  </message>
  <message>
   <source>You can beat the table, but should you?</source>
   <translation>压得住，可是该不该压？</translation>
  </message>
  <message>
   <source>You can’t win alone. Lead what your partner needs.</source>
   <translation>光靠自己赢不了。出队友需要的牌。</translation>
  </message>
  <message>
   <source>You change the face when you raise</source>
   <translation>你加叫时爱换点数</translation>
  </message>
  <message>
   <source>You could beat it, but you do as well to keep your cards: {loose} and {winners}.</source>
   <translation>压得过，但留着牌也不差：{loose}，{winners}。</translation>
  </message>
  <message>
   <source>You could bid {bid}, with the backing of {dice} ({backers}).</source>
   <translation>叫 {bid}，靠的是{backers}的 {dice}。</translation>
  </message>
  <message>
   <source>You could raise without claiming more dice: {better_bid} tops {standing}, and is true {better_true} of the time.</source>
   <translation>不多叫个数也能加叫：{better_bid} 大过 {standing}，有 {better_true} 的概率成立。</translation>
  </message>
  <message>
   <source>You could top it. Sorted, your hand is {plays}.</source>
   <translation>你压得住。理好的牌是{plays}。</translation>
  </message>
  <message>
   <source>You could top your partner’s card. See why you shouldn’t.</source>
   <translation>队友的牌你压得过，看看为什么不该压。</translation>
  </message>
  <message>
   <source>You don’t hold those cards</source>
   <translation>你没有这些牌</translation>
  </message>
  <message>
   <source>You drew with {name}, {high} each</source>
   <translation>你与{name}战平，各得 {high} 分</translation>
  </message>
  <message>
   <source>You earned that.</source>
   <translation>输得服气。</translation>
  </message>
  <message>
   <source>You favour {faces}</source>
   <translation>你偏爱叫 {faces}</translation>
  </message>
  <message>
   <source>You finished ahead of {count} of the {total} characters.</source>
   <translation>{total} 位角色中，你胜过了 {count} 位。</translation>
  </message>
  <message>
   <source>You follow a face when another is safer</source>
   <translation>有更稳的点数时，你仍跟着叫</translation>
  </message>
  <message>
   <source>You follow the face just bid</source>
   <translation>你爱跟着上家的点数叫</translation>
  </message>
  <message>
   <source>You gave up, and that counts against your rating.</source>
   <translation>你认输了，所以要扣积分。</translation>
  </message>
  <message>
   <source>You get no second play on this trick.</source>
   <translation>这一轮你没能再出一手。</translation>
  </message>
  <message>
   <source>You get rid of your {cards}.</source>
   <translation>你走掉了{cards}。</translation>
  </message>
  <message>
   <source>You go out with your {cards}.</source>
   <translation>你打出{cards}，出完了。</translation>
  </message>
  <message>
   <source>You had won it already, but only a finished match can raise your rating.</source>
   <translation>你已经赢了，但只有打完的比赛才能加分。</translation>
  </message>
  <message>
   <source>You have every star</source>
   <translation>星星全拿到了</translation>
  </message>
  <message>
   <source>You have left another match in the middle of a deal. Finish that deal first.</source>
   <translation>另一场比赛还有一局打到一半，请先把它打完。</translation>
  </message>
  <message>
   <source>You have mastered it.</source>
   <translation>这题你已经掌握了。</translation>
  </message>
  <message>
   <source>You have played this deal before. Your first play is the one sent.</source>
   <translation>这一局你之前打过，发出的是第一次的打法。</translation>
  </message>
  <message>
   <source>You have seen none of the {ranks}, so all four may be in one hand.</source>
   <translation>{ranks} 一张都没见过，四张可能都在一家手里。</translation>
  </message>
  <message>
   <source>You have seen them all.</source>
   <translation>你都看过了。</translation>
  </message>
  <message>
   <source>You have won it already, but only a finished match can raise your rating.</source>
   <translation>你已经稳赢，但只有打完的比赛才能加分。</translation>
  </message>
  <message>
   <source>You have your {ways_back} to win a pair back, but less for singles. So a single is the spare to get rid of. After {played}, you fail to clear your {cards}, and lose, {often}.</source>
   <translation>对子你有{ways_back}可以收回，单张却没这么硬，所以该带走的是单张。{played}，{often}会因{cards}走不掉而输。</translation>
  </message>
  <message>
   <source>You have your {ways_back} to win a single back, but less for pairs. So a pair is the spare to get rid of. After {played}, you fail to clear your {cards}, and lose, {often}.</source>
   <translation>单张你有{ways_back}可以收回，对子却没这么硬，所以该带走的是对子。{played}，{often}会因{cards}走不掉而输。</translation>
  </message>
  <message>
   <source>You hold back when the odds allow a jump</source>
   <translation>有把握跳叫时，你却不跳</translation>
  </message>
  <message>
   <source>You hold this in a rated game or a Daily. It can be studied once that hand is over</source>
   <translation>这是你在排位或每日挑战里正拿着的，打完这一手才能研究</translation>
  </message>
  <message>
   <source>You join the bidding on your worst face</source>
   <translation>你第一次加叫爱叫最差的点数</translation>
  </message>
  <message>
   <source>You jump when the odds allow</source>
   <translation>一有把握，你就跳叫</translation>
  </message>
  <message>
   <source>You keep the bidding low</source>
   <translation>你爱把叫点压得很低</translation>
  </message>
  <message>
   <source>You keep to faces that you hold</source>
   <translation>你爱叫自己有的点数</translation>
  </message>
  <message>
   <source>You keep your {kept} to win the lead back in the same shape, and lead again {often}.</source>
   <translation>你还留着{kept}可以回手，{often}能收回牌权。</translation>
  </message>
  <message>
   <source>You lead {ahead} to {behind}</source>
   <translation>你以 {ahead} 比 {behind} 领先</translation>
  </message>
  <message>
   <source>You lead {name}, {high} to {low}</source>
   <translation>你以 {high} 比 {low} 领先{name}</translation>
  </message>
  <message>
   <source>You lead, so you can’t pass</source>
   <translation>轮到你先出，不能不出</translation>
  </message>
  <message>
   <source>You lead: {move}</source>
   <translation>你先出：{move}</translation>
  </message>
  <message>
   <source>You leave a face when another is safer</source>
   <translation>有更稳的点数时，你就换点数</translation>
  </message>
  <message>
   <source>You left this one half done. Go on where you stopped.</source>
   <translation>这一课还没做完，从上次停下的地方继续吧。</translation>
  </message>
  <message>
   <source>You let {bids} pass</source>
   <translation>你常放过{bids}</translation>
  </message>
  <message>
   <source>You like to say “Exact!”</source>
   <translation>你爱喊“正好！”</translation>
  </message>
  <message>
   <source>You lose a die</source>
   <translation>你输掉一颗骰子</translation>
  </message>
  <message>
   <source>You lose your last die</source>
   <translation>你输掉了最后一颗骰子</translation>
  </message>
  <message>
   <source>You lose, without playing your {left}.</source>
   <translation>你输了，{left}没能出掉。</translation>
  </message>
  <message>
   <source>You lose.</source>
   <translation>你输了。</translation>
  </message>
  <message>
   <source>You may always pass on another’s play, and still play later. After two passes the table clears, and whoever played last must lead again.</source>
   <translation>别人出牌后你总可以不出，之后仍能再出。连续两家不出就清桌，由最后出牌的人重新先出。</translation>
  </message>
  <message>
   <source>You may always pass on the other’s play. That clears the table, and they lead again.</source>
   <translation>对方出牌后你随时可以不出，这一轮就此结束，由对方重新出牌。</translation>
  </message>
  <message>
   <source>You may pass even when you could top the play.</source>
   <translation>即使压得住，也可以不出。</translation>
  </message>
  <message>
   <source>You named {better_faces} first, and they may only be counting on yours.</source>
   <translation>{better_faces}是你先叫的，他们可能只是指望你手里有。</translation>
  </message>
  <message>
   <source>You need the lead to get rid of plays such as your {then}.</source>
   <translation>{then}这样的牌，要有牌权才好出掉。</translation>
  </message>
  <message>
   <source>You no longer have the {missing} that would top it.</source>
   <translation>本可以压住它的{missing}，你已经没有了。</translation>
  </message>
  <message>
   <source>You open</source>
   <translation>你先叫</translation>
  </message>
  <message>
   <source>You open low</source>
   <translation>你起叫偏低</translation>
  </message>
  <message>
   <source>You open on {face}</source>
   <translation>你起叫时爱叫{face}</translation>
  </message>
  <message>
   <source>You open with risky bids</source>
   <translation>你起叫很冒险</translation>
  </message>
  <message>
   <source>You open with very safe bids</source>
   <translation>你起叫非常稳</translation>
  </message>
  <message>
   <source>You open. About a third of the dice that you can’t see match any face.</source>
   <translation>你先叫。看不到的骰子里，任何点数大约都占三分之一。</translation>
  </message>
  <message>
   <source>You or your partner must go out first. Only one first move wins.</source>
   <translation>你或队友要先出完牌。第一手只有一种出法能赢。</translation>
  </message>
  <message>
   <source>You pass over your worst face when you join the bidding</source>
   <translation>你第一次加叫会避开最差的点数</translation>
  </message>
  <message>
   <source>You pass over {faces}</source>
   <translation>你不爱叫 {faces}</translation>
  </message>
  <message>
   <source>You pass over {face} when you open</source>
   <translation>你起叫时会避开{face}</translation>
  </message>
  <message>
   <source>You pass over {face} when you raise</source>
   <translation>你加叫时会避开{face}</translation>
  </message>
  <message>
   <source>You play a short match against the next character up, who gets the same cards or throws and the same opponents. The rules are classic, and there are no hints.</source>
   <translation>你和下一级的角色打一场短比赛，双方拿同样的牌或骰子，面对同样的对手。采用经典规则，没有教练指点。</translation>
  </message>
  <message>
   <source>You play for {points}</source>
   <translation>你的输赢：{points}</translation>
  </message>
  <message>
   <source>You play right after the landlord. What can you be rid of without breaking anything?</source>
   <translation>你坐地主下家。哪一手不用拆牌就能过掉？</translation>
  </message>
  <message>
   <source>You played</source>
   <translation>你的选择</translation>
  </message>
  <message>
   <source>You raise in jumps</source>
   <translation>你爱跳叫</translation>
  </message>
  <message>
   <source>You raise on {face}</source>
   <translation>你加叫时爱叫{face}</translation>
  </message>
  <message>
   <source>You raise to unlikely bids</source>
   <translation>你爱加到难以成立的叫点</translation>
  </message>
  <message>
   <source>You raise when {case}</source>
   <translation>{case}时，你爱加叫</translation>
  </message>
  <message>
   <source>You raise without jumping</source>
   <translation>你加叫时不爱跳</translation>
  </message>
  <message>
   <source>You really hold {held}, so their trust is deserved.</source>
   <translation>你确实有 {held}，他们没信错。</translation>
  </message>
  <message>
   <source>You regain a die</source>
   <translation>你赢回一颗骰子</translation>
  </message>
  <message>
   <source>You save your high cards for one moment, and it is easy to miss. Whenever an opponent plays, ask two things. Can I answer with a winner? And would that leave me one loser at most? Two yeses mean that you can go out from here, so stop saving.</source>
   <translation>大牌留着就是为了一个时机，可它很容易错过。对手每出一手，都问自己两句：我能用绝对大牌压吗？压完是不是最多只剩一手小牌？两个都是，就能一路走完，别再留了。</translation>
  </message>
  <message>
   <source>You say “Liar!” rather than “Exact!”</source>
   <translation>你爱喊“开！”而不是“正好！”</translation>
  </message>
  <message>
   <source>You scored {points}. Playing it again is practice.</source>
   <translation>你的得分是 {points}。再玩只算练习。</translation>
  </message>
  <message>
   <source>You see one cup, but the bids tell you about the others. When two rivals have named the same face, it is probably plentiful, even if you hold little of it. Unless the last bid is more than one and a half above your count, ride on their dice. Leave their face only if another is safer still, with the bids added.</source>
   <translation>你只看得见一个盅，但叫点会透露其余的。两个对手都叫过同一个点数，它多半不少，哪怕你自己没几颗。只要上家那一口高出估数不超过一颗半，就借他们的骰子用。除非把所有叫点都算上之后另有更稳的点数，才另起炉灶。</translation>
  </message>
  <message>
   <source>You see only your dice, but bid on everyone’s. Ones are wild: they count as any face. Press Bid.</source>
   <translation>你只看得到自己的骰子，叫的却是全桌的总数。1 点是万能的，可以当任何点数。按“叫”。</translation>
  </message>
  <message>
   <source>You see your rival’s play of a deal once you have finished it. Compare opens both at the move where they parted. You can leave at any moment, and continue from Matches.</source>
   <translation>你打完一局，才能看到对方这一局的打法。“对比”会从分歧的那一步打开两人的牌局。随时可以离开，之后在“比赛”里继续。</translation>
  </message>
  <message>
   <source>You skip the low bids</source>
   <translation>你会跳过偏低的叫点</translation>
  </message>
  <message>
   <source>You take after me.</source>
   <translation>这孩子随我。</translation>
  </message>
  <message>
   <source>You top the {topped} with your {cards}.</source>
   <translation>你用{cards}压住{topped}。</translation>
  </message>
  <message>
   <source>You trail {ahead} to {behind}</source>
   <translation>你以 {ahead} 比 {behind} 落后</translation>
  </message>
  <message>
   <source>You win the trick with your {cards}, and the other side never leads again.</source>
   <translation>你用{cards}拿到牌权，对方再也没能夺回。</translation>
  </message>
  <message>
   <source>You win the trick with your {cards}.</source>
   <translation>你用{cards}拿到牌权。</translation>
  </message>
  <message numerus="yes">
   <source>You win with %n card(s) left</source>
   <translation>
    <numerusform>你剩 %n 张即获胜</numerusform>
   </translation>
  </message>
  <message>
   <source>You win with: {moves}</source>
   <translation>这样出必胜：{moves}</translation>
  </message>
  <message>
   <source>You win!</source>
   <translation>你赢了！</translation>
  </message>
  <message>
   <source>You win, whatever {name} plays. Make their move.</source>
   <translation>{name}怎么出你都能赢。请替对方出牌。</translation>
  </message>
  <message>
   <source>Young people today!</source>
   <translation>现在的年轻人哪！</translation>
  </message>
  <message>
   <source>Your answer</source>
   <translation>你的答案</translation>
  </message>
  <message>
   <source>Your bid is easy to top, so the turn comes back {back} of the time, and you must then call or top about {back_as}. The better bid is higher, and the turn comes back {better_back} of the time.</source>
   <translation>你这一口很好接，有 {back} 的概率再轮到你，那时大约已叫到 {back_as}，只能开或者再加。更好的叫法更高，再轮到你的概率是 {better_back}。</translation>
  </message>
  <message>
   <source>Your bid is true {true} of the time, and the better one {better_true}.</source>
   <translation>你的叫法有 {true} 的概率成立，更好的叫法有 {better_true}。</translation>
  </message>
  <message>
   <source>Your bid leaves the others more low raises. The better one is higher, so they must take their risks sooner.</source>
   <translation>你这一口给别人留了更多低的叫法。更好的叫法更高，别人就得早些冒险。</translation>
  </message>
  <message>
   <source>Your bid points the others to a face that you hold, {faces}. The better one keeps those hidden, in reserve.</source>
   <translation>你这一口等于告诉别人你手里有 {faces}。更好的叫法把它藏着，留作后手。</translation>
  </message>
  <message>
   <source>Your bid shows your cup</source>
   <translation>这一口露了底</translation>
  </message>
  <message>
   <source>Your bids</source>
   <translation>你的叫分</translation>
  </message>
  <message>
   <source>Your bids, wherever you had the choice to do this or not.</source>
   <translation>只统计你有别的选择时的叫点。</translation>
  </message>
  <message>
   <source>Your blunders, and what you missed in a lesson, come back here as positions to solve, further apart each time you get one right. Any move close to the best counts.</source>
   <translation>你的大错和课上做错的题会回到这里。每做对一次，下次间隔就更长。接近最佳的走法都算对。</translation>
  </message>
  <message>
   <source>Your calls in rounds that allowed both.</source>
   <translation>统计的是两种喊法都允许时，你的每次开盅。</translation>
  </message>
  <message>
   <source>Your challenge awaits an answer</source>
   <translation>你的战书还在等回复</translation>
  </message>
  <message>
   <source>Your chance to win</source>
   <translation>你的胜率</translation>
  </message>
  <message>
   <source>Your controls ({cards}) count {controls}, against {loose}. With {better} you win {chance} of the time, so the higher stake is in your favour.</source>
   <translation>你的大牌（{cards}）算{controls}点，另有{loose}。{better}的胜率有{chance}，分值高对你有利。</translation>
  </message>
  <message>
   <source>Your controls count {controls} against {loose}, and the landlord also gets the extra cards and the first lead. With {better} you win {chance} of the time. Above an even chance, a higher stake pays.</source>
   <translation>大牌算{controls}点，另有{loose}，而地主还能拿底牌、先出牌。{better}，胜率有{chance}。胜率过半，分值越高越划算。</translation>
  </message>
  <message>
   <source>Your controls count {controls} against {loose}, but they have to clear the way for your other {plays}. With {played} you win only {chance} of the time, and below an even chance a higher stake only loses more.</source>
   <translation>大牌算{controls}点，只有{loose}，可是大牌之外还有{plays}要靠它们带出去。{played}，胜率只有{chance}；胜率不到一半，分值越高输得越多。</translation>
  </message>
  <message>
   <source>Your controls count {controls} against {loose}. The extra cards and the first lead add to that: with {better} you win {chance} of the time, but with {played} only {own_chance}. Over many deals {better} averages {better_points} points, against {points}.</source>
   <translation>大牌算 {controls} 点，另有{loose}。有了底牌又能先出，这手牌更好打：{better}的胜率有{chance}，{played}却只有{own_chance}。推演许多牌局，{better}平均得 {better_points} 分，你的选择是 {points} 分。</translation>
  </message>
  <message>
   <source>Your controls count {controls}, against {loose}. Even so, over many deals it does no worse to hold back here.</source>
   <translation>你的大牌算{controls}点，另有{loose}。不过推演许多牌局，在这里稳一点并不吃亏。</translation>
  </message>
  <message>
   <source>Your controls count {controls}, against {loose}. Here that is enough.</source>
   <translation>你的大牌算{controls}点，另有{loose}。在这里够用了。</translation>
  </message>
  <message>
   <source>Your controls count {controls}, against {loose}. That is no strong hand, but over many deals no other choice does better.</source>
   <translation>你的大牌算{controls}点，另有{loose}。牌不算强，但推演许多牌局，别的选择也不会更好。</translation>
  </message>
  <message>
   <source>Your controls, the cards that win the lead, count {controls} against {loose}. Each loose play uses up one, so you have too few. With {played} you win only {chance} of the time.</source>
   <translation>能抢牌权的大牌算{controls}点，却有{loose}。每手散牌要抵掉 1 点，大牌不够用。{played}的胜率只有{chance}。</translation>
  </message>
  <message>
   <source>Your controls, the cards that win the lead, count {controls} against {loose}. Each loose play uses up one, which leaves none to spare. With {played} you win only {chance} of the time.</source>
   <translation>能抢牌权的大牌算{controls}点，却有{loose}。每手散牌要抵掉 1 点，抵完就没有富余了。{played}的胜率只有{chance}。</translation>
  </message>
  <message>
   <source>Your controls, the cards that win the lead, count {controls} against {loose}. Here that is too little.</source>
   <translation>能抢牌权的大牌算{controls}点，另有{loose}。在这里牌力不够。</translation>
  </message>
  <message>
   <source>Your count of {faces} is {own} + {share} = {count}. That covers the bid of {bid}, so don’t call.</source>
   <translation>{faces}的估数是 {own} + {share} = {count}，够得上 {bid}，所以别开。</translation>
  </message>
  <message>
   <source>Your count of {faces} is {own} + {share} = {count}. The bid of {bid} is {gap} above it.</source>
   <translation>{faces}的估数是 {own} + {share} = {count}。叫的是 {bid}，比估数高 {gap}。</translation>
  </message>
  <message>
   <source>Your cup</source>
   <translation>你的骰子</translation>
  </message>
  <message>
   <source>Your cup holds {better_held} and no {faces}.</source>
   <translation>你有 {better_held}，却没有 {faces}。</translation>
  </message>
  <message>
   <source>Your cup holds {better_held} but only {held}.</source>
   <translation>你有 {better_held}，却只有 {held}。</translation>
  </message>
  <message>
   <source>Your data</source>
   <translation>你的数据</translation>
  </message>
  <message>
   <source>Your decisions cost {cost} on average, against about {theirs} at {name}’s level.</source>
   <translation>你每个决定平均损失 {cost}，{name}的水平约为 {theirs}。</translation>
  </message>
  <message>
   <source>Your dice in this round</source>
   <translation>你这一轮的骰子</translation>
  </message>
  <message>
   <source>Your die: {value}</source>
   <translation>你的骰子：{value}</translation>
  </message>
  <message>
   <source>Your draft is kept.</source>
   <translation>你的草稿没有变。</translation>
  </message>
  <message>
   <source>Your ending</source>
   <translation>你摆的残局</translation>
  </message>
  <message>
   <source>Your face comes back</source>
   <translation>你的点数转回来了</translation>
  </message>
  <message>
   <source>Your first attempt counts, and finishing it extends your streak in that game. You can leave it and come back, even on a later day.</source>
   <translation>首次挑战计入成绩，打完即可延续该游戏的连续天数。中途可以离开，隔天再回来也行。</translation>
  </message>
  <message>
   <source>Your first attempt is waiting where you left it.</source>
   <translation>你的首次挑战还停在上次离开的地方。</translation>
  </message>
  <message>
   <source>Your first bids in rounds that others opened. Your worst face is the one you hold least.</source>
   <translation>统计的是别人起叫的轮次里，你的第一次叫点。最差的点数就是你最少的点数。</translation>
  </message>
  <message>
   <source>Your friend pastes it into the app, and plays the same deals in your seat.</source>
   <translation>好友把它粘贴到游戏里，坐在你的位置打同样的牌局。</translation>
  </message>
  <message>
   <source>Your friend pastes it into the app, plays the same deals, and sends an answer. Paste that to see the comparison. Several friends can answer the same challenge.</source>
   <translation>好友把它粘贴到游戏里，打完同样的牌局后回复你。粘贴回复就能看到对比。同一封战书可以有多位好友应战。</translation>
  </message>
  <message>
   <source>Your friend pastes it, and sees the comparison too.</source>
   <translation>好友粘贴后，也能看到这份对比。</translation>
  </message>
  <message>
   <source>Your games</source>
   <translation>我的对局</translation>
  </message>
  <message>
   <source>Your games, and those that you played elsewhere</source>
   <translation>你的对局，以及在别处打的对局</translation>
  </message>
  <message>
   <source>Your hand</source>
   <translation>你的手牌</translation>
  </message>
  <message>
   <source>Your hand is {count}: {plays}.</source>
   <translation>你手里是{count}：{plays}。</translation>
  </message>
  <message>
   <source>Your hand, against the {standing}</source>
   <translation>对手出了{standing}，你的手牌</translation>
  </message>
  <message>
   <source>Your last move</source>
   <translation>你的上一步</translation>
  </message>
  <message>
   <source>Your last play can be a weak one, since it ends the hand.</source>
   <translation>最后一手小一点也没关系，出完就赢了。</translation>
  </message>
  <message>
   <source>Your lead: play anything</source>
   <translation>你先出，任意牌型</translation>
  </message>
  <message>
   <source>Your look</source>
   <translation>装扮</translation>
  </message>
  <message>
   <source>Your lowest answer, the {cards}, would break up your {kept}.</source>
   <translation>能压的最小的牌是{cards}，可那要拆掉{kept}。</translation>
  </message>
  <message>
   <source>Your lowest card is in the {cards}. Take a card out of that, and the others may have to go one at a time.</source>
   <translation>最小的牌在{cards}里。从里面拆走一张，剩下的可能就得一张一张地出。</translation>
  </message>
  <message>
   <source>Your matches</source>
   <translation>你的比赛</translation>
  </message>
  <message>
   <source>Your matches and challenges will be listed here.</source>
   <translation>你的比赛和战书会列在这里。</translation>
  </message>
  <message>
   <source>Your mistakes</source>
   <translation>错题本</translation>
  </message>
  <message>
   <source>Your move</source>
   <translation>你的选择</translation>
  </message>
  <message>
   <source>Your move</source>
   <comment>that was chosen</comment>
   <translation>你的选择</translation>
  </message>
  <message>
   <source>Your move loses a die {lost} of the time, and the better one {better_lost}.</source>
   <translation>你的选择有 {lost} 的概率输一颗骰子，更好的选择则是 {better_lost}。</translation>
  </message>
  <message>
   <source>Your move, with every hand face up</source>
   <translation>各家明牌，轮到你出</translation>
  </message>
  <message>
   <source>Your name</source>
   <translation>你的名字</translation>
  </message>
  <message>
   <source>Your next match</source>
   <translation>下一场比赛</translation>
  </message>
  <message>
   <source>Your next move</source>
   <translation>你的下一步</translation>
  </message>
  <message>
   <source>Your opening bids that could have been low: below the standard bid.</source>
   <translation>统计的是你可以叫得偏低的那些起叫。偏低指低于常规叫点。</translation>
  </message>
  <message>
   <source>Your opening bids, wherever you had the choice to do this or not.</source>
   <translation>只统计你有别的选择时的起叫。</translation>
  </message>
  <message>
   <source>Your opening bids. A risky one is under 55% likely to be true.</source>
   <translation>统计的是你的起叫。冒险指成立概率不到 55%。</translation>
  </message>
  <message>
   <source>Your opening bids. A very safe one is over 85% likely to be true.</source>
   <translation>统计的是你的起叫。非常稳指成立概率超过 85%。</translation>
  </message>
  <message>
   <source>Your opponents react only to what the whole table has seen. A smile or a boast says nothing of their cards or dice. Settings can turn it off.</source>
   <translation>对手只对全桌都看得到的事有反应。他们笑也好，夸口也好，都和手里的牌或骰子无关。可以在设置里关闭。</translation>
  </message>
  <message>
   <source>Your opponents want to get rid of their low cards too. One of them sheds a low single or pair after {played} {often}; after {better}, {better_often}.</source>
   <translation>对手也想走掉小牌。{played}，{often}会让对手顺出小单张或小对子；{better}，{better_often}会这样。</translation>
  </message>
  <message>
   <source>Your own</source>
   <translation>你自己的</translation>
  </message>
  <message>
   <source>Your own cup already made that bid true.</source>
   <translation>光是你自己的骰子就已让那个叫点成立。</translation>
  </message>
  <message>
   <source>Your own cup has {held}, for a count of {count}. Now look at the bids.</source>
   <translation>你自己有 {held}，估数是 {count}。再看看大家叫了什么。</translation>
  </message>
  <message>
   <source>Your own cup makes it true, so you hear the others before you risk anything.</source>
   <translation>光是你自己的骰子就够了，可以先听听别人怎么叫，再去冒险。</translation>
  </message>
  <message>
   <source>Your own cup makes it true.</source>
   <translation>光是你自己的骰子就够了。</translation>
  </message>
  <message>
   <source>Your own dice plus {better_share} of the rest come to about {better_plain_sum} {better_faces}.</source>
   <translation>你自己的加上其余骰子的{better_share}，{better_faces}大约有 {better_plain_sum} 个。</translation>
  </message>
  <message>
   <source>Your own dice plus {share} of the rest come to about {plain_sum} {faces}.</source>
   <translation>你自己的加上其余骰子的{share}，{faces}大约有 {plain_sum} 个。</translation>
  </message>
  <message>
   <source>Your own games</source>
   <translation>你自己的对局</translation>
  </message>
  <message>
   <source>Your own hand</source>
   <translation>自己的牌</translation>
  </message>
  <message>
   <source>Your own plus a third</source>
   <translation>自己的加三分之一</translation>
  </message>
  <message>
   <source>Your own risk decides little here: it matters who else loses the die.</source>
   <translation>你自己的风险在这里影响不大，关键是别人当中谁输骰子。</translation>
  </message>
  <message>
   <source>Your partner is still to play, and can probably answer in your place.</source>
   <translation>队友在你之后还有机会出牌，多半能替你压住。</translation>
  </message>
  <message>
   <source>Your partner is {partner}, and the {standing} was played by {name}.</source>
   <translation>你的队友是{partner}，桌上的{standing}是{name}出的。</translation>
  </message>
  <message>
   <source>Your partner last led the {partner_led}, and may hold more of that shape.</source>
   <translation>队友上次领出的是{partner_led}，可能还有这种牌型。</translation>
  </message>
  <message>
   <source>Your partner {absent_name} does not get to play after you.</source>
   <translation>队友{absent_name}没有跟着出牌。</translation>
  </message>
  <message>
   <source>Your partner {name} goes straight out on it {often}.</source>
   <translation>队友{name}{often}能接上这手牌直接出完。</translation>
  </message>
  <message>
   <source>Your partner {name} has one card, and so can never follow {played}. Only a single gives {name} a chance to go out.</source>
   <translation>队友{name}只剩一张牌，{played}队友永远接不了。只有出单张，{name}才有机会出完。</translation>
  </message>
  <message>
   <source>Your partner {name} has only {cards_left}, and gets to play on {better} {better_often}. After {played}, {often}.</source>
   <translation>队友{name}只剩{cards_left}。{better}，队友{better_often}接得上；{played}，{often}接得上。</translation>
  </message>
  <message>
   <source>Your partner {name} has only {cards_left}, and needs a lead to follow. After {better}, you get to make one {better_often}, most often with your {cards}. After {played}, {often}.</source>
   <translation>队友{name}只剩{cards_left}，正等着你送牌。{better}，{better_often}能领出一手让队友接上，最常见的是{cards}。{played}，{often}能做到。</translation>
  </message>
  <message>
   <source>Your partner {name} has only {cards_left}. After {better}, {name} goes straight out {better_often}; after {played}, {often}.</source>
   <translation>队友{name}只剩{cards_left}。{better}，{name}{better_often}能直接出完；{played}，{often}能直接出完。</translation>
  </message>
  <message>
   <source>Your partner {name} is nearly out, and gets to play on it {often}.</source>
   <translation>队友{name}快出完了，{often}接得上这手牌。</translation>
  </message>
  <message>
   <source>Your partner {name} is still to play. If you pass, {name} gets rid of cards on this trick {better_often}; after {played}, {often}.</source>
   <translation>队友{name}还没出。你不出，{name}{better_often}能在这一轮顺牌；{played}，{often}能顺。</translation>
  </message>
  <message>
   <source>Your partner {name} plays next, and answers it {often}.</source>
   <translation>下家是队友{name}，{often}会接这手牌。</translation>
  </message>
  <message>
   <source>Your partner {partner_name} has only {partner_cards_left}, and is your side’s best hope of going out.</source>
   <translation>队友{partner_name}只剩{partner_cards_left}，你方要赢主要靠队友先出完。</translation>
  </message>
  <message>
   <source>Your partner {partner_name} has only {partner_cards_left}, probably {partner_hand}, and is your side’s best hope.</source>
   <translation>队友{partner_name}只剩{partner_cards_left}，多半是{partner_hand}，你方要赢主要靠队友先出完。</translation>
  </message>
  <message>
   <source>Your partner’s pair below queens is a free ride for a pair of your own, and it raises the price for the landlord. But it is only worth taking while it is free. Don’t break a triplet or a run for it, and don’t spend aces or twos, which are for the landlord’s plays, unless you can run out.</source>
   <translation>队友出比 Q 小的对子，你正好顺掉自己的一对，还能抬高地主的代价。但只有白顺才值得：别为此拆三张或连牌，也别花 A 和 2，那是留着对付地主的，除非你能一路走完。</translation>
  </message>
  <message>
   <source>Your partner’s play is holding the table: {play}</source>
   <translation>现在队友的牌最大：{play}</translation>
  </message>
  <message>
   <source>Your paused game</source>
   <translation>暂停中的对局</translation>
  </message>
  <message>
   <source>Your paused match</source>
   <translation>暂停中的比赛</translation>
  </message>
  <message>
   <source>Your place is settled as soon as you are out, just behind everyone still in. You can watch the rest, or go straight to who won.</source>
   <translation>你一出局，名次就定了，排在所有未出局的人之后。可以继续观战，也可以直接看谁赢了。</translation>
  </message>
  <message>
   <source>Your play isn’t being saved. You can go on, but it may be lost when you quit.</source>
   <translation>对局没有被保存。你可以继续玩，但退出后可能丢失。</translation>
  </message>
  <message>
   <source>Your point</source>
   <translation>你得一分</translation>
  </message>
  <message>
   <source>Your portrait, in the top bar, changes player or adds one. Each player has their own tables, history, rating, Dailies and settings. A game in progress waits for you.</source>
   <translation>点顶栏里你的头像，可以切换或添加玩家。每位玩家都有自己的牌桌、历史、积分、每日挑战和设置。没打完的对局会等你回来。</translation>
  </message>
  <message>
   <source>Your raises that could have been low: below the standard bid.</source>
   <translation>统计的是你可以叫得偏低的那些加叫。偏低指低于常规叫点。</translation>
  </message>
  <message>
   <source>Your raises when another face was safer than the one just bid.</source>
   <translation>统计的是有别的点数比上家叫的更稳时，你的加叫。</translation>
  </message>
  <message>
   <source>Your raises when one die above the standard bid was still likelier true than not.</source>
   <translation>统计的是比常规叫点多叫一个仍有过半把握时，你的加叫。</translation>
  </message>
  <message>
   <source>Your raises, wherever you had the choice to do this or not.</source>
   <translation>只统计你有别的选择时的加叫。</translation>
  </message>
  <message>
   <source>Your raises. A jump is above the standard bid.</source>
   <translation>统计的是你的加叫。跳叫指高于常规叫点。</translation>
  </message>
  <message>
   <source>Your raises. An unlikely one is under 35% likely to be true.</source>
   <translation>统计的是你的加叫。难以成立指成立概率不到 35%。</translation>
  </message>
  <message>
   <source>Your rating</source>
   <translation>你的积分</translation>
  </message>
  <message>
   <source>Your rating falls towards it, as only a win protects it.</source>
   <translation>积分下降，向它靠拢：只有获胜才能保分。</translation>
  </message>
  <message>
   <source>Your rating falls towards it.</source>
   <translation>积分下降，向它靠拢。</translation>
  </message>
  <message>
   <source>Your rating is at its lowest, and stays there.</source>
   <translation>你的积分已是最低，不会再扣。</translation>
  </message>
  <message>
   <source>Your rating is there already.</source>
   <translation>你的积分正好与它相同。</translation>
  </message>
  <message>
   <source>Your rating rises towards it.</source>
   <translation>积分上升，向它靠拢。</translation>
  </message>
  <message>
   <source>Your record starts here</source>
   <translation>你的战绩从这里开始</translation>
  </message>
  <message>
   <source>Your records cannot be written to just now.</source>
   <translation>目前无法写入你的记录。</translation>
  </message>
  <message>
   <source>Your records could not be read, so they have been left untouched. Check that you may open them and that no other program has, then start again.</source>
   <translation>无法读取你的记录，因此未做任何改动。请确认你有权限打开它，且没有其他程序在使用，然后重新启动。</translation>
  </message>
  <message>
   <source>Your records stopped taking changes. The import goes on at the next launch.</source>
   <translation>记录暂时无法写入，下次启动时会继续导入。</translation>
  </message>
  <message>
   <source>Your records were damaged and there was no backup, so they start afresh.</source>
   <translation>你的记录已损坏且没有备份，只能重新开始。</translation>
  </message>
  <message>
   <source>Your records were damaged, and have been mended from what could be read and the backup of {time}.</source>
   <translation>你的记录曾损坏，已用可读取的部分和 {time} 的备份修复。</translation>
  </message>
  <message>
   <source>Your records were damaged, and have been mended from what could be read.</source>
   <translation>你的记录曾损坏，已用可读取的部分修复。</translation>
  </message>
  <message>
   <source>Your records were saved by a newer version of Cups &amp; Cards, so they have been left untouched. Update the app to use them.</source>
   <translation>你的记录由更新版本的 Cups &amp; Cards 保存，因此未做任何改动。请更新应用后使用。</translation>
  </message>
  <message>
   <source>Your rival</source>
   <translation>和谁比</translation>
  </message>
  <message>
   <source>Your side</source>
   <translation>你的身份</translation>
  </message>
  <message>
   <source>Your side mostly wins by {partner_name} going out, so leave the lead there.</source>
   <translation>你方要赢，主要靠{partner_name}先出完，所以牌权该留给队友。</translation>
  </message>
  <message>
   <source>Your side mostly wins by {partner_name} going out, so spend your good cards to hold the landlord up.</source>
   <translation>你方要赢，主要靠{partner_name}先出完，所以你的好牌该用来顶住地主。</translation>
  </message>
  <message>
   <source>Your tables</source>
   <translation>你的牌桌</translation>
  </message>
  <message>
   <source>Your tables, settings and records stay on this device. Under Your data, in Settings, you can export them or reset either game.</source>
   <translation>你的牌桌、设置和记录只留在本机。在设置的“你的数据”中，可以导出它们或重置任一游戏。</translation>
  </message>
  <message>
   <source>Your tells</source>
   <translation>你的破绽</translation>
  </message>
  <message>
   <source>Your turn</source>
   <translation>轮到你</translation>
  </message>
  <message>
   <source>Your turn to beat: {play}</source>
   <translation>轮到你，要大过：{play}</translation>
  </message>
  <message>
   <source>Your turn.</source>
   <translation>轮到你了。</translation>
  </message>
  <message>
   <source>Your turns against a bid that was 25% to 65% likely to be true, and {which}.</source>
   <translation>统计的是上家叫点的成立概率在 25% 到 65% 之间，且{which}的那些回合。</translation>
  </message>
  <message>
   <source>Your turns against a bid that was {low} to {high} likely to be true.</source>
   <translation>统计的是上家叫点的成立概率在 {low} 到 {high} 之间的那些回合。</translation>
  </message>
  <message>
   <source>Your turns at which your safest raise had {compared} a call.</source>
   <translation>统计的是你最稳的加叫与开盅相比，{compared}的那些回合。</translation>
  </message>
  <message>
   <source>Your worst mistakes come back as drills.</source>
   <translation>你最严重的失误会变成练习题再次出现。</translation>
  </message>
  <message>
   <source>Your {back} is a winner, but spent now it would get rid of neither. Its job is to bring the lead back.</source>
   <translation>{back}是绝对大牌，可现在出掉，两手小牌一手也没少。它是用来回手的。</translation>
  </message>
  <message>
   <source>Your {bid}</source>
   <translation>你叫 {bid}</translation>
  </message>
  <message>
   <source>Your {bomb} can also double the hands that you are winning.</source>
   <translation>你还有{bomb}，能赢的局可以用它翻倍。</translation>
  </message>
  <message>
   <source>Your {catcher} will never get a better target than this {catch}.</source>
   <translation>这手{catch}已经是你的{catcher}能抓到的最大的牌，再等也没有更好的目标。</translation>
  </message>
  <message>
   <source>Yours</source>
   <comment>dice</comment>
   <translation>自己的</translation>
  </message>
  <message>
   <source>Yours, with wild ones: {own}
A third of the other {hidden}: {share}
So expect {total}, against a bid of {quantity}.</source>
   <translation>你的（含万能 1 点）：{own}
其余 {hidden} 颗的三分之一：{share}
预计共 {total} 个，而叫的是 {quantity} 个。</translation>
  </message>
  <message>
   <source>You’re fibbing!</source>
   <translation>骗人是小狗！</translation>
  </message>
  <message>
   <source>You’re running fast.</source>
   <translation>你的表走快了。</translation>
  </message>
  <message>
   <source>You’re stealing my show!</source>
   <translation>别抢我的戏呀！</translation>
  </message>
  <message>
   <source>Zoe</source>
   <translation>佐伊</translation>
  </message>
  <message>
   <source>a bid of {value}</source>
   <translation>叫{value}分</translation>
  </message>
  <message>
   <source>a bomb</source>
   <translation>一个炸弹</translation>
  </message>
  <message>
   <source>a drill</source>
   <translation>一道练习题</translation>
  </message>
  <message>
   <source>a far better chance of being right than</source>
   <translation>把握大得多</translation>
  </message>
  <message>
   <source>a finished game</source>
   <translation>一局已结束的对局</translation>
  </message>
  <message>
   <source>a first attempt at a Daily</source>
   <translation>一次每日挑战的首次尝试</translation>
  </message>
  <message>
   <source>a friend’s result</source>
   <translation>一位好友的成绩</translation>
  </message>
  <message>
   <source>a lesson’s marks</source>
   <translation>一课的星级</translation>
  </message>
  <message>
   <source>a match</source>
   <translation>一场比赛</translation>
  </message>
  <message>
   <source>a pair</source>
   <translation>一个对子</translation>
  </message>
  <message>
   <source>a pass</source>
   <translation>不出</translation>
  </message>
  <message>
   <source>a pass</source>
   <comment>instead of bidding</comment>
   <translation>不叫</translation>
  </message>
  <message>
   <source>a puzzle’s result</source>
   <translation>一道残局的成绩</translation>
  </message>
  <message>
   <source>a rating</source>
   <translation>一项积分</translation>
  </message>
  <message>
   <source>a result in a match</source>
   <translation>比赛中的一局成绩</translation>
  </message>
  <message>
   <source>a review</source>
   <translation>一份复盘</translation>
  </message>
  <message>
   <source>a setting</source>
   <translation>一项设置</translation>
  </message>
  <message>
   <source>a single</source>
   <translation>一个单张</translation>
  </message>
  <message>
   <source>a sixth</source>
   <translation>六分之一</translation>
  </message>
  <message>
   <source>a sliver of a die</source>
   <translation>只值一颗骰子的零头</translation>
  </message>
  <message>
   <source>a somewhat better chance of being right than</source>
   <translation>把握稍大</translation>
  </message>
  <message>
   <source>a spring</source>
   <translation>春天</translation>
  </message>
  <message>
   <source>a table</source>
   <translation>一张牌桌</translation>
  </message>
  <message>
   <source>a third</source>
   <translation>三分之一</translation>
  </message>
  <message>
   <source>a triplet</source>
   <translation>一个三张</translation>
  </message>
  <message>
   <source>a worse chance of being right than</source>
   <translation>把握更小</translation>
  </message>
  <message>
   <source>about a fifth of a die</source>
   <translation>约合五分之一颗骰子</translation>
  </message>
  <message>
   <source>about a quarter of a die</source>
   <translation>约合四分之一颗骰子</translation>
  </message>
  <message>
   <source>about a sixth of a die</source>
   <translation>约合六分之一颗骰子</translation>
  </message>
  <message>
   <source>about a tenth of a die</source>
   <translation>约合十分之一颗骰子</translation>
  </message>
  <message>
   <source>about a third of a die</source>
   <translation>约合三分之一颗骰子</translation>
  </message>
  <message>
   <source>about a whole die</source>
   <translation>约合一整颗骰子</translation>
  </message>
  <message>
   <source>about four fifths of a die</source>
   <translation>约合五分之四颗骰子</translation>
  </message>
  <message>
   <source>about half a die</source>
   <translation>约合半颗骰子</translation>
  </message>
  <message>
   <source>about the same chance of being right as</source>
   <translation>把握差不多</translation>
  </message>
  <message>
   <source>about three fifths of a die</source>
   <translation>约合五分之三颗骰子</translation>
  </message>
  <message>
   <source>about three quarters of a die</source>
   <translation>约合四分之三颗骰子</translation>
  </message>
  <message>
   <source>about two fifths of a die</source>
   <translation>约合五分之二颗骰子</translation>
  </message>
  <message>
   <source>about two thirds of a die</source>
   <translation>约合三分之二颗骰子</translation>
  </message>
  <message>
   <source>about {part} of {whole}</source>
   <translation>约 {part}/{whole}</translation>
  </message>
  <message>
   <source>above the standard bid</source>
   <translation>高于常规叫点</translation>
  </message>
  <message>
   <source>ace</source>
   <translation>A</translation>
  </message>
  <message>
   <source>aces</source>
   <translation>A</translation>
  </message>
  <message>
   <source>airplane {cards}</source>
   <translation>飞机 {cards}</translation>
  </message>
  <message>
   <source>and {count} more</source>
   <translation>另有 {count} 条</translation>
  </message>
  <message>
   <source>anti-spring</source>
   <translation>反春</translation>
  </message>
  <message>
   <source>bids on a new face</source>
   <translation>新点数的叫点</translation>
  </message>
  <message>
   <source>bids on a popular face</source>
   <translation>多人叫过的点数</translation>
  </message>
  <message>
   <source>black joker</source>
   <translation>小王</translation>
  </message>
  <message>
   <source>bomb</source>
   <translation>炸弹</translation>
  </message>
  <message>
   <source>calling is safer</source>
   <translation>开盅更稳</translation>
  </message>
  <message>
   <source>chose another face</source>
   <translation>叫的是别的点数</translation>
  </message>
  <message>
   <source>controls count {count}</source>
   <translation>大牌 {count} 点</translation>
  </message>
  <message>
   <source>counting wild ones</source>
   <translation>算上万能的 1 点</translation>
  </message>
  <message>
   <source>cups: 11345 / ????? / ??
me: four fives
next: 5x5
previous: liar</source>
   <translation>骰盅：11345 / ????? / ??
我：四个五
下家：5个5
上家：开</translation>
  </message>
  <message>
   <source>d MMM yyyy</source>
   <comment>a date, in Qt's notation</comment>
   <translation>yyyy年M月d日</translation>
  </message>
  <message>
   <source>d MMMM yyyy</source>
   <comment>a date, as a Qt pattern</comment>
   <translation>yyyy年M月d日</translation>
  </message>
  <message>
   <source>did not call {bid}</source>
   <translation>没有开 {bid}</translation>
  </message>
  <message>
   <source>doubtful bids</source>
   <translation>可疑的叫点</translation>
  </message>
  <message>
   <source>eight</source>
   <comment>card</comment>
   <translation>8</translation>
  </message>
  <message>
   <source>eights</source>
   <translation>8</translation>
  </message>
  <message>
   <source>faces that are new to the round</source>
   <translation>本轮没人叫过的点数</translation>
  </message>
  <message>
   <source>fifty-fifty bids</source>
   <translation>五五开的叫点</translation>
  </message>
  <message>
   <source>five</source>
   <comment>card</comment>
   <translation>5</translation>
  </message>
  <message>
   <source>fives</source>
   <comment>cards</comment>
   <translation>5</translation>
  </message>
  <message>
   <source>fives</source>
   <comment>dice</comment>
   <translation>5 点</translation>
  </message>
  <message>
   <source>follow with your {cards}</source>
   <translation>跟出{cards}</translation>
  </message>
  <message>
   <source>four</source>
   <comment>card</comment>
   <translation>4</translation>
  </message>
  <message>
   <source>four singles</source>
   <translation>四个单张</translation>
  </message>
  <message>
   <source>four wild cards</source>
   <translation>纯癞子炸</translation>
  </message>
  <message>
   <source>fours</source>
   <comment>cards</comment>
   <translation>4</translation>
  </message>
  <message>
   <source>fours</source>
   <comment>dice</comment>
   <translation>4 点</translation>
  </message>
  <message>
   <source>go out with your {cards}</source>
   <translation>出{cards}走完</translation>
  </message>
  <message>
   <source>grab</source>
   <translation>抢地主</translation>
  </message>
  <message>
   <source>had the face in {held} of {bids} bids</source>
   <translation>此前叫 {bids} 次，{held} 次真有</translation>
  </message>
  <message>
   <source>hard bomb</source>
   <translation>硬炸</translation>
  </message>
  <message>
   <source>hardly ever</source>
   <translation>几乎不会</translation>
  </message>
  <message>
   <source>hardly ever</source>
   <comment>of deals</comment>
   <translation>几乎没有一局</translation>
  </message>
  <message>
   <source>hopeless bids</source>
   <translation>几乎不可能成立的叫点</translation>
  </message>
  <message numerus="yes">
   <source>in %n deal(s) of 10</source>
   <translation>
    <numerusform>十局里有 %n 局</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>in %n deal(s) of 100</source>
   <translation>
    <numerusform>一百局里有 %n 局</numerusform>
   </translation>
  </message>
  <message>
   <source>in every deal</source>
   <translation>每一局都</translation>
  </message>
  <message>
   <source>in nearly every deal</source>
   <translation>几乎每一局都</translation>
  </message>
  <message numerus="yes">
   <source>it gives up about %n win(s) in 100</source>
   <translation>
    <numerusform>每 100 局大约少赢 %n 局</numerusform>
   </translation>
  </message>
  <message>
   <source>it is a close thing</source>
   <translation>开与不开差不多</translation>
  </message>
  <message>
   <source>it is a folder, a device or one of the records’ own files.</source>
   <translation>它是文件夹、设备，或记录本身的文件。</translation>
  </message>
  <message>
   <source>it scores fewer points on average</source>
   <translation>平均得分更低</translation>
  </message>
  <message>
   <source>it wins as often, but does worse when the stake doubles</source>
   <translation>胜率没有降低，亏在炸弹或春天的翻倍上</translation>
  </message>
  <message>
   <source>it wins more often, but does worse when the stake doubles</source>
   <translation>胜率虽然更高，却亏在炸弹或春天的翻倍上</translation>
  </message>
  <message>
   <source>jack</source>
   <translation>J</translation>
  </message>
  <message>
   <source>jacks</source>
   <translation>J</translation>
  </message>
  <message>
   <source>king</source>
   <translation>K</translation>
  </message>
  <message>
   <source>kings</source>
   <translation>K</translation>
  </message>
  <message>
   <source>landlord’s double</source>
   <translation>地主加倍</translation>
  </message>
  <message>
   <source>later</source>
   <comment>lose a die</comment>
   <translation>之后</translation>
  </message>
  <message>
   <source>lead your {cards}</source>
   <translation>领出{cards}</translation>
  </message>
  <message>
   <source>let {name} go out</source>
   <translation>让{name}走完</translation>
  </message>
  <message>
   <source>likely bids</source>
   <translation>多半成立的叫点</translation>
  </message>
  <message>
   <source>may only be following</source>
   <translation>可能只是跟着叫</translation>
  </message>
  <message>
   <source>more than a whole die</source>
   <translation>超过一整颗骰子</translation>
  </message>
  <message>
   <source>much riskier faces</source>
   <translation>险得多的点数</translation>
  </message>
  <message>
   <source>my hand: 33466999TKKKAA2BR
extra: 37Q
me: bid 3
me: 3334, next: JJJ with 10
me: KKK7</source>
   <translation>我的牌：33466999TKKKAA2 小王 大王
底牌：37Q
我：3分
我：3334，下家：三个J带10
我：KKK7</translation>
  </message>
  <message>
   <source>nearly a whole die</source>
   <translation>将近一整颗骰子</translation>
  </message>
  <message>
   <source>never</source>
   <comment>of deals</comment>
   <translation>没有一局</translation>
  </message>
  <message>
   <source>nine</source>
   <comment>card</comment>
   <translation>9</translation>
  </message>
  <message>
   <source>nines</source>
   <translation>9</translation>
  </message>
  <message>
   <source>no loose plays</source>
   <translation>0 手散牌</translation>
  </message>
  <message>
   <source>no loose plays</source>
   <comment>on its own</comment>
   <translation>没有散牌</translation>
  </message>
  <message>
   <source>no record yet</source>
   <translation>还没有记录</translation>
  </message>
  <message>
   <source>no sure winners</source>
   <translation>没有绝对大牌</translation>
  </message>
  <message>
   <source>none</source>
   <comment>of a hand</comment>
   <translation>没有</translation>
  </message>
  <message>
   <source>none yet</source>
   <translation>暂无</translation>
  </message>
  <message>
   <source>nothing is wild</source>
   <translation>没有万能点</translation>
  </message>
  <message>
   <source>now</source>
   <comment>lose a die</comment>
   <translation>当场</translation>
  </message>
  <message>
   <source>on a face that two or more opponents had bid</source>
   <translation>该点数至少有两位对手叫过</translation>
  </message>
  <message>
   <source>once</source>
   <comment>one time</comment>
   <translation>1 次</translation>
  </message>
  <message>
   <source>ones</source>
   <comment>dice</comment>
   <translation>1 点</translation>
  </message>
  <message>
   <source>ones count for every face</source>
   <translation>1 点可算任何点数</translation>
  </message>
  <message>
   <source>only the order of the plays differs</source>
   <translation>区别只在出牌的顺序</translation>
  </message>
  <message>
   <source>own double</source>
   <translation>自己加倍</translation>
  </message>
  <message>
   <source>plays next</source>
   <translation>下一个出牌</translation>
  </message>
  <message>
   <source>queen</source>
   <translation>Q</translation>
  </message>
  <message>
   <source>queens</source>
   <translation>Q</translation>
  </message>
  <message>
   <source>raising is far safer</source>
   <translation>加叫稳得多</translation>
  </message>
  <message>
   <source>raising is safer</source>
   <translation>加叫更稳</translation>
  </message>
  <message>
   <source>reads as a strong cup</source>
   <translation>这种叫法像是骰子不错</translation>
  </message>
  <message>
   <source>reads as a weak cup</source>
   <translation>这种叫法像是手里不多</translation>
  </message>
  <message>
   <source>red joker</source>
   <translation>大王</translation>
  </message>
  <message>
   <source>rocket</source>
   <translation>王炸</translation>
  </message>
  <message>
   <source>seven</source>
   <comment>card</comment>
   <translation>7</translation>
  </message>
  <message>
   <source>sevens</source>
   <translation>7</translation>
  </message>
  <message>
   <source>six</source>
   <comment>card</comment>
   <translation>6</translation>
  </message>
  <message>
   <source>sixes</source>
   <comment>cards</comment>
   <translation>6</translation>
  </message>
  <message>
   <source>sixes</source>
   <comment>dice</comment>
   <translation>6 点</translation>
  </message>
  <message>
   <source>soft bomb</source>
   <translation>软炸</translation>
  </message>
  <message>
   <source>spring</source>
   <translation>春天</translation>
  </message>
  <message>
   <source>straight {run}</source>
   <translation>顺子{run}</translation>
  </message>
  <message>
   <source>sudden jumps</source>
   <translation>突然的跳叫</translation>
  </message>
  <message>
   <source>ten</source>
   <comment>card</comment>
   <translation>10</translation>
  </message>
  <message>
   <source>tens</source>
   <translation>10</translation>
  </message>
  <message>
   <source>that says little</source>
   <translation>说明不了什么</translation>
  </message>
  <message>
   <source>the coach’s mark for a rated game</source>
   <translation>教练对一局排位赛的评分</translation>
  </message>
  <message>
   <source>the draft of a game to study</source>
   <translation>待研究对局的草稿</translation>
  </message>
  <message>
   <source>the face you hold least</source>
   <translation>自己最少的点数</translation>
  </message>
  <message>
   <source>the face you hold most</source>
   <translation>自己最多的点数</translation>
  </message>
  <message>
   <source>the plain count</source>
   <translation>按比例算</translation>
  </message>
  <message>
   <source>the round’s first on its face</source>
   <translation>该点数是本轮第一次被叫</translation>
  </message>
  <message>
   <source>the safest face</source>
   <translation>最稳的点数</translation>
  </message>
  <message>
   <source>the setting “{name}”</source>
   <translation>设置项“{name}”</translation>
  </message>
  <message>
   <source>the {cards}</source>
   <comment>a move</comment>
   <translation>出{cards}</translation>
  </message>
  <message>
   <source>the {cards}</source>
   <comment>held</comment>
   <translation>{cards}</translation>
  </message>
  <message>
   <source>three</source>
   <comment>card</comment>
   <translation>3</translation>
  </message>
  <message>
   <source>three pairs</source>
   <translation>三个对子</translation>
  </message>
  <message>
   <source>three singles</source>
   <translation>三个单张</translation>
  </message>
  <message>
   <source>threes</source>
   <comment>cards</comment>
   <translation>3</translation>
  </message>
  <message>
   <source>threes</source>
   <comment>dice</comment>
   <translation>3 点</translation>
  </message>
  <message>
   <source>total {points}</source>
   <translation>累计 {points}</translation>
  </message>
  <message>
   <source>two</source>
   <comment>card</comment>
   <translation>2</translation>
  </message>
  <message>
   <source>two pairs</source>
   <translation>两个对子</translation>
  </message>
  <message>
   <source>two singles</source>
   <translation>两个单张</translation>
  </message>
  <message>
   <source>two triplets</source>
   <translation>两个三张</translation>
  </message>
  <message>
   <source>twos</source>
   <comment>cards</comment>
   <translation>2</translation>
  </message>
  <message>
   <source>twos</source>
   <comment>dice</comment>
   <translation>2 点</translation>
  </message>
  <message>
   <source>unlikely bids</source>
   <translation>不太可能成立的叫点</translation>
  </message>
  <message>
   <source>very likely bids</source>
   <translation>很可能成立的叫点</translation>
  </message>
  <message>
   <source>wild {rank}</source>
   <translation>癞子 {rank}</translation>
  </message>
  <message>
   <source>win the lead with your {cards}</source>
   <translation>用{cards}拿到牌权</translation>
  </message>
  <message>
   <source>your earlier faces of the round</source>
   <translation>自己本轮叫过的点数</translation>
  </message>
  <message>
   <source>your last reviewed game</source>
   <translation>最近复盘的一局</translation>
  </message>
  <message>
   <source>your last {count} reviewed games</source>
   <translation>最近复盘的 {count} 局</translation>
  </message>
  <message>
   <source>your own bomb</source>
   <translation>你自己的炸弹</translation>
  </message>
  <message>
   <source>{absent_name} does not follow.</source>
   <translation>{absent_name}没有跟牌。</translation>
  </message>
  <message>
   <source>{absent_name} gets no cheap play in.</source>
   <translation>{absent_name}没能轻松跟上。</translation>
  </message>
  <message>
   <source>{answer}, key {key}</source>
   <translation>{answer}，按 {key}</translation>
  </message>
  <message>
   <source>{better} also saves your {saves} for a later trick.</source>
   <translation>{better}还能把{saves}留到后面用。</translation>
  </message>
  <message>
   <source>{better} brings down the {top} at once {better_often}. Once that is gone, no single can top your {kept}, so you can win the lead back.</source>
   <translation>{better}，{better_often}能马上逼出{top}。它一出，外面就没有比你的{kept}更大的单张了，之后就能用单张收回牌权。</translation>
  </message>
  <message>
   <source>{better} brings you a second play on this trick, to shed a card or win the lead back, {better_often}. After {played}, {often}.</source>
   <translation>{better}，这一轮{better_often}还能再跟一手，或顺掉一张，或收回牌权。{played}，{often}能再跟。</translation>
  </message>
  <message>
   <source>{better} does better</source>
   <translation>{better}更好</translation>
  </message>
  <message>
   <source>{better} doubles the stake. After {played}, you win without that double {often}.</source>
   <translation>{better}能让分数翻倍。{played}，{often}虽然能赢，却少翻一倍。</translation>
  </message>
  <message>
   <source>{better} either holds, or brings down the {top}. Once that is gone, no single can top your {kept}, so you can win the lead back.</source>
   <translation>{better}，要么没人压，要么逼出{top}。它一出，外面就没有比你的{kept}更大的单张了，之后就能用单张收回牌权。</translation>
  </message>
  <message>
   <source>{better} gets past the other side {better_often}, so that your side leads again. After {played}, {often}.</source>
   <translation>{better}，{better_often}对手不接，牌权就不会丢。{played}，{often}会这样。</translation>
  </message>
  <message>
   <source>{better} gets rid of cards without leaving you more plays, and gives you a chance of the lead. A pass does neither.</source>
   <translation>{better}既能走掉牌又不增加手数，还有机会拿到牌权。不出就两样都没有。</translation>
  </message>
  <message>
   <source>{better} gets rid of more cards than {played}. Use your own lead for it, since others less often lead the longer shapes for you to follow.</source>
   <translation>和{played}相比，{better}能多走几张牌。张数多的牌型别人出得少，不容易跟上，所以要趁有牌权时自己出。</translation>
  </message>
  <message>
   <source>{better} goes without a spare, so that whoever tops it cannot shed one either.</source>
   <translation>{better}不带牌，压你的人也就带不走小牌。</translation>
  </message>
  <message>
   <source>{better} is enough here, and it is a loose play that has to go some time.</source>
   <translation>这里{better}就够了，而且这是一手迟早要出的散牌。</translation>
  </message>
  <message>
   <source>{better} is enough here.</source>
   <translation>这里{better}就够了。</translation>
  </message>
  <message>
   <source>{better} is your lowest play, and has to go some time. Get rid of it now, and keep {played} for later.</source>
   <translation>最小的一手迟早要出，所以现在先{better}，以后再{played}。</translation>
  </message>
  <message>
   <source>{better} keeps your {kept} in reserve, and you later top an opponent with it {better_often}. After {played}, you no longer have that answer.</source>
   <translation>{better}，你还留着{kept}，{better_often}能在后面用它压住对手。{played}，就没有这一手了。</translation>
  </message>
  <message>
   <source>{better} keeps your {kept}, which can top more of their plays later.</source>
   <translation>{better}就留下了更大的{kept}，以后能压住的牌更多。</translation>
  </message>
  <message>
   <source>{better} keeps your {reserve}, for whatever they lead after their bomb.</source>
   <translation>{better}就留下了{reserve}，对手炸完再出牌时还能用它来接。</translation>
  </message>
  <message>
   <source>{better} leaves you the {kept}, and {played} does not. Cards in a run go in one turn, and are hard to top.</source>
   <translation>{better}能留下{kept}，{played}就留不下。连着的牌一手就能出掉，也不容易被压。</translation>
  </message>
  <message>
   <source>{better} leaves you the {longer_run}, and {played} does not.</source>
   <translation>{better}能留下{longer_run}，{played}就留不下。</translation>
  </message>
  <message>
   <source>{better} loses more hands than it wins, but its wins score more.</source>
   <translation>{better}虽然输多赢少，但赢的局得分更高。</translation>
  </message>
  <message>
   <source>{better} saves your {kept}, which then wins you a later trick {better_often}.</source>
   <translation>{better}就省下了{kept}，{better_often}能靠它在后面赢得一轮。</translation>
  </message>
  <message>
   <source>{better} scores less on average, but the coach puts a safer win before a double.</source>
   <translation>{better}平均得分少一些，但教练把稳赢看得比翻倍更重。</translation>
  </message>
  <message>
   <source>{better} starts a trick in the same shape as your {cards}, which you must also clear. So you more often get to play again on it than after {played}.</source>
   <translation>你还有{cards}要走。{better}，这一轮正是这种牌型，比{played}更有机会再跟一手。</translation>
  </message>
  <message>
   <source>{better} takes your {cards} along for free. After {played}, you fail to clear your {cards}, and lose, {often}.</source>
   <translation>{better}可以顺便带走{cards}。{played}，{often}会到输牌时还没走完{cards}。</translation>
  </message>
  <message>
   <source>{better} would have taken {played} along for free.</source>
   <translation>不必单独{played}：{better}就能一起带走。</translation>
  </message>
  <message>
   <source>{better} would have won at once.</source>
   <translation>{better}就当场获胜。</translation>
  </message>
  <message>
   <source>{bid}, backed by {dice}</source>
   <translation>{bid}：叫的人有 {dice}</translation>
  </message>
  <message>
   <source>{bid}: expect {sum}.</source>
   <translation>{bid}：预计有 {sum}。</translation>
  </message>
  <message>
   <source>{bid}: how likely is it to be true?</source>
   <translation>{bid}：成立的可能性有多大？</translation>
  </message>
  <message>
   <source>{bid}: more likely true, or false?</source>
   <translation>{bid}：多半成立，还是不成立？</translation>
  </message>
  <message>
   <source>{caller} calls your {bid}.</source>
   <translation>{caller}开了你叫的 {bid}。</translation>
  </message>
  <message>
   <source>{caller} calls {bidder}’s {bid}.</source>
   <translation>{caller}开了{bidder}叫的 {bid}。</translation>
  </message>
  <message>
   <source>{caller} calls {bid} exact.</source>
   <translation>{caller}对 {bid} 喊“正好”。</translation>
  </message>
  <message>
   <source>{calling}, rated {rating}</source>
   <translation>{calling}，{rating} 分</translation>
  </message>
  <message>
   <source>{cards} (wild as {ranks})</source>
   <translation>{cards}（癞子当 {ranks}）</translation>
  </message>
  <message>
   <source>{cause} ({text})</source>
   <translation>{cause}（{text}）</translation>
  </message>
  <message>
   <source>{change} today</source>
   <translation>今天 {change}</translation>
  </message>
  <message>
   <source>{cost}: {meaning}</source>
   <translation>{cost}：{meaning}</translation>
  </message>
  <message>
   <source>{count} bombs</source>
   <translation>{count}个炸弹</translation>
  </message>
  <message>
   <source>{count} due here, {total} in all</source>
   <translation>这里 {count} 题待练，共 {total} 题</translation>
  </message>
  <message>
   <source>{count} due now</source>
   <translation>{count} 题待练</translation>
  </message>
  <message>
   <source>{count} for the {cards}</source>
   <translation>{cards}算 {count} 点</translation>
  </message>
  <message>
   <source>{count} grabs</source>
   <translation>{count}次抢地主</translation>
  </message>
  <message>
   <source>{count} hard bombs</source>
   <translation>{count}个硬炸</translation>
  </message>
  <message>
   <source>{count} mistakes.</source>
   <translation>共 {count} 处失误。</translation>
  </message>
  <message>
   <source>{count} of {total}</source>
   <translation>{count} / {total}</translation>
  </message>
  <message>
   <source>{count} of {total} right at the first try</source>
   <translation>{total} 题中一次做对 {count} 题</translation>
  </message>
  <message>
   <source>{count} of {total} solved</source>
   <translation>已解 {count} / {total}</translation>
  </message>
  <message>
   <source>{count} of {total} stars</source>
   <translation>{count}/{total} 颗星</translation>
  </message>
  <message>
   <source>{count} soft bombs</source>
   <translation>{count}个软炸</translation>
  </message>
  <message>
   <source>{count} times</source>
   <translation>{count} 次</translation>
  </message>
  <message>
   <source>{count} unfinished</source>
   <translation>{count} 场未完成</translation>
  </message>
  <message>
   <source>{day}: {value}</source>
   <comment>a point on a chart</comment>
   <translation>{day}：{value}</translation>
  </message>
  <message>
   <source>{fault}. {advice}</source>
   <translation>{fault}。{advice}</translation>
  </message>
  <message>
   <source>{file} could not be written: {cause}</source>
   <translation>无法写入 {file}：{cause}</translation>
  </message>
  <message>
   <source>{first} {second}</source>
   <comment>two sentences</comment>
   <translation>{first}{second}</translation>
  </message>
  <message>
   <source>{game} was reset.</source>
   <translation>{game}已重置。</translation>
  </message>
  <message>
   <source>{game}, {level}</source>
   <translation>{game}（{level}）</translation>
  </message>
  <message>
   <source>{game}: {action}</source>
   <translation>{game}：{action}</translation>
  </message>
  <message>
   <source>{gift}, from {name}</source>
   <translation>{name}送的{gift}</translation>
  </message>
  <message>
   <source>{gift}: beat {name} on the ladder</source>
   <translation>{gift}：在天梯上战胜{name}</translation>
  </message>
  <message>
   <source>{leader_name} last led the {they_led}, and may well want that shape again.</source>
   <translation>{leader_name}上次领出的是{they_led}，很可能还想要这种牌型。</translation>
  </message>
  <message>
   <source>{level}, {number} of {total}</source>
   <translation>{level}，{number}/{total}</translation>
  </message>
  <message>
   <source>{level}: {status}</source>
   <translation>{level}：{status}</translation>
  </message>
  <message>
   <source>{most} and {last}</source>
   <translation>{most}和{last}</translation>
  </message>
  <message>
   <source>{move}: the bid is true {plain} of the time by the plain count, and {true} with the bids read. You lose a die {lost} of the time.</source>
   <translation>{move}：只按比例算有 {plain} 的概率成立，算上叫点是 {true}。你有 {lost} 的概率输一颗骰子。</translation>
  </message>
  <message>
   <source>{name} beat you, {high} to {low}</source>
   <translation>{name}以 {high} 比 {low} 战胜你</translation>
  </message>
  <message>
   <source>{name} bid {bid}</source>
   <translation>{name}叫了 {bid}</translation>
  </message>
  <message>
   <source>{name} bid {faces} and {last}</source>
   <translation>{name}叫了 {faces}和 {last}</translation>
  </message>
  <message>
   <source>{name} bid {faces}, and then came back to them. That cup is probably rich in {faces}.</source>
   <translation>{name}叫过 {faces}，后来又叫了一遍，盅里多半有不少 {faces}。</translation>
  </message>
  <message>
   <source>{name} bids {bid}</source>
   <translation>{name}叫 {bid}</translation>
  </message>
  <message>
   <source>{name} calls</source>
   <translation>{name}开了</translation>
  </message>
  <message>
   <source>{name} calls it exact</source>
   <translation>{name}喊“正好”</translation>
  </message>
  <message>
   <source>{name} cannot see your cup, and so goes by how many you claim: {better_quantity} is easier to believe than {quantity}.</source>
   <translation>{name}看不到你的骰子，只能看你叫了几个：{better_quantity} 个比 {quantity} 个更可信。</translation>
  </message>
  <message>
   <source>{name} catches your bid {caught} of the time, and the better one {better_caught}.</source>
   <translation>你的叫法有 {caught} 的概率被{name}开中，换成更好的叫法则为 {better_caught}。</translation>
  </message>
  <message>
   <source>{name} challenges you</source>
   <translation>{name}向你下战书</translation>
  </message>
  <message>
   <source>{name} could not be read.</source>
   <translation>无法读取 {name}。</translation>
  </message>
  <message>
   <source>{name} gets rid of the {cards}.</source>
   <translation>{name}走掉了{cards}。</translation>
  </message>
  <message>
   <source>{name} gets to play on {played} {often}; on {better}, {better_often}.</source>
   <translation>{played}，{name}{often}会接；{better}，{better_often}会接。</translation>
  </message>
  <message>
   <source>{name} gets your very cards, and you each play against {opponents}.</source>
   <translation>{name}拿和你一样的牌，各自与{opponents}同桌。</translation>
  </message>
  <message>
   <source>{name} gets your very throws, and you each play against {opponents}.</source>
   <translation>{name}掷出和你一样的骰子，各自对阵{opponents}。</translation>
  </message>
  <message>
   <source>{name} goes out with the {cards}.</source>
   <translation>{name}打出{cards}，出完了。</translation>
  </message>
  <message>
   <source>{name} has bid {better_faces}, and so is slower to doubt them.</source>
   <translation>{name}自己叫过 {better_faces}，所以不太会怀疑它。</translation>
  </message>
  <message>
   <source>{name} has bid {faces} twice.</source>
   <translation>{name}叫了两遍 {faces}。</translation>
  </message>
  <message>
   <source>{name} has heard more bids on {better_faces} than on {faces} in this round, and so is slower to doubt them.</source>
   <translation>这一轮叫 {better_faces}的次数比叫 {faces}的多，所以{name}不太会怀疑它。</translation>
  </message>
  <message>
   <source>{name} has one card left, and cannot follow this.</source>
   <translation>{name}只剩一张牌，跟不了这一手。</translation>
  </message>
  <message>
   <source>{name} has one card left, and your highest card has the best chance to shut it out.</source>
   <translation>{name}只剩一张牌，出最大的牌最有可能卡住。</translation>
  </message>
  <message>
   <source>{name} has one card left. After {played}, {name} goes straight out {often}; after {better}, {better_often}.</source>
   <translation>{name}只剩一张牌。{played}，{often}会让{name}马上出完；{better}，{better_often}会这样。</translation>
  </message>
  <message>
   <source>{name} has played the {standing}, and only a bomb of yours can top it.</source>
   <translation>{name}出了{standing}，你只有炸弹压得住。</translation>
  </message>
  <message>
   <source>{name} has played the {standing}, and your {body} tops it. It needs a spare of the same size.</source>
   <translation>{name}出了{standing}，你的{body}压得住，带的张数要和它一样。</translation>
  </message>
  <message>
   <source>{name} has played the {standing}, and your {cards} tops it. {proof}</source>
   <translation>{name}出了{standing}，你的{cards}压得住。{proof}</translation>
  </message>
  <message>
   <source>{name} has played the {standing}. A pass leaves the lead to the peasants.</source>
   <translation>{name}出了{standing}。你不出，就是把牌权让给农民。</translation>
  </message>
  <message>
   <source>{name} has played the {standing}. A pass wastes the ride, and a higher play spends cards that you will want later.</source>
   <translation>{name}出了{standing}。不出就白白错过机会，出得太大又浪费了以后要用的牌。</translation>
  </message>
  <message>
   <source>{name} has played the {standing}. Topping it would cost you the {cheapest}.</source>
   <translation>{name}出了{standing}。要压就得花掉{cheapest}。</translation>
  </message>
  <message>
   <source>{name} has played the {standing}. Your best answer would leave you {least}.</source>
   <translation>{name}出了{standing}。最好的压法会剩下{least}。</translation>
  </message>
  <message>
   <source>{name} has two cards left, which may be a pair. After {played}, {name} goes out in this trick or with the next lead {often}; after {better}, {better_often}.</source>
   <translation>{name}只剩两张牌，可能是一对。{played}，{often}会让{name}在这一轮或紧接着的一手出完；{better}，{better_often}会这样。</translation>
  </message>
  <message>
   <source>{name} has two cards left. After {played}, {name} goes out in this trick or with the next lead {often}; after {better}, {better_often}.</source>
   <translation>{name}只剩两张牌。{played}，{often}会让{name}在这一轮或紧接着的一手出完；{better}，{better_often}会这样。</translation>
  </message>
  <message>
   <source>{name} has {cards_left}, and gets rid of some on {played} {often}. On {better}, {better_often}.</source>
   <translation>{name}还剩{cards_left}。{played}，{often}会让对方跟着走牌；{better}，{better_often}会这样。</translation>
  </message>
  <message>
   <source>{name} has {cards_left}, just as many as {played}, and goes out on it {often}. After {better}, {better_often}.</source>
   <translation>{name}只剩{cards_left}。{played}，张数正好一样，{often}会让对方一手跟完；{better}，{better_often}会这样。</translation>
  </message>
  <message>
   <source>{name} is next, and tops the better bid {better_passed} of the time, at the risk of going too high.</source>
   <translation>{name}是你的下家，面对更好的叫法有 {better_passed} 的概率往上加，就可能叫过头。</translation>
  </message>
  <message>
   <source>{name} is next, and wrongly calls the better bid {better_trapped} of the time.</source>
   <translation>{name}是你的下家，面对更好的叫法有 {better_trapped} 的概率开错。</translation>
  </message>
  <message>
   <source>{name} is not UTF-8 text. Save it as UTF-8, or paste what it says.</source>
   <translation>{name} 不是 UTF-8 文本。请另存为 UTF-8，或直接粘贴内容。</translation>
  </message>
  <message>
   <source>{name} is out</source>
   <translation>{name}出局</translation>
  </message>
  <message>
   <source>{name} is playing</source>
   <translation>当前玩家：{name}</translation>
  </message>
  <message>
   <source>{name} is still playing this deal…</source>
   <translation>{name}还在打这一局…</translation>
  </message>
  <message>
   <source>{name} is the landlord</source>
   <translation>{name}是地主</translation>
  </message>
  <message>
   <source>{name} is too long to be one game.</source>
   <translation>{name} 太长，不可能是一局。</translation>
  </message>
  <message>
   <source>{name} leads, {high} to {low}</source>
   <translation>{name}以 {high} 比 {low} 领先</translation>
  </message>
  <message>
   <source>{name} leads: {move}</source>
   <translation>{name}先出：{move}</translation>
  </message>
  <message>
   <source>{name} loses a die</source>
   <translation>{name}输掉一颗骰子</translation>
  </message>
  <message>
   <source>{name} opens</source>
   <translation>{name}先叫</translation>
  </message>
  <message>
   <source>{name} played against the opponents of another version of the app. Once you both have the latest, ask for a new challenge.</source>
   <translation>{name}遇到的是另一个版本里的对手。等你们都更新到最新版，再请对方重发战书。</translation>
  </message>
  <message>
   <source>{name} plays for {points}</source>
   <translation>{name}的输赢：{points}</translation>
  </message>
  <message>
   <source>{name} probably has a strong answer to {played}, and takes that trick {often}, most often with the {cards}. After {better}, {better_often}.</source>
   <translation>{played}，{name}多半有大牌来压：{often}会赢走这一轮，最常见的是用{cards}。{better}，{better_often}会这样。</translation>
  </message>
  <message>
   <source>{name} raises the better bid {better_passed} of the time, so a higher one goes round to {payer}, who must call it or top it.</source>
   <translation>面对更好的叫法，{name}有 {better_passed} 的概率往上加；传到{payer}时已经更高，只能开或者再加。</translation>
  </message>
  <message>
   <source>{name} regains a die</source>
   <translation>{name}赢回一颗骰子</translation>
  </message>
  <message>
   <source>{name} scored {points} in your seat</source>
   <translation>{name}在你的位置上得了 {points} 分</translation>
  </message>
  <message>
   <source>{name} spends a two, a joker or a bomb on it {often}, and has less to stop you with later.</source>
   <translation>{often}能逼{name}用掉 2、王或炸弹，之后能拦你的牌就少了。</translation>
  </message>
  <message>
   <source>{name} spends the {cards}.</source>
   <translation>{name}用掉了{cards}。</translation>
  </message>
  <message>
   <source>{name} tops {played} cheaply {often}: without splitting a pair or a triplet, and with nothing above kings. After {better}, {better_often}.</source>
   <translation>{played}，{name}{often}能轻松压上：不用拆对子或三张，也不用花比 K 大的牌。{better}，{better_often}能这么轻松。</translation>
  </message>
  <message>
   <source>{name} wants to get rid of low cards too, and sheds a low single or pair after {played} {often}; after {better}, {better_often}.</source>
   <translation>{name}也想把小牌走掉。{played}，{often}会让对方顺出小单张或小对子；{better}，{better_often}会这样。</translation>
  </message>
  <message>
   <source>{name} was not opened.</source>
   <translation>没有打开 {name}。</translation>
  </message>
  <message>
   <source>{name} wins the trick with the {cards}, and the landlord never leads again.</source>
   <translation>{name}用{cards}拿到牌权，地主再也没能夺回。</translation>
  </message>
  <message>
   <source>{name} wins the trick with the {cards}, and you never lead again.</source>
   <translation>{name}用{cards}拿到牌权，你再也没能夺回。</translation>
  </message>
  <message>
   <source>{name} wins the trick with the {cards}, and your side never leads again.</source>
   <translation>{name}用{cards}拿到牌权，你方再也没能夺回。</translation>
  </message>
  <message>
   <source>{name} wins the trick with the {cards}.</source>
   <translation>{name}用{cards}拿到牌权。</translation>
  </message>
  <message>
   <source>{name} wins with: {moves}</source>
   <translation>{name}这样出能赢：{moves}</translation>
  </message>
  <message>
   <source>{name} wins!</source>
   <translation>{name}赢了！</translation>
  </message>
  <message>
   <source>{name}, the landlord, has played the {standing}, and has {left} still to get rid of.</source>
   <translation>地主{name}出了{standing}，手里还有{left}要走。</translation>
  </message>
  <message>
   <source>{name}, the landlord, has played the {standing}. What do you do?</source>
   <translation>地主{name}出了{standing}。你怎么办？</translation>
  </message>
  <message>
   <source>{name}, the landlord, has played the {standing}. You are next, and then {partner}.</source>
   <translation>地主{name}出了{standing}。接下来是你，然后是{partner}。</translation>
  </message>
  <message>
   <source>{name}, your partner, has played the {standing}. What do you do?</source>
   <translation>队友{name}出了{standing}。你怎么办？</translation>
  </message>
  <message numerus="yes">
   <source>{name}: %n dice</source>
   <translation>
    <numerusform>{name}：%n 颗骰子</numerusform>
   </translation>
  </message>
  <message>
   <source>{name}: {dice}</source>
   <comment>a lifted cup</comment>
   <translation>{name}：{dice}</translation>
  </message>
  <message>
   <source>{name}: {move}</source>
   <translation>{name}：{move}</translation>
  </message>
  <message>
   <source>{name}’s bid shows a strong hand. As landlord you would win only {chance} of the time, against {first_chance} if nobody had spoken.</source>
   <translation>{name}叫了分，说明牌强。你当地主的胜率只有{chance}；要是还没人表态，则有{first_chance}。</translation>
  </message>
  <message>
   <source>{name}’s chance to win</source>
   <translation>{name}的胜率</translation>
  </message>
  <message>
   <source>{name}’s point</source>
   <translation>{name}得一分</translation>
  </message>
  <message>
   <source>{name}’s turn</source>
   <translation>轮到{name}</translation>
  </message>
  <message>
   <source>{next} has one card left, and plays right after you.</source>
   <translation>{next}只剩一张牌，而且就在你下家。</translation>
  </message>
  <message>
   <source>{number} of {total}: next ({key})</source>
   <translation>{number}/{total}，换一种（{key}）</translation>
  </message>
  <message>
   <source>{number}%</source>
   <translation>{number}%</translation>
  </message>
  <message>
   <source>{partner}, your partner, has one card left, and plays right after you.</source>
   <translation>队友{partner}只剩一张牌，而且正是你的下家。</translation>
  </message>
  <message>
   <source>{part} of {whole}</source>
   <translation>{part}/{whole}</translation>
  </message>
  <message>
   <source>{part}, with hints</source>
   <translation>{part}，用了指点</translation>
  </message>
  <message>
   <source>{passed_name} earlier passed on the {passed}, and may be short of that shape.</source>
   <translation>{passed_name}之前没要{passed}，可能缺这种牌型。</translation>
  </message>
  <message>
   <source>{played} also breaks up your {breaks}.</source>
   <translation>{played}还拆散了你的{breaks}。</translation>
  </message>
  <message>
   <source>{played} also tops your own partner.</source>
   <translation>而且{played}压的是自己的队友。</translation>
  </message>
  <message>
   <source>{played} breaks up your {kept}, and leaves your {cards} loose. That makes {loose} in all, against {better_loose} after {better}.</source>
   <translation>{played}拆了{kept}，剩下的{cards}成了散牌。整手牌一共{loose}；{better}则是{better_loose}手。</translation>
  </message>
  <message>
   <source>{played} breaks up your {kept}, which beats any ordinary play and doubles the stake. After {better}, you get to throw the bomb {better_often}.</source>
   <translation>{played}拆了{kept}，而它能压任何普通牌型，还能翻倍。{better}，{better_often}能用上这手炸弹。</translation>
  </message>
  <message>
   <source>{played} breaks up your {kept}, which beats any ordinary play and doubles the stake. {better} keeps it whole.</source>
   <translation>{played}拆了{kept}，而它能压任何普通牌型，还能翻倍。{better}就不用拆它。</translation>
  </message>
  <message>
   <source>{played} breaks up your {kept}. After {better} you still have those cards, and win a later trick with them {better_often}.</source>
   <translation>{played}拆散了你的{kept}。{better}，这些牌还在手里，{better_often}能靠它们在后面赢得一轮。</translation>
  </message>
  <message>
   <source>{played} breaks up your {kept}. After {better}, those cards can still go in one turn.</source>
   <translation>{played}拆了{kept}。{better}，这些牌还能一手走掉。</translation>
  </message>
  <message>
   <source>{played} breaks up your {kept}. You are left with {plays} to get rid of, against {better_plays} after {better}.</source>
   <translation>{played}拆开了{kept}，之后还要出{plays}；{better}就只剩{better_plays}手。</translation>
  </message>
  <message>
   <source>{played} can be topped from the {cheapest} up.</source>
   <translation>{played}，{cheapest}及以上都压得住。</translation>
  </message>
  <message>
   <source>{played} doubles the stake, and leaves a hand that mostly loses. After {better} you still have that bomb, to win the lead when you are nearer to going out.</source>
   <translation>{played}让分数翻倍，剩下的牌却多半要输。{better}就能留着炸弹，等快出完时再用来抢牌权。</translation>
  </message>
  <message>
   <source>{played} doubles the stake, and then wins only {chance} of the time. After {better} you still have the bomb, and need throw it only if it can win you the hand.</source>
   <translation>{played}会翻倍，可炸了之后你只有{chance}的胜率。{better}，炸弹还在手里，等它能帮你赢的时候再炸。</translation>
  </message>
  <message>
   <source>{played} doubles the stake, and then wins only {chance} of the time. {better} all but gives the hand up, and that is cheaper than a doubled loss.</source>
   <translation>{played}会翻倍，可炸了之后你只有{chance}的胜率。{better}几乎等于认输，但总比输双倍划算。</translation>
  </message>
  <message>
   <source>{played} is hard to top, so it can wait for the finish. Played now, it leaves you only {cards_left}, and the other side stops saving its best: it takes the lead with a two, a joker or a bomb {often}; after {better}, {better_often}.</source>
   <translation>不容易被压的一手可以留到最后。现在{played}，你就只剩{cards_left}，对手便不再留手：{often}会用 2、王或炸弹抢走牌权。{better}，{better_often}会这样。</translation>
  </message>
  <message>
   <source>{played} is hard to top, so it can wait for the finish. Until then its cards can still answer an opponent, so start with {better}.</source>
   <translation>不必急着{played}：它不容易被压，可以留到最后，在那之前这些牌还能用来压对手。所以先{better}。</translation>
  </message>
  <message>
   <source>{played} is spent on your own partner’s play. A pass keeps those cards to use on the landlord.</source>
   <translation>{played}是花在了队友的牌上。不出，这些牌可以留着对付地主。</translation>
  </message>
  <message>
   <source>{played} is too good to spend on your own partner’s play. If you pass, your {kept} wins you a later trick {better_often}.</source>
   <translation>{played}压自己的队友太可惜。不出，{better_often}能靠{kept}在后面赢得一轮。</translation>
  </message>
  <message>
   <source>{played} is topped {topped_often}, and is then spent for nothing. A pass keeps it for when their higher cards are gone.</source>
   <translation>{played}，{topped_often}会被压，那就白花了。不出，可以等对手更大的牌出完再用。</translation>
  </message>
  <message>
   <source>{played} leaves you {loose}, against {better_loose} after {better}. A loose play needs a turn of its own, and seldom wins you the lead.</source>
   <translation>{played}会剩下{loose}，{better}则剩{better_loose}手。每手散牌都要单独找机会出，又很难拿到牌权。</translation>
  </message>
  <message>
   <source>{played} leaves you {plays} to get rid of, against {better_plays} after {better}. Each one needs a turn of its own.</source>
   <translation>{played}之后还要出{plays}，{better}就只剩{better_plays}手。每一手都要等一次出牌的机会。</translation>
  </message>
  <message>
   <source>{played} needed no turn of its own: it can go as the spare of your {carrier}.</source>
   <translation>不必专门花一手{played}：{carrier}可以把它带走。</translation>
  </message>
  <message>
   <source>{played} only looks like a way out: an opponent can probably top your {stopped}, and you then have no sure way back in.</source>
   <translation>{played}看着能走完，其实不然：对手多半压得住你的{stopped}，那时你就没有把握再拿回牌权了。</translation>
  </message>
  <message>
   <source>{played} spends a wild card that {better} keeps for a bomb or a gap.</source>
   <translation>{played}用掉了癞子；{better}就能把它留着凑炸弹或补缺口。</translation>
  </message>
  <message>
   <source>{played} spends a wild card too soon. {better} saves it, and it then wins you a later trick {better_often}.</source>
   <translation>{played}过早用掉了癞子。{better}就把它省下了，{better_often}能靠它在后面赢得一轮。</translation>
  </message>
  <message>
   <source>{played} spends at once high cards that could each win you the lead back later. For now you have the lead, so start with {better}.</source>
   <translation>{played}一下子花掉了好几手大牌，它们本来都能在后面帮你收回牌权。现在牌权在你手里，先{better}。</translation>
  </message>
  <message>
   <source>{played} spends cards that could each win a trick. After {better} you can play your {kept} one at a time, and win a later trick with them {better_often}.</source>
   <translation>{played}一次用掉了几张各自能赢一轮的大牌。{better}，以后可以把{kept}一张一张出，{better_often}能靠它们在后面赢得一轮。</translation>
  </message>
  <message>
   <source>{played} spends together cards that could each win a trick. {better} uses fewer, and the rest win you a later trick {better_often}.</source>
   <translation>{played}一下子花掉了本来各能赢一轮的牌。{better}花得少，{better_often}能靠剩下的在后面再赢一轮。</translation>
  </message>
  <message>
   <source>{played} splits your {kept}, and {better} does not. The lone {cards} still has to be played, and is easier to top than the pair.</source>
   <translation>{played}拆了对子{kept}，{better}就不用拆。剩下的单张{cards}还得想办法出，又比对子更容易被压。</translation>
  </message>
  <message>
   <source>{played} splits your {kept}, which {better} leaves whole.</source>
   <translation>{played}拆了{kept}，{better}就不用拆。</translation>
  </message>
  <message>
   <source>{played} takes cards out of your {kept}, which {better} leaves whole.</source>
   <translation>{played}会动到{kept}里的牌，{better}则能把它完整留下。</translation>
  </message>
  <message>
   <source>{played} tops your own side. If you pass, your partner {name} gets the next lead {better_often}; after your play, {often}.</source>
   <translation>{played}压的是自己人。你不出，队友{name}{better_often}能拿到牌权；压了之后，队友{often}能拿到。</translation>
  </message>
  <message>
   <source>{played} uses up your {kept}. {better} saves that, and it then wins you a later trick {better_often}.</source>
   <translation>{played}把{kept}也用掉了。{better}就能省下它，{better_often}能靠它在后面赢得一轮。</translation>
  </message>
  <message>
   <source>{played} will be a sure winner later too, when it may top an opponent and win you the lead. For now you have the lead, so start with {better}.</source>
   <translation>现在牌权本来就在你手里，不必急着{played}：它以后照样是绝对大牌，还可能压住对手、收回牌权。所以先{better}。</translation>
  </message>
  <message>
   <source>{played} wins more hands than it loses, but its losses cost more.</source>
   <translation>{played}虽然赢多输少，但输的局失分更多。</translation>
  </message>
  <message>
   <source>{played} wins more often than {better}, but only {chance} of the time, and it doubles all the losses too. Keep a bomb until you would be the favourite after it.</source>
   <translation>{played}的胜率虽比{better}高，却也只有{chance}，而且输的局全都翻倍。炸弹要留到炸完赢面更大的时候。</translation>
  </message>
  <message>
   <source>{played} wins more often, but scores less: {points} points on average, against {better_points} for {better}.</source>
   <translation>{played}虽然胜率更高，得分却更少：平均{points}分，{better}则是{better_points}分。</translation>
  </message>
  <message>
   <source>{played} wins the hand, so this cost only points. After {better} your chance to win is still {better_chance}, and {doubler} first doubles the stake {better_often}.</source>
   <translation>{played}就赢了，所以亏的只是分数。{better}，胜率仍有{better_chance}，而且{better_often}会先因{doubler}而翻倍。</translation>
  </message>
  <message numerus="yes">
   <source>{players} players each hide %n dice under a cup. You see only your own, but you bid on all of them.</source>
   <translation>
    <numerusform>{players} 位玩家各把 %n 颗骰子扣在骰盅下。你只看得到自己的，叫的却是全场的骰子。</numerusform>
   </translation>
  </message>
  <message>
   <source>{play}, wild as {ranks}</source>
   <translation>{play}，癞子当 {ranks}</translation>
  </message>
  <message>
   <source>{points} in all</source>
   <translation>共 {points}</translation>
  </message>
  <message>
   <source>{points} more to become {title}</source>
   <translation>再得 {points} 分晋级{title}</translation>
  </message>
  <message>
   <source>{points} points</source>
   <translation>{points} 分</translation>
  </message>
  <message>
   <source>{points} points, plus {each} for each die you still hold</source>
   <translation>{points} 分，每剩一颗骰子再加 {each} 分</translation>
  </message>
  <message>
   <source>{price_name} probably cannot top {better}.</source>
   <translation>{better}，{price_name}多半压不住。</translation>
  </message>
  <message>
   <source>{product} Daily · {daily} · {day}</source>
   <translation>{product} 每日挑战 · {daily} · {day}</translation>
  </message>
  <message>
   <source>{product} · I challenge you! · {game} · {length}</source>
   <translation>{product} · 敢来比一比吗？ · {game} · {length}</translation>
  </message>
  <message>
   <source>{product} · my answer to your challenge · {game} · {length}</source>
   <translation>{product} · 我应战了 · {game} · {length}</translation>
  </message>
  <message>
   <source>{rank} of clubs</source>
   <translation>梅花 {rank}</translation>
  </message>
  <message>
   <source>{rank} of diamonds</source>
   <translation>方块 {rank}</translation>
  </message>
  <message>
   <source>{rank} of hearts</source>
   <translation>红桃 {rank}</translation>
  </message>
  <message>
   <source>{rank} of spades</source>
   <translation>黑桃 {rank}</translation>
  </message>
  <message>
   <source>{score}, and {count} with a hint</source>
   <translation>{score}，另有 {count} 题靠指点做对</translation>
  </message>
  <message>
   <source>{short_name} has only {short_cards_left}, so your loose plays are dangerous to lead.</source>
   <translation>{short_name}只剩{short_cards_left}，你拿了牌权再出散牌就很危险。</translation>
  </message>
  <message>
   <source>{short_name} has only {short_cards_left}.</source>
   <translation>{short_name}只剩{short_cards_left}。</translation>
  </message>
  <message>
   <source>{steps}, and then {last}</source>
   <translation>{steps}，最后{last}</translation>
  </message>
  <message>
   <source>{strong_name} has bid, and so probably holds some of them.</source>
   <translation>{strong_name}叫过分，多半有其中几张。</translation>
  </message>
  <message>
   <source>{term} ({note}): {figure}.</source>
   <translation>{term}（{note}）：{figure}。</translation>
  </message>
  <message>
   <source>{term}: {figure}.</source>
   <translation>{term}：{figure}。</translation>
  </message>
  <message>
   <source>{title}, rank {rank} of {ranks}</source>
   <translation>{title}，第 {rank} 级（共 {ranks} 级）</translation>
  </message>
  <message>
   <source>{two_name} has two cards left, probably a pair.</source>
   <translation>{two_name}只剩两张牌，多半是一对。</translation>
  </message>
  <message>
   <source>{two_name} has two cards left, probably not a pair.</source>
   <translation>{two_name}只剩两张牌，多半不是一对。</translation>
  </message>
  <message>
   <source>{value} players</source>
   <translation>{value} 人</translation>
  </message>
  <message>
   <source>{verdict} This one is the exception.</source>
   <translation>{verdict}这一题是例外。</translation>
  </message>
  <message>
   <source>{what} ({details})</source>
   <translation>{what}（{details}）</translation>
  </message>
  <message>
   <source>{wild} (made up)</source>
   <translation>{wild}（假设）</translation>
  </message>
  <message>
   <source>× {factor} ({cause})</source>
   <translation>× {factor}（{cause}）</translation>
  </message>
  <message>
   <source>“{move}”</source>
   <translation>选“{move}”</translation>
  </message>
  <message>
   <source>“{words}”</source>
   <translation>“{words}”</translation>
  </message>
 </context>
</TS>