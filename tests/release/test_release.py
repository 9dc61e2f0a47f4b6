"""What each release promised. `record.py` wrote the fixtures with that release, and they never change."""

import ast
import json
import shutil
import subprocess
import sys
from dataclasses import astuple
from datetime import date, timedelta
from pathlib import Path

import pytest

import pegwise as library
from pegwise import Rules
from pegwise.core.daily import daily_code
from pegwise.core.record import calendar_of
from pegwise.formats.challenges.texts import read_challenge, write_challenge
from pegwise.store import Store
from pegwise.wording.sentence import parts_of
from tests.cli.in_process import run_command, run_in_process
from tests.processes import answered_guesses
from tests.release.holdings import holdings, links_in
from tests.release.record import REPORTS, REPORTS_SINCE_2, REPORTS_SINCE_3, REPORTS_SINCE_4, keys_and_types
from tests.sizes import sized
from tests.support import TODAY, run_pegwise

HERE = Path(__file__).parent
RELEASES = ["v1", "v2", "v3", "v4"]
FILES = ["v1/pegwise.db", "v2/pegwise.db", "v2/export.pegwise", "v3/pegwise.db", "v3/export.pegwise"]
SAVED, CODES, SHAPES = (
    {release: json.loads((HERE / release / f"{name}.json").read_text()) for release in RELEASES}
    for name in ("saved", "codes", "reports")
)


def pinned_by_any_release(section):
    return [each for release in RELEASES for each in CODES[release].get(section, ())]


def copy_in(home, file):
    home.mkdir()
    shutil.copy(HERE / file, home / "pegwise.db")


def as_json(value):
    return json.loads(json.dumps(value, default=str))


def printed(*arguments, typed=""):
    """Run a command that must give no error, and return its output."""
    done = run_in_process(*arguments, typed=typed)
    assert done.stderr == ""
    return done.stdout


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    """Return, for each released file, the data file of a new device that has imported it."""
    homes = {file: tmp_path_factory.mktemp("imported") for file in FILES}
    for file, home in homes.items():
        assert run_in_process("import", str(HERE / file), PEGWISE_HOME=str(home)).stderr == ""
    return {file: home / "pegwise.db" for file, home in homes.items()}


@pytest.fixture(params=[f"{way} {file}" for file in FILES for way in ("open", "import")])
def saved(request, home, imported):
    """Put a released file, as it is or imported, in the data folder. Return what that release had saved."""
    way, file = request.param.split()
    copy_in(home, file if way == "open" else imported[file])
    return SAVED[file[:2]]


@pytest.mark.parametrize("release", RELEASES)
def test_a_program_that_uses_every_public_name_still_runs(release):
    done = subprocess.run([sys.executable, HERE / release / "program.py"], capture_output=True, text=True)
    assert (done.stderr, done.stdout) == ("", "It works.\n")


def test_the_programs_import_every_public_name():
    nodes = [node for each in RELEASES for node in ast.parse((HERE / each / "program.py").read_text()).body]
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom) and node.module == "pegwise"]
    assert {alias.name for node in imports for alias in node.names} == {*library.__all__, "__version__"}


@pytest.mark.parametrize(("release", "report"), [(each, name) for each in RELEASES for name in SHAPES[each]])
def test_every_report_keeps_its_keys(release, report, home):
    copy_in(home, f"{release}/pegwise.db")
    arguments, typed = (REPORTS | REPORTS_SINCE_2 | REPORTS_SINCE_3 | REPORTS_SINCE_4)[report]
    assert keys_and_types(json.loads(printed(*arguments, "--json", typed=typed))) >= set(
        SHAPES[release][report]
    )


