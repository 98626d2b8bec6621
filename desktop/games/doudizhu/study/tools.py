"""Dou Dizhu on the study screens."""

import re
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from ai.coach import Decision, scale_of
from ai.doudizhu.endings import solver
from core.doudizhu import BLACK_JOKER, RANKS, RULES, Game, Move, Play, View
from core.doudizhu.cards import ACE, take
from core.sheet import Sheet
from desktop.games.doudizhu.options import FOUR_COLOUR
from desktop.games.doudizhu.routes import SetUpEnding
from desktop.games.doudizhu.study.board import CardsBoard
from desktop.games.doudizhu.study.game_entry import CardsGameEntry, awaits_extra
from desktop.games.doudizhu.study.move_input import CardsMoveInput
from desktop.games.doudizhu.suits import with_real_suits
from desktop.games.doudizhu.table import pictures
from desktop.games.doudizhu.table.sorting import as_laid
from desktop.games.doudizhu.text import words
from desktop.parts.board import Board
from desktop.parts.study import GameEntry, MoveInput, StudyTools
from desktop.shell.routes import Route
from desktop.shell.settings import Settings
from desktop.table.text.flaws import bare_hands_text
from desktop.ui import art, theme
from desktop.ui.art.canvas import rounded, saved
from desktop.ui.art.cards import JOKERS, joker_characters
from desktop.ui.formats import chance_percent, chance_text
from desktop.ui.i18n import tr
from desktop.ui.picture import CENTRE, write

LEAST_SHOWING = 0.36  # the share of a card's width that must show for its rank to be read
LOWEST_WHOLE_CARD, CORNER_ZOOM = 32, 2  # a card under 32 pixels shows only its corner, enlarged


class CardsTools(StudyTools):
    high_first = True

    def move_input(self, board: Board[Any]) -> MoveInput:
        assert isinstance(board, CardsBoard)
        return CardsMoveInput(board, tr("Rate it"))

    def game_entry(self, settings: Settings) -> GameEntry:
        return CardsGameEntry(settings)

    def example(self) -> str:
        return tr(
            "my hand: 33466999TKKKAA2BR\nextra: 37Q\nme: bid 3\n"
            "me: 3334, next: JJJ with 10\nme: KKK7"
        )

    def caveat(self, game: Game, sheet: Sheet) -> str:
        if "extra" in sheet.facts or not awaits_extra(game):
            return bare_hands_text() if sheet.piles_assumed else ""
        return tr("The landlord holds three more cards. Add them, as in “extra: 3 7 Q”.")

    def pieces_text(self, text: str) -> str:
        def spelt(letters: re.Match[str]) -> str:
            ranks = [RANKS.index(letter) for letter in letters[0]]
            gap = ", " if max(ranks) >= BLACK_JOKER and ranks[0] == ACE else " "  # no article
            return gap.join(map(words.index_text, ranks))

        return re.sub(rf"\b[{RANKS}]+\b", spelt, text)

    def paint_move(
        self, painter: QPainter, rect: QRectF, move: Move, game: Game, settings: Settings, ink: str
    ) -> bool:
        if not isinstance(move, Play):
            return False
        wild = game.view(0).wild
        cards = as_laid(take(game.hands[game.to_act or 0], move.cards(wild)), move)
        width = rect.height() / pictures.CARD_ASPECT
        step = min(width + 2, (rect.width() - width) / max(len(cards) - 1, 1))
        zoom = CORNER_ZOOM if rect.height() < LOWEST_WHOLE_CARD else 1
        if step < width * zoom * LEAST_SHOWING:
            return False
        for i, (card, face) in enumerate(cards):
            place = QRectF(rect.left() + i * step, rect.top(), width, rect.height())
            with saved(painter):
                painter.setClipPath(rounded(place, 2), Qt.ClipOperation.IntersectClip)
                place.setSize(place.size() * zoom)
                four, is_wild = FOUR_COLOUR.get(settings), card.rank == wild
                art.paint_card(painter, place, face, four_colour=four, wild=is_wild)
        return True

    def cost_meaning(self, decision: Decision) -> str:
        """A cost reads as a chance to win, but for what the stake adds to it or takes off.

        It is never put in points. In play the stake changes, so they would rank mistakes
        otherwise than their costs do; and a bid's, once rounded, would not multiply to its cost.
        """
        turn, verdict, *_ = decision
        cost, best, played = scale_of(RULES.name).cost_of(verdict), verdict.best, verdict.played
        wins = chance_percent(best.win_chance) - chance_percent(played.win_chance)
        if not (isinstance(turn.view, View) and turn.view.phase == "playing"):
            return tr("it scores fewer points on average")
        if abs(cost - wins) <= 2:
            return tr("it gives up about %n win(s) in 100", "", cost)
        if wins < -1:
            return tr("it wins more often, but does worse when the stake doubles")
        if wins < 1:
            return tr("it wins as often, but does worse when the stake doubles")
        if wins < cost:
            text = tr("%n win(s) in 100 given up, plus {rest} for bombs and springs", "", wins)
        else:
            text = tr("%n win(s) in 100 given up, less {rest} for bombs and springs", "", wins)
        return text.format(rest=abs(cost - wins))

    def guess_text(self) -> str:
        return tr("The other hands are a guess: one likely deal, and maybe not the real one.")

    def dressed(self, guess: Any, real: Any) -> Game:
        return with_real_suits(guess, real)

    def holdings_title(self) -> str:
        return tr("Their cards")

    def holdings_caption(self) -> str:
        return tr("What they probably hold: the % chance of each rank")

    def holding_name(self, piece: int) -> str:
        return words.index_text(piece)

    def paint_holding(self, painter: QPainter, rect: QRectF, piece: int) -> None:
        x, y = rect.center().x(), rect.center().y()
        if piece < BLACK_JOKER:
            write(painter, x, y, words.index_text(piece), theme.font(14, 700, True), align=CENTRE)
        elif name := joker_characters(piece):
            write(painter, x, y, name, theme.font(12, 600), align=CENTRE, room=rect.width())
        else:
            art.paint_icon(painter, rect, JOKERS[piece][1], theme.IVORY)

    def holding_figure(self, figure: float) -> tuple[str, float]:
        return "".join(filter(str.isdigit, chance_text(figure))), figure

    def solution(self, game: Game) -> Route | None:
        in_play = game.to_act is not None and game.view(0).phase == "playing"
        known = len(game.known_seats) == game.seats
        solvable = in_play and known and solver.knows(game.rules)
        return SetUpEnding(RULES.name, game) if solvable else None
