"""The statistics of Liar's Dice."""

from collections.abc import Callable

from core.dice import HouseRules
from desktop.games.dice.text.words import place_text
from desktop.parts.figures import Breakdown, Fact, Figures, Share
from desktop.records import GAME_SPECS
from desktop.records.statistics import HistoryLine, Statistics
from desktop.ui.formats import number
from desktop.ui.i18n import tr


class DiceFigures(Figures):
    def result_text(self, entry: HistoryLine) -> str:
        assert entry.place
        return place_text(entry.place)

    def breakdowns(self, stats: Statistics, mode_name: Callable[[str], str]) -> list[Breakdown]:
        games, sums = stats.games, stats.sums
        places = range(1, HouseRules.given(stats.filter.rules).seats + 1)
        return [
            Breakdown(
                tr("Places"),
                "",
                [Share(place_text(place), sums[f"place {place}"], games) for place in places],
            ),
            Breakdown(
                tr("Calls and bluffs"),
                tr("A bluff is any false bid"),
                [
                    Share(tr("Calls won"), sums["calls_won"], sums["calls"]),
                    Share(tr("Bluffs not called"), sums["bluffs_won"], sums["bluffs"]),
                    Fact(tr("Calls per game"), number(sums["calls"] / games, 1)),
                    Fact(tr("Bluffs per game"), number(sums["bluffs"] / games, 1)),
                ],
            ),
            Breakdown(
                tr("Levels"),
                tr("Games won"),
                [
                    Share(mode_name(mode), sums[f"{mode} won"], sums[mode])
                    for mode in GAME_SPECS["dice"].modes
                    if mode in sums
                ],
            ),
        ]
