"""The characters' faces and lines."""

import random
from dataclasses import replace

import pytest

from ai.cast import CAST
from core import dice, doudizhu
from desktop.games.dice.table import pictures
from desktop.games.dice.table.layout import SPOTS
from desktop.games.dice.table.scene import Scene
from desktop.parts.seat_labels import SeatLabels
from desktop.table import reactions
from desktop.table.cues import Cue
from desktop.table.stage.sprite import Pose
from desktop.table.text.remarks import lines_of
from desktop.table.ways.way import Way
from desktop.ui import i18n, theme
from desktop.ui.picture import text_width
from tests.desktop.playing import HANDS, random_rules, sit

VOICES = (*CAST, "kit")  # the regulars share one


@pytest.fixture(autouse=True)
def no_bots(monkeypatch):
    """The tests move for every seat."""
    monkeypatch.setattr(Way, "ask_opponent", lambda way, seat: None)
    monkeypatch.setattr(Way, "prepare_hints", lambda way: None)


def shown_after(window, name, start, moves):
    """All that the characters show before the first of `moves`, and after each."""
    page = sit(window, name, "learn", start)
    shown = [page.stage.overlay]
    for move in moves:
        page.make_move(move)
        shown.append(page.stage.overlay)
    return shown


def lines(shown):
    return [key[1] for key in shown if key[0] == "line"]


def faces(shown):
    return {key[1]: key[2] for key in shown if key[0] == "face"}


def random_play(game, chance, goes_on):
    while game.to_act is not None:
        after = game.play(chance.choice(game.view(game.to_act).legal_moves()[:8]))
        if not goes_on(after):
            break
        game = after
    return game


@pytest.mark.parametrize("fewest", [2, 6, 10])
def test_nothing_that_they_do_depends_on_a_hidden_card(window, fewest):
    """The cards that are never shown change hands, the player's too, and so does the seed."""
    chance = random.Random(fewest)
    start = doudizhu.new_game(str(fewest), rules=random_rules("doudizhu", chance))
    end = random_play(start, chance, lambda g: not g.redeal and min(map(len, g.hands)) >= fewest)
    hidden = [card for hand in end.hands for card in hand if card not in start.extra]
    swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    hands = tuple(tuple(sorted(swap.get(card, card) for card in hand)) for hand in start.hands)
    twin = replace(start, hands=hands, seed="another")
    assert all(twin.view(seat).hand != start.view(seat).hand for seat in range(start.seats))
    shown = shown_after(window, "doudizhu", start, end.moves)
    assert shown == shown_after(window, "doudizhu", twin, end.moves)
    assert len({line for frame in shown for line in lines(frame)}) > 1


@pytest.mark.parametrize("seed", range(3))
def test_nothing_that_they_do_depends_on_a_hidden_die(window, seed):
    """Up to the call, while the cups are still down, a true bid and a bluff look the same."""
    window.settings.speed = "slow"
    chance, shown = random.Random(seed), []
    bids = [dice.Bid(quantity, 6) for quantity in sorted(chance.sample(range(1, 21), 6))]
    for face in "26":
        page = sit(window, "dice", "learn", dice.from_throw([face * 5] * 4, seed=face))
        shown.append([])
        for move in (*bids, dice.CALL):
            page.stage.hurry()
            page.make_move(move)
            shown[-1].append(page.stage.overlay)
    assert shown[0] == shown[1]
    assert {Cue.BOLD, Cue.DOUBT} <= {cue for frame in shown[0] for cue in faces(frame).values()}


def test_a_bomb_alarms_the_rivals_and_one_of_them_says_so(window):
    start = doudizhu.from_deal(HANDS, "892", landlord=0)
    shown = shown_after(window, "doudizhu", start, [doudizhu.parse_move("KKKK")])[-1]
    assert faces(shown) == {0: Cue.PLEASED, 1: Cue.ALARMED, 2: Cue.ALARMED}
    assert lines(shown) == ["Steady on!"]


def test_a_lost_die_hurts_once_it_is_counted_and_the_face_calms_again(window, qtbot, monkeypatch):
    monkeypatch.setattr(reactions, "READING_TIME", 30)
    start = dice.from_throw(["22", "33", "44", "55"], opener=3)
    shown = shown_after(window, "dice", start, [dice.Bid(2, 6), dice.CALL])[-1]
    assert (faces(shown)[3], faces(shown)[0]) == (Cue.STUNG, Cue.PLEASED)
    assert "Ouch." in lines(shown)
    qtbot.waitUntil(lambda: not window.page.stage.overlay)


def test_a_line_rests_before_it_is_said_again(window):
    page, said = sit(window, "dice", "learn", dice.from_throw(["2", "3", "4", "5"])), []
    for _ in range(reactions.REPEAT_AFTER + 2):
        page.react([(1, Cue.BOLD)])
        said.append(lines(page.stage.overlay))
    each = [[line] for line in lines_of("kit")[Cue.BOLD]]
    assert said == [*each, *[[]] * (reactions.REPEAT_AFTER + 1 - len(each)), said[0]]


def test_after_another_game_a_table_begins_with_other_lines(window, monkeypatch):
    said = []
    for games in range(2):
        monkeypatch.setattr(window.store, "games_stored", lambda game=None, games=games: games)
        page = sit(window, "dice", "learn", dice.from_throw(["2", "3", "4", "5"]))
        page.react([(1, Cue.LOST)])
        said += lines(page.stage.overlay)
    assert said == ["Next time, then.", "You earned that."]


def test_the_setting_turns_it_all_off(window):
    window.settings.reactions = False
    start = doudizhu.from_deal(HANDS, "892", landlord=0)
    assert shown_after(window, "doudizhu", start, [doudizhu.parse_move("KKKK")]) == [{}, {}]


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_each_character_has_short_lines_of_its_own_for_every_cue(themed, language):
    i18n.use_language(language)
    voices = {who: lines_of(who) for who in VOICES}
    i18n.use_language("en")
    assert {who: set(voice) for who, voice in voices.items()} == {who: set(Cue) for who in VOICES}
    said = [line for voice in voices.values() for some in voice.values() for line in some]
    assert len(set(said)) == len(said)
    assert max(text_width(line, theme.font(16, 600)) for line in said) < reactions.WIDEST_LINE - 24


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.parametrize("seats", SPOTS)
def test_no_line_hides_a_bid_a_die_or_a_count_at_any_dice_table(themed, language, seats):
    i18n.use_language(language)
    said = [line for who in VOICES for some in lines_of(who).values() for line in some]
    i18n.use_language("en")
    rules, spots = dice.HouseRules(seats=seats), SPOTS[seats]
    game = dice.from_throw(["66666"] * seats, rules=rules).play(dice.Bid(10, 6)).play(dice.CALL)
    counted = Scene(SeatLabels.lettered(seats, 0), rules, "leather").revealed(game.reveal)
    covered = [pose.rect for key, pose in counted.items() if key[0] in ("number", "die")]
    widest = pictures.bid_bubble(dice.Bid(10, 6), spots[0].tail, live=True)
    covered += [Pose(widest, *spot.bubble, scale=spot.scale).rect for spot in spots]
    for spot in spots[1:]:
        shown = {line: reactions._line(spot.speaker, line).rect for line in said}
        assert not [line for line in said if any(map(shown[line].intersects, covered))]
