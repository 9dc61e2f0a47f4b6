"""Tables and JSON, where labels stand apart from their values."""

import csv
import json
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from pegwise.core.errors import BadMark, BadWrittenGame
from pegwise.formats.reader.clauses import IF_NO_TURN, Clause, WrittenTurn
from pegwise.formats.reader.codes import Symbols, read_guess
from pegwise.formats.reader.lines import LONGEST_TURN, MOST_LINES, check_length
from pegwise.formats.reader.marks import Label, Marks, Tally, label_of, no_marks, read_marks
from pegwise.formats.reader.tokens import MOST_TOKENS, normal, senses_of, tidy, tokens_of
from pegwise.formats.reader.vocabulary import CUSTOM, PLACING, VERDICTS, Sense
from pegwise.wording.english import counted

SPACES = " "
_MOST_COLUMNS = 100
_LONGEST_TITLE = 50
_HOLE = re.compile(r"(?:(?:hole|peg|pos|position|slot|colou?r|digit|guess|[cdghp])[ _]?)?([0-9]{1,2})|[a-l]")
_WHOLE_NUMBER = re.compile(r"^([0-9]+)[.,]0+$")  # the .0 that a spreadsheet adds is no blank
_IN_TITLES = re.compile(r"[0-9]{4}|^[^?]*[!?]$|^\$ |\b([Tt]he|[Yy]our?)\b")
_TITLE_CASES = ([False, True], [False, True, False])  # which words are small in `Club night`, `Ann vs Bob`
_IN_SENTENCES = ("and", "the", "to", "is", "are", "your")  # and in no header
_LISTS_OF_TURNS = ("turns", "moves", "guesses", "history", "rounds", "attempts", "tries", "steps", "rows")


class Header(NamedTuple):
    """Which columns hold what, by their places from 0."""

    delimiter: str
    width: int
    guesses: list[list[int]]  # where the guess may be, likeliest first; any other may number the turn
    marks: list[int]
    labels: tuple[Label, ...]  # of the counts, if the titles give them
    games: list[int]  # that tell one game's turns from another's

    @property
    def lead(self) -> int | None:
        """How many columns stand before the guess, if the marks come straight after it."""
        places = self.guesses[0] + self.marks
        return places[0] if places == list(range(places[0], places[0] + len(places))) else None

    def read_row(self, text: str, line: Clause, pegs: Collection[str]) -> WrittenTurn | None:
        """None if the line is better read as any other."""
        cells = cells_of(text, self.delimiter)
        is_sign_off = (self.delimiter == SPACES or len(cells) < 3) and line.has(Sense.SECRET, Sense.WIN)
        if is_sign_off or not (line.codes or line.has(Sense.COUNT, Sense.NUMBER)):
            return None
        if self.delimiter != SPACES and max(self.guesses[0]) + 1 < len(cells) < self.width:
            cells += [""] * (self.width - len(cells))
        # With spaces between them, a guess or its marks may take several cells.
        is_last = self.delimiter == SPACES and self.lead is not None and self.marks[-1] == self.width - 1
        if len(cells) == self.width and not is_last:
            return self.turn_in(line.symbols, cells, pegs)
        if self.lead is None:
            cause = f"That is {counted(len(cells), 'column')}, and the header has {self.width}."
            raise BadWrittenGame(cause, "Give each row the header's columns.")
        rest = Clause.of(line.symbols, self.delimiter.join(cells[self.lead :]), pegs)
        if not (self.lead and len(cells) >= self.width and rest.code):
            return None
        number = _number_in(cells[at] for at, *_ in self.guesses if at < self.lead)
        return rest.turn(rest.code)._replace(number=number)

    def turn_in(self, symbols: Symbols, cells: list[str], pegs: Collection[str]) -> WrittenTurn:
        cells = [_WHOLE_NUMBER.sub(r"\1", cell) for cell in cells]
        written = [" ".join(cells[at] for at in places) for places in self.guesses]
        guess = next((each for each in written if len(each) >= symbols.holes), written[0])
        written.remove(guess)
        counts = [cells[at] for at in self.marks]
        check_length(len(text := " ".join(counts)))
        if any(map(str.isdigit, counts)) and not all(counts):
            raise BadMark("One of the two counts is missing.", "Write 0 if it is none.")
        numbers = [Tally((), int(count)) for count in counts if re.fullmatch("[0-9]{1,2}", count)]
        bare = Marks(tuple(numbers)) if len(numbers) == len(counts) == len(self.labels) else None
        if (marks := bare or read_marks(tokens_of(text, pegs), symbols.holes)) is None:
            raise no_marks()
        owner = frozenset(f"{at}:{cells[at].lower()}" for at in self.games if cells[at])
        guess = read_guess(symbols.spelling, guess)
        return WrittenTurn(guess, marks.under(self.labels), _number_in(written), owner)


