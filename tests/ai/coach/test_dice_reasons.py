"""The ideas are tested on scripted play-outs, so that they outlast any retrained Master."""

from collections import defaultdict
from dataclasses import replace
from functools import cache

import pytest

from ai import coach
from ai.coach.dice.choice import Choice
from ai.coach.dice.contrast import contrast
from ai.coach.dice.ideas import IDEAS, fault
from ai.coach.dice.kinds import Fault, Merit
from ai.coach.dice.merits import merit
from ai.coach.dice.odds import Odds
from ai.coach.dice.outlook import Outlook
from ai.dice import chance
from ai.dice.master import belief_of, chance_called
from ai.dice.master.estimates import Raising
from ai.dice.master.round_ends import Endings
from ai.estimate import names_at
from core import dice
from core.dice import count_matching, parse_move
from tests.ai.dice.master.positions import after, under_all_rules, view_to_act

PERUDO = dice.HouseRules.parse("perudo")


def seen(cup, bids, others=("23456",) * 3, **options):
    """The view of seat 0, after the seats before it have made `bids`."""
    return after([cup, *others], *bids.split(), opener=-len(bids.split()) % 4, **options).view(0)


def ends(at_once=0.0, later=0.0, trapped=0.0, back=0.0, back_as="9x6", losers=()):
    """Only the seat's own dice count for anything, unless `losers` has the others'."""
    by_seat = defaultdict(float, {0: at_once + later, 1: 0, 2: 0, 3: 0} | dict(losers))
    returns = {parse_move(back_as): back} if back else {}
    return Endings(by_seat[3] - at_once - later, by_seat, at_once, later, trapped, returns)


@pytest.fixture
def script(monkeypatch):
    """Sets how each move ends, and the dice that the last bidder's bids add to each face.

    `raising` is how often the next seat raises when it holds none of the face, one, and so on.
    """

    def install(view, endings, added=(), raising=(0.2, 0.3, 0.9, 1)):
        def true(odds, bid):
            more = dict(added).get(bid.face, 0) if odds.view == view else 0
            return float(chance(view, dice.Bid(bid.quantity - more, bid.face)))

        monkeypatch.setattr(Odds, "true", true)
        monkeypatch.setattr(Odds, "added", lambda _, face: {3: dict(added).get(face, 0)})
        evenly = {held: Raising(0.25, chance / 4) for held, chance in enumerate(raising)}
        monkeypatch.setattr(Odds, "raising", lambda *_: evenly)
        monkeypatch.setattr("ai.coach.dice.choice.die_at_stake", lambda _: 1)
        monkeypatch.setattr(
            "ai.dice.master.endings", lambda _, move, *__, **___: endings[str(move)]
        )
        odds = Odds(view, names_at(view, ""))
        return [Outlook(odds, parse_move(move)) for move in endings]

    return install


def remembering(view, rounds):
    """In each earlier round, seat 3 bid a face that it held."""
    return replace(
        view, past=(after(["2", "3", "4", "5"], "1x5", "call", opener=3).reveal,) * rounds
    )


