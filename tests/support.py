"""A player's hands on a flow, with a coach that answers at once and a clock that the test moves."""

import itertools
import os
import re
import subprocess
import sys
from datetime import date, datetime, time
from random import Random

from pegwise.app.flow.flow import Flow
from pegwise.app.screens import new_games
from pegwise.app.screens.wiring import EXIT, wiring
from pegwise.app.view.controls import Menu
from pegwise.app.view.events import Choose, Key, Press, SetField
from pegwise.app.view.page import lines_of
from pegwise.app.view.title import Title
from pegwise.coach.values.cards import Card, Sign, SignedPeg
from pegwise.coach.values.hints import Hint, HintKind
from pegwise.coach.values.puzzles import NoPuzzle, levels_on
from pegwise.coach.values.questions import (
    AskCount,
    AskGrade,
    AskHint,
    AskNextGuess,
    AskOpponent,
    AskPuzzle,
    AskReview,
    AskSteps,
    CoachFailed,
    OpponentGuess,
)
from pegwise.coach.values.reviews import Commentary, Critique, Move, Review
from pegwise.coach.values.solutions import Diagnosis, Puzzle, Solution, Suspect
from pegwise.coach.values.steps import Explanation, Step, Technique
from pegwise.core.facts import CountFact, HoleFact
from pegwise.core.marking import Mark, Turn, mark
from pegwise.core.rules import Rules, code_at
from pegwise.engine.values import Appraisal, Count, Part, Split, Suggestion
from pegwise.store import Store

TODAY = date(2026, 3, 29)
# A whole match of one game, from the title and back: Bob wins, 2 to 3.
MATCH = "2Ann{Enter}Bob{Enter}1{Enter}12345{Enter}{Enter}11111{Enter}12345{Enter}{Enter}80808{Enter}{Enter}"
MATCH += "11111{Enter}22222{Enter}80808{Enter}{Enter}{Enter}{Enter}"
_seeds = itertools.count()


def keys(script):
    """`12{Enter}` is three keys."""
    return [Key(named) if named else char for named, char in re.findall(r"\{([\w-]+)\}|(.)", script)]


def _step(number, turn):
    fact = HoleFact(turn.guess[0], 1, False, f"Fact {number}.", (number,))
    card = Card(f"Step {number}", "A reason.", (number,), (SignedPeg(number, 1, Sign.NOT_HERE),))
    return Step(card.words, Technique.NO_EXACT, (number,), (), (fact,), (card,))


def _hint(ask):
    """A nudge, then a step of two cards, and then only the offer of a guess."""
    played, symbol = len(ask.turns), ask.rules.symbols[0]
    so_far = sum(hint.played == played for hint in ask.told)
    if ask.wants_guess and not ask.facts_only:
        return Hint(HintKind.GUESS, played, (Card("A guess"),), guess=code_at(ask.rules, 1))
    if not played or (so_far > 1 and not ask.facts_only):
        return Hint(HintKind.OFFER, played, (Card("An offer"),))
    facts = (CountFact(symbol, 0, 0),)
    if so_far % 2 == 0:
        return Hint(HintKind.NUDGE, played, (Card("A nudge", turns=(1,)),), facts)
    cards = Card("A step", turns=(1,), signs=(SignedPeg(1, 1, Sign.CROSS),)), Card("Its end", turns=(1,))
    return Hint(HintKind.FACT, played, cards, facts)


def _critique(rules, guess, is_sound):
    best = code_at(rules, 1)
    coarse, fine = (
        Split(tuple(Part(Mark(n, 0), size) for n, size in enumerate(sizes)), True)
        for sizes in ((6, 3), (3, 3, 3))
    )
    appraisal = Appraisal(
        guess or best, best, Count(9, True), 2.0, 0.1 if is_sound else 0.5, True, coarse, fine
    )
    codes, better = tuple(code_at(rules, n) for n in range(9)), Card(f"{best} was better", "It is finer.")
    if is_sound:
        return Critique(appraisal, Card("Sound", "Well chosen."), better, (), codes)
    steps = (_step(1, Turn(guess, Mark(0, 0))),) * 2
    return Critique(appraisal, steps[0].cards[0]._replace(heading="A fault"), better, steps, codes)


def _commentary(rules, turns, is_finished):
    """Every guess is good, but for one of a single symbol after the first."""
    critiques = tuple(
        _critique(rules, guess, not at or len(set(guess)) > 1) for at, (guess, _) in enumerate(turns)
    )
    moves = tuple(
        Move(guess, *marks, 9, 9, True, each.appraisal.best, each.appraisal.loss, -0.2, each.verdict, "Fine.")
        for (guess, marks), each in zip(turns, critiques, strict=True)
    )
    review = Review(rules.name, 5.0, len(turns), True, 0.0, moves, "The story.")
    return Commentary(review, critiques, (Count(9, True),) * (len(turns) + 1), is_finished)


