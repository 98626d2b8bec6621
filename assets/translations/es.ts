<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="es">
 <context>
  <name>CupsAndCards</name>
  <message numerus="yes">
   <source>%n card(s)</source>
   <translation>
    <numerusform>%n carta</numerusform>
    <numerusform>%n cartas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n day(s)</source>
   <translation>
    <numerusform>%n día</numerusform>
    <numerusform>%n días</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n dice</source>
   <translation>
    <numerusform>%n dado</numerusform>
    <numerusform>%n dados</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n dice in play</source>
   <translation>
    <numerusform>%n dado en juego</numerusform>
    <numerusform>%n dados en juego</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n dice on the table, nothing is wild</source>
   <translation>
    <numerusform>%n dado en la mesa, sin comodines</numerusform>
    <numerusform>%n dados en la mesa, sin comodines</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n dice on the table, ones are wild</source>
   <translation>
    <numerusform>%n dado en la mesa; los ases son comodines</numerusform>
    <numerusform>%n dados en la mesa; los ases son comodines</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n entered game(s)</source>
   <translation>
    <numerusform>%n partida anotada</numerusform>
    <numerusform>%n partidas anotadas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n five(s)</source>
   <comment>dice</comment>
   <translation>
    <numerusform>%n cinco</numerusform>
    <numerusform>%n cincos</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n four(s)</source>
   <comment>dice</comment>
   <translation>
    <numerusform>%n cuatro</numerusform>
    <numerusform>%n cuatros</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n game(s)</source>
   <comment>the length of a match</comment>
   <translation>
    <numerusform>%n partida</numerusform>
    <numerusform>%n partidas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n game(s) in the history</source>
   <translation>
    <numerusform>%n partida en el historial</numerusform>
    <numerusform>%n partidas en el historial</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n game(s) were here already.</source>
   <translation>
    <numerusform>%n partida ya estaba aquí.</numerusform>
    <numerusform>%n partidas ya estaban aquí.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n gift(s) for you</source>
   <translation>
    <numerusform>%n regalo para ti</numerusform>
    <numerusform>%n regalos para ti</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n hand(s)</source>
   <comment>the length of a match</comment>
   <translation>
    <numerusform>%n mano</numerusform>
    <numerusform>%n manos</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n left</source>
   <comment>cards</comment>
   <translation>
    <numerusform>Queda %n</numerusform>
    <numerusform>Quedan %n</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n loose play(s)</source>
   <translation>
    <numerusform>%n jugada suelta</numerusform>
    <numerusform>%n jugadas sueltas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n loser(s)</source>
   <translation>
    <numerusform>%n perdedora</numerusform>
    <numerusform>%n perdedoras</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n mistake(s)</source>
   <translation>
    <numerusform>%n fallo</numerusform>
    <numerusform>%n fallos</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n move(s)</source>
   <translation>
    <numerusform>%n jugada</numerusform>
    <numerusform>%n jugadas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n one(s)</source>
   <comment>dice</comment>
   <translation>
    <numerusform>%n as</numerusform>
    <numerusform>%n ases</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n play(s)</source>
   <translation>
    <numerusform>%n jugada</numerusform>
    <numerusform>%n jugadas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n play(s)</source>
   <comment>in a sorted hand</comment>
   <translation>
    <numerusform>%n jugada</numerusform>
    <numerusform>%n jugadas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n position(s) will be under Your mistakes tomorrow.</source>
   <translation>
    <numerusform>Mañana tendrás %n posición en Tus fallos.</numerusform>
    <numerusform>Mañana tendrás %n posiciones en Tus fallos.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n six(es)</source>
   <comment>dice</comment>
   <translation>
    <numerusform>%n seis</numerusform>
    <numerusform>%n seises</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n sure winner(s)</source>
   <translation>
    <numerusform>%n ganadora segura</numerusform>
    <numerusform>%n ganadoras seguras</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n three(s)</source>
   <comment>dice</comment>
   <translation>
    <numerusform>%n tres</numerusform>
    <numerusform>%n treses</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n two(s)</source>
   <comment>dice</comment>
   <translation>
    <numerusform>%n dos</numerusform>
    <numerusform>%n doses</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n win(s) in 100 given up, less {rest} for bombs and springs</source>
   <translation>
    <numerusform>cede %n victoria de cada 100, menos {rest} por bombas y primaveras</numerusform>
    <numerusform>cede %n victorias de cada 100, menos {rest} por bombas y primaveras</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n win(s) in 100 given up, plus {rest} for bombs and springs</source>
   <translation>
    <numerusform>cede %n victoria de cada 100, más {rest} por bombas y primaveras</numerusform>
    <numerusform>cede %n victorias de cada 100, más {rest} por bombas y primaveras</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n winner(s)</source>
   <translation>
    <numerusform>%n ganadora</numerusform>
    <numerusform>%n ganadoras</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n-day streak</source>
   <translation>
    <numerusform>Racha: %n día</numerusform>
    <numerusform>Racha: %n días</numerusform>
   </translation>
  </message>
  <message>
   <source>&amp;Game</source>
   <translation>&amp;Juego</translation>
  </message>
  <message>
   <source>&amp;Help</source>
   <translation>A&amp;yuda</translation>
  </message>
  <message>
   <source>&amp;View</source>
   <translation>&amp;Ver</translation>
  </message>
  <message>
   <source>, </source>
   <comment>between cards</comment>
   <translation>, </translation>
  </message>
  <message>
   <source>, </source>
   <comment>between faces</comment>
   <translation>, </translation>
  </message>
  <message>
   <source>, </source>
   <comment>between names</comment>
   <translation>, </translation>
  </message>
  <message>
   <source>, </source>
   <comment>between scores</comment>
   <translation>, </translation>
  </message>
  <message>
   <source>, </source>
   <comment>between steps</comment>
   <translation>, </translation>
  </message>
  <message>
   <source>, then </source>
   <translation>, luego </translation>
  </message>
  <message>
   <source>1 year</source>
   <translation>1 año</translation>
  </message>
  <message>
   <source>30 days</source>
   <translation>30 días</translation>
  </message>
  <message>
   <source>7 days</source>
   <translation>7 días</translation>
  </message>
  <message>
   <source>; </source>
   <comment>between the items of a list</comment>
   <translation>; </translation>
  </message>
  <message>
   <source>A CSV file for a spreadsheet, one row a game.</source>
   <translation>Un archivo CSV para hojas de cálculo, con una fila por partida.</translation>
  </message>
  <message>
   <source>A JSON file of your games, tables, boards, reviews, lessons, drills and settings.</source>
   <translation>Un archivo JSON con tus partidas, mesas, clasificaciones, análisis, lecciones, ejercicios y ajustes.</translation>
  </message>
  <message>
   <source>A Tutor table always offers hints; Dailies, matches and challenges never do. For other games, turn them on in Settings.</source>
   <translation>Una mesa con tutor siempre ofrece pistas; los retos diarios, los duelos y los desafíos, nunca. Para las demás partidas, actívalas en Ajustes.</translation>
  </message>
  <message>
   <source>A bid beyond the count</source>
   <translation>Una puja que la cuenta no decide</translation>
  </message>
  <message>
   <source>A bid is a clue</source>
   <translation>Apostar es dar pistas</translation>
  </message>
  <message>
   <source>A bid is evidence</source>
   <translation>Una apuesta es una pista</translation>
  </message>
  <message>
   <source>A bid is left out if the rules fixed its face.</source>
   <translation>No se cuenta una apuesta si las reglas fijaban su cara.</translation>
  </message>
  <message>
   <source>A bid must be higher than the last one</source>
   <translation>La apuesta debe superar a la anterior</translation>
  </message>
  <message>
   <source>A bid of 4 × 5 says that at least four of the dice on the table count as fives.</source>
   <translation>Apostar 4 × 5 es decir que al menos cuatro dados de la mesa cuentan como cincos.</translation>
  </message>
  <message>
   <source>A bid of {better_bid} is true {better_true} of the time, yet {name} calls it and loses a die {better_trapped} of the time. Yours draws that wrong call {trapped} of the time.</source>
   <translation>Apostar {better_bid} es cierto el {better_true} de las veces y, aun así, {name} duda y pierde un dado el {better_trapped}. La tuya provoca ese error el {trapped} de las veces.</translation>
  </message>
  <message>
   <source>A bid of {standing} may be true, but call when raising is the bigger risk.</source>
   <translation>Puede que {standing} sea cierto, pero duda cuando subir sea más arriesgado.</translation>
  </message>
  <message>
   <source>A bid on ones needs only half as many dice: {better_bid} tops {standing}, and is true {better_true} of the time.</source>
   <translation>Una apuesta de ases solo necesita la mitad de dados: {better_bid} supera a {standing}, y es cierta el {better_true} de las veces.</translation>
  </message>
  <message>
   <source>A bid well above that number is probably false. When a raise would be even less likely, call.</source>
   <translation>Una apuesta muy por encima de esa cifra será falsa casi siempre. Si subir es aún menos probable, duda.</translation>
  </message>
  <message>
   <source>A big cup knows more</source>
   <translation>El cubilete lleno sabe más</translation>
  </message>
  <message>
   <source>A bitter pill.</source>
   <translation>Un trago amargo.</translation>
  </message>
  <message>
   <source>A bluff is any false bid</source>
   <translation>Un engaño es toda apuesta falsa</translation>
  </message>
  <message>
   <source>A bluff worth its risk</source>
   <comment>a headline</comment>
   <translation>Un engaño que compensa</translation>
  </message>
  <message>
   <source>A bluff: it is true only {true} of the time, but {name} catches it just {caught} of the time. If it passes, someone else takes the next risk.</source>
   <translation>Un engaño: solo es cierta el {true} de las veces, pero {name} lo descubre el {caught}. Si pasa, arriesga otro.</translation>
  </message>
  <message>
   <source>A bomb doubles a loss too</source>
   <translation>La bomba también dobla la derrota</translation>
  </message>
  <message>
   <source>A bomb is four of a kind, and the rocket is both jokers. They beat any other shape, and double the stake.</source>
   <translation>Una bomba son cuatro iguales; el cohete, los dos comodines. Superan lo demás y doblan la apuesta.</translation>
  </message>
  <message>
   <source>A bomb is four of a kind, and the rocket, both jokers, is the highest bomb. Each doubles the stake for whoever wins, and that may not be you. All that it buys is one lead. So look at the rest of your hand first. With one loser at most, bomb and run out. With two or more you may well lose the lead again, at twice the price, so wait. Only against an opponent’s last two cards can that gamble pay.</source>
   <translation>Una bomba son cuatro cartas iguales, y el cohete, los dos comodines, es la más alta. Cada una dobla la apuesta para quien gane, que quizá no seas tú. Solo compra una salida. Así que mira antes el resto de tu mano. Con una perdedora como mucho, tírala y termina. Con dos o más puedes volver a perder la salida, al doble de precio, así que espera. Ese riesgo solo puede compensar si al rival le quedan una o dos cartas.</translation>
  </message>
  <message>
   <source>A bot sees its own cards and what the whole table sees: the bids, the extra cards once shown, every play and pass, and how many cards each player holds.</source>
   <translation>Un bot ve sus cartas y lo que ve toda la mesa: las pujas, las cartas extra una vez mostradas, cada jugada y cada pase, y cuántas cartas tiene cada cual.</translation>
  </message>
  <message>
   <source>A bot sees what you would in its seat: its own dice, how many dice each cup holds, the bids, and the cups that were lifted in earlier rounds. It never sees under another cup.</source>
   <translation>Un bot ve lo que verías tú en su asiento: sus dados, cuántos hay en cada cubilete, las apuestas y los cubiletes que se levantaron en rondas anteriores. Nunca mira bajo otro cubilete.</translation>
  </message>
  <message>
   <source>A call beats a raise</source>
   <comment>a headline</comment>
   <translation>Mejor dudar que subir</translation>
  </message>
  <message>
   <source>A call is riskier than it looks: {faces} have backing ({backers}), so expect about {read} of them, not {count}.</source>
   <translation>Dudar es más arriesgado de lo que parece: los {faces} tienen respaldo ({backers}), así que espera unos {read}, no {count}.</translation>
  </message>
  <message>
   <source>A call lifts every cup, and the bid’s face is counted together with the ones.</source>
   <translation>Al dudar se levantan todos los cubiletes y se cuenta la cara apostada junto con los ases.</translation>
  </message>
  <message>
   <source>A call lifts every cup, and the bid’s face is counted.</source>
   <translation>Al dudar se levantan todos los cubiletes y se cuenta la cara apostada.</translation>
  </message>
  <message>
   <source>A call lifts every cup. If the bid is there, the caller loses a die. If not, the bidder does. The last player with dice wins.</source>
   <translation>Al dudar se levantan todos los cubiletes. Si la apuesta se cumple, pierde un dado quien dudó; si no, quien apostó. Gana el último con dados.</translation>
  </message>
  <message>
   <source>A call loses {true} of the time. Your safest raise, {safest}, is false {false} of the time.</source>
   <translation>Dudar pierde el {true} de las veces. Tu subida más segura, {safest}, es falsa el {false} de las veces.</translation>
  </message>
  <message>
   <source>A call on {standing} is a gamble, so first look for a safer raise.</source>
   <translation>Dudar de {standing} es jugársela, así que busca antes una subida más segura.</translation>
  </message>
  <message>
   <source>A call was safer</source>
   <translation>Dudar era más seguro</translation>
  </message>
  <message>
   <source>A card is on the table. Only one reply wins.</source>
   <translation>Hay una carta en la mesa. Solo gana una respuesta.</translation>
  </message>
  <message>
   <source>A character</source>
   <translation>Un personaje</translation>
  </message>
  <message>
   <source>A character wins</source>
   <translation>Gana un personaje</translation>
  </message>
  <message>
   <source>A cheap bluff that hides your cup: you hold no {faces}, yet it is true {true} of the time.</source>
   <translation>Un engaño barato que oculta tu cubilete: no tienes {faces} y, aun así, es cierta el {true} de las veces.</translation>
  </message>
  <message>
   <source>A clerical error.</source>
   <translation>Un error de trámite.</translation>
  </message>
  <message>
   <source>A code comes from a newer version. Update the app to read it.</source>
   <translation>Un código es de una versión más reciente. Actualiza la aplicación para leerlo.</translation>
  </message>
  <message>
   <source>A code is a challenge. Paste it by itself.</source>
   <translation>Uno de los códigos es un desafío. Pégalo por separado.</translation>
  </message>
  <message>
   <source>A code is replayed, the opponents’ moves too, so both of you need the same opponents: keep to one version of the app. It proves that the game was playable, not who played it or that it was a first attempt.</source>
   <translation>Cada código se reproduce, también las jugadas de los oponentes, así que los dos necesitan la misma versión de la aplicación. Prueba que la partida era posible, no quién la jugó ni que fuera un primer intento.</translation>
  </message>
  <message>
   <source>A code is the result of a Daily. Paste it by itself.</source>
   <translation>Uno de los códigos es el resultado de un reto diario. Pégalo por separado.</translation>
  </message>
  <message>
   <source>A code proves that the game was playable, not who played it or that it was a first attempt.</source>
   <translation>Un código prueba que la partida era posible, no quién la jugó ni que fuera un primer intento.</translation>
  </message>
  <message>
   <source>A code was changed on its way here. Ask for it again.</source>
   <translation>Un código se alteró por el camino. Pídelo de nuevo.</translation>
  </message>
  <message>
   <source>A code was refused: its moves are not a game by the rules.</source>
   <translation>Se rechazó un código: sus jugadas no siguen las reglas.</translation>
  </message>
  <message>
   <source>A cost of 100 is one die, worth {points} points here. It is measured from Master’s mix of moves.</source>
   <translation>Un coste de 100 es un dado, que aquí vale {points} puntos. Se mide frente a la media del Maestro.</translation>
  </message>
  <message>
   <source>A cup holds up to five dice from 1 to 6, with ? for one that is unknown</source>
   <translation>Un cubilete tiene hasta cinco dados del 1 al 6, con ? por cada uno desconocido</translation>
  </message>
  <message>
   <source>A duel, with a head start for the peasant</source>
   <translation>Un duelo, con ventaja para el campesino</translation>
  </message>
  <message>
   <source>A face already bid is believed</source>
   <translation>Una cara ya apostada convence más</translation>
  </message>
  <message>
   <source>A face is as safe as your lowest bid on it is likely, going by your own cup.</source>
   <translation>Una cara es tan segura como probable sea tu apuesta más baja con ella, según tu propio cubilete.</translation>
  </message>
  <message>
   <source>A false bid loses only if called, and yours is called more often.</source>
   <translation>Una apuesta falsa solo pierde si la dudan, y la tuya se duda más.</translation>
  </message>
  <message>
   <source>A false bid loses only if called, and {name} lets the better one pass {better_raised} of the time.</source>
   <translation>Una apuesta falsa solo pierde si la dudan, y {name} deja pasar la mejor el {better_raised} de las veces.</translation>
  </message>
  <message>
   <source>A false bid loses only if called. {name} cannot see your cup, and raises the better bid {better_raised} of the time.</source>
   <translation>Una apuesta falsa solo pierde si la dudan. {name} no ve tus dados, y sube la mejor el {better_raised} de las veces.</translation>
  </message>
  <message>
   <source>A false bid loses only if called. {name} has bid {better_faces} too, and raises the better bid {better_raised} of the time.</source>
   <translation>Una apuesta falsa solo pierde si la dudan. {name} también apostó a {better_faces}, y sube la mejor el {better_raised} de las veces.</translation>
  </message>
  <message>
   <source>A false bid loses only if called. {name} raises the better bid {better_raised} of the time, even with no {better_faces}.</source>
   <translation>Una apuesta falsa solo pierde si la dudan. {name} sube la mejor el {better_raised} de las veces, incluso sin {better_faces}.</translation>
  </message>
  <message>
   <source>A false bid loses only if called. {name} raises the better bid {better_raised} of the time, mostly with {better_needs} or more.</source>
   <translation>Una apuesta falsa solo pierde si la dudan. {name} sube la mejor el {better_raised} de las veces, sobre todo con {better_needs} o más.</translation>
  </message>
  <message>
   <source>A false note, I think.</source>
   <translation>Eso sonó desafinado.</translation>
  </message>
  <message>
   <source>A fine catch!</source>
   <translation>¡Buena pesca!</translation>
  </message>
  <message>
   <source>A first drag picks out the play within it, and a first click raises the answer to the table that the card belongs to. After that, a click moves one card only.</source>
   <translation>El primer arrastre elige la jugada que contiene, y el primer clic levanta la respuesta a la mesa de la que forma parte esa carta. Después, cada clic mueve una sola carta.</translation>
  </message>
  <message>
   <source>A fisherman’s tale!</source>
   <translation>¡Cuento de pescador!</translation>
  </message>
  <message>
   <source>A four with spares is an ordinary play. It is not a bomb and doubles nothing.</source>
   <translation>Un cuarteto con acompañantes es una jugada normal. No es una bomba ni dobla nada.</translation>
  </message>
  <message>
   <source>A free ride</source>
   <translation>Viajar gratis</translation>
  </message>
  <message>
   <source>A friend</source>
   <translation>Un amigo</translation>
  </message>
  <message>
   <source>A game in which you take a hint is marked as assisted. It doesn’t count towards your bests or the coach’s record of your progress.</source>
   <translation>Si pides una pista, la partida queda marcada como asistida. No cuenta para tus récords ni para el progreso que anota el entrenador.</translation>
  </message>
  <message>
   <source>A game that isn’t recorded</source>
   <translation>Una partida sin registrar</translation>
  </message>
  <message>
   <source>A gilded card is wild: it stands in for any rank but a joker. Raise it with the others to fill the gap.</source>
   <translation>Una carta dorada es una carta loca: vale por cualquiera salvo un comodín. Levántala con las demás para tapar el hueco.</translation>
  </message>
  <message>
   <source>A gold card is wild. In a play, it shows the rank that it stands for.</source>
   <translation>Una carta dorada es loca. En una jugada, muestra el valor al que sustituye.</translation>
  </message>
  <message>
   <source>A gold star for you.</source>
   <translation>Te ganaste una estrella.</translation>
  </message>
  <message>
   <source>A guess</source>
   <translation>Suposición</translation>
  </message>
  <message>
   <source>A guest</source>
   <translation>Un invitado</translation>
  </message>
  <message>
   <source>A hand has 17 cards and there are 3 extra. Add ? for those that you don’t remember</source>
   <translation>Una mano tiene 17 cartas y hay 3 extra. Añade ? por las que no recuerdes</translation>
  </message>
  <message>
   <source>A hand plays itself, your cards included. Keep count of what goes by: now and then it stops, and asks what the other two still hold.</source>
   <translation>La mano se juega sola, también tus cartas. Lleva la cuenta de lo que sale: de vez en cuando se detiene y te pregunta qué les queda a los otros dos.</translation>
  </message>
  <message>
   <source>A hand that is stronger than its count</source>
   <translation>Una mano más fuerte que su cuenta</translation>
  </message>
  <message>
   <source>A hand with no loose plays needs few controls. With {better} you win {chance} of the time, so the higher stake is in your favour.</source>
   <translation>Una mano sin jugadas sueltas necesita pocos controles. Al {better} ganas el {chance} de las veces, así que subir la apuesta te favorece.</translation>
  </message>
  <message>
   <source>A harder question.</source>
   <translation>Una pregunta más difícil.</translation>
  </message>
  <message>
   <source>A hidden die matches a bid by showing its face, or a wild one: one chance in three. So take the matching dice in your own cup, and add a third of all the others. This is your count: it covers any bid that asks for no more. It is only an average, so a bid up to one above it is often true too. Then raise: bid more dice, or as many of a higher face. More than two above is always a call. Later lessons deal with what lies between.</source>
   <translation>Un dado oculto vale si muestra la cara o un as, que es comodín: una vez de cada tres. Así que toma los dados que valen en tu cubilete y suma un tercio de los demás. Esa es tu cuenta: cubre cualquier apuesta que no pida más. Es solo una media, así que una apuesta que la supera hasta en uno suele ser cierta. Entonces sube: más dados, o los mismos de una cara mayor. A más de dos, duda siempre. Lo que queda en medio se verá después.</translation>
  </message>
  <message>
   <source>A higher face is a raise that claims no more dice. Expect about {sum} {faces}, so it is true {true} of the time.</source>
   <translation>Subir de cara no exige más dados. Espera unos {sum} {faces}, así que es cierta el {true} de las veces.</translation>
  </message>
  <message>
   <source>A higher face was free</source>
   <translation>Subir de cara salía gratis</translation>
  </message>
  <message>
   <source>A hollow red mark is a loose play: a single or pair below queens that is no sure winner.</source>
   <translation>Una marca roja hueca es una jugada suelta: una carta o pareja menor que las reinas que no es ganadora segura.</translation>
  </message>
  <message>
   <source>A hollow red mark is a loose play: a single or pair below queens.</source>
   <translation>Una marca roja hueca es una jugada suelta: una carta o pareja por debajo de las reinas.</translation>
  </message>
  <message>
   <source>A joker that is still out beats any two.</source>
   <translation>Un comodín que aún no ha salido gana a cualquier dos.</translation>
  </message>
  <message>
   <source>A landlord who plays an ace or a two is buying the lead, to get rid of something low. Don’t sell it cheaply. Your side has two hands of high cards against one, so trading them suits you. Top it, even if that splits your twos: either you win the lead, or it costs the landlord a second high card.</source>
   <translation>Cuando el terrateniente juega un as o un dos, está comprando la salida para soltar algo bajo. No se la vendas barata. Tu bando tiene dos manos contra una, así que cambiar cartas altas te conviene. Supéralo aunque separes tus doses: o ganas la salida, o le cuesta otra carta alta.</translation>
  </message>
  <message>
   <source>A lesson teaches one idea, works one position step by step, and gives you about six to solve. Some may look alike but call for the opposite. Any move that the coach accepts is right.</source>
   <translation>Cada lección enseña una idea, resuelve una posición paso a paso y te deja unas seis. Algunas pueden parecerse y pedir lo contrario. Vale cualquier jugada que acepte el entrenador.</translation>
  </message>
  <message>
   <source>A likely story.</source>
   <translation>Menudo cuento.</translation>
  </message>
  <message>
   <source>A line is missing</source>
   <translation>Falta una línea</translation>
  </message>
  <message>
   <source>A low bid is safe now, but may come back to you too high to raise. A higher one leaves the others less room.</source>
   <translation>Una apuesta baja es segura ahora, pero puede volverte demasiado alta para subirla. Una más alta deja menos margen a los demás.</translation>
  </message>
  <message>
   <source>A low bid on a face you lack risks little, and keeps your cup a secret.</source>
   <translation>Una apuesta baja a una cara que no tienes arriesga poco y no delata tu cubilete.</translation>
  </message>
  <message>
   <source>A match against {name}</source>
   <translation>Duelo contra {name}</translation>
  </message>
  <message>
   <source>A match is a few hands or games, without hints. Your rival is not at your table: they play the same deals in your seat, against the same opponents. The higher score takes each deal’s point, and a tie shares it.</source>
   <translation>Un duelo son unas pocas manos o partidas, sin pistas. Tu rival no está en tu mesa: juega las mismas partidas en tu lugar, contra los mismos oponentes. Quien puntúa más se lleva el punto de cada una, y un empate lo reparte.</translation>
  </message>
  <message>
   <source>A matter of time.</source>
   <translation>Era cuestión de tiempo.</translation>
  </message>
  <message>
   <source>A minute to midnight.</source>
   <translation>Falta un minuto.</translation>
  </message>
  <message>
   <source>A move starts with its seat, as in “me:”, “next:” or “B:”.</source>
   <translation>Una jugada empieza por su jugador, como en «yo:», «siguiente:» o «B:».</translation>
  </message>
  <message>
   <source>A name can have at most {count} characters.</source>
   <translation>Un nombre puede tener {count} caracteres como máximo.</translation>
  </message>
  <message>
   <source>A new match</source>
   <translation>Nuevo duelo</translation>
  </message>
  <message>
   <source>A pair can slip past single cards.</source>
   <translation>Una pareja pasa donde solo hay cartas sueltas.</translation>
  </message>
  <message>
   <source>A pass does nothing to stop {name}, while {better} takes the trick.</source>
   <translation>Pasar no frena a {name}, mientras que al {better} te llevas la baza.</translation>
  </message>
  <message>
   <source>A pass does nothing to stop {name}, while {better} wins the trick or makes them spend more on it.</source>
   <translation>Pasar no frena a {name}, mientras que al {better} ganas la baza o les obligas a gastar más en ella.</translation>
  </message>
  <message>
   <source>A pass keeps your {cards} whole, but you then lose without getting to play it {often}. In parts, those cards can go on other people’s leads, so start with {better}.</source>
   <translation>Pasar conserva {cards}, pero luego pierdes sin llegar a hacer esa jugada {often}. Por partes, esas cartas pueden ir en salidas ajenas, así que empieza por {better}.</translation>
  </message>
  <message>
   <source>A pass keeps {played} until you can make more of the lead.</source>
   <translation>Al pasar, dejas lo de {played} para cuando puedas aprovechar mejor la salida.</translation>
  </message>
  <message>
   <source>A pass leaves your partner to stop {name} alone. {better} gets rid of cards, and makes the trick dearer for the landlord.</source>
   <translation>Si pasas, tu compañero tiene que frenar solo a {name}. Al {better} te quitas cartas, y le encareces la baza al terrateniente.</translation>
  </message>
  <message>
   <source>A pass shows a weak hand, and makes good cards likelier among the three extra ones. As landlord you would win {chance} of the time, against {first_chance} if nobody had spoken. So the higher stake is in your favour.</source>
   <translation>Pasar delata una mano floja, y hace más probable que haya buenas cartas entre las tres extra. Como terrateniente ganarías el {chance} de las veces, frente al {first_chance} si nadie hubiera hablado. Así que te conviene una apuesta mayor.</translation>
  </message>
  <message>
   <source>A pass wins more hands, but as a peasant, who gets half of a landlord’s score.</source>
   <translation>Pasar gana más manos, pero como campesino, que cobra la mitad que el terrateniente.</translation>
  </message>
  <message>
   <source>A pass would also do: either fight for the trick properly, or keep your cards.</source>
   <translation>Pasar también valía: o se pelea la baza de verdad, o se guardan las cartas.</translation>
  </message>
  <message>
   <source>A past day is practice: it earns no streak and no result code.</source>
   <translation>Un día pasado es práctica: no da racha ni código de resultado.</translation>
  </message>
  <message>
   <source>A peasant never sees its partner’s hand. Your hints and card counter know only what you could know.</source>
   <translation>Un campesino nunca ve la mano de su compañero. Tus pistas y el contador solo saben lo que tú podrías saber.</translation>
  </message>
  <message>
   <source>A play is beaten by the same shape in a higher rank.</source>
   <translation>Una jugada se supera con la misma combinación de mayor valor.</translation>
  </message>
  <message>
   <source>A player with more {better_faces} would probably have bid otherwise.</source>
   <translation>Con más {better_faces}, seguramente habrían apostado de otro modo.</translation>
  </message>
  <message>
   <source>A pleasure, as ever.</source>
   <translation>Un placer, como siempre.</translation>
  </message>
  <message numerus="yes">
   <source>A possible game, with %n move(s) so far.</source>
   <translation>
    <numerusform>Una partida posible, con %n jugada hasta ahora.</numerusform>
    <numerusform>Una partida posible, con %n jugadas hasta ahora.</numerusform>
   </translation>
  </message>
  <message>
   <source>A raise need not claim more dice. After 5 threes, 5 sixes is a raise too, and a six is no rarer than a three. So when the bid is at most one above your count, try the higher faces first. Any other face costs an extra die, and is better only if you hold at least two more of it.</source>
   <translation>Subir no obliga a pedir más dados. Tras 5 treses, 5 seises también es una subida, y un seis no es más raro que un tres. Así que, si la apuesta supera tu cuenta en uno como mucho, prueba primero las caras más altas. Cualquier otra cara cuesta un dado más, y solo es mejor si tienes al menos dos más de ella.</translation>
  </message>
  <message>
   <source>A raise was safer</source>
   <translation>Subir era más seguro</translation>
  </message>
  <message>
   <source>A rank that you have reached stays yours, even if your rating falls.</source>
   <translation>El rango que alcanzas es tuyo, aunque baje tu puntuación.</translation>
  </message>
  <message>
   <source>A reset removes one game’s tables, history, boards, reviews, lessons, drills and own settings, from the backups too. The other game and shared settings stay.</source>
   <translation>Restablecer borra las mesas, el historial, las clasificaciones, los análisis, las lecciones, los ejercicios y los ajustes propios de un juego, también de las copias de seguridad. El otro juego y los ajustes comunes se conservan.</translation>
  </message>
  <message>
   <source>A reset removes that game’s tables, history, boards, reviews, lessons, drills and settings, from the backups too. It asks first, and leaves the other game alone.</source>
   <translation>Restablecer borra las mesas, el historial, las clasificaciones, los análisis, las lecciones, los ejercicios y los ajustes de ese juego, también de las copias de seguridad. Pregunta antes y no toca el otro juego.</translation>
  </message>
  <message>
   <source>A right exact call wins you a die back.</source>
   <translation>Calzar bien te devuelve un dado.</translation>
  </message>
  <message>
   <source>A round can’t be opened on ones</source>
   <translation>No se puede abrir la ronda con ases</translation>
  </message>
  <message>
   <source>A run is beaten by a higher one of the same length. Runs stop at the ace.</source>
   <translation>Una serie se supera con otra más alta de igual longitud. Las series terminan en el as.</translation>
  </message>
  <message>
   <source>A seat that is in the game must hold something</source>
   <translation>Quien sigue en la partida debe tener algo</translation>
  </message>
  <message>
   <source>A second opinion, please.</source>
   <translation>Pido una segunda opinión.</translation>
  </message>
  <message>
   <source>A second too soon.</source>
   <translation>Un segundo antes de tiempo.</translation>
  </message>
  <message>
   <source>A share of the other {hidden}</source>
   <translation>Parte de los otros {hidden}</translation>
  </message>
  <message>
   <source>A side effect.</source>
   <translation>Un efecto secundario.</translation>
  </message>
  <message>
   <source>A single is the easiest play to slip in on someone else’s lead. {better} gets that chance less often, so use your own lead for it.</source>
   <translation>Una suelta es lo más fácil de colocar cuando sale otro. Hay menos ocasiones de {better}, así que aprovecha para ello tu propia salida.</translation>
  </message>
  <message>
   <source>A sixth of the other {hidden}</source>
   <translation>Un sexto de los otros {hidden}</translation>
  </message>
  <message>
   <source>A solid green mark is a sure winner: going by the unseen cards, and how many each holds, no opponent could top it without a bomb.</source>
   <translation>Una marca verde llena es una ganadora segura: por las cartas no vistas y cuántas tiene cada uno, ningún rival la superaría sin bomba.</translation>
  </message>
  <message>
   <source>A solid green mark is a winner: only a bomb can top it. A hollow red one is a loser.</source>
   <translation>Una marca verde llena es una ganadora: solo la supera una bomba. Una roja hueca es una perdedora.</translation>
  </message>
  <message>
   <source>A spare can’t have the same rank as the triplets or the four that carry it.</source>
   <translation>Un acompañante no puede tener el valor de los tríos ni del cuarteto que lo llevan.</translation>
  </message>
  <message>
   <source>A spare card for each triplet</source>
   <translation>Una carta suelta por trío</translation>
  </message>
  <message>
   <source>A spare pair for each triplet</source>
   <translation>Una pareja por trío</translation>
  </message>
  <message>
   <source>A stronger dose.</source>
   <translation>Subamos la dosis.</translation>
  </message>
  <message>
   <source>A surprise test?</source>
   <translation>¿Examen sorpresa?</translation>
  </message>
  <message>
   <source>A table has two to six cups, with a ? for each unknown die</source>
   <translation>Una mesa tiene de dos a seis cubiletes, con un ? por cada dado desconocido</translation>
  </message>
  <message>
   <source>A table of two needs “rules: two players”, and one of three has three hands.</source>
   <translation>Una mesa de dos necesita «reglas: dos jugadores», y una de tres tiene tres manos.</translation>
  </message>
  <message>
   <source>A table of two plays without threes and fours</source>
   <translation>En una mesa de dos se juega sin treses ni cuatros</translation>
  </message>
  <message>
   <source>A table with friends</source>
   <translation>Una mesa con amigos</translation>
  </message>
  <message>
   <source>A tell is a habit that others can use against you. These are where you differed most from Master, going by what the lifted cups showed.</source>
   <translation>Te delata cualquier hábito que otros puedan usar contra ti. En estos te apartaste más del Maestro, según lo que mostraron los cubiletes al levantarse.</translation>
  </message>
  <message>
   <source>A third of the other {hidden}</source>
   <translation>Un tercio de los otros {hidden}</translation>
  </message>
  <message>
   <source>A third of the {hidden} hidden dice is {share}.</source>
   <translation>Un tercio de los {hidden} dados ocultos es {share}.</translation>
  </message>
  <message>
   <source>A three tops nothing, so its only way out is your own lead. An ace can get out on almost anyone’s turn, and may win you the lead as it goes. Spend the high cards first and you end up holding the low ones, with no way to play them. So, until the very end, lead from the bottom of your sorted hand; if in doubt, its lowest play of all. A run ranks by its lowest card. The hardest to shed are lone singles and pairs below queens: they are called loose.</source>
   <translation>Un tres no supera nada: solo puede irse cuando sales tú. Un as puede irse en casi cualquier turno y, de paso, darte la salida. Si gastas primero las altas, acabas con las bajas y sin forma de jugarlas. Así que, salvo muy al final, ordena tu mano y sal desde abajo; en caso de duda, con la jugada más baja de todas. Una serie vale por su carta más baja. Lo que más cuesta soltar son las cartas y parejas sobrantes menores que la reina: se llaman sueltas.</translation>
  </message>
  <message>
   <source>A tidy profit.</source>
   <translation>Negocio redondo.</translation>
  </message>
  <message>
   <source>A trap: it is true {true} of the time, yet {name} calls it and loses a die {trapped} of the time.</source>
   <translation>Una trampa: es cierta el {true} de las veces y, aun así, {name} duda y pierde un dado el {trapped} de las veces.</translation>
  </message>
  <message>
   <source>A triplet can carry a single or a pair, and the rank of that spare never counts. So it is a free ticket for the worst thing in your hand. That is not always your lowest card: a three that holds a straight together is worth more than a lone nine. Aces, twos and jokers are usually too good to give away like this. Two or more triplets in a row make an airplane, which can carry a spare for each.</source>
   <translation>Un trío puede llevar una suelta o una pareja, y el valor de ese acompañante no cuenta. Es un billete gratis para lo peor de tu mano. Y eso no siempre es la carta más baja: un tres que sostiene una escalera vale más que un nueve sobrante. Ases, doses y comodines suelen valer demasiado para regalarlos así. Dos o más tríos seguidos forman un avión, que puede llevar un acompañante por cada uno.</translation>
  </message>
  <message>
   <source>A triplet that extends it can’t be three spares.</source>
   <translation>Un trío que lo alargue no vale como tres acompañantes.</translation>
  </message>
  <message>
   <source>A tutor, odds and hints. Nothing is recorded</source>
   <translation>Tutor, probabilidades y pistas. No se registra</translation>
  </message>
  <message>
   <source>A wild card can’t stand in there</source>
   <translation>Una carta loca no puede ir ahí</translation>
  </message>
  <message>
   <source>A wild card counts 2.</source>
   <translation>Una carta loca vale 2.</translation>
  </message>
  <message>
   <source>A wild card that is played alone is only its own rank, so save it to fill a gap.</source>
   <translation>Una carta loca jugada sola vale lo que marca, así que guárdala para tapar un hueco.</translation>
  </message>
  <message>
   <source>A win that could have paid more</source>
   <translation>Una victoria que podía valer más</translation>
  </message>
  <message>
   <source>A worked position: step {step} of {steps}</source>
   <translation>Posición resuelta: paso {step} de {steps}</translation>
  </message>
  <message>
   <source>A wrong diagnosis.</source>
   <translation>Erré el diagnóstico.</translation>
  </message>
  <message>
   <source>Abandon the rated game?</source>
   <translation>¿Abandonar la partida puntuable?</translation>
  </message>
  <message>
   <source>About</source>
   <comment>help tab</comment>
   <translation>Acerca de</translation>
  </message>
  <message>
   <source>About a sixth of the dice you can’t see match any face. Add your own: with 12 hidden and 2 matching in your cup, expect 4.</source>
   <translation>Cerca de un sexto de los dados que no ves muestra cada cara. Suma los tuyos: con 12 ocultos y 2 en tu cubilete, espera 4.</translation>
  </message>
  <message>
   <source>Accuracy is 100% if no move cost anything, and halves each time the mean cost grows by a slip. Moves that were forced, or made no difference, don’t count.</source>
   <translation>La precisión es del 100 % si ninguna jugada costó nada, y baja a la mitad cada vez que el coste medio sube lo que cuesta un desliz. Las jugadas forzadas o indiferentes no cuentan.</translation>
  </message>
  <message>
   <source>Accuracy {own}</source>
   <translation>Precisión: {own}</translation>
  </message>
  <message>
   <source>Accuracy: you {own}, these opponents usually {usual}</source>
   <translation>Precisión: {own}; ellos suelen tener {usual}</translation>
  </message>
  <message>
   <source>Ace</source>
   <comment>rank</comment>
   <translation>As</translation>
  </message>
  <message>
   <source>Add a die for each rival who bid the face, and raise if that covers you. But call a bid more than two above your count.</source>
   <translation>Suma un dado por cada rival que apostó a esa cara, y sube si así quedas cubierto. Pero duda si la apuesta supera tu cuenta en más de dos.</translation>
  </message>
  <message>
   <source>Add a line such as “landlord: next”, or “players: me, Ana, Bo” in turn order.</source>
   <translation>Añade una línea como «terrateniente: siguiente», o «jugadores: yo, Ana, Leo» en orden de turno.</translation>
  </message>
  <message>
   <source>Add a player</source>
   <translation>Añadir jugador</translation>
  </message>
  <message>
   <source>Add and play</source>
   <translation>Añadir y jugar</translation>
  </message>
  <message>
   <source>Add up your jokers, twos, aces and bombs. Then count the low singles and pairs.</source>
   <translation>Suma tus comodines, doses, ases y bombas. Luego cuenta las sueltas y parejas bajas.</translation>
  </message>
  <message>
   <source>Added to {daily}, {day}: {names}</source>
   <translation>Añadido a {daily}, {day}: {names}</translation>
  </message>
  <message>
   <source>Added: a code from {name}.</source>
   <translation>Añadido: un código de {name}.</translation>
  </message>
  <message>
   <source>Adding them to your records…</source>
   <translation>Añadiéndolas a tus registros…</translation>
  </message>
  <message>
   <source>Adds what is new. Where both have the same thing, it keeps what you earned.</source>
   <translation>Añade lo nuevo. Si algo está en los dos sitios, conserva lo que has logrado.</translation>
  </message>
  <message>
   <source>Advice for beginners</source>
   <translation>Consejos para empezar</translation>
  </message>
  <message>
   <source>Advised</source>
   <translation>Sugerida</translation>
  </message>
  <message>
   <source>Afraid to bid</source>
   <translation>Teme pujar</translation>
  </message>
  <message>
   <source>After a game, the coach gives each of your decisions a cost: how far it falls short of the best move, among strong and equal players. A gap too small to be sure of costs nothing. The coach sees only what you could see. Hints are its own choices, so it never marks one down.</source>
   <translation>Tras una partida, el entrenador da un coste a cada decisión: cuánto le falta para igualar la mejor jugada, entre jugadores fuertes y parejos. Una diferencia demasiado pequeña para ser segura no cuesta nada. El entrenador solo ve lo que tú podías ver. Las pistas son sus propias elecciones, así que nunca las penaliza.</translation>
  </message>
  <message>
   <source>After a match your rating goes halfway to your strength, but a win never lowers it and a loss never raises it. A draw can move it either way.</source>
   <translation>Tras un duelo, tu puntuación recorre la mitad del camino hasta tu fuerza, pero una victoria nunca la baja y una derrota nunca la sube. Un empate puede subirla o bajarla.</translation>
  </message>
  <message>
   <source>After the parting</source>
   <translation>Tras separarse</translation>
  </message>
  <message>
   <source>After your bid the turn comes back at about {back_as}, and your safest raise is then {way_out}. After the better one it is about {better_back_as}, and {better_way_out} is enough.</source>
   <translation>Tras tu apuesta, el turno te vuelve hacia {back_as}, y tu subida más segura es {way_out}. Tras la mejor ronda {better_back_as}, y basta con {better_way_out}.</translation>
  </message>
  <message>
   <source>After your bid the turn comes back at about {back_as}. The better bid pushes the others up to about {better_back_as}, which is easier to call.</source>
   <translation>Tras tu apuesta, el turno te vuelve hacia {back_as}. La mejor empuja a los demás hasta cerca de {better_back_as}, que es más fácil de dudar.</translation>
  </message>
  <message>
   <source>After {better} you win with a spring, which doubles the score, {better_often}. That is clearly more often than after {played}.</source>
   <translation>Tras {better} ganas con primavera, que dobla los puntos, {better_often}. Es bastante más que tras {played}.</translation>
  </message>
  <message>
   <source>After {better}, an opponent spends a joker on this trick {better_often}; after {played}, {often}. That leaves less to stop you with later.</source>
   <translation>Tras {better}, un rival gasta un comodín en esta baza {better_often}; tras {played}, {often}. Así le queda menos para frenarte después.</translation>
  </message>
  <message>
   <source>After {better}, an opponent spends a two on this trick {better_often}; after {played}, {often}. That leaves less to stop you with later.</source>
   <translation>Tras {better}, un rival gasta un dos en esta baza {better_often}; tras {played}, {often}. Así le queda menos para frenarte después.</translation>
  </message>
  <message>
   <source>After {better}, an opponent spends a two or a joker on this trick {better_often}; after {played}, {often}. That leaves less to stop you with later.</source>
   <translation>Tras {better}, un rival gasta un dos o un comodín en esta baza {better_often}; tras {played}, {often}. Así le queda menos para frenarte después.</translation>
  </message>
  <message>
   <source>After {better}, an opponent spends twos on this trick {better_often}; after {played}, {often}. That leaves less to stop you with later.</source>
   <translation>Tras {better}, un rival gasta doses en esta baza {better_often}; tras {played}, {often}. Así le queda menos para frenarte después.</translation>
  </message>
  <message>
   <source>After {better}, the next lead is yours {better_often}; after {played}, {often}.</source>
   <translation>Tras {better}, la próxima salida es tuya {better_often}; tras {played}, {often}.</translation>
  </message>
  <message>
   <source>After {better}, the plan is to {plan}.</source>
   <translation>Tras {better}, el plan es {plan}.</translation>
  </message>
  <message>
   <source>After {better}, you have your {kept} to win this trick back in the same shape, and the next lead is yours {better_often}. After {played}, {often}.</source>
   <translation>Tras {better}, conservas {kept} para recuperar esta baza con la misma combinación, y la próxima salida es tuya {better_often}. Tras {played}, {often}.</translation>
  </message>
  <message>
   <source>After {better}, your best chance is to {plan}.</source>
   <translation>Tras {better}, tu mejor opción es {plan}.</translation>
  </message>
  <message>
   <source>After {better}, your side gets the next lead {better_often}, because your partner {name} more often takes the trick. After {played}, {often}.</source>
   <translation>Tras {better}, la próxima salida es de tu bando {better_often}, porque {name}, de tu equipo, gana más veces la baza. Tras {played}, {often}.</translation>
  </message>
  <message>
   <source>After {move}</source>
   <translation>Tras {move}</translation>
  </message>
  <message>
   <source>After {played} only a bomb can stop you, but one does {often}. After {better}, {better_often}.</source>
   <translation>Tras {played} solo una bomba puede pararte, pero pierdes por una {often}. Tras {better}, {better_often}.</translation>
  </message>
  <message>
   <source>After {played} you lose to a spring, which doubles the loss, {often}. After {better}, {better_often}.</source>
   <translation>Tras {played} pierdes con primavera, que dobla la pérdida, {often}. Tras {better}, {better_often}.</translation>
  </message>
  <message>
   <source>After {played} you may well never lead again, with no sure way to win the lead.</source>
   <translation>Tras {played} bien puede que no vuelvas a salir, pues no tienes forma segura de ganar la salida.</translation>
  </message>
  <message>
   <source>After {played}, an opponent may get rid of the unseen {cards}. {better} shuts that out.</source>
   <translation>Tras {played}, un rival puede soltar {cards}, que falta por salir. {better} lo impide.</translation>
  </message>
  <message>
   <source>After {played}, the landlord {name} slips in a play no higher than your {cards} {often}. {better} shuts that out.</source>
   <translation>Tras {played}, {name}, terrateniente, cuela una jugada que no supera a {cards} {often}. {better} lo impide.</translation>
  </message>
  <message>
   <source>After {played}, you no longer have the {needs} for that.</source>
   <translation>Tras {played}, ya no tienes {needs} para ese plan.</translation>
  </message>
  <message>
   <source>After {played}, {name} can force a win. After {better}, you win whatever {name} does.</source>
   <translation>Tras {played}, {name} puede forzar la victoria. Tras {better}, ganas haga lo que haga {name}.</translation>
  </message>
  <message>
   <source>After {played}, {name} can force a win. {better} keeps your {kept} to win the lead with, and you then win whatever {name} does.</source>
   <translation>Tras {played}, {name} puede forzar la victoria. Al {better} conservas {kept} para ganar la salida, y ganas haga lo que haga {name}.</translation>
  </message>
  <message>
   <source>After {played}, {name} gets rid of a whole play and still keeps the best cards {often}. After {better}, {better_often}.</source>
   <translation>Tras {played}, {name} suelta una jugada entera y conserva sus mejores cartas {often}. Tras {better}, {better_often}.</translation>
  </message>
  <message>
   <source>After {played}, {name} gets rid of cards without spending a two or a joker {often}. {better} shuts that out.</source>
   <translation>Tras {played}, {name} suelta cartas sin gastar un dos ni un comodín {often}. {better} lo impide.</translation>
  </message>
  <message>
   <source>After {played}, {name} goes out in this trick or with the next lead {often}; after {better}, {better_often}.</source>
   <translation>Tras {played}, {name} termina en esta baza o con la siguiente salida {often}; tras {better}, {better_often}.</translation>
  </message>
  <message>
   <source>After {played}, {name} plays the {cards} and wins whatever you do. After {better}, you win whatever {name} does.</source>
   <translation>Tras {played}, {name} juega {cards} y gana hagas lo que hagas. Tras {better}, ganas haga lo que haga {name}.</translation>
  </message>
  <message>
   <source>After {played}, {name} runs out before you lead again {often}. After {better}, {better_often}.</source>
   <translation>Tras {played}, {name} termina antes de que vuelvas a salir {often}. Tras {better}, {better_often}.</translation>
  </message>
  <message>
   <source>After {played}, {name} runs out before your side leads again {often}. After {better}, {better_often}.</source>
   <translation>Tras {played}, {name} termina antes de que tu bando vuelva a salir {often}. Tras {better}, {better_often}.</translation>
  </message>
  <message>
   <source>After {played}, {name} slips in a play no higher than your {cards} {often}. {better} shuts that out.</source>
   <translation>Tras {played}, {name} cuela una jugada que no supera a {cards} {often}. {better} lo impide.</translation>
  </message>
  <message>
   <source>Again, with other positions</source>
   <translation>Repetir con otras posiciones</translation>
  </message>
  <message>
   <source>Against a doubtful bid, up to two above your count, make a raise that your count covers. With none, call at two above or more.</source>
   <translation>Ante una apuesta dudosa, hasta dos sobre tu cuenta, haz una subida que tu cuenta cubra. Si no la hay, duda a partir de dos.</translation>
  </message>
  <message>
   <source>Against two dice or more: if the bid needs one of them, make your safest raise. If it needs them all, call, unless your count covers a raise.</source>
   <translation>Contra dos dados o más: si la apuesta necesita uno, haz tu subida más segura. Si los necesita todos, duda, salvo que tu cuenta cubra una subida.</translation>
  </message>
  <message>
   <source>Aim at the bigger cup</source>
   <translation>Apunta al cubilete más lleno</translation>
  </message>
  <message>
   <source>Aim at the short cup</source>
   <translation>Apunta al cubilete corto</translation>
  </message>
  <message>
   <source>Airplane</source>
   <translation>Avión</translation>
  </message>
  <message>
   <source>Airplane with pairs</source>
   <translation>Avión con parejas</translation>
  </message>
  <message>
   <source>Airplane with singles</source>
   <translation>Avión con sueltas</translation>
  </message>
  <message>
   <source>Airplane {run}</source>
   <translation>Avión {run}</translation>
  </message>
  <message>
   <source>Airplane {run} with pairs</source>
   <translation>Avión {run} con parejas</translation>
  </message>
  <message>
   <source>Airplane {run} with singles</source>
   <translation>Avión {run} con sueltas</translation>
  </message>
  <message>
   <source>Airplane!</source>
   <translation>¡Avión!</translation>
  </message>
  <message>
   <source>All</source>
   <comment>modes</comment>
   <translation>Todos</translation>
  </message>
  <message>
   <source>All dice are thrown again, and the loser opens the next round. If that was their last die, the next player still in opens.</source>
   <translation>Se tiran de nuevo todos los dados y abre quien perdió. Si era su último dado, abre el siguiente que siga en juego.</translation>
  </message>
  <message>
   <source>All drills</source>
   <translation>Todos los ejercicios</translation>
  </message>
  <message>
   <source>All files (*)</source>
   <translation>Todos los archivos (*)</translation>
  </message>
  <message>
   <source>All hat, no cattle.</source>
   <translation>Mucho sombrero, poca vaca.</translation>
  </message>
  <message>
   <source>All it could not see, reshuffled</source>
   <translation>Todo lo oculto, repartido de nuevo</translation>
  </message>
  <message>
   <source>All puzzles</source>
   <translation>Todos los problemas</translation>
  </message>
  <message>
   <source>All time</source>
   <translation>Siempre</translation>
  </message>
  <message>
   <source>Allow for their bomb</source>
   <translation>Cuenta con su bomba</translation>
  </message>
  <message>
   <source>Allowance: {count}</source>
   <translation>Ventaja: {count}</translation>
  </message>
  <message>
   <source>Almost ready to serve.</source>
   <translation>Casi listo para servir.</translation>
  </message>
  <message>
   <source>Already on {daily}, {day}: {names}</source>
   <translation>Ya está en {daily}, {day}: {names}</translation>
  </message>
  <message>
   <source>Among Masters. A bid goes by its points: each one lost costs {cost}.</source>
   <translation>Entre Maestros. Una puja se juzga por sus puntos: cada uno perdido cuesta {cost}.</translation>
  </message>
  <message>
   <source>Among Masters. Cost blends the chance and the points lost.</source>
   <translation>Entre Maestros. El coste combina probabilidad y puntos perdidos.</translation>
  </message>
  <message>
   <source>An early bid is seldom called, so it is a cheap place to bluff. But it is no promise. When the turn comes back the numbers are real, and clinging to a weak face gets you caught. Unless the bid is more than one and a half above your count, drop the act and move to a face that you hold more of.</source>
   <translation>De una apuesta temprana rara vez se duda, así que ahí engañar sale barato. Pero no es una promesa. Cuando te vuelve el turno, los números van en serio, y si te aferras a una cara floja te pillan. Salvo que la apuesta supere tu cuenta en más de uno y medio, deja el teatro y pasa a una cara de la que tengas más.</translation>
  </message>
  <message>
   <source>An educated guess.</source>
   <translation>Una hipótesis.</translation>
  </message>
  <message>
   <source>An emergency!</source>
   <translation>¡Una urgencia!</translation>
  </message>
  <message>
   <source>An exact call loses a die unless the count is exactly {quantity}, as it is {true} of the time.</source>
   <translation>Calzar cuesta un dado salvo que haya justo {quantity}, lo que ocurre el {true} de las veces.</translation>
  </message>
  <message>
   <source>An opponent with one card can’t answer a pair, a triplet or a run, but wins on the first single that is low enough. If that opponent plays right after you, turn your habits upside down. Lead everything else before your singles. When it has to be a single, leading or following, play your highest.</source>
   <translation>Un rival con una carta no puede responder a parejas, tríos ni series, pero gana con la primera suelta lo bastante baja. Si juega justo después de ti, dale la vuelta a tus costumbres. Sal con todo lo demás antes que con las sueltas. Si ha de ser una suelta, al salir o al seguir, juega la más alta.</translation>
  </message>
  <message>
   <source>An update has changed the opponents since your friend played against them.</source>
   <translation>Una actualización ha cambiado a los oponentes desde que tu amigo jugó contra ellos.</translation>
  </message>
  <message>
   <source>Anonymous</source>
   <comment>a friend who gave no name</comment>
   <translation>Anónimo</translation>
  </message>
  <message>
   <source>Another good way: {why}</source>
   <translation>Otra buena opción: {why}</translation>
  </message>
  <message>
   <source>Another program has locked your records. Close it, and your play will be saved.</source>
   <translation>Otro programa bloqueó tus registros. Ciérralo y se guardará lo que juegues.</translation>
  </message>
  <message>
   <source>Another rival’s bid only adds to that.</source>
   <translation>Que otro rival la haya dicho suma aún más.</translation>
  </message>
  <message>
   <source>Another seat won the bidding</source>
   <translation>Otro jugador ganó la subasta</translation>
  </message>
  <message>
   <source>Answer a single or a pair with your lowest lone one that tops it.</source>
   <translation>Responde a una carta o pareja con tu sobrante más baja que la supere.</translation>
  </message>
  <message>
   <source>Anti-spring</source>
   <translation>Antiprimavera</translation>
  </message>
  <message>
   <source>Anti-spring! × 2</source>
   <translation>¡Antiprimavera! × 2</translation>
  </message>
  <message>
   <source>Any bomb but a soft one doubles it twice.</source>
   <translation>Toda bomba que no sea blanda la dobla dos veces.</translation>
  </message>
  <message>
   <source>Any kind of move may be the one.</source>
   <translation>Cualquier tipo de jugada puede ser la buena.</translation>
  </message>
  <message>
   <source>Any one card</source>
   <translation>Una carta cualquiera</translation>
  </message>
  <message>
   <source>Any other bomb, or the rocket</source>
   <translation>Otra bomba, o el cohete</translation>
  </message>
  <message>
   <source>Any wild ones count as held. Only faces that you could have bid are compared.</source>
   <translation>Los ases cuentan si son comodines. Solo se comparan las caras que podías apostar.</translation>
  </message>
  <message>
   <source>Anyone may double their own stake before the play</source>
   <translation>Cada uno puede doblar su apuesta antes de jugar</translation>
  </message>
  <message>
   <source>Anyone may try a face once, while the bids are low. A rival who names it again, when it is dearer, usually means it. Add a die and a half for that rival, in place of one, and use their strength for your own raise. Even so, call a bid that is more than two above your count.</source>
   <translation>Cualquiera prueba una cara una vez, cuando las apuestas son bajas. El rival que la repite, cuando ya sale más cara, suele ir en serio. Suma un dado y medio por ese rival, en vez de uno, y aprovecha su fuerza para tu subida. Aun así, duda de una apuesta que supere tu cuenta en más de dos.</translation>
  </message>
  <message>
   <source>Apprentice</source>
   <comment>rank</comment>
   <translation>Aprendiz</translation>
  </message>
  <message>
   <source>Approved!</source>
   <translation>¡Aprobado!</translation>
  </message>
  <message>
   <source>As I diagnosed.</source>
   <translation>Tal como diagnostiqué.</translation>
  </message>
  <message>
   <source>As a peasant</source>
   <translation>Como campesino</translation>
  </message>
  <message>
   <source>As text</source>
   <translation>En texto</translation>
  </message>
  <message>
   <source>As the landlord with four losers or more, pass rather than spend a joker or several twos. Spend them when you can then run out.</source>
   <translation>Como terrateniente con cuatro perdedoras o más, pasa antes que gastar un comodín o varios doses. Gástalos cuando después puedas terminar.</translation>
  </message>
  <message>
   <source>As the landlord, lead a whole play below queens: your lowest single, your lowest pair, or your lowest longer play.</source>
   <translation>Como terrateniente, sal con una jugada entera menor que reinas: tu suelta más baja, tu pareja más baja o tu jugada larga más baja.</translation>
  </message>
  <message>
   <source>As the landlord, top a single with a two if no lower lone single does it. Keep a pair of twos while a joker is unseen.</source>
   <translation>Como terrateniente, supera una suelta con un dos si no lo hace una sobrante más baja. No separes una pareja de doses mientras quede un comodín por ver.</translation>
  </message>
  <message>
   <source>Ask me first</source>
   <translation>Pregúntame antes</translation>
  </message>
  <message>
   <source>Assisted</source>
   <translation>Asistida</translation>
  </message>
  <message>
   <source>At a Tutor table the tutor stops you before a blunder, and asks you to think again. Then it explains. You can always play your move all the same, and Settings can turn it off.</source>
   <translation>En el modo Tutor, el tutor te detiene antes de un error y te pide que lo pienses otra vez. Después te lo explica. Siempre puedes hacer tu jugada de todos modos, y puedes desactivarlo en Ajustes.</translation>
  </message>
  <message>
   <source>At best: +{most}</source>
   <translation>Máximo: +{most}</translation>
  </message>
  <message>
   <source>At cards it is the chance to win given up, in percent: {slip} make a slip, and {blunder} a blunder. Doubling a loss adds to it in full, and missing a double only in part, so a safe win is never a blunder. With wild cards or no shuffle, bombs are common and count for less. A bid goes by its points alone.</source>
   <translation>En las cartas es la probabilidad de ganar cedida, en porcentaje: con {slip} es un desliz, y con {blunder}, un error. Doblar una derrota se suma entero, y dejar de doblar solo en parte, así que una victoria segura nunca es un error. Con cartas locas o sin barajar, las bombas abundan y cuentan menos. Una puja se mide solo por sus puntos.</translation>
  </message>
  <message>
   <source>At cards, T is a ten, B and R are the jokers, and passes may be left out. To click in a straight, pick its two ends. A right click plays the cards.</source>
   <translation>En las cartas, T es el diez, B y R son los comodines, y los pases se pueden omitir. Para marcar una escalera, elige sus dos extremos. El clic derecho juega las cartas.</translation>
  </message>
  <message>
   <source>At cards, your hand turns over once you say that you have the screen.</source>
   <translation>A las cartas, tu mano se descubre cuando confirmas que tienes la pantalla.</translation>
  </message>
  <message>
   <source>At dice, a cost of 100 is a die thrown away: {slip} make a slip, and {blunder} a blunder. Strong players vary their bids, so the cost is measured from their average.</source>
   <translation>En los dados, un coste de 100 es un dado regalado: con {slip} es un desliz, y con {blunder}, un error. Los jugadores fuertes varían sus apuestas, así que el coste se mide desde su media.</translation>
  </message>
  <message>
   <source>At dice, your cup lifts only while you hold V, or hold the mouse on it.</source>
   <translation>A los dados, tu cubilete solo se levanta mientras mantienes pulsada la V, o el ratón sobre él.</translation>
  </message>
  <message>
   <source>At once: {chance}.</source>
   <translation>De inmediato: {chance}.</translation>
  </message>
  <message>
   <source>At the table</source>
   <translation>En la mesa</translation>
  </message>
  <message>
   <source>At worst: −{most}</source>
   <translation>Mínimo: −{most}</translation>
  </message>
  <message>
   <source>Automatic last play</source>
   <translation>Última jugada automática</translation>
  </message>
  <message>
   <source>Automatic pass</source>
   <translation>Pase automático</translation>
  </message>
  <message>
   <source>Autoplay</source>
   <translation>Automático</translation>
  </message>
  <message>
   <source>Autoplay is off.</source>
   <translation>Juego automático desactivado.</translation>
  </message>
  <message>
   <source>Autoplay is on.</source>
   <translation>Juego automático activado.</translation>
  </message>
  <message>
   <source>Autoplay is playing for you. Press it again to take over</source>
   <translation>Juego automático. Pulsa otra vez para jugar tú</translation>
  </message>
  <message>
   <source>Average cost {cost}</source>
   <translation>Coste medio {cost}</translation>
  </message>
  <message>
   <source>Average over {count} games</source>
   <translation>Promedio de {count} partidas</translation>
  </message>
  <message>
   <source>Average over {count} hands</source>
   <translation>Promedio de {count} manos</translation>
  </message>
  <message>
   <source>Average points</source>
   <translation>Promedio de puntos</translation>
  </message>
  <message>
   <source>Average points as landlord</source>
   <translation>Promedio como terrateniente</translation>
  </message>
  <message>
   <source>Average points as peasant</source>
   <translation>Promedio como campesino</translation>
  </message>
  <message>
   <source>Average so far</source>
   <translation>Promedio hasta ahora</translation>
  </message>
  <message>
   <source>Aw, I wanted that.</source>
   <translation>Ay, yo lo quería.</translation>
  </message>
  <message>
   <source>B, who plays after you</source>
   <translation>B, que juega después de ti</translation>
  </message>
  <message>
   <source>Back</source>
   <translation>Atrás</translation>
  </message>
  <message>
   <source>Back to its view</source>
   <translation>Volver a su vista</translation>
  </message>
  <message>
   <source>Back to the game</source>
   <translation>Volver a la partida</translation>
  </message>
  <message>
   <source>Back to the kitchen.</source>
   <translation>De vuelta a la cocina.</translation>
  </message>
  <message>
   <source>Back your controls</source>
   <translation>Confía en tus controles</translation>
  </message>
  <message>
   <source>Backspace</source>
   <comment>key</comment>
   <translation>Retroceso</translation>
  </message>
  <message>
   <source>Bamboo cups</source>
   <translation>Cubiletes de bambú</translation>
  </message>
  <message>
   <source>Bao</source>
   <translation>Bao</translation>
  </message>
  <message>
   <source>Bao adds one to whatever face was bid last. Name a face you lack, and call when it comes back.</source>
   <translation>Sube uno a la última cara apostada. Di una que no tengas y duda cuando te vuelva.</translation>
  </message>
  <message>
   <source>Bao sets off a bomb at the first chance. If none has come early, there is none.</source>
   <translation>Suelta la bomba a la primera ocasión. Si no ha salido pronto, no la tiene.</translation>
  </message>
  <message>
   <source>Base 1</source>
   <translation>Base 1</translation>
  </message>
  <message>
   <source>Be first to empty your hand. Raise the cards that you want, then press Play.</source>
   <translation>Vacía tu mano antes que nadie. Levanta las cartas que quieras y pulsa Jugar.</translation>
  </message>
  <message>
   <source>Be first to empty your hand. The highest bidder is the landlord: three extra cards, alone against two. Bid high with jokers, twos or four of a kind.</source>
   <translation>Vacía tu mano antes que nadie. Quien más puja es terrateniente: tres cartas extra, solo contra dos. Puja alto con comodines, doses o cuatro iguales.</translation>
  </message>
  <message>
   <source>Be first to play all your cards</source>
   <translation>Gana quien antes juega todas sus cartas</translation>
  </message>
  <message>
   <source>Beating it would cost a wild card, which can make a bomb or fill a gap later.</source>
   <translation>Superarla te costaría una carta loca, que más tarde puede formar una bomba o tapar un hueco.</translation>
  </message>
  <message>
   <source>Beating it would cost your {kept}, which you can use to win a later lead.</source>
   <translation>Superarla te costaría {kept}, que puede darte la salida más tarde.</translation>
  </message>
  <message>
   <source>Became landlord</source>
   <translation>Fuiste terrateniente</translation>
  </message>
  <message>
   <source>Before an opponent with one card, lead your singles last, and top a single with your highest card.</source>
   <translation>Antes de un rival con una carta, deja tus sueltas para el final, y supera una suelta con tu carta más alta.</translation>
  </message>
  <message>
   <source>Before the play, the peasant and then the landlord may double the stake.</source>
   <translation>Antes de jugar, el campesino y luego el terrateniente pueden doblar la apuesta.</translation>
  </message>
  <message>
   <source>Before you call, find your safest raise. Does your count cover it?</source>
   <translation>Antes de dudar, busca tu subida más segura. ¿La cubre tu cuenta?</translation>
  </message>
  <message>
   <source>Begin</source>
   <translation>Empezar</translation>
  </message>
  <message>
   <source>Begin with “my hand: …” or “cups: …”.</source>
   <translation>Empieza con «mi mano: …» o «cubiletes: …».</translation>
  </message>
  <message>
   <source>Beginner</source>
   <comment>rank</comment>
   <translation>Principiante</translation>
  </message>
  <message>
   <source>Beginner’s luck.</source>
   <translation>Suerte de principiante.</translation>
  </message>
  <message>
   <source>Behind Learn are endings with every hand face up. Each has exactly one winning first move, and the other side defends perfectly, so a wrong move is shown to lose. U takes a move back.</source>
   <translation>En Curso hay finales con todas las manos a la vista. Cada uno tiene una sola primera jugada ganadora y el rival defiende sin errores, así que verás por qué pierde una mala jugada. U deshace una jugada.</translation>
  </message>
  <message>
   <source>Being able to top a play doesn’t mean that you should. Take one card out of a five-card straight, and one play has become four. Take one out of a bomb (four of a kind) or the rocket (both jokers), and that is gone. So before you answer as the landlord, count the plays that each answer would leave. If they all wreck your hand, let the trick go, unless an opponent is down to two cards or one.</source>
   <translation>Que puedas superar una jugada no significa que debas. Quita una carta a una escalera de cinco, y una jugada se vuelve cuatro. Quita una de una bomba (cuatro iguales) o del cohete (los dos comodines), y los pierdes. Antes de responder como terrateniente, cuenta las jugadas que te dejaría cada respuesta. Si todas destrozan tu mano, deja pasar la baza, salvo que a un rival le queden una o dos cartas.</translation>
  </message>
  <message>
   <source>Ben</source>
   <translation>Ben</translation>
  </message>
  <message>
   <source>Beside the table, Rounds keeps every reveal, with the dice that counted lit. Point at one to see all its bids. Habits adds them up for each player:</source>
   <translation>Junto a la mesa, Rondas guarda cada destape, con los dados que contaron iluminados. Señala uno para ver todas sus apuestas. Hábitos los resume para cada jugador:</translation>
  </message>
  <message>
   <source>Besides your controls, your {uncounted} can win tricks too.</source>
   <translation>Además de tus controles, también puedes ganar bazas con {uncounted}.</translation>
  </message>
  <message>
   <source>Best</source>
   <comment>a grade</comment>
   <translation>Óptima</translation>
  </message>
  <message>
   <source>Best</source>
   <comment>run</comment>
   <translation>Récord</translation>
  </message>
  <message>
   <source>Best Daily</source>
   <translation>Mejor reto</translation>
  </message>
  <message>
   <source>Best group project ever!</source>
   <translation>¡Qué trabajo en equipo!</translation>
  </message>
  <message>
   <source>Best play: {moves}</source>
   <translation>Mejor juego: {moves}</translation>
  </message>
  <message>
   <source>Best run: {count}</source>
   <translation>Mejor racha: {count}</translation>
  </message>
  <message>
   <source>Best streak</source>
   <translation>Mejor racha</translation>
  </message>
  <message>
   <source>Bests</source>
   <translation>Récords</translation>
  </message>
  <message>
   <source>Better</source>
   <translation>Mejor</translation>
  </message>
  <message>
   <source>Better: {move} leaves</source>
   <translation>Mejor: tras {move} queda</translation>
  </message>
  <message>
   <source>Beyond your own dice, a bid of {standing} needed only {missing} of the other {hidden}. It is true {true} of the time.</source>
   <translation>Contando tus dados, a la apuesta de {standing} le bastaba con {missing} de los otros {hidden}. Es cierta el {true} de las veces.</translation>
  </message>
  <message>
   <source>Bid 1, 2 or 3 for the landlord</source>
   <translation>Puja 1, 2 o 3 por ser terrateniente</translation>
  </message>
  <message>
   <source>Bid 1, 2 or 3; or claim, and each grab doubles the stake</source>
   <translation>Se puja 1, 2 o 3; o se pide, y cada arrebato dobla la apuesta</translation>
  </message>
  <message>
   <source>Bid before</source>
   <translation>Apuesta previa</translation>
  </message>
  <message>
   <source>Bid by the count</source>
   <comment>a headline</comment>
   <translation>Apuesta según la cuenta</translation>
  </message>
  <message>
   <source>Bid for landlord</source>
   <translation>Pujar para ser terrateniente</translation>
  </message>
  <message>
   <source>Bid holding none</source>
   <translation>Sin tener la cara</translation>
  </message>
  <message>
   <source>Bid to be the landlord, or pass</source>
   <translation>Puja para ser terrateniente, o pasa</translation>
  </message>
  <message>
   <source>Bid what you hold</source>
   <translation>Apuesta lo que tienes</translation>
  </message>
  <message>
   <source>Bid what you hold</source>
   <comment>a headline</comment>
   <translation>Apuesta lo que tienes</translation>
  </message>
  <message>
   <source>Bid {bid}</source>
   <translation>Apostar {bid}</translation>
  </message>
  <message>
   <source>Bid {bid}</source>
   <comment>a hint</comment>
   <translation>Apuesta {bid}</translation>
  </message>
  <message>
   <source>Bid {bid}: your count is {count}. With a die and a half more, expect {total}.</source>
   <translation>Apuesta {bid}: tu cuenta es {count}. Con un dado y medio más, espera {total}.</translation>
  </message>
  <message>
   <source>Bid {bid}: your count is {count}. With a die for each rival who bid {faces} ({backers}), expect {read}.</source>
   <translation>Apuesta {bid}: tu cuenta es {count}. Con un dado por cada rival que dijo {faces} ({backers}), espera {read}.</translation>
  </message>
  <message>
   <source>Bid {bid}: your count of {faces} is {own} + {share} = {count}.</source>
   <translation>Apuesta {bid}: tu cuenta de {faces} es {own} + {share} = {count}.</translation>
  </message>
  <message>
   <source>Bid {value}</source>
   <translation>Puja {value}</translation>
  </message>
  <message>
   <source>Bidding</source>
   <translation>Subasta</translation>
  </message>
  <message>
   <source>Bidding for landlord</source>
   <translation>La subasta</translation>
  </message>
  <message>
   <source>Bide your time</source>
   <comment>a headline</comment>
   <translation>Espera tu momento</translation>
  </message>
  <message>
   <source>Bids</source>
   <translation>Pujas</translation>
  </message>
  <message>
   <source>Bids climb until someone calls “Liar!”. Whoever is wrong loses a die, and the last player with dice wins.</source>
   <translation>Las apuestas suben hasta que alguien dice «¡Dudo!». Quien se equivoca pierde un dado, y gana el último con dados.</translation>
  </message>
  <message>
   <source>Bids on anything</source>
   <translation>Puja con lo que sea</translation>
  </message>
  <message>
   <source>Bids on ones</source>
   <translation>Apuestas de ases</translation>
  </message>
  <message>
   <source>Bids on ones, exact calls and one-die rounds</source>
   <translation>Apuestas a ases, calzar y rondas de un dado</translation>
  </message>
  <message>
   <source>Bigger is better!</source>
   <translation>¡Cuanto más, mejor!</translation>
  </message>
  <message>
   <source>Black joker</source>
   <translation>Comodín negro</translation>
  </message>
  <message>
   <source>Block the last card</source>
   <comment>a headline</comment>
   <translation>Bloquea la última carta</translation>
  </message>
  <message>
   <source>Blocking is your partner’s job. Yours is to shorten this hand: {plays}.</source>
   <translation>Cerrar el paso le toca a tu compañero. A ti, acortar esta mano: {plays}.</translation>
  </message>
  <message>
   <source>Blue cap</source>
   <translation>Gorra azul</translation>
  </message>
  <message>
   <source>Blue felt</source>
   <translation>Tapete azul</translation>
  </message>
  <message>
   <source>Bluff caught!</source>
   <translation>¡Engaño descubierto!</translation>
  </message>
  <message>
   <source>Bluff now and then</source>
   <translation>Engaña de vez en cuando</translation>
  </message>
  <message>
   <source>Bluff your way out</source>
   <comment>a headline</comment>
   <translation>Sal del paso con un engaño</translation>
  </message>
  <message>
   <source>Bluffing</source>
   <translation>Engañar</translation>
  </message>
  <message>
   <source>Bluffs freely</source>
   <translation>Engaña sin parar</translation>
  </message>
  <message>
   <source>Bluffs not called</source>
   <translation>Engaños no descubiertos</translation>
  </message>
  <message>
   <source>Bluffs per game</source>
   <translation>Engaños por partida</translation>
  </message>
  <message>
   <source>Blunder</source>
   <translation>Error</translation>
  </message>
  <message>
   <source>Bobbed hair</source>
   <translation>Melena</translation>
  </message>
  <message>
   <source>Bomb</source>
   <translation>Bomba</translation>
  </message>
  <message>
   <source>Bomb of {ranks}</source>
   <translation>Bomba de {ranks}</translation>
  </message>
  <message>
   <source>Bomb or rocket</source>
   <translation>Bomba o cohete</translation>
  </message>
  <message>
   <source>Bomb with the {cards}, and then go out: {run}. {risk}</source>
   <translation>Tira {cards} y luego termina: {run}. {risk}</translation>
  </message>
  <message>
   <source>Bomb! × {factor}</source>
   <translation>¡Bomba! × {factor}</translation>
  </message>
  <message>
   <source>Bombs and springs</source>
   <translation>Bombas y primaveras</translation>
  </message>
  <message>
   <source>Bombs and the rocket</source>
   <translation>Las bombas y el cohete</translation>
  </message>
  <message>
   <source>Bombs aside, only the {tops} can top {better}, and your {trump} beats that.</source>
   <translation>Tras {better}, bombas aparte, solo pueden superarte con {tops}, y tú respondes con {trump}.</translation>
  </message>
  <message>
   <source>Bombs aside, only the {tops} can top {better}.</source>
   <translation>Tras {better}, bombas aparte, solo pueden superarte con {tops}.</translation>
  </message>
  <message>
   <source>Bombs aside, that is your only answer to the unseen {threats}.</source>
   <translation>Bombas aparte, es tu única respuesta a lo que falta por salir: {threats}.</translation>
  </message>
  <message>
   <source>Bombs often double the stake here, so the mistake costs more.</source>
   <translation>Aquí las bombas doblan a menudo la apuesta, así que el error cuesta más.</translation>
  </message>
  <message>
   <source>Bombs played: {count}</source>
   <translation>Bombas jugadas: {count}</translation>
  </message>
  <message>
   <source>Bombs that the unseen cards allow: {unseen_bombs}.</source>
   <translation>Bombas posibles con las cartas sin ver: {unseen_bombs}.</translation>
  </message>
  <message>
   <source>Bombs, from low to high</source>
   <translation>Las bombas, de menor a mayor</translation>
  </message>
  <message>
   <source>Both</source>
   <comment>jokers</comment>
   <translation>Los dos</translation>
  </message>
  <message>
   <source>Both jokers. Nothing beats it.</source>
   <translation>Los dos comodines. Nada lo supera.</translation>
  </message>
  <message>
   <source>Both made the same moves</source>
   <translation>Las jugadas fueron las mismas</translation>
  </message>
  <message>
   <source>Both moves top your partner, and that is not the mistake.</source>
   <translation>Las dos jugadas superan a tu compañero, y el error no está ahí.</translation>
  </message>
  <message>
   <source>Both others passed, so you may lead any shape.</source>
   <translation>Los otros dos pasaron, así que puedes abrir con cualquier combinación.</translation>
  </message>
  <message>
   <source>Both peasants defend, and help each other.</source>
   <translation>Los dos campesinos defienden y se ayudan.</translation>
  </message>
  <message>
   <source>Both plays, from the move where they parted</source>
   <translation>Las dos partidas, desde la jugada en que se separaron</translation>
  </message>
  <message>
   <source>Braid</source>
   <translation>Trenza</translation>
  </message>
  <message>
   <source>Break nothing up</source>
   <comment>a headline</comment>
   <translation>No rompas nada</translation>
  </message>
  <message>
   <source>Bring back an earlier draft</source>
   <translation>Recuperar un borrador anterior</translation>
  </message>
  <message>
   <source>But I studied!</source>
   <translation>¡Pero si estudié!</translation>
  </message>
  <message>
   <source>But a lost match never raises your rating.</source>
   <translation>Pero un duelo perdido nunca sube tu puntuación.</translation>
  </message>
  <message>
   <source>But a won match never lowers your rating.</source>
   <translation>Pero un duelo ganado nunca baja tu puntuación.</translation>
  </message>
  <message>
   <source>But it is not enough.</source>
   <translation>Pero no basta.</translation>
  </message>
  <message>
   <source>Buttons</source>
   <translation>Botones</translation>
  </message>
  <message>
   <source>By an earlier coach’s reviews, your decisions cost {cost} on average.</source>
   <translation>Según los análisis de un entrenador anterior, tus decisiones costaron {cost} en promedio.</translation>
  </message>
  <message>
   <source>By grabbing</source>
   <translation>Por arrebato</translation>
  </message>
  <message>
   <source>By points</source>
   <translation>Por puntos</translation>
  </message>
  <message>
   <source>By the horns.</source>
   <translation>Al toro por los cuernos.</translation>
  </message>
  <message>
   <source>By the plain count that bid is true {plain} of the time, but the bids point to few {faces}, which makes it {true}.</source>
   <translation>Con la cuenta simple es cierta el {plain} de las veces, pero las apuestas indican pocos {faces}, y baja al {true}.</translation>
  </message>
  <message>
   <source>By the plain count, {standing} is true {better_plain} of the time. But the others bid as if they held few, which makes it {better_true}.</source>
   <translation>Con la cuenta simple, {standing} es cierto el {better_plain} de las veces. Pero los demás apuestan como si tuvieran pocos, y baja al {better_true}.</translation>
  </message>
  <message>
   <source>C, who plays before you</source>
   <translation>C, que juega antes que tú</translation>
  </message>
  <message>
   <source>CSV files (*.csv)</source>
   <translation>Archivos CSV (*.csv)</translation>
  </message>
  <message>
   <source>Calendar</source>
   <translation>Calendario</translation>
  </message>
  <message>
   <source>Calendar and boards</source>
   <translation>Calendario y clasificaciones</translation>
  </message>
  <message>
   <source>Call a bid more than two above your count. If it is at most one above, make the safest raise that your count covers.</source>
   <translation>Duda si la apuesta supera tu cuenta en más de dos. Hasta uno, haz la subida más segura que tu cuenta cubra.</translation>
  </message>
  <message>
   <source>Call it exact, where the rules allow</source>
   <translation>Calzar, si las reglas lo permiten</translation>
  </message>
  <message>
   <source>Call it exact: press Exact!</source>
   <translation>Calza: pulsa ¡Calzo!</translation>
  </message>
  <message>
   <source>Call it: press Liar!</source>
   <translation>Duda: pulsa ¡Dudo!</translation>
  </message>
  <message>
   <source>Call {bid}</source>
   <translation>Dudar de {bid}</translation>
  </message>
  <message>
   <source>Call “Liar!”</source>
   <translation>Decir «¡Dudo!»</translation>
  </message>
  <message>
   <source>Call, or find the best raise.</source>
   <translation>Duda o encuentra la mejor subida.</translation>
  </message>
  <message>
   <source>Call, or slip out?</source>
   <translation>¿Dudar o escapar?</translation>
  </message>
  <message>
   <source>Called your own dice</source>
   <translation>Dudaste de tus propios dados</translation>
  </message>
  <message>
   <source>Calling a bluff</source>
   <translation>Dudar</translation>
  </message>
  <message>
   <source>Calls and bluffs</source>
   <translation>Dudos y engaños</translation>
  </message>
  <message>
   <source>Calls per game</source>
   <translation>Dudos por partida</translation>
  </message>
  <message>
   <source>Calls too soon</source>
   <translation>Duda enseguida</translation>
  </message>
  <message>
   <source>Calls won</source>
   <translation>Dudos acertados</translation>
  </message>
  <message>
   <source>Calls won</source>
   <comment>in a narrow list</comment>
   <translation>Dudos buenos</translation>
  </message>
  <message>
   <source>Calza: say that the bid is exactly right, to regain a die</source>
   <translation>Di que la apuesta es exacta para recuperar un dado</translation>
  </message>
  <message>
   <source>Can I play? Can I?</source>
   <translation>¿Puedo jugar? ¿Sí?</translation>
  </message>
  <message>
   <source>Can I resit?</source>
   <translation>¿Puedo repetir el examen?</translation>
  </message>
  <message>
   <source>Cancel</source>
   <translation>Cancelar</translation>
  </message>
  <message>
   <source>Can’t hold a bomb</source>
   <translation>No guarda una bomba</translation>
  </message>
  <message>
   <source>Card backs</source>
   <translation>Dorso de las cartas</translation>
  </message>
  <message>
   <source>Card counter</source>
   <translation>Contador de cartas</translation>
  </message>
  <message>
   <source>Card play</source>
   <translation>Juego de cartas</translation>
  </message>
  <message>
   <source>Cards</source>
   <translation>Cartas</translation>
  </message>
  <message>
   <source>Cards in each hand</source>
   <translation>Cartas en cada mano</translation>
  </message>
  <message>
   <source>Cards of one rank</source>
   <translation>Cartas de un mismo valor</translation>
  </message>
  <message>
   <source>Cards that belong together may do more apart.</source>
   <translation>Las cartas que van juntas pueden rendir más separadas.</translation>
  </message>
  <message>
   <source>Cards to play</source>
   <translation>Cartas que jugar</translation>
  </message>
  <message>
   <source>Careful opponents who track every card</source>
   <translation>Rivales prudentes que cuentan las cartas</translation>
  </message>
  <message>
   <source>Case closed.</source>
   <translation>Expediente cerrado.</translation>
  </message>
  <message>
   <source>Casting far out.</source>
   <translation>Lanzo mar adentro.</translation>
  </message>
  <message>
   <source>Casual</source>
   <translation>Amistosa</translation>
  </message>
  <message>
   <source>Casual game</source>
   <translation>Partida amistosa</translation>
  </message>
  <message>
   <source>Casual game seats you with that character, under your house rules, with nothing at stake. A tick marks those you have won against without a hint.</source>
   <translation>Partida amistosa te sienta con ese personaje, con tus reglas de la casa y sin nada en juego. Una marca señala a quienes has ganado sin pistas.</translation>
  </message>
  <message>
   <source>Catch me if you can.</source>
   <translation>A ver quién me alcanza.</translation>
  </message>
  <message>
   <source>Caught out!</source>
   <translation>¡Te descubrieron!</translation>
  </message>
  <message>
   <source>Challenge</source>
   <comment>deals sent to a friend</comment>
   <translation>Desafío</translation>
  </message>
  <message>
   <source>Challenge a friend</source>
   <translation>Desafiar a un amigo</translation>
  </message>
  <message>
   <source>Challenge a friend after a hand, a game or a match, or from the menu of a review. You get a message for any chat, which shows nothing of the deals or of your play.</source>
   <translation>Desafía a un amigo tras una mano, una partida o un duelo, o desde el menú de un análisis. Obtienes un mensaje para cualquier chat, que no muestra nada de las partidas ni de tu juego.</translation>
  </message>
  <message>
   <source>Challenge a friend to this deal</source>
   <translation>Desafiar a un amigo con esta partida</translation>
  </message>
  <message>
   <source>Challenger</source>
   <comment>rank</comment>
   <translation>Contendiente</translation>
  </message>
  <message>
   <source>Challenges</source>
   <translation>Desafíos</translation>
  </message>
  <message>
   <source>Chance it is true</source>
   <translation>Probabilidad</translation>
  </message>
  <message>
   <source>Chances here go by your own cup alone, as if the bids told you nothing.</source>
   <translation>Estas probabilidades salen solo de tu cubilete, como si las apuestas no dijeran nada.</translation>
  </message>
  <message>
   <source>Change player</source>
   <translation>Cambiar de jugador</translation>
  </message>
  <message>
   <source>Change the quantity</source>
   <translation>Cambiar la cantidad</translation>
  </message>
  <message>
   <source>Change your story</source>
   <translation>Cambia de historia</translation>
  </message>
  <message>
   <source>Chapters</source>
   <translation>Capítulos</translation>
  </message>
  <message>
   <source>Check each against the unseen cards. You can count on your {winners}. Your one loser is the {losers}.</source>
   <translation>Compara cada una con las cartas sin ver. Puedes contar con {winners}. Tu única perdedora es {losers}.</translation>
  </message>
  <message>
   <source>Check your plays against the unseen cards. Two of them could be topped: {losers}.</source>
   <translation>Compara tus jugadas con las cartas sin ver. Dos se podrían superar: {losers}.</translation>
  </message>
  <message>
   <source>Checking your records…</source>
   <translation>Comprobando tus registros…</translation>
  </message>
  <message>
   <source>Choices</source>
   <translation>Opciones</translation>
  </message>
  <message>
   <source>Choose</source>
   <translation>Elegir</translation>
  </message>
  <message>
   <source>Choose a table</source>
   <translation>Elegir mesa</translation>
  </message>
  <message>
   <source>Choose each option yourself</source>
   <translation>Elige tú cada opción</translation>
  </message>
  <message>
   <source>Choose the face</source>
   <translation>Elegir la cara</translation>
  </message>
  <message>
   <source>Choose the next reading of the raised wild cards</source>
   <translation>Elegir otra lectura de las cartas locas levantadas</translation>
  </message>
  <message>
   <source>Choose your look</source>
   <translation>Elegir tu estilo</translation>
  </message>
  <message>
   <source>Choose your spares</source>
   <translation>Elige bien los acompañantes</translation>
  </message>
  <message>
   <source>Claim</source>
   <translation>Lo pido</translation>
  </message>
  <message>
   <source>Claim and grab</source>
   <translation>Pedir y arrebatar</translation>
  </message>
  <message>
   <source>Claim or grab the landlord. Once that is settled, one rank is drawn, and its four cards are wild.</source>
   <translation>Hazte terrateniente. Después se sortea un valor, y sus cuatro cartas son locas.</translation>
  </message>
  <message>
   <source>Claim the landlord, or pass</source>
   <translation>Pide ser terrateniente, o pasa</translation>
  </message>
  <message>
   <source>Claim, grab or double, where the rules allow</source>
   <translation>Pedir, arrebatar o doblar, si las reglas lo permiten</translation>
  </message>
  <message>
   <source>Class dismissed.</source>
   <translation>Terminó la clase.</translation>
  </message>
  <message>
   <source>Class is in session.</source>
   <translation>Empieza la clase.</translation>
  </message>
  <message>
   <source>Classic</source>
   <translation>Clásicas</translation>
  </message>
  <message>
   <source>Click a card</source>
   <translation>Clic en una carta</translation>
  </message>
  <message>
   <source>Click cards, or type them</source>
   <translation>Marca o escribe las cartas</translation>
  </message>
  <message>
   <source>Click the felt</source>
   <translation>Clic en el tapete</translation>
  </message>
  <message>
   <source>Click, or press any key, to skip to who won.</source>
   <translation>Haz clic o pulsa una tecla para ver quién ganó.</translation>
  </message>
  <message>
   <source>Clockwork cards</source>
   <translation>Dorso de relojería</translation>
  </message>
  <message>
   <source>Close</source>
   <translation>Cerrar</translation>
  </message>
  <message>
   <source>Coach’s pick</source>
   <translation>Sugerida</translation>
  </message>
  <message>
   <source>Coach’s review</source>
   <translation>Análisis</translation>
  </message>
  <message>
   <source>Coin cards</source>
   <translation>Dorso de monedas</translation>
  </message>
  <message>
   <source>Come again tomorrow.</source>
   <translation>Vuelve mañana.</translation>
  </message>
  <message>
   <source>Come to the blackboard.</source>
   <translation>Pasa a la pizarra.</translation>
  </message>
  <message>
   <source>Compare</source>
   <translation>Comparar</translation>
  </message>
  <message>
   <source>Compare with</source>
   <translation>Comparar con</translation>
  </message>
  <message>
   <source>Compare with {name}</source>
   <translation>Comparar con {name}</translation>
  </message>
  <message>
   <source>Compare with {name}’s hand {number}: {points}</source>
   <translation>Comparar con la mano {number} de {name}: {points}</translation>
  </message>
  <message>
   <source>Contender</source>
   <comment>rank</comment>
   <translation>Aspirante</translation>
  </message>
  <message>
   <source>Continue</source>
   <translation>Continuar</translation>
  </message>
  <message>
   <source>Continue practice</source>
   <translation>Seguir practicando</translation>
  </message>
  <message>
   <source>Continuing changes the player to {name}.</source>
   <translation>Al continuar, el jugador pasa a ser {name}.</translation>
  </message>
  <message>
   <source>Controls</source>
   <translation>Controles</translation>
  </message>
  <message>
   <source>Controls win the lead. The red joker counts 3. The black joker counts 2, and so does a bomb below twos. Each 2 counts 1, and so does a pair or triplet of aces outside a run. A loose play is a single or pair below queens.</source>
   <translation>Los controles ganan la salida. El comodín rojo vale 3. El negro vale 2, igual que una bomba que no sea de doses. Cada dos vale 1, igual que una pareja o un trío de ases sin encadenar. Una jugada suelta es una carta o pareja menor que la reina.</translation>
  </message>
  <message>
   <source>Controls: {control_sum}. Loose plays: {loose_cards}. That is {controls} against {loose}, so bid {value}.</source>
   <translation>Controles: {control_sum}. Jugadas sueltas: {loose_cards}. Son {controls} contra {loose}, así que puja {value}.</translation>
  </message>
  <message>
   <source>Controls: {control_sum}. Loose plays: {loose_cards}. That is {controls} against {loose}, so pass.</source>
   <translation>Controles: {control_sum}. Jugadas sueltas: {loose_cards}. Son {controls} contra {loose}, así que pasa.</translation>
  </message>
  <message>
   <source>Copied</source>
   <translation>Copiado</translation>
  </message>
  <message>
   <source>Copied. Now paste it into a chat with your friend.</source>
   <translation>Copiado. Ahora pégalo en un chat con tu amigo.</translation>
  </message>
  <message>
   <source>Copied. Paste it into any chat: it gives no deal away.</source>
   <translation>Copiado. Pégalo en cualquier chat: no desvela el reparto.</translation>
  </message>
  <message>
   <source>Copy as text</source>
   <translation>Copiar texto</translation>
  </message>
  <message>
   <source>Copy my result</source>
   <translation>Copiar mi resultado</translation>
  </message>
  <message>
   <source>Copy the message</source>
   <translation>Copiar el mensaje</translation>
  </message>
  <message>
   <source>Copy the message, and send it in any chat. It gives nothing away.</source>
   <translation>Copia el mensaje y envíalo por cualquier chat. No desvela nada.</translation>
  </message>
  <message>
   <source>Copy this whole message, and paste it into the app.</source>
   <translation>Copia este mensaje entero y pégalo en la aplicación.</translation>
  </message>
  <message>
   <source>Cost</source>
   <translation>Coste</translation>
  </message>
  <message>
   <source>Cost</source>
   <comment>a column</comment>
   <translation>Coste</translation>
  </message>
  <message>
   <source>Cost {cost}</source>
   <translation>Coste {cost}</translation>
  </message>
  <message>
   <source>Count a sixth</source>
   <translation>Cuenta un sexto</translation>
  </message>
  <message>
   <source>Count a third</source>
   <translation>Cuenta un tercio</translation>
  </message>
  <message>
   <source>Count before you call or raise</source>
   <translation>Cuenta antes de dudar o subir</translation>
  </message>
  <message>
   <source>Count every card.</source>
   <translation>Cuenta todas las cartas.</translation>
  </message>
  <message>
   <source>Count from the kings up, and the tens and sevens. Watch for a rank that nobody plays.</source>
   <translation>Cuenta de los reyes para arriba, los dieces y los sietes. Fíjate en qué valor no sale.</translation>
  </message>
  <message>
   <source>Count how many plays would empty your hand. A tidy hand of low runs often beats a ragged one with aces.</source>
   <translation>Cuenta cuántas jugadas vaciarían tu mano. Una mano ordenada de series bajas suele ganar a una desordenada con ases.</translation>
  </message>
  <message>
   <source>Count it out</source>
   <translation>Cuenta hasta el final</translation>
  </message>
  <message>
   <source>Count the bid’s face in your cup, with your ones. Add a third of the dice that you can’t see.</source>
   <translation>Cuenta esa cara en tu cubilete, con tus ases. Suma un tercio de los dados que no ves.</translation>
  </message>
  <message>
   <source>Count the cards of {next}, who plays after you. What could they not follow?</source>
   <translation>Cuenta las cartas de {next}, que juega después de ti. ¿A qué no podría responder?</translation>
  </message>
  <message>
   <source>Count the jokers and twos.</source>
   <translation>Cuenta los comodines y los doses.</translation>
  </message>
  <message>
   <source>Count the jokers, twos and aces.</source>
   <translation>Cuenta los comodines, los doses y los ases.</translation>
  </message>
  <message>
   <source>Count the jokers, twos, aces and kings.</source>
   <translation>Cuenta los comodines, los doses, los ases y los reyes.</translation>
  </message>
  <message>
   <source>Count your plays</source>
   <translation>Cuenta tus jugadas</translation>
  </message>
  <message>
   <source>Count your plays now. How many would each answer leave you?</source>
   <translation>Cuenta tus jugadas ahora. ¿Cuántas te dejaría cada respuesta?</translation>
  </message>
  <message>
   <source>Counted {found}</source>
   <translation>Había {found}</translation>
  </message>
  <message>
   <source>Counted {found}, needed exactly {needed}</source>
   <translation>Hay {found}, hacían falta justo {needed}</translation>
  </message>
  <message>
   <source>Counted {found}, needed {needed}</source>
   <translation>Hay {found}, hacían falta {needed}</translation>
  </message>
  <message>
   <source>Counting</source>
   <translation>Contar las cartas</translation>
  </message>
  <message>
   <source>Counting ones, your own cup has {held}. So raise on them.</source>
   <translation>Contando los ases, tu cubilete tiene {held}. Sube con esa cara.</translation>
  </message>
  <message>
   <source>Counting trainer</source>
   <translation>Contar cartas</translation>
  </message>
  <message>
   <source>Counting wild ones, your cup holds {better_held} but only {held}.</source>
   <translation>Contando los ases, tienes {better_held}, pero solo {held}.</translation>
  </message>
  <message>
   <source>Counting your wild ones</source>
   <translation>Contando tus ases</translation>
  </message>
  <message>
   <source>Cups</source>
   <translation>Cubiletes</translation>
  </message>
  <message>
   <source>Cups &amp; Cards is already using these records, but its window does not answer. An export or import may be running.</source>
   <translation>Cups &amp; Cards ya está usando estos registros, pero su ventana no responde. Puede que haya una exportación o importación en curso.</translation>
  </message>
  <message>
   <source>Cups &amp; Cards is made with these libraries and typefaces.</source>
   <translation>Cups &amp; Cards usa estas bibliotecas y tipografías.</translation>
  </message>
  <message>
   <source>Cups &amp; Cards is using these records. Close it, or use Settings → Your data.</source>
   <translation>Cups &amp; Cards ya está usando estos registros. Ciérralo o usa Ajustes → Tus datos.</translation>
  </message>
  <message>
   <source>Curls</source>
   <translation>Rizos</translation>
  </message>
  <message>
   <source>Current streak</source>
   <translation>Racha actual</translation>
  </message>
  <message>
   <source>Curtain up, darlings.</source>
   <translation>Arriba el telón.</translation>
  </message>
  <message>
   <source>Custom</source>
   <translation>Propias</translation>
  </message>
  <message>
   <source>Dailies</source>
   <translation>Retos diarios</translation>
  </message>
  <message>
   <source>Daily</source>
   <translation>Reto</translation>
  </message>
  <message>
   <source>Daily practice</source>
   <translation>Práctica del reto</translation>
  </message>
  <message>
   <source>Daylight robbery!</source>
   <translation>¡Qué robo!</translation>
  </message>
  <message>
   <source>Days played</source>
   <translation>Días jugados</translation>
  </message>
  <message>
   <source>Deal</source>
   <comment>how the cards are dealt</comment>
   <translation>Reparto</translation>
  </message>
  <message>
   <source>Decline</source>
   <translation>Rechazar</translation>
  </message>
  <message>
   <source>Deny the last card</source>
   <comment>a headline</comment>
   <translation>Niega la última carta</translation>
  </message>
  <message>
   <source>Dice each</source>
   <translation>Dados</translation>
  </message>
  <message>
   <source>Dice each: {value}</source>
   <translation>Dados por jugador: {value}</translation>
  </message>
  <message>
   <source>Dice in each cup</source>
   <translation>Dados en cada cubilete</translation>
  </message>
  <message>
   <source>Dice under every cup. Outbid them or catch the bluff.</source>
   <translation>Dados bajo cada cubilete. Sube o descubre el engaño.</translation>
  </message>
  <message>
   <source>Dice: {faces}</source>
   <translation>Dados: {faces}</translation>
  </message>
  <message>
   <source>Did you see that?</source>
   <translation>¿Vieron eso?</translation>
  </message>
  <message>
   <source>Diego</source>
   <translation>Diego</translation>
  </message>
  <message>
   <source>Dinner is on me!</source>
   <translation>¡Yo invito la cena!</translation>
  </message>
  <message>
   <source>Dismiss</source>
   <translation>Descartar</translation>
  </message>
  <message>
   <source>Do the count for each higher face, at the same number. Is any other face safer still?</source>
   <translation>Haz la cuenta de cada cara más alta, con el mismo número. ¿Hay alguna otra que sea aún más segura?</translation>
  </message>
  <message>
   <source>Done</source>
   <translation>Hecho</translation>
  </message>
  <message>
   <source>Done</source>
   <comment>finish</comment>
   <translation>Listo</translation>
  </message>
  <message>
   <source>Done for today</source>
   <translation>Listo por hoy</translation>
  </message>
  <message>
   <source>Done to a turn!</source>
   <translation>¡En su punto!</translation>
  </message>
  <message>
   <source>Don’t bomb into a loss</source>
   <translation>No tires una bomba si vas perdiendo</translation>
  </message>
  <message>
   <source>Don’t bomb too soon</source>
   <translation>No tires la bomba tan pronto</translation>
  </message>
  <message>
   <source>Don’t bomb with two losers or more. Bomb when you can run out afterwards.</source>
   <translation>No tires la bomba con dos perdedoras o más. Tírala cuando puedas terminar después.</translation>
  </message>
  <message>
   <source>Don’t cling to the face that you bid before. You hold more of another: {held}.</source>
   <translation>No te aferres a la cara que dijiste antes. Tienes más de otra: {held}.</translation>
  </message>
  <message>
   <source>Don’t count your cards. Count your plays: the turns that it would take to lay them all. Look for runs first: five or more cards in a row, or three or more pairs in a row. Twos and jokers join no run. A single or pair that fits into nothing longer is lone, and costs a turn of its own. A low run hardly ever tops someone else’s, so it needs your own lead.</source>
   <translation>No cuentes tus cartas. Cuenta tus jugadas: los turnos que tardarías en soltarlas todas. Busca primero las series: cinco o más cartas seguidas, o tres o más parejas seguidas. Los doses y los comodines no entran en ninguna. Una carta o pareja que no cabe en nada más largo es sobrante, y cuesta un turno. Una serie baja casi nunca supera la de otro, así que necesita que salgas tú.</translation>
  </message>
  <message>
   <source>Don’t feed the other side</source>
   <translation>No des juego al otro bando</translation>
  </message>
  <message>
   <source>Don’t give them a cheap play</source>
   <translation>No les regales una jugada barata</translation>
  </message>
  <message>
   <source>Don’t give up the trick</source>
   <translation>No regales la baza</translation>
  </message>
  <message>
   <source>Don’t hand over the lead</source>
   <translation>No cedas la salida</translation>
  </message>
  <message>
   <source>Don’t lead a low single into the landlord</source>
   <translation>No salgas con una suelta baja ante el terrateniente</translation>
  </message>
  <message>
   <source>Don’t lead into their strength</source>
   <translation>No salgas por su punto fuerte</translation>
  </message>
  <message>
   <source>Don’t lead the shape that suits them</source>
   <translation>No abras con lo que les conviene</translation>
  </message>
  <message>
   <source>Don’t lead what can go as a spare</source>
   <translation>No salgas con lo que puede ir de acompañante</translation>
  </message>
  <message>
   <source>Don’t lead what they can go out on</source>
   <translation>No salgas con algo que les deje terminar</translation>
  </message>
  <message>
   <source>Don’t show that you are nearly out</source>
   <translation>No muestres que estás por acabar</translation>
  </message>
  <message>
   <source>Don’t wait for a lead that may never come</source>
   <translation>No esperes una salida que quizá no llegue</translation>
  </message>
  <message>
   <source>Dou Dizhu</source>
   <translation>Dou Dizhu</translation>
  </message>
  <message>
   <source>Double</source>
   <translation>Doblo</translation>
  </message>
  <message>
   <source>Double a hand that you are winning</source>
   <translation>Dobla la mano que vas ganando</translation>
  </message>
  <message>
   <source>Double what you win or lose against both peasants?</source>
   <translation>¿Doblas lo que ganes o pierdas con ambos campesinos?</translation>
  </message>
  <message>
   <source>Double what you win or lose against the landlord?</source>
   <translation>¿Doblas lo que ganes o pierdas con el terrateniente?</translation>
  </message>
  <message>
   <source>Double what you win or lose?</source>
   <translation>¿Doblas lo que ganes o pierdas?</translation>
  </message>
  <message>
   <source>Doubled</source>
   <translation>Dobló</translation>
  </message>
  <message>
   <source>Doubled! × 2</source>
   <translation>¡Doblo! × 2</translation>
  </message>
  <message>
   <source>Doubled: {names}</source>
   <translation>Dobles: {names}</translation>
  </message>
  <message>
   <source>Doubling</source>
   <translation>Doblar</translation>
  </message>
  <message>
   <source>Dr Amara</source>
   <translation>Dra. Amara</translation>
  </message>
  <message>
   <source>Drag across cards</source>
   <translation>Arrastrar por las cartas</translation>
  </message>
  <message>
   <source>Draw out the top card</source>
   <comment>a headline</comment>
   <translation>Haz salir la carta más alta</translation>
  </message>
  <message>
   <source>Draw out the top card first</source>
   <translation>Haz caer antes la carta más alta</translation>
  </message>
  <message>
   <source>Draw out the {top} first</source>
   <translation>Haz caer antes el {top}</translation>
  </message>
  <message>
   <source>Drawing the chart…</source>
   <translation>Dibujando el gráfico…</translation>
  </message>
  <message>
   <source>Drill</source>
   <translation>Ejercicio</translation>
  </message>
  <message>
   <source>Drop it when it wins the hand, not just because you can.</source>
   <translation>Suéltala cuando gane la mano, no solo porque puedas.</translation>
  </message>
  <message>
   <source>Due now</source>
   <translation>Para hoy</translation>
  </message>
  <message>
   <source>Dust in the gears.</source>
   <translation>Polvo en los engranajes.</translation>
  </message>
  <message>
   <source>Each character on the ladder has a gift: a felt, a card back or a cup. Win against them at either game, rated or casual and without a hint, to earn it. Your look, in Settings, has your gifts and your portrait.</source>
   <translation>Cada personaje del escalafón tiene un regalo: un tapete, un dorso de cartas o un cubilete. Para ganarlo, véncelo sin pistas en cualquiera de los dos juegos, en partida puntuable o amistosa. Tus regalos y tu retrato están en Ajustes, en «Tu estilo».</translation>
  </message>
  <message>
   <source>Each day, everyone gets the same deals and the same opponents: five hands of Dou Dizhu, and a game of Liar’s Dice at each of Easy, Medium and Hard.</source>
   <translation>Cada día, todo el mundo recibe los mismos repartos y rivales: cinco manos de Dou Dizhu y una partida de Dados mentirosos en Fácil, Medio y Difícil.</translation>
  </message>
  <message>
   <source>Each extra die makes a bid less likely: yours is true {true} of the time, and the better one {better_true}.</source>
   <translation>Cada dado de más hace la apuesta menos probable: la tuya es cierta el {true} de las veces, y la mejor, el {better_true}.</translation>
  </message>
  <message>
   <source>Each first line is read as a whole hand. If they are plays, add “my hand: …”.</source>
   <translation>La primera línea de cada uno se lee como su mano entera. Si son jugadas, añade «mi mano: …».</translation>
  </message>
  <message>
   <source>Each game has a trainer under Learn: a run of quick questions, which get harder until you miss one. Your best run is kept.</source>
   <translation>Cada juego tiene un entrenamiento en Curso: una racha de preguntas rápidas, cada vez más difíciles, hasta que fallas una. Tu récord se guarda.</translation>
  </message>
  <message>
   <source>Each gets 17 cards, and three extra cards go to the landlord. The other nine are set aside until the hand is over, and the counter counts them as unseen.</source>
   <translation>Cada uno recibe 17 cartas, y el terrateniente, tres más. Las otras nueve se apartan hasta el final de la mano, y el contador las cuenta como no vistas.</translation>
  </message>
  <message>
   <source>Each grab doubles the stake and adds a card to the peasant’s allowance. The peasant wins on being left with that many cards or fewer. The landlord must play every card.</source>
   <translation>Cada arrebato dobla la apuesta y da una carta más de ventaja al campesino, que gana al quedarse con esas cartas o menos. El terrateniente debe jugarlas todas.</translation>
  </message>
  <message>
   <source>Each grab lets the peasant keep one more card</source>
   <translation>Cada arrebato da una carta al campesino</translation>
  </message>
  <message>
   <source>Each mistake opens as a question, with its answer hidden</source>
   <translation>Cada fallo se abre como una pregunta, con la respuesta oculta</translation>
  </message>
  <message>
   <source>Each peasant wins or loses the stake, after any doubles, and the landlord the sum.</source>
   <translation>Cada campesino gana o pierde la apuesta, con los dobles que haya, y el terrateniente la suma.</translation>
  </message>
  <message>
   <source>Each peasant wins or loses the stake, and the landlord twice as much. With a bid of 2, a bomb and a spring, the stake is 8: the landlord gets +16 and each peasant −8.</source>
   <translation>Cada campesino gana o pierde la apuesta, y el terrateniente el doble. Con puja 2, una bomba y primavera, la apuesta es 8: +16 para el terrateniente y −8 para cada campesino.</translation>
  </message>
  <message>
   <source>Each player has their own games, rating, Dailies and language.</source>
   <translation>Cada jugador tiene sus partidas, su puntuación, sus retos diarios y su idioma.</translation>
  </message>
  <message>
   <source>Each player in turn must call the bid a lie, or raise it: more dice, or as many of a higher face.</source>
   <translation>Por turno, cada jugador duda de la apuesta o la sube: más dados, o los mismos de una cara mayor.</translation>
  </message>
  <message>
   <source>Each player in turn tops the last play or passes.</source>
   <translation>Por turno, cada jugador supera la última jugada o pasa.</translation>
  </message>
  <message>
   <source>Each player speaks once: claim the landlord or pass, and once someone has claimed, grab it or pass. If anyone grabbed, the claimer has one last chance to grab it back. If all three pass, the cards are dealt again.</source>
   <translation>Cada jugador habla una vez: pide ser terrateniente o pasa y, si alguien ya lo pidió, le arrebata el puesto o pasa. Si hubo algún arrebato, quien lo pidió tiene una última ocasión de recuperarlo. Si pasan los tres, se reparte de nuevo.</translation>
  </message>
  <message>
   <source>Each player speaks once: pass, or bid 1, 2 or 3, higher than any bid so far. A 3 ends the bidding at once. If all three pass, the cards are dealt again.</source>
   <translation>Cada jugador habla una vez: pasa, o puja 1, 2 o 3, por encima de lo ya pujado. Un 3 cierra la subasta. Si pasan los tres, se reparte de nuevo.</translation>
  </message>
  <message>
   <source>Each rival who goes out lifts you a place, and none is nearer to it than {payer}, who loses a die {better_pays} of the time after the better move, and {pays} after yours.</source>
   <translation>Cada rival eliminado te sube un puesto, y nadie está más cerca que {payer}, que pierde un dado el {better_pays} de las veces tras la mejor jugada, y el {pays} tras la tuya.</translation>
  </message>
  <message>
   <source>Earlier reveals</source>
   <translation>Destapes anteriores</translation>
  </message>
  <message>
   <source>Earlier you bid {bid}, holding {held}. That has done its job.</source>
   <translation>Antes apostaste {bid}, teniendo {held}. Eso ya cumplió su papel.</translation>
  </message>
  <message>
   <source>Easy</source>
   <translation>Fácil</translation>
  </message>
  <message>
   <source>Easy, Medium, Hard and Master differ only in how well they think. The dice are equally fair at every level.</source>
   <translation>Fácil, Medio, Difícil y Maestro solo se distinguen por lo bien que piensan. Los dados son igual de justos en todos los niveles.</translation>
  </message>
  <message>
   <source>Easy, Medium, Hard, the other characters and the Dailies’ bots go by the present round alone. No bot remembers anything from one game to the next.</source>
   <translation>Fácil, Medio, Difícil, los demás personajes y los bots de los retos diarios se guían solo por la ronda en curso. Ningún bot recuerda nada de una partida a otra.</translation>
  </message>
  <message>
   <source>Easy, now!</source>
   <translation>¡Sooo, despacio!</translation>
  </message>
  <message>
   <source>Edit</source>
   <translation>Editar</translation>
  </message>
  <message>
   <source>Edit a player</source>
   <translation>Editar jugador</translation>
  </message>
  <message>
   <source>Edit it in place of the draft</source>
   <translation>Editarlo en lugar del borrador</translation>
  </message>
  <message>
   <source>Edit or remove {name}</source>
   <translation>Editar o eliminar a {name}</translation>
  </message>
  <message>
   <source>Edit, under a portrait, sets that player’s name, portrait and language, or removes them. There are no passwords.</source>
   <translation>Editar, bajo un retrato, cambia el nombre, el retrato y el idioma de ese jugador, o lo elimina. No hay contraseñas.</translation>
  </message>
  <message>
   <source>Effects</source>
   <translation>Efectos</translation>
  </message>
  <message>
   <source>Either marks a game as assisted. Never in Dailies or rated games.</source>
   <translation>Marcan la partida como asistida. Nunca en retos ni puntuables.</translation>
  </message>
  <message>
   <source>Elena</source>
   <translation>Elena</translation>
  </message>
  <message>
   <source>Empty nets today.</source>
   <translation>Hoy, redes vacías.</translation>
  </message>
  <message>
   <source>Empty, if only two play</source>
   <translation>Vacío si solo juegan dos</translation>
  </message>
  <message>
   <source>Empty, if you lead</source>
   <translation>Vacío si sales tú</translation>
  </message>
  <message>
   <source>Ending</source>
   <translation>Final</translation>
  </message>
  <message>
   <source>Enough dice</source>
   <translation>Dados suficientes</translation>
  </message>
  <message>
   <source>Enter</source>
   <comment>key</comment>
   <translation>Enter</translation>
  </message>
  <message>
   <source>Enter or Space</source>
   <translation>Enter o Espacio</translation>
  </message>
  <message>
   <source>Enter: {game}</source>
   <translation>Anotar: {game}</translation>
  </message>
  <message>
   <source>Entered</source>
   <translation>Anotada</translation>
  </message>
  <message>
   <source>Entry {number} under “{section}”, at line {line}</source>
   <translation>Entrada {number} de «{section}», en la línea {line}</translation>
  </message>
  <message>
   <source>Esc</source>
   <comment>key</comment>
   <translation>Esc</translation>
  </message>
  <message>
   <source>Even a true bid can lose later, when the turn comes back.</source>
   <translation>Incluso con una apuesta cierta puedes perder después, cuando te vuelva el turno.</translation>
  </message>
  <message>
   <source>Even your safest raise, {bid}, is {gap} above your count. There is no way out, so call “Liar!”</source>
   <translation>Hasta tu subida más segura, {bid}, supera tu cuenta en {gap}. No hay salida, así que di «¡Dudo!».</translation>
  </message>
  <message>
   <source>Every entry in that file is damaged or against the rules.</source>
   <translation>Todas las entradas de ese archivo están dañadas o incumplen las reglas.</translation>
  </message>
  <message>
   <source>Every grab doubles the stake</source>
   <translation>Cada arrebato dobla la apuesta</translation>
  </message>
  <message>
   <source>Every hand is face up, and the others play perfectly.</source>
   <translation>Todas las manos están a la vista y los demás juegan sin errores.</translation>
  </message>
  <message>
   <source>Every higher card is played, or is yours.</source>
   <translation>Todas las cartas más altas han salido o son tuyas.</translation>
  </message>
  <message>
   <source>Every move is saved. Going home or quitting only pauses, and each mode, level and Daily keeps its own table. Continue returns to the one you have selected.</source>
   <translation>Cada jugada se guarda. Ir al inicio o salir solo pone en pausa, y cada modo, nivel y reto tiene su propia mesa. Continuar vuelve a la que tengas elegida.</translation>
  </message>
  <message>
   <source>Every one that is played, by either side</source>
   <translation>Cada una que se juegue, de cualquier bando</translation>
  </message>
  <message>
   <source>Every shuffle and throw is fixed before play starts: by chance, or in a Daily by the date. Nothing is adjusted to how you are doing, and the bots are never told what is coming.</source>
   <translation>Cada reparto y cada tirada quedan fijados antes de jugar: al azar o, en un reto, por la fecha. Nada se ajusta a cómo te va, y los bots nunca saben lo que viene.</translation>
  </message>
  <message>
   <source>Every single or pair that an opponent plays is a free ride for one of yours. You don’t have to win the trick: it is enough to be one play nearer to going out. So look for a card or pair, up to aces, that belongs to nothing longer or is only a triplet’s spare. Leave your twos and jokers at home.</source>
   <translation>Cada carta o pareja que juega un rival es un viaje gratis para una de las tuyas. No hace falta ganar la baza: basta con estar una jugada más cerca de terminar. Busca una carta o pareja, hasta los ases, que no forme parte de nada más largo o que solo acompañe a un trío. Guarda los doses y los comodines.</translation>
  </message>
  <message>
   <source>Everyone gets 17 cards, and three extra cards lie face down. Turns go anticlockwise.</source>
   <translation>Cada cual recibe 17 cartas y quedan tres extra boca abajo. El turno va en sentido antihorario.</translation>
  </message>
  <message>
   <source>Everyone gets the same deal and opponents. Your first attempt counts.</source>
   <translation>Mismo reparto y rivales para todos. Cuenta tu primer intento.</translation>
  </message>
  <message>
   <source>Everyone passed, so the cards were dealt again</source>
   <translation>Todos pasaron, así que se repartió de nuevo</translation>
  </message>
  <message>
   <source>Everyone’s a critic.</source>
   <translation>Qué público tan duro.</translation>
  </message>
  <message>
   <source>Everything</source>
   <translation>Todo</translation>
  </message>
  <message>
   <source>Everything is in order.</source>
   <translation>Todo está en regla.</translation>
  </message>
  <message>
   <source>Exact call</source>
   <translation>Calzar</translation>
  </message>
  <message>
   <source>Exact call!</source>
   <translation>¡Calzo!</translation>
  </message>
  <message>
   <source>Exact!</source>
   <translation>¡Calzo!</translation>
  </message>
  <message>
   <source>Exactly {bid}</source>
   <translation>Justo {bid}</translation>
  </message>
  <message>
   <source>Expect</source>
   <translation>Total esperado</translation>
  </message>
  <message>
   <source>Expect about {better_sum} {better_faces}, so {better_bid} is true {better_true} of the time.</source>
   <translation>Cabe esperar unos {better_sum} {better_faces}, así que {better_bid} es cierto el {better_true} de las veces.</translation>
  </message>
  <message>
   <source>Expect about {sum} {faces} in all, so a bid of {quantity} is true {true} of the time.</source>
   <translation>Espera unos {sum} {faces} en total, así que apostar {quantity} es cierto el {true} de las veces.</translation>
  </message>
  <message>
   <source>Expect about {sum} {faces}, and that bid needs {quantity}. It is true {true} of the time.</source>
   <translation>Espera unos {sum} {faces}, y esa apuesta necesita {quantity}. Es cierta el {true} de las veces.</translation>
  </message>
  <message>
   <source>Expert</source>
   <translation>Experto</translation>
  </message>
  <message>
   <source>Explain</source>
   <translation>Explícamelo</translation>
  </message>
  <message>
   <source>Export</source>
   <translation>Exportar</translation>
  </message>
  <message>
   <source>Export and import</source>
   <translation>Exportar e importar</translation>
  </message>
  <message>
   <source>Export everything</source>
   <translation>Exportar todo</translation>
  </message>
  <message>
   <source>Export first…</source>
   <translation>Exportar antes…</translation>
  </message>
  <message>
   <source>Export history</source>
   <translation>Exportar el historial</translation>
  </message>
  <message>
   <source>Export, import or reset</source>
   <translation>Exportar, importar o restablecer</translation>
  </message>
  <message>
   <source>Export, import or reset your records</source>
   <translation>Exporta, importa o restablece tus registros</translation>
  </message>
  <message numerus="yes">
   <source>Exported %n game(s) to {file}.</source>
   <translation>
    <numerusform>Se exportó %n partida a {file}.</numerusform>
    <numerusform>Se exportaron %n partidas a {file}.</numerusform>
   </translation>
  </message>
  <message>
   <source>Exporting…</source>
   <translation>Exportando…</translation>
  </message>
  <message>
   <source>Export…</source>
   <translation>Exportar…</translation>
  </message>
  <message>
   <source>Extra card: {card}</source>
   <translation>Carta extra: {card}</translation>
  </message>
  <message>
   <source>Extra cards</source>
   <translation>Cartas extra</translation>
  </message>
  <message>
   <source>Face a bomb</source>
   <translation>Frente a una bomba</translation>
  </message>
  <message>
   <source>Face {value}</source>
   <translation>Cara {value}</translation>
  </message>
  <message>
   <source>Faces and remarks</source>
   <translation>Gestos y comentarios</translation>
  </message>
  <message>
   <source>Faces and remarks. They never give a hand away.</source>
   <translation>Gestos y comentarios. Nunca delatan lo que tienen.</translation>
  </message>
  <message>
   <source>Fair deals</source>
   <translation>Repartos justos</translation>
  </message>
  <message>
   <source>Fair enough.</source>
   <translation>Es lo justo.</translation>
  </message>
  <message>
   <source>Fair play</source>
   <translation>Juego limpio</translation>
  </message>
  <message>
   <source>False: {chance}</source>
   <comment>a bid</comment>
   <translation>Falsa: {chance}</translation>
  </message>
  <message>
   <source>Fast</source>
   <translation>Rápida</translation>
  </message>
  <message>
   <source>Favourite</source>
   <translation>Favorita</translation>
  </message>
  <message>
   <source>Feed your partner</source>
   <translation>Dale paso a tu compañero</translation>
  </message>
  <message>
   <source>Feed your partner</source>
   <comment>a headline</comment>
   <translation>Dale paso a tu compañero</translation>
  </message>
  <message>
   <source>Felt</source>
   <translation>Tapete</translation>
  </message>
  <message>
   <source>Feng</source>
   <translation>Feng</translation>
  </message>
  <message>
   <source>Few plays beat high cards</source>
   <translation>Pocas jugadas valen más que cartas altas</translation>
  </message>
  <message>
   <source>Fewer</source>
   <translation>Menos</translation>
  </message>
  <message>
   <source>Fifth place</source>
   <translation>Quinto puesto</translation>
  </message>
  <message>
   <source>Fight for the lead</source>
   <comment>a headline</comment>
   <translation>Pelea por la salida</translation>
  </message>
  <message>
   <source>Fill in two or three hands. Cards in no hand are out of play.</source>
   <translation>Completa dos o tres manos. Las demás cartas están fuera de juego.</translation>
  </message>
  <message>
   <source>Filling a gap</source>
   <translation>Tapar un hueco</translation>
  </message>
  <message>
   <source>Find a better move</source>
   <translation>Busca una jugada mejor</translation>
  </message>
  <message>
   <source>Find a play</source>
   <translation>Buscar jugada</translation>
  </message>
  <message>
   <source>Find the answer</source>
   <translation>Encuentra la respuesta</translation>
  </message>
  <message>
   <source>Find the best move.</source>
   <translation>Encuentra la mejor jugada.</translation>
  </message>
  <message>
   <source>Find your two losers. Which has a winner of the same shape behind it?</source>
   <translation>Busca tus dos perdedoras. ¿Cuál tiene detrás una ganadora del mismo tipo?</translation>
  </message>
  <message>
   <source>Fine</source>
   <comment>a grade</comment>
   <translation>Buena</translation>
  </message>
  <message>
   <source>Fine weather for it.</source>
   <translation>Hay buena mar.</translation>
  </message>
  <message>
   <source>Finish a game and this page fills with your win rate, streaks and bests, and a replay of every game. Tutor tables aren’t recorded.</source>
   <translation>Termina una partida y esta página se llenará con tus victorias, rachas y récords, y la repetición de cada partida. Las mesas con tutor no se registran.</translation>
  </message>
  <message>
   <source>Finished hands stay in your record. The running score starts again.</source>
   <translation>Las manos terminadas siguen en tu historial. El marcador vuelve a cero.</translation>
  </message>
  <message>
   <source>Finishing an import that was interrupted…</source>
   <translation>Terminando una importación interrumpida…</translation>
  </message>
  <message>
   <source>Finishing earns one star, two thirds right at the first try two, and all of them three. Your best stays, and taking the lesson again brings other positions.</source>
   <translation>Terminar da una estrella; acertar dos tercios a la primera, dos; acertarlas todas, tres. Se guarda tu mejor marca, y al repetir la lección salen otras posiciones.</translation>
  </message>
  <message>
   <source>First move</source>
   <translation>Primera jugada</translation>
  </message>
  <message>
   <source>First place</source>
   <translation>Primer puesto</translation>
  </message>
  <message numerus="yes">
   <source>First place {base} + %n dice × {each}</source>
   <translation>
    <numerusform>Primer puesto {base} + %n dado × {each}</numerusform>
    <numerusform>Primer puesto {base} + %n dados × {each}</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>First place {base} + %n dice × {each} = {points} points</source>
   <translation>
    <numerusform>Primer puesto {base} + %n dado × {each} = {points} puntos</numerusform>
    <numerusform>Primer puesto {base} + %n dados × {each} = {points} puntos</numerusform>
   </translation>
  </message>
  <message>
   <source>First steps</source>
   <translation>Primeros pasos</translation>
  </message>
  <message>
   <source>First the controls: {control_sum}.</source>
   <translation>Primero, los controles: {control_sum}.</translation>
  </message>
  <message>
   <source>First try</source>
   <translation>Primer intento</translation>
  </message>
  <message>
   <source>Five dice each, and ones are wild</source>
   <translation>Cinco dados, y los ases son comodines</translation>
  </message>
  <message>
   <source>Five hands</source>
   <translation>Cinco manos</translation>
  </message>
  <message>
   <source>Five hands against Expert opponents</source>
   <translation>Cinco manos contra rivales Expertos</translation>
  </message>
  <message>
   <source>Five hands against Expert opponents, with the scores added up</source>
   <translation>Cinco manos contra rivales Expertos, sumando los puntos</translation>
  </message>
  <message>
   <source>Five mistakes.</source>
   <translation>Cinco fallos.</translation>
  </message>
  <message>
   <source>Five or more in a row, with no two or joker, make a straight. Raise one of each, then press Play.</source>
   <translation>Cinco o más seguidas, sin doses ni comodines, forman una escalera. Levanta una de cada y pulsa Jugar.</translation>
  </message>
  <message>
   <source>Five or more ranks in a row</source>
   <translation>Cinco o más valores seguidos</translation>
  </message>
  <message>
   <source>Flip between two lines</source>
   <translation>Alternar entre dos líneas</translation>
  </message>
  <message>
   <source>Flowers to my room.</source>
   <translation>Las flores, al camerino.</translation>
  </message>
  <message>
   <source>Follow the crowd</source>
   <translation>Sigue a la mayoría</translation>
  </message>
  <message>
   <source>Follow their bids</source>
   <comment>a headline</comment>
   <translation>Sigue sus apuestas</translation>
  </message>
  <message>
   <source>Follows your face</source>
   <translation>Repite tu número</translation>
  </message>
  <message>
   <source>For new tables. One in progress keeps its rules, and Dailies are always classic.</source>
   <translation>Para las mesas nuevas. Una mesa en curso conserva sus reglas, y los retos son siempre clásicos.</translation>
  </message>
  <message>
   <source>For the record.</source>
   <translation>Que conste en acta.</translation>
  </message>
  <message>
   <source>For the table and your result codes</source>
   <translation>Para la mesa y tus códigos de resultado</translation>
  </message>
  <message>
   <source>Force the win</source>
   <comment>a headline</comment>
   <translation>Fuerza la victoria</translation>
  </message>
  <message>
   <source>Forced</source>
   <translation>Forzada</translation>
  </message>
  <message>
   <source>Forfeit</source>
   <translation>Abandonar</translation>
  </message>
  <message>
   <source>Forfeited</source>
   <translation>Abandonada</translation>
  </message>
  <message>
   <source>Forfeited {forfeits}, assisted {assisted}</source>
   <translation>Abandonos: {forfeits}; asistidas: {assisted}</translation>
  </message>
  <message>
   <source>Forget what you bid before. Which face is safest now?</source>
   <translation>Olvida lo que apostaste antes. ¿Qué cara es más segura ahora?</translation>
  </message>
  <message>
   <source>Found {found}, bid {needed}</source>
   <translation>Hay {found}; se apostaron {needed}</translation>
  </message>
  <message>
   <source>Four mistakes.</source>
   <translation>Cuatro fallos.</translation>
  </message>
  <message>
   <source>Four of a rank. Only a higher bomb or the rocket beats it.</source>
   <translation>Cuatro iguales. Solo la superan una bomba mayor o el cohete.</translation>
  </message>
  <message>
   <source>Four real cards. Stake × 4</source>
   <translation>Cuatro cartas reales. Apuesta × 4</translation>
  </message>
  <message>
   <source>Four wild cards</source>
   <translation>Cuatro cartas locas</translation>
  </message>
  <message>
   <source>Four with two pairs</source>
   <translation>Cuarteto con dos parejas</translation>
  </message>
  <message>
   <source>Four with two singles</source>
   <translation>Cuarteto con dos sueltas</translation>
  </message>
  <message>
   <source>Four {ranks} with two pairs</source>
   <translation>Cuatro {ranks} con dos parejas</translation>
  </message>
  <message>
   <source>Four {ranks} with two singles</source>
   <translation>Cuatro {ranks} con dos sueltas</translation>
  </message>
  <message>
   <source>Four, less {own} in your hand and {played} played, leaves {out}.</source>
   <translation>De cuatro, quita {own} en tu mano y {played} en la mesa: el resto es {out}.</translation>
  </message>
  <message>
   <source>Four-colour suits</source>
   <translation>Palos de cuatro colores</translation>
  </message>
  <message>
   <source>Fourth place</source>
   <translation>Cuarto puesto</translation>
  </message>
  <message>
   <source>From</source>
   <comment>a sender</comment>
   <translation>De</translation>
  </message>
  <message>
   <source>From an export</source>
   <translation>Desde una exportación</translation>
  </message>
  <message>
   <source>From bids</source>
   <comment>dice</comment>
   <translation>Apuestas</translation>
  </message>
  <message>
   <source>From here you can force a win, whatever {name} does.</source>
   <translation>Desde aquí puedes forzar la victoria, haga lo que haga {name}.</translation>
  </message>
  <message>
   <source>From highest to lowest</source>
   <translation>De mayor a menor</translation>
  </message>
  <message>
   <source>From your last move to your next, your chance to win goes from {before} to {after}.</source>
   <translation>De tu jugada anterior a la siguiente, tu probabilidad de ganar pasa del {before} al {after}.</translation>
  </message>
  <message>
   <source>Full gallop!</source>
   <translation>¡A todo galope!</translation>
  </message>
  <message>
   <source>Full marks!</source>
   <translation>¡Nota perfecta!</translation>
  </message>
  <message>
   <source>Full screen</source>
   <translation>Pantalla completa</translation>
  </message>
  <message>
   <source>Game</source>
   <translation>Juego</translation>
  </message>
  <message>
   <source>Game {number}</source>
   <translation>Partida {number}</translation>
  </message>
  <message>
   <source>Game {number} of {total}</source>
   <translation>Partida {number} de {total}</translation>
  </message>
  <message>
   <source>Games</source>
   <translation>Partidas</translation>
  </message>
  <message>
   <source>Games played elsewhere</source>
   <translation>Partidas jugadas en otro sitio</translation>
  </message>
  <message>
   <source>Games won</source>
   <translation>Partidas ganadas</translation>
  </message>
  <message>
   <source>General</source>
   <translation>General</translation>
  </message>
  <message>
   <source>Gentle</source>
   <comment>opponents</comment>
   <translation>Suave</translation>
  </message>
  <message>
   <source>Gentle opponents and a tutor. Nothing is recorded</source>
   <translation>Rivales suaves y un tutor. No se registra</translation>
  </message>
  <message>
   <source>Gentle opponents and hints on every turn. Nothing is recorded.</source>
   <translation>Rivales suaves y pistas en cada turno. No se registra nada.</translation>
  </message>
  <message>
   <source>Gifts earned: {count} of {total}</source>
   <translation>Regalos ganados: {count} de {total}</translation>
  </message>
  <message>
   <source>Give every seat a hand or cup, parted by /, with ? for the unknown</source>
   <translation>Pon una mano o un cubilete por jugador, separados por /, con ? para lo desconocido</translation>
  </message>
  <message>
   <source>Give one game, with a line for each trick or round.</source>
   <translation>Escribe una sola partida, con una línea por baza o ronda.</translation>
  </message>
  <message>
   <source>Give the dice, as in “cups: 11345 / ??? / ??”.</source>
   <translation>Escribe los dados, como en «cubiletes: 11345 / ??? / ??».</translation>
  </message>
  <message>
   <source>Give up</source>
   <comment>a match</comment>
   <translation>Rendirse</translation>
  </message>
  <message>
   <source>Give up the lead now, to take it back when it counts.</source>
   <translation>Cede la salida ahora para recuperarla cuando importe.</translation>
  </message>
  <message>
   <source>Give up this match?</source>
   <translation>¿Rendirte en este duelo?</translation>
  </message>
  <message>
   <source>Give up your lowest cards as spares. {better} does, and keeps your {kept}, which can top more of theirs later.</source>
   <translation>Usa tus cartas más bajas de acompañantes. Al {better} guardas {kept}, que luego puede superar más cartas.</translation>
  </message>
  <message>
   <source>Give your cards, as in “my hand: 33466999TKKKAA2BR”.</source>
   <translation>Escribe tus cartas, como en «mi mano: 33466999TKKKAA2BR».</translation>
  </message>
  <message>
   <source>Given away</source>
   <translation>Puntos cedidos</translation>
  </message>
  <message>
   <source>Given up</source>
   <comment>a match</comment>
   <translation>Abandonado</translation>
  </message>
  <message>
   <source>Go on after the cups are lifted</source>
   <translation>Seguir tras levantar los cubiletes</translation>
  </message>
  <message>
   <source>Go on with the move that was tried</source>
   <translation>Seguir con la jugada probada</translation>
  </message>
  <message>
   <source>Go out</source>
   <comment>a headline</comment>
   <translation>Vacía la mano</translation>
  </message>
  <message>
   <source>Go out first against the best defence. Only one first move wins.</source>
   <translation>Quédate sin cartas primero contra la mejor defensa. Solo gana una primera jugada.</translation>
  </message>
  <message>
   <source>Go out in one run</source>
   <translation>Termina de un tirón</translation>
  </message>
  <message>
   <source>Go out when you can</source>
   <translation>Termina cuando puedas</translation>
  </message>
  <message>
   <source>Go, team!</source>
   <translation>¡Vamos, equipo!</translation>
  </message>
  <message>
   <source>Goes out when your hand is one play</source>
   <translation>Cierra si tu mano es una sola jugada</translation>
  </message>
  <message>
   <source>Going by the play so far, {bomb_name} probably holds the {likely_bomb}.</source>
   <translation>Por lo jugado hasta ahora, es probable que {bomb_name} tenga {likely_bomb}.</translation>
  </message>
  <message>
   <source>Going by the play so far, {name} holds mostly pairs and other sets, so a single is awkward to answer. After {played}, {name} gets to play without breaking anything up {often}; after {better}, {better_often}.</source>
   <translation>Por lo jugado, {name} tiene sobre todo parejas y otros grupos, así que le cuesta responder a una suelta. Tras {played}, {name} juega sin romper nada {often}; tras {better}, {better_often}.</translation>
  </message>
  <message>
   <source>Going by the play so far, {partner_name} is probably down to {partner_hand}.</source>
   <translation>Por lo jugado hasta ahora, es probable que {partner_name} tenga ya solo {partner_hand}.</translation>
  </message>
  <message>
   <source>Going by the play so far, {read_name} is probably down to {read_hand}.</source>
   <translation>Por lo jugado hasta ahora, es probable que {read_name} tenga ya solo {read_hand}.</translation>
  </message>
  <message>
   <source>Good afternoon, {name}.</source>
   <translation>Buenas tardes, {name}.</translation>
  </message>
  <message>
   <source>Good afternoon. Your table is ready.</source>
   <translation>Buenas tardes. Tu mesa está lista.</translation>
  </message>
  <message>
   <source>Good business, partner.</source>
   <translation>Somos buen negocio.</translation>
  </message>
  <message>
   <source>Good enough</source>
   <translation>Suficiente</translation>
  </message>
  <message>
   <source>Good evening, {name}.</source>
   <translation>Buenas noches, {name}.</translation>
  </message>
  <message>
   <source>Good evening. Your table is ready.</source>
   <translation>Buenas noches. Tu mesa está lista.</translation>
  </message>
  <message>
   <source>Good game, all.</source>
   <translation>Buena partida.</translation>
  </message>
  <message>
   <source>Good luck, everyone.</source>
   <translation>Suerte a todos.</translation>
  </message>
  <message>
   <source>Good morning, {name}.</source>
   <translation>Buenos días, {name}.</translation>
  </message>
  <message>
   <source>Good morning. Your table is ready.</source>
   <translation>Buenos días. Tu mesa está lista.</translation>
  </message>
  <message>
   <source>Good rowing, mate.</source>
   <translation>¡Así se rema!</translation>
  </message>
  <message>
   <source>Got right</source>
   <translation>Aciertos</translation>
  </message>
  <message>
   <source>Grab</source>
   <translation>Lo arrebato</translation>
  </message>
  <message>
   <source>Grab and double</source>
   <translation>Arrebatar y doblar</translation>
  </message>
  <message>
   <source>Grab the landlord back, and double the stake again?</source>
   <translation>¿Recuperas el puesto y vuelves a doblar la apuesta?</translation>
  </message>
  <message>
   <source>Grab the landlord, and double the stake?</source>
   <translation>¿Arrebatas el puesto de terrateniente y doblas la apuesta?</translation>
  </message>
  <message>
   <source>Grab the landlord, double the stake and allow one more card?</source>
   <translation>¿Arrebatas? Dobla la apuesta y da una carta de ventaja</translation>
  </message>
  <message>
   <source>Grabbed! × 2</source>
   <translation>¡Lo arrebato! × 2</translation>
  </message>
  <message>
   <source>Grabbing the landlord</source>
   <translation>Arrebatar el puesto</translation>
  </message>
  <message>
   <source>Grandma Yun</source>
   <translation>Abuela Yun</translation>
  </message>
  <message>
   <source>Green felt</source>
   <translation>Tapete verde</translation>
  </message>
  <message>
   <source>Group</source>
   <comment>the hand, into its plays</comment>
   <translation>Agrupar</translation>
  </message>
  <message>
   <source>Guard the door</source>
   <translation>Guarda la puerta</translation>
  </message>
  <message>
   <source>Guard the door before the landlord</source>
   <translation>Cierra el paso al terrateniente</translation>
  </message>
  <message>
   <source>Guard the landlord</source>
   <comment>a headline</comment>
   <translation>Vigila al terrateniente</translation>
  </message>
  <message>
   <source>Guard with the {cards}, your highest lone single from ten to ace. Now {landlord} must spend something higher, or pass.</source>
   <translation>Tapa con {cards}, tu carta sobrante más alta del diez al as. Ahora {landlord} debe gastar algo más alto o pasar.</translation>
  </message>
  <message>
   <source>Guide</source>
   <translation>Guía</translation>
  </message>
  <message>
   <source>Guided game</source>
   <translation>Tutorial</translation>
  </message>
  <message>
   <source>Guided game: {game}</source>
   <translation>Tutorial: {game}</translation>
  </message>
  <message>
   <source>Habits</source>
   <translation>Hábitos</translation>
  </message>
  <message>
   <source>Half a point each</source>
   <translation>Medio punto para cada uno</translation>
  </message>
  <message>
   <source>Hand follows hand, and the table keeps a running score.</source>
   <translation>Las manos se suceden y la mesa lleva el marcador.</translation>
  </message>
  <message>
   <source>Hand {hand}</source>
   <translation>Mano {hand}</translation>
  </message>
  <message>
   <source>Hand {hand} of {hands}</source>
   <translation>Mano {hand} de {hands}</translation>
  </message>
  <message>
   <source>Hand {hand}, your total is {total}</source>
   <translation>Mano {hand}, llevas {total}</translation>
  </message>
  <message>
   <source>Hand {number} of {total}</source>
   <translation>Mano {number} de {total}</translation>
  </message>
  <message>
   <source>Hands</source>
   <translation>Manos</translation>
  </message>
  <message>
   <source>Hands won</source>
   <translation>Manos ganadas</translation>
  </message>
  <message>
   <source>Hands won after each bid</source>
   <translation>Manos ganadas tras cada puja</translation>
  </message>
  <message>
   <source>Hard</source>
   <translation>Difícil</translation>
  </message>
  <message>
   <source>Hard</source>
   <comment>puzzles</comment>
   <translation>Difíciles</translation>
  </message>
  <message>
   <source>Hard bomb</source>
   <translation>Bomba dura</translation>
  </message>
  <message>
   <source>Hard bomb of {ranks}</source>
   <translation>Bomba dura de {ranks}</translation>
  </message>
  <message>
   <source>Hard bomb! × {factor}</source>
   <translation>¡Bomba dura! × {factor}</translation>
  </message>
  <message>
   <source>Harder answers</source>
   <translation>Respuestas difíciles</translation>
  </message>
  <message>
   <source>Hates to call</source>
   <translation>Odia dudar</translation>
  </message>
  <message>
   <source>Have a screen reader describe the table</source>
   <translation>Pedir al lector de pantalla que describa la mesa</translation>
  </message>
  <message>
   <source>Have you eaten yet?</source>
   <translation>¿Ya comieron?</translation>
  </message>
  <message>
   <source>He bids sixes whether he holds them or not. When he names another face, take notice.</source>
   <translation>Apuesta por los seises, los tenga o no. Cuando diga otra cara, presta atención.</translation>
  </message>
  <message>
   <source>He breaks up his hand sooner than let you win a trick. When he passes, he has no answer.</source>
   <translation>Rompe su mano antes que cederte una baza. Si pasa, es que no tiene respuesta.</translation>
  </message>
  <message>
   <source>He doubts even modest bids. Bid what you hold, and let him call himself out of dice.</source>
   <translation>Duda hasta de las apuestas modestas. Apuesta lo que tienes y deja que pierda sus dados dudando.</translation>
  </message>
  <message>
   <source>He leads pairs far more often than most. Keep a high one to take the lead back.</source>
   <translation>Sale con parejas mucho más que los demás. Guarda una alta para recuperar la salida.</translation>
  </message>
  <message>
   <source>He lets his partner’s plays stand, even small ones. As landlord, slip your low cards in.</source>
   <translation>Deja pasar las jugadas de su compañero, aun las bajas. Como terrateniente, cuela tus cartas bajas.</translation>
  </message>
  <message>
   <source>He raises by the least that his face allows, and leaves the risky bid to you. Jump first, but not always: he learns your habits.</source>
   <translation>Sube lo mínimo que permite su cara y te deja a ti el riesgo. Salta tú primero, pero no siempre: aprende tus hábitos.</translation>
  </message>
  <message>
   <source>He skips the small bids and goes straight to what he expects. Add one only if you hold the face.</source>
   <translation>Se salta las apuestas bajas y va directo a lo que espera. Sube solo si tienes esa cara.</translation>
  </message>
  <message>
   <source>He throws twos and jokers on small tricks. Draw them out, and the ending is yours.</source>
   <translation>Tira doses y comodines en bazas pequeñas. Sácaselos y el final será tuyo.</translation>
  </message>
  <message>
   <source>He wants to be landlord whatever he holds. Let him, and beat him with your partner.</source>
   <translation>Quiere ser terrateniente tenga lo que tenga. Déjalo y gánale con tu compañero.</translation>
  </message>
  <message>
   <source>Held until {day}, for {daily}: {names}</source>
   <translation>En espera hasta el {day}, para {daily}: {names}</translation>
  </message>
  <message>
   <source>Help</source>
   <translation>Ayuda</translation>
  </message>
  <message>
   <source>Help topics</source>
   <translation>Temas de ayuda</translation>
  </message>
  <message>
   <source>Help your partner</source>
   <translation>Ayuda a tu compañero</translation>
  </message>
  <message>
   <source>Her first bid is usually on the face she holds least. Don’t build on it. She learns your habits as you play.</source>
   <translation>Suele abrir con la cara de la que menos tiene. No subas sobre ella. Aprende tus hábitos mientras juegas.</translation>
  </message>
  <message>
   <source>Here comes trouble.</source>
   <translation>Se complica la cosa.</translation>
  </message>
  <message>
   <source>Here is the answer.</source>
   <translation>Esta es la respuesta.</translation>
  </message>
  <message>
   <source>Here it is right to top your partner.</source>
   <translation>Aquí es correcto superar a tu compañero.</translation>
  </message>
  <message>
   <source>Here it is.</source>
   <translation>Es este.</translation>
  </message>
  <message>
   <source>Here it pays to top your partner {name}. After {better} the next lead is yours {better_often}.</source>
   <translation>Aquí conviene superar a {name}, de tu equipo. Tras {better}, la próxima salida es tuya {better_often}.</translation>
  </message>
  <message>
   <source>Here it pays to top your partner: you win the lead {often}, and can use it to clear your {then}.</source>
   <translation>Aquí conviene superar a tu compañero: ganas la salida {often}, y puedes usarla para soltar {then}.</translation>
  </message>
  <message>
   <source>Here no bomb or spring adds to the stake.</source>
   <translation>Aquí ninguna bomba ni primavera aumenta la apuesta.</translation>
  </message>
  <message>
   <source>Here the two plays part</source>
   <translation>Aquí se separan las dos partidas</translation>
  </message>
  <message>
   <source>Hey, no fair!</source>
   <translation>¡Oye, no se vale!</translation>
  </message>
  <message>
   <source>Hidden</source>
   <translation>Oculto</translation>
  </message>
  <message>
   <source>Hidden until you have answered.</source>
   <translation>Oculto hasta que respondas.</translation>
  </message>
  <message>
   <source>Hide the rules</source>
   <translation>Ocultar reglas</translation>
  </message>
  <message>
   <source>Hide your best face</source>
   <translation>Oculta tu mejor cara</translation>
  </message>
  <message>
   <source>Hide your cup</source>
   <comment>a headline</comment>
   <translation>Esconde tu cubilete</translation>
  </message>
  <message>
   <source>Highest score</source>
   <translation>Mejor puntuación</translation>
  </message>
  <message>
   <source>Hint</source>
   <translation>Pista</translation>
  </message>
  <message>
   <source>Hint {number} of {total}</source>
   <translation>Pista {number} de {total}</translation>
  </message>
  <message>
   <source>Hint, or H, tells you where to look, and then shows the answer. A right answer after a hint is shown as helped, and does not count towards the stars. Enter goes on, and the arrows move between the lessons.</source>
   <translation>Pista, o H, te dice dónde mirar y después muestra la respuesta. Un acierto con pista se marca como ayudado y no cuenta para las estrellas. Intro continúa y las flechas recorren las lecciones.</translation>
  </message>
  <message>
   <source>Hints</source>
   <translation>Pistas</translation>
  </message>
  <message>
   <source>Hints and autoplay</source>
   <translation>Pistas y juego automático</translation>
  </message>
  <message>
   <source>Hints are off. You can turn them on in Settings.</source>
   <translation>Las pistas están desactivadas. Puedes activarlas en Ajustes.</translation>
  </message>
  <message>
   <source>His first bid names his best face. It is the only thing that he gives away, and he learns your habits as you play.</source>
   <translation>Abre con su mejor cara. Es lo único que deja ver, y aprende tus hábitos mientras juegas.</translation>
  </message>
  <message>
   <source>History</source>
   <translation>Historial</translation>
  </message>
  <message>
   <source>Hold to look (V)</source>
   <translation>Mantén para mirar (V)</translation>
  </message>
  <message>
   <source>Hold your applause.</source>
   <translation>Los aplausos, al final.</translation>
  </message>
  <message>
   <source>Hold your high cards back</source>
   <translation>Reserva tus cartas altas</translation>
  </message>
  <message>
   <source>Hold your horses.</source>
   <translation>Frena ese caballo.</translation>
  </message>
  <message>
   <source>Holding back</source>
   <translation>Saber esperar</translation>
  </message>
  <message>
   <source>Home</source>
   <translation>Inicio</translation>
  </message>
  <message>
   <source>Homework can wait.</source>
   <translation>La tarea puede esperar.</translation>
  </message>
  <message>
   <source>Hooked!</source>
   <translation>¡Picó!</translation>
  </message>
  <message>
   <source>House rules</source>
   <translation>Reglas de la casa</translation>
  </message>
  <message>
   <source>How can you fight for the lead, and leave your lower plays whole?</source>
   <translation>¿Cómo puedes pelear por la salida sin romper tus jugadas más bajas?</translation>
  </message>
  <message>
   <source>How far is the bid above your count? Then see who has bid which face, and add their dice.</source>
   <translation>¿En cuánto supera la apuesta tu cuenta? Luego mira quién apostó a cada cara y suma sus dados.</translation>
  </message>
  <message>
   <source>How many</source>
   <translation>Cuántos</translation>
  </message>
  <message>
   <source>How many cards has {partner} left? What would let them go out?</source>
   <translation>¿Cuántas cartas le quedan a {partner}? ¿Qué le permitiría terminar?</translation>
  </message>
  <message>
   <source>How many cards was the peasant allowed to keep?</source>
   <translation>¿Cuántas cartas de ventaja tenía el campesino?</translation>
  </message>
  <message>
   <source>How many {ranks} do the other two still hold?</source>
   <translation>Cuenta de {ranks}: ¿cuántas cartas les quedan a los otros dos?</translation>
  </message>
  <message>
   <source>How much?</source>
   <translation>¿Cuánto dices?</translation>
  </message>
  <message>
   <source>How often the table holds so many {faces}</source>
   <translation>Cuántos {faces} suele haber en la mesa</translation>
  </message>
  <message>
   <source>How well you played your latest rated matches. Your rating moves towards it.</source>
   <translation>Lo bien que jugaste tus últimos duelos puntuables. Tu puntuación se acerca a esa cifra.</translation>
  </message>
  <message>
   <source>Hua</source>
   <translation>Hua</translation>
  </message>
  <message>
   <source>Humour an old woman.</source>
   <translation>Un capricho de abuela.</translation>
  </message>
  <message>
   <source>I am {name}: show my cards (V)</source>
   <translation>Soy {name}: ver mis cartas (V)</translation>
  </message>
  <message>
   <source>I can see the ranch.</source>
   <translation>Ya se ve el rancho.</translation>
  </message>
  <message>
   <source>I don’t buy it.</source>
   <translation>No me lo trago.</translation>
  </message>
  <message>
   <source>I don’t remember</source>
   <translation>No lo recuerdo</translation>
  </message>
  <message>
   <source>I have homework now.</source>
   <translation>Ahora tengo deberes.</translation>
  </message>
  <message>
   <source>I know that old song.</source>
   <translation>Esa canción ya me la sé.</translation>
  </message>
  <message>
   <source>I missed my cue.</source>
   <translation>Entré a destiempo.</translation>
  </message>
  <message>
   <source>I need to revise.</source>
   <translation>Tengo que repasar.</translation>
  </message>
  <message>
   <source>I prescribe a rematch.</source>
   <translation>Me receto una revancha.</translation>
  </message>
  <message>
   <source>I raised five children.</source>
   <translation>Yo crie a cinco hijos.</translation>
  </message>
  <message>
   <source>I ran a little slow.</source>
   <translation>Me atrasé un poco.</translation>
  </message>
  <message>
   <source>I read about this.</source>
   <translation>Esto lo leí en un libro.</translation>
  </message>
  <message>
   <source>I saved you a seat.</source>
   <translation>Te guardé un sitio.</translation>
  </message>
  <message>
   <source>I shall check my sums.</source>
   <translation>Repasaré las cuentas.</translation>
  </message>
  <message>
   <source>I shall file a complaint.</source>
   <translation>Presentaré una queja.</translation>
  </message>
  <message>
   <source>I stand corrected.</source>
   <translation>Acepto la corrección.</translation>
  </message>
  <message>
   <source>I walked into that.</source>
   <translation>He caído de lleno.</translation>
  </message>
  <message>
   <source>I won? I won!</source>
   <translation>¿Gané? ¡Gané!</translation>
  </message>
  <message>
   <source>I won’t bite.</source>
   <translation>Yo no pico.</translation>
  </message>
  <message>
   <source>Ideas of the course</source>
   <translation>Ideas del curso</translation>
  </message>
  <message>
   <source>Idris</source>
   <translation>Idris</translation>
  </message>
  <message>
   <source>If nobody tops it, the landlord leads again, and can get rid of something low.</source>
   <translation>Si nadie lo supera, el terrateniente vuelve a salir y puede librarse de algo bajo.</translation>
  </message>
  <message>
   <source>If nothing is covered, even with the bids, bluff on the safest face that a rival has bid. But call a bid more than one and a half above your count.</source>
   <translation>Si nada está cubierto, ni con las apuestas, engaña con la cara más segura que haya dicho un rival. Pero duda si la apuesta supera tu cuenta en más de uno y medio.</translation>
  </message>
  <message>
   <source>If the landlord has one card left, lead anything but a single. With two left, beware of pairs.</source>
   <translation>Si al terrateniente le queda una carta, no salgas con una suelta. Si le quedan dos, cuidado con las parejas.</translation>
  </message>
  <message>
   <source>If the raised cards can be read in several ways, choose one before you press Play.</source>
   <translation>Si las cartas levantadas admiten varias lecturas, elige una antes de pulsar Jugar.</translation>
  </message>
  <message>
   <source>If two raises look equally safe, take the face whose bidders have at least two more dice.</source>
   <translation>Si dos subidas parecen igual de seguras, elige la cara cuyos apostantes tengan al menos dos dados más.</translation>
  </message>
  <message>
   <source>If you do top your partner, the {may_top} costs less.</source>
   <translation>Si superas a tu compañero, cuesta menos hacerlo con {may_top}.</translation>
  </message>
  <message>
   <source>If you pass, the landlord must either spend cards on your partner’s play, or let your partner lead again. {played} takes that chance from your partner.</source>
   <translation>Si pasas, el terrateniente debe gastar cartas en la jugada de tu compañero o dejar que vuelva a salir. Al {played} le quitas esa ocasión a tu compañero.</translation>
  </message>
  <message>
   <source>If you play just before the landlord, you are the door. Whatever you leave on the table is what the landlord has to top, and a low single is a free ride for a loose card. So raise the price, even over your partner’s card. Use a lone single, one that belongs to no pair, triplet or run, and keep your twos and jokers.</source>
   <translation>Si juegas justo antes del terrateniente, eres la puerta. Lo que dejes en la mesa es lo que tendrá que superar, y una suelta baja le regala el viaje a una de las suyas. Sube el precio, aunque sea sobre la carta de tu compañero. Usa una carta sobrante, que no sea de ninguna pareja, trío ni serie, y guarda los doses y los comodines.</translation>
  </message>
  <message>
   <source>If your partner has one card and plays next, take the lead with your cheapest winner, and then lead your lowest card.</source>
   <translation>Si tu compañero tiene una carta y juega después de ti, toma la salida con tu ganadora más barata y sal con tu carta más baja.</translation>
  </message>
  <message>
   <source>If {better} is topped, the plan from there is to {plan}.</source>
   <translation>Si te superan tras {better}, el plan desde ahí es {plan}.</translation>
  </message>
  <message>
   <source>If {better} is topped, you can answer with your {kept}. If {played} is, you cannot: you have no spare of the same kind left.</source>
   <translation>Si te superan tras {better}, puedes responder con {kept}. Tras {played} no, porque no te queda un acompañante del mismo tipo.</translation>
  </message>
  <message>
   <source>If {better} is topped, you have your {cover} to fight for the trick with.</source>
   <translation>Si te superan tras {better}, te queda {cover} para pelear la baza.</translation>
  </message>
  <message>
   <source>If {played} is topped, you can follow with your {own_cover}, but the unseen {over_own} beats that.</source>
   <translation>Si te superan tras {played}, puedes seguir con {own_cover}, pero falta por salir {over_own}, que es mayor.</translation>
  </message>
  <message>
   <source>If {played} is topped, you have no answer in that shape.</source>
   <translation>Si te superan tras {played}, no tienes respuesta en esa forma.</translation>
  </message>
  <message>
   <source>If {played} is topped, you have only your {own_cover} to follow with.</source>
   <translation>Si te superan tras {played}, solo puedes seguir con {own_cover}.</translation>
  </message>
  <message>
   <source>If {played} is topped, you have only your {own_cover}, or must break up a play.</source>
   <translation>Si te superan tras {played}, solo tienes {own_cover}, o debes romper otra jugada.</translation>
  </message>
  <message>
   <source>Import</source>
   <translation>Importar</translation>
  </message>
  <message>
   <source>Import a record</source>
   <translation>Importar registros</translation>
  </message>
  <message>
   <source>Import an export</source>
   <translation>Importar una exportación</translation>
  </message>
  <message numerus="yes">
   <source>Imported %n new game(s).</source>
   <translation>
    <numerusform>Se importó %n partida nueva.</numerusform>
    <numerusform>Se importaron %n partidas nuevas.</numerusform>
   </translation>
  </message>
  <message>
   <source>Import…</source>
   <translation>Importar…</translation>
  </message>
  <message>
   <source>In a review, Lesson opens the idea behind a mistake. Statistics count each idea over your latest games without hints, and lead to the positions that you missed.</source>
   <translation>En un análisis, Lección abre la idea que hay detrás de un fallo. Las estadísticas cuentan cada idea en tus últimas partidas sin pistas y llevan a las posiciones que fallaste.</translation>
  </message>
  <message>
   <source>In a spring, the peasants never play, or the landlord plays only once.</source>
   <translation>En una primavera, los campesinos no juegan nunca, o el terrateniente juega solo una vez.</translation>
  </message>
  <message>
   <source>In any replay, What this bot saw lets you check that the bots play fair.</source>
   <translation>En cualquier repetición, «Qué vio este bot» te permite comprobar que los bots juegan limpio.</translation>
  </message>
  <message>
   <source>In either game, a click or a key hurries an animation and does nothing else.</source>
   <translation>En ambos juegos, un clic o una tecla acelera la animación y no hace nada más.</translation>
  </message>
  <message>
   <source>In progress</source>
   <translation>En curso</translation>
  </message>
  <message>
   <source>In progress: {games}</source>
   <translation>En curso: {games}</translation>
  </message>
  <message>
   <source>In the end you go out first.</source>
   <translation>Al final terminas tú primero.</translation>
  </message>
  <message>
   <source>In the end {out_name} goes out first.</source>
   <translation>Al final termina primero {out_name}.</translation>
  </message>
  <message>
   <source>In the menu above the table, Play from here takes the position to a real table, unrecorded.</source>
   <translation>En el menú sobre la mesa, Jugar desde aquí lleva la posición a una mesa real, sin registrarla.</translation>
  </message>
  <message>
   <source>In the peasant’s chapters your partner plays perfectly too, and you win together.</source>
   <translation>En los capítulos del campesino tu compañero también juega a la perfección, y la victoria es de los dos.</translation>
  </message>
  <message>
   <source>In your hand</source>
   <translation>En tu mano</translation>
  </message>
  <message>
   <source>In {games}</source>
   <translation>En {games}</translation>
  </message>
  <message>
   <source>In {games} it came up {times}, and you missed it {misses}.</source>
   <translation>En {games} salió {times} y la fallaste {misses}.</translation>
  </message>
  <message>
   <source>Instant</source>
   <translation>Inmediata</translation>
  </message>
  <message>
   <source>Into deep water.</source>
   <translation>A aguas profundas.</translation>
  </message>
  <message>
   <source>Into the net.</source>
   <translation>A la red.</translation>
  </message>
  <message>
   <source>Invite the call</source>
   <comment>a headline</comment>
   <translation>Provoca la duda</translation>
  </message>
  <message>
   <source>Inés</source>
   <translation>Inés</translation>
  </message>
  <message>
   <source>Is that allowed?</source>
   <translation>¿Eso se puede?</translation>
  </message>
  <message>
   <source>Is that your own work?</source>
   <translation>¿Eso lo hiciste tú?</translation>
  </message>
  <message>
   <source>Is the bid more than one and a half above your count? If not, which face has the table heard?</source>
   <translation>¿Supera la apuesta tu cuenta en más de uno y medio? Si no, ¿qué cara ha oído ya la mesa?</translation>
  </message>
  <message>
   <source>Is the bid more than two above your count? If not, add a die and a half to the repeated face.</source>
   <translation>¿Supera la apuesta tu cuenta en más de dos? Si no, suma un dado y medio a la cara repetida.</translation>
  </message>
  <message>
   <source>Is the bid true? Count your own dice of that face, with your wild ones, and add a third of the dice that you can’t see.</source>
   <translation>¿Es cierta la apuesta? Cuenta tus dados de esa cara, más tus comodines, y suma un tercio de los dados que no ves.</translation>
  </message>
  <message>
   <source>It can’t be true</source>
   <comment>a headline</comment>
   <translation>No puede ser cierta</translation>
  </message>
  <message>
   <source>It clears your {cards} without needing the lead, and breaks nothing up.</source>
   <translation>Sueltas {cards} sin necesitar la salida, y no rompes nada.</translation>
  </message>
  <message numerus="yes">
   <source>It comes back in %n day(s).</source>
   <translation>
    <numerusform>Vuelve dentro de %n día.</numerusform>
    <numerusform>Vuelve dentro de %n días.</numerusform>
   </translation>
  </message>
  <message>
   <source>It comes back to you</source>
   <translation>El turno te vuelve</translation>
  </message>
  <message>
   <source>It counts in no rating or statistics. Afterwards each of you can have a review.</source>
   <translation>No cuenta para la puntuación ni las estadísticas. Al acabar, cada uno puede ver su análisis.</translation>
  </message>
  <message>
   <source>It doubles the stake, and wins you the lead {often}.</source>
   <translation>Dobla la apuesta, y te da la salida {often}.</translation>
  </message>
  <message>
   <source>It draws out the {top} {often}. No other unseen card is higher than your {kept}.</source>
   <translation>Hace caer el {top} {often}. Ninguna otra carta sin ver es más alta que {kept}.</translation>
  </message>
  <message>
   <source>It fights for the lead, and the next one is yours {often}.</source>
   <translation>Disputa la salida, y la próxima es tuya {often}.</translation>
  </message>
  <message>
   <source>It gets harder as your run grows, and one wrong answer ends the run.</source>
   <translation>Cuanto más larga es la racha, más difícil se pone, y un solo fallo la termina.</translation>
  </message>
  <message>
   <source>It goes unanswered {often}, so you lead again.</source>
   <translation>Nadie responde {often}, así que vuelves a salir.</translation>
  </message>
  <message>
   <source>It is a spring, which doubles the score.</source>
   <translation>Es una primavera, que dobla la puntuación.</translation>
  </message>
  <message>
   <source>It is another seat’s turn. A move may be missing before this</source>
   <translation>Es el turno de otro jugador. Quizá falte una jugada antes</translation>
  </message>
  <message>
   <source>It is high enough to come back to you only {back} of the time, and {name} catches it {caught} of the time.</source>
   <translation>Es tan alta que el turno solo te vuelve el {back} de las veces, y {name} la descubre el {caught}.</translation>
  </message>
  <message>
   <source>It is not allowed with two players left, or in a one-die round. Some tables allow it out of turn; this one does not.</source>
   <translation>No se permite cuando quedan dos jugadores ni en una ronda de un dado. En algunas mesas se puede calzar fuera de turno; en esta no.</translation>
  </message>
  <message>
   <source>It is not your turn</source>
   <translation>No es tu turno</translation>
  </message>
  <message>
   <source>It is saved with whoever set it up, and counts in no rating or statistics. Each player finds the finished games under Study, where any seat can be reviewed.</source>
   <translation>Se guarda con quien la preparó, y no cuenta para la puntuación ni las estadísticas. Cada jugador encuentra las partidas terminadas en Estudio, donde se puede analizar cualquier asiento.</translation>
  </message>
  <message>
   <source>It is the shape that matters: your {also} would do as well.</source>
   <translation>Lo que importa es la forma: valdría igual {also}.</translation>
  </message>
  <message>
   <source>It is your only move.</source>
   <translation>Es tu única jugada.</translation>
  </message>
  <message>
   <source>It isn’t clear how many dice the others have left</source>
   <translation>No está claro cuántos dados les quedan a los demás</translation>
  </message>
  <message>
   <source>It isn’t clear what the wild cards stand for</source>
   <translation>No está claro a qué sustituyen las cartas locas</translation>
  </message>
  <message>
   <source>It isn’t clear who sits where</source>
   <translation>No está claro dónde se sienta cada uno</translation>
  </message>
  <message>
   <source>It isn’t high enough</source>
   <translation>No es lo bastante alta</translation>
  </message>
  <message>
   <source>It leaves you {loose} and {winners}.</source>
   <translation>Te quedas con {loose} y {winners}.</translation>
  </message>
  <message>
   <source>It matters who loses the die: {payer} has more dice than {spared}, and is the greater threat. {payer} loses one {better_pays} of the time after the better move, and {pays} after yours.</source>
   <translation>Importa quién pierde el dado: {payer} tiene más que {spared} y es mayor amenaza. {payer} pierde uno el {better_pays} de las veces tras la mejor jugada, y el {pays} tras la tuya.</translation>
  </message>
  <message>
   <source>It might go like this. {moves}</source>
   <translation>Podría seguir así. {moves}</translation>
  </message>
  <message>
   <source>It must be the same shape, or a bomb</source>
   <translation>Debe ser la misma combinación, o una bomba</translation>
  </message>
  <message>
   <source>It must have the same number of cards</source>
   <translation>Debe tener el mismo número de cartas</translation>
  </message>
  <message>
   <source>It never comes back to you: {caller} calls {bidder}’s {bid}.</source>
   <translation>El turno no te vuelve: {caller} duda de la apuesta de {bidder}, {bid}.</translation>
  </message>
  <message>
   <source>It starts a run of plays that nobody can stop.</source>
   <translation>Inicia una serie de jugadas que nadie puede frenar.</translation>
  </message>
  <message>
   <source>It stays on this device</source>
   <translation>Se queda en este equipo</translation>
  </message>
  <message>
   <source>It takes {points} from your rating.</source>
   <translation>Resta {points} a tu puntuación.</translation>
  </message>
  <message>
   <source>It wins the hand at once.</source>
   <translation>Gana la mano en el acto.</translation>
  </message>
  <message>
   <source>It wins the lead {often}, and you can use that to clear your {then}.</source>
   <translation>Gana la salida {often}, y puedes usarla para soltar {then}.</translation>
  </message>
  <message>
   <source>Its own cards</source>
   <translation>Sus cartas</translation>
  </message>
  <message>
   <source>Its own cup</source>
   <translation>Su cubilete</translation>
  </message>
  <message>
   <source>Its rules stay: {rules}</source>
   <translation>Conserva sus reglas: {rules}</translation>
  </message>
  <message>
   <source>Its tables, history, streak, boards, reviews, lessons, drills and own settings will be removed, from the backups too. Only an export can bring them back.</source>
   <translation>Se borrarán sus mesas, historial, racha, clasificaciones, análisis, lecciones, ejercicios y ajustes propios, también de las copias de seguridad. Solo una exportación permite recuperarlos.</translation>
  </message>
  <message>
   <source>It’s boiling over!</source>
   <translation>¡Se desborda la olla!</translation>
  </message>
  <message>
   <source>I’ll make a note.</source>
   <translation>Tomo apuntes.</translation>
  </message>
  <message>
   <source>I’ll need to see proof.</source>
   <translation>Necesito un comprobante.</translation>
  </message>
  <message>
   <source>I’ll take that.</source>
   <translation>Me viene de perlas.</translation>
  </message>
  <message>
   <source>I’ll walk home.</source>
   <translation>Volveré a pie.</translation>
  </message>
  <message>
   <source>I’m not buying it.</source>
   <translation>Eso no lo compro.</translation>
  </message>
  <message>
   <source>I’m still learning!</source>
   <translation>¡Aún estoy aprendiendo!</translation>
  </message>
  <message>
   <source>I’m telling Grandma!</source>
   <translation>¡Se lo cuento a la abuela!</translation>
  </message>
  <message>
   <source>JSON files (*.json)</source>
   <translation>Archivos JSON (*.json)</translation>
  </message>
  <message>
   <source>Jade cups</source>
   <translation>Cubiletes de jade</translation>
  </message>
  <message>
   <source>Judge this move</source>
   <translation>Evaluar la jugada</translation>
  </message>
  <message>
   <source>Judging this move turns everything face up.</source>
   <translation>Evaluar esta jugada lo pone todo boca arriba.</translation>
  </message>
  <message>
   <source>Jumps high</source>
   <translation>Salta alto</translation>
  </message>
  <message>
   <source>Jun</source>
   <translation>Jun</translation>
  </message>
  <message>
   <source>Jun leads from the bottom of the hand, so each lead shows that nothing lower is left.</source>
   <translation>Sale siempre por abajo, así que cada salida revela que no le queda nada menor.</translation>
  </message>
  <message>
   <source>Jun lets a doubtful bid pass, and raises it. Stretch your bids, and call the one that follows.</source>
   <translation>Deja pasar una apuesta dudosa y la sube. Estira las tuyas y duda de la que venga después.</translation>
  </message>
  <message>
   <source>Just a little sting.</source>
   <translation>Solo un pinchacito.</translation>
  </message>
  <message>
   <source>Just a scratch.</source>
   <translation>Es solo un rasguño.</translation>
  </message>
  <message>
   <source>Just as I hoped.</source>
   <translation>Justo lo que quería.</translation>
  </message>
  <message>
   <source>Just before the landlord, top a single below ten with your highest lone single from ten to ace.</source>
   <translation>Justo antes del terrateniente, supera una suelta menor que diez con tu sobrante más alta del diez al as.</translation>
  </message>
  <message>
   <source>Just like the textbook.</source>
   <translation>Como en el libro.</translation>
  </message>
  <message>
   <source>Just the last page.</source>
   <translation>Solo falta una hoja.</translation>
  </message>
  <message>
   <source>Just what I prescribed.</source>
   <translation>Justo lo que receté.</translation>
  </message>
  <message>
   <source>Keep a bomb whole</source>
   <translation>No rompas una bomba</translation>
  </message>
  <message>
   <source>Keep a strong play for the finish</source>
   <translation>Guarda una jugada fuerte para el final</translation>
  </message>
  <message>
   <source>Keep a way back</source>
   <comment>a headline</comment>
   <translation>Guarda con qué volver</translation>
  </message>
  <message>
   <source>Keep a weak play for last</source>
   <translation>Deja una jugada débil para el final</translation>
  </message>
  <message>
   <source>Keep an answer in hand</source>
   <translation>Guarda una respuesta</translation>
  </message>
  <message>
   <source>Keep going, partner!</source>
   <translation>¡Sigue así!</translation>
  </message>
  <message>
   <source>Keep high cards to come back with</source>
   <translation>Guarda cartas altas para recuperar la salida</translation>
  </message>
  <message>
   <source>Keep it</source>
   <translation>Conservar</translation>
  </message>
  <message>
   <source>Keep it together</source>
   <translation>No rompas tus jugadas</translation>
  </message>
  <message>
   <source>Keep singles for their leads</source>
   <translation>Guarda las sueltas para cuando salgan ellos</translation>
  </message>
  <message>
   <source>Keep the lead</source>
   <comment>a headline</comment>
   <translation>Conserva la salida</translation>
  </message>
  <message>
   <source>Keep the number and name your best higher face, if your count covers it. But bid a die more on a face that you hold at least two more of.</source>
   <translation>Mantén el número y di tu mejor cara más alta, si tu cuenta la cubre. Pero sube un dado con una cara de la que tengas al menos dos más.</translation>
  </message>
  <message>
   <source>Keep the stake low with a weak hand</source>
   <translation>Con mano floja, apuesta poco</translation>
  </message>
  <message>
   <source>Keep this game</source>
   <translation>Guardar partida</translation>
  </message>
  <message>
   <source>Keep those cards for later</source>
   <translation>Guarda esas cartas para después</translation>
  </message>
  <message>
   <source>Keep track of the cards that are unseen. Once they can’t top a play of yours, it is a winner, even a pair of jacks. So is one with more cards than any opponent holds. All the rest are losers, even a two while a joker is out. Your last play never has to win, so with a single loser the hand is yours, unless someone has a bomb.</source>
   <translation>Lleva la cuenta de las cartas sin ver. Cuando ya no pueden superar una jugada tuya, es ganadora, aunque sea una pareja de jotas. También lo es la que tiene más cartas que cualquier rival. Las demás son perdedoras, incluso un dos mientras quede un comodín. Tu última jugada no necesita ganar: con una sola perdedora la mano es tuya, salvo que alguien tenga una bomba.</translation>
  </message>
  <message>
   <source>Keep your plays together</source>
   <translation>No rompas tus jugadas</translation>
  </message>
  <message>
   <source>Keep your {cards} for last</source>
   <translation>Deja {cards} para el final</translation>
  </message>
  <message>
   <source>Keep your {kept} as a bomb</source>
   <translation>Guarda {kept} como bomba</translation>
  </message>
  <message>
   <source>Keep your {kept} as an answer</source>
   <translation>Guarda {kept} para responder</translation>
  </message>
  <message>
   <source>Keep your {kept} together</source>
   <translation>No rompas {kept}</translation>
  </message>
  <message>
   <source>Keeps you guessing</source>
   <translation>Imprevisible</translation>
  </message>
  <message>
   <source>Kept</source>
   <translation>Guardada</translation>
  </message>
  <message>
   <source>Keys</source>
   <comment>help tab</comment>
   <translation>Teclas</translation>
  </message>
  <message>
   <source>Kicked like a mule.</source>
   <translation>Vaya patada de mula.</translation>
  </message>
  <message>
   <source>Kit</source>
   <translation>Kit</translation>
  </message>
  <message>
   <source>Know when to call</source>
   <translation>Cuándo dudar</translation>
  </message>
  <message>
   <source>Kofi</source>
   <translation>Kofi</translation>
  </message>
  <message>
   <source>Lacquer cups</source>
   <translation>Cubiletes de laca</translation>
  </message>
  <message>
   <source>Ladder</source>
   <translation>Escalafón</translation>
  </message>
  <message>
   <source>Lan</source>
   <translation>Lan</translation>
  </message>
  <message>
   <source>Land in sight.</source>
   <translation>Tierra a la vista.</translation>
  </message>
  <message>
   <source>Landlord</source>
   <translation>Terrateniente</translation>
  </message>
  <message>
   <source>Landlord and peasant</source>
   <translation>Terrateniente y campesino</translation>
  </message>
  <message>
   <source>Landlord, bid {value}</source>
   <translation>Terrateniente, con {value}</translation>
  </message>
  <message>
   <source>Landlord: {sum}</source>
   <translation>Terrateniente: {sum}</translation>
  </message>
  <message>
   <source>Landlord: {value}</source>
   <translation>Terrateniente: {value}</translation>
  </message>
  <message>
   <source>Language</source>
   <translation>Idioma</translation>
  </message>
  <message>
   <source>Lao Wu</source>
   <translation>Lao Wu</translation>
  </message>
  <message>
   <source>Large hands can take a minute.</source>
   <translation>Con manos grandes puede tardar un minuto.</translation>
  </message>
  <message>
   <source>Larger cards</source>
   <translation>Cartas más grandes</translation>
  </message>
  <message>
   <source>Last move</source>
   <translation>Última jugada</translation>
  </message>
  <message>
   <source>Last question!</source>
   <translation>¡Última pregunta!</translation>
  </message>
  <message>
   <source>Lead a pair here</source>
   <translation>Aquí, sal con una pareja</translation>
  </message>
  <message>
   <source>Lead a shape that you can fight for</source>
   <translation>Sal con una combinación que puedas disputar</translation>
  </message>
  <message>
   <source>Lead a single here</source>
   <translation>Aquí, sal con una suelta</translation>
  </message>
  <message>
   <source>Lead the pair first</source>
   <translation>Primero la pareja</translation>
  </message>
  <message>
   <source>Lead the shape that they passed on</source>
   <translation>Abre con lo que dejaron pasar</translation>
  </message>
  <message>
   <source>Lead the {cards} while you can. It leaves you {rest_count}: {rest}.</source>
   <translation>Sal con {cards} mientras puedas. Te quedas con {rest_count}: {rest}.</translation>
  </message>
  <message>
   <source>Lead the {cards}, your lowest card. If {partner} holds anything higher, you have both won.</source>
   <translation>Sal con {cards}, tu carta más baja. Si {partner} tiene algo más alto, la victoria es de los dos.</translation>
  </message>
  <message>
   <source>Lead the {cards}, your lowest play, while you can. The rest can wait: {rest}.</source>
   <translation>Sal con {cards}, tu jugada más baja, ahora que puedes. El resto puede esperar: {rest}.</translation>
  </message>
  <message>
   <source>Lead the {cards}. If it is topped, your {back} is there to win the lead back, with one loser left.</source>
   <translation>Sal con {cards}. Si te superan, tienes {back} para recuperar la salida, con una sola perdedora.</translation>
  </message>
  <message>
   <source>Lead the {cards}. With one card, {next} can’t follow it.</source>
   <translation>Sal con {cards}. Con una sola carta, {next} no puede responder.</translation>
  </message>
  <message>
   <source>Lead the {cards}. {proof} Keep the {losers} for last, when it no longer matters who could top it.</source>
   <translation>Sal con {cards}. {proof} Deja {losers} para el final, cuando ya da igual quién lo supere.</translation>
  </message>
  <message>
   <source>Lead them to a face that you lack</source>
   <translation>Llévalos a una cara que no tienes</translation>
  </message>
  <message>
   <source>Lead what is harder to answer</source>
   <translation>Sal con lo que cuesta más superar</translation>
  </message>
  <message>
   <source>Lead what you can win back</source>
   <translation>Abre con lo que puedas recuperar</translation>
  </message>
  <message>
   <source>Lead your long plays while you can</source>
   <translation>Sal con tus jugadas largas mientras puedas</translation>
  </message>
  <message>
   <source>Lead your low cards</source>
   <comment>a headline</comment>
   <translation>Sal con las cartas bajas</translation>
  </message>
  <message>
   <source>Lead your low cards while you can</source>
   <translation>Suelta las bajas mientras tienes la salida</translation>
  </message>
  <message>
   <source>Leaderboard</source>
   <translation>Clasificación</translation>
  </message>
  <message>
   <source>Leading your {cards} saves you no turn. After {better}, it goes along for free as a spare {better_often}.</source>
   <translation>Salir con {cards} no te ahorra ningún turno. Tras {better}, se va gratis de acompañante {better_often}.</translation>
  </message>
  <message>
   <source>Leads pairs</source>
   <translation>Sale con parejas</translation>
  </message>
  <message>
   <source>Learn</source>
   <comment>the course</comment>
   <translation>Curso</translation>
  </message>
  <message>
   <source>Learn it in a few minutes</source>
   <translation>Se aprende en unos minutos</translation>
  </message>
  <message>
   <source>Learn wild cards</source>
   <translation>Aprende las cartas locas</translation>
  </message>
  <message>
   <source>Leather cups</source>
   <translation>Cubiletes de cuero</translation>
  </message>
  <message>
   <source>Leave fewer loose plays</source>
   <translation>Deja menos jugadas sueltas</translation>
  </message>
  <message>
   <source>Leave fewer plays</source>
   <translation>Deja menos jugadas</translation>
  </message>
  <message>
   <source>Leave it to your partner</source>
   <comment>a headline</comment>
   <translation>Déjaselo a tu compañero</translation>
  </message>
  <message>
   <source>Leave room for your partner</source>
   <translation>Deja sitio a tu compañero</translation>
  </message>
  <message>
   <source>Leave this table?</source>
   <translation>¿Dejar esta mesa?</translation>
  </message>
  <message>
   <source>Leave yourself room</source>
   <translation>Déjate margen</translation>
  </message>
  <message>
   <source>Leaving only pauses the match. If you give up, the deals that are left count as lost, and it costs as much as any loss can.</source>
   <translation>Salir solo pausa el duelo. Si te rindes, las partidas que quedan cuentan como perdidas, y te cuesta tanto como la peor derrota.</translation>
  </message>
  <message>
   <source>Led now, your {cards} is likely to be topped. As your last play it need not hold, since it ends the hand. After {better}, you go out that way {better_often}.</source>
   <translation>Si sales ahora con {cards}, es probable que te superen. Como última jugada eso da igual, porque termina la mano. Tras {better}, terminas así {better_often}.</translation>
  </message>
  <message numerus="yes">
   <source>Left out %n item(s), damaged or against the rules:</source>
   <translation>
    <numerusform>Se omitió %n entrada dañada o contraria a las reglas:</numerusform>
    <numerusform>Se omitieron %n entradas dañadas o contrarias a las reglas:</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>Left with %n player(s) still in: {points} points</source>
   <translation>
    <numerusform>Abandono con %n rival en juego: {points} puntos</numerusform>
    <numerusform>Abandono con %n rivales en juego: {points} puntos</numerusform>
   </translation>
  </message>
  <message>
   <source>Legend</source>
   <comment>rank</comment>
   <translation>Leyenda</translation>
  </message>
  <message>
   <source>Length</source>
   <translation>Duración</translation>
  </message>
  <message>
   <source>Lesson</source>
   <translation>Lección</translation>
  </message>
  <message>
   <source>Lesson done</source>
   <translation>Lección terminada</translation>
  </message>
  <message>
   <source>Lesson {number} of {total}</source>
   <translation>Lección {number} de {total}</translation>
  </message>
  <message>
   <source>Lessons</source>
   <translation>Lecciones</translation>
  </message>
  <message>
   <source>Let it pass</source>
   <translation>Déjala pasar</translation>
  </message>
  <message>
   <source>Let me examine that.</source>
   <translation>Déjame examinar eso.</translation>
  </message>
  <message>
   <source>Let the bids pick your face</source>
   <translation>Elige la cara según las apuestas</translation>
  </message>
  <message>
   <source>Let us begin on time.</source>
   <translation>Empecemos puntuales.</translation>
  </message>
  <message>
   <source>Let your partner in</source>
   <comment>a headline</comment>
   <translation>Da entrada a tu compañero</translation>
  </message>
  <message>
   <source>Let your partner run</source>
   <translation>Deja correr a tu compañero</translation>
  </message>
  <message>
   <source>Let your partner’s play stand</source>
   <translation>Deja la jugada de tu compañero</translation>
  </message>
  <message>
   <source>Let your partner’s play stand</source>
   <comment>a headline</comment>
   <translation>Respeta la jugada de tu compañero</translation>
  </message>
  <message>
   <source>Let your {kept} carry the {cards}</source>
   <translation>Que {kept} se lleve {cards}</translation>
  </message>
  <message>
   <source>Letting your partner’s play stand would also have been fine.</source>
   <translation>También habría estado bien dejar la jugada de tu compañero.</translation>
  </message>
  <message>
   <source>Let’s cast off.</source>
   <translation>Soltemos amarras.</translation>
  </message>
  <message>
   <source>Let’s have a look.</source>
   <translation>Vamos a verlo.</translation>
  </message>
  <message>
   <source>Let’s liven things up.</source>
   <translation>Animemos esto.</translation>
  </message>
  <message>
   <source>Let’s open the case.</source>
   <translation>Veamos el mecanismo.</translation>
  </message>
  <message>
   <source>Let’s ride.</source>
   <translation>¡Al galope!</translation>
  </message>
  <message>
   <source>Level</source>
   <translation>Nivel</translation>
  </message>
  <message>
   <source>Level at {ahead} each</source>
   <translation>Empate a {ahead}</translation>
  </message>
  <message>
   <source>Level {number} of {total}</source>
   <translation>Nivel {number} de {total}</translation>
  </message>
  <message>
   <source>Levels</source>
   <translation>Niveles</translation>
  </message>
  <message>
   <source>Liar!</source>
   <translation>¡Dudo!</translation>
  </message>
  <message>
   <source>Liar’s Dice</source>
   <translation>Dados mentirosos</translation>
  </message>
  <message>
   <source>Licences</source>
   <translation>Licencias</translation>
  </message>
  <message>
   <source>Lift the lid!</source>
   <translation>¡A destapar la olla!</translation>
  </message>
  <message>
   <source>Like clockwork.</source>
   <translation>Como un reloj.</translation>
  </message>
  <message>
   <source>Likely false</source>
   <translation>Más bien falsa</translation>
  </message>
  <message>
   <source>Likely true</source>
   <translation>Más bien cierta</translation>
  </message>
  <message>
   <source>Line {line}: {cause}</source>
   <translation>Línea {line}: {cause}</translation>
  </message>
  <message>
   <source>Listen to the bidding</source>
   <translation>Escucha las pujas</translation>
  </message>
  <message>
   <source>Listen to the bids</source>
   <translation>Escucha las apuestas</translation>
  </message>
  <message>
   <source>Locked</source>
   <translation>Bloqueado</translation>
  </message>
  <message>
   <source>Longer lines, with more ways to go wrong.</source>
   <translation>Variantes más largas, con más formas de equivocarse.</translation>
  </message>
  <message>
   <source>Longest Daily streak</source>
   <translation>Mayor racha de retos</translation>
  </message>
  <message>
   <source>Longest winning streak</source>
   <translation>Mayor racha de victorias</translation>
  </message>
  <message>
   <source>Longest: {count}</source>
   <comment>streak</comment>
   <translation>La mayor: {count}</translation>
  </message>
  <message>
   <source>Look at the cards that are still out. Which of your plays can be topped?</source>
   <translation>Mira las cartas que faltan por salir. ¿Cuáles de tus jugadas se pueden superar?</translation>
  </message>
  <message>
   <source>Look at your cup or hand, at a table with friends</source>
   <translation>Mirar tu cubilete o tu mano, en una mesa con amigos</translation>
  </message>
  <message>
   <source>Look for another way to split your hand</source>
   <translation>Busca otra forma de repartir tu mano</translation>
  </message>
  <message>
   <source>Loose plays</source>
   <translation>Jugadas sueltas</translation>
  </message>
  <message>
   <source>Loose plays that your allowance covers have no mark.</source>
   <translation>Las jugadas sueltas que cubre tu ventaja no llevan marca.</translation>
  </message>
  <message>
   <source>Lost as landlord</source>
   <translation>Derrota de terrateniente</translation>
  </message>
  <message>
   <source>Lost as peasant</source>
   <translation>Derrota de campesino</translation>
  </message>
  <message>
   <source>Lost to a spring</source>
   <translation>Primavera en contra</translation>
  </message>
  <message>
   <source>Lovely.</source>
   <translation>De maravilla.</translation>
  </message>
  <message>
   <source>Loves sixes</source>
   <translation>Adora los seises</translation>
  </message>
  <message>
   <source>Low cards are hard to play on other people’s leads, so clear your {cards} on your own.</source>
   <translation>Las cartas bajas cuesta jugarlas cuando salen otros, así que suelta {cards} ahora que sales tú.</translation>
  </message>
  <message>
   <source>Low cards are hard to play on other people’s leads, so this was the time to clear your {cards}. After {played}, you fail to clear your {cards}, and lose, {often}.</source>
   <translation>Las cartas bajas cuesta jugarlas cuando salen otros, así que era el momento de soltar {cards}. Tras {played}, no llegas a soltar del todo {cards}, y pierdes, {often}.</translation>
  </message>
  <message>
   <source>Low cards first</source>
   <translation>Primero las bajas</translation>
  </message>
  <message>
   <source>Lower all cards</source>
   <translation>Bajar todas las cartas</translation>
  </message>
  <message>
   <source>Lower the last card raised</source>
   <translation>Bajar la última carta levantada</translation>
  </message>
  <message>
   <source>Lowest card first</source>
   <translation>Primero la más baja</translation>
  </message>
  <message>
   <source>Luck helped, but not enough to win.</source>
   <translation>La suerte ayudó, pero no bastó para ganar.</translation>
  </message>
  <message>
   <source>Luck or the others’ mistakes helped you.</source>
   <translation>Te ayudaron la suerte o los errores ajenos.</translation>
  </message>
  <message>
   <source>Luck played little part.</source>
   <translation>La suerte influyó poco.</translation>
  </message>
  <message>
   <source>Luck was against you too.</source>
   <translation>La suerte tampoco te acompañó.</translation>
  </message>
  <message>
   <source>Luck was against you.</source>
   <translation>La suerte no te acompañó.</translation>
  </message>
  <message>
   <source>Lulu</source>
   <translation>Lulu</translation>
  </message>
  <message>
   <source>MMMM yyyy</source>
   <comment>a month, as a Qt pattern</comment>
   <translation>MMMM 'de' yyyy</translation>
  </message>
  <message>
   <source>Make another move</source>
   <translation>Hacer otra jugada</translation>
  </message>
  <message>
   <source>Make the best move</source>
   <translation>Hacer la mejor jugada</translation>
  </message>
  <message>
   <source>Make the bid</source>
   <translation>Hacer la apuesta</translation>
  </message>
  <message>
   <source>Make the landlord pay</source>
   <translation>Que pague el terrateniente</translation>
  </message>
  <message>
   <source>Make them break up their sets</source>
   <translation>Haz que rompan sus grupos</translation>
  </message>
  <message>
   <source>Make them overreach</source>
   <translation>Haz que se pasen</translation>
  </message>
  <message>
   <source>Make them pay</source>
   <comment>a headline</comment>
   <translation>Haz que les cueste</translation>
  </message>
  <message>
   <source>Make them spend a top card</source>
   <translation>Hazles gastar una carta alta</translation>
  </message>
  <message>
   <source>Make your move below, and the coach will say how it was.</source>
   <translation>Haz tu jugada abajo y el entrenador te dirá qué tal es.</translation>
  </message>
  <message>
   <source>Making a bid</source>
   <translation>Apostar</translation>
  </message>
  <message>
   <source>Marco</source>
   <translation>Marco</translation>
  </message>
  <message>
   <source>Mark each hand, as in “my hand: …” or “landlord’s hand: …”.</source>
   <translation>Señala cada mano, como en «mi mano: …» o «mano del terrateniente: …».</translation>
  </message>
  <message>
   <source>Marked urgent.</source>
   <translation>Con sello de urgente.</translation>
  </message>
  <message>
   <source>Master</source>
   <translation>Maestro</translation>
  </message>
  <message>
   <source>Master and the coach need the compiled engine. Install a C compiler, then install the game again.</source>
   <translation>El Maestro y el entrenador necesitan el motor compilado. Instala un compilador de C y vuelve a instalar el juego.</translation>
  </message>
  <message>
   <source>Master, Lan, Omar, Lao Wu and Grandma Yun remember those rounds, and learn each player’s habits from them. After a game with one of them, you are shown your tells.</source>
   <translation>El Maestro, Lan, Omar, Lao Wu y la abuela Yun recuerdan esas rondas y aprenden de ellas los hábitos de cada jugador. Tras una partida con alguno, verás lo que te delata.</translation>
  </message>
  <message>
   <source>Mastered</source>
   <translation>Dominados</translation>
  </message>
  <message>
   <source>Match</source>
   <translation>Duelo</translation>
  </message>
  <message>
   <source>Matches</source>
   <translation>Duelos</translation>
  </message>
  <message>
   <source>Mean cost {cost}</source>
   <translation>Coste medio: {cost}</translation>
  </message>
  <message>
   <source>Medium</source>
   <translation>Medio</translation>
  </message>
  <message>
   <source>Mei</source>
   <translation>Mei</translation>
  </message>
  <message>
   <source>Mind my blood pressure!</source>
   <translation>¡Ay, mi presión!</translation>
  </message>
  <message>
   <source>Mind the spring</source>
   <translation>Ojo con la primavera</translation>
  </message>
  <message>
   <source>Mind the stake</source>
   <translation>Ojo con la apuesta</translation>
  </message>
  <message>
   <source>Mind the teacups!</source>
   <translation>¡Cuidado con las tazas!</translation>
  </message>
  <message>
   <source>Missed a trap</source>
   <translation>Había una trampa</translation>
  </message>
  <message>
   <source>Missed the exact call</source>
   <translation>Había que calzar</translation>
  </message>
  <message>
   <source>Mode</source>
   <translation>Modo</translation>
  </message>
  <message>
   <source>Modes</source>
   <translation>Modos</translation>
  </message>
  <message>
   <source>More</source>
   <translation>Más</translation>
  </message>
  <message>
   <source>More</source>
   <comment>a menu</comment>
   <translation>Más</translation>
  </message>
  <message>
   <source>More chilli!</source>
   <translation>¡Más picante!</translation>
  </message>
  <message>
   <source>More tea, anyone?</source>
   <translation>¿Alguien quiere más té?</translation>
  </message>
  <message>
   <source>More than one rival has bid {faces}. Their cups probably make up for what yours lacks.</source>
   <translation>Más de un rival ha apostado a {faces}. Sus cubiletes seguramente ponen lo que le falta al tuyo.</translation>
  </message>
  <message>
   <source>More than two above your count is always a call. A bid more than one and a half above is doubtful, but up to two a call is still a gamble: the bidder may well hold the difference. So don’t ask only whether the bid is true. Ask whether you have anything safer than calling it. If you do, let the next player have the problem. If not, two above is already enough to call.</source>
   <translation>A más de dos sobre tu cuenta se duda siempre. A más de uno y medio la apuesta es dudosa, pero hasta dos, dudar sigue siendo jugársela: quien apostó bien puede tener la diferencia. Así que no preguntes solo si es cierta. Pregunta si tienes algo más seguro que dudar. Si lo tienes, pásale el problema al siguiente. Si no, con dos justos ya basta para dudar.</translation>
  </message>
  <message>
   <source>More than you needed to claim</source>
   <translation>Más dados de los necesarios</translation>
  </message>
  <message>
   <source>Most irregular!</source>
   <translation>¡Esto es muy irregular!</translation>
  </message>
  <message>
   <source>Mouse</source>
   <translation>Ratón</translation>
  </message>
  <message>
   <source>Move along the list</source>
   <translation>Moverse por la lista</translation>
  </message>
  <message>
   <source>Move along your hand</source>
   <translation>Moverse por tu mano</translation>
  </message>
  <message>
   <source>Move {number} of {total}</source>
   <translation>Jugada {number} de {total}</translation>
  </message>
  <message>
   <source>Moves</source>
   <translation>Jugadas</translation>
  </message>
  <message>
   <source>Music to my ears.</source>
   <translation>Música para mis oídos.</translation>
  </message>
  <message>
   <source>My dumplings!</source>
   <translation>¡Mis empanadas!</translation>
  </message>
  <message>
   <source>My errands are done!</source>
   <translation>¡Ya hice los recados!</translation>
  </message>
  <message>
   <source>My time will come.</source>
   <translation>Ya llegará mi hora.</translation>
  </message>
  <message>
   <source>Nadia</source>
   <translation>Nadia</translation>
  </message>
  <message>
   <source>Name</source>
   <translation>Nombre</translation>
  </message>
  <message>
   <source>Name at seat {number}</source>
   <translation>Nombre en el asiento {number}</translation>
  </message>
  <message>
   <source>Name them, as in “666 with 4”.</source>
   <translation>Escríbelas, como en «666 con 4».</translation>
  </message>
  <message>
   <source>Nearly sold out!</source>
   <translation>¡Últimas unidades!</translation>
  </message>
  <message>
   <source>Nearly there!</source>
   <translation>¡Ya casi!</translation>
  </message>
  <message>
   <source>Needs the engine</source>
   <translation>Necesita el motor</translation>
  </message>
  <message>
   <source>Neither</source>
   <translation>Ninguno</translation>
  </message>
  <message>
   <source>Never bluffs</source>
   <translation>Nunca engaña</translation>
  </message>
  <message>
   <source>New rank: {title}</source>
   <translation>Nuevo rango: {title}</translation>
  </message>
  <message>
   <source>New run</source>
   <translation>Nueva racha</translation>
  </message>
  <message>
   <source>New table</source>
   <translation>Mesa nueva</translation>
  </message>
  <message>
   <source>New to this game?</source>
   <translation>¿Primera vez?</translation>
  </message>
  <message>
   <source>Newcomer</source>
   <comment>rank</comment>
   <translation>Debutante</translation>
  </message>
  <message>
   <source>Next</source>
   <comment>a step</comment>
   <translation>Siguiente</translation>
  </message>
  <message>
   <source>Next</source>
   <comment>step</comment>
   <translation>Siguiente</translation>
  </message>
  <message>
   <source>Next chapter</source>
   <translation>Siguiente capítulo</translation>
  </message>
  <message>
   <source>Next drill</source>
   <translation>Siguiente ejercicio</translation>
  </message>
  <message>
   <source>Next for you</source>
   <translation>Tu próxima lección</translation>
  </message>
  <message>
   <source>Next for you is the idea that has cost you most, of those that you have missed since you last took their lesson. Without one, it is the next lesson in order.</source>
   <translation>Tu próxima lección es la idea que más te ha costado, entre las que has fallado desde que hiciste su lección. Si no hay ninguna, es la siguiente del curso.</translation>
  </message>
  <message>
   <source>Next game</source>
   <translation>Siguiente partida</translation>
  </message>
  <message>
   <source>Next hand</source>
   <translation>Siguiente mano</translation>
  </message>
  <message>
   <source>Next lesson</source>
   <translation>Siguiente lección</translation>
  </message>
  <message>
   <source>Next match</source>
   <translation>Siguiente duelo</translation>
  </message>
  <message>
   <source>Next mistake</source>
   <translation>Siguiente fallo</translation>
  </message>
  <message>
   <source>Next month</source>
   <translation>Mes siguiente</translation>
  </message>
  <message>
   <source>Next move</source>
   <translation>Jugada siguiente</translation>
  </message>
  <message>
   <source>Next or previous mistake</source>
   <translation>Fallo siguiente o anterior</translation>
  </message>
  <message>
   <source>Next patient, please.</source>
   <translation>Que pase el siguiente.</translation>
  </message>
  <message>
   <source>Next play</source>
   <translation>Siguiente jugada</translation>
  </message>
  <message>
   <source>Next position</source>
   <translation>Siguiente posición</translation>
  </message>
  <message>
   <source>Next puzzle</source>
   <translation>Siguiente problema</translation>
  </message>
  <message>
   <source>Next question</source>
   <translation>Siguiente pregunta</translation>
  </message>
  <message>
   <source>Next round</source>
   <translation>Siguiente ronda</translation>
  </message>
  <message>
   <source>Next time, then.</source>
   <translation>Otra vez será.</translation>
  </message>
  <message>
   <source>Next to move: {name}</source>
   <translation>Turno: {name}</translation>
  </message>
  <message>
   <source>Next up</source>
   <translation>Próximo rival</translation>
  </message>
  <message>
   <source>Next: {number} of {total}</source>
   <translation>Siguiente: {number} de {total}</translation>
  </message>
  <message>
   <source>Nicely done, dear.</source>
   <translation>Bien hecho, tesoro.</translation>
  </message>
  <message>
   <source>Nico</source>
   <translation>Nico</translation>
  </message>
  <message>
   <source>No answer</source>
   <translation>Sin respuesta</translation>
  </message>
  <message>
   <source>No bid yet</source>
   <translation>Aún sin apuesta</translation>
  </message>
  <message>
   <source>No choice</source>
   <translation>Sin elección</translation>
  </message>
  <message>
   <source>No clear tell this time. One game is too short to show every habit.</source>
   <translation>Esta vez, nada claro. Una partida es poco para mostrar todos los hábitos.</translation>
  </message>
  <message>
   <source>No clues</source>
   <translation>Sin pistas</translation>
  </message>
  <message>
   <source>No defence could stop that.</source>
   <translation>Ninguna defensa podía impedirlo.</translation>
  </message>
  <message>
   <source>No difference</source>
   <comment>a grade</comment>
   <translation>Indiferente</translation>
  </message>
  <message>
   <source>No double</source>
   <translation>No doblo</translation>
  </message>
  <message>
   <source>No games here</source>
   <translation>Aquí no hay partidas</translation>
  </message>
  <message>
   <source>No grab</source>
   <translation>No arrebato</translation>
  </message>
  <message>
   <source>No hand or cup is wholly known, so the coach will judge no move.</source>
   <translation>Ninguna mano ni cubilete se conoce del todo, así que el entrenador no juzgará ninguna jugada.</translation>
  </message>
  <message>
   <source>No higher bid</source>
   <translation>No hay apuesta mayor</translation>
  </message>
  <message>
   <source>No higher rank has two cards out.</source>
   <translation>De ningún valor más alto les quedan dos cartas.</translation>
  </message>
  <message>
   <source>No lone single below a two tops the {standing}, so play a two. {price}</source>
   <translation>Ninguna carta sobrante menor que un dos supera {standing}, así que juega un dos. {price}</translation>
  </message>
  <message>
   <source>No mistakes</source>
   <translation>Ningún fallo</translation>
  </message>
  <message>
   <source>No mistakes.</source>
   <translation>Ningún fallo.</translation>
  </message>
  <message>
   <source>No move wins against the best defence</source>
   <translation>Ninguna jugada gana contra la mejor defensa</translation>
  </message>
  <message>
   <source>No need to go so high</source>
   <translation>No hacía falta subir tanto</translation>
  </message>
  <message>
   <source>No opponent can top {better}.</source>
   <translation>Tras {better}, ningún rival puede superarte.</translation>
  </message>
  <message>
   <source>No opponent gets rid of a low play on this trick.</source>
   <translation>Ningún rival se quita una jugada baja en esta baza.</translation>
  </message>
  <message>
   <source>No opponent has enough cards left to follow it.</source>
   <translation>A ningún rival le quedan cartas suficientes para seguirlo.</translation>
  </message>
  <message>
   <source>No opponent spends a two or a joker on this trick.</source>
   <translation>Ningún rival gasta un dos ni un comodín en esta baza.</translation>
  </message>
  <message>
   <source>No ordinary raise is covered, even with the bids. But on ones, half the number is enough, and a sixth of the {hidden} hidden dice is {share}.</source>
   <translation>Ninguna subida normal está cubierta, ni con las apuestas. Pero con ases basta la mitad, y un sexto de los {hidden} dados ocultos es {share}.</translation>
  </message>
  <message>
   <source>No player is called {name}. The players are: {list}</source>
   <translation>Ningún jugador se llama {name}. Los jugadores son: {list}</translation>
  </message>
  <message>
   <source>No points</source>
   <translation>Sin puntos</translation>
  </message>
  <message>
   <source>No refunds!</source>
   <translation>¡No hay devoluciones!</translation>
  </message>
  <message>
   <source>No score yet</source>
   <translation>Aún sin marcador</translation>
  </message>
  <message>
   <source>No shuffle</source>
   <translation>Sin barajar</translation>
  </message>
  <message>
   <source>No single card of theirs beats a two now.</source>
   <translation>Ya no tienen ninguna carta suelta que gane a un dos.</translation>
  </message>
  <message>
   <source>No single idea</source>
   <translation>Sin una idea clara</translation>
  </message>
  <message>
   <source>No streak yet</source>
   <translation>Aún sin racha</translation>
  </message>
  <message>
   <source>No way!</source>
   <translation>¡Qué va!</translation>
  </message>
  <message>
   <source>Nobody</source>
   <translation>Nadie</translation>
  </message>
  <message>
   <source>Nobody bids. Dealing again</source>
   <translation>Nadie puja. Se reparte de nuevo</translation>
  </message>
  <message>
   <source>Nobody has claimed the landlord yet, so there is nothing to grab</source>
   <translation>Nadie ha pedido ser terrateniente, así que no hay nada que arrebatar</translation>
  </message>
  <message>
   <source>Nobody loses a die</source>
   <translation>Nadie pierde un dado</translation>
  </message>
  <message>
   <source>None</source>
   <comment>cards</comment>
   <translation>Ninguna</translation>
  </message>
  <message>
   <source>None of your choices made a difference.</source>
   <translation>Ninguna de tus decisiones cambiaba el resultado.</translation>
  </message>
  <message>
   <source>None of your games has this mode and period.</source>
   <translation>Ninguna de tus partidas es de este modo y periodo.</translation>
  </message>
  <message>
   <source>Normal</source>
   <translation>Normal</translation>
  </message>
  <message>
   <source>Not every bid is worth the same. A rival with five dice who names a face may hold three of it. A rival with one die holds one at most, and is largely guessing. So when two faces look equally safe, count the dice in the cups that bid them, and trust the face that is backed by more.</source>
   <translation>No todas las apuestas valen lo mismo. Un rival con cinco dados que dice una cara puede tener tres. Un rival con un dado tiene uno como mucho, y más bien adivina. Así que, si dos caras parecen igual de seguras, cuenta los dados de los cubiletes que las dijeron y fíate de la que más dados respalden.</translation>
  </message>
  <message>
   <source>Not long now.</source>
   <translation>Ya queda poco.</translation>
  </message>
  <message>
   <source>Not my day.</source>
   <translation>No es mi día.</translation>
  </message>
  <message>
   <source>Not my first rodeo.</source>
   <translation>No es mi primer rodeo.</translation>
  </message>
  <message>
   <source>Not played</source>
   <translation>Sin jugar</translation>
  </message>
  <message>
   <source>Not quite</source>
   <translation>No del todo</translation>
  </message>
  <message>
   <source>Not quite enough</source>
   <comment>a headline</comment>
   <translation>No llega a bastar</translation>
  </message>
  <message>
   <source>Not quite. {reason}</source>
   <translation>No del todo. {reason}</translation>
  </message>
  <message>
   <source>Not recorded</source>
   <translation>No se registra</translation>
  </message>
  <message>
   <source>Not taken from the file: {what}</source>
   <translation>No se tomó del archivo: {what}</translation>
  </message>
  <message>
   <source>Noted, with regret.</source>
   <translation>Lo anoto, con pesar.</translation>
  </message>
  <message>
   <source>Nothing can stop you.</source>
   <translation>Nada puede pararte.</translation>
  </message>
  <message>
   <source>Nothing can top it.</source>
   <translation>Nada puede superarlo.</translation>
  </message>
  <message>
   <source>Nothing hung on it</source>
   <translation>Daba igual</translation>
  </message>
  <message>
   <source>Nothing in your hand beats that</source>
   <translation>Nada en tu mano la supera</translation>
  </message>
  <message>
   <source>Nothing in your hand tops that, so pass. You can still play next time.</source>
   <translation>Nada en tu mano la supera, así que pasa. Podrás jugar en el próximo turno.</translation>
  </message>
  <message>
   <source>Nothing is due</source>
   <translation>Nada pendiente</translation>
  </message>
  <message>
   <source>Nothing is recorded. You can ask for hints, and take a move back.</source>
   <translation>No se registra nada. Puedes pedir pistas y deshacer jugadas.</translation>
  </message>
  <message>
   <source>Nothing is wagered and nothing is sent. There is no account, no payment and no network connection, and points are only points.</source>
   <translation>No se apuesta dinero ni se envía nada. No hay cuenta, pagos ni conexión de red, y los puntos son solo puntos.</translation>
  </message>
  <message>
   <source>Nothing is wild for a bid on ones, so only a sixth of the hidden dice count. Expect about {sum}, and you bid {quantity}.</source>
   <translation>Para los ases no hay comodín, así que solo cuenta un sexto de los dados ocultos. Espera unos {sum}, y apostaste {quantity}.</translation>
  </message>
  <message>
   <source>Nothing is wild. Ones are the lowest face, and are bid like any other.</source>
   <translation>No hay comodines. El as es la cara más baja y se apuesta como cualquier otra.</translation>
  </message>
  <message>
   <source>Nothing of that shape is higher.</source>
   <translation>No hay nada más alto de esa forma.</translation>
  </message>
  <message>
   <source>Nothing short of a bomb beats it, and that would double the stake, win or lose.</source>
   <translation>Hace falta una bomba para superarla, y eso doblaría la apuesta, ganes o pierdas.</translation>
  </message>
  <message>
   <source>Nothing to go by yet.</source>
   <translation>Aún no hay pistas.</translation>
  </message>
  <message>
   <source>Nothing ventured!</source>
   <translation>¡Quien no arriesga…!</translation>
  </message>
  <message>
   <source>Nothing was exported.</source>
   <translation>No se exportó nada.</translation>
  </message>
  <message>
   <source>Nothing was imported.</source>
   <translation>No se importó nada.</translation>
  </message>
  <message>
   <source>Nothing was safe.</source>
   <translation>Nada era seguro.</translation>
  </message>
  <message>
   <source>Now be a peasant</source>
   <translation>Ahora, de campesino</translation>
  </message>
  <message>
   <source>Now it is decided</source>
   <translation>Ya está decidido</translation>
  </message>
  <message>
   <source>Now play. When an idea costs you in a game, its lesson comes back here.</source>
   <translation>Ahora, a jugar. Cuando una idea te cueste en una partida, su lección volverá aquí.</translation>
  </message>
  <message>
   <source>Now she names her best face, and now her worst. She learns your habits as you play, so keep her guessing too.</source>
   <translation>Unas veces dice su mejor cara y otras la peor. Aprende tus hábitos mientras juegas, así que despístala tú también.</translation>
  </message>
  <message>
   <source>Now sort the rest into runs, and triplets with their spares. Loose plays: {loose_cards}.</source>
   <translation>Ahora ordena el resto en escaleras y tríos con sus acompañantes. Jugadas sueltas: {loose_cards}.</translation>
  </message>
  <message>
   <source>Now that was a game.</source>
   <translation>Eso sí fue una partida.</translation>
  </message>
  <message>
   <source>Now the high note.</source>
   <translation>Ahora, la nota alta.</translation>
  </message>
  <message>
   <source>Now we’re cooking!</source>
   <translation>¡Qué buena receta!</translation>
  </message>
  <message>
   <source>Now you try</source>
   <translation>Ahora te toca</translation>
  </message>
  <message>
   <source>Odds trainer</source>
   <translation>Juzgar apuestas</translation>
  </message>
  <message>
   <source>Of the rest</source>
   <comment>dice</comment>
   <translation>Del resto</translation>
  </message>
  <message>
   <source>Of which face</source>
   <translation>De qué cara</translation>
  </message>
  <message>
   <source>Off</source>
   <comment>a rule</comment>
   <translation>No</translation>
  </message>
  <message>
   <source>Oh, my.</source>
   <translation>Madre mía.</translation>
  </message>
  <message>
   <source>Oh, was that good?</source>
   <translation>Ay, ¿eso fue bueno?</translation>
  </message>
  <message>
   <source>Olga</source>
   <translation>Olga</translation>
  </message>
  <message>
   <source>Omar</source>
   <translation>Omar</translation>
  </message>
  <message>
   <source>On</source>
   <comment>a rule</comment>
   <translation>Sí</translation>
  </message>
  <message>
   <source>On a later turn, switch to a face that you hold more of, if your count and the bids cover it.</source>
   <translation>En un turno posterior, cambia a una cara de la que tengas más, si tu cuenta y las apuestas la cubren.</translation>
  </message>
  <message>
   <source>On the table</source>
   <translation>En la mesa</translation>
  </message>
  <message>
   <source>On your partner’s pair below queens, play a lone pair below aces. With none, pass.</source>
   <translation>Sobre una pareja de tu compañero menor que reinas, juega una pareja sobrante menor que ases. Si no tienes, pasa.</translation>
  </message>
  <message>
   <source>On your turn you may say “Exact!” instead. If the count equals the bid, you regain a die, up to the number that you began with. If not, you lose one. Either way you open the next round.</source>
   <translation>En tu turno también puedes decir «¡Calzo!». Si la cuenta es igual a la apuesta, recuperas un dado, hasta los que tenías al empezar. Si no, pierdes uno. En ambos casos abres la ronda siguiente.</translation>
  </message>
  <message>
   <source>On your turn, beat the last play with a higher one of the same shape and size, or pass. Bombs and the rocket beat every ordinary shape.</source>
   <translation>En tu turno, supera la última jugada con otra mayor de igual combinación y tamaño, o pasa. Las bombas y el cohete superan toda combinación normal.</translation>
  </message>
  <message>
   <source>Once more, with feeling!</source>
   <translation>¡Con sentimiento!</translation>
  </message>
  <message>
   <source>Once the extra cards are shown, each peasant and then the landlord may double. Each peasant settles with the landlord apart: the stake, doubled if that peasant doubled, and again if the landlord did. The peasants still win or lose together.</source>
   <translation>Una vez mostradas las cartas extra, puede doblar cada campesino y luego el terrateniente. Cada campesino ajusta cuentas con él por separado: la apuesta, doblada si ese campesino dobló, y otra vez si dobló el terrateniente. Los campesinos siguen ganando o perdiendo juntos.</translation>
  </message>
  <message>
   <source>Once the landlord is settled, one rank is drawn. Its four cards are gilded, and each may stand for any rank from 3 to 2, but never for a joker. A played one shows what it stands for.</source>
   <translation>Decidido el terrateniente, se sortea un valor. Sus cuatro cartas se vuelven doradas, y cada una vale por cualquiera del 3 al 2, pero nunca por un comodín. Al jugarse, muestra el valor que toma.</translation>
  </message>
  <message>
   <source>Once the landlord was settled, a rank was drawn for all to see.</source>
   <translation>Al decidirse el terrateniente, se sorteó un valor a la vista de todos.</translation>
  </message>
  <message>
   <source>Once you have finished, the twelve characters play your deals too, and join the board.</source>
   <translation>Cuando terminas, los doce personajes juegan tus mismas partidas y entran en la clasificación.</translation>
  </message>
  <message>
   <source>One against two</source>
   <translation>Uno contra dos</translation>
  </message>
  <message>
   <source>One card left</source>
   <translation>Le queda una carta</translation>
  </message>
  <message>
   <source>One deal at a time</source>
   <translation>De una en una</translation>
  </message>
  <message>
   <source>One is always learning.</source>
   <translation>Siempre se aprende.</translation>
  </message>
  <message>
   <source>One landlord plays against one peasant, and each races to shed their cards.</source>
   <translation>Un terrateniente juega contra un campesino, a ver quién se descarta antes.</translation>
  </message>
  <message>
   <source>One landlord plays against two peasants. The first player to run out of cards wins for their side, so the peasants win or lose together.</source>
   <translation>Un terrateniente juega contra dos campesinos. El primero en quedarse sin cartas gana para su bando, así que los campesinos ganan o pierden juntos.</translation>
  </message>
  <message>
   <source>One landlord, one peasant. Race to shed your cards.</source>
   <translation>Un terrateniente, un campesino. Descártate antes.</translation>
  </message>
  <message>
   <source>One landlord, two peasants. Be first to empty your hand.</source>
   <translation>Un terrateniente, dos campesinos. Vacía antes tu mano.</translation>
  </message>
  <message>
   <source>One lead gets rid of one loser. If you are the landlord with four or more, winning this trick won’t get you out, and your best cards will be gone when the real fight comes. So don’t answer with a joker, or with several twos at once, while the peasant who played still has five cards or more. Their moment comes when they win the lead and leave you one loser at most.</source>
   <translation>Una salida te libra de una perdedora. Si eres terrateniente y tienes cuatro o más, ganar esta baza no te hará terminar, y te faltarán tus mejores cartas en la pelea de verdad. No respondas con un comodín, ni con varios doses de golpe, mientras el campesino que ha jugado tenga cinco cartas o más. Su momento llega cuando ganan la salida y te dejan una perdedora como mucho.</translation>
  </message>
  <message>
   <source>One long airplane</source>
   <translation>Un solo avión largo</translation>
  </message>
  <message>
   <source>One mistake.</source>
   <translation>Un fallo.</translation>
  </message>
  <message>
   <source>One moment: I’m looking at that move.</source>
   <translation>Un momento: estoy mirando esa jugada.</translation>
  </message>
  <message>
   <source>One more, please!</source>
   <translation>¡Otra, por favor!</translation>
  </message>
  <message numerus="yes">
   <source>One position worked step by step, and then %n for you to solve.</source>
   <translation>
    <numerusform>Una posición resuelta paso a paso y luego %n para ti.</numerusform>
    <numerusform>Una posición resuelta paso a paso y luego %n para ti.</numerusform>
   </translation>
  </message>
  <message>
   <source>One rank is drawn, and stands in for any but a joker</source>
   <translation>Se sortea un valor, que sustituye a cualquiera salvo un comodín</translation>
  </message>
  <message>
   <source>One rank of the deck is wild, and never a joker</source>
   <translation>Las cartas locas son un solo valor de la baraja, y nunca un comodín</translation>
  </message>
  <message>
   <source>One rank stands in for the others</source>
   <translation>Un valor sustituye a los demás</translation>
  </message>
  <message>
   <source>One screen, passed round</source>
   <translation>Una pantalla para todos</translation>
  </message>
  <message>
   <source>One spare card</source>
   <translation>Una carta suelta</translation>
  </message>
  <message>
   <source>One spare pair</source>
   <translation>Una pareja</translation>
  </message>
  <message>
   <source>One tick at a time</source>
   <translation>Sube de a poco</translation>
  </message>
  <message>
   <source>One-die round</source>
   <translation>Palifico</translation>
  </message>
  <message>
   <source>One-die round!</source>
   <translation>¡Palifico!</translation>
  </message>
  <message>
   <source>One-die round: only a player with one die may change the face</source>
   <translation>Palifico: solo cambia de cara quien tiene un dado</translation>
  </message>
  <message>
   <source>One-die round: with one die, you may change the face</source>
   <translation>Palifico: con un solo dado, puedes cambiar de cara</translation>
  </message>
  <message>
   <source>Ones</source>
   <translation>Ases</translation>
  </message>
  <message>
   <source>Ones already count as every face, so they can’t be bid. Choose a face from 2 to 6, and any quantity up to the number of dice in play.</source>
   <translation>Los ases ya cuentan como cualquier cara, así que no se apuestan. Elige una cara del 2 al 6 y una cantidad hasta el número de dados en juego.</translation>
  </message>
  <message>
   <source>Ones are plain</source>
   <translation>Los ases son normales</translation>
  </message>
  <message>
   <source>Ones are scarce</source>
   <translation>Los ases escasean</translation>
  </message>
  <message>
   <source>Ones are wild</source>
   <translation>Los ases son comodines</translation>
  </message>
  <message>
   <source>Ones are wild, and can be bid only under “rules: perudo”</source>
   <translation>Los ases son comodines, y solo se apuestan con «reglas: perudo»</translation>
  </message>
  <message>
   <source>Ones are wild, and may be bid</source>
   <translation>Los ases son comodines y se pueden apostar</translation>
  </message>
  <message>
   <source>Ones are wild, so they can’t be bid</source>
   <translation>Los ases son comodines y no se apuestan</translation>
  </message>
  <message>
   <source>Ones may be bid too, but not to open. Such a bid counts ones alone, so it ranks just above twice as many sixes: 3 × 1 tops 6 × 6, and it takes 7 × 2 to top it.</source>
   <translation>También se puede apostar a ases, pero no al abrir. Entonces solo cuentan los ases, así que la apuesta queda justo por encima del doble de seises: 3 × 1 supera a 6 × 6, y hace falta 7 × 2 para superarla.</translation>
  </message>
  <message>
   <source>Ones: {value}</source>
   <translation>Ases: {value}</translation>
  </message>
  <message>
   <source>Only a bomb can stop you.</source>
   <translation>Solo una bomba puede pararte.</translation>
  </message>
  <message>
   <source>Only a bomb can top {better}.</source>
   <translation>Tras {better}, solo una bomba puede superarte.</translation>
  </message>
  <message>
   <source>Only a bomb could top it.</source>
   <translation>Solo una bomba podría superarlo.</translation>
  </message>
  <message>
   <source>Only a rehearsal.</source>
   <translation>Solo era un ensayo.</translation>
  </message>
  <message>
   <source>Only the black</source>
   <translation>Solo el negro</translation>
  </message>
  <message>
   <source>Only the red</source>
   <translation>Solo el rojo</translation>
  </message>
  <message>
   <source>Open</source>
   <translation>Abrir</translation>
  </message>
  <message>
   <source>Open a file…</source>
   <translation>Abrir archivo…</translation>
  </message>
  <message>
   <source>Open folder</source>
   <translation>Abrir carpeta</translation>
  </message>
  <message>
   <source>Open for business!</source>
   <translation>¡Abrimos el negocio!</translation>
  </message>
  <message>
   <source>Open safely, and listen</source>
   <comment>a headline</comment>
   <translation>Abre sin riesgo y escucha</translation>
  </message>
  <message>
   <source>Open your books.</source>
   <translation>Abran los libros.</translation>
  </message>
  <message>
   <source>Opens honestly</source>
   <translation>Abre con la verdad</translation>
  </message>
  <message>
   <source>Opens with a lie</source>
   <translation>Abre mintiendo</translation>
  </message>
  <message>
   <source>Opponents react</source>
   <translation>Los rivales reaccionan</translation>
  </message>
  <message>
   <source>Opponents who fight for the lead as a team</source>
   <translation>Rivales que luchan en equipo por la salida</translation>
  </message>
  <message>
   <source>Opponents who read your cup from your bids</source>
   <translation>Rivales que leen tu cubilete por tus apuestas</translation>
  </message>
  <message>
   <source>Opponents who weigh every call</source>
   <translation>Rivales que piensan antes de dudar</translation>
  </message>
  <message>
   <source>Or call</source>
   <translation>O duda</translation>
  </message>
  <message>
   <source>Or leave out the bids. Who was the landlord?</source>
   <translation>O sáltate la subasta. ¿Quién fue el terrateniente?</translation>
  </message>
  <message>
   <source>Order in the class!</source>
   <translation>¡Orden en la clase!</translation>
  </message>
  <message>
   <source>Order your hand by its plays, or by rank</source>
   <translation>Ordenar tu mano por jugadas o por valor</translation>
  </message>
  <message>
   <source>Others seldom lead a long shape for you to follow, so use your own lead for it. After {played}, you lose without getting to play your {cards} {often}.</source>
   <translation>Los demás rara vez salen con una forma larga que puedas seguir, así que usa tu salida para ella. Tras {played}, pierdes sin llegar a jugar {cards} {often}.</translation>
  </message>
  <message>
   <source>Ouch, that’s hot!</source>
   <translation>¡Ay, quema!</translation>
  </message>
  <message>
   <source>Ouch.</source>
   <translation>¡Ay!</translation>
  </message>
  <message>
   <source>Out</source>
   <translation>Fuera</translation>
  </message>
  <message>
   <source>Out in round {round}</source>
   <translation>Fuera en la ronda {round}</translation>
  </message>
  <message numerus="yes">
   <source>Out with %n player(s) still in: {points} points</source>
   <translation>
    <numerusform>Fuera con %n rival en juego: {points} puntos</numerusform>
    <numerusform>Fuera con %n rivales en juego: {points} puntos</numerusform>
   </translation>
  </message>
  <message>
   <source>Over many deals, bombs and springs favour you more after {better}.</source>
   <translation>En muchos repartos, las bombas y las primaveras te favorecen más tras {better}.</translation>
  </message>
  <message>
   <source>Pair</source>
   <translation>Pareja</translation>
  </message>
  <message>
   <source>Pair of {ranks}</source>
   <translation>Pareja de {ranks}</translation>
  </message>
  <message>
   <source>Pair run</source>
   <translation>Serie de parejas</translation>
  </message>
  <message>
   <source>Pair run {run}</source>
   <translation>Parejas {run}</translation>
  </message>
  <message>
   <source>Palifico: when someone falls to one die, a round with nothing wild</source>
   <translation>Si alguien se queda con un dado, una ronda sin comodines</translation>
  </message>
  <message>
   <source>Part of a code is missing. Copy the whole message.</source>
   <translation>Falta parte de un código. Copia el mensaje entero.</translation>
  </message>
  <message>
   <source>Partner</source>
   <translation>Compañero</translation>
  </message>
  <message>
   <source>Pass</source>
   <translation>Paso</translation>
  </message>
  <message>
   <source>Pass</source>
   <comment>instead of bidding</comment>
   <translation>Paso</translation>
  </message>
  <message>
   <source>Pass if every answer leaves you more plays. Top a run if that leaves you fewer.</source>
   <translation>Pasa si toda respuesta te deja más jugadas. Supera una serie si así te quedan menos.</translation>
  </message>
  <message>
   <source>Pass on your partner’s strong play. Top the landlord’s run or triplet if that breaks nothing.</source>
   <translation>Pasa ante una jugada fuerte de tu compañero. Supera la serie o el trío del terrateniente si no rompes nada.</translation>
  </message>
  <message>
   <source>Pass or play low, and the landlord can shed a card that might otherwise be stuck.</source>
   <translation>Si pasas o juegas bajo, el terrateniente puede soltar una carta que quizá se le quedaría atascada.</translation>
  </message>
  <message>
   <source>Pass the risk on</source>
   <comment>a headline</comment>
   <translation>Pasa el riesgo a otro</translation>
  </message>
  <message>
   <source>Pass the screen to {name}</source>
   <translation>Pasa la pantalla a {name}</translation>
  </message>
  <message>
   <source>Pass your turn</source>
   <translation>Pasar el turno</translation>
  </message>
  <message>
   <source>Pass. Every answer leaves you more than your {count}, and {name} still has {left}, so there is time.</source>
   <translation>Pasa. Cualquier respuesta te deja más de {count}, y a {name} aún le quedan {left}: hay tiempo.</translation>
  </message>
  <message>
   <source>Pass. Sorted, your hand is {plays}: no pair below aces tops the {standing} without breaking something.</source>
   <translation>Pasa. Ordenada, tu mano es {plays}: ninguna pareja menor que ases supera {standing} sin romper algo.</translation>
  </message>
  <message>
   <source>Pass. The {standing} is your partner’s, so save your cards for the landlord’s plays.</source>
   <translation>Pasa. Quien ha jugado {standing} es tu compañero: guarda tus cartas para el terrateniente.</translation>
  </message>
  <message>
   <source>Pass. With {loser_count} you can’t be sure of running out, and a bomb would double a loss.</source>
   <translation>Pasa. Con {loser_count} no tienes asegurado terminar, y la bomba doblaría la derrota.</translation>
  </message>
  <message>
   <source>Pass. You have {loser_count}, too many to run out, and {name} still has {left}. Your best cards will be worth more later.</source>
   <translation>Pasa. Tienes {loser_count}, demasiadas para terminar, y a {name} aún le quedan {left}. Tus mejores cartas valdrán más después.</translation>
  </message>
  <message>
   <source>Passes when nothing you hold beats the table</source>
   <translation>Pasa si nada de lo que tienes supera la mesa</translation>
  </message>
  <message>
   <source>Paste</source>
   <translation>Pegar</translation>
  </message>
  <message>
   <source>Paste a challenge</source>
   <translation>Pegar un desafío</translation>
  </message>
  <message>
   <source>Paste a friend’s result or challenge</source>
   <translation>Pegar el resultado o el desafío de un amigo</translation>
  </message>
  <message>
   <source>Paste friends’ results</source>
   <translation>Pegar resultados de amigos</translation>
  </message>
  <message>
   <source>Pause</source>
   <translation>Pausa</translation>
  </message>
  <message>
   <source>Pay attention, now.</source>
   <translation>Presten atención.</translation>
  </message>
  <message>
   <source>Peasant</source>
   <translation>Campesino</translation>
  </message>
  <message>
   <source>Peasant: {stake}</source>
   <translation>Campesino: {stake}</translation>
  </message>
  <message>
   <source>Peasants win together, so it is usually best to let your partner’s play stand.</source>
   <translation>Los campesinos ganan juntos, así que suele convenir dejar la jugada de tu compañero.</translation>
  </message>
  <message>
   <source>Pencils ready.</source>
   <translation>Lápices preparados.</translation>
  </message>
  <message>
   <source>Peony cards</source>
   <translation>Dorso de peonía</translation>
  </message>
  <message>
   <source>Perfect!</source>
   <translation>¡Perfecto!</translation>
  </message>
  <message>
   <source>Period</source>
   <translation>Periodo</translation>
  </message>
  <message>
   <source>Perudo</source>
   <translation>Perudo</translation>
  </message>
  <message>
   <source>Perudo is a variant, which you can choose under Rules at Home. It adds “Exact!”, which wins back a die if the bid is exactly right, and a one-die round, with nothing wild, when a player first drops to one die. You need neither here. It also lets you bid on ones, at half the number, rounded up: after 6 fours, 3 ones. Nothing is wild for them, so count your own ones plus a sixth of the rest. That is the way out when a call is risky and your count covers no other raise.</source>
   <translation>El Perudo es una variante que se elige en Reglas, en Inicio. Añade «¡Calzo!», que recupera un dado si la apuesta es exacta, y el palifico, una ronda sin comodines cuando alguien baja por primera vez a un dado. Aquí no los necesitas. También deja apostar a los ases, con la mitad del número, redondeada hacia arriba: tras 6 cuatros, 3 ases. No tienen comodín: cuenta los tuyos más un sexto del resto. Es la salida si dudar es arriesgado y tu cuenta no cubre otra subida.</translation>
  </message>
  <message>
   <source>Perudo: bid the ones</source>
   <translation>Perudo: pasa a los ases</translation>
  </message>
  <message numerus="yes">
   <source>Pick %n card(s).</source>
   <translation>
    <numerusform>Elige %n carta.</numerusform>
    <numerusform>Elige %n cartas.</numerusform>
   </translation>
  </message>
  <message>
   <source>Pick a bid</source>
   <translation>Elige una apuesta</translation>
  </message>
  <message>
   <source>Pick a game to replay it</source>
   <translation>Elige una para verla</translation>
  </message>
  <message>
   <source>Pick the 17 cards that you were dealt. In each column, click the first card for one, the second for two, and so on. Then click in the bids and the plays; the other hands need not be known.</source>
   <translation>Elige las 17 cartas que recibiste. En cada columna, marca la primera carta para tomar una, la segunda para tomar dos, etc. Luego marca la subasta y las jugadas; no hace falta conocer las otras manos.</translation>
  </message>
  <message>
   <source>Ping</source>
   <translation>Ping</translation>
  </message>
  <message>
   <source>Pip</source>
   <translation>Pip</translation>
  </message>
  <message>
   <source>Places</source>
   <translation>Puestos</translation>
  </message>
  <message>
   <source>Places, everyone.</source>
   <translation>Todos a sus puestos.</translation>
  </message>
  <message>
   <source>Plain</source>
   <translation>Normales</translation>
  </message>
  <message>
   <source>Plan your way out</source>
   <translation>Planea cómo terminar</translation>
  </message>
  <message>
   <source>Play</source>
   <comment>a replay</comment>
   <translation>Reproducir</translation>
  </message>
  <message>
   <source>Play</source>
   <comment>cards</comment>
   <translation>Jugar</translation>
  </message>
  <message>
   <source>Play</source>
   <comment>start a game</comment>
   <translation>Jugar</translation>
  </message>
  <message>
   <source>Play Daily</source>
   <translation>Jugar</translation>
  </message>
  <message>
   <source>Play a friend’s deals, or see their answer to yours</source>
   <translation>Juega las partidas de un amigo, o mira su respuesta a las tuyas</translation>
  </message>
  <message>
   <source>Play a rated match</source>
   <translation>Jugar duelo puntuable</translation>
  </message>
  <message>
   <source>Play a real game</source>
   <translation>Jugar de verdad</translation>
  </message>
  <message>
   <source>Play a recorded game, or take a lesson, to get more.</source>
   <translation>Juega una partida registrada o haz una lección para tener más.</translation>
  </message>
  <message>
   <source>Play again</source>
   <translation>Otra partida</translation>
  </message>
  <message>
   <source>Play for a rating, and climb past twelve characters</source>
   <translation>Juega duelos puntuables y supera a doce personajes</translation>
  </message>
  <message>
   <source>Play from here</source>
   <translation>Jugar desde aquí</translation>
  </message>
  <message>
   <source>Play game {number}</source>
   <translation>Jugar la partida {number}</translation>
  </message>
  <message>
   <source>Play hand {number}</source>
   <translation>Jugar la mano {number}</translation>
  </message>
  <message>
   <source>Play it</source>
   <translation>Jugarla</translation>
  </message>
  <message>
   <source>Play it anyway</source>
   <translation>Jugarla igual</translation>
  </message>
  <message>
   <source>Play it out</source>
   <translation>Jugarlo</translation>
  </message>
  <message>
   <source>Play mine</source>
   <translation>Jugar la mía</translation>
  </message>
  <message>
   <source>Play more cards at once</source>
   <translation>Juega más cartas a la vez</translation>
  </message>
  <message>
   <source>Play on</source>
   <translation>Seguir jugando</translation>
  </message>
  <message>
   <source>Play or pause</source>
   <translation>Reproducir o pausar</translation>
  </message>
  <message>
   <source>Play the better one</source>
   <translation>Jugar la mejor</translation>
  </message>
  <message>
   <source>Play the higher one</source>
   <translation>Juega la más alta</translation>
  </message>
  <message>
   <source>Play the lower one</source>
   <translation>Juega la más baja</translation>
  </message>
  <message>
   <source>Play the match</source>
   <translation>Jugar el duelo</translation>
  </message>
  <message>
   <source>Play the raised cards</source>
   <translation>Jugar las cartas levantadas</translation>
  </message>
  <message>
   <source>Play the {cards}, and then go out: {run}. {risk}</source>
   <translation>Juega {cards} y luego termina: {run}. {risk}</translation>
  </message>
  <message>
   <source>Play the {cards}, your highest. No other single has a better chance of keeping {next} from going out.</source>
   <translation>Juega {cards}, tu carta más alta. Ninguna otra suelta tiene más opciones de impedir que {next} termine.</translation>
  </message>
  <message>
   <source>Play the {cards}. It takes you from {count} down to {rest_count}: {rest}.</source>
   <translation>Juega {cards}. Bajas de {count} a {rest_count}: {rest}.</translation>
  </message>
  <message>
   <source>Play the {cards}. The {spare} is the lowest spare that breaks nothing, and it leaves for free.</source>
   <translation>Juega {cards}. El acompañante más bajo que no rompe nada es {spare}, y se va gratis.</translation>
  </message>
  <message>
   <source>Play these cards as</source>
   <translation>Jugar estas cartas como</translation>
  </message>
  <message>
   <source>Play to regain a die</source>
   <comment>a headline</comment>
   <translation>Intenta recuperar un dado</translation>
  </message>
  <message>
   <source>Play what is harder to top</source>
   <translation>Juega lo más difícil de superar</translation>
  </message>
  <message>
   <source>Play with the tutor</source>
   <translation>Jugar con el tutor</translation>
  </message>
  <message>
   <source>Play your high cards one at a time</source>
   <translation>Juega tus cartas altas de una en una</translation>
  </message>
  <message>
   <source>Played</source>
   <translation>Jugada</translation>
  </message>
  <message>
   <source>Played</source>
   <comment>cards</comment>
   <translation>Jugadas</translation>
  </message>
  <message>
   <source>Played a bomb</source>
   <translation>Con bomba</translation>
  </message>
  <message>
   <source>Played by</source>
   <translation>La jugó</translation>
  </message>
  <message>
   <source>Player</source>
   <translation>Jugador</translation>
  </message>
  <message>
   <source>Player {letter}</source>
   <translation>Jugador {letter}</translation>
  </message>
  <message>
   <source>Player {number}</source>
   <translation>Jugador {number}</translation>
  </message>
  <message>
   <source>Players</source>
   <translation>Jugadores</translation>
  </message>
  <message>
   <source>Players</source>
   <comment>the people who share this computer</comment>
   <translation>Jugadores</translation>
  </message>
  <message>
   <source>Players tend to bid what they hold. A face that keeps coming up is probably plentiful.</source>
   <translation>Se suele apostar lo que se tiene. Si una cara se repite, seguramente abunda.</translation>
  </message>
  <message>
   <source>Players tend to bid what they hold. A rival who names a face has, on average, over half a die more of it than you would expect. Round that up: on top of your count, add a die for each rival who has bid the face. Many a bid that looked too high is then sound. This is a rule of thumb: the coach counts more finely, so its figures will differ. But the limit for a call is still measured from your count alone, without the bids.</source>
   <translation>Se suele apostar a lo que se tiene. Un rival que dice una cara tiene, en promedio, más de medio dado por encima de lo esperado. Redondea: aparte de tu cuenta, suma un dado por cada rival que la haya dicho. Muchas apuestas que parecían altas resultan sólidas. Es una regla aproximada: el entrenador afina más, y sus cifras serán otras. Pero el límite para dudar se sigue midiendo desde tu cuenta sola, sin las apuestas.</translation>
  </message>
  <message>
   <source>Players tend to bid what they hold. Their bids lift the odds of {better_bid} from {better_plain} to {better_true}, and yours is true {true} of the time.</source>
   <translation>Se suele apostar lo que se tiene. Sus apuestas suben la probabilidad de {better_bid} del {better_plain} al {better_true}, y la tuya es cierta el {true} de las veces.</translation>
  </message>
  <message>
   <source>Players tend to bid what they hold. Their bids lift the odds of {standing} from {plain} to {true}.</source>
   <translation>Se suele apostar lo que se tiene. Sus apuestas suben la probabilidad de {standing} del {plain} al {true}.</translation>
  </message>
  <message>
   <source>Playing a hand</source>
   <translation>Jugar una mano</translation>
  </message>
  <message>
   <source>Playing now</source>
   <translation>Jugando ahora</translation>
  </message>
  <message>
   <source>Playing…</source>
   <translation>Jugando…</translation>
  </message>
  <message>
   <source>Plays and passes</source>
   <translation>Jugadas y pases</translation>
  </message>
  <message>
   <source>Plays for herself</source>
   <translation>Juega para sí</translation>
  </message>
  <message>
   <source>Plays so far</source>
   <translation>Jugadas</translation>
  </message>
  <message>
   <source>Plays the rest of the hand for you, until you press it again. It comes with hints, and marks the game as assisted as they do.</source>
   <translation>Juega por ti el resto de la mano, hasta que lo pulses de nuevo. Viene con las pistas y, como ellas, marca la partida como asistida.</translation>
  </message>
  <message>
   <source>Points</source>
   <translation>Puntos</translation>
  </message>
  <message>
   <source>Points: {points}</source>
   <translation>Puntos: {points}</translation>
  </message>
  <message>
   <source>Porcelain cups</source>
   <translation>Cubiletes de porcelana</translation>
  </message>
  <message>
   <source>Portrait</source>
   <translation>Retrato</translation>
  </message>
  <message>
   <source>Portrait, felt, card backs and cups</source>
   <translation>Retrato, tapete, cartas y cubiletes</translation>
  </message>
  <message>
   <source>Position {number} of {total}</source>
   <translation>Posición {number} de {total}</translation>
  </message>
  <message>
   <source>Practise</source>
   <translation>Practicar</translation>
  </message>
  <message>
   <source>Practise your mistakes</source>
   <translation>Aprende de tus errores</translation>
  </message>
  <message>
   <source>Practised</source>
   <translation>Practicado</translation>
  </message>
  <message>
   <source>Preset</source>
   <translation>Variante</translation>
  </message>
  <message>
   <source>Presets</source>
   <translation>Variantes</translation>
  </message>
  <message>
   <source>Press an answer’s key, or choose with ← and → and press Enter. While a hand plays itself, Space pauses and → shows the next play.</source>
   <translation>Pulsa la tecla de una respuesta, o elige con ← y → y pulsa Intro. Mientras la mano se juega sola, Espacio pausa y → muestra la siguiente jugada.</translation>
  </message>
  <message>
   <source>Press harder</source>
   <translation>Aprieta más</translation>
  </message>
  <message>
   <source>Previous</source>
   <translation>Anterior</translation>
  </message>
  <message>
   <source>Previous month</source>
   <translation>Mes anterior</translation>
  </message>
  <message>
   <source>Previous move</source>
   <translation>Jugada anterior</translation>
  </message>
  <message>
   <source>Prices are going up.</source>
   <translation>Suben los precios.</translation>
  </message>
  <message>
   <source>Privacy</source>
   <translation>Privacidad</translation>
  </message>
  <message>
   <source>Probably false, but {name} can’t see your cup, and raises it {raised} of the time. It loses {lost}, and a call {standing_true}.</source>
   <translation>Quizá sea falsa, pero {name} no ve tus dados y sube el {raised} de las veces. Pierde el {lost}; dudar, el {standing_true}.</translation>
  </message>
  <message>
   <source>Progress</source>
   <translation>Progreso</translation>
  </message>
  <message>
   <source>Purple felt</source>
   <translation>Tapete morado</translation>
  </message>
  <message>
   <source>Put a star after each rank that a wild card stood for, as in “9999*”.</source>
   <translation>Pon un asterisco tras cada valor sustituido por una carta loca, como en «9999*».</translation>
  </message>
  <message>
   <source>Put it on my tab.</source>
   <translation>Anótalo en mi cuenta.</translation>
  </message>
  <message>
   <source>Put the claim before it, as in “next: claim”.</source>
   <translation>Escribe antes quién lo pidió, como en «siguiente: lo pido».</translation>
  </message>
  <message>
   <source>Puzzle</source>
   <translation>Problema</translation>
  </message>
  <message>
   <source>Puzzles</source>
   <translation>Problemas</translation>
  </message>
  <message>
   <source>Qiu</source>
   <translation>Qiu</translation>
  </message>
  <message>
   <source>Quick</source>
   <translation>Rápidas</translation>
  </message>
  <message>
   <source>Quick questions</source>
   <translation>Preguntas rápidas</translation>
  </message>
  <message>
   <source>Quit</source>
   <translation>Salir</translation>
  </message>
  <message>
   <source>Raise</source>
   <translation>Subir</translation>
  </message>
  <message>
   <source>Raise a ten</source>
   <translation>Levantar un diez</translation>
  </message>
  <message>
   <source>Raise or lower several at once</source>
   <translation>Levantar o bajar varias a la vez</translation>
  </message>
  <message>
   <source>Raise or lower that card</source>
   <translation>Levantar o bajar esa carta</translation>
  </message>
  <message>
   <source>Raise the black or the red joker</source>
   <translation>Levantar el comodín negro o el rojo</translation>
  </message>
  <message>
   <source>Raise the face alone</source>
   <comment>a headline</comment>
   <translation>Sube solo la cara</translation>
  </message>
  <message>
   <source>Raise the next card of that rank</source>
   <translation>Levantar la siguiente carta de ese valor</translation>
  </message>
  <message>
   <source>Raises each play that beats the table in turn. It is no advice, so it is at every table and marks nothing.</source>
   <translation>Levanta, una tras otra, las jugadas que superan la mesa. No es un consejo: está en todas las mesas y no marca nada.</translation>
  </message>
  <message>
   <source>Raj</source>
   <translation>Raj</translation>
  </message>
  <message>
   <source>Ranks stay together: many more bombs</source>
   <translation>Cartas agrupadas: muchas más bombas</translation>
  </message>
  <message>
   <source>Rate it</source>
   <translation>Evaluar</translation>
  </message>
  <message>
   <source>Rated</source>
   <translation>Puntuable</translation>
  </message>
  <message>
   <source>Rated match</source>
   <translation>Duelo puntuable</translation>
  </message>
  <message>
   <source>Rated matches</source>
   <translation>Duelos puntuables</translation>
  </message>
  <message>
   <source>Reading the bids</source>
   <translation>Leer las apuestas</translation>
  </message>
  <message>
   <source>Reading the players</source>
   <translation>Leer a los jugadores</translation>
  </message>
  <message>
   <source>Reads your bids</source>
   <translation>Lee tus apuestas</translation>
  </message>
  <message>
   <source>Really hard</source>
   <translation>Muy difíciles</translation>
  </message>
  <message>
   <source>Recorded games have no undo. Hidden cards and dice can be looked at once the hand or game is over.</source>
   <translation>Las partidas registradas no permiten deshacer. Las cartas y los dados ocultos se pueden ver al terminar la mano o la partida.</translation>
  </message>
  <message>
   <source>Red joker</source>
   <translation>Comodín rojo</translation>
  </message>
  <message>
   <source>Refused, as the bots would not make those moves: {names}</source>
   <translation>Rechazado, porque los bots no harían esas jugadas: {names}</translation>
  </message>
  <message>
   <source>Refused, as {day} has not begun anywhere: {names}</source>
   <translation>Rechazado, porque el {day} aún no ha empezado en ningún lugar: {names}</translation>
  </message>
  <message>
   <source>Refuted</source>
   <translation>Refutado</translation>
  </message>
  <message>
   <source>Regular</source>
   <comment>rank</comment>
   <translation>Habitual</translation>
  </message>
  <message>
   <source>Relaxed opponents who misjudge the odds</source>
   <translation>Rivales tranquilos que calculan mal</translation>
  </message>
  <message>
   <source>Remember: {rule}</source>
   <translation>Recuerda: {rule}</translation>
  </message>
  <message>
   <source>Remove</source>
   <translation>Quitar</translation>
  </message>
  <message>
   <source>Remove a die</source>
   <translation>Quitar un dado</translation>
  </message>
  <message>
   <source>Remove a player</source>
   <translation>Eliminar jugador</translation>
  </message>
  <message>
   <source>Remove player</source>
   <translation>Eliminar jugador</translation>
  </message>
  <message>
   <source>Remove this game?</source>
   <translation>¿Quitar esta partida?</translation>
  </message>
  <message>
   <source>Remove this player…</source>
   <translation>Eliminar este jugador…</translation>
  </message>
  <message>
   <source>Remove {name}</source>
   <translation>Quitar a {name}</translation>
  </message>
  <message>
   <source>Remove {name}?</source>
   <translation>¿Eliminar a {name}?</translation>
  </message>
  <message>
   <source>Replaced by the file’s: {what}</source>
   <translation>Se sustituyó por lo del archivo: {what}</translation>
  </message>
  <message>
   <source>Replacing a table after your first move counts as a forfeit, so you are asked first. At dice you take the lowest open place. At cards you lose the current stake, if there is a landlord yet.</source>
   <translation>Sustituir una mesa tras tu primera jugada cuenta como abandono, así que antes se te pregunta. En los dados ocupas el último puesto libre. En las cartas pierdes la apuesta actual, si ya hay terrateniente.</translation>
  </message>
  <message>
   <source>Replay</source>
   <translation>Repetición</translation>
  </message>
  <message>
   <source>Replay hand {number}</source>
   <translation>Ver la mano {number}</translation>
  </message>
  <message>
   <source>Replay your game</source>
   <translation>Ver tu partida</translation>
  </message>
  <message>
   <source>Replay your hand {number}: {points}</source>
   <translation>Ver tu mano {number}: {points}</translation>
  </message>
  <message>
   <source>Replay {name}’s game</source>
   <translation>Ver la partida de {name}</translation>
  </message>
  <message>
   <source>Replay {name}’s hand {number}: {points}</source>
   <translation>Ver la mano {number} de {name}: {points}</translation>
  </message>
  <message>
   <source>Replaying the games to check them…</source>
   <translation>Reproduciendo las partidas para comprobarlas…</translation>
  </message>
  <message>
   <source>Replaying the games…</source>
   <translation>Reproduciendo las partidas…</translation>
  </message>
  <message>
   <source>Reset</source>
   <translation>Restablecer</translation>
  </message>
  <message>
   <source>Reset {game}</source>
   <translation>Restablecer {game}</translation>
  </message>
  <message>
   <source>Reset {game}?</source>
   <translation>¿Restablecer {game}?</translation>
  </message>
  <message>
   <source>Resetting…</source>
   <translation>Restableciendo…</translation>
  </message>
  <message>
   <source>Reset…</source>
   <translation>Restablecer…</translation>
  </message>
  <message>
   <source>Reshuffle and ask</source>
   <translation>Repartir y preguntar</translation>
  </message>
  <message>
   <source>Review</source>
   <comment>a deal</comment>
   <translation>Análisis</translation>
  </message>
  <message>
   <source>Reviewing</source>
   <translation>Analizando</translation>
  </message>
  <message>
   <source>Ride along with the {cards}. It breaks nothing, and leaves you {rest_count}.</source>
   <translation>Aprovecha el viaje con {cards}. No rompe nada y te deja {rest_count}.</translation>
  </message>
  <message>
   <source>Ride with your partner</source>
   <translation>Viaja con tu compañero</translation>
  </message>
  <message>
   <source>Right after the landlord, follow with your lowest lone single or pair that can.</source>
   <translation>Justo después del terrateniente, sigue con tu carta o pareja sobrante más baja que pueda.</translation>
  </message>
  <message>
   <source>Right on time.</source>
   <translation>Justo a tiempo.</translation>
  </message>
  <message>
   <source>Right {right} of {total} times, at a cost of {cost}. Opens the lesson.</source>
   <translation>Acertaste {right} de {total} veces, con un coste de {cost}. Abre la lección.</translation>
  </message>
  <message>
   <source>Right!</source>
   <translation>¡Correcto!</translation>
  </message>
  <message>
   <source>Right, and a new best run!</source>
   <translation>¡Correcto, y nuevo récord!</translation>
  </message>
  <message>
   <source>Right, with a hint.</source>
   <translation>Correcto, con pista.</translation>
  </message>
  <message>
   <source>Right-click</source>
   <translation>Clic derecho</translation>
  </message>
  <message>
   <source>Rocket</source>
   <translation>Cohete</translation>
  </message>
  <message>
   <source>Rocket! × {factor}</source>
   <translation>¡Cohete! × {factor}</translation>
  </message>
  <message>
   <source>Room for one more?</source>
   <translation>¿Cabe alguien más?</translation>
  </message>
  <message>
   <source>Roped and tied.</source>
   <translation>Lazado y amarrado.</translation>
  </message>
  <message>
   <source>Rosa</source>
   <translation>Rosa</translation>
  </message>
  <message>
   <source>Round</source>
   <translation>Ronda</translation>
  </message>
  <message>
   <source>Round {round}</source>
   <translation>Ronda {round}</translation>
  </message>
  <message numerus="yes">
   <source>Round {round}, you hold %n dice</source>
   <translation>
    <numerusform>Ronda {round}, tienes %n dado</numerusform>
    <numerusform>Ronda {round}, tienes %n dados</numerusform>
   </translation>
  </message>
  <message>
   <source>Rounds</source>
   <translation>Rondas</translation>
  </message>
  <message>
   <source>Rules</source>
   <translation>Reglas</translation>
  </message>
  <message>
   <source>Rules and help</source>
   <translation>Reglas y ayuda</translation>
  </message>
  <message>
   <source>Rules of {game}</source>
   <translation>Reglas de {game}</translation>
  </message>
  <message>
   <source>Rules, on the game’s card at Home, offers grabbing the landlord, doubling, wild cards, no shuffle and two players. This page explains the rules of the table you are at, or else those chosen there.</source>
   <translation>En Inicio, el botón Reglas de este juego permite arrebatar el puesto de terrateniente, doblar, y jugar con cartas locas, sin barajar o entre dos. Esta página explica las reglas de tu mesa o, si no estás en una, las elegidas allí.</translation>
  </message>
  <message>
   <source>Rules, on the game’s card at Home, offers two to six players, fewer dice, and Perudo: bids on ones, the exact call and the one-die round. This page explains the rules of the table you are at, or else those chosen there.</source>
   <translation>En Inicio, el botón Reglas de este juego ofrece de dos a seis jugadores, menos dados y el Perudo: apuestas a ases, calzar y la ronda de un dado. Esta página explica las reglas de tu mesa o, si no estás en una, las elegidas allí.</translation>
  </message>
  <message>
   <source>Rules: the guided game</source>
   <translation>Las reglas: tutorial</translation>
  </message>
  <message>
   <source>Rules: {rules}</source>
   <translation>Reglas: {rules}</translation>
  </message>
  <message>
   <source>Run</source>
   <comment>of answers</comment>
   <translation>Racha</translation>
  </message>
  <message>
   <source>Rung {number}</source>
   <translation>Peldaño {number}</translation>
  </message>
  <message>
   <source>Rung {number}, beaten</source>
   <translation>Peldaño {number}, superado</translation>
  </message>
  <message>
   <source>Running total</source>
   <translation>Total acumulado</translation>
  </message>
  <message>
   <source>Runs</source>
   <translation>Series</translation>
  </message>
  <message>
   <source>Runs come first</source>
   <translation>Primero las escaleras</translation>
  </message>
  <message>
   <source>Saddle up.</source>
   <translation>A ensillar.</translation>
  </message>
  <message>
   <source>Sage</source>
   <comment>rank</comment>
   <translation>Eminencia</translation>
  </message>
  <message>
   <source>Said twice</source>
   <translation>Dicho dos veces</translation>
  </message>
  <message>
   <source>Save</source>
   <translation>Guardar</translation>
  </message>
  <message>
   <source>Save the bomb</source>
   <comment>a headline</comment>
   <translation>Guarda la bomba</translation>
  </message>
  <message>
   <source>Save your high cards</source>
   <comment>a headline</comment>
   <translation>Guarda las cartas altas</translation>
  </message>
  <message>
   <source>Save your high cards for the landlord</source>
   <translation>Guarda tus cartas altas para el terrateniente</translation>
  </message>
  <message>
   <source>Save your wild card</source>
   <translation>Guarda tu carta loca</translation>
  </message>
  <message>
   <source>Save your {kept} for later</source>
   <translation>Guarda {kept} para después</translation>
  </message>
  <message>
   <source>Saves big cards</source>
   <translation>Guarda las altas</translation>
  </message>
  <message>
   <source>Say that the bid is exactly right, to regain a die</source>
   <translation>Di que la apuesta es exacta para recuperar un dado</translation>
  </message>
  <message>
   <source>Say which rank was wild, as in “wild: 7”.</source>
   <translation>Indica cuál era la carta loca, como en «carta loca: 7».</translation>
  </message>
  <message>
   <source>Say who the landlord is, as in “landlord: me”.</source>
   <translation>Di quién es el terrateniente, como en «terrateniente: yo».</translation>
  </message>
  <message>
   <source>Score: {score}</source>
   <translation>Puntos: {score}</translation>
  </message>
  <message>
   <source>Scored {points}</source>
   <translation>Puntos: {points}</translation>
  </message>
  <message>
   <source>Scores and replays open once you have played this day through.</source>
   <translation>Las puntuaciones y repeticiones se abren cuando termines de jugar este día.</translation>
  </message>
  <message>
   <source>Scores and replays stay hidden until your own attempt ends.</source>
   <translation>Las puntuaciones y repeticiones quedan ocultas hasta que termine tu intento.</translation>
  </message>
  <message>
   <source>Scoring</source>
   <translation>Puntuación</translation>
  </message>
  <message>
   <source>Seat at least one more person: a player or a guest.</source>
   <translation>Sienta al menos a otra persona: un jugador o un invitado.</translation>
  </message>
  <message>
   <source>Seat {number}</source>
   <translation>Asiento {number}</translation>
  </message>
  <message>
   <source>Seats</source>
   <translation>Asientos</translation>
  </message>
  <message>
   <source>Seats are me, next and previous, or names, or A, B, C. ? is unknown.</source>
   <translation>Los jugadores son yo, siguiente y anterior, o nombres, o A, B, C. ? es lo desconocido.</translation>
  </message>
  <message>
   <source>Second attempts and past days are practice: they earn no streak and no result code.</source>
   <translation>Los segundos intentos y los días pasados son práctica: no dan racha ni código de resultado.</translation>
  </message>
  <message>
   <source>Second place</source>
   <translation>Segundo puesto</translation>
  </message>
  <message numerus="yes">
   <source>See %n miss(es)</source>
   <translation>
    <numerusform>Ver %n fallo</numerusform>
    <numerusform>Ver %n fallos</numerusform>
   </translation>
  </message>
  <message>
   <source>See the board</source>
   <translation>Ver clasificación</translation>
  </message>
  <message>
   <source>See the evidence</source>
   <translation>Ver las pruebas</translation>
  </message>
  <message>
   <source>See the match</source>
   <translation>Ver el duelo</translation>
  </message>
  <message>
   <source>See the result</source>
   <translation>Ver el resultado</translation>
  </message>
  <message>
   <source>See those positions</source>
   <translation>Ver esas posiciones</translation>
  </message>
  <message>
   <source>See what it leaves</source>
   <comment>a headline</comment>
   <translation>Mira lo que te queda</translation>
  </message>
  <message>
   <source>See who bid each face, and how many dice they have left.</source>
   <translation>Mira quién apostó a cada cara y cuántos dados le quedan.</translation>
  </message>
  <message>
   <source>See who won</source>
   <translation>Ver quién ganó</translation>
  </message>
  <message>
   <source>Seed for its random choices</source>
   <translation>Semilla de sus elecciones al azar</translation>
  </message>
  <message>
   <source>Send your answer</source>
   <translation>Enviar tu respuesta</translation>
  </message>
  <message>
   <source>Send your result code to friends, and paste theirs to see who did best. A code proves that the game could be played that way, not who played it or that it was a first attempt.</source>
   <translation>Envía tu código a tus amigos y pega los suyos para ver quién lo hizo mejor. Un código prueba que la partida pudo jugarse así, no quién la jugó ni que fuera un primer intento.</translation>
  </message>
  <message>
   <source>Serape cards</source>
   <translation>Dorso de sarape</translation>
  </message>
  <message>
   <source>Served piping hot!</source>
   <translation>¡Recién hecho!</translation>
  </message>
  <message>
   <source>Set aside as unreadable: {list}.</source>
   <translation>No se pudo recuperar: {list}.</translation>
  </message>
  <message>
   <source>Set aside: {count}</source>
   <translation>Apartadas: {count}</translation>
  </message>
  <message>
   <source>Set the triplet aside and sort the rest. What is left over?</source>
   <translation>Aparta el trío y ordena el resto. ¿Qué te sobra?</translation>
  </message>
  <message>
   <source>Set up an ending</source>
   <translation>Plantear un final</translation>
  </message>
  <message>
   <source>Set up an ending solves any position of two or three hands, and lets you play it out.</source>
   <translation>«Plantear un final» resuelve una posición de dos o tres manos y te deja jugarla.</translation>
  </message>
  <message>
   <source>Settings</source>
   <translation>Ajustes</translation>
  </message>
  <message>
   <source>Shall we begin?</source>
   <translation>¿Empezamos?</translation>
  </message>
  <message>
   <source>Shapes</source>
   <comment>help tab</comment>
   <translation>Jugadas</translation>
  </message>
  <message>
   <source>She bids the face she can best back up. Believe her, and count her dice in with yours.</source>
   <translation>Apuesta por la cara que mejor puede respaldar. Créele y suma sus dados a los tuyos.</translation>
  </message>
  <message>
   <source>She counts on you to hold the faces you name. An early bluff leads her astray.</source>
   <translation>Cuenta con que tienes las caras que dices. Un engaño temprano la despista.</translation>
  </message>
  <message>
   <source>She keeps her twos and jokers for the end. Win the early tricks cheaply, and run.</source>
   <translation>Reserva doses y comodines para el final. Gana barato las primeras bazas y corre.</translation>
  </message>
  <message>
   <source>She leads her straights and chains at once. When she leads anything else, they are gone.</source>
   <translation>Sale enseguida con sus escaleras y cadenas. Si sale con otra cosa, ya no le quedan.</translation>
  </message>
  <message>
   <source>She names faces that she lacks all the time. Ignore her bids, and go by your own cup.</source>
   <translation>A cada rato dice caras que no tiene. No hagas caso de sus apuestas y guíate por tu cubilete.</translation>
  </message>
  <message>
   <source>She passes on good hands, so her pass tells you nothing. When she does bid, beware.</source>
   <translation>Pasa con buenas manos, así que su pase no dice nada. Cuando puje, cuidado.</translation>
  </message>
  <message>
   <source>She plays the hand out in her head before every move. There is no trick: just play well.</source>
   <translation>Juega la mano de cabeza antes de cada jugada. No hay truco: solo jugar bien.</translation>
  </message>
  <message>
   <source>She tops her own partner to get the lead. Beside her, feed her; against her, let them fight.</source>
   <translation>Supera a su propio compañero para salir ella. A su lado, ayúdala; en contra, deja que se peleen.</translation>
  </message>
  <message>
   <source>Shed the shape that you cannot win back</source>
   <translation>Suelta la forma que no puedes recuperar</translation>
  </message>
  <message>
   <source>Shed your {cards}, and save your {saves}</source>
   <translation>Suelta {cards}, y guarda {saves}</translation>
  </message>
  <message>
   <source>Shen</source>
   <translation>Shen</translation>
  </message>
  <message>
   <source>Short cups, and Perudo</source>
   <translation>Pocos dados, y Perudo</translation>
  </message>
  <message>
   <source>Short endings of every kind.</source>
   <translation>Finales cortos de todo tipo.</translation>
  </message>
  <message>
   <source>Short endings that take five ideas in turn.</source>
   <translation>Finales cortos que alternan cinco ideas.</translation>
  </message>
  <message>
   <source>Short hair</source>
   <translation>Pelo corto</translation>
  </message>
  <message>
   <source>Shortcuts</source>
   <translation>Atajos</translation>
  </message>
  <message>
   <source>Show Grandma, dear.</source>
   <translation>Muéstrale a la abuela.</translation>
  </message>
  <message>
   <source>Show all games</source>
   <translation>Ver todas las partidas</translation>
  </message>
  <message>
   <source>Show me both</source>
   <translation>Ver las dos</translation>
  </message>
  <message>
   <source>Show me both plays your move and the better one on a likely deal, as far as the turn that decides it. What the others hold there is a guess; the eye button shows what they did hold.</source>
   <translation>Ver las dos juega tu jugada y la mejor en un reparto probable, hasta el turno decisivo. Lo que tienen ahí los demás es una suposición; el botón del ojo muestra lo que tenían de verdad.</translation>
  </message>
  <message>
   <source>Show me the goods.</source>
   <translation>A ver la mercancía.</translation>
  </message>
  <message>
   <source>Show more</source>
   <translation>Mostrar más</translation>
  </message>
  <message>
   <source>Show the answer</source>
   <translation>Ver la respuesta</translation>
  </message>
  <message>
   <source>Show your working.</source>
   <translation>A ver la demostración.</translation>
  </message>
  <message>
   <source>Shows the cards you haven’t seen yet</source>
   <translation>Muestra las cartas que aún no has visto</translation>
  </message>
  <message>
   <source>Shuffled</source>
   <translation>Barajado</translation>
  </message>
  <message>
   <source>Shut out the last card</source>
   <translation>Cierra el paso a la última carta</translation>
  </message>
  <message>
   <source>Shut out the last two cards</source>
   <translation>Cierra el paso a las dos últimas cartas</translation>
  </message>
  <message>
   <source>Signed and stamped.</source>
   <translation>Firmado y sellado.</translation>
  </message>
  <message>
   <source>Silver hair</source>
   <translation>Canas</translation>
  </message>
  <message>
   <source>Single</source>
   <translation>Suelta</translation>
  </message>
  <message>
   <source>Single {rank}</source>
   <translation>Suelta: {rank}</translation>
  </message>
  <message>
   <source>Sit down</source>
   <translation>A la mesa</translation>
  </message>
  <message>
   <source>Sit, child. Have some tea.</source>
   <translation>Siéntate. Toma un té.</translation>
  </message>
  <message>
   <source>Sixth place</source>
   <translation>Sexto puesto</translation>
  </message>
  <message>
   <source>Skip</source>
   <translation>Omitir</translation>
  </message>
  <message>
   <source>Skip to the positions</source>
   <translation>Ir a las posiciones</translation>
  </message>
  <message>
   <source>Slate felt</source>
   <translation>Tapete gris</translation>
  </message>
  <message>
   <source>Slip</source>
   <comment>a grade</comment>
   <translation>Desliz</translation>
  </message>
  <message>
   <source>Slip a low card in while you can</source>
   <translation>Cuela una carta baja mientras puedas</translation>
  </message>
  <message>
   <source>Slip in the {cards}. It breaks nothing, and leaves you {rest_count}.</source>
   <translation>Cuela {cards}. No rompe nada y te deja {rest_count}.</translation>
  </message>
  <message>
   <source>Slip low cards in</source>
   <comment>a headline</comment>
   <translation>Cuela las cartas bajas</translation>
  </message>
  <message>
   <source>Slip your low cards</source>
   <translation>Cuela tus cartas bajas</translation>
  </message>
  <message>
   <source>Slow</source>
   <translation>Lenta</translation>
  </message>
  <message>
   <source>Snapped my line.</source>
   <translation>Se cortó el sedal.</translation>
  </message>
  <message>
   <source>So a bid of {quantity} was likely to hold.</source>
   <translation>Así que era probable que hubiera {quantity}.</translation>
  </message>
  <message>
   <source>So after {better} you have the better chance to get the lead back.</source>
   <translation>Así que tras {better} es más fácil recuperar la salida.</translation>
  </message>
  <message>
   <source>So far {witness} has had the face named in {held} of {bids} bids.</source>
   <translation>Hasta ahora, {witness} tenía la cara en {held} de sus {bids} apuestas.</translation>
  </message>
  <message>
   <source>So raise, and a higher face needs no more dice.</source>
   <translation>Así que sube: con una cara más alta no hace falta pedir más dados.</translation>
  </message>
  <message>
   <source>So your {cards} would win the lead, and you would be left with {rest}.</source>
   <translation>Así que con {cards} ganarías la salida, y te quedarías con {rest}.</translation>
  </message>
  <message>
   <source>So {better} is likelier to win the trick, or to cost them a top card.</source>
   <translation>Así que al {better} es más probable que ganes la baza o que les cueste una carta alta.</translation>
  </message>
  <message>
   <source>Soft bomb</source>
   <translation>Bomba blanda</translation>
  </message>
  <message>
   <source>Soft bomb of {ranks}</source>
   <translation>Bomba blanda de {ranks}</translation>
  </message>
  <message>
   <source>Soft bomb! × {factor}</source>
   <translation>¡Bomba blanda! × {factor}</translation>
  </message>
  <message>
   <source>Sol</source>
   <translation>Sol</translation>
  </message>
  <message>
   <source>Sold at a loss.</source>
   <translation>Vendido con pérdidas.</translation>
  </message>
  <message>
   <source>Solve it</source>
   <translation>Resolver</translation>
  </message>
  <message>
   <source>Solved with a hint</source>
   <translation>Resuelto con pista</translation>
  </message>
  <message>
   <source>Solved!</source>
   <translation>¡Resuelto!</translation>
  </message>
  <message>
   <source>Solving…</source>
   <translation>Resolviendo…</translation>
  </message>
  <message>
   <source>Some dice are not known.</source>
   <translation>Algunos dados no se conocen.</translation>
  </message>
  <message>
   <source>Some of your files could not be changed, so {game} is not fully reset.</source>
   <translation>No se pudieron modificar algunos archivos, así que {game} no se restableció del todo.</translation>
  </message>
  <message>
   <source>Someone here is already called {name}.</source>
   <translation>Ya hay alguien que se llama {name}.</translation>
  </message>
  <message>
   <source>Something smells off.</source>
   <translation>Algo huele mal.</translation>
  </message>
  <message>
   <source>Something went wrong. Your table is saved, and you can continue it. Details: {path}</source>
   <translation>Algo falló. Tu mesa está guardada y puedes continuarla. Detalles: {path}</translation>
  </message>
  <message>
   <source>Sometimes the bid is too likely to call, and yet nothing covers a raise, even with the bids added. Then you must bluff, and a bluff only has to get past the next player. A new face, at a high number, invites a call. A face that the table has already heard is likelier to be there, and easier to believe. With no way out, though, don’t wait for two above: call any doubtful bid.</source>
   <translation>A veces la apuesta es demasiado probable para dudar y, sin embargo, nada cubre una subida, ni sumando las apuestas. Entonces toca engañar, y un engaño solo tiene que pasar al siguiente jugador. Una cara nueva, con un número alto, invita a dudar. Una cara que la mesa ya ha oído es más probable y se cree mejor. Eso sí, sin salida no esperes a los dos: duda de toda apuesta dudosa.</translation>
  </message>
  <message>
   <source>Sometimes you must top your partner. With what?</source>
   <translation>A veces hay que superar al compañero. ¿Con qué?</translation>
  </message>
  <message>
   <source>Sort your hand first. Have you a higher pair that belongs to nothing longer?</source>
   <translation>Ordena primero tu mano. ¿Tienes una pareja más alta que no forme parte de nada más largo?</translation>
  </message>
  <message>
   <source>Sort your hand first. What can follow without breaking anything?</source>
   <translation>Ordena primero la mano. ¿Con qué puedes seguir sin romper nada?</translation>
  </message>
  <message>
   <source>Sort your hand into the fewest plays, with the fewest lone ones. If your lowest card is then in a run, lead that run.</source>
   <translation>Ordena tu mano en las menos jugadas posibles, con las menos sobrantes. Si tu carta más baja queda en una serie, sal con ella.</translation>
  </message>
  <message>
   <source>Sort your hand. Which play would be hardest to shed on someone else’s turn?</source>
   <translation>Ordena tu mano. ¿Qué jugada te costaría más soltar en el turno de otro?</translation>
  </message>
  <message>
   <source>Sorted, this hand is {count}: {plays}.</source>
   <translation>Ordenada, esta mano son {count}: {plays}.</translation>
  </message>
  <message>
   <source>Sorted, your hand is {plays}.</source>
   <translation>Ordenada, tu mano es {plays}.</translation>
  </message>
  <message>
   <source>Sound</source>
   <translation>Sonido</translation>
  </message>
  <message>
   <source>Space</source>
   <comment>key</comment>
   <translation>Espacio</translation>
  </message>
  <message>
   <source>Space pauses, and → shows the next play at once.</source>
   <translation>Espacio pausa, y → muestra enseguida la siguiente jugada.</translation>
  </message>
  <message>
   <source>Spare cards</source>
   <translation>Los acompañantes</translation>
  </message>
  <message>
   <source>Spare singles may match</source>
   <translation>Las sueltas pueden coincidir</translation>
  </message>
  <message>
   <source>Spares are a good way to shed low cards. Their rank never counts.</source>
   <translation>Los acompañantes sirven para soltar cartas bajas. Su valor nunca cuenta.</translation>
  </message>
  <message>
   <source>Speed of play</source>
   <translation>Velocidad de juego</translation>
  </message>
  <message>
   <source>Spend a two</source>
   <translation>Gasta un dos</translation>
  </message>
  <message>
   <source>Spend one when you have something to lead next. Bid only if you hold a few of them.</source>
   <translation>Gasta uno cuando tengas con qué salir después. Puja solo si tienes varios.</translation>
  </message>
  <message>
   <source>Spends big cards</source>
   <translation>Gasta las altas</translation>
  </message>
  <message>
   <source>Split a set</source>
   <translation>Separa un grupo</translation>
  </message>
  <message>
   <source>Split another way, your hand also holds the {kept}, and after {better} you go on to play that {better_often}. {played} spends a card that it needs.</source>
   <translation>Repartida de otra forma, tu mano tiene también {kept}, que tras {better} llegas a jugar {better_often}. Al {played} gastas una carta que necesita.</translation>
  </message>
  <message>
   <source>Split another way, your hand makes more runs: the {runs}.</source>
   <translation>Repartida de otra forma, tu mano da más secuencias: {runs}.</translation>
  </message>
  <message>
   <source>Spot on!</source>
   <translation>¡Justo!</translation>
  </message>
  <message>
   <source>Spring</source>
   <translation>Primavera</translation>
  </message>
  <message>
   <source>Spring! × 2</source>
   <translation>¡Primavera! × 2</translation>
  </message>
  <message>
   <source>Stake</source>
   <translation>Apuesta</translation>
  </message>
  <message>
   <source>Stake {value}</source>
   <translation>Apuesta {value}</translation>
  </message>
  <message>
   <source>Stake × 4</source>
   <translation>Apuesta × 4</translation>
  </message>
  <message>
   <source>Stake, with doubles</source>
   <translation>Apuesta doblada</translation>
  </message>
  <message>
   <source>Stampede!</source>
   <translation>¡Estampida!</translation>
  </message>
  <message>
   <source>Standard</source>
   <translation>Normal</translation>
  </message>
  <message>
   <source>Start</source>
   <translation>Empezar</translation>
  </message>
  <message>
   <source>Start afresh</source>
   <translation>Empezar de cero</translation>
  </message>
  <message>
   <source>Start again</source>
   <translation>Empezar de nuevo</translation>
  </message>
  <message>
   <source>Start from your lowest card. Which run takes it, and leaves the fewest lone cards?</source>
   <translation>Empieza por tu carta más baja. ¿Qué serie se la lleva y deja menos cartas sobrantes?</translation>
  </message>
  <message>
   <source>Start low</source>
   <translation>Empieza por abajo</translation>
  </message>
  <message>
   <source>Start on the shape that you have more of</source>
   <translation>Empieza por la forma de la que tienes más</translation>
  </message>
  <message>
   <source>Start the lesson</source>
   <translation>Empezar la lección</translation>
  </message>
  <message>
   <source>Start with {better}, and follow with your {run}. You then go out before anyone plays another card {better_often}; after {played}, {often}.</source>
   <translation>Empieza por {better} y sigue con {run}. Así terminas antes de que nadie juegue otra carta {better_often}; tras {played}, {often}.</translation>
  </message>
  <message>
   <source>Statistics</source>
   <translation>Estadísticas</translation>
  </message>
  <message>
   <source>Statistics</source>
   <comment>on a narrow tile</comment>
   <translation>Cifras</translation>
  </message>
  <message>
   <source>Staying on {faces} would take one more die. A higher face takes none.</source>
   <translation>Seguir con {faces} exigiría un dado más. Una cara más alta, ninguno.</translation>
  </message>
  <message>
   <source>Steady on!</source>
   <translation>¡Con calma!</translation>
  </message>
  <message>
   <source>Steady opponents who make few mistakes</source>
   <translation>Rivales firmes que fallan poco</translation>
  </message>
  <message>
   <source>Step through the moves</source>
   <translation>Recorrer las jugadas</translation>
  </message>
  <message>
   <source>Still out</source>
   <translation>Les quedan</translation>
  </message>
  <message>
   <source>Still out, from queens up: {cards}.</source>
   <translation>Quedan fuera, de las reinas para arriba: {cards}.</translation>
  </message>
  <message>
   <source>Still playing</source>
   <translation>Sigue jugando</translation>
  </message>
  <message>
   <source>Still to see: {count}.</source>
   <translation>Por ver: {count}.</translation>
  </message>
  <message>
   <source>Stop</source>
   <translation>Detener</translation>
  </message>
  <message>
   <source>Stop the run</source>
   <translation>Corta la racha</translation>
  </message>
  <message>
   <source>Stop {name} now</source>
   <translation>Frena ya a {name}</translation>
  </message>
  <message>
   <source>Stops you at a blunder in unrecorded games</source>
   <translation>Te para ante un error grave en partidas sin registro</translation>
  </message>
  <message>
   <source>Storm coming!</source>
   <translation>¡Viene tormenta!</translation>
  </message>
  <message>
   <source>Straight</source>
   <translation>Escalera</translation>
  </message>
  <message>
   <source>Straight {run}</source>
   <translation>Escalera {run}</translation>
  </message>
  <message>
   <source>Straights, pair runs and an airplane’s triplets hold no twos or jokers, and don’t wrap round. Twos and one joker may be spares.</source>
   <translation>Las escaleras, las series de parejas y los tríos de un avión no llevan doses ni comodines, ni dan la vuelta. Los doses y un comodín sí pueden acompañar.</translation>
  </message>
  <message>
   <source>Strategist</source>
   <comment>rank</comment>
   <translation>Estratega</translation>
  </message>
  <message>
   <source>Strength {strength}</source>
   <translation>Fuerza {strength}</translation>
  </message>
  <message>
   <source>Strong enough</source>
   <comment>a headline</comment>
   <translation>Hay fuerza suficiente</translation>
  </message>
  <message>
   <source>Strong opponents who plan ahead</source>
   <translation>Rivales fuertes que planifican</translation>
  </message>
  <message>
   <source>Study</source>
   <translation>Estudio</translation>
  </message>
  <message>
   <source>Study it</source>
   <translation>Estudiarla</translation>
  </message>
  <message>
   <source>Studying a game</source>
   <translation>Estudiar una partida</translation>
  </message>
  <message>
   <source>Such drama!</source>
   <translation>¡Cuánto drama!</translation>
  </message>
  <message>
   <source>Suppose that the bomb wins the lead. How many losers must you still get rid of?</source>
   <translation>Imagina que la bomba gana la salida. ¿Cuántas perdedoras te quedarían por soltar?</translation>
  </message>
  <message>
   <source>Suppose that you had the lead. How many of your plays could be topped?</source>
   <translation>Imagina que tuvieras la salida. ¿Cuántas de tus jugadas se podrían superar?</translation>
  </message>
  <message>
   <source>Suppose that you win this trick. How many losers must you still get rid of?</source>
   <translation>Supón que ganas esta baza. ¿De cuántas perdedoras te falta librarte?</translation>
  </message>
  <message>
   <source>Switch between Habits and Rounds</source>
   <translation>Cambiar entre Hábitos y Rondas</translation>
  </message>
  <message>
   <source>Switch to ones</source>
   <translation>Pásate a los ases</translation>
  </message>
  <message>
   <source>System</source>
   <comment>language</comment>
   <translation>Sistema</translation>
  </message>
  <message>
   <source>Tab moves between controls. In Help, ← and → change the topic, ↑ and ↓ scroll, and Esc closes it.</source>
   <translation>Tab pasa de un control a otro. En la ayuda, ← y → cambian de tema, ↑ y ↓ desplazan y Esc la cierra.</translation>
  </message>
  <message>
   <source>Table in progress</source>
   <translation>Mesa en curso</translation>
  </message>
  <message>
   <source>Tables</source>
   <comment>help tab</comment>
   <translation>Mesas</translation>
  </message>
  <message>
   <source>Tables differ in the details, so these may not be quite the rules that you know.</source>
   <translation>Los detalles cambian de una mesa a otra, así que quizá no sean justo las reglas que conoces.</translation>
  </message>
  <message>
   <source>Tactician</source>
   <comment>rank</comment>
   <translation>Mente fría</translation>
  </message>
  <message>
   <source>Take a deep breath.</source>
   <translation>Respiren hondo.</translation>
  </message>
  <message>
   <source>Take a hint at the table</source>
   <translation>Pedir una pista en la mesa</translation>
  </message>
  <message>
   <source>Take a move back, at a Tutor table or in a puzzle</source>
   <translation>Deshacer una jugada, en una mesa con tutor o en un problema</translation>
  </message>
  <message>
   <source>Take back</source>
   <translation>Deshacer</translation>
  </message>
  <message>
   <source>Take it again, with other positions, for more stars.</source>
   <translation>Repítela con otras posiciones para ganar más estrellas.</translation>
  </message>
  <message>
   <source>Take it or leave it.</source>
   <translation>Lo tomas o lo dejas.</translation>
  </message>
  <message>
   <source>Take over</source>
   <translation>Toma el relevo</translation>
  </message>
  <message>
   <source>Take over from your partner</source>
   <translation>Releva a tu compañero</translation>
  </message>
  <message>
   <source>Take over from your partner</source>
   <comment>a headline</comment>
   <translation>Releva a tu compañero</translation>
  </message>
  <message>
   <source>Take the course</source>
   <translation>Hacer el curso</translation>
  </message>
  <message>
   <source>Take the lead</source>
   <translation>Toma la salida</translation>
  </message>
  <message>
   <source>Take the lead with a winner when it leaves you one loser at most.</source>
   <translation>Toma la salida con una ganadora si te deja una perdedora como mucho.</translation>
  </message>
  <message>
   <source>Take the lead with the {cards}. {proof} Then you can lead a low single for {partner}.</source>
   <translation>Toma la salida con {cards}. {proof} Después podrás salir con una suelta baja para {partner}.</translation>
  </message>
  <message>
   <source>Take the lesser risk</source>
   <comment>a headline</comment>
   <translation>Corre el menor riesgo</translation>
  </message>
  <message>
   <source>Take the sure win</source>
   <comment>a headline</comment>
   <translation>Asegura la victoria</translation>
  </message>
  <message>
   <source>Take your loose plays from your controls. With 3 or more left, bid 3. With nothing left, don’t outbid anyone.</source>
   <translation>Resta las jugadas sueltas de tus controles. Si quedan 3 o más, puja 3. Si no queda nada, no superes la puja de nadie.</translation>
  </message>
  <message>
   <source>Take your own dice off the bid. How many must the other cup have?</source>
   <translation>Resta tus dados a la apuesta. ¿Cuántos tiene que tener el otro cubilete?</translation>
  </message>
  <message numerus="yes">
   <source>Taken to be %n players, with full cups.</source>
   <translation>
    <numerusform>Se suponen %n jugadores, con los cubiletes llenos.</numerusform>
    <numerusform>Se suponen %n jugadores, con los cubiletes llenos.</numerusform>
   </translation>
  </message>
  <message>
   <source>Tell me why</source>
   <translation>¿Por qué?</translation>
  </message>
  <message>
   <source>Tempting: {bid}</source>
   <translation>Tienta: {bid}</translation>
  </message>
  <message>
   <source>That bid can’t be true, whatever the other cups hold.</source>
   <translation>Esa apuesta no puede ser cierta, tengan lo que tengan los demás.</translation>
  </message>
  <message>
   <source>That bid needed little</source>
   <translation>A esa apuesta le faltaba poco</translation>
  </message>
  <message>
   <source>That can’t be played</source>
   <translation>Eso no se puede jugar</translation>
  </message>
  <message>
   <source>That card can only follow a lower single. So stop planning for your own hand: {plays}.</source>
   <translation>Esa carta solo puede seguir a una suelta más baja. Deja de hacer planes para tu mano: {plays}.</translation>
  </message>
  <message>
   <source>That cost me.</source>
   <translation>Me salió caro.</translation>
  </message>
  <message>
   <source>That doesn’t add up.</source>
   <translation>Eso no cuadra.</translation>
  </message>
  <message>
   <source>That export comes from a newer version. Update the app first.</source>
   <translation>Esa exportación es de una versión más reciente. Actualiza antes la aplicación.</translation>
  </message>
  <message>
   <source>That file could not be opened.</source>
   <translation>No se pudo abrir ese archivo.</translation>
  </message>
  <message>
   <source>That file is larger than the limit of {size}.</source>
   <translation>Ese archivo supera el límite de {size}.</translation>
  </message>
  <message>
   <source>That file is not JSON. Only an export of everything can be imported.</source>
   <translation>Ese archivo no es JSON. Solo se puede importar una exportación de todo.</translation>
  </message>
  <message>
   <source>That file is not UTF-8. Use the original, or save it again as UTF-8.</source>
   <translation>Ese archivo no está en UTF-8. Usa el original o vuelve a guardarlo como UTF-8.</translation>
  </message>
  <message>
   <source>That file is not an export of this app’s records.</source>
   <translation>Ese archivo no es una exportación de esta aplicación.</translation>
  </message>
  <message>
   <source>That is more than one and a half above, so there is no need to bluff. Call “Liar!”</source>
   <translation>Es más de uno y medio de diferencia, así que no hace falta engañar. Di «¡Dudo!».</translation>
  </message>
  <message>
   <source>That is more than two above: too far to believe, whoever says it. Call “Liar!”</source>
   <translation>Son más de dos de diferencia: demasiado para creerlo, lo diga quien lo diga. Di «¡Dudo!».</translation>
  </message>
  <message>
   <source>That is near enough to be true, so don’t call it.</source>
   <translation>Es muy poca diferencia para dudar.</translation>
  </message>
  <message>
   <source>That is not a move</source>
   <translation>Eso no es una jugada</translation>
  </message>
  <message>
   <source>That is short of {better_quantity}, so it was time to call.</source>
   <translation>No llega a {better_quantity}, así que tocaba dudar.</translation>
  </message>
  <message>
   <source>That is too many codes. Paste up to {limit} at a time.</source>
   <translation>Son demasiados códigos. Pega hasta {limit} cada vez.</translation>
  </message>
  <message>
   <source>That is worth the added risk to your own die.</source>
   <translation>Eso compensa el mayor riesgo para tu propio dado.</translation>
  </message>
  <message>
   <source>That is your own code. Send it to a friend, and paste their answer.</source>
   <translation>Ese es tu propio código. Envíaselo a un amigo y pega su respuesta.</translation>
  </message>
  <message>
   <source>That is your partner, so you win.</source>
   <translation>Es de tu equipo, así que ganas.</translation>
  </message>
  <message>
   <source>That is your partner’s play. If you pass, {name} gets the next lead {often}.</source>
   <translation>Esa jugada es de tu equipo. Si pasas, {name} tiene la próxima salida {often}.</translation>
  </message>
  <message>
   <source>That is {short} short, so it is a bluff.</source>
   <translation>Te quedas a {short}, así que es un engaño.</translation>
  </message>
  <message>
   <source>That matters little, since your side mostly wins by {partner_name} going out.</source>
   <translation>Eso importa poco, porque tu bando gana sobre todo cuando termina {partner_name}.</translation>
  </message>
  <message>
   <source>That may not be the whole reason.</source>
   <translation>Puede que no sea la única razón.</translation>
  </message>
  <message>
   <source>That name is too long for the table. Type a shorter one.</source>
   <translation>Ese nombre no cabe en la mesa. Escribe uno más corto.</translation>
  </message>
  <message>
   <source>That needs {more} from the other cups, and not just {fewer}.</source>
   <translation>Eso exige {more} en los otros cubiletes, y no solo {fewer}.</translation>
  </message>
  <message>
   <source>That one got away.</source>
   <translation>Se me escapó.</translation>
  </message>
  <message>
   <source>That puts your strength at {strength}.</source>
   <translation>Eso sitúa tu fuerza en {strength}.</translation>
  </message>
  <message>
   <source>That seat lacks these cards. Check its hand and earlier plays</source>
   <translation>Ese jugador no tiene estas cartas. Revisa su mano y sus jugadas</translation>
  </message>
  <message>
   <source>That set off the alarm!</source>
   <translation>¡Sonó el despertador!</translation>
  </message>
  <message>
   <source>That takes every die they have, and you have no safe raise. Call “Liar!”</source>
   <translation>Harían falta todos sus dados, y no tienes ninguna subida segura. Di «¡Dudo!».</translation>
  </message>
  <message>
   <source>That text is too long. Paste up to {limit} characters.</source>
   <translation>Ese texto es demasiado largo. Pega hasta {limit} caracteres.</translation>
  </message>
  <message>
   <source>That text was not taken.</source>
   <translation>Ese texto no se aceptó.</translation>
  </message>
  <message>
   <source>That went off the boil.</source>
   <translation>Se me apagó el fuego.</translation>
  </message>
  <message>
   <source>That went well.</source>
   <translation>Ha salido bien.</translation>
  </message>
  <message>
   <source>That will be on the test.</source>
   <translation>Esto entra en el examen.</translation>
  </message>
  <message>
   <source>That works too.</source>
   <translation>Eso también vale.</translation>
  </message>
  <message>
   <source>That’s a big one!</source>
   <translation>¡Ese es de los gordos!</translation>
  </message>
  <message>
   <source>That’s better. Here is what was wrong with your first try.</source>
   <translation>Así está mejor. Esto fallaba en tu primer intento.</translation>
  </message>
  <message>
   <source>That’s how we ride!</source>
   <translation>¡Así se cabalga!</translation>
  </message>
  <message>
   <source>That’s one too far.</source>
   <translation>Ahí te has pasado.</translation>
  </message>
  <message>
   <source>That’s the way!</source>
   <translation>¡Así se juega!</translation>
  </message>
  <message>
   <source>The Chinese and Spanish translations were written by a language model.</source>
   <translation>Las traducciones al chino y al español las escribió un modelo de lenguaje.</translation>
  </message>
  <message>
   <source>The Expert bot misses every one of these.</source>
   <translation>El bot Experto los falla todos.</translation>
  </message>
  <message>
   <source>The Master</source>
   <translation>La maestra</translation>
  </message>
  <message>
   <source>The allowance is the number of grabs, from 0 to 4</source>
   <translation>La ventaja es el número de arrebatos, de 0 a 4</translation>
  </message>
  <message>
   <source>The answer is: {answer}. Your run ends at {run}.</source>
   <translation>La respuesta es: {answer}. Tu racha acaba en {run}.</translation>
  </message>
  <message>
   <source>The answers differ, which should never happen.</source>
   <translation>Las respuestas difieren, y eso no debería ocurrir nunca.</translation>
  </message>
  <message>
   <source>The barest bluff: bids for which no die in their own cup counted.</source>
   <translation>El engaño más puro: apuestas para las que no contaba ningún dado de su cubilete.</translation>
  </message>
  <message>
   <source>The bell is about to ring.</source>
   <translation>Ya va a sonar el timbre.</translation>
  </message>
  <message>
   <source>The better bid is less often true, but a bid loses only if it is called.</source>
   <translation>La mejor apuesta es cierta menos veces, pero una apuesta solo pierde si la dudan.</translation>
  </message>
  <message>
   <source>The better bid is lower, so it keeps more raises open for you.</source>
   <translation>La mejor apuesta es más baja, y te deja más subidas disponibles.</translation>
  </message>
  <message>
   <source>The better move</source>
   <translation>La mejor jugada</translation>
  </message>
  <message>
   <source>The better move also aims at {payer}, a greater threat than {spared}.</source>
   <translation>La mejor jugada también apunta a {payer}, mayor amenaza que {spared}.</translation>
  </message>
  <message>
   <source>The better move also puts more risk on {payer}, who is short of dice.</source>
   <translation>La mejor jugada también pone en más riesgo a {payer}, que tiene pocos dados.</translation>
  </message>
  <message>
   <source>The bid is doubtful, but a call could easily be wrong, and your cup has a safer way out.</source>
   <translation>La apuesta es dudosa, pero dudar puede salir mal fácilmente, y tu cubilete tiene una salida más segura.</translation>
  </message>
  <message>
   <source>The bid is too near your count to call, and no raise is covered, even with the bids. So tell the most believable story.</source>
   <translation>La apuesta está demasiado cerca de tu cuenta para dudar, y ninguna subida está cubierta, ni con las apuestas. Así que cuenta la historia más creíble.</translation>
  </message>
  <message>
   <source>The bid is {bid}, and you hold {own}. So it needs {needed} of the {hidden} dice in the other cup.</source>
   <translation>La apuesta es {bid}, y tú tienes {own}. Así que necesita {needed} de los {hidden} dados del otro cubilete.</translation>
  </message>
  <message>
   <source>The bid is {bid}. Start with your own cup: counting wild ones, you have {held}.</source>
   <translation>La apuesta es {bid}. Empieza por tu cubilete: contando los ases, tienes {held}.</translation>
  </message>
  <message>
   <source>The bid needs</source>
   <translation>Lo apostado</translation>
  </message>
  <message>
   <source>The bid on the table is {payer}’s, and a call tests it at once.</source>
   <translation>La apuesta en la mesa es de {payer}, y dudar la pone a prueba en el acto.</translation>
  </message>
  <message>
   <source>The bid was exact</source>
   <translation>La apuesta era exacta</translation>
  </message>
  <message>
   <source>The bid was false</source>
   <translation>La apuesta era falsa</translation>
  </message>
  <message>
   <source>The bid was false. The bidder loses a die.</source>
   <translation>La apuesta era falsa. Pierde un dado quien apostó.</translation>
  </message>
  <message>
   <source>The bid was not exact</source>
   <translation>La apuesta no era exacta</translation>
  </message>
  <message>
   <source>The bid was true</source>
   <translation>La apuesta era cierta</translation>
  </message>
  <message>
   <source>The bid was true. The caller loses a die.</source>
   <translation>La apuesta era cierta. Pierde un dado quien dudó.</translation>
  </message>
  <message>
   <source>The bid was {bid} and the table held {found}. {verdict}.</source>
   <translation>La apuesta era {bid} y había {found}. {verdict}.</translation>
  </message>
  <message>
   <source>The bidding has come to you. What is this hand worth?</source>
   <translation>Te toca pujar. ¿Cuánto vale esta mano?</translation>
  </message>
  <message>
   <source>The bidding is over</source>
   <translation>La subasta ha terminado</translation>
  </message>
  <message>
   <source>The bidding isn’t over yet</source>
   <translation>La subasta aún no ha terminado</translation>
  </message>
  <message>
   <source>The bids favoured {better_faces}</source>
   <translation>Las apuestas favorecían los {better_faces}</translation>
  </message>
  <message>
   <source>The bids give it away</source>
   <comment>a headline</comment>
   <translation>Las apuestas la delatan</translation>
  </message>
  <message>
   <source>The bids make that {better_sum}.</source>
   <translation>Con las apuestas, son {better_sum}.</translation>
  </message>
  <message>
   <source>The bids make that {sum}.</source>
   <translation>Con las apuestas, son {sum}.</translation>
  </message>
  <message>
   <source>The bids pointed to few {better_faces}</source>
   <translation>Las apuestas indicaban pocos {better_faces}</translation>
  </message>
  <message>
   <source>The bids pointed to {faces}</source>
   <translation>Las apuestas indicaban {faces}</translation>
  </message>
  <message>
   <source>The bids so far point more to {more} than to {fewer}.</source>
   <translation>Las apuestas apuntan más a {more} que a {fewer}.</translation>
  </message>
  <message>
   <source>The cards of each rank mostly stay together, so a deal has about three bombs where a shuffled one often has none. It favours no seat, and nothing else changes.</source>
   <translation>Las cartas de cada valor suelen quedar juntas, así que salen unas tres bombas por reparto, cuando barajando a menudo no sale ninguna. No favorece a nadie, y lo demás no cambia.</translation>
  </message>
  <message>
   <source>The characters are playing your deals: {count} of {total} so far…</source>
   <translation>Juegan los personajes: {count} de {total}…</translation>
  </message>
  <message>
   <source>The choice matters mainly if an opponent holds the {deciding_bomb}.</source>
   <translation>La elección importa sobre todo si un rival tiene {deciding_bomb}.</translation>
  </message>
  <message>
   <source>The clerk</source>
   <translation>Oficinista</translation>
  </message>
  <message>
   <source>The clockmaker</source>
   <translation>El relojero</translation>
  </message>
  <message>
   <source>The coach</source>
   <translation>El entrenador</translation>
  </message>
  <message>
   <source>The coach can name no rule for this one. It is a fine point: {better} simply does better over many guessed deals.</source>
   <translation>Aquí el entrenador no sabe dar una regla. Es un matiz: {better} rinde más en muchos repartos supuestos.</translation>
  </message>
  <message>
   <source>The coach could not review this match, so its result alone counts.</source>
   <translation>El entrenador no pudo analizar este duelo, así que solo cuenta el resultado.</translation>
  </message>
  <message>
   <source>The coach finds next to no difference here, so this move isn’t graded.</source>
   <translation>Aquí casi no hay diferencia entre las opciones, así que no se califica.</translation>
  </message>
  <message>
   <source>The coach found no likely example to play out.</source>
   <translation>El entrenador no encontró un ejemplo probable que mostrar.</translation>
  </message>
  <message>
   <source>The coach goes through one person’s moves, knowing only what they knew.</source>
   <translation>El entrenador repasa las jugadas de una persona, sabiendo solo lo que ella sabía.</translation>
  </message>
  <message>
   <source>The coach has no advice here: this ending is too large to rate.</source>
   <translation>El entrenador no tiene consejo aquí: este final es demasiado grande para evaluarlo.</translation>
  </message>
  <message>
   <source>The coach is playing it out…</source>
   <translation>El entrenador lo está jugando…</translation>
  </message>
  <message>
   <source>The coach is reviewing your moves…</source>
   <translation>El entrenador está analizando tus jugadas…</translation>
  </message>
  <message>
   <source>The coach is thinking…</source>
   <translation>El entrenador está pensando…</translation>
  </message>
  <message>
   <source>The coach reviews each deal of a rated match, and gives each decision a cost: how far it fell short of the best. The less your latest matches cost, the higher your strength. Luck has no part in a cost.</source>
   <translation>El entrenador analiza cada partida de un duelo puntuable y da a cada decisión un coste: lo que le faltó para ser la mejor. Cuanto menor es el coste de tus últimos duelos, mayor es tu fuerza. La suerte no influye en el coste.</translation>
  </message>
  <message>
   <source>The coach suggests: {move}</source>
   <translation>Te sugiero: {move}</translation>
  </message>
  <message>
   <source>The coach, to {name}</source>
   <translation>El entrenador, a {name}</translation>
  </message>
  <message>
   <source>The coach’s choice</source>
   <translation>Elección del entrenador</translation>
  </message>
  <message>
   <source>The coach’s move is a little better, but this is no mistake.</source>
   <translation>La jugada del entrenador es algo mejor, pero esto no es un fallo.</translation>
  </message>
  <message>
   <source>The code from {name} has deals of a Daily or a match that you have yet to finish. Finish that, then paste it again.</source>
   <translation>El código de {name} trae partidas de un reto diario o un duelo que aún no has terminado. Termínalo y vuelve a pegarlo.</translation>
  </message>
  <message>
   <source>The code from {name} was refused: an opponent here chose another move. The strongest ones can, very rarely, differ between computers; or else the code was altered. Ask for a new challenge.</source>
   <translation>Se rechazó el código de {name}: aquí un oponente eligió otra jugada. Muy rara vez, los más fuertes varían de un ordenador a otro; si no, el código se alteró. Pide otro desafío.</translation>
  </message>
  <message>
   <source>The code from {name} was refused: the opponents here would not make its moves. Check that you both have the same version of the app.</source>
   <translation>Se rechazó el código de {name}: aquí los oponentes no harían esas jugadas. Comprueba que los dos tienen la misma versión de la aplicación.</translation>
  </message>
  <message>
   <source>The cook</source>
   <translation>El cocinero</translation>
  </message>
  <message>
   <source>The cost is less than the added risk: who else loses counts too.</source>
   <translation>El coste es menor que el riesgo añadido: también cuenta qué rival pierde.</translation>
  </message>
  <message>
   <source>The count</source>
   <translation>La cuenta</translation>
  </message>
  <message>
   <source>The count alone doesn’t settle this hand: your controls count {controls}, against {loose}. Over many deals {better} averages {better_points} points, against {points} for {played}.</source>
   <translation>La cuenta no decide esta mano: tus controles valen {controls}, frente a {loose}. En muchos repartos, {better} promedia {better_points} puntos, y {played}, {points}.</translation>
  </message>
  <message>
   <source>The count is exactly {better_quantity} in {better_true} of cases.</source>
   <translation>Hay justo {better_quantity} el {better_true} de las veces.</translation>
  </message>
  <message>
   <source>The count is exactly {quantity} in {true} of cases, and then you lose nothing.</source>
   <translation>Hay justo {quantity} el {true} de las veces, y entonces no pierdes nada.</translation>
  </message>
  <message>
   <source>The count is exactly {quantity} in {true} of cases, and then you regain a die.</source>
   <translation>Hay justo {quantity} el {true} de las veces, y entonces recuperas un dado.</translation>
  </message>
  <message>
   <source>The count may be exact</source>
   <comment>a headline</comment>
   <translation>La cuenta puede ser exacta</translation>
  </message>
  <message>
   <source>The count of {faces}.</source>
   <translation>La cuenta de {faces}.</translation>
  </message>
  <message>
   <source>The count says call</source>
   <comment>a headline</comment>
   <translation>La cuenta pide dudar</translation>
  </message>
  <message>
   <source>The count was exact</source>
   <translation>La cuenta era exacta</translation>
  </message>
  <message>
   <source>The count was there</source>
   <translation>La cuenta alcanzaba</translation>
  </message>
  <message>
   <source>The course begins here. It takes about five minutes.</source>
   <translation>El curso empieza aquí. Son unos cinco minutos.</translation>
  </message>
  <message>
   <source>The crowd is on {faces}: for {bid}, expect {read} with the bids. But another face leaves you more to spare.</source>
   <translation>La mayoría va a {faces}: para {bid}, espera {read} con las apuestas. Pero otra cara te deja más margen.</translation>
  </message>
  <message>
   <source>The cups hold exactly {found}, so nobody loses a die.</source>
   <translation>Hay justo {found}, así que nadie pierde un dado.</translation>
  </message>
  <message>
   <source>The cups hold {found}, so you lose a die.</source>
   <translation>Hay {found}, así que pierdes un dado.</translation>
  </message>
  <message>
   <source>The cups hold {found}, so {loser} loses a die.</source>
   <translation>Hay {found}, así que {loser} pierde un dado.</translation>
  </message>
  <message>
   <source>The cups were lifted</source>
   <translation>Se levantaron los cubiletes</translation>
  </message>
  <message>
   <source>The damaged file is kept as {path}.</source>
   <translation>El archivo dañado se conserva como {path}.</translation>
  </message>
  <message>
   <source>The day follows your own calendar, and a Daily keeps the date you began it on. Future days are locked.</source>
   <translation>El día sigue tu calendario, y un reto conserva la fecha en que lo empezaste. Los días futuros están bloqueados.</translation>
  </message>
  <message>
   <source>The deals that you have not finished count as lost.</source>
   <translation>Las partidas que no has terminado cuentan como perdidas.</translation>
  </message>
  <message>
   <source>The deck</source>
   <translation>La baraja</translation>
  </message>
  <message>
   <source>The deck doesn’t have so many cards of this rank</source>
   <translation>La baraja no tiene tantas cartas de este valor</translation>
  </message>
  <message>
   <source>The deepest endings in the book.</source>
   <translation>Los finales más profundos de la colección.</translation>
  </message>
  <message>
   <source>The dice in each other cup, in turn order</source>
   <translation>Dados en cada uno de los otros cubiletes, por orden de turno</translation>
  </message>
  <message>
   <source>The difference is in the stake. After {better}, {doubler} doubles a win for you {better_often}; after {played}, {often}.</source>
   <translation>La diferencia está en la apuesta. Tras {better}, {doubler} dobla tu victoria {better_often}; tras {played}, {often}.</translation>
  </message>
  <message>
   <source>The difference is in the stake. After {played}, {doubler} ends up doubling your loss {often}; after {better}, {better_often}.</source>
   <translation>La diferencia está en la apuesta. Tras {played}, {doubler} acaba doblando tu derrota {often}; tras {better}, {better_often}.</translation>
  </message>
  <message>
   <source>The difference shows on your next turn.</source>
   <translation>La diferencia se nota en tu próximo turno.</translation>
  </message>
  <message>
   <source>The doctor</source>
   <translation>La doctora</translation>
  </message>
  <message>
   <source>The doubling is over</source>
   <translation>El turno de doblar ha terminado</translation>
  </message>
  <message>
   <source>The doubling isn’t over yet</source>
   <translation>Aún no ha terminado el turno de doblar</translation>
  </message>
  <message>
   <source>The duel</source>
   <translation>El duelo</translation>
  </message>
  <message>
   <source>The errand boy</source>
   <translation>El mensajero</translation>
  </message>
  <message>
   <source>The exact call</source>
   <translation>Calzar</translation>
  </message>
  <message>
   <source>The exact call was too risky</source>
   <translation>Calzar era muy arriesgado</translation>
  </message>
  <message>
   <source>The extra cards may also tie some of the loose plays up.</source>
   <translation>Además, las cartas extra pueden ligar algunas jugadas sueltas.</translation>
  </message>
  <message>
   <source>The face can’t change in this round</source>
   <translation>En esta ronda no se puede cambiar de cara</translation>
  </message>
  <message>
   <source>The face that they have bid most, if one stands out.</source>
   <translation>La cara que más ha apostado, si alguna destaca.</translation>
  </message>
  <message>
   <source>The figures agree.</source>
   <translation>Las cifras cuadran.</translation>
  </message>
  <message>
   <source>The figures are for these rules. The history has every game</source>
   <translation>Las cifras son de estas reglas. El historial tiene todas las partidas</translation>
  </message>
  <message>
   <source>The file is cut short, so whatever came after that is missing.</source>
   <translation>El archivo está cortado, así que falta todo lo que venía después.</translation>
  </message>
  <message>
   <source>The finish</source>
   <translation>El final</translation>
  </message>
  <message>
   <source>The first empty hand wins for its side. That is the whole game!</source>
   <translation>La primera mano vacía gana para su bando. ¡Ese es todo el juego!</translation>
  </message>
  <message>
   <source>The first player claims the landlord or passes. After a pass the other may claim it, or pass for a new deal. After a first claim the two grab in turn until one passes, four times at most. The last to claim or grab is the landlord.</source>
   <translation>El primero pide ser terrateniente o pasa. Si pasa, el otro puede pedirlo, o pasar para que se reparta de nuevo. Si lo pide, ambos se lo arrebatan por turnos hasta que uno pase, cuatro veces como mucho. El último en pedirlo o arrebatarlo es el terrateniente.</translation>
  </message>
  <message>
   <source>The first time that a player falls to one die, with at least three still in, nothing is wild in the next round, and ones are the lowest face. Every raise must keep the face, except that a player with one die may make any higher bid.</source>
   <translation>La primera vez que alguien se queda con un dado, si siguen al menos tres jugadores, la ronda siguiente no tiene comodines y el as es la cara más baja. Al subir hay que mantener la cara, salvo quien tenga un solo dado, que puede hacer cualquier apuesta mayor.</translation>
  </message>
  <message>
   <source>The first to play every card wins</source>
   <translation>Gana quien se quede sin cartas</translation>
  </message>
  <message>
   <source>The fisherman</source>
   <translation>El pescador</translation>
  </message>
  <message>
   <source>The free raise</source>
   <translation>La subida gratis</translation>
  </message>
  <message>
   <source>The free raise is {bid}, with a count of {count}. But you hold so many of another face that it is safer, even with a die more.</source>
   <translation>La subida gratis es {bid}, con una cuenta de {count}. Pero tienes tantos de otra cara que es más segura, aun con un dado más.</translation>
  </message>
  <message>
   <source>The game as text</source>
   <translation>La partida en texto</translation>
  </message>
  <message>
   <source>The game in progress will be recorded as a forfeit, scoring {points}.</source>
   <translation>La partida en curso se registrará como abandono, con {points} puntos.</translation>
  </message>
  <message>
   <source>The game is over</source>
   <translation>La partida ha terminado</translation>
  </message>
  <message>
   <source>The games that you finish or keep will be here.</source>
   <translation>Aquí estarán las partidas que termines o guardes.</translation>
  </message>
  <message>
   <source>The hand is over.</source>
   <translation>La mano terminó.</translation>
  </message>
  <message>
   <source>The herd is home.</source>
   <translation>El ganado, en el corral.</translation>
  </message>
  <message>
   <source>The hidden dice favour no face, but your cup does. Three of a face, counting ones, are three dice that your bid can’t lose. It is tempting just to add one to the last bid, but that is someone else’s face, so move the bidding to yours. Weigh their bid first, though: more than two above your count, it is still a call, however good your cup looks.</source>
   <translation>Los dados ocultos no prefieren ninguna cara, pero tu cubilete sí. Tres de una cara, contando los ases, son tres dados que tu apuesta tiene seguros. Tienta sumar uno a la última apuesta, pero esa es la cara de otro: lleva la puja a la tuya. Eso sí, sopesa antes su apuesta: si supera tu cuenta en más de dos, hay que dudar, por bueno que parezca tu cubilete.</translation>
  </message>
  <message>
   <source>The high ones can follow someone else later. The {cards} may never get another chance.</source>
   <translation>Las altas podrán irse luego, en el turno de otro. Para {cards} quizá no haya otra ocasión.</translation>
  </message>
  <message>
   <source>The highest bidder becomes the landlord and takes the extra cards, which everyone sees.</source>
   <translation>Quien más puja es el terrateniente y toma las cartas extra, que todos ven.</translation>
  </message>
  <message>
   <source>The highest cards still out are {out}. Leave a single below that last card, and the hand is over.</source>
   <translation>Las cartas más altas que faltan por salir son {out}. Si dejas una suelta menor que su última carta, se acabó la mano.</translation>
  </message>
  <message>
   <source>The hour has come.</source>
   <translation>Llegó la hora.</translation>
  </message>
  <message>
   <source>The idea</source>
   <translation>La idea</translation>
  </message>
  <message>
   <source>The jokers are not a pair and can’t both be spares. Nor can four cards of one rank.</source>
   <translation>Los comodines no son pareja ni pueden acompañar los dos. Tampoco cuatro cartas iguales.</translation>
  </message>
  <message>
   <source>The ladder</source>
   <translation>El escalafón</translation>
  </message>
  <message>
   <source>The landlord has been claimed, so grab it or pass</source>
   <translation>Ya han pedido ser terrateniente: arrebátalo o pasa</translation>
  </message>
  <message>
   <source>The landlord has passed, so your partner was about to lead. {played} opens the trick again, for the landlord too.</source>
   <translation>El terrateniente ha pasado, así que iba a salir tu compañero. Al {played} la baza sigue abierta, también para el terrateniente.</translation>
  </message>
  <message>
   <source>The landlord holds three more cards. Add them, as in “extra: 3 7 Q”.</source>
   <translation>El terrateniente tiene tres cartas más. Añádelas, como en «extra: 3 7 Q».</translation>
  </message>
  <message>
   <source>The landlord leads any of the 14 shapes. The Shapes tab shows them all, with the house rules.</source>
   <translation>El terrateniente sale con cualquiera de las 14 combinaciones. La pestaña Jugadas las muestra todas, con las reglas de la casa.</translation>
  </message>
  <message>
   <source>The landlord loses, having made only the opening play</source>
   <translation>El terrateniente pierde tras hacer solo la primera jugada</translation>
  </message>
  <message>
   <source>The landlord plays alone against two, and needs controls: cards that win the lead. Count 3 for the red joker, 2 for the black joker or a bomb, 1 for each two, and 1 for a pair or triplet of aces. Each loose play will cost you a lead, so take away 1 for each. If 1 or 2 is left, the count can’t decide for you. With nothing left, even an opening bid of 1 is a gamble.</source>
   <translation>El terrateniente juega solo contra dos y necesita controles: cartas que ganan la salida. Cuenta 3 por el comodín rojo, 2 por el negro o una bomba, 1 por cada dos y 1 por una pareja o un trío de ases. Cada jugada suelta te costará una salida, así que resta 1 por cada una. Si queda 1 o 2, la cuenta no decide por ti. Si no queda nada, hasta abrir con 1 es un riesgo.</translation>
  </message>
  <message>
   <source>The landlord plays next, and you need your partner to win.</source>
   <translation>El terrateniente juega después de ti, y necesitas a tu compañero para ganar.</translation>
  </message>
  <message>
   <source>The landlord plays next. How high must you go?</source>
   <translation>El terrateniente juega después de ti. ¿Cuánto debes subir?</translation>
  </message>
  <message>
   <source>The landlord still holds the {shown} from the extra cards, which tops {played}.</source>
   <translation>El terrateniente aún tiene {shown} de las cartas extra, y con eso te supera al {played}.</translation>
  </message>
  <message>
   <source>The landlord wins</source>
   <translation>Gana el terrateniente</translation>
  </message>
  <message>
   <source>The landlord wins before any peasant has played a card</source>
   <translation>El terrateniente gana sin que ningún campesino haya jugado</translation>
  </message>
  <message>
   <source>The landlord {name} plays next, and cannot slip low cards in on this.</source>
   <translation>Después juega {name}, terrateniente, y sobre esto no puede colar cartas bajas.</translation>
  </message>
  <message>
   <source>The landlord {name} plays right after you. After {played}, {name} gets rid of a single below aces {often}. That card might otherwise need a lead of its own.</source>
   <translation>{name}, terrateniente, juega justo después de ti. Tras {played}, {name} se quita una suelta menor que el as {often}. Si no, esa carta podría costarle una salida.</translation>
  </message>
  <message>
   <source>The landlord’s 20 cards must include the extra ones</source>
   <translation>Las 20 cartas del terrateniente deben incluir las extra</translation>
  </message>
  <message>
   <source>The last call left other numbers of dice than these</source>
   <translation>Tras el último «dudo» quedaron otras cantidades de dados</translation>
  </message>
  <message>
   <source>The last chorus.</source>
   <translation>El último estribillo.</translation>
  </message>
  <message>
   <source>The last few stitches.</source>
   <translation>Los últimos puntos.</translation>
  </message>
  <message>
   <source>The last to claim or grab is the landlord and takes the extra cards, which everyone sees.</source>
   <translation>El último en pedir o arrebatar es el terrateniente y toma las cartas extra, a la vista de todos.</translation>
  </message>
  <message>
   <source>The lesser risk: it loses you a die {lost} of the time, and a call would lose one {standing_true} of the time.</source>
   <translation>El riesgo menor: pierdes un dado el {lost} de las veces, y dudando lo perderías el {standing_true}.</translation>
  </message>
  <message>
   <source>The lesson’s rule does not hold here. What makes this position different?</source>
   <translation>Aquí no vale la regla de la lección. ¿Qué tiene de distinto esta posición?</translation>
  </message>
  <message>
   <source>The mean cost of a decision; lower is better</source>
   <translation>Coste medio por decisión; menos es mejor</translation>
  </message>
  <message>
   <source>The moves that cost 0 are too close to tell apart.</source>
   <translation>Las jugadas de coste 0 son demasiado parejas para distinguirlas.</translation>
  </message>
  <message>
   <source>The next in order. It takes about five minutes.</source>
   <translation>La siguiente del curso. Son unos cinco minutos.</translation>
  </message>
  <message>
   <source>The next is due on {day}.</source>
   <translation>El próximo toca el {day}.</translation>
  </message>
  <message>
   <source>The opener must bid. Then, going clockwise, each player raises or calls.</source>
   <translation>Quien abre debe apostar. Luego, en sentido horario, cada cual sube o duda.</translation>
  </message>
  <message>
   <source>The order of your pairs decides it.</source>
   <translation>El orden de tus parejas lo decide.</translation>
  </message>
  <message>
   <source>The other cups are a guess: one likely throw, and maybe not the real one.</source>
   <translation>Los otros cubiletes son una suposición: una tirada probable, quizá no la real.</translation>
  </message>
  <message>
   <source>The other cups hide {count} dice.</source>
   <translation>Los otros cubiletes esconden {count} dados.</translation>
  </message>
  <message>
   <source>The other cups hide {hidden} dice. Expect a third of them to count: {share}.</source>
   <translation>Los otros cubiletes ocultan {hidden} dados. Espera que valga un tercio: {share}.</translation>
  </message>
  <message>
   <source>The other hands are a guess: one likely deal, and maybe not the real one.</source>
   <translation>Las otras manos son una suposición: un reparto probable, quizá no el real.</translation>
  </message>
  <message>
   <source>The other play</source>
   <translation>La otra partida</translation>
  </message>
  <message>
   <source>The other side went out first.</source>
   <translation>El otro bando se quedó sin cartas primero.</translation>
  </message>
  <message>
   <source>The others bid as if they held few {faces}. That cuts your bid’s odds from {plain} to {true}, and the better one is true {better_true} of the time.</source>
   <translation>Los demás apostaron como si apenas tuvieran {faces}. Eso baja la probabilidad de tu apuesta del {plain} al {true}, y la mejor es cierta el {better_true} de las veces.</translation>
  </message>
  <message>
   <source>The others read your bids too. When a face that you named comes back to you higher, part of that number is their trust in you. Only you know whether it is deserved. If you hold two or more and the bid is at most one above your count, go on. A doubtful bid may rest on dice that you never had. So here you call at more than one and a half above, without waiting for the usual two.</source>
   <translation>Los demás también leen tus apuestas. Cuando una cara que dijiste te vuelve más alta, parte de ese número es su confianza en ti. Solo tú sabes si es merecida. Si tienes dos o más y la apuesta supera tu cuenta en uno como mucho, sigue. Una apuesta dudosa quizá se apoya en dados que nunca tuviste: aquí dudas a más de uno y medio, sin esperar a los dos de siempre.</translation>
  </message>
  <message>
   <source>The others seemed to lack that face</source>
   <translation>A los demás parecía faltarles esa cara</translation>
  </message>
  <message>
   <source>The others take up the face that you name. After {better_bid}, the bid that comes back is on {better_faces} {better_on_face} of the time, against {on_face} after yours. Only you know that you hold none, so it is easier to call.</source>
   <translation>Los demás siguen la cara que nombras. Tras {better_bid}, la apuesta que te vuelve es a {better_faces} el {better_on_face} de las veces, frente al {on_face} tras la tuya. Solo tú sabes que no tienes ninguno, así que es más fácil dudarla.</translation>
  </message>
  <message>
   <source>The others take up the face that you name. The bid that comes back is on {faces} {on_face} of the time, and your own {faces} make it riskier to call. After {better_bid} that falls to {better_on_face}.</source>
   <translation>Los demás siguen la cara que nombras. La apuesta que te vuelve es a {faces} el {on_face} de las veces, y tus propios {faces} hacen más arriesgado dudarla. Tras {better_bid}, eso baja al {better_on_face}.</translation>
  </message>
  <message>
   <source>The others’ bids point to {faces}. That lifts its odds from {plain} by the plain count to {true}.</source>
   <translation>Las apuestas de los demás indican {faces}. Eso sube su probabilidad del {plain} de la cuenta simple al {true}.</translation>
  </message>
  <message>
   <source>The peasant wins</source>
   <translation>Gana el campesino</translation>
  </message>
  <message numerus="yes">
   <source>The peasant wins with %n card(s) left</source>
   <translation>
    <numerusform>El campesino gana si le queda %n carta</numerusform>
    <numerusform>El campesino gana si le quedan %n cartas</numerusform>
   </translation>
  </message>
  <message>
   <source>The peasants play singles to take the lead from you, and a landlord needs that lead. If a lone single up to an ace will do, use it. If not, play a two: your only one, or one of three. Split a pair of twos only when no joker is unseen, so that each is a winner. Never split a bomb, and keep your own jokers for later, unless you can run out.</source>
   <translation>Los campesinos juegan cartas sueltas para quitarte la salida, y el terrateniente la necesita. Si te sirve una carta sobrante, hasta el as, úsala. Si no, juega un dos: el único que tengas, o uno de tres. Separa una pareja de doses solo si no queda ningún comodín por ver, pues entonces los dos son ganadores. Nunca rompas una bomba, y guarda tus comodines para más tarde, salvo que puedas terminar.</translation>
  </message>
  <message>
   <source>The peasants win</source>
   <translation>Ganan los campesinos</translation>
  </message>
  <message>
   <source>The peasants win together, whichever goes out. If your partner has played something strong, queens or better or any triplet or run, it is already the landlord’s problem. Topping it spends your side’s good cards twice on one trick, so leave it unless you can run out yourself. The landlord’s run or triplet is another matter: your partner may have no answer, and yours gets rid of a whole play.</source>
   <translation>Los campesinos ganan juntos, termine quien termine. Si tu compañero ha jugado algo fuerte, reinas o más, o cualquier trío o serie, el problema ya es del terrateniente. Superarlo gasta dos veces las buenas cartas de tu bando, así que déjalo, salvo que puedas terminar tú. Una serie o un trío del terrateniente es otra cosa: quizá tu compañero no tenga respuesta, y la tuya te libra de una jugada entera.</translation>
  </message>
  <message>
   <source>The price is that {better} breaks up your {spoilt}.</source>
   <translation>El precio es que {better} rompe {spoilt}.</translation>
  </message>
  <message>
   <source>The price is that {better} leaves more loose plays.</source>
   <translation>El precio es que {better} deja más jugadas sueltas.</translation>
  </message>
  <message>
   <source>The pupil has passed me.</source>
   <translation>El alumno superó al maestro.</translation>
  </message>
  <message>
   <source>The rancher</source>
   <translation>El ranchero</translation>
  </message>
  <message>
   <source>The real table</source>
   <translation>La mesa real</translation>
  </message>
  <message>
   <source>The rest of the cost lies in who else loses the die.</source>
   <translation>El resto del coste está en quién de los demás pierde el dado.</translation>
  </message>
  <message>
   <source>The reveal of round {round}</source>
   <translation>El destape de la ronda {round}</translation>
  </message>
  <message>
   <source>The reveals spoke against {witness}</source>
   <translation>El historial delataba a {witness}</translation>
  </message>
  <message>
   <source>The reveals spoke for {witness}</source>
   <translation>El historial avalaba a {witness}</translation>
  </message>
  <message>
   <source>The round goes worse</source>
   <translation>La ronda va peor</translation>
  </message>
  <message>
   <source>The round has already ended. A second needs its own line of cups, with every die known</source>
   <translation>La ronda ya terminó. Otra necesita su propia línea de cubiletes, con todos los dados conocidos</translation>
  </message>
  <message>
   <source>The round is over.</source>
   <translation>La ronda terminó.</translation>
  </message>
  <message>
   <source>The safest raise is the one with the most dice to spare.</source>
   <translation>La subida más segura es aquella en la que te sobran más dados.</translation>
  </message>
  <message>
   <source>The same answer in both worlds, and the move it really made.</source>
   <translation>La misma respuesta en ambos mundos, y la jugada que hizo de verdad.</translation>
  </message>
  <message>
   <source>The same answer in both worlds. The game itself had another edition of this bot.</source>
   <translation>La misma respuesta en ambos mundos. La partida se jugó con otra edición de este bot.</translation>
  </message>
  <message>
   <source>The same deals for everyone, every day</source>
   <translation>Cada día, los mismos repartos para todos</translation>
  </message>
  <message>
   <source>The same play always meets the same replies. At dice, each round’s throw is the same too, and a cup that has lost dice holds fewer of it.</source>
   <translation>Las mismas jugadas reciben siempre las mismas respuestas. En los dados, la tirada de cada ronda también es la misma, y un cubilete que ha perdido dados recibe solo una parte.</translation>
  </message>
  <message>
   <source>The same so far</source>
   <translation>Hasta aquí, iguales</translation>
  </message>
  <message>
   <source>The seat that leads can’t pass</source>
   <translation>Quien sale no puede pasar</translation>
  </message>
  <message>
   <source>The show must go on.</source>
   <translation>La función debe seguir.</translation>
  </message>
  <message>
   <source>The singer</source>
   <translation>La cantante</translation>
  </message>
  <message>
   <source>The spare cards are not named</source>
   <translation>Faltan las cartas que acompañan</translation>
  </message>
  <message>
   <source>The spares decide which shape the others must answer in. Here they follow {better} less often than {played}.</source>
   <translation>Los acompañantes deciden con qué combinación hay que responder. Aquí te siguen menos veces tras {better} que tras {played}.</translation>
  </message>
  <message>
   <source>The stake is doubled by the {bombs}.</source>
   <translation>La apuesta se dobla por {bombs}.</translation>
  </message>
  <message>
   <source>The stake is multiplied by the {bombs}.</source>
   <translation>La apuesta se multiplica por {bombs}.</translation>
  </message>
  <message>
   <source>The stake matters too: after {better}, fewer of your losses are doubled by {doubler}.</source>
   <translation>La apuesta también cuenta: tras {better}, {doubler} dobla menos derrotas tuyas.</translation>
  </message>
  <message>
   <source>The stake matters too: after {better}, more of your wins are doubled by {doubler}.</source>
   <translation>La apuesta también cuenta: tras {better}, {doubler} dobla más victorias tuyas.</translation>
  </message>
  <message>
   <source>The stake starts at 1. Each grab doubles it, and so does each of these, with no limit:</source>
   <translation>La apuesta empieza en 1. Cada arrebato la dobla, y también cada uno de estos casos, sin límite:</translation>
  </message>
  <message>
   <source>The stake starts at the winning bid. Each of these doubles it, with no limit:</source>
   <translation>La apuesta empieza en la puja ganadora. Cada una de estas cosas la dobla, sin límite:</translation>
  </message>
  <message>
   <source>The standard bid on a face is the lowest that you may make, but no less than three quarters of that face’s average count, rounded down.</source>
   <translation>La apuesta normal a una cara es la más baja que puedes hacer, pero no menos de tres cuartos de la cantidad media de esa cara, redondeando hacia abajo.</translation>
  </message>
  <message>
   <source>The strongest opponents in the house</source>
   <translation>Los rivales más fuertes de la casa</translation>
  </message>
  <message>
   <source>The student</source>
   <translation>La estudiante</translation>
  </message>
  <message>
   <source>The table</source>
   <translation>La mesa</translation>
  </message>
  <message>
   <source>The table from its seat</source>
   <translation>La mesa desde su asiento</translation>
  </message>
  <message>
   <source>The table in progress ends here. Whatever was finished at it is kept.</source>
   <translation>La mesa en curso termina aquí. Se conserva lo que ya se haya acabado en ella.</translation>
  </message>
  <message>
   <source>The table must hold a play, made by another seat</source>
   <translation>En la mesa debe haber una jugada válida de otro jugador</translation>
  </message>
  <message>
   <source>The table shows a position, and Why explains the move that comes next. The other tabs have the coach’s choices, what the others probably held, and all the moves.</source>
   <translation>La mesa muestra una posición, y Por qué explica la jugada que sigue. Las otras pestañas tienen las opciones del entrenador, lo que probablemente tenían los demás y todas las jugadas.</translation>
  </message>
  <message>
   <source>The tea is nearly ready.</source>
   <translation>El té ya casi está.</translation>
  </message>
  <message>
   <source>The tea is on me.</source>
   <translation>Invito yo al té.</translation>
  </message>
  <message>
   <source>The teacher</source>
   <translation>El profesor</translation>
  </message>
  <message>
   <source>The text is too long to be one game</source>
   <translation>El texto es demasiado largo para ser una partida</translation>
  </message>
  <message>
   <source>The threes and fours are out, so fives are lowest. Suits never matter.</source>
   <translation>Se quitan los treses y los cuatros, así que el cinco es la más baja. Los palos no importan.</translation>
  </message>
  <message>
   <source>The tide will turn.</source>
   <translation>Ya cambiará la marea.</translation>
  </message>
  <message>
   <source>The top cards still out are the {lacks}.</source>
   <translation>Las cartas altas que siguen fuera son {lacks}.</translation>
  </message>
  <message>
   <source>The top of the ladder</source>
   <translation>Lo más alto del escalafón</translation>
  </message>
  <message>
   <source>The trader</source>
   <translation>La comerciante</translation>
  </message>
  <message>
   <source>The trick comes round to you again.</source>
   <translation>La baza vuelve a llegarte.</translation>
  </message>
  <message>
   <source>The turn comes back to you at {back}.</source>
   <translation>El turno te vuelve en {back}.</translation>
  </message>
  <message>
   <source>The turn comes back to you {back} of the time after yours, and {better_back} after the better one.</source>
   <translation>El turno te vuelve el {back} de las veces tras la tuya, y el {better_back} tras la mejor.</translation>
  </message>
  <message>
   <source>The turning point is move {number}, in a later trick.</source>
   <translation>El momento clave es la jugada {number}, en una baza posterior.</translation>
  </message>
  <message>
   <source>The turning point. Play on to see the end</source>
   <translation>El momento clave. Sigue para ver el final</translation>
  </message>
  <message>
   <source>The tutor explains.</source>
   <translation>El tutor te lo explica.</translation>
  </message>
  <message>
   <source>The tutor stops me at a blunder</source>
   <translation>El tutor me detiene ante un error</translation>
  </message>
  <message>
   <source>The tutor stops you.</source>
   <translation>El tutor te detiene.</translation>
  </message>
  <message>
   <source>The two peasants have different jobs. If you play right after the landlord, you see the lead while it is still low, and your partner is behind you to do the blocking. That makes you the one most likely to go out. Use each lead to slip away a single or a pair, up to aces, and keep your hand in shape.</source>
   <translation>Cada campesino tiene su papel. Si juegas justo después del terrateniente, te llega la jugada cuando aún es baja, y detrás está tu compañero para cerrar el paso. Por eso sueles ser tú quien termina. Aprovecha cada salida para colar una carta o una pareja, hasta los ases, y no descompongas tu mano.</translation>
  </message>
  <message>
   <source>The two worst blunders of each game, and what you miss in a lesson, come back under Your mistakes. Only your first try decides when you see one again.</source>
   <translation>Los dos peores errores graves de cada partida y lo que fallas en una lección vuelven en Tus fallos. Solo el primer intento decide cuándo volverás a verlos.</translation>
  </message>
  <message>
   <source>The unseen cards can’t make a higher one.</source>
   <translation>Las cartas sin ver no dan para uno más alto.</translation>
  </message>
  <message>
   <source>The unseen {cards} can top {played}, but not {better}. So the other side must spend higher cards, or let it go.</source>
   <translation>Sin ver hay {cards}, con lo que te superan al {played}, pero no al {better}. Así, el otro bando debe gastar cartas más altas o dejarlo pasar.</translation>
  </message>
  <message>
   <source>The unseen {topper} can top {played}.</source>
   <translation>Tras {played}, te pueden superar con {topper}, que sigue fuera.</translation>
  </message>
  <message>
   <source>The usual table, then.</source>
   <translation>La mesa de siempre.</translation>
  </message>
  <message>
   <source>The wild card stands for a jack.</source>
   <translation>La carta loca hace de jota.</translation>
  </message>
  <message>
   <source>The win slipped away at your move {number}: {move}.</source>
   <translation>La victoria se escapó en tu jugada {number}: {move}.</translation>
  </message>
  <message>
   <source>The winner gains the stake, after any doubles, and the loser pays it.</source>
   <translation>Quien gana cobra la apuesta, con sus dobles, y quien pierde la paga.</translation>
  </message>
  <message>
   <source>The wok is hot.</source>
   <translation>El wok está caliente.</translation>
  </message>
  <message>
   <source>The worked position</source>
   <translation>La posición resuelta</translation>
  </message>
  <message>
   <source>The {cards} tops the {standing} and breaks nothing. You are down to {rest_count}.</source>
   <translation>Con {cards} superas {standing} sin romper nada. Te quedas con {rest_count}.</translation>
  </message>
  <message>
   <source>The {ranks} are wild!</source>
   <translation>¡Cartas locas: {ranks}!</translation>
  </message>
  <message>
   <source>The {standing} is on the table, and {landlord}, the landlord, plays right after you.</source>
   <translation>En la mesa hay {standing}, y {landlord}, terrateniente, juega justo después de ti.</translation>
  </message>
  <message>
   <source>The {standing} is the landlord’s, so top it with the {cards}. That breaks nothing, and leaves you {rest_count}.</source>
   <translation>La jugada es del terrateniente: supera {standing} con {cards}. No rompes nada, y te quedas con {rest_count}.</translation>
  </message>
  <message>
   <source>The {standing} is your partner’s, so you needn’t top it. Is there a free ride?</source>
   <translation>Quien ha jugado {standing} es tu compañero, así que no hace falta superarlo. ¿Hay viaje gratis?</translation>
  </message>
  <message>
   <source>Their bid needs just one of their dice, and a bidder usually has that. Don’t call.</source>
   <translation>Su apuesta solo necesita uno de sus dados, y quien apuesta suele tenerlo. No dudes.</translation>
  </message>
  <message>
   <source>Their calls that were right.</source>
   <translation>Las veces que dudó y acertó.</translation>
  </message>
  <message>
   <source>Their cards</source>
   <translation>Sus cartas</translation>
  </message>
  <message>
   <source>Their dice</source>
   <translation>Sus dados</translation>
  </message>
  <message>
   <source>Their records could not be deleted, so the player is still here.</source>
   <translation>No se han podido borrar sus datos, así que el jugador sigue aquí.</translation>
  </message>
  <message>
   <source>Their tables, history, rating, reviews, lessons, drills and settings will be deleted, and their backups too. Only an export can bring them back.</source>
   <translation>Se borrarán sus mesas, historial, puntuación, análisis, lecciones, ejercicios y ajustes, y también sus copias de seguridad. Solo una exportación permite recuperarlos.</translation>
  </message>
  <message>
   <source>Their {bid}</source>
   <translation>Su apuesta: {bid}</translation>
  </message>
  <message>
   <source>There are no hints in this game.</source>
   <translation>En esta partida no hay pistas.</translation>
  </message>
  <message>
   <source>There aren’t that many dice on the table</source>
   <translation>No hay tantos dados en la mesa</translation>
  </message>
  <message>
   <source>There goes a spring!</source>
   <translation>¡Saltó un resorte!</translation>
  </message>
  <message>
   <source>There goes my profit.</source>
   <translation>Adiós a mi ganancia.</translation>
  </message>
  <message>
   <source>There is a better move. Have another look.</source>
   <translation>Hay una jugada mejor. Vuelve a mirar.</translation>
  </message>
  <message>
   <source>There is a much better move here. Can you find it?</source>
   <translation>Aquí hay una jugada mucho mejor. ¿La encuentras?</translation>
  </message>
  <message>
   <source>There is no bid to call yet</source>
   <translation>Aún no hay apuesta de la que dudar</translation>
  </message>
  <message>
   <source>There is no challenge on the clipboard. Copy a friend’s message.</source>
   <translation>No hay ningún desafío en el portapapeles. Copia el mensaje de un amigo.</translation>
  </message>
  <message>
   <source>There is no exact call in this round</source>
   <translation>En esta ronda no se puede calzar</translation>
  </message>
  <message>
   <source>There is no file called {name}.</source>
   <translation>No existe el archivo {name}.</translation>
  </message>
  <message>
   <source>There is no game yet.</source>
   <translation>Todavía no hay ninguna partida.</translation>
  </message>
  <message>
   <source>There is no move of yours to review.</source>
   <translation>No hay ninguna jugada tuya que analizar.</translation>
  </message>
  <message>
   <source>There is no result code on the clipboard. Copy a friend’s message.</source>
   <translation>No hay ningún código en el portapapeles. Copia el mensaje de un amigo.</translation>
  </message>
  <message>
   <source>There is no such seat at this table</source>
   <translation>En esta mesa no existe ese jugador</translation>
  </message>
  <message>
   <source>There is no win from here. Take a move back, or play on to see why.</source>
   <translation>Desde aquí no se puede ganar. Deshaz una jugada o sigue para ver por qué.</translation>
  </message>
  <message>
   <source>There is the lesson.</source>
   <translation>He ahí la lección.</translation>
  </message>
  <message>
   <source>There you can also take a move back, until the hand or game is over. Play with the tutor, under Learn, has such a table at every level.</source>
   <translation>Ahí también puedes deshacer jugadas, hasta que acabe la mano o la partida. Jugar con el tutor, en Curso, tiene una mesa así para cada nivel.</translation>
  </message>
  <message>
   <source>These are Perudo’s rules. Halve the bid, round up, and do the count for ones.</source>
   <translation>Se juega con las reglas del Perudo. Divide la apuesta entre dos, redondea hacia arriba y haz la cuenta de los ases.</translation>
  </message>
  <message>
   <source>These are not rules of this game</source>
   <translation>Estas no son reglas de este juego</translation>
  </message>
  <message>
   <source>These beat every ordinary shape, and each multiplies the stake.</source>
   <translation>Superan toda combinación normal, y cada una multiplica la apuesta.</translation>
  </message>
  <message>
   <source>These bids are made at random, so they tell you nothing. The cups stay down: you are marked by the odds, and never by luck.</source>
   <translation>Estas apuestas se hacen al azar, así que no te dicen nada. Los cubiletes no se levantan: cuenta la probabilidad, nunca la suerte.</translation>
  </message>
  <message>
   <source>These cards can be read in more than one way. Raise them, and choose one.</source>
   <translation>Estas cartas admiten más de una lectura. Levántalas y elige una.</translation>
  </message>
  <message>
   <source>These cards don’t make a play</source>
   <translation>Estas cartas no forman una jugada</translation>
  </message>
  <message>
   <source>These fives are two spare cards.</source>
   <translation>Estos cincos son dos cartas sueltas.</translation>
  </message>
  <message>
   <source>These opponents no longer play as they did then, so a friend could not meet the same ones. Send a newer game.</source>
   <translation>Estos oponentes ya no juegan como entonces, así que un amigo no se enfrentaría a los mismos. Envía una partida más reciente.</translation>
  </message>
  <message>
   <source>They are often in one hand, and then kept as the rocket.</source>
   <translation>A menudo están en una misma mano, y entonces se guardan como cohete.</translation>
  </message>
  <message>
   <source>They can take the lead once. Win all the same.</source>
   <translation>Pueden quitarte la salida una vez. Gana igualmente.</translation>
  </message>
  <message>
   <source>They may be counting on dice that you don’t have. Call “Liar!”</source>
   <translation>Quizá cuentan con dados que no tienes. Di «¡Dudo!».</translation>
  </message>
  <message>
   <source>They send a code back. Paste it, and compare move by move.</source>
   <translation>Te devuelve un código. Pégalo y compara jugada a jugada.</translation>
  </message>
  <message>
   <source>Think again</source>
   <translation>Piénsalo otra vez</translation>
  </message>
  <message>
   <source>Think one turn ahead</source>
   <translation>Piensa un turno más allá</translation>
  </message>
  <message>
   <source>Thinks ahead</source>
   <translation>Se anticipa</translation>
  </message>
  <message>
   <source>Third place</source>
   <translation>Tercer puesto</translation>
  </message>
  <message>
   <source>This can’t be a one-die round</source>
   <translation>Esta no puede ser una ronda de un dado</translation>
  </message>
  <message>
   <source>This can’t be read</source>
   <translation>Esto no se entiende</translation>
  </message>
  <message>
   <source>This could be a seat or a card</source>
   <translation>Esto puede ser un jugador o una carta</translation>
  </message>
  <message>
   <source>This could be a whole hand or one play</source>
   <translation>Esto puede ser una mano entera o una jugada</translation>
  </message>
  <message>
   <source>This could mean different cards</source>
   <translation>Esto puede referirse a cartas distintas</translation>
  </message>
  <message>
   <source>This cup holds three fives: two real ones and a wild one.</source>
   <translation>Este cubilete tiene tres cincos: dos de verdad y un comodín.</translation>
  </message>
  <message>
   <source>This day has not come yet.</source>
   <translation>Este día aún no ha llegado.</translation>
  </message>
  <message>
   <source>This game is still to be played here, so it can’t be looked into</source>
   <translation>Esta partida aún está por jugarse aquí, así que no se puede mirar</translation>
  </message>
  <message>
   <source>This game was begun before there were rated matches, so its result alone counts.</source>
   <translation>Esta partida empezó antes de que hubiera duelos puntuables, así que solo cuenta el resultado.</translation>
  </message>
  <message>
   <source>This has too many moves for a code.</source>
   <translation>Tiene demasiadas jugadas para caber en un código.</translation>
  </message>
  <message>
   <source>This idea costs you the most.</source>
   <translation>Esta idea es la que más te cuesta.</translation>
  </message>
  <message>
   <source>This idea is costing you.</source>
   <translation>Esta idea te está costando.</translation>
  </message>
  <message>
   <source>This is all it was given. Deal the rest afresh, and see if it plays the same.</source>
   <translation>Esto es todo lo que recibió. Reparte de nuevo el resto y mira si juega igual.</translation>
  </message>
  <message>
   <source>This is free software under the MIT licence. It comes with no warranty.</source>
   <translation>Es software libre con licencia MIT. Se ofrece sin garantía.</translation>
  </message>
  <message>
   <source>This is from one of your games. Find the best move.</source>
   <translation>Es de una de tus partidas. Encuentra la mejor jugada.</translation>
  </message>
  <message>
   <source>This is not a game that the app plays</source>
   <translation>La aplicación no tiene ese juego</translation>
  </message>
  <message>
   <source>This is not a game, as it has no cards or dice</source>
   <translation>Esto no es una partida, pues no tiene cartas ni dados</translation>
  </message>
  <message>
   <source>This is not understood</source>
   <translation>Esto no se entiende como jugada</translation>
  </message>
  <message>
   <source>This line does not belong in such a game</source>
   <translation>Esta línea sobra en una partida así</translation>
  </message>
  <message>
   <source>This line is given twice</source>
   <translation>Esta línea está repetida</translation>
  </message>
  <message>
   <source>This move</source>
   <translation>Esta jugada</translation>
  </message>
  <message>
   <source>This one cost the most.</source>
   <translation>Este fue el más caro.</translation>
  </message>
  <message>
   <source>This position can’t be set up</source>
   <translation>No se puede plantear esta posición</translation>
  </message>
  <message>
   <source>This position has too many lines to solve. Try it a few plays later.</source>
   <translation>Esta posición tiene demasiadas variantes. Prueba unas jugadas más adelante.</translation>
  </message>
  <message>
   <source>This position is not possible</source>
   <translation>Esta posición no es posible</translation>
  </message>
  <message>
   <source>This round</source>
   <translation>Esta ronda</translation>
  </message>
  <message>
   <source>This round’s bids</source>
   <translation>Apuestas de esta ronda</translation>
  </message>
  <message>
   <source>This table’s rules don’t have that move</source>
   <translation>Las reglas de esta mesa no incluyen esa jugada</translation>
  </message>
  <message>
   <source>This takes the result off your board. Pasting its code again brings it back.</source>
   <translation>Esto quita el resultado de tu clasificación. Vuelve si pegas de nuevo su código.</translation>
  </message>
  <message>
   <source>This was a chance to clear your {cards} without needing the lead. After {played}, you fail to clear your {cards}, and lose, {often}.</source>
   <translation>Era la ocasión de soltar {cards} sin necesitar la salida. Tras {played}, no llegas a soltar del todo {cards}, y pierdes, {often}.</translation>
  </message>
  <message>
   <source>This was your only move, so it isn’t graded.</source>
   <translation>Era tu única jugada, así que no se califica.</translation>
  </message>
  <message>
   <source>This won’t hurt a bit.</source>
   <translation>Esto no va a doler.</translation>
  </message>
  <message>
   <source>Those deals make most of the difference.</source>
   <translation>En esos repartos está la mayor parte de la diferencia.</translation>
  </message>
  <message>
   <source>Three dice each, for a short game</source>
   <translation>Tres dados, para una partida corta</translation>
  </message>
  <message>
   <source>Three mistakes.</source>
   <translation>Tres fallos.</translation>
  </message>
  <message>
   <source>Three of a kind may take a spare card or pair along.</source>
   <translation>Un trío puede llevar una carta o una pareja de acompañante.</translation>
  </message>
  <message>
   <source>Three of a rank</source>
   <translation>Tres del mismo valor</translation>
  </message>
  <message>
   <source>Three or more pairs in a row</source>
   <translation>Tres o más parejas seguidas</translation>
  </message>
  <message>
   <source>Three or more pairs in a row make a pair run.</source>
   <translation>Tres o más parejas seguidas forman una serie de parejas.</translation>
  </message>
  <message>
   <source>Three {ranks}</source>
   <translation>Trío de {ranks}</translation>
  </message>
  <message>
   <source>Three {ranks} with a pair</source>
   <translation>Trío de {ranks} con pareja</translation>
  </message>
  <message>
   <source>Three {ranks} with a single</source>
   <translation>Trío de {ranks} con suelta</translation>
  </message>
  <message>
   <source>Threes are lowest. Above the ace come the two, the black joker with its moon and the red joker with its sun. Suits never matter.</source>
   <translation>Los treses son las más bajas. Sobre el as van el dos, el comodín negro con su luna y el rojo con su sol. Los palos nunca importan.</translation>
  </message>
  <message>
   <source>Thrown from the saddle.</source>
   <translation>Me tiró el caballo.</translation>
  </message>
  <message>
   <source>Tick, tock.</source>
   <translation>Tic, tac.</translation>
  </message>
  <message>
   <source>Time for an audit.</source>
   <translation>Toca auditoría.</translation>
  </message>
  <message>
   <source>Time for the bomb</source>
   <comment>a headline</comment>
   <translation>Es hora de la bomba</translation>
  </message>
  <message>
   <source>Time to bluff. Raise with dice that you don’t have: more dice, or as many of a higher face.</source>
   <translation>Toca engañar. Sube con dados que no tienes: más dados, o los mismos de una cara mayor.</translation>
  </message>
  <message>
   <source>To do the same after {played}, you would have to break up another play.</source>
   <translation>Para hacer lo mismo tras {played}, tendrías que romper otra jugada.</translation>
  </message>
  <message>
   <source>To give every cup, put “cups: 11345 / ??? / ??” in place of your dice.</source>
   <translation>Para dar todos los cubiletes, pon «cubiletes: 11345 / ??? / ??» en lugar de tus dados.</translation>
  </message>
  <message>
   <source>To lead: {name}</source>
   <translation>Sale: {name}</translation>
  </message>
  <message>
   <source>To play</source>
   <translation>Por jugar</translation>
  </message>
  <message>
   <source>To raise, bid more dice of any face, or as many dice of a higher face. After 2 × 4 you could bid 2 × 5, or 3 × 2. At the highest possible bid, you can only call.</source>
   <translation>Para subir, apuesta más dados de cualquier cara, o los mismos de una cara mayor. Tras 2 × 4 puedes decir 2 × 5 o 3 × 2. Ante la apuesta máxima solo cabe dudar.</translation>
  </message>
  <message>
   <source>To raise, bid more dice, or as many of a higher face.</source>
   <translation>Para subir, apuesta más dados, o los mismos de una cara mayor.</translation>
  </message>
  <message>
   <source>To the ladder</source>
   <translation>Al escalafón</translation>
  </message>
  <message>
   <source>To top {better}, they need a spare pair as well as a higher triplet.</source>
   <translation>Para superarte tras {better}, necesitan un trío más alto y además una pareja.</translation>
  </message>
  <message>
   <source>To top {better}, {price_name} would have to break up a play.</source>
   <translation>Para superarte tras {better}, {price_name} tendría que romper una jugada.</translation>
  </message>
  <message>
   <source>To top {better}, {price_name} would have to spend the best cards in hand.</source>
   <translation>Para superarte tras {better}, {price_name} tendría que gastar sus mejores cartas.</translation>
  </message>
  <message>
   <source>Today</source>
   <translation>Hoy</translation>
  </message>
  <message>
   <source>Today’s Dailies</source>
   <translation>Retos de hoy</translation>
  </message>
  <message>
   <source>Tomás</source>
   <translation>Tomás</translation>
  </message>
  <message>
   <source>Too easy to catch</source>
   <translation>Demasiado fácil de descubrir</translation>
  </message>
  <message>
   <source>Too few</source>
   <translation>Faltan dados</translation>
  </message>
  <message>
   <source>Too few controls</source>
   <comment>a headline</comment>
   <translation>Faltan controles</translation>
  </message>
  <message>
   <source>Too high to believe</source>
   <translation>Demasiado alta para creerla</translation>
  </message>
  <message>
   <source>Too much salt.</source>
   <translation>Me pasé de sal.</translation>
  </message>
  <message>
   <source>Top a triplet with your lowest that can, and add your lowest lone single or pair.</source>
   <translation>Supera un trío con el más bajo que pueda, y añade tu carta o pareja sobrante más baja.</translation>
  </message>
  <message>
   <source>Top it with the same shape, only higher. Cards rank from 3 up to ace, then twos, then the jokers.</source>
   <translation>Supérala con la misma combinación, pero más alta. El orden va del 3 al as, luego los doses y luego los comodines.</translation>
  </message>
  <message>
   <source>Top it with the {cards}. {price}</source>
   <translation>Supéralo con {cards}. {price}</translation>
  </message>
  <message>
   <source>Top of the class!</source>
   <translation>¡Primera de la clase!</translation>
  </message>
  <message>
   <source>Top the landlord’s single ace or two with the cheapest card that does it.</source>
   <translation>Supera el as o el dos suelto del terrateniente con la carta más barata que sirva.</translation>
  </message>
  <message>
   <source>Topping that would cost them a higher card still.</source>
   <translation>Superarlo les costaría una carta aún más alta.</translation>
  </message>
  <message>
   <source>Topping your partner with the {free_top} would be as good as a pass.</source>
   <translation>Superar a tu compañero con {free_top} sería tan bueno como pasar.</translation>
  </message>
  <message>
   <source>Tops everything</source>
   <translation>Lo supera todo</translation>
  </message>
  <message>
   <source>Trained by self-play, and hard to read</source>
   <translation>Entrenado contra sí mismo; difícil de leer</translation>
  </message>
  <message>
   <source>Trained by self-play, and searches ahead</source>
   <translation>Entrenado contra sí mismo; calcula jugadas</translation>
  </message>
  <message>
   <source>Trainers</source>
   <translation>Entrenamientos</translation>
  </message>
  <message>
   <source>Tried</source>
   <translation>Probada</translation>
  </message>
  <message>
   <source>Triplet</source>
   <translation>Trío</translation>
  </message>
  <message>
   <source>Triplet with a pair</source>
   <translation>Trío con pareja</translation>
  </message>
  <message>
   <source>Triplet with a single</source>
   <translation>Trío con suelta</translation>
  </message>
  <message>
   <source>True {true}; by the plain count, {plain}</source>
   <translation>Cierta: {true}; con la cuenta simple, {plain}</translation>
  </message>
  <message>
   <source>True: plain count</source>
   <translation>Cierta: al contar</translation>
  </message>
  <message>
   <source>True: {chance}</source>
   <comment>a bid</comment>
   <translation>Cierta: {chance}</translation>
  </message>
  <message>
   <source>Trusts his partner</source>
   <translation>Fiel al compañero</translation>
  </message>
  <message>
   <source>Try again</source>
   <comment>a move</comment>
   <translation>Otra vez</translation>
  </message>
  <message>
   <source>Try it again</source>
   <translation>Reintentar</translation>
  </message>
  <message>
   <source>Try it again hides the answer while you look for a better move. With Ask me first, every mistake opens that way.</source>
   <translation>Reintentar oculta la respuesta mientras buscas una jugada mejor. Con Pregúntame antes, todos los fallos se abren así.</translation>
  </message>
  <message>
   <source>Try once more</source>
   <translation>Otro intento</translation>
  </message>
  <message>
   <source>Turn</source>
   <translation>Turno</translation>
  </message>
  <message>
   <source>Turn all cups up</source>
   <translation>Levantar todos los cubiletes</translation>
  </message>
  <message>
   <source>Turn all hands or cups up</source>
   <translation>Descubrir todas las manos o cubiletes</translation>
  </message>
  <message>
   <source>Turn all hands up</source>
   <translation>Descubrir todas las manos</translation>
  </message>
  <message>
   <source>Turn everything face up to see the coach’s choices for this seat.</source>
   <translation>Descúbrelo todo con el botón del ojo para ver las opciones de este jugador.</translation>
  </message>
  <message>
   <source>Turn sound off</source>
   <translation>Silenciar</translation>
  </message>
  <message>
   <source>Turn sound on</source>
   <translation>Activar el sonido</translation>
  </message>
  <message>
   <source>Turn up the heat!</source>
   <translation>¡A fuego fuerte!</translation>
  </message>
  <message>
   <source>Turn {turn}</source>
   <translation>Turno {turn}</translation>
  </message>
  <message>
   <source>Tutor</source>
   <translation>Tutor</translation>
  </message>
  <message>
   <source>Tutor</source>
   <comment>the mode</comment>
   <translation>Tutor</translation>
  </message>
  <message>
   <source>Tutor seats you with Easy opponents, and shows the odds and hints as you play. Nothing is recorded.</source>
   <translation>El modo Tutor te sienta con rivales de nivel Fácil y muestra probabilidades y pistas mientras juegas. No se registra nada.</translation>
  </message>
  <message>
   <source>Tutor tables are saved too, but stay out of your history, statistics and streaks.</source>
   <translation>Las mesas con tutor también se guardan, pero no entran en tu historial, estadísticas ni rachas.</translation>
  </message>
  <message>
   <source>Twelve characters play each game, from Pip up to the Master. Each has a habit that you can learn to use. Pick a portrait, or use the arrow keys, to read its card.</source>
   <translation>En cada juego hay doce personajes, desde Pip hasta la maestra. Cada uno tiene una manía que puedes aprender a aprovechar. Elige un retrato, o usa las flechas, para leer su ficha.</translation>
  </message>
  <message>
   <source>Twice over: × 4</source>
   <translation>Dos veces: × 4</translation>
  </message>
  <message>
   <source>Two against one</source>
   <translation>Dos contra uno</translation>
  </message>
  <message>
   <source>Two mistakes.</source>
   <translation>Dos fallos.</translation>
  </message>
  <message>
   <source>Two of a rank</source>
   <translation>Dos del mismo valor</translation>
  </message>
  <message>
   <source>Two or more triplets in a row</source>
   <translation>Dos o más tríos seguidos</translation>
  </message>
  <message>
   <source>Two or more triplets in a row make an airplane. Each may take a spare along.</source>
   <translation>Dos o más tríos seguidos forman un avión. Cada uno puede llevar acompañante.</translation>
  </message>
  <message>
   <source>Two players</source>
   <translation>Dos jugadores</translation>
  </message>
  <message>
   <source>Two spare cards</source>
   <translation>Dos cartas sueltas</translation>
  </message>
  <message>
   <source>Two spare pairs</source>
   <translation>Dos parejas</translation>
  </message>
  <message>
   <source>Twos and jokers buy the lead</source>
   <translation>Doses y comodines compran la salida</translation>
  </message>
  <message>
   <source>Type a move</source>
   <translation>Escríbela</translation>
  </message>
  <message>
   <source>Type a name.</source>
   <translation>Escribe un nombre.</translation>
  </message>
  <message>
   <source>Type, paste or drop a game, like this:</source>
   <translation>Escribe, pega o suelta una partida, así:</translation>
  </message>
  <message>
   <source>Unassisted streak</source>
   <translation>Racha sin pistas</translation>
  </message>
  <message>
   <source>Under Choices, pick or make any move to have it rated. Play it goes on down that line, where you move for every seat that is known.</source>
   <translation>En Opciones, elige o haz cualquier jugada para que se valore. Jugarla sigue por esa línea, en la que mueves por todos los asientos conocidos.</translation>
  </message>
  <message>
   <source>Under Matches, up to six people can share a dice table, and three a card table. Characters take the other seats, and a guest needs only a name.</source>
   <translation>En Duelos, hasta seis personas pueden compartir una mesa de dados, y tres una de cartas. Los personajes ocupan los demás asientos, y a un invitado le basta un nombre.</translation>
  </message>
  <message>
   <source>Under Study, click in a hand of cards or a round of dice, or type it, paste it or drop a file on the window. You need know only your own. It gets the same review, can be kept, and counts in no statistics.</source>
   <translation>En Estudio, marca una mano de cartas o una ronda de dados, o escríbela, pégala o suelta un archivo en la ventana. Basta con conocer lo tuyo. Recibe el mismo análisis, se puede guardar y no cuenta en las estadísticas.</translation>
  </message>
  <message>
   <source>Under your cup</source>
   <translation>Bajo tu cubilete</translation>
  </message>
  <message>
   <source>Unfinished hand</source>
   <translation>Mano sin terminar</translation>
  </message>
  <message>
   <source>Unfinished round</source>
   <translation>Ronda sin terminar</translation>
  </message>
  <message>
   <source>Unseen</source>
   <translation>Sin ver</translation>
  </message>
  <message>
   <source>Unverified: other bot edition</source>
   <translation>Sin verificar: otra edición de bots</translation>
  </message>
  <message>
   <source>Up to six people, passing one screen round</source>
   <translation>Hasta seis personas, pasándose una pantalla</translation>
  </message>
  <message>
   <source>Up we go.</source>
   <translation>Vamos subiendo.</translation>
  </message>
  <message>
   <source>Use your turn</source>
   <translation>Aprovecha tu turno</translation>
  </message>
  <message>
   <source>Usually let your partner’s play stand. Top it to keep the landlord from playing low, or when the lead would let you go out.</source>
   <translation>Por lo general, deja la jugada de tu compañero. Supérala para que el terrateniente no juegue bajo, o si con la salida puedes terminar.</translation>
  </message>
  <message>
   <source>Vera</source>
   <translation>Vera</translation>
  </message>
  <message>
   <source>Version {version}, built with Qt {qt}.</source>
   <translation>Versión {version}, hecha con Qt {qt}.</translation>
  </message>
  <message>
   <source>Veteran</source>
   <comment>rank</comment>
   <translation>Vieja guardia</translation>
  </message>
  <message>
   <source>Virtuoso</source>
   <comment>rank</comment>
   <translation>Figura</translation>
  </message>
  <message>
   <source>Voices</source>
   <translation>Voces</translation>
  </message>
  <message>
   <source>Volume</source>
   <translation>Volumen</translation>
  </message>
  <message>
   <source>Waiting</source>
   <translation>En espera</translation>
  </message>
  <message>
   <source>Warm-up</source>
   <translation>Calentamiento</translation>
  </message>
  <message>
   <source>Watch the landlord’s count</source>
   <translation>Vigila las cartas del terrateniente</translation>
  </message>
  <message>
   <source>Watch the rest</source>
   <translation>Ver el resto</translation>
  </message>
  <message>
   <source>Watch the rest, once you are out</source>
   <translation>Ver el resto al quedar fuera</translation>
  </message>
  <message>
   <source>Watch this one</source>
   <translation>Ver esta</translation>
  </message>
  <message>
   <source>Watch this!</source>
   <translation>¡Miren esto!</translation>
  </message>
  <message>
   <source>Wave cards</source>
   <translation>Dorso de olas</translation>
  </message>
  <message>
   <source>We mesh nicely.</source>
   <translation>Engranamos bien.</translation>
  </message>
  <message>
   <source>We never covered that!</source>
   <translation>¡Eso no lo vimos!</translation>
  </message>
  <message>
   <source>Weigh the call against a raise</source>
   <translation>Compara dudar con subir</translation>
  </message>
  <message>
   <source>Well done</source>
   <translation>Muy bien</translation>
  </message>
  <message>
   <source>Well played</source>
   <translation>Bien jugado</translation>
  </message>
  <message>
   <source>Well, that hurt.</source>
   <translation>Eso ha dolido.</translation>
  </message>
  <message>
   <source>Well, well!</source>
   <translation>¡Vaya, vaya!</translation>
  </message>
  <message>
   <source>What Master noticed about you</source>
   <translation>Lo que el Maestro notó en ti</translation>
  </message>
  <message>
   <source>What a duet!</source>
   <translation>¡Qué dúo!</translation>
  </message>
  <message>
   <source>What a finish!</source>
   <translation>¡Vaya final!</translation>
  </message>
  <message>
   <source>What a straight leaves behind decides it.</source>
   <translation>Lo decide lo que la escalera te deja en la mano.</translation>
  </message>
  <message>
   <source>What if</source>
   <translation>Variante</translation>
  </message>
  <message>
   <source>What is the highest card that the other two still hold?</source>
   <translation>¿Cuál es la carta más alta que les queda a los otros dos?</translation>
  </message>
  <message>
   <source>What is the highest pair that one of the others could still hold?</source>
   <translation>¿Cuál es la pareja más alta que aún podría tener uno de los otros?</translation>
  </message>
  <message>
   <source>What the bots can see</source>
   <translation>Qué ven los bots</translation>
  </message>
  <message>
   <source>What the reveals showed</source>
   <translation>Lo que mostraron los cubiletes</translation>
  </message>
  <message>
   <source>What they probably hold: the % chance of each rank</source>
   <translation>Lo que probablemente tienen: probabilidad de cada valor (%)</translation>
  </message>
  <message>
   <source>What they probably hold: the dice that count for each face, with any wild ones</source>
   <translation>Lo que probablemente tienen: dados que cuentan para cada cara, comodines incluidos</translation>
  </message>
  <message>
   <source>What this bot saw</source>
   <translation>Qué vio este bot</translation>
  </message>
  <message>
   <source>What this seat holds is not known, so it is not judged.</source>
   <translation>No se sabe qué tiene este jugador, así que no se evalúa.</translation>
  </message>
  <message>
   <source>What to bid</source>
   <translation>Cuánto pujar</translation>
  </message>
  <message>
   <source>What was not kept</source>
   <translation>Lo que no se conservó</translation>
  </message>
  <message>
   <source>What was wrong before</source>
   <translation>Qué falló antes</translation>
  </message>
  <message>
   <source>What were the three extra cards?</source>
   <translation>¿Cuáles eran las tres cartas extra?</translation>
  </message>
  <message>
   <source>What will the landlord do with the lead, if nobody tops this?</source>
   <translation>¿Qué hará el terrateniente con la salida si nadie supera esto?</translation>
  </message>
  <message>
   <source>What {better} leaves you has the better chance once a bomb has fallen.</source>
   <translation>Lo que te queda tras {better} tiene más opciones si cae una bomba.</translation>
  </message>
  <message>
   <source>What {name} saw</source>
   <translation>Lo que vio {name}</translation>
  </message>
  <message>
   <source>When a bid is too high to believe, call it: press Liar!</source>
   <translation>Si una apuesta es demasiado alta para creerla, duda: pulsa ¡Dudo!</translation>
  </message>
  <message>
   <source>When a rival bids a face twice, add a die and a half, and raise on it if that covers you. But call a bid more than two above your count.</source>
   <translation>Si un rival apuesta dos veces a una cara, suma un dado y medio y sube con ella si así quedas cubierto. Pero duda si la apuesta supera tu cuenta en más de dos.</translation>
  </message>
  <message>
   <source>When every raise is a bigger risk than calling, call: press Liar!</source>
   <translation>Si toda subida es más arriesgada que dudar, duda: pulsa ¡Dudo!</translation>
  </message>
  <message>
   <source>When to bomb</source>
   <translation>Cuándo tirar la bomba</translation>
  </message>
  <message>
   <source>When two rivals have bid a face, add two dice to its count, and raise on it if that covers you. But take any face that is safer still, with the bids.</source>
   <translation>Si dos rivales han apostado a una cara, suma dos dados a su cuenta y sube con ella si así quedas cubierto. Pero prefiere otra que, con las apuestas, sea aún más segura.</translation>
  </message>
  <message>
   <source>When you must bluff</source>
   <translation>Cuando toca engañar</translation>
  </message>
  <message>
   <source>When your count covers no other raise, halve the bid and switch to ones, if it covers that.</source>
   <translation>Si tu cuenta no cubre otra subida, divide la apuesta entre dos y pasa a los ases, si eso sí lo cubre.</translation>
  </message>
  <message>
   <source>When your face comes back, raise on it if you really hold it. But call a bid more than one and a half above your count.</source>
   <translation>Cuando vuelva tu cara, sube con ella si de verdad la tienes. Pero duda si la apuesta supera tu cuenta en más de uno y medio.</translation>
  </message>
  <message>
   <source>When your partner is down to one card, your own hand hardly matters: one low single can win for you both. If your partner plays right after you, the landlord can’t get in between. So win the lead, and then lead your lowest card, even out of a pair or a run. If the landlord sits between you, it is not so simple: that single would reach the landlord first.</source>
   <translation>Cuando a tu compañero le queda una carta, tu mano apenas importa: una suelta baja puede dar la victoria a los dos. Si juega justo después de ti, el terrateniente no puede meterse en medio. Gana la salida y sal con tu carta más baja, aunque rompas una pareja o una serie. Si el terrateniente está entre los dos, no es tan fácil: esa suelta le llegaría antes a él.</translation>
  </message>
  <message>
   <source>Where are my glasses?</source>
   <translation>¿Y mis lentes?</translation>
  </message>
  <message>
   <source>Where both had the same thing, the one with more of your play in it was kept, or else the one here.</source>
   <translation>De lo que estaba en los dos sitios se conservó lo más avanzado o, en caso de empate, lo de aquí.</translation>
  </message>
  <message>
   <source>Where you parted</source>
   <translation>Ir a la diferencia</translation>
  </message>
  <message>
   <source>Where your records and their backups are kept</source>
   <translation>Dónde se guardan tus registros y sus copias</translation>
  </message>
  <message>
   <source>Which face do you hold most of, counting ones? What is the lowest raise on it?</source>
   <translation>¿De qué cara tienes más, contando los ases? ¿Cuál es la subida más baja con ella?</translation>
  </message>
  <message>
   <source>Which face has more than one rival bid? Compare it with your own best face.</source>
   <translation>¿A qué cara ha apostado más de un rival? Compárala con tu mejor cara.</translation>
  </message>
  <message>
   <source>Which jokers do the other two still hold?</source>
   <translation>¿Qué comodines les quedan a los otros dos?</translation>
  </message>
  <message>
   <source>Which line</source>
   <translation>Qué línea</translation>
  </message>
  <message>
   <source>Which of these could still be a bomb?</source>
   <translation>¿Cuál de estos valores podría ser aún una bomba?</translation>
  </message>
  <message>
   <source>Which pair?</source>
   <translation>¿Qué pareja?</translation>
  </message>
  <message>
   <source>Which rank was wild?</source>
   <translation>¿Cuál era la carta loca?</translation>
  </message>
  <message>
   <source>Which straight?</source>
   <translation>¿Qué escalera?</translation>
  </message>
  <message>
   <source>Who approved that?</source>
   <translation>¿Quién autorizó eso?</translation>
  </message>
  <message>
   <source>Who bid first?</source>
   <translation>¿Quién habló primero?</translation>
  </message>
  <message>
   <source>Who is next, please?</source>
   <translation>¿Quién tiene cita?</translation>
  </message>
  <message>
   <source>Who is playing?</source>
   <translation>¿Quién juega?</translation>
  </message>
  <message>
   <source>Who made the play that stands: your partner, or the landlord?</source>
   <translation>¿Quién hizo la jugada de la mesa: tu compañero o el terrateniente?</translation>
  </message>
  <message>
   <source>Who plays after you</source>
   <translation>Quien juega después de ti</translation>
  </message>
  <message>
   <source>Who plays after you? Leave your runs and triplets whole, and make that turn expensive.</source>
   <translation>¿Quién juega después de ti? Sin tocar tus series ni tus tríos, haz que ese turno le salga caro.</translation>
  </message>
  <message>
   <source>Who sits where?</source>
   <translation>¿Quién se sienta dónde?</translation>
  </message>
  <message>
   <source>Who taught you that?</source>
   <translation>¿Quién te enseñó eso?</translation>
  </message>
  <message>
   <source>Who will you practise against?</source>
   <translation>¿Contra quién quieres practicar?</translation>
  </message>
  <message>
   <source>Whoa!</source>
   <translation>¡Guau!</translation>
  </message>
  <message>
   <source>Whoever tops {played} gets rid of a spare for free too. After {better} they cannot, and must find a turn for it.</source>
   <translation>Quien te supere tras {played} también suelta gratis un acompañante. Tras {better} no puede, y debe buscarle un turno.</translation>
  </message>
  <message>
   <source>Whoever wins the trick chooses the next shape. After {better}, that is you or your partner {better_often}; after {played}, {often}.</source>
   <translation>Quien gana la baza elige la siguiente combinación. Tras {better}, la gana tu bando {better_often}; tras {played}, {often}.</translation>
  </message>
  <message>
   <source>Whoever wins the trick chooses the next shape. After {better}, that is you {better_often}; after {played}, {often}.</source>
   <translation>Quien gana la baza elige la siguiente combinación. Tras {better}, la ganas tú {better_often}; tras {played}, {often}.</translation>
  </message>
  <message>
   <source>Whose play is it?</source>
   <translation>¿De quién es la jugada?</translation>
  </message>
  <message>
   <source>Whose seat?</source>
   <translation>¿De quién?</translation>
  </message>
  <message>
   <source>Who’s first?</source>
   <translation>¿A quién le toca?</translation>
  </message>
  <message>
   <source>Who’s with me?</source>
   <translation>¿Quién me sigue?</translation>
  </message>
  <message>
   <source>Why</source>
   <translation>Por qué</translation>
  </message>
  <message>
   <source>Why not, at my age?</source>
   <translation>A mi edad, ¿por qué no?</translation>
  </message>
  <message>
   <source>Wild</source>
   <translation>Comodines</translation>
  </message>
  <message>
   <source>Wild and biddable</source>
   <translation>Comodines apostables</translation>
  </message>
  <message>
   <source>Wild bomb! × {factor}</source>
   <translation>¡Bomba de cartas locas! × {factor}</translation>
  </message>
  <message>
   <source>Wild cards</source>
   <translation>Cartas locas</translation>
  </message>
  <message>
   <source>Wild cards alone are only their own rank, and so is a single spare. One may complete a spare pair. A play with wild cards ties with the same play without them.</source>
   <translation>Las cartas locas solas valen lo que marcan, igual que como carta suelta de acompañamiento. Una puede completar una pareja de acompañamiento. Una jugada con cartas locas empata con la misma sin ellas.</translation>
  </message>
  <message>
   <source>Wild cards can complete a soft bomb, which doubles the stake.</source>
   <translation>Las cartas locas pueden completar una bomba blanda, que dobla la apuesta.</translation>
  </message>
  <message>
   <source>Wild: {rank}</source>
   <translation>Loca: {rank}</translation>
  </message>
  <message>
   <source>Win matches, and your rating rises to how well you play. Pass a character’s rating to rise a rank.</source>
   <translation>Gana duelos y tu puntuación subirá hasta tu nivel de juego. Supera la de un personaje para subir de rango.</translation>
  </message>
  <message>
   <source>Win rate</source>
   <translation>Victorias</translation>
  </message>
  <message>
   <source>Win the lead to feed your partner</source>
   <translation>Gana la salida para ayudar a tu compañero</translation>
  </message>
  <message>
   <source>Winding it tighter.</source>
   <translation>Démosle más cuerda.</translation>
  </message>
  <message>
   <source>Wine-red felt</source>
   <translation>Tapete color vino</translation>
  </message>
  <message>
   <source>Winners and losers</source>
   <translation>Ganadoras y perdedoras</translation>
  </message>
  <message>
   <source>Winning back the lead</source>
   <translation>Recuperar la salida</translation>
  </message>
  <message>
   <source>Winning streak</source>
   <translation>Racha ganadora</translation>
  </message>
  <message>
   <source>Winning this trick does not get you out: you would still hold {open_plays} that can be topped.</source>
   <translation>Ganar esta baza no te basta para terminar: aún tendrías {open_plays} que pueden superar.</translation>
  </message>
  <message>
   <source>With a die for each bidder the two look equally safe, but {faces} are backed by more dice. Bid {bid}.</source>
   <translation>Con un dado por apostante parecen igual de seguras, pero los {faces} tienen más respaldo. Apuesta {bid}.</translation>
  </message>
  <message>
   <source>With a hint, this position won’t count towards your stars.</source>
   <translation>Con pista, esta posición no cuenta para las estrellas.</translation>
  </message>
  <message>
   <source>With friends</source>
   <translation>Con amigos</translation>
  </message>
  <message>
   <source>With friends: {count}</source>
   <translation>Con amigos: {count}</translation>
  </message>
  <message>
   <source>With later turns, the risks are {lost} and {better_lost}.</source>
   <translation>Con los turnos siguientes, los riesgos son del {lost} y del {better_lost}.</translation>
  </message>
  <message>
   <source>With one card, {lone_name} can top only singles, so lead those last.</source>
   <translation>Con una sola carta, {lone_name} solo puede superar sueltas, así que sal con ellas al final.</translation>
  </message>
  <message>
   <source>With one rival left, you know whose cup the missing dice must be in. Take your own dice off the bid, and see what it needs from theirs. If they have two dice or more, needing just one is a modest claim. Needing every die they have is a tall story: call it, unless your count covers a raise.</source>
   <translation>Con un solo rival, sabes en qué cubilete tienen que estar los dados que faltan. Resta los tuyos a la apuesta y mira cuántos necesita del suyo. Si tiene dos dados o más, necesitar solo uno es pedir poco. Necesitar todos sus dados es mucho cuento: duda, salvo que tu cuenta cubra una subida.</translation>
  </message>
  <message>
   <source>With one to three wild cards. Stake × 2</source>
   <translation>Con una a tres cartas locas. Apuesta × 2</translation>
  </message>
  <message>
   <source>With only one loser, lead your winners first and the loser last.</source>
   <translation>Con una sola perdedora, sal primero con las ganadoras y déjala para el final.</translation>
  </message>
  <message>
   <source>With spares</source>
   <translation>Con acompañantes</translation>
  </message>
  <message>
   <source>With spares, four of a kind is no bomb, and doubles nothing.</source>
   <translation>Con acompañantes, cuatro iguales no son bomba, y no doblan nada.</translation>
  </message>
  <message>
   <source>With spares, four of a kind is no bomb. On its own, your {kept} beats any ordinary play and doubles the stake, and {better} keeps it for that.</source>
   <translation>Con acompañantes, cuatro iguales no son una bomba. Sin ellos, con {kept} superas cualquier jugada normal y doblas la apuesta, y al {better} conservas esa opción.</translation>
  </message>
  <message>
   <source>With the allowance, {name} needs to play only {cards_left} more. After {played}, {name} wins at once {often}; after {better}, {better_often}.</source>
   <translation>Con la ventaja, a {name} le basta con jugar {cards_left} más. Tras {played}, {name} gana enseguida {often}; tras {better}, {better_often}.</translation>
  </message>
  <message>
   <source>With the bids</source>
   <translation>Con las apuestas</translation>
  </message>
  <message>
   <source>With the lead you can run out: play your sure winners, and any other play last.</source>
   <translation>Con la salida puedes terminar: juega primero las ganadoras seguras y deja lo demás para el final.</translation>
  </message>
  <message>
   <source>With the lead, you go straight out.</source>
   <translation>Con la salida, terminas de inmediato.</translation>
  </message>
  <message>
   <source>With the lower bid you are often outbid, and then win only a peasant’s share.</source>
   <translation>Con la puja más baja te superan a menudo, y entonces ganas solo la parte de un campesino.</translation>
  </message>
  <message>
   <source>With three of a face, make the lowest raise on it, if your count covers that. But call a bid more than two above your count.</source>
   <translation>Con tres de una cara, haz la subida más baja con ella, si tu cuenta la cubre. Pero duda si la apuesta supera tu cuenta en más de dos.</translation>
  </message>
  <message>
   <source>With two losers you can’t just run out: one of them has to go first, and it may be topped. So choose the one that you can win back. Lead a low pair while you hold the best pair, or a low single while you hold the best single. They answer in that shape, you take over, and one loser is gone.</source>
   <translation>Con dos perdedoras no puedes terminar de un tirón: una tiene que ir primero, y pueden superarla. Elige la que puedas recuperar. Sal con una pareja baja si tienes la mejor pareja, o con una suelta baja si tienes la mejor suelta. Te responden con lo mismo, tú recuperas la salida y tienes una perdedora menos.</translation>
  </message>
  <message>
   <source>With two losers, lead the one that a winner of its shape can win back; if both, the lower.</source>
   <translation>Con dos perdedoras, sal con la que puedas recuperar con una ganadora de su tipo; si ambas, la más baja.</translation>
  </message>
  <message>
   <source>With wild cards, the rocket or a bomb of four real cards makes the stake × 4.</source>
   <translation>Con cartas locas, el cohete o una bomba de cuatro cartas reales multiplican la apuesta por 4.</translation>
  </message>
  <message>
   <source>With wild ones, about a third of the dice you can’t see match any face. Add your own: with 15 hidden and 2 matching in your cup, expect 7.</source>
   <translation>Con los ases, cerca de un tercio de los dados que no ves vale para cualquier cara. Suma los tuyos: con 15 ocultos y 2 en tu cubilete, espera 7.</translation>
  </message>
  <message>
   <source>With your earlier play, that puts your strength at {strength}.</source>
   <translation>Junto con tu juego anterior, eso sitúa tu fuerza en {strength}.</translation>
  </message>
  <message>
   <source>With your {long} alone, you get rid of {cleared} cards.</source>
   <translation>Solo con {long} te quitas {cleared} cartas.</translation>
  </message>
  <message>
   <source>With {better} you get the next lead {better_often}; with {played}, {often}.</source>
   <translation>Al {better} consigues la próxima salida {better_often}; al {played}, {often}.</translation>
  </message>
  <message>
   <source>With {better} you win only {chance} of the time, but a pass is no escape: {bidder_name} has bid, so the hand is played anyway. Over many deals {better} averages {better_points} points, against {points} for {played}.</source>
   <translation>Al {better} ganas solo el {chance} de las veces, pero pasar no te libra: {bidder_name} ya ha apostado, y la mano se juega igual. En muchos repartos, {better} promedia {better_points} puntos, y {played}, {points}.</translation>
  </message>
  <message>
   <source>With {better} you win only {chance} of the time, but holding back is no escape: someone else may then bid, and perhaps higher. Over many deals {better} averages {better_points} points, against {points} for {played}.</source>
   <translation>Al {better} ganas solo el {chance} de las veces, pero frenarte no te libra: otro puede apostar, y quizá más alto. En muchos repartos, {better} promedia {better_points} puntos, y {played}, {points}.</translation>
  </message>
  <message>
   <source>With {better} you win {chance} of the time, so the higher stake is in your favour. You count {controls} in controls against {loose}, but the extra cards may tie those up: one extra {wanted} would cut them to {better_loose}, and it comes {often}.</source>
   <translation>Al {better} ganas el {chance} de las veces, así que te conviene una apuesta mayor. Tus controles valen {controls} frente a {loose}, pero las cartas extra pueden ligarlas: un {wanted} más las dejaría en {better_loose}, y llega {often}.</translation>
  </message>
  <message>
   <source>With {played} you win {chance} of the time, but with {better} {better_chance}. As landlord you must go out against two; as a peasant you can use your controls to stop the landlord, and win when your partner goes out.</source>
   <translation>Al {played} ganas el {chance} de las veces, pero al {better}, el {better_chance}. Como terrateniente tienes que terminar contra dos; en el otro bando puedes frenar al terrateniente con tus controles, y ganas si termina alguien de tu equipo.</translation>
  </message>
  <message>
   <source>With {played} you win {chance} of the time, but with {better} {better_chance}. The lower bid lets a hand with more top cards outbid you, so that you defend against it at less risk.</source>
   <translation>Al {played} ganas el {chance} de las veces, pero al {better}, el {better_chance}. La apuesta más baja deja que te supere una mano con más cartas altas, y así te defiendes de ella con menos riesgo.</translation>
  </message>
  <message>
   <source>Without assisted and practice games</source>
   <translation>Sin asistidas ni prácticas</translation>
  </message>
  <message>
   <source>Without the triplet, your hand is {besides}.</source>
   <translation>Sin el trío, tu mano es {besides}.</translation>
  </message>
  <message>
   <source>Won as landlord</source>
   <translation>Victoria de terrateniente</translation>
  </message>
  <message>
   <source>Won as peasant</source>
   <translation>Victoria de campesino</translation>
  </message>
  <message>
   <source>Won by a spring</source>
   <translation>Primavera a favor</translation>
  </message>
  <message>
   <source>Won with a bomb</source>
   <translation>Ganadas con bomba</translation>
  </message>
  <message>
   <source>Work out their last cards</source>
   <translation>Deduce sus últimas cartas</translation>
  </message>
  <message>
   <source>Work the ending out</source>
   <translation>Calcula el final</translation>
  </message>
  <message>
   <source>Worse: {move} leaves</source>
   <translation>Peor: tras {move} queda</translation>
  </message>
  <message>
   <source>Worth a try</source>
   <comment>a headline</comment>
   <translation>Vale la pena intentarlo</translation>
  </message>
  <message>
   <source>Would one lead be enough? You have {loser_count}.</source>
   <translation>¿Bastaría con una salida? Tienes {loser_count}.</translation>
  </message>
  <message>
   <source>Wound up and ready.</source>
   <translation>Con la cuerda dada.</translation>
  </message>
  <message>
   <source>Write cards as 3 to 10, J, Q, K, A and 2, and the jokers as B and R.</source>
   <translation>Escribe las cartas como 3 a 10, J, Q, K, A y 2, y los comodines como B y R.</translation>
  </message>
  <message>
   <source>Write each card as a figure or a capital letter, with spaces between, and the jokers as B and R.</source>
   <translation>Escribe cada carta con su cifra o su letra mayúscula, con espacios en medio, y los comodines como B y R.</translation>
  </message>
  <message>
   <source>Write each card of one play, as in “3 3 3 5”.</source>
   <translation>Escribe cada carta de una sola jugada, como en «3 3 3 5».</translation>
  </message>
  <message>
   <source>Write moves such as “10 J Q K A”, “pass” or “bid 2”.</source>
   <translation>Escribe jugadas como «10 J Q K A», «paso» o «puja 2».</translation>
  </message>
  <message>
   <source>Write moves such as “4x5”, “four fives” or “call”.</source>
   <translation>Escribe jugadas como «4x5», «cuatro cincos» o «dudo».</translation>
  </message>
  <message>
   <source>Write “landlord: me” for a seat, or “landlord: single A” for a card.</source>
   <translation>Escribe «terrateniente: yo» para un jugador, o «terrateniente: as» para una carta.</translation>
  </message>
  <message>
   <source>Write “rules: grab and double”, “rules: wild cards”, “rules: no shuffle” or “rules: two players”, or several together, or leave it out.</source>
   <translation>Escribe «reglas: arrebatar y doblar», «reglas: cartas locas», «reglas: sin barajar» o «reglas: dos jugadores», o varias juntas, o quita la línea.</translation>
  </message>
  <message>
   <source>Write “rules: perudo”, or leave it out.</source>
   <translation>Escribe «reglas: perudo», o quita la línea.</translation>
  </message>
  <message>
   <source>Yesterday’s is unfinished</source>
   <translation>El de ayer sigue a medias</translation>
  </message>
  <message>
   <source>You</source>
   <translation>Tú</translation>
  </message>
  <message>
   <source>You already have this code from {name}.</source>
   <translation>Ya tienes este código de {name}.</translation>
  </message>
  <message>
   <source>You also win if your partner goes out, so leave a play that {name} can follow. After {better}, {name} gets rid of cards on this trick {better_often}; after {played}, {often}.</source>
   <translation>También ganas si termina tu compañero, así que deja una jugada que {name} pueda seguir. Tras {better}, {name} suelta cartas en esta baza {better_often}; tras {played}, {often}.</translation>
  </message>
  <message>
   <source>You and your partner win!</source>
   <translation>¡Ganaste con tu compañero!</translation>
  </message>
  <message>
   <source>You and {partner} are the peasants. What do you lead?</source>
   <translation>Juegas de campesino con {partner}. ¿Con qué sales?</translation>
  </message>
  <message>
   <source>You are a peasant now. If you or your partner goes out before the landlord, you both win.</source>
   <translation>Ahora eres campesino. Si tú o tu compañero terminan antes que el terrateniente, ganan los dos.</translation>
  </message>
  <message>
   <source>You are level with {name}, {high} each</source>
   <translation>Vas empatando a {high} con {name}</translation>
  </message>
  <message>
   <source>You are on hand {number} of {total}, with a score of {points}.</source>
   <translation>Vas por la mano {number} de {total}, con {points} puntos.</translation>
  </message>
  <message>
   <source>You are the landlord</source>
   <translation>Eres el terrateniente</translation>
  </message>
  <message>
   <source>You are the landlord, and {name} has played the {standing}. What do you do?</source>
   <translation>Eres terrateniente, y {name} ha jugado {standing}. ¿Qué haces?</translation>
  </message>
  <message>
   <source>You are the landlord. What do you lead?</source>
   <translation>Eres terrateniente. ¿Con qué sales?</translation>
  </message>
  <message>
   <source>You avoid low openings</source>
   <translation>Evitas abrir bajo</translation>
  </message>
  <message>
   <source>You avoid risky openings</source>
   <translation>Evitas abrir con riesgo</translation>
  </message>
  <message>
   <source>You avoid unlikely raises</source>
   <translation>Evitas las subidas improbables</translation>
  </message>
  <message>
   <source>You avoid very safe openings</source>
   <translation>Evitas abrir sobre seguro</translation>
  </message>
  <message>
   <source>You beat {name}, {high} to {low}</source>
   <translation>Ganaste a {name} por {high} a {low}</translation>
  </message>
  <message>
   <source>You bid faces that you lack</source>
   <translation>Apuestas a caras que no tienes</translation>
  </message>
  <message>
   <source>You bid this face yourself. How many of it do you really hold?</source>
   <translation>Tú mismo apostaste a esta cara. ¿Cuántos tienes de verdad?</translation>
  </message>
  <message>
   <source>You bid {better_faces} earlier, so {name} is readier to believe them now.</source>
   <translation>Ya apostaste {better_faces} antes, así que {name} se los cree más ahora.</translation>
  </message>
  <message>
   <source>You bid {bid}</source>
   <translation>Apuestas {bid}</translation>
  </message>
  <message>
   <source>You bid {faces} earlier, and they have come back to you. You hold {held}.</source>
   <translation>Antes apostaste a {faces}, y te han vuelto. Tienes {held}.</translation>
  </message>
  <message>
   <source>You both had the same throws, against {opponents}.</source>
   <translation>Las mismas tiradas para los dos, contra {opponents}.</translation>
  </message>
  <message>
   <source>You both held the same cards, against {opponents}.</source>
   <translation>Las mismas cartas para los dos, contra {opponents}.</translation>
  </message>
  <message>
   <source>You call</source>
   <translation>Dudas</translation>
  </message>
  <message>
   <source>You call it exact</source>
   <translation>Calzas</translation>
  </message>
  <message>
   <source>You call when {case}</source>
   <translation>Dudas cuando {case}</translation>
  </message>
  <message>
   <source>You call {bids}</source>
   <translation>Dudas de {bids}</translation>
  </message>
  <message>
   <source>You call {bid} exact.</source>
   <translation>Calzas {bid}.</translation>
  </message>
  <message>
   <source>You call {bid}.</source>
   <translation>Dudas de {bid}.</translation>
  </message>
  <message>
   <source>You can beat the table, but should you?</source>
   <translation>Puedes superar la mesa, pero ¿conviene?</translation>
  </message>
  <message>
   <source>You can’t win alone. Lead what your partner needs.</source>
   <translation>Sin ayuda no ganas. Sal con lo que tu compañero necesita.</translation>
  </message>
  <message>
   <source>You change the face when you raise</source>
   <translation>Cambias de cara al subir</translation>
  </message>
  <message>
   <source>You could beat it, but you do as well to keep your cards: {loose} and {winners}.</source>
   <translation>Podrías superarla, pero te va igual de bien guardando tus cartas: {loose} y {winners}.</translation>
  </message>
  <message>
   <source>You could bid {bid}, with the backing of {dice} ({backers}).</source>
   <translation>Podrías apostar {bid}, con el respaldo de {dice} ({backers}).</translation>
  </message>
  <message>
   <source>You could raise without claiming more dice: {better_bid} tops {standing}, and is true {better_true} of the time.</source>
   <translation>Podías subir sin pedir más dados: {better_bid} supera a {standing}, y es cierta el {better_true} de las veces.</translation>
  </message>
  <message>
   <source>You could top it. Sorted, your hand is {plays}.</source>
   <translation>Podrías superar esa jugada. Ordenada, tu mano es {plays}.</translation>
  </message>
  <message>
   <source>You could top your partner’s card. See why you shouldn’t.</source>
   <translation>Podrías superar la carta de tu compañero. Mira por qué no conviene.</translation>
  </message>
  <message>
   <source>You don’t hold those cards</source>
   <translation>No tienes esas cartas</translation>
  </message>
  <message>
   <source>You drew with {name}, {high} each</source>
   <translation>Empataste a {high} con {name}</translation>
  </message>
  <message>
   <source>You earned that.</source>
   <translation>Te lo has ganado.</translation>
  </message>
  <message>
   <source>You favour {faces}</source>
   <translation>Prefieres los {faces}</translation>
  </message>
  <message>
   <source>You finished ahead of {count} of the {total} characters.</source>
   <translation>Superaste a {count} de los {total} personajes.</translation>
  </message>
  <message>
   <source>You follow a face when another is safer</source>
   <translation>Sigues una cara aunque otra sea más segura</translation>
  </message>
  <message>
   <source>You follow the face just bid</source>
   <translation>Sigues la cara recién apostada</translation>
  </message>
  <message>
   <source>You gave up, and that counts against your rating.</source>
   <translation>Te rendiste, y eso resta puntuación.</translation>
  </message>
  <message>
   <source>You get no second play on this trick.</source>
   <translation>No vuelves a jugar en esta baza.</translation>
  </message>
  <message>
   <source>You get rid of your {cards}.</source>
   <translation>Sueltas {cards}.</translation>
  </message>
  <message>
   <source>You go out with your {cards}.</source>
   <translation>Terminas con {cards}.</translation>
  </message>
  <message>
   <source>You had won it already, but only a finished match can raise your rating.</source>
   <translation>Ya lo habías ganado, pero solo un duelo terminado puede subir tu puntuación.</translation>
  </message>
  <message>
   <source>You have every star</source>
   <translation>Tienes todas las estrellas</translation>
  </message>
  <message>
   <source>You have left another match in the middle of a deal. Finish that deal first.</source>
   <translation>Dejaste una partida a medias en otro duelo. Termínala primero.</translation>
  </message>
  <message>
   <source>You have mastered it.</source>
   <translation>Ya lo dominas.</translation>
  </message>
  <message>
   <source>You have played this deal before. Your first play is the one sent.</source>
   <translation>Ya habías jugado esta partida. Se envía tu primer intento.</translation>
  </message>
  <message>
   <source>You have seen none of the {ranks}, so all four may be in one hand.</source>
   <translation>No has visto {ranks}, así que las cuatro cartas pueden estar en una mano.</translation>
  </message>
  <message>
   <source>You have seen them all.</source>
   <translation>Ya los has visto todos.</translation>
  </message>
  <message>
   <source>You have won it already, but only a finished match can raise your rating.</source>
   <translation>Ya lo has ganado, pero solo un duelo terminado puede subir tu puntuación.</translation>
  </message>
  <message>
   <source>You have your {ways_back} to win a pair back, but less for singles. So a single is the spare to get rid of. After {played}, you fail to clear your {cards}, and lose, {often}.</source>
   <translation>Tienes {ways_back} para recuperar una pareja, pero menos para las sueltas. Así que el acompañante debe ser una suelta. Tras {played}, no consigues quitarte {cards}, y pierdes, {often}.</translation>
  </message>
  <message>
   <source>You have your {ways_back} to win a single back, but less for pairs. So a pair is the spare to get rid of. After {played}, you fail to clear your {cards}, and lose, {often}.</source>
   <translation>Tienes {ways_back} para recuperar una suelta, pero menos para las parejas. Así que el acompañante debe ser una pareja. Tras {played}, no consigues quitarte {cards}, y pierdes, {often}.</translation>
  </message>
  <message>
   <source>You hold back when the odds allow a jump</source>
   <translation>Te contienes cuando podrías saltar</translation>
  </message>
  <message>
   <source>You hold this in a rated game or a Daily. It can be studied once that hand is over</source>
   <translation>Tienes esto en una partida puntuable o en un reto. Podrás estudiarlo cuando acabe esa mano</translation>
  </message>
  <message>
   <source>You join the bidding on your worst face</source>
   <translation>Entras en la ronda con tu peor cara</translation>
  </message>
  <message>
   <source>You jump when the odds allow</source>
   <translation>Saltas cuando las probabilidades lo permiten</translation>
  </message>
  <message>
   <source>You keep the bidding low</source>
   <translation>Mantienes bajas las apuestas</translation>
  </message>
  <message>
   <source>You keep to faces that you hold</source>
   <translation>Te ciñes a las caras que tienes</translation>
  </message>
  <message>
   <source>You keep your {kept} to win the lead back in the same shape, and lead again {often}.</source>
   <translation>Conservas {kept} para recuperar la salida con la misma combinación, y vuelves a salir {often}.</translation>
  </message>
  <message>
   <source>You lead {ahead} to {behind}</source>
   <translation>Vas ganando {ahead} a {behind}</translation>
  </message>
  <message>
   <source>You lead {name}, {high} to {low}</source>
   <translation>Vas ganando a {name} por {high} a {low}</translation>
  </message>
  <message>
   <source>You lead, so you can’t pass</source>
   <translation>Sales tú, así que no puedes pasar</translation>
  </message>
  <message>
   <source>You lead: {move}</source>
   <translation>Sales: {move}</translation>
  </message>
  <message>
   <source>You leave a face when another is safer</source>
   <translation>Dejas una cara si otra es más segura</translation>
  </message>
  <message>
   <source>You left this one half done. Go on where you stopped.</source>
   <translation>Dejaste esta lección a medias. Sigue donde te quedaste.</translation>
  </message>
  <message>
   <source>You let {bids} pass</source>
   <translation>Dejas pasar {bids}</translation>
  </message>
  <message>
   <source>You like to say “Exact!”</source>
   <translation>Te gusta decir «¡Calzo!»</translation>
  </message>
  <message>
   <source>You lose a die</source>
   <translation>Pierdes un dado</translation>
  </message>
  <message>
   <source>You lose your last die</source>
   <translation>Pierdes tu último dado</translation>
  </message>
  <message>
   <source>You lose, without playing your {left}.</source>
   <translation>Pierdes sin llegar a jugar {left}.</translation>
  </message>
  <message>
   <source>You lose.</source>
   <translation>Pierdes.</translation>
  </message>
  <message>
   <source>You may always pass on another’s play, and still play later. After two passes the table clears, and whoever played last must lead again.</source>
   <translation>Siempre puedes pasar ante la jugada de otro y jugar más tarde. Tras dos pases se despeja la mesa y vuelve a salir quien jugó el último.</translation>
  </message>
  <message>
   <source>You may always pass on the other’s play. That clears the table, and they lead again.</source>
   <translation>Siempre puedes pasar ante la jugada del otro. La mesa se despeja y vuelve a salir él.</translation>
  </message>
  <message>
   <source>You may pass even when you could top the play.</source>
   <translation>Puedes pasar aunque tengas con qué superar la jugada.</translation>
  </message>
  <message>
   <source>You named {better_faces} first, and they may only be counting on yours.</source>
   <translation>Tú nombraste {better_faces} primero, y quizá solo cuenten con los tuyos.</translation>
  </message>
  <message>
   <source>You need the lead to get rid of plays such as your {then}.</source>
   <translation>Necesitas la salida para quitarte jugadas como {then}.</translation>
  </message>
  <message>
   <source>You no longer have the {missing} that would top it.</source>
   <translation>Ya no tienes {missing} para superar esa jugada.</translation>
  </message>
  <message>
   <source>You open</source>
   <translation>Abres tú</translation>
  </message>
  <message>
   <source>You open low</source>
   <translation>Abres bajo</translation>
  </message>
  <message>
   <source>You open on {face}</source>
   <translation>Abres con {face}</translation>
  </message>
  <message>
   <source>You open with risky bids</source>
   <translation>Abres con apuestas arriesgadas</translation>
  </message>
  <message>
   <source>You open with very safe bids</source>
   <translation>Abres sobre seguro</translation>
  </message>
  <message>
   <source>You open. About a third of the dice that you can’t see match any face.</source>
   <translation>Abres tú. Cerca de un tercio de los dados que no ves vale para cualquier cara.</translation>
  </message>
  <message>
   <source>You or your partner must go out first. Only one first move wins.</source>
   <translation>Tu bando debe quedarse sin cartas primero. Solo gana una primera jugada.</translation>
  </message>
  <message>
   <source>You pass over your worst face when you join the bidding</source>
   <translation>Evitas tu peor cara al entrar en la ronda</translation>
  </message>
  <message>
   <source>You pass over {faces}</source>
   <translation>Evitas los {faces}</translation>
  </message>
  <message>
   <source>You pass over {face} when you open</source>
   <translation>Al abrir, evitas {face}</translation>
  </message>
  <message>
   <source>You pass over {face} when you raise</source>
   <translation>Al subir, evitas {face}</translation>
  </message>
  <message>
   <source>You play a short match against the next character up, who gets the same cards or throws and the same opponents. The rules are classic, and there are no hints.</source>
   <translation>Juegas un duelo corto contra el siguiente personaje, que recibe las mismas cartas o tiradas y los mismos rivales. Las reglas son las clásicas y no hay pistas.</translation>
  </message>
  <message>
   <source>You play for {points}</source>
   <translation>Te juegas {points}</translation>
  </message>
  <message>
   <source>You play right after the landlord. What can you be rid of without breaking anything?</source>
   <translation>Juegas justo después del terrateniente. ¿De qué puedes librarte sin romper nada?</translation>
  </message>
  <message>
   <source>You played</source>
   <translation>Jugaste</translation>
  </message>
  <message>
   <source>You raise in jumps</source>
   <translation>Subes a saltos</translation>
  </message>
  <message>
   <source>You raise on {face}</source>
   <translation>Subes con {face}</translation>
  </message>
  <message>
   <source>You raise to unlikely bids</source>
   <translation>Subes a apuestas improbables</translation>
  </message>
  <message>
   <source>You raise when {case}</source>
   <translation>Subes cuando {case}</translation>
  </message>
  <message>
   <source>You raise without jumping</source>
   <translation>Subes sin saltar</translation>
  </message>
  <message>
   <source>You really hold {held}, so their trust is deserved.</source>
   <translation>De verdad tienes {held}: su confianza es merecida.</translation>
  </message>
  <message>
   <source>You regain a die</source>
   <translation>Recuperas un dado</translation>
  </message>
  <message>
   <source>You save your high cards for one moment, and it is easy to miss. Whenever an opponent plays, ask two things. Can I answer with a winner? And would that leave me one loser at most? Two yeses mean that you can go out from here, so stop saving.</source>
   <translation>Guardas tus cartas altas para un momento, y es fácil dejarlo pasar. Cada vez que juegue un rival, hazte dos preguntas. ¿Puedo responder con una ganadora? ¿Y me quedaría como mucho una perdedora? Dos síes significan que puedes terminar desde aquí: deja de guardar.</translation>
  </message>
  <message>
   <source>You say “Liar!” rather than “Exact!”</source>
   <translation>Dices «¡Dudo!» antes que «¡Calzo!»</translation>
  </message>
  <message>
   <source>You scored {points}. Playing it again is practice.</source>
   <translation>Hiciste {points}. Repetirlo cuenta como práctica.</translation>
  </message>
  <message>
   <source>You see one cup, but the bids tell you about the others. When two rivals have named the same face, it is probably plentiful, even if you hold little of it. Unless the last bid is more than one and a half above your count, ride on their dice. Leave their face only if another is safer still, with the bids added.</source>
   <translation>Ves un solo cubilete, pero las apuestas te hablan de los demás. Si dos rivales han dicho la misma cara, seguramente abunda, aunque tú tengas poco de ella. Salvo que la última apuesta supere tu cuenta en más de uno y medio, apóyate en sus dados. Deja su cara solo si otra es aún más segura, sumando las apuestas.</translation>
  </message>
  <message>
   <source>You see only your dice, but bid on everyone’s. Ones are wild: they count as any face. Press Bid.</source>
   <translation>Solo ves tus dados, pero apuestas por todos. Los ases son comodines: valen por cualquier cara. Pulsa Apostar.</translation>
  </message>
  <message>
   <source>You see your rival’s play of a deal once you have finished it. Compare opens both at the move where they parted. You can leave at any moment, and continue from Matches.</source>
   <translation>Ves cómo jugó tu rival cada partida cuando tú la terminas. Comparar abre las dos en la jugada en que se separaron. Puedes salir cuando quieras y continuar desde Duelos.</translation>
  </message>
  <message>
   <source>You skip the low bids</source>
   <translation>Te saltas las apuestas bajas</translation>
  </message>
  <message>
   <source>You take after me.</source>
   <translation>Saliste a mí.</translation>
  </message>
  <message>
   <source>You top the {topped} with your {cards}.</source>
   <translation>Superas {topped} con {cards}.</translation>
  </message>
  <message>
   <source>You trail {ahead} to {behind}</source>
   <translation>Vas perdiendo {ahead} a {behind}</translation>
  </message>
  <message>
   <source>You win the trick with your {cards}, and the other side never leads again.</source>
   <translation>Ganas la baza con {cards}, y el otro bando ya no vuelve a salir.</translation>
  </message>
  <message>
   <source>You win the trick with your {cards}.</source>
   <translation>Ganas la baza con {cards}.</translation>
  </message>
  <message numerus="yes">
   <source>You win with %n card(s) left</source>
   <translation>
    <numerusform>Ganas si te queda %n carta</numerusform>
    <numerusform>Ganas si te quedan %n cartas</numerusform>
   </translation>
  </message>
  <message>
   <source>You win with: {moves}</source>
   <translation>Ganas con: {moves}</translation>
  </message>
  <message>
   <source>You win!</source>
   <translation>¡Ganaste!</translation>
  </message>
  <message>
   <source>You win, whatever {name} plays. Make their move.</source>
   <translation>Ganas, juegue lo que juegue {name}. Haz su jugada.</translation>
  </message>
  <message>
   <source>Young people today!</source>
   <translation>¡Esta juventud!</translation>
  </message>
  <message>
   <source>Your answer</source>
   <translation>Tu respuesta</translation>
  </message>
  <message>
   <source>Your bid is easy to top, so the turn comes back {back} of the time, and you must then call or top about {back_as}. The better bid is higher, and the turn comes back {better_back} of the time.</source>
   <translation>Tu apuesta es fácil de subir: el turno te vuelve el {back} de las veces, y debes dudar o superar cerca de {back_as}. La mejor es más alta, y el turno te vuelve el {better_back}.</translation>
  </message>
  <message>
   <source>Your bid is true {true} of the time, and the better one {better_true}.</source>
   <translation>Tu apuesta es cierta el {true} de las veces, y la mejor, el {better_true}.</translation>
  </message>
  <message>
   <source>Your bid leaves the others more low raises. The better one is higher, so they must take their risks sooner.</source>
   <translation>Tu apuesta deja a los demás más subidas bajas. La mejor es más alta, y les obliga a arriesgar antes.</translation>
  </message>
  <message>
   <source>Your bid points the others to a face that you hold, {faces}. The better one keeps those hidden, in reserve.</source>
   <translation>Tu apuesta señala a los demás una cara que tienes: {faces}. La mejor la oculta, en reserva.</translation>
  </message>
  <message>
   <source>Your bid shows your cup</source>
   <translation>Tu apuesta delata tus dados</translation>
  </message>
  <message>
   <source>Your bids</source>
   <translation>Tus pujas</translation>
  </message>
  <message>
   <source>Your bids, wherever you had the choice to do this or not.</source>
   <translation>Tus apuestas, siempre que podías elegir entre hacer esto o no.</translation>
  </message>
  <message>
   <source>Your blunders, and what you missed in a lesson, come back here as positions to solve, further apart each time you get one right. Any move close to the best counts.</source>
   <translation>Tus errores graves y lo que fallaste en una lección vuelven aquí como posiciones que resolver, más espaciadas cada vez que aciertas. Vale cualquier jugada cercana a la mejor.</translation>
  </message>
  <message>
   <source>Your calls in rounds that allowed both.</source>
   <translation>Las veces que levantaste los cubiletes en rondas que permitían ambas cosas.</translation>
  </message>
  <message>
   <source>Your challenge awaits an answer</source>
   <translation>Tu desafío espera respuesta</translation>
  </message>
  <message>
   <source>Your chance to win</source>
   <translation>Tu probabilidad de ganar</translation>
  </message>
  <message>
   <source>Your controls ({cards}) count {controls}, against {loose}. With {better} you win {chance} of the time, so the higher stake is in your favour.</source>
   <translation>Tus controles ({cards}) valen {controls}, frente a {loose}. Al {better} ganas el {chance} de las veces, así que te conviene una apuesta mayor.</translation>
  </message>
  <message>
   <source>Your controls count {controls} against {loose}, and the landlord also gets the extra cards and the first lead. With {better} you win {chance} of the time. Above an even chance, a higher stake pays.</source>
   <translation>Tus controles suman {controls} frente a {loose}, y el terrateniente recibe además las cartas extra y la primera salida. Al {better} ganas el {chance} de las veces. Por encima de la mitad, una apuesta más alta compensa.</translation>
  </message>
  <message>
   <source>Your controls count {controls} against {loose}, but they have to clear the way for your other {plays}. With {played} you win only {chance} of the time, and below an even chance a higher stake only loses more.</source>
   <translation>Tus controles valen {controls} frente a {loose}, pero tienen que abrir paso a {plays} más. Al {played} ganas solo el {chance} de las veces, y por debajo de la mitad, subir la apuesta solo hace perder más.</translation>
  </message>
  <message>
   <source>Your controls count {controls} against {loose}. The extra cards and the first lead add to that: with {better} you win {chance} of the time, but with {played} only {own_chance}. Over many deals {better} averages {better_points} points, against {points}.</source>
   <translation>Tus controles suman {controls} frente a {loose}. A eso se añaden las cartas extra y la salida: al {better} ganas el {chance} de las veces, pero al {played} solo el {own_chance}. En muchos repartos, {better} promedia {better_points} puntos, frente a {points}.</translation>
  </message>
  <message>
   <source>Your controls count {controls}, against {loose}. Even so, over many deals it does no worse to hold back here.</source>
   <translation>Tus controles valen {controls}, frente a {loose}. Aun así, en muchos repartos aquí contenerse no sale peor.</translation>
  </message>
  <message>
   <source>Your controls count {controls}, against {loose}. Here that is enough.</source>
   <translation>Tus controles suman {controls}, frente a {loose}. Aquí basta.</translation>
  </message>
  <message>
   <source>Your controls count {controls}, against {loose}. That is no strong hand, but over many deals no other choice does better.</source>
   <translation>Tus controles valen {controls}, frente a {loose}. No es una mano fuerte, pero en muchos repartos ninguna otra opción rinde más.</translation>
  </message>
  <message>
   <source>Your controls, the cards that win the lead, count {controls} against {loose}. Each loose play uses up one, so you have too few. With {played} you win only {chance} of the time.</source>
   <translation>Tus controles, las cartas que ganan la salida, valen {controls} frente a {loose}. Cada jugada suelta gasta uno, así que no te bastan. Al {played} solo ganas el {chance} de las veces.</translation>
  </message>
  <message>
   <source>Your controls, the cards that win the lead, count {controls} against {loose}. Each loose play uses up one, which leaves none to spare. With {played} you win only {chance} of the time.</source>
   <translation>Tus controles, las cartas que ganan la salida, valen {controls} frente a {loose}. Cada jugada suelta gasta uno, y no sobra ninguno. Al {played} solo ganas el {chance} de las veces.</translation>
  </message>
  <message>
   <source>Your controls, the cards that win the lead, count {controls} against {loose}. Here that is too little.</source>
   <translation>Tus controles, las cartas que ganan la salida, valen {controls} frente a {loose}. Aquí eso es poco.</translation>
  </message>
  <message>
   <source>Your count of {faces} is {own} + {share} = {count}. That covers the bid of {bid}, so don’t call.</source>
   <translation>Tu cuenta de {faces} es {own} + {share} = {count}. Cubre la apuesta de {bid}, así que no dudes.</translation>
  </message>
  <message>
   <source>Your count of {faces} is {own} + {share} = {count}. The bid of {bid} is {gap} above it.</source>
   <translation>Tu cuenta de {faces} es {own} + {share} = {count}. La apuesta de {bid} la supera en {gap}.</translation>
  </message>
  <message>
   <source>Your cup</source>
   <translation>Tu cubilete</translation>
  </message>
  <message>
   <source>Your cup holds {better_held} and no {faces}.</source>
   <translation>Tienes {better_held}, y nada de {faces}.</translation>
  </message>
  <message>
   <source>Your cup holds {better_held} but only {held}.</source>
   <translation>Tienes {better_held}, pero solo {held}.</translation>
  </message>
  <message>
   <source>Your data</source>
   <translation>Tus datos</translation>
  </message>
  <message>
   <source>Your decisions cost {cost} on average, against about {theirs} at {name}’s level.</source>
   <translation>Tus decisiones costaron {cost} en promedio; al nivel de {name}, unos {theirs}.</translation>
  </message>
  <message>
   <source>Your dice in this round</source>
   <translation>Tus dados en esta ronda</translation>
  </message>
  <message>
   <source>Your die: {value}</source>
   <translation>Tu dado: {value}</translation>
  </message>
  <message>
   <source>Your draft is kept.</source>
   <translation>Tu borrador se conserva.</translation>
  </message>
  <message>
   <source>Your ending</source>
   <translation>Tu final</translation>
  </message>
  <message>
   <source>Your face comes back</source>
   <translation>Vuelve tu cara</translation>
  </message>
  <message>
   <source>Your first attempt counts, and finishing it extends your streak in that game. You can leave it and come back, even on a later day.</source>
   <translation>Cuenta tu primer intento, y terminarlo alarga tu racha en ese juego. Puedes dejarlo y volver, incluso otro día.</translation>
  </message>
  <message>
   <source>Your first attempt is waiting where you left it.</source>
   <translation>Tu primer intento te espera donde lo dejaste.</translation>
  </message>
  <message>
   <source>Your first bids in rounds that others opened. Your worst face is the one you hold least.</source>
   <translation>Tus primeras apuestas en rondas que abrió otro. Tu peor cara es la que menos tienes.</translation>
  </message>
  <message>
   <source>Your friend pastes it into the app, and plays the same deals in your seat.</source>
   <translation>Tu amigo lo pega en la aplicación y juega las mismas partidas en tu lugar.</translation>
  </message>
  <message>
   <source>Your friend pastes it into the app, plays the same deals, and sends an answer. Paste that to see the comparison. Several friends can answer the same challenge.</source>
   <translation>Tu amigo lo pega en la aplicación, juega las mismas partidas y te envía una respuesta. Pégala para ver la comparación. Varios amigos pueden responder al mismo desafío.</translation>
  </message>
  <message>
   <source>Your friend pastes it, and sees the comparison too.</source>
   <translation>Tu amigo lo pega y también ve la comparación.</translation>
  </message>
  <message>
   <source>Your games</source>
   <translation>Tus partidas</translation>
  </message>
  <message>
   <source>Your games, and those that you played elsewhere</source>
   <translation>Tus partidas, y las que jugaste en otro sitio</translation>
  </message>
  <message>
   <source>Your hand</source>
   <translation>Tu mano</translation>
  </message>
  <message>
   <source>Your hand is {count}: {plays}.</source>
   <translation>Tu mano son {count}: {plays}.</translation>
  </message>
  <message>
   <source>Your hand, against the {standing}</source>
   <translation>Tu mano, contra {standing}</translation>
  </message>
  <message>
   <source>Your last move</source>
   <translation>Tu jugada anterior</translation>
  </message>
  <message>
   <source>Your last play can be a weak one, since it ends the hand.</source>
   <translation>Tu última jugada puede ser floja, porque con ella acaba la mano.</translation>
  </message>
  <message>
   <source>Your lead: play anything</source>
   <translation>Sales tú: juega lo que quieras</translation>
  </message>
  <message>
   <source>Your look</source>
   <translation>Tu estilo</translation>
  </message>
  <message>
   <source>Your lowest answer, the {cards}, would break up your {kept}.</source>
   <translation>Tu respuesta más baja, {cards}, rompería {kept}.</translation>
  </message>
  <message>
   <source>Your lowest card is in the {cards}. Take a card out of that, and the others may have to go one at a time.</source>
   <translation>Tu carta más baja está en {cards}. Si le quitas una carta, quizá las demás tengan que irse de una en una.</translation>
  </message>
  <message>
   <source>Your matches</source>
   <translation>Tus duelos</translation>
  </message>
  <message>
   <source>Your matches and challenges will be listed here.</source>
   <translation>Aquí aparecerán tus duelos y desafíos.</translation>
  </message>
  <message>
   <source>Your mistakes</source>
   <translation>Tus fallos</translation>
  </message>
  <message>
   <source>Your move</source>
   <translation>Tu jugada</translation>
  </message>
  <message>
   <source>Your move</source>
   <comment>that was chosen</comment>
   <translation>Tu jugada</translation>
  </message>
  <message>
   <source>Your move loses a die {lost} of the time, and the better one {better_lost}.</source>
   <translation>Tu jugada pierde un dado el {lost} de las veces, y la mejor, el {better_lost}.</translation>
  </message>
  <message>
   <source>Your move, with every hand face up</source>
   <translation>Te toca, con todas las manos a la vista</translation>
  </message>
  <message>
   <source>Your name</source>
   <translation>Tu nombre</translation>
  </message>
  <message>
   <source>Your next match</source>
   <translation>Tu próximo duelo</translation>
  </message>
  <message>
   <source>Your next move</source>
   <translation>Tu siguiente jugada</translation>
  </message>
  <message>
   <source>Your opening bids that could have been low: below the standard bid.</source>
   <translation>Tus aperturas que podían ser bajas: por debajo de la apuesta normal.</translation>
  </message>
  <message>
   <source>Your opening bids, wherever you had the choice to do this or not.</source>
   <translation>Tus aperturas, siempre que podías elegir entre hacer esto o no.</translation>
  </message>
  <message>
   <source>Your opening bids. A risky one is under 55% likely to be true.</source>
   <translation>Tus aperturas. Una arriesgada tiene menos del 55 % de probabilidad de ser cierta.</translation>
  </message>
  <message>
   <source>Your opening bids. A very safe one is over 85% likely to be true.</source>
   <translation>Tus aperturas. Abrir sobre seguro es tener más del 85 % de probabilidad de acertar.</translation>
  </message>
  <message>
   <source>Your opponents react only to what the whole table has seen. A smile or a boast says nothing of their cards or dice. Settings can turn it off.</source>
   <translation>Tus rivales solo reaccionan a lo que toda la mesa ha visto. Una sonrisa o un alarde no dicen nada de sus cartas ni de sus dados. Se puede desactivar en Ajustes.</translation>
  </message>
  <message>
   <source>Your opponents want to get rid of their low cards too. One of them sheds a low single or pair after {played} {often}; after {better}, {better_often}.</source>
   <translation>Tus rivales también quieren quitarse sus cartas bajas. Tras {played}, alguno suelta una carta o pareja baja {often}; tras {better}, {better_often}.</translation>
  </message>
  <message>
   <source>Your own</source>
   <translation>Los tuyos</translation>
  </message>
  <message>
   <source>Your own cup already made that bid true.</source>
   <translation>Tu propio cubilete ya hacía cierta esa apuesta.</translation>
  </message>
  <message>
   <source>Your own cup has {held}, for a count of {count}. Now look at the bids.</source>
   <translation>Tu cubilete tiene {held}, lo que da una cuenta de {count}. Ahora mira las apuestas.</translation>
  </message>
  <message>
   <source>Your own cup makes it true, so you hear the others before you risk anything.</source>
   <translation>Tu cubilete la hace cierta: oyes a los demás sin arriesgar.</translation>
  </message>
  <message>
   <source>Your own cup makes it true.</source>
   <translation>Tu propio cubilete la hace cierta.</translation>
  </message>
  <message>
   <source>Your own dice plus {better_share} of the rest come to about {better_plain_sum} {better_faces}.</source>
   <translation>Tus dados más {better_share} del resto suman unos {better_plain_sum} {better_faces}.</translation>
  </message>
  <message>
   <source>Your own dice plus {share} of the rest come to about {plain_sum} {faces}.</source>
   <translation>Tus dados más {share} del resto suman unos {plain_sum} {faces}.</translation>
  </message>
  <message>
   <source>Your own games</source>
   <translation>Tus propias partidas</translation>
  </message>
  <message>
   <source>Your own hand</source>
   <translation>Tu propia mano</translation>
  </message>
  <message>
   <source>Your own plus a third</source>
   <translation>Los tuyos más un tercio</translation>
  </message>
  <message>
   <source>Your own risk decides little here: it matters who else loses the die.</source>
   <translation>Tu propio riesgo decide poco aquí: importa quién más pierde el dado.</translation>
  </message>
  <message>
   <source>Your partner is still to play, and can probably answer in your place.</source>
   <translation>A tu compañero aún le toca, y es probable que lo supere por ti.</translation>
  </message>
  <message>
   <source>Your partner is {partner}, and the {standing} was played by {name}.</source>
   <translation>Tu compañero es {partner}, y quien ha jugado {standing} es {name}.</translation>
  </message>
  <message>
   <source>Your partner last led the {partner_led}, and may hold more of that shape.</source>
   <translation>Tu compañero salió la última vez con {partner_led}, y puede tener más de esa combinación.</translation>
  </message>
  <message>
   <source>Your partner {absent_name} does not get to play after you.</source>
   <translation>Tu compañero {absent_name} no llega a jugar después de ti.</translation>
  </message>
  <message>
   <source>Your partner {name} goes straight out on it {often}.</source>
   <translation>{name}, de tu equipo, termina enseguida con esto {often}.</translation>
  </message>
  <message>
   <source>Your partner {name} has one card, and so can never follow {played}. Only a single gives {name} a chance to go out.</source>
   <translation>A {name}, de tu equipo, le queda una carta, así que nunca podrá seguirte tras {played}. Solo una carta suelta le da a {name} la ocasión de terminar.</translation>
  </message>
  <message>
   <source>Your partner {name} has only {cards_left}, and gets to play on {better} {better_often}. After {played}, {often}.</source>
   <translation>{name}, de tu equipo, solo tiene {cards_left}, y tras {better} llega a jugar {better_often}. Tras {played}, {often}.</translation>
  </message>
  <message>
   <source>Your partner {name} has only {cards_left}, and needs a lead to follow. After {better}, you get to make one {better_often}, most often with your {cards}. After {played}, {often}.</source>
   <translation>Tu compañero {name} tiene solo {cards_left}, y necesita una salida que pueda seguir. Tras {better}, se la das {better_often}, sobre todo con {cards}. Tras {played}, {often}.</translation>
  </message>
  <message>
   <source>Your partner {name} has only {cards_left}. After {better}, {name} goes straight out {better_often}; after {played}, {often}.</source>
   <translation>A tu compañero {name} le falta poco: {cards_left}. Tras {better}, {name} termina en el acto {better_often}; tras {played}, {often}.</translation>
  </message>
  <message>
   <source>Your partner {name} is nearly out, and gets to play on it {often}.</source>
   <translation>A {name}, de tu equipo, le queda poco, y llega a jugar sobre esto {often}.</translation>
  </message>
  <message>
   <source>Your partner {name} is still to play. If you pass, {name} gets rid of cards on this trick {better_often}; after {played}, {often}.</source>
   <translation>Aún falta por jugar {name}, de tu equipo. Si pasas, {name} suelta cartas en esta baza {better_often}; tras {played}, {often}.</translation>
  </message>
  <message>
   <source>Your partner {name} plays next, and answers it {often}.</source>
   <translation>Después juega {name}, de tu equipo, y responde {often}.</translation>
  </message>
  <message>
   <source>Your partner {partner_name} has only {partner_cards_left}, and is your side’s best hope of going out.</source>
   <translation>{partner_name}, de tu equipo, tiene solo {partner_cards_left}, y es la mejor opción de tu bando para terminar.</translation>
  </message>
  <message>
   <source>Your partner {partner_name} has only {partner_cards_left}, probably {partner_hand}, and is your side’s best hope.</source>
   <translation>{partner_name}, de tu equipo, tiene solo {partner_cards_left}, probablemente {partner_hand}, y es la mejor opción de tu bando.</translation>
  </message>
  <message>
   <source>Your partner’s pair below queens is a free ride for a pair of your own, and it raises the price for the landlord. But it is only worth taking while it is free. Don’t break a triplet or a run for it, and don’t spend aces or twos, which are for the landlord’s plays, unless you can run out.</source>
   <translation>Una pareja de tu compañero menor que reinas es un viaje gratis para una de las tuyas, y además le sube el precio al terrateniente. Pero solo vale la pena mientras sea gratis. No rompas un trío ni una serie, y no gastes ases ni doses, que son para las jugadas del terrateniente, salvo que puedas terminar tú.</translation>
  </message>
  <message>
   <source>Your partner’s play is holding the table: {play}</source>
   <translation>Manda la jugada de tu compañero: {play}</translation>
  </message>
  <message>
   <source>Your paused game</source>
   <translation>Tu partida en pausa</translation>
  </message>
  <message>
   <source>Your paused match</source>
   <translation>Tu duelo en pausa</translation>
  </message>
  <message>
   <source>Your place is settled as soon as you are out, just behind everyone still in. You can watch the rest, or go straight to who won.</source>
   <translation>Tu puesto queda fijado en cuanto sales, justo detrás de quienes siguen. Puedes ver el resto o pasar directamente a quién ganó.</translation>
  </message>
  <message>
   <source>Your play isn’t being saved. You can go on, but it may be lost when you quit.</source>
   <translation>Tu juego no se está guardando. Puedes seguir, pero quizá se pierda al salir.</translation>
  </message>
  <message>
   <source>Your point</source>
   <translation>Punto para ti</translation>
  </message>
  <message>
   <source>Your portrait, in the top bar, changes player or adds one. Each player has their own tables, history, rating, Dailies and settings. A game in progress waits for you.</source>
   <translation>Tu retrato, en la barra superior, sirve para cambiar de jugador o añadir uno. Cada jugador tiene sus mesas, historial, puntuación, retos diarios y ajustes. La partida en curso te espera.</translation>
  </message>
  <message>
   <source>Your raises that could have been low: below the standard bid.</source>
   <translation>Tus subidas que podían ser bajas: por debajo de la apuesta normal.</translation>
  </message>
  <message>
   <source>Your raises when another face was safer than the one just bid.</source>
   <translation>Tus subidas cuando otra cara era más segura que la recién apostada.</translation>
  </message>
  <message>
   <source>Your raises when one die above the standard bid was still likelier true than not.</source>
   <translation>Tus subidas cuando un dado más que la apuesta normal aún era más probable que improbable.</translation>
  </message>
  <message>
   <source>Your raises, wherever you had the choice to do this or not.</source>
   <translation>Tus subidas, siempre que podías elegir entre hacer esto o no.</translation>
  </message>
  <message>
   <source>Your raises. A jump is above the standard bid.</source>
   <translation>Tus subidas. Un salto supera la apuesta normal.</translation>
  </message>
  <message>
   <source>Your raises. An unlikely one is under 35% likely to be true.</source>
   <translation>Tus subidas. Una improbable tiene menos del 35 % de probabilidad de ser cierta.</translation>
  </message>
  <message>
   <source>Your rating</source>
   <translation>Tu puntuación</translation>
  </message>
  <message>
   <source>Your rating falls towards it, as only a win protects it.</source>
   <translation>Tu puntuación baja hacia esa cifra: solo ganar la protege.</translation>
  </message>
  <message>
   <source>Your rating falls towards it.</source>
   <translation>Tu puntuación baja hacia esa cifra.</translation>
  </message>
  <message>
   <source>Your rating is at its lowest, and stays there.</source>
   <translation>Tu puntuación está en el mínimo, y ahí se queda.</translation>
  </message>
  <message>
   <source>Your rating is there already.</source>
   <translation>Tu puntuación ya está ahí.</translation>
  </message>
  <message>
   <source>Your rating rises towards it.</source>
   <translation>Tu puntuación sube hacia esa cifra.</translation>
  </message>
  <message>
   <source>Your record starts here</source>
   <translation>Tu historial empieza aquí</translation>
  </message>
  <message>
   <source>Your records cannot be written to just now.</source>
   <translation>Ahora mismo no se puede escribir en tus registros.</translation>
  </message>
  <message>
   <source>Your records could not be read, so they have been left untouched. Check that you may open them and that no other program has, then start again.</source>
   <translation>No se pudieron leer tus registros, así que no se han tocado. Comprueba que tienes permiso para abrirlos y que ningún otro programa los usa, y vuelve a iniciar.</translation>
  </message>
  <message>
   <source>Your records stopped taking changes. The import goes on at the next launch.</source>
   <translation>Tus registros dejaron de admitir cambios. La importación seguirá en el próximo inicio.</translation>
  </message>
  <message>
   <source>Your records were damaged and there was no backup, so they start afresh.</source>
   <translation>Tus registros estaban dañados y no había copia de seguridad, así que empiezan de cero.</translation>
  </message>
  <message>
   <source>Your records were damaged, and have been mended from what could be read and the backup of {time}.</source>
   <translation>Tus registros estaban dañados y se repararon con lo que se pudo leer y la copia del {time}.</translation>
  </message>
  <message>
   <source>Your records were damaged, and have been mended from what could be read.</source>
   <translation>Tus registros estaban dañados y se repararon con lo que se pudo leer.</translation>
  </message>
  <message>
   <source>Your records were saved by a newer version of Cups &amp; Cards, so they have been left untouched. Update the app to use them.</source>
   <translation>Tus registros se guardaron con una versión más reciente de Cups &amp; Cards, así que no se han tocado. Actualiza la aplicación para usarlos.</translation>
  </message>
  <message>
   <source>Your rival</source>
   <translation>Tu rival</translation>
  </message>
  <message>
   <source>Your side</source>
   <translation>Tu bando</translation>
  </message>
  <message>
   <source>Your side mostly wins by {partner_name} going out, so leave the lead there.</source>
   <translation>Tu bando gana sobre todo cuando termina {partner_name}, así que déjale la salida.</translation>
  </message>
  <message>
   <source>Your side mostly wins by {partner_name} going out, so spend your good cards to hold the landlord up.</source>
   <translation>Tu bando gana sobre todo cuando termina {partner_name}, así que gasta tus buenas cartas en frenar al terrateniente.</translation>
  </message>
  <message>
   <source>Your tables</source>
   <translation>Tus mesas</translation>
  </message>
  <message>
   <source>Your tables, settings and records stay on this device. Under Your data, in Settings, you can export them or reset either game.</source>
   <translation>Tus mesas, ajustes y registros se quedan en este equipo. En Tus datos, dentro de Ajustes, puedes exportarlos o restablecer cada juego.</translation>
  </message>
  <message>
   <source>Your tells</source>
   <translation>Lo que te delata</translation>
  </message>
  <message>
   <source>Your turn</source>
   <translation>Tu turno</translation>
  </message>
  <message>
   <source>Your turn to beat: {play}</source>
   <translation>Te toca superar: {play}</translation>
  </message>
  <message>
   <source>Your turn.</source>
   <translation>Tu turno.</translation>
  </message>
  <message>
   <source>Your turns against a bid that was 25% to 65% likely to be true, and {which}.</source>
   <translation>Tus turnos ante una apuesta con entre el 25 % y el 65 % de probabilidad de ser cierta, y que {which}.</translation>
  </message>
  <message>
   <source>Your turns against a bid that was {low} to {high} likely to be true.</source>
   <translation>Tus turnos ante una apuesta con entre el {low} y el {high} de probabilidad de ser cierta.</translation>
  </message>
  <message>
   <source>Your turns at which your safest raise had {compared} a call.</source>
   <translation>Tus turnos en los que tu subida más segura tenía {compared} dudar.</translation>
  </message>
  <message>
   <source>Your worst mistakes come back as drills.</source>
   <translation>Tus peores fallos vuelven como ejercicios.</translation>
  </message>
  <message>
   <source>Your {back} is a winner, but spent now it would get rid of neither. Its job is to bring the lead back.</source>
   <translation>Con {back} tienes una ganadora, pero gastarla ahora no te libra de ninguna. Su misión es devolverte la salida.</translation>
  </message>
  <message>
   <source>Your {bid}</source>
   <translation>La tuya: {bid}</translation>
  </message>
  <message>
   <source>Your {bomb} can also double the hands that you are winning.</source>
   <translation>Además, con {bomb} puedes doblar las manos que vas ganando.</translation>
  </message>
  <message>
   <source>Your {catcher} will never get a better target than this {catch}.</source>
   <translation>Para {catcher} no habrá mejor presa que {catch}.</translation>
  </message>
  <message>
   <source>Yours</source>
   <comment>dice</comment>
   <translation>Tuyos</translation>
  </message>
  <message>
   <source>Yours, with wild ones: {own}
A third of the other {hidden}: {share}
So expect {total}, against a bid of {quantity}.</source>
   <translation>Tuyos, con los ases: {own}
Un tercio de los otros {hidden}: {share}
Cabe esperar {total}, y la apuesta es de {quantity}.</translation>
  </message>
  <message>
   <source>You’re fibbing!</source>
   <translation>¡Eso es un cuento!</translation>
  </message>
  <message>
   <source>You’re running fast.</source>
   <translation>Tu reloj adelanta.</translation>
  </message>
  <message>
   <source>You’re stealing my show!</source>
   <translation>¡Me roban la escena!</translation>
  </message>
  <message>
   <source>Zoe</source>
   <translation>Zoe</translation>
  </message>
  <message>
   <source>a bid of {value}</source>
   <translation>pujar {value}</translation>
  </message>
  <message>
   <source>a bomb</source>
   <translation>una bomba</translation>
  </message>
  <message>
   <source>a drill</source>
   <translation>un ejercicio</translation>
  </message>
  <message>
   <source>a far better chance of being right than</source>
   <translation>mucha más probabilidad de acertar que</translation>
  </message>
  <message>
   <source>a finished game</source>
   <translation>una partida terminada</translation>
  </message>
  <message>
   <source>a first attempt at a Daily</source>
   <translation>un primer intento de un reto</translation>
  </message>
  <message>
   <source>a friend’s result</source>
   <translation>el resultado de un amigo</translation>
  </message>
  <message>
   <source>a lesson’s marks</source>
   <translation>las estrellas de una lección</translation>
  </message>
  <message>
   <source>a match</source>
   <translation>un duelo</translation>
  </message>
  <message>
   <source>a pair</source>
   <translation>una pareja</translation>
  </message>
  <message>
   <source>a pass</source>
   <translation>pasar</translation>
  </message>
  <message>
   <source>a pass</source>
   <comment>instead of bidding</comment>
   <translation>pasar</translation>
  </message>
  <message>
   <source>a puzzle’s result</source>
   <translation>el resultado de un problema</translation>
  </message>
  <message>
   <source>a rating</source>
   <translation>una puntuación</translation>
  </message>
  <message>
   <source>a result in a match</source>
   <translation>un resultado de un duelo</translation>
  </message>
  <message>
   <source>a review</source>
   <translation>un análisis</translation>
  </message>
  <message>
   <source>a setting</source>
   <translation>un ajuste</translation>
  </message>
  <message>
   <source>a single</source>
   <translation>una suelta</translation>
  </message>
  <message>
   <source>a sixth</source>
   <translation>un sexto</translation>
  </message>
  <message>
   <source>a sliver of a die</source>
   <translation>una pizca de un dado</translation>
  </message>
  <message>
   <source>a somewhat better chance of being right than</source>
   <translation>algo más de probabilidad de acertar que</translation>
  </message>
  <message>
   <source>a spring</source>
   <translation>una primavera</translation>
  </message>
  <message>
   <source>a table</source>
   <translation>una mesa</translation>
  </message>
  <message>
   <source>a third</source>
   <translation>un tercio</translation>
  </message>
  <message>
   <source>a triplet</source>
   <translation>un trío</translation>
  </message>
  <message>
   <source>a worse chance of being right than</source>
   <translation>menos probabilidad de acertar que</translation>
  </message>
  <message>
   <source>about a fifth of a die</source>
   <translation>más o menos un quinto de dado</translation>
  </message>
  <message>
   <source>about a quarter of a die</source>
   <translation>más o menos un cuarto de dado</translation>
  </message>
  <message>
   <source>about a sixth of a die</source>
   <translation>más o menos un sexto de dado</translation>
  </message>
  <message>
   <source>about a tenth of a die</source>
   <translation>más o menos un décimo de dado</translation>
  </message>
  <message>
   <source>about a third of a die</source>
   <translation>más o menos un tercio de dado</translation>
  </message>
  <message>
   <source>about a whole die</source>
   <translation>más o menos un dado entero</translation>
  </message>
  <message>
   <source>about four fifths of a die</source>
   <translation>unos cuatro quintos de dado</translation>
  </message>
  <message>
   <source>about half a die</source>
   <translation>más o menos medio dado</translation>
  </message>
  <message>
   <source>about the same chance of being right as</source>
   <translation>casi la misma probabilidad de acertar que</translation>
  </message>
  <message>
   <source>about three fifths of a die</source>
   <translation>unos tres quintos de dado</translation>
  </message>
  <message>
   <source>about three quarters of a die</source>
   <translation>más o menos tres cuartos de dado</translation>
  </message>
  <message>
   <source>about two fifths of a die</source>
   <translation>unos dos quintos de dado</translation>
  </message>
  <message>
   <source>about two thirds of a die</source>
   <translation>unos dos tercios de dado</translation>
  </message>
  <message>
   <source>about {part} of {whole}</source>
   <translation>aprox. {part} de {whole}</translation>
  </message>
  <message>
   <source>above the standard bid</source>
   <translation>superaba la apuesta normal</translation>
  </message>
  <message>
   <source>ace</source>
   <translation>as</translation>
  </message>
  <message>
   <source>aces</source>
   <translation>ases</translation>
  </message>
  <message>
   <source>airplane {cards}</source>
   <translation>avión {cards}</translation>
  </message>
  <message>
   <source>and {count} more</source>
   <translation>y {count} más</translation>
  </message>
  <message>
   <source>anti-spring</source>
   <translation>antiprimavera</translation>
  </message>
  <message>
   <source>bids on a new face</source>
   <translation>las apuestas a una cara nueva</translation>
  </message>
  <message>
   <source>bids on a popular face</source>
   <translation>las apuestas a una cara popular</translation>
  </message>
  <message>
   <source>black joker</source>
   <translation>comodín negro</translation>
  </message>
  <message>
   <source>bomb</source>
   <translation>bomba</translation>
  </message>
  <message>
   <source>calling is safer</source>
   <translation>dudar es más seguro</translation>
  </message>
  <message>
   <source>chose another face</source>
   <translation>eligió otra cara</translation>
  </message>
  <message>
   <source>controls count {count}</source>
   <translation>controles: {count}</translation>
  </message>
  <message>
   <source>counting wild ones</source>
   <translation>contando los ases</translation>
  </message>
  <message>
   <source>cups: 11345 / ????? / ??
me: four fives
next: 5x5
previous: liar</source>
   <translation>cubiletes: 11345 / ????? / ??
yo: cuatro cincos
siguiente: 5x5
anterior: dudo</translation>
  </message>
  <message>
   <source>d MMM yyyy</source>
   <comment>a date, in Qt's notation</comment>
   <translation>d MMM yyyy</translation>
  </message>
  <message>
   <source>d MMMM yyyy</source>
   <comment>a date, as a Qt pattern</comment>
   <translation>d 'de' MMMM 'de' yyyy</translation>
  </message>
  <message>
   <source>did not call {bid}</source>
   <translation>no dudó de {bid}</translation>
  </message>
  <message>
   <source>doubtful bids</source>
   <translation>las apuestas dudosas</translation>
  </message>
  <message>
   <source>eight</source>
   <comment>card</comment>
   <translation>ocho</translation>
  </message>
  <message>
   <source>eights</source>
   <translation>ochos</translation>
  </message>
  <message>
   <source>faces that are new to the round</source>
   <translation>las caras nuevas en la ronda</translation>
  </message>
  <message>
   <source>fifty-fifty bids</source>
   <translation>las apuestas a cara o cruz</translation>
  </message>
  <message>
   <source>five</source>
   <comment>card</comment>
   <translation>cinco</translation>
  </message>
  <message>
   <source>fives</source>
   <comment>cards</comment>
   <translation>cincos</translation>
  </message>
  <message>
   <source>fives</source>
   <comment>dice</comment>
   <translation>cincos</translation>
  </message>
  <message>
   <source>follow with your {cards}</source>
   <translation>seguir con {cards}</translation>
  </message>
  <message>
   <source>four</source>
   <comment>card</comment>
   <translation>cuatro</translation>
  </message>
  <message>
   <source>four singles</source>
   <translation>cuatro sueltas</translation>
  </message>
  <message>
   <source>four wild cards</source>
   <translation>cuatro cartas locas</translation>
  </message>
  <message>
   <source>fours</source>
   <comment>cards</comment>
   <translation>cuatros</translation>
  </message>
  <message>
   <source>fours</source>
   <comment>dice</comment>
   <translation>cuatros</translation>
  </message>
  <message>
   <source>go out with your {cards}</source>
   <translation>terminar con {cards}</translation>
  </message>
  <message>
   <source>grab</source>
   <translation>arrebato</translation>
  </message>
  <message>
   <source>had the face in {held} of {bids} bids</source>
   <translation>tenía la cara {held} de {bids} veces</translation>
  </message>
  <message>
   <source>hard bomb</source>
   <translation>bomba dura</translation>
  </message>
  <message>
   <source>hardly ever</source>
   <translation>casi nunca</translation>
  </message>
  <message>
   <source>hardly ever</source>
   <comment>of deals</comment>
   <translation>casi nunca</translation>
  </message>
  <message>
   <source>hopeless bids</source>
   <translation>las apuestas casi imposibles</translation>
  </message>
  <message numerus="yes">
   <source>in %n deal(s) of 10</source>
   <translation>
    <numerusform>en %n de cada 10 repartos</numerusform>
    <numerusform>en %n de cada 10 repartos</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>in %n deal(s) of 100</source>
   <translation>
    <numerusform>en %n de cada 100 repartos</numerusform>
    <numerusform>en %n de cada 100 repartos</numerusform>
   </translation>
  </message>
  <message>
   <source>in every deal</source>
   <translation>en todos los repartos</translation>
  </message>
  <message>
   <source>in nearly every deal</source>
   <translation>en casi todos los repartos</translation>
  </message>
  <message numerus="yes">
   <source>it gives up about %n win(s) in 100</source>
   <translation>
    <numerusform>cede cerca de %n victoria de cada 100</numerusform>
    <numerusform>cede unas %n victorias de cada 100</numerusform>
   </translation>
  </message>
  <message>
   <source>it is a close thing</source>
   <translation>la cosa está igualada</translation>
  </message>
  <message>
   <source>it is a folder, a device or one of the records’ own files.</source>
   <translation>es una carpeta, un dispositivo o uno de los archivos de los registros.</translation>
  </message>
  <message>
   <source>it scores fewer points on average</source>
   <translation>suma menos puntos en promedio</translation>
  </message>
  <message>
   <source>it wins as often, but does worse when the stake doubles</source>
   <translation>gana las mismas veces, pero sale peor cuando se dobla la apuesta</translation>
  </message>
  <message>
   <source>it wins more often, but does worse when the stake doubles</source>
   <translation>gana más veces, pero sale peor cuando se dobla la apuesta</translation>
  </message>
  <message>
   <source>jack</source>
   <translation>jota</translation>
  </message>
  <message>
   <source>jacks</source>
   <translation>jotas</translation>
  </message>
  <message>
   <source>king</source>
   <translation>rey</translation>
  </message>
  <message>
   <source>kings</source>
   <translation>reyes</translation>
  </message>
  <message>
   <source>landlord’s double</source>
   <translation>doble del terrateniente</translation>
  </message>
  <message>
   <source>later</source>
   <comment>lose a die</comment>
   <translation>luego</translation>
  </message>
  <message>
   <source>lead your {cards}</source>
   <translation>salir con {cards}</translation>
  </message>
  <message>
   <source>let {name} go out</source>
   <translation>dejar que termine {name}</translation>
  </message>
  <message>
   <source>likely bids</source>
   <translation>las apuestas probables</translation>
  </message>
  <message>
   <source>may only be following</source>
   <translation>quizá solo siga la cara</translation>
  </message>
  <message>
   <source>more than a whole die</source>
   <translation>más de un dado entero</translation>
  </message>
  <message>
   <source>much riskier faces</source>
   <translation>las caras mucho más arriesgadas</translation>
  </message>
  <message>
   <source>my hand: 33466999TKKKAA2BR
extra: 37Q
me: bid 3
me: 3334, next: JJJ with 10
me: KKK7</source>
   <translation>mi mano: 33466999TKKKAA2BR
extra: 37Q
yo: puja 3
yo: 3334, siguiente: JJJ con 10
yo: KKK7</translation>
  </message>
  <message>
   <source>nearly a whole die</source>
   <translation>casi un dado entero</translation>
  </message>
  <message>
   <source>never</source>
   <comment>of deals</comment>
   <translation>nunca</translation>
  </message>
  <message>
   <source>nine</source>
   <comment>card</comment>
   <translation>nueve</translation>
  </message>
  <message>
   <source>nines</source>
   <translation>nueves</translation>
  </message>
  <message>
   <source>no loose plays</source>
   <translation>ninguna jugada suelta</translation>
  </message>
  <message>
   <source>no loose plays</source>
   <comment>on its own</comment>
   <translation>ninguna jugada suelta</translation>
  </message>
  <message>
   <source>no record yet</source>
   <translation>aún sin historial</translation>
  </message>
  <message>
   <source>no sure winners</source>
   <translation>ninguna ganadora segura</translation>
  </message>
  <message>
   <source>none</source>
   <comment>of a hand</comment>
   <translation>no hay</translation>
  </message>
  <message>
   <source>none yet</source>
   <translation>nada aún</translation>
  </message>
  <message>
   <source>nothing is wild</source>
   <translation>no hay comodín</translation>
  </message>
  <message>
   <source>now</source>
   <comment>lose a die</comment>
   <translation>ahora</translation>
  </message>
  <message>
   <source>on a face that two or more opponents had bid</source>
   <translation>era a una cara ya apostada por dos o más rivales</translation>
  </message>
  <message>
   <source>once</source>
   <comment>one time</comment>
   <translation>una vez</translation>
  </message>
  <message>
   <source>ones</source>
   <comment>dice</comment>
   <translation>ases</translation>
  </message>
  <message>
   <source>ones count for every face</source>
   <translation>los ases valen por todas</translation>
  </message>
  <message>
   <source>only the order of the plays differs</source>
   <translation>solo cambia el orden de las jugadas</translation>
  </message>
  <message>
   <source>own double</source>
   <translation>doble propio</translation>
  </message>
  <message>
   <source>plays next</source>
   <translation>juega después</translation>
  </message>
  <message>
   <source>queen</source>
   <translation>reina</translation>
  </message>
  <message>
   <source>queens</source>
   <translation>reinas</translation>
  </message>
  <message>
   <source>raising is far safer</source>
   <translation>subir es mucho más seguro</translation>
  </message>
  <message>
   <source>raising is safer</source>
   <translation>subir es más seguro</translation>
  </message>
  <message>
   <source>reads as a strong cup</source>
   <translation>sugiere un buen cubilete</translation>
  </message>
  <message>
   <source>reads as a weak cup</source>
   <translation>sugiere que tiene pocos</translation>
  </message>
  <message>
   <source>red joker</source>
   <translation>comodín rojo</translation>
  </message>
  <message>
   <source>rocket</source>
   <translation>cohete</translation>
  </message>
  <message>
   <source>seven</source>
   <comment>card</comment>
   <translation>siete</translation>
  </message>
  <message>
   <source>sevens</source>
   <translation>sietes</translation>
  </message>
  <message>
   <source>six</source>
   <comment>card</comment>
   <translation>seis</translation>
  </message>
  <message>
   <source>sixes</source>
   <comment>cards</comment>
   <translation>seises</translation>
  </message>
  <message>
   <source>sixes</source>
   <comment>dice</comment>
   <translation>seises</translation>
  </message>
  <message>
   <source>soft bomb</source>
   <translation>bomba blanda</translation>
  </message>
  <message>
   <source>spring</source>
   <translation>primavera</translation>
  </message>
  <message>
   <source>straight {run}</source>
   <translation>escalera {run}</translation>
  </message>
  <message>
   <source>sudden jumps</source>
   <translation>los saltos bruscos</translation>
  </message>
  <message>
   <source>ten</source>
   <comment>card</comment>
   <translation>diez</translation>
  </message>
  <message>
   <source>tens</source>
   <translation>dieces</translation>
  </message>
  <message>
   <source>that says little</source>
   <translation>eso dice poco</translation>
  </message>
  <message>
   <source>the coach’s mark for a rated game</source>
   <translation>la nota del entrenador a una partida puntuable</translation>
  </message>
  <message>
   <source>the draft of a game to study</source>
   <translation>el borrador de una partida para estudiar</translation>
  </message>
  <message>
   <source>the face you hold least</source>
   <translation>la cara que menos tienes</translation>
  </message>
  <message>
   <source>the face you hold most</source>
   <translation>la cara que más tienes</translation>
  </message>
  <message>
   <source>the plain count</source>
   <translation>la cuenta simple</translation>
  </message>
  <message>
   <source>the round’s first on its face</source>
   <translation>era la primera de la ronda a esa cara</translation>
  </message>
  <message>
   <source>the safest face</source>
   <translation>la cara más segura</translation>
  </message>
  <message>
   <source>the setting “{name}”</source>
   <translation>el ajuste «{name}»</translation>
  </message>
  <message>
   <source>the {cards}</source>
   <comment>a move</comment>
   <translation>jugar {cards}</translation>
  </message>
  <message>
   <source>the {cards}</source>
   <comment>held</comment>
   <translation>{cards}</translation>
  </message>
  <message>
   <source>three</source>
   <comment>card</comment>
   <translation>tres</translation>
  </message>
  <message>
   <source>three pairs</source>
   <translation>tres parejas</translation>
  </message>
  <message>
   <source>three singles</source>
   <translation>tres sueltas</translation>
  </message>
  <message>
   <source>threes</source>
   <comment>cards</comment>
   <translation>treses</translation>
  </message>
  <message>
   <source>threes</source>
   <comment>dice</comment>
   <translation>treses</translation>
  </message>
  <message>
   <source>total {points}</source>
   <translation>total {points}</translation>
  </message>
  <message>
   <source>two</source>
   <comment>card</comment>
   <translation>dos</translation>
  </message>
  <message>
   <source>two pairs</source>
   <translation>dos parejas</translation>
  </message>
  <message>
   <source>two singles</source>
   <translation>dos sueltas</translation>
  </message>
  <message>
   <source>two triplets</source>
   <translation>dos tríos</translation>
  </message>
  <message>
   <source>twos</source>
   <comment>cards</comment>
   <translation>doses</translation>
  </message>
  <message>
   <source>twos</source>
   <comment>dice</comment>
   <translation>doses</translation>
  </message>
  <message>
   <source>unlikely bids</source>
   <translation>las apuestas improbables</translation>
  </message>
  <message>
   <source>very likely bids</source>
   <translation>las apuestas muy probables</translation>
  </message>
  <message>
   <source>wild {rank}</source>
   <translation>{rank}, carta loca</translation>
  </message>
  <message>
   <source>win the lead with your {cards}</source>
   <translation>ganar la salida con {cards}</translation>
  </message>
  <message>
   <source>your earlier faces of the round</source>
   <translation>tus caras anteriores de la ronda</translation>
  </message>
  <message>
   <source>your last reviewed game</source>
   <translation>tu última partida analizada</translation>
  </message>
  <message>
   <source>your last {count} reviewed games</source>
   <translation>tus últimas {count} partidas analizadas</translation>
  </message>
  <message>
   <source>your own bomb</source>
   <translation>tu propia bomba</translation>
  </message>
  <message>
   <source>{absent_name} does not follow.</source>
   <translation>{absent_name} no sigue la jugada.</translation>
  </message>
  <message>
   <source>{absent_name} gets no cheap play in.</source>
   <translation>{absent_name} no cuela ninguna jugada barata.</translation>
  </message>
  <message>
   <source>{answer}, key {key}</source>
   <translation>{answer}, tecla {key}</translation>
  </message>
  <message>
   <source>{better} also saves your {saves} for a later trick.</source>
   <translation>Además, al {better} guardas {saves} para otra baza.</translation>
  </message>
  <message>
   <source>{better} brings down the {top} at once {better_often}. Once that is gone, no single can top your {kept}, so you can win the lead back.</source>
   <translation>{better} hace caer enseguida el {top} {better_often}. Una vez fuera, ninguna suelta supera lo que conservas ({kept}), así que puedes recuperar la salida.</translation>
  </message>
  <message>
   <source>{better} brings you a second play on this trick, to shed a card or win the lead back, {better_often}. After {played}, {often}.</source>
   <translation>Tras {better} juegas por segunda vez en esta baza, para soltar una carta o recuperar la salida, {better_often}. Tras {played}, {often}.</translation>
  </message>
  <message>
   <source>{better} does better</source>
   <translation>Rinde más {better}</translation>
  </message>
  <message>
   <source>{better} doubles the stake. After {played}, you win without that double {often}.</source>
   <translation>{better} dobla la apuesta. Tras {played}, ganas sin ese doble {often}.</translation>
  </message>
  <message>
   <source>{better} either holds, or brings down the {top}. Once that is gone, no single can top your {kept}, so you can win the lead back.</source>
   <translation>{better} o gana la baza, o hace caer {top}. Después, ninguna suelta supera {kept}, así que puedes recuperar la salida.</translation>
  </message>
  <message>
   <source>{better} gets past the other side {better_often}, so that your side leads again. After {played}, {often}.</source>
   <translation>Al {better}, el otro bando lo deja pasar {better_often}, y el tuyo vuelve a salir. Al {played}, {often}.</translation>
  </message>
  <message>
   <source>{better} gets rid of cards without leaving you more plays, and gives you a chance of the lead. A pass does neither.</source>
   <translation>Al {better} te quitas cartas sin quedarte con más jugadas, y puedes ganar la salida. Al pasar, ni lo uno ni lo otro.</translation>
  </message>
  <message>
   <source>{better} gets rid of more cards than {played}. Use your own lead for it, since others less often lead the longer shapes for you to follow.</source>
   <translation>Al {better} sueltas más cartas que al {played}. Aprovecha tu salida para ello, pues los demás salen menos con combinaciones largas que puedas seguir.</translation>
  </message>
  <message>
   <source>{better} goes without a spare, so that whoever tops it cannot shed one either.</source>
   <translation>Conviene {better} sin acompañante: así quien te supere tampoco suelta ninguno.</translation>
  </message>
  <message>
   <source>{better} is enough here, and it is a loose play that has to go some time.</source>
   <translation>Aquí basta con {better}, y es una jugada suelta que tendrá que salir en algún momento.</translation>
  </message>
  <message>
   <source>{better} is enough here.</source>
   <translation>Aquí basta con {better}.</translation>
  </message>
  <message>
   <source>{better} is your lowest play, and has to go some time. Get rid of it now, and keep {played} for later.</source>
   <translation>Tu jugada más baja tiene que salir alguna vez. Conviene {better} ahora, y {played} más tarde.</translation>
  </message>
  <message>
   <source>{better} keeps your {kept} in reserve, and you later top an opponent with it {better_often}. After {played}, you no longer have that answer.</source>
   <translation>Al {better} reservas {kept}, y con eso superas más tarde a un rival {better_often}. Tras {played}, ya no tienes esa respuesta.</translation>
  </message>
  <message>
   <source>{better} keeps your {kept}, which can top more of their plays later.</source>
   <translation>Al {better} conservas {kept}, con lo que luego puedes superar más jugadas suyas.</translation>
  </message>
  <message>
   <source>{better} keeps your {reserve}, for whatever they lead after their bomb.</source>
   <translation>{better} conserva {reserve}, para lo que jueguen después de su bomba.</translation>
  </message>
  <message>
   <source>{better} leaves you the {kept}, and {played} does not. Cards in a run go in one turn, and are hard to top.</source>
   <translation>Al {better} te queda {kept}, y al {played}, no. Las cartas seguidas salen en un solo turno, y cuesta superarlas.</translation>
  </message>
  <message>
   <source>{better} leaves you the {longer_run}, and {played} does not.</source>
   <translation>Al {better} te queda {longer_run}, y al {played}, no.</translation>
  </message>
  <message>
   <source>{better} loses more hands than it wins, but its wins score more.</source>
   <translation>Al {better} pierdes más manos de las que ganas, pero las victorias puntúan más.</translation>
  </message>
  <message>
   <source>{better} saves your {kept}, which then wins you a later trick {better_often}.</source>
   <translation>Al {better} guardas {kept}, y con eso ganas una baza más tarde {better_often}.</translation>
  </message>
  <message>
   <source>{better} scores less on average, but the coach puts a safer win before a double.</source>
   <translation>Al {better} sumas menos en promedio, pero el entrenador antepone una victoria más segura a un doble.</translation>
  </message>
  <message>
   <source>{better} starts a trick in the same shape as your {cards}, which you must also clear. So you more often get to play again on it than after {played}.</source>
   <translation>{better} abre una baza con la misma forma que {cards}, que también debes quitarte. Así vuelves a jugar en ella más a menudo que tras {played}.</translation>
  </message>
  <message>
   <source>{better} takes your {cards} along for free. After {played}, you fail to clear your {cards}, and lose, {often}.</source>
   <translation>Al {better} te llevas gratis {cards}. Tras {played}, no llegas a soltar del todo {cards}, y pierdes, {often}.</translation>
  </message>
  <message>
   <source>{better} would have taken {played} along for free.</source>
   <translation>Al {better} te lo llevas gratis, sin tener que {played} aparte.</translation>
  </message>
  <message>
   <source>{better} would have won at once.</source>
   <translation>{better} ganaba en el acto.</translation>
  </message>
  <message>
   <source>{bid}, backed by {dice}</source>
   <translation>{bid}, con respaldo de {dice}</translation>
  </message>
  <message>
   <source>{bid}: expect {sum}.</source>
   <translation>{bid}: espera {sum}.</translation>
  </message>
  <message>
   <source>{bid}: how likely is it to be true?</source>
   <translation>{bid}: ¿qué probabilidad tiene de ser cierta?</translation>
  </message>
  <message>
   <source>{bid}: more likely true, or false?</source>
   <translation>{bid}: ¿es más probable que sea cierta o falsa?</translation>
  </message>
  <message>
   <source>{caller} calls your {bid}.</source>
   <translation>{caller} duda de tu apuesta de {bid}.</translation>
  </message>
  <message>
   <source>{caller} calls {bidder}’s {bid}.</source>
   <translation>{caller} duda de la apuesta de {bidder}, {bid}.</translation>
  </message>
  <message>
   <source>{caller} calls {bid} exact.</source>
   <translation>{caller} calza {bid}.</translation>
  </message>
  <message>
   <source>{calling}, rated {rating}</source>
   <translation>{calling}, con {rating}</translation>
  </message>
  <message>
   <source>{cards} (wild as {ranks})</source>
   <translation>{cards} (con loca como {ranks})</translation>
  </message>
  <message>
   <source>{cause} ({text})</source>
   <translation>{cause} ({text})</translation>
  </message>
  <message>
   <source>{change} today</source>
   <translation>{change} hoy</translation>
  </message>
  <message>
   <source>{cost}: {meaning}</source>
   <translation>{cost}: {meaning}</translation>
  </message>
  <message>
   <source>{count} bombs</source>
   <translation>{count} bombas</translation>
  </message>
  <message>
   <source>{count} due here, {total} in all</source>
   <translation>{count} aquí, {total} en total</translation>
  </message>
  <message>
   <source>{count} due now</source>
   <translation>{count} para hoy</translation>
  </message>
  <message>
   <source>{count} for the {cards}</source>
   <translation>{count} por {cards}</translation>
  </message>
  <message>
   <source>{count} grabs</source>
   <translation>{count} arrebatos</translation>
  </message>
  <message>
   <source>{count} hard bombs</source>
   <translation>{count} bombas duras</translation>
  </message>
  <message>
   <source>{count} mistakes.</source>
   <translation>{count} fallos.</translation>
  </message>
  <message>
   <source>{count} of {total}</source>
   <translation>{count} de {total}</translation>
  </message>
  <message>
   <source>{count} of {total} right at the first try</source>
   <translation>{count} de {total} a la primera</translation>
  </message>
  <message>
   <source>{count} of {total} solved</source>
   <translation>{count} de {total} resueltos</translation>
  </message>
  <message>
   <source>{count} of {total} stars</source>
   <translation>{count} de {total} estrellas</translation>
  </message>
  <message>
   <source>{count} soft bombs</source>
   <translation>{count} bombas blandas</translation>
  </message>
  <message>
   <source>{count} times</source>
   <translation>{count} veces</translation>
  </message>
  <message>
   <source>{count} unfinished</source>
   <translation>{count} sin terminar</translation>
  </message>
  <message>
   <source>{day}: {value}</source>
   <comment>a point on a chart</comment>
   <translation>{day}: {value}</translation>
  </message>
  <message>
   <source>{fault}. {advice}</source>
   <translation>{fault}. {advice}</translation>
  </message>
  <message>
   <source>{file} could not be written: {cause}</source>
   <translation>No se pudo escribir {file}: {cause}</translation>
  </message>
  <message>
   <source>{first} {second}</source>
   <comment>two sentences</comment>
   <translation>{first} {second}</translation>
  </message>
  <message>
   <source>{game} was reset.</source>
   <translation>{game} se ha restablecido.</translation>
  </message>
  <message>
   <source>{game}, {level}</source>
   <translation>{game}, {level}</translation>
  </message>
  <message>
   <source>{game}: {action}</source>
   <translation>{game}: {action}</translation>
  </message>
  <message>
   <source>{gift}, from {name}</source>
   <translation>{gift}, de {name}</translation>
  </message>
  <message>
   <source>{gift}: beat {name} on the ladder</source>
   <translation>{gift}: vence a {name} en el escalafón</translation>
  </message>
  <message>
   <source>{leader_name} last led the {they_led}, and may well want that shape again.</source>
   <translation>{leader_name} salió la última vez con {they_led}, y bien puede querer otra vez esa combinación.</translation>
  </message>
  <message>
   <source>{level}, {number} of {total}</source>
   <translation>{level}, {number} de {total}</translation>
  </message>
  <message>
   <source>{level}: {status}</source>
   <translation>{level}: {status}</translation>
  </message>
  <message>
   <source>{most} and {last}</source>
   <translation>{most} y {last}</translation>
  </message>
  <message>
   <source>{move}: the bid is true {plain} of the time by the plain count, and {true} with the bids read. You lose a die {lost} of the time.</source>
   <translation>{move}: la apuesta es cierta el {plain} de las veces con la cuenta simple, y el {true} con las apuestas. Pierdes un dado el {lost} de las veces.</translation>
  </message>
  <message>
   <source>{name} beat you, {high} to {low}</source>
   <translation>{name} te ganó por {high} a {low}</translation>
  </message>
  <message>
   <source>{name} bid {bid}</source>
   <translation>{name} apostó {bid}</translation>
  </message>
  <message>
   <source>{name} bid {faces} and {last}</source>
   <translation>{name} apostó {faces} y {last}</translation>
  </message>
  <message>
   <source>{name} bid {faces}, and then came back to them. That cup is probably rich in {faces}.</source>
   <translation>{name} apostó a {faces} y luego insistió. Es probable que ese cubilete tenga muchos {faces}.</translation>
  </message>
  <message>
   <source>{name} bids {bid}</source>
   <translation>{name} apuesta {bid}</translation>
  </message>
  <message>
   <source>{name} calls</source>
   <translation>{name} duda</translation>
  </message>
  <message>
   <source>{name} calls it exact</source>
   <translation>{name} calza</translation>
  </message>
  <message>
   <source>{name} cannot see your cup, and so goes by how many you claim: {better_quantity} is easier to believe than {quantity}.</source>
   <translation>{name} no ve tus dados, así que se guía por cuántos dices: {better_quantity} es más creíble que {quantity}.</translation>
  </message>
  <message>
   <source>{name} catches your bid {caught} of the time, and the better one {better_caught}.</source>
   <translation>{name} descubre tu apuesta el {caught} de las veces, y la mejor, el {better_caught}.</translation>
  </message>
  <message>
   <source>{name} challenges you</source>
   <translation>{name} te desafía</translation>
  </message>
  <message>
   <source>{name} could not be read.</source>
   <translation>No se pudo leer {name}.</translation>
  </message>
  <message>
   <source>{name} gets rid of the {cards}.</source>
   <translation>{name} se deshace de {cards}.</translation>
  </message>
  <message>
   <source>{name} gets to play on {played} {often}; on {better}, {better_often}.</source>
   <translation>Tras {played}, {name} llega a jugar {often}; tras {better}, {better_often}.</translation>
  </message>
  <message>
   <source>{name} gets your very cards, and you each play against {opponents}.</source>
   <translation>{name} recibe tus mismas cartas, y cada uno juega contra {opponents}.</translation>
  </message>
  <message>
   <source>{name} gets your very throws, and you each play against {opponents}.</source>
   <translation>{name} recibe tus mismas tiradas, y cada uno juega contra {opponents}.</translation>
  </message>
  <message>
   <source>{name} goes out with the {cards}.</source>
   <translation>{name} termina con {cards}.</translation>
  </message>
  <message>
   <source>{name} has bid {better_faces}, and so is slower to doubt them.</source>
   <translation>{name} ha apostado {better_faces}, así que duda menos de ellos.</translation>
  </message>
  <message>
   <source>{name} has bid {faces} twice.</source>
   <translation>{name} ha apostado dos veces a {faces}.</translation>
  </message>
  <message>
   <source>{name} has heard more bids on {better_faces} than on {faces} in this round, and so is slower to doubt them.</source>
   <translation>En esta ronda {name} ha oído más apuestas de {better_faces} que de {faces}, así que duda menos de ellas.</translation>
  </message>
  <message>
   <source>{name} has one card left, and cannot follow this.</source>
   <translation>A {name} le queda una carta y no puede seguir esta jugada.</translation>
  </message>
  <message>
   <source>{name} has one card left, and your highest card has the best chance to shut it out.</source>
   <translation>A {name} le queda una carta, y tu carta más alta es la que mejor le cierra el paso.</translation>
  </message>
  <message>
   <source>{name} has one card left. After {played}, {name} goes straight out {often}; after {better}, {better_often}.</source>
   <translation>A {name} le queda una carta. Tras {played}, {name} termina enseguida {often}; tras {better}, {better_often}.</translation>
  </message>
  <message>
   <source>{name} has played the {standing}, and only a bomb of yours can top it.</source>
   <translation>{name} ha jugado {standing}, y solo puedes superarlo con una bomba.</translation>
  </message>
  <message>
   <source>{name} has played the {standing}, and your {body} tops it. It needs a spare of the same size.</source>
   <translation>{name} ha jugado {standing}, y lo superas con {body}. Necesita un acompañante del mismo tamaño.</translation>
  </message>
  <message>
   <source>{name} has played the {standing}, and your {cards} tops it. {proof}</source>
   <translation>{name} ha jugado {standing}, y lo superas con {cards}. {proof}</translation>
  </message>
  <message>
   <source>{name} has played the {standing}. A pass leaves the lead to the peasants.</source>
   <translation>{name} ha jugado {standing}. Pasar es dejar la salida a los campesinos.</translation>
  </message>
  <message>
   <source>{name} has played the {standing}. A pass wastes the ride, and a higher play spends cards that you will want later.</source>
   <translation>{name} ha jugado {standing}. Pasar es perder el viaje, y jugar más alto gasta cartas que querrás después.</translation>
  </message>
  <message>
   <source>{name} has played the {standing}. Topping it would cost you the {cheapest}.</source>
   <translation>{name} ha jugado {standing}. Superarlo te costaría {cheapest}.</translation>
  </message>
  <message>
   <source>{name} has played the {standing}. Your best answer would leave you {least}.</source>
   <translation>{name} ha jugado {standing}. Tu mejor respuesta te dejaría {least}.</translation>
  </message>
  <message>
   <source>{name} has two cards left, which may be a pair. After {played}, {name} goes out in this trick or with the next lead {often}; after {better}, {better_often}.</source>
   <translation>A {name} le quedan dos cartas, que pueden ser una pareja. Tras {played}, {name} termina en esta baza o con la siguiente salida {often}; tras {better}, {better_often}.</translation>
  </message>
  <message>
   <source>{name} has two cards left. After {played}, {name} goes out in this trick or with the next lead {often}; after {better}, {better_often}.</source>
   <translation>A {name} le quedan dos cartas. Tras {played}, {name} termina en esta baza o con la siguiente salida {often}; tras {better}, {better_often}.</translation>
  </message>
  <message>
   <source>{name} has {cards_left}, and gets rid of some on {played} {often}. On {better}, {better_often}.</source>
   <translation>{name} tiene {cards_left}, y tras {played} suelta alguna {often}. Tras {better}, {better_often}.</translation>
  </message>
  <message>
   <source>{name} has {cards_left}, just as many as {played}, and goes out on it {often}. After {better}, {better_often}.</source>
   <translation>{name} tiene {cards_left}, justo las que pones al {played}, y termina sobre esa jugada {often}. Tras {better}, {better_often}.</translation>
  </message>
  <message>
   <source>{name} is next, and tops the better bid {better_passed} of the time, at the risk of going too high.</source>
   <translation>{name} juega después, y sube la mejor apuesta el {better_passed} de las veces, con riesgo de pasarse.</translation>
  </message>
  <message>
   <source>{name} is next, and wrongly calls the better bid {better_trapped} of the time.</source>
   <translation>{name} juega después, y duda sin razón la mejor apuesta el {better_trapped} de las veces.</translation>
  </message>
  <message>
   <source>{name} is not UTF-8 text. Save it as UTF-8, or paste what it says.</source>
   <translation>{name} no es texto UTF-8. Guárdalo como UTF-8 o pega su contenido.</translation>
  </message>
  <message>
   <source>{name} is out</source>
   <translation>{name} queda fuera</translation>
  </message>
  <message>
   <source>{name} is playing</source>
   <translation>Juega {name}</translation>
  </message>
  <message>
   <source>{name} is still playing this deal…</source>
   <translation>{name} aún está jugando esta partida…</translation>
  </message>
  <message>
   <source>{name} is the landlord</source>
   <translation>{name} es terrateniente</translation>
  </message>
  <message>
   <source>{name} is too long to be one game.</source>
   <translation>{name} es demasiado largo para ser una partida.</translation>
  </message>
  <message>
   <source>{name} leads, {high} to {low}</source>
   <translation>{name} va ganando por {high} a {low}</translation>
  </message>
  <message>
   <source>{name} leads: {move}</source>
   <translation>{name} sale: {move}</translation>
  </message>
  <message>
   <source>{name} loses a die</source>
   <translation>{name} pierde un dado</translation>
  </message>
  <message>
   <source>{name} opens</source>
   <translation>Abre {name}</translation>
  </message>
  <message>
   <source>{name} played against the opponents of another version of the app. Once you both have the latest, ask for a new challenge.</source>
   <translation>{name} jugó contra los oponentes de otra versión de la aplicación. Cuando los dos tengan la última, pide otro desafío.</translation>
  </message>
  <message>
   <source>{name} plays for {points}</source>
   <translation>{name} se juega {points}</translation>
  </message>
  <message>
   <source>{name} probably has a strong answer to {played}, and takes that trick {often}, most often with the {cards}. After {better}, {better_often}.</source>
   <translation>Es probable que {name} tenga una buena respuesta: tras {played} se lleva la baza {often}, sobre todo con {cards}. Tras {better}, {better_often}.</translation>
  </message>
  <message>
   <source>{name} raises the better bid {better_passed} of the time, so a higher one goes round to {payer}, who must call it or top it.</source>
   <translation>{name} sube la mejor apuesta el {better_passed} de las veces, así que una más alta avanza hacia {payer}, que debe dudarla o superarla.</translation>
  </message>
  <message>
   <source>{name} regains a die</source>
   <translation>{name} recupera un dado</translation>
  </message>
  <message>
   <source>{name} scored {points} in your seat</source>
   <translation>{name} hizo {points} en tu lugar</translation>
  </message>
  <message>
   <source>{name} spends a two, a joker or a bomb on it {often}, and has less to stop you with later.</source>
   <translation>{name} gasta en esto un dos, un comodín o una bomba {often}, y le queda menos para frenarte después.</translation>
  </message>
  <message>
   <source>{name} spends the {cards}.</source>
   <translation>{name} gasta {cards}.</translation>
  </message>
  <message>
   <source>{name} tops {played} cheaply {often}: without splitting a pair or a triplet, and with nothing above kings. After {better}, {better_often}.</source>
   <translation>Tras {played}, {name} te supera sin coste {often}: sin romper pareja ni trío, y sin nada por encima de la K. Tras {better}, {better_often}.</translation>
  </message>
  <message>
   <source>{name} wants to get rid of low cards too, and sheds a low single or pair after {played} {often}; after {better}, {better_often}.</source>
   <translation>{name} también quiere soltar cartas bajas, y coloca una carta o pareja baja tras {played} {often}; tras {better}, {better_often}.</translation>
  </message>
  <message>
   <source>{name} was not opened.</source>
   <translation>No se abrió {name}.</translation>
  </message>
  <message>
   <source>{name} wins the trick with the {cards}, and the landlord never leads again.</source>
   <translation>{name} gana la baza con {cards}, y el terrateniente ya no vuelve a salir.</translation>
  </message>
  <message>
   <source>{name} wins the trick with the {cards}, and you never lead again.</source>
   <translation>{name} gana la baza con {cards}, y tú ya no vuelves a salir.</translation>
  </message>
  <message>
   <source>{name} wins the trick with the {cards}, and your side never leads again.</source>
   <translation>{name} gana la baza con {cards}, y tu bando ya no vuelve a salir.</translation>
  </message>
  <message>
   <source>{name} wins the trick with the {cards}.</source>
   <translation>{name} gana la baza con {cards}.</translation>
  </message>
  <message>
   <source>{name} wins with: {moves}</source>
   <translation>{name} gana con: {moves}</translation>
  </message>
  <message>
   <source>{name} wins!</source>
   <translation>¡Gana {name}!</translation>
  </message>
  <message>
   <source>{name}, the landlord, has played the {standing}, and has {left} still to get rid of.</source>
   <translation>{name}, terrateniente, ha jugado {standing}, y aún tiene que soltar {left}.</translation>
  </message>
  <message>
   <source>{name}, the landlord, has played the {standing}. What do you do?</source>
   <translation>{name}, terrateniente, ha jugado {standing}. ¿Qué haces?</translation>
  </message>
  <message>
   <source>{name}, the landlord, has played the {standing}. You are next, and then {partner}.</source>
   <translation>{name}, terrateniente, ha jugado {standing}. Ahora vas tú, y después {partner}.</translation>
  </message>
  <message>
   <source>{name}, your partner, has played the {standing}. What do you do?</source>
   <translation>{name}, que va contigo, ha jugado {standing}. ¿Qué haces?</translation>
  </message>
  <message numerus="yes">
   <source>{name}: %n dice</source>
   <translation>
    <numerusform>{name}: %n dado</numerusform>
    <numerusform>{name}: %n dados</numerusform>
   </translation>
  </message>
  <message>
   <source>{name}: {dice}</source>
   <comment>a lifted cup</comment>
   <translation>{name}: {dice}</translation>
  </message>
  <message>
   <source>{name}: {move}</source>
   <translation>{name}: {move}</translation>
  </message>
  <message>
   <source>{name}’s bid shows a strong hand. As landlord you would win only {chance} of the time, against {first_chance} if nobody had spoken.</source>
   <translation>La puja de {name} delata una mano fuerte. Como terrateniente solo ganarías el {chance} de las veces, frente al {first_chance} si nadie hubiera hablado.</translation>
  </message>
  <message>
   <source>{name}’s chance to win</source>
   <translation>Probabilidad de {name}</translation>
  </message>
  <message>
   <source>{name}’s point</source>
   <translation>Punto para {name}</translation>
  </message>
  <message>
   <source>{name}’s turn</source>
   <translation>Turno de {name}</translation>
  </message>
  <message>
   <source>{next} has one card left, and plays right after you.</source>
   <translation>A {next} le queda una carta, y juega justo después de ti.</translation>
  </message>
  <message>
   <source>{number} of {total}: next ({key})</source>
   <translation>{number} de {total}: siguiente ({key})</translation>
  </message>
  <message>
   <source>{number}%</source>
   <translation>{number} %</translation>
  </message>
  <message>
   <source>{partner}, your partner, has one card left, and plays right after you.</source>
   <translation>A {partner}, de tu bando, le queda una carta, y juega justo después de ti.</translation>
  </message>
  <message>
   <source>{part} of {whole}</source>
   <translation>{part} de {whole}</translation>
  </message>
  <message>
   <source>{part}, with hints</source>
   <translation>{part}, con pistas</translation>
  </message>
  <message>
   <source>{passed_name} earlier passed on the {passed}, and may be short of that shape.</source>
   <translation>{passed_name} ya pasó ante {passed}, y quizá le falte esa forma.</translation>
  </message>
  <message>
   <source>{played} also breaks up your {breaks}.</source>
   <translation>Al {played} también rompes {breaks}.</translation>
  </message>
  <message>
   <source>{played} also tops your own partner.</source>
   <translation>Al {played} también superas a tu compañero.</translation>
  </message>
  <message>
   <source>{played} breaks up your {kept}, and leaves your {cards} loose. That makes {loose} in all, against {better_loose} after {better}.</source>
   <translation>{played} rompe {kept}, y deja sin encaje {cards}. Te quedas con {loose} en total, frente a {better_loose} tras {better}.</translation>
  </message>
  <message>
   <source>{played} breaks up your {kept}, which beats any ordinary play and doubles the stake. After {better}, you get to throw the bomb {better_often}.</source>
   <translation>{played} rompe {kept}, que supera cualquier jugada normal y dobla la apuesta. Tras {better}, llegas a usar esa jugada {better_often}.</translation>
  </message>
  <message>
   <source>{played} breaks up your {kept}, which beats any ordinary play and doubles the stake. {better} keeps it whole.</source>
   <translation>{played} rompe {kept}, que supera cualquier jugada normal y dobla la apuesta. {better} conserva esa jugada entera.</translation>
  </message>
  <message>
   <source>{played} breaks up your {kept}. After {better} you still have those cards, and win a later trick with them {better_often}.</source>
   <translation>Al {played} rompes {kept}. Tras {better} conservas esas cartas, y con ellas ganas una baza más tarde {better_often}.</translation>
  </message>
  <message>
   <source>{played} breaks up your {kept}. After {better}, those cards can still go in one turn.</source>
   <translation>Al {played} rompes {kept}. Tras {better}, esas cartas aún pueden salir en un solo turno.</translation>
  </message>
  <message>
   <source>{played} breaks up your {kept}. You are left with {plays} to get rid of, against {better_plays} after {better}.</source>
   <translation>{played} rompe {kept}. Te quedan {plays} por soltar, frente a {better_plays} tras {better}.</translation>
  </message>
  <message>
   <source>{played} can be topped from the {cheapest} up.</source>
   <translation>Tras {played}, pueden superarte de {cheapest} para arriba.</translation>
  </message>
  <message>
   <source>{played} doubles the stake, and leaves a hand that mostly loses. After {better} you still have that bomb, to win the lead when you are nearer to going out.</source>
   <translation>Al {played} doblas la apuesta y te queda una mano que suele perder. Al {better} guardas la bomba para ganar la salida más tarde, cuando te falte menos.</translation>
  </message>
  <message>
   <source>{played} doubles the stake, and then wins only {chance} of the time. After {better} you still have the bomb, and need throw it only if it can win you the hand.</source>
   <translation>{played} dobla la apuesta con solo un {chance} de probabilidad de ganar. Tras {better} conservas la bomba, y solo la tiras si puede darte la mano.</translation>
  </message>
  <message>
   <source>{played} doubles the stake, and then wins only {chance} of the time. {better} all but gives the hand up, and that is cheaper than a doubled loss.</source>
   <translation>{played} dobla la apuesta, pero solo ganas el {chance} de las veces. {better} es casi dar la mano por perdida, y eso sale más barato que perder el doble.</translation>
  </message>
  <message>
   <source>{played} is hard to top, so it can wait for the finish. Played now, it leaves you only {cards_left}, and the other side stops saving its best: it takes the lead with a two, a joker or a bomb {often}; after {better}, {better_often}.</source>
   <translation>Esa jugada cuesta superarla, así que puede esperar al final. Al {played} ahora te quedas con solo {cards_left}, y el otro bando deja de reservarse: toma la salida con un dos, un comodín o una bomba {often}; tras {better}, {better_often}.</translation>
  </message>
  <message>
   <source>{played} is hard to top, so it can wait for the finish. Until then its cards can still answer an opponent, so start with {better}.</source>
   <translation>No hay prisa por {played}: es difícil de superar, y puede esperar al final. Hasta entonces sus cartas aún sirven para responder a un rival, así que empieza por {better}.</translation>
  </message>
  <message>
   <source>{played} is spent on your own partner’s play. A pass keeps those cards to use on the landlord.</source>
   <translation>{played} gasta cartas sobre una jugada de tu equipo. Si pasas, las guardas para el terrateniente.</translation>
  </message>
  <message>
   <source>{played} is too good to spend on your own partner’s play. If you pass, your {kept} wins you a later trick {better_often}.</source>
   <translation>Es una pena {played} sobre la jugada de tu compañero. Si pasas, con {kept} ganas una baza más tarde {better_often}.</translation>
  </message>
  <message>
   <source>{played} is topped {topped_often}, and is then spent for nothing. A pass keeps it for when their higher cards are gone.</source>
   <translation>Al {played} te superan {topped_often}, y entonces lo gastas en balde. Si pasas, lo guardas para cuando no les queden cartas más altas.</translation>
  </message>
  <message>
   <source>{played} leaves you {loose}, against {better_loose} after {better}. A loose play needs a turn of its own, and seldom wins you the lead.</source>
   <translation>Al {played} te quedas con {loose}, frente a {better_loose} tras {better}. Una jugada suelta necesita su propio turno, y rara vez te da la salida.</translation>
  </message>
  <message>
   <source>{played} leaves you {plays} to get rid of, against {better_plays} after {better}. Each one needs a turn of its own.</source>
   <translation>{played} te deja {plays} por soltar, frente a {better_plays} tras {better}. Cada una necesita su propio turno.</translation>
  </message>
  <message>
   <source>{played} needed no turn of its own: it can go as the spare of your {carrier}.</source>
   <translation>No hacía falta un turno para {played}: puede ir de acompañante con {carrier}.</translation>
  </message>
  <message>
   <source>{played} only looks like a way out: an opponent can probably top your {stopped}, and you then have no sure way back in.</source>
   <translation>{played} solo parece un camino para acabar: es probable que un rival pueda superar {stopped}, y entonces no tienes forma segura de volver.</translation>
  </message>
  <message>
   <source>{played} spends a wild card that {better} keeps for a bomb or a gap.</source>
   <translation>{played} gasta una carta loca. Al {better} la guardas para una bomba o un hueco.</translation>
  </message>
  <message>
   <source>{played} spends a wild card too soon. {better} saves it, and it then wins you a later trick {better_often}.</source>
   <translation>{played} gasta una carta loca demasiado pronto. Al {better} la guardas, y con ella ganas una baza más tarde {better_often}.</translation>
  </message>
  <message>
   <source>{played} spends at once high cards that could each win you the lead back later. For now you have the lead, so start with {better}.</source>
   <translation>{played} gasta de golpe cartas altas que podrían devolverte la salida más tarde. Ahora la salida es tuya, así que empieza por {better}.</translation>
  </message>
  <message>
   <source>{played} spends cards that could each win a trick. After {better} you can play your {kept} one at a time, and win a later trick with them {better_often}.</source>
   <translation>Al {played} gastas cartas que podrían ganar una baza cada una. Tras {better} puedes jugar {kept} de una en una, y ganas con ellas una baza más tarde {better_often}.</translation>
  </message>
  <message>
   <source>{played} spends together cards that could each win a trick. {better} uses fewer, and the rest win you a later trick {better_often}.</source>
   <translation>{played} gasta juntas cartas que podrían ganar una baza cada una. Al {better} usas menos, y el resto te gana otra más tarde {better_often}.</translation>
  </message>
  <message>
   <source>{played} splits your {kept}, and {better} does not. The lone {cards} still has to be played, and is easier to top than the pair.</source>
   <translation>Al {played} separas {kept}, y al {better} no. El {cards} que queda suelto aún tiene que salir, y es más fácil de superar que la pareja.</translation>
  </message>
  <message>
   <source>{played} splits your {kept}, which {better} leaves whole.</source>
   <translation>{played} separa {kept}, y {better} no.</translation>
  </message>
  <message>
   <source>{played} takes cards out of your {kept}, which {better} leaves whole.</source>
   <translation>Al {played} quitas cartas a {kept}, y al {better}, no.</translation>
  </message>
  <message>
   <source>{played} tops your own side. If you pass, your partner {name} gets the next lead {better_often}; after your play, {often}.</source>
   <translation>{played} supera a tu propio bando. Si pasas, {name} tiene la próxima salida {better_often}; tras tu jugada, {often}.</translation>
  </message>
  <message>
   <source>{played} uses up your {kept}. {better} saves that, and it then wins you a later trick {better_often}.</source>
   <translation>Al {played} gastas {kept}. Al {better} lo conservas, y luego te da una baza {better_often}.</translation>
  </message>
  <message>
   <source>{played} will be a sure winner later too, when it may top an opponent and win you the lead. For now you have the lead, so start with {better}.</source>
   <translation>Ya tienes la salida, así que no hace falta {played}: seguirá siendo una ganadora segura, y más tarde podría superar a un rival y darte la salida. Conviene {better} primero.</translation>
  </message>
  <message>
   <source>{played} wins more hands than it loses, but its losses cost more.</source>
   <translation>Al {played} ganas más manos de las que pierdes, pero las derrotas cuestan más.</translation>
  </message>
  <message>
   <source>{played} wins more often than {better}, but only {chance} of the time, and it doubles all the losses too. Keep a bomb until you would be the favourite after it.</source>
   <translation>Al {played} ganas más que al {better}, pero solo el {chance} de las veces, y además doblas todas las derrotas. Guarda una bomba hasta que con ella pases a tener ventaja.</translation>
  </message>
  <message>
   <source>{played} wins more often, but scores less: {points} points on average, against {better_points} for {better}.</source>
   <translation>Al {played} ganas más veces, pero puntúas menos: {points} puntos en promedio, frente a {better_points} al {better}.</translation>
  </message>
  <message>
   <source>{played} wins the hand, so this cost only points. After {better} your chance to win is still {better_chance}, and {doubler} first doubles the stake {better_often}.</source>
   <translation>Al {played} ganas la mano, así que solo te costó puntos. Tras {better} tu probabilidad de ganar sigue siendo del {better_chance}, y antes {doubler} dobla la apuesta {better_often}.</translation>
  </message>
  <message numerus="yes">
   <source>{players} players each hide %n dice under a cup. You see only your own, but you bid on all of them.</source>
   <translation>
    <numerusform>{players} jugadores esconden %n dado cada uno bajo un cubilete. Solo ves el tuyo, pero apuestas sobre todos.</numerusform>
    <numerusform>{players} jugadores esconden %n dados cada uno bajo un cubilete. Solo ves los tuyos, pero apuestas sobre todos.</numerusform>
   </translation>
  </message>
  <message>
   <source>{play}, wild as {ranks}</source>
   <translation>{play}, con loca como {ranks}</translation>
  </message>
  <message>
   <source>{points} in all</source>
   <translation>{points} en total</translation>
  </message>
  <message>
   <source>{points} more to become {title}</source>
   <translation>Faltan {points} para {title}</translation>
  </message>
  <message>
   <source>{points} points</source>
   <translation>{points} puntos</translation>
  </message>
  <message>
   <source>{points} points, plus {each} for each die you still hold</source>
   <translation>{points} puntos, más {each} por cada dado que conserves</translation>
  </message>
  <message>
   <source>{price_name} probably cannot top {better}.</source>
   <translation>Es probable que {price_name} no pueda superarte al {better}.</translation>
  </message>
  <message>
   <source>{product} Daily · {daily} · {day}</source>
   <translation>Reto de {product} · {daily} · {day}</translation>
  </message>
  <message>
   <source>{product} · I challenge you! · {game} · {length}</source>
   <translation>{product} · ¡Te desafío! · {game} · {length}</translation>
  </message>
  <message>
   <source>{product} · my answer to your challenge · {game} · {length}</source>
   <translation>{product} · mi respuesta a tu desafío · {game} · {length}</translation>
  </message>
  <message>
   <source>{rank} of clubs</source>
   <translation>{rank} de tréboles</translation>
  </message>
  <message>
   <source>{rank} of diamonds</source>
   <translation>{rank} de diamantes</translation>
  </message>
  <message>
   <source>{rank} of hearts</source>
   <translation>{rank} de corazones</translation>
  </message>
  <message>
   <source>{rank} of spades</source>
   <translation>{rank} de picas</translation>
  </message>
  <message>
   <source>{score}, and {count} with a hint</source>
   <translation>{score} y {count} con pista</translation>
  </message>
  <message>
   <source>{short_name} has only {short_cards_left}, so your loose plays are dangerous to lead.</source>
   <translation>{short_name} tiene solo {short_cards_left}, así que es peligroso salir con tus jugadas sueltas.</translation>
  </message>
  <message>
   <source>{short_name} has only {short_cards_left}.</source>
   <translation>{short_name} tiene solo {short_cards_left}.</translation>
  </message>
  <message>
   <source>{steps}, and then {last}</source>
   <translation>{steps} y, por último, {last}</translation>
  </message>
  <message>
   <source>{strong_name} has bid, and so probably holds some of them.</source>
   <translation>{strong_name} ha pujado, así que probablemente tenga algunas.</translation>
  </message>
  <message>
   <source>{term} ({note}): {figure}.</source>
   <translation>{term} ({note}): {figure}.</translation>
  </message>
  <message>
   <source>{term}: {figure}.</source>
   <translation>{term}: {figure}.</translation>
  </message>
  <message>
   <source>{title}, rank {rank} of {ranks}</source>
   <translation>{title}, rango {rank} de {ranks}</translation>
  </message>
  <message>
   <source>{two_name} has two cards left, probably a pair.</source>
   <translation>A {two_name} le quedan dos cartas, probablemente una pareja.</translation>
  </message>
  <message>
   <source>{two_name} has two cards left, probably not a pair.</source>
   <translation>A {two_name} le quedan dos cartas, que probablemente no son pareja.</translation>
  </message>
  <message>
   <source>{value} players</source>
   <translation>{value} jugadores</translation>
  </message>
  <message>
   <source>{verdict} This one is the exception.</source>
   <translation>{verdict} Esta es la excepción.</translation>
  </message>
  <message>
   <source>{what} ({details})</source>
   <translation>{what} ({details})</translation>
  </message>
  <message>
   <source>{wild} (made up)</source>
   <translation>{wild} (inventada)</translation>
  </message>
  <message>
   <source>× {factor} ({cause})</source>
   <translation>× {factor} ({cause})</translation>
  </message>
  <message>
   <source>“{move}”</source>
   <translation>elegir «{move}»</translation>
  </message>
  <message>
   <source>“{words}”</source>
   <translation>«{words}»</translation>
  </message>
 </context>
</TS>