"""Links that open the web app at a challenge or a daily code. No server sees what is after the `#`."""

import re
from typing import NamedTuple

from pegwise.core.rules import AMIGA, Rules
from pegwise.formats.challenges.texts import Challenge, find_challenge, read_challenge


class DailyLink(NamedTuple):
    """Today's code on a board."""

    rules: Rules


Link = Challenge | DailyLink
_DAILY_LINK = re.compile(r"#daily(?:=[-\w]+)?(?![\w=])", re.IGNORECASE)
_DAILY_HEADLINE = re.compile(r"\bPegwise ([-\w]+) \w+/\d+, daily ")  # shared where no site is known


def challenge_link(site: str, text: str) -> str:
    """Return the web address that opens a challenge's text: `site#challenge=PWA-...`."""
    return _with_fragment(site, f"challenge={text}")


def daily_link(site: str, rules: Rules) -> str:
    return _with_fragment(site, "daily" if rules.name == AMIGA.name else f"daily={rules.name}")


def read_link(link: str) -> Link | None:
    """Return the challenge or daily that a link or fragment opens, else None. Raise `BadInput` if damaged."""
    # A sentence's punctuation, and a tracker's additions, often come along with a link.
    fragment = link.rpartition("#")[2].partition("&")[0].partition("?")[0].strip().rstrip(".,;:!)>/")
    what, _, value = fragment.partition("=")
    if what.lower() == "daily":
        return DailyLink(Rules.named(value) if value else AMIGA)
    return read_challenge(value) if what.lower() == "challenge" else None


def find_link(message: str) -> Link | None:
    """Return the challenge or daily code in a pasted message, or None. A damaged one raises `BadInput`."""
    if link := _DAILY_LINK.search(message):
        return read_link(link[0])
    if text := find_challenge(message):
        return read_challenge(text)
    return DailyLink(Rules.named(headline[1])) if (headline := _DAILY_HEADLINE.search(message)) else None


def _with_fragment(site: str, fragment: str) -> str:
    return f"{site.strip().partition('#')[0]}#{fragment}"
