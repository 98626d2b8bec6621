from functools import cache

import pytest

from ai.doudizhu.plans import fewest_plays
from ai.doudizhu.threats import SURE, holdings
from core.doudizhu import DECK, Play, count_ranks, new_game, parse_move, parse_ranks, plays_from
from core.seeds import Stream
from tests.ai.doudizhu.positions import ending


@pytest.mark.parametrize(
    ("hand", "plays"),
    [("", 0), ("BR", 1), ("3BR", 2), ("33344455", 1), ("JQKA2", 5), ("34556677789", 3)],
)
def test_fewest_plays(hand, plays):
    assert fewest_plays(count_ranks(parse_ranks(hand))) == plays


def test_fewest_plays_keeps_a_bomb_whole():
    assert fewest_plays(count_ranks(parse_ranks("4999JJKKKK22"))) == 4


def test_fewest_plays_agrees_with_trying_every_order():
    @cache
    def slowly(hand):
        lefts = (
            tuple(n - play.ranks.count(rank) for rank, n in enumerate(hand))
            for play in plays_from(hand)
            if not play.shape.name.startswith("FOUR_WITH")
        )
        return min((1 + slowly(left) for left in lefts), default=0)

    for deal in range(15):
        hand = count_ranks(card.rank for card in Stream(str(deal)).shuffled(DECK[:24])[:11])
        assert fewest_plays(hand) == slowly(hand)


@pytest.mark.parametrize("counts", [(1, 2), (5,) + (0,) * 14, (0,) * 14 + (2,), (2,) * 13 + (0, 0)])
def test_fewest_plays_refuses_what_is_no_hand(counts):
    with pytest.raises(ValueError, match="a hand"):
        fewest_plays(counts)


def test_a_last_card_tops_in_proportion_to_the_unseen_cards():
    last_card = holdings(ending(("599", "K", "347")).view(0))[1]
    assert last_card.goes_out_on(parse_move("5")) == SURE // 2
    assert not last_card.may_top(parse_move("99"))


def test_a_play_thought_unbeatable_never_is():
    unbeatable = 0
    for deal in range(12):
        game, stream = new_game(f"threats-{deal}").play(parse_move("bid 3")), Stream(str(deal))
        while game.to_act is not None:
            view = game.view(game.to_act)
            moves = view.legal_moves()[:100]
            for seat, holding in holdings(view).items():
                hand = count_ranks(game.view(seat).hand)
                for play in moves:
                    if isinstance(play, Play) and not holding.may_top(play):
                        unbeatable += 1
                        assert not plays_from(hand, play)
            game = game.play(moves[stream.below(len(moves))])
    assert unbeatable > 100
