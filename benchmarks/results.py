"""`pegwise results` on a large class's chat, timed as a whole process."""

import json
import statistics
import subprocess
import sys
import time
from random import Random

from benchmarks.report import report
from pegwise import Rules
from pegwise.core.challenges import ChallengeResult
from pegwise.core.game import random_code
from pegwise.core.players import Player, player_id
from pegwise.formats.challenges.links import challenge_link
from pegwise.formats.challenges.tails import write_with_tail

_PUPILS = 300


def _chat() -> str:
    """Return an export of a chat in which every pupil sends a result, and every third is quoted."""
    rules, random, messages = Rules.named("classic"), Random(0), []
    for pupil in range(_PUPILS):
        guesses = (*{random_code(rules, random) for _ in range(random.randrange(2, 9))} - {"3632"}, "3632")
        player = Player(player_id(random.getrandbits(48)), f"Pupil {pupil}")
        result = ChallengeResult(player_id(1), rules, "3632", player, len(guesses), False, guesses)
        link = challenge_link("https://example.org/pegwise/", write_with_tail(result))
        message = f"Pegwise classic {len(guesses)}/10\n" + "⚫⚪➖➖\n" * len(guesses) + f"Challenge: {link}"
        messages.append(f"[29/03/2026, 10:15:00] {player.name}: {message}")
        if pupil % 3 == 0:
            messages.append("[29/03/2026, 10:15:30] Teacher: Well done!\n> " + message.replace("\n", "\n> "))
    return "\n".join(messages)


def _run(arguments: list[str], typed: bytes = b"") -> tuple[float, bytes]:
    """Return the median time of five runs of `pegwise`, and what it printed."""
    times = []
    for _ in range(5):
        started = time.perf_counter()
        done = subprocess.run(
            [sys.executable, "-m", "pegwise", *arguments], input=typed, capture_output=True, check=True
        )
        times.append(time.perf_counter() - started)
    return statistics.median(times), done.stdout


def class_results() -> None:
    """Time the reading of a class's results, beside the command's start-up alone."""
    floor, _printed = _run(["--version"])
    for encoding in ("utf-8", "utf-16"):
        seconds, printed = _run(["results", "-", "--json"], _chat().encode(encoding))
        is_met = seconds < 1 and len(json.loads(printed)) == _PUPILS
        report(
            f"a class of {_PUPILS}, {encoding}",
            f"{seconds:.2f} s",
            f"under 1 s; --version takes {floor:.2f} s",
            is_met,
        )
