"""Playing by finger, mouse and keyboard, on the shared phone and desktop."""

import pytest

from tests.browser.tab import PHONE, challenge_link

pytestmark = pytest.mark.xdist_group("browser")


def test_a_game_by_thumb_is_read_out_and_goes_to_the_share_sheet(phone):
    phone.follow(challenge_link("amiga", "12344")).choose("red 1", "red 1", "blue 5", "yellow 3", "green 4")
    assert phone.draft == "11534"
    assert phone.choose("Hole 3").draft == "11.34"
    phone.choose("orange 2", "Done")
    assert "1. 11234: 2 exact, 2 misplaced" in phone.page.locator("[aria-live=polite] p").all_text_contents()
    phone.choose("red 1", "orange 2", "yellow 3", "green 4", "green 4", "Done")
    phone.wait_for_text("Cracked in 2")
    phone.patch("window.shared", "''").patch("navigator.share", "async ({text}) => { window.shared = text }")
    phone.choose("Send your result")
    if phone.title == "What is your name?":  # The shared phone asks only once.
        phone.choose("Share")
    assert f"{phone.address}#challenge=" in phone.page.evaluate("window.shared")
    phone.wait_for_text("Shared.")


def test_with_motion_on_a_game_is_animated_and_every_peg_comes_to_rest_in_full_view(phone):
    phone.page.emulate_media(reduced_motion="no-preference")
    phone.patch("window.hasMoved", "false")
    phone.page.evaluate("() => addEventListener('animationend', () => { window.hasMoved = true })")
    phone.follow(challenge_link("classic", "2163")).choose("red 1", "orange 2", "yellow 3", "green 4", "Done")
    phone.wait("window.hasMoved && document.getAnimations().every((each) => each.playState != 'running')")
    read_places = (
        "all => all.map((it) => [it.getBoundingClientRect().toJSON(), getComputedStyle(it).opacity])"
    )
    resting = phone.find("*").evaluate_all(read_places)
    phone.page.emulate_media(reduced_motion="reduce")
    assert resting == phone.find("*").evaluate_all(read_places)


def test_pegs_and_marks_make_sounds_only_once_that_is_chosen(phone):
    def count_notes(secret):
        phone.follow(challenge_link("classic", secret)).patch("window.notes", "0")
        phone.choose("red 1", "orange 2", "yellow 3", "green 4", "Done")
        return phone.page.evaluate("notes")

    phone.patch("OscillatorNode.prototype.start", "() => { window.notes += 1 }")
    phone.patch("OscillatorNode.prototype.stop", "() => {}")
    assert count_notes("2165") == 0
    phone.go_to_title().choose("Settings").type("6")
    assert count_notes("2156") == 4 + 2
    phone.go_to_title().choose("Settings").type("6")


def test_text_that_could_not_be_shared_or_copied_is_shown_to_copy_by_hand(phone):
    """As in the browser inside an Android app."""
    phone.follow(challenge_link("classic", "4321")).guess("1234", "4321")
    phone.patch("navigator.share", "undefined")
    phone.patch(
        "navigator.clipboard.writeText", "() => Promise.reject(new DOMException('', 'NotAllowedError'))"
    )
    phone.wait_for_text("Cracked in 2").choose("Send your result")
    if phone.title == "What is your name?":
        phone.choose("Share")
    phone.wait_for_text("couldn't be copied")
    lines = phone.find(".verbatim").inner_text().splitlines()
    assert lines[1:3] == ["⚪⚪⚪⚪", "⚫⚫⚫⚫"]
    assert f"{phone.address}#challenge=" in lines[3]


def test_a_finger_drags_pegs_and_taps_a_played_one(phone):
    phone.follow(challenge_link("amiga", "44321")).guess("56781")
    for source, target, draft in (
        ("symbol:3", "hole:4", "....3"),
        ("peg:6", "hole:1", ".6..3"),
        ("hole:4", "hole:0", "36..."),
    ):
        phone.drag_by_touch(phone.middle_of(source), phone.middle_of(target))
        assert phone.settle().draft == draft
    phone.spot("peg:8").tap()
    assert phone.settle().draft == "368.."
    # A finger that slides a little has still tapped, and only once.
    x, y = phone.middle_of("symbol:2")
    phone.drag_by_touch((x - 9, y), (x + 9, y))
    assert phone.type("{Down}").draft == "3682."


def test_a_finger_on_a_played_peg_still_scrolls_a_long_board(phone):
    phone.follow(challenge_link("4x26", "YYYY")).paste_guesses(*(letter * 4 for letter in "ABCDEFGHIJKL"))
    before = phone.find(".scroller").evaluate("board => board.scrollTop")
    box = phone.spot("peg:J").first.bounding_box()
    phone.drag_by_touch((box["x"] + 9, box["y"] + 9), (box["x"] + 9, box["y"] + 109))
    assert phone.wait(f"document.querySelector('.scroller').scrollTop < {before}").draft == "...."


