from xml.etree import ElementTree

from pegwise.ui.web.screens import view_html
from tests.ui.sample_views import VIEW_WITH_CARD


def find_by_class(element, name):
    return [inner for inner in element.iter() if name in inner.get("class", "").split()]


def test_the_browser_draws_each_sign_on_its_peg_and_the_ghost_in_its_hole():
    markup = view_html(VIEW_WITH_CARD)
    for flag in ("hidden", "disabled", "data-in-view"):
        markup = markup.replace(f" {flag} ", " ").replace(f" {flag}>", ">")
    page = ElementTree.fromstring(f"<main>{markup}</main>")
    first, second, third, draft = page.findall(".//li")[:4]
    assert [bool(find_by_class(row, "dimmed")) for row in (first, second, third)] == [False, False, True]
    signs = [
        [sign.get("class") for sign in find_by_class(cell, "proof-sign")]
        for cell in find_by_class(second, "cell")
    ]
    assert signs == [["proof-sign tick"], [], ["proof-sign cross"], []]
    assert ["".join(hole.itertext()) for hole in find_by_class(draft, "hole")] == ["", "1", "", ""]
    assert find_by_class(page.find(".//strong"), "orange")
