"""The card coach's reasons, pictures and pairs of lines."""

import pytest

import ai
from ai import coach
from ai.coach import Grade, Option
from ai.coach.advisor import advisor_of
from ai.coach.analysis import Analysis
from ai.coach.doudizhu import bids, both, claims, facts, faults, ideas, splits
from ai.coach.doudizhu.choice import Choice
from ai.coach.doudizhu.comparison import Comparison
from ai.coach.doudizhu.details import remarks
from ai.coach.doudizhu.differences import plain_differences
from ai.coach.doudizhu.doubling import doubling
from ai.coach.doudizhu.kinds import Absence, Difference, Doubler, Fault, Merit
from ai.coach.doudizhu.playouts import PlayOut
from ai.doudizhu import levels
from core import doudizhu
from core.doudizhu import DECK, PASS, RANKS, count_ranks, from_deal, from_position, parse_move
from tests.ai.coach.cards import (
    RED_JOKER_OUT,
    counted,
    counted_verdict,
    line_of,
    only_sound,
    split_of,
    verdict_of,
    view_of,
)
from tests.ai.coach.games import weak_game
from tests.ai.doudizhu.positions import ending

MASTERS = ("master",) * 3
JOKER = parse_move("R")


def plain_difference(choice):
    return next(plain_differences(choice), {})


def written(plays):
    return " ".join(map(str, plays))


def bidding(hand, *before):
    rest = [RANKS[card.rank] for card in DECK]
    for card in hand:
        rest.remove(card)
    others = "".join(rest[:17]), "".join(rest[17:34])
    game = from_deal([hand, *others], "".join(rest[34:]), -len(before) % 3)
    for move in before:
        game = game.play(parse_move(move))
    return game.view(0)


def test_the_black_joker_is_led_to_draw_out_the_red_one():
    view, verdict = view_of(ending(RED_JOKER_OUT)), verdict_of("5AAA", "B")
    reason = coach.fault_of(view, verdict)
    assert (reason.kind, reason["top"], reason["kept"]) == (Fault.DRAW_OUT, "R", "2 A")
    assert reason["better_often"] > 0.6 > 0.1 > reason["often"]
    played, better = advisor_of("doudizhu").evidence(view, verdict, MASTERS, None)
    assert (written(played.loose), written(played.winners)) == ("T 9 6", "")
    assert (written(better.loose), written(better.winners)) == ("T 9 6", "5AAA")
    lines = advisor_of("doudizhu").contrast(view, verdict, MASTERS, None)
    assert str(lines.better.fact.play) == "R"
    assert lines.better.fact.won and not lines.played.fact.won


def test_a_claim_that_holds_but_does_not_account_for_the_gap_is_not_given(monkeypatch):
    """Nobody answers the aces, and that is true, but it is the other move that wins."""
    only_sound(monkeypatch)
    view = view_of(ending(RED_JOKER_OUT))
    backwards = Comparison(view, verdict_of("B", "5AAA"), None)
    tally = backwards.test(Fault.KEEP_THE_LEAD).tally
    assert tally.oftener > 0.5 and not tally.bears_out()
    assert coach.fault_of(view, verdict_of("B", "5AAA")).kind is Fault.PLAY_OUTS


@pytest.mark.parametrize(
    ("table", "played", "better", "kind"),
    [
        ((("3334", "5AA2", "679K"),), "3", "3334", Fault.GO_OUT),
        ((("399", "K", "A"),), "3", "99", Fault.WINNERS_FIRST),
        ((("K", "4R", "35A2"), "4", 1), "5", "2", Fault.LAST_CARD),
        ((("5AA", "399J", "7"), "", 1), "99", "3", Fault.FEED_PARTNER),
        ((("335QK", "4A", "4679R"), "A", 1), "R", "pass", Fault.LEAVE_PARTNER),
    ],
)
def test_an_idea_is_found_where_the_position_turns_on_it(table, played, better, kind):
    view = view_of(ending(*table))
    assert coach.fault_of(view, counted_verdict(view, played, better)).kind is kind


@pytest.mark.parametrize(
    ("hands", "winners"),
    [
        (("3KK2", "45AA", "79R"), ""),
        (("3KK2", "45A", "79A"), "2"),
        (("3KK2", "45A", "792"), "2 KK"),
        (("3552", "A", "R"), "55"),
    ],
)
def test_a_winner_goes_by_the_unseen_cards_and_how_many_each_opponent_holds(hands, winners):
    assert written(splits._split(view_of(ending(hands)), parse_move("3"), []).winners) == winners


@pytest.mark.parametrize(
    ("played", "kind"), [("pass", Fault.TAKE_OVER), ("K", Fault.TAKE_THE_LEAD)]
)
def test_only_a_pass_is_told_that_it_should_top_the_partner(monkeypatch, played, kind):
    only_sound(monkeypatch)
    moves = counted([("335QA", "469J", "77KR"), "J", 1], played, "R")
    assert [it for it in (Fault.TAKE_OVER, Fault.TAKE_THE_LEAD) if moves.test(it)] == [kind]


def test_a_hand_that_runs_out_is_pictured_as_it_is_played():
    view = view_of(ending(("789TJJ222", "3344", "5566")))
    assert written(splits.outlook(view, parse_move("789TJ"), None).split.plays) == "J222"


