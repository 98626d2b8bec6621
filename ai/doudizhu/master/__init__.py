"""The Dou Dizhu Master. Importing this raises ImportError if the engine has not been compiled."""

from ai.doudizhu.master.bot import Master
from ai.doudizhu.master.estimates import estimate
from ai.doudizhu.master.insight import Line, likely_hands, lines_after
from ai.doudizhu.search.seat import usual_swing_of

__all__ = ["Line", "Master", "estimate", "likely_hands", "lines_after", "usual_swing_of"]
