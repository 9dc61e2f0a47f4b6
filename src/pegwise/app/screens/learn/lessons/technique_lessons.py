"""A lesson for each technique: an example, and three puzzles that the earlier lessons aren't enough for."""

from pegwise.app.screens.learn.lessons.parts import Lesson, Point, Scenario, WorkedExample
from pegwise.coach.values.steps import Technique
from pegwise.core.notebook import Note


def _lesson(technique: Technique, summary: str, example: WorkedExample, *puzzles: Scenario) -> Lesson:
    """Return a technique's lesson, which is its worked example and then its puzzles."""
    return Lesson(technique.value, technique.label, summary, (example, *puzzles))


def _worked_example(scenario: Scenario, *points: Point) -> WorkedExample:
    return WorkedExample(scenario, points)


def _not_in_code(symbols: str) -> tuple[Note, ...]:
    return tuple(Note(symbol, False) for symbol in symbols)


def _in_code(symbols: str) -> tuple[Note, ...]:
    return tuple(Note(symbol, True) for symbol in symbols)


def _crossed(holes: str) -> tuple[Note, ...]:
    """Return notes that cross symbols out of holes: `.2.` says that hole 2 isn't orange."""
    return tuple(Note(symbol, False, hole) for hole, symbol in enumerate(holes, 1) if symbol != ".")


def _held(holes: str) -> tuple[Note, ...]:
    """Return notes that put symbols in holes, and so in the code: `.2.` says that hole 2 is orange."""
    return (*(note._replace(is_in=True) for note in _crossed(holes)), *_in_code(holes.replace(".", "")))


_NO_MARKS = _lesson(
    Technique.NO_MARKS,
    "Cross colours out.",
    _worked_example(
        Scenario("3x5-colours", "444", "112 353"),
        Point(
            "No marks is good news",
            "It looks like bad luck, but it rules out every colour in the guess.",
            "1",
        ),
        Point(
            "No {1} or {2}",
            "If either were anywhere in the code, guess 1 would have a mark.",
            "1:xxx",
            _not_in_code("12"),
        ),
        Point("No {3} or {5}", "Guess 2 has no marks either.", "2:xxx", _not_in_code("35")),
        Point(
            "The code is {444}",
            "Of this board's five colours only {4} is left, and a code may repeat a colour.",
            "1:xxx 2:xxx",
            _held("444"),
        ),
    ),
    Scenario("3x4-colours", "222", "134"),
    Scenario("classic", "5555", "1122 3466"),
    Scenario("classic", "3333", "1325 4412 3361 5626"),
)

_NO_EXACT = _lesson(
    Technique.NO_EXACT,
    "Every peg is in a wrong hole.",
    _worked_example(
        Scenario("3x3-colours", "312", "123 231"),
        Point(
            "None of these three is in the right hole",
            "Guess 1 has marks, but no exact ones. Cross each colour out of that hole.",
            "1:---",
            _crossed("123"),
        ),
        Point("Nor is any of these three", "Guess 2 has no exact marks either.", "2:---", _crossed("231")),
        Point(
            "Hole 1 is {3}",
            "It isn't {1} or {2}, and this board has only three colours.",
            "1:-.. 2:-..",
            _held("3.."),
        ),
        Point(
            "The code is {312}",
            "In the same way, one colour is left for hole 2, and one for hole 3.",
            "1:.-- 2:.--",
            _held(".12"),
        ),
    ),
    Scenario("3x3-colours", "211", "333 122"),
    Scenario("3x3-colours", "323", "112 231"),
    Scenario("4x5-colours", "2521", "3344 1212 5155"),
)

_NO_MISPLACED = _lesson(
    Technique.NO_MISPLACED,
    "Each peg is right, or earns nothing.",
    _worked_example(
        Scenario("3x3-colours", "332", "123 132 223"),
        Point(
            "Each peg is exact, or earns nothing",
            "Guess 2 has no misplaced marks. So a colour that can't be exact isn't in the code.",
            "2",
        ),
        Point(
            "None of these three is in the right hole",
            "Start with what you know. Guess 1 has no exact marks.",
            "1:---",
            _crossed("123"),
        ),
        Point(
            "No {1}",
            "Hole 1 isn't {1}. In any other hole, a {1} would give guess 2 a misplaced mark.",
            "1:-.. 2:x..",
            _not_in_code("1"),
        ),
        Point(
            "Holes 2 and 3 are {3} and {2}",
            "Only those two colours are left, and neither is where guess 1 has it.",
            "1:x--",
            _held(".32"),
        ),
        Point(
            "The code is {332}",
            "Guess 3 has no exact marks, so hole 1 isn't {2}. That leaves {3}.",
            "3:-..",
            _held("3.."),
        ),
    ),
    Scenario("3x3-colours", "323", "132 123 311"),
    Scenario("3x3-colours", "232", "321 331 212"),
    Scenario("3x4-colours", "442", "114 413 323"),
)

