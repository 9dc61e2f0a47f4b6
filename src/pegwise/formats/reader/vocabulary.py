"""The words that the reader knows, with their senses. To read a new wording, add it to `_TABLE`.

A word that only one rule looks for, such as the `of` in `3 of 10`, is written in that rule instead.
"""

from collections.abc import Set
from enum import StrEnum, auto
from itertools import product


class Sense(StrEnum):
    """A part that a token can play in a line. A word may have several senses."""

    # In marks.
    COUNT = auto()
    EXACT = auto()
    MISPLACED = auto()
    TOTAL = auto()
    RIGHT = auto()
    WRONG = auto()
    PLACE = auto()
    SYMBOL = auto()
    NOT = auto()
    ONLY = auto()
    PART = auto()  # its count is included in the count before
    VAGUE = auto()  # stands for a count without giving it
    PEG = auto()  # a key peg's name, whose meaning a key may change
    WIN = auto()
    # Around a turn.
    GUESS = auto()
    TURN = auto()  # a number after it is the turn's
    NUMBERING = auto()
    CODE = auto()
    SECRET = auto()
    MARKS = auto()  # announces marks
    PLAYER = auto()
    GAME = auto()
    TALLY = auto()  # a number beside it counts something other than marks
    # In other lines.
    EXAMPLE = auto()
    RULE = auto()
    ORDER = auto()
    SWAPPED = auto()
    MEANS = auto()
    REJECTED = auto()
    UNDO = auto()
    FILLER = auto()
    # Given by the token's form or neighbours.
    UNKNOWN = auto()
    SIGN = auto()
    NUMBER = auto()  # too long to be a count
    TURN_NUMBER = auto()
    ASIDE = auto()  # a date, or a number that is neither a guess nor a mark


_PLACE = "place|places|placed|placement|position|positions|positioned|pos|spot|spots|location|located|slot"
_RIGHT = "right|rightly|correct|correctly|well|good|proper|properly"
_WRONG = "wrong|wrongly|incorrect|incorrectly|badly"
_CODE = "code|number|combination|secret|answer|solution"

# `_` joins the words of a phrase, `|` gives a choice for one of them, and `a=b` makes b a name for a.
# A plural in -s needs no row.
_TABLE = {
    Sense.COUNT: """0=zero=no=none=nothing=neither=not_a_single=not_one
        1=one=single=another=the_other=the_other_one=a_second|third|single
        2=two=the_other_two 3=three=the_other_three 4=four=the_other_four 5=five 6=six 7=seven 8=eight 9=nine
        10=ten 11=eleven 12=twelve all=every=everything""",
    Sense.EXACT: f"exact perfect|perfectly full_match|matches {_RIGHT}_{_PLACE}|order|index",
    Sense.MISPLACED: f"""misplaced displaced inexact near close partial partially almost elsewhere
        {_WRONG}|different|another_{_PLACE}|order|index {_PLACE}_wrong|incorrect {_PLACE}_is_wrong|incorrect
        out_of_place|position|order somewhere_else half_match|matches pseudo_hit|hits pseudohit
        near_miss|misses""",
    Sense.TOTAL: "total common altogether overall anywhere regardless",
    Sense.RIGHT: f"{_RIGHT} present in_the|my_{_CODE} in_the|my_secret_{_CODE} belong|belongs_to_the_{_CODE}",
    Sense.WRONG: f"{_WRONG} absent miss misses",
    Sense.PLACE: _PLACE,
    Sense.SYMBOL: "colour color digit number letter symbol piece value character option choice",
    Sense.NOT: "not isnt arent never didnt havent doesnt dont",
    Sense.ONLY: "only",
    Sense.PART: "of_which|them|these|those",
    Sense.VAGUE: """some few several rest other partly nearly least most or false than up_to not_both|all
        may might maybe perhaps possibly probably necessarily
        the_other_digits|numbers|colours|colors|letters|pegs|ones""",
    Sense.PEG: """black=noir=noire=schwarz=schwarze=negro=negra=nero=neri=preto=zwart=svart=czarne
        white=blanc=blanche=weiss=weiß=weiße=blanco=blanca=bianco=bianchi=branco=wit=vit=białe
        black=чёрные=черные white=белые red=🔴 bull=🐂 cow=🐄=🐮 strike ball hit blow fermi pico bagel out
        green yellow blue orange grey gray a b c e h m o r s w x + -""",
    Sense.WIN: f"""congratulations congrats you|youve_win|won you_have_won cracked solved
        you|youve|i_got|did|broke_it guessed|found_it|correctly|right thats_correct|right|it
        that_is_correct|right that_is_the|my_{_CODE}
        guessed|found|broke|thats_the|my_{_CODE}|right|correct""",
    Sense.GUESS: """guess guesses guessed guessing try tries tried trying attempt play played enter entered
        input type choose pick essai versuch tipp intento tentativo tentativa poging""",
    Sense.TURN: "turn guess try attempt round move row clue hint chance step inning trial",
    Sense.NUMBERING: "№ no nr num number",
    Sense.CODE: "code combination number sequence",
    Sense.SECRET: """secret hidden solution answer target code|combination|sequence|number_is|was it_was
        thinking_of_was chose|picked_was""",
    Sense.MARKS: """mark feedback result score response reply answer clue hint pegs outcome grade output
        say said got get give gave scored replies replied answered""",
    Sense.PLAYER: "my=i=ill=me your=you he=his she=her computer=cpu=ai=opponent=bot player",
    Sense.GAME: "game rematch level puzzle board welcome play_again",
    Sense.TALLY: """guesses tries attempts turns rounds moves chances lives codes combinations solutions
        candidates possibilities left remaining remain length time seconds points page
        exit_code|status""",
    Sense.EXAMPLE: "example eg e_g ex sample like_this|so such_as suggested suggestion suppose say_that if",
    Sense.RULE: "rule must cannot cant when until would will if each means welcome",
    Sense.ORDER: "last second after",
    Sense.SWAPPED: "swapped reversed other_way",
    Sense.MEANS: "mean indicate is are for",
    Sense.REJECTED: "invalid illegal not_valid|allowed must cannot",
    Sense.UNDO: "undo ignore oops mistake typo correction",
    Sense.FILLER: """and but the of in at on with for to an it its their they them that thats this these which
        there both youve we have has had found how many please peg pin key match matches matched matching
        count also just again try_again next first second third last final now what whats make sorry nope ok
        then so here theyre contain however though although yet info debug is are was were exactly still
        each but|and|are_all note date comment""",
}


