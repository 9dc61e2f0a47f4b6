"""Coverage-guided fuzzing of the reader and of challenge texts. It needs atheris, so Linux or macOS.

    python -m scripts.fuzz CORPUS_FOLDER -max_total_time=3600

Any other flag is libFuzzer's too. The first crash or misread of each kind is printed after FAULT and saved in
the folder, and the run goes on. A misread is a turn, or a challenge, that isn't in the text.
"""

import ast
import re
import sys
import traceback
import unicodedata
from contextlib import suppress
from itertools import product
from pathlib import Path
from zlib import crc32

BOARDS = (
    *("classic", "bulls", "lock", "amiga", "4x6", "5x26", "2x4", "2x10-digits", "3x5-digits"),
    *("12x26", "classic", "bulls"),
)
FLAGS = (
    *({}, {}, {}, {}, {"marks": "misplaced,exact"}, {"marks": "total,exact"}),
    *({"key_pegs": "XO"}, {"key_pegs": "*."}),
)
_COLOURS = {
    "1": "r🔴", "2": "o🟠", "3": "y🟡", "4": "g🟢", "5": "b🔵", "6": "p🟣", "7": "c", "8": "mp", "9": "nb🟤",
    "0": "b_n",  # blank, and JSON's null
}  # fmt: skip
_NUMBERS = "no one|single|other|second|third two three four five six seven eight nine ten eleven twelve"
_WINS = "congrat|win|won|crack|solved|got|did|broke|guessed|found|correct|that"
_TERMINAL_CODES = r"\x1b\[[0-9;?]*[a-zA-Z]|\x1b\(B"


def check_turn(text: str, guess: str, exact: int, misplaced: int, *, has_colours: bool) -> None:
    """Assert that a turn's lines, `text`, spell its guess in order and hold what its marks are made of."""
    text = unicodedata.normalize("NFKC", re.sub(_TERMINAL_CODES, "", text)).lower()
    text = "".join(char for char in text if unicodedata.category(char) not in ("Cf", "Mn", "Me"))
    text = re.sub("[\x1a\"'`\u2018\u2019\u201c\u201d\u201e«»]", "", text)
    wanted = [key.lower() + _COLOURS[key] if has_colours else key.lower() for key in guess]
    # A table may give the holes in any order, and JSON may escape any character.
    chars = iter(text * len(guess) if re.search("[,;|\t]", text) else text)
    assert "\\u" in text or all(any(char in ways for char in chars) for ways in wanted), "guess"
    if "\\u" in text or exact == misplaced == 0 or (exact == len(guess) and re.search(_WINS, text)):
        return
    numbers = {0, *map(int, re.findall("(?<![0-9])[0-9]{1,2}(?![0-9])", text))}
    numbers |= {number for number, words in enumerate(_NUMBERS.split()) if re.search(words, text)}
    numbers |= {len(guess)} if re.search("all|every", text) else set()
    are_counts = any(
        (exact, misplaced) in ((a, b), (a, b - a), (b - a, a)) for a, b in product(numbers, numbers)
    )
    pegs = [char for char in text if not (char.isdigit() or char.isspace())]
    repeated = [pegs.count(char) for char in set(pegs)]
    are_pegs = len(pegs) >= exact + misplaced and 2 * max(repeated, default=0) >= max(exact, misplaced)
    assert are_counts or are_pegs, "marks"


