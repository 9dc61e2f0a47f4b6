"""Tours that between them visit every kind of screen.

Each tour starts from the title, and yields the name of each screen while that screen is showing.
"""

from tests.browser.tab import challenge_link

WRITTEN_GAME = "1122 1 0\n3344 0 2"


def _arrive(tab, name, words):
    """Wait for the screen to be finished, check that it shows these words, and return its name."""
    assert words in tab.wait_for_coach().page.inner_text(".live"), name
    return name


def first_screens(tab):
    yield _arrive(tab, "title", "Today's code")
    # The title's keys B, I and G always work, but whether it has buttons for them depends on the player.
    yield _arrive(tab.type("b"), "boards", "Classic")
    yield _arrive(tab.choose("Your own board"), "own-board", "Holes")
    yield _arrive(tab.go_to_title().choose("Friends"), "friends", "Send a code")
    yield _arrive(tab.choose("Back", "Settings"), "settings", "On the pegs")
    yield _arrive(tab.choose("Export and import"), "export", "backup")
    yield _arrive(tab.go_to_title().type("i"), "rules", "How to play")
    yield _arrive(tab.choose("Back", "Amiga game"), "amiga-menu", "Two players")
    yield _arrive(tab.choose("Back", "Psion game"), "psion-form", "Psion")
    yield _arrive(tab.go_to_title().type("g"), "first-game", "Done")


def game_and_review(tab):
    tab.follow(challenge_link("amiga", "66015")).paste_guesses("22113", "44556", "77884")
    yield _arrive(tab.type("56"), "play", "Done")
    yield _arrive(tab.choose("Hint", "Give me a hint"), "hint", "Done")
    yield _arrive(tab.choose("Show me why"), "reason", "Done")
    yield _arrive(tab.choose("Notes", "Grid").type("5{Down}13366"), "notebook", "Close notes")
    yield _arrive(tab.choose("Close notes", "Grid", "Leave"), "leaving", "Leave")
    tab.choose("Play on").type("{Up}{Up}{Up}{Up}")
    yield _arrive(tab.paste_guesses("57700", "66015"), "card", "Cracked in 5")
    yield _arrive(tab.type("b"), "won", "won in 5")
    yield _arrive(tab.choose("Back", "4. 57700"), "review", "Review")
    yield _arrive(tab.type("{Right}{Right}{Right}"), "review-later", "Review")
    yield _arrive(tab.type("{Left}").choose("Codes left"), "figures", "Codes left")


def two_player_match(tab):
    yield _arrive(tab.choose("Friends", "Two players"), "form", "Two players")
    yield _arrive(tab.start_match("Ann", "Bartholomew the Bold").type("123"), "setting", "Ann")
    yield _arrive(tab.type("4").choose("Done"), "hand-over", "Over to")
    tab.choose("Ready").guess("1234").choose("Continue")
    tab.guess("6565").choose("Ready").guess("1111", "6565")
    yield _arrive(tab.choose("Continue"), "result", "Rematch")
    yield _arrive(tab.go_to_title().choose("Progress", "Score table"), "scores", "Score table")
    yield _arrive(tab.go_to_title(), "title-with-players", "Player")
    yield _arrive(tab.choose("Player"), "players", "Combine two names")


def largest_board(tab):
    tab.follow(challenge_link("12x26", "HIJGGFKGZZAB"))
    tab.paste_guesses("AABBCCDDEEFF", "GGHHIIJJKKLL", "MMNNOOPPQQRR")
    yield _arrive(tab.type("HIJ"), "12x26", "Done")
    yield _arrive(tab.choose("Notes", "Grid").type("A{Down}BCC"), "12x26-notebook", "Close notes")


def lessons_and_puzzles(tab):
    yield _arrive(tab.choose("Learn"), "lessons", "Learn")
    yield _arrive(tab.choose("Wrong holes", "Next"), "lesson", "Lesson")
    yield _arrive(tab.go_to_title().choose("Puzzles"), "levels", "Fiendish")
    yield _arrive(tab.choose("Easy"), "puzzle", "Done")


def assistant(tab):
    yield _arrive(tab.choose("Friends", "Assistant"), "assistant-form", "The assistant")
    yield _arrive(tab.choose("Start").wait_for_coach().choose("Paste a game"), "pasting", "Paste")
    tab.find("textarea").fill(WRITTEN_GAME)
    yield _arrive(tab.settle().choose("Next").type("{Enter}"), "assistant", "Erase")
    tab.type("1122{Enter}").fill_in({"Black": "2", "White": "1"})
    yield _arrive(tab, "marks", "Marks for")
    yield _arrive(tab.choose("Done"), "slip", "Change it to")


def past_games(tab):
    for secret in ("1112", "1113", "1114"):  # one finished game, and two that aren't
        tab.follow(challenge_link("classic", secret)).paste_guesses("1112").go_to_title()
    yield _arrive(tab.choose("Progress"), "progress", "Calendar")
    yield _arrive(tab.choose("Calendar"), "calendar", "Choose a day")
    yield _arrive(tab.go_to_title().choose("Continue"), "resume", "Continue which")


TOURS = (
    first_screens,
    game_and_review,
    two_player_match,
    largest_board,
    lessons_and_puzzles,
    assistant,
    past_games,
)
