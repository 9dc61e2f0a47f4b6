"""What the page says by itself, before Python has started or after it has stopped."""

from pegwise.ui.web.markup import Html, classes, tag
from pegwise.wording.messages import _


def page_words() -> dict[str, str]:
    """Return the page's own lines, by the names that `Language` in web/app/messages.d.ts lists."""
    return {
        # Translators: This is a screen reader's name for the part of the page that tells of loading.
        "status": _("Status"),
        "loading": _("Loading the game..."),
        "starting": _("Starting the game..."),
        "too_old": _(
            "This browser can't run Pegwise. It needs Safari {safari}, Chrome {chrome}, Firefox {firefox} or "
            "Samsung Internet {samsung}, or a later one, with WebAssembly allowed.",
            safari="{safari}",
            chrome="{chrome}",
            firefox="{firefox}",
            samsung="{samsunginternet_android}",
        ),
    }


def failed_dialog() -> Html:
    """Return the dialog for a failed download. The page itself holds it too, in case nothing else comes."""
    cure = _("Check your connection. If it keeps failing, this browser may need an update. No game is lost.")
    return _dialog("failed", _("Pegwise couldn't be loaded"), cure, _("Try again"))


def page_dialogs() -> list[Html]:
    """Return every dialog that the page's scripts may open, each by its id."""
    return [
        failed_dialog(),
        _dialog(
            "crashed",
            _("Something went wrong"),
            _("Pegwise has stopped. It will start again from your last saved move."),
            _("Start again"),
        ),
        _dialog(
            "lost",
            _("Pegwise has to start again"),
            _(
                "The browser has stopped letting it save. Your games are safe, but what you did last will "
                "need doing again."
            ),
            _("Start again"),
        ),
        _dialog(
            "unsaved",
            _("The other tab has moves that aren't saved"),
            _(
                "The browser couldn't store them. To keep them, go back to that tab and export your games "
                "first."
            ),
            _("Lose them, and play here"),
            is_safe=False,
        ),
        _dialog(
            "elsewhere",
            _("Pegwise is open in another tab"),
            _("Only one tab plays at a time. If you play here, the other one stops."),
            _("Play here"),
        ),
    ]


def _dialog(name: str, title: str, text: str, answer: str, is_safe: bool = True) -> Html:
    heading = tag("h2", "", title, id=f"{name}-title")
    button = tag("button", classes("button", main=is_safe), answer)
    return tag("dialog", "", heading, tag("p", "", text), button, id=name, aria_labelledby=f"{name}-title")
