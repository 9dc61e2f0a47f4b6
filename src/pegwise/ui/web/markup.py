"""Writing HTML. Text is escaped unless it was made here, so a name can never become a tag."""

from collections.abc import Iterable
from html import escape
from typing import TypeAlias


class Html(str):
    """Markup that is safe as it stands. Joining it to anything gives plain text again."""


Content: TypeAlias = "str | Iterable[Content] | None"
Attribute = str | int | float | bool | None


def joined(content: Content) -> str:
    """Join text, markup and nested lists of them into one string, escaping the text and skipping None."""
    if isinstance(content, str):
        return content if isinstance(content, Html) else escape(content)
    return "".join(map(joined, content)) if content else ""


def tag(name: str, classes: str = "", /, *contents: Content, **attributes: Attribute) -> Html:
    """Return an HTML element with its classes, escaped contents and attributes.

    `aria_label` is written aria-label. An attribute that is None or False is left out.

    >>> tag("p", "sum", "1 < 2", hidden=True)
    '<p class="sum" hidden>1 &lt; 2</p>'
    """
    start = f'{name} class="{escape(classes)}"' if classes else name
    for key, value in attributes.items():
        if value is not None and value is not False:
            start += " " + key.strip("_").replace("_", "-")
            start += "" if value is True else f'="{escape(str(value))}"'
    return Html(f"<{start}>" if name == "input" else f"<{start}>{joined(contents)}</{name}>")


def classes(*always: str, **when: object) -> str:
    """Return a class attribute's value: each of `always`, and the name of each keyword that is true."""
    return " ".join([*filter(None, always), *(name for name, wanted in when.items() if wanted)])


def spoken_only(text: str) -> Html:
    """Return text that a screen reader says, and that isn't shown."""
    return tag("span", "spoken", text)


def visual_only(classes: str, *contents: Content) -> Html:
    """Return a span that is shown, but hidden from screen readers. The caller says the same in words."""
    return tag("span", classes, *contents, aria_hidden="true")


def aria_bool(value: bool | None) -> str | None:
    """Return "true" or "false" for an ARIA attribute, or None to leave the attribute out."""
    return None if value is None else str(value).lower()