def test_a_line_stops_where_the_winners_take_the_lead_for_good():
    view = view_of(ending(("3K", "4456A", "79")))
    moves = ["3", "A", "pass", "pass", "44", "pass", "pass", "5", "7", "K"]
    won, lost = (
        PlayOut(view, (), [*map(parse_move, it)])
        for it in (moves, [*moves[:7], "5", "pass", "pass", "6"])
    )
    assert len(both._branch(won, None).moves) == len(moves)
    shown, moment, _ = both._branch(lost, None)
    assert (len(shown), moment.outcome, str(moment.play)) == (4, both.Outcome.TAKES_OVER, "A")


@pytest.mark.parametrize(
    ("played", "better", "lead"),
    [
        ("3 A pass 5555 pass pass 9 pass BR", "9 A pass pass 4", 0),
        ("3 A BR", "9 A pass pass 4", 0),
        ("5555 pass pass 3 A pass pass 4", "3 A pass pass 4", 1),
        ("5555 pass BR", "3 pass BR", 2),
    ],
)
def test_a_move_pays_only_for_the_bombs_that_hang_on_it(played, better, lead):
    lines = (line_of(("355559", "4A", "BR"), it) for it in (better, played))
    assert PlayOut.lead_over(*lines) == lead


def test_a_bomb_does_not_follow_a_shape():
    hands, follows = ("3K", "4BR", "79"), claims.follows(1)
    assert follows(line_of(hands, "3 4 7 K BR")) == 1
    assert follows(line_of(hands, "3 BR pass pass 4")) is None


@pytest.mark.parametrize(("answer", "said"), [("pass pass 5", "other_shape"), ("888JJ", None)])
def test_other_spares_are_a_difference_only_if_they_are_followed_less(answer, said):
    hands = "44456699", "888JJ", "3TK"
    single, pair = line_of(hands, "4445 888J pass pass J"), line_of(hands, f"44466 {answer}")
    rows = split_of("4445", "99 66"), split_of("44466", "99 5")
    assert plain_difference(Choice(pair.view, *rows, [single], [pair], 0)).get("plain") == said


def test_a_pair_is_not_said_to_be_split_where_both_moves_split_it():
    view = view_of(ending(("567899J", "44JQ", "TTAA")))
    choice = Choice(view, split_of("56789", "J- 9-"), split_of("J", "56789 9-"), [], [], 0)
    assert Difference.SPLITS.value not in [it["plain"] for it in plain_differences(choice)]


def test_a_long_lead_is_not_said_to_leave_room_for_the_partner():
    view = view_of(ending(("3K", "3445566", "79"), "", 1))
    run, single = split_of("445566", "3-"), split_of("3", "445566")
    assert ideas.partner.room_for_partner(Choice(view, single, run, [], [], 0)) is None
    assert ideas.partner.room_for_partner(Choice(view, run, single, [], [], 0))


def test_the_better_lead_may_be_the_shape_that_the_seat_can_answer_in():
    hands = "33J2", "44A", "5679T"
    pair, single = line_of(hands, "33 44 pass pass A"), line_of(hands, "J A pass 2 pass pass 33")
    choice = Choice(pair.view, split_of("33", "2 J-"), split_of("J", "2 33-"), [], [], 0)
    claim = ideas.shape.second_play(choice)
    assert claim.tells(pair, single)
    assert both._branch(pair, claim).fact.absence is Absence.OWN_PLAY
    assert ideas.shape.second_play(choice._replace(split=split_of("3", "2 J- 3-"))) is None


def test_more_wins_do_not_pass_for_more_doubles():
    hands = "3BR", "4", "79"
    lost, doubled = line_of(hands, "3 4"), line_of(hands, "BR pass pass 3")
    assert doubling([lost] * 9 + [doubled], [doubled] * 10) is None


def test_a_level_count_gives_way_to_what_the_passes_showed():
    view = bidding("333456788889TQQK2", "pass", "pass")
    assert coach.fault_of(view, coach.judge(view, PASS)).kind is Fault.READ_THE_BIDS


def test_the_passes_are_no_reason_for_a_hand_that_was_the_favourite_anyway():
    view = bidding("356778TTJQKKAA22R", "pass", "pass")
    assert coach.fault_of(view, verdict_of("bid 1", "bid 3")).kind is not Fault.READ_THE_BIDS


@pytest.mark.parametrize(
    ("better", "price"), [(("AA", "AA+ 4-"), {"spoilt": "AAAA"}), (("AAAA", "4-"), {})]
)
def test_a_reason_owns_to_a_bomb_that_the_better_move_breaks_up(better, price):
    view = view_of(ending(("4AAAA", "35Q", "79K")))
    choice = Choice(view, split_of("pass", "AAAA+ 4-"), split_of(*better), [], [], 0)
    assert remarks._price(choice) == price


def test_a_line_goes_on_past_a_first_play_that_is_topped():
    line = line_of(("33J2", "44A", "5679T"), "J A pass 2 pass pass 33")
    assert both._deciding_turn(line, claims.Claim(lambda _: 0, True, {})) == 3