_USED_UP = _lesson(
    Technique.USED_UP,
    "No marks are left for the other pegs.",
    _worked_example(
        Scenario("4x4-colours", "1441", "1111 2113"),
        Point(
            "Each mark is earned by one peg",
            "Once you know which pegs earn all of a guess's marks, its other pegs earn nothing.",
        ),
        Point("Exactly two {1}", "Guess 1 is all {1}, and has two marks.", "1", _in_code("1")),
        Point("No {2} or {3}", "Those two {1} use up both marks of guess 2.", "1 2:x++x", _not_in_code("23")),
        Point(
            "Holes 2 and 3 are {4}",
            "Guess 2 has no exact marks, so they aren't {1}. No other colour is left.",
            "2:x--x",
            _held(".44."),
        ),
        Point("The code is {1441}", "The two {1} can go nowhere else.", "1:+xx+", _held("1..1")),
    ),
    Scenario("3x3-colours", "232", "121 113 312"),
    Scenario("3x3-colours", "112", "131 133 223"),
    Scenario("3x4-colours", "441", "431 214 132"),
)

_STILL_OWED = _lesson(
    Technique.STILL_OWED,
    "Only these pegs can earn the marks.",
    _worked_example(
        Scenario("3x5-colours", "241", "533 251 343"),
        Point(
            "Some pegs must have earned the marks",
            "Cross out the pegs that can't have, and count how many are left.",
        ),
        Point("No {3} or {5}", "Guess 1 has no marks.", "1:xxx", _not_in_code("35")),
        Point(
            "Holes 1 and 3 are {2} and {1}",
            "Guess 2 is owed two exact marks, and only two pegs are left to earn them.",
            "1 2:+x+",
            _held("2.1"),
        ),
        Point(
            "The code is {241}",
            "Guess 3 is owed one exact mark, and only its {4} can earn it.",
            "1 3:x+x",
            _held(".4."),
        ),
    ),
    Scenario("3x4-colours", "243", "111 133 241"),
    Scenario("3x5-colours", "452", "113 454 352"),
    Scenario("classic", "4554", "5261 4434 2561 1551"),
)

_FULL_HOUSE = _lesson(
    Technique.FULL_HOUSE,
    "There is no room for anything else.",
    _worked_example(
        Scenario("3x5-colours", "351", "315 324"),
        Point(
            "A code has one peg in each hole",
            "Once you know all of its pegs, there is no room for any other colour.",
        ),
        Point(
            "{3}, {1} and {5} are in the code",
            "Guess 1 has three marks, one for each peg.",
            "1:+++",
            _in_code("135"),
        ),
        Point(
            "No {2} or {4}",
            "Those three fill all three holes. The house is full.",
            "1:+++",
            _not_in_code("24"),
        ),
        Point("Hole 1 is {3}", "Nothing else can earn the exact mark of guess 2.", "2:+xx", _held("3..")),
        Point(
            "The code is {351}",
            "That {3} uses up the exact mark of guess 1, so {1} and {5} must change places.",
            "1:+--",
            _held(".51"),
        ),
    ),
    Scenario("3x4-colours", "412", "214 332"),
    Scenario("3x5-colours", "131", "232 111 431"),
    Scenario("4x5-colours", "3531", "2222 3542 5233 4351"),
)

_LAST_PLACE = _lesson(
    Technique.LAST_PLACE,
    "Only one hole is left for it.",
    _worked_example(
        Scenario("3x4-colours", "241", "124 313"),
        Point(
            "Every peg must go somewhere",
            "If a colour is in the code and has only one hole left, it goes there.",
        ),
        Point(
            "{1}, {2} and {4} are in the code",
            "Guess 1 has three misplaced marks, so each is in another hole.",
            "1:---",
            (*_in_code("124"), *_crossed("124")),
        ),
        Point("Hole 2 isn't {1}", "Guess 2 has no exact marks.", "2:.-.", _crossed(".1.")),
        Point(
            "Hole 3 is {1}",
            "It isn't in hole 1 or 2, so that is its last place.",
            "1:-.. 2:.-.",
            _held("..1"),
        ),
        Point(
            "The code is {241}",
            "Hole 2 isn't {2}, so its last place is hole 1. That leaves hole 2 for {4}.",
            "1:.-.",
            _held("24."),
        ),
    ),
    Scenario("3x4-colours", "212", "121 221"),
    Scenario("3x5-colours", "553", "421 325 454"),
    Scenario("4x5-colours", "1251", "2115 2152"),
)

