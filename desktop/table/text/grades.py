"""Grades in the player's words."""

from ai.coach import Grade, Luck, Summary, Verdict
from desktop.ui.formats import percent
from desktop.ui.i18n import tr

ROUNDED_AWAY = 0.05  # a difference in points that is too small to show on screen


def cost_text(verdict: Verdict, points: str) -> str:
    """It says "counts as" where the coach charges less than the gap between the two moves."""
    let_off = verdict.best.points - verdict.played.points - verdict.cost
    text = tr("counts as {points}") if let_off > ROUNDED_AWAY else tr("{points} points")
    return text.format(points=points)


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
    text = tr("Accuracy {own}; these opponents average {usual}")
    return text.format(own=own, usual=percent(usual))


def mistakes_text(summary: Summary) -> str:
    if not summary.mistakes:
        return tr("You made no mistake.")
    return tr("You made %n mistake(s).", "", summary.mistakes)


def luck_text(summary: Summary, won: bool) -> str:
    helped = tr("Luck or the others’ mistakes helped you.")
    return {
        Luck.BAD: tr("Luck was against you."),
        Luck.EVEN: tr("Luck played little part."),
        Luck.GOOD: helped if won else tr("Luck gave you chances."),
    }[summary.fortune]
