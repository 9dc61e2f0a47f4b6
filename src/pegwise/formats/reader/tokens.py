"""Splits a line into tokens: its words, numbers and signs, each with its senses."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from pegwise.formats.reader.vocabulary import LETTER_PEGS, VERDICTS, WORDS, Sense
from pegwise.wording.languages import simplified, translations_of

INVISIBLE = re.compile(
    "\x1b\\[[0-9;?]{0,20}[A-Za-z]|\x1b\\(B|[\x1a\xad\u200b-\u200f\u202a-\u202e\u2060\u20e3\ufe0e\ufe0f\ufeff]"
)
_TO_ASCII = str.maketrans("│┃║\u2212", "|||-")
_QUOTES = str.maketrans("", "", "\"'`\u2018\u2019\u201c\u201d\u201e«»")
PUNCTUATION = " ,;:|/=()[]{}<>→⇒•·…&\u2014"
DASHES = ("-", "\u2013")
_MAY_BE_PEGS = r"[-+*?!~.\u2013]"
MOST_TOKENS = 100  # in one turn, definition or header; a longer line is prose, or several turns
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
_IN_TEMPLATE = re.compile(r"\{(?P<slot>\w+)\}|\((?P<ending>\w+)\)|(?P<gap>[ ,;:]+)|.")
_PHRASE_STARTS = {phrase.rsplit(" ", cut)[0] for phrase in WORDS for cut in range(1, phrase.count(" ") + 1)}
_ORDINALS = ("st", "nd", "rd", "th")
_FORM_SENSES = {"aside": [Sense.ASIDE], "number": [Sense.NUMBER], "sign": [Sense.UNKNOWN, Sense.SIGN]}
# Except in plain shapes, Unicode's BLACK and WHITE mean only filled and hollow: ❤ is red, and ✅ is green.
_COLOUR = re.compile(
    r"(?<!LIGHT )\b(RED|ORANGE|YELLOW|GREEN|BLUE|PURPLE|BROWN|PINK|GREY)\b"
    r"|^(?:MEDIUM )?(BLACK|WHITE) (?:MEDIUM |LARGE )?(?:CIRCLE|SQUARE|HEART)$"
)
_EMOJI = map(chr, (*range(0x25A0, 0x2B30), *range(0x1F300, 0x1FA00), *range(0x1FA70, 0x1FB00)))
_NAMES = ((emoji, _COLOUR.search(unicodedata.name(emoji, ""))) for emoji in _EMOJI)
EMOJI_COLOURS = {emoji: (name[1] or name[2]).lower() for emoji, name in _NAMES if name} | {"❤": "red"}


class Token(NamedTuple):
    """A word, known phrase, number or sign, with its position in its line."""

    text: str
    name: str  # in lower case and the singular; `black` for ⚫, and `2` for `two`
    senses: frozenset[Sense]
    start: int
    end: int
    gap_before: str = ""  # spaces and punctuation
    gap_after: str = ""

    def has(self, *senses: Sense) -> bool:
        """Return whether the token can play any of these roles in a line, such as COUNT or PEG."""
        return not self.senses.isdisjoint(senses)

    def with_only(self, sense: Sense) -> "Token":
        return self._replace(senses=frozenset({sense}))


Tokens = Sequence[Token]
NO_TOKEN = Token("", "", frozenset(), 0, 0)  # stands before the first token, and after the last


class _Piece(NamedTuple):
    form: str  # the name of a group in `_TOKEN`
    start: int
    end: int


def normalise(text: str) -> str:
    """Drop invisible characters, and make ordinary ones of full-width digits, no-break spaces and so on.

    Marks that Pegwise printed in another language are put into English. Only the whole wording is, since
    a word such as `richtig` may mean something else on its own.
    """
    text = INVISIBLE.sub("", text)
    # It is done in pieces, since normalising a long run of accents takes quadratic time.
    pieces = (text[start : start + 500] for start in range(0, len(text), 500))
    text = "".join(unicodedata.normalize("NFKC", piece) for piece in pieces).translate(_TO_ASCII)
    for pattern in _translated_marks():
        text = pattern.sub(r"\g<exact> exact, \g<misplaced> misplaced", text)
    return text


@cache
def _translated_marks() -> list[re.Pattern[str]]:
    """Return a pattern for a mark as each language prints it, in any case and with or without accents."""
    templates = (unicodedata.normalize("NFKC", template) for _, template in translations_of("mark"))
    patterns = (_IN_TEMPLATE.sub(_pattern_for, template) for template in templates)
    return [re.compile(rf"(?<!\w){pattern}(?!\w)", re.IGNORECASE) for pattern in patterns]


def _pattern_for(part: re.Match[str]) -> str:
    """Return the pattern for part of a mark's template: a slot, an ending such as `(s)`, a gap or a sign."""
    if part["slot"]:
        return f"(?P<{part['slot']}>[0-9]{{1,2}})"
    if part["gap"]:
        return "[ ,;:]{1,3}"
    spellings = {part[0], part["ending"], ""} if part["ending"] else {part[0].lower(), simplified(part[0])}
    return f"(?:{'|'.join(map(re.escape, sorted(spellings, key=len, reverse=True)))})"