_COMPARE = _lesson(
    Technique.COMPARE,
    "What changed between two guesses?",
    _worked_example(
        Scenario("3x5-colours", "142", "145 155 132"),
        Point(
            "Look for two guesses that are nearly the same",
            "If their marks differ, the pegs that changed are the reason.",
            "1:.o. 2:.o.",
        ),
        Point(
            "Hole 2 is {4}",
            "Guess 2 swaps that {4} for {5}, and loses an exact mark.",
            "1:.+. 2:.-.",
            _held(".4."),
        ),
        Point(
            "The code is {142}",
            "Hole 2 isn't {3}, so the other pegs earn the two exact marks of guess 3.",
            "3:+-+",
            _held("1.2"),
        ),
    ),
    Scenario("3x5-colours", "233", "235 225 243"),
    Scenario("3x5-colours", "422", "423 453 312"),
    Scenario("classic", "4514", "2314 2315 4564 6255"),
)

_ADD_UP = _lesson(
    Technique.ADD_UP,
    "Two guesses cover the whole code.",
    _worked_example(
        Scenario("classic", "1431", "1122 3344 1556 6436"),
        Point(
            "These marks can be added up",
            "Guesses 1 and 2 share no colour, so their marks come from different pegs of the code.",
            "1 2",
        ),
        Point(
            "No {5} or {6}",
            "Two marks and two marks make four: the whole code. Nothing is left for an untried colour.",
            "1 2",
            _not_in_code("56"),
        ),
        Point("Hole 1 is {1}", "Nothing else can earn the exact mark of guess 3.", "3:+xxx", _held("1...")),
        Point(
            "Holes 2 and 3 are {4} and {3}",
            "Nothing else can earn the two exact marks of guess 4.",
            "4:x++x",
            _held(".43."),
        ),
        Point(
            "The code is {1431}",
            "Guess 1 is owed a misplaced mark. A {2} in hole 4 would be exact, so it is {1}.",
            "1:++xx",
            _held("...1"),
        ),
    ),
    Scenario("3x5-colours", "325", "322 455 515"),
    Scenario("3x5-colours", "315", "355 411 112"),
    Scenario("classic", "5362", "5566 2233 1462 4311"),
)

_SUPPOSE = _lesson(
    Technique.SUPPOSE,
    "Try an idea, and see if it breaks.",
    _worked_example(
        Scenario("3x5-colours", "442", "433 242 413"),
        Point(
            "Stuck? Pretend that you know something",
            "Follow it. If it leads to something impossible, it is false.",
        ),
        Point(
            "Suppose hole 3 is {3}",
            "Then it uses up the only mark of guess 1, so there is no {4}.",
            "1:xx+",
            supposed="..3",
        ),
        Point(
            "So hole 3 isn't {3}",
            "Otherwise only one peg of guess 2 could be exact, and it has two exact marks.",
            "2:.x-",
            _crossed("..3"),
            "..3",
        ),
        Point(
            "Now suppose hole 1 isn't {4}",
            "Then only hole 2 can earn the exact marks of guesses 1 and 3.",
            "1:-+- 3:-+-",
            supposed="...",
        ),
        Point("So hole 1 is {4}", "Otherwise hole 2 would be both {3} and {1}.", "1:+o. 3:+o.", _held("4..")),
        Point(
            "The code is {442}",
            "Hole 1 isn't {2}, so the other pegs earn the two exact marks of guess 2.",
            "2:-++",
            _held(".42"),
        ),
    ),
    Scenario("3x5-colours", "142", "145 223 252"),
    Scenario("4x5-colours", "1311", "4554 2211 1324"),
    Scenario("classic", "4655", "4625 2456 4154"),
)

_SEARCH = _lesson(
    Technique.SEARCH,
    "List the cases, and test each one.",
    _worked_example(
        Scenario("4x3-colours", "3332", "2331 3231 2313"),
        Point(
            "No trick helps? List the cases",
            "List the codes that fit one guess, and test each. Many exact marks leave the fewest.",
            "1",
        ),
        Point(
            "These pegs give {2323} or {2312}",
            "Say they earn guess 1's two exact marks. Then just one of its other pegs is misplaced.",
            "1:oo..",
        ),
        Point(
            "Other pairs give eight more",
            "{2233} or {2132}, {3332} or {1333}, {1321} or {3311}, {1231} or {3131}.",
            "1",
        ),
        Point(
            "Only {2233}, {3332} and {3311} are left",
            "No other of the ten matches guess 2 in exactly two holes.",
            "2",
        ),
        Point(
            "The code is {3332}",
            "It must match guess 3 in just one hole. {2233} and {3311} match it in two.",
            "3",
        ),
    ),
    Scenario("4x3-colours", "2111", "3112 1312 1321"),
    Scenario("4x4-colours", "1233", "4213 4231 3443"),
    Scenario("4x5-colours", "5251", "4434 2151 5122"),
)

TECHNIQUES = (
    *(_NO_MARKS, _NO_EXACT, _NO_MISPLACED, _USED_UP, _STILL_OWED, _FULL_HOUSE, _LAST_PLACE),
    *(_COMPARE, _ADD_UP, _SUPPOSE, _SEARCH),
)
