"""Grades in the player's words."""

from ai.coach import Grade
from desktop.ui.i18n import tr


def grade_text(grade: Grade) -> str:
    return {
        Grade.FORCED: tr("Forced"),
        Grade.BEST: tr("Best", "a grade"),
        Grade.FINE: tr("Fine", "a grade"),
        Grade.SLIP: tr("Slip", "a grade"),
        Grade.BLUNDER: tr("Blunder"),
    }[grade]
