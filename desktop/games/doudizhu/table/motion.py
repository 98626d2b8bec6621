"""The animations of the card table, as beats between its frames."""

from dataclasses import replace

from core.doudizhu import DOUBLE, GRAB, TWO, Bomb, Card, Move, Play, Shape, Turn
from desktop.games.doudizhu.table.scene import ALARM_AT, MIDDLE, Scene
from desktop.games.doudizhu.text import words
from desktop.table.stage import effects
from desktop.table.stage.effects import EFFECT_Z
from desktop.table.stage.pictures import pill, speech
from desktop.table.stage.sprite import Easing, Pose
from desktop.table.stage.stage import Beat, Frame
from desktop.ui import theme
from desktop.ui.i18n import tr
from desktop.ui.picture import Picture

DECK, ABOVE_BUBBLES, DRAWN = (MIDDLE, 300), (MIDDLE, 236), (MIDDLE, 250)
DEAL_GAP = 18  # milliseconds from one card to the next
_AIRPLANES = (Shape.AIRPLANE, Shape.AIRPLANE_WITH_SINGLES, Shape.AIRPLANE_WITH_PAIRS)


def deal(scene: Scene) -> list[Beat]:
    bare = replace(scene, counter=False).plates_and_panels()
    back = scene.card(None, 84)
    deck: Frame = {("deck", i): Pose(back, DECK[0] - i, DECK[1] - 2 * i, i) for i in range(4)}
    dealt = Frame()
    seats = scene.view.seats
    for place, cards in enumerate((scene.hand(), *map(scene.fan, scene.labels.others))):
        for i, (key, pose) in enumerate(cards.items()):
            source = Pose(pose.picture, *DECK, scale=84 / pose.picture.width, opacity=0)
            dealt[key] = replace(pose, source=source, delay=DEAL_GAP * (seats * i + place))
    frame = scene.frame()
    for key, pose in scene.extra().items():
        frame[key] = replace(pose, source=Pose(back, *DECK))
    return [Beat(bare | deck, 180), Beat(bare | deck | dealt, 320, sound="deal"), Beat(frame, 280)]


def move(before: Scene, after: Scene, made: Move) -> list[Beat]:
    if before.view.phase == "playing":
        return _play(before, after, made)
    if before.view.phase == "bidding" and after.view.landlord is not None:
        undrawn = replace(after, view=replace(after.view, wild=None))
        crowned = [*_declared(_bid_shown(before, made), made), *_crown(before, undrawn)]
        return crowned + _draw_wild(undrawn, after)
    if after.view.bids or after.view.doubles:
        return [*_declared(after.frame(), made), Beat(after.frame(), 200, sound="pass")]
    notice = speech(tr("Nobody bids. Dealing again"), (0, 0), live=True)
    passed = _bid_shown(before, made) | {"notice": Pose(notice, *DECK, EFFECT_Z)}
    return [Beat(passed, 200, 1100, "pass"), *deal(after)]


def _declared(frame: Frame, made: Move) -> list[Beat]:
    if made not in (GRAB, DOUBLE):
        return []
    icon, text = ("crown", tr("Grabbed! × 2")) if made is GRAB else ("star", tr("Doubled! × 2"))
    picture = effects.notice(icon, text, theme.BRASS)
    source = Pose(picture, *ABOVE_BUBBLES, opacity=0, scale=1.8)
    shown = Pose(picture, *ABOVE_BUBBLES, EFFECT_Z, source=source, label=text)
    return [Beat(frame | {"show": shown}, 320, 600, "flourish")]


def _bid_shown(before: Scene, made: Move) -> Frame:
    """The table with the final bid on show, before the landlord is named or the redeal."""
    view = before.view
    assert view.to_act is not None
    bids = (*view.bids, Turn(view.to_act, made))
    return replace(before, view=replace(view, bids=bids, to_act=None)).frame()


def _crown(before: Scene, after: Scene) -> list[Beat]:
    """The extra cards come to the middle, turn over, and join the landlord."""
    seat = after.view.landlord
    assert seat is not None
    spoken = _bid_shown(before, after.view.bids[-1].move)
    edge_on, turned, joined = Frame(), Frame(), after.frame()
    for i, face in enumerate(after.faces.extra):
        up = Pose(after.card(face, 96), MIDDLE + 104 * (i - 1), 220, EFFECT_Z, delay=50 * i)
        turned["extra", i] = up
        edge_on["extra", i] = replace(up, picture=after.card(None, 96), flip=0)
        key = face if face in after.faces.hand else ("back", seat, before.view.counts[seat] + i)
        joined[key] = replace(joined[key], source=up)
    backs = {key: replace(pose, flip=1) for key, pose in edge_on.items()}
    title = pill(words.landlord_text(seat, after.labels), theme.IVORY, theme.INK, "crown")
    turned["title"] = Pose(title, MIDDLE, 312, EFFECT_Z)
    return [
        Beat(spoken, 200, 350, "pass"),
        Beat(spoken | backs, 260),
        Beat(spoken | edge_on, 110),
        Beat(spoken | turned, 130, 850, "flourish"),
        Beat(joined, 420),
    ]


