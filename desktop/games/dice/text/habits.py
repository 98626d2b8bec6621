"""The characters' cards. `tests/ai/test_cast.py` shows that each habit is real."""

from desktop.parts.ranks import Habit
from desktop.ui.i18n import tr


def habits() -> dict[str, Habit]:
    return {
        "pip": Habit(
            tr("Calls too soon"),
            tr(
                "He doubts even modest bids. Bid what you hold, and let him call himself out of"
                " dice."
            ),
        ),
        "mei": Habit(
            tr("Never bluffs"),
            tr(
                "She bids the face she can best back up. Believe her, and count her dice in "
                "with yours."
            ),
        ),
        "tomas": Habit(
            tr("Loves sixes"),
            tr(
                "He bids sixes whether he holds them or not. When he names another face, take "
                "notice."
            ),
        ),
        "bao": Habit(
            tr("Follows your face"),
            tr(
                "Bao adds one to whatever face was bid last. Name a face you lack, and call "
                "when it comes back."
            ),
        ),
        "rosa": Habit(
            tr("Bluffs freely"),
            tr(
                "She names faces that she lacks all the time. Ignore her bids, and go by your "
                "own cup."
            ),
        ),
        "jun": Habit(
            tr("Hates to call"),
            tr(
                "Jun lets a doubtful bid pass, and raises it. Stretch your bids, and call the "
                "one that follows."
            ),
        ),
        "diego": Habit(
            tr("Jumps high"),
            tr(
                "He skips the small bids and goes straight to what he expects. Add one only if "
                "you hold the face."
            ),
        ),
        "amara": Habit(
            tr("Reads your bids"),
            tr("She counts on you to hold the faces you name. An early bluff leads her astray."),
        ),
        "lan": Habit(
            tr("Opens with a lie"),
            tr(
                "Her first bid is usually on the face she holds least. Don’t build on it. She "
                "learns your habits as you play."
            ),
        ),
        "omar": Habit(
            tr("One tick at a time"),
            tr(
                "He raises by the least that his face allows, and leaves the risky bid to you. "
                "Jump first, but not always: he learns your habits."
            ),
        ),
        "wu": Habit(
            tr("Opens honestly"),
            tr(
                "His first bid names his best face. It is the only thing that he gives away, and "
                "he learns your habits as you play."
            ),
        ),
        "yun": Habit(
            tr("Keeps you guessing"),
            tr(
                "Now she names her best face, and now her worst. She learns your habits as you "
                "play, so keep her guessing too."
            ),
        ),
    }