def tidy(text: str) -> str:
    """Return the text without quotation marks, and with single spaces between its words."""
    return " ".join(text.translate(_QUOTES).split())


def senses_of(tokens: Iterable[Token]) -> set[Sense]:
    return set().union(*[token.senses for token in tokens])


def tokenise(text: str, pegs: Collection[str] = ()) -> list[Token]:
    """Split a tidy text into tokens. `pegs` are the names that a definition or a flag has given to pegs."""
    pieces = list(_find_pieces(text, pegs))
    peg_alphabets = (*LETTER_PEGS, [peg[0] for peg in pegs])
    tokens: list[Token] = []
    index = 0
    while index < len(pieces):
        form, start, end = pieces[index]
        gap_before = text[pieces[index - 1].end if index else 0 : start]
        phrase, size = _longest_phrase(text, pieces, index)
        index += size
        end = pieces[index - 1].end
        gap_after = text[end : pieces[index].start if index < len(pieces) else len(text)]
        token = Token(text[start:end], *_look_up(phrase, form, pegs), start, end, gap_before, gap_after)
        is_short_unknown = token.has(Sense.UNKNOWN) and form == "word" and len(token.name) <= 12
        is_run_of_pegs = is_short_unknown and any(map(set(token.name).issubset, peg_alphabets))
        tokens += split_into_letters(token, pegs) if is_run_of_pegs else [token]
    padded = [NO_TOKEN, *tokens, NO_TOKEN]
    for index in range(1, len(padded) - 1):
        padded[index] = _apply_context(*padded[index - 1 : index + 2])
    return padded[1:-1]


def split_into_letters(word: Token, pegs: Collection[str] = ()) -> list[Token]:
    """Return a token for each letter of a word, so that `BWW` becomes three pegs."""
    chars = enumerate(word.text, word.start)
    letters = [Token(char, *_look_up(char.lower(), "sign", pegs), start, start + 1) for start, char in chars]
    letters[0] = letters[0]._replace(gap_before=word.gap_before)
    return [*letters[:-1], letters[-1]._replace(gap_after=word.gap_after)]


def _find_pieces(text: str, pegs: Collection[str]) -> Iterator[_Piece]:
    """Yield the position of each word, number and sign in the text, leaving punctuation out."""
    for found in _TOKEN.finditer(text):
        form, (start, end) = found.lastgroup or "", found.span()
        if form == "signs":
            if text[start] in ".?!" and text[start - 1 : start].isalnum():
                start += 1
            if _are_signs_pegs(text[max(0, start - 2) : start], text[start:end], text[end : end + 7], pegs):
                yield from (_Piece("sign", i, i + 1) for i in range(start, end) if text[i] not in " ,")
        elif form != "arrow":
            yield _Piece(form, start, end)


def _are_signs_pegs(before: str, signs: str, after: str, pegs: Collection[str]) -> bool:
    """Return whether signs such as `--` and `*` are pegs and not punctuation, judging by the text nearby."""
    is_defined = after.startswith((" =", "=", " means")) or (before == "= " and not after[1:2].isalnum())
    if "+" in signs or (len(signs) == 1 and is_defined and not before[-1:].isalnum()):
        return True
    if signs.strip() in DASHES and after[:1].isdigit():  # `-2` has a sign, and `1-2` has a hyphen
        return not before[-1:].isalnum()
    is_last = after.lstrip()[:1] in ("", ")", "]", "|", ";")
    is_named = any(sign in pegs for sign in signs) and (is_last or signs.strip() not in DASHES)
    return is_named or (is_last and any(dash in signs for dash in DASHES))


def _longest_phrase(text: str, pieces: list[_Piece], index: int) -> tuple[str, int]:
    """Return the longest known phrase that starts at a piece, or else that piece, and its size in pieces."""
    form, start, end = pieces[index]
    best = phrase = "none" if form == "empty" else text[start:end].lower()
    best_size = 1
    following = pieces[index + 1 : index + 5] if phrase in _PHRASE_STARTS else []
    for size, piece in enumerate(following, 2):
        if text[end : piece.start] not in ("", " ", "-", "_", "."):
            break
        phrase, end = f"{phrase} {text[piece.start : piece.end].lower()}", piece.end
        if phrase in WORDS:
            best, best_size = phrase, size
    return best, best_size


