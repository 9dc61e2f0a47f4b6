"""Says in words what a card draws on the board, for where there is no room or no means to draw it."""

from collections import Counter

from pegwise.app.view.board import Board
from pegwise.app.view.proofs import Bracket
from pegwise.wording.messages import _, all_of, ngettext, none_of
from pegwise.wording.sentence import Sentence, spaced


def say_bracket(column: int, bracket: Bracket) -> Sentence:
    """Return a bracket's label, after the guess and the holes that the bracket spans."""
    holes = all_of(hole + 1 for hole in bracket.holes)
    # Translators: There are always two holes or more. The label is like "one of these earns a mark".
    return _("*Guess {guess}*, *holes {holes}*: {label}", guess=column + 1, holes=holes, label=bracket.label)


def say_known_holes(board: Board) -> Sentence:
    """Say which holes of the hidden code are proved, and which are only supposed."""
    say, known = board.spelling.say, board.known
    proved = (
        _("*Hole {hole}* is {peg}.", hole=hole + 1, peg=say(key)) for hole, key in sorted(known.holes.items())
    )
    supposed = (
        _("Suppose that *hole {hole}* is {peg}.", hole=hole + 1, peg=say(key))
        for hole, key in sorted(known.supposed.items())
    )
    return spaced(*proved, *supposed)


def say_known_pegs(board: Board) -> Sentence:
    """Say which pegs the hidden code has besides those in its known holes, and which it doesn't have."""
    say, known, sentences = board.spelling.say, board.known, []
    if known.unplaced:
        counts = Counter(known.unplaced).items()
        pegs = all_of(ngettext("{peg}", "{number} {peg} pegs", count, peg=say(key)) for key, count in counts)
        also, only = _("The code also has {pegs}.", pegs=pegs), _("The code has {pegs}.", pegs=pegs)
        sentences.append(also if known.holes else only)
    if known.absent:
        sentences.append(_("The code has no {pegs}.", pegs=none_of(map(say, known.absent))))
    return spaced(*sentences)
