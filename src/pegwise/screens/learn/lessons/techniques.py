"""A lesson for each technique: an example, and three puzzles that the earlier lessons aren't enough for."""

from pegwise.advice.cards import PlayedPeg
from pegwise.advice.steps import Technique
from pegwise.core.notebook import Note
from pegwise.screens.learn.lessons.parts import Example, Lesson, Position
from pegwise.screens.walkthrough import Remark


def _lesson(technique: Technique, summary: str, example: Example, *puzzles: Position) -> Lesson:
    return Lesson(technique.value, technique.label, summary, (example, *puzzles))


def _pegs(turn: int, *holes: int) -> tuple[PlayedPeg, ...]:
    return tuple((turn, hole) for hole in holes)


def _out(symbols: str) -> tuple[Note, ...]:
    return tuple(Note(symbol, False) for symbol in symbols)


def _in(symbols: str) -> tuple[Note, ...]:
    return tuple(Note(symbol, True) for symbol in symbols)


def _crossed(holes: str) -> tuple[Note, ...]:
    """`.2.` says that hole 2 isn't orange."""
    return tuple(Note(symbol, False, hole) for hole, symbol in enumerate(holes, 1) if symbol != ".")


def _held(holes: str) -> tuple[Note, ...]:
    """`.2.` says that hole 2 is orange."""
    return (*(note._replace(is_in=True) for note in _crossed(holes)), *_in(holes.replace(".", "")))


_NO_MARKS = _lesson(
    Technique.NO_MARKS,
    "Cross colours out.",
    Example(
        Position("3x5-colours", "444", "112 353"),
        (
            Remark("Guess 1 earned no marks at all. That looks like bad luck, but it tells you a lot.", (1,)),
            Remark(
                "If red (1) or orange (2) were anywhere in the code, guess 1 would have earned a mark. "
                "So cross them both out.",
                (1,),
                notes=_out("12"),
            ),
            Remark("Guess 2 has no marks either. Cross out yellow (3) and blue (5).", (2,), notes=_out("35")),
            Remark(
                "Of the five colours only green (4) is left, and a code may repeat a colour. "
                "So the code is 444.",
                notes=_held("444"),
            ),
        ),
    ),
    Position("3x4-colours", "222", "134"),
    Position("classic", "5555", "1122 3466"),
    Position("classic", "3333", "1325 4412 3361 5626"),
)

_NO_EXACT = _lesson(
    Technique.NO_EXACT,
    "Every peg is in a wrong hole.",
    Example(
        Position("3x3-colours", "312", "123 231"),
        (
            Remark(
                "Guess 1 has marks, but none of them is exact. So no peg of it is in the right hole.", (1,)
            ),
            Remark(
                "Hole 1 isn't red (1), hole 2 isn't orange (2), and hole 3 isn't yellow (3). "
                "Cross each colour out of that hole.",
                (1,),
                _pegs(1, 1, 2, 3),
                _crossed("123"),
            ),
            Remark(
                "Guess 2 has no exact marks either. Hole 1 isn't orange (2), hole 2 isn't yellow (3), "
                "and hole 3 isn't red (1).",
                (2,),
                _pegs(2, 1, 2, 3),
                _crossed("231"),
            ),
            Remark(
                "This board has only three colours. Hole 1 isn't red or orange, so it must be yellow (3).",
                pegs=((1, 1), (2, 1)),
                notes=_held("3.."),
            ),
            Remark(
                "In the same way, hole 2 must be red (1) and hole 3 must be orange (2). The code is 312.",
                notes=_held(".12"),
            ),
        ),
    ),
    Position("3x3-colours", "211", "333 122"),
    Position("3x3-colours", "323", "112 231"),
    Position("4x5-colours", "2521", "3344 1212 5155"),
)

