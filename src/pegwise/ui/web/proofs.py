"""A card's proof as HTML: badges and their key, brackets, a picture, and what is known of the code."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from pegwise.app.view.board import Board
from pegwise.app.view.page import SignKey
from pegwise.app.view.proofs import Badge, BadgeKind, Bracket, KeyEntry, is_drawn_as_pie
from pegwise.coach.values.cards import PegGroup
from pegwise.ui import icons
from pegwise.ui.proof_words import say_known_holes, say_known_pegs
from pegwise.ui.web.markup import Content, Html, classes, spoken_only, tag, visual_only
from pegwise.ui.web.pegs import mark_html, peg_html, sentence_html
from pegwise.wording.messages import _, pgettext
from pegwise.wording.sentence import Face, spaced

_BADGE_ICONS = {BadgeKind.NOTHING: icons.CROSS, BadgeKind.NOT_HERE: icons.NOT_EQUAL}
_MOST_KNOWN_IN_A_LINE = 12  # pegs, on the narrowest phone
_MOST_KNOWN_BESIDE, _MOST_HOLES_BESIDE = 4, 5  # for pegs to fit beside the code


def badge_html(badge: Badge, *, is_lettered: bool) -> Html:
    """Return a badge: the board's own mark, half of each mark, a cross or a ≠."""
    if path := _BADGE_ICONS.get(badge.kind):
        if is_lettered and path == icons.CROSS:
            path = icons.DASH  # a cross would pass for the X mark
        sign = tag("svg", badge.kind, tag("path", d=path), viewBox="0 0 24 24")
    else:
        sign = mark_html(badge.kind, is_lettered=is_lettered)
    return visual_only(classes("badge", supposed=badge.is_supposed), sign)


def bracket_html(bracket: Bracket) -> Html:
    """Return a bracket, with a cup under each run of its pegs. It goes in the element that holds the pegs."""
    holes = sorted(bracket.holes)
    starts, ends = ([hole for hole in holes if hole + step not in holes] for step in (-1, 1))
    runs = [tag("i", f"run first-{first} last-{last}") for first, last in zip(starts, ends, strict=True)]
    css = classes(f"bracket first-{holes[0]} last-{holes[-1]}", supposed=bracket.is_supposed, broken=runs[1:])
    return tag("span", css, runs, tag("span", "pill", sentence_html(bracket.label)))


def key_html(entries: Sequence[KeyEntry], *, is_lettered: bool) -> Content:
    """Return a card's small key to its badges, if it has any."""
    lines = (
        tag("span", "", badge_html(badge, is_lettered=is_lettered), sentence_html(meaning))
        for badge, meaning in entries
    )
    return visual_only("badge-key", lines) if entries else None


def sign_key_html(key: SignKey) -> Html:
    """Return every sign beside its meaning, each drawn on plain pegs."""
    peg = tag("span", classes("peg plain", tile=key.is_lettered))
    rows = [
        (tag("span", "cell", peg, badge_html(badge, is_lettered=key.is_lettered)), meaning)
        for badge, meaning in key.badges
    ]
    holes = max(key.bracket.holes) + 1
    spanned = tag(
        "span", f"cells holes-{holes}", [tag("span", "cell", peg)] * holes, bracket_html(key.bracket)
    )
    items = (
        tag("li", "", visual_only("", sign), tag("span", "", sentence_html(meaning)))
        for sign, meaning in [*rows, (spanned, key.bracket_meaning)]
    )
    return tag("ul", "sign-key", items)


def picture_html(groups: Sequence[PegGroup]) -> Content:
    """Return a card's picture, if it has one: groups of pegs, each over its caption."""
    drawn = (
        tag(
            "span",
            "peg-group",
            tag("span", "row", (_possible_peg_html(faces, struck=is_ruled_out) for faces in pegs)),
            tag("span", "caption", sentence_html(caption)),
        )
        for pegs, caption, is_ruled_out in groups
    )
    count = sum(len(group.pegs) for group in groups)
    return visual_only(f"card-picture pegs-{count}", drawn) if groups else None


def _possible_peg_html(faces: Sequence[Face], *, struck: bool) -> Html:
    """Return a peg that has one of these faces: a pie of their colours, or else a tile with a `?`."""
    if len(faces) == 1:
        return peg_html(faces[0], struck=struck)
    if not is_drawn_as_pie(faces):
        return tag("span", classes("peg tile plain", struck=struck), "?")
    turns = (math.tau * place / len(faces) for place in range(len(faces) + 1))
    rim = [f"{math.sin(turn):.3f} {-math.cos(turn):.3f}" for turn in turns]
    slices = (
        tag("path", face.colour, d=f"M0 0L{start}A1 1 0 0 1 {end}z")
        for face, (start, end) in zip(faces, pairwise(rim), strict=True)
    )
    return tag(
        "span", classes("peg plain pie", struck=struck), "?", tag("svg", "", slices, viewBox="-1 -1 2 2")
    )


def known_cells_html(board: Board) -> Content:
    """Return the hidden code's holes, each with a proved or supposed peg or a `?`, and the same in words."""
    known, cells = board.known, []
    for hole in range(board.spelling.rules.holes):
        key = known.holes.get(hole) or known.supposed.get(hole)
        css = classes("cell", supposed=key and hole not in known.holes)
        cells.append(tag("span", css, peg_html(board.faces[key]) if key else tag("span", "unknown", "?")))
    words = spaced(say_known_holes(board), say_known_pegs(board))
    return spoken_only(words) if words else None, visual_only("cells", cells)


def known_pegs_html(board: Board) -> Content:
    """Return the pegs that the code is known to have somewhere, and those that it is known not to have."""

    def list_html(css: str, label: str, symbols: Iterable[str]) -> Html:
        return tag("span", css, tag("span", "", label), (peg_html(board.faces[key]) for key in symbols))

    unplaced, absent = board.known.unplaced, board.known.absent
    # Translators: This stands before some pegs that the hidden code has.
    has_label = _("also has") if board.known.holes else _("has")
    # Translators: This stands before some pegs that the hidden code doesn't have.
    lacks_label = pgettext("before pegs", "no")
    has = unplaced and list_html("unplaced", has_label, unplaced)
    lacks = absent and list_html("absent", lacks_label, absent)
    rules = board.spelling.rules
    longest = max(_room_for(has_label, len(unplaced)), _room_for(lacks_label, len(absent)))
    is_short = rules.colours and rules.holes <= _MOST_HOLES_BESIDE and longest <= _MOST_KNOWN_BESIDE
    return visual_only(classes("known", short=is_short), has, lacks) if has or lacks else None


def _room_for(label: str, pegs: int) -> int:
    """Return the room that a list takes, in pegs. Three letters are free, and each two more cost a peg."""
    return pegs and pegs + max(0, len(label) - 3) // 2


def count_known_lines(board: Board) -> int:
    """Return how many lines `known_pegs_html` takes under the code's holes."""
    lists = [symbols for symbols in (board.known.unplaced, board.known.absent) if symbols]
    if board.code or not lists:
        return 0
    return len(lists) if len("".join(lists)) > _MOST_KNOWN_IN_A_LINE else 1
