"""What is said of a challenge's results and of a running score."""

from collections.abc import Sequence

from pegwise.app.screens.standings import Contest, Standings
from pegwise.app.view.controls import Column, Table
from pegwise.core.challenges import ChallengeResult
from pegwise.core.names import name_key
from pegwise.core.players import Player
from pegwise.core.titles import title_of
from pegwise.formats.challenges.results import ClassResults, Damage
from pegwise.wording.dates import short_date
from pegwise.wording.messages import _, ngettext


def verdict(contest: Contest) -> str:
    """Return who won a challenge or, if only the friend has a score, how they did."""
    theirs, lead, name = contest.theirs, contest.lead, contest.theirs.player.label
    if lead is None:
        if not theirs.score:
            return _("{name} set this code", name=name)
        if theirs.is_cracked:
            return _("{name} cracked it in {guesses}", name=name, guesses=theirs.score)
        return _("{name} didn't crack it", name=name)
    if lead > 0:
        is_hinted = contest.mine and contest.mine.hinted
        return _("You win this one, with hints") if is_hinted else _("You win this one")
    if lead < 0 and theirs.hinted:
        return _("{name} wins this one, with hints", name=name)
    return _("{name} wins this one", name=name) if lead else _("This one is a draw")


def running_score(name: str, won: int, lost: int) -> str:
    if won > lost:
        return _("You lead, {won} to {lost}", won=won, lost=lost)
    if won < lost:
        return _("{name} leads, {lost} to {won}", name=name, won=won, lost=lost)
    return ngettext("You have each won 1", "You have each won {count}", won) if won else _("No winner yet")


def standing_with(friend: Player, standings: Standings) -> str:
    """Return the running score with a friend or, if there has been no contest, what they last sent."""
    contests = [*standings.contests_with(friend)]
    if any(contest.lead is not None for contest in contests):
        return running_score(friend.label, *standings.running_score(friend))
    latest = contests[0].theirs
    if not latest.score:
        return _("Sent you a code")
    if not latest.is_cracked:
        return _("Didn't crack the last code")
    if latest.hinted:
        return _("Cracked the last code in {guesses}, with hints", guesses=latest.score)
    return _("Cracked the last code in {guesses}", guesses=latest.score)


def send_another_label(friend: Player) -> str:
    return _("Send {name} another", name=friend.label) if friend.name else _("Send another")


def board_caption(name: str, result: ChallengeResult) -> str:
    """Return the line over somebody's guesses, such as `Kim: 4`."""
    if not result.is_cracked:
        return _("{name}: not cracked", name=name)
    if result.hinted:
        return _("{name}: {guesses}, with hints", name=name, guesses=result.score or 0)
    return _("{name}: {guesses}", name=name, guesses=result.score or 0)


def results_table(names: Sequence[str], results: Sequence[ChallengeResult]) -> Table:
    """Return a table with a row for each of these results, under these names."""
    rows = tuple(
        (
            _("{name} · with hints", name=name) if result.hinted else name,
            str(result.score) if result.is_cracked else _("not cracked"),
        )
        for name, result in zip(names, results, strict=True)
    )
    return Table((Column(_("Name")), Column(_("Guesses"), numeric=True)), rows)


def class_heading(group: ClassResults) -> str:
    """Return what stands over one challenge's table. It doesn't give the code."""
    first, count = group.results[0], len(group.results)
    if group.day:
        return ngettext(
            "{board}, the code of {day}: 1 result",
            "{board}, the code of {day}: {count} results",
            count,
            board=title_of(first.rules),
            day=short_date(group.day),
        )
    return ngettext(
        "{board}, challenge {id}: 1 result",
        "{board}, challenge {id}: {count} results",
        count,
        board=title_of(first.rules),
        id=first.challenge[:4],
    )


def class_table(group: ClassResults) -> Table:
    """Return one challenge's table. Somebody who has no label is given one, such as `Sam (2)`."""
    names, taken = [], {name_key(result.player.label) for result in group.results}
    for result in group.results:
        if not (label := result.player.label):
            label = name = result.player.name or _("Your friend")
            nth = 1
            while name_key(label) in taken:
                nth += 1
                label = f"{name} ({nth})"
            taken.add(name_key(label))
        names.append(label)
    return results_table(names, group.results)


def damaged_line(damage: Damage) -> str:
    return _(
        "The result on line {line} is cut short or mistyped. Ask for it again. Its message starts: {opening}",
        line=str(damage.line),
        opening=damage.opening,
    )


def no_results() -> str:
    return _("There are no results in that text. Give the whole messages that Share made.")
