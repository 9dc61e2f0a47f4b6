"""Uses each name that version 2.0.0 added to the library. It must never need to change."""

from itertools import islice

from pegwise import (
    Appraisal,
    BadInput,
    Bench,
    Count,
    Game,
    Mark,
    NoCodeFits,
    Rules,
    Step,
    Turn,
    appraise,
    bench,
    explain,
    fitting,
    read_game,
    review,
)


def refusal(call, *arguments):
    try:
        call(*arguments)
    except BadInput as error:
        return error
    raise AssertionError(f"{call} took {arguments}")


boards = [Rules.named(name) for name in ("junior", "LOCK", "4x6-colours", "4x10-digits-nozero-norepeat")]
assert [(each.name, each.repeats, each.guess_repeats, each.leading_zero, each.size) for each in boards] == [
    ("junior", False, True, True, 24),
    ("lock", False, True, True, 720),
    ("classic", True, True, True, 1296),
    ("bulls-nozero", False, False, False, 4536),
]

rules, turns = Rules.named("classic"), [Turn("1122", Mark(1, 2)), ("1213", (1, 1))]
assert list(fitting(rules=rules, turns=turns)) == ["2221", "2412", "2512", "2612", "4221", "5221", "6221"]
assert next(fitting(rules, [])) == "1111"
assert len(set(islice(fitting(Rules.named("12x26"), []), 3))) == 3

rated = appraise(rules=rules, turns=turns, guess="2221")
assert isinstance(rated, Appraisal)
assert (rated.guess, rated.best, rated.left, rated.is_loss_exact) == ("2221", "2412", Count(7, True), True)
assert (round(7 * rated.still_needed), round(7 * rated.loss)) == (15, 4)
assert [(part.mark, part.size) for part in rated.split.parts] == [((1, 2), 3), ((3, 0), 3), ((4, 0), 1)]
assert (rated.split.largest, round(rated.split.average, 2), rated.split.is_exact) == (3, 2.71, True)
assert rated.best_split.largest == 2

small = Rules.named("4x4")
report = bench(rules=small, strategy="knuth", games=None, seed=0)
assert isinstance(report, Bench)
assert (report.board, report.strategy, report.games, report.total, report.worst) == (
    "4x4",
    "knuth",
    256,
    919,
    4,
)
assert (report.mean, sum(report.distribution.values()), report.seconds >= 0) == (919 / 256, 256, True)
assert bench(small).total == 905
assert bench(small, "parts", games=5, seed=3).games == 5
assert bench(small, lambda rules, turns: next(fitting(rules, turns))).total == bench(small, "first").total

steps = explain(rules=rules, turns=[("1234", (1, 1)), ("1235", (0, 1))])
assert isinstance(steps, tuple)
facts = [fact for step in steps for fact in step.facts]
for number, step in enumerate(steps, 1):
    assert isinstance(step, Step)
    assert step.text
    assert step.technique == str(step.technique)
    assert set(step.turns) <= {1, 2}
    assert all(0 < used < number for used in step.uses)
assert all(fact.text and set(fact.turns) <= {1, 2} for fact in facts)
assert ("4", 4, True) in [(fact.symbol, fact.hole, fact.holds) for fact in facts if hasattr(fact, "hole")]
assert ("5", 0, 0) in [
    (fact.symbol, fact.at_least, fact.at_most) for fact in facts if hasattr(fact, "at_most")
]

board, read = riddle = read_game(
    text="""board: lock
682 one digit is right and well placed
614 one digit is right but wrongly placed
206 two digits are right but wrongly placed
738 nothing is right
780 one digit is right but wrongly placed"""
)
assert (riddle.rules, riddle.turns, list(fitting(board, read))) == (board, read, ["042"])
assert read_game("Your guess? 1234\n3 1", rules=rules, marks="total,exact").turns == (("1234", (1, 2)),)
assert read_game("RRGG 1 0", rules, symbols="RGBYKW", key_pegs=None).turns == (("1122", (1, 0)),)
assert read_game("11223 1 0").rules.name == "amiga"

assert review(Game(rules, "3632").play("1122").play("3632")).story

impossible = [Turn("1234", Mark(3, 1))]
assert isinstance(refusal(appraise, rules, impossible, "1111"), NoCodeFits)
assert isinstance(refusal(explain, rules, impossible), NoCodeFits)
assert str(refusal(read_game, "1234 9 9", rules))
assert str(refusal(bench, small, "nonsense"))
print("It works.")
