"""The list of every finished game, from which the player chooses one to review."""

from collections.abc import Sequence
from functools import partial
from typing import overload

from pegwise.app.flow.flow import Flow
from pegwise.app.flow.menus import Picker
from pegwise.app.screens import destinations
from pegwise.app.screens.common.captions import name_and_guesses
from pegwise.app.screens.results.progress_blocks import say_no_games
from pegwise.app.view.controls import Message
from pegwise.core.record import Result, Standing
from pegwise.core.rules import Rules
from pegwise.core.titles import title_of
from pegwise.store import Store
from pegwise.wording.dates import short_date
from pegwise.wording.messages import _


def show_past_games(flow: Flow) -> None:
    """Open the list of finished games, or say that there are none."""
    if (games := _PastGames(flow.store))[:1]:
        tip = _("Choose one to review.")
        flow.show(Picker(flow, _("Past games"), games, _describe_game, partial(_open_review, flow), tip))
    else:
        flow.top_screen.message = Message(say_no_games())


def _describe_game(result: Result) -> tuple[str, str]:
    details = [title_of(Rules.named(result.board)), short_date(result.day)]
    if result.daily:
        details.append(_("daily code"))
    if result.standing is Standing.UNRANKED:
        # Translators: This describes a game that doesn't enter the score table.
        details.append(_("unranked"))
    return name_and_guesses(result.player.label, result.score if result.won else None), ", ".join(details)


def _open_review(flow: Flow, result: Result) -> None:
    if played := flow.store.finished_game(result):
        flow.show(destinations.ToReview(played))
    else:
        flow.alert = _("That game's moves can't be read, so it has no review.")


class _PastGames(Sequence[Result]):
    """All finished games, the latest first. There may be very many, so only the slice asked for is read."""

    def __init__(self, store: Store) -> None:
        self._store, self._count = store, store.past_game_count()

    def __len__(self) -> int:
        return self._count

    @overload
    def __getitem__(self, index: int) -> Result: ...

    @overload
    def __getitem__(self, index: slice) -> list[Result]: ...

    def __getitem__(self, index: int | slice) -> Result | list[Result]:
        if isinstance(index, int):
            return self[index : index + 1][0]
        start, stop, _step = index.indices(len(self))
        return self._store.past_games(stop - start, skip=start)
