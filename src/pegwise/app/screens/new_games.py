"""Starts or resumes each kind of game. With no `name`, a solo game is for whoever is playing now."""

from datetime import date

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.settings import remember_look
from pegwise.app.screens.referee import Phase, Referee
from pegwise.core.challenges import ChallengeResult
from pegwise.core.daily import daily_code
from pegwise.core.match import Level, Match, Origin, Rival
from pegwise.core.names import given_name, name_key, read_opponents
from pegwise.core.players import computer_player
from pegwise.core.rules import Rules


def play_as(flow: Flow, name: str | None) -> None:
    """Switch to the player of a typed name, who is made if there is none. With None, nothing changes."""
    # A newcomer isn't saved until they play, which looking them up would do.
    if name is not None and name_key(given_name(name)) != name_key(flow.store.player.name):
        flow.store.switch_to(flow.store.player_named(name))


def resume(flow: Flow, match_id: str, match: Match) -> None:
    """Go on with a saved match from its latest state, since another copy of Pegwise may have played on."""
    Referee(flow, flow.store.match(match_id) or match, match_id).go_to_next_phase()


def _start_solo_match(flow: Flow, match: Match, secret: str, name: str | None, match_id: str = "") -> None:
    play_as(flow, name)
    match = match._replace(players=(flow.store.player,)).with_secret(secret)
    Referee(flow, match, match_id, offers_name=not name).start()


def start_solo(
    flow: Flow, rules: Rules, name: str | None = None, secret: str = "", match_id: str = ""
) -> None:
    """Start a one-player game with a random secret. A web page may have drawn that, and the id, already."""
    remember_look(flow.store, rules, flow.own_look)
    _start_solo_match(flow, Match(rules, (), Origin.DRAWN), secret or flow.new_secret(rules), name, match_id)


def start_given(flow: Flow, rules: Rules, secret: str, name: str | None = None) -> None:
    """Start a one-player game with a secret that somebody has supplied."""
    _start_solo_match(flow, Match(rules, (), Origin.GIVEN), secret, name)


def open_challenge(flow: Flow, sent: ChallengeResult, rival: Rival | None) -> None:
    """Start a challenge, go on with it if it was begun, or show its result if it is over."""
    if not (saved := flow.store.challenge_attempt(sent.challenge)):
        match = Match(sent.rules, (), Origin.CHALLENGE, rival=rival, challenge=sent.challenge)
        _start_solo_match(flow, match, sent.code, None)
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
    play_as(flow, name)
    games = flow.store.daily_attempts(day, day, rules)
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
    for saved in flow.store.unfinished_matches():
        if saved.match.origin is Origin.CHALLENGE_REPLAY and saved.match.challenge == match.challenge:
            resume(flow, saved.id, saved.match)
            return
    again = Match(match.rules, (), Origin.CHALLENGE_REPLAY, challenge=match.challenge)
    _start_solo_match(flow, again, match.game.secret, None)


def restart_unsaved_match(
    flow: Flow, board: str, limit: int, players: list[str], length: int, level: str | None, day: str | None
) -> None:
    """Start again, after a reload, a match that was too new to be saved. See `Referee.address`."""
    rules = Rules.named(board, limit)
    if day:
        start_daily(flow, rules, date.fromisoformat(day))
    elif len(players) == 1:
        _start_solo_match(flow, Match(rules, (), Origin.DRAWN), flow.new_secret(rules), None)
    else:
        _start_match(flow, rules, players, length, Level(level) if level else None)


def start_daily(flow: Flow, rules: Rules, day: date, name: str | None = None) -> None:
    """Resume an unfinished game at a day's code, or start one. Only the first, on that day, is ranked."""
    play_as(flow, name)
    # An unfinished attempt goes on: finishing a second would show its code.
    for saved in flow.store.daily_attempts(day, day, rules):
        if not saved.match.over:
            resume(flow, saved.id, saved.match)
            return
    today = flow.store.todays_daily(rules)
    is_ranked = day == flow.today() and today.match is None
    match = Match(rules, (), Origin.DAILY if is_ranked else Origin.DAILY_REPLAY, day=day)
    _start_solo_match(flow, match, daily_code(rules, day), name, today.id if is_ranked else "")


def _start_match(flow: Flow, rules: Rules, ids: list[str], length: int, level: Level | None = None) -> None:
    """Start a match between the players with these ids or, with a `level`, of whoever is playing."""
    if level:
        players = flow.store.player, computer_player(level)
    else:
        known = {player.id: player for player in flow.store.players()}
        players = known[ids[0]], known[ids[1]]
    Referee(flow, Match(rules, players, Origin.PLAYERS, length, level)).start()


def start_two_player_match(flow: Flow, rules: Rules, first: str, second: str, games: int) -> None:
    """Start a match between the players of two typed names. It doesn't change who is playing."""
    ids = [flow.store.player_named(name).id for name in read_opponents(first, second)]
    flow.store.save_settings(first_name=first, second_name=second, games=str(games))
    remember_look(flow.store, rules, flow.own_look)
    _start_match(flow, rules, ids, games)


def start_against_computer(flow: Flow, name: str, level: Level, games: int) -> None:
    play_as(flow, name)
    flow.store.save_settings(level=level.value, games=str(games))
    _start_match(flow, flow.board, [], games, level)


def play_again(flow: Flow, match: Match) -> None:
    """Start another match with the same players on the same board, and new codes."""
    again = Match(match.rules, match.players, match.origin, match.length, match.level)
    if len(match.players) == 1:
        again = again._replace(origin=Origin.DRAWN).with_secret(flow.new_secret(match.rules))
    Referee(flow, again).start()
