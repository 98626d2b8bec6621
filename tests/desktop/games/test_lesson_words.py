"""Every sentence and picture of both courses can be made, in each language."""

import pytest

import ai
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
