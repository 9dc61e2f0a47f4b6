"""Writing HTML. Text is escaped unless it was made here, so a name can never become a tag."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias

_VOID = ("input",)


class Html(str):
    """Markup that is safe as it stands. Joining it to anything gives plain text again."""


Content: TypeAlias = "str | Iterable[Content] | None"
Attribute = str | int | float | bool | None


def html(*contents: Content) -> Html:
    return Html("".join(map(_written, contents)))


def _written(content: Content) -> str:
    if isinstance(content, str):
        return content if isinstance(content, Html) else escape(content)
    return "".join(map(_written, content)) if content else ""


def tag(name: str, classes: str = "", /, *contents: Content, **attributes: Attribute) -> Html:
    """`aria_label` is written aria-label. An attribute that is None or False is left out.

    >>> tag("p", "sum", "1 < 2", hidden=True)
    '<p class="sum" hidden>1 &lt; 2</p>'
    """
    start = f'{name} class="{escape(classes)}"' if classes else name
    for key, value in attributes.items():
        if value is not None and value is not False:
            start += " " + key.strip("_").replace("_", "-")
            start += "" if value is True else f'="{escape(str(value))}"'
    return Html(f"<{start}>" if name in _VOID else f"<{start}>{html(*contents)}</{name}>")


def classes(*always: str, **when: object) -> str:
    return " ".join([*filter(None, always), *(name for name, wanted in when.items() if wanted)])


def spoken(text: str) -> Html:
    """For a screen reader only."""
    return tag("span", "spoken", text)


def picture(classes: str, *contents: Content) -> Html:
    """For the eye only: whoever uses it says the same in words."""
    return tag("span", classes, *contents, aria_hidden="true")


def flag(value: bool | None) -> str | None:
    """A truth value as ARIA spells it."""
    return None if value is None else str(value).lower()
