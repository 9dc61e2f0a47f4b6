"""What the commands for written games share: reading one, echoing it, and saying why no code fits."""

import argparse
import json
import sys
from pathlib import Path

import chardet

from pegwise.cli.statuses import NO_CODE_FITS
from pegwise.coach.values.solutions import Diagnosis
from pegwise.core.errors import BadWrittenGame
from pegwise.core.marking import Turns, turns_as_json
from pegwise.core.names import visible
from pegwise.core.symbols import Spelling
from pegwise.formats.reader import WrittenGame, read_game
from pegwise.formats.reader.lines import LARGEST_FILE, check_size

_ENCODINGS = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
    "cp1252",
)


def source_of(file: str) -> str:
    return "standard input" if file == "-" else visible(file)


def read_written_game(args: argparse.Namespace) -> WrittenGame:
    source = source_of(args.file)
    try:
        text = _text_of(args.file)
    except OSError as error:
        raise BadWrittenGame(
            f"{source}: {error.strerror or 'It cannot be read'}.",
            "Name a text file, or - for standard input.",
        ) from None
    except BadWrittenGame as error:
        raise BadWrittenGame(f"{source}: {error.cause}", error.cure) from None
    return read_game(
        text, args.board, symbols=args.symbols, marks=args.marks, key_pegs=args.key_pegs, source=source
    )


def _text_of(file: str) -> str:
    data = _first_bytes(file)
    check_size(len(data))
    # A terminal's colour codes make chardet name no encoding. What isn't text, the reader refuses.
    return data.decode(
        chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=LARGEST_FILE)["encoding"] or "utf-8",
        "replace",
    )


def _first_bytes(file: str) -> bytes:
    """One byte past the limit is enough to refuse a file, however long it goes on."""
    if file == "-":
        return sys.stdin.buffer.read(LARGEST_FILE + 1)
    with Path(file).open("rb") as stream:
        return stream.read(LARGEST_FILE + 1)


def print_json(value: object) -> None:
    print(json.dumps(value))


def print_game(spelling: Spelling, turns: Turns) -> None:
    print(f"board: {spelling.rules.name}")
    for number, turn in enumerate(turns, 1):
        print(spelling.write_turn(number, turn))


def print_caveats(game: WrittenGame) -> None:
    for caveat in game.caveats:
        print(f"# {caveat}")


def report_no_fit(game: WrittenGame, diagnosis: Diagnosis, as_json: bool) -> int:
    spelling, turns = game.spelling, game.turns
    if as_json:
        print_json(
            {
                "board": spelling.rules.name,
                "turns": turns_as_json(turns),
                "skipped": game.skipped,
                "remaining": 0,
                "remaining_is_exact": diagnosis.proved,
                "suspects": [suspect._asdict() for suspect in diagnosis.suspects],
                "text": diagnosis.text,
            }
        )
        return NO_CODE_FITS
    print_game(spelling, turns)
    print_caveats(game)
    print(f"\n{diagnosis.text}")
    for number, marks in diagnosis.suspects:
        print(f"Guess {number}, {spelling.write(turns[number - 1].guess)}, could have earned:")
        print("\n".join(f"  {mark}" for mark in marks))
    return NO_CODE_FITS
