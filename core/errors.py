"""Why a move is refused."""

from enum import Enum, auto


class Reason(Enum):
    """The cause of an `IllegalMove`. The app turns each into a translated sentence."""

    NOT_A_MOVE = auto()
    GAME_OVER = auto()
    NOT_YOUR_TURN = auto()
    BID_TOO_LOW = auto()
    # Liar's Dice
    ONES_ARE_WILD = auto()
    TOO_MANY_DICE = auto()
    NOTHING_TO_CALL = auto()
    # Dou Dizhu
    NOT_A_SHAPE = auto()
    STILL_BIDDING = auto()
    BIDDING_OVER = auto()
    LEADER_MUST_PLAY = auto()
    CARDS_NOT_HELD = auto()
    WRONG_SHAPE = auto()
    WRONG_LENGTH = auto()
    TOO_LOW = auto()


class IllegalMove(ValueError):
    """A move that the rules refuse, or text that is no move."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return self.reason.name.lower().replace("_", " ")
