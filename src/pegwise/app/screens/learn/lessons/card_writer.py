"""The shorthand in which a worked example's cards are written. Turns and holes count from 1."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pegwise.coach.values.cards import Card, MarkKind, PegGroup, Sign, join_under_heading
from pegwise.core.facts import CountFact, Fact, HoleFact
from pegwise.core.mark_names import say_earned, say_mark
from pegwise.core.marking import Mark, Turns
from pegwise.core.symbols import Spelling
from pegwise.wording.messages import _, all_of, any_of, ngettext, none_of
from pegwise.wording.sentence import Sentence, spaced

_EARNED = {"B": MarkKind.EXACT, "W": MarkKind.MISPLACED, "+": MarkKind.ANY}
_NOT_EARNED = {"x": MarkKind.ANY, "-": MarkKind.EXACT}
_IN_BRACKET, _RING = "_", "o"


class Finding(NamedTuple):
    """Some facts and their words, which can be one card's heading and a later card's earlier fact."""

    words: str
    facts: tuple[Fact, ...] = ()


class CardWriter(NamedTuple):
    """Writes cards, and the pegs, marks, findings and pictures on them, about one position."""

    spelling: Spelling
    turns: Turns
    secret: str

    def card(
        self,
        heading: Finding | str,
        reason: str,
        rows: str = "",
        earlier: Sequence[Finding] = (),
        picture: Iterable[PegGroup] = (),
        supposed: tuple[Fact, ...] = (),
    ) -> Card:
        """Return a card that proves its heading, if that is a finding, and otherwise leads up to the next.

        `rows` such as `1 2:Bx.` light guesses 1 and 2, and give each peg of the second a sign:

        B, W, +   it earns a black mark, a white mark, or one of either kind
        x, -      it earns no mark, or it isn't in its right hole
        o, .      it has a ring, or nothing
        _         it is in a bracket, whose marks follow the row: `2:___=2B`
        """
        words, facts = heading if isinstance(heading, Finding) else Finding(heading)
        drawn = [(int(row[0]), row[2:]) for row in rows.split()]
        known = spaced(*(join_under_heading(finding.words) for finding in earlier))
        return Card(
            words,
            reason,
            turns=tuple(sorted(dict(drawn))),
            signs=tuple(sign for row in drawn for sign in _read_signs(*row, is_supposed=bool(supposed))),
            rings=tuple((turn, hole) for turn, pegs in drawn for hole in _holes_with(_RING, pegs)),
            picture=tuple(picture),
            # Translators: The slot holds one or more whole sentences.
            earlier=known and _("Found earlier: {facts}", facts=known),
            premises=tuple(fact for finding in earlier for fact in finding.facts),
            facts=facts,
            supposed=supposed,
        )

    # Pegs and marks, for the slots of a message.

    def pegs(self, keys: str) -> Sentence:
        """Name one peg, or several with "and"."""
        return all_of(map(self.spelling.say, keys))

    def either(self, keys: str) -> Sentence:
        """Name several pegs with "or"."""
        return any_of(map(self.spelling.say, keys))

    def neither(self, keys: str) -> Sentence:
        """Name several pegs with "or", after a negation."""
        return none_of(map(self.spelling.say, keys))

    def marks(self, black: int = 0, white: int = 0) -> Sentence:
        return say_mark(self.spelling.rules, Mark(black, white))

    def earned(self, turn: int) -> Sentence:
        """Say what a guess earned, as a whole sentence."""
        return say_earned([turn], self.marks(*self.turns[turn - 1].mark))

    # Findings.

    def absent(self, keys: str) -> Finding:
        words = _("There is no {pegs} in the code", pegs=self.neither(keys))
        return Finding(words, tuple(CountFact(key, 0, 0) for key in keys))

    def present(self, keys: str) -> Finding:
        words = _("The code has {pegs}", pegs=self.pegs(keys))
        return Finding(words, tuple(CountFact(key, 1, len(self.secret)) for key in keys))

    def twice(self, key: str) -> Finding:
        words = _("The code has exactly two {peg} pegs", peg=self.pegs(key))
        return Finding(words, (CountFact(key, 2, 2),))

    def not_in(self, keys: str, *holes: int) -> Finding:
        """Return the finding that none of these pegs is in any of these holes."""
        if len(holes) == 1:
            words = _("*Hole {hole}* isn't {pegs}", hole=holes[0], pegs=self.neither(keys))
        else:
            # Translators: Either slot may hold a list with "or", as in "hole 2 or 3".
            words = _("There is no {pegs} in *hole {holes}*", pegs=self.neither(keys), holes=none_of(holes))
        return Finding(words, tuple(HoleFact(key, hole, False) for key in keys for hole in holes))

    def all_in_wrong_holes(self, turn: int) -> Finding:
        guess = self.turns[turn - 1].guess
        words = _("No peg of *guess {guess}* is in the right hole", guess=turn)
        return Finding(words, tuple(HoleFact(key, hole, False) for hole, key in enumerate(guess, 1)))

    def filled(self, *holes: int) -> Finding:
        """Return the finding that one or two holes hold the pegs that the secret has there."""
        facts = tuple(HoleFact(self.secret[hole - 1], hole, True) for hole in holes)
        peg, other_peg = self.pegs(facts[0].symbol), self.pegs(facts[-1].symbol)
        if facts[0].symbol == facts[-1].symbol:
            words = ngettext(
                "*Hole {holes}* is {peg}",
                "*Holes {holes}* are {peg}",
                len(holes),
                holes=all_of(holes),
                peg=peg,
            )
        else:
            words = _(
                "*Hole {hole}* is {peg}, and *hole {other_hole}* is {other_peg}",
                hole=holes[0],
                peg=peg,
                other_hole=holes[1],
                other_peg=other_peg,
            )
        return Finding(words, facts)

    def solved(self, *holes: int) -> Finding:
        """Return the finding that names the whole code, by filling the last of its holes."""
        words = _("The code is {code}", code=self.spelling.write(self.secret))
        return Finding(words, tuple(HoleFact(self.secret[hole - 1], hole, True) for hole in holes))

    # Pictures.

    def group(self, pegs: Iterable[str], caption: str, *, is_ruled_out: bool = False) -> PegGroup:
        """Return a part of a picture. Each of the `pegs` is one key, or all the keys that it could be."""
        faces = self.spelling.faces
        return PegGroup(tuple(tuple(faces[key] for key in keys) for keys in pegs), caption, is_ruled_out)

    def last_colour(self, key: str) -> tuple[PegGroup, PegGroup]:
        """Return a picture of the board's colours, with all but one of them struck through."""
        others = self.spelling.rules.symbols.replace(key, "")
        # Translators: These are short captions under pegs in a picture.
        return self.group(others, _("ruled out"), is_ruled_out=True), self.group(key, _("the last colour"))


def _read_signs(turn: int, row: str, *, is_supposed: bool) -> Iterator[Sign]:
    pegs, _equals, bracket = row.partition("=")
    for letter, kind in (_EARNED | _NOT_EARNED).items():
        if holes := _holes_with(letter, pegs):
            yield Sign(turn, holes, kind, len(holes) if letter in _EARNED else 0, is_supposed)
    if bracket:
        yield Sign(turn, _holes_with(_IN_BRACKET, pegs), _EARNED[bracket[1]], int(bracket[0]), is_supposed)


def _holes_with(letter: str, pegs: str) -> tuple[int, ...]:
    return tuple(hole for hole, written in enumerate(pegs, 1) if written == letter)
