"""What the coach says of a mistake: a headline and sentences for each idea."""

from collections.abc import Mapping
from typing import Any

from ai.coach.doudizhu.bids import EVEN, PLAIN_EDGE
from ai.coach.doudizhu.kinds import Difference, Doubler, Fault, Price
from desktop.ui.i18n import tr


def idea_names() -> dict[Fault, str]:
    """As advice. Each is also the headline, unless `headline` has one that names the cards."""
    return {
        Fault.BID_ON_CONTROLS: tr("Back your controls"),
        Fault.TOO_MANY_LOOSE: tr("Keep the stake low with a weak hand"),
        Fault.READ_THE_BIDS: tr("Listen to the bidding"),
        Fault.EXTRA_CARDS: tr("Count on the extra cards"),
        Fault.COUNT_PLAYS: tr("Leave fewer loose plays"),
        Fault.KEEP_TOGETHER: tr("Keep your plays together"),
        Fault.SPARES: tr("Choose your spares"),
        Fault.WAY_BACK: tr("Lead what you can win back"),
        Fault.LOW_FIRST: tr("Lead your low cards while you can"),
        Fault.LONG_FIRST: tr("Lead your long plays while you can"),
        Fault.SECOND_PLAY: tr("Lead a shape that you can fight for"),
        Fault.WINNERS_FIRST: tr("Go out in one run"),
        Fault.SLIP_LOW: tr("Slip a low card in while you can"),
        Fault.TAKE_THE_LEAD: tr("Take the lead"),
        Fault.KEEP_THE_LEAD: tr("Lead what is harder to answer"),
        Fault.SHUT_OUT: tr("Don’t give them a cheap play"),
        Fault.MAKE_THEM_PAY: tr("Make them spend a top card"),
        Fault.FORCE_OUT: tr("Force out the cards that stop you"),
        Fault.WEAK_SPOT: tr("Lead the shape that they passed on"),
        Fault.WRONG_SHAPE: tr("Don’t lead the shape that suits them"),
        Fault.SIDE_LEADS: tr("Don’t hand over the lead"),
        Fault.KEEP_AN_ANSWER: tr("Keep an answer in hand"),
        Fault.GUARD: tr("Guard the door before the landlord"),
        Fault.LEAVE_PARTNER: tr("Let your partner’s play stand"),
        Fault.TAKE_OVER: tr("Take over from your partner"),
        Fault.FEED_PARTNER: tr("Feed your partner"),
        Fault.ROOM_FOR_PARTNER: tr("Leave room for your partner"),
        Fault.SPARE_PARTNER: tr("Spare your partner’s high cards"),
        Fault.GO_OUT: tr("Go out when you can"),
        Fault.PLAN_THE_WAY_OUT: tr("Plan your way out"),
        Fault.LAST_CARD: tr("Shut out the last card"),
        Fault.LAST_TWO: tr("Shut out the last two cards"),
        Fault.STOP_THE_RUN: tr("Stop the run"),
        Fault.HOLD_BACK: tr("Hold your high cards back"),
        Fault.DRAW_OUT: tr("Draw out the top card first"),
        Fault.KEEP_THE_BOMB: tr("Keep a bomb whole"),
        Fault.KEEP_THE_WILD: tr("Save your wild card"),
        Fault.SPARE_THE_BOMB: tr("Don’t bomb into a loss"),
        Fault.BOMB_TO_WIN: tr("Double a hand that you are winning"),
        Fault.DOUBLE_FIRST: tr("A win that could have paid more"),
        Fault.SPRING: tr("Mind the spring"),
        Fault.REFUTED: tr("Work the ending out"),
        Fault.CLOSE_BID: tr("A bid beyond the count"),
        Fault.DEARER: tr("Mind the stake"),
        Fault.PLAY_OUTS: tr("No single idea"),
    }


