"""What the coach says of Dou Dizhu."""

from PySide6.QtGui import QPainter

from ai import coach
from ai.coach import scale_of, stake_of
from ai.coach.doudizhu.kinds import Fault, Merit
from core.doudizhu import Cards, Game, Move, Play, View
from desktop.games.doudizhu.options import FOUR_COLOUR
from desktop.games.doudizhu.suits import suited
from desktop.parts.coach_text import CoachText, MovePicture
from desktop.shell.settings import Settings
from desktop.ui import art
from desktop.ui.art.canvas import box
from desktop.ui.i18n import tr

CARD_WIDTH, PICTURE_HEIGHT = 56, 88


class CardsCoachText(CoachText):
    def merit_sentences(self, n: int) -> dict[coach.Merit, str]:
        return {
            Merit.STRONG_HAND: tr(
                "Worth raising the stake: you need %n play(s) to go out, and hold {high_cards} of "
                "the twos and jokers.",
                "",
                n,
            ),
            Merit.LOW_BID: tr(
                "The lowest bid risks little. You need %n play(s) to go out, and hold "
                "{high_cards} of the twos and jokers.",
                "",
                n,
            ),
            Merit.WEAK_HAND: tr(
                "Not worth raising the stake: you need %n play(s) to go out, and hold "
                "{high_cards} of the twos and jokers.",
                "",
                n,
            ),
            Merit.GOES_OUT: tr("It empties your hand and wins."),
            Merit.SURE_WIN: tr("It starts a run of plays that nobody can stop."),
            Merit.DENIES_LAST_CARD: tr("{name} has one card left, and cannot follow this."),
            Merit.FEEDS_PARTNER: tr(
                "Your partner {name} has %n card(s) left, and may go out on this.", "", n
            ),
            Merit.LEAVES_PARTNER: tr("The play on the table is your partner’s, so let it stand."),
            Merit.SAVES_BOMB: tr(
                "Nothing short of a bomb beats it, and that would double the stake, win or lose."
            ),
            Merit.SAVES_HIGH: tr("Beating it would cost a two, a joker or a bomb."),
            Merit.KEEPS_SHAPE: tr("Nothing that beats it brings you closer to going out."),
            Merit.KEEPS_CARDS: tr("You could beat it, but those cards will do more for you later."),
            Merit.DOUBLES: tr(
                "It doubles the stake and should win you the lead, with %n play(s) left.", "", n
            ),
            Merit.UNBEATABLE: tr("No opponent can beat it, and it leaves you %n play(s).", "", n),
            Merit.ONLY_BOMBS_BEAT: tr(
                "Nothing short of a bomb beats it, and it leaves you %n play(s).", "", n
            ),
            Merit.STOPS_RUN: tr("{name} has only %n card(s) left, so fight for the lead.", "", n),
            Merit.GUARDS: tr(
                "The landlord {name} plays next, and cannot get rid of low cards on this."
            ),
            Merit.WEAK_SPOT: tr("{name} passed on this shape earlier, and may have no answer."),
            Merit.WAY_BACK: tr("You keep a top play of the same shape, to win the lead back."),
            Merit.SHEDS_LOW: tr(
                "Low cards are easiest to shed on your own lead. It leaves you %n play(s).", "", n
            ),
            Merit.CHEAPEST: tr(
                "The lowest answer that breaks nothing up. It leaves you %n play(s).", "", n
            ),
            Merit.CONTESTS: tr(
                "It makes {name} fight for the lead, and leaves you %n play(s).", "", n
            ),
            Merit.PLAYS_LEFT: tr("It leaves you %n play(s) to go out.", "", n),
        }

    def fault_titles(self) -> dict[coach.Fault, str]:
        return {
            Fault.OVERBID: tr("Bid too high"),
            Fault.UNDERBID: tr("Bid too low"),
            Fault.MISSED_OUT: tr("Missed going out"),
            Fault.MISSED_SURE_WIN: tr("Missed a sure win"),
            Fault.FED_LAST_CARD: tr("Fed a last card"),
            Fault.WEAK_BLOCK: tr("Blocked too low"),
            Fault.FED_LAST_PAIR: tr("Fed a last pair"),
            Fault.STARVED_PARTNER: tr("Didn’t feed your partner"),
            Fault.OVERTOOK_PARTNER: tr("Overtook your partner"),
            Fault.RISKY_BOMB: tr("Bombed while behind"),
            Fault.EARLY_BOMB: tr("Bombed too soon"),
            Fault.MISSED_BOMB: tr("Held back a bomb"),
            Fault.BROKE_ROCKET: tr("Broke up the rocket"),
            Fault.BROKE_BOMB: tr("Broke up a bomb"),
            Fault.BROKE_STRAIGHT: tr("Broke a straight"),
            Fault.MORE_PLAYS: tr("Left more plays"),
            Fault.LET_RUN: tr("Let an opponent run"),
            Fault.MISSED_LEAD: tr("Missed the lead"),
            Fault.MISSED_DISCARD: tr("Passed up a discard"),
            Fault.SPENT_HIGH: tr("Spent high cards"),
            Fault.KEPT_LOW: tr("Kept low cards"),
            Fault.RASH_DOUBLE: tr("Doubled too boldly"),
            Fault.MISSED_DOUBLE: tr("Missed a double"),
            Fault.GAVE_LEAD: tr("Gave up the lead"),
            Fault.BROKE_SET: tr("Broke up a pair or triplet"),
            Fault.NO_PROGRESS: tr("Spent cards for nothing"),
            Fault.WRONG_SPARE: tr("Took the wrong spares"),
            Fault.LET_THROUGH: tr("Made it too easy"),
            Fault.STRANDED: tr("Stranded low cards"),
            Fault.SPENT_TOP: tr("Spent your top card"),
            Fault.NO_WAY_BACK: tr("No way back to the lead"),
            Fault.KEPT_LOWEST: tr("Kept your lowest card"),
            Fault.UNGUARDED: tr("Didn’t guard the landlord"),
            Fault.MISSED_WEAK_SPOT: tr("Missed a weak spot"),
            Fault.LANDLORD_GETS_OUT: tr("The landlord gets out first"),
            Fault.PEASANT_GETS_OUT: tr("A peasant gets out first"),
            Fault.DEARER: tr("Lost points on the stake"),
        }

    def fault_sentences(self, n: int) -> dict[coach.Fault, str]:
        return {
            Fault.OVERBID: tr(
                "With %n play(s) to go out and {high_cards} of the twos and jokers, the hand was "
                "too weak for that bid.",
                "",
                n,
            ),
            Fault.UNDERBID: tr(
                "With %n play(s) to go out and {high_cards} of the twos and jokers, the hand was "
                "worth a higher bid.",
                "",
                n,
            ),
            Fault.RASH_DOUBLE: tr(
                "You doubled with only a {win_chance} chance to win, and a loss is doubled too."
            ),
            Fault.MISSED_DOUBLE: tr(
                "With a {win_chance} chance to win, the hand was worth doubling."
            ),
            Fault.MISSED_OUT: tr("You could have played all your cards at once, and won."),
            Fault.MISSED_SURE_WIN: tr(
                "The better move began a run of plays that no opponent could stop."
            ),
            Fault.FED_LAST_CARD: tr(
                "{name} had one card left, which might beat your single but never the better play."
            ),
            Fault.WEAK_BLOCK: tr(
                "{name} had one card left: %n unseen card(s) beat your single, against "
                "{better_higher_unseen} for the better one.",
                "",
                n,
            ),
            Fault.FED_LAST_PAIR: tr(
                "{name} had two cards left, perhaps a higher pair, and could not follow the "
                "better play."
            ),
            Fault.STARVED_PARTNER: tr(
                "Your partner {name} had %n card(s) left, and might have gone out on the better "
                "play.",
                "",
                n,
            ),
            Fault.OVERTOOK_PARTNER: tr(
                "The play on the table was your partner’s, who had %n card(s) left.", "", n
            ),
            Fault.RISKY_BOMB: tr("It doubled the stake with only a {win_chance} chance to win."),
            Fault.EARLY_BOMB: tr(
                "It spent a bomb or the rocket while you still needed %n play(s) to go out.", "", n
            ),
            Fault.MISSED_BOMB: tr(
                "This was the moment for it: you then win {better_win_chance} of the time, "
                "against {win_chance}."
            ),
            Fault.BROKE_ROCKET: tr("It split the two jokers, which together beat everything."),
            Fault.BROKE_BOMB: tr(
                "It took cards from a four of a kind, which could have been a bomb."
            ),
            Fault.BROKE_STRAIGHT: tr(
                "It broke a straight, so you needed %n more play(s) to go out.", "", n
            ),
            Fault.BROKE_SET: tr(
                "It split cards that go out together, so you needed %n more play(s).", "", n
            ),
            Fault.MORE_PLAYS: tr(
                "It left you %n more play(s) to go out than the better move did.", "", n
            ),
            Fault.NO_PROGRESS: tr(
                "It broke up your hand, and left you no closer to going out than a pass."
            ),
            Fault.LET_RUN: tr(
                "{name} had only %n card(s) left, and your pass left that play standing.", "", n
            ),
            Fault.GAVE_LEAD: tr(
                "You were the last who could answer, so your pass let {name} lead anything."
            ),
            Fault.MISSED_LEAD: tr("Nothing short of a bomb could have beaten the better play."),
            Fault.MISSED_DISCARD: tr(
                "Playing would have cut your plays to go out from {plays} to {better_plays}."
            ),
            Fault.SPENT_HIGH: tr(
                "It spent {high_cards_spent} more of your twos and jokers than the better move."
            ),
            Fault.SPENT_TOP: tr(
                "It spent your highest card, which the better move kept for winning the lead."
            ),
            Fault.KEPT_LOW: tr(
                "A lower play of the same shape would have done, and kept your higher cards."
            ),
            Fault.KEPT_LOWEST: tr(
                "The better move shed your lowest card, which is the hardest to play later."
            ),
            Fault.WRONG_SPARE: tr(
                "The same play could have taken lower spares along, and kept the higher ones."
            ),
            Fault.LET_THROUGH: tr(
                "It let {name} follow with low cards. The better play would have shut those out."
            ),
            Fault.STRANDED: tr(
                "It left you %n low card(s) to play singly, against {better_low_singles} after "
                "the better move.",
                "",
                n,
            ),
            Fault.NO_WAY_BACK: tr(
                "You had no sure way to win the lead back in that shape. In the better one you did."
            ),
            Fault.UNGUARDED: tr(
                "The landlord {name} played next. A high single or pair would have kept the "
                "landlord’s low cards in hand."
            ),
            Fault.MISSED_WEAK_SPOT: tr(
                "{name} had already passed on the better play’s shape, and might have had no "
                "answer to it."
            ),
            Fault.LANDLORD_GETS_OUT: tr(
                "In the play-outs the landlord then goes out first {loss_chance} of the time, "
                "against {better_loss_chance} after the better move."
            ),
            Fault.PEASANT_GETS_OUT: tr(
                "In the play-outs a peasant then goes out first {loss_chance} of the time, "
                "against {better_loss_chance} after the better move."
            ),
            Fault.DEARER: tr(
                "Your chance to win is not the trouble. The better move scores more once bombs "
                "and springs are counted."
            ),
        }

    def yardstick(self) -> str:
        return tr(
            "At cards it is the chance to win given up, in percent: {slip} make a slip, and "
            "{blunder} a blunder. Doubling a loss adds to it in full, and missing a double only "
            "in part, so a safe win is never a blunder. A bid goes by its points alone."
        ).format(**scale_of("doudizhu")._asdict())

    def basis(self, view: View) -> str:
        if view.phase != "playing":
            text = tr("Among Masters. Here only points count: {points} of them cost {cost}.")
            return text.format(cost=scale_of("doudizhu").per_stake, points=stake_of(view))
        return tr("Among Masters. Cost blends the chance and the points lost.")

    def move_picture(
        self, move: Move, name: str, position: Game, settings: Settings
    ) -> MovePicture:
        """A move has ranks alone, so the suits are taken from the mover's hand."""
        if not isinstance(move, Play):
            return MovePicture(name, PICTURE_HEIGHT)
        assert position.to_act is not None
        cards = suited(reversed(move.ranks), position.faces(position.to_act).hand)
        return _PlayPicture(name, cards, FOUR_COLOUR.get(settings))


class _PlayPicture(MovePicture):
    def __init__(self, name: str, cards: Cards, four_colour: bool) -> None:
        super().__init__(name, PICTURE_HEIGHT)
        self._cards, self._four_colour, self.pieces = cards, four_colour, len(cards)

    def paint(self, painter: QPainter, y: float) -> None:
        step = min(CARD_WIDTH + 4, (self.width() - CARD_WIDTH - 6) / max(self.pieces - 1, 1))
        for i, card in enumerate(self._cards):
            place = box(3 + CARD_WIDTH / 2 + i * step, y, CARD_WIDTH, CARD_WIDTH * 1.4)
            art.paint_card(painter, place, card, four_colour=self._four_colour)
