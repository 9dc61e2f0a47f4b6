import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pegwise.core.errors import BadWrittenGame
from pegwise.core.marking import MOST_TURNS, Mark, Turn, mark
from pegwise.core.rules import Rules, code_at
from pegwise.core.symbols import Spelling
from pegwise.formats.reader import read_game
from pegwise.formats.reader.lines import LARGEST_FILE
from tests.sizes import sized

CLASSIC = Rules.named("classic")
TURNS = (Turn("1122", Mark(1, 2)), Turn("3456", Mark(0, 1)))
EXAMPLES = settings(max_examples=sized(quick=20, soak=100))
BOARDS = ["classic", "amiga", "bulls", "super-norepeat", "3x2", "4x26", "5x26", "12x26", "12x12-norepeat"]


def read(text, board=CLASSIC, symbols=None):
    return read_game(text, board, symbols=symbols, source="game.txt")


@pytest.mark.parametrize(
    "text",
    [
        "1122 1 2\n3456 0 1",
        "\n\n 1122 1 2  # a start\n\n# thinking\n3456 0 1\n\n\x1a",
        "Game 1 of 2\n2024-05-01\n1122 1 2\n3456 0 1",
        "Bob's game, 1/5/2024 12:30\n--- Club night ---\n=====\n1122 1 2\n3456 0 1",
        "1 May 2024\n2024 club final\n1122 1 2\n3456 0 1",
        "Code breaking score sheet\n1122 1 2\n3456 0 1",
        "guess,white,black\n1122,2,1\n3456,1,0",
        "Guess  Misplaced  Exact\n1 1 2 2  2  1\n3456 1 0",
        "Guess White pegs Black pegs\n1122 2 1\n3456 1 0",
        "guess;W;B\n1122;2;1\n3456;1;0",
        "guess,B,A\n1122,2,1\n3456,1,0",
        "guess,wrong place,correct\n1122,2,1\n3456,1,0",
        "guess,white,black\n1122,1B,2W\n3456 W",
        "turn\tguess\texact\tmisplaced\n1\t1122\t1\t2\n2\t3456\t0\t1",
        "Turn Guess Marks\n1 1 1 2 2 BWW\n2 3 4 5 6 W",
        "#,guess,white,black\n1,1122,2,1\n2,3456,1,0",
        "#  Guess  Black  White\n1  1122  1  2\n2  3456  0  1",
        "# guess black white\n1 1 2 2 1 2\n3456 0 1",
        "turn,guess,black,white\n#N/A,1122,1,2\n#2,3456,0,1 # two",
        "Guess #,Code,Black,White\n1,1122,1,2\n2,3456,0,1",
        "Guess #1: 1122 1 2\nGuess #2: 3456 0 1",
        ",guess,exact,misplaced\n0,1122,1.0,2.0\n1,3456,0.0,1.0",
        "guess,exact,misplaced\n1122.0,1.0,2.0\n3456.0,0.0,1.0",
        "hole 1,hole 2,hole 3,hole 4,black,white\n1,1,2,2,1,2\n3,4,5,6,0,1",
        "white,black,p4,p3,p2,p1\n2,1,2,2,1,1\n1,0,6,5,4,3",
        "Guess,1,2,3,4,Black,White\n1,1,1,2,2,1,2\n2,3,4,5,6,0,1",
        "1,2,3,4,white,black\n1,1,2,2,2,1\n3,4,5,6,1,0",
        "Guess Exact Misplaced Notes\n1122 1 2 hm\n3456 0 1",
        "No.,A,B,C,D,B,W\n1,1,1,2,2,1,2\n2,3,4,5,6,0,1",
        "Guess,,,,Black,White\nred,red,orange,orange,1,2\nY,G,B,P,0,1",
        'date,guess,black,white,notes\n2024-05-01,1122,1,2,"hm, 3 4"\n2024-05-01,3456,0,1',
        'sep=;\nMy game;;\n;;\n"guess";"black";"white"\n"1122";"1";"2"\n;;\n="3456";0;1;;',
        "guess,black,white\n1122,1,2\nguess,black,white\n3456,0,1",
        "guess, black, white\nred, red, orange, orange, 1, 2\n3456, 0, 1",
        "| Guess | Cows | Bulls |\n|---|--:|--:|\n| 1122 | 2 | 1 |\n| 3456 | 1 | 0 |",
        "1122 1 2\nguess,white,black\n3456,1,0",
        "2. 3456 0 1\n1. 1122 1 2",
        "1. 1122 1 2\n1. 3456 0 1",
    ],
)
def test_a_file_as_people_save_it(text):
    assert read(text).turns == TURNS


