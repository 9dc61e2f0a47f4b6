"""The board that the player last chose, kept among the settings."""

from pegwise.core.rules import Rules, has_own_limit
from pegwise.store import Store


def remember_board(store: Store, rules: Rules) -> None:
    """Save the chosen board among the settings, with its guess limit if that isn't the usual one."""
    store.remember(board=f"{rules.name} {rules.guess_limit}" if has_own_limit(rules) else rules.name)


def remembered_board(store: Store) -> Rules | None:
    """Return the board that the player last chose, or None if no readable one is saved."""
    name, _, limit = store.settings().get("board", "").partition(" ")
    try:
        return Rules.named(name, int(limit) if limit else None)
    except ValueError:
        return None
