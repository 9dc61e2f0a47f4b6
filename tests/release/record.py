"""Writes a release's fixtures, into `v1`, `v2` and so on, by playing that release.

    git worktree add ../released 68fd014    # version 3.0.0; 2.0.0 is 8fb92ad, and 1.0.0 is c76cfec
    python3 tests/release/record.py ../released

What is pinned must never change, so run this only to pin more.
"""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

HERE = Path(__file__).parent
CODES = {
    "amiga": ["00000", "12344", "80808"],
    "classic": ["3632"],
    "classic-norepeat": ["6143"],
    "super": ["27781"],
    "super-norepeat": ["87654"],
    "bulls": ["0427"],
    "3x2": ["AAA", "BAB"],
    "4x6": ["BCDE"],
    "7x9-norepeat": ["IHGFEDC"],
    "12x26": ["ZAQWSXCDERFV"],
    "12x12-norepeat": ["LKJIHGFEDCBA"],
}
DAYS = ["1999-12-31", "2024-02-29", "2026-03-29"]
PUZZLE_BOARDS = [
    "amiga",
    "classic",
    "classic-norepeat",
    "super",
    "bulls",
    "3x2",
    "4x6",
    "6x9",
    "7x9-norepeat",
]
SEEDS = [0, 7, 999_999, -3]
# The arguments and the standard input of each kind of report.
REPORTS = {
    "scores": (["scores"], ""),
    "stats": (["stats"], ""),
    "solve": (["solve", "-", "--board", "classic"], "1122 1 0\n1344 0 1\n3526 1 2\n1462 1 1\n"),
    "solve, no code fits": (["solve", "-", "--board", "classic"], "1234 2 1\n4321 2 0\n"),
    "review": (["review", "-", "--board", "classic", "--secret", "3632"], "1122 1 0\n3632 4 0\n"),
    "review, no code fits": (["review", "-", "--board", "classic"], "1234 3 1\n"),
    "review of the last game": (["review"], ""),
    "puzzle": (["puzzle", "--seed", "1"], ""),
    "bench": (["bench", "--board", "3x3"], ""),
}
BOARDS_SINCE_2 = ["junior", "lock", "2x2", "amiga-norepeat", "bulls-nozero", "4x8-colours-blanks-distinct"]
LEVELS = ["easy", "medium", "hard", "fiendish"]
LEVELLED = [(board, level) for board in ("amiga", "classic", "bulls", "4x6") for level in LEVELS]
LEVELLED += [(board, level) for board in ("junior", "lock") for level in LEVELS[:3]]
REPORTS_SINCE_2 = {
    "solve, with steps and codes": (
        ["solve", "-", "--board", "classic", "--steps", "--list"],
        "1234 1 1\n1235 0 1\n",
    ),
    "puzzle of a level": (["puzzle", "--level", "easy", "--seed", "1"], ""),
}
REPORTS_SINCE_3 = {
    "several puzzles": (["puzzle", "--level", "easy", "--count", "2"], ""),
    "tree": (["tree", "--board", "junior"], ""),
}
REPORTS_SINCE_4 = {
    "results": (["results", "-"], "PWB-4M4A-WHXR-RMCX-TRN3-3J&R-J5SGLV6Y-08505CHH-DHHVFNVQ-58")
}


def keys_and_types(value, path=""):
    """Return a line for every key of a JSON report, with the type of value that the key holds."""
    if isinstance(value, dict):
        keyed = ((f"{path}.{'N' if key.isdigit() else key}", each) for key, each in value.items())
        return {line for key, each in keyed for line in keys_and_types(each, key)}
    if isinstance(value, list):
        return {line for each in value for line in keys_and_types(each, f"{path}[]")} | {f"{path}: list"}
    return {f"{path}: {type(value).__name__}"}


class Release:
    """A checkout of a released version, and the data folder that it plays in."""

    def __init__(self, checkout, home):
        self.checkout, self.home = Path(checkout).absolute(), Path(home)
        self.command = [sys.executable, self.checkout / "run.py"]

    def run(self, *arguments, typed=""):
        env = os.environ | {"PEGWISE_HOME": str(self.home)}
        command = [*self.command, *arguments]
        return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", env=env).stdout

    def run_for_json(self, *arguments, typed=""):
        return json.loads(self.run(*arguments, "--json", typed=typed))

    def type(self, arguments, lines):
        """Run the release, and type the lines, which are separated by slashes."""
        self.run(*arguments.split(), typed="".join(f"{line}\n" for line in lines.split("/")))

    def matches(self):
        with closing(sqlite3.connect(self.home / "pegwise.db")) as db:
            rows = db.execute("SELECT id, state, moves FROM matches ORDER BY rowid").fetchall()
        return [{"id": key, "state": state} | json.loads(moves) for key, state, moves in rows]

    def latest_secret(self):
        return self.matches()[-1]["games"][-1]["secret"]

    def crack(self, arguments, lines):
        """Begin a game with these lines, and then resume it and win it with its code."""
        self.type(arguments, lines)
        self.type("play --resume", self.latest_secret())


