"""The board that the player last chose, kept among the settings."""

from pegwise.core.rules import Rules, has_own_limit
from pegwise.store import Store


def remember_board(store: Store, rules: Rules) -> None:
    store.remember(board=f"{rules.name} {rules.guess_limit}" if has_own_limit(rules) else rules.name)


def remembered_board(store: Store) -> Rules | None:
    name, _, limit = store.settings().get("board", "").partition(" ")
    try:
        return Rules.named(name, int(limit) if limit else None)
    except ValueError:
        return None