def check_game(choice: int, text: str) -> None:
    """Assert that a text is refused cleanly, or gives turns that are in it. `choice` picks the board."""
    from pegwise import BadInput, Rules
    from pegwise.formats import reader

    rules, flags = Rules.named(BOARDS[choice % len(BOARDS)]), FLAGS[choice // len(BOARDS) % len(FLAGS)]
    try:
        game = reader.read_game(text, None if choice == 255 else rules, **flags)
    except BadInput as error:
        if not (str(error).isprintable() and len(str(error)) < 500):
            raise AssertionError("message") from error
        for answer in error.answers[:1] if isinstance(error, reader.Doubt) else ():
            with suppress(BadInput):
                reader.read_pasted_game(reader.read_game("", rules).spelling, text, answer.flags)
        return
    lines, rules = text.replace("\r\r\n", "\n").splitlines(), game.spelling.rules
    for (guess, (exact, misplaced)), start in zip(game.turns, game.lines, strict=True):
        assert len(guess) == rules.holes >= exact + misplaced, "size"
        # A turn's lines end at the next guess, unless the game so far is listed between them.
        end = min((other for other in game.lines if other > start), default=len(lines) + 1)
        own = "\n".join(lines[start - 1 : end - 1])
        check_turn(own, guess, exact, misplaced, has_colours=rules.colours)
    written = "\n".join(game.spelling.write_turn(number, turn) for number, turn in enumerate(game.turns, 1))
    with suppress(BadInput):  # a guess such as TRIES is refused in any text
        assert reader.read_game(written, rules).turns == game.turns, "round trip"


def check_challenge(text: str) -> None:
    """Assert that a text is refused, or gives a challenge that is in it and can be written out again."""
    from pegwise import BadInput
    from pegwise.formats.challenges.messages import read_link
    from pegwise.formats.challenges.texts import read_challenge, write_challenge

    with suppress(BadInput):
        read_link(text)
    with suppress(BadInput):
        challenge = read_challenge(text)
        written = write_challenge(*challenge)
        assert written.replace("-", "") in re.sub("[^0-9A-Z]", "", text.upper()), "challenge"
        assert read_challenge(written) == challenge, "round trip"


def check_input(data: bytes) -> None:
    """Check one of the fuzzer's inputs. Its first byte chooses the board and the flags, or a challenge."""
    choice, text = data[0] if data else 0, data[1:].decode(errors="ignore")
    if 224 <= choice < 255:
        check_challenge(text)
    else:
        check_game(choice, text)


def _write_seeds(corpus: Path) -> Path:
    """Fill the corpus with the tests' texts and valid challenges. Return the path of a list of words."""
    from pegwise import Rules
    from pegwise.core.match import Rival
    from pegwise.core.rules import code_at
    from pegwise.formats.challenges.texts import write_challenge
    from pegwise.formats.reader.vocabulary import WORDS

    seeds = []
    for test in (Path(__file__).parents[1] / "tests/formats/reader").glob("*.py"):
        texts = [getattr(node, "value", None) for node in ast.walk(ast.parse(test.read_text("utf-8")))]
        seeds += [b"\0" + text.replace(" / ", "\n").encode() for text in texts if isinstance(text, str)]
    for choice, rules in enumerate(map(Rules.named, BOARDS)):
        code = code_at(rules, rules.size // 3)
        seeds.append(bytes([choice]) + f"Guess 1: {code} 1 0\n{' '.join(code)}\n0 black, 1 white".encode())
        for rival in (None, Rival("Zoë", 4, False)):
            seeds.append(b"\xf0" + f"Try it: #challenge={write_challenge(rules, code, rival)}".encode())
    (corpus / "inputs").mkdir(parents=True, exist_ok=True)
    for seed in seeds:
        (corpus / "inputs" / f"seed-{crc32(seed)}").write_bytes(seed)
    escaped = (
        "".join(f"\\x{byte:02x}" for byte in f" {word} ".encode()) for word in WORDS if word.count(" ") < 2
    )
    (words := corpus / "words").write_text("".join(f'"{word}"\n' for word in escaped))
    return words


def main() -> None:
    import atheris

    with atheris.instrument_imports(include=["pegwise.formats.reader", "pegwise.formats.challenges"]):
        import pegwise.formats.challenges.links
        import pegwise.formats.reader  # noqa: F401

    corpus, faults = Path(sys.argv[1]), set()

    def check_and_report(data: bytes) -> None:
        try:
            check_input(data)
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            if (fault := f"{type(error).__name__}-{Path(frame.filename).stem}-{frame.lineno}") not in faults:
                faults.add(fault)
                (corpus / f"fault-{fault}").write_bytes(data)
                print("FAULT", fault, repr(data), file=sys.stderr)

    flags = [
        f"-dict={_write_seeds(corpus)}",
        "-max_len=300",
        "-timeout=60",
        "-print_final_stats=1",
        *sys.argv[2:],
    ]
    atheris.Setup([sys.argv[0], str(corpus / "inputs"), *flags], check_and_report)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
