"""The list of friends with their running scores, and the list of one friend's challenges."""

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.menus import Picker
from pegwise.app.screens.friends import words
from pegwise.app.screens.friends.class_results import paste_form
from pegwise.app.screens.friends.comparison import ANOTHER_KEY, ComparisonScreen, send_another
from pegwise.app.screens.links import open_result
from pegwise.app.screens.standings import Contest, Standings
from pegwise.app.view.controls import Button, Weight
from pegwise.core.players import Player
from pegwise.core.titles import title_of
from pegwise.wording.messages import _


class FriendsScreen(Picker[Player | None]):
    """The first entry, None, is the one for pasting results."""

    def __init__(self, flow: Flow) -> None:
        super().__init__(flow, _("Friends"), [None], self._describe_friend, self._open)

    def on_show(self) -> None:
        self._standings = Standings(self.flow.store)
        self.items = [None, *self._standings.friends()]
        self._details: dict[Player, str] = {}  # only of those that have been shown
        if not self.items[1:]:
            self._tip = _(
                "Finish a game and press Share. When a friend's result comes back, it is kept here."
            )
        else:
            self._tip = ""

    def _describe_friend(self, friend: Player | None) -> tuple[str, str]:
        if friend is None:
            return _("Paste results"), _("Turn a class's messages into one table.")
        if friend not in self._details:
            score = words.standing_with(friend, self._standings)
            is_waiting = any(not contest.mine for contest in self._standings.contests_with(friend))
            self._details[friend] = _("{score} · your turn", score=score) if is_waiting else score
        return friend.label, self._details[friend]

    def _open(self, friend: Player | None) -> None:
        self.flow.show(
            _ChallengesScreen(self.flow, self._standings, friend) if friend else paste_form(self.flow)
        )


class _ChallengesScreen(Picker[Contest]):
    def __init__(self, flow: Flow, standings: Standings, friend: Player) -> None:
        score = words.standing_with(friend, standings)
        super().__init__(flow, friend.label, [*standings.contests_with(friend)], _describe, self._open, score)
        self.buttons = (Button(words.send_another_label(friend), ANOTHER_KEY, Weight.MAIN),)

    def press(self, key: str) -> None:
        """Start another game on the latest challenge's board, or treat the key as any list does."""
        if key == ANOTHER_KEY:
            send_another(self.flow, self.items[0].theirs.rules)
        else:
            super().press(key)

    def _open(self, contest: Contest) -> None:
        theirs = contest.theirs
        if contest.mine and theirs.score:
            self.flow.show(ComparisonScreen(self.flow, theirs.challenge, theirs.player.id))
        else:
            open_result(self.flow, theirs)


def _describe(contest: Contest) -> tuple[str, str]:
    theirs, mine = contest
    board = title_of(theirs.rules)
    if not mine:
        return _("Your turn"), f"{board} · {words.verdict(contest)}"
    scores = (
        words.board_caption(name, each)
        for name, each in ((_("You"), mine), (theirs.player.label, theirs))
        if each.score
    )
    return words.verdict(contest), " · ".join([board, *scores])
