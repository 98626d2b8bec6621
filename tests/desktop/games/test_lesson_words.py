"""Every sentence and picture of both courses can be made, in each language."""

import pytest

import ai
from ai.lessons.dice.counting import read_stretch
from desktop.games import GAMES
from desktop.parts.coach_text import Scene
from desktop.ui.i18n import LANGUAGES, use_language

NAMES = ("Ann", "Bao", "Rosa", "Jun")


@pytest.fixture(params=LANGUAGES)
def language(qapp, request):
    use_language(request.param)
    yield request.param
    use_language("en")


@pytest.mark.parametrize("game", ai.LEVELS)
def test_every_position_has_its_words(game, window, language):
    words = GAMES[game].parts.lessons
    for idea, worked, exercises in ai.course(game):
        it = words.of(idea)
        scene = Scene(worked.position, NAMES, ai.cast.CAST, window.settings)
        said = [words.chapter_title(idea.chapter), it.title(), it.idea(), it.rule()]
        said += [*it.steps(worked, NAMES), it.picture(worked, scene).accessibleName()]
        said += [say(each, NAMES) for each in exercises for say in (it.task, it.nudge, it.why)]
        assert all(said) and not any("{" in text for text in said)
        assert (language == "zh_CN") == all(max(text) >= "一" for text in said)


@pytest.mark.parametrize("name", ["echo", "known-face", "duel"])
def test_a_dice_raise_that_falls_short_is_called_a_bluff(qapp, name):
    idea, _, exercises = next(it for it in ai.course("dice") if it.idea.name == name)
    for it in (it for it in exercises if it.right[0] in it.view.raises()):
        why = GAMES["dice"].parts.lessons.of(idea).why(it, NAMES)
        assert why.endswith("so it is a bluff.") == (read_stretch(it.view, it.right[0]) > 0)
