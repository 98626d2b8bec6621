from collections.abc import Sequence

KERNELS: tuple[str, ...]

def layer_shapes(inputs: int, widths: Sequence[int]) -> list[tuple[int, int, int]]: ...
