"""A tour of every screen and notable state, in any language, for tests of what the front ends draw."""

import itertools
import re
from datetime import timedelta
from functools import partial

from pegwise.app.screens import new_games
from pegwise.app.screens.learn.lessons.navigation import all_places, open_part
from pegwise.app.screens.start.export_import import export_import_item, import_file
from pegwise.app.view.controls import Delivery
from pegwise.app.view.events import Choose, Paste, Press, SetField, TypedLine
from pegwise.core.daily import daily_code
from pegwise.core.match import Rival
from pegwise.core.rules import Rules
from pegwise.formats.challenges.texts import write_challenge
from pegwise.wording.languages import language_in_use, language_names
from pegwise.wording.messages import in_english
from tests.app.real_coach import RealCoach
from tests.app.screens.test_shortcuts import SECRET, SHORTCUTS
from tests.pseudo_language import PSEUDO, english_in
from tests.sizes import sized
from tests.support import TODAY, Player

NAMES = ("Ann", "Bob", "Kim", "Sam")  # all that anybody on the tour is called
CHALLENGE = r"PW[A-Z0-9][\w&.~-]+"  # it may be broken anywhere, as it is only there to be copied
_SAME_IN_EVERY_LANGUAGE = (
    r"(?m:^Pegwise \w+ [\dX]+/\d+)",  # a shared result's headline, which Pegwise reads back
    r"\b(Pegwise|Amiga|Psion)\b",  # names of products
    r"\bEnglish\b",  # each language is listed under its own name
    r"\bok\b",  # a verdict's sign, like ! and ?!
    r"\bEnter[:,]",  # what plain mode lists among the things to type
    r"(?<!\w):[a-z]+( \w in\b)?",  # commands
    r"\b([A-F]{4}|[A-Z]{12}|STUVWXYZ)\b",  # codes of the letter boards, and a row of the terminal's grid
    CHALLENGE,
    rf"\b({'|'.join(NAMES)})\b",
)
CLASSIC = Rules.named("classic")
# `in_english` knows no label that has a slot.
_KEYS_BY_LABEL = {"Try guess 2 again": "T"}
# These are reached through the stand-in coach's made-up answers. The tours below meet their like.
_MADE_UP = {
    "first card of a hint",
    "last card of a hint",
    "game after a hint",
    "past hints",
    "solved puzzle",
    "assistant's slip",
}


class Tourist(Player):
    """A player with the real coach, who names buttons and fields in English whatever the language is."""

    def __init__(self, home, board=None, secret=SECRET, *, language, seed=0):
        seeds = itertools.count(seed)
        super().__init__(home, board, secret=secret, coach=RealCoach(), seeds=seeds, language=language)

    def events_by_label(self):
        events = {label: Press(key) for label, key in _KEYS_BY_LABEL.items()}
        return events | {in_english(label): event for label, event in super().events_by_label().items()}

    def fill_in(self, answers):
        for label, text in answers.items():
            self.send(SetField([in_english(field.label) for field in self.body.fields].index(label), text))
        return self

    def guess(self, *guesses):
        for guess in guesses:
            if in_english(self.type(guess + "{Enter}").view.title) == "The same guess again?":
                self.choose("Play it")
        return self

    @property
    def button_labels(self):
        return [in_english(label) for label in super().button_labels]

    def do(self, action):
        self.flow.do(action)
        return self

    def go_to_title(self):
        return self.do(lambda flow: flow.go_to_title())


def bypassed(lines):
    """Return the English words in the lines. Only the pseudo-language tells them from its own."""
    text = re.sub("|".join([*_SAME_IN_EVERY_LANGUAGE, *language_names().values()]), " ", "\n".join(lines))
    return set(english_in(text)) if language_in_use() == PSEUDO else set()


def every_screen(folder, language):
    """Yield a name and a `Player` for each stop of the tour, while that player's screen is showing.

    Look at `player.view`, or call `player.flow.announce`, but send no event: the tour goes on from there.
    """
    numbers = itertools.count()

    def start(board=None, secret=SECRET):
        number = next(numbers)
        return Tourist(folder / str(number), board, secret, language=language, seed=number)

    for tour in _TOURS:
        yield from tour(start)


def _screens_with_shortcuts(start):
    for name, (reach, _keys) in SHORTCUTS.items():
        if name not in _MADE_UP:
            yield name, reach(start())


