"""The numbered deals that one search guesses, so that every move can meet the same ones."""

from functools import cache, partial

import numpy as np

from ai.cancel import Cancel
from ai.doudizhu.search.beliefs import DEALS_A_BATCH, Beliefs
from ai.weights import Array


class Deals:
    """Each is drawn when it is first asked for. The seed and its number fix its cards."""

    def __init__(self, beliefs: Beliefs, seed: int, cancel: Cancel) -> None:
        self._batch, self._cancel = cache(partial(beliefs.draw, seed)), cancel

    def __getitem__(self, numbers: range) -> Array:
        """As `Beliefs.draw` gives them."""
        first, skipped = divmod(numbers.start, DEALS_A_BATCH)
        batches = []
        for batch in range(first, max(numbers.stop - 1, numbers.start) // DEALS_A_BATCH + 1):
            self._cancel.check()
            batches.append(self._batch(batch))
        return np.concatenate(batches)[skipped : skipped + len(numbers)]