def test_a_kept_play_is_an_answer_only_where_it_tops_an_opponent():
    hands, tops = ("3KK", "445A", "79"), claims.tops_an_opponent_with(parse_move("KK"))
    assert tops(line_of(hands, "3 A pass pass 44 pass KK")) == 6
    assert tops(line_of(hands, "3 pass pass KK")) is None


@pytest.mark.parametrize(
    ("played", "better", "difference"),
    [
        (("7", "2 KK 9 8 6 5 33"), ("2", "KK 56789 33"), Difference.WHOLE),
        (("3", "2 KK 56789 3-"), ("2", "KK 56789 33-"), Difference.SPLITS),
        (("pass", "2 KK 56789 33-"), ("33", "2 KK 56789"), Difference.FEWER_LOOSE),
        (("KK", "2 56789 33"), ("pass", "2 KK 56789 33"), Difference.KEEPS),
        (("KK", "2 56789 33"), ("33", "2 KK 56789"), Difference.LOWER),
        (("56789", "2 KK 33"), ("33", "2 KK 56789"), Difference.COVERED),
        (("2", "KK 56789 33"), ("56789", "2 KK 33"), Difference.MORE_AT_ONCE),
        (("56789", "2 KK 33"), ("2", "KK 56789 33"), Difference.HARDER),
    ],
)
def test_the_plain_difference_is_read_from_the_cards(played, better, difference):
    view = view_of(ending(("3356789KK2", "44TJQKA", "8TAA9")))
    choice = Choice(view, split_of(*played), split_of(*better), [], [], 0)
    assert plain_difference(choice).get("plain") == difference.value


def test_going_out_is_a_slip_only_for_the_double_that_it_passes_up():
    view = view_of(ending(("55AAAA", "34679", "389TQ")))
    verdict = coach.judge(view, parse_move("55AAAA"))
    reason = coach.fault_of(view, verdict)
    assert verdict.grade is Grade.SLIP and reason.kind is Fault.DOUBLE_FIRST
    assert (reason["doubler"], reason["better_often"]) == (Doubler.OWN_BOMB.value, 1)


@pytest.mark.parametrize(
    ("played", "better", "price", "is_looser"),
    [
        (("8", "J- 4446"), ("6", "J- 4448"), {}, False),
        (("6", "J- 4448"), ("4446", "J- 8-"), {}, True),  # both get rid of the six
        (("6", "J- 4448"), ("444", "J- 8- 6-"), {"is_bare": 1}, True),
    ],
)
def test_a_reason_owns_to_loose_plays_that_the_better_move_makes(played, better, price, is_looser):
    view = view_of(ending(("44468J", "3555Q", "79K")))
    choice = Choice(view, split_of(*played), split_of(*better), [], [], 0)
    assert remarks._price(choice) == price
    assert bool(ideas.hand.count_plays(choice.turned_round())) == is_looser


def test_a_long_play_is_stranded_only_if_the_hand_is_lost_without_playing_it():
    hands = "456789K", "3A", "TJ"
    lost, won = (line_of(hands, it) for it in ("K A pass pass 3", "456789 pass pass K"))
    choice = Choice(lost.view, split_of("K", "456789"), split_of("456789", "K"), [], [], 0)
    claim = ideas.order.long_first(choice)
    assert (claim.event(lost), claim.event(won)) == (4, None)
    assert ideas.order.long_first(choice.turned_round()) is None


@pytest.mark.parametrize(
    ("hands", "moves", "later_move"),
    [
        (("35", "48A", "6K"), "3 A pass pass 4 K pass pass 6", None),
        (("32", "48A", "6K"), "3 A pass pass 4 K 2", 7),
    ],
)
def test_a_line_gives_the_number_of_a_play_that_is_in_a_later_trick(hands, moves, later_move):
    _, moment = both._stop(line_of(hands, moves), None)
    assert moment.later_move == later_move


@pytest.mark.parametrize(("hand", "missing"), [("34R", "R"), ("342R", "None")])
def test_a_line_stops_where_only_the_spent_card_would_have_topped(hand, missing):
    line = line_of((hand, "56A", "79"), "R pass pass 3 A pass pass 5 7 pass pass 9")
    shown, moment, _ = both._branch(line, claims.Claim(lambda _: None, True, {}, False, kept=JOKER))
    assert (len(shown), str(moment.play), str(moment.missing)) == (7, "A", missing)


def test_a_line_points_out_what_does_not_happen_in_it():
    hands = "3KK", "4BR", "79"
    free, paid = (line_of(hands, it) for it in ("KK pass pass 3", "K B pass pass R pass pass 4"))
    choice = Choice(paid.view, split_of("3", "KK"), split_of("K", "K 3"), [], [], 0)
    claim = ideas.lead.make_them_pay(choice)
    assert [both._branch(it, claim).fact.absence for it in (free, paid)] == [Absence.TOP_CARD, None]


def test_a_spare_is_not_called_free_if_it_splits_a_pair_or_leaves_a_lower_card():
    view = view_of(ending(("35566672", "44JQ", "TTAA")))
    played = split_of("6667", "2 55 3")
    free, dear = split_of("3666", "2 7 55"), split_of("5666", "2 7 5 3")
    assert ideas.hand.spares(Choice(view, played, free, [], [], 0))
    assert not ideas.hand.spares(Choice(view, played, dear, [], [], 0))
    assert not ideas.hand.spares(Choice(view, free, played, [], [], 0))


