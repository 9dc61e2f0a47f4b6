"""What version 1.0.0 promised. `record.py` wrote the fixtures with that version, and they never change."""

import io
import json
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from pegwise import Rules
from pegwise.challenges.texts import read_challenge
from pegwise.cli import main
from pegwise.core.daily import daily_code
from pegwise.store import Store
from tests.processes import answers
from tests.release.record import REPORTS, shape
from tests.support import pegwise

HERE = Path(__file__).parent
SAVED, CODES, SHAPES = (
    json.loads((HERE / f"{name}.json").read_text()) for name in ("saved", "codes", "reports")
)
OPEN = [match for match in SAVED["matches"] if match["state"] == "open"]


@pytest.fixture
def old_home(home):
    home.mkdir()
    shutil.copy(HERE / "format-1.db", home / "pegwise.db")
    return home


@pytest.fixture
def printed(capsys, monkeypatch):
    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        main(list(arguments))
        said, errors = capsys.readouterr()
        assert errors == ""
        return said

    return run


def test_a_program_that_uses_every_public_name_still_runs():
    done = subprocess.run([sys.executable, HERE / "program.py"], capture_output=True, text=True)
    assert (done.stderr, done.stdout) == ("", "It works.\n")


@pytest.mark.parametrize("report", REPORTS)
def test_every_report_keeps_its_keys(report, old_home, printed):
    arguments, typed = REPORTS[report]
    assert shape(json.loads(printed(*arguments, "--json", typed=typed))) >= set(SHAPES[report])


def test_every_saved_match_opens_whole(old_home):
    store = Store(old_home)
    for saved in SAVED["matches"]:
        match = store.match(saved["id"])
        games = [
            {"secret": game.secret, "guesses": [turn.guess for turn in game.turns]} for game in match.games
        ]
        assert (match.rules.name, match.rules.guess_limit) == (saved["board"], saved["guess_limit"])
        assert (games, list(match.players), match.length) == (
            saved["games"],
            saved["players"],
            saved["length"],
        )
        assert (match.origin, match.level, match.aborted) == (
            saved["origin"],
            saved["level"],
            saved["aborted"],
        )
        assert (match.day and str(match.day), sorted(match.hinted)) == (saved["day"], saved["hinted"])
        assert [hint.text for hint in match.hints] == [hint["text"] for hint in saved["hints"]]
    assert [saved.id for saved in store.unfinished()] == [match["id"] for match in reversed(OPEN)]
    assert store.settings().items() >= SAVED["settings"].items()
    assert (store.trouble, store.take_news()) == ("", [])


def test_the_score_tables_and_records_are_as_they_were(old_home, printed):
    for report in ("scores", "stats"):
        for board, rows in SAVED[report].items():
            found = json.loads(printed(report, "--board", board, "--json"))
            # A streak ends as the days go by.
            pinned = [{key: value for key, value in row.items() if key != "streak"} for row in rows]
            assert [{key: new[key] for key in old} for new, old in zip(found, pinned, strict=True)] == pinned


@pytest.mark.parametrize(
    "saved", [match for match in OPEN if match["games"]], ids=lambda match: match["board"]
)
def test_an_unfinished_game_can_be_played_to_its_end(saved, old_home):
    game = saved["games"][-1]
    said = pegwise("play", "--resume", "--board", saved["board"], typed=f"{game['secret']}\n").stdout
    assert answers(said) == [*game["guesses"], game["secret"]]
    assert Store(old_home).match(saved["id"]).finished


def test_challenge_texts_keep_their_codes(printed):
    for board, code, text in CODES["challenges"]:
        assert read_challenge(text)[:2] == (Rules.named(board), code)
        assert printed("challenge", code, "--board", board) == f"{text}\n"


def test_each_day_keeps_its_code():
    for board, day, code in CODES["dailies"]:
        assert daily_code(Rules.named(board), date.fromisoformat(day)) == code


@pytest.mark.parametrize("pinned", CODES["puzzles"], ids=lambda puzzle: f"{puzzle['board']}/{puzzle['seed']}")
def test_a_seed_keeps_its_puzzle(pinned, printed):
    found = json.loads(printed("puzzle", "--board", pinned["board"], f"--seed={pinned['seed']}", "--json"))
    assert found.items() >= pinned.items()
