"""The statistics viewer."""

from desktop.stats.page import StatsPage

__all__ = ["StatsPage"]
