"""Each route's screen. A screen is imported on its first use, so that the app starts quickly."""

from importlib import import_module
from itertools import takewhile
from typing import TYPE_CHECKING, Any, NamedTuple

from desktop.games import GAMES
from desktop.shell import routes
from desktop.shell.page import Page
from desktop.shell.protocol import Shell
from desktop.shell.routes import Route, Stacking
from desktop.table import seating

if TYPE_CHECKING:
    from desktop.screens.help.drawer import HelpDrawer


class Screen(NamedTuple):
    page: str  # under `desktop.screens`: a class made from the shell and the route
    stacking: Stacking


SCREENS: dict[type[Route], Screen] = {
    routes.Home: Screen("home.page:HomePage", Stacking.ONCE),
    routes.Dailies: Screen("daily.page:DailyPage", Stacking.OVER_HOME),
    routes.Matches: Screen("matches.page:MatchesPage", Stacking.OVER_HOME),
    routes.Match: Screen("matches.result:MatchPage", Stacking.ONCE),
    routes.Challenge: Screen("matches.sending:SendingPage", Stacking.ON_TOP),
    routes.Ladder: Screen("ladder.page:LadderPage", Stacking.ONCE),
    routes.SharedTable: Screen("shared_table.page:SharedTablePage", Stacking.ONCE),
    routes.WhoseSeat: Screen("shared_table.whose_seat:WhoseSeatPage", Stacking.ON_TOP),
    routes.Statistics: Screen("statistics.page:StatisticsPage", Stacking.OVER_HOME),
    routes.Study: Screen("study.entry.page:EntryPage", Stacking.OVER_HOME),
    routes.Replay: Screen("study.page:StudyPage", Stacking.ON_TOP),
    routes.Review: Screen("study.page:StudyPage", Stacking.ON_TOP),
    routes.ShowBoth: Screen("study.two_lines.show_both:ShowBothPage", Stacking.ON_TOP),
    routes.Compare: Screen("study.two_lines.compare:ComparePage", Stacking.ON_TOP),
    routes.FairPlay: Screen("study.fair_play:FairPlayPage", Stacking.ON_TOP),
    routes.Learn: Screen("learn.page:LearnPage", Stacking.OVER_HOME),
    routes.Lesson: Screen("learn.lesson:LessonPage", Stacking.ON_TOP),
    routes.Drills: Screen("learn.drills:DrillsPage", Stacking.ONCE),
    routes.Practice: Screen("learn.practice:PracticePage", Stacking.ONCE),
    routes.Settings: Screen("settings.page:SettingsPage", Stacking.ONCE),
    routes.Players: Screen("settings.players.page:PlayersPage", Stacking.ONCE),
    routes.EditPlayer: Screen("settings.players.form:PlayerForm", Stacking.ONCE),
    routes.RemovePlayer: Screen("settings.players.removal:RemovalPage", Stacking.ONCE),
    routes.Look: Screen("look.page:LookPage", Stacking.ONCE),
    routes.YourData: Screen("settings.data:DataPage", Stacking.ONCE),
}


def build(shell: Shell, route: Route) -> Page:
    if isinstance(route, routes.AtTable):
        kind = GAMES[route.table.slot.game]
        return kind.parts.table(shell, route, kind)
    if isinstance(route, routes.OfGame):
        kind = GAMES[route.game]
        return kind.parts.pages[type(route)](shell, route, kind)
    page: Page = _load(SCREENS[type(route)].page)(shell, route)
    return page


def kept_under(route: Route, pages: list[Page], stacking: Stacking | None) -> list[Page]:
    """The pages that stay open under the one that `route` opens."""
    screen = SCREENS.get(type(route))
    match stacking or (screen.stacking if screen else Stacking.ON_TOP):
        case Stacking.ON_TOP:
            return pages
        case Stacking.OVER_HOME:
            return pages[:1]
        case Stacking.INSTEAD:
            return pages[:-1]
        case Stacking.ONCE:
            return list(takewhile(lambda page: type(page.route) is not type(route), pages))


def help_drawer(shell: Shell, page: Page) -> "HelpDrawer":
    """Help lies over a page, and so has no route."""
    rules = {game: seating.selected_rules(shell, game) for game in GAMES}
    if page.help_rules:
        rules[page.help_topic] = page.help_rules
    drawer: HelpDrawer = _load("help.drawer:HelpDrawer")(page.help_topic, rules)
    return drawer


def _load(screen: str) -> Any:
    module, _, name = screen.partition(":")
    return getattr(import_module(f"desktop.screens.{module}"), name)