class Meaning(StrEnum):
    """What a count counts. The first three are written so in --marks."""

    EXACT = "exact"
    MISPLACED = "misplaced"
    TOTAL = "total"  # both together
    ABSENT = "absent"
    CORRECT = "correct"  # exact, if it stands beside misplaced
    RIGHT_SYMBOL = "right symbol"  # some programs count the exact ones in it, and some don't


def _senses_by_peg(exact: str = "", misplaced: str = "", wrong: str = "") -> dict[str, Sense]:
    """Map each of the peg names, which are separated by spaces, to the sense that it is listed under."""
    rows = {Sense.EXACT: exact, Sense.MISPLACED: misplaced, Sense.WRONG: wrong}
    return {name: sense for sense, names in rows.items() for name in names.split()}


USUAL_PEGS = _senses_by_peg(
    exact="black bull strike hit fermi a e +", misplaced="white cow ball blow pico w c m -", wrong="bagel out"
)
# These pegs' senses depend on another peg: B is exact beside W, but misplaced beside A.
PAIRED_PEGS = {
    "b": _senses_by_peg(exact="w white c", misplaced="a s h"),
    **dict.fromkeys(("s", "h"), _senses_by_peg(exact="b")),
    "o": _senses_by_peg(wrong="s"),
    **dict.fromkeys(("r", "red"), _senses_by_peg(exact="w white")),
}
LETTER_PEGS = ("bw", "bc", "rw", "xo")  # that may be run together, as in BWW

PLACING = frozenset({Sense.EXACT, Sense.MISPLACED, Sense.PLACE})  # of words about position
VERDICTS = PLACING | {Sense.PEG, Sense.TOTAL, Sense.RIGHT, Sense.WRONG}  # of words that judge a guess
LABELS = VERDICTS - {Sense.PLACE}  # `4 positions` alone is no mark


def _expand_table() -> dict[str, tuple[str, frozenset[Sense]]]:
    """Map every word and phrase that `_TABLE` spells to its usual name and its senses."""
    words: dict[str, tuple[str, frozenset[Sense]]] = {}
    for sense, row in _TABLE.items():
        for entry in row.split():
            first, *others = entry.split("=")
            choices = ([word.split("|") for word in name.split("_")] for name in (first, *others))
            for phrase in (" ".join(parts) for choice in choices for parts in product(*choice)):
                name, senses = words.get(phrase, (first if others else phrase, frozenset()))
                words[phrase] = name, senses | {sense}
    return words


WORDS = _expand_table()


def meaning_of(senses: Set[Sense]) -> Meaning | None:
    """Return what a label with these senses counts, or None if that is unclear."""
    is_exact, is_misplaced = Sense.EXACT in senses, Sense.MISPLACED in senses
    is_negated, is_right = Sense.NOT in senses, Sense.RIGHT in senses
    if Sense.TOTAL in senses:
        return None if is_exact or is_misplaced or is_negated or Sense.WRONG in senses else Meaning.TOTAL
    if Sense.WRONG in senses:
        return None if is_exact or is_right or is_negated else Meaning.ABSENT
    if is_misplaced:
        return Meaning.MISPLACED if is_exact == is_negated else None
    if is_exact or Sense.PLACE in senses:
        return Meaning.MISPLACED if is_negated else Meaning.EXACT
    if is_negated:
        return Meaning.ABSENT if is_right else None
    if {Sense.ONLY, Sense.SYMBOL} <= senses:
        return Meaning.MISPLACED
    return (Meaning.RIGHT_SYMBOL if Sense.SYMBOL in senses else Meaning.CORRECT) if is_right else None