def headline(kind: Fault, figures: Mapping[str, Any]) -> str:
    if plain := _plain(figures):
        return plain[0]
    kind = _part_of(kind, figures) or kind
    match kind:
        case Fault.KEEP_AN_ANSWER:
            return tr("Keep your {kept} as an answer")
        case Fault.SPARE_THE_BOMB if figures.get("early"):
            return tr("Don’t bomb too soon")
        case Fault.KEEP_THE_BOMB if figures.get("with_spares"):
            return tr("Keep your {kept} as a bomb")
        case Fault.HOLD_BACK if figures.get("broken"):
            return tr("Keep your {kept} together")
        case Fault.DRAW_OUT:
            return tr("Draw out the {top} first")
        case Fault.HOLD_BACK:
            return tr("Save your {kept} for later")
        case Fault.KEEP_TOGETHER | Fault.KEEP_THE_BOMB:
            return tr("Keep your {kept} together")
        case Fault.LAST_CARD | Fault.LAST_TWO if "cards_left" in figures:
            return tr("Stop {name} now")
        case Fault.STOP_THE_RUN:
            return tr("Stop {name} now")
        case Fault.PLAY_OUTS | Fault.CLOSE_BID:
            return tr("{better} does better")
    return idea_names()[kind]


def fault_pattern(kind: Fault, figures: Mapping[str, Any]) -> str:
    """`{played}` and `{better}` are the moves, and the rest the reason's figures in words."""
    part, plain = _part_of(kind, figures), _plain(figures)
    idea = part or kind
    said = [plain[1] if plain else _variant(idea, figures) or _fault_patterns()[idea]]
    if figures.get("then"):
        said.append(tr("With the lead, you can clear your {then}."))
    if figures.get("weak_last"):
        said.append(tr("Your last play can be a weak one, since it ends the hand."))
    if figures.get("out"):
        said.append(tr("Your hand is strong enough that you then mostly go out yourself."))
    if "in_wins" in figures and idea not in (Fault.DEARER, Fault.DOUBLE_FIRST):
        said.append(
            tr("The stake matters too: after {better}, more of your wins are doubled by {doubler}.")
            if figures["in_wins"]
            else tr(
                "The stake matters too: after {better}, fewer of your losses are doubled by "
                "{doubler}."
            )
        )
    elif figures.get("partly"):
        said.append(tr("That explains some of the cost, but not all."))
    elif plain:
        said.append(tr("That is the plainest difference between the two."))
    if figures.get("wins_less") and "{points}" not in said[0]:
        said.append(
            tr(
                "{played} wins more often, but scores less: {points} points on average, against "
                "{better_points} for {better}."
            )
        )
    if figures.get("bomb"):
        said.append(
            tr("Your {bomb} can double the hands that you are winning, and wait in the rest.")
        )
    if "lone_seat" in figures:
        said.append(tr("With one card, {lone_name} can top only singles, so lead those last."))
    if figures.get("breaks"):
        said.append(tr("{played} also breaks up your {breaks}."))
    match figures.get("played_tops"), figures.get("better_tops"):
        case 1, 0:
            said.append(tr("{played} also tops your own partner."))
        case 0, 1:
            said.append(tr("Here it is right to top your partner."))
        case 1, 1 if figures.get("may_pass"):
            said.append(tr("Letting your partner’s play stand would also have been fine."))
        case 1, 1:
            said.append(tr("Both moves top your partner, and that is not the mistake."))
    if Doubler.SPRING.value in (idea.value, figures.get("doubler")):
        said.append(tr("In a spring, the peasants never play, or the landlord plays only once."))
    match figures.get("price"):
        case Price.BOMB.value:
            said.append(tr("{better} does break up a bomb, but it is worth it."))
        case Price.RUN.value:
            said.append(tr("{better} does break up a run, but it is worth it."))
        case Price.LOOSE.value:
            said.append(tr("{better} does leave more loose plays, but it is worth it."))
        case Price.WINNERS.value:
            said.append(tr("{better} does leave fewer sure winners, but it is worth it."))
    return " ".join(said)


