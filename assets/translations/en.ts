<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="en">
 <context>
  <name>CupsAndCards</name>
  <message numerus="yes">
   <source>%n card(s)</source>
   <translation type="unfinished">
    <numerusform>%n card</numerusform>
    <numerusform>%n cards</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n dice on the table, ones are wild</source>
   <translation type="unfinished">
    <numerusform>%n dice on the table, ones are wild</numerusform>
    <numerusform>%n dice on the table, ones are wild</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n five(s)</source>
   <comment>dice</comment>
   <translation type="unfinished">
    <numerusform>%n five</numerusform>
    <numerusform>%n fives</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n four(s)</source>
   <comment>dice</comment>
   <translation type="unfinished">
    <numerusform>%n four</numerusform>
    <numerusform>%n fours</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n left</source>
   <comment>cards</comment>
   <translation type="unfinished">
    <numerusform>%n left</numerusform>
    <numerusform>%n left</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n six(es)</source>
   <comment>dice</comment>
   <translation type="unfinished">
    <numerusform>%n six</numerusform>
    <numerusform>%n sixes</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n three(s)</source>
   <comment>dice</comment>
   <translation type="unfinished">
    <numerusform>%n three</numerusform>
    <numerusform>%n threes</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n two(s)</source>
   <comment>dice</comment>
   <translation type="unfinished">
    <numerusform>%n two</numerusform>
    <numerusform>%n twos</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>First place {base} + %n dice × {each} = {points} points</source>
   <translation type="unfinished">
    <numerusform>First place {base} + %n dice × {each} = {points} points</numerusform>
    <numerusform>First place {base} + %n dice × {each} = {points} points</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Out with %n player(s) still in: {points} points</source>
   <translation type="unfinished">
    <numerusform>Out with %n player still in: {points} points</numerusform>
    <numerusform>Out with %n players still in: {points} points</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Round {round}, you hold %n dice</source>
   <translation type="unfinished">
    <numerusform>Round {round}, you hold %n dice</numerusform>
    <numerusform>Round {round}, you hold %n dice</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>{name}: %n dice</source>
   <translation type="unfinished">
    <numerusform>{name}: %n dice</numerusform>
    <numerusform>{name}: %n dice</numerusform>
   </translation>
  </message>
 </context>
</TS>