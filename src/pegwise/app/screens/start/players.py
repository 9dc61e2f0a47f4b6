"""The screen of this device's players: who is playing, their names, and whose games are whose."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pegwise.app.flow.dialogs import Dialog, cancel_choice, confirm
from pegwise.app.flow.flow import Flow
from pegwise.app.flow.forms import FormField, FormScreen
from pegwise.app.flow.menus import ROW_KEYS, MenuScreen, Option, Picker
from pegwise.app.screens.common.names import ask_for_name, own_players
from pegwise.app.screens.new_games import play_as
from pegwise.app.view.controls import Button, Entry, Icon, Message, Tone, Weight
from pegwise.app.view.events import Key
from pegwise.app.view.pictures import name_peg
from pegwise.core.errors import BadName
from pegwise.core.names import given_name, shown_name
from pegwise.core.players import Player
from pegwise.wording.messages import _, ngettext, pgettext


def player_entry(flow: Flow) -> Entry | None:
    """Return the title's entry that says who is playing, or None while one nameless person plays here."""
    player = flow.store.player
    entry = Entry("Z", _("Player"), player.label, name_peg(player.label))
    return entry if player.name or own_players(flow)[1:] else None


def introduce_players(flow: Flow) -> None:
    """Say that an upgrade has made several players, unless it hasn't or that has been acknowledged."""

    def close() -> None:
        flow.store.save_settings(introduce_players="")

    def show_players() -> None:
        close()
        flow.show(PlayersScreen(flow))

    if flow.store.settings(own_only=True).get("introduce_players"):
        text = (
            _("{name} is playing now.", name=flow.store.player.proper_name),
            _("If games or a streak seem to be missing, switch player or combine two names."),
        )
        choices = (
            (Button(_("Not now"), Key.ESC), close),
            (Button(_("Who is playing?"), Key.ENTER, Weight.MAIN), show_players),
        )
        flow.show(Dialog(flow, _("Each name now has its own games"), text, *choices))


