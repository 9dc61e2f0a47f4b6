import re
import signal
import sys

import pytest

from pegwise.store import Store
from pegwise.ui.plain.lines import whole_board
from tests.processes import PipedGame, TerminalGame, answered_guesses
from tests.sizes import sized
from tests.support import run_pegwise
from tests.ui.sample_views import VIEWS

PLAY = ("play", "--secret", "12344")
needs_pty = pytest.mark.skipif(sys.platform != "linux", reason="uses a pseudo-terminal")


def choose(copy, *labels):
    """Type the key that was last listed for each label in turn. Return what the last key printed."""
    if not copy.output:
        copy.read()
    for label in labels:
        keys = re.findall(rf"^(\S+): {re.escape(label)}(?:$|[.,])", copy.output, re.MULTILINE)
        said = copy.say(keys[-1].lower())
    return said


def start_setting_a_secret():
    """Start a match at a terminal, and stop where its first secret is asked for."""
    two_players, accept_three_fields = "2\n", "\n" * 3
    copy = TerminalGame("--ui", "plain").expect("Choose:")
    return copy.type(two_players + accept_three_fields).expect("(unseen)")


def test_one_guess_a_line_then_the_result_and_exit():
    done = run_pegwise(*PLAY, typed="1 1 2 3 4\r\n\n  \n12344\n1\n")
    assert "1. 11234: 2 exact, 2 misplaced\n" in done.stdout
    assert done.stdout.index("You have won in 2") < done.stdout.index("Cracked in 2!")
    assert (done.returncode, done.stderr, "One player" in done.stdout) == (0, "", False)


def test_each_bad_guess_gets_a_reason_and_costs_no_turn():
    said = run_pegwise(*PLAY, typed=f"1234\n1234\n12349\n:what\n{'1' * 100_000}\n12344\n").stdout
    assert said.count("Type 0 for a blank") == 2
    assert "'9' is not on this board" in said
    assert "not a command" in said
    assert "won in 1" in said


def test_a_guess_may_name_its_colours_as_they_are_spoken():
    guesses = (
        "Red red, orange (2) and blank 3",
        "red pink red red red",
        "red red",
        "red orange yellow green green",
    )
    said = run_pegwise(*PLAY, typed="\n".join(guesses)).stdout
    assert answered_guesses(said) == ["11203", "12344"]
    assert "isn't a colour on this board. Use red, orange, yellow," in said


def test_a_label_may_be_typed_unless_it_could_be_a_guess():
    said = run_pegwise("--board", "5x26", typed="play\nleave\n:leave\nsave for later\nexit\n").stdout
    assert re.search(r"^1\. LEAVE: .*Leave this game.*R: Continue", said, re.MULTILINE | re.DOTALL)


@needs_pty
def test_a_listener_gets_no_emoji_bar_or_challenge_unasked_and_a_long_menu_once():
    copy = TerminalGame("--ui", "plain", "--board", "2x2").expect("Choose:")
    copy.type("g\nAA\nAB\nBA\nBB\n:quit\n").finish()
    copy_again = TerminalGame("--ui", "plain", "--board", "2x2").expect("Choose:")
    copy_again.type("t\nback\n").expect(":menu").type(":menu\n:quit\n").finish()
    heard = copy.output + copy_again.output
    assert "You have won" in heard
    assert not re.search("[⚫⚪➖#]|PW[A-Z]-", heard)
    assert copy_again.output.count("Q: Exit") == 2


@needs_pty
def test_a_listener_hears_the_colours_and_what_enter_does_and_nothing_twice():
    copy = TerminalGame(*PLAY, "--ui", "plain").expect("Guess 1 of 12:")
    copy.type("11111\n22222\n12344\ns\nAnn\n\n").finish()
    assert "1. 11111 (red, red, red, red, red): 1 exact" in copy.output
    assert "The code was 12344 (red, orange, yellow, green, green)." in copy.output
    said_once = "You earned", "Cracked in 3!", "A: Play again", "Enter: Exit", ":menu for all"
    assert [copy.output.count(words) for words in said_once] == [1] * 5


def test_help_board_and_quit_and_then_the_earlier_answers_on_resuming():
    said = run_pegwise(*PLAY, typed="11111\n:help\n:board\n:quit\n22222\n").stdout
    assert "How to play: Amiga" in said
    assert answered_guesses(said) == ["11111", "11111"]
    assert answered_guesses(run_pegwise("play", "--resume", typed="12344\n").stdout) == ["11111", "12344"]


def test_abort_keeps_nothing_to_resume_and_shows_no_code():
    done = run_pegwise(*PLAY, typed="11111\n:abort\n")
    assert (done.returncode, answered_guesses(done.stdout)) == (0, ["11111"])
    assert "12344" not in done.stdout
    assert "no unfinished game" in run_pegwise("play", "--resume").stderr


def test_a_corrupt_file_is_reported_even_if_that_move_ends_the_program(home):
    copy = PipedGame(*PLAY)
    copy.say("11111")
    (home / "pegwise.db").write_bytes(b"not a database" * 100)
    copy.say(":abort")
    assert "pegwise-corrupt-" in copy.finish()[1]


def test_a_match_needs_no_bare_enter_and_echoes_no_secret():
    copy = PipedGame()
    assert re.findall(r"^(\w): ", copy.read(), re.MULTILINE)[:3] == list("GBD")
    choose(copy, "Two players")
    for line in ("Ann", "Bob", "", "7777", "7777x", "12345", "11111"):
        copy.say(line)
    assert not re.search("7777|12345|'X'", copy.output)
    for line in ("12345", "80808", "11111", "22222", "80808"):
        copy.say(line)
    choose(copy, "Exit")
    assert copy.finish() == (0, "")
    assert "Bob wins, 2 to 3" in copy.output
    assert re.search(r"1 +Bob +2 +1", copy.output)
    assert not re.search("[─-╿\x1b]", copy.output)


