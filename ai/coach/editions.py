"""Which coach made a review: it is named by all that its figures depend on."""

from functools import cache

from ai import provenance
from ai.coach.levels import shipped_figures

# No hash can tell a change of grading from a change of comments. Raise this whenever code changes
# a grade, a figure or an explanation; models and fitted corrections are noticed by themselves.
GRADING = 4

FIRST_EDITION = 1000  # Versions that numbered their coaches by hand used the numbers below.


def sources(game: str) -> provenance.Sources:
    found = provenance.of_models(game) | {"grading": str(GRADING)}
    if corrections := shipped_figures(game).get("chances"):
        found["chances"] = provenance.of_data(corrections)
    return found


@cache
def edition(game: str) -> int:
    """A number that changes with the game's coach. A later edition may be a lower number."""
    return FIRST_EDITION + int(provenance.of_data(sources(game))[:7], 16)