_NO_MISPLACED = _lesson(
    Technique.NO_MISPLACED,
    "Each peg is right, or earns nothing.",
    Example(
        Position("3x3-colours", "332", "123 132 223"),
        (
            Remark(
                "Guess 2 has no misplaced marks. So each of its pegs is either in exactly the right hole, "
                "or earns nothing at all.",
                (2,),
            ),
            Remark(
                "That works both ways. If you know that one of its colours is in the code, it is right "
                "where it stands. If you know that it can't stand there, it isn't in the code.",
                (2,),
            ),
            Remark(
                "Start with what you know. Guess 1 has no exact marks, so hole 1 isn't red (1), "
                "hole 2 isn't orange (2), and hole 3 isn't yellow (3).",
                (1,),
                notes=_crossed("123"),
            ),
            Remark(
                "So the red in guess 2 isn't exact. If the code had a red in another hole, that peg would "
                "earn a misplaced mark. Guess 2 has none, so there is no red (1) anywhere.",
                (2,),
                _pegs(2, 1),
                _out("1"),
            ),
            Remark(
                "This board has only three colours. Hole 2 isn't red or orange, so it is yellow (3). "
                "Hole 3 isn't red or yellow, so it is orange (2).",
                notes=_held(".32"),
            ),
            Remark(
                "Guess 3 has no exact marks, so hole 1 isn't orange (2). That leaves yellow (3). "
                "The code is 332.",
                (3,),
                _pegs(3, 1),
                _held("3.."),
            ),
        ),
    ),
    Position("3x3-colours", "323", "132 123 311"),
    Position("3x3-colours", "232", "321 331 212"),
    Position("3x4-colours", "442", "114 413 323"),
)

_USED_UP = _lesson(
    Technique.USED_UP,
    "No marks are left for the other pegs.",
    Example(
        Position("4x4-colours", "1441", "1111 2113"),
        (
            Remark(
                "Every mark is earned by one peg. Once you know which pegs earned all of a guess's marks, "
                "its other pegs earned nothing."
            ),
            Remark(
                "Guess 1 is all red (1), and has two marks. So the code has two reds.", (1,), notes=_in("1")
            ),
            Remark(
                "Guess 2 has two reds, so they earn two marks. But it has only two marks: they are used up. "
                "So there is no orange (2) or yellow (3).",
                (2,),
                _pegs(2, 2, 3),
                _out("23"),
            ),
            Remark(
                "Guess 2 has no exact marks, so holes 2 and 3 aren't red. "
                "Of this board's four colours, that leaves green (4).",
                (2,),
                _pegs(2, 2, 3),
                _held(".44."),
            ),
            Remark("The two reds must go in holes 1 and 4. The code is 1441.", notes=_held("1..1")),
        ),
    ),
    Position("3x3-colours", "232", "121 113 312"),
    Position("3x3-colours", "112", "131 133 223"),
    Position("3x4-colours", "441", "431 214 132"),
)

_STILL_OWED = _lesson(
    Technique.STILL_OWED,
    "Only these pegs can earn the marks.",
    Example(
        Position("3x5-colours", "241", "533 251 343"),
        (
            Remark(
                "Some pegs must have earned a guess's marks. Cross out the pegs that can't have, "
                "and count how many are left."
            ),
            Remark("Guess 1 has no marks, so there is no yellow (3) or blue (5).", (1,), notes=_out("35")),
            Remark(
                "Guess 2 is owed two exact marks, and its blue can't earn one. Only two pegs are left, so "
                "they both do. Hole 1 is orange (2) and hole 3 is red (1).",
                (2,),
                _pegs(2, 1, 3),
                _held("2.1"),
            ),
            Remark(
                "Guess 3 is owed one exact mark, and its yellows can't earn it. So hole 2 is green (4). "
                "The code is 241.",
                (3,),
                _pegs(3, 2),
                _held(".4."),
            ),
        ),
    ),
    Position("3x4-colours", "243", "111 133 241"),
    Position("3x5-colours", "452", "113 454 352"),
    Position("classic", "4554", "5261 4434 2561 1551"),
)

