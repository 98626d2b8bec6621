from types import SimpleNamespace

import numpy as np
import pytest

from ai import weights
from ai.training.doudizhu.devices import Processor
from ai.training.doudizhu.lessons import HORIZON, TRACE_DECAY, Hindsight
from ai.training.doudizhu.tables import Tables

TABLES = 6


@pytest.fixture(scope="module")
def layers():
    return weights.load(weights.shipped("doudizhu"))


def made_up_lesson(rng):
    def values():
        return rng.random((TABLES, 3), np.float32)

    def flags(share):
        return (rng.random((TABLES, 1)) < share).astype(np.float32)

    turn = SimpleNamespace(
        line=rng.permutation(TABLES), on_policy=flags(0.85), ended=flags(0.15), result=values()
    )
    return SimpleNamespace(turn=turn, expected=values(), predicted=values())


def surprise(lessons, table):
    """TD(lambda) by its definition, for the first of these lessons."""
    now, *later = lessons
    place = list(now.turn.line).index(table)
    if now.turn.ended[place]:
        return now.turn.result[place] - now.predicted[place] if later else 0
    if not later:
        return 0
    following = list(later[0].turn.line).index(table)
    carried = TRACE_DECAY * later[0].turn.on_policy[following] * surprise(later, table)
    return later[0].expected[following] - now.predicted[place] + carried


def test_hindsight_adds_up_surprises_to_the_end_of_each_game(layers):
    rng, hindsight = np.random.default_rng(0), Hindsight(Processor(layers), TABLES)
    lessons = [made_up_lesson(rng) for _ in range(3 * HORIZON)]
    ready = [hindsight.exchange(lesson) for lesson in lessons]
    assert ready[:HORIZON] == [None] * HORIZON
    for number, lesson in enumerate(ready[HORIZON:]):
        assert lesson is lessons[number]
        seen = lessons[number : number + HORIZON + 1]
        expected = [surprise(seen, table) for table in lesson.turn.line]
        np.testing.assert_allclose(lesson.surprise, expected, atol=1e-5)


def test_pytorch_agrees_with_the_engine(layers):
    pytest.importorskip("torch")
    from ai.doudizhu.master.bot import shipped_model
    from ai.training.doudizhu.gpu import Gpu

    tables = Tables(shipped_model(), 20, 0, np.zeros)
    _, _, rows, by_role = tables.line_up()
    tables.ask(0, 20)
    engine, torch = Processor(layers), Gpu(layers, "cpu")
    scores = torch.get(torch.run("actor", torch.put(rows), by_role))
    np.testing.assert_allclose(scores[:, 0], engine.run("actor", rows, by_role)[:, 0], atol=0.01)
    ours = engine.gradient("actor", rows, by_role, np.ones_like)  # so that none is skipped
    theirs = torch.gradient("actor", torch.put(rows), by_role, torch.arrays.ones_like)
    for one, other in zip(ours, theirs, strict=True):
        np.testing.assert_allclose(torch.get(other), one, atol=1e-3 * abs(one).max())
