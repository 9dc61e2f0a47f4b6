"""Each shortcut does just what choosing its button or entry does. Other tests choose by label."""

import itertools
import re

import pytest

from pegwise.app.view.board import Board
from pegwise.app.view.events import Choose, Paste, TypedLine
from pegwise.core.daily import daily_code
from pegwise.core.match import Rival
from pegwise.core.rules import AMIGA
from pegwise.formats.challenges.texts import write_challenge
from tests.sizes import sized
from tests.support import TODAY, Player

SECRET = "12344"
ACCEPTED = "21111"  # the answer to the stand-in coach's puzzle, and the only retry that it accepts


# Each of these takes a player from the title to the screen that it is named after.


def title(player):
    return player


def game(player):
    return player.choose("Play").guess("55551")


def game_with_draft(player):
    return game(player).type("12345")


def hint_thinking(player):
    return game(player).choose("Hint", "Hint")


def hint_first_card(player):
    return hint_thinking(player).wait().choose("Hint").wait()


def hint_last_card(player):
    return hint_first_card(player).choose("Next (1 more)")


def past_hints(player):
    return hint_last_card(player).guess("66661").choose("Past hints")


def title_with_saved_game(player):
    return game(player).choose("Leave", "Save for later")


def saved_games(player):
    title_with_saved_game(player).choose("New game", "Amiga").guess("66661")
    return player.choose("Leave", "Save for later", "Continue")


def finished_board(player):
    return game(player).guess("66666", SECRET)


def result_card(player):
    return finished_board(player).choose("Continue")


def title_with_finished_game(player):
    return result_card(player).choose("Back")


def daily_card(player):
    return player.choose("Today's code").guess(daily_code(AMIGA, TODAY)).choose("Continue")


def challenge_card(player):
    return player.send(Paste(write_challenge(AMIGA, SECRET))).guess(SECRET).choose("Continue")


def comparison(player):
    sent = write_challenge(AMIGA, SECRET, Rival("Kim", 3))
    return player.send(Paste(sent)).guess(SECRET).choose("Continue")


def review(player):
    return finished_board(player).choose("Review").wait()


def retry(player):
    return review(player).choose("Try guess 2 again")


def progress(player):
    return title_with_finished_game(player).choose("Progress").wait()


def records_of_two_players(player):
    title_with_finished_game(player).store.player_named("Bob")
    player.choose("One player").fill_in({"Name": "Bob"}).choose("Start")
    return player.guess(SECRET).choose("Continue", "Back", "Progress").wait()


def score_table(player):
    title_with_finished_game(player).choose("Board", "Classic")
    player.flow.new_secret = lambda rules: "1234"
    return player.choose("Play").guess("1234").choose("Continue", "Back", "Score table")


def puzzle(player):
    return player.choose("Puzzles", "Easy").wait()


def lesson_example(player):
    return player.choose("Learn", "No marks")


def end_of_example(player):
    lesson_example(player)
    while "Next" in player.button_labels:
        player.choose("Next")
    return player


def missed_lesson_puzzle(player):
    return end_of_example(player).choose("Your turn").guess("111")


def computer_cracking(player):
    return player.choose("Friends", "Play the computer", "Start").set_secret("31111")


def assistant(player):
    return player.choose("Friends", "Assistant", "Start").send(TypedLine("11223 0 0")).wait()


def repeated_guess(player):
    return game(player).type("55551").choose("Done")


def blanks_in_answer(player):
    return puzzle(player).type("2111").choose("Done")


def eleven_saved_games(player):
    title_with_saved_game(player)
    for _ in range(10):
        player.choose("New game", "Amiga").guess("66661").choose("Leave", "Save for later")
    return player.choose("Continue")


def eleven_past_games(player):
    finished_board(player)
    for _ in range(10):
        player.choose("Play again").guess(SECRET)
    return player.choose("Continue", "Back", "Progress", "Past games")


def first_tasks_done(player):
    return player.choose("Learn", "Reading the marks").guess("123", "213", "154")


def first_game(player):
    player.flow.new_secret = lambda rules: "312"
    return first_tasks_done(player).choose("Next").guess("444", "211").choose("Next")


def with_failing_coach(reach):
    """Return a function that reaches a screen with a coach that fails to answer."""

    def reach_and_fail(player):
        player.coach.failing = True
        return reach(player).wait()

    return reach_and_fail


def then(reach, *labels):
    """Return a function that reaches a screen, and then chooses these labels."""
    return lambda player: reach(player).choose(*labels).wait()


