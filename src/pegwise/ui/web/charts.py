"""The charts of a review and of a player's progress.

Across, they are measured in shares of their width, so that the shapes stretch and the figures don't.
"""

from itertools import accumulate, pairwise

from pegwise.app.view.charts import SplitBar, Trend
from pegwise.ui.web.markup import Html, classes, tag
from pegwise.ui.web.sentences import draw_sentence

_TOP, _FLOOR = 8, 88  # of a trend, in pixels


def draw_split(split: SplitBar) -> Html:
    starts = accumulate(split.parts, initial=0.0)
    parts = (
        tag(
            "rect",
            classes(earned=place == split.earned_part),
            x=f"{start:.2%}",
            width=f"{part:.2%}",
            height="100%",
        )
        for place, (start, part) in enumerate(zip(starts, split.parts, strict=False))
    )
    where = None if split.earned_part is None else tag("span", "held-the-code", "the code's group")
    return tag(
        "div",
        "split",
        tag("b", "", split.label),
        tag("span", "", draw_sentence(split.code)),
        tag("svg", "", parts, aria_hidden="true"),
        tag("p", "", split.text),
        where,
    )


def draw_trend(trend: Trend) -> Html:
    """A dot for each game, and a line for the average."""
    across = [f"{place / (len(trend.shares) - 1):.1%}" for place in range(len(trend.shares))]
    levels = (
        (
            tag("line", "level", x1=0, x2="100%", y1=_height(share), y2=_height(share)),
            tag("text", "scale", f"{share:.0%}", x=-10, y=_height(share) + 4),
        )
        for share in (0, 0.5, 1)
    )
    dots = (
        tag("circle", cx=x, cy=_height(share), r=3.5) for x, share in zip(across, trend.shares, strict=True)
    )
    points = zip(across, map(_height, trend.average), strict=True)
    line = (tag("line", "average", x1=x1, y1=y1, x2=x2, y2=y2) for (x1, y1), (x2, y2) in pairwise(points))
    dates = (
        tag("text", "", trend.first, y=_FLOOR + 20),
        tag("text", "scale", trend.last, x="100%", y=_FLOOR + 20),
    )
    chart = tag(
        "svg", "", levels, dots, line, dates, height=_FLOOR + 24, role="img", aria_label=trend.lines[0]
    )
    return tag("figure", "trend", tag("figcaption", "", trend.label), chart)


def _height(share: float) -> int:
    return round(_FLOOR - share * (_FLOOR - _TOP))