def play_every_kind_of_game(release):
    challenge = release.run("challenge", "3632", "--board", "classic").strip()
    release.crack("play --name Zoë", "11223/44556")
    release.crack("play --name =李明", "11223/?/?/?/?/55667")
    release.crack("play --board 12x26 --name Ann", "AABBCCDDEEFF")
    release.crack("play --daily --name Ann", "11223")
    release.crack("play --daily 2026-03-29", "11223")
    release.crack("--board bulls", "p")
    release.type("play --secret 12344", "13211/12344")
    release.type("play --secret 6666 --board classic", "/".join(["1111"] * 10))
    release.type(f"play --challenge {challenge}", "1122/3632")
    release.type("play --board super", "11223/:abort")
    release.type("--board amiga", "2/Ann/Bob/1/12345/11111/12345/80808/11111/22222/80808")
    release.type("--board classic", "2/Ann/Bob/2/1234/1234/4321/4321/1111/2222/1111/3333/4444/3333")
    release.type("--board classic", "2/Ann/Bob/3/1234/1111/:abort")
    release.crack("--board classic", "c/Ann/master/1/3632/1122")
    # Left unfinished, each on a board of its own.
    release.type("play --board amiga --name Zoë", "11223/?/?/45670")
    release.type("play --board 4x5 --secret BCDE", "BCEB")
    release.type("play --board super --daily", "11223/?/?/?/?")
    release.type("play --board 5x7 --daily 2024-02-29", "AABBC")
    release.type(f"play --challenge {challenge}", "1122")
    release.type("--board bulls", "p/?")
    release.type("--board 4x7", "2/Ann/Bob/1/ABCD/AAAA/ABCD/GGFF/FFGG")
    release.type("--board 4x8", "2/Ann/Bob/2")
    release.type("--board 6x6-norepeat", "c/Ann/club/1/FEDCBA/ABCDEF")
    release.type("", "a/4/6/no//:quit")
    release.type("", "b/l/5/9/q")


def record_saved_data(release, folder, saved):
    shutil.copy(release.home / "pegwise.db", folder / "pegwise.db")
    with closing(sqlite3.connect(release.home / "pegwise.db")) as db:
        boards = [name for (name,) in db.execute("SELECT DISTINCT moves ->> 'board' FROM matches ORDER BY 1")]
    for report in ("scores", "stats"):
        saved[report] = {board: release.run_for_json(report, "--board", board) for board in boards}
    write_json(folder / "saved.json", saved)


def record_reports(release, folder, reports):
    printed = {
        name: release.run_for_json(*arguments, typed=typed) for name, (arguments, typed) in reports.items()
    }
    write_json(
        folder / "reports.json", {name: sorted(keys_and_types(report)) for name, report in printed.items()}
    )


def daily_codes(release, boards):
    """Return the board, the day and the release's code for each board on each of `DAYS`."""

    def daily(board, day):
        release.type(f"play --board {board} --daily {day}", ":abort")
        return release.latest_secret()

    return [[board, day, daily(board, day)] for board in boards for day in DAYS]


def record_version_1(release, folder):
    play_every_kind_of_game(release)
    with closing(sqlite3.connect(release.home / "pegwise.db")) as db:
        settings = dict(db.execute("SELECT name, value FROM settings"))
    record_saved_data(release, folder, {"matches": release.matches(), "settings": settings})
    record_reports(release, folder, REPORTS)
    challenges = [
        [board, code, release.run("challenge", code, "--board", board).strip()]
        for board, codes in CODES.items()
        for code in codes
    ]
    puzzles = [
        release.run_for_json("puzzle", "--board", board, f"--seed={seed}")
        for board in PUZZLE_BOARDS
        for seed in SEEDS
    ]
    write_json(
        folder / "codes.json",
        {"challenges": challenges, "dailies": daily_codes(release, CODES), "puzzles": puzzles},
    )


def play_script(release, folder):
    """Run the folder's `play.py` with the release, keep what it saved, and return what it printed."""
    command = [release.checkout / ".venv/bin/python", folder / "play.py", release.home]
    env = os.environ | {"PYTHONPATH": str(release.checkout)}
    played = json.loads(subprocess.run(command, env=env, stdout=subprocess.PIPE, check=True).stdout)
    record_saved_data(release, folder, played["saved"])
    (folder / "export.pegwise").unlink(missing_ok=True)
    release.run("export", folder / "export.pegwise")
    return played


def record_version_2(release, folder):
    played = play_script(release, folder)
    record_reports(release, folder, REPORTS | REPORTS_SINCE_2)
    reports = [
        release.run_for_json("puzzle", "--board", board, "--level", level, f"--seed={seed}")
        for board, level in LEVELLED
        for seed in SEEDS[1:]
    ]
    # A puzzle's steps are the coach's words, which may get better.
    puzzles = [{key: value for key, value in report.items() if key != "steps"} for report in reports]
    codes = {
        "challenges": played["challenges"],
        "dailies": daily_codes(release, BOARDS_SINCE_2),
        "puzzles": puzzles,
    }
    write_json(folder / "codes.json", codes)


def record_version_3(release, folder):
    played = play_script(release, folder)
    record_reports(release, folder, REPORTS | REPORTS_SINCE_2 | REPORTS_SINCE_3)
    write_json(folder / "codes.json", {"boards": played["boards"]})


def record_version_4(release, folder):
    played = play_script(release, folder)
    record_reports(release, folder, REPORTS | REPORTS_SINCE_2 | REPORTS_SINCE_3 | REPORTS_SINCE_4)
    write_json(folder / "codes.json", {"messages": played["messages"]})


def write_json(path, value):
    """Write a JSON object of lists and objects, with one of their entries to a line."""
    sections = []
    for key, section in value.items():
        if isinstance(section, list):
            body = "[\n" + ",\n".join(f"  {json.dumps(each)}" for each in section) + "\n ]"
        else:
            body = "{\n" + ",\n".join(f'  "{k}": {json.dumps(each)}' for k, each in section.items()) + "\n }"
        sections.append(f' "{key}": {body}')
    path.write_text("{\n" + ",\n".join(sections) + "\n}\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        release = Release(sys.argv[1], home)
        major = release.run("--version").split()[-1][0]
        recorders = {
            "1": record_version_1,
            "2": record_version_2,
            "3": record_version_3,
            "4": record_version_4,
        }
        recorders[major](release, HERE / f"v{major}")
