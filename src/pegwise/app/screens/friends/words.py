"""What is said of a challenge's results and of a running score."""

from collections.abc import Iterable, Sequence

from pegwise.app.screens.standings import Contest, Standings
from pegwise.app.view.controls import Column, Table
from pegwise.core.challenges import ChallengeResult
from pegwise.core.names import name_key
from pegwise.core.players import Player
from pegwise.core.titles import title_of
from pegwise.formats.challenges.results import ClassResults, Damage
from pegwise.wording.dates import short_date
from pegwise.wording.messages import _, ngettext


def _with_hints(label: str, is_hinted: bool, separator: str = ", ") -> str:
    """Return the label of a result, followed by `with hints` if it was helped."""
    return separator.join([label, _("with hints")]) if is_hinted else label


def verdict(contest: Contest) -> str:
    """Return who won a challenge or, if only the friend has a score, how they did."""
    theirs, lead, name = contest.theirs, contest.lead, contest.theirs.player.label
    if lead is None:
        if not theirs.score:
            # Translators: Start each message of this file with its {name}, if the English does. The name may
            # be "Your friend".
            return _("{name} set this code", name=name)
        if theirs.is_cracked:
            # Translators: Here and in the like messages the count is of guesses, and you may add that word.
            return ngettext(
                "{name} cracked it in {count}", "{name} cracked it in {count}", theirs.score, name=name
            )
        return _("{name} didn't crack it", name=name)
    if lead > 0:
        # Translators: "This one" is one challenge between two friends.
        return _with_hints(_("You win this one"), bool(contest.mine and contest.mine.hinted))
    if lead < 0:
        return _with_hints(_("{name} wins this one", name=name), theirs.hinted)
    return _("This one is a draw")


def running_score(name: str, won: int, lost: int) -> str:
    if won > lost:
        return _("You lead, {won} to {lost}", won=won, lost=lost)
    if won < lost:
        return _("{name} leads, {lost} to {won}", name=name, won=won, lost=lost)
    # Translators: The count is of challenges between two friends.
    return ngettext("You have each won 1", "You have each won {count}", won) if won else _("No winner yet")


def standing_with(friend: Player, standings: Standings) -> str:
    """Return the running score with a friend or, if there has been no contest, what they last sent."""
    contests = [*standings.contests_with(friend)]
    if any(contest.lead is not None for contest in contests):
        return running_score(friend.label, *standings.running_score(friend))
    latest = contests[0].theirs
    if not latest.score:
        # Translators: This and the next two stand under a friend's name, and the friend is their subject.
        return _("Sent you a code")
    if not latest.is_cracked:
        return _("Didn't crack the last code")
    cracked = ngettext("Cracked the last code in {count}", "Cracked the last code in {count}", latest.score)
    return _with_hints(cracked, latest.hinted)


def send_another_label(friend: Player) -> str:
    # Translators: This button sends a friend another code.
    return _("Send {name} another", name=friend.label) if friend.name else _("Send another")


def board_caption(name: str, result: ChallengeResult) -> str:
    """Return the line over somebody's guesses, such as `Kim: 4`."""
    if not result.is_cracked:
        return _("{name}: not cracked", name=name)
    return _with_hints(_("{name}: {guesses}", name=name, guesses=result.score or 0), result.hinted)


def results_table(names: Sequence[str], results: Sequence[ChallengeResult]) -> Table:
    """Return a table with a row for each of these results, under these names."""
    return table_of(
        (_with_hints(name, each.hinted, " · "), str(each.score) if each.is_cracked else _("not cracked"))
        for name, each in zip(names, results, strict=True)
    )


def table_of(rows: Iterable[Sequence[str]]) -> Table:
    """Return a table of these names and scores."""
    columns = Column(_("Name")), Column(_("Guesses"), numeric=True)
    return Table(columns, tuple((name, score) for name, score in rows))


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
    return _(
        "There are no results in that text. Give the whole messages that {button} made.", button=_("Share")
    )