_FULL_HOUSE = _lesson(
    Technique.FULL_HOUSE,
    "There is no room for anything else.",
    Example(
        Position("3x5-colours", "351", "315 324"),
        (
            Remark(
                "A code has one peg in each hole, and no more. Once you know all of its pegs, there is no "
                "room for any other colour."
            ),
            Remark(
                "Guess 1 has three marks, so yellow (3), red (1) and blue (5) are all in the code.",
                (1,),
                _pegs(1, 1, 2, 3),
                _in("135"),
            ),
            Remark(
                "Those three fill all three holes. The house is full, so there is no orange (2) "
                "or green (4).",
                notes=_out("24"),
            ),
            Remark(
                "Now only the yellow in guess 2 can earn its exact mark. So hole 1 is yellow (3).",
                (2,),
                _pegs(2, 1),
                _held("3.."),
            ),
            Remark(
                "That yellow uses up the one exact mark of guess 1. So its red and its blue must change "
                "places. The code is 351.",
                (1,),
                _pegs(1, 2, 3),
                _held(".51"),
            ),
        ),
    ),
    Position("3x4-colours", "412", "214 332"),
    Position("3x5-colours", "131", "232 111 431"),
    Position("4x5-colours", "3531", "2222 3542 5233 4351"),
)

_LAST_PLACE = _lesson(
    Technique.LAST_PLACE,
    "Only one hole is left for it.",
    Example(
        Position("3x4-colours", "241", "124 313"),
        (
            Remark(
                "You know that a hole with one colour left must be that colour. It works the other way "
                "too: if a colour is in the code and has one hole left, it goes there."
            ),
            Remark(
                "Guess 1 has three misplaced marks. Red (1), orange (2) and green (4) are all in the code, "
                "but not in those holes.",
                (1,),
                notes=(*_in("124"), *_crossed("124")),
            ),
            Remark(
                "Guess 2 has no exact marks, so hole 2 isn't red (1).", (2,), _pegs(2, 2), _crossed(".1.")
            ),
            Remark(
                "Red is in the code, but not in hole 1 or hole 2. Its last place is hole 3.",
                pegs=((1, 1), (2, 2)),
                notes=_held("..1"),
            ),
            Remark(
                "Orange (2) isn't in hole 2, and hole 3 is taken. Its last place is hole 1. That leaves "
                "hole 2 for green (4). The code is 241.",
                pegs=_pegs(1, 2),
                notes=_held("24."),
            ),
        ),
    ),
    Position("3x4-colours", "212", "121 221"),
    Position("3x5-colours", "553", "421 325 454"),
    Position("4x5-colours", "1251", "2115 2152"),
)

_COMPARE = _lesson(
    Technique.COMPARE,
    "What changed between two guesses?",
    Example(
        Position("3x5-colours", "142", "145 155 132"),
        (
            Remark(
                "When no guess tells you anything by itself, look for two that are nearly the same. "
                "If their marks differ, the pegs that changed are the reason.",
                (1, 2),
            ),
            Remark(
                "Guesses 1 and 2 differ only in hole 2, where green (4) became blue (5).",
                (1, 2),
                ((1, 2), (2, 2)),
            ),
            Remark(
                "That change lost an exact mark. So the green must have earned it: hole 2 is green (4).",
                (1, 2),
                _pegs(1, 2),
                _held(".4."),
            ),
            Remark(
                "Guess 3 is owed two exact marks, and hole 2 can't earn one. So hole 1 is red (1) and "
                "hole 3 is orange (2). The code is 142.",
                (3,),
                _pegs(3, 1, 3),
                _held("1.2"),
            ),
        ),
    ),
    Position("3x5-colours", "233", "235 225 243"),
    Position("3x5-colours", "422", "423 453 312"),
    Position("classic", "4514", "2314 2315 4564 6255"),
)

