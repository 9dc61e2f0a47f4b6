"""The tail that follows a challenge's text or a daily's link: which challenge it is, and who sent it.

It comes after an `&`, where versions 2 and 3 stop reading. docs/reference/challenges.md has the format.
"""

from contextlib import suppress
from datetime import date

from pegwise.core.challenges import ChallengeResult, id_from_code, id_from_day
from pegwise.core.daily import daily_code
from pegwise.core.game import Game, score
from pegwise.core.match import Rival
from pegwise.core.names import given_name
from pegwise.core.players import ID_BITS, Player, player_id
from pegwise.core.rules import Rules
from pegwise.core.seeded import seeded_number
from pegwise.formats.challenges.packing import (
    CHECK,
    number_as_text,
    pack,
    read_checked,
    text_as_number,
    unpack,
    write_checked,
)
from pegwise.formats.challenges.texts import Challenge, write_challenge

# Links that have been sent depend on these: never change them.
_DIGITS = "0123456789BCDFGHJKLMNPQRSTVWXYZ"  # without vowels, so that no tail spells a word
_GROUP = 8  # digits between hyphens, at which a chat program can wrap the line
_IDS, _DAYS = 2**ID_BITS, 2**22
_DAILY_FIELDS = (_IDS, 27, 2)  # sender, score, hinted
_MOST_DIGITS = 320  # the largest board's 25 guesses take 310


def result_in(challenge: Challenge) -> ChallengeResult:
    """Return all that a text says without a tail. Its player has an empty id."""
    rules, code, rival = challenge
    name, used, hinted = rival or ("", None, False)
    return ChallengeResult(id_from_code(rules, code), rules, code, Player("", given_name(name)), used, hinted)


def write_with_tail(result: ChallengeResult, day: date | None = None) -> str:
    """Return a challenge's text and its tail. `day` is that of a daily code."""
    rules, sender = result.rules, result.player
    rival = Rival(sender.reported_name, result.score, result.hinted) if result.score else None
    text = write_challenge(rules, result.code, rival)
    # The guess that cracked the code is left out, since the text has it.
    keys = "".join(guess for guess in result.guesses if guess != result.code)
    values = bool(day), day.toordinal() if day else int(result.challenge, 16), int(sender.id, 16)
    sizes = 2, _DAYS if day else _IDS, _IDS, *[len(rules.symbols)] * len(keys)
    name = 0 if rival else text_as_number(sender.name)
    return text + _write_tail(pack((*values, *map(rules.symbols.index, keys)), sizes, name), text)


def read_tail(challenge: Challenge, tail: str) -> tuple[ChallengeResult, date | None] | None:
    """Return the result and any daily's date in a challenge and its tail's digits, or None if damaged."""
    result, rules = result_in(challenge), challenge.rules
    with suppress(ValueError, OverflowError):  # a wrong check, or a date, a guess or a name that can't be
        is_daily, rest = unpack(_read_tail(tail, write_challenge(*challenge)), (2,))
        misses = (result.score or 1) - 1
        sizes = _DAYS if is_daily else _IDS, _IDS, *[len(rules.symbols)] * misses * rules.holes
        which, sender, *places, name = unpack(rest, sizes)
        day = date.fromordinal(which) if is_daily else None
        keys = "".join(rules.symbols[place] for place in places)
        guesses = [keys[start : start + rules.holes] for start in range(0, len(keys), rules.holes)]
        result = result._replace(
            challenge=id_from_day(rules, day) if day else player_id(which),
            player=Player(player_id(sender), result.player.name or _read_name(name)),
            guesses=(*guesses, *[result.code] * result.is_cracked),
        )
        is_true_score = not result.score or score(game_of(result)) == result.score
        if is_true_score and (not day or daily_code(rules, day) == result.code):
            return result, day
    return None


def write_daily_tail(result: ChallengeResult, day: date) -> str:
    """Return the tail for a daily's link. It has no guesses, since they would give the code away."""
    values = int(result.player.id, 16), result.score or 0, result.hinted
    payload = pack(values, _DAILY_FIELDS, text_as_number(result.player.name))
    return _write_tail(payload, f"{result.rules.name}/{day}")


def read_daily_tail(rules: Rules, day: date, tail: str) -> ChallengeResult | None:
    """Return the result in the digits of a daily link's tail, or None if they are damaged."""
    with suppress(ValueError):
        sender, used, hinted, name = unpack(_read_tail(tail, f"{rules.name}/{day}"), _DAILY_FIELDS)
        if 0 < used <= rules.guess_limit + 1:
            return daily_result(rules, day, Player(player_id(sender), _read_name(name)), used, bool(hinted))
    return None


def daily_result(rules: Rules, day: date, player: Player, used: int, hinted: bool) -> ChallengeResult:
    return ChallengeResult(id_from_day(rules, day), rules, daily_code(rules, day), player, used, hinted)


def game_of(result: ChallengeResult) -> Game:
    """Return the game that a result's guesses make. Raises `BadInput` if they couldn't have been played."""
    game = Game(result.rules, result.code)
    for guess in result.guesses:
        game = game.play(guess)
    return game


def _write_tail(payload: int, head: str) -> str:
    """Write a number as a tail, with a check that ties it to what it follows: `&R-1K0ZQ3M8-7TW`."""
    return "&R" + write_checked(payload, seeded_number(CHECK, "tail", head), _DIGITS, _GROUP)


def _read_tail(tail: str, head: str) -> int:
    """Return the number that a tail's digits hold. Raises `ValueError` if the check fails."""
    return read_checked(tail[:_MOST_DIGITS], seeded_number(CHECK, "tail", head), _DIGITS)


def _read_name(number: int) -> str:
    return given_name(number_as_text(number))
