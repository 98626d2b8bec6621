"""What the reader and the judge learn from games among players of every style."""

cimport cython
from libc.math cimport logf

from ai.doudizhu.master.beliefs cimport Beliefs, read_odds
from ai.doudizhu.master.cards cimport Cards, count_of, highest
from ai.doudizhu.master.chance cimport Chance, below, scramble, softmax
from ai.doudizhu.master.guess cimport COUNTS, Guess, fewest, first_guess, give, lay_out, most
from ai.doudizhu.master.inputs cimport Inputs
from ai.doudizhu.master.model cimport Model
from ai.doudizhu.master.moves cimport MAX_PLAYS, Play
from ai.doudizhu.master.network cimport OUTPUTS
from ai.doudizhu.master.position cimport ROLES, Position, advance, after, reach_choice
from ai.doudizhu.master.tells cimport UNKNOWN, judge_inputs, put_guess, reader_inputs

from .gradient cimport Gradient
from .starts cimport new_game
from .styles cimport any_style, choose_in_style

cdef enum:
    CHOICES_A_READING = 3  # Neighbouring positions teach much the same.
    READINGS_A_JUDGING = 3
    LINE_UP = 4  # The true deal, and the reader's that the judge must tell it from.


@cython.final
cdef class Reading:
    """The gradients from so many games, and the mean losses, in nats."""

    cdef Gradient reader, judge
    cdef double reader_loss, judge_loss
    cdef int readings, judgings
    cdef Model model
    cdef Beliefs beliefs
    cdef Chance chance

    def __init__(self, Model model not None, int games, Chance seed):
        self.model, self.beliefs, self.chance = model, Beliefs(model), scramble(seed)
        self.reader, self.judge = Gradient(model.reader), Gradient(model.judge)
        with nogil:
            for _ in range(games):
                self.play_game()

    @property
    def gradients(self):
        return {"reader": self.reader.layers, "judge": self.judge.layers}

    @property
    def losses(self):
        """The reader's for a whole deal, and the judge's, which is log 4 if it can tell nothing."""
        return self.reader_loss / max(self.readings, 1), self.judge_loss / max(self.judgings, 1)

    cdef void play_game(self) noexcept nogil:
        cdef Position position = new_game(self.model, &self.chance)
        cdef Play[MAX_PLAYS] plays
        cdef int[ROLES] styles, told
        cdef int count = reach_choice(&position, plays), role, choice
        cdef bint known = below(&self.chance, 2)
        for role in range(ROLES):
            styles[role] = any_style(&self.chance)
            told[role] = styles[role] if known else UNKNOWN
        while count:
            if below(&self.chance, CHOICES_A_READING) == 0:
                self.teach_reader(&position, told)
                if below(&self.chance, READINGS_A_JUDGING) == 0:
                    self.teach_judge(&position, told)
            choice = choose_in_style(
                self.model, &position, plays, count, styles[position.turn], &self.chance
            )
            advance(&position, plays[choice])
            count = reach_choice(&position, plays)

    cdef void teach_reader(self, const Position* position, const int* styles) noexcept nogil:
        """Cross-entropy at each rank, with the higher ones dealt as they truly lie."""
        cdef Guess guess = first_guess(position)
        cdef Cards truth = position.hands[after(position.turn)] - guess.following
        cdef Inputs public, inputs
        cdef float[COUNTS] errors
        cdef int held
        reader_inputs(position, styles, &public)
        self.reader.begin(&public)
        while guess.undealt:
            held = count_of(truth, highest(guess.undealt))
            if fewest(&guess) < most(&guess):
                inputs = public
                put_guess(&inputs, &guess, position)
                read_odds(&guess, self.reader.evaluate(&inputs, position.turn), errors)
                self.reader_loss -= logf(errors[held])
                errors[held] -= 1
                self.reader.add(&errors[1])
            guess = give(guess, held)
        self.reader.end()
        self.readings += 1

    cdef void teach_judge(self, const Position* position, const int* styles) noexcept nogil:
        """Picking out the true deal makes its output the log of the reader's error on a deal."""
        cdef Position shown = position[0]
        cdef Inputs[LINE_UP] inputs
        cdef float[LINE_UP] logits, shares
        cdef float[OUTPUTS] errors = [0, 0, 0, 0]
        cdef Guess guess
        cdef int index
        self.beliefs.form(position, styles)
        for index in range(LINE_UP):
            if index:
                guess = self.beliefs.propose(&self.chance)
                lay_out(&shown, guess.following, guess.previous)
            judge_inputs(&shown, styles, self.model.value(&shown), &inputs[index])
        self.judge.begin(&inputs[0])
        for index in range(LINE_UP):
            logits[index] = self.judge.evaluate(&inputs[index], position.turn)[0]
        softmax(logits, LINE_UP, 1, shares)
        for index in range(LINE_UP):
            self.judge.evaluate(&inputs[index], position.turn)
            errors[0] = shares[index] - (index == 0)
            self.judge.add(errors)
        self.judge.end()
        self.judge_loss -= logf(shares[0])
        self.judgings += 1
