import json

import pytest

from pegwise.cli import main
from pegwise.core.match import Match, Origin
from tests.cli.in_process import run_command
from tests.store.samples import CLASSIC, save, store_at, with_guesses

WON = "board: classic\n1111 0 0\n2344 0 2\n3632 4 0\n"
UNFINISHED = "board: classic\n1122 1 0\n"


@pytest.fixture
def review(tmp_path, capsys):
    def run(text, *options):
        file = tmp_path / "game.txt"
        file.write_text(text)
        return main(["review", str(file), *options]), *capsys.readouterr()

    return run


def test_json_has_every_field_and_adds_up(review):
    status, out, err = review(WON, "--json")
    report = json.loads(out)
    assert (status, err) == (0, "")
    assert (report["board"], report["guesses"], report["won"], report["still_needed"]) == (
        "classic",
        3,
        True,
        0,
    )
    assert report["par"] + sum(move["loss"] - move["luck"] for move in report["moves"]) == pytest.approx(3)
    first = report["moves"][0]
    expected = {"guess": "1111", "exact": 0, "misplaced": 0, "before": 1296, "after": 625, "is_exact": True}
    assert first.items() >= expected.items()
    assert set(report) == {"board", "par", "guesses", "won", "still_needed", "moves", "story", "skipped"}
    assert set(first) == {*expected, "best", "loss", "luck", "verdict", "text", "earned"}
    assert first["verdict"] == "mistake"
    assert first["best"] in first["text"]


def test_the_printed_review(review):
    out = review(WON)[1]
    assert out.startswith("You took 3 guesses. The coach takes 4.3 guesses on average. ")
    assert "The weakest guess was guess 1." in out
    assert (
        "1. 1111: 0 exact, 0 misplaced (mistake)\n   Possible codes before: 1,296. Left after: 625.\n" in out
    )
    assert "The best guess would save you about one turn in every 2 games." in out
    assert "Right peg, wrong hole: orange (2) in hole 1 and yellow (3) in hole 2." in out


def test_the_secret_only_adds_which_peg_earned_which_mark(review):
    without, with_secret = review(UNFINISHED)[1], review(UNFINISHED, "--secret", "3632")[1]
    earned = "   Right peg, right hole: orange (2) in hole 4.\n"
    assert with_secret == without.replace("Classic.", "Classic. The code was 3632.") + earned


@pytest.mark.parametrize(
    ("text", "options", "error"),
    [
        (UNFINISHED, ("--secret", "1111"), "guess 1 earns 2 exact, 0 misplaced, not 1 exact"),
        (UNFINISHED, ("--secret", "12"), "--secret: That is 2 symbols"),
        (WON + "1234 1 1", (), "line 5: The game was already won on line 4"),
        ("board: classic", (), "no turn to review"),
    ],
)
def test_bad_input(review, text, options, error):
    status, out, err = review(text, *options)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert error in err


def test_marks_that_no_code_fits_get_the_diagnosis(review):
    status, out, _ = review("board: classic\n1111 1 0\n3632 4 0")
    assert status == 1
    assert "Guess 1, 1111, could have earned:\n  0 exact, 0 misplaced" in out


def test_with_no_file_it_is_the_last_finished_game(capsys):
    assert main(["review"]) == 2
    run_command("play", "--board", "classic", "--secret", "3632", typed="1122\n3632\n")
    assert main(["review", "--json"]) == 0
    moves = json.loads(capsys.readouterr().out)["moves"]
    assert [move["guess"] for move in moves] == ["1122", "3632"]
    assert moves[0]["earned"] == ["nothing", "nothing", "nothing", "exact"]


def test_the_last_game_of_a_match_is_reviewed_under_its_players_name(home):
    players = tuple(map(store_at(home).player_named, ("Ann", "Bob")))
    half_time = with_guesses(Match(CLASSIC, players, Origin.PLAYERS).with_secret("1234"), "1234")
    save(store_at(home), "duel", with_guesses(half_time.with_secret("6543"), "1111", "2222", "6543"))
    assert run_command("review").stdout.startswith("Ann took 3 guesses.")
