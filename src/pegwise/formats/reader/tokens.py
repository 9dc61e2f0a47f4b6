"""From a line to its words, numbers and signs, each with its senses."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from pegwise.formats.reader.vocabulary import LETTER_PEGS, VERDICTS, WORDS, Sense

INVISIBLE = re.compile(
    "\x1b\\[[0-9;?]{0,20}[A-Za-z]|\x1b\\(B|[\x1a\xad\u200b-\u200f\u202a-\u202e\u2060\u20e3\ufe0e\ufe0f\ufeff]"
)
_ORDINARY = str.maketrans("│┃║\u2212", "|||-")
_QUOTES = str.maketrans("", "", "\"'`\u2018\u2019\u201c\u201d\u201e«»")
PUNCTUATION = " ,;:|/=()[]{}<>→⇒•·…&\u2014"
DASHES = ("-", "\u2013")
_MAY_BE_PEGS = r"[-+*?!~.\u2013]"
MOST_TOKENS = 100  # in one turn, key or header; a longer line is prose, or several turns
YEAR = "(?:19|20)[0-9]{2}"
_TOKEN = re.compile(
    rf"""(?P<aside> {YEAR}[-/.][0-9]{{1,2}}[-/.][0-9]{{2}}T? | [0-9]{{1,2}}[-/.][0-9]{{1,2}}[-/.]{YEAR}
        | (?<![0-9][-/.])[0-9]{{1,2}}[-/.][0-9]{{1,2}}[-/.][0-9]{{2}}\b
        | (?<![0-9]:)[0-9]{{1,2}}:[0-9]{{2}}(?::[0-9]{{2}}(?:[.,][0-9]{{3}}(?=[\ \]]))?)?(?!:?[0-9])
        | [0-9]{{1,2}}[-\ ](?i:digit|letter|colou?r|peg|hole)(?=\ (?i:number|code|guess|combination|secret))
        | \b(?i:between|from)\ [0-9]++\ (?:and|to)\ [0-9]++
        | \((?i:e\.?g|ex|for\ example|example|like)\b[^()]{{0,60}}\) | \(e?s\) )
    | (?P<number> [0-9]{{1,3}}(?:,[0-9]{{3}})+(?=\ [a-z]+s\b) | [0-9]++ )
    | (?P<word> [A-Z]?[a-z]{{2,}}+(?=[A-Z][a-z]) | [^\W0-9_]++(?:[@$%^§\\][^\W0-9_]*+)* )
    | (?P<arrow> -{{1,3}}> ) | (?P<empty> \[\ ?\] )
    | (?P<signs> {_MAY_BE_PEGS}(?:[\ ,]{{0,2}}(?!->){_MAY_BE_PEGS})*+ )
    | (?P<sign> [^_{re.escape(PUNCTUATION)}] )""",
    re.VERBOSE,
)
_PHRASE_STARTS = {phrase.rsplit(" ", cut)[0] for phrase in WORDS for cut in range(1, phrase.count(" ") + 1)}
_ORDINALS = ("st", "nd", "rd", "th")
_FORMS = {"aside": [Sense.ASIDE], "number": [Sense.NUMBER], "sign": [Sense.UNKNOWN, Sense.SIGN]}
# Except in plain shapes, Unicode's BLACK and WHITE mean only filled and hollow: ❤ is red, and ✅ is green.
_COLOUR = re.compile(
    r"(?<!LIGHT )\b(RED|ORANGE|YELLOW|GREEN|BLUE|PURPLE|BROWN|PINK|GREY)\b"
    r"|^(?:MEDIUM )?(BLACK|WHITE) (?:MEDIUM |LARGE )?(?:CIRCLE|SQUARE|HEART)$"
)
_EMOJI = map(chr, (*range(0x25A0, 0x2B30), *range(0x1F300, 0x1FA00), *range(0x1FA70, 0x1FB00)))
_NAMES = ((emoji, _COLOUR.search(unicodedata.name(emoji, ""))) for emoji in _EMOJI)
EMOJI_COLOURS = {emoji: (name[1] or name[2]).lower() for emoji, name in _NAMES if name} | {"❤": "red"}


class Token(NamedTuple):
    text: str
    name: str  # in lower case and the singular; `black` for ⚫, and `2` for `two`
    senses: frozenset[Sense]
    start: int
    end: int
    gap: str = ""  # the spaces and punctuation before it
    stop: str = ""  # and those after it

    def has(self, *senses: Sense) -> bool:
        return not self.senses.isdisjoint(senses)

    def only(self, sense: Sense) -> "Token":
        return self._replace(senses=frozenset({sense}))


Tokens = Sequence[Token]
NOTHING = Token("", "", frozenset(), 0, 0)  # before the first token, and after the last


def normal(text: str) -> str:
    """Full-width digits, no-break spaces, drawn bars and typeset minus signs become the ordinary ones."""
    text = INVISIBLE.sub("", text)
    # In pieces, since normalising a long run of accents takes quadratic time.
    pieces = (text[at : at + 500] for at in range(0, len(text), 500))
    return "".join(unicodedata.normalize("NFKC", piece) for piece in pieces).translate(_ORDINARY)


def tidy(text: str) -> str:
    """With no quotes, and single spaces."""
    return " ".join(text.translate(_QUOTES).split())


def senses_of(tokens: Iterable[Token]) -> set[Sense]:
    return set().union(*[token.senses for token in tokens])


def tokens_of(text: str, pegs: Collection[str] = ()) -> list[Token]:
    """The tokens of a tidy text. `pegs` are the names that a key or a flag has given to key pegs."""
    pieces = list(_pieces(text, pegs))
    tokens: list[Token] = []
    at, runs = 0, (*LETTER_PEGS, [peg[0] for peg in pegs])  # of letters that may be run together
    while at < len(pieces):
        form, start, end = pieces[at]
        gap = text[pieces[at - 1][2] if at else 0 : start]
        phrase, size = _longest_phrase(text, pieces, at)
        at += size
        end = pieces[at - 1][2]
        stop = text[end : pieces[at][1] if at < len(pieces) else len(text)]
        token = Token(text[start:end], *_look_up(phrase, form, pegs), start, end, gap, stop)
        is_run = token.has(Sense.UNKNOWN) and form == "word" and len(token.name) <= 12
        tokens += letters_of(token, pegs) if is_run and any(map({*token.name}.issubset, runs)) else [token]
    padded = [NOTHING, *tokens, NOTHING]
    for at in range(1, len(padded) - 1):
        padded[at] = _in_context(*padded[at - 1 : at + 2])
    return padded[1:-1]


def letters_of(word: Token, pegs: Collection[str] = ()) -> list[Token]:
    """`BWW` as three pegs."""
    chars = enumerate(word.text, word.start)
    letters = [Token(char, *_look_up(char.lower(), "sign", pegs), at, at + 1) for at, char in chars]
    letters[0] = letters[0]._replace(gap=word.gap)
    return [*letters[:-1], letters[-1]._replace(stop=word.stop)]


def _pieces(text: str, pegs: Collection[str]) -> Iterator[tuple[str, int, int]]:
    """Each token's form, start and end."""
    for found in _TOKEN.finditer(text):
        form, (start, end) = found.lastgroup or "", found.span()
        if form == "signs":
            if text[start] in ".?!" and text[start - 1 : start].isalnum():
                start += 1
            if _are_pegs(text[max(0, start - 2) : start], text[start:end], text[end : end + 7], pegs):
                yield from (("sign", at, at + 1) for at in range(start, end) if text[at] not in " ,")
        elif form != "arrow":
            yield form, start, end