@pytest.mark.parametrize(("played", "with_spares"), [("34AAAA", 1), ("3AAA", 0)])
def test_a_four_with_spares_is_told_from_a_bomb_that_is_broken_up(played, with_spares):
    view = view_of(ending(("345AAAA", "67JQ", "89KK")))
    choice = Choice(view, split_of(played, "5"), split_of("3", "AAAA+ 5 4"), [], [], 0)
    assert ideas.bombs.keep_the_bomb(choice).figures["with_spares"] == with_spares


def test_a_rocket_is_not_a_top_card_that_they_were_made_to_spend():
    hands = "3KK", "4BR", "79"
    bombed, paid = (
        line_of(hands, it) for it in ("KK BR pass pass 4", "K B pass pass R pass pass 4")
    )
    choice = Choice(paid.view, split_of("3", "KK"), split_of("K", "K 3"), [], [], 0)
    assert [ideas.lead.make_them_pay(choice).event(it) for it in (bombed, paid)] == [None, 1]


def test_a_straight_that_is_only_shortened_is_broken_up_if_that_leaves_more_plays():
    view = view_of(ending(("56789T2", "34JQ", "3KKA")))
    choice = Choice(view, split_of("5", "2 6789T"), split_of("pass", "2 56789T"), [], [], 0)
    assert ideas.hand.keep_together(choice) is None
    shorter = choice._replace(better_split=split_of("2", "56789T"))
    assert ideas.hand.keep_together(shorter).figures["better_plays"] == 1


def test_a_run_is_no_reason_where_the_better_move_spoils_another():
    view = view_of(ending(("9TJJQQKK", "34A2", "356A")))
    choice = Choice(view, split_of("T", "JJQQKK 9"), split_of("Q", "9TJQK K J"), [], [], 0)
    assert ideas.hand.keep_together(choice) is None


def remarked(table, played, better, idea):
    return remarks.remarks(
        Comparison(view_of(ending(*table)), verdict_of(played, better), None), idea, {}
    )


def test_a_broken_bomb_is_the_reason_whatever_else_differs():
    view = view_of(ending(("4666699TKK", "3357JQA2", "3588JQA2")))
    reason = coach.fault_of(view, verdict_of("6", "99"))
    assert Fault.KEEP_THE_BOMB.value in (reason.kind.value, reason.figures.get("part"))


@pytest.mark.parametrize(
    ("moves", "turn"), [("JJ pass pass B", None), ("JJ QQ pass pass 4 pass B", 6)]
)
def test_going_out_wins_a_later_trick_only_on_top_of_another_play(moves, turn):
    line = line_of(("JJB", "45QQ", "79"), moves)
    choice = Choice(line.view, split_of("B", "JJ"), split_of("JJ", "B"), [], [], 0)
    assert ideas.hand.hold_back(choice).event(line) == turn


@pytest.mark.parametrize(
    ("later", "kept", "broken"), [("55 pass 22", "22", 1), ("5 pass 2 pass pass 2", "2", 0)]
)
def test_high_cards_are_to_be_kept_together_only_if_they_win_together(later, kept, broken):
    line = line_of(("3622", "55A", "79"), f"3 A pass pass {later} pass pass 6")
    choice = Choice(line.view, split_of("2", "2 6 3"), split_of("3", "22 6"), [], [line], 0)
    figures = ideas.hand.hold_back(choice).figures
    assert (figures["kept"], figures["broken"]) == (kept, broken)


@pytest.mark.parametrize(("other", "applies"), [("2", False), ("8", True)])
def test_an_answer_is_not_missed_while_a_higher_one_is_held(other, applies):
    view = view_of(ending((f"3J{other}", "456", "79")))
    choice = Choice(view, split_of("J", f"{other} 3"), split_of("3", f"{other} J"), [], [], 0)
    assert bool(ideas.hand.keep_an_answer(choice)) == applies


def test_a_bomb_that_both_moves_keep_is_no_reason():
    hands = "349999", "5K", "67"
    plain, bombed = (line_of(hands, it) for it in ("3 pass pass 4", "4 K pass 9999 pass pass 3"))
    assert doubling([plain], [bombed]) is None
    broken = line_of(hands, "349999")
    assert doubling([broken], [bombed]).figures == {"doubler": "own_bomb", "in_wins": 1}


@pytest.mark.parametrize("play", ["K", "B", "QQ", "3999", "9TJQK", "TJQKA", "556677", "333444"])
def test_the_quick_test_of_an_answer_agrees_with_the_rules(play):
    for hand in ("TJQKA2B", "34AA22R", "667788JJJ", "5QQQKKK", "JQKA2BR"):
        counts, move = count_ranks(doudizhu.parse_ranks(hand)), parse_move(play)
        answers = [it for it in doudizhu.plays_from(counts, move) if not it.doubles]
        assert facts.is_topped(move, [counts]) == bool(answers)


def test_a_bid_is_weighed_by_controls_and_not_by_the_number_of_plays():
    view = bidding("45667999TJJQQAA2R")
    reason = coach.fault_of(view, coach.judge(view, PASS))
    hand = coach.evidence(view, PASS)
    assert reason["cards"] == "R 2 AA"
    assert reason.kind is Fault.CLOSE_BID  # the course would not back a level count
    assert (reason["controls"], reason["loose"]) == (hand.controls, hand.loose) == (5, 5)
    assert reason["chance"] > 0.5