def _look_up(phrase: str, form: str, pegs: Collection[str]) -> tuple[str, frozenset[Sense]]:
    """Return the usual name and the senses of a lower-case word, phrase, number or sign."""
    if form == "number" and len(phrase) <= 2:
        return phrase, frozenset({Sense.COUNT if len(phrase) == 1 or phrase[0] != "0" else Sense.NUMBER})
    if EMOJI_COLOURS.get(phrase) in ("black", "white", *pegs):  # other colours have no usual meaning
        phrase = EMOJI_COLOURS[phrase]
    singular = phrase[:-1] if len(phrase) > 3 and phrase[-1] == "s" else phrase
    unknown = singular, frozenset(_FORM_SENSES.get(form, [Sense.UNKNOWN]))
    name, senses = WORDS.get(phrase) or WORDS.get(singular) or unknown
    if Sense.COUNT in senses and phrase not in WORDS:  # `the misplaced ones`
        return phrase, frozenset({Sense.FILLER})
    if name in pegs or phrase in pegs or (len(name) == 1 and any(peg[0] == name for peg in pegs)):
        return name, frozenset({Sense.PEG})
    return phrase if Sense.UNKNOWN in senses else name, senses


def _apply_context(before: Token, token: Token, after: Token) -> Token:
    """Return the token with its senses corrected by its neighbours: `a` is a count in `got a bull`."""
    if token.text[0].isdigit():
        return _classify_number(before, token, after)
    is_before_word = token.gap_after == " " and after.text[:1].isalpha()
    if token.name == "a" and is_before_word and len(after.text) > 2 and not before.text.isdigit():
        if after.has(Sense.PEG) and before.name in ("have", "got", "and"):
            return token.with_only(Sense.COUNT)._replace(name="1")
        return token if after.has(Sense.MEANS) else token.with_only(Sense.FILLER)
    if token.text.lower() == "no" and not is_before_word:  # an answer, or short for `number`
        return token.with_only(Sense.NUMBERING)
    if token.name == "all" and after.has(Sense.COUNT) and token.gap_after == " ":  # `all three`
        return token.with_only(Sense.FILLER)
    if token.has(Sense.RIGHT) and before.name.rpartition(" ")[2] in ("is", "are"):  # `two are right`
        return token._replace(senses=token.senses | {Sense.SYMBOL})
    is_ordinal = token.name in _ORDINALS and before.has(Sense.TURN_NUMBER)
    starts_limit = before.has(Sense.TURN_NUMBER, Sense.ASIDE) and token.name in ("of", "out")
    is_bullet = before is NO_TOKEN and len(token.text) == 1 and token.gap_before + token.gap_after == ") "
    return token.with_only(Sense.ASIDE) if is_ordinal or starts_limit or is_bullet else token


def _classify_number(before: Token, number: Token, after: Token) -> Token:
    """Return a number's token, relabelled if it is a turn's number, a player's, or an aside (`9 left`)."""
    left, right = number.gap_before.strip(), number.gap_after.strip()
    is_short, is_labelled = len(number.text) <= 2, left in (":", "=")
    # `Guesses: 3` counts them, but `guesses 1234` makes one.
    is_tally = (is_labelled and is_short) if before.has(Sense.GUESS) else (is_labelled or not left)
    if before.has(Sense.TALLY) and is_tally:
        return number.with_only(Sense.ASIDE)
    if is_short and not left and before.name == "player":
        return number.with_only(Sense.PLAYER)
    is_mark = before.has(Sense.COUNT) and left in ("", ",") and after.text.istitle()  # `1 2 Codes left: 9`
    is_apart = right or is_labelled or is_mark or after.gap_after.strip() in (":", "=")
    if after.has(Sense.TALLY) and not is_apart:
        return number.with_only(Sense.ASIDE)
    is_limit = before.has(Sense.TURN_NUMBER, Sense.ASIDE) and (left == "/" or before.name == "of")
    if not is_short:  # the second number of `132 / 1296` is no guess, unless marks follow it
        is_total = is_limit and before.has(Sense.ASIDE) and not after.has(Sense.COUNT, Sense.SIGN, *VERDICTS)
        return number.with_only(Sense.ASIDE) if is_total else number
    if is_limit or (before.has(Sense.GAME) and not left):
        return number.with_only(Sense.ASIDE)
    return number.with_only(Sense.TURN_NUMBER) if _is_turn_number(before, number, after) else number


def _is_turn_number(before: Token, number: Token, after: Token) -> bool:
    """Return whether a number is the number of a turn, as in `3rd`, `Guess 3`, or `3.` at a line's start."""
    left, right = number.gap_before.strip(), number.gap_after.strip()
    if after.name in _ORDINALS and not number.gap_after:
        return True
    # The first digit of `Guess 1 1 2 2`, `1.1.2.2` or `[1][2]` starts a code, and numbers nothing.
    digit_follows = after.text.isdigit() and len(after.text) == 1
    if before.has(Sense.TURN, Sense.NUMBERING) and left in ("", ".", "(") and not before.has(Sense.SYMBOL):
        is_count = not right and after.name in ("black", "white", "bull", "cow")
        starts_code = digit_follows and number.gap_after in (" ", ",", ", ", ":", "-") and before.name != "№"
        return not (is_count or starts_code)
    is_first = before is NO_TOKEN or before.has(Sense.ASIDE)
    is_closed = right[:1] in (".", ")", "]") or (right[:1] == ":" and len(number.text) == 1)
    is_like_code = " " not in number.gap_after or after.gap_after.strip() == right or not after.gap_after
    return is_first and is_closed and not (digit_follows and is_like_code)
