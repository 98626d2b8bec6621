"""Trains the Dou Dizhu Master. docs/doudizhu-master.md explains the method."""

import time
from functools import partial

from ai.training.doudizhu.trainer import LARGE, CardsTrainer
from ai.training.run import command_line, run_command


def main(arguments: list[str]) -> None:
    parser = command_line("doudizhu", minutes=240)
    parser.add_argument(
        "--gpu", action="store_true", help="learn on an NVIDIA card; minutes are then by the clock"
    )
    options = parser.parse_args(arguments)
    if not options.gpu:
        run_command(CardsTrainer, options)
        return
    try:
        from ai.training.doudizhu.gpu import Gpu, is_present
    except ImportError as error:
        parser.error(f"--gpu needs PyTorch: {error}")
    if not is_present():
        parser.error("PyTorch finds no graphics card")
    trainer = partial(CardsTrainer, make_device=Gpu, scale=LARGE)
    run_command(trainer, options, clock=time.perf_counter)
