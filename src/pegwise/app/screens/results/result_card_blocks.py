"""The blocks of the result card's page: the outcome, the sound guesses, and the chart of past games."""

from pegwise.app.screens.common.after_game import praise_for
from pegwise.app.view.page import Bar, Distribution, Outcome
from pegwise.coach.values.reviews import Commentary
from pegwise.core.game import Game
from pegwise.core.match import Match
from pegwise.core.record import Record
from pegwise.core.symbols import Spelling
from pegwise.wording.english import capitalise, number_word

_MOST_BARS = 5  # before the rest are put together


def outcome_of(match: Match, par: float | None) -> Outcome:
    """Return the result card's headline block: how the game ended, its code, and how it compares with par."""
    game = match.game
    if not game.over:
        return Outcome("", "Given up", "The code stays hidden, so you can still replay it.")
    code = Spelling(game.rules).write(game.secret)
    if not game.won:
        return Outcome(code, "Not this time", "That was the code. The next one could be yours.")
    headline = f"{praise_for(game)} Cracked in {len(game.turns)}!".lstrip()
    helped = "With hints. " if match.hinted else ""
    return Outcome(code, headline, (helped + _compare_with_par(par, len(game.turns))).rstrip(), is_won=True)


def _compare_with_par(par: float | None, used: int) -> str:
    """Return a sentence that compares the guesses `used` with par, or nothing if par isn't known."""
    if par is None:
        return ""
    over = round(used - par)
    verdict = "Better than" if used < par else "Close to"
    if over > 0:
        verdict = f"{capitalise(number_word(over))} over"
    return f"{verdict} par: the best play averages {par:.1f}."


def sound_guesses_figure(commentary: Commentary | None) -> tuple[str, str]:
    """Return a figure such as `4 of 5`, and its label. The figure is empty until the review is finished."""
    if not (commentary and commentary.is_finished):
        return "", "sound guesses"
    guesses = len(commentary.critiques)
    return f"{guesses - len(commentary.mistakes)} of {guesses}", "sound guesses"


def games_by_guesses_chart(record: Record, latest: Game | None) -> Distribution:
    """Return a bar chart of the player's games by guesses used, with the `latest` game's bar highlighted."""
    just_used = len(latest.turns) if latest and latest.won else 0
    first = max(min(record.wins, default=0) - 1, 1)
    last = first + _MOST_BARS
    rows = [(str(used), record.wins.get(used, 0), used == just_used) for used in range(first, last)]
    if slow := sum(games for used, games in record.wins.items() if used >= last):
        rows.append((f"{last}+", slow, just_used >= last))
    if lost := record.played - record.won:
        rows.append(("Lost", lost, bool(latest and not latest.won)))
    bars = tuple(Bar(label, games, f"{games:,}" if games else "") for label, games, _ in rows)
    lit = next((index for index, (_, _, is_lit) in enumerate(rows) if is_lit), None)
    return Distribution("Your games, by guesses", bars, lit)
