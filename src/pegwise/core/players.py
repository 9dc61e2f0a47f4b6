"""Who plays: a player has an id, and a name is only a label."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from pegwise.core.names import name_key, read_name, shown_name
from pegwise.wording.messages import _

COMPUTER = "computer"  # the start of the computer's id, which ends in its level
ID_BITS = 48


@dataclass(frozen=True)
class Player:
    """A person, or the computer. Two values with the same id are one player, whatever they are called."""

    id: str
    name: str = field(default="", compare=False)  # as it was given, if it was
    is_friend: bool = field(default=False, compare=False)  # they play on another device
    label: str = field(default="", compare=False)  # what every screen calls them, once `with_labels` has run
    is_you: bool = field(default=False, compare=False)  # their label is "You", and not a name

    @property
    def reported_name(self) -> str:
        """The name for JSON and for a challenge's text, where somebody without one is `Player 1`."""
        return read_name(self.name)

    @property
    def proper_name(self) -> str:
        """The label, but `Player 1` in place of "You" or "Your friend", which can't stand in mid-sentence."""
        is_unnamed = self.is_you or (self.is_friend and not self.name)
        return shown_name(self.reported_name) if is_unnamed else self.label


def player_id(number: int) -> str:
    """Return the id that a random number stands for: twelve hexadecimal digits."""
    return f"{number % 2**ID_BITS:012x}"


def computer_player(level: str) -> Player:
    """Return the computer at a level. Its name is reported in English, and its label is translated."""
    labels = {
        # Translators: These name the computer as a player, at its levels Casual, Club and Master.
        "casual": _("Computer (casual)"),
        "club": _("Computer (club)"),
        "master": _("Computer (master)"),
    }
    return Player(f"{COMPUTER}/{level}", f"Computer ({level})", label=labels[level])


def with_labels(players: Iterable[Player]) -> Iterator[Player]:
    """Yield all the players that a device knows, its own first, each with a label that no other has.

    Somebody without a name is "You" only while nobody else plays on the device, since in a match or on a
    shared score table that could mean anyone.
    """
    ordered = sorted(players, key=lambda player: player.is_friend)
    is_alone, taken = sum(not player.is_friend for player in ordered) == 1, Counter[str]()
    for player in ordered:
        is_you = is_alone and not player.name and not player.is_friend
        if player.is_friend and not player.name:
            label: str = _("Your friend")
        else:
            label = _("You") if is_you else shown_name(player.reported_name)
        taken[name_key(label)] += 1
        nth = taken[name_key(label)]
        yield replace(player, label=f"{label} ({nth})" if nth > 1 else label, is_you=is_you)
