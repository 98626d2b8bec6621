import pytest

from ai.dice import styles
from tests.ai.dice.master.positions import under_all_rules, view_to_act

STYLES = [kind for kind in vars(styles).values() if hasattr(kind, "choose")]


@pytest.mark.parametrize("style", STYLES)
def test_a_style_moves_legally_under_any_rules(style):
    for seed, view in enumerate(map(view_to_act, under_all_rules())):
        assert style().choose(view, seed) in view.legal_moves()
