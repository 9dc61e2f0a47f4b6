"""Cards as the browser draws them: where their signs stand, and that everything fits."""

import io
import math

import pygame
import pytest

from pegwise.app.view.controls import Message
from pegwise.app.view.proofs import Badge, BadgeKind
from pegwise.ui.web.screens import view_html
from tests.browser.sample_cards import BRACKETS, fullest_card_view
from tests.browser.tab import challenge_link, styled_tab
from tests.support import Player

pytestmark = pytest.mark.xdist_group("browser")
# What is on top at the middle of each thing that a card needs must belong to that thing's row.
FIND_HIDDEN = """() => {
    const needed = ".live .line:is(.lit, .code, .draft) :is(.peg, .tray.marked, .counts b, .pill, .hole)";
    return [...document.querySelectorAll(needed)].filter((each) => {
        const {left, top, width, height} = each.getBoundingClientRect();
        return !each.closest(".line").contains(document.elementFromPoint(left + width / 2, top + height / 2));
    }).map((each) => each.outerHTML);
}"""
FIND_SCROLLING = """() => [...document.querySelectorAll(".screen, footer, .message, .card-text")]
    .filter((each) => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1)
    .map((each) => each.className || each.tagName)"""


@pytest.fixture(scope="module")
def show(browser, site):
    """Return a function that draws a view with the site's styles. No game is started, so it is quick."""
    with styled_tab(browser, site) as tab:

        def show_view(view, size=(360, 640), look="light"):
            tab.resize(*size).page.evaluate(
                """async ([html, look]) => {
                    document.documentElement.dataset.look = look;
                    document.querySelector("main").innerHTML = html;
                    await document.fonts.load('1em "Source Sans 3"');
                    document.querySelector(".scroller")?.scrollTo(9999, 9999);
                }""",
                [view_html(view), look],
            )
            return tab

        yield show_view


def boxes_of(tab, selector):
    found = tab.find(selector).evaluate_all("all => all.map((one) => one.getBoundingClientRect().toJSON())")
    return [pygame.FRect(box["x"], box["y"], box["width"], box["height"]) for box in found]


def nearest(boxes, box):
    """Return the number, from 1, of the one of `boxes` whose middle is nearest to that of `box`."""
    return 1 + min(range(len(boxes)), key=lambda place: math.dist(boxes[place].center, box.center))


@pytest.mark.parametrize(
    ("board", "size", "look"),
    [
        ("classic", (360, 640), "light"),
        ("amiga", (360, 640), "amiga"),
        ("5x8", (360, 640), "dark"),
        ("5x8", (390, 844), "psion"),
        ("12x26", (390, 844), "light"),
        ("amiga", (844, 390), "light"),
        ("12x26", (1280, 800), "light"),
    ],
)
def test_the_fullest_card_fits_with_its_rows_the_code_and_the_draft(show, board, size, look):
    tab = show(fullest_card_view(board), size, look)
    assert tab.page.evaluate(FIND_HIDDEN) == []
    assert tab.page.evaluate(FIND_SCROLLING) == []


@pytest.mark.parametrize("size", [(360, 640), (844, 390)])
def test_a_result_has_its_whole_game_in_view_and_keeps_still_as_verdicts_arrive(show, home, size):
    player = Player.playing(home, "classic", "6543").guess(*["1122"] * 10).choose("Continue")
    waiting = boxes_of(show(player.view, size), ".tray.marked")
    tab = show(player.wait().view, size)
    [footer], [board] = boxes_of(tab, "footer"), boxes_of(tab, ".pictured")
    assert boxes_of(tab, ".tray.marked") == waiting
    assert waiting[-1].bottom <= board.bottom <= size[1]
    assert not board.inflate(-1, -1).colliderect(footer)


def test_on_the_smallest_phone_only_the_cards_text_scrolls(show):
    tab = show(fullest_card_view("amiga"), (320, 568))
    assert tab.page.evaluate(FIND_HIDDEN) == []
    assert tab.page.evaluate(FIND_SCROLLING) == ["card-text"]


