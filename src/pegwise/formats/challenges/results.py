"""Turns a class's messages into one list of results."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from pegwise.core.challenges import ChallengeResult
from pegwise.core.errors import BadInput
from pegwise.core.names import LONGEST_NAME, given_name, strip_invisible
from pegwise.core.players import Player
from pegwise.core.rules import Rules
from pegwise.formats.challenges.links import Link
from pegwise.formats.challenges.messages import day_in, headline_pattern, label_pattern, scan, undisguise
from pegwise.formats.challenges.tails import daily_result

MARK_EMOJI = "⚫", "⚪", "➖"  # exact, misplaced and unmarked
# The name that a chat's export puts before a message, as in `[10:15] Ann: ` or `10:15 - Ann: `.
_SPEAKER = re.compile(r"(?:^|[]-] )([^][:>\n]{1,60}): \S*$")
_LONGEST_QUOTE = 48  # characters, which is room for a date, a time and a name


class Damage(NamedTuple):
    """A link in a chat that can't be read."""

    line: int
    opening: str  # the start of its message's first line, which is safe to print


class Sighting(NamedTuple):
    """A link in a chat, with what surrounds it. That is all that can tell senders without ids apart."""

    link: Link
    speaker: str = ""
    marks: str = ""  # of every guess, if the message has them all


class ClassResults(NamedTuple):
    """The results for one challenge, the best first."""

    results: list[ChallengeResult]
    day: date | None  # of a daily code


def read_chat(text: str) -> tuple[list[Sighting], list[Damage]]:
    """Return the challenges and results in a text, and the lines that have a damaged one."""
    text = undisguise(text)
    starts = [headline.start() for headline in headline_pattern().finditer(text)]
    sightings: list[Sighting] = []
    damaged: dict[int, Damage] = {}
    line, counted = 1, 0
    for start, end in pairwise([0, *starts, len(text)]):
        for index, (position, found) in enumerate(_read_message(text, start, end)):
            if isinstance(found, Sighting):
                sightings.append(found)
            else:
                line, counted = line + text.count("\n", counted, position), position
                if line not in damaged:
                    # Only the first link under a headline is surely part of the same message.
                    is_under_headline = index == 0 and headline_pattern().match(text, start)
                    opening = _start_of_line(text, start if is_under_headline else position)
                    damaged[line] = Damage(line, opening)
    return sightings, list(damaged.values())


def _start_of_line(text: str, position: int) -> str:
    """Return the first words of the line that has this position, without control characters."""
    start = text.rfind("\n", 0, position) + 1
    line = text[start : start + 4 * _LONGEST_QUOTE].partition("\n")[0]
    words = strip_invisible(" ".join(line.split()))
    return f"{words[:_LONGEST_QUOTE].rstrip()}..." if len(words) > _LONGEST_QUOTE else words


def _read_message(text: str, start: int, end: int) -> Iterator[tuple[int, Sighting | BadInput]]:
    """Yield what lies between one shared game's headline and the next, with its place in the text."""
    message = text[start:end]
    found, headline = [*scan(message)], headline_pattern().match(message)
    marks = _marks_under(headline, message[: found[0][0]] if found else message) if headline else ""
    if headline and (daily := _daily_in(headline, _speaker_before(text, start))):
        first = found[0][1] if found else daily._replace(result=None)
        # The headline is all that there is of a daily that was shared without a tail.
        if isinstance(first, Link) and not (first.result and _is_same_game(first, daily)):
            yield start, Sighting(daily, marks=marks)
            headline = None
    for index, (position, link) in enumerate(found):
        if isinstance(link, BadInput):
            yield start + position, link
        elif headline and index == 0:
            yield start, Sighting(link, _speaker_before(text, start), marks)
        else:
            yield start + position, Sighting(link, _speaker_before(text, start + position))


def _is_same_game(one: Link, other: Link) -> bool:
    return bool(one.result and other.result and one.result.code == other.result.code)


def _marks_under(headline: re.Match[str], message: str) -> str:
    """Return the marks in a shared game, or "" if some are missing, as in the preview of a quoted message."""
    rows = re.findall(f"[{''.join(MARK_EMOJI)}]+", message)
    is_whole = headline["used"] in ("X", str(len(rows))) and len(set(map(len, rows))) == 1
    return "".join(rows) if is_whole else ""


def _daily_in(headline: re.Match[str], speaker: str) -> Link | None:
    """Return the result in the headline of a first try at a daily code, under the name in the chat."""
    with suppress(BadInput):
        if headline["daily"] and not headline["replayed"]:
            rules, day = Rules.named(headline["board"]), day_in(headline)
            used = rules.guess_limit + 1 if headline["used"] == "X" else int(headline["used"])
            result = daily_result(rules, day, Player("", speaker), used, bool(headline["hinted"]))
            return Link(rules, result, day) if 0 < used <= rules.guess_limit + 1 else None
    return None


def _speaker_before(text: str, position: int) -> str:
    line = text[max(position - 200, 0) : position].rpartition("\n")[2]
    speaker = _SPEAKER.search(label_pattern().sub("", line))
    with suppress(BadInput):
        return given_name(speaker[1].strip()[:LONGEST_NAME]) if speaker else ""
    return ""


def group_results(sightings: Iterable[Sighting]) -> list[ClassResults]:
    """Return each challenge's results without repeats, in the order in which the challenges first appear."""
    seen = [(each.link.result, each) for each in sightings if each.link.result]
    # A text without ids answers the last challenge before it that has its code, or else the first after it.
    ids = {(result.rules, result.code): result.challenge for result, _ in reversed(seen) if result.player.id}
    groups: dict[str, list[tuple[ChallengeResult, Sighting]]] = {}
    for result, sighting in seen:
        if result.player.id or sighting.link.day:
            ids[result.rules, result.code] = result.challenge
        challenge = ids.get((result.rules, result.code), result.challenge)
        if result.score:
            groups.setdefault(challenge, []).append((result._replace(challenge=challenge), sighting))
    return [
        ClassResults(
            sorted(_without_repeats(group), key=rank),
            next(filter(None, (each.link.day for _, each in group)), None),
        )
        for group in groups.values()
    ]


def rank(result: ChallengeResult) -> tuple[int, bool, str]:
    """Return what results are sorted by: the fewest guesses, then no hint, and then the name."""
    return result.score or 0, result.hinted, result.player.reported_name.casefold()


def _without_repeats(group: list[tuple[ChallengeResult, Sighting]]) -> Iterator[ChallengeResult]:
    """Yield the first result from each id, and then each result without an id that isn't like an earlier."""
    senders: set[str] = set()
    kept: dict[tuple[int | None, bool], set[tuple[str, str]]] = {}
    for result, sighting in sorted(group, key=lambda each: (not each[0].player.id, not each[1].marks)):
        alike = kept.setdefault((result.score, result.hinted), set())
        name, marks = result.player.name or sighting.speaker, sighting.marks
        # A text says for certain that its sender gave no name, but a daily's headline doesn't.
        may_be_anyone = not name and sighting.link.day
        is_repeat = (
            result.player.id in senders
            if result.player.id
            else any((may_be_anyone or name == other) and marks in ("", theirs) for other, theirs in alike)
        )
        if not is_repeat:
            senders.add(result.player.id)
            alike |= {(name, marks), (result.player.name, marks)}
            yield result
