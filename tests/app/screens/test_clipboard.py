import pytest

from pegwise.app.view.controls import Delivery
from pegwise.app.view.events import Paste
from pegwise.core.rules import Rules
from pegwise.formats.challenges.texts import write_challenge
from tests.support import Player


@pytest.fixture
def flow(home):
    """The flow, just after Share was pressed on a result card."""
    player = Player(home)
    player.send(Paste(write_challenge(Rules.named("classic"), "4321")))
    return player.guess("1234", "4321").choose("Continue", "Send your result", "Share").flow


def test_nothing_is_said_to_be_copied_until_the_front_end_says_so(flow):
    title = flow.view.title
    assert flow.view.message.text == ""
    flow.report_delivery(flow.take_clipboard(), Delivery.COPIED)
    assert (flow.view.title, flow.view.message.text) == (title, "Copied. Paste it into a message.")


@pytest.mark.parametrize("delivery", [Delivery.FAILED, Delivery.UNKNOWN])
def test_text_that_may_not_have_arrived_is_shown_whole(flow, delivery):
    text = flow.take_clipboard()
    flow.report_delivery(text, delivery)
    assert "⚪⚪⚪⚪\n⚫⚫⚫⚫" in text
    assert [line for block in flow.view.body.blocks for line in block.lines] == text.splitlines()
    assert "Copied" not in flow.view.message.text