def test_every_saved_match_opens_whole(saved, home):
    store = Store(home)
    for old in saved["matches"]:
        match = store.match(old["id"])
        games = [
            {"secret": game.secret, "guesses": [turn.guess for turn in game.turns]} for game in match.games
        ]
        found = match._asdict() | {
            "board": match.rules.name,
            "guess_limit": match.rules.guess_limit,
            "games": games,
            "hinted": sorted(match.hinted),
            "notebook": sorted(match.notebook.notes, key=str),
        }
        keys = old.keys() - {"id", "state", "hints", "players"}
        # Names that differed only in case are one player's. The one tally of puzzles went to who was playing.
        names = [store.player.reported_name] if old["origin"] == "puzzle" else old["players"]
        assert [player.reported_name.lower() for player in match.players] == [*map(str.lower, names)]
        assert as_json({key: found[key] for key in keys}) == {key: old[key] for key in keys}
        for hint, old_hint in zip(match.hints, old["hints"], strict=True):
            if "cards" in old_hint:
                check_hint_of_version_3(hint, old_hint)
            else:
                kept = as_json(hint_as_text(hint))
                keys = old_hint.keys() - {"step"}
                assert {key: kept[key] for key in keys} == {key: old_hint[key] for key in keys}
    unfinished = [old["id"] for old in reversed(saved["matches"]) if old["state"] == "open"]
    resumable = {
        each.id: each for player in store.players() for each in store.unfinished_matches(player=player)
    }
    assert sorted(resumable, key=lambda match_id: -resumable[match_id].saved_at) == unfinished
    assert (store.trouble, store.take_news()) == ("", [])


def check_hint_of_version_3(hint, old):
    """Check that a hint has all that version 3 held, with the pegs and marks in each sentence."""
    found = as_json(hint._asdict() | {"facts": [astuple(fact)[:3] for fact in hint.facts]})
    assert all(found[key] == old[key] for key in old.keys() - {"cards"})
    assert hint.cards[-1].facts == hint.facts_told
    for card, old_card in zip(hint.cards, old["cards"], strict=True):
        known = card.supposed if old_card["is_supposing"] else card.premises
        kept = {key: parts_of(getattr(card, key)) for key in ("heading", "reason", "shown")}
        kept |= {"turns": card.turns, "ghosts": [(fact.hole, fact.symbol) for fact in known]}
        assert as_json(kept).items() <= old_card.items()
        assert all(sign.supposed == old_card["is_supposing"] for sign in card.signs)
        signed = {(sign.turn, hole) for sign in card.signs for hole in sign.holes}
        assert {(turn, hole) for turn, hole in old_card["rings"]} <= set(card.rings)
        assert {(turn, hole) for turn, hole, _ in old_card["signs"]} <= signed | set(card.rings)


def hint_as_text(hint):
    """Return a hint as versions 1 and 2 held it."""
    (card,) = hint.cards
    assert card.facts == hint.facts_told
    kept = {"played": hint.played, "text": hint.text, "guess": hint.guess, "notes": hint.notes}
    return kept | {"turns": card.turns, "pegs": card.rings, "kind": hint.kind.name, "claim": claim_of(hint)}


def claim_of(hint):
    """Return the text in which versions 1 and 2 kept a hint's facts."""
    if hint.wrong_draft:
        return f"not {hint.wrong_draft}"
    facts = [
        f"{fact.symbol} {'in' if fact.holds else 'not in'} {fact.hole}"
        if hasattr(fact, "hole")
        else f"{fact.symbol} occurs {fact.at_least}-{fact.at_most}"
        for fact in hint.facts
    ]
    if hint.wrong_note:
        assert hint.wrong_note == ("4", True, None)
        facts.insert(0, "wrong note 4 occurs 1-4")
    return "towards " + ", ".join(facts) if facts and not hint.facts_told else "; ".join(facts)


def test_the_fixtures_hold_every_kind_of_hint_and_game():
    matches = SAVED["v2"]["matches"]
    hints = [hint for match in matches for hint in match["hints"]]
    assert {hint["kind"] for hint in hints} == {"NUDGE", "FACT", "GUESS", "OFFER"}
    assert {hint["claim"].partition(" ")[0] for hint in hints} >= {"not", "wrong", "towards"}
    origins = {"drawn", "players", "daily", "daily-replay", "given", "challenge", "puzzle"}
    assert {match["origin"] for match in matches} == origins


