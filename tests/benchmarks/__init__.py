"""Measurements, each a command. With TINY_RUN set they do just enough to show that they work."""

import os

TINY = "TINY_RUN"


def size(full, tiny):
    return tiny if os.environ.get(TINY) else full
