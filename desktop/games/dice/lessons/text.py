"""The chapters and lessons of the dice course, by name."""

from desktop.games.dice.lessons import bluffing, count, reading, tables
from desktop.parts.lessons import LessonText, Teaching
from desktop.ui.i18n import tr


class DiceLessons(LessonText):
    def chapter_titles(self) -> dict[str, str]:
        return {
            "count": tr("The count"),
            "reading": tr("Reading the bids"),
            "bluffing": tr("Bluffing"),
            "tables": tr("Short cups, and Perudo"),
        }

    def teachings(self) -> dict[str, Teaching]:
        return {
            "plain-count": count.PlainCount(),
            "own-face": count.OwnFace(),
            "free-face": count.FreeFace(),
            "call-or-raise": count.CallOrRaise(),
            "evidence": reading.Evidence(),
            "their-face": reading.TheirFace(),
            "said-twice": reading.SaidTwice(),
            "echo": reading.Echo(),
            "known-face": bluffing.KnownFace(),
            "real-face": bluffing.RealFace(),
            "big-cup": tables.BigCup(),
            "duel": tables.Duel(),
            "ones": tables.Ones(),
        }
