"""Setting up a match: the game, the rival, how long, and by which rules."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QFrame

import ai
from ai.cast import CAST, has_ladder
from core.options import Options
from desktop.games import GAMES
from desktop.parts.ranks import occupation
from desktop.parts.seat_labels import character_name
from desktop.records import GAME_SPECS, Counting, ladder, matches
from desktop.records.statistics import last_played
from desktop.shell.protocol import Shell
from desktop.table import match_seating, seating
from desktop.ui import art
from desktop.ui.formats import names_text, number
from desktop.ui.i18n import tr
from desktop.ui.painted import Drawing
from desktop.ui.picture import Picture
from desktop.ui.widgets import STRETCH, Button, Segmented, column, label, row

FACE = 72


class NewMatch(QFrame):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        titles = {name: kind.title() for name, kind in GAMES.items() if has_ladder(name)}
        game = max(titles, key=lambda name: last_played(shell.store, name) or 0)
        self.games = Segmented(titles, game, tr("Game"))
        self.rivals = Segmented(dict.fromkeys(CAST, ""), CAST[0], tr("Your rival"), rows=2)
        self.rivals.setObjectName("rivals")
        for who, button in self.rivals.buttons.items():
            face = Picture(FACE, FACE, art.paint_avatar, (who,), 0)
            button.setIcon(QIcon(face.render(2, self.devicePixelRatioF())))
        self.lengths = {name: _lengths(name) for name in titles}
        self.rules = Button(tr("Rules"), icon="gear", size="small")
        self.play = Button(tr("Play the match"), self._play, "brass", icon="play")
        self._portrait = Drawing("portrait", self._paint_portrait)
        self._name, self._pitch = label(role="heading"), label(role="body", tone="felt", wrap=True)
        self._habit = label(tone="felt", wrap=True)

        words = column(STRETCH, self._name, self._habit, STRETCH, spacing=2)
        about = row(self._portrait, words, spacing=18)
        about.setStretch(1, 1)
        heading = row(label(tr("A new match"), "title"), STRETCH, self.games)
        options = row(*self.lengths.values(), STRETCH, self.rules)
        foot = row(self._pitch, self.play, spacing=20)
        foot.setStretch(0, 1)
        parts = heading, STRETCH, self.rivals, STRETCH, about, STRETCH, options, STRETCH, foot
        self.setLayout(column(*parts, spacing=8, margin=(32, 24)))
        self._choose_game()
        self.games.chosen.connect(self._choose_game)
        self.rivals.chosen.connect(self.refresh)

    @property
    def game(self) -> str:
        return self.games.value

    def select_rules(self, rules: Options) -> None:
        self._shell.store.set_setting(f"{self.game}.rules", str(rules))
        self.refresh()

    def refresh(self) -> None:
        kind, who = GAMES[self.game], self.rivals.value
        rules, habit = seating.selected_rules(self._shell, self.game), kind.parts.habits()[who]
        opponents = matches.opponents_with(self.game, who, str(rules))
        self._name.setText(self.rivals.buttons[who].accessibleName())
        self._habit.setText(f"{occupation(who)} · {habit.title}")
        self._portrait.update()
        refusal = seating.refusal_of(self.game, [who])
        self.play.setEnabled(not refusal)
        self._pitch.setText(
            refusal
            or kind.parts.narrator.same_deals_text().format(
                name=character_name(who), opponents=names_text(map(character_name, opponents))
            )
        )
        self.play.setAccessibleDescription(self._pitch.text())
        named = tr("Rules: {rules}").format(rules=kind.rules_name(rules, brief=True))
        self.rules.setText(f" {named}")
        self.rules.setToolTip(kind.rules_name(rules))

    def _choose_game(self) -> None:
        for who, rating, _ in ai.roster(self.game):
            button = self.rivals.buttons[who]
            name = tr("{calling}, rated {rating}")
            button.setAccessibleName(
                name.format(calling=character_name(who), rating=number(rating))
            )
            button.setToolTip(button.accessibleName())
            button.setEnabled(ai.is_available(self.game, who))
        able = [who for who in CAST if ai.is_available(self.game, who)]
        rank = ladder.standing(self._shell.store, self.game).rank
        last = self._shell.store.setting(f"{self.game}.rival", "")
        self.rivals.select(last if last in able else able[min(rank, len(able) - 1)])
        for game, lengths in self.lengths.items():
            lengths.setHidden(game != self.game)
        self.refresh()

    def _paint_portrait(self, painter: QPainter, rect: QRectF) -> None:
        art.paint_avatar(painter, rect, self.rivals.value, art.Mood.SLY)

    def _play(self) -> None:
        game, store = self.game, self._shell.store
        rules, length = seating.selected_rules(self._shell, game), int(self.lengths[game].value)
        store.set_setting(f"{game}.rival", self.rivals.value, chosen=False)
        match = matches.begin(store, game, self.rivals.value, Counting.MATCH, str(rules), length)
        match_seating.play(self._shell, match)


def _lengths(game: str) -> Segmented:
    spec, text = GAME_SPECS[game], GAMES[game].parts.narrator.deals_text
    lengths = {str(count): text(count) for count in spec.match_lengths}
    return Segmented(lengths, str(spec.usual_match), tr("Length"))