CAUGHT, SAFE, RETURNS = ends(0.5), ends(0.1), ends(later=0.4, back=0.8)
SHORT = ("23456", "23456", "2")
CASES = [
    (Fault.OWN_DICE, seen("14423", "3x4"), {"call": ends(1), "4x4": SAFE}, {}),
    (Fault.PLAIN_COUNT, seen("44236", "5x4"), {"call": ends(0.9), "6x4": SAFE}, {}),
    (Fault.PLAIN_COUNT, seen("44236", "10x4"), {"11x4": ends(0.9), "call": SAFE}, {}),
    (Fault.FREE_FACE, seen("55236", "6x4"), {"call": ends(0.4), "6x5": SAFE}, {}),
    (Fault.FREE_FACE, seen("55236", "7x4"), {"9x5": CAUGHT, "7x5": SAFE}, {}),
    (Fault.CALL_OR_RAISE, seen("44236", "8x4"), {"call": ends(0.4), "9x4": SAFE}, {}),
    (Fault.CALL_OR_RAISE, seen("44236", "7x4"), {"9x4": ends(0.8), "call": ends(0.6)}, {}),
    (Fault.BID_IS_EVIDENCE, seen("44236", "8x4"), {"call": ends(0.8), "9x4": SAFE}, {4: 2}),
    (Fault.BID_IS_EVIDENCE, seen("44236", "7x4"), {"8x4": ends(0.8), "call": ends(0.2)}, {4: -2}),
    (Fault.REVEALS, remembering(seen("44236", "8x4"), 5), {"call": ends(0.8), "9x4": SAFE}, {4: 2}),
    (Fault.OWN_FACE, seen("55536", "6x4"), {"7x2": CAUGHT, "7x5": SAFE}, {}),
    (Fault.TOO_HIGH, seen("55536", "6x6"), {"9x5": CAUGHT, "7x5": SAFE}, {}),
    (Fault.THEIR_FACE, seen("23456", "6x4"), {"7x2": CAUGHT, "7x4": SAFE}, {4: 2}),
    (Fault.SCARCE_FACE, seen("23456", "6x4"), {"7x2": CAUGHT, "7x3": SAFE}, {2: -2}),
    (Fault.KNOWN_FACE, seen("23456", "4x2 4x3 5x3 5x4"), {"6x3": CAUGHT, "6x2": SAFE}, {}),
    (Fault.KNOWN_FACE, seen("23456", "6x4"), {"7x2": CAUGHT, "7x4": SAFE}, {}),
    (Fault.BELIEVABLE, seen("22456", "6x4"), {"7x2": CAUGHT, "6x5": SAFE}, {}),
    (Fault.TRAP, seen("55556", ""), {"4x5": RETURNS, "8x5": ends(0.1, trapped=0.6)}, {}),
    (Fault.COMES_BACK, seen("55236", ""), {"3x5": RETURNS, "6x5": ends(0, 0.1, back=0.2)}, {}),
    (
        Fault.HIDE_FACE,
        seen("55536", ""),
        {"4x5": ends(0, 0.4, back=0.8, back_as="9x5"), "4x3": ends(0, 0.1, back=0.8)},
        {},
    ),
    (
        Fault.DECOY,
        seen("55236", ""),
        {"4x5": RETURNS, "3x4": ends(0, 0.1, back=0.8, back_as="9x4")},
        {},
    ),
    (Fault.KNOWN_FACE, seen("23456", "4x2 4x3 5x3"), {"6x3": CAUGHT, "6x2": SAFE}, {}),
    (
        Fault.OVERREACH,
        seen("55536", ""),
        {"4x5": ends(0, 0.4, back=0.8, back_as="6x6"), "5x5": ends(0, 0.1, back=0.8)},
        {},
    ),
    (
        Fault.BIG_CUP,
        seen("55536", "", ("2", "23456", "23456")),
        {"4x5": ends(0.1, losers={1: 0.4}), "5x5": ends(0.1, losers={3: 0.4})},
        {},
    ),
    (
        Fault.LEAVE_ROOM,
        seen("55536", ""),
        {"6x5": RETURNS, "3x5": ends(0, 0.1, back=0.9, back_as="6x2")},
        {},
    ),
    (
        Fault.SHORT_CUP,
        seen("55536", "", SHORT),
        {"4x5": SAFE, "5x5": ends(0.1, losers={3: 0.4})},
        {},
    ),
    (Fault.ONES, seen("11136", "8x4", rules=PERUDO), {"9x4": CAUGHT, "4x1": SAFE}, {}),
    (Fault.ONES, seen("23456", "4x4", rules=PERUDO), {"5x1": CAUGHT, "5x4": SAFE}, {}),
    (Fault.EXACT_CALL, seen("44236", "5x4", rules=PERUDO), {"exact": ends(0.9), "6x4": SAFE}, {}),
    # It is caught more, but nothing on the table shows why.
    (Fault.ROUND_GOES_WORSE, seen("23456", "6x4"), {"7x2": CAUGHT, "7x3": SAFE}, {}),
    # The bid comes back lower, but the safest raise over it is the same.
    (
        Fault.ROUND_GOES_WORSE,
        seen("22236", ""),
        {"5x3": RETURNS, "4x3": ends(0, 0.1, back=0.8, back_as="9x4")},
        {},
    ),
    # The bids lift a face that nobody named.
    (Fault.ROUND_GOES_WORSE, seen("23456", "6x4"), {"7x2": CAUGHT, "7x3": SAFE}, {3: 2}),
    # The bid names the best face, but the others do not take it up.
    (
        Fault.ROUND_GOES_WORSE,
        seen("55536", ""),
        {"4x5": RETURNS, "4x3": ends(0, 0.1, back=0.8)},
        {},
    ),
    # The others take up the face, but one five is no best face.
    (
        Fault.ROUND_GOES_WORSE,
        seen("245", ""),
        {"4x5": ends(0, 0.4, back=0.8, back_as="9x5"), "4x3": ends(0, 0.1, back=0.8)},
        {},
    ),
    # The bid is on a weak face, but that is not how it loses.
    (
        Fault.ROUND_GOES_WORSE,
        seen("55536", "6x4"),
        {"7x2": ends(0.1, 0.4, back=0.5), "7x5": ends(0.1, 0.1, back=0.5)},
        {},
    ),
]


@pytest.mark.parametrize(("kind", "view", "endings", "added"), CASES)
def test_an_idea_is_the_reason_where_its_claim_accounts_for_the_gap(
    script, kind, view, endings, added
):
    assert fault(Choice(*script(view, endings, added))).kind is kind


