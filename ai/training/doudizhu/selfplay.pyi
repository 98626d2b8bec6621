from ai.doudizhu.networks.model import Model

class SelfPlay:
    games: int
    def __init__(
        self,
        model: Model,
        choices: int,
        seed: int,
        temperature: float,
        candidates: int,
        trace_decay: float,
    ) -> None: ...
