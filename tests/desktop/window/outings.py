"""Ways to every screen and every way of playing, since chance alone reaches only a few."""

from dataclasses import replace
from datetime import timedelta

import ai
from ai import coach
from ai.cast import CAST
from ai.endings.puzzles import chapters
from core import doudizhu
from desktop.games import GAMES
from desktop.games.dice.routes import YourTells
from desktop.games.doudizhu.routes import AtEnding, AtPuzzle, SetUpEnding
from desktop.records import GAME_SPECS, Counting, Slot, matches, shared
from desktop.records.challenges import exchange
from desktop.records.challenges.codes import Challenge, write_code
from desktop.records.dailies import codes
from desktop.records.matches.deals import Deals
from desktop.records.people import Person
from desktop.records.tables import PERSON
from desktop.shell import routes
from desktop.table import ladder_seating, match_seating, seating
from desktop.table.ways import guided
from desktop.table.ways.lesson import Solving, WorkedPosition
from tests.desktop.games.dice.table.reveals.samples import wordiest_tells
from tests.desktop.playing import random_rules, settle
from tests.desktop.records.helpers import (
    CARDS,
    CARDS_DAILY,
    DICE,
    DICE_DAILY,
    add_drills,
    daily_by,
    play_until,
)
from tests.desktop.records.matches import play_through
from tests.desktop.screens.study.helpers import HAND, ROUND, lose, other_play

WEAK = CAST[:4]  # who think quickly


