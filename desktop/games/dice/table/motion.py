"""The animations of the dice table, as beats between its frames."""

from dataclasses import replace

from core.dice import Reveal, View
from desktop.games.dice.table.scene import BOARD, Scene, lost_die
from desktop.table.panels import Result
from desktop.table.stage import effects
from desktop.table.stage.effects import EFFECT_Z
from desktop.table.stage.sprite import Easing, Pose
from desktop.table.stage.stage import Beat, Frame
from desktop.ui import theme
from desktop.ui.i18n import tr


def throw(scene: Scene, view: View) -> list[Beat]:
    """The cups shake and slam down, and the viewer's tips over to show its dice."""
    seats, down = scene.seats(view.counts), scene.cups(view.counts)
    up = {
        key: replace(pose, y=pose.y - 34 * pose.scale, scale=pose.scale * 1.08)
        if pose.z
        else replace(pose, opacity=0.5)
        for key, pose in down.items()
    }
    shaking = {key: replace(pose, shake=13 if pose.z else 0) for key, pose in up.items()}
    slammed = {key: replace(pose, easing=Easing.InCubic) for key, pose in down.items()}
    beats = [
        Beat(seats | up, 220),
        Beat(seats | shaking, 640, sound="rattle"),
        Beat(seats | slammed, 110),
        Beat(seats | down, 0, hold=220, sound="slam"),
    ]
    if view.one_die_round:
        beats.append(_moment(seats | down, "bell", tr("One-die round!"), theme.BRASS, "alarm"))
    return [*beats, Beat(scene.frame(view), 380)]


def bid(scene: Scene, view: View) -> list[Beat]:
    return [Beat(scene.frame(view), 220, sound="play")]


def call(scene: Scene, reveal: Reveal) -> list[Beat]:
    """The call, the cups lifting, the count, and the die that leaves or comes back."""
    called, shown = scene.called(reveal), scene.counted(reveal, 0)
    lifted = {
        key: replace(pose, y=pose.y - 90 * pose.z / 5, opacity=0)
        for key, pose in called.items()
        if key not in shown
    }
    beats = [Beat(called, 200, 550, "slam")]
    if reveal.exact:
        beats.append(_moment(called, "target", tr("Exact call!"), theme.IVORY))
    beats.append(Beat(shown | lifted, 420, 300))
    for found in range(1, reveal.found + 1):
        beats.append(Beat(scene.counted(reveal, found), 130, 170, "count"))
    judged, rest = scene.judged(reveal), scene.revealed(reveal)
    beats.append(Beat(judged, 260, 650))
    if reveal.loser is None:
        beats.append(_moment(judged, "target", tr("Spot on!"), theme.JADE))
    elif reveal.loser == reveal.bidder and scene.labels.you in (reveal.caller, reveal.bidder, None):
        beats += _unmasking(scene, judged, reveal.bidder)
    if reveal.gainer is not None:
        die = rest["regained"]
        rest["regained"] = replace(die, source=Pose(die.picture, *BOARD, angle=-360, scale=2))
    elif reveal.loser is not None:
        die = replace(judged[lost_die(reveal)], opacity=1, z=30, label="", source=None)
        rest["leaving"] = replace(
            die, y=die.y - 130, angle=200, opacity=0, easing=Easing.InCubic, source=die
        )
    return [*beats, Beat(rest, 520)]


def ending(frame: Frame, result: Result) -> list[Beat]:
    if result.won:
        return effects.triumph(frame, BOARD, result.title)
    return [Beat(frame, 300, sound="loss")]


def _unmasking(scene: Scene, frame: Frame, liar: int) -> list[Beat]:
    look = (
        (tr("Caught out!"), theme.VERMILION_TEXT)
        if liar == scene.labels.you
        else (tr("Bluff caught!"), theme.JADE)
    )
    cleared = {key: pose for key, pose in frame.items() if key not in ("board", "verdict")}
    speaker = scene.spots[liar].speaker
    return effects.unmasking(cleared, (speaker.x, speaker.y), BOARD, *look)[:-1]


def _moment(frame: Frame, icon: str, text: str, ink: str, sound: str = "flourish") -> Beat:
    shown = Pose(
        effects.notice(icon, text, ink), *BOARD, EFFECT_Z, easing=Easing.OutBack, label=text
    )
    cleared = {key: pose for key, pose in frame.items() if key != "board"}
    return Beat(cleared | {"show": shown}, 360, 700, sound)
