"""Which coach made a review: it is named by all that its figures depend on."""

from functools import cache

from ai import provenance

# No hash can tell a change of grading from a change of comments. Raise a game's whenever code
# changes a grade, a figure or an explanation; a new model is noticed by itself.
GRADING = {"dice": 6, "doudizhu": 10}

FIRST_EDITION = 1000  # Versions that numbered their coaches by hand used the numbers below.


def sources(game: str) -> provenance.Sources:
    """Of its figures for the classic game."""
    return provenance.of_classic_models(game) | {"grading": str(GRADING.get(game))}


@cache
def edition(game: str) -> int:
    """A number that changes with the game's coach. A later edition may be a lower number."""
    made_from = sources(game) | provenance.of_models(game)
    return FIRST_EDITION + int(provenance.of_data(made_from)[:7], 16)
