from ai.weights import Array

KERNELS: tuple[str, ...]

def layer_shapes(inputs: int, widths: tuple[int, ...]) -> list[tuple[int, int, int]]: ...

class Network:
    layers: list[Array]