class PlayersScreen(MenuScreen):
    """Lists the players to switch between, and then each change that could be made just now."""

    def __init__(self, flow: Flow) -> None:
        super().__init__(flow, _("Who is playing?"))
        self._select_whoever_is_playing()

    def _select_whoever_is_playing(self) -> None:
        self.selected = min(own_players(self.flow).index(self.flow.store.player), len(ROW_KEYS) - 1)

    def on_show(self) -> None:
        store = self.flow.store
        self._playing, self._own = store.player, own_players(self.flow)
        self._friends = [player for player in store.players() if player.is_friend]
        self._joined_to = {joined: player for player in self._own for joined in store.joined_players(player)}

    def options(self) -> list[Option]:
        switches: list[Option] = []
        for key, player in zip(ROW_KEYS, self._own, strict=False):
            entry = Entry(key, player.label, self._describe(player)[1], name_peg(player.label))
            if player == self._playing:
                entry = entry._replace(end=_("playing now"), is_ticked=True)
            switches.append((entry, partial(self._switch_to, player)))
        if others := self._own[len(ROW_KEYS) :]:
            entry = Entry("O", _("Somebody else"), icon=Icon.PEOPLE)
            switches.append((entry, partial(self._pick, self.title, others, self._switch_to)))
        add = Entry("A", _("Add a player"), _("Each has their own games and streak."), icon=Icon.PLUS)
        rename = Entry(
            "N", _("Change your name") if self._playing.name else _("Add your name"), icon=Icon.PENCIL
        )
        heading = _("If games are under the wrong name")
        return [
            *switches,
            (add, self._ask_for_name),
            (rename, partial(ask_for_name, self.flow, self._playing)),
            *((entry._replace(section=heading), action) for entry, action in self._changes()),
        ]

    def _changes(self) -> Iterator[Option]:
        """Yield an option for each change of whose games are whose that has somebody to apply to."""
        own, joined = self._own, [*self._joined_to]
        if own[1:]:
            entry = Entry("J", _("Combine two names"), _("For one person who has two names here."))
            named = [player for player in own if player.name] or own
            yield entry, partial(self._pick, _("Which name stays?"), named, self._pick_player_to_join)
        if joined:
            entry = Entry("U", _("Separate two names"), _("Give each name its own games again."))
            yield entry, partial(self._pick, _("Separate which games?"), joined, self._ask_to_separate)
        if self._friends:
            entry = Entry("M", _("Mark games as mine"), _("If your games show as a friend's."))
            yield entry, partial(self._pick, _("Which games are yours?"), self._friends, self._ask_to_adopt)
        if given := [*joined, *(own if own[1:] else ())]:
            entry = Entry("F", _("Mark games as a friend's"), _("For someone who doesn't play here."))
            yield entry, partial(self._pick, _("Which are a friend's?"), given, self._ask_to_give_away)

    def _pick(self, question: str, players: Sequence[Player], choose: Callable[[Player], None]) -> None:
        self.flow.show(Picker(self.flow, question, players, self._describe, choose))

    def _describe(self, player: Player) -> tuple[str, str]:
        """Return a list's label and detail for a player, or for somebody who was joined to one."""
        games = self.flow.store.match_count(player)
        if host := self._joined_to.get(player):
            detail = ngettext(
                "{count} game, combined with {name}",
                "{count} games, combined with {name}",
                games,
                name=host.label,
            )
            if host.is_you:
                detail = ngettext(
                    "{count} game, combined with yours", "{count} games, combined with yours", games
                )
            return shown_name(player.name) or _("No name"), detail
        return player.label, ngettext("{count} game", "{count} games", games)

    def _report(self, text: str) -> None:
        """Close any list or form, and say what has changed."""
        self.flow.return_to(self)
        self.message = Message(text, Tone.GOOD)
        self._select_whoever_is_playing()

    def _switch_to(self, player: Player) -> None:
        self.flow.store.switch_to(player)
        self.flow.go_to_title()

    def _ask_for_name(self) -> None:
        def add_player(name: str) -> None:
            play_as(self.flow, name)
            self._report(_("{name} is playing now.", name=self.flow.store.player.label))

        fields = [FormField(_("Name"), "", _read_new_name)]
        add = pgettext("add a player", "Add")
        self.flow.show(FormScreen(self.flow, _("Add a player"), fields, add_player, action=add))

    def _pick_player_to_join(self, kept: Player) -> None:
        others = [player for player in self._own if player != kept]
        self._pick(_("Who is also {name}?", name=kept.label), others, partial(self._ask_to_join, kept))

    def _ask_to_join(self, kept: Player, other: Player) -> None:
        text = _(
            "{other} and {name} will be one player, with all the games of both. You can undo this.",
            other=other.label,
            name=kept.label,
        )
        join = partial(self._join, other, kept, _("They are one player now."))
        confirm(self.flow, _("Combine these two?"), text, (_("Combine"), _("Cancel")), join)

    def _ask_to_separate(self, joined: Player) -> None:
        text = _("These games will belong to a player of their own on this device.")
        separate = partial(self._set_apart, joined, is_friend=False)
        confirm(self.flow, _("Separate these games?"), text, (_("Separate"), _("Cancel")), separate)

    def _ask_to_adopt(self, friend: Player) -> None:
        text = _(
            "If they are yours, they join your own games. Or they can be another player's on this device."
        )
        join = partial(self._join, friend, self._playing, _("Those games are yours now."))
        choices = (
            cancel_choice(_("Cancel")),
            (Button(_("Another player's"), "P"), partial(self._set_apart, friend, is_friend=False)),
            (Button(_("Mine"), "M"), join),
        )
        self.flow.show(Dialog(self.flow, _("Whose games are these?"), text, *choices))

    def _ask_to_give_away(self, player: Player) -> None:
        text = _("They stay in the score tables, but nobody here plays on with them. You can undo this.")
        give_away = partial(self._set_apart, player, is_friend=True)
        confirm(self.flow, _("Are these a friend's games?"), text, (_("A friend's"), _("Cancel")), give_away)

    def _join(self, player: Player, into: Player, report: str) -> None:
        self.flow.store.join(player, into)
        self._report(report)

    def _set_apart(self, player: Player, *, is_friend: bool) -> None:
        self.flow.store.set_apart(player, is_friend=is_friend)
        self._report(
            _("Those games are a friend's now.") if is_friend else _("Those games have their own player now.")
        )


def _read_new_name(text: str) -> str:
    if not (name := given_name(text)):
        raise BadName(_("A new player needs a name."), _("Type the player's own name."))
    return name
