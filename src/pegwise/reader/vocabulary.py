"""The words that written games use, other than a board's symbols. To read a new wording, add it here."""

import re
from collections.abc import Iterable
from enum import StrEnum


class Sense(StrEnum):
    """What a word adds to a label. Each is one letter, so that a label's grammar is a regular expression."""

    EXACT = "E"
    MISPLACED = "M"
    TOTAL = "T"
    RIGHT = "R"
    WRONG = "W"
    PLACE = "P"
    SYMBOL = "S"
    NOT = "N"
    ONLY = "O"
    VERB = "V"


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _table(rows: dict[Sense, str]) -> dict[str, Sense]:
    return {word: sense for sense, words in rows.items() for word in words.split()}


# Words that mean the same in every game.
SENSES = _table(
    {
        Sense.EXACT: "exact exactly perfect perfectly",
        Sense.MISPLACED: "misplaced displaced inexact near close partial partially almost elsewhere",
        Sense.TOTAL: "total common altogether overall anywhere regardless",
        Sense.RIGHT: "right rightly correct correctly well good proper properly",
        Sense.WRONG: "wrong wrongly incorrect incorrectly badly absent miss misses",
        Sense.PLACE: "place placed placement position positioned pos spot location located slot",
        Sense.SYMBOL: "colour color digit number letter symbol piece value character",
        Sense.NOT: "not isnt arent",
        Sense.ONLY: "only",
        Sense.VERB: "is are was were",
    }
)
# Names of key pegs, with what they usually mean. A key or --key-pegs can say otherwise.
PEGS = _table(
    {
        Sense.EXACT: "black bull strike hit fermi a e +",
        Sense.MISPLACED: "white cow ball blow pico w c m -",
        Sense.WRONG: "bagel out",
    }
)
# Names whose meaning depends on the name beside them.
PAIRED = {
    "b": _table({Sense.EXACT: "w white c", Sense.MISPLACED: "a s h"}),
    "s": _table({Sense.EXACT: "b"}),
    "h": _table({Sense.EXACT: "b"}),
    "o": _table({Sense.WRONG: "s"}),
    "r": _table({Sense.EXACT: "w white"}),
    "red": _table({Sense.EXACT: "w white"}),
}
LETTER_PEGS = ("bw", "bc", "rw", "xo")  # that may be run together, as in BWW
OTHER_PEGS = _set("x o green yellow blue orange grey gray")  # that mean nothing without a key
PEG_COLOURS = _set("black white red")  # that their initials stand for

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
COUNTS = dict.fromkeys(_set("no none nothing neither"), 0) | {
    word: count for count, word in enumerate(_NUMBERS.split())
}

TURN_WORDS = _set("turn guess try attempt round move row clue hint chance step inning trial")
HEADING_WORDS = _set("game level puzzle page")
# Titles of columns that tell one game's turns from another's.
GAME_WORDS = _set("game puzzle player secret solution target")
MARKS_WORDS = _set(
    "mark marks feedback result score response reply answer clue hint pegs outcome grade output"
)
# Words that ask for a guess, or announce one.
PROMPT_WORDS = TURN_WORDS | _set("enter input type code combination number sequence choose pick")
GUESSING_VERBS = _set("guesses guessed guessing trying tries tried plays played entered")
# Words that show that the code after them wasn't played.
UNPLAYED_WORDS = _set("example eg sample invalid illegal suggested suggestion if")
# Words that make a rule of a sentence, and not a result.
RULE_WORDS = _set("must cannot cant when until")
# Words that stand for a count without giving it.
VAGUE_WORDS = _set("some few several rest other others partly")
# Words that add nothing to a label or a prompt.
FILLERS = MARKS_WORDS | _set(
    """and but the of in at on with for to an it its their they them that thats this these which there both
    you your youve my we have has had got get gets gives scores scored found guess guessed how many please
    peg pin key match matches matched matching count num also just again
    next first second third last final now what whats make means mean indicates enter sorry nope ok
    then so here theyre contain however though although yet info debug"""
)

