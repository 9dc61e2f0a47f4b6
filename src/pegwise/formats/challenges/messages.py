"""Finds the challenges and daily links in a message or a whole chat, however they were wrapped or quoted."""

import re
from collections.abc import Iterator
from datetime import date
from functools import cache

from pegwise.core.errors import BadChallenge, BadInput
from pegwise.core.rules import AMIGA, Rules
from pegwise.formats.challenges.links import Link
from pegwise.formats.challenges.tails import read_daily_tail, read_tail, result_in
from pegwise.formats.challenges.texts import decode_challenge, find_challenge, read_challenge
from pegwise.wording.languages import translations_of
from pegwise.wording.messages import _

# What chat programs, redirects and exports make of a link's signs.
_DISGUISES = {
    "&": re.compile(r"&amp;|%26|\\u0026", re.IGNORECASE),
    "=": re.compile(r"%3D|(?<=challenge)=3D|(?<=daily)=3D(?=[a-z\d])|(?<=&day)=3D", re.IGNORECASE),
    "#": re.compile("%23"),
    "-": re.compile(r"[\u2010-\u2015\u2212]"),
    "\n": re.compile(r"\r\n?"),
    "": re.compile(r"[\u00ad\u200b\u200e\u200f\u2060\ufe0f\ufeff]|<wbr ?/?>"),
}
_BREAK = r"(?:=?[ \t]{0,9}\n[>\s]{0,40})"  # with the signs by which mail continues or quotes a line
_MOST_BREAKS = 6  # in a text or a tail, besides those after hyphens
_LONGEST_PIECE = 1000  # characters
_LONGEST_LABEL = 40
_FLAGS = re.IGNORECASE | re.ASCII


def _wrappable(word: str) -> str:
    """Return a pattern for a word that may be broken between any two characters."""
    return f"{_BREAK}?".join(word)


_START = re.compile(
    rf"(?<![0-9A-Z])(?P<text>P{_BREAK}?W{_BREAK}?[A-Z])"
    rf"|{_wrappable('#daily')}(?:{_BREAK}?={_BREAK}?(?P<board>[-\w]+(?:{_BREAK}[-\w]+(?=&))?))?(?![\w=])"
    rf"(?:{_BREAK}?{_wrappable('&day=')}(?P<day>(?:{_BREAK}?[-\d]){{0,10}}))?"
    rf"|(?P<lost>#challenge=)(?!{_BREAK}?P{_BREAK}?W)",
    _FLAGS,
)
_PIECE = re.compile(rf"{_BREAK}?(?:[0-9A-Z]|-{_BREAK}?)+", _FLAGS)
_TAIL_START = re.compile(rf"{_BREAK}?{_wrappable('&R')}(?![0-9A-Z_]*=[^\n])", _FLAGS)
# A word or a site's name may start as a challenge does.
_MEANT = re.compile(
    r"(?<=challenge=)"
    r"|(?:(?<=: )(?-i:PW[A-Z]-[A-Z]+\b)|PW[A-Z]-(?:[A-Z]{0,3}\d|\w{3,5}-\w))(?![-\w]{0,60}\.\w+/)",
    _FLAGS,
)
_DATE = r"\d{4}-\d\d-\d\d"


def _any_wording(english: str) -> str:
    """Return a pattern for a part of a shared game in any language. It stops short of any link."""
    wordings = [english, *(words for source, words in translations_of("headline") if source == english)]
    parts = (words.partition("{link}")[0].split() for words in sorted(wordings, key=len, reverse=True))
    return "|".join(" ".join(map(re.escape, words)) for words in parts).replace(re.escape("{date}"), _DATE)


@cache
def headline_pattern() -> re.Pattern[str]:
    """Return the pattern of a shared game's first line, in any language."""
    pattern = (
        rf"Pegwise (?P<board>[-\w]+) (?P<used>\d\d?|X)/\d+(?:, (?P<daily>{_any_wording('daily {date}')}))?"
        rf"(?:, (?P<replayed>{_any_wording('replayed')}))?(?:, (?P<hinted>{_any_wording('with hints')}))?"
    )
    return re.compile(pattern.replace(" ", r"[\s>]+"))


@cache
def label_pattern() -> re.Pattern[str]:
    """Return the pattern of the `Challenge: ` before a link, in any language."""
    return re.compile(rf"(?:{_any_wording('Challenge: {link}')}) ".replace(" ", r"\s"), re.IGNORECASE)


def day_in(headline: re.Match[str]) -> date:
    """Return the date in a daily game's headline. Raises `BadChallenge` if there is no such day."""
    return _read_date(re.findall(_DATE, headline["daily"])[0])


