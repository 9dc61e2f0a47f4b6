"""The blocks of a result card."""

from pegwise.app.view.page import Distribution, Figures, Outcome
from pegwise.ui.web.markup import Content, Html, classes, picture, tag
from pegwise.ui.web.sentences import draw_sentence

SPARKS = 12  # that fly out from a cracked code
_SHORTEST_BAR = 9  # per cent, which has room for its figure


def draw_outcome(outcome: Outcome) -> Html:
    return tag(
        "div",
        classes("outcome", won=outcome.is_won),
        picture("sparks", [tag("i")] * SPARKS) if outcome.is_won else None,
        tag("p", "the-code", draw_sentence(outcome.code)),
        tag("h2", "", outcome.headline),
        tag("p", "remark", outcome.remark),
    )


def draw_figures(block: Figures) -> Content:
    figures = (
        tag("div", "", tag("b", "", figure or "–"), " ", tag("span", "", label))
        for figure, label in block.figures
    )
    return tag("div", "figures", figures) if block.figures else None


def draw_distribution(block: Distribution) -> Html:
    """The page's policy allows no style attributes, so each bar is a drawing that is as long as its share."""
    most = max(bar.size for bar in block.bars) or 1
    rows = []
    for place, (label, size, text) in enumerate(block.bars):
        end = f"{_SHORTEST_BAR + (100 - _SHORTEST_BAR) * size / most if size else 1.5:.1f}%"
        shapes = tag("rect", width=end, height="100%", rx=5), tag("text", "", text, x=end, y="50%", dx=-7)
        bar = tag("svg", classes(lit=place == block.lit), shapes, role="img", aria_label=text or "0")
        rows.append((tag("b", "", label), bar))
    return tag("figure", "distribution", tag("figcaption", "", block.label), rows)