def _plain(figures: Mapping[str, Any]) -> tuple[str, str] | None:
    """The headline and the sentence of a finding that only points to the cards."""
    names = idea_names()
    texts = {
        Difference.WILD: (
            names[Fault.KEEP_THE_WILD],
            tr("{played} spends a wild card that {better} keeps for a bomb or a gap."),
        ),
        Difference.WHOLE: (tr("Keep your {kept} together"), _kept_whole()),
        Difference.SPLITS: (
            tr("Keep your {kept} together"),
            tr(
                "{played} splits your {kept}, and {better} does not. The lone {cards} still has to "
                "be played, and is easier to top than the pair."
            ),
        ),
        Difference.FEWER_LOOSE: (names[Fault.COUNT_PLAYS], _fault_patterns()[Fault.COUNT_PLAYS]),
        Difference.HIGHER: (
            tr("Play higher to hold them up"),
            tr(
                "{name} has {cards_left}. {better} is harder to top, so {name} less often gets "
                "rid of any on this trick."
            ),
        ),
        Difference.SHEDS: (
            tr("Play while you can"),
            tr("{better} gets rid of cards without needing the lead. A pass gets rid of none."),
        ),
        Difference.KEEPS: (
            tr("Keep those cards for later"),
            tr("You need not beat every play. A pass keeps {played} for a later trick."),
        ),
        Difference.PARTNERS: (
            names[Fault.LEAVE_PARTNER],
            tr("{played} tops your own side. A pass keeps those cards to use on the landlord."),
        ),
        Difference.LOWER: (
            tr("Play the lower one"),
            tr(
                "{better} serves as well as {played} here, and is lower. The higher cards that "
                "you keep can top more of theirs later."
            ),
        ),
        Difference.MORE_AT_ONCE: (
            tr("Play more cards at once"),
            tr(
                "{better} gets rid of more cards than {played}. Use your own lead for it, since "
                "others less often lead the longer shapes for you to follow."
            ),
        ),
        Difference.OTHER_SHAPE: (
            names[Fault.SPARES],
            tr(
                "The spares decide which shape the others must answer in. Here they follow "
                "{better} less often than {played}."
            ),
        ),
        Difference.COVERED: (
            names[Fault.SECOND_PLAY],
            tr(
                "If {better} is topped, you have your {kept} to fight for the trick with. You "
                "keep no high play in the shape of {played}."
            ),
        ),
        Difference.CAN_WAIT: (
            names[Fault.LOW_FIRST],
            tr(
                "It is a matter of order. {played} can wait, while {better} gets harder to clear "
                "once you have lost the lead."
            ),
        ),
    }
    return next((it for key, it in texts.items() if key.value == figures.get("plain")), None)


def _kept_whole() -> str:
    return tr(
        "{played} breaks up your {kept}. After {better}, those cards can still go in one turn."
    )


def _part_of(kind: Fault, figures: Mapping[str, Any]) -> Fault | None:
    """The idea that a finding gives as the clearest thing that the better move does."""
    ideas = (it for it in Fault if kind.is_finding and not it.is_finding)
    return next((it for it in ideas if it.value == figures.get("part")), None)


