"""What a web page must know, and may say, to mark a game's guesses before Python has started."""

from datetime import date
from typing import NamedTuple

from pegwise.app.flow.entry.editor import DraftEditor
from pegwise.app.flow.flow import Flow
from pegwise.app.screens.common import captions
from pegwise.app.screens.play.game import GameScreen
from pegwise.app.screens.play.mark_explainer import is_beginner
from pegwise.app.screens.referee import Referee
from pegwise.app.view.controls import Message, Tone
from pegwise.app.view.draft import Draft
from pegwise.app.view.views import View
from pegwise.core.marking import mark
from pegwise.core.match import Match, Origin, Rival
from pegwise.core.rules import BLANK, NAMED, Rules, code_at, has_blanks
from pegwise.core.symbols import Spelling
from pegwise.wording.messages import _


class EarlyGame(NamedTuple):
    """A game that the page may go on with."""

    board: str
    secret: str  # empty for a game that isn't saved yet, whose code the page works out or draws
    match_id: str
    played: int  # guesses so far
    statuses: list[str]  # the status line after each further guess
    final_status: str  # once the game is over. It has no date, since a daily may be of any day
    explains_marks: bool
    crosses_out: bool
    next_turn: View | None  # without this turn's hint and half-made guess. A new game has neither


def early_game(flow: Flow) -> EarlyGame | None:
    """Return the game on the top screen, if it is one person's game on a named board and is still open."""
    screen = flow.top_screen
    if not isinstance(screen, GameScreen):
        return None
    match, match_id = screen.match, screen.referee.id
    if match.rules not in NAMED.values() or len(match.players) > 1 or match.origin is Origin.PUZZLE:
        return None
    if flow.settings.warns or flow.settings.counts_codes:  # these helps cost a ranking, so none may be missed
        return None
    is_saved, miss = bool(flow.store.match(match_id)), near_miss(match.rules, match.game.secret)
    later: list[Match] = [match.with_guess(miss)]
    while later[-1].playing:
        later.append(later[-1].with_guess(miss))
    return EarlyGame(
        match.rules.name,
        match.game.secret if is_saved else "",
        match_id if is_saved else "",
        len(match.game.turns),
        [captions.status_line(each, flow.today()) for each in later if each.playing],
        captions.subheading(match._replace(day=None)),
        is_beginner(flow.store),
        flow.settings.crosses_out,
        GameScreen(Referee(flow, later[0], match_id)).view() if is_saved and later[0].playing else None,
    )


def near_miss(rules: Rules, secret: str) -> str:
    """Return a guess that doesn't win, and that crosses nothing out."""
    guesses = (code_at(rules, number) for number in range(rules.size))
    return next(guess for guess in guesses if guess != secret and any(mark(secret, guess)))


def early_messages(rules: Rules) -> dict[str, Message]:
    """Return all that the page may say about a game on this board, by the names that it asks for."""
    blank = _("Fill every hole first. If you mean a blank, place a {key}.", key=BLANK)
    full_row = DraftEditor(Spelling(rules))
    full_row.draft = Draft.from_code(code_at(rules, 0))
    return {
        "silent": Message(),
        "done": full_row.guide(""),
        "gaps": Message(blank if has_blanks(rules) else _("Fill every hole first.")),
        "repeats": Message(_("This board has no repeats. Change one of the pegs that are the same.")),
        "again": Message(_("You have already played that guess. It would get the same marks.")),
        "hint": Message(_("Your hint is on its way. You can go on guessing."), Tone.WAITING),
        "coming": Message(_("That button will work in a moment. You can go on guessing."), Tone.WAITING),
        "won": Message(_("You cracked it! Your result is on its way."), Tone.GOOD),
        "lost": Message(_("You are out of guesses. Your result is on its way.")),
    }


def daily_headings(rules: Rules) -> list[str]:
    """Return the heading of today's daily, and that of an earlier day's."""
    dailies = (Match(rules, (), origin, day=date.min) for origin in (Origin.DAILY, Origin.DAILY_REPLAY))
    return [
        captions.heading(match, today) for match, today in zip(dailies, (date.min, date.max), strict=True)
    ]


def greetings(rules: Rules, name: str) -> list[list[str]]:
    """Return what a challenge says of its sender, for each score from 0, without hints and then with.

    A score of 0 stands for a sender who set the code.
    """
    return [
        [
            captions.rivals_result(rules, Rival(name, score, hinted)) if score else captions.sent_by(name)
            for hinted in (False, True)
        ]
        for score in range(rules.guess_limit + 2)
    ]
