"""A data folder as years of play would leave it, and a move in the browser with all that on file."""

import random
import statistics
import tempfile
from contextlib import ExitStack
from datetime import date, timedelta
from pathlib import Path

from benchmarks.report import report
from pegwise.coach.values.progress import Mistake, ReviewSummary
from pegwise.core.daily import daily_code
from pegwise.core.match import Difficulty, Match, Origin, PlayedGame
from pegwise.core.players import Player, player_id
from pegwise.core.rules import AMIGA, code_at
from pegwise.store.tables import Tables
from pegwise.store.write_queue import WriteQueue
from tests.browser.tab import (
    PHONE,
    Tab,
    build_site,
    challenge_link,
    find_chromium,
    launch_chromium,
    serve_folder,
)

_GAMES_A_DAY = 20
_PLAYERS = Player(player_id(1), "Ann"), Player(player_id(2), "Bob")
_SUMMARY = ReviewSummary(0.5, (Mistake(2, 0.5),))
_STORE_FILE = """async () => {
    const files = {"pegwise.db": new Uint8Array(await (await fetch("pegwise.db")).arrayBuffer())};
    const request = indexedDB.open("pegwise");
    request.onupgradeneeded = () => request.result.createObjectStore("files").put(files, "all");
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
}"""
# This times a guess from Enter until the marks are on the page, which is after it is on the disk.
_PLAY_GUESS = """() => new Promise((resolve) => {
    const count = () => document.querySelectorAll(".live .played").length;
    const before = count(), started = performance.now();
    new MutationObserver(() => count() > before && resolve(performance.now() - started))
        .observe(document.body, {subtree: true, childList: true});
    document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", bubbles: true}));
})"""


def fill_history(home: Path, games: int) -> None:
    """Save two players' games in `home`. Each day up to today has a daily, a puzzle and two reviews."""
    rng = random.Random(games)
    matches = [_won_match(rng, code_at(AMIGA, rng.randrange(AMIGA.size))) for _ in range(100)]

    def save_games(tables: Tables) -> None:
        tables.players.add_own(_PLAYERS[0])
        for number in range(games):
            days_ago, game_of_day = divmod(games - 1 - number, _GAMES_A_DAY)
            day, match_id = date.today() - timedelta(days_ago), f"{rng.getrandbits(96):024x}"
            match = rng.choice(matches)._replace(players=(_PLAYERS[number % 2],))
            if game_of_day == 0:
                match = _won_match(rng, daily_code(AMIGA, day))._replace(origin=Origin.DAILY, day=day)
            elif game_of_day == 1:
                match = match._replace(origin=Origin.PUZZLE, difficulty=Difficulty.EASY)
            tables.save(match_id, match, day, now=number)
            if game_of_day in (2, 3):
                tables.save_review(PlayedGame(match, 0, match_id), _SUMMARY)

    WriteQueue(home).write_now(save_games)


def _won_match(rng: random.Random, secret: str) -> Match:
    """Return a match of `amiga` in which the secret is cracked after a few random guesses."""
    match = Match(AMIGA, _PLAYERS[:1], Origin.DRAWN).with_secret(secret)
    for index in rng.sample(range(AMIGA.size), rng.randint(3, 8)):
        if (guess := code_at(AMIGA, index)) != secret:
            match = match.with_guess(guess)
    return match.with_guess(secret)


def moving(rounds: int = 5) -> None:
    """Time a move in the browser with 2,000 games on file, beside 100 games."""
    rng, waits = random.Random(0), {100: [], 2000: []}
    with tempfile.TemporaryDirectory() as name, launch_chromium() as browser, ExitStack() as stack:
        site, tabs = build_site(Path(name, "site")), {}
        address = stack.enter_context(serve_folder(site))
        for games in waits:
            fill_history(site / f"{games}", games)
            # Each size has a profile on disk, since a private window keeps its storage in memory.
            profile = browser.browser_type.launch_persistent_context(
                Path(name, f"{games}"), executable_path=find_chromium(), service_workers="block", **PHONE
            )
            tabs[games] = tab = Tab(stack.enter_context(profile), address)
            tab.page.goto(f"{address}{games}/")
            tab.page.evaluate(_STORE_FILE)
            # Once a hint has come, the app has finished loading.
            tab.open(challenge_link("amiga", "12345")).type("?").wait_for_coach()
        for _ in range(rounds):
            secret, *guesses = (code_at(AMIGA, index) for index in rng.sample(range(AMIGA.size), 11))
            for tab in tabs.values():
                tab.follow(challenge_link("amiga", secret))
            for guess in guesses:
                for games, tab in tabs.items():
                    waits[games].append(tab.type(guess).page.evaluate(_PLAY_GUESS))
    few, many = map(statistics.median, waits.values())
    figure, beside = f"{many:.1f} ms, {many / few:.2f} times", f"100 games {few:.1f} ms; at most 2 times"
    report("2,000 games: a move in the browser", figure, beside, many <= 2 * few)