def _variant(kind: Fault, figures: Mapping[str, Any]) -> str:
    welcome = figures.get("often", 0) < figures.get("better_often", 0)
    match kind:
        case Fault.READ_THE_BIDS if "seat" in figures:
            return tr(
                "{name}’s bid shows a strong hand. As landlord you would win only {chance} of the "
                "time, against {first_chance} if nobody had spoken."
            )
        case Fault.GUARD | Fault.SHUT_OUT if "seat" in figures and "cards" not in figures:
            return tr(
                "After {played}, {name} gets rid of cards without spending a two or a joker "
                "{often}. {better} shuts that out."
            )
        case Fault.LAST_CARD | Fault.LAST_TWO if "cards_left" in figures:
            return tr(
                "With the allowance, {name} needs to play only {cards_left} more. After {played}, "
                "{name} wins at once {often}; after {better}, {better_often}."
            )
        case Fault.KEEP_TOGETHER if "kept" in figures and "cards" not in figures:
            return _kept_whole()
        case Fault.CLOSE_BID if figures.get("too_high") == 1 and _edge(figures) < -PLAIN_EDGE:
            return tr(
                "Your controls count {controls} against {loose}, but that flatters this hand: "
                "with {played} you win only {chance} of the time. Below an even chance, a higher "
                "stake only loses more."
            )
        case Fault.CLOSE_BID if (
            figures.get("loose") == figures.get("too_high") == 0 and _edge(figures) > PLAIN_EDGE
        ):
            return tr(
                "A hand with no loose plays needs few controls. With {better} you win {chance} of "
                "the time, so the higher stake is in your favour."
            )
        case Fault.CLOSE_BID if figures.get("too_high") == 0 and _edge(figures) > PLAIN_EDGE:
            return tr(
                "Your controls count {controls} against {loose}, but the hand plays better "
                "than that: with {better} you win {chance} of the time. Above an even chance, a "
                "higher stake pays."
            )
        case Fault.CLOSE_BID if figures.get("too_high") == 0:
            return tr(
                "With {better} you win only {chance} of the time, but you are no better off if "
                "you hold back. Over many deals {better} averages {better_points} points, against "
                "{points} for {played}."
            )
        case Fault.KEEP_THE_BOMB if figures.get("with_spares"):
            return tr(
                "With spares, four of a kind is no bomb. On its own, your {kept} beats any "
                "ordinary play and doubles the stake, and {better} keeps it for that."
            )
        case Fault.HOLD_BACK if figures.get("broken"):
            return tr(
                "{played} breaks up your {kept}. After {better} you still have those cards, and "
                "win a later trick with them {better_often}."
            )
        case Fault.HOLD_BACK if figures.get("singly"):
            return tr(
                "{played} spends cards that could each win a trick. After {better} you can play "
                "them one at a time, and win a later trick with them {better_often}."
            )
        case Fault.HOLD_BACK if figures.get("tops_partner"):
            return tr(
                "{played} is too good to spend on your own partner’s play. If you pass, your "
                "{kept} wins you a later trick {better_often}."
            )
        case Fault.HOLD_BACK if figures.get("within"):
            return tr(
                "{played} uses up your {kept}. {better} saves that, and it then wins you a later "
                "trick {better_often}."
            )
        case Fault.MAKE_THEM_PAY if figures.get("jokers") == 0:
            return tr(
                "After {better}, an opponent spends a two on this trick {better_often}; after "
                "{played}, {often}. That leaves less to stop you with later."
            )
        case Fault.MAKE_THEM_PAY if figures.get("twos") == 0:
            return tr(
                "After {better}, an opponent spends a joker on this trick {better_often}; after "
                "{played}, {often}. That leaves less to stop you with later."
            )
        case Fault.SPARE_THE_BOMB if figures.get("hopeless"):
            return tr(
                "{played} doubles the stake, but you win only {chance} of the time. {better} all "
                "but gives the hand up, and that is cheaper than a doubled loss."
            )
        case Fault.SPARE_THE_BOMB if figures.get("early"):
            return tr(
                "{played} doubles the stake, and leaves a hand that mostly loses. After {better} "
                "you still have that bomb, to win the lead when you are nearer to going out."
            )
        case Fault.FEED_PARTNER if figures.get("last"):
            return tr(
                "Your partner {name} has only {cards_left}. After {better}, {name} goes straight "
                "out {better_often}; after {played}, {often}."
            )
        case Fault.DEARER if figures.get("in_wins") == 1:
            return tr(
                "The difference is in the stake. After {better}, {doubler} doubles a win for you "
                "{better_often}; after {played}, {often}."
            )
        case Fault.DEARER if figures.get("in_wins") == 0:
            return tr(
                "The difference is in the stake. After {played}, {doubler} ends up doubling your "
                "loss {often}; after {better}, {better_often}."
            )
        case Fault.SPRING if welcome:
            return tr(
                "After {better} you win with a spring, which doubles the score, {better_often}. "
                "After {played}, {often}."
            )
        case Fault.REFUTED if figures.get("kept"):
            return tr(
                "After {played}, {name} can force a win. {better} keeps your {kept} to win the "
                "lead with, and you then win whatever {name} does."
            )
        case Fault.REFUTED if figures.get("cards"):
            return tr(
                "After {played}, {name} plays the {cards} and wins whatever you do. After "
                "{better}, you win whatever {name} does."
            )
    return ""


def _edge(figures: Mapping[str, Any]) -> float:
    return chance - EVEN if isinstance(chance := figures.get("chance"), float) else 0


def _fault_patterns() -> dict[Fault, str]:
    return {
        Fault.BID_ON_CONTROLS: tr(
            "Your controls ({cards}) count {controls}, against {loose}. With {better} you win "
            "{chance} of the time, so the higher stake is in your favour."
        ),
        Fault.TOO_MANY_LOOSE: tr(
            "Your controls, the cards that win the lead, count {controls} against {loose}. "
            "Each loose play uses up one, which leaves none to spare. With {played} you win "
            "only {chance} of the time."
        ),
        Fault.READ_THE_BIDS: tr(
            "A pass shows a weak hand, and makes good cards likelier among the three extra ones. "
            "As landlord you would win {chance} of the time, against {first_chance} if nobody had "
            "spoken."
        ),
        Fault.EXTRA_CARDS: tr(
            "Your controls count {controls}, against {loose}, but one more {cards} would leave "
            "only {better_loose}. The extra cards bring one {often}, and as landlord you then win "
            "{lucky_chance} of the time; over all deals, {chance}."
        ),
        Fault.CLOSE_BID: tr(
            "The count alone doesn’t settle this hand: your controls count {controls}, against "
            "{loose}. Over many deals {better} averages {better_points} points, against {points} "
            "for {played}."
        ),
        Fault.COUNT_PLAYS: tr(
            "{played} leaves you {loose}, against {better_loose} after {better}. A loose play "
            "needs a turn of its own, and seldom wins you the lead."
        ),
        Fault.KEEP_TOGETHER: tr(
            "{played} breaks up your {kept}, and leaves your {cards} loose. That makes {loose} in "
            "all, against {better_loose} after {better}."
        ),
        Fault.SPARES: tr(
            "{better} takes your {cards} along for free. After {played}, you lose with your "
            "{cards} still in hand {often}."
        ),
        Fault.WAY_BACK: tr(
            "After {better}, you have your {kept} to win this trick back in the same shape, and "
            "the next lead is yours {better_often}. After {played}, {often}."
        ),
        Fault.LOW_FIRST: tr(
            "Low cards are hard to play on other people’s leads, so this was the time to clear "
            "your {cards}. After {played}, you lose with your {cards} still in hand {often}."
        ),
        Fault.LONG_FIRST: tr(
            "Others seldom lead a long shape for you to follow, so use your own lead for it. After "
            "{played}, you lose with your {cards} still in hand {often}."
        ),
        Fault.SECOND_PLAY: tr(
            "After {better} you stay in the fight for this trick: it comes round and you play on "
            "it again {better_often}. After {played}, {often}."
        ),
        Fault.DOUBLE_FIRST: tr(
            "{played} wins the hand, so this cost only points. After {better} your chance to win "
            "is still {better_chance}, and {doubler} first doubles the stake {better_often}."
        ),
        Fault.WINNERS_FIRST: tr(
            "Start with {better}, and follow with your {run}. You then go out before anyone plays "
            "another card {better_often}; after {played}, {often}."
        ),
        Fault.SLIP_LOW: tr(
            "This was a chance to clear your {cards} without needing the lead. After {played}, "
            "you lose with your {cards} still in hand {often}."
        ),
        Fault.TAKE_THE_LEAD: tr(
            "After {better}, you win this trick and lead next {better_often}; after {played}, "
            "{often}."
        ),
        Fault.KEEP_THE_LEAD: tr(
            "{better} goes unanswered {better_often}, so you lead again; {played}, {often}."
        ),
        Fault.SHUT_OUT: tr(
            "After {played}, {name} slips in a play no higher than your {cards} {often}. {better} "
            "shuts that out."
        ),
        Fault.MAKE_THEM_PAY: tr(
            "After {better}, an opponent spends a two or a joker on this trick {better_often}; "
            "after {played}, {often}. That leaves less to stop you with later."
        ),
        Fault.FORCE_OUT: tr(
            "After {better}, {name} spends the {cards} on this trick {better_often}; after "
            "{played}, {often}. Once gone, that can no longer stop your side."
        ),
        Fault.SPARE_PARTNER: tr(
            "After {played}, your partner {name} spends the {cards} on this trick {often}; after "
            "{better}, {better_often}. Kept in hand, that could win your side a later trick."
        ),
        Fault.WEAK_SPOT: tr(
            "{name} earlier passed on a play like {better}, and may still be short of that shape. "
            "{name} gets to play on {played} {often}; on {better}, {better_often}."
        ),
        Fault.WRONG_SHAPE: tr(
            "{name} has {cards_left}, and gets rid of some on {played} {often}. On {better}, "
            "{better_often}."
        ),
        Fault.GUARD: tr(
            "After {played}, the landlord {name} slips in a play no higher than your {cards} "
            "{often}. {better} shuts that out."
        ),
        Fault.LEAVE_PARTNER: tr(
            "{played} tops your own side. If you pass, your partner {name} gets the next lead "
            "{better_often}; after your play, {often}."
        ),
        Fault.TAKE_OVER: tr(
            "Here it pays to top your partner {name}. After {better} the next lead is yours "
            "{better_often}."
        ),
        Fault.FEED_PARTNER: tr(
            "Your partner {name} has only {cards_left}, and gets to play on {better} "
            "{better_often}. After {played}, {often}."
        ),
        Fault.ROOM_FOR_PARTNER: tr(
            "You also win if your partner goes out, so leave a play that {name} can follow. After "
            "{better}, {name} gets rid of cards on this trick {better_often}; after {played}, "
            "{often}."
        ),
        Fault.SIDE_LEADS: tr(
            "After {better}, your side gets the next lead {better_often}, because your partner "
            "{name} more often takes the trick. After {played}, {often}."
        ),
        Fault.KEEP_AN_ANSWER: tr(
            "{better} keeps your {kept} in reserve, and you later top an opponent with it "
            "{better_often}. After {played}, you no longer have that answer."
        ),
        Fault.GO_OUT: tr("{better} would have won at once."),
        Fault.PLAN_THE_WAY_OUT: tr(
            "After {better}, the usual way out is to go on with your {run}. You go out before the "
            "other side leads again {better_often}; after {played}, {often}."
        ),
        Fault.LAST_CARD: tr(
            "{name} has one card left. After {played}, {name} goes straight out {often}; after "
            "{better}, {better_often}."
        ),
        Fault.LAST_TWO: tr(
            "{name} has two cards left, which may be a pair or two singles. After {played}, {name} "
            "goes out in this trick or with the next lead {often}; after {better}, {better_often}."
        ),
        Fault.STOP_THE_RUN: tr(
            "After {played}, {name} runs out before your side leads again {often}. After "
            "{better}, {better_often}."
        ),
        Fault.HOLD_BACK: tr(
            "{played} is too good to spend now. {better} saves your {kept}, which then wins you a "
            "later trick {better_often}."
        ),
        Fault.DRAW_OUT: tr(
            "{better} brings down the {top} at once {better_often}. No other unseen card is "
            "higher than your {kept}, so you can then win the lead back with a single."
        ),
        Fault.KEEP_THE_BOMB: tr(
            "{played} breaks up your {kept}, which beats any ordinary play and doubles the stake. "
            "After {better}, you get to play it {better_often}."
        ),
        Fault.KEEP_THE_WILD: tr(
            "{played} spends a wild card too soon. {better} saves it, and it then wins you a "
            "later trick {better_often}."
        ),
        Fault.SPARE_THE_BOMB: tr(
            "{played} doubles the stake, but you win only {chance} of the time. After {better} you "
            "still have the bomb, and need throw it only if it can win you the hand."
        ),
        Fault.BOMB_TO_WIN: tr(
            "{better} doubles the stake. After {played}, you win without that double {often}."
        ),
        Fault.SPRING: tr(
            "After {played} you lose to a spring, which doubles the loss, {often}. After "
            "{better}, {better_often}."
        ),
        Fault.REFUTED: tr(
            "After {played}, {name} can force a win. After {better}, you win whatever {name} does."
        ),
        Fault.DEARER: tr("Over many deals, bombs and springs favour you more after {better}."),
        Fault.PLAY_OUTS: tr(
            "Played to the end of the same guessed deals, {better} wins more of them than "
            "{played}. That comes of how the later tricks fall with just these cards, so there is "
            "no habit to change."
        ),
    }
