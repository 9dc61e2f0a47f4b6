"""Keeps a half-entered guess while its game is closed.

The drafts are one setting, `place=12..@2` for each, where the number is the cursor's hole. A game must reopen
just as it was, because drawing the browser's previews opens and closes it.
"""

from pegwise.app.view.draft import EMPTY, Draft
from pegwise.core.rules import Rules
from pegwise.store import Store

_MOST_KEPT = 10
_GAP = "."


def _kept_drafts(store: Store) -> list[str]:
    return store.settings(own_only=True).get("drafts", "").split()


def keep_draft(store: Store, place: str, draft: Draft) -> None:
    """Save a draft that has a peg in it. `place` names its game and its turn, without spaces."""
    if any(draft.holes):
        keys = "".join(key or _GAP for key in draft.holes)
        kept = [*_kept_drafts(store), f"{place}={keys}@{draft.cursor}"]
        store.save_settings(drafts=" ".join(kept[-_MOST_KEPT:]))


def take_draft(store: Store, place: str, rules: Rules) -> Draft | None:
    """Return and forget the draft that was kept for this place, if there is one and it fits the board."""
    kept = _kept_drafts(store)
    if not (found := [entry for entry in kept if entry.startswith(f"{place}=")]):
        return None
    store.save_settings(drafts=" ".join(entry for entry in kept if entry not in found))
    keys, _, cursor = found[-1].removeprefix(f"{place}=").partition("@")
    if len(keys) != rules.holes or not set(keys) <= {*rules.symbols, _GAP} or not cursor.isdecimal():
        return None
    return Draft(tuple(key.replace(_GAP, EMPTY) for key in keys)).with_cursor(int(cursor))
