"""A program written for version 1.0.0, which uses every public name. It must never need a change."""

import pickle

from pegwise import (
    BadInput,
    Count,
    Game,
    Mark,
    NoCodeFits,
    Review,
    Rules,
    Suggestion,
    Turn,
    __version__,
    count,
    mark,
    review,
    suggest,
)


def refusal(call, *arguments):
    try:
        call(*arguments)
    except BadInput as error:
        return error
    raise AssertionError(f"{call} took {arguments}")


assert isinstance(__version__, str)
exact, misplaced = earned = mark(secret="bcde", guess="B C E B")
assert earned == Mark(exact=2, misplaced=1) == (exact, misplaced) == (earned.exact, earned.misplaced)

boards = [Rules.named(name=name) for name in ("amiga", "classic", "super-norepeat", "bulls", "12x26")]
assert [
    (each.name, each.holes, each.symbols, each.guess_limit, each.repeats, each.size) for each in boards
] == [
    ("amiga", 5, "123456780", 12, True, 59_049),
    ("classic", 4, "123456", 10, True, 1296),
    ("super-norepeat", 5, "12345678", 12, False, 6720),
    ("bulls", 4, "0123456789", 10, False, 5040),
    ("12x26", 12, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 25, True, 26**12),
]
assert [Rules.named(name).name for name in ("4x6", "5x9", "4x10-norepeat")] == ["4x6", "5x9", "4x10-norepeat"]

rules = Rules.named("classic")
assert len(Game(rules).secret) == 4
game = Game(rules=rules, secret="3632").play(guess="1122")
assert (game.rules, game.secret, game.won, game.over) == (rules, "3632", False, False)
assert game.turns == (Turn(guess="1122", mark=Mark(1, 0)),) == (("1122", (1, 0)),)
assert (game.turns[0].guess, game.turns[0].mark) == ("1122", (1, 0))
assert {pickle.loads(pickle.dumps(game))} == {game}

codes, is_exact = left = count(rules=rules, turns=[("1122", (1, 0))])
assert left == Count(codes=256, is_exact=True) == (codes, is_exact) == (left.codes, left.is_exact)
assert count(rules).codes == 1296
assert suggest(rules).guess == "1123"

while not game.over:
    advice = suggest(rules=rules, turns=iter(game.turns))
    assert isinstance(advice, Suggestion)
    assert (advice.remaining, advice.remaining_is_exact) == count(rules, game.turns)
    assert advice.could_win == all(mark(advice.guess, guess) == marks for guess, marks in game.turns)
    game = game.play(advice.guess)
assert game.won

whole = review(game=game)
assert isinstance(whole, Review)
assert (whole.board, whole.guesses, whole.won, whole.still_needed) == ("classic", len(game.turns), True, 0)
assert (round(whole.par, 2), whole.story.startswith("You took")) == (4.34, True)
first = whole.moves[0]
assert (first.guess, first.exact, first.misplaced, first.before, first.after) == ("1122", 1, 0, 1296, 256)
assert (first.is_exact, round(first.loss, 2), first.verdict, str(first.verdict)) == (
    True,
    0.06,
    "good",
    "good",
)
assert (len(first.best), type(first.luck), type(first.text)) == (4, float, str)

assert issubclass(BadInput, ValueError)
assert refusal(Rules.named, "nonsense").args
assert refusal(game.play, "1122").args
assert refusal(Game, rules, "1237").args
assert refusal(mark, "123", "1234").args
contradiction = refusal(suggest, rules, [Turn("1234", Mark(3, 1))])
assert isinstance(contradiction, NoCodeFits)
assert contradiction.proved
print("It works.")
