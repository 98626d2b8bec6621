<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="en">
 <context>
  <name>CupsAndCards</name>
  <message numerus="yes">
   <source>%n card(s)</source>
   <translation>
    <numerusform>%n card</numerusform>
    <numerusform>%n cards</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n day(s)</source>
   <translation>
    <numerusform>%n day</numerusform>
    <numerusform>%n days</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n dice</source>
   <translation>
    <numerusform>%n die</numerusform>
    <numerusform>%n dice</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n dice in play</source>
   <translation>
    <numerusform>%n die in play</numerusform>
    <numerusform>%n dice in play</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n dice on the table, nothing is wild</source>
   <translation>
    <numerusform>%n die on the table, nothing is wild</numerusform>
    <numerusform>%n dice on the table, nothing is wild</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n dice on the table, ones are wild</source>
   <translation>
    <numerusform>%n die on the table, ones are wild</numerusform>
    <numerusform>%n dice on the table, ones are wild</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n entered game(s)</source>
   <translation>
    <numerusform>%n entered game</numerusform>
    <numerusform>%n entered games</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n five(s)</source>
   <comment>dice</comment>
   <translation>
    <numerusform>%n five</numerusform>
    <numerusform>%n fives</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n four(s)</source>
   <comment>dice</comment>
   <translation>
    <numerusform>%n four</numerusform>
    <numerusform>%n fours</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n game(s)</source>
   <comment>the length of a match</comment>
   <translation>
    <numerusform>%n game</numerusform>
    <numerusform>%n games</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n game(s) in the history</source>
   <translation>
    <numerusform>%n game in the history</numerusform>
    <numerusform>%n games in the history</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n game(s) were here already.</source>
   <translation>
    <numerusform>%n game was here already.</numerusform>
    <numerusform>%n games were here already.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n gift(s) for you</source>
   <translation>
    <numerusform>%n gift for you</numerusform>
    <numerusform>%n gifts for you</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n hand(s)</source>
   <comment>the length of a match</comment>
   <translation>
    <numerusform>%n hand</numerusform>
    <numerusform>%n hands</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n left</source>
   <comment>cards</comment>
   <translation>
    <numerusform>%n left</numerusform>
    <numerusform>%n left</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n loose play(s)</source>
   <translation>
    <numerusform>%n loose play</numerusform>
    <numerusform>%n loose plays</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n loser(s)</source>
   <translation>
    <numerusform>%n loser</numerusform>
    <numerusform>%n losers</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n mistake(s)</source>
   <translation>
    <numerusform>%n mistake</numerusform>
    <numerusform>%n mistakes</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n move(s)</source>
   <translation>
    <numerusform>%n move</numerusform>
    <numerusform>%n moves</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n one(s)</source>
   <comment>dice</comment>
   <translation>
    <numerusform>%n one</numerusform>
    <numerusform>%n ones</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n play(s)</source>
   <translation>
    <numerusform>%n play</numerusform>
    <numerusform>%n plays</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n play(s)</source>
   <comment>in a sorted hand</comment>
   <translation>
    <numerusform>%n play</numerusform>
    <numerusform>%n plays</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n position(s) will be under Your mistakes tomorrow.</source>
   <translation>
    <numerusform>%n position will be under Your mistakes tomorrow.</numerusform>
    <numerusform>%n positions will be under Your mistakes tomorrow.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n six(es)</source>
   <comment>dice</comment>
   <translation>
    <numerusform>%n six</numerusform>
    <numerusform>%n sixes</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n sure winner(s)</source>
   <translation>
    <numerusform>%n sure winner</numerusform>
    <numerusform>%n sure winners</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n three(s)</source>
   <comment>dice</comment>
   <translation>
    <numerusform>%n three</numerusform>
    <numerusform>%n threes</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n two(s)</source>
   <comment>dice</comment>
   <translation>
    <numerusform>%n two</numerusform>
    <numerusform>%n twos</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n win(s) in 100 given up, less {rest} for bombs and springs</source>
   <translation>
    <numerusform>%n win in 100 given up, less {rest} for bombs and springs</numerusform>
    <numerusform>%n wins in 100 given up, less {rest} for bombs and springs</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n win(s) in 100 given up, plus {rest} for bombs and springs</source>
   <translation>
    <numerusform>%n win in 100 given up, plus {rest} for bombs and springs</numerusform>
    <numerusform>%n wins in 100 given up, plus {rest} for bombs and springs</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n winner(s)</source>
   <translation>
    <numerusform>%n winner</numerusform>
    <numerusform>%n winners</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n-day streak</source>
   <translation>
    <numerusform>%n-day streak</numerusform>
    <numerusform>%n-day streak</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>A possible game, with %n move(s) so far.</source>
   <translation>
    <numerusform>A possible game, with %n move so far.</numerusform>
    <numerusform>A possible game, with %n moves so far.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Exported %n game(s) to {file}.</source>
   <translation>
    <numerusform>Exported %n game to {file}.</numerusform>
    <numerusform>Exported %n games to {file}.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>First place {base} + %n dice × {each}</source>
   <translation>
    <numerusform>First place {base} + %n die × {each}</numerusform>
    <numerusform>First place {base} + %n dice × {each}</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>First place {base} + %n dice × {each} = {points} points</source>
   <translation>
    <numerusform>First place {base} + %n die × {each} = {points} points</numerusform>
    <numerusform>First place {base} + %n dice × {each} = {points} points</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Imported %n new game(s).</source>
   <translation>
    <numerusform>Imported %n new game.</numerusform>
    <numerusform>Imported %n new games.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>It comes back in %n day(s).</source>
   <translation>
    <numerusform>It comes back in %n day.</numerusform>
    <numerusform>It comes back in %n days.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Left out %n item(s), damaged or against the rules:</source>
   <translation>
    <numerusform>Left out %n item, damaged or against the rules:</numerusform>
    <numerusform>Left out %n items, damaged or against the rules:</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Left with %n player(s) still in: {points} points</source>
   <translation>
    <numerusform>Left with %n player still in: {points} points</numerusform>
    <numerusform>Left with %n players still in: {points} points</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>One position worked step by step, and then %n for you to solve.</source>
   <translation>
    <numerusform>One position worked step by step, and then %n for you to solve.</numerusform>
    <numerusform>One position worked step by step, and then %n for you to solve.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Out with %n player(s) still in: {points} points</source>
   <translation>
    <numerusform>Out with %n player still in: {points} points</numerusform>
    <numerusform>Out with %n players still in: {points} points</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Pick %n card(s).</source>
   <translation>
    <numerusform>Pick %n card.</numerusform>
    <numerusform>Pick %n cards.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Round {round}, you hold %n dice</source>
   <translation>
    <numerusform>Round {round}, you hold %n die</numerusform>
    <numerusform>Round {round}, you hold %n dice</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>See %n miss(es)</source>
   <translation>
    <numerusform>See %n miss</numerusform>
    <numerusform>See %n misses</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Taken to be %n players, with full cups.</source>
   <translation>
    <numerusform>Taken to be %n players, with full cups.</numerusform>
    <numerusform>Taken to be %n players, with full cups.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>The peasant wins with %n card(s) left</source>
   <translation>
    <numerusform>The peasant wins with %n card left</numerusform>
    <numerusform>The peasant wins with %n cards left</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>You win with %n card(s) left</source>
   <translation>
    <numerusform>You win with %n card left</numerusform>
    <numerusform>You win with %n cards left</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>in %n deal(s) of 10</source>
   <translation>
    <numerusform>in %n deal of 10</numerusform>
    <numerusform>in %n deals of 10</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>in %n deal(s) of 100</source>
   <translation>
    <numerusform>in %n deal of 100</numerusform>
    <numerusform>in %n deals of 100</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>it gives up about %n win(s) in 100</source>
   <translation>
    <numerusform>it gives up about %n win in 100</numerusform>
    <numerusform>it gives up about %n wins in 100</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{name}: %n dice</source>
   <translation>
    <numerusform>{name}: %n die</numerusform>
    <numerusform>{name}: %n dice</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{players} players each hide %n dice under a cup. You see only your own, but you bid on all of them.</source>
   <translation>
    <numerusform>{players} players each hide %n die under a cup. You see only your own, but you bid on all of them.</numerusform>
    <numerusform>{players} players each hide %n dice under a cup. You see only your own, but you bid on all of them.</numerusform>
   </translation>
  </message>
 </context>
</TS>