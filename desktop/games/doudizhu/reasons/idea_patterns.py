"""The sentence that says how a mistake went against each idea."""

from collections.abc import Mapping
from typing import Any

from ai.coach.doudizhu.bids import CLEARLY, EVEN, PLAIN_EDGE
from ai.coach.doudizhu.kinds import Fault
from desktop.ui.i18n import tr


def idea_pattern(kind: Fault, figures: Mapping[str, Any]) -> str:
    return _variant(kind, figures) or _usual_patterns()[kind]


def _variant(kind: Fault, figures: Mapping[str, Any]) -> str:
    welcome = figures.get("often", 0) < figures.get("better_often", 0)
    is_too_high = figures.get("too_high") == 1 and _edge(figures) < -PLAIN_EDGE
    is_a_lesser_loss = figures.get("too_high") == 0 and figures.get("both_lose")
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
        case Fault.LAST_TWO if "two_seat" in figures or "read_hand" in figures:
            return tr(
                "After {played}, {name} goes out in this trick or with the next lead {often}; "
                "after {better}, {better_often}."
            )
        case Fault.LAST_TWO if "leads_a_pair" in figures:
            return tr(
                "{name} has two cards left, which may be a pair. After {played}, {name} goes out "
                "in this trick or with the next lead {often}; after {better}, {better_often}."
            )
        case Fault.WRONG_SHAPE if "cards_left" in figures:
            return tr(
                "{name} has {cards_left}, and gets rid of some on {played} {often}. On {better}, "
                "{better_often}."
            )
        case Fault.WRONG_SHAPE if "seat" in figures:
            return tr(
                "{name} wants to get rid of low cards too, and sheds a low single or pair "
                "after {played} {often}; after {better}, {better_often}."
            )
        case Fault.SIDE_LEADS if "seat" in figures:
            return tr(
                "After {better}, your side gets the next lead {better_often}, because your partner "
                "{name} more often takes the trick. After {played}, {often}."
            )
        case Fault.SIDE_LEADS if figures.get("alone"):
            return tr(
                "Whoever wins the trick chooses the next shape. After {better}, that is you "
                "{better_often}; after {played}, {often}."
            )
        case Fault.TOO_MANY_LOOSE if figures.get("controls", 0) < figures.get("loose", 0):
            return tr(
                "Your controls, the cards that win the lead, count {controls} against {loose}. "
                "Each loose play uses up one, so you have too few. With {played} you win only "
                "{chance} of the time."
            )
        case Fault.KEEP_TOGETHER if "plays" in figures:
            return tr(
                "{played} breaks up your {kept}. You are left with {plays} to get rid of, against "
                "{better_plays} after {better}."
            )
        case Fault.KEEP_TOGETHER if "kept" in figures and "cards" not in figures:
            return tr(
                "{played} breaks up your {kept}. After {better}, those cards can still go in one "
                "turn."
            )
        case Fault.STOP_THE_RUN if figures.get("alone"):
            return tr(
                "After {played}, {name} runs out before you lead again {often}. After {better}, "
                "{better_often}."
            )
        case Fault.ROOM_FOR_PARTNER if figures.get("passes"):
            return tr(
                "Your partner {name} is still to play. If you pass, {name} gets rid of cards on "
                "this trick {better_often}; after {played}, {often}."
            )
        case Fault.FEED_PARTNER if figures.get("needs_a_single"):
            return tr(
                "Your partner {name} has one card, and so can never follow {played}. Only a single "
                "gives {name} a chance to go out."
            )
        case Fault.CARRY_THE_WEAK_SHAPE if figures.get("in_singles"):
            return tr(
                "You have your {ways_back} to win a single back, but less for pairs. So a pair is "
                "the spare to get rid of. After {played}, you fail to clear your {cards}, and "
                "lose, {often}."
            )
        case Fault.DRAW_OUT if "may_hold" in figures:
            return tr(
                "{better} either holds, or brings down the {top}. Once that is gone, no single "
                "can top your {kept}, so you can win the lead back."
            )
        case Fault.WAY_BACK if "cover" in figures:
            return tr(
                "After {better}, the next lead is yours {better_often}; after {played}, {often}."
            )
        case Fault.CLOSE_BID if is_too_high and not figures.get("defends"):
            return tr(
                "Your controls count {controls} against {loose}, but they have to clear the way "
                "for your other {plays}. With {played} you win only {chance} of the time, and "
                "below an even chance a higher stake only loses more."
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
                "Your controls count {controls} against {loose}, and the landlord also gets the "
                "extra cards and the first lead. With {better} you win {chance} of the time. Above "
                "an even chance, a higher stake pays."
            )
        case Fault.CLOSE_BID if figures.get("too_high") == 0 and _gains_wins(figures):
            return tr(
                "Your controls count {controls} against {loose}. The extra cards and the first "
                "lead add to that: with {better} you win {chance} of the time, but with "
                "{played} only {own_chance}. Over many deals {better} averages {better_points} "
                "points, against {points}."
            )
        case Fault.CLOSE_BID if is_a_lesser_loss and "bidder_seat" in figures:
            return tr(
                "With {better} you win only {chance} of the time, but a pass is no escape: "
                "{bidder_name} has bid, so the hand is played anyway. Over many deals {better} "
                "averages {better_points} points, against {points} for {played}."
            )
        case Fault.CLOSE_BID if is_a_lesser_loss and figures.get("may_be_outbid"):
            return tr(
                "With {better} you win only {chance} of the time, but holding back is no escape: "
                "someone else may then bid, and perhaps higher. Over many deals {better} averages "
                "{better_points} points, against {points} for {played}."
            )
        case Fault.CLOSE_BID if figures.get("defends") and not figures.get("passes"):
            return tr(
                "With {played} you win {chance} of the time, but with {better} {better_chance}. "
                "The lower bid lets a hand with more top cards outbid you, so that you defend "
                "against it at less risk."
            )
        case Fault.CLOSE_BID if figures.get("defends"):
            return tr(
                "With {played} you win {chance} of the time, but with {better} {better_chance}. "
                "As landlord you must go out against two; as a peasant you can use your "
                "controls to stop the landlord, and win when your partner goes out."
            )
        case Fault.KEEP_THE_BOMB if figures.get("with_spares"):
            return tr(
                "With spares, four of a kind is no bomb. On its own, your {kept} beats any "
                "ordinary play and doubles the stake, and {better} keeps it for that."
            )
        case Fault.HOLD_BACK if figures.get("one_by_one"):
            return tr(
                "{played} spends together cards that could each win a trick. {better} uses fewer, "
                "and the rest win you a later trick {better_often}."
            )
        case Fault.HOLD_BACK if figures.get("broken"):
            return tr(
                "{played} breaks up your {kept}. After {better} you still have those cards, and "
                "win a later trick with them {better_often}."
            )
        case Fault.HOLD_BACK if figures.get("singly"):
            return tr(
                "{played} spends cards that could each win a trick. After {better} you can play "
                "your {kept} one at a time, and win a later trick with them {better_often}."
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
        case Fault.MAKE_THEM_PAY if figures.get("in_a_set"):
            return tr(
                "After {better}, an opponent spends twos on this trick {better_often}; after "
                "{played}, {often}. That leaves less to stop you with later."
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
                "{played} doubles the stake, and then wins only {chance} of the time. {better} all "
                "but gives the hand up, and that is cheaper than a doubled loss."
            )
        case Fault.SPARE_THE_BOMB if figures.get("early"):
            return tr(
                "{played} doubles the stake, and leaves a hand that mostly loses. After {better} "
                "you still have that bomb, to win the lead when you are nearer to going out."
            )
        case Fault.SPARE_THE_BOMB if figures.get("wins_more"):
            return tr(
                "{played} wins more often than {better}, but only {chance} of the time, and it "
                "doubles all the losses too. Keep a bomb until you would be the favourite after it."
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
                "That is clearly more often than after {played}."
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


def _gains_wins(figures: Mapping[str, Any]) -> bool:
    return bool(figures.get("chance", 0) > figures.get("own_chance", 1) + CLEARLY)


def _edge(figures: Mapping[str, Any]) -> float:
    return chance - EVEN if isinstance(chance := figures.get("chance"), float) else 0


def _usual_patterns() -> dict[Fault, str]:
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
            "spoken. So the higher stake is in your favour."
        ),
        Fault.EXTRA_CARDS: tr(
            "With {better} you win {chance} of the time, so the higher stake is in your favour. "
            "You count {controls} in controls against {loose}, but the extra cards may tie those "
            "up: one extra {wanted} would cut them to {better_loose}, and it comes {often}."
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
        Fault.HIDDEN_RUN: tr(
            "Split another way, your hand also holds the {kept}, and after {better} you go on to "
            "play that {better_often}. {played} spends a card that it needs."
        ),
        Fault.SPARES: tr(
            "{better} takes your {cards} along for free. After {played}, you fail to clear "
            "your {cards}, and lose, {often}."
        ),
        Fault.CARRY_THE_WEAK_SHAPE: tr(
            "You have your {ways_back} to win a pair back, but less for singles. So a single is "
            "the spare to get rid of. After {played}, you fail to clear your {cards}, and lose, "
            "{often}."
        ),
        Fault.FREE_RIDE: tr(
            "Leading your {cards} saves you no turn. After {better}, it goes along for free as a "
            "spare {better_often}."
        ),
        Fault.WEAKEST_LAST: tr(
            "Led now, your {cards} is likely to be topped. As your last play it need not hold, "
            "since it ends the hand. After {better}, you go out that way {better_often}."
        ),
        Fault.LEAD_AT_THE_DOOR: tr(
            "The landlord {name} plays right after you. After {played}, {name} gets rid of a "
            "single below aces {often}. That card might otherwise need a lead of its own."
        ),
        Fault.WAY_BACK: tr(
            "After {better}, you have your {kept} to win this trick back in the same shape, and "
            "the next lead is yours {better_often}. After {played}, {often}."
        ),
        Fault.LOW_FIRST: tr(
            "Low cards are hard to play on other people’s leads, so this was the time to clear "
            "your {cards}. After {played}, you fail to clear your {cards}, and lose, {often}."
        ),
        Fault.LONG_FIRST: tr(
            "Others seldom lead a long shape for you to follow, so use your own lead for it. After "
            "{played}, you lose without getting to play your {cards} {often}."
        ),
        Fault.SECOND_PLAY: tr(
            "{better} brings you a second play on this trick, to shed a card or win the lead "
            "back, {better_often}. After {played}, {often}."
        ),
        Fault.DOUBLE_FIRST: tr(
            "{played} wins the hand, so this cost only points. After {better} your chance to win "
            "is still {better_chance}, and {doubler} first doubles the stake {better_often}."
        ),
        Fault.WINNERS_FIRST: tr(
            "Start with {better}, and follow with your {run}. You then go out before anyone plays "
            "another card {better_often}; after {played}, {often}."
        ),
        Fault.BREAK_IT_UP: tr(
            "A pass keeps your {cards} whole, but you then lose without getting to play it "
            "{often}. In parts, those cards can go on other people’s leads, so start with {better}."
        ),
        Fault.SLIP_LOW: tr(
            "This was a chance to clear your {cards} without needing the lead. After {played}, "
            "you fail to clear your {cards}, and lose, {often}."
        ),
        Fault.TAKE_THE_LEAD: tr(
            "With {better} you get the next lead {better_often}; with {played}, {often}."
        ),
        Fault.KEEP_THE_LEAD: tr(
            "{better} gets past the other side {better_often}, so that your side leads again. "
            "After {played}, {often}."
        ),
        Fault.SHUT_OUT: tr(
            "After {played}, {name} slips in a play no higher than your {cards} {often}. {better} "
            "shuts that out."
        ),
        Fault.MAKE_THEM_PAY: tr(
            "After {better}, an opponent spends a two or a joker on this trick {better_often}; "
            "after {played}, {often}. That leaves less to stop you with later."
        ),
        Fault.MAKE_THEM_SPLIT: tr(
            "Going by the play so far, {name} holds mostly pairs and other sets, so a single is "
            "awkward to answer. After {played}, {name} gets to play without breaking anything up "
            "{often}; after {better}, {better_often}."
        ),
        Fault.LEAD_TO_FEED: tr(
            "Your partner {name} has only {cards_left}, and needs a lead to follow. After "
            "{better}, you get to make one {better_often}, most often with your {cards}. After "
            "{played}, {often}."
        ),
        Fault.WEAK_SPOT: tr(
            "{name} gets to play on {played} {often}; on {better}, {better_often}."
        ),
        Fault.THEIR_SHAPE: tr(
            "{name} probably has a strong answer to {played}, and takes that trick {often}, most "
            "often with the {cards}. After {better}, {better_often}."
        ),
        Fault.WRONG_SHAPE: tr(
            "Your opponents want to get rid of their low cards too. One of them sheds a low single "
            "or pair after {played} {often}; after {better}, {better_often}."
        ),
        Fault.CHEAP_ANSWER: tr(
            "{name} tops {played} cheaply {often}: without splitting a pair or a triplet, and "
            "with nothing above kings. After {better}, {better_often}."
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
            "Whoever wins the trick chooses the next shape. After {better}, that is you or your "
            "partner {better_often}; after {played}, {often}."
        ),
        Fault.KEEP_AN_ANSWER: tr(
            "{better} keeps your {kept} in reserve, and you later top an opponent with it "
            "{better_often}. After {played}, you no longer have that answer."
        ),
        Fault.GO_OUT: tr("{better} would have won at once."),
        Fault.PLAN_THE_WAY_OUT: tr("After {played}, you no longer have the {needs} for that."),
        Fault.LAST_CARDS: tr(
            "After {played}, {name} gets rid of a whole play and still keeps the best cards "
            "{often}. After {better}, {better_often}."
        ),
        Fault.LOOK_HARMLESS: tr(
            "{played} is hard to top, so it can wait for the finish. Played now, it leaves you "
            "only {cards_left}, and the other side stops saving its best: it takes the lead with "
            "a two, a joker or a bomb {often}; after {better}, {better_often}."
        ),
        Fault.LAST_CARD: tr(
            "{name} has one card left. After {played}, {name} goes straight out {often}; after "
            "{better}, {better_often}."
        ),
        Fault.LAST_TWO: tr(
            "{name} has two cards left. After {played}, {name} goes out in this trick or with the "
            "next lead {often}; after {better}, {better_often}."
        ),
        Fault.LAST_PLAY: tr(
            "{name} has {cards_left}, just as many as {played}, and goes out on it {often}. After "
            "{better}, {better_often}."
        ),
        Fault.STOP_THE_RUN: tr(
            "After {played}, {name} runs out before your side leads again {often}. After "
            "{better}, {better_often}."
        ),
        Fault.HOLD_BACK: tr(
            "{better} saves your {kept}, which then wins you a later trick {better_often}."
        ),
        Fault.DRAW_OUT: tr(
            "{better} brings down the {top} at once {better_often}. Once that is gone, no single "
            "can top your {kept}, so you can win the lead back."
        ),
        Fault.KEEP_THE_BOMB: tr(
            "{played} breaks up your {kept}, which beats any ordinary play and doubles the stake. "
            "After {better}, you get to throw the bomb {better_often}."
        ),
        Fault.KEEP_THE_WILD: tr(
            "{played} spends a wild card too soon. {better} saves it, and it then wins you a "
            "later trick {better_often}."
        ),
        Fault.SPARE_THE_BOMB: tr(
            "{played} doubles the stake, and then wins only {chance} of the time. After {better} "
            "you still have the bomb, and need throw it only if it can win you the hand."
        ),
        Fault.THEIR_BOMB: tr(
            "After {played} only a bomb can stop you, but one does {often}. After {better}, "
            "{better_often}."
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
            "The coach can name no rule for this one. It is a fine point: {better} simply does "
            "better over many guessed deals."
        ),
    }