def test_the_fixtures_of_version_3_hold_every_kind_of_card_game_and_player():
    matches = SAVED["v3"]["matches"]
    cards = [card for match in matches for hint in match["hints"] for card in hint["cards"]]
    assert all(any(card[key] for card in cards) for key in cards[0])
    assert len({match["origin"] for match in matches}) == 8
    assert any(match["is_replay"] for match in matches)
    dailies = {match["players"][0] for match in matches if match["origin"] == "daily"}
    assert dailies == {"Player 1", "Sam", "Bob", "Mia"}


def test_remembered_choices_stay(saved, home):
    settings, old = Store(home).settings(), dict(saved["settings"])
    assert Store(home).player.reported_name == (old.pop("name", "") or "Player 1")
    old.pop("players", None)
    if "own_limit" in old:
        old["board"] = old.pop("own_limit")
    if "other_holes" in old:
        assert [old.pop(f"other_{key}") for key in ("holes", "symbols", "repeats")] == ["4", "6", "no"]
        old["other_board"] = "classic-norepeat"
    assert settings.items() >= old.items()


def test_the_score_tables_and_records_are_as_they_were(saved):
    check_scores_and_stats(saved)


def check_scores_and_stats(saved):
    for report in ("scores", "stats"):
        for board, rows in saved[report].items():
            found = json.loads(printed(report, "--board", board, "--json"))
            # A streak ends as the days go by.
            pinned = [{key: value for key, value in row.items() if key != "streak"} for row in rows]
            kept = [{key: new[key] for key in old} for new, old in zip(found, pinned, strict=True)]
            # A player now has one spelling of their name.
            assert str(kept).lower() == str(pinned).lower()


@pytest.mark.parametrize(
    "saved",
    ["open v2/pegwise.db", "import v2/export.pegwise", "open v3/pegwise.db", "import v3/export.pegwise"],
    indirect=True,
)
def test_streaks_reviews_lessons_and_the_assistant_are_as_they_were(saved, home):
    store = Store(home, lambda: TODAY)
    records = store.records()
    # These were the device's, and are now each player's own.
    playing, dailies, practice = store.player, [], []
    for player in (player for player in store.players() if not player.is_friend):
        store.switch_to(player)
        dailies += [each.match for each in store.daily_attempts(TODAY - timedelta(20), TODAY)]
        practice += [[each.played.match_id, each.mistake.turn] for each in store.positions_to_practise()]
    store.switch_to(playing)
    assert sorted(practice) == sorted(saved["practice"])
    found = {
        "streaks": [[record.board, record.player.reported_name, record.streak] for record in records],
        "reviews": [
            [record.board, record.player.reported_name, day, summary.lost, summary.mistakes]
            for record in records
            for day, summary, _ in store.reviews(record)
        ],
        "tally": store.solved_puzzle_counts(),
        "lessons": sorted(store.finished_lesson_parts()),
        "calendar": {str(day): outcome for day, outcome in calendar_of(dailies).items()},
    }
    keys = found.keys() & saved.keys()
    assert as_json({key: found[key] for key in keys}) == {key: saved[key] for key in keys}
    # Version 2 held one game for the assistant.
    pinned = saved["assistant"] if isinstance(saved["assistant"], list) else [saved["assistant"]]
    assert as_json(sorted(take_assisted_games(store), key=str)) == sorted(pinned, key=str)


def take_assisted_games(store):
    """Take each game from the assistant in turn, since the next comes up only when one is over."""
    while game := store.assisted_game():
        yield as_json({"board": game.spelling.rules.name, "names": game.spelling.names, "turns": game.turns})
        store.save_assisted_game(None)


def _latest_open_games(release):
    """Return a test case for the latest unfinished game on each board, which is what `--resume` takes."""
    under_way = [match for match in SAVED[release]["matches"] if match["state"] == "open" and match["games"]]
    latest = {match["board"]: match for match in under_way if match["players"] != ["Mia"]}  # a friend
    return [pytest.param(release, match, id=f"{release} {board}") for board, match in latest.items()]