def test_a_hand_with_controls_to_spare_is_told_to_back_them():
    view = bidding("346667888TTKKK22B")
    assert coach.fault_of(view, coach.judge(view, PASS)).kind is Fault.BID_ON_CONTROLS


def test_a_hand_without_controls_is_not_told_to_back_them():
    reason = coach.fault_of(bidding("3344556699QQQKKKA"), verdict_of("pass", "bid 3"))
    assert reason.kind is not Fault.BID_ON_CONTROLS


def test_the_count_is_no_reason_where_the_deals_disagree_with_it():
    view = bidding("3345679TTJQKAA222", "bid 2", "pass")
    assert coach.evidence(view, PASS).margin > 0
    reason = coach.fault_of(view, coach.judge(view, parse_move("bid 3")))
    assert (reason.kind, reason["seat"]) == (Fault.READ_THE_BIDS, 1)


def test_a_bid_that_is_too_high_is_told_which_top_cards_the_hand_lacks():
    view = bidding("344567789TJQKA222", "bid 1")
    fault = bids.fault(view, verdict_of("bid 3", "pass", (0.47, 0.68)), None)
    assert fault["lacks"] == "R B 2"


def test_a_solved_ending_names_the_winners_to_keep():
    view = from_position(["44679TKK2", "3355JQA"]).view(0)
    reason = coach.fault_of(view, coach.judge(view, parse_move("KK")))
    assert (reason.kind, reason["kept"]) == (Fault.REFUTED, "KK")
    assert coach.advise(view)[0].merit.kind is Merit.SOLVED_WIN


@pytest.mark.parametrize(
    ("hands", "played", "better"),
    [(("3JJ", "35TQ", "35TQ"), "J", "JJ"), (RED_JOKER_OUT, "5AAA", "B")],
)
def test_lines_are_legal_and_use_no_unlikely_card(hands, played, better):
    view = view_of(ending(hands))
    holdings = coach.probable_holdings(view)
    pair = advisor_of("doudizhu").contrast(view, verdict_of(played, better), MASTERS, None)
    shown = [it for it in (pair, coach.contrast(view, ai.hints(view)[0])) if it]
    assert shown
    for start, *branches in shown:
        for seat, chances in holdings.items():
            least = min(chances[rank] for rank in start.view(seat).hand)
            assert least >= both.UNLIKELY * max(chances.values())
        for branch in filter(None, branches):
            game = start
            for move in branch.moves:
                game = game.play(move)
            assert (game.to_act is None) == (branch.fact.outcome is both.Outcome.GOES_OUT)


def test_a_play_out_knows_who_won_each_trick():
    view = view_of(ending(("35QK2", "467T", "9JAA"), "7", 1))
    moves = [*map(parse_move, ["pass", "pass", "4", "9", "2", "pass", "pass", "3"])]
    line = PlayOut(view, (), moves)
    assert (line.trick, line.next_leader) == ([], 1)
    assert [(it.seat, it.leads, it.topped_by) for it in line.plays] == [
        (1, True, 2),
        (2, False, 0),
        (0, False, None),
        (0, True, None),
    ]
    assert claims.runs_out(0)(line) is None and not line.won


@pytest.mark.parametrize(
    ("hand", "plays"),
    [
        ("3345677999K", "K 3999 34567 7"),
        ("344567777", "7777 6 5 44 3"),
        ("5AAA22BR", "BR 22 5AAA"),
        ("34556778TJQQKKKAAAR", "R 57KKKAAA QQ J T 345678"),
    ],
)
def test_a_hand_is_arranged_as_a_player_would(hand, plays):
    found = splits.arrange(count_ranks(doudizhu.parse_ranks(hand)))
    assert sorted(map(str, found)) == sorted(plays.split())


def test_what_a_hint_says_for_certain_holds_in_the_real_deal():
    """The coach cannot see the other hands, but the test can."""
    seen = set()
    for game in (game for deal in range(5) for game in weak_game("doudizhu", f"m{deal}")[-12:-1]):
        view = view_of(game)
        move = levels.hints(view)[0]
        merit = coach.merit_of(view, move)
        seen.add(merit.kind)
        if merit.kind is Merit.DENIES_LAST_CARD:
            assert not doudizhu.plays_from(count_ranks(game.view(merit["seat"]).hand), move)
        elif merit.kind is Merit.GOES_OUT:
            assert game.play(move).scores[view.seat] > 0
    assert {Merit.DENIES_LAST_CARD, Merit.GOES_OUT} <= seen


def test_a_pass_says_what_an_answer_would_cost():
    bomb = view_of(ending(("55K", "344449", "678"), "55"))
    assert coach.merit_of(bomb, PASS).kind is Merit.SAVES_BOMB
    straight = view_of(ending(("35K2", "3468", "56789"), "3 pass"))
    assert coach.merit_of(straight, PASS).figures == {"cards": "5", "kept": "56789"}


