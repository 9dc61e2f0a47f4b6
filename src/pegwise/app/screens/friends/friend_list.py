"""The Friends screen, with its scores and ways to play, and the list of one friend's challenges."""

from collections.abc import Sequence
from functools import partial

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.menus import Option, Picker
from pegwise.app.screens.common.items import Item, ItemMenuScreen
from pegwise.app.screens.friends import words
from pegwise.app.screens.friends.comparison import ANOTHER_KEY, ComparisonScreen, send_another
from pegwise.app.screens.links import open_result
from pegwise.app.screens.standings import Contest, Standings
from pegwise.app.view.controls import Button, Entry, Icon, Weight
from pegwise.app.view.pictures import name_peg
from pegwise.core.players import Player
from pegwise.core.titles import title_of
from pegwise.wording.messages import _

_FRIEND_KEYS = "XYZ"  # for the friends who sent something last


class FriendsScreen(ItemMenuScreen):
    """The latest friends, and then the `ways` to play. With no friends, the first way invites one."""

    takes_links = awaits_games = True
    address = ("friends",)

    def __init__(self, flow: Flow, ways: Sequence[Item]) -> None:
        super().__init__(flow, _("Friends"), ways)

    def on_show(self) -> None:
        """Look up the friends and their scores, since more results may have come."""
        super().on_show()
        self._standings = Standings(self.flow.store)
        friends, ways = self._standings.friends(), self._options
        rows: list[Option] = [
            (self._entry(key, friend), partial(self._open_friend, friend))
            for key, friend in zip(_FRIEND_KEYS, friends, strict=False)
        ]
        if len(friends) > len(rows):
            everyone = Entry("J", _("All your friends"), icon=Icon.PEOPLE, end=str(len(friends)))
            rows.append((everyone, partial(self._list_everyone, friends)))
        if not friends:
            (entry, invite), *ways = ways
            detail = _("Can a friend crack it? Their result will show here.")
            rows.append((entry._replace(detail=detail, action=_("Invite")), invite))
        sections = (_("Your friends"), rows), (_("Ways to play"), ways)
        self._options = [
            (entry._replace(section=heading), action) for heading, part in sections for entry, action in part
        ]

    def _entry(self, key: str, friend: Player) -> Entry:
        return Entry(key, *self._describe(friend), name_peg(friend.label))

    def _describe(self, friend: Player) -> tuple[str, str]:
        score = words.standing_with(friend, self._standings)
        is_waiting = any(not contest.mine for contest in self._standings.contests_with(friend))
        return friend.label, " · ".join([score, _("your turn")]) if is_waiting else score

    def _list_everyone(self, friends: list[Player]) -> None:
        self.flow.show(Picker(self.flow, _("All your friends"), friends, self._describe, self._open_friend))

    def _open_friend(self, friend: Player) -> None:
        self.flow.show(_ChallengesScreen(self.flow, friend))


class _ChallengesScreen(Picker[Contest]):
    awaits_games = True

    def __init__(self, flow: Flow, friend: Player) -> None:
        super().__init__(flow, friend.label, (), _describe, self._open)
        self._friend = friend
        self.buttons = (Button(words.send_another_label(friend), ANOTHER_KEY, Weight.MAIN),)

    def on_show(self) -> None:
        """Look up the challenges and the score, since one may just have been played."""
        standings = Standings(self.flow.store)
        self.items = [*standings.contests_with(self._friend)]
        self.tip = words.standing_with(self._friend, standings)

    def press(self, key: str) -> None:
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
