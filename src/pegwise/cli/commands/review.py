"""`pegwise review`: how a written game, or the last one played, went."""

import argparse
from typing import NamedTuple

from pegwise.app.screens.results.review_figures import ReviewFigures
from pegwise.cli.parser import refuse_flags_for_files
from pegwise.cli.saved import last_finished_game
from pegwise.cli.written import print_caveats, print_json, read_written_game, report_no_fit, source_of
from pegwise.coach import answers
from pegwise.coach.values.reviews import Review
from pegwise.core.errors import BadCode, BadInput, BadWrittenGame, NoCodeFits
from pegwise.core.marking import Turns, earnings, is_win, mark, ruled_out_by
from pegwise.core.rules import read_secret
from pegwise.core.symbols import Spelling
from pegwise.formats.reader import WrittenGame, read_guess


class _Subject(NamedTuple):
    game: WrittenGame
    secret: str | None
    player: str = ""


def run(args: argparse.Namespace) -> int:
    game, secret, player = _saved_game(args) if args.file is None else _written_game(args)
    spelling, turns, _, skipped, _ = game
    if args.secret is not None:
        secret = _checked_secret(spelling, turns, args.secret, known=secret)
    try:
        commentary = answers.commentary(spelling, turns, player)
    except NoCodeFits as failure:
        return report_no_fit(game, answers.diagnose(spelling.rules, turns, failure.proved), args.json)
    if args.json:
        print_json(_as_json(commentary.review, secret) | {"skipped": skipped})
    else:
        print_caveats(game)
        print(*ReviewFigures(spelling, secret or "", commentary).lines(), sep="\n")
    return 0


def _saved_game(args: argparse.Namespace) -> _Subject:
    refuse_flags_for_files(args)
    played = last_finished_game(args.board)
    game = played.game
    spelling = Spelling.renamed(game.rules, args.symbols)
    return _Subject(WrittenGame(spelling, game.turns), game.secret, played.name)


def _written_game(args: argparse.Namespace) -> _Subject:
    _, turns, lines, *_ = game = read_written_game(args)
    source = source_of(args.file)
    if not turns:
        raise BadWrittenGame(
            f"{source}: There is no turn to review.", "Write a guess and its marks on each line."
        )
    wins = [place for place, turn in enumerate(turns) if is_win(turn)]
    if wins and wins[0] + 1 < len(turns):
        raise BadWrittenGame(
            f"{source}, line {lines[wins[0] + 1]}: The game was already won on line {lines[wins[0]]}.",
            "Give a file that holds one game.",
        )
    return _Subject(game, turns[-1].guess if wins else None)


def _checked_secret(spelling: Spelling, turns: Turns, text: str, known: str | None) -> str:
    try:
        secret = read_secret(spelling.rules, read_guess(spelling, text))
    except BadInput as error:
        raise BadCode(f"--secret: {error.cause}", error.cure) from None
    if number := ruled_out_by(turns, secret):
        guess, written = turns[number - 1]
        raise BadCode(
            f"--secret: Against that code, guess {number} earns {mark(secret, guess)}, not {written}.",
            "Check the code and those marks.",
        )
    if known not in (None, secret):
        raise BadCode("--secret: That game had another code.", "Leave the option out.")
    return secret


def _as_json(review: Review, secret: str | None) -> dict[str, object]:
    moves = [move._asdict() for move in review.moves]
    if secret:
        for move in moves:
            move["earned"] = [peg.value for peg in earnings(secret, move["guess"])]
    return review._asdict() | {"moves": moves}