def _number_in(cells: Iterable[str]) -> int | None:
    numbers = (re.fullmatch("([0-9]{1,2})[.):]?", cell) for cell in cells)
    return next((int(found[1]) for found in numbers if found), None)


def delimiter_of(line: str) -> str:
    return max("\t|;,", key=line.count) if any(each in line for each in "\t|;,") else SPACES


def cells_of(line: str, delimiter: str) -> list[str]:
    if delimiter == SPACES:
        return line.split()
    rows = csv.reader([line.strip(" |")], delimiter=delimiter, skipinitialspace=True)
    return [tidy(cell).removeprefix("=") for cell in next(rows)]


def read_header(text: str, line: Clause, below: str, pegs: Collection[str]) -> Header | None:
    """Titles make a header if they can be nothing else, or if there are counts below them."""
    if len(line.tokens) > MOST_TOKENS or not line.has(Sense.GUESS, Sense.CODE, *VERDICTS):
        return None
    delimiter = delimiter_of(text)
    titles = _spaced_titles(text, line) if delimiter == SPACES else cells_of(text, delimiter)
    header = _header_of(titles, delimiter, line.symbols.holes, pegs)
    if header is None or (line.codes and len(header.guesses[0]) == 1) or re.search(r"[:=] ?[0-9]", text):
        return None
    cells, is_named = cells_of(below[:LONGEST_TURN], delimiter), line.has(Sense.GUESS)
    is_over_counts = all(at < len(cells) and cells[at][:1].isdigit() for at in header.marks)
    if line.codes and is_over_counts and delimiter == SPACES and not (is_named or line.has(Sense.EXACT)):
        raise BadWrittenGame("That could be a header or a turn.", "Label the marks exact and misplaced.")
    senses = line.senses | {CUSTOM.get(word.name) for label in header.labels for word in label}
    if len(header.labels) == 1 and is_over_counts and Sense.MISPLACED in senses:
        raise BadMark("That header has no column for the exact marks.", "Add one.")
    # `1,2,3,4,black,white` could be a turn, and `Guess: | white` one that has lost its guess.
    if line.codes or line.has(Sense.COUNT) or len(header.labels) == 1 or ":" in text:
        return header if is_over_counts else None
    is_labelled = sum(bool(senses_of(label) & VERDICTS) for label in header.labels) > 1
    is_set_out = is_labelled if delimiter == SPACES else len(cells) > 1
    is_plain = is_named and (is_set_out or not line.has(Sense.UNKNOWN))
    return header if is_plain or (is_over_counts and len(cells) == header.width) else None


def may_be_header(line: Clause) -> bool:
    """Whether unknown words may label counts. A date, a cheer, a question, a command and English don't."""
    words = [token for token in line.tokens if not token.has(Sense.COUNT, Sense.ASIDE)]
    strange = [word for word in words if word.has(Sense.UNKNOWN)]
    if not 1 < len(strange) <= MOST_TOKENS or _IN_TITLES.search(line.text):
        return False
    if words[0].stop == " " and [word.text.islower() for word in words] in _TITLE_CASES:
        return False
    is_last = strange[-2:] == words[-2:] and not (line.has(Sense.FILLER) and " " in line.text)
    return is_last or (2 * len(strange) > len(words) and not line.has(Sense.GAME))


def _header_of(titles: Sequence[str], delimiter: str, holes: int, pegs: Collection[str]) -> Header | None:
    hole_places = _hole_places(titles, holes)
    if any(title.isdigit() for at, title in enumerate(titles) if at not in hole_places):
        return None
    words = [tokens_of(title[:_LONGEST_TITLE], pegs) for title in titles[:_MOST_COLUMNS]]
    free = {at: senses_of(each) for at, each in enumerate(words) if at not in hole_places}

    def take(*senses: Sense) -> list[int]:
        return [at for at in list(free) if not free[at].isdisjoint(senses) and free.pop(at)]

    marks, loose = take(Sense.PEG, *PLACING), take(*VERDICTS)
    marks += loose if len(marks) < 2 else []
    guesses = sorted(take(Sense.GUESS), key=lambda at: titles[at].lower() != "guess")
    both, games = take(Sense.MARKS), take(Sense.GAME, Sense.SECRET, Sense.PLAYER)
    guesses += take(Sense.CODE)
    numbers, strange = take(Sense.TURN, Sense.NUMBERING), take(Sense.UNKNOWN, Sense.VAGUE)
    if not (guesses or hole_places) and len(marks) > 1:
        guesses, strange = strange[:1] or numbers[-1:], strange[1:]
    # A title may span one column for each hole.
    spans = {at: holes if titles[at + 1 : at + holes] == [""] * (holes - 1) else 1 for at in guesses}
    columns = [hole_places] * bool(hole_places) + [list(range(at, at + span)) for at, span in spans.items()]
    if not columns:
        return None
    columns += [[at] for at in numbers]
    pair = [word for at in marks for word in words[at] if word.senses & VERDICTS]
    labels: list[Label] = []
    if len(marks) == 1 and len(pair) == 2 and not senses_of(pair) & {Sense.RIGHT, Sense.PLACE}:
        labels = [(word,) for word in pair]  # `white/black`
    elif len(marks) < 2 and len(both) == 1:
        marks = both
    else:
        spare = both + sorted(strange, key=lambda at: at < columns[0][0])
        marks = sorted(marks + spare[: max(0, 2 - len(marks))])
        if len(marks) < 2 and not pair:
            return None
        labels = [label_of(words[at]) or tuple(w.only(Sense.UNKNOWN) for w in words[at]) for at in marks]
    return Header(delimiter, len(titles), columns, marks, tuple(labels), games)