def test_a_play_that_mostly_keeps_the_lead_is_rated_with_the_best_next_lead():
    """Either order wins, though the Master's first thought after the straight is the two."""
    game = from_deal(["346689TJJQQKAA22R", "34557999TTJQKA22B", "334566777888TJQKA"], "45K", 2)
    for move in [
        "pass",
        "bid 2",
        "pass",
        "3",
        "4",
        "5",
        "J",
        "pass",
        "pass",
        "5",
        "T",
        "pass",
        "Q",
        "B",
        "pass",
        "pass",
        "3",
        "6",
        "pass",
        "7",
        "pass",
        "K",
        "2",
        "pass",
        "pass",
    ]:
        game = game.play(parse_move(move))
    assert doudizhu.write_ranks(view_of(game).hand) == "55999TJQKA2"
    assert not coach.judge(view_of(game), parse_move("TJQKA"), against="steady").grade.is_blunder


def test_any_move_can_be_given_a_merit():
    for game in weak_game("doudizhu", "merits")[:-1:2]:
        view = view_of(game)
        kinds = [coach.merit_of(view, move).kind for move in view.legal_moves()[:2]]
        assert all(isinstance(kind, coach.Merit) for kind in kinds)


@pytest.mark.parametrize(("costs", "is_given"), [({}, True), ({"J": 7}, False)])
def test_a_reason_forbids_nothing_that_a_sound_move_does_too(monkeypatch, costs, is_given):
    only_sound(monkeypatch, costs)
    view = view_of(ending(("3TJQKAR", "4556688TQ", "34779JK2"), "9", 2))
    moves = Comparison(view, verdict_of("Q", "pass"), None)
    assert bool(moves.test(Fault.KEEP_TOGETHER)) == bool(remarks._breaks(moves)) == is_given
    assert (moves.plain.get("plain") == Difference.WHOLE.value) == is_given


@pytest.mark.parametrize(
    ("cost", "named"), [(50, {}), (7, {"may_top": "2"}), (0, {"free_top": "2"})]
)
def test_a_pass_for_the_partner_names_a_sound_way_to_top_them(monkeypatch, cost, named):
    only_sound(monkeypatch, {"2": cost})
    moves = counted([("335QK", "4A", "46792R"), "A", 1], "R", "pass")
    assert remarks._partner(moves, Fault.LEAVE_PARTNER, {}) == named
    assert bool(moves.test(Fault.LEAVE_PARTNER)) == bool(cost)


def test_a_run_of_sure_winners_that_loses_is_put_down_to_a_bomb():
    hands = "322", "45555", "679"
    lost, won = line_of(hands, "22 5555 pass pass 4"), line_of(hands, "2 5555 pass pass 4 pass 2")
    choice = Choice(lost.view, split_of("22", "3-"), split_of("2", "2+ 3-"), [lost], [won], 0)
    claim = ideas.bombs.their_bomb(choice)
    assert claim.tells(lost, won) and claim.figures == {"reserve": "2", "unseen_bombs": "5555"}
    assert not ideas.bombs.their_bomb(choice._replace(split=split_of("3", "22+")))


def test_a_pass_on_an_opponent_leaves_them_the_lead():
    view = view_of(ending(("3KKK2", "4688", "79QQ"), "QQ", 2))
    choice = Choice(view, split_of("pass", "2 3KKK"), split_of("KK", "2 K 3"), [], [], 0)
    assert plain_difference(choice) == {"plain": "contests", "seat": 2}


@pytest.mark.parametrize(
    ("better", "spent"), [("A", (1, 1, 0)), ("2", (0, 1, 0)), ("AA", (1, 0, 1))]
)
def test_only_a_card_that_tops_the_move_is_said_to_be_spent(better, spent):
    view = view_of(
        ending(
            ("4AA2", "522", "6R"),
        )
    )
    choice = Choice(view, split_of("4", "2 A"), split_of(better, "4"), [], [], 0)
    assert ideas.lead.make_them_pay(choice).figures == dict(
        zip(("twos", "jokers", "in_a_set"), spent, strict=True)
    )


def test_a_mistake_is_first_set_beside_the_move_that_is_most_like_it():
    view, moves = view_of(ending(("3455567", "8K", "9A"))), ["7", "5556", "34567", "3555"]
    nearest = sorted(
        moves, key=lambda it: faults._distance(view, parse_move("4555"), parse_move(it))
    )
    assert nearest == ["5556", "3555", "34567", "7"]


def test_a_lead_into_an_opponent_s_strength_names_what_takes_it():
    hands = "88JJK", "TAA", "3467"
    pair, single = line_of(hands, "88 AA pass pass T"), line_of(hands, "K pass pass 88 AA")
    choice = Choice(pair.view, split_of("88", "K JJ"), split_of("K", "JJ 88"), [pair], [single], 0)
    claim = ideas.shape.their_shape(choice)
    assert claim.figures == {"seat": 1, "cards": "AA"} and claim.tells(pair, single)
    assert ideas.shape.their_shape(choice._replace(lines=[pair, single])) is None