def test_the_draft_stays_in_view_while_the_first_row_is_explained_and_the_phone_is_turned(phone):
    phone.follow(challenge_link("4x26", "ZZZZ")).paste_guesses(*(letter * 4 for letter in "ABCDEFGHIJKL"))
    phone.spot("choice:0").tap()
    phone.settle().type("MN")
    for size in ({"width": 640, "height": 360}, PHONE["viewport"]):
        phone.page.set_viewport_size(size)
        phone.wait("""{
            const hole = document.querySelector(".cursor");
            const {x, y, width, height} = hole.getBoundingClientRect();
            return document.elementFromPoint(x + width / 2, y + height / 2) === hole;
        }""")
        assert phone.draft == "MN.."


def test_the_mouse_picks_places_removes_and_drags(desktop):
    desktop.follow(challenge_link("amiga", "81234"))
    for spot, button in (("symbol:3", "left"), ("hole:0", "left"), ("hole:2", "left"), ("hole:0", "right")):
        desktop.spot(spot).click(button=button)
    assert desktop.settle().draft == "..3.."
    desktop.spot("symbol:8").drag_to(desktop.spot("hole:4"))
    desktop.settle().spot("hole:2").drag_to(desktop.spot("hole:1"))
    assert desktop.settle().draft == ".3..8"
    # Enter is still Done, though a hole was clicked last.
    assert desktop.type("{Enter}").turns == ["1. 03008: 0 exact, 2 misplaced"]
    desktop.type("81234").button("Done").dblclick()
    desktop.wait_for_text("Cracked in 2")


@pytest.mark.parametrize(
    ("secret", "bursts"),
    [("11112", [["Enter"], ["s"]]), ("11113", [["Enter", "s"]])],
    ids=["in turn", "ahead"],
)
def test_the_share_key_copies(desktop, secret, bursts):
    # The first Share asks for a name, so another game gets that over with.
    desktop.follow(challenge_link("amiga", f"0{secret[1:]}")).guess(f"0{secret[1:]}").choose(
        "Send your result"
    )
    if desktop.title == "What is your name?":
        desktop.choose("Share")
    desktop.follow(challenge_link("amiga", secret)).type(secret)
    desktop.page.evaluate("navigator.clipboard.writeText('')")
    for burst in bursts:
        # In one script, so that the game can't answer between the keys.
        desktop.page.evaluate(
            """keys => keys.forEach((key) => document.activeElement
                .dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true})))""",
            burst,
        )
        desktop.settle()
    desktop.wait_for_text("Copied.")
    assert "#challenge=" in desktop.page.evaluate("navigator.clipboard.readText()")


def test_keys_run_ahead_through_a_form_and_a_name_stays_text(desktop):
    name = "<img src=x>&amp;"
    desktop.type(f"2{name}{{Enter}}Bob{{Enter}}1{{Enter}}1234{{Enter}}")
    assert desktop.title == "Over to Bob"
    assert desktop.find(".side span").first.text_content() == name
    assert desktop.page.locator("img").count() == 0


def test_tab_reaches_the_buttons_and_enter_presses_the_one_in_focus(desktop):
    desktop.follow(challenge_link("classic", "1234"))
    for _ in range(20):
        if desktop.type("{Tab}").page.evaluate("document.activeElement.ariaLabel") == "orange 2":
            break
    assert desktop.type("{Enter} ").draft == "22.."
    assert desktop.type("34{Enter}").turns == ["1. 2234: 3 exact, 0 misplaced"]


def test_back_goes_one_screen_back_and_never_to_a_hidden_code(desktop):
    def go_back_to(words):
        desktop.page.evaluate("history.back()")
        desktop.wait(f"document.title.includes('{words}') && history.state.depth").settle()

    desktop.choose("Friends", "Two players")
    desktop.start_match("Ann", "Bob").guess("1234").type("{F1}")
    go_back_to("Over to Bob")
    go_back_to("Leave")
    assert desktop.page.locator(".peg").count() == 0
    assert desktop.choose("Save for later").title == "Friends"
    desktop.choose("Back").wait("!history.state.depth")
    assert desktop.is_at_title


def test_links_open_the_daily_or_say_what_is_wrong(phone):
    assert "Today's code" in phone.follow("#daily").title
    assert phone.follow("#challenge=<b>PWA-NOPE").is_at_title
    assert "cut short or mistyped" in phone.message


def test_a_press_on_a_screen_that_has_gone_does_nothing(phone):
    phone.follow(challenge_link("amiga", "43211")).guess("11562")
    # In one script, so that the game can't answer between them. The second would close the question.
    phone.button("Leave").evaluate("leave => { leave.click(); leave.click() }")
    assert phone.settle().title.startswith("Leave")


def test_typing_goes_on_from_a_name_to_a_row_of_choices(desktop):
    desktop.go_to_title().type("2").type("Ann{Enter}").type("Bob{Enter}").type("3").type("{Right}")
    assert desktop.find('.options [aria-pressed="true"]').inner_text() == "4"
    assert desktop.type("{Enter}").title == "Game 1 of 4"
    assert desktop.find(".scoreboard").inner_text().split() == ["Ann", "0", "Bob", "0"]
