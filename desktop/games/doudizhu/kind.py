"""Dou Dizhu, for the registry."""

from PySide6.QtGui import QPainter

from core import Game, doudizhu
from desktop.games.doudizhu import cover_art
from desktop.parts.kind import GameKind, Parts, RuleOption, Sequel
from desktop.records import Table
from desktop.ui.formats import number
from desktop.ui.i18n import tr


class DouDizhu(GameKind):
    name = "doudizhu"
    first_mode = "learn"
    signed_points = True
    decimals = 1  # a hand is often played for a point or two

    @property
    def parts(self) -> Parts:
        from desktop.games.doudizhu.parts import PARTS

        return PARTS

    def title(self) -> str:
        return tr("Dou Dizhu")

    def pitch(self) -> str:
        return tr("One landlord, two peasants. Be first to empty your hand.")

    def mode_pitch(self, mode: str) -> str:
        return {
            "learn": tr("Gentle opponents and a tutor. Nothing is recorded"),
            "standard": tr("Careful opponents who track every card"),
            "expert": tr("Opponents who fight for the lead as a team"),
            "master": tr("Trained by self-play, and searches ahead"),
        }[mode]

    def rule_options(self) -> dict[str, RuleOption]:
        return {
            "bidding": RuleOption(
                tr("Landlord"),
                tr("Bid 1, 2 or 3; or claim the landlord, and let each grab double the stake"),
                {"points": tr("By points"), "grab": tr("By grabbing")},
                tr("Landlord: {value}"),
            ),
            "doubling": RuleOption(
                tr("Doubling"),
                tr(
                    "Anyone may double before the play. Each peasant settles with the"
                    " landlord apart"
                ),
            ),
        }

    def preset_name(self, preset: str) -> str:
        return {"classic": tr("Classic"), "grab-and-double": tr("Grab and double")}[preset]

    def progress(self, table: Table) -> str:
        text = tr("Hand {hand}, your total is {total}")
        return text.format(hand=table.hand, total=number(table.totals[table.seat], sign=True))

    def guided_game(self) -> doudizhu.Game:
        # A hand worth bidding on, which holds a straight, a triplet, pairs and a bomb.
        hands = ["34567999JJKKKK22R", "334556789TJQQAA2B", "345667788TTTJQQA2"]
        return doudizhu.from_deal(hands, "48A", first_bidder=0, seed="guided")

    def guided_sequel(self, game: Game) -> Sequel | None:
        if game.start != self.guided_game().start:
            return None
        # The player sits just before the landlord, with the cards to guard that seat.
        hands = ["4456789TJQQKAA22B", "33455679TJJQKK2R8", "335667788TTJ9QKA2"]
        peasant = doudizhu.from_deal(hands, "49A", landlord=1, seed="guided")
        return Sequel(tr("Now be a peasant"), peasant)

    def draw_cover_art(self, painter: QPainter, spread: float) -> None:
        cover_art.paint_fan(painter, spread)

    def draw_emblem(self, painter: QPainter) -> None:
        cover_art.paint_emblem(painter)

    def daily_length(self) -> str:
        return tr("Five hands")

    def daily_pitch(self) -> str:
        return tr("Five hands against Expert opponents")