@pytest.mark.parametrize(
    ("equals", "above", "taught"),
    [(["6AAA", "B"], 0, "B"), (["6AAA"], 0, "6AAA"), (["6AAA", "B"], 0.05, "6AAA")],
)
def test_a_mistake_is_set_beside_the_equal_move_that_has_a_reason(
    monkeypatch, equals, above, taught
):
    """But not if the chance that is shown for the best is far `above` that move's."""
    monkeypatch.setattr(Analysis, "costless_moves", lambda *_: [*map(parse_move, equals)])
    view = view_of(ending(RED_JOKER_OUT))
    verdict = counted_verdict(view, "5AAA", "B")
    shown = verdict.best.win_chance + above
    verdict = verdict._replace(best=Option(parse_move("6AAA"), 0, shown))
    assert str(faults.clearest_best(view, verdict, None)) == taught


@pytest.mark.parametrize(("equal", "is_given"), [("AA", True), ("4", False)])
def test_a_high_lead_is_not_praised_for_what_an_equal_one_lacks(monkeypatch, equal, is_given):
    only_sound(monkeypatch, {equal: 0})
    monkeypatch.setattr(Analysis, "near_moves", lambda _: [parse_move(equal)])
    moves = counted([("34AA22", "5566K", "789TJ")], "3", "22")
    assert bool(moves.test(Fault.KEEP_THE_LEAD)) == is_given


@pytest.mark.parametrize(("costless", "is_given"), [("K", True), ("J", False), ("pass", False)])
def test_a_guard_is_not_too_low_if_a_lower_one_costs_nothing(monkeypatch, costless, is_given):
    only_sound(monkeypatch, {costless: 0})
    view = view_of(ending(("3AA", "457", "JQK2"), "5", 1))
    assert bool(Comparison(view, verdict_of("Q", "2"), None).test(Fault.GUARD)) == is_given


@pytest.mark.parametrize(("theirs", "applies"), [("5KKK", True), ("55KKK", False)])
def test_a_lead_can_be_the_very_size_of_an_opponent_s_hand(theirs, applies):
    hands = "677888", theirs, "9J"
    choice = Choice(
        view_of(ending(hands)), split_of("6888", "77"), split_of("77", "6888"), [], [], 0
    )
    claim, out = ideas.finish.last_play(choice), line_of(hands, "6888 5KKK")
    assert bool(claim and claim.tells(out, line_of(hands, "77 pass pass 6888"))) == applies


def test_the_lower_of_two_like_leads_is_not_called_harder_to_answer():
    view = view_of(ending(("6QQQAAA", "5555", "79")))
    choice = Choice(view, split_of("6AAA", "QQQ"), split_of("6QQQ", "AAA"), [], [], 0)
    assert not ideas.lead.keep_the_lead(choice) and not ideas.lead.side_leads(choice)
    assert ideas.lead.keep_the_lead(choice.turned_round())


@pytest.mark.parametrize(
    ("table", "played", "better", "added"),
    [
        (
            (("33QKA22", "4A", "456999978J"), "A", 1),
            "9999",
            "pass",
            {"played_tops": 1, "better_tops": 0},
        ),
        ((("35TJQKA", "468", "779"),), "T", "3", {"breaks": "TJQKA"}),
        ((("35TJQKA", "468", "779"),), "5", "3", {}),
        ((("3338K", "468", "779"),), "3", "K", {"breaks": "333"}),
        ((("335QK", "468", "79JA"), "8", 1), "9", "A", {"played_tops": 1, "better_tops": 1}),
        ((("335QK", "4688", "79JJ"), "88", 1), "pass", "JJ", {"played_tops": 0, "better_tops": 1}),
    ],
)
def test_a_reason_about_something_else_adds_what_anyone_would_notice(
    monkeypatch, table, played, better, added
):
    only_sound(monkeypatch)
    moves = Comparison(view_of(ending(*table)), verdict_of(played, better), None)
    found = remarks._partner(moves, Fault.SPARE_THE_BOMB, {}) | remarks._breaks(moves)
    assert {name: figure for name, figure in found.items() if name != "may_pass"} == added


@pytest.mark.parametrize(("played", "applies"), [("4", False), ("JJ", True), ("A", True)])
def test_a_low_lead_in_another_shape_is_not_told_to_lead_low(played, applies):
    view = view_of(ending(("334JJAA", "568", "779")))
    choice = Choice(view, split_of(played, "33-"), split_of("33", "AA+"), [], [], 0)
    assert bool(ideas.hand.low_first(choice)) == applies


@pytest.mark.parametrize(
    ("played", "theirs", "kept"),
    [
        ("44 88 pass pass 9", "57AA", "2"),
        ("44 88 pass pass 9", "57", None),  # the kings are then a sure way back
        ("44 88 pass KK pass pass 3", "57AA", None),
    ],
)
def test_a_way_back_is_what_wins_the_lead_back_after_the_better_move_alone(played, theirs, kept):
    hands, left = ("344KK2", "889", theirs), "2 KK 3"
    own, back = line_of(hands, played), line_of(hands, "3 9 pass 2 pass pass 44")
    splits = split_of("44", left), split_of("3", "2 KK 44")
    claim = ideas.shape.way_back(Choice(own.view, *splits, [own], [back], 0))
    assert (claim and claim.figures["kept"]) == kept


@pytest.mark.parametrize(("last", "is_weak"), [("66-", True), ("6666+", False), ("6789T+", False)])
def test_only_a_loose_last_play_is_called_weak(last, is_weak):
    cards = last[:-1]
    won = line_of((cards + "R", "34", "35"), f"R pass pass {cards}")
    claim = ideas.finish.winners_first(
        Choice(won.view, split_of("pass", "R"), split_of("R", last), [], [won], 0)
    )
    assert (claim.figures["run"], claim.figures["weak_last"]) == (cards, is_weak)