def test_a_spreadsheets_decimal_point_does_not_supply_the_blank_that_it_dropped():
    with pytest.raises(BadWrittenGame, match="line 2: That is 4 symbols"):
        read("guess,exact,misplaced\n1234.0,1,0", Rules.named("amiga"))


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_line_endings(ending):
    game = read_game(ending.join(["Zoë's game", "1122 1 2", "", "3456 0 1"]), CLASSIC)
    assert (game.turns, game.lines) == (TURNS, (2, 4))


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("1122 1 0\n134 0 1\n3526 1 2", "game.txt, line 2: The guess has 3 symbols"),
        ("134 0 1\n1122 1 0", "line 1: The guess has 3 symbols"),
        ("1122\n3456 0 1", "line 1: The guess has no marks"),
        ("1237 so so\n3456 0 1", "line 1: '7'"),
        ("red red teal red\n3456 0 1", "line 1: 'teal'"),
        ("teal grey grey teal 1 0\n3456 0 1", "line 1: These marks have no guess.*--symbols"),
        ("red black white blue 1 0", "line 1: 'black' .*--symbols"),
        ("134 black white\n3456 0 1", "line 1: The guess has 3"),
        ("1122 1 0\nThen 3456, I think", "line 2: .* start it with #"),
        ("guess,valkoinen,musta\n1122,2,1", "line 2: 'valkoinen' could be either mark"),
        ("1 2 3 4 B W\n1 1 2 2 1 2", "line 1: That could be a header or a turn"),
        ("guess,white\n1122,0\n3345,2", "line 1: That header has no column for the exact marks"),
        ("guess,misplaced\n1122,1", "line 1: That header has no column for the exact marks"),
        ("guess,black,white\n1122,,0", "line 2: One of the two counts is missing"),
        ("turn,guess,black,white\n1,1122,,1\n2,3456,0,1", "line 2: One of the two counts is missing"),
        ("1,1122,,1\n3456,0,1", "line 1"),
        ("guess,black,white\n#REF!,1,2", "line 2"),
        ("black,white,guess\n1,0,1,1,2,2", "line 2: That is 6 columns"),
        ("Dear diary\nit rained", "No line is a turn"),
        ("1122 1 0 " + "x" * 600, "line 1: That is too long"),
        ("1122 1 0\n" * (MOST_TURNS + 1), "line 65: That is more than 64 turns"),
        ("words\n" * 100_000, "more than 1,000 lines"),
        ("guess,black,white\n" * 50_000, "more than 1,000 lines"),
        (("words " * 100 + "\n") * 900, "line 167: That is over 100,000 characters"),
        ("#" * (LARGEST_FILE + 1), "more than 1 MB"),
        ("PK\x03\x04 a spreadsheet", "not plain text"),
    ],
    ids=lambda text: text[:30],
)
def test_nothing_is_dropped_or_guessed(text, error):
    with pytest.raises(BadWrittenGame, match=error):
        read(text)


def test_the_limits_themselves_are_allowed():
    text = "1122 1 0\n" * MOST_TURNS
    assert len(read(text.ljust(LARGEST_FILE, "#")).turns) == MOST_TURNS


@pytest.mark.parametrize("line", ["board: bulls", "Board = BULLS # yes", '"board:","bulls",,', "board bulls"])
def test_the_file_names_its_board(line):
    game = read(f"{line}\n0123 1A1B", board=None)
    assert (game.spelling.rules.name, game.turns) == ("bulls", (Turn("0123", Mark(1, 1)),))


@pytest.mark.parametrize("text", ["board,guess,exact,misplaced\nsuper,12345,1,0", "board - super\n12345 1 0"])
def test_a_column_or_a_dash_may_name_the_board(text):
    game = read(text, board=None)
    assert (game.spelling.rules.name, game.turns) == ("super", (Turn("12345", Mark(1, 0)),))


def test_a_title_may_open_with_a_letter_of_the_board():
    assert read("A game with Dad\nABCD 1 2", Rules.named("4x6")).turns == (("ABCD", (1, 2)),)


def test_which_board_is_used():
    assert read("", board=None).spelling.rules.name == "amiga"
    assert read("board: bulls\nBoard game night\n1122 1 0").spelling.rules == CLASSIC
    assert read("board: 5x26\nBOARD: 1 2\nROUND 1:0", board=None).turns == (
        ("BOARD", (1, 2)),
        ("ROUND", (1, 0)),
    )


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("board: chess", "line 1: There is no board called 'chess'"),
        ("board: bulls\nboard: classic", "line 2: An earlier line"),
        ("1122 1 0", "line 1: .*--board"),
    ],
)
def test_a_doubtful_board(text, error):
    with pytest.raises(BadWrittenGame, match=error):
        read(text, board=None)


@pytest.mark.parametrize(
    "line", ["1 1 1 1 ⚫ ⚪", "1 2 3 4 black", "1 2 3 4 B W", "1. 1 2 3 4 B W", "4,3,2,2,black,white"]
)
def test_a_turn_with_spaced_pegs_is_no_header(line):
    assert len(read(line).turns) == 1


def test_a_turn_in_black_and_white_is_no_header():
    game = read("red,green,blue,yellow,black,white", symbols="red,green,blue,yellow,black,white")
    assert game.turns == (Turn("1234", Mark(1, 1)),)


