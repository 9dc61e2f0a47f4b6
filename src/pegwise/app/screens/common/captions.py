"""The titles, status lines and short sentences that describe a match on screen."""

from datetime import date

from pegwise.app.screens.common import puzzle_captions
from pegwise.app.view.controls import Side
from pegwise.core.match import Match, Origin, Rival
from pegwise.core.names import given_name
from pegwise.core.rules import BLANK, Rules, has_blanks
from pegwise.core.titles import title_of
from pegwise.wording.dates import short_date, weekday_and_date
from pegwise.wording.english import capitalise, guesses
from pegwise.wording.messages import _, in_words
from pegwise.wording.sentence import spaced

_ORIGIN_LABELS = {
    Origin.CHALLENGE: "Challenge",
    Origin.CHALLENGE_REPLAY: "Challenge replay",
    Origin.DAILY: "Daily code",
    Origin.DAILY_REPLAY: "Daily replay",
}


def is_you(label: str) -> bool:
    """Return whether a player's label is "You", who needs sentences of their own."""
    return label == _("You")


def _game_number(match: Match, *, setting: bool) -> int:
    """Return the number of a match's game, which has a code from each player. `setting` begins a code."""
    return (len(match.games) + setting + 1) // 2


def scoreboard(match: Match, lit: int) -> tuple[Side, ...]:
    """Return both players' totals, with player number `lit` highlighted. A solo game has no scoreboard."""
    players = range(2) if len(match.players) > 1 else ()
    return tuple(Side(match.name_of(player), match.total(player), player == lit) for player in players)


def heading(match: Match, today: date | None = None, *, setting: bool = False) -> str:
    """Return the title over a match's board: which game it is for two players, or else the kind of game."""
    if len(match.players) > 1:
        return _("Game {game} of {games}", game=_game_number(match, setting=setting), games=match.length)
    if match.origin is Origin.PUZZLE:
        return puzzle_captions.heading(match)
    if match.origin is Origin.DAILY and match.day == today:
        return "Today's code"
    if match.origin is Origin.DAILY_REPLAY and match.day != today:
        return "Past daily"
    return _ORIGIN_LABELS.get(match.origin) or title_of(match.rules)


def subheading(match: Match) -> str:
    """Return what the heading of a solo game leaves out: its board and its day, where it has them."""
    board = [title_of(match.rules)] if match.origin in _ORIGIN_LABELS else []
    return " · ".join(board + ([weekday_and_date(match.day)] if match.day else []))


def status_line(match: Match) -> str:
    """Return the status line during play: whose guess it is and which, after the board and day if needed."""
    name, number = match.name_of(match.cracker), guess_number(match)
    whose = capitalise(number) if is_you(name) else f"{name}, {number}"
    board = [title_of(match.rules)] if match.origin in _ORIGIN_LABELS else []
    day = [short_date(match.day)] if match.day and match.origin is Origin.DAILY_REPLAY else []
    return " · ".join([*board, *day, whose])


def goal_text(rules: Rules) -> str:
    """Return all that a new player needs to know before the first guess."""
    return spaced(
        _("Find the hidden code. Choose {holes} pegs for your first guess.", holes=in_words(rules.holes)),
        _("The pegs may repeat.") if rules.repeats else _("The code's pegs are all different."),
        _("{key} is a blank, which counts as a colour.", key=BLANK) if has_blanks(rules) else "",
    )


def guess_prompt(rules: Rules, played: int) -> str:
    """Return what the row being entered is called, after `played` guesses."""
    return _("Guess {guess} of {limit}", guess=played + 1, limit=rules.guess_limit)


def guess_number(match: Match) -> str:
    """Return text such as `guess 3 of 10`, or `one guess` in a puzzle."""
    if match.origin is Origin.PUZZLE:
        return "one guess"
    return f"guess {len(match.game.turns) + 1} of {match.rules.guess_limit}"


def winner_text(match: Match) -> str:
    """Return who won a finished match: `Bob wins`, `You win` or `A draw`."""
    name = match.name_of(match.winners[0])
    if len(match.winners) > 1:
        return "A draw"
    return "You win" if is_you(name) else f"{name} wins"


def final_score(match: Match) -> str:
    """Return a finished match's winner and totals, such as `Bob wins, 2 to 3`."""
    low, high = sorted((match.total(0), match.total(1)))
    return f"{winner_text(match)}, {low} to {high}"


def rivals_name(rival: Rival) -> str:
    """Return the name of a challenge's sender, or `Your friend` if the sender gave none."""
    return given_name(rival.name) or _("Your friend")


def sent_by(name: str) -> str:
    """Return a sentence on who sent a challenge that came without a score."""
    return _("{name} sent this code.", name=name) if name else _("A friend sent this code.")


def rivals_result(rules: Rules, rival: Rival) -> str:
    """Return a sentence on how a challenge's sender did, such as `Ann took 4 guesses.`"""
    result = "didn't crack it" if rival.score > rules.guess_limit else f"took {guesses(rival.score)}"
    return f"{rivals_name(rival)} {result}{', with hints' if rival.hinted else ''}."


def summary(match: Match) -> str:
    """Return a line on an unfinished match for a list, such as `Classic challenge, guess 3 of 10`."""
    board = title_of(match.rules)
    if len(match.players) > 1:
        game = _game_number(match, setting=not match.playing)
        return _("{board}, game {game} of {games}", board=board, game=game, games=match.length)
    if match.origin is Origin.PUZZLE:
        return f"{board}, {puzzle_captions.kind_label(match)}"
    kind = f" {_ORIGIN_LABELS[match.origin].lower()}" if match.origin in _ORIGIN_LABELS else ""
    return f"{board}{kind}, {guess_number(match)}"
