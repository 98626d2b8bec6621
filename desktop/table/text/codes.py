"""Why a pasted code was refused, where results and challenges have the same cause."""

from desktop.records.codes.sealing import LONGEST_PASTE, MOST_CODES, Refusal
from desktop.ui.formats import number
from desktop.ui.i18n import tr


def unreadable_texts() -> dict[Refusal, str]:
    return {
        Refusal.TOO_LONG: tr("That text is too long. Paste up to {limit} characters.").format(
            limit=number(LONGEST_PASTE)
        ),
        Refusal.TOO_MANY: tr("That is too many codes. Paste up to {limit} at a time.").format(
            limit=MOST_CODES
        ),
        Refusal.CUT_SHORT: tr("Part of a code is missing. Copy the whole message."),
        Refusal.DAMAGED: tr("A code was changed on its way here. Ask for it again."),
        Refusal.NEWER_FORMAT: tr("A code comes from a newer version. Update the app to read it."),
        Refusal.AGAINST_THE_RULES: tr("A code was refused: its moves are not a game by the rules."),
    }
