import pytest

import ai
from ai.cast import CAST
from desktop.parts.seat_labels import SeatLabels


def test_a_character_has_its_own_face_and_a_level_has_one_of_its_regulars(qapp):
    labels = SeatLabels.of(("", "easy", "pip", "easy"), "Ana")
    assert labels.avatars == ("you", "kit", "pip", "lulu")
    assert labels.names == ("Ana", "Kit", "Pip", "Lulu")


@pytest.mark.parametrize("game", ai.LEVELS)
def test_a_face_or_a_name_always_means_one_way_of_playing(qapp, game):
    tables = [SeatLabels.of(("", *[level] * 5)) for level in ai.LEVELS[game]]
    tables.append(SeatLabels.of(("", *CAST)))
    faces = [face for table in tables for face in table.avatars[1:]]
    names = [name for table in tables for name in table.names[1:]]
    assert len(set(faces)) == len(set(names)) == len(faces)