EMPTY_LIST = r"\[ ?\]"
# Wordings that stand for another, replaced in this order.
_PHRASES = {
    r"[⚫●⬛■]": "black",
    r"[⚪○⬜□]": "white",
    r"🔴": "red",
    r"🐂": "bull",
    r"[🐄🐮]": "cow",
    EMPTY_LIST: "none",
    r"(?<=\w\w )&|&(?= \w\w)": "and",
    r"\bevery(?:thing|(?= \w+ is\b))": "all",
    r"\b(?:a )?single\b": "one",
    r"(?:(?<=right )|(?<=correct )|(?<=wrong ))(?:order|index)\b": "place",
    r"\b(?:different|another)(?= (?:place|pos|spot|location|slot))": "wrong",
    r"\bfull(?= match)": "exact",
    r"\(e?s\b\)?": "",
    r"\b(?:out[ -]of[ -](?:place|position)|pseudo[ -]?hits?|near[ -]miss(?:es)?)\b": "misplaced",
    r"\b(?:somewhere else|half(?= match))\b": "misplaced",
    r"\b(?:present )?in (?:the|my) (?:secret )?(?:code|number|combination|answer|secret|solution)\b": "right",
    r"\bthe other(?: one)?\b(?! \w\w+s\b)": "one",
    r"\b(?:another|a second|a third)(?: one)?(?= (?:\w+ )?is\b)": "one",
    r"\b(?:of which|but only(?= (?:[0-9]|one|two)))\b": "total",
    r"\b(?:only|all|exactly)(?= (?:[0-9]|one|two|three|four))|\b(?:but|and|are) all\b": "",
    r"(?<![0-9])(?<![0-9] )\ba(?= [a-z]{3})": "",
}
_REPLACEMENTS = [(re.compile(phrase), f" {word} ") for phrase, word in _PHRASES.items()]
_CAMEL_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_WORD = re.compile(r"[0-9]+|[^\W0-9_]+|\S")
_SEPARATORS = frozenset(",;:|/=&()[]{}<>!?_-\u2013\u2014→⇒·")
_KNOWN = frozenset().union(
    SENSES, PEGS, PAIRED, OTHER_PEGS, COUNTS, PROMPT_WORDS, GUESSING_VERBS, HEADING_WORDS, FILLERS
)


_TELLING = re.compile(
    "|".join(
        [word for word, sense in (SENSES | PEGS).items() if len(word) > 1 and sense not in "SNOV"]
        + ["[⚫●⬛■⚪○⬜□]|in the|in my|swapped|reversed|other way"]
    )
)


def words_of(text: str, signs: Iterable[str] = ()) -> list[str]:
    """Numbers, words and stray signs, in lower case. Separators are dropped, unless they are in `signs`."""
    text = _CAMEL_HUMP.sub(" ", text).lower()
    for phrase, word in _REPLACEMENTS:
        text = phrase.sub(word, text)
    dropped = _SEPARATORS.difference(signs)
    return [word for word in _WORD.findall(text) if word not in dropped]


def singular(word: str) -> str:
    return word[:-1] if len(word) > 3 and word[-1] == "s" and word not in _KNOWN else word


def sense_of(word: str) -> str:
    """What a word means in every game, if anything."""
    return SENSES.get(singular(word), "")


def has_number(words: Iterable[str]) -> bool:
    return any(word.isdigit() or word in COUNTS for word in words)


def is_known(word: str) -> bool:
    return singular(word.lower()) in _KNOWN


def is_filler(word: str) -> bool:
    return singular(word) in FILLERS


def may_speak_of_marks(text: str) -> bool:
    """A quick test that spares most comments and titles a close reading."""
    return _TELLING.search(text.lower()) is not None


def any_of(words: Iterable[str]) -> str:
    """A regular expression for any of the words."""
    return f"(?:{'|'.join(sorted(words))})"