def _draw_wild(before: Scene, after: Scene) -> list[Beat]:
    """A card of each rank is spread face down. One is drawn, turns over, and gilds its rank."""
    wild, table = after.view.wild, before.without_moves()
    if wild is None:
        return []
    (x, y), ranks = DRAWN, TWO + 1 - after.view.rules.deck[0].rank
    back, spread = before.card(None, 84), Frame()
    for i in range(ranks):
        out, source = i - (ranks - 1) / 2, Pose(back, *DECK, opacity=0)
        place = x + 36 * out, y + 56 + 1.4 * out**2
        spread["lot", i] = Pose(
            back, *place, EFFECT_Z - 20 + i, 4 * out, source=source, delay=16 * i
        )
    lot, text = ("lot", ranks // 2), words.wild_title(wild)
    drawn = Pose(before.card(None, 132), x, y, EFFECT_Z)
    turned = replace(drawn, picture=after.card(Card(wild, "s"), 132), easing=Easing.OutBack)
    put_away = replace(after.wild_sign()["wild"], picture=turned.picture, scale=0.2, opacity=0)
    return [
        Beat(table | spread, 320, 120, "deal"),
        Beat(table | spread | {lot: drawn}, 360, 160),
        Beat(table | {lot: replace(drawn, flip=0)}, 130),
        Beat(table | {lot: turned} | effects.fanfare(DRAWN, text, 140), 460, 900, "flourish"),
        Beat(after.frame() | {lot: replace(put_away, label="")}, 420),
        Beat(after.frame(), 0),
    ]


def _play(before: Scene, after: Scene, made: Move) -> list[Beat]:
    if not isinstance(made, Play):
        if after.view.standing:
            return [Beat(after.frame(), 180, sound="pass")]
        return [
            Beat(replace(after, swept=False).frame(), 180, 450, "pass"),
            Beat(after.frame(), 220),
        ]
    seat = after.view.plays[-1].seat
    # The score and the other hands wait until the last play has been seen.
    frame = replace(after, reveal=None, totals=before.totals).frame()
    beats = [Beat(frame, 260, sound="play")]
    if bomb := made.bomb_kind(after.view.wild):
        unsprung = replace(after.view.stake, spring=False, anti_spring=False)
        text = words.bomb_title(bomb, unsprung.value // before.view.stake.value, before.view.rules)
        if bomb is Bomb.ROCKET:
            beats += effects.rocket(frame, ABOVE_BUBBLES, text)
        else:
            beats += effects.bomb(frame, after.held_at(seat), ABOVE_BUBBLES, text)
    elif made.shape in _AIRPLANES:
        beats += _fly_past(frame, effects.notice("airplane", tr("Airplane!"), theme.IVORY))
    if 0 < after.view.cards_to_go(seat) <= ALARM_AT:
        count = frame.get(("count", seat))  # the viewer's own hand has none
        ringing: Frame = {("count", seat): replace(count, shake=10)} if count else {}
        beats.append(Beat(frame | ringing, 420 if count else 0, sound="alarm"))
    if reveal := after.reveal:
        if reveal.stake.spring or reveal.stake.anti_spring:
            text = tr("Spring! × 2") if reveal.stake.spring else tr("Anti-spring! × 2")
            beats += effects.spring(frame, ABOVE_BUBBLES, text)
        victory = words.victory_text(after.view, reveal, after.labels)
        beats += [Beat(frame, 0, 350), Beat(after.frame(), 420, 250, "" if victory else "loss")]
        if victory:
            beats += effects.triumph(after.frame(), DECK, victory)
    return beats


def _fly_past(frame: Frame, picture: Picture) -> list[Beat]:
    x, y = DECK
    shown = Pose(picture, x, y, EFFECT_Z, source=Pose(picture, x - 480, y + 90, opacity=0))
    gone = Pose(picture, x + 480, y - 90, EFFECT_Z, opacity=0, easing=Easing.InCubic)
    return [Beat(frame | {"show": shown}, 420, 250, "flourish"), Beat(frame | {"show": gone}, 320)]
