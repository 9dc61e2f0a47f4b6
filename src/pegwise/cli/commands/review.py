"""`pegwise review`: how a written game, or the last one played, went."""

import json
from argparse import Namespace
from typing import NamedTuple

from pegwise.app.screens.results.review_figures import ReviewFigures
from pegwise.cli.parser import BadUsage, refuse_flags_for_files
from pegwise.cli.saved_data import query_store
from pegwise.cli.written_games import print_caveats, read_written_game, report_no_fit, source_name
from pegwise.coach import answers
from pegwise.coach.values.reviews import Review
from pegwise.core.errors import BadCode, BadInput, BadWrittenGame, NoCodeFits
from pegwise.core.marking import Turns, earnings, is_win, mark, ruled_out_by
from pegwise.core.rules import read_secret
from pegwise.core.symbols import Spelling
from pegwise.formats.reader import WrittenGame, read_guess


class _GameToReview(NamedTuple):
    game: WrittenGame
    secret: str | None
    player: str = ""


def run_review(args: Namespace) -> int:
    """Print a review of a written game or, with no file, of the last game that was finished."""
    game, secret, player = _load_last_game(args) if args.file is None else _load_written_game(args)
    spelling, turns = game.spelling, game.turns
    if args.secret is not None:
        secret = _read_secret_option(spelling, turns, args.secret, known=secret)
    try:
        commentary = answers.commentary(spelling, turns, player)
    except NoCodeFits as failure:
        return report_no_fit(game, answers.diagnose(spelling.rules, turns, failure.proved), args.json)
    if args.json:
        print(json.dumps(_review_as_json(commentary.review, secret) | {"skipped": game.skipped}))
    else:
        print_caveats(game)
        print(*ReviewFigures(spelling, secret or "", commentary).lines(), sep="\n")
    return 0


def _load_last_game(args: Namespace) -> _GameToReview:
    refuse_flags_for_files(args)
    if not (played := query_store(lambda store: store.last_finished_game(args.board))):
        cause = f"No game has been finished{f' on {args.board.name}' if args.board else ''} yet."
        raise BadUsage(cause, "Play one, or name a file with a written game.")
    game = played.game
    spelling = Spelling.from_names(game.rules, args.symbols)
    return _GameToReview(WrittenGame(spelling, game.turns), game.secret, played.name)


def _load_written_game(args: Namespace) -> _GameToReview:
    """Read a written game, with its secret if it was won. It must have turns, and none after a win."""
    game, source = read_written_game(args), source_name(args.file)
    turns, lines = game.turns, game.lines
    if not turns:
        cause = f"{source}: There is no turn to review."
        raise BadWrittenGame(cause, "Write a guess and its marks on each line.")
    wins = [place for place, turn in enumerate(turns) if is_win(turn)]
    if wins and wins[0] + 1 < len(turns):
        cause = f"{source}, line {lines[wins[0] + 1]}: The game was already won on line {lines[wins[0]]}."
        raise BadWrittenGame(cause, "Give a file that holds one game.")
    return _GameToReview(game, turns[-1].guess if wins else None)


def _read_secret_option(spelling: Spelling, turns: Turns, text: str, known: str | None) -> str:
    """Return the code given as `--secret`. Raises `BadCode` unless it fits the marks and any `known` code."""
    try:
        secret = read_secret(spelling.rules, read_guess(spelling, text))
    except BadInput as error:
        raise BadCode(f"--secret: {error.cause}", error.cure) from None
    if number := ruled_out_by(turns, secret):
        guess, written = turns[number - 1]
        cause = f"--secret: Against that code, guess {number} earns {mark(secret, guess)}, not {written}."
        raise BadCode(cause, "Check the code and those marks.")
    if known not in (None, secret):
        raise BadCode("--secret: That game had another code.", "Leave the option out.")
    return secret


def _review_as_json(review: Review, secret: str | None) -> dict[str, object]:
    """Return a review as a JSON object. With the secret, each move also says which peg earned which mark."""
    moves = [move._asdict() for move in review.moves]
    if secret:
        for move in moves:
            move["earned"] = [peg.value for peg in earnings(secret, move["guess"])]
    return review._asdict() | {"moves": moves}