# For each screen: how to reach it from the title, and its keys, with the labels that they stand for.
# "Progress > Calendar" is two labels, chosen in turn.
SHORTCUTS = {
    "title": (
        title,
        {
            "{Enter}": "Play",
            "g": "Play",
            "b": "Board",
            "k": "Amiga game",
            "p": "Puzzles",
            "o": "Friends",
            "e": "Settings",
            "a": "Friends > Assistant",
            "y": "Progress > Calendar",
        },
    ),
    "title with a saved game": (
        title_with_saved_game,
        {"{Enter}": "Continue", "r": "Continue", "w": "New game"},
    ),
    "title with a finished game": (
        title_with_finished_game,
        {"t": "Progress", "h": "Progress"},
    ),
    "boards": (then(title, "Board"), {"a": "Junior", "2": "Classic", "6": "Junior", "o": "Your own board"}),
    "settings": (
        then(title, "Settings"),
        {
            "1": "Look",
            "2": "On the pegs",
            "3": "Cross out after a guess with no marks",
            "4": "Show how many codes are left",
            "5": "Warn when a guess can't be the code",
            "n": "Players > Add your name",
            "p": "Players",
            "{Esc}": "Back",
        },
    ),
    "title with two players": (Player.play_match, {"z": "Player"}),
    "players": (
        then(Player.play_match, "Player"),
        {"2": "Bob", "a": "Add a player", "n": "Change your name", "j": "Combine two names"},
    ),
    "calendar": (then(title, "Progress", "Calendar", "Earlier"), {"{Left}": "Earlier", "{Right}": "Later"}),
    "saved games": (saved_games, {"x": "Discard one"}),
    "eleven saved games": (eleven_saved_games, {"{Right}": "More"}),
    "question before discarding": (
        lambda player: saved_games(player).choose("Discard one").send(Choose(0)),
        {"{Enter}": "Discard", "{Esc}": "Keep it"},
    ),
    "eleven past games": (eleven_past_games, {"{Right}": "More"}),
    "name form": (then(title, "One player"), {"{Esc}": "Back"}),
    "repeated guess": (repeated_guess, {"{Enter}": "Play it", "{Esc}": "Change it"}),
    "game": (game_with_draft, {"?": "Hint", "*": "Notes", "{Backspace}": "Erase", "{F1}": "Instructions"}),
    "first card of a hint": (hint_first_card, {"]": "Next (1 more)"}),
    "last card of a hint": (hint_last_card, {"[": "Back", "+": "Cross it out", "!": "Suggest a guess"}),
    "game after a hint": (lambda player: hint_last_card(player).guess("66661"), {"=": "Past hints"}),
    "past hints": (past_hints, {"+": "Add all to my notes"}),
    "finished board": (finished_board, {"a": "Play again", "s": "Share", "v": "Review", "{Esc}": "Back"}),
    "result card": (
        result_card,
        {
            "a": "Play again",
            "b": "The board",
            "n": "Add your name",
            "t": "Place 1 in the table",
            "s": "Share",
            "v": "Review your guesses",
            "{Esc}": "Back",
        },
    ),
    "result card's board": (then(result_card, "The board"), {"{Esc}": "Back"}),
    "daily's card": (daily_card, {"a": "New game", "r": "Replay", "y": "Past days"}),
    "challenge's card": (challenge_card, {"m": "Send a code"}),
    "comparison": (
        comparison,
        {"a": "Send Kim another", "s": "Send your result", "g": "Your game", "p": "Paste more results"},
    ),
    "own code": (lambda player: player.choose("Friends", "Send a code").type(SECRET), {"{Enter}": "Done"}),
    "code to send": (
        lambda player: player.choose("Friends", "Send a code").set_secret(SECRET),
        {"c": "Share"},
    ),
    "score table": (score_table, {"{Right}": "Next board", "x": "Remove a line"}),
    "lines to remove": (then(score_table, "Remove a line"), {"1": "You", "{Esc}": "Back"}),
    "question before removing": (then(score_table, "Remove a line", "You"), {"{Enter}": "Remove"}),
    "computer's failed turn": (with_failing_coach(computer_cracking), {"{Enter}": "Try again"}),
    "match's result": (then(Player.play_match_to_last_board, "Continue"), {"a": "Rematch"}),
    "computer's turn": (computer_cracking, {"{Enter}": "Skip"}),
    "review": (
        review,
        {
            "{Right}": "Next guess",
            "{Enter}": "Finish",
            "?": "Show a better guess",
            "f": "Codes left",
            "t": "Try guess 2 again",
            "{Esc}": "Back",
        },
    ),
    "review's figures": (
        then(review, "Codes left"),
        {"{Left}": "Previous guess", "{Right}": "Next guess", "{Esc}": "Back"},
    ),
    "retry": (retry, {"?": "Show answer", "*": "Notes", "{Esc}": "Back"}),
    "retry's notes": (then(retry, "Notes"), {"{Enter}": "Close notes"}),
    "retry given up": (then(retry, "Show answer"), {"{Enter}": "Back to the review"}),
    "progress": (
        progress,
        {
            "l": "Lesson",
            "r": "Practise",
            "y": "Calendar",
            "s": "Score table",
            "u": "Past games",
            "g": "Past games",
            "v": "Review last game",
        },
    ),
    "progress with two players": (records_of_two_players, {"o": "Other records"}),
    "other records": (then(records_of_two_players, "Other records"), {"2": "Player 1"}),
    "practice": (then(progress, "Practise"), {"{Right}": "Skip"}),
    "levels": (
        then(title, "Puzzles"),
        {"1": "Easy", "2": "Medium", "3": "Hard", "4": "Fiendish", "n": "Easy"},
    ),
    "puzzle": (puzzle, {"!": "Give up"}),
    "question before giving up": (then(puzzle, "Give up"), {"{Enter}": "Show me"}),
    "blanks in an answer": (blanks_in_answer, {"{Esc}": "Go back"}),
    "solved puzzle": (
        lambda player: puzzle(player).guess(ACCEPTED),
        {"{Enter}": "Next puzzle", "s": "Share", "{Esc}": "Back"},
    ),
    "missed puzzle": (
        lambda player: puzzle(player).guess("22222"),
        {"{Enter}": "Try again", "w": "Solution"},
    ),
    "solution": (then(puzzle, "Give up", "Show me"), {"{Enter}": "Finish", "{Esc}": "Back"}),
    "lessons": (
        then(title, "Learn"),
        {
            "{Enter}": "Reading the marks",
            "a": "Reading the marks",
            "b": "No marks",
            "c": "Wrong holes",
            "i": "Compare",
        },
    ),
    "lesson's example": (lesson_example, {"{Enter}": "Next", "{Right}": "Next", "{Esc}": "Back"}),
    "end of a lesson's example": (end_of_example, {"{Enter}": "Your turn"}),
    "lesson's tasks done": (first_tasks_done, {"{Enter}": "Next"}),
    "lesson's game won": (lambda player: first_game(player).guess("312"), {"{Enter}": "Next lesson"}),
    "lesson's game lost": (lambda player: first_game(player).guess(*["111"] * 8), {"{Enter}": "Try again"}),
    "lesson's missed puzzle": (missed_lesson_puzzle, {"e": "Example", "n": "Next puzzle"}),
    "assistant's form": (
        then(title, "Friends", "Assistant"),
        {"{F4}": "Paste a game", "{Enter}" * 5: "Start", "{Esc}": "Back"},
    ),
    "assistant": (
        assistant,
        {
            "?": "Suggest",
            "=": "Why",
            "{F1}": "Instructions",
            "{F2}": "Change > Correct a turn",
            "{F3}": "Change > Remove a turn",
            "{F4}": "Change",
        },
    ),
    "assistant's failure": (with_failing_coach(assistant), {"{Enter}": "Try again"}),
    "assistant's slip": (
        lambda player: assistant(player).send(TypedLine("12345 4 1")).wait().choose("Back"),
        {"{Enter}": "Find the mistake"},
    ),
    "question before a new game": (then(assistant, "Change", "New game", "Start"), {"{Enter}": "New game"}),
    "assistant's suggestion": (then(assistant, "Suggest"), {"{Enter}": "Enter marks"}),
    "assistant's paste": (
        lambda player: assistant(player).send(Paste("12345 1 1")),
        {"a": "Add", "b": "Other board", "{Enter}": "Replace 1 turn", "{Esc}": "Cancel"},
    ),
}


