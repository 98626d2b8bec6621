"""The characters' cards. `tests/ai/test_cast.py` shows that each habit is real."""

from desktop.parts.ranks import Habit
from desktop.ui.i18n import tr


def habits() -> dict[str, Habit]:
    return {
        "pip": Habit(
            tr("Bids on anything"),
            tr(
                "He wants to be landlord whatever he holds. Let him, and beat him with your "
                "partner."
            ),
        ),
        "mei": Habit(
            tr("Afraid to bid"),
            tr(
                "She passes on good hands, so her pass tells you nothing. When she does bid, "
                "beware."
            ),
        ),
        "tomas": Habit(
            tr("Spends big cards"),
            tr(
                "He throws twos and jokers on small tricks. Draw them out, and the ending is yours."
            ),
        ),
        "bao": Habit(
            tr("Can’t hold a bomb"),
            tr("Bao sets off a bomb at the first chance. If none has come early, there is none."),
        ),
        "rosa": Habit(
            tr("Plays for herself"),
            tr(
                "She tops her own partner to get the lead. Beside her, feed her; against her, "
                "let them fight."
            ),
        ),
        "jun": Habit(
            tr("Lowest card first"),
            tr(
                "Jun leads from the bottom of the hand, so each lead shows that nothing lower "
                "is left."
            ),
        ),
        "diego": Habit(
            tr("Tops everything"),
            tr(
                "He breaks up his hand sooner than let you win a trick. When he passes, he has "
                "no answer."
            ),
        ),
        "amara": Habit(
            tr("Saves big cards"),
            tr("She keeps her twos and jokers for the end. Win the early tricks cheaply, and run."),
        ),
        "lan": Habit(
            tr("Runs come first"),
            tr(
                "She leads her straights and chains at once. When she leads anything else, they"
                " are gone."
            ),
        ),
        "omar": Habit(
            tr("Leads pairs"),
            tr("He leads pairs far more often than most. Keep a high one to take the lead back."),
        ),
        "wu": Habit(
            tr("Trusts his partner"),
            tr(
                "He lets his partner’s plays stand, even small ones. As landlord, slip your low"
                " cards in."
            ),
        ),
        "yun": Habit(
            tr("Thinks ahead"),
            tr(
                "She plays the hand out in her head before every move. There is no trick: just "
                "play well."
            ),
        ),
    }