def _forms_and_errors(start):
    player = start("classic")
    yield "instructions", player.type("{F1}")
    yield "Amiga's menu", player.go_to_title().choose("Amiga game")
    yield "Amiga's instructions", player.choose("Instructions")
    yield "empty score table", player.choose("Back", "Score table")
    yield "Psion's form", player.go_to_title().choose("Psion game")
    yield "number out of range", player.fill_in({"Length": "99"}).choose("Start")
    yield "own board's form", player.go_to_title().choose("Board", "Your own board")
    yield "own guess limit", player.fill_in({"Guesses": "7"})
    yield "setting with a warning", player.go_to_title().choose("Settings", "Show how many codes are left")
    yield "no friends yet", player.go_to_title().choose("Friends")
    yield "computer's form", player.choose("Play the computer")
    yield "challenge's form", player.choose("Back", "Friend's challenge")
    yield "damaged challenge", player.fill_in({"Challenge": "PW1"}).choose("Start")
    yield "no progress yet", player.go_to_title().choose("Progress")
    yield "line that is no choice", player.go_to_title().send(TypedLine("zzz"))
    player.flow.alert = player.message_text
    yield "alert", player.do(id)
    for delivery in Delivery:
        player.flow.report_delivery(write_challenge(CLASSIC, "3632"), delivery)
        yield f"text that was {delivery.name.lower()}", player


def _games(start):
    games = {
        "classic": ("3632", "1122", "3344", "4455"),
        "bulls": ("1234", "5678", "1243", "9012"),
        "12x26": ("HIJGGFKGZZAB", "AABBCCDDEEFF", "GGHHIIJJKKLL", "MMNNOOPPQQRR"),
    }
    for board, (secret, first, *others) in games.items():
        player = start(board, secret)
        yield f"{board}: title", player
        yield f"{board}: new game", player.choose("Play")
        yield f"{board}: instructions", player.choose("Instructions")
        yield f"{board}: guess too short", player.choose("Back").send(TypedLine(first[:2]))
        yield f"{board}: first marks", player.guess(first)
        yield f"{board}: notes", player.guess(*others).choose("Notes")
        yield f"{board}: grid of notes", player.choose("Grid").type(first[:2])
        yield f"{board}: cost of a hint", player.choose("Close notes", "Grid", "Hint")
        yield f"{board}: leaving", player.choose("Not now", "Leave")
        yield f"{board}: won", player.choose("Play on").guess(secret)
        yield f"{board}: result card", player.choose("Continue")
    player = start("classic", "3632").choose("Settings", "Show how many codes are left")
    player.choose("Warn when a guess can't be the code", "Back", "Play").guess("1122").wait()
    yield "count of codes", player
    yield "guess that can't be the code", player.guess("1111")
    player = start("classic", "3632").choose("Play").guess(*["1111"] * 10)
    yield "lost", player
    yield "lost game's card", player.choose("Continue")
    yield "asking for a name", player.choose("Share")
    player = start("junior", "123")
    yield "child's card", player.choose("Play").guess("112", "123").choose("Continue")


def _hints(start):
    games = {"classic": ("3632", "1122", "3344", "1525", "6234"), "bulls": ("1234", "5678", "1243", "9012")}
    for board, (secret, *guesses) in games.items():
        player = start(board, secret).choose("Play").guess(*guesses).choose("Hint")
        yield f"{board}: waiting for a hint", player.choose("Give me a hint")
        for number in range(sized(quick=7, soak=30)):
            yield f"{board}: hint card {number}", player.wait()
            player.type("]")
        yield f"{board}: past hints", player.wait().type("=")
        yield f"{board}: suggested guess", player.type("{Esc}!").wait()
    player = start("12x26", "HIJGGFKGZZAB").choose("Play").guess("AABBCCDDEEFF", "MMNNOOPPQQRR")
    yield "12x26: nudge", player.choose("Hint", "Give me a hint").wait()
    yield "12x26: hint", player.type("]").wait()


def _review(start):
    player = start("classic", "3632").choose("Play").guess("1111", "1122", "1345", "2244", "3632")
    yield "review under way", player.choose("Review")
    player.wait().type("{Left}" * 5)
    for number in range(1, 6):
        yield f"review of guess {number}", player
        if "Show a better guess" in player.button_labels:
            yield f"better than guess {number}", player.choose("Show a better guess")
            player.type("{Esc}")
        player.type("{Right}")
    yield "retry that is graded", player.type("{Left}{Left}t").guess("1111").wait()


def _matches(start):
    player = start()
    yield "two players' form", player.choose("Two players")
    yield "setting a secret", player.choose("Back").start_match()
    yield "handing over", player.set_secret("12345")
    yield "cracking in a match", player.choose("Ready").guess("11111")
    yield "leaving a match", player.choose("Leave")
    yield "game won in a match", player.choose("Play on").guess("12345")
    player.choose("Continue").set_secret("80808").choose("Ready").guess("80808")
    yield "match's score table", player.choose("Continue", "Continue")
    player.go_to_title().choose("Player", "Combine two names")
    yield "which name stays", player
    yield "question before combining", player.choose("Ann", "Bob")
    yield "names combined", player.choose("Combine")
    player = start().choose("Play").guess("11111").go_to_title()
    yield "question of whose games these are", player.start_match()
    player = start("12x26").choose("Friends", "Play the computer", "Start")
    yield "12x26: setting a secret for the computer", player
    player = start("classic").choose("Friends", "Play the computer", "Start").set_secret("3632")
    yield "computer has cracked it", player.wait()


