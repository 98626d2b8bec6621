"""What the card players react to: bids, plays and counts, which all can see."""

from dataclasses import replace

from core.doudizhu import CLAIM, DOUBLE, GRAB, TWO, Bid, Play, View
from desktop.games.doudizhu.table.scene import ALARM_AT
from desktop.table.cues import Cue, Cues, each, seats_from

BOLD_CALLS = (Bid(3), CLAIM, GRAB, DOUBLE)
LONG_PLAY = 8  # cards


def of_last_move(view: View) -> Cues:
    """It reads only what is public, so every seat's view gives the same cues."""
    seat, move = (*view.bids, *view.doubles, *view.plays)[-1]
    if not isinstance(move, Play):
        return [(seat, Cue.BOLD)] if move in BOLD_CALLS else []
    others = seats_from(seat, view.seats)[1:]
    rivals = [other for other in others if view.landlord in (seat, other)]
    partners = [other for other in others if other not in rivals]
    left, cheers = view.cards_to_go(seat), each(partners, Cue.CHEER)
    if not left:
        return each([seat, *partners], Cue.WON) + each(rivals, Cue.LOST)
    if left <= ALARM_AT < left + len(move.ranks):
        return [(seat, Cue.NEARLY), *each(rivals, Cue.ALARMED), *cheers]
    if move.doubles or len(move.ranks) >= LONG_PLAY:
        return [*each(rivals, Cue.ALARMED), (seat, Cue.PLEASED), *cheers]
    before = replace(view, plays=view.plays[:-1])
    if before.standing and before.standing_seat in rivals and min(before.standing.ranks) >= TWO:
        return [(before.standing_seat, Cue.STUNG), (seat, Cue.PLEASED)]
    return []
