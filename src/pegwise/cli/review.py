"""`pegwise review`: how a written game, or the last one played, went."""

import argparse
import math
import textwrap
from dataclasses import asdict

from pegwise.cli.compiling import say_if_compiling
from pegwise.cli.written import print_json, read_written_game, report_no_fit, source_of
from pegwise.core.advice import Move, Review
from pegwise.core.errors import BadCode, BadInput, BadWrittenGame, NoCodeFits
from pegwise.core.marking import Earned, Turn, earnings, mark, ruled_out_by
from pegwise.core.notation import read_guess, write_turn
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling

_WIDTH = 78
_BAR = 30  # characters for the whole board
_INDENT = "   "


def run(args: argparse.Namespace) -> int:
    spelling, turns, secret = _saved_game(args) if args.file is None else _written_game(args)
    if args.secret is not None:
        secret = _checked_secret(spelling, turns, args.secret, known=secret)
    say_if_compiling()
    from pegwise import coach

    try:
        review = coach.review(spelling, turns)
    except NoCodeFits as failure:
        return report_no_fit(
            spelling, turns, coach.diagnose(spelling.rules, turns, failure.proved), args.json
        )
    if args.json:
        print_json(_as_json(review, secret))
    else:
        _print_review(spelling, turns, review, secret)
    return 0


def _saved_game(args: argparse.Namespace) -> tuple[Spelling, tuple[Turn, ...], str | None]:
    from pegwise.cli.saved import last_finished_game

    game = last_finished_game(args.board)
    spelling = Spelling(game.rules) if args.symbols is None else Spelling.renamed(game.rules, args.symbols)
    return spelling, game.turns, game.secret


def _written_game(args: argparse.Namespace) -> tuple[Spelling, tuple[Turn, ...], str | None]:
    spelling, turns, lines = read_written_game(args)
    source = source_of(args.file)
    if not turns:
        raise BadWrittenGame(
            f"{source}: There is no turn to review. Write a guess and its marks on each line."
        )
    wins = [place for place, turn in enumerate(turns) if turn.mark.exact == spelling.rules.holes]
    if wins and wins[0] + 1 < len(turns):
        raise BadWrittenGame(
            f"{source}, line {lines[wins[0] + 1]}: The game was already won on line {lines[wins[0]]}. "
            "Give a file that holds one game."
        )
    return spelling, turns, turns[-1].guess if wins else None


def _checked_secret(spelling: Spelling, turns: tuple[Turn, ...], text: str, known: str | None) -> str:
    try:
        secret = read_guess(spelling, text)
    except BadInput as error:
        raise BadCode(f"--secret: {error}") from None
    if number := ruled_out_by(turns, secret):
        guess, written = turns[number - 1]
        raise BadCode(
            f"--secret: Against that code, guess {number} earns {mark(secret, guess)}, not {written}. "
            "Check the code and those marks."
        )
    if known not in (None, secret):
        raise BadCode("--secret: That game had another code. Leave the option out.")
    return secret


def _as_json(review: Review, secret: str | None) -> dict[str, object]:
    whole = asdict(review)
    if secret:
        for move in whole["moves"]:
            move["earned"] = [peg.value for peg in earnings(secret, move["guess"])]
    return whole


def _print_review(spelling: Spelling, turns: tuple[Turn, ...], review: Review, secret: str | None) -> None:
    print(review.story)
    code = f" The code was {spelling.write(secret)}." if secret else ""
    print(f"Board: {review.board}.{code} Bars show the codes left, on a log scale.")
    for number, (turn, move) in enumerate(zip(turns, review.moves, strict=True), 1):
        print(f"\n{write_turn(spelling, number, turn)}")
        lines = [
            _codes_left(spelling.rules, move),
            f"{move.verdict.capitalize()}: cost {move.loss:.2f}, luck {move.luck:+z.2f}.",
            move.text,
            _pegs(spelling, secret, move.guess) if secret else "",
        ]
        for line in filter(None, lines):
            print(textwrap.fill(line, _WIDTH, initial_indent=_INDENT, subsequent_indent=_INDENT))


def _codes_left(rules: Rules, move: Move) -> str:
    filled = math.ceil(_BAR * math.log(move.after) / math.log(rules.size))
    before, after = (
        f"{codes:,}" if codes < 10**9 else f"{codes:.1e}".replace("e+0", "e").replace("e+", "e")
        for codes in (move.before, move.after)
    )
    return f"[{'#' * filled:.<{_BAR}}] {'' if move.is_exact else 'about '}{before} to {after}"


def _pegs(spelling: Spelling, secret: str, guess: str) -> str:
    """Which peg earned which mark. The marks already say it when none did, or all were exact."""
    if guess == secret:
        return ""
    pegs = list(enumerate(zip(guess, earnings(secret, guess), strict=True), 1))
    sentences = []
    for kind in (Earned.EXACT, Earned.MISPLACED):
        if named := [f"{spelling.name(key)} in hole {hole}" for hole, (key, got) in pegs if got is kind]:
            sentences.append(f"{kind.value.capitalize()}: {', '.join(named)}.")
    return " ".join(sentences)
