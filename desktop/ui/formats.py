"""Numbers, lists and dates, written the way the player's language writes them."""

import re
from collections.abc import Iterable
from datetime import date
from typing import Literal

from PySide6.QtCore import QDate, QLocale

from desktop.ui.i18n import tr

NOTHING = "–"  # in place of a figure that there is not
DateStyle = Literal["figures", "short", "long", "with weekday", "month"]


def number(value: float, decimals: int = 0, *, sign: bool = False) -> str:
    """With the language's separators and a real minus sign."""
    value = round(value, decimals)
    prefix = "−" if value < 0 else "+" if sign and value else ""
    return prefix + QLocale().toString(float(abs(value)), "f", decimals)


def percent(share: float) -> str:
    return tr("{number}%").format(number=number(100 * share))


def chance_text(chance: float) -> str:
    return percent(chance_percent(chance) / 100)


def chance_percent(chance: float) -> int:
    """Rounding never makes something look certain or impossible when it isn't."""
    return round(100 * (min(0.99, max(0.01, chance)) if 0 < round(chance, 9) < 1 else chance))


def names_text(names: Iterable[str]) -> str:
    """Qt does not know that the Spanish "y" is "e" before the vowel i."""
    text = QLocale().createSeparatedList([*names])
    if QLocale().language() == QLocale.Language.Spanish:
        return re.sub(r" y (?=[Hh]?[IiÍí](?![aeouáéóú]))", " e ", text)
    return text


def list_separator() -> str:
    """What this system's spreadsheet expects between the cells of a CSV file."""
    return ";" if QLocale.system().decimalPoint() == "," else ","


def date_text(day: date, style: DateStyle = "short") -> str:
    when, locale = QDate(day.year, day.month, day.day), QLocale()
    pattern = {
        "figures": locale.dateFormat(QLocale.FormatType.ShortFormat),
        "short": tr("d MMM yyyy", "a date, in Qt's notation"),
        "long": tr("d MMMM yyyy", "a date, as a Qt pattern"),
        "with weekday": locale.dateFormat(),
        "month": tr("MMMM yyyy", "a month, as a Qt pattern"),
    }[style]
    return locale.toString(when, pattern)
