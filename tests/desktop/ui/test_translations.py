import ast
import re
from pathlib import Path

import pytest

import desktop
from assets.translations.update import HERE, messages
from core import Reason
from core.doudizhu import BLACK_JOKER, RED_JOKER, Stake
from desktop.games.dice.text.words import dice_text
from desktop.games.doudizhu.text.words import stake_text
from desktop.table.text.refusals import refusal_text
from desktop.ui import i18n
from desktop.ui.art.cards import joker_characters

TRANSLATED = ["es", "zh_CN"]


def calls():
    """Read from the syntax tree, since Qt's own tool overlooks a call inside an f-string."""
    for path in Path(desktop.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "tr":
                text, meaning = (*map(ast.literal_eval, node.args[:2]), "")[:2]
                yield (text, meaning), len(node.args) == 3


SOURCE = dict(calls())


def forms(message):
    translation = message.find("translation")
    return [form.text for form in translation.findall("numerusform") or [translation]]


def blanks(text):
    return sorted(re.findall(r"\{\w+\}|%n", text))


@pytest.fixture
def speak(qapp):
    yield i18n.use_language
    i18n.use_language("en")


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_string_is_translated_with_its_blanks_and_compiled(language, speak):
    catalogue = messages(HERE / f"{language}.ts")
    wanted = {key for key, plural in SOURCE.items() if plural or language != "en"}
    assert set(catalogue) == wanted, "run python -m assets.translations.update, and translate"
    speak(language)
    for (text, meaning), message in catalogue.items():
        assert message.find("translation").get("type") != "unfinished", text
        assert all(form and blanks(form) == blanks(text) for form in forms(message)), text
        shown = i18n.tr(text, meaning, 7 if SOURCE[text, meaning] else -1)
        assert shown == forms(message)[-1].replace("%n", "7")


@pytest.mark.parametrize(
    ("language", "one", "many"),
    [("en", "1 six", "2 sixes"), ("es", "1 seis", "2 seises"), ("zh_CN", "1 个 6", "2 个 6")],
)
def test_plurals(language, one, many, speak):
    speak(language)
    assert (dice_text(1, 6), dice_text(2, 6)) == (one, many)


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_refusal_has_words_of_its_own_in_each_language(language, speak):
    speak("en")
    english = {refusal_text(reason) for reason in Reason}
    speak(language)
    assert len({refusal_text(reason) for reason in Reason} - english) == len(Reason)


@pytest.mark.parametrize(
    ("language", "avoided"),
    [
        ("es", r"[Ff]arol|\bcachos?\b|\b(los|tus|con) unos\b|Hay \{found\} de|de Dudo|de media\b"),
        ("zh_CN", r"恶手|应手|悔棋|轮到你压|太阳|月亮|(炸弹|王炸|春天) 2"),
        ("zh_CN", r"^先出：|点，\{loose\}"),
    ],
)
def test_the_words_are_a_players(language, avoided):
    texts = (
        form for message in messages(HERE / f"{language}.ts").values() for form in forms(message)
    )
    assert [text for text in texts if re.search(avoided, text)] == []


def test_the_stake_and_the_jokers_read_as_in_chinese_play(speak):
    speak("zh_CN")
    assert stake_text(Stake(2, bombs=1)) == "2 分 × 2（炸弹） = 4"
    assert [joker_characters(rank) for rank in (RED_JOKER, BLACK_JOKER)] == ["大王", "小王"]


def test_in_chinese_a_slip_has_a_name_apart_from_mistakes_in_general():
    for (text, _), message in messages(HERE / "zh_CN.ts").items():
        if re.search(r"a slip\b|^Slip$|[Bb]lunder", text) and "mistake" not in text:
            assert "失误" not in forms(message)[0], text
