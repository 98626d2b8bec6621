"""Matches, played duplicate: everyone gets the same deals, seat and opponents."""

from desktop.records.matches.deals import Deals
from desktop.records.matches.match import Entrant, Match, Tally
from desktop.records.matches.stored import (
    IS_A_DEAL,
    begin,
    decline,
    find,
    finished,
    give_up,
    in_the_way,
    is_a_deal,
    is_untouched,
    latest,
    next_table,
    of_table,
    opponents_with,
    play_rival,
    unfinished,
)

__all__ = [
    "IS_A_DEAL",
    "Deals",
    "Entrant",
    "Match",
    "Tally",
    "begin",
    "decline",
    "find",
    "finished",
    "give_up",
    "in_the_way",
    "is_a_deal",
    "is_untouched",
    "latest",
    "next_table",
    "of_table",
    "opponents_with",
    "play_rival",
    "unfinished",
]
