"""What the coach says of Dou Dizhu."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from ai import coach
from ai.coach import Decision, Explanation, scale_of, stake_of
from ai.coach.doudizhu.bids import Weighing
from ai.coach.doudizhu.both import Moment
from ai.coach.doudizhu.facts import written, written_body
from ai.coach.doudizhu.kinds import Fault, Merit
from ai.coach.doudizhu.splits import Split, arrange
from core.doudizhu import Move, Play, View, count_ranks
from desktop.games.doudizhu.reasons import faults, phrases, pictures
from desktop.games.doudizhu.reasons.idea_names import idea_names
from desktop.games.doudizhu.reasons.merit_headlines import merit_headlines
from desktop.games.doudizhu.reasons.merits import merit_pattern
from desktop.games.doudizhu.reasons.moments import moment_patterns
from desktop.parts.coach_text import Caption, CoachText, Scene
from desktop.ui.formats import chance_text, number
from desktop.ui.i18n import tr


class CardsCoachText(CoachText):
    def fault_titles(self) -> dict[coach.Fault, str]:
        return dict(idea_names().items())

    def fault_caption(self, decision: Decision, names: Sequence[str]) -> Caption:
        (_, view, _), verdict, fault, _ = decision
        assert isinstance(view, View) and fault and isinstance(fault.kind, Fault)
        given = phrases.phrases_for(fault.figures, names) | {
            "played": phrases.move_phrase(view, verdict.played.move),
            "better": phrases.move_phrase(view, verdict.best.move),
            "points": number(verdict.played.points, 1, sign=True),
            "better_chance": chance_text(verdict.best.win_chance),
            "better_points": number(verdict.best.points, 1, sign=True),
        }
        kind, figures = fault.kind, fault.figures
        added = _with_wild_cards(kind, view, verdict.played.move, verdict.best.move)
        patterns = faults.headline(kind, figures), faults.fault_pattern(kind, figures) + added
        return Caption(*(phrases.filled(pattern, given) for pattern in patterns))

    def merit_caption(
        self, view: View, move: Move, merit: Explanation[coach.Merit], names: Sequence[str]
    ) -> Caption:
        if not isinstance(merit.kind, Merit):
            return super().merit_caption(view, move, merit, names)
        given = phrases.phrases_for(merit.figures, names)
        pattern = merit_pattern(merit.kind)
        pattern += _with_wild_cards(merit.kind, view, move)
        return Caption(merit_headlines().get(merit.kind, ""), phrases.filled(pattern, given))

    def evidence_picture(
        self, evidence: Weighing | Sequence[Split], scene: Scene
    ) -> QWidget | None:
        if isinstance(evidence, Weighing):
            return pictures.weighing_picture(evidence, scene)
        return pictures.split_picture(evidence, scene)

    def fact_text(self, fact: Moment, names: Sequence[str]) -> str:
        given = {
            "name": names[fact.seat],
            "number": str(fact.later_move),
            "out_name": names[fact.out_seat],
            "absent_name": names[fact.absent_seat],
            "missing": phrases.cards_text(written_body(fact.missing)) if fact.missing else "",
            "topped": phrases.play_phrase(fact.topped) if fact.topped else "",
            "cards": phrases.play_phrase(fact.play),
            "left": phrases.cards_text(written(arrange(count_ranks(fact.left)))),
            "bombs": phrases.cards_text(written(fact.bombs)),
        }
        return phrases.filled(" ".join(moment_patterns(fact)), given)

    def yardstick(self) -> str:
        return tr(
            "At cards it is the chance to win given up, in percent: {slip} make a slip, and "
            "{blunder} a blunder. Doubling a loss adds to it in full, and missing a double only "
            "in part, so a safe win is never a blunder. With wild cards or no shuffle, bombs are "
            "common and count for less. A bid goes by its points alone."
        ).format(**scale_of("doudizhu")._asdict())

    def basis(self, view: View) -> str:
        if view.phase != "playing":
            text = tr("Among Masters. A bid goes by its points: each one lost costs {cost}.")
            return text.format(cost=number(scale_of("doudizhu").per_stake / stake_of(view), 1))
        return tr("Among Masters. Cost blends the chance and the points lost.")


def _with_wild_cards(kind: Fault | Merit, view: View, *moves: Move) -> str:
    """What must be added to a sentence that says that a bomb doubles the stake."""
    is_kept = kind in (Fault.KEEP_THE_BOMB, Merit.SAVES_BOMB)
    is_played = kind in (Fault.SPARE_THE_BOMB, Fault.BOMB_TO_WIN, Merit.BOMBS)
    is_hard = any(isinstance(it, Play) and it.doubles and not it.stand_ins for it in moves)
    says = view.wild is not None and (is_kept or (is_played and is_hard))
    return " " + tr("Any bomb but a soft one doubles it twice.") if says else ""