@pytest.mark.parametrize("height", [660, 675])
def test_a_row_that_makes_way_for_a_card_is_never_half_hidden(show, height):
    tab = show(fullest_card_view("classic"), (360, height))
    ends_in_view = tab.find(".dimmed .cells").evaluate_all("""all => all.map((row) => {
        const {left, top, bottom} = row.getBoundingClientRect();
        const shows = (y) => row.contains(document.elementFromPoint(left + 9, y));
        return shows(top + 3) + shows(bottom - 3);
    })""")
    assert set(ends_in_view) == {0, 2}


def test_what_is_known_stays_in_view_with_no_card(show):
    view = fullest_card_view("classic")
    board = view.body._replace(lit_columns=(), dimmed_columns=(), badges={}, brackets={})
    tab = show(view._replace(body=board, message=Message()), (360, 480))
    assert tab.find(".scroller").evaluate("board => board.scrollTop") > 0
    assert tab.page.evaluate(FIND_HIDDEN) == []


@pytest.mark.parametrize(
    ("board", "size"), [("classic", (360, 640)), ("12x26", (360, 640)), ("5x8", (1280, 800))]
)
def test_a_bracket_spans_only_its_own_pegs_and_its_label_covers_none(show, board, size):
    tab = show(fullest_card_view(board), size)
    [frame], all_pegs = boxes_of(tab, ".scroller"), boxes_of(tab, ".lit .peg")
    for turn, holes in BRACKETS.items():
        row = f".played:nth-child({turn})"
        pegs, runs, [label] = (boxes_of(tab, f"{row} {part}") for part in (".peg", ".run", ".pill"))
        is_column = size[0] > size[1]
        reaches = [run.inflate((40, -12) if is_column else (-12, 20)) for run in runs]
        assert tuple(hole for hole, peg in enumerate(pegs, 1) if peg.collidelist(reaches) >= 0) == holes
        assert frame.contains(label)
        assert label.collidelist(all_pegs) == -1


@pytest.mark.parametrize(
    ("board", "size"), [("classic", (360, 640)), ("12x26", (360, 640)), ("12x26", (1280, 800))]
)
def test_a_badge_is_on_its_peg_and_large_enough_but_clear_of_the_label(show, board, size):
    view = fullest_card_view(board)
    badges = {(2, hole): Badge(kind) for hole, kind in zip(range(4), BadgeKind, strict=False)}
    tab = show(view._replace(body=view.body._replace(badges=badges)), size)
    pegs, drawn = boxes_of(tab, ".played:nth-child(3) .peg"), boxes_of(tab, ".played .badge")
    assert [nearest(pegs, badge) for badge in drawn] == [1, 2, 3, 4]
    for peg, badge in zip(pegs, drawn, strict=False):
        assert round(badge.width) >= 14
        assert badge.colliderect(peg)
        assert not badge.colliderect(peg.scale_by(0.35))


def test_dimming_fades_a_rows_pegs_and_leaves_its_marks_as_they_were(show):
    view = fullest_card_view("classic")

    def pictures(dimmed_columns):
        tab = show(view._replace(body=view.body._replace(dimmed_columns=dimmed_columns)), (390, 844))
        screen = pygame.image.load(io.BytesIO(tab.page.screenshot()))
        boxes = (boxes_of(tab, f".played:nth-child(5) {part}")[0] for part in (".peg", ".mark"))
        return [pygame.image.tobytes(screen.subsurface(box), "RGB") for box in boxes]

    (peg, mark), (dimmed_peg, dimmed_mark) = pictures(()), pictures((4,))
    assert dimmed_peg != peg
    assert dimmed_mark == mark


@pytest.mark.parametrize("size", [(360, 640), (844, 390)])
@pytest.mark.parametrize(("board", "code"), [("amiga", "12345"), ("12x26", "ABCDEFGHIJKL")])
def test_three_guesses_stay_in_view_with_the_grid(show, home, board, code, size):
    player = Player.playing(home, board, code).guess(*(code[turn:] + code[:turn] for turn in (1, 2, 3)))
    tab = show(player.choose("Notes", "Grid").view, size)
    assert tab.find(".scroller").evaluate("board => board.scrollTop") == 0
    assert tab.page.evaluate(FIND_SCROLLING) == []