def test_a_challenge_typed_on_a_board_starts_that_game():
    assert "Challenge (Classic" in run_pegwise(*PLAY, typed="pwa-4jmy-yk49-n\n").stdout


def test_a_score_can_be_removed():
    copy = PipedGame("--board", "3x2")
    copy.play_3x2("Ann")
    assert "No scores" in choose(copy, "Score table", "Remove a line", "Ann", "Remove")
    copy.finish()


@needs_pty
def test_at_a_terminal_a_secret_is_typed_unseen():
    copy = start_setting_a_secret().type("78787\n")
    copy.expect("Guess 1 of 12").type("\x04")
    assert copy.finish() == (0, True)
    assert "78787" not in copy.output


@needs_pty
@pytest.mark.parametrize("how", sized(quick=["SIGINT", "SIGHUP"], soak=["SIGINT", "SIGTERM", "SIGHUP"]))
def test_a_signal_while_typing_unseen_turns_the_echo_back_on(how):
    copy = start_setting_a_secret()
    copy.process.send_signal(getattr(signal, how))
    assert copy.finish() == (0, True)
    assert "Traceback" not in copy.output


def test_hints_with_the_real_coach():
    copy = PipedGame(*PLAY)
    copy.say("11111")
    nudge, step, guess = map(copy.say, "??!")
    assert "guess 1" in nudge
    assert "exactly one red" in step
    assert re.search(r"\d{5}", guess)
    assert "The code has red (1)." in copy.say(":board")
    assert copy.finish() == (0, "")


@pytest.mark.parametrize(
    ("name", "last_line"),
    [
        ("better guess", "A better guess: 03374"),
        (
            "hint, letters",
            "Hole 2 is A. Suppose that hole 1 is C. The code also has B and C. The code has no D or E.",
        ),
    ],
)
def test_the_whole_board_ends_with_what_the_coach_has_put_on_it(name, last_line):
    assert [*whole_board(VIEWS[name], VIEWS[name].body)][-1] == last_line


def test_the_button_that_asks_why_an_earlier_fact_holds_can_be_typed():
    copy = PipedGame("play", "--board", "classic", "--secret", "5561")
    for guess in ("6436", "1233", "3511", "6213"):
        copy.say(guess)
    assert any("\n%: Why" in copy.say("?") for _ in range(12))
    assert "Found earlier (page 1 of" in copy.say("%")
    assert copy.finish() == (0, "")


def test_the_computer_a_review_and_a_puzzle_with_the_real_coach():
    copy = PipedGame("--board", "classic")
    choose(copy, "Play the computer")
    for line in ("Ann", "master", "1"):
        copy.say(line)
    assert "Computer (master) has cracked it" in copy.say("3632")
    copy.say(":abort")
    assert "misplaced (best" in choose(copy, "Review last game")
    assert len(answered_guesses(choose(copy, "Puzzles", "Easy"))) > 1
    assert copy.finish() == (0, "")


def test_solve_with_no_file_asks_for_marks_and_mends_a_slip():
    copy = PipedGame("solve", "--board", "classic")
    assert "Marks for 1123" in copy.read()
    for line in ("1122 1 1", "3344 0 0", "5566 1 1", "2255 2 2", "2565 3 0"):
        copy.say(line)
    assert "1: Change it to four white marks" in copy.say("5252 0 0")
    assert "Marks for 2525" in choose(copy, "Change it to four white marks")
    assert "Cracked in 7 guesses" in copy.say("4 0")
    assert copy.finish() == (0, "")
    assert run_pegwise("solve", "--board", "classic", typed="1234 3 1\n").returncode == 1


def test_a_paste_has_several_lines_and_a_script_leaves_the_saved_game_alone(home):
    paste_a_game, end_of_paste, use_it, one_exact = "&", ".", "y", "+"
    typed = "\n".join([paste_a_game, "1122 1 0", "", "3344 0 1", end_of_paste, use_it, one_exact, ""])
    said = run_pegwise("solve", "--board", "classic", typed=typed).stdout
    assert re.search(r"^2\. 3344: 0 exact, 1 misplaced$.*^3\. \d+: 1 exact, 0 misplaced$", said, re.M | re.S)
    assert Store(home).assisted_game() is None


@needs_pty
def test_solve_goes_on_with_its_game_and_warns_before_another_board_replaces_it():
    def solve(board, expected, typed=""):
        copy = TerminalGame("solve", "--board", board).expect("its marks").type(typed).expect(expected)
        assert copy.type(":quit\n").finish() == (0, True)

    solve("classic", "256 codes", typed="1122 1 0\n")
    solve("bulls", "replaces the assistant's game on classic")
    solve("classic", "1122 (red, red, orange, orange): 1 exact")


@pytest.mark.parametrize("command", [":leave", ":back"])
def test_either_way_out_leaves_a_game(command):
    assert "Leave this game" in run_pegwise(*PLAY, typed=f"11111\n{command}\n").stdout


def test_a_guess_without_marks_gets_an_example():
    assert "such as 1 2" in run_pegwise("solve", typed="11223\n").stdout.partition("has no marks")[2]


@needs_pty
def test_at_a_terminal_a_paste_is_never_played_and_no_mouse_or_bare_heading_is_mentioned():
    copy = TerminalGame("--ui", "plain").expect("Choose:")
    copy.type("f\nTry this!\nPWA-3RWR-2TH9-9RV\n44555\n.\n12345\n:quit\n").finish()
    assert "Cracked in 1" in copy.output
    assert not re.search("mouse|This game", copy.output)
