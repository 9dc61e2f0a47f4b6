"""`pegwise review`: how a written game, or the last one played, went."""

import json
from argparse import Namespace

from pegwise.app.screens.results.review_figures import ReviewFigures
from pegwise.cli.parser import BadUsage, errors_about, refuse_flags_for_files
from pegwise.cli.saved_data import query_store
from pegwise.cli.text_files import source_name
from pegwise.cli.written_games import print_caveats, read_written_game, report_no_fit
from pegwise.coach import answers
from pegwise.coach.values.reviews import Review
from pegwise.core.errors import BadCode, BadWrittenGame, NoCodeFits
from pegwise.core.marking import Turns, earnings, ends_in_win, is_win, mark, ruled_out_by
from pegwise.core.match import PlayedGame
from pegwise.core.rules import read_secret
from pegwise.core.symbols import Spelling
from pegwise.formats.reader import WrittenGame, read_guess


def run_review(args: Namespace) -> int:
    """Print a review of a written game or, with no file, of the last game that was finished."""
    if args.file is None:
        played = _load_last_game(args)
        spelling, turns = Spelling.from_names(played.game.rules, args.symbols), played.game.turns
        game, secret, player = WrittenGame(spelling, turns), played.game.secret, played.name
    else:
        game, player = _load_written_game(args), ""
        spelling, turns = game.spelling, game.turns
        secret = turns[-1].guess if ends_in_win(turns) else ""
    if args.secret is not None:
        with errors_about("--secret"):
            secret = _read_secret_option(spelling, turns, args.secret, known=secret)
    try:
        commentary = answers.commentary(spelling, turns, player)
    except NoCodeFits as failure:
        return report_no_fit(game, answers.diagnose(spelling.rules, turns, failure.proved), args.json)
    if args.json:
        print(json.dumps(_review_as_json(commentary.review, secret) | {"skipped": game.skipped}))
    else:
        print_caveats(game)
        print(*ReviewFigures(spelling, secret, commentary).lines(), sep="\n")
    return 0


def _load_last_game(args: Namespace) -> PlayedGame:
    refuse_flags_for_files(args)
    if not (played := query_store(lambda store: store.last_finished_game(args.board))):
        cause = f"No game has been finished{f' on {args.board.name}' if args.board else ''} yet."
        raise BadUsage(cause, "Play one, or name a file with a written game.")
    return played


def _load_written_game(args: Namespace) -> WrittenGame:
    """Read a written game, and refuse it if it has no turns, or has any after a win."""
    game, source = read_written_game(args), source_name(args.file)
    turns, lines = game.turns, game.lines
    if not turns:
        cause = f"{source}: There is no turn to review."
        raise BadWrittenGame(cause, "Write a guess and its marks on each line.")
    wins = [place for place, turn in enumerate(turns) if is_win(turn)]
    if wins and wins[0] + 1 < len(turns):
        cause = f"{source}, line {lines[wins[0] + 1]}: The game was already won on line {lines[wins[0]]}."
        raise BadWrittenGame(cause, "Give a file that holds one game.")
    return game


def _read_secret_option(spelling: Spelling, turns: Turns, text: str, known: str) -> str:
    """Return the code given as `--secret`. Raises `BadCode` unless it fits the marks and any `known` code."""
    secret = read_secret(spelling.rules, read_guess(spelling, text))
    if number := ruled_out_by(turns, secret):
        guess, written = turns[number - 1]
        cause = f"Against that code, guess {number} earns {mark(secret, guess)}, not {written}."
        raise BadCode(cause, "Check the code and those marks.")
    if known and known != secret:
        raise BadCode("That game had another code.", "Leave the option out.")
    return secret


def _review_as_json(review: Review, secret: str) -> dict[str, object]:
    """Return a review as a JSON object. With the secret, each move also says which peg earned which mark."""
    moves = [move._asdict() for move in review.moves]
    if secret:
        for move in moves:
            move["earned"] = [peg.value for peg in earnings(secret, move["guess"])]
    return review._asdict() | {"moves": moves}