@pytest.mark.parametrize("size", [(360, 640), (844, 390)])
@pytest.mark.parametrize("way", [("Friends", "Assistant"), ("Board", "Your own board"), ("Puzzles",)])
def test_a_short_phone_has_room_for_every_field_and_level(show, home, way, size):
    tab = show(Player(home, "classic").choose(*way).view, size)
    assert tab.find(".body, .fields").evaluate_all(
        "all => all.every((e) => e.scrollHeight <= e.clientHeight)"
    )


def test_sideways_the_marks_are_explained_beside_the_board(show, home):
    player = Player.playing(home, "classic", "1234").guess("1122", "3344").type("{Right}")
    tab = show(player.view, (844, 390))
    assert [tab.find(f"{place} .bubble").is_visible() for place in (".stage", "footer")] == [False, True]


def test_the_psions_two_numbers_stand_under_its_frame(show, home):
    tab = show(Player.playing(home, "4x6", "ABCD").guess("AABB").view, (1280, 800), "psion")
    frame_bottom = tab.find(".slab").evaluate(
        "(slab) => slab.getBoundingClientRect().top + slab.clientTop"
        " + parseFloat(getComputedStyle(slab, '::before').height)"
    )
    letter, number = (tab.find(f".played {each}").last.bounding_box() for each in (".peg", "b.exact"))
    assert letter["y"] + letter["height"] <= frame_bottom <= number["y"]


def test_a_wide_board_says_what_its_o_and_x_mean(show, home):
    tab = show(Player.playing(home, "4x6", "ABCD").guess("AABB").view, (1280, 800))
    (key,), (letters,) = boxes_of(tab, ".marks-key"), boxes_of(tab, ".code .counts")
    assert key.left >= letters.right
    assert key.centery == pytest.approx(letters.centery, abs=2)
    assert tab.find(".scroller").evaluate("board => board.scrollWidth <= board.clientWidth")


def test_in_the_dark_a_black_mark_in_a_sentence_lies_in_a_tray(show, home):
    view = Player.playing(home, "classic", "1234").guess("1555").view
    tab = show(view._replace(message=Message(view.body.bubble.lines[0])), (360, 640), "dark")
    colour = "each => getComputedStyle(each).backgroundColor"
    assert tab.find(".message .in-line").evaluate(colour) == tab.find(".tray.marked").evaluate(colour)


def test_a_short_phone_shows_progress_down_to_the_advice(show, home):
    Player.playing(home, "classic", "1234").guess("1356", "5555", "1234")
    tab = show(Player(home).choose("Progress").wait().view, (360, 640))
    assert boxes_of(tab, ".part:has-text('Work on')")[0].bottom <= boxes_of(tab, "footer")[0].top


def test_a_card_leaves_the_palette_where_it_was_on_a_tall_phone(show):
    view = fullest_card_view("amiga")
    with_card = boxes_of(show(view, (390, 844)), ".symbol")
    assert boxes_of(show(view._replace(message=Message()), (390, 844)), ".symbol") == with_card


def test_the_rows_that_matter_stay_in_view_with_the_notebook_open(phone):
    phone.resize(320, 568).follow(challenge_link("amiga", "66025"))
    phone.paste_guesses("16234", "55667", "77886", "12345", "80806", "16235", "33446")
    phone.choose("Notes", "Grid", "Close notes")
    assert phone.find(".notebook").is_visible()
    lit = set()
    for _ in range(16):
        phone.type("?").wait_for_coach()
        assert phone.page.evaluate(FIND_HIDDEN) == [], phone.message
        lit.add(tuple(phone.find(".line.lit .number").all_text_contents()))
    assert {row for rows in lit for row in rows} >= {"1", "7"}
    assert max(map(len, lit)) > 1
