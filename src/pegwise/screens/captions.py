"""What a match is called on screen."""

from pegwise.core.match import Match, Origin, Rival
from pegwise.core.names import read_name
from pegwise.screens import puzzle_captions
from pegwise.wording.english import guesses

_SHORT_NAME = 9
_KINDS = {Origin.CHALLENGE: "Challenge", Origin.GIVEN: "Given code"}


def game_number(match: Match, *, setting: bool = False) -> str:
    """While `setting`, the game meant is the one about to begin."""
    codes = len(match.games) + 1 if setting else len(match.games)
    return f"game {(codes + 1) // 2} of {match.length}"  # a game has a code from each player


def _short_names(players: tuple[str, ...]) -> list[str]:
    """So that both totals fit the smallest screen: first names or, if those are alike, last names."""
    for place in (0, -1):
        names = [_short(name, place) for name in players]
        if len(set(names)) == len(names):
            return names
    return [f"Player {number}" for number, _ in enumerate(players, 1)]


def _short(name: str, place: int) -> str:
    word = name if len(name) <= _SHORT_NAME else name.split()[place]
    return word if len(word) <= _SHORT_NAME else f"{word[: _SHORT_NAME - 1]}…"


def heading(match: Match, *, setting: bool = False) -> str:
    """Over the board."""
    if len(match.players) > 1:
        names = _short_names(match.players)
        totals = ", ".join(f"{name}: {match.total(player)}" for player, name in enumerate(names))
        return f"{game_number(match, setting=setting).capitalize()}. {totals}"
    if match.origin is Origin.PUZZLE:
        return puzzle_captions.heading(match)
    if match.day:
        replay = ", not ranked" if match.origin is Origin.DAILY_REPLAY else ""
        return f"Daily code of {match.day} on {match.rules.name}{replay}"
    return f"{_KINDS.get(match.origin, 'Pegwise')} on {match.rules.name}"


def guess_number(match: Match) -> str:
    if match.origin is Origin.PUZZLE:
        return "one guess"
    return f"guess {len(match.game.turns) + 1} of {match.rules.guess_limit}"


def rivals_name(rival: Rival) -> str:
    """A sender who never gave a name is "Player 1", which would mean nothing to their friend."""
    return "Your friend" if rival.name in ("", read_name("")) else rival.name


def rivals_result(match: Match) -> str:
    if not (rival := match.rival):
        return ""
    result = "didn't crack it" if rival.score > match.rules.guess_limit else f"took {guesses(rival.score)}"
    helped = ", with hints" if rival.hinted else ""
    return f"{rivals_name(rival)} {result}{helped}."


def summary(match: Match) -> str:
    """An unfinished match, in a list."""
    board = match.rules.name
    if len(match.players) > 1:
        return f"{board}, {game_number(match, setting=not match.playing)}"
    if match.origin is Origin.PUZZLE:
        return f"{board}, {puzzle_captions.kind(match)}"
    return f"{board}{', daily' if match.day else ''}, {guesses(len(match.game.turns))}"
