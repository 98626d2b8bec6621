import pytest

from desktop.shell import routes
from desktop.shell.routes import Stacking
from desktop.window.router import SCREENS

HOME, DAILIES, LEARN = routes.Home(), routes.Dailies(), routes.Learn()
SETTINGS, DATA = routes.Settings(), routes.YourData()


def test_every_route_leads_somewhere():
    assert {*SCREENS, routes.AtTable, routes.OfGame} == set(routes.Route.__subclasses__())


@pytest.mark.parametrize(
    ("route", "stacking", "open_after"),
    [
        (LEARN, None, [HOME, LEARN]),
        (SETTINGS, None, [HOME, DAILIES, SETTINGS]),
        (HOME, None, [HOME]),
        (LEARN, Stacking.ON_TOP, [HOME, DAILIES, SETTINGS, DATA, LEARN]),
        (LEARN, Stacking.INSTEAD, [HOME, DAILIES, SETTINGS, LEARN]),
    ],
)
def test_what_back_returns_to(window, route, stacking, open_after):
    for earlier in (DAILIES, SETTINGS, DATA):
        window.go(earlier)
    window.go(route, stacking)
    assert [page.route for page in window.pages] == open_after