def _spaced_titles(text: str, line: Clause) -> list[str]:
    """Wide gaps part the titles. Otherwise each word starts one, unless it only adds to the last."""
    if len(wide := re.split(" {2,}", text.strip())) > 2:
        return wide
    if any(each.name in _IN_SENTENCES or ":" in each.stop for each in line.tokens):
        return []
    words = (each for each in line.tokens[1:] if " " in each.gap and not each.has(Sense.PLACE, Sense.SYMBOL))
    starts = [0, *(each.start for each in words if each.name not in ("pegs", "matches", "№"))]
    return [line.text[start:end].strip() for start, end in zip(starts, [*starts[1:], None], strict=True)]


def _hole_places(titles: Sequence[str], holes: int) -> list[int]:
    """The columns of a guess that has one for each hole, if some are left for its marks."""
    found = ((at, _HOLE.fullmatch(title.lower())) for at, title in reversed([*enumerate(titles)]))
    places = {int(hole[1]) if hole[1] else ord(hole[0]) - ord("a") + 1: at for at, hole in found if hole}
    numbers = range(1, holes + 1)
    is_whole = sum(title.lower() != "guess" for title in titles) > holes and places.keys() >= {*numbers}
    return [places[hole] for hole in numbers] if is_whole else []


def read_json(symbols: Symbols, text: str, pegs: set[str], is_first: bool) -> tuple[list[WrittenTurn], str]:
    """The turns in an object, a list, or the list that an object holds, and any words that may label them."""
    try:
        # As pairs, so that a title given twice isn't lost.
        value = json.loads(text.strip().rstrip(","), object_pairs_hook=tuple, parse_int=str, parse_float=str)
        items = _items(value, is_first)
        others = _fields(value) if any(isinstance(each, list) for each in items) else ()
        notes = [cell for key, cell in others if key not in _LISTS_OF_TURNS and re.search(r"\D[ ,/]\D", cell)]
        return [_json_turn(symbols, each, pegs) for each in items[: MOST_LINES + 1]], ", ".join(notes)
    except (json.JSONDecodeError, RecursionError):
        raise BadWrittenGame("That JSON is cut short or mistyped.", "Put each object on one line.") from None


def _json_turn(symbols: Symbols, item: object, pegs: Collection[str]) -> WrittenTurn:
    fields = list(islice(_fields(item), _MOST_COLUMNS))
    if header := _header_of([name for name, _ in fields], ",", symbols.holes, pegs):
        return header.turn_in(symbols, [tidy(normal(cell[: LONGEST_TURN + 1])) for _, cell in fields], pegs)
    check_length(len(text := "" if fields else json.dumps(item, ensure_ascii=False)))
    line = Clause.of(symbols, normal(text), pegs)
    if line.code and (turn := line.turn(line.code)).marks:
        return turn
    raise BadWrittenGame('A turn in that JSON lacks a "guess" or its marks.', IF_NO_TURN)


def _items(value: object, is_first: bool) -> list[object]:
    fields = dict(value) if isinstance(value, tuple) else {}
    lists = [each for name, each in fields.items() if name in _LISTS_OF_TURNS and isinstance(each, list)]
    # In Pegwise's own report, the guess beside the turns is advice.
    if lists and "guess" in fields and "turns" not in fields:
        raise BadWrittenGame("That has both a guess and a list of turns.", "Put every turn in the list.")
    if lists and not is_first:
        raise BadWrittenGame("That is a second game.", "Give one line of a log, as sed -n 3p LOG prints it.")
    return value if isinstance(value, list) else lists[0] if lists else [value]


def _fields(value: object) -> Iterator[tuple[str, str]]:
    """An object's names and values, with those of any object inside it."""
    for name, each in value if isinstance(value, tuple) else ():
        if isinstance(each, tuple):
            yield from _fields(each)
        elif isinstance(each, list):
            yield name, ", ".join("_" if item is None else str(item) for item in each) or "none"
        else:
            yield name, "" if each is None else str(each)
