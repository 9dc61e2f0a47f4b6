import re
import signal
import sys

import pytest
from rich.cells import cell_len

from tests.clock import run_on_own_clock
from tests.processes import TerminalGame
from tests.sizes import sized
from tests.support import Player, run_pegwise
from tests.ui.drivers import open_terminal

CTRL_C, CTRL_E = "\x03", "\x05"
needs_pty = pytest.mark.skipif(sys.platform != "linux", reason="uses a pseudo-terminal")


def lines_at_each_size(player, *sizes):
    """Return the lines on the screen at 80x23, and then at each of these sizes."""

    async def run():
        async with open_terminal(player) as driver:
            seen = [driver.screen()]
            for size in sizes:
                await driver.resize(size)
                seen.append(driver.screen())
            return seen

    return run_on_own_clock(run())


def test_the_largest_board_fits_80_by_23_laid_out_as_on_the_psion(home):
    player = Player.playing(home, "12x26", "AAAAAAAAAAAZ").guess(*["ZAAAAAAAAAAA"] * 24).type("bcdefghijklm")
    [lines] = lines_at_each_size(player)
    holes = [line for line in lines if line.rstrip().endswith("│?")]
    assert [re.findall("[A-Z]", line) for line in holes] == [
        [first] * 24 + [last] for first, last in zip("ZAAAAAAAAAAA", "BCDEFGHIJKLM", strict=True)
    ]
    under = lines.index(holes[-1]) + 2
    assert (lines[under].split(), lines[under + 1].split()) == (["10"] * 24 + ["←", "O"], ["2"] * 24 + ["X"])
    assert any(line.split() == list("ABCDEFGHIJKLMNOPQRSTUVWXYZ") for line in lines)
    assert "Done" in lines[-1]


def test_marks_are_black_and_then_white_under_their_column(home):
    [lines] = lines_at_each_size(Player.playing(home, "amiga", "12344").guess("32155", "55555"))
    assert any(line.startswith(" │●○○-- -----") for line in lines)


def test_a_small_terminal_says_so_and_recovers(home):
    whole, small, again = lines_at_each_size(
        Player.playing(home, "amiga", "12344").guess("11111"), (60, 20), (80, 23)
    )
    assert "too small" in small[1]
    assert again == whole


def test_names_are_text_and_the_table_stays_aligned(home):
    for name in ("[/x]", "李明🎉", "[b]x" * 5):
        Player.playing(home, "amiga", "12344", name).guess("12344")
    [lines] = lines_at_each_size(Player(home).choose("Score table"))
    rows = [line for line in lines if "2026" in line]
    assert [row.split()[2] for row in rows] == ["[/x]", "李明🎉", "[b]x" * 5]
    assert len({cell_len(row.partition("2026")[0]) for row in rows}) == 1
    assert set(map(cell_len, lines)) == {80}


@needs_pty
@pytest.mark.parametrize(
    "leave", sized(quick=[CTRL_C, "SIGTERM"], soak=[CTRL_E, CTRL_C, "SIGTERM", "SIGHUP"])
)
def test_every_way_out_keeps_the_game_and_leaves_the_terminal_as_it_was(leave):
    copy = (
        TerminalGame("play", "--secret", "12344")
        .expect("Guess 1 of 12")
        .type("11111\r")
        .expect("Guess 2 of 12")
    )
    if leave.startswith("SIG"):
        copy.process.send_signal(getattr(signal, leave))
    else:
        copy.type(leave)
    assert copy.finish() == (0, True)
    for mode, last in (("1049", "l"), ("1003", "l"), ("2004", "l"), ("25", "h")):
        assert re.findall(rf"\x1b\[\?{mode}([hl])", copy.output)[-1] == last
    assert "11111: 1 exact" in run_pegwise("play", "--resume").stdout


@needs_pty
def test_it_ends_when_told_to_even_if_the_terminal_takes_no_more():
    copy = TerminalGame("play").expect("Done")
    copy.stall()
    copy.process.send_signal(signal.SIGHUP)
    assert copy.finish()[0] == 0


@needs_pty
def test_no_color_sends_no_colours():
    copy = TerminalGame("play", NO_COLOR="1").expect("Done").type(CTRL_E)
    assert copy.finish() == (0, True)
    assert not re.search(r"\x1b\[(\d+;)*[34]8;", copy.output)


@needs_pty
@pytest.mark.parametrize(("colorterm", "form"), [("", "5"), ("truecolor", "2")])
def test_a_terminal_that_claims_16_colours_gets_at_least_256(colorterm, form):
    copy = TerminalGame("play", TERM="xterm", COLORTERM=colorterm, NO_COLOR="").expect("Done").type(CTRL_E)
    assert copy.finish() == (0, True)
    assert set(re.findall(r"\x1b\[(?:1;)?38;(\d);", copy.output)) == {form}


@needs_pty
def test_with_errors_sent_to_a_file_the_game_is_still_seen(tmp_path):
    with (tmp_path / "errors.log").open("w") as log:
        copy = TerminalGame(errors=log).expect("Exit").type("q\n")
        assert copy.finish() == (0, True)
    assert (tmp_path / "errors.log").read_text() == ""


def test_without_a_terminal_it_says_why():
    done = run_pegwise("--ui", "terminal")
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert "--ui plain" in done.stderr


def test_an_alert_leaves_the_largest_review_its_buttons(home):
    player = Player.playing(home, "12x26", "A" * 12).guess(*["B" * 12] * 25).choose("Review").wait()
    player.flow.view = player.view._replace(alert="The disk is full.")
    [lines] = lines_at_each_size(player)
    assert "Finish" in lines[-2]
    assert lines[-1].strip() == "The disk is full."


@needs_pty
def test_keys_under_the_kitty_protocol_and_a_paste_as_a_terminal_sends_them():
    shift_backspace, shift_enter, keypad_4 = "\x1b[127;2u", "\x1b[13;2u", "\x1b[57403u"
    copy = TerminalGame("play", "--secret", "12344").expect("Guess 1 of 12")
    copy.type(f"\x1b[200~123\r\x1b[201~5{shift_backspace}{keypad_4}8{shift_enter}").expect("Guess 2 of 12")
    ctrl_e_in_russian = f"\x1b[{ord('у')};5u"
    assert copy.type(ctrl_e_in_russian).finish() == (0, True)
    assert "12348: 4 exact" in run_pegwise("play", "--resume").stdout