@pytest.mark.parametrize(
    ("release", "old"), [game for each in RELEASES[:3] for game in _latest_open_games(each)]
)
def test_an_unfinished_game_can_be_played_to_its_end(release, old, home):
    copy_in(home, f"{release}/pegwise.db")
    game = old["games"][-1]
    said = run_command("play", "--resume", "--board", old["board"], typed=f"{game['secret']}\n").stdout
    assert answered_guesses(said) == [*game["guesses"], game["secret"]]
    assert Store(home).match(old["id"]).finished


def test_a_data_file_of_version_4_holds_all_that_it_did(home):
    copy_in(home, "v4/pegwise.db")
    check_scores_and_stats(SAVED["v4"])
    for part, held in holdings(Store(home, lambda: TODAY)).items():
        assert held == SAVED["v4"][part]


def test_an_export_of_version_4_brings_all_but_the_settings(home):
    printed("import", str(HERE / "v4/export.pegwise"))
    check_scores_and_stats(SAVED["v4"])
    for part, held in holdings(Store(home, lambda: TODAY)).items():
        assert part == "settings" or held == SAVED["v4"][part]


def test_shared_messages_keep_their_ids_senders_guesses_and_days():
    for message, links in CODES["v4"]["messages"]:
        assert links_in(message) == links


def test_challenge_texts_of_version_a_keep_their_codes():
    for board, code, text in CODES["v1"]["challenges"]:
        assert read_challenge(text)[:2] == (Rules.named(board), code)
        assert printed("challenge", code, "--board", board) == f"{text}\n"


def test_challenge_texts_of_version_b_keep_their_boards_codes_and_senders():
    for *pinned, text in CODES["v2"]["challenges"]:
        rules, code, rival = read_challenge(text)
        assert as_json([rules.name, rules.guess_limit, code, rival]) == pinned
        assert write_challenge(rules, code, rival) == text
        assert text.startswith("PWB")


def test_every_board_keeps_its_name_its_guess_limit_its_daily_and_its_challenges():
    for spelled, name, guess_limit, code, text in CODES["v3"]["boards"]:
        rules = Rules.named(spelled)
        assert (rules.name, rules.guess_limit) == (name, guess_limit)
        assert Rules.named(name) == rules
        assert daily_code(rules, TODAY) == code
        assert write_challenge(rules, code) == text
        assert read_challenge(text) == (rules, code, None)


def test_each_day_keeps_its_code():
    for board, day, code in pinned_by_any_release("dailies"):
        assert daily_code(Rules.named(board), date.fromisoformat(day)) == code


PUZZLES = [puzzle for puzzle in pinned_by_any_release("puzzles") if "level" in puzzle]


# Every seventh puzzle takes in every board, every level and every seed.
@pytest.mark.parametrize("pinned", sized(quick=PUZZLES[::7], soak=PUZZLES), ids="{0[board]}/{0[seed]}".format)
def test_a_level_and_a_seed_keep_their_puzzle(pinned):
    asked = ["puzzle", *(f"--{key}={pinned[key]}" for key in ("board", "level", "seed")), "--json"]
    assert json.loads(printed(*asked)).items() >= pinned.items()


def test_giving_a_board_a_title_changes_nothing_that_was_saved_or_sent(tmp_path):
    """The steps are those in CONTRIBUTING.md, taken in a copy of the source."""
    shutil.copytree(Path(library.__file__).parent, tmp_path / "pegwise")
    designs = tmp_path / "pegwise/core/designs.py"
    designs.write_text(
        designs.read_text("utf-8").replace('"Junior",', '"Junior", "5x6-colours": "Deluxe",'), "utf-8"
    )
    _, name, limit, code, text = next(row for row in CODES["v3"]["boards"] if row[0] == "5x6-colours")

    def run(*arguments, typed=""):
        return run_pegwise(*arguments, typed=typed, PYTHONPATH=str(tmp_path)).stdout

    run_pegwise("play", "--board", name, "--daily", str(TODAY), typed="11223\n")
    assert "Deluxe" in run(typed="b\n")
    assert run("challenge", code, "--board", "deluxe") == f"{text}\n"
    assert "You have won in 1" in run("play", "--challenge", text, typed=f"{code}\n")
    said = run("play", "--resume", typed=f"{code}\n")
    assert ("You have won in 2" in said, f"of {limit}" in said) == (True, True)
