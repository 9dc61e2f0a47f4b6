"""Starts or resumes each kind of game. With no `name`, a solo game uses the last solo player's name."""

from datetime import date

from pegwise.app.flow.flow import Flow
from pegwise.app.screens.referee import Phase, Referee
from pegwise.core.daily import daily_code
from pegwise.core.errors import BadName
from pegwise.core.match import Level, Match, Origin
from pegwise.core.names import is_unnamed, read_name, read_opponents
from pegwise.core.rules import Rules
from pegwise.formats.challenges.texts import Challenge


def remembered_name(flow: Flow, setting: str, player: int = 0) -> str:
    """Return the name that is saved under this setting or, failing that, this player's default name."""
    try:
        return read_name(flow.store.settings().get(setting, ""), player)
    except BadName:
        return read_name("", player)


def last_solo_name(flow: Flow) -> str:
    """Return the name that was last used for a solo game, or the default name."""
    return remembered_name(flow, "name")


def resume(flow: Flow, match_id: str, match: Match) -> None:
    """Go on with a saved match from its latest state, since another copy of Pegwise may have played on."""
    Referee(flow, flow.store.match(match_id) or match, match_id).go_to_next_phase()


def _start_solo_match(flow: Flow, match: Match, secret: str, name: str | None, match_id: str = "") -> None:
    match = match.with_player_name(name or last_solo_name(flow)).with_secret(secret)
    if name:
        flow.store.save_settings(name=name)
    Referee(flow, match, match_id, offers_name=not name).start()


def start_solo(flow: Flow, rules: Rules, name: str | None = None) -> None:
    """Start a one-player game with a random secret."""
    _start_solo_match(flow, Match(rules, (), Origin.DRAWN), flow.new_secret(rules), name)


def start_given(flow: Flow, rules: Rules, secret: str, name: str | None = None) -> None:
    """Start a one-player game with a secret that somebody has supplied."""
    _start_solo_match(flow, Match(rules, (), Origin.GIVEN), secret, name)


def open_challenge(flow: Flow, challenge: Challenge, name: str | None = None) -> None:
    """Start a challenge, go on with it if it was begun, or show its result if it is over."""
    rules, code, rival = challenge
    if not (saved := flow.store.challenge_attempt(rules, code)):
        _start_solo_match(flow, Match(rules, (), Origin.CHALLENGE, rival=rival), code, name)
        return
    referee = Referee(flow, saved.match, saved.id)
    referee.rival = rival
    if saved.match.over:
        referee.go_to(Phase.RESULT)
    else:
        referee.go_to_next_phase()


def open_daily(flow: Flow, rules: Rules, name: str | None = None, day: date | None = None) -> None:
    """Play a day's code, today's by default, or show its result if every game at that code is over."""
    rules, day = Rules.named(rules.name), day or flow.today()  # everyone has the same guess limit
    games = flow.store.daily_attempts(day, day, rules, name)
    if games and all(saved.match.over for saved in games):
        saved = min(games, key=lambda game: game.match.origin is not Origin.DAILY)
        Referee(flow, saved.match, saved.id).go_to(Phase.RESULT)
    else:
        start_daily(flow, rules, day, name)


def replay(flow: Flow, match: Match) -> None:
    """Play the same daily code or challenge again. The code may be known, so the game isn't ranked."""
    if match.day:
        start_daily(flow, match.rules, match.day)
        return
    rules, secret = match.rules, match.game.secret
    for saved in flow.store.unfinished_matches():
        begun = saved.match
        if begun.origin is Origin.CHALLENGE_REPLAY and begun.rules == rules and begun.game.secret == secret:
            resume(flow, saved.id, begun)
            return
    _start_solo_match(flow, Match(rules, (), Origin.CHALLENGE_REPLAY), secret, None)


def restart_unsaved_match(
    flow: Flow, board: str, limit: int, players: list[str], length: int, level: str | None, day: str | None
) -> None:
    """Start again, after a reload, a match that was too new to be saved. See `Referee.address`."""
    rules = Rules.named(board, limit)
    if day:
        start_daily(flow, rules, date.fromisoformat(day))
    elif len(players) == 1:
        start_solo(flow, rules)
    else:
        match = Match(rules, tuple(players), Origin.PLAYERS, length, Level(level) if level else None)
        Referee(flow, match).start()


def start_daily(flow: Flow, rules: Rules, day: date, name: str | None = None) -> None:
    """Resume an unfinished game at a day's code, or start one. Only the first, on that day, is ranked."""
    # An unfinished attempt goes on: finishing a second would show its code.
    for saved in flow.store.daily_attempts(day, day, rules, name):
        if not saved.match.over:
            resume(flow, saved.id, saved.match)
            return
    today = flow.store.todays_daily(rules, name)
    is_ranked = day == flow.today() and today.match is None
    match = Match(rules, (), Origin.DAILY if is_ranked else Origin.DAILY_REPLAY, day=day)
    _start_solo_match(flow, match, daily_code(rules, day), name, today.id if is_ranked else "")


def start_two_player_match(flow: Flow, rules: Rules, first: str, second: str, games: int) -> None:
    players = read_opponents(first, second)
    # These names are kept apart from the solo one, as the next solo player may be neither.
    flow.store.save_settings(first_name=first, second_name=second, games=str(games))
    Referee(flow, Match(rules, players, Origin.PLAYERS, games)).start()


def start_against_computer(flow: Flow, name: str, level: Level, games: int) -> None:
    flow.store.save_settings(name=name, level=level.value, games=str(games))
    Referee(flow, Match(flow.board, (name, f"Computer ({level})"), Origin.PLAYERS, games, level)).start()


def play_again(flow: Flow, match: Match) -> None:
    """Start another match with the same players on the same board, and new codes."""
    if len(match.players) > 1:
        Referee(flow, Match(match.rules, match.players, match.origin, match.length, match.level)).start()
    else:
        players = (last_solo_name(flow),) if is_unnamed(match.players[0]) else match.players
        again = Match(match.rules, players, Origin.DRAWN).with_secret(flow.new_secret(match.rules))
        Referee(flow, again).start()
