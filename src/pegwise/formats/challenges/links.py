"""Links that open the web app at a challenge or a daily code. No server sees what is after the `#`."""

from datetime import date
from typing import NamedTuple

from pegwise.core.challenges import ChallengeResult
from pegwise.core.rules import AMIGA, Rules


class Link(NamedTuple):
    """What a link or a challenge's text opens. With neither a result nor a day, it is today's code."""

    rules: Rules
    result: ChallengeResult | None = None  # its player has an empty id if there was no tail
    day: date | None = None  # of a daily code


def challenge_link(site: str, text: str) -> str:
    """Return the web address that opens a challenge's text: `site#challenge=PWA-...`."""
    return _with_fragment(site, f"challenge={text}")


def daily_link(site: str, rules: Rules, day: date | None = None) -> str:
    """Return the web address of a day's code or, with no `day`, of the code of whichever day it is opened."""
    board = "" if rules.name == AMIGA.name else f"={rules.name}"
    return _with_fragment(site, f"daily{board}&day={day}" if day else f"daily{board}")


def _with_fragment(site: str, fragment: str) -> str:
    return f"{site.strip().partition('#')[0]}#{fragment}"