@st.composite
def games(draw):
    """Draw a board and up to six truly marked turns on it."""
    rules = Rules.named(draw(st.sampled_from(BOARDS)))
    codes = st.integers(0, rules.size - 1).map(lambda index: code_at(rules, index))
    secret = draw(codes)
    guesses = draw(st.lists(codes, min_size=1, max_size=6))
    return rules, tuple(Turn(guess, mark(secret, guess)) for guess in guesses)


MARK_FORMS = [
    lambda exact, misplaced: f"{exact} {misplaced}",
    lambda exact, misplaced: f"({exact},{misplaced})",
    lambda exact, misplaced: f"{exact}A{misplaced}B",
    lambda exact, misplaced: f"{misplaced}w{exact}b",
    lambda exact, misplaced: f"{misplaced} cows, {exact} bulls",
    lambda exact, misplaced: "B" * exact + "W" * misplaced or "none",
    lambda exact, misplaced: "⚪" * misplaced + "⚫" * exact or "0",
]


@EXAMPLES
@given(games(), st.data())
def test_any_mixture_of_forms_reads_back(game, data):
    rules, turns = game

    def any_of(*choices):
        return data.draw(st.sampled_from(choices))

    lines = [any_of("", "My first evening of Mastermind", "2024-05-01"), f"board: {rules.name}"]
    for number, (guess, marks) in enumerate(turns, 1):
        names = [Spelling(rules).name(key) for key in guess]
        written = any_of(guess, guess.lower(), " ".join(guess), ", ".join(names), f"[{','.join(guess)}]")
        start, gap = any_of("", f"{number}. ", f"{number}) "), any_of(" ", "\t", ": ", " -> ", ";")
        lines.append(start + written + gap + any_of(*MARK_FORMS)(*marks) + any_of("", " ", " # 1 2", "\n"))
    saved = any_of("\n", "\r\n", "\r").join(lines)
    assert read_game(saved).turns == turns


@EXAMPLES
@given(games(), st.booleans())
def test_what_is_written_reads_back(game, is_renamed):
    rules, turns = game
    names = ",".join(f"n{key}" for key in rules.symbols) if is_renamed else None
    spelling = Spelling.from_names(rules, names) if names else Spelling(rules)
    text = "\n".join(spelling.write_turn(number, turn) for number, turn in enumerate(turns, 1))
    assert read(text, rules, names).turns == turns


@EXAMPLES
@given(games(), st.data())
def test_a_guess_with_a_symbol_too_few_or_too_many_is_refused(game, data):
    rules, turns = game
    slip = data.draw(st.integers(0, len(turns) - 1))
    guesses = [turn.guess for turn in turns]
    guesses[slip] = data.draw(st.sampled_from([guesses[slip][1:], guesses[slip] + rules.symbols[0]]))
    text = "\n".join(
        f"{guess} {turn.mark[0]} {turn.mark[1]}" for guess, turn in zip(guesses, turns, strict=True)
    )
    with pytest.raises(BadWrittenGame, match=f"line {slip + 1}:"):
        read(text, rules)


PIECES = [*"0123456 ,;\t\n#-+:.|\"'BWab²٣İ\x1b", "1122", "guess", "black", "white", "board:", "red", "⚫"]


@EXAMPLES
@given(st.text(max_size=60) | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_gives_legal_turns_or_one_clean_line(data):
    try:
        turns, message = read_game(data, CLASSIC).turns, ""
    except BadWrittenGame as error:
        turns, message = (), str(error)
    assert message.isprintable()
    assert len(message) < 300
    assert all(len(guess) == 4 and set(guess) <= set("123456") and sum(marks) <= 4 for guess, marks in turns)


@pytest.mark.parametrize(
    ("first", "cause"),
    [
        ("Ann: red red blue blue black whte", "can't be read as marks"),
        ("WKRG 1 0 start", "These marks have no guess"),
        ("#1 1122 1 0", "a turn or a comment"),
        ("#1: 1122 1 0", "a turn or a comment"),
    ],
)
def test_a_line_that_may_matter_is_not_passed_over(first, cause):
    with pytest.raises(BadWrittenGame, match=f"line 1: .*{cause}"):
        read(f"{first}\n3456,0,1")


@pytest.mark.parametrize(
    "first", ["Game 1234 against Bob", "#1 1 2 2 1 0", "#1122 1 0", "# guess,black,white"]
)
def test_a_title_or_a_comment_with_a_code_in_it_still_is(first):
    assert read(f"{first}\n3456,0,1").turns == TURNS[1:]


def test_a_name_of_two_words_needs_a_hyphen():
    with pytest.raises(BadWrittenGame, match="'light blue' is more than one word"):
        read("", symbols="red, light blue, navy, yellow, black, white")
    game = read("red red light-blue light-blue 1 2", symbols="red, light-blue, navy, yellow, black, white")
    assert game.turns == TURNS[:1]
