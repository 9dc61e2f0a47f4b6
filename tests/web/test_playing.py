"""Playing in Chromium. Python takes seconds to start there, so these tests share a phone and a desktop."""

import pickle

import pytest

from pegwise.app.view.views import Look
from pegwise.coach import answers
from pegwise.coach.values.questions import (
    AskHint,
    AskNextGuess,
    AskOpponent,
    AskPar,
    AskPuzzle,
    AskReview,
    AskSteps,
)
from pegwise.coach.worker.protocol import Request
from pegwise.core.game import Game
from pegwise.core.match import Difficulty, Level
from pegwise.core.rules import AMIGA, Rules
from pegwise.core.symbols import Spelling
from tests.web.tab import DESKTOP, PHONE, ROOT, Tab, challenge, new_context, serving
from tests.web.tour import PARTS

pytestmark = pytest.mark.xdist_group("browser")
AXE = ROOT / "web" / "node_modules" / "axe-core" / "axe.min.js"
# A look changes only the styles, so after the first, axe runs only the rules that depend on them.
VIOLATIONS = """async ([look, isFirst]) => {
    document.documentElement.dataset.look = look;
    const runOnly = isFirst ? undefined : ["color-contrast", "scrollable-region-focusable", "target-size"];
    const {violations} = await axe.run({resultTypes: ["violations"], runOnly});
    return violations.map(({id, nodes}) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""
MISFITS = """() => {
    const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.offsetWidth);
    const isSmall = (each) => Math.min(each.offsetWidth, each.offsetHeight) < 24;
    const scrolls = (each) => each.scrollWidth > each.clientWidth + 1;
    return [
        ...shown(".live :is(button, input)").filter(isSmall),
        ...shown("html, .live :is(.screen, .body, .scroller, .notebook, .commentary)").filter(scrolls),
    ].map((each) => each.cloneNode().outerHTML);
}"""


@pytest.fixture(scope="module")
def tabs(browser, site):
    opened, requests = {}, []
    with serving(site.parents[1]) as host:
        for name, device in (("phone", PHONE), ("desktop", DESKTOP)):
            context = new_context(browser, device, permissions=["clipboard-read", "clipboard-write"])
            context.on("request", lambda request: requests.append(request.url))
            opened[name] = Tab(context, f"{host}games/pegwise/").open()
        yield opened
    assert [url for url in requests if not url.startswith((f"{host}games/pegwise/", "data:"))] == []


def at_title(tab):
    yield tab.type("{Ctrl-E}")
    errors, tab.errors[:] = tab.errors[:], []
    assert errors == []


@pytest.fixture
def phone(tabs):
    yield from at_title(tabs["phone"])


@pytest.fixture
def desktop(tabs):
    yield from at_title(tabs["desktop"])


@pytest.mark.parametrize("tour", PARTS, ids=lambda part: part.__name__.strip("_"))
@pytest.mark.parametrize(("device", "width"), [("phone", 320), ("desktop", 1280)])
def test_every_screen_fits_and_axe_finds_nothing_in_any_look(request, device, width, tour):
    tab, looks = request.getfixturevalue(device), [look for look in Look if look is not Look.SYSTEM]
    size = tab.page.viewport_size
    tab.page.set_viewport_size(size | {"width": width})
    tab.page.evaluate(AXE.read_text("utf-8"))
    faults = {
        f"{name}, {look}": tab.page.evaluate(VIOLATIONS, [look, look is looks[0]])
        + tab.page.evaluate(MISFITS)
        for name in tour(tab)
        for look in looks
    }
    tab.page.set_viewport_size(size)
    found = [f"{name}: {fault}" for name in faults for fault in faults[name]]
    assert not found, "\n".join(found)


def test_a_game_by_thumb_is_read_out_and_goes_to_the_share_sheet(phone):
    phone.follow(challenge("amiga", "12344")).tap("red 1", "red 1", "blue 5", "yellow 3", "green 4")
    assert phone.column == "11534"
    assert phone.tap("Hole 3").column == "11.34"
    phone.tap("orange 2", "Done")
    assert "1. 11234: 2 exact, 2 misplaced" in phone.page.locator("[aria-live=polite] p").all_text_contents()
    phone.tap("red 1", "orange 2", "yellow 3", "green 4", "green 4", "Done")
    phone.wait_for_text("Cracked in 2")
    phone.page.evaluate("() => { navigator.share = async ({text}) => { window.shared = text } }")
    phone.tap("Share")
    assert f"{phone.address}#challenge=" in phone.page.evaluate("window.shared")
    phone.wait_for_text("Shared.")


def test_with_motion_on_a_game_is_animated_and_every_peg_comes_to_rest_in_full_view(phone):
    phone.page.emulate_media(reduced_motion="no-preference")
    phone.page.evaluate("() => addEventListener('animationend', () => { window.hasMoved = true })")
    phone.follow(challenge("classic", "2163")).tap("red 1", "orange 2", "yellow 3", "green 4", "Done")
    phone.wait("window.hasMoved && document.getAnimations().every((each) => each.playState != 'running')")
    looks = "all => all.map((it) => [it.getBoundingClientRect().toJSON(), getComputedStyle(it).opacity])"
    resting = phone.find("*").evaluate_all(looks)
    phone.page.emulate_media(reduced_motion="reduce")
    assert resting == phone.find("*").evaluate_all(looks)


def test_text_that_could_not_be_shared_or_copied_is_shown_to_copy_by_hand(phone):
    """As in the browser inside an Android app."""
    phone.follow(challenge("classic", "4321")).guess("1234", "4321")
    phone.page.evaluate("""() => {
        delete navigator.share;
        navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    }""")
    phone.wait_for_text("Cracked in 2").tap("Share").wait_for_text("couldn't be copied")
    lines = phone.find(".verbatim").inner_text().splitlines()
    assert lines[1:3] == ["⚪⚪⚪⚪", "⚫⚫⚫⚫"]
    assert f"{phone.address}#challenge=" in lines[3]


def test_a_finger_drags_pegs_and_taps_a_played_one(phone):
    phone.follow(challenge("amiga", "44321")).guess("56781")
    for source, target, column in (
        ("symbol:3", "hole:4", "....3"),
        ("peg:6", "hole:1", ".6..3"),
        ("hole:4", "hole:0", "36..."),
    ):
        phone.drag_by_touch(phone.middle_of(source), phone.middle_of(target))
        assert phone.settle().column == column
    phone.spot("peg:8").tap()
    assert phone.settle().column == "368.."
    # A finger that slides a little has still tapped, and only once.
    x, y = phone.middle_of("symbol:2")
    phone.drag_by_touch((x - 9, y), (x + 9, y))
    assert phone.type("{Down}").column == "3682."


def test_a_finger_on_a_played_peg_still_scrolls_a_long_board(phone):
    phone.follow(challenge("4x26", "YYYY")).guess(*(letter * 4 for letter in "ABCDEFGHIJKL"))
    before, box = (
        phone.find(".scroller").evaluate("board => board.scrollTop"),
        phone.spot("peg:J").first.bounding_box(),
    )
    phone.drag_by_touch((box["x"] + 9, box["y"] + 9), (box["x"] + 9, box["y"] + 109))
    assert phone.wait(f"document.querySelector('.scroller').scrollTop < {before}").column == "...."


def test_the_newest_row_stays_in_view_when_the_phone_is_turned(phone):
    phone.follow(challenge("4x26", "ZZZZ")).guess(*(letter * 4 for letter in "ABCDEFGHIJKL")).type("MN")
    for size in ({"width": 640, "height": 360}, PHONE["viewport"]):
        phone.page.set_viewport_size(size)
        phone.wait("""{
            const hole = document.querySelector(".cursor");
            const {x, y, width, height} = hole.getBoundingClientRect();
            return document.elementFromPoint(x + width / 2, y + height / 2) === hole;
        }""")
        assert phone.column == "MN.."


def test_the_mouse_picks_places_removes_and_drags(desktop):
    desktop.follow(challenge("amiga", "81234"))
    for spot, button in (("symbol:3", "left"), ("hole:0", "left"), ("hole:2", "left"), ("hole:0", "right")):
        desktop.spot(spot).click(button=button)
    assert desktop.settle().column == "..3.."
    desktop.spot("symbol:8").drag_to(desktop.spot("hole:4"))
    desktop.settle().spot("hole:2").drag_to(desktop.spot("hole:1"))
    assert desktop.settle().column == ".3..8"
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
    desktop.follow(challenge("amiga", secret)).type(secret)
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
    assert desktop.find("dt").first.text_content() == name
    assert desktop.page.locator("img").count() == 0


def test_tab_reaches_the_buttons_and_enter_presses_the_one_in_focus(desktop):
    desktop.follow(challenge("classic", "1234"))
    for _ in range(20):
        if desktop.type("{Tab}").page.evaluate("document.activeElement.ariaLabel") == "orange 2":
            break
    assert desktop.type("{Enter} ").column == "22.."
    assert desktop.type("34{Enter}").turns == ["1. 2234: 3 exact, 0 misplaced"]


def test_back_goes_one_screen_back_and_never_to_a_hidden_code(desktop):
    def back_to(words):
        desktop.page.evaluate("history.back()")
        desktop.wait(f"document.title.includes('{words}') && history.state.depth").settle()

    desktop.type("2Ann{Enter}Bob{Enter}1{Enter}1234{Enter}{F1}")
    back_to("Over to Bob")
    back_to("Leave")
    assert desktop.page.locator(".peg").count() == 0
    desktop.type("{Enter}").wait("!history.state.depth")
    assert desktop.at_title


def test_links_open_the_daily_or_say_what_is_wrong(phone):
    assert "Today's code" in phone.follow("#daily").title
    assert phone.follow("#challenge=<b>PWA-NOPE").at_title
    assert "challenge" in phone.says


def test_the_coach_gives_the_desktops_answers(desktop):
    turns = Game(AMIGA, "66025").play("11223").play("44556").play("77884").turns
    large = Rules.named("8x12")
    far = Game(large, "HIJGGFKG").play("AABBCCDD").play("EEFFGGHH").play("IIJJKKLL").turns
    questions = [
        AskHint(AMIGA, turns, "", ()),
        AskHint(large, far, "", (), wants_guess=True),
        AskReview(Spelling(AMIGA), turns),
        AskNextGuess(Spelling(AMIGA), turns),
        AskSteps(Spelling(AMIGA), turns),
        AskOpponent(AMIGA, turns, list(Level)[1], "seed"),
        AskPuzzle(AMIGA, 7, Difficulty.HARD),
        AskPar(AMIGA),
    ]
    expected = [list(answers.answer(question)) for question in questions]
    replies = desktop.page.evaluate(
        """async (requests) => {
            const page = document.querySelector("script[type=module]").src;
            const worker = new Worker(new URL("coach.js", page), {type: "module"});
            const next = () => new Promise((resolve) => (worker.onmessage = ({data}) => resolve(data)));
            const replies = [];
            await next();
            for (const [request, count] of requests) {
                worker.postMessage(new Uint8Array(request));
                for (let reply = 0; reply < count; reply++) replies.push([...(await next())]);
            }
            worker.terminate();
            return replies;
        }""",
        [
            [list(pickle.dumps(Request(1, question))), len(answers)]
            for question, answers in zip(questions, expected, strict=True)
        ],
    )
    answered = [pickle.loads(bytes(reply)).content for reply in replies]
    assert rounded(answered) == rounded([answer for answers in expected for answer in answers])


def rounded(value):
    """Two maths libraries may differ in a logarithm's last digits."""
    if isinstance(value, tuple | list):
        return [rounded(part) for part in value]
    if hasattr(value, "__dataclass_fields__"):
        return [rounded(getattr(value, name)) for name in value.__dataclass_fields__]
    return round(value, 9) if isinstance(value, float) else value