def _learning(start):
    player = start("classic", secret=None)
    places = all_places()
    for place in sized(quick=[place for place in places if place.number == 0] + places[1:8], soak=places):
        name = "lesson {}, part {}".format(*place.saved_as)
        yield name, player.do(partial(open_part, place=place)).wait()
        for card in range(sized(quick=1, soak=20)):
            if "Next" in player.button_labels:
                yield f"{name}, card {card}", player.choose("Next")
    yield "making a puzzle", player.go_to_title().choose("Puzzles", "Medium")
    yield "puzzle's hint", player.wait().type("??").wait()
    answer = player.flow.top_screen.match.game.secret
    yield "solved puzzle", player.guess(answer).wait()
    player.flow.can_print = True
    yield "levels to print", player.go_to_title().choose("Puzzles", "Print a sheet")
    yield "sheet of puzzles", player.choose("Easy").wait()


def _assistant(start):
    player = start("classic").choose("Friends", "Assistant")
    yield "assistant's first turn", player.choose("Start").wait()
    yield "form for a written game", player.choose("Paste a game")
    yield "unreadable game", player.type("{Esc}").send(Paste("1122 9 9\n33 1"))
    player.go_to_title().choose("Friends", "Assistant", "Start").wait()
    yield "pasted game", player.send(Paste("1122 1 0\n3344 0 2"))
    yield "assistant with two turns", player.type("{Enter}").wait()
    yield "assistant's reasons", player.choose("Why").wait()
    yield "form for marks", player.type("{Esc}").wait().type("1122{Enter}")
    yield "slip", player.fill_in({"Black": "2", "White": "1"}).choose("Done").wait()
    yield "assistant's changes", player.choose("Back", "Change")
    for board in ("12x26", "12x9-colours-blanks"):
        yield f"{board}: assistant", start(board).choose("Friends", "Assistant", "Start").wait()


def _friends(start):
    player = start("classic", "3632").choose("Play").guess("1122", "3632").choose("Continue", "Share")
    sent = player.fill_in({"Name": "Ann"}).choose("Share").flow.take_clipboard()
    replies = []
    for misses, name in enumerate(NAMES[1:]):
        friend = start().send(Paste(sent))
        if not misses:
            yield "friend's challenge", friend
        friend.guess(*["1111", "2222"][:misses], "3632").choose("Continue", "Send your result")
        replies.append(friend.fill_in({"Name": name}).choose("Share").flow.take_clipboard())
    yield "friend's reply", player.go_to_title().send(Paste(replies[0]))
    yield "form for results", player.go_to_title().choose("Friends", "Paste results")
    yield "class's table", player.fill_in({"Messages": "\n".join(replies)}).choose("Show results")
    yield "three friends", player.go_to_title().choose("Friends")
    yield "friend's challenges", player.send(Choose(0))
    yield "class's comparison", player.send(Choose(0))
    yield "rival's score", player.go_to_title().send(Paste(write_challenge(CLASSIC, "1234", Rival("Kim", 3))))
    export = export_import_item(lambda name, data: None, is_on_ios=False)
    yield "export and import", player.go_to_title().do(lambda flow: flow.show(export.act(flow)))
    yield "damaged export", player.do(lambda flow: import_file(flow, b"?")).wait()
    strangers = start().play_match().store.export()
    yield "whose games", player.do(lambda flow: import_file(flow, strangers)).wait()
    while "A friend's" in player.button_labels:
        player.choose("A friend's").wait()
    yield "imported", player


def _regular(start):
    player = start("classic")
    for days_ago, keys in enumerate(("1111{Enter}", "1111{Enter}{Esc}x", "??", ""), 8):
        player.today = day = TODAY - timedelta(days=days_ago)
        player.today += timedelta(days=not keys)  # the last is played a day late
        player.go_to_title().do(partial(new_games.open_daily, rules=CLASSIC, day=day)).type(keys).wait()
        if "1111" not in keys:
            player.guess(daily_code(CLASSIC, day))
    for days_ago in range(6, -1, -1):
        player.today = TODAY - timedelta(days=days_ago)
        player.go_to_title().do(partial(new_games.open_daily, rules=CLASSIC))
        misses = ["1111"] * 10 if days_ago == 5 else ["1122", "1111", "3456"][: days_ago % 3 + 1]
        player.guess(*misses, *([] if days_ago == 5 else [daily_code(CLASSIC, player.today)]))
    yield "regular's card", player.choose("Continue").wait()
    yield "regular's title", player.go_to_title()
    yield "regular's progress", player.choose("Progress").wait()
    yield "regular's calendar", player.choose("Calendar")
    yield "regular's lessons", player.go_to_title().choose("Learn")


_TOURS = (
    _screens_with_shortcuts,
    _forms_and_errors,
    _games,
    _hints,
    _review,
    _matches,
    _learning,
    _assistant,
    _friends,
    _regular,
)
