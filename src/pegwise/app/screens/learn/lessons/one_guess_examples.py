"""The cards of the worked examples whose techniques look at one guess at a time.

`course` has the position that each is about. The tests check every sign, fact and picture against it.
"""

from collections.abc import Iterator

from pegwise.app.screens.learn.lessons.card_writer import CardWriter, Finding
from pegwise.coach.values.cards import Card
from pegwise.core.mark_names import as_none, say_exact, say_misplaced
from pegwise.wording.messages import _, ngettext
from pegwise.wording.sentence import spaced


def only_pegs_left(write: CardWriter, finding: Finding, row: str, absent: str) -> Card:
    """Return a card that gives a guess's marks to those of its pegs that aren't known to be `absent`."""
    turn = int(row[0])
    guess = write.turns[turn - 1].guess
    idle = "".join(key for key in absent if key in guess)
    left = "".join(key for key in guess if key not in absent)
    reason = spaced(
        # Translators: "Its" is the guess just named. The plural is for a list of pegs with "and".
        ngettext(
            "Its {pegs} can't have earned anything.",
            "Its {pegs} can't have earned anything.",
            len(idle),
            pegs=write.pegs(idle),
        ),
        ngettext(
            "That leaves only its {pegs}.", "That leaves only its {pegs}.", len(left), pegs=write.pegs(left)
        ),
    )
    return write.card(finding, spaced(write.earned(turn), reason), row, [write.absent(absent)])


def two_of_a_colour(write: CardWriter) -> Card:
    """Return the card for a first guess that is all of the first colour, and has earned two marks."""
    reason = _(
        "*Guess 1* tried {peg} in every hole, and earned {marks}. "
        "So two holes of the code are {peg}, and no other hole is.",
        peg=write.pegs("1"),
        marks=write.marks(black=2),
    )
    return write.card(write.twice("1"), reason, f"1:{'_' * len(write.secret)}=2B")


def _all_in_wrong_holes(write: CardWriter, turn: int) -> Card:
    reason = _(
        "A peg in the right hole earns {one_black}. But *guess {guess}* earned {no_black}. "
        "So none of its pegs belongs where it is now.",
        one_black=write.marks(black=1),
        guess=turn,
        no_black=as_none(say_exact(write.spelling.rules, 0)),
    )
    return write.card(write.all_in_wrong_holes(turn), reason, f"{turn}:---")


def no_marks(write: CardWriter) -> Iterator[Card]:
    yield write.card(
        _("A guess with no marks is good news"),
        _("*Guess 1* earned no marks. That looks like bad luck, but it tells you about all its colours."),
        "1:xxx",
    )
    for turn, keys in (1, "12"), (2, "35"):
        reason = _(
            "If the code had {pegs} in any hole, *guess {guess}* would have earned a mark. "
            "But it earned no marks.",
            pegs=write.either(keys),
            guess=turn,
        )
        yield write.card(write.absent(keys), reason, f"{turn}:xxx")
    yield write.card(
        write.solved(1, 2, 3),
        _(
            "This board has five colours, and only {peg} is left. "
            "A code may repeat a colour, so {peg} fills every hole.",
            peg=write.pegs("4"),
        ),
        "1:xxx 2:xxx",
        [write.absent("1235")],
        write.last_colour("4"),
    )


def no_exact(write: CardWriter) -> Iterator[Card]:
    yield _all_in_wrong_holes(write, 1)
    yield _all_in_wrong_holes(write, 2)
    for hole, crossed, rows in (1, "12", "1:-.. 2:-.."), (2, "23", "1:.-. 2:.-."), (3, "13", "1:..- 2:..-"):
        key = write.secret[hole - 1]
        yield write.card(
            write.solved(hole) if hole == 3 else write.filled(hole),
            _(
                "This board has only three colours. That leaves {peg} for *hole {hole}*.",
                peg=write.pegs(key),
                hole=hole,
            ),
            rows,
            [write.not_in(crossed, hole)],
            write.last_colour(key),
        )


def no_misplaced(write: CardWriter) -> Iterator[Card]:
    rules = write.spelling.rules
    yield _all_in_wrong_holes(write, 1)
    yield write.card(
        _("Each peg of *guess 2* is right, or earns nothing"),
        _(
            "*Guess 2* earned {marks} and {no_white}. So two of its pegs are in the right holes. "
            "The peg that is left earned nothing.",
            marks=write.marks(black=2),
            no_white=as_none(say_misplaced(rules, 0)),
        ),
        "2:___=2B",
    )
    yield write.card(
        write.absent("1"),
        _(
            "If *hole 2 or 3* were {peg}, the {peg} in *guess 2* would have earned {one_white}. "
            "But *guess 2* earned {no_white}.",
            peg=write.pegs("1"),
            one_white=write.marks(white=1),
            no_white=as_none(say_misplaced(rules, 0)),
        ),
        "2:x..",
        [write.not_in("1", 1)],
    )
    yield only_pegs_left(write, write.filled(2, 3), "2:xBB", absent="1")
    yield write.card(
        write.solved(1),
        _(
            "*Guess 3* earned {no_black}, so *hole 1* isn't {wrong_peg}. "
            "That leaves only {peg} for *hole 1*.",
            no_black=as_none(say_exact(rules, 0)),
            wrong_peg=write.pegs("2"),
            peg=write.pegs("3"),
        ),
        "3:-..",
        [write.absent("1")],
        write.last_colour("3"),
    )


