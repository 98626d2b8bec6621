import pytest

from ai.cast import CAST
from desktop.parts.company import Company
from desktop.records import GAME_SPECS


def test_a_character_has_its_own_face_and_a_level_takes_one_that_is_free(qapp):
    company = Company.of(("", "easy", "pip", "yun"), "Ana")
    assert company.avatars == ("you", "mei", "pip", "yun")
    assert company.names == ("Ana", "Mei", "Pip", "Grandma Yun")


@pytest.mark.parametrize("game", ["dice", "doudizhu"])
def test_a_stronger_level_has_faces_from_higher_up_the_ladder(qapp, game):
    levels = dict.fromkeys(GAME_SPECS[game].modes.values())
    faces = [who for level in levels for who in sorted_faces(level)]
    assert faces == list(CAST)


def sorted_faces(level):
    return sorted(Company.of(("", level, level, level)).avatars[1:], key=CAST.index)
