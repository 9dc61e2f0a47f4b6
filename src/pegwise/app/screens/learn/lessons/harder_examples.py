"""The cards of the worked examples that weigh several guesses together, and of the one on choosing a guess.

`course` has the position that each is about. The tests check every sign, fact and picture against it.
"""

from collections.abc import Iterator

from pegwise.app.screens.learn.lessons.card_writer import CardWriter, Finding
from pegwise.app.screens.learn.lessons.one_guess_examples import only_pegs_left, two_of_a_colour
from pegwise.coach.values.cards import Card, PegGroup
from pegwise.core.facts import Fact, HoleFact
from pegwise.core.mark_names import as_none, say_misplaced, say_why_ruled_out
from pegwise.wording.messages import _, any_of
from pegwise.wording.sentence import Sentence, spaced


def _other_two_pegs(write: CardWriter, finding: Finding, row: str, hole: int) -> Card:
    """Return a card that gives a guess's two black marks to its pegs outside a hole that is known."""
    turn = int(row[0])
    # Translators: "Its" is the guess that the sentence before has named.
    reason = _(
        "Its {peg} in *hole {hole}* is wrong. So its other two pegs earned those marks.",
        peg=write.pegs(write.turns[turn - 1].guess[hole - 1]),
        hole=hole,
    )
    return write.card(finding, spaced(write.earned(turn), reason), row, [write.filled(hole)])


def _say_codes(write: CardWriter, codes: list[str]) -> Sentence:
    return _("The code is {codes}.", codes=any_of(map(write.spelling.write, codes)))


def compare(write: CardWriter) -> Iterator[Card]:
    yield write.card(
        _("*Guesses 1 and 2* differ only in *hole 2*"),
        spaced(
            write.earned(1),
            write.earned(2),
            _("Only one peg changed, so that peg made the difference."),
        ),
        "1:.o. 1:___=2B 2:.o. 2:___=1B",
    )
    yield write.card(
        write.filled(2),
        _(
            "Changing *hole 2* from {peg} to {new_peg} lost {one_black}. So the {peg} was in the right hole.",
            peg=write.pegs("4"),
            new_peg=write.pegs("5"),
            one_black=write.marks(black=1),
        ),
        "1:.B. 2:.-.",
    )
    yield _other_two_pegs(write, write.solved(1, 3), "3:B-B", hole=2)


def add_up(write: CardWriter) -> Iterator[Card]:
    first, second = (
        write.group([keys] * 2, _("from *guess {guess}*", guess=turn))
        for turn, keys in ((1, "12"), (2, "34"))
    )
    yield write.card(
        _("*Guess 1* found two pegs of the code"),
        _("*Guess 1* earned two marks. Each mark is for a {pegs} in the code.", pegs=write.either("12")),
        "1:____=2+",
        picture=[first],
    )
    yield write.card(
        _("*Guess 2* found two more pegs"),
        _(
            "*Guess 2* earned two marks, each for a {pegs} in the code. "
            "*Guess 1* has neither colour, so these can't be the same two pegs.",
            pegs=write.either("34"),
        ),
        "1:____=2+ 2:____=2+",
        picture=[first, second],
    )
    yield write.card(
        write.absent("56"),
        _(
            "Two pegs and two more pegs make four. The code has only four pegs. "
            "That leaves no room for {pegs}.",
            pegs=write.neither("56"),
        ),
        "1:____=2+ 2:____=2+",
        picture=[first, second, write.group("56", _("no room"), is_ruled_out=True)],
    )
    yield only_pegs_left(write, write.filled(1), "3:Bxxx", absent="56")
    yield only_pegs_left(write, write.filled(2, 3), "4:xBBx", absent="6")
    yield write.card(
        _("*Hole 4* is {pegs}", pegs=write.either("12")),
        _(
            "*Guess 1* found two pegs that are {pegs}. *Hole 1* holds the first. "
            "Only *hole 4* is left for the second.",
            pegs=write.either("12"),
        ),
        "1:B___=1+",
        [write.filled(1), write.filled(2, 3)],
    )
    yield write.card(
        write.solved(4),
        spaced(
            say_why_ruled_out(write.spelling, write.turns, 1, "1432"),
            _("So *hole 4* is {peg}.", peg=write.pegs("1")),
        ),
        "1:BWxx",
    )