def outcome(player):
    """Return what the player now sees and has copied, without what differs from one copy to the next."""
    view = player.view._replace(scene=0, behind=None)
    if isinstance(view.body, Board):
        view = view._replace(body=view.body._replace(game=""))
    seen = view, player.flow.take_clipboard(), [type(question) for question in player.coach.asked]
    return re.sub(r"&R-[-\w]+", "", repr(seen))  # a challenge's tail has its sender's random id


def shows_key_beside_label(player, key, label):
    controls = (*player.view.buttons, *getattr(player.body, "entries", ()))
    return any(
        (control.key.upper(), control.label) == (key.strip("{}").upper(), label) for control in controls
    )


@pytest.mark.parametrize(
    ("screen", "key"), [(screen, key) for screen, (_, shortcuts) in SHORTCUTS.items() for key in shortcuts]
)
def test_a_shortcut_does_what_its_label_does(tmp_path, screen, key):
    reach, shortcuts = SHORTCUTS[screen]
    label = shortcuts[key]

    def new_player(folder):
        return reach(Player(tmp_path / folder, secret=SECRET, seeds=itertools.count()))

    player = new_player("by key")
    before, is_shown = outcome(player), shows_key_beside_label(player, key, label)
    after = outcome(player.type(key))
    assert after != before
    # Reaching each screen twice is slow, so the quick suite takes the screen's word where it shows the key.
    if sized(quick=not is_shown, soak=True):
        assert after == outcome(new_player("by label").choose(*label.split(" > ")))


def test_a_number_chooses_its_row_among_rows_with_one_label(home):
    Player.playing(home, "amiga", SECRET).guess("11111")
    Player.playing(home, "amiga", SECRET).guess("22222")
    assert Player(home).choose("Continue").type("2").body.turns[0].guess == "11111"
