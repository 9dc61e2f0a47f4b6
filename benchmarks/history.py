"""A data folder as years of play would leave it."""

import random
from datetime import date, timedelta
from pathlib import Path

from pegwise.advice.progress import Mistake, ReviewSummary
from pegwise.core.daily import daily_code
from pegwise.core.match import Difficulty, Match, Origin, Played
from pegwise.core.rules import AMIGA, code_at
from pegwise.store.keeper import Keeper
from pegwise.store.tables import Tables

_GAMES_A_DAY = 20
_SUMMARY = ReviewSummary(0.5, (Mistake(2, 0.5),))


def fill(home: Path, games: int) -> None:
    """Two players' games. Each day up to today has its daily cracked, a puzzle solved and two reviews."""
    chance = random.Random(games)
    stock = [_won(chance, code_at(AMIGA, chance.randrange(AMIGA.size))) for _ in range(100)]

    def play(tables: Tables) -> None:
        for number in range(games):
            days_ago, of_the_day = divmod(games - 1 - number, _GAMES_A_DAY)
            day, match_id = date.today() - timedelta(days_ago), f"{chance.getrandbits(96):024x}"
            match = chance.choice(stock).renamed(("Ann", "Bob")[number % 2])
            if of_the_day == 0:
                match = _won(chance, daily_code(AMIGA, day))._replace(origin=Origin.DAILY, day=day)
            elif of_the_day == 1:
                match = match._replace(origin=Origin.PUZZLE, difficulty=Difficulty.EASY)
            tables.save(match_id, match, day, now=number)
            if of_the_day in (2, 3):
                tables.keep_review(Played(match, 0, match_id), _SUMMARY)

    Keeper(home).write_now(play)


def _won(chance: random.Random, secret: str) -> Match:
    match = Match(AMIGA, ("Ann",), Origin.DRAWN).with_secret(secret)
    for at in chance.sample(range(AMIGA.size), chance.randint(3, 8)):
        if (guess := code_at(AMIGA, at)) != secret:
            match = match.with_guess(guess)
    return match.with_guess(secret)
