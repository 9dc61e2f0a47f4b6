"""The titles, status lines and short sentences that describe a match on screen."""

from datetime import date

from pegwise.app.screens.common import puzzle_captions
from pegwise.app.view.controls import Side
from pegwise.core.match import Match, Origin, Rival
from pegwise.core.names import given_name, shown_name
from pegwise.core.rules import BLANK, Rules, has_blanks
from pegwise.core.titles import title_of
from pegwise.wording.dates import short_date, weekday_and_date
from pegwise.wording.messages import _, ngettext
from pegwise.wording.sentence import spaced

_SHARED_CODES = (Origin.CHALLENGE, Origin.CHALLENGE_REPLAY, Origin.DAILY, Origin.DAILY_REPLAY)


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
    return {
        Origin.CHALLENGE: _("Challenge"),
        # Translators: A replay is another game at a code that the player has seen already.
        Origin.CHALLENGE_REPLAY: _("Challenge replay"),
        Origin.DAILY: _("Today's code") if match.day == today else _("Daily code"),
        # Translators: A "daily" is a daily code.
        Origin.DAILY_REPLAY: _("Daily replay") if match.day == today else _("Past daily"),
    }.get(match.origin, title_of(match.rules))


def subheading(match: Match) -> str:
    """Return what the heading of a solo game leaves out: its board and its day, where it has them."""
    board = [title_of(match.rules)] if match.origin in _SHARED_CODES else []
    return " · ".join(board + ([weekday_and_date(match.day)] if match.day else []))


def status_line(match: Match, today: date) -> str:
    """Return the status line during play: whose guess it is and which, after the board and day if needed."""
    cracker = match.players[match.cracker]
    whose = _guess_number(match, "" if cracker.is_you else cracker.label)
    board = [title_of(match.rules)] if match.origin in _SHARED_CODES else []
    needs_day = match.origin is Origin.DAILY_REPLAY or match.day != today
    day = [short_date(match.day)] if match.day and needs_day else []
    return " · ".join([*board, *day, whose])


def goal_text(rules: Rules) -> str:
    """Return all that a new player needs to know before the first guess."""
    return spaced(
        ngettext(
            "Find the hidden code. Choose one peg for your first guess.",
            "Find the hidden code. Choose {number} pegs for your first guess.",
            rules.holes,
        ),
        _("The pegs may repeat.") if rules.repeats else _("The code's pegs are all different."),
        _("{key} is a blank, which counts as a colour.", key=BLANK) if has_blanks(rules) else "",
    )


def guess_prompt(rules: Rules, played: int) -> str:
    """Return what the row being entered is called, after `played` guesses."""
    return _("Guess {guess} of {limit}", guess=played + 1, limit=rules.guess_limit)


def _guess_number(match: Match, name: str) -> str:
    """Return which guess comes next, after a player's or a game's name if given: `Ann, guess 3 of 10`."""
    rules, played = match.rules, len(match.game.turns)
    if match.origin is Origin.PUZZLE:
        # Translators: A puzzle allows only one guess.
        return _("{name}, one guess", name=name) if name else _("One guess")
    if not name:
        return guess_prompt(rules, played)
    # Translators: The name is a player's or a game's, as in "Ann, guess 3 of 10" or "Classic, guess 3 of 10".
    return _("{name}, guess {guess} of {limit}", name=name, guess=played + 1, limit=rules.guess_limit)


def name_and_guesses(name: str, guesses: int | None) -> str:
    """Return a caption such as `Ann: 4 guesses`. For a lost game, `guesses` is None."""
    if guesses is None:
        return _("{name}: not cracked", name=name)
    return ngettext("{name}: 1 guess", "{name}: {count} guesses", guesses, name=name)


def say_what_a_loss_costs(rules: Rules) -> str:
    cost = rules.guess_limit + 1
    return ngettext("A lost game counts as 1 guess.", "A lost game counts as {count} guesses.", cost)


def winner_text(match: Match) -> str:
    """Return who won a finished match: `Bob wins!`, `You win!` or `A draw!`"""
    winner = match.players[match.winners[0]]
    if len(match.winners) > 1:
        return _("A draw!")
    return _("You win!") if winner.is_you else _("{name} wins!", name=winner.label)


def final_score(match: Match) -> str:
    """Return sentences that say that a match is over, who won, and by what totals."""
    winner, (low, high) = match.players[match.winners[0]], sorted((match.total(0), match.total(1)))
    if len(match.winners) > 1:
        # Translators: "That is the match" means that the match is over. The numbers are the two totals.
        return _("That is the match. A draw, {low} to {high}.", low=low, high=high)
    if winner.is_you:
        return _("That is the match. You win, {low} to {high}, with fewer guesses.", low=low, high=high)
    return _(
        "That is the match. {name} wins, {low} to {high}, with fewer guesses.",
        name=winner.label,
        low=low,
        high=high,
    )


def rivals_name(rival: Rival) -> str:
    """Return the name of a challenge's sender, or `Your friend` if the sender gave none."""
    return shown_name(given_name(rival.name)) or _("Your friend")


def sent_by(name: str) -> str:
    """Return a sentence on who sent a challenge that came without a score."""
    return _("{name} sent this code.", name=name) if name else _("A friend sent this code.")


def rivals_result(rules: Rules, rival: Rival) -> str:
    """Return a sentence on how a challenge's sender did, such as `Ann took 4 guesses.`"""
    name, score = rivals_name(rival), rival.score
    if score > rules.guess_limit and rival.hinted:
        # Translators: "It" is the code. Start this and the next three with {name}: it may be "Your friend".
        return _("{name} didn't crack it, with hints.", name=name)
    if score > rules.guess_limit:
        return _("{name} didn't crack it.", name=name)
    if rival.hinted:
        return ngettext(
            "{name} took {count} guess, with hints.",
            "{name} took {count} guesses, with hints.",
            score,
            name=name,
        )
    return ngettext("{name} took {count} guess.", "{name} took {count} guesses.", score, name=name)


def summary(match: Match) -> str:
    """Return a line on an unfinished match for a list, such as `Classic challenge, guess 3 of 10`."""
    board = title_of(match.rules)
    if len(match.players) > 1:
        game = _game_number(match, setting=not match.playing)
        return _("{board}, game {game} of {games}", board=board, game=game, games=match.length)
    if match.origin is Origin.PUZZLE:
        return f"{board}, {puzzle_captions.kind_label(match)}"
    titles: dict[Origin, str] = {
        # Translators: The board's title may be "Classic", or as long as "4 holes, 8 colours".
        Origin.CHALLENGE: _("{board} challenge", board=board),
        Origin.CHALLENGE_REPLAY: _("{board} challenge replay", board=board),
        Origin.DAILY: _("{board} daily code", board=board),
        Origin.DAILY_REPLAY: _("{board} daily replay", board=board),
    }
    return _guess_number(match, titles.get(match.origin, board))
