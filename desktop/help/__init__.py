"""The Help drawer and its topics."""

from desktop.help.drawer import HelpDrawer

__all__ = ["HelpDrawer"]