class Outing:
    """Each public method leaves the window on another screen, for a game and rules drawn afresh."""

    def __init__(self, window, chance):
        self._window, self._store, self._go, self._chance = window, window.store, window.go, chance
        self._slot, self._daily = chance.choice([(DICE, DICE_DAILY), (CARDS, CARDS_DAILY)])
        self._game, self._kind = self._slot.game, GAMES[self._slot.game]
        self._rules = chance.choice(["classic", str(random_rules(self._game, chance))])

    def home(self):
        self._window.home()

    def casual_table(self):
        mode = self._chance.choice([it for it in GAME_SPECS[self._game].modes if it != "learn"])
        self._sit(Slot.of(self._game, mode), self._rules)

    def tutored_table(self):
        self._window.settings.tutor = True
        self._sit(Slot.of(self._game, "learn"), self._rules)

    def guided_game(self):
        guided.begin(self._window, self._kind)

    def daily(self):
        seating.sit(self._window, replace(self._daily, day=self._store.today()))

    def daily_practice(self):
        self._sit(replace(self._daily, day=self._store.today() - timedelta(1)), "classic")

    def daily_board(self):
        level = "easy" if self._slot is DICE else "learner"
        result = daily_by(replace(self._daily, day=self._store.today()), level)
        self._go(routes.Dailies(pasted=codes.write_code(replace(result, name="Ana"))))

    def ladder(self):
        self._go(routes.Ladder(self._game))

    def rated_match(self):
        self._end_rated_play()
        ladder_seating.play_rated(self._window, self._game)

    def rated_game_of_an_earlier_release(self):
        self._end_rated_play()
        opponents = matches.opponents_with(self._game, CAST[0], "classic")
        self._sit(Slot(self._game, Counting.RATED), "classic", opponents)

    def choosing_a_match(self):
        self._go(routes.Matches())

    def match(self):
        match_seating.play(self._window, self._new_match())

    def match_result(self):
        self._go(routes.Match(self._played_match().id))

    def sending_a_challenge(self):
        self._go(routes.Challenge(self._lost()))

    def a_friends_challenge(self):
        opponents = matches.opponents_with(self._game, CAST[0], self._rules)
        deals = Deals.fresh(self._game, self._rules, 1, opponents)
        plays = [deals.record(self._slot, deals.played_by(CAST[0], 0), True)]
        self._go(routes.Matches(write_code(Challenge(deals, deals.edition, "0" * 8, plays, "Ana"))))

    def a_friends_answer(self):
        sent = exchange.prepare(self._store, self._played_match())
        self._go(routes.Matches(write_code(replace(sent, name="Ana", mark="0" * 8))))

    def seating_friends(self):
        self._go(routes.SharedTable())

    def shared_table(self):
        self._go(routes.AtTable(self._shared()))

    def whose_seat(self):
        over = play_until(self._store, self._shared(), lambda table: table.hand_over)
        shared.hand_out(over, [self._store])
        self._go(routes.WhoseSeat(self._store.record(over.record_id)))

    def entering_a_game(self):
        self._go(routes.Study())

    def entered_game(self):
        self._go(routes.Study(text=ROUND if self._slot is DICE else HAND))

    def replay(self):
        self._go(routes.Replay((self._lost(), self._lost())))

    def review(self):
        self._go(routes.Review(self._lost()))

    def playing_on(self):
        self._go(routes.Replay((self._lost(),)))
        self._window.page.header.play_on.trigger()

    def fair_play(self):
        record = self._lost()
        self._go(routes.FairPlay(record, self._chance.randrange(len(record.moves))))

    def two_plays(self):
        record = self._lost()
        self._go(routes.Compare(record, other_play(record)[1], "Ana"))

    def show_both(self):
        while True:
            record = self._lost()
            for turn in coach.turns_of(record.positions(), record.seat):
                if (both := coach.contrast(turn.view, turn.move, record.players)) and both.better:
                    self._go(routes.ShowBoth(record, both))
                    return

    def tells(self):
        self._go(YourTells("dice", wordiest_tells()))

    def learn(self):
        self._go(routes.Learn(self._game))

    def lesson(self):
        self._go(routes.Lesson(self._game, self._chance.choice(ai.course(self._game)).idea.name))

    def worked_position(self):
        self.lesson()
        self._go(WorkedPosition(self._window.page.sitting).route)

    def lesson_position(self):
        self.lesson()
        self._go(Solving(self._window.page.sitting).route)

    def drill(self):
        self.drills()
        self._window.page.start()
        settle()

    def drills(self):
        add_drills(self._store)
        self._go(routes.Drills(self._game))

    def practice(self):
        self._go(routes.Practice(self._game))

    def trainer(self):
        self._go(routes.Trainer(self._game))

    def puzzles(self):
        self._go(routes.Puzzles("doudizhu"))

    def puzzle(self):
        chapter, puzzles = self._chance.choice([*chapters().items()])
        self._go(AtPuzzle("doudizhu", chapter, self._chance.randrange(len(puzzles))))

    def setting_up_an_ending(self):
        self._go(SetUpEnding("doudizhu"))

    def ending(self):
        self._go(AtEnding("doudizhu", doudizhu.from_position(["3455A", "66K", "78"], 0, 0)))

    def statistics(self):
        self._lost()
        self._go(routes.Statistics())

    def settings(self):
        self._go(routes.Settings())

    def look(self):
        self._go(routes.Look())

    def your_data(self):
        self._go(routes.YourData())

    def players(self):
        self._go(routes.Players())

    def new_player(self):
        self.players()
        self._go(routes.EditPlayer())

    def removing_a_player(self):
        household = self._window.household
        if len(household.stores) < 3:
            household.add()
        self.players()
        self._go(routes.RemovePlayer(self._chance.choice(household.stores)))

    def _sit(self, slot, *table):
        self._go(routes.AtTable(self._store.new_table(slot, *table)))

    def _end_rated_play(self):
        while begun := ladder_seating.paused(self._window, self._game):
            is_match = isinstance(begun, matches.Match)
            matches.give_up(self._store, begun) if is_match else self._store.leave(begun)

    def _lost(self):
        return self._store.record(lose(self._window, self._slot, self._rules).record_id)

    def _new_match(self):
        rival = self._chance.choice(WEAK)
        return matches.begin(self._store, self._game, rival, rules=self._rules, length=2)

    def _played_match(self):
        match = self._new_match()
        while table := matches.in_the_way(self._store, match):
            play_until(self._store, table, lambda table: table.hand_over)
        return play_through(self._store, match)

    def _shared(self):
        bots = matches.opponents_with(self._game, CAST[0], self._rules)[1:]
        host = Person(0, "Ana", "you", shared.keys_of([self._store])[self._store])
        people = host, Person(1, "Bo", "pip")
        return shared.deal(self._store, self._game, self._rules, [PERSON, PERSON, *bots], people)


OUTINGS = [method for name, method in vars(Outing).items() if not name.startswith("_")]