def used_up(write: CardWriter) -> Iterator[Card]:
    red = write.pegs("1")
    yield two_of_a_colour(write)
    yield write.card(
        _("The {peg} pegs use up both marks of *guess 2*", peg=red),
        _(
            "*Guess 2* has two {peg} pegs as well, so they each earn a mark. "
            "And *guess 2* earned only two marks.",
            peg=red,
        ),
        "2:.WW.",
        [write.twice("1")],
    )
    yield write.card(
        write.absent("23"),
        _(
            "Both marks of *guess 2* are used up. If the code had {pegs}, "
            "*guess 2* would have earned a third mark.",
            pegs=write.either("23"),
        ),
        "2:xWWx",
    )
    yield write.card(
        write.filled(2, 3),
        _(
            "*Guess 2* earned {no_black}, so *holes 2 and 3* aren't {wrong_peg}. "
            "That leaves only {peg} for both holes.",
            no_black=as_none(say_exact(write.spelling.rules, 0)),
            wrong_peg=red,
            peg=write.pegs("4"),
        ),
        "2:.--.",
        [write.absent("23")],
        write.last_colour("4"),
    )
    yield write.card(
        write.solved(1, 4),
        _("Only *holes 1 and 4* are left for the two {peg} pegs.", peg=red),
        "1:BxxB",
        [write.twice("1"), write.filled(2, 3)],
    )


def still_owed(write: CardWriter) -> Iterator[Card]:
    yield write.card(
        _("Two pegs of *guess 2* are in the right holes"),
        spaced(
            write.earned(2),
            _("The marks don't say which pegs earned them. To find out, cross out the pegs that can't have."),
        ),
        "2:___=2B",
    )
    reason = spaced(write.earned(1), _("So none of its colours is in the code."))
    yield write.card(write.absent("35"), reason, "1:xxx")
    yield only_pegs_left(write, write.filled(1, 3), "2:BxB", absent="5")
    yield only_pegs_left(write, write.solved(2), "3:xBx", absent="3")


def full_house(write: CardWriter) -> Iterator[Card]:
    yield write.card(
        write.present("315"),
        _("*Guess 1* has three pegs, and it earned three marks. So each of its pegs is in the code."),
        "1:+++",
    )
    yield write.card(
        write.absent("24"),
        _("The code has only three holes, and those three pegs fill them. That leaves no room for any more."),
        "1:+++",
        [write.present("315")],
        (
            write.group("315", _("from *guess {guess}*", guess=1)),
            write.group("24", _("no room"), is_ruled_out=True),
        ),
    )
    yield only_pegs_left(write, write.filled(1), "2:Bxx", absent="24")
    yield write.card(
        write.solved(2, 3),
        _(
            "In *guess 1*, the {peg} earned {black}. So the {pegs} earned {white}. "
            "Those two pegs are in the wrong holes, and must swap.",
            peg=write.pegs("3"),
            black=write.marks(black=1),
            pegs=write.pegs("15"),
            white=write.marks(white=2),
        ),
        "1:BWW",
        [write.filled(1)],
    )


def last_place(write: CardWriter) -> Iterator[Card]:
    yield write.card(
        Finding(
            _("The code has {pegs}, but in other holes", pegs=write.pegs("124")),
            write.present("124").facts + write.all_in_wrong_holes(1).facts,
        ),
        spaced(write.earned(1), _("So all three of its pegs are in the code, but each is in a wrong hole.")),
        "1:WWW",
    )
    yield write.card(
        write.not_in("1", 2),
        _(
            "*Guess 2* has {peg} in *hole 2*. If that were the right hole, "
            "the {peg} would have earned {one_black}. But *guess 2* earned {no_black}.",
            peg=write.pegs("1"),
            one_black=write.marks(black=1),
            no_black=as_none(say_exact(write.spelling.rules, 0)),
        ),
        "2:.-.",
    )
    for hole, rows, earlier in (
        (3, "1:W.. 2:.-.", [write.not_in("1", 1, 2)]),
        (1, "1:.W.", [write.not_in("2", 2), write.filled(3)]),
        (2, "1:..W", [write.filled(1, 3)]),
    ):
        key = write.secret[hole - 1]
        reason = _(
            "The {peg} must go somewhere, and *hole {hole}* is the last place left.",
            peg=write.pegs(key),
            hole=hole,
        )
        finding = write.solved(hole) if hole == 2 else write.filled(hole)
        yield write.card(finding, reason, rows, [write.present(key), *earlier])