@pytest.mark.parametrize(
    ("hands", "played", "better", "found"),
    [
        (
            "3456789K",
            ("34567", "K 9 8"),
            ("K", "3456789+"),
            {"plain": "whole", "kept": "3456789", "plays": 3, "better_plays": 1},
        ),
        ("35R", ("R", "5- 3-"), ("3", "R+ 5-"), {"plain": "winner_waits", "in_parts": 0}),
        ("5KK2", ("K", "2 K 5"), ("2", "KK 5"), {"plain": "splits", "kept": "KK", "cards": "K"}),
        ("559K", ("9", "K 55-"), ("55", "K 9-"), {"plain": "singles_wait"}),
        ("46K", ("K", "6- 4-"), ("6", "K 4-"), {"plain": "lower", "kept": "K"}),
        ("4666799", ("6667", "99 4"), ("4666", "99 7"), {"plain": "lower_spares", "kept": "7"}),
        ("55TQQR", ("55", "R QQ T"), ("T", "R QQ 55"), {"plain": "covered"}),
    ],
)
def test_a_plain_difference_names_the_cards(hands, played, better, found):
    view = view_of(ending((hands, "388AA", "389JB")))
    assert plain_difference(Choice(view, split_of(*played), split_of(*better), [], [], 0)) == found


@pytest.mark.parametrize(
    ("later", "is_said"), [("2222 pass pass 3", True), ("3222 pass pass 2", False)]
)
def test_a_bomb_is_a_plain_difference_only_if_the_better_move_goes_on_to_throw_it(later, is_said):
    line = line_of(("3K2222", "388", "389"), f"K pass pass {later}")
    choice = Choice(line.view, split_of("2", "222 K 3"), split_of("K", "2222 3"), [], [line], 0)
    assert (plain_difference(choice) == {"plain": "bomb", "kept": "2222"}) == is_said


@pytest.mark.parametrize(
    ("hand", "move", "other", "is_as_good"),
    [
        ("47779222", "4222", "9222", True),
        ("47779222", "9222", "4222", False),
        ("447779222", "4222", "9222", False),  # it splits a pair
        ("45678J222", "4222", "J222", False),  # and this a straight
        ("47K", "4", "7", True),
        ("49K", "4", "9", False),  # which shuts out an eight
    ],
)
def test_a_lower_card_that_lets_nothing_more_in_is_as_good(hand, move, other, is_as_good):
    view = view_of(ending((hand, "388AA", "38TB")))
    assert facts.is_as_good(view, parse_move(move), parse_move(other)) == is_as_good


def test_a_lead_suits_a_long_hand_only_if_it_sheds_a_low_play():
    hands = "44TK", "5588QQA", "6799JJ2"
    cheap = line_of(hands, "44 55 pass pass 88 pass pass QQ pass pass A")
    dear = line_of(hands, "T A pass pass 55 pass pass 88 pass pass QQ")
    choice = Choice(cheap.view, split_of("44", "K T"), split_of("T", "K 44-"), [cheap], [dear], 0)
    assert ideas.shape.wrong_shape(choice).tells(cheap, dear)
    assert not ideas.shape.wrong_shape(choice).figures
    peasants = choice._replace(view=view_of(ending(("5588QQA", "44TK", "6799JJ2"), "", 1)))
    assert ideas.shape.wrong_shape(peasants).figures == {"seat": 0}
    # That no low card goes on a high one says nothing of the shape.
    assert not ideas.shape.wrong_shape(choice._replace(better_split=split_of("K", "T 44-")))


def test_a_bomb_before_the_last_card_is_not_told_to_wait_and_see():
    view = view_of(ending(("8888QK", "3467TJ", "9R"), "R", 2))
    lost = [PlayOut(view, (), [PASS, PASS, parse_move("9")])]
    choice = Choice(view, split_of("8888", "K Q"), split_of("pass", "8888+ K Q"), [], lost, 0.01)
    assert ideas.bombs.spare_the_bomb(choice).figures["hopeless"]


def test_a_reason_owns_to_a_run_that_the_better_move_breaks():
    view = view_of(ending(("9TJQKAA", "468", "577"), "7", 2))
    moves = Comparison(view, verdict_of("A", "Q"), None)
    assert remarks._price(moves.choice) == {"spoilt": "9TJQKA"}


@pytest.mark.parametrize(
    ("played", "better", "kept"),
    [
        (("4", "A K 789TJ 8 6 5 3"), ("K", "A 3456789TJ 8"), "3456789TJ"),
        (("3456789T", "A K J 8"), ("K", "A 3456789TJ 8"), "3456789TJ"),
        (("3456789T", "A K J 8"), ("pass", "A K 3456789TJ 8"), None),
    ],
)
def test_a_run_is_broken_up_by_a_like_run_only_if_that_leaves_more_plays(played, better, kept):
    view = view_of(ending(("34567889TJKA", "34JQ", "3KKA")))
    claim = ideas.hand.keep_together(Choice(view, split_of(*played), split_of(*better), [], [], 0))
    assert (claim and claim.figures["kept"]) == kept
