"""Every field of a seat's view, in words."""

from collections.abc import Iterable, Sequence

from core import View, dice, doudizhu
from desktop.games.doudizhu.words import index_text, move_text
from desktop.screens.study.games import choice_text
from desktop.ui.i18n import tr

NOTHING = "–"


def view_facts(view: View, names: Sequence[str]) -> list[tuple[str, str]]:
    """Captions and values. The seat, which is also the one to act, is in the page's title."""

    def by_seat(pairs: Iterable[tuple[int, object]]) -> str:
        said = (tr("{name}: {move}").format(name=names[seat], move=what) for seat, what in pairs)
        return " · ".join(said) or NOTHING

    if isinstance(view, dice.View):
        return [
            (tr("Its own cup"), " ".join(map(str, view.cup))),
            (tr("Dice in each cup"), by_seat(enumerate(view.counts))),
            (tr("This round’s bids"), by_seat((s, choice_text(view, bid)) for s, bid in view.bids)),
        ]
    assert isinstance(view, doudizhu.View)
    plays = (
        (seat, _cards(move.ranks) if isinstance(move, doudizhu.Play) else tr("Pass"))
        for seat, move in view.plays
    )
    bids = ((seat, move_text(move, bidding=True)) for seat, move in view.bids)
    return [
        (tr("Its own cards"), _cards(view.hand)),
        (tr("Cards in each hand"), by_seat(enumerate(view.counts))),
        (tr("Bids"), by_seat(bids)),
        (tr("Landlord"), NOTHING if view.landlord is None else names[view.landlord]),
        (tr("Extra cards"), _cards(view.extra)),
        (tr("Plays and passes"), by_seat(plays)),
    ]


def _cards(ranks: Sequence[int]) -> str:
    return " ".join(map(index_text, reversed(ranks))) or NOTHING