_ADD_UP = _lesson(
    Technique.ADD_UP,
    "Two guesses cover the whole code.",
    Example(
        Position("classic", "1431", "1122 3344 1556 6436"),
        (
            Remark(
                "Guesses 1 and 2 have no colour in common. So their marks come from different pegs of the "
                "code, and you can add them up.",
                (1, 2),
            ),
            Remark(
                "Two marks and two marks make four, and the code has only four pegs. None is left over "
                "for a colour that neither guess tried. So there is no blue (5) or purple (6).",
                (1, 2),
                notes=_out("56"),
            ),
            Remark(
                "Now only the red in guess 3 can earn its exact mark. Hole 1 is red (1).",
                (3,),
                _pegs(3, 1),
                _held("1..."),
            ),
            Remark(
                "Guess 4 is owed two exact marks. Hole 2 is green (4) and hole 3 is yellow (3).",
                (4,),
                _pegs(4, 2, 3),
                _held(".43."),
            ),
            Remark(
                "Guess 1 is still owed a misplaced mark, so hole 4 is red or orange. An orange there would "
                "be exact, so it is red (1). The code is 1431.",
                (1,),
                _pegs(1, 2),
                _held("...1"),
            ),
        ),
    ),
    Position("3x5-colours", "325", "322 455 515"),
    Position("3x5-colours", "315", "355 411 112"),
    Position("classic", "5362", "5566 2233 1462 4311"),
)

_SUPPOSE = _lesson(
    Technique.SUPPOSE,
    "Try an idea, and see if it breaks.",
    Example(
        Position("3x5-colours", "442", "433 242 413"),
        (
            Remark(
                "When you are stuck, pick something that might be true and pretend that it is. "
                "If that leads to something impossible, it is false."
            ),
            Remark(
                "Suppose hole 3 is yellow (3). Then it uses up the only mark of guess 1, so there is no "
                "green (4).",
                (1,),
                _pegs(1, 3),
            ),
            Remark(
                "But guess 2 has two exact marks. With no green, and yellow in hole 3, only its first peg "
                "could earn one. That is impossible, so hole 3 isn't yellow (3).",
                (2,),
                _pegs(2, 2, 3),
                _crossed("..3"),
            ),
            Remark(
                "Now suppose hole 1 isn't green. Then only hole 2 is left to earn the exact marks of guesses "
                "1 and 3. It can't be both yellow and red, so hole 1 is green (4).",
                (1, 3),
                ((1, 2), (3, 2)),
                _held("4.."),
            ),
            Remark(
                "Guess 2 is owed two exact marks, and hole 1 can't earn one. So hole 2 is green (4) and "
                "hole 3 is orange (2). The code is 442.",
                (2,),
                _pegs(2, 2, 3),
                _held(".42"),
            ),
        ),
    ),
    Position("3x5-colours", "142", "145 223 252"),
    Position("4x5-colours", "1311", "4554 2211 1324"),
    Position("classic", "4655", "4625 2456 4154"),
)

_SEARCH = _lesson(
    Technique.SEARCH,
    "List the cases, and test each one.",
    Example(
        Position("4x3-colours", "3332", "2331 3231 2313"),
        (
            Remark(
                "Sometimes no trick helps. Then list every code that fits one guess, and test each against "
                "the others. Start from a guess with many exact marks: it leaves the fewest.",
                (1,),
            ),
            Remark(
                "Guess 1 has two exact marks. Say they are holes 1 and 2. Then just one of its other two "
                "pegs is misplaced, so the code is 2323 or 2312.",
                (1,),
                _pegs(1, 1, 2),
            ),
            Remark(
                "Do the same for each pair of holes. Holes 1 and 3 give 2233 or 2132. Holes 2 and 3 give "
                "3332 or 1333. Holes 2 and 4 give 1321 or 3311. Holes 3 and 4 give 1231 or 3131. "
                "Holes 1 and 4 give nothing.",
                (1,),
            ),
            Remark(
                "Test those ten against guess 2. The code must match it in exactly two holes, and only "
                "2233, 3332 and 3311 do.",
                (2,),
            ),
            Remark(
                "The code must match guess 3 in just one hole. 2233 and 3311 match it in two. "
                "So the code is 3332.",
                (3,),
            ),
        ),
    ),
    Position("4x3-colours", "2111", "3112 1312 1321"),
    Position("4x4-colours", "1233", "4213 4231 3443"),
    Position("4x5-colours", "5251", "4434 2151 5122"),
)

TECHNIQUES = (
    *(_NO_MARKS, _NO_EXACT, _NO_MISPLACED, _USED_UP, _STILL_OWED, _FULL_HOUSE, _LAST_PLACE),
    *(_COMPARE, _ADD_UP, _SUPPOSE, _SEARCH),
)
