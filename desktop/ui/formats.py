"""Numbers and dates, written the way the player's language writes them."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from desktop.ui.i18n import tr


def number(value: float, decimals: int = 0, *, sign: bool = False) -> str:
    """With the language's separators and a real minus sign."""
    value = round(value, decimals)
    prefix = "−" if value < 0 else "+" if sign and value else ""
    return prefix + QLocale().toString(float(abs(value)), "f", decimals)


def signed(points: float) -> str:
    return number(points, sign=True)


def percent(share: float) -> str:
    return tr("{number}%").format(number=number(100 * share))


def chance_text(chance: float) -> str:
    """Rounding never makes something look certain or impossible when it isn't."""
    return percent(min(0.99, max(0.01, chance)) if 0 < round(chance, 9) < 1 else chance)


def day_text(day: date, pattern: str = "") -> str:
    """`day` by a Qt date pattern, or else in the language's long form."""
    when = QDate(day.year, day.month, day.day)
    return QLocale().toString(when, pattern) if pattern else QLocale().toString(when)


def date_text(day: date) -> str:
    return day_text(day, tr("d MMM yyyy", "a date, in Qt's notation"))
