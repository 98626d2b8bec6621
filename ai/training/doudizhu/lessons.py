"""What the actor, critic and reader learn from a turn of self-play at every table.

A value is as in value.pxd: the landlord's chance, and its expected stakes won and lost.
"""

from collections import deque
from dataclasses import dataclass

from ai.training.doudizhu.devices import Device, Tensor

TRACE_DECAY = 0.7  # The lambda of TD(lambda).
HORIZON = 9  # Turns that a lesson waits to see what came of it.
RETURN_WEIGHT = 0.2  # How far the actor trusts what followed a play, beyond the critic.
EXTRA_WEIGHT = 0.4  # Of the critic's stake outputs, beside its chance to win.
MAX_ERROR = 3  # A rare run of bombs must not swamp a batch.
MAX_LOG_EXTRA, MAX_LOGIT = 4, 30


@dataclass
class Turn:
    """Every tensor has an entry for each table, in the order of `line`."""

    line: Tensor
    by_role: list[int]
    # For each candidate play:
    actor_rows: Tensor
    critic_rows: Tensor
    offered: Tensor  # 0 where there were too few plays.
    policy: Tensor
    taken: Tensor
    stakes: Tensor  # After the play.

    tastes: Tensor  # The utility, to the player, of each part of a value.
    on_policy: Tensor  # 0 if the play was taken at random.
    ended: Tensor
    result: Tensor  # The final value, if the game ended.
    # One question for the reader, and for each count that is an answer to it:
    reader_rows: Tensor
    blind_odds: Tensor
    true_count: Tensor


class Lesson:
    """Each `errors` method turns a network's outputs into the gradient of its loss."""

    def __init__(self, device: Device, turn: Turn) -> None:
        self._xp, self.turn = device.arrays, turn
        count, candidates = turn.taken.shape
        self.actor_rows = turn.actor_rows.reshape(count * candidates, -1)
        self.candidates_by_role = [candidates * tables for tables in turn.by_role]
        rows = turn.critic_rows.reshape(count * candidates, -1)
        self.critic_rows = rows[
            self._xp.arange(count, device=rows.device) * candidates + turn.taken.argmax(1)
        ]
        outputs = device.run("critic", rows, self.candidates_by_role)
        win, extras = self._read_critic(outputs)
        values = self._xp.concat([win, win + extras[:, :1], 1 - win + extras[:, 1:]], axis=1)
        values = values.reshape(count, candidates, 3)
        values[..., 1:] *= turn.stakes[..., None]
        self._utilities = (values * turn.tastes[:, None]).sum(2)
        self.expected = (values * turn.policy[..., None]).sum(1)
        self.predicted = (values * turn.taken[..., None]).sum(1)
        self.surprise = 0 * self.predicted  # How much more the play taken proved to be worth.

    def critic_errors(self, outputs: Tensor) -> Tensor:
        """Cross-entropy for the chance to win, and Poisson loss for the extra stakes."""
        xp, target = self._xp, self.predicted + self.surprise
        stake = (self.turn.stakes * self.turn.taken).sum(1)[:, None]
        won = target[:, :1]
        true_extras = (target[:, 1:] / stake - xp.concat([won, 1 - won], axis=1)).clip(min=0)
        win, extras = self._read_critic(outputs)
        errors = xp.zeros_like(outputs)
        errors[:, :1] = win - won.clip(0, 1)
        errors[:, 1:3] = EXTRA_WEIGHT * (extras - true_extras).clip(-MAX_ERROR, MAX_ERROR)
        return errors

    def actor_errors(self, outputs: Tensor, temperature: float, even_share: float) -> Tensor:
        """A policy gradient over all candidates, with an entropy bonus.

        Only differences between the plays count, so the luck of the hidden cards cancels.
        `even_share` of the actor's attention is spread evenly over the candidates.
        """
        turn = self.turn
        scores = outputs[:, 0].reshape(turn.taken.shape)
        policy = self._shares(self._exp((scores - scores[:, :1]) / temperature) * turn.offered)
        attention = (1 - even_share) * policy + even_share * self._shares(turn.offered)
        misses = scores - self._utilities
        misses -= (attention * misses).sum(1)[:, None]
        surprise = RETURN_WEIGHT * turn.on_policy * (self.surprise * turn.tastes).sum(1)[:, None]
        errors = self._xp.zeros_like(outputs)
        found = attention * misses - surprise * (turn.taken - turn.policy)
        errors[:, 0] = found.clip(-MAX_ERROR, MAX_ERROR).reshape(-1)
        return errors

    def reader_errors(self, outputs: Tensor) -> Tensor:
        """Cross-entropy. beliefs.pyx says what the outputs mean."""
        blind = self.turn.blind_odds
        odds = self._xp.concat([blind[:, :1], blind[:, 1:] * self._exp(outputs)], axis=1)
        return self._shares(odds)[:, 1:] - self.turn.true_count[:, 1:]

    def _read_critic(self, outputs: Tensor) -> tuple[Tensor, Tensor]:
        """The chance to win, and what bombs and springs to come add to a win and to a loss."""
        extras = self._exp(outputs[:, 1:3].clip(max=MAX_LOG_EXTRA))
        return 1 / (1 + self._exp(-outputs[:, :1])), extras

    def _exp(self, logs: Tensor) -> Tensor:
        return self._xp.exp(logs.clip(-MAX_LOGIT, MAX_LOGIT))

    @staticmethod
    def _shares(odds: Tensor) -> Tensor:
        return odds / odds.sum(1)[:, None]


class Hindsight:
    """Holds lessons back while their games go on, adding up their surprises by TD(lambda).

    Its tensors are in the order of the tables, not of any one turn's line.
    """

    def __init__(self, device: Device, tables: int) -> None:
        self._xp, self._waiting, self._turns = device.arrays, deque[Lesson](), 0
        self._surprises, self._credits, self._predicted = (
            device.put(device.allocate(shape, "float32"))
            for shape in ((HORIZON, tables, 3), (HORIZON, tables, 1), (tables, 3))
        )

    def exchange(self, lesson: Lesson) -> Lesson | None:
        """Take the newest lesson, and give back the oldest if it is ready."""
        turn, slot, ready = lesson.turn, self._turns % HORIZON, None
        places = self._xp.argsort(turn.line)
        # Averaging over the policy, not following the one play taken, removes most noise.
        self._surprises += self._credits * (lesson.expected[places] - self._predicted)
        self._credits *= TRACE_DECAY * turn.on_policy[places]
        if len(self._waiting) == HORIZON:
            ready = self._waiting.popleft()
            ready.surprise = self._surprises[slot][ready.turn.line]
        self._surprises[slot], self._credits[slot] = 0, 1
        self._predicted, ended = lesson.predicted[places], turn.ended[places]
        self._surprises += self._credits * (ended * (turn.result[places] - self._predicted))
        self._credits *= 1 - ended
        self._waiting.append(lesson)
        self._turns += 1
        return ready