def undisguise(text: str) -> str:
    """Return a text with its links' own signs put back. Its lines keep their numbers."""
    for sign, disguise in _DISGUISES.items():
        text = disguise.sub(sign, text)
    return text


def scan(text: str) -> Iterator[tuple[int, Link | BadInput]]:
    """Yield where each link in an undisguised text starts, with the link or with what is wrong with it."""
    position = 0
    while start := _START.search(text, position):
        link: Link | BadInput | None
        try:
            link, position = _read_text_at(text, start.start()) if start["text"] else _read_daily_at(start)
        except BadInput as error:
            word = _PIECE.match(text, start.end())
            link, position = error, word.end() if word and "\n" not in word[0] else start.end()
        if link:
            yield start.start(), link


def find_links(message: str) -> list[Link]:
    """Return the challenges and daily codes in a pasted message. Raises `BadInput` if all are damaged."""
    text = undisguise(message)
    found = [link for _position, link in scan(text)]
    if not any(isinstance(link, Link) for link in found) and "#" not in text:
        # A text that was typed by hand may have spaces anywhere.
        found += [link for _position, link in scan("".join(text.split())) if isinstance(link, Link)]
    links = [link for link in found if isinstance(link, Link)]
    if errors := [error for error in found if isinstance(error, BadInput) and not links]:
        raise errors[-1]
    if not any(link.result or link.day for link in links):
        # A daily that was shared by version 3, or where no site is known, has its date only in words.
        if (headline := headline_pattern().search(text)) and headline["daily"]:
            return [Link(Rules.named(headline["board"]), day=day_in(headline))]
        if not links and find_challenge(text):
            return [read_whole_challenge(text)]
    return links


def read_link(link: str) -> Link | None:
    """Return the challenge or daily that a link or fragment opens, else None. Raise `BadInput` if damaged."""
    fragment = link.rpartition("#")[2].strip()
    is_ours = fragment.lower().startswith(("daily", "challenge="))
    return next(iter(find_links(f"#{fragment}")), None) if is_ours else None


def read_whole_challenge(text: str) -> Link:
    """Return a challenge without any tail, or raise the `BadChallenge` that says why the text isn't one."""
    challenge = read_challenge(text)
    return Link(challenge.rules, result_in(challenge))


def _read_date(text: str) -> date:
    try:
        return date.fromisoformat(re.sub(_BREAK, "", text))
    except ValueError:
        raise _damaged() from None


def _damaged() -> BadChallenge:
    return BadChallenge(_("That link is cut short or mistyped."), _("Ask for it again, and copy all of it."))


def _read_text_at(text: str, start: int) -> tuple[Link | None, int]:
    """Return the challenge that starts here, or None if it is only a word, and where it ends."""
    for bare, end in _unwrap(text, start):
        if challenge := decode_challenge(bare):
            if not (tail_start := _TAIL_START.match(text, end)):
                return Link(challenge.rules, result_in(challenge)), end
            for tail, tail_end in _unwrap(text, tail_start.end()):
                if found := read_tail(challenge, tail):
                    return Link(challenge.rules, *found), tail_end
            raise _damaged()
    bare, end = next(_unwrap(text, start))
    labels = label_pattern().finditer(text, start - _LONGEST_LABEL, start)
    if _MEANT.match(text, start) or any(label.end() == start for label in labels):
        return read_whole_challenge(bare), end  # This raises the error that says what is wrong.
    return None, end


def _read_daily_at(start: re.Match[str]) -> tuple[Link, int]:
    """Return the daily link that this match of `_START` begins, and where it ends."""
    if start["lost"]:
        raise _damaged()
    rules = Rules.named(re.sub(_BREAK, "", start["board"])) if start["board"] else AMIGA
    day = None if start["day"] is None else _read_date(start["day"])
    if not (day and (tail_start := _TAIL_START.match(start.string, start.end()))):
        return Link(rules, day=day), start.end()
    for tail, end in _unwrap(start.string, tail_start.end()):
        if result := read_daily_tail(rules, day, tail):
            return Link(rules, result, day), end
    raise _damaged()


def _unwrap(text: str, position: int) -> Iterator[tuple[str, int]]:
    """Yield the letters and digits that start here, and where they end, with one more line each time.

    Only the check can tell a wrapped line from the next message.
    """
    bare = ""
    for _line in range(_MOST_BREAKS + 1):
        if not (piece := _PIECE.match(text, position, position + _LONGEST_PIECE)):
            return
        bare, position = bare + re.sub("[^0-9A-Z]", "", piece[0].upper()), piece.end()
        yield bare, position
