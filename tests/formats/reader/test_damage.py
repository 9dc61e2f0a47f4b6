"""Games written in every style read back, and with one line damaged they read back or are refused.

Damage that leaves another good game, such as one digit for another, isn't done: no reader could see it.
"""

import json
import os
import re
from collections import Counter
from random import Random

import pytest

from pegwise import Rules, Turn, mark
from pegwise.core.errors import BadWrittenGame
from pegwise.core.game import random_code
from pegwise.core.symbols import INITIALS, Spelling
from pegwise.formats.reader import read_game
from tests.sizes import sized

GAMES = int(os.environ.get("PEGWISE_DAMAGED_GAMES", sized(quick=8, soak=25)))  # for each layout
SEED = os.environ.get("PEGWISE_DAMAGE_SEED", "")
BOARDS = ["classic", "amiga", "bulls", "lock", "junior", "4x6", "5x26", "8x12", "2x4", "2x10-digits"]
NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"]
INITIAL_OF = {key: initial for initial, key in INITIALS.items()} | {"0": "_"}

GUESSES = [
    lambda rules, code: code,
    lambda rules, code: code.lower(),
    lambda rules, code: " ".join(code),
    lambda rules, code: f"[{', '.join(code)}]",
    lambda rules, code: " ".join(map(Spelling(rules).name, code)),
    lambda rules, code: "".join(map(INITIAL_OF.get, code)) if rules.colours else code,
]
MARKS = [
    lambda e, m: f"{e} {m}",
    lambda e, m: f"({e}, {m})",
    lambda e, m: f"{e}/{m}",
    lambda e, m: f"+{e} -{m}",
    lambda e, m: f"{e}A{m}B",
    lambda e, m: f"{m}w{e}b",
    lambda e, m: f"{e}S {m}B",
    lambda e, m: f"{m} balls {e} strikes",
    lambda e, m: f"Cows: {m}, Bulls: {e}",
    lambda e, m: f"Black = {e} White = {m}",
    lambda e, m: f"{e} red, {m} white",
    lambda e, m: f"{e} exact, {m} misplaced",
    lambda e, m: f"{e + m} in common, {e} exact",
    lambda e, m: f"{NUMBERS[e]} well placed and {NUMBERS[m]} wrongly placed",
    lambda e, m: f"You got {e} in the right place and {m} in the wrong place. 7 guesses left.",
    lambda e, m: "B" * e + "W" * m or "none",
    lambda e, m: "⚪" * m + "⚫" * e or "none",
    lambda e, m: " ".join(["Fermi"] * e + ["Pico"] * m) or "Bagels",
    lambda e, m: " ".join(["white"] * m + ["black"] * e) or "nothing is correct",
]
# The lines above the turns, and those of a turn: n is its number, g its guess, and e, m and t its exact,
# misplaced and total marks.
LAYOUTS = {
    "plain": ("", "{g}: {marks}"),
    "numbered": ("Club night, 2024-05-01", "{n}. {g} -> {marks}"),
    "prompted": ("Welcome!", "Guess {n}: {g} | {marks}"),
    "next line": ("", "{g}\n{marks}"),
    "transcript": ("I have a secret code.", "Attempt {n} of 10\nYour guess? {g}\nResult: {marks}"),
    "three lines": ("", "Guess #{n}:\n> {g}\nCows: {m}\nBulls: {e}"),
    "table": ("turn,white,guess,black", '{n},{m},"{g}",{e}'),
    "totals": ("guess;total;exact", "{g};{t};{e}"),
    "markdown": ("| Guess | Cows | Bulls |\n|---|---|---|", "| {g} | {m} | {e} |"),
    "json": ("", '{{"guess": {json}, "misplaced": {m}, "exact": {e}}}'),
    "key": ("white = right place, black = wrong place", "{g}: {e} white, {m} black"),
}


def write_random_game(random, layout):
    """Return a board, its turns, and their lines, each paired with the guess as it is written there."""
    rules = Rules.named(random.choice(BOARDS))
    secret = random_code(rules, random)
    codes = [random_code(rules, random) for _ in range(random.randint(1, 5))]
    turns = tuple(Turn(code, mark(secret, code)) for code in dict.fromkeys(codes))
    write_guess, write_marks = random.choice(GUESSES), random.choice(MARKS)
    top, form = LAYOUTS[layout]
    lines = [(line, "") for line in top.splitlines()]
    for n, (code, (e, m)) in enumerate(turns, 1):
        g = write_guess(rules, code)
        for part in form.splitlines():
            line = part.format(n=n, g=g, json=json.dumps(g), marks=write_marks(e, m), e=e, m=m, t=e + m)
            lines.append((line, g if re.search("{g}|{json}", part) else ""))
    return rules, turns, lines


def damage_line(random, line, guess):
    """Damage a line in one random way, and return the name of that way and the new line."""
    words = list(re.finditer(r"[A-Za-z]{3,}", line.replace(guess, " " * len(guess)) if guess else line))
    index = random.randrange(len(line) + 1)
    kinds = {
        "stray character": line[:index] + random.choice("@§%^") + line[index:],
        "words before": random.choice(["hmm ", "Opening: ", "Zed said "]) + line,
        "words after": line + random.choice([" hmm", " (unsure)", " or 7"]),
    }
    if words:
        word = random.choice(words)
        index = random.randrange(word.start() + 1, word.end())
        kinds["misspelt word"] = line[:index] + "qz" + line[index + 1 :]
        kinds["foreign word"] = line[: word.start()] + "Wurzel" + line[word.end() :]
    if guess:
        symbol = random.choice(list(re.finditer(r"[a-z]{3,} ?|\w" if " " in guess else r"\w", guess)))
        before, after = guess[: symbol.start()], guess[symbol.end() :]
        gap = " " * (" " in guess)
        slips = {
            "symbol lost": before + after,
            "symbol added": before + symbol[0].strip() + gap + symbol[0] + after,
            "foreign symbol": before + "é" + gap + after,
            "guess lost": "",
        }
        start = line.rindex(guess) if line.startswith(("Guess", "Your")) else line.index(guess)
        if line.count(guess) == 1:
            kinds |= {kind: line[:start] + slip + line[start + len(guess) :] for kind, slip in slips.items()}
            kinds["marks lost"] = line[: start + len(guess)]
    return random.choice(list(kinds.items()))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_damaged_game_is_read_rightly_or_refused(layout):
    random, outcomes = Random(layout + SEED), Counter()
    for _ in range(GAMES):
        rules, turns, lines = write_random_game(random, layout)
        text = [line for line, _ in lines]
        assert read_game("\n".join(text), rules).turns == turns, text
        for _ in range(4):
            index = random.randrange(len(lines))
            kind, line = damage_line(random, *lines[index])
            damaged = "\n".join([*text[:index], line, *text[index + 1 :]])
            try:
                found = read_game(damaged, rules).turns
            except BadWrittenGame:
                outcomes["refused"] += 1
            else:
                assert found == turns, f"{rules.name}, {kind} on line {index + 1}:\n{damaged}"
                outcomes["read"] += 1
    print(f"{layout}: {dict(outcomes)}")
    assert outcomes["refused"] > GAMES