def _are_pegs(before: str, signs: str, after: str, pegs: Collection[str]) -> bool:
    """Whether signs such as `--` and `*` are key pegs here, and not punctuation."""
    is_in_key = after.startswith((" =", "=", " means")) or (before == "= " and not after[1:2].isalnum())
    if "+" in signs or (len(signs) == 1 and is_in_key and not before[-1:].isalnum()):
        return True
    if signs.strip() in DASHES and after[:1].isdigit():  # `-2` has a sign, and `1-2` has a hyphen
        return not before[-1:].isalnum()
    is_last = after.lstrip()[:1] in ("", ")", "]", "|", ";")
    is_named = any(sign in pegs for sign in signs) and (is_last or signs.strip() not in DASHES)
    return is_named or (is_last and any(dash in signs for dash in DASHES))


def _longest_phrase(text: str, pieces: list[tuple[str, int, int]], at: int) -> tuple[str, int]:
    """The known phrase that starts at this piece, or else the piece alone, and how many pieces it has."""
    form, start, end = pieces[at]
    best = phrase = "none" if form == "empty" else text[start:end].lower()
    size = 1
    following = pieces[at + 1 : at + 5] if phrase in _PHRASE_STARTS else []
    for length, (_, start, after) in enumerate(following, 2):
        if text[end:start] not in ("", " ", "-", "_", "."):
            break
        phrase, end = f"{phrase} {text[start:after].lower()}", after
        if phrase in WORDS:
            best, size = phrase, length
    return best, size


