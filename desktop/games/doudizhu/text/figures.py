"""The statistics of Dou Dizhu."""

from collections.abc import Callable

from core.doudizhu import Bid, HouseRules
from desktop.games.doudizhu.text.words import move_text
from desktop.parts.figures import Breakdown, Fact, Figures, Share
from desktop.records.statistics import HistoryLine, Statistics
from desktop.ui.formats import NOTHING, number
from desktop.ui.i18n import tr


class CardsFigures(Figures):
    running_total = True

    def games_caption(self) -> str:
        return tr("Hands")

    def average_note(self) -> str:
        return tr("Average over {count} hands")

    def result_text(self, entry: HistoryLine) -> str:
        if entry.role == "landlord":
            return tr("Won as landlord") if entry.won else tr("Lost as landlord")
        return tr("Won as peasant") if entry.won else tr("Lost as peasant")

    def breakdowns(self, stats: Statistics, mode_name: Callable[[str], str]) -> list[Breakdown]:
        def average(points: int, count: int) -> str:
            return number(points / count, 1, sign=True) if count else NOTHING

        hands, sums = stats.games, stats.sums
        landlord, peasant = sums["landlord"], hands - sums["landlord"]
        landlord_points = sums["landlord points"]
        bids = [Share(move_text(Bid(n)), sums[f"bid {n} won"], sums[f"bid {n}"]) for n in (1, 2, 3)]
        bidding = Breakdown(
            tr("Your bids"),
            tr("Hands won after each bid"),
            [*bids, Share(tr("Became landlord"), landlord, sum(bid.whole for bid in bids))],
        )
        by_points = HouseRules.given(stats.filter.rules).bidding == "points"
        return [
            Breakdown(
                tr("Landlord and peasant"),
                tr("Hands won"),
                [
                    Share(tr("Landlord"), sums["landlord won"], landlord),
                    Share(tr("Peasant"), sums["wins"] - sums["landlord won"], peasant),
                    Fact(tr("Average points as landlord"), average(landlord_points, landlord)),
                    Fact(
                        tr("Average points as peasant"),
                        average(sums["points"] - landlord_points, peasant),
                    ),
                ],
            ),
            *[bidding] * by_points,
            Breakdown(
                tr("Bombs and springs"),
                tr("Bombs played: {count}").format(count=number(sums["bombs"])),
                [
                    Share(tr("Played a bomb"), sums["bombed"], hands),
                    Share(tr("Won with a bomb"), sums["bombed won"], sums["bombed"]),
                    Share(tr("Won by a spring"), sums["springs for"], hands),
                    Share(tr("Lost to a spring"), sums["springs against"], hands),
                ],
            ),
        ]
