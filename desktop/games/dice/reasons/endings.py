"""What happened at the end of a line in "Show me both"."""

from collections.abc import Sequence

from ai.coach.dice.contrast import Ending
from desktop.games.dice.reasons.quoting import joined
from desktop.games.dice.text.words import dice_text, move_text
from desktop.ui.i18n import tr


def ending_text(ending: Ending, names: Sequence[str]) -> str:
    seat, reveal, back = ending
    if reveal.caller == seat:
        call = tr("You call {bid} exact.") if reveal.exact else tr("You call {bid}.")
    elif reveal.exact:
        call = tr("{caller} calls {bid} exact.")
    elif reveal.bidder == seat:
        call = tr("{caller} calls your {bid}.")
    else:
        call = tr("It never comes back to you: {caller} calls {bidder}’s {bid}.")
        call = tr("{caller} calls {bidder}’s {bid}.") if back else call
    if reveal.loser is None:
        result = tr("The cups hold exactly {found}, so nobody loses a die.")
    elif ending.lost:
        result = tr("The cups hold {found}, so you lose a die.")
    else:
        result = tr("The cups hold {found}, so {loser} loses a die.")
    text = joined(tr("The turn comes back to you at {back}.") if back else "", call, result)
    return text.format(
        back=back and move_text(back),
        bid=move_text(reveal.bid),
        found=dice_text(reveal.found, reveal.bid.face),
        caller=names[reveal.caller],
        bidder=names[reveal.bidder],
        loser=names[seat if reveal.loser is None else reveal.loser],
    )
