"""What `solve`, `review` and `puzzle` share: reading a written game, and printing a game and its steps."""

import argparse
import json
from collections.abc import Sequence
from dataclasses import asdict

from pegwise.cli.exits import NO_CODE_FITS
from pegwise.cli.parser import errors_about
from pegwise.cli.text_files import read_text, source_name
from pegwise.coach.values.cards import Card
from pegwise.coach.values.questions import Diagnosis
from pegwise.coach.values.steps import Step
from pegwise.core.facts import Fact
from pegwise.core.marking import Turns, turns_as_json
from pegwise.core.symbols import Spelling
from pegwise.formats.reader import WrittenGame, read_game
from pegwise.formats.reader.lines import LARGEST_FILE, check_size


def read_written_game(args: argparse.Namespace) -> WrittenGame:
    """Read the game in the file that the arguments name, with their flags. Raises `BadInput`."""
    source = source_name(args.file)
    with errors_about(source):
        text = read_text(args.file, LARGEST_FILE, check_size)
    return read_game(
        text, args.board, symbols=args.symbols, marks=args.marks, key_pegs=args.key_pegs, source=source
    )


def print_game(spelling: Spelling, turns: Turns) -> None:
    """Print the board's name and each turn, in the form of a written game."""
    print(f"board: {spelling.rules.name}", *spelling.write_turns(turns), sep="\n")


def print_caveats(game: WrittenGame) -> None:
    """Print, as comment lines, what the reader assumed or passed over in a written game."""
    for caveat in game.caveats:
        print(f"# {caveat}")


def report_no_fit(game: WrittenGame, diagnosis: Diagnosis, as_json: bool) -> int:
    """Print why no code fits a game, and which marks may be wrong. Return the exit status for that."""
    spelling, turns = game.spelling, game.turns
    if as_json:
        report = {
            "board": spelling.rules.name,
            "turns": turns_as_json(turns),
            "skipped": game.skipped,
            "remaining": 0,
            "remaining_is_exact": diagnosis.proved,
            "suspects": [{"turn": number, "could_be": marks} for number, marks in diagnosis.suspects],
            "text": diagnosis.text,
        }
        print(json.dumps(report))
        return NO_CODE_FITS
    print_game(spelling, turns)
    print_caveats(game)
    print(f"\n{diagnosis.text}")
    for number, marks in diagnosis.suspects:
        print(f"Guess {number}, {spelling.write(turns[number - 1].guess)}, could have earned:")
        print("\n".join(f"  {mark}" for mark in marks))
    return NO_CODE_FITS


def fact_as_json(fact: Fact) -> dict[str, object]:
    fields = {"text": fact.text, "turns": fact.turns} | asdict(fact)
    return {"is" if name == "holds" else name: value for name, value in fields.items()}


def steps_as_json(steps: Sequence[Step]) -> list[dict[str, object]]:
    return [
        {
            "text": step.text,
            "technique": step.technique,
            "turns": step.turns,
            "uses": step.uses,
            "facts": [fact_as_json(fact) for fact in step.facts],
            "cards": [_card_as_json(card) for card in step.cards],
        }
        for step in steps
    ]


def _card_as_json(card: Card) -> dict[str, object]:
    signs = [{key: value for key, value in asdict(sign).items() if value is not False} for sign in card.signs]
    return {"heading": card.heading, "earlier": card.earlier, "reason": card.reason, "signs": signs}
