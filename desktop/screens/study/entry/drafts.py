"""The draft, and those that other text has replaced. All outlast the page and the app."""

from desktop.shell.settings import Setting, Settings

DRAFT = Setting("draft", "")
_EARLIER = Setting("earlier_drafts", "")  # the latest first
_BETWEEN = "\f"
MOST_EARLIER = 10


def earlier(settings: Settings) -> list[str]:
    return list(filter(str.strip, _EARLIER.get(settings).split(_BETWEEN)))


def set_aside(settings: Settings) -> None:
    """To be called before the draft is replaced."""
    _keep(settings, [DRAFT.get(settings), *earlier(settings)])


def bring_back(settings: Settings) -> str:
    """The latest of the earlier drafts. The present one goes last, so that all come round."""
    latest, *others = earlier(settings) or [""]
    _keep(settings, [*others, DRAFT.get(settings)])
    return latest


def _keep(settings: Settings, drafts: list[str]) -> None:
    kept = dict.fromkeys(draft.replace(_BETWEEN, "\n") for draft in drafts if draft.strip())
    _EARLIER.set(settings, _BETWEEN.join(list(kept)[:MOST_EARLIER]))
