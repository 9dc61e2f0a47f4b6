"""What a match is called on screen."""

from datetime import date

from pegwise.app.screens import puzzle_captions
from pegwise.core.match import Match, Origin, Rival
from pegwise.core.names import YOU, is_unnamed
from pegwise.core.rules import BLANK, Rules, design_of, has_blanks
from pegwise.core.titles import title_of
from pegwise.wording.dates import short_date, weekday_and_date
from pegwise.wording.english import capital, guesses

_SHORT_NAME = 9
_KINDS = {
    Origin.CHALLENGE: "Challenge",
    Origin.CHALLENGE_REPLAY: "Challenge replay",
    Origin.DAILY: "Daily code",
    Origin.DAILY_REPLAY: "Daily replay",
}


def game_number(match: Match, *, setting: bool = False) -> str:
    """`game 2 of 3`. While `setting`, the game meant is the one about to begin."""
    codes = len(match.games) + 1 if setting else len(match.games)
    return f"game {(codes + 1) // 2} of {match.length}"  # a game has a code from each player


def _short_names(match: Match) -> list[str]:
    """Names that fit the smallest screen: first names or, if those are alike, last names."""
    for place in (0, -1):
        names = [_short(match.name_of(player), place) for player in (0, 1)]
        if len(set(names)) == len(names):
            return names
    return ["Player 1", "Player 2"]


def _short(name: str, place: int) -> str:
    word = name if len(name) <= _SHORT_NAME else name.split()[place]
    return word if len(word) <= _SHORT_NAME else f"{word[: _SHORT_NAME - 1]}…"


def heading(match: Match, today: date | None = None, *, setting: bool = False) -> str:
    """The title over a match's board."""
    if len(match.players) > 1:
        totals = ", ".join(f"{name}: {match.total(at)}" for at, name in enumerate(_short_names(match)))
        return f"{game_number(match, setting=setting).capitalize()}. {totals}"
    if match.origin is Origin.PUZZLE:
        return puzzle_captions.heading(match)
    if match.origin is Origin.DAILY and match.day == today:
        return "Today's code"
    if match.origin is Origin.DAILY_REPLAY and match.day != today:
        return "Past daily"
    return _KINDS.get(match.origin) or title_of(match.rules)


def subheading(match: Match) -> str:
    """What the heading of a game played alone leaves out: its board, and its day."""
    board = [title_of(match.rules)] if match.origin in _KINDS else []
    return " · ".join(board + ([weekday_and_date(match.day)] if match.day else []))


def progress(match: Match) -> str:
    """Whose guess it is, and which."""
    name, number = match.name_of(match.cracker), guess_number(match)
    whose = capital(number) if name == YOU else f"{name}, {number}"
    board = [title_of(match.rules)] if match.origin in _KINDS else []
    day = [short_date(match.day)] if match.day and match.origin is Origin.DAILY_REPLAY else []
    return " · ".join([*board, *day, whose])


def goal(rules: Rules) -> str:
    """All that a stranger needs before the first guess."""
    things = design_of(rules).kind
    repeats = f"{capital(things)} may repeat." if rules.repeats else f"Its {things} are all different."
    blanks = f" {BLANK} is a blank, which counts as a colour." if has_blanks(rules) else ""
    return f"Find the hidden code: choose {rules.holes} {things}, then Done. {repeats}{blanks}"


def guess_number(match: Match) -> str:
    if match.origin is Origin.PUZZLE:
        return "one guess"
    return f"guess {len(match.game.turns) + 1} of {match.rules.guess_limit}"


def winner(match: Match) -> str:
    """Of a finished match: `Bob wins`, `You win` or `A draw`."""
    name = match.name_of(match.winners[0])
    if len(match.winners) > 1:
        return "A draw"
    return "You win" if name == YOU else f"{name} wins"


def verdict(match: Match) -> str:
    low, high = sorted((match.total(0), match.total(1)))
    return f"{winner(match)}, {low} to {high}"


def rivals_name(rival: Rival) -> str:
    return "Your friend" if is_unnamed(rival.name) else rival.name


def rivals_result(rules: Rules, rival: Rival) -> str:
    result = "didn't crack it" if rival.score > rules.guess_limit else f"took {guesses(rival.score)}"
    return f"{rivals_name(rival)} {result}{', with hints' if rival.hinted else ''}."


def summary(match: Match) -> str:
    """An unfinished match, for a list: `Classic challenge, guess 3 of 10`."""
    board = title_of(match.rules)
    if len(match.players) > 1:
        return f"{board}, {game_number(match, setting=not match.playing)}"
    if match.origin is Origin.PUZZLE:
        return f"{board}, {puzzle_captions.kind(match)}"
    kind = f" {_KINDS[match.origin].lower()}" if match.origin in _KINDS else ""
    return f"{board}{kind}, {guess_number(match)}"
