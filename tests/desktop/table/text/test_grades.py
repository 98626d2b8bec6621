import pytest

from ai.coach import Grade, Option, Verdict
from core.doudizhu import PASS
from desktop.table.text.grades import cost_text


@pytest.mark.parametrize(("cost", "text"), [(7.3, "−7.3 points"), (3.2, "counts as −3.2")])
def test_a_blunder_that_costs_less_than_its_gap_says_so(cost, text):
    verdict = Verdict(Grade.BLUNDER, Option(PASS, -3.6, 0.54), Option(PASS, 3.7, 0.84), cost, 4)
    assert cost_text(verdict, f"−{cost}") == text