def suppose(write: CardWriter) -> Iterator[Card]:
    yellow, green = write.pegs("3"), write.pegs("4")

    def idea(hole: int) -> tuple[Fact, ...]:
        """Return the idea that a hole is yellow, and then what follows from it."""
        return HoleFact("3", hole, True), *write.absent("4").facts

    def try_yellow_in(hole: int, first_row: str, second_row: str) -> Iterator[Card]:
        yield write.card(
            _("Suppose *hole {hole}* is {peg}", hole=hole, peg=yellow),
            _(
                "This is only an idea. "
                "If it were true, the {peg} in *hole {hole}* of *guess 1* would earn {marks}.",
                peg=yellow,
                hole=hole,
                marks=write.marks(black=1),
            ),
            first_row,
            supposed=idea(hole)[:1],
        )
        yield write.card(
            _("Then there would be no {peg} in the code", peg=green),
            _(
                "*Guess 1* earned only one mark, and the {peg} in *hole {hole}* would use it up. "
                "So the {other_peg} would earn nothing.",
                peg=yellow,
                hole=hole,
                other_peg=green,
            ),
            second_row,
            supposed=idea(hole),
        )

    yield write.card(
        _("One peg of *guess 1* is in the right hole"),
        spaced(write.earned(1), _("But which peg earned it? When you are stuck, try an idea and follow it.")),
        "1:___=1B",
    )
    yield from try_yellow_in(3, "1:..B", "1:xxB")
    reason = _(
        "With {peg} in *hole 3* and no {other_peg}, only the first peg of *guess 2* could be right. "
        "But *guess 2* earned {marks}. So the idea was wrong.",
        peg=yellow,
        other_peg=green,
        marks=write.marks(black=2),
    )
    yield write.card(write.not_in("3", 3), reason, "2:.x-", supposed=idea(3))
    yield from try_yellow_in(2, "1:.B.", "1:xBx")
    reason = _(
        "With {peg} in *hole 2* and no {other_peg}, every peg of *guess 3* would be wrong. "
        "But *guess 3* earned {marks}. So this idea was wrong too.",
        peg=yellow,
        other_peg=green,
        marks=write.marks(black=1),
    )
    yield write.card(write.not_in("3", 2), reason, "3:x--", [write.not_in("3", 3)], supposed=idea(2))
    reason = _(
        "Neither {peg} is in the right hole, so the {other_peg} earned that mark.",
        peg=yellow,
        other_peg=green,
    )
    yield write.card(write.filled(1), spaced(write.earned(1), reason), "1:B--", [write.not_in("3", 2, 3)])
    yield _other_two_pegs(write, write.solved(2, 3), "2:-BB", hole=1)


def search(write: CardWriter) -> Iterator[Card]:
    cases = ["1212", "2121", "2112", "1221"]

    def picture(tested: int) -> Iterator[PegGroup]:
        for number, code in enumerate(cases, 1):
            # Translators: A case is one of the codes in a numbered list of those that may fit.
            yield write.group(code, _("case {case}", case=number), is_ruled_out=number <= tested)

    yield write.card(
        _("Only four codes fit *guess 1*"),
        spaced(
            write.earned(1),
            # Translators: "It" is the guess that the sentence before has named.
            _(
                "So it has the right pegs, but one {peg} and one {other_peg} must swap holes. "
                "List the four ways to do that, and test each case.",
                peg=write.pegs("1"),
                other_peg=write.pegs("2"),
            ),
        ),
        "1:____=2B",
        picture=picture(0),
    )._replace(shown=_say_codes(write, cases))
    for number, (code, row) in enumerate(zip(cases, ("2:BxBx", "2:WxWx", "3:xWxW"), strict=False), 1):
        yield write.card(
            _("The code can't be {code}", code=write.spelling.write(code)),
            say_why_ruled_out(write.spelling, write.turns, int(row[0]), code),
            row,
            picture=picture(number),
            supposed=tuple(HoleFact(key, hole, True) for hole, key in enumerate(code, 1)),
        )
    yield write.card(
        write.solved(1, 2, 3, 4),
        _("Only this case is left. Check it: each guess would earn just the marks that it has."),
        "1:BWBW 2:BxWx 3:xBxB",
        picture=picture(3),
    )


def choosing(write: CardWriter) -> Iterator[Card]:
    code, red = write.spelling.write, write.pegs("1")
    cases = ["113", "114", "115", "116"]
    answers = (
        write.group("113", write.marks(black=1)),
        write.group("114", write.marks(white=1)),
        write.group(["1", "1", "56"], write.marks()),
    )
    yield two_of_a_colour(write)
    yield write.card(
        write.filled(1, 2),
        _(
            "*Guess 2* has two {peg} pegs as well, so they each earn a mark. "
            "*Guess 2* earned {no_white}, so both are in the right holes.",
            peg=red,
            no_white=as_none(say_misplaced(write.spelling.rules, 0)),
        ),
        "2:BB.",
        [write.twice("1")],
    )
    yield write.card(
        Finding(_("Four codes are left"), write.not_in("12", 3).facts),
        _(
            "If *hole 3* were {wrong_pegs}, *guess 1* or *guess 2* would have won. So *hole 3* is {pegs}.",
            wrong_pegs=write.either("12"),
            pegs=write.either("3456"),
        ),
        "1:..- 2:..-",
        [write.filled(1, 2)],
        (write.group(case, _("case {case}", case=number)) for number, case in enumerate(cases, 1)),
    )
    yield write.card(
        _("Trying the four codes in turn is slow"),
        _(
            "Suppose that you play {guess}. If it is wrong, it earns {marks}, and three codes are left. "
            "You could need four guesses.",
            guess=code("113"),
            marks=write.marks(black=2),
        ),
        picture=(write.group("113", _("you win")), write.group(["1", "1", "456"], write.marks(black=2))),
    )
    yield write.card(
        _("The guess {guess} can't win, but it tells you more", guess=code("443")),
        _(
            "If it earns {black}, the code is {first}. If it earns {white}, the code is {second}. "
            "If it earns no marks, the code is {others}.",
            black=write.marks(black=1),
            first=code("113"),
            white=write.marks(white=1),
            second=code("114"),
            others=any_of(map(code, cases[2:])),
        ),
        picture=answers,
    )
    yield write.card(
        _("A good guess tells the codes apart"),
        _(
            "After {guess}, two codes are left at most. So you need three guesses at most, not four. "
            "Before you play a guess, think what each answer would tell you.",
            guess=code("443"),
        ),
        picture=answers,
    )
