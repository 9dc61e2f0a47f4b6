"""Uses each name that the library of version 3.0.0 documents. It must never need to change."""

from pegwise import (
    Appraisal,
    BadInput,
    Bench,
    Count,
    Game,
    Mark,
    NoCodeFits,
    Review,
    Rules,
    Step,
    Suggestion,
    Tree,
    Turn,
    WorkedPuzzle,
    appraise,
    bench,
    count,
    explain,
    fitting,
    mark,
    puzzle,
    read_game,
    review,
    suggest,
    tree,
)


def refusal(call, *arguments):
    try:
        call(*arguments)
    except BadInput as error:
        return error
    raise AssertionError(f"{call} took {arguments}")


def values(thing, attributes):
    return [getattr(thing, name) for name in attributes.split()]


rules = Rules.named(name="classic", guess_limit=7)
assert values(rules, "name holes symbols guess_limit size") == ["classic", 4, "123456", 7, 1296]
assert values(rules, "repeats guess_repeats leading_zero") == [True, True, True]
assert Rules.named("classic").guess_limit == 10

exact, misplaced = mark(secret="bcde", guess="B C E B")
assert Mark(exact=exact, misplaced=misplaced) == (2, 1)

game = Game(rules=rules, secret="3632").play(guess="1122").play("3632")
assert values(game, "rules secret won over") == [rules, "3632", True, True]
assert game.turns[0] == Turn(guess="1122", mark=Mark(1, 0))
assert len(Game(rules).secret) == 4

turns = [Turn("1122", Mark(1, 2)), ("1213", (1, 1))]
assert count(rules=rules, turns=turns) == Count(codes=7, is_exact=True)
assert list(fitting(rules=rules, turns=turns))[:2] == ["2221", "2412"]

suggestion = suggest(rules=rules, turns=turns)
assert isinstance(suggestion, Suggestion)
assert values(suggestion, "guess could_win remaining remaining_is_exact") == ["2412", True, 7, True]

rated = appraise(rules=Rules.named("classic"), turns=turns, guess="2221")
assert isinstance(rated, Appraisal)
assert values(rated, "guess best left is_loss_exact") == ["2221", "2412", (7, True), True]
assert [round(7 * each) for each in values(rated, "still_needed loss")] == [15, 4]
assert values(rated, "chance best_chance risk") == [None, None, 0]
assert [(part.mark, part.size) for part in rated.split.parts] == [((1, 2), 3), ((3, 0), 3), ((4, 0), 1)]
assert (rated.best_split.largest, round(7 * rated.split.average), rated.split.is_exact) == (2, 19, True)

lock = Game(Rules.named("lock"), "582")
for guess in ("117", "112", "142", "942", "949", "929", "926", "986"):
    lock = lock.play(guess)
late = appraise(lock.rules, lock.turns, "082")
assert [round(3 * each) for each in values(late, "chance best_chance risk")] == [2, 3, 1]

small = Rules.named("4x4", guess_limit=4)
report = bench(rules=small, strategy="best", games=None, seed=0)
assert isinstance(report, Bench)
assert values(report, "board strategy games total worst won") == ["4x4", "best", 256, 905, 4, 256]
assert (report.mean, sum(report.distribution.values()), report.seconds >= 0) == (905 / 256, 256, True)

strategy = tree(rules=small, strategy="knuth")
assert isinstance(strategy, Tree)
assert values(strategy, "board strategy total worst") == ["4x4", "knuth", 919, 4]
assert (len(strategy.tree.guess), strategy.tree.codes, strategy.tree.could_win) == (4, 256, True)
assert sum(branch.next.codes for branch in strategy.tree.branches) == 255
assert all(0 <= branch.exact + branch.misplaced <= 4 for branch in strategy.tree.branches)
assert tree(small, lambda rules, turns: next(fitting(rules, turns))).total == bench(small, "first").total

steps = explain(rules=rules, turns=[("1234", (1, 1)), ("1235", (0, 1))])
for step in steps:
    assert isinstance(step, Step)
    assert all(values(step, "text technique facts cards"))
    assert set(step.turns) <= {1, 2}
    assert all(used < len(steps) for used in step.uses)
    assert all(card.heading and isinstance(card.reason, str) for card in step.cards)
facts = [fact for step in steps for fact in step.facts]
assert ["4", 4, True] in [values(fact, "symbol hole holds") for fact in facts if hasattr(fact, "hole")]
assert ["5", 0, 0] in [values(fact, "symbol at_least at_most") for fact in facts if hasattr(fact, "at_most")]
assert all(fact.text and set(fact.turns) <= {1, 2} for fact in facts)

reviewed = review(game=game)
assert isinstance(reviewed, Review)
assert values(reviewed, "board guesses won still_needed") == ["classic", 2, True, 0]
assert reviewed.story
assert 4 < reviewed.par < 5
first = reviewed.moves[0]
assert values(first, "guess exact misplaced before after is_exact") == ["1122", 1, 0, 1296, 256, True]
assert all(values(first, "best loss luck verdict text"))

worked = puzzle(rules=Rules.named("classic"), level="easy", seed=7)
assert isinstance(worked, WorkedPuzzle)
assert (worked.level, worked.seed, list(fitting(rules, worked.turns))) == ("easy", 7, [worked.answer])
assert all(isinstance(step, Step) for step in worked.steps)
assert puzzle(Rules.named("junior")).seed == 0

board, read = read_game(text="RRGG 1 0", rules=rules, symbols="RGBYKW", marks=None, key_pegs=None)
assert (board, read) == (rules, (("1122", (1, 0)),))

error = refusal(game.play, "1237")
assert isinstance(error, ValueError)
assert str(error) == f"{error.cause} {error.cure}"
contradiction = refusal(suggest, rules, [Turn("1234", Mark(3, 1))])
assert isinstance(contradiction, NoCodeFits)
assert contradiction.proved
print("It works.")
