"""The line above the buttons: what the raised cards are, or else what is wanted."""

from core import Reason
from core.doudizhu import PASS, Play, View
from desktop.games.doudizhu.text import words
from desktop.table.text.refusals import refusal_text
from desktop.ui.i18n import tr

Message = tuple[str, str]  # a text and its icon


def of_selection(view: View, play: Play | None) -> Message:
    if play is None:
        return refusal_text(Reason.NOT_A_SHAPE), "cross"
    name = words.play_text(play, view.wild)
    if view.to_act != view.seat:
        return name, ""
    if view.standing and (reason := play.refusal(view.standing, view.wild)):
        return f"{name} · {refusal_text(reason)}", "cross"
    return name, "check"


def of_turn(view: View) -> Message:
    if view.phase != "playing":
        return words.prompt_text(view), ""
    if view.standing is None:
        return tr("Your lead: play anything"), ""
    standing = words.play_text(view.standing, view.wild)
    if view.standing_seat == view.partner:
        return tr("Your partner’s play is holding the table: {play}").format(play=standing), ""
    if view.legal_moves() == (PASS,):
        return tr("Nothing in your hand beats that"), "cross"
    return tr("Your turn to beat: {play}").format(play=standing), ""
