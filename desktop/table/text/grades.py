"""Grades in the player's words."""

from ai.coach import Grade, Luck, Summary, Verdict, scale_of
from desktop.ui.formats import number, percent
from desktop.ui.i18n import tr


def cost_figure(game: str, verdict: Verdict) -> str:
    return number(scale_of(game).cost_of(verdict))


def cost_text(game: str, verdict: Verdict) -> str:
    return tr("Cost {cost}").format(cost=cost_figure(game, verdict))


def grade_text(grade: Grade) -> str:
    return {
        Grade.FORCED: tr("Forced"),
        Grade.MOOT: tr("No difference", "a grade"),
        Grade.BEST: tr("Best", "a grade"),
        Grade.FINE: tr("Fine", "a grade"),
        Grade.SLIP: tr("Slip", "a grade"),
        Grade.BLUNDER: tr("Blunder"),
    }[grade]


def accuracy_text(summary: Summary, usual: float | None) -> str:
    """`usual` is `coach.usual_accuracy` for the table."""
    if summary.accuracy is None:
        return tr("None of your choices made a difference.")
    own = percent(summary.accuracy)
    if usual is None:
        return tr("Accuracy {own}").format(own=own)
    text = tr("Accuracy: you {own}, these opponents usually {usual}")
    return text.format(own=own, usual=percent(usual))


def luck_text(summary: Summary, won: bool) -> str:
    also = tr("Luck was against you too.")
    helped = tr("Luck or the others’ mistakes helped you.")
    return {
        Luck.BAD: also if summary.mistakes else tr("Luck was against you."),
        Luck.EVEN: tr("Luck played little part."),
        Luck.GOOD: helped if won else tr("Luck helped, but not enough to win."),
    }[summary.fortune]
