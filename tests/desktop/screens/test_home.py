from desktop.screens.home.backdrop import card_rects
from desktop.shell import routes
from desktop.ui import theme
from desktop.ui.painted import Drawing


def colour_at_the_dice(home):
    corner = card_rects()["dice"].topLeft()
    point = home.backdrop.scaling.point(corner.x() + 40, corner.y() + 40).toPoint()
    return home.grab().toImage().pixelColor(point)


def test_the_art_follows_the_controls_even_if_home_was_left_first(window, qtbot):
    window.retranslate()  # a new home screen, which has not been painted yet
    home = window.page
    assert colour_at_the_dice(home).name() == theme.NIGHT.lower()
    assert home.cards["dice"].play.isVisible()
    window.go(routes.Settings())
    window.home()

    def shows_felt():
        colour = colour_at_the_dice(home)
        return colour.green() > 2 * colour.red()

    qtbot.waitUntil(shows_felt)
    assert all(drawing.updatesEnabled() for drawing in home.findChildren(Drawing))
