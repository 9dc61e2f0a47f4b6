"""The reasons that come from a guess's having no misplaced mark to spare."""

from pegwise.coach.reasoning.claims import Claim, Says
from pegwise.coach.reasoning.misplaced import Misplaced
from pegwise.coach.reasoning.sentences.grounds import Grounds
from pegwise.coach.reasoning.sentences.phrases import by_symbol, is_or_are, so_many, some
from pegwise.wording.english import guess_numbers, listed
from pegwise.wording.sentence import Sentence, worded


def misplaced_marks(clue: Misplaced, grounds: Grounds) -> Sentence:
    """The findings must all be of one kind."""
    spelling, total, earners = grounds.spelling, clue.mark.misplaced, clue.earners(grounds.known)
    guess, marks = guess_numbers(clue.turns), some(total, "misplaced mark")
    earning = earners and listed(
        so_many(spelling, key, number) if number > 1 else spelling.say(key) for key, number in earners.items()
    )
    if grounds.is_broken:
        return worded("{} would be misplaced in {}, which has {}.", earning or "", guess, marks)
    has = worded("{} has {}{}", guess, marks, worded(", earned by {}", earning) if earning else "")
    return has + _unmoved(grounds, "another" if total else "one")


def _unmoved(grounds: Grounds, a_mark: str) -> Sentence:
    sheet, (says, symbol, number) = grounds.sheet, grounds.findings[0]
    if says is Says.IN_HOLE:
        at = by_symbol(grounds.findings)
        ours = [Claim(Says.AT_LEAST, key, nth + 1) for key in at for nth in range(len(at[key]))]
        return worded(", so {} {} exact.", grounds.ours(ours), is_or_are(len(ours)))
    if says is Says.NOT_IN_HOLE and sheet.rules.repeats:
        return worded(". Not every {} is exact, so one elsewhere would earn {}.", grounds.named("or"), a_mark)
    if says is Says.NOT_IN_HOLE:
        return worded(". Anywhere else, {} would earn {}.", grounds.named("or"), a_mark)
    if number == 0:
        return worded(", and its {} can't be exact.", grounds.named())
    exact = so_many(grounds.spelling, symbol, number)
    return worded(". Only {} can be exact, and any more would earn {}.", exact, a_mark)
