from collections.abc import Sequence

from ai.doudizhu.master.network import Network
from ai.weights import Array

def run(network: Network, rows: Array, by_role: Sequence[int]) -> Array: ...
def add_gradient(
    network: Network, gradient: Network, rows: Array, by_role: Sequence[int], errors: Array
) -> None: ...
