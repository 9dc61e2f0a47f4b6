"""The title's Continue entry, and the list of unfinished games."""

from functools import partial

from pegwise.app.flow.dialogs import confirm
from pegwise.app.flow.flow import Flow
from pegwise.app.flow.menus import Picker
from pegwise.app.screens.common import captions
from pegwise.app.screens.new_games import resume
from pegwise.app.view.controls import Button, Entry
from pegwise.app.view.events import Key
from pegwise.app.view.pictures import sample_pegs
from pegwise.core.match import Match, Origin
from pegwise.core.symbols import Spelling
from pegwise.store import MatchOutOfDate, SavedMatch
from pegwise.wording.dates import short_date
from pegwise.wording.messages import _, pgettext

_DISCARD_KEY = "X"


def resume_entry(flow: Flow) -> Entry | None:
    """Return the title screen's Continue entry, or None if no game is unfinished."""
    if not (unfinished := flow.store.unfinished_matches(2)):
        return None
    match = unfinished[0].match
    detail = captions.summary(match) if flow.store.player in match.players else _say_who_plays(match)
    if unfinished[1:]:
        detail = _("Your games are waiting")
    return Entry("R", pgettext("saved game", "Continue"), detail)


def continue_unfinished(flow: Flow) -> None:
    """Resume the only unfinished game, or open the list of them if there are several."""
    unfinished = flow.store.unfinished_matches()
    if len(unfinished) > 1:
        flow.show(UnfinishedGamesScreen(flow, unfinished))
    elif unfinished:
        _resume(flow, unfinished[0])
    else:
        flow.go_to_title()


def _resume(flow: Flow, saved: SavedMatch) -> None:
    resume(flow, saved.id, saved.match)


def _say_who_plays(match: Match) -> str:
    if len(match.players) == 1:
        return match.name_of(0)
    # Translators: These two players play against each other.
    return _("{first} v {second}", first=match.name_of(0), second=match.players[1].proper_name)


def _describe_game(saved: SavedMatch) -> tuple[str, str]:
    return captions.summary(saved.match), f"{_say_who_plays(saved.match)}, {short_date(saved.day)}"


class UnfinishedGamesScreen(Picker[SavedMatch]):
    def __init__(self, flow: Flow, unfinished: list[SavedMatch]) -> None:
        super().__init__(flow, _("Continue which game?"), unfinished, _describe_game, partial(_resume, flow))
        # Translators: This button leads to a list, from which one game can be discarded.
        self.buttons = (Button(_("Discard one"), _DISCARD_KEY),)

    def entry_for(self, key: str, item: SavedMatch) -> Entry:
        """Return a game's entry, which is pictured by its latest guess."""
        match, faces = item.match, Spelling(item.match.rules).faces
        turns = match.game.turns if match.playing else ()
        pegs = tuple(faces[symbol] for symbol in turns[-1].guess) if turns else sample_pegs(match.rules)
        section = _("Your latest game") if item is self.items[0] else _("Older games")
        return super().entry_for(key, item)._replace(picture=pegs, section=section)

    def press(self, key: str) -> None:
        if key in (_DISCARD_KEY, Key.DELETE):
            title = _("Discard which game?")
            self.flow.show(Picker(self.flow, title, self.items, _describe_game, self._ask_to_discard))
        else:
            super().press(key)

    def _ask_to_discard(self, saved: SavedMatch) -> None:
        """Close the list of games to discard, and ask before discarding this one."""
        self.flow.back()
        game = ", ".join(_describe_game(saved))
        if saved.match.origin is Origin.DAILY:
            # Translators: The slot describes the game to discard: "Classic, guess 2 of 10, Ann, 3 May 2026".
            text = _("{game}. That forfeits this code, so it can't count for your streak.", game=game)
        else:
            text = _("{game}. It ends with no score.", game=game)
        answers = (_("Discard"), _("Keep it"))
        confirm(self.flow, _("Discard this game?"), text, answers, lambda: self._discard(saved))

    def _discard(self, saved: SavedMatch) -> None:
        """Abort a saved game, and update the list or, if no game is left, go to the title screen."""
        try:
            self.flow.store.save(saved.id, saved.match, saved.match.abort())
        except MatchOutOfDate:
            self.flow.alert = _("Another copy of Pegwise has played on in that game, so it is kept.")
        if unfinished := self.flow.store.unfinished_matches():
            self.items = unfinished
        else:
            self.flow.go_to_title()
