"""The charts of a review and of a player's progress, as SVG.

Widths are given as percentages, so that the shapes stretch with the page and the text doesn't.
"""

from itertools import pairwise

from pegwise.app.view.charts import SplitBar, Trend
from pegwise.ui.web.markup import Html, classes, tag
from pegwise.ui.web.pegs import sentence_html

_TREND_TOP, _TREND_BOTTOM = 8, 88  # pixels


def split_bar_html(split: SplitBar) -> Html:
    """Return a bar in parts, which shows how a guess's marks would have divided the possible codes."""
    parts, start = [], 0.0
    for place, share in enumerate(split.parts):
        css = classes(earned=place == split.earned_part)
        parts.append(tag("rect", css, x=f"{start:.2%}", width=f"{share:.2%}", height="100%"))
        start += share
    legend = None if split.earned_part is None else tag("span", "held-the-code", "the code's group")
    return tag(
        "div",
        "split",
        tag("b", "", split.label),
        tag("span", "", sentence_html(split.code)),
        tag("svg", "", parts, aria_hidden="true"),
        tag("p", "", split.text),
        legend,
    )


def trend_html(trend: Trend) -> Html:
    """Return a chart with a dot for each game, and a line for their running average."""
    xs = [f"{place / (len(trend.shares) - 1):.1%}" for place in range(len(trend.shares))]
    levels = (
        (
            tag("line", "level", x1=0, x2="100%", y1=_trend_y(share), y2=_trend_y(share)),
            tag("text", "scale", f"{share:.0%}", x=-10, y=_trend_y(share) + 4),
        )
        for share in (0, 0.5, 1)
    )
    dots = (tag("circle", cx=x, cy=_trend_y(share), r=3.5) for x, share in zip(xs, trend.shares, strict=True))
    points = zip(xs, map(_trend_y, trend.average), strict=True)
    line = (tag("line", "average", x1=x1, y1=y1, x2=x2, y2=y2) for (x1, y1), (x2, y2) in pairwise(points))
    dates = (
        tag("text", "", trend.first, y=_TREND_BOTTOM + 20),
        tag("text", "scale", trend.last, x="100%", y=_TREND_BOTTOM + 20),
    )
    chart = tag(
        "svg", "", levels, dots, line, dates, height=_TREND_BOTTOM + 24, role="img", aria_label=trend.lines[0]
    )
    return tag("figure", "trend", tag("figcaption", "", trend.label), chart)


def _trend_y(share: float) -> int:
    """Return the y, in pixels from the top of a trend chart, of a share from 0 to 1."""
    return round(_TREND_BOTTOM - share * (_TREND_BOTTOM - _TREND_TOP))