def test_every_kind_of_mistake_is_an_idea_and_has_a_case():
    assert {*IDEAS, Fault.ROUND_GOES_WORSE} == {case[0] for case in CASES} == set(Fault)


def test_an_idea_that_applies_is_not_said_if_most_of_the_gap_lies_elsewhere(script):
    view = seen("55536", "6x4")
    choice = Choice(*script(view, {"7x2": CAUGHT, "7x5": ends(0.1, losers={3: 0.6})}))
    assert IDEAS[Fault.OWN_FACE].applies(choice) and fault(choice).kind.is_finding


@pytest.mark.parametrize(
    ("kind", "view", "endings", "added"),
    [
        (Merit.CALL_CERTAIN, seen("23456", "18x4"), {"call": ends()}, {}),
        (Merit.CALL_COUNT, seen("23456", "9x4"), {"call": SAFE}, {}),
        (Merit.CALL_READ, seen("23456", "6x4"), {"call": SAFE}, {4: -2}),
        (Merit.CALL_OVER_RAISE, seen("23456", "6x6"), {"call": CAUGHT}, {}),
        (Merit.HELD_OPENING, seen("22236", ""), {"3x2": RETURNS}, {}),
        (Merit.FREE_FACE, seen("55236", "6x4"), {"6x5": SAFE}, {}),
        (Merit.BID_READ, seen("23456", "6x4"), {"7x4": SAFE}, {4: 2}),
        (Merit.TRAP, seen("55556", ""), {"8x5": ends(0.1, trapped=0.6)}, {}),
        (Merit.PRESSES, seen("55236", ""), {"6x5": ends(0.1, back=0.2)}, {}),
        (Merit.SAFE_BLUFF, seen("55236", ""), {"3x4": RETURNS}, {}),
        (Merit.BLUFF, seen("55236", ""), {"8x4": SAFE}, {}),
        (Merit.WAY_OUT, seen("23456", "6x6"), {"7x2": ends(0.4)}, {}),
        (Merit.LESSER_RISK, seen("23456", "6x6"), {"7x2": ends(0.56)}, {}),
    ],
)
def test_a_move_is_praised_for_what_it_is_made_for(script, kind, view, endings, added):
    assert merit(*script(view, endings, added)).kind is kind


@cache
def real_choices():
    """Under all the rules: the highest bid that is not absurd, against the plainest move."""
    views = map(view_to_act, under_all_rules()[5::41])
    found = [(view, view.raises()[:14][-1:], coach.plain_moves(view)[0]) for view in views]
    return [
        Choice.of(Odds(view, names_at(view, "")), *rash, plain)
        for view, rash, plain in found
        if rash and rash != (plain,)
    ]


def test_the_sum_is_of_the_dice_that_their_dice_shows():
    for choice in real_choices():
        view, row = choice.view, choice.played.row()
        expected = (held[row.bid.face] for held in coach.probable_holdings(view, "").values())
        rounding = 0.05 * (1 + len(row.sum.added)) + 1e-6
        whole = view.matching(row.bid.face) + sum(expected)
        assert row.sum.total / 10 == pytest.approx(whole, abs=rounding)
        assert row.plain == pytest.approx(float(chance(view, row.bid)), abs=0.01)
        played = choice.played
        called = chance_called(view, played.bid, "")
        if not view.rules.exact_call:
            assert played.raised == pytest.approx(1 - called, abs=0.05)
        assert choice.played.at_once <= min(1 - row.true, row.lost) + 1e-9


def test_both_lines_are_played_on_likely_cups_and_end_differently():
    shown = [(choice, contrast(choice)) for choice in real_choices() if choice.gap > 0.25]
    assert sum(both is not None for _, both in shown) >= 5
    for choice, both in shown:
        if not both:
            continue
        view, (start, *branches) = choice.view, both
        assert replace(start.view(view.seat), past=view.past) == view
        for outlook, (moves, ending, _) in zip(
            (choice.played, choice.better), branches, strict=True
        ):
            game = start
            for move in moves:
                game = game.play(move)
            assert moves[0] == outlook.move and game.reveal.loser == ending.reveal.loser
        assert branches[0].fact.reveal.loser != branches[1].fact.reveal.loser != view.seat
        if choice.better.is_bid and choice.better.true > 0.8 and branches[0].fact.lost:
            bid, wild = choice.better.bid, view.ones != "plain"
            assert sum(count_matching(cup, bid.face, wild) for cup in start.cups) >= bid.quantity
        belief, face = belief_of(view, ""), choice.played.bid.face
        for seat, spread in zip(belief.seats, belief.spreads[face - 1], strict=True):
            held = count_matching(start.cups[seat], face, view.ones != "plain")
            assert min(spread[: held + 1].sum(), spread[held:].sum()) > 0.14