def _look_up(phrase: str, form: str, pegs: Collection[str]) -> tuple[str, frozenset[Sense]]:
    if form == "number" and len(phrase) <= 2:
        return phrase, frozenset({Sense.COUNT if len(phrase) == 1 or phrase[0] != "0" else Sense.NUMBER})
    if EMOJI_COLOURS.get(phrase) in ("black", "white", *pegs):  # other colours mean no mark by custom
        phrase = EMOJI_COLOURS[phrase]
    singular = phrase[:-1] if len(phrase) > 3 and phrase[-1] == "s" else phrase
    unknown = singular, frozenset(_FORMS.get(form, [Sense.UNKNOWN]))
    name, senses = WORDS.get(phrase) or WORDS.get(singular) or unknown
    if Sense.COUNT in senses and phrase not in WORDS:  # `the misplaced ones`
        return phrase, frozenset({Sense.FILLER})
    if name in pegs or phrase in pegs or (len(name) == 1 and any(peg[0] == name for peg in pegs)):
        return name, frozenset({Sense.PEG})
    return phrase if Sense.UNKNOWN in senses else name, senses


def _in_context(before: Token, token: Token, after: Token) -> Token:
    """The token with the one sense that its neighbours leave it."""
    if token.text[0].isdigit():
        return _number_in_context(before, token, after)
    is_before_word = token.stop == " " and after.text[:1].isalpha()
    if token.name == "a" and is_before_word and len(after.text) > 2 and not before.text.isdigit():
        if after.has(Sense.PEG) and before.name in ("have", "got", "and"):  # `a bull and a cow`
            return token.only(Sense.COUNT)._replace(name="1")
        return token if after.has(Sense.MEANS) else token.only(Sense.FILLER)
    if token.text.lower() == "no" and not is_before_word:  # an answer, or short for `number`
        return token.only(Sense.NUMBERING)
    if token.name == "all" and after.has(Sense.COUNT) and token.stop == " ":
        return token.only(Sense.FILLER)
    if token.has(Sense.RIGHT) and before.name.rpartition(" ")[2] in ("is", "are"):  # `two are right`
        return token._replace(senses=token.senses | {Sense.SYMBOL})
    is_ordinal = token.name in _ORDINALS and before.has(Sense.TURN_NUMBER)
    is_numbered = before.has(Sense.TURN_NUMBER, Sense.ASIDE) and token.name in ("of", "out")
    is_lettered = before is NOTHING and len(token.text) == 1 and token.gap + token.stop == ") "
    return token.only(Sense.ASIDE) if is_ordinal or is_numbered or is_lettered else token


def _number_in_context(before: Token, number: Token, after: Token) -> Token:
    """A number may count guesses, name a player or a game, or number a turn. Otherwise it stays a count."""
    gap, stop = number.gap.strip(), number.stop.strip()
    is_labelled = gap in (":", "=")
    # `Guesses: 3` counts them, but `guesses 1234` makes one.
    is_tally = is_labelled and len(number.text) <= 2 if before.has(Sense.GUESS) else is_labelled or not gap
    if before.has(Sense.TALLY) and is_tally:
        return number.only(Sense.ASIDE)
    if len(number.text) <= 2 and not gap and before.name == "player":
        return number.only(Sense.PLAYER)
    is_mark = before.has(Sense.COUNT) and gap in ("", ",") and after.text.istitle()  # `1 2 Codes left: 9`
    if after.has(Sense.TALLY) and not (stop or is_labelled or is_mark or after.stop.strip() in (":", "=")):
        return number.only(Sense.ASIDE)
    is_limit = before.has(Sense.TURN_NUMBER, Sense.ASIDE) and (gap == "/" or before.name == "of")
    if len(number.text) > 2:  # the second number of `132 / 1296` is no guess, unless marks follow it
        is_total = is_limit and before.has(Sense.ASIDE) and not after.has(Sense.COUNT, Sense.SIGN, *VERDICTS)
        return number.only(Sense.ASIDE) if is_total else number
    if is_limit or (before.has(Sense.GAME) and not gap):
        return number.only(Sense.ASIDE)
    return number.only(Sense.TURN_NUMBER) if _numbers_a_turn(before, number, after) else number


def _numbers_a_turn(before: Token, number: Token, after: Token) -> bool:
    """`3rd`, `Guess 3`, or `3.` at the start of a line."""
    gap, stop = number.gap.strip(), number.stop.strip()
    if after.name in _ORDINALS and not number.stop:
        return True
    # The first digit of `Guess 1 1 2 2`, `1.1.2.2` or `[1][2]` numbers nothing.
    goes_on = after.text.isdigit() and len(after.text) == 1
    if before.has(Sense.TURN, Sense.NUMBERING) and gap in ("", ".", "(") and not before.has(Sense.SYMBOL):
        is_count = not stop and after.name in ("black", "white", "bull", "cow")
        is_run = goes_on and number.stop in (" ", ",", ", ", ":", "-") and before.name != "№"
        return not (is_count or is_run)
    is_first = before is NOTHING or before.has(Sense.ASIDE)
    is_stopped = stop[:1] in (".", ")", "]") or (stop[:1] == ":" and len(number.text) == 1)
    is_run = goes_on and (" " not in number.stop or after.stop.strip() == stop or not after.stop)
    return is_first and is_stopped and not is_run
