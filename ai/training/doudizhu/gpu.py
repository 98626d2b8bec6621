"""The device for a graphics card. Only this module needs PyTorch."""

from collections.abc import Sequence
from types import ModuleType

import numpy as np
import torch
from numpy.typing import DTypeLike

from ai.training.doudizhu.devices import Errors, Tensor
from ai.weights import Array, Weights


def is_present() -> bool:
    return bool(torch.cuda.is_available())


class Gpu:
    arrays: ModuleType = torch

    def __init__(self, weights: Weights, where: str = "cuda") -> None:
        self._where = where
        torch.set_float32_matmul_precision("high")
        torch.set_num_threads(1)  # The cores are busy with the games.
        self.weights = {name: self.put(layer).float() for name, layer in weights.items()}
        # Each byte's bits as eight halves, posing as one number so that a lookup moves them all.
        bits = np.unpackbits(np.arange(256, dtype=np.uint8), bitorder="little")
        self._spread = self.put(bits.astype(np.float16).view(np.complex128))

    def allocate(self, shape: tuple[int, ...], dtype: DTypeLike) -> Array:
        zeros = torch.from_numpy(np.zeros(shape, dtype))
        array: Array = (zeros if self._where == "cpu" else zeros.pin_memory()).numpy()
        return array

    def put(self, array: Array) -> Tensor:
        return torch.from_numpy(array).to(self._where, copy=True)

    def get(self, tensor: Tensor) -> Array:
        array: Array = tensor.contiguous().to("cpu", copy=True).numpy()
        return array

    def run(self, network: str, rows: Tensor, by_role: Sequence[int]) -> Tensor:
        """In half precision, which is quicker and close enough where nothing is learnt."""
        layers = [layer.half() for layer in self._layers(network)]
        return self._forward(layers, rows, by_role).float()

    def gradient(
        self, network: str, rows: Tensor, by_role: Sequence[int], errors: Errors
    ) -> Sequence[Tensor]:
        layers = [layer.detach().requires_grad_() for layer in self._layers(network)]
        outputs = self._forward(layers, rows, by_role)
        return list(torch.autograd.grad(outputs, layers, errors(outputs.detach())))

    def _layers(self, network: str) -> list[Tensor]:
        return [layer for name, layer in self.weights.items() if name.startswith(network)]

    def _forward(self, layers: list[Tensor], rows: Tensor, by_role: Sequence[int]) -> Tensor:
        first, *upper = layers
        bits = self._spread.index_select(0, rows.flatten().int()).view(torch.half)
        inputs = bits.view(len(rows), -1).to(first.dtype)
        padding = inputs.shape[1] - first.shape[1]
        sums = inputs @ torch.nn.functional.pad(first[0], (0, 0, 0, padding))
        outputs = []
        for part, *matrices in zip(sums.split(by_role), *upper, strict=True):
            for matrix in matrices:
                slopes, bias = matrix.split(len(matrix) - 1)
                part = torch.addmm(bias.squeeze(0), part.relu(), slopes)
            outputs.append(part)
        return torch.cat(outputs)
