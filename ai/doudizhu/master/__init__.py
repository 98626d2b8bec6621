"""The Dou Dizhu Master. Importing this raises ImportError if the engine has not been compiled."""

from ai.doudizhu.master.bot import Master
from ai.doudizhu.master.estimates import estimate

__all__ = ["Master", "estimate"]