class StandInCoach:
    """Gives advice of the right shape with no engine, so that the flow can be tested on its own."""

    def __init__(self):
        self.failing = self.warm = False
        self.delay = ""
        self.asked, self._answers = [], iter(())

    def warm_up(self):
        self.warm = True

    def ask(self, question):
        self.asked.append(question)
        self._answers = self.answer(question)

    def cancel(self):
        self._answers = iter(())

    def take_answer(self, wait=0):
        if self.failing:
            raise CoachFailed
        return next(self._answers, None)

    def answer(self, question):
        match question:
            case AskHint():
                yield _hint(question)
            case AskReview(spelling, turns):
                for done in range(1, len(turns) + 1):
                    yield _commentary(spelling.rules, turns[:done], done == len(turns))
            case AskGrade(spelling, _, guess):
                yield _critique(spelling.rules, guess, is_sound=guess in ("", code_at(spelling.rules, 1)))
            case AskNextGuess(spelling, turns):
                slips = [n for n, turn in enumerate(turns, 1) if turn.mark == (spelling.rules.holes - 1, 1)]
                if slips:
                    yield Diagnosis(True, "No code fits.", (Suspect(slips[0], (Mark(1, 0), Mark(2, 0))),))
                else:
                    yield Solution(
                        Suggestion(code_at(spelling.rules, len(turns)), True, 7, True), "Try it.", ()
                    )
            case AskSteps(_, turns):
                yield Explanation(tuple(_step(number, turn) for number, turn in enumerate(turns, 1)))
            case AskCount():
                yield Count(7, True)
            case AskOpponent(rules, turns):
                yield OpponentGuess(code_at(rules, len(turns)), Count(7, True))
            case AskPuzzle(rules, _, level) if level not in levels_on(rules):
                yield NoPuzzle(level)
            case AskPuzzle(rules):
                answer, clue = code_at(rules, 1), code_at(rules, 0)
                yield Puzzle((Turn(clue, mark(answer, clue)),), answer)
            case _:
                yield 5.0


class Player:
    def __init__(self, home, board=None, *, secret=None, coach=None, today=TODAY, site="", seeds=_seeds):
        self.today, self.seconds = today, 0.0
        self.coach = coach or StandInCoach()
        self.store = Store(home, lambda: self.today)
        self.flow = flow = Flow(
            self.store,
            self.coach,
            wiring([EXIT]),
            board=board and Rules.named(board),
            now=lambda: datetime.combine(self.today, time(18, 30)),
            site=site,
            seconds=lambda: self.seconds,
            random=Random(next(seeds)),
        )
        if secret:
            flow.new_secret = lambda rules: secret
        flow.begin()

    @classmethod
    def playing(cls, home, board, secret, name="Ann", **options):
        """At the start of a game that can be ranked."""
        player = cls(home, board, secret=secret, **options)
        player.flow.do(lambda flow: new_games.start_solo(flow, flow.board, name))
        return player

    @property
    def view(self):
        return self.flow.view

    @property
    def body(self):
        return self.flow.view.body

    @property
    def says(self):
        return self.flow.view.message.words

    @property
    def reads(self):
        """All the words of a page."""
        return "\n".join(line for block in self.body.blocks for line in lines_of(block))

    @property
    def labels(self):
        return [button.label for button in self.view.buttons]

    @property
    def column(self):
        return "".join(key or "." for key in self.body.draft)

    @property
    def at_title(self):
        return isinstance(self.body, Title)

    def choose(self, *labels):
        """Press each button or entry in turn, by the label that the screen shows for it."""
        for label in labels:
            choices = self._choices()
            assert label in choices, f"{self.view.title!r} offers no {label!r}, only {list(choices)}"
            self.send(choices[label])
        return self

    def _choices(self):
        choices = {button.label: Press(button.key) for button in self.view.buttons}
        match self.body:
            case Title() as title:
                return choices | {
                    entry.label: Press(entry.key) for entry in (*title.amiga_keys, *title.entries)
                }
            case Menu(entries):
                return choices | {entry.label: Choose(place) for place, entry in enumerate(entries)}
        return choices

    def fill_in(self, answers):
        """Set a form's fields, given as `{label: text}`. It doesn't submit the form."""
        for label, text in answers.items():
            self.send(SetField([field.label for field in self.body.fields].index(label), text))
        return self

    def type(self, script):
        return self.send(*map(Press, keys(script)))

    def guess(self, *guesses):
        for guess in guesses:
            if self.type(guess + "{Enter}").view.title == "The same guess again?":
                self.type("{Enter}")
        return self

    def send(self, *events):
        for event in events:
            self.flow.send(event)
        return self

    def wait(self):
        """Until the screen stops changing by itself."""
        for _ in range(200):
            self.seconds += 1
            self.flow.tick()
            if not self.view.busy:
                return self
        raise AssertionError("the screen is still busy")

    def table(self, board="amiga"):
        return [(score.name, score.average) for score in self.store.table(Rules.named(board))]


COMMAND = [sys.executable, "-m", "pegwise"]


def pegwise(*arguments, typed="", **environment):
    """Run the real command to its end."""
    env = os.environ | environment
    return subprocess.run(
        [*COMMAND, *arguments], input=typed, capture_output=True, encoding="utf-8", env=env, timeout=120
    )
