"""Joins the screens up: the items of the title and its submenus, and the screen at each destination."""

from collections.abc import Callable, Sequence
from functools import partial

from pegwise.app.flow.flow import Destination, Flow, Wiring
from pegwise.app.flow.screen import Screen
from pegwise.app.flow.settings import look_of
from pegwise.app.screens import destinations
from pegwise.app.screens.common.daily_outcomes import daily_entry, open_titles_daily
from pegwise.app.screens.common.items import Item, Slot
from pegwise.app.screens.friends.class_results import paste_form, saved_results_screen
from pegwise.app.screens.friends.comparison import ComparisonScreen
from pegwise.app.screens.friends.friend_list import FriendsScreen
from pegwise.app.screens.learn.exercise import ExerciseScreen
from pegwise.app.screens.learn.instructions import InstructionsScreen
from pegwise.app.screens.learn.lessons.navigation import LessonMenuScreen, learn_entry
from pegwise.app.screens.learn.lessons.part_screens import lesson_screen
from pegwise.app.screens.learn.practice import practice_screen
from pegwise.app.screens.learn.puzzle_menu import PuzzleMenuScreen
from pegwise.app.screens.learn.puzzle_over import PuzzleOverScreen
from pegwise.app.screens.links import open_links
from pegwise.app.screens.play.computer_game import ComputerGameScreen
from pegwise.app.screens.play.game import GameScreen
from pegwise.app.screens.play.game_over import FinalBoardScreen, GameOverScreen
from pegwise.app.screens.play.two_players import HandOverScreen, MatchResultScreen, SetSecretScreen
from pegwise.app.screens.referee import Phase, Referee, ToPhase
from pegwise.app.screens.results import review
from pegwise.app.screens.results.calendar import CalendarScreen
from pegwise.app.screens.results.past_games import show_past_games
from pegwise.app.screens.results.progress import ProgressScreen
from pegwise.app.screens.results.result_card import ResultCardScreen
from pegwise.app.screens.results.scores import ScoresScreen, latest_table_screen
from pegwise.app.screens.start import setup
from pegwise.app.screens.start.boards import BoardMenuScreen, board_entry
from pegwise.app.screens.start.players import PlayersScreen, player_entry
from pegwise.app.screens.start.send_code import CodeForFriendScreen, SendCodeScreen
from pegwise.app.screens.start.settings import SettingsScreen
from pegwise.app.screens.start.title import AmigaMenuScreen, TitleScreen
from pegwise.app.screens.start.unfinished_games import continue_unfinished, resume_entry
from pegwise.app.view.controls import Entry, Icon
from pegwise.app.view.views import Look
from pegwise.core.rules import AMIGA, Rules
from pegwise.wording.messages import _
from pegwise.wording.sentence import Face

EXIT = Item(lambda flow: Entry("Q", _("Exit"), _("Unfinished games are kept.")), Flow.quit, Slot.AMIGA_MENU)
_AMIGA_PEGS = tuple(map(Face, "15382", ("red", "blue", "yellow", "magenta", "orange")))


def _amiga_entries() -> tuple[Entry, Entry, Entry, Entry]:
    """Return the entries of the Amiga's own menu, which other menus have too."""
    return (
        Entry("1", _("One player"), _("Crack the computer's code."), icon=Icon.PERSON),
        Entry("2", _("Two players"), _("Take turns to set and to crack."), icon=Icon.PEOPLE),
        Entry("S", _("Score table"), _("The best ten on each board."), icon=Icon.CUP),
        Entry("I", _("Instructions"), _("The rules and the controls."), icon=Icon.BOOK),
    )


def _in_look(look: Look, screen: Screen) -> Screen:
    """Give a screen its own look, which the screens that open over it share, and return it."""
    screen.look = look
    return screen


def _amiga_menu_board(flow: Flow) -> Rules:
    """Return the board for the Amiga menu's keys: the Amiga's own, until the player has chosen another."""
    return flow.chosen_board or AMIGA


def _amiga_key_screen(form: Callable[[Flow, Rules], Screen], flow: Flow) -> Screen:
    """Return the form behind the title's key 1 or 2. On the Amiga's board, it begins the Amiga game."""
    rules = _amiga_menu_board(flow)
    return _in_look(Look.AMIGA if rules == AMIGA else Look.SYSTEM, form(flow, rules))


def _amiga_game_screen(flow: Flow) -> Screen:
    one_player, two_players, scores, instructions = _amiga_entries()
    items = (
        Item(one_player, lambda flow: setup.one_player_form(flow, AMIGA)),
        Item(two_players, lambda flow: setup.two_players_form(flow, AMIGA)),
        Item(scores, lambda flow: ScoresScreen(flow, AMIGA)),
        Item(instructions, InstructionsScreen),
    )
    return AmigaMenuScreen(flow, _("Amiga game"), items)


def assistant_screen(flow: Flow) -> Screen:
    # This is imported late, since it brings the reader of written games, which would slow every start.
    from pegwise.app.screens.assistant import assistant

    return assistant.assistant_screen(flow)


def friends_screen(flow: Flow) -> Screen:
    paste = Entry("P", _("Paste results"), _("Turn a class's messages into one table."), icon=Icon.TABLE)
    return FriendsScreen(flow, [*_ways_to_play(), Item(paste, paste_form)])


def _ways_to_play() -> list[Item]:
    _one_player, two_players, *_others = _amiga_entries()
    send = Entry("M", _("Send a code"), _("Make a challenge for a friend."), icon=Icon.SEND)
    computer = Entry("C", _("Play the computer"), _("A match, at one of three levels."), icon=Icon.COMPUTER)
    challenge = Entry("F", _("Friend's challenge"), _("Crack a code that was sent to you."), icon=Icon.LETTER)
    assistant = Entry("A", _("Assistant"), _("Help with a game on a real board."), icon=Icon.BULB)
    return [
        Item(send, lambda flow: CodeForFriendScreen(flow, flow.board)),
        Item(two_players, lambda flow: setup.two_players_form(flow, flow.board)),
        Item(computer, setup.computer_form),
        Item(challenge, setup.challenge_form),
        Item(assistant, assistant_screen),
    ]


def _progress_items() -> list[Item]:
    calendar = Entry("Y", _("Calendar"), _("Past daily codes."))
    return [
        Item(Entry("T", _("Your progress"), _("How you are doing, and what to work on.")), ProgressScreen),
        Item(calendar, lambda flow: CalendarScreen(flow, flow.board)),
        Item(Entry("U", _("Past games"), _("Review any game that you finished.")), show_past_games),
        Item(review.last_game_entry, review.last_game_review_screen),
    ]


def _title_screen(last_items: Sequence[Item], more_settings: Sequence[Item], flow: Flow) -> Screen:
    one_player, two_players, scores, instructions = _amiga_entries()
    new_game = Entry("W", _("New game"))
    # Translators: The labels and details of the title screen stand on small tiles, so keep them short.
    amiga = Entry("K", _("Amiga game"), _("1 or 2 players"), _AMIGA_PEGS)
    psion = Entry("L", _("Psion game"), _("3 to 12 letters"), tuple(map(Face, "BCDE")))
    puzzles = Entry("P", _("Puzzles"), _("A few marks leave one code. Which?"), icon=Icon.JIGSAW)
    friends = Entry("O", _("Friends"), _("Your scores with them, and ways to play."), icon=Icon.PEOPLE)
    progress = Entry("H", _("Progress"), _("Your record, scores and past games."), icon=Icon.CHART)
    settings = Entry("E", _("Settings"), _("Looks, help, your name and who plays."))
    items = (
        Item(player_entry, PlayersScreen, Slot.PLAYER),
        Item(resume_entry, continue_unfinished, Slot.CONTINUE),
        Item(setup.play_entry, setup.play_chosen_board, Slot.PLAY),
        Item(
            new_game, partial(BoardMenuScreen, then=setup.play_chosen_board), Slot.NEW_GAME, is_listed=False
        ),
        Item(board_entry, BoardMenuScreen, Slot.BOARD),
        Item(daily_entry, open_titles_daily, Slot.DAILY),
        Item(amiga, _amiga_game_screen, Slot.ORIGINALS),
        Item(psion, lambda flow: _in_look(Look.PSION, setup.psion_game_form(flow)), Slot.ORIGINALS),
        Item(puzzles, lambda flow: PuzzleMenuScreen(flow, flow.board), Slot.SECTIONS),
        Item(learn_entry, LessonMenuScreen, Slot.SECTIONS),
        Item(friends, friends_screen, Slot.SECTIONS),
        Item(progress, ProgressScreen, Slot.SECTIONS, is_listed=False),
        Item(one_player, partial(_amiga_key_screen, setup.one_player_form), Slot.AMIGA_MENU),
        Item(two_players, partial(_amiga_key_screen, setup.two_players_form), Slot.AMIGA_MENU),
        Item(scores, lambda flow: latest_table_screen(flow, _amiga_menu_board(flow)), Slot.AMIGA_MENU),
        *_ways_to_play(),
        *_progress_items(),
        Item(settings, lambda flow: SettingsScreen(flow, more_settings), Slot.SETTINGS),
        *more_settings,
        Item(instructions, InstructionsScreen, Slot.AMIGA_MENU),
        *last_items,
    )
    return TitleScreen(flow, "Pegwise", items)


_SCREENS_BY_PHASE: dict[Phase, Callable[[Referee], Screen]] = {
    Phase.SETTING: SetSecretScreen,
    Phase.HANDING_OVER: HandOverScreen,
    Phase.CRACKING: GameScreen,
    Phase.COMPUTER_CRACKING: ComputerGameScreen,
    Phase.GAME_OVER: GameOverScreen,
    Phase.PUZZLE_OVER: PuzzleOverScreen,
    Phase.RESULT: ResultCardScreen,
    Phase.LOOKING_BACK: FinalBoardScreen,
    Phase.MATCH_OVER: MatchResultScreen,
    Phase.SCORES: lambda referee: ScoresScreen(referee.flow, referee.match.rules, referee),
}


def _screen_for(flow: Flow, destination: Destination) -> Screen:
    match destination:
        case ToPhase(referee, phase):
            return _in_look(look_of(flow.store, referee.match), _SCREENS_BY_PHASE[phase](referee))
        case destinations.ToReview(played, guess):
            return review.review_screen(flow, played, guess)
        case destinations.ToReviewOfWrittenGame(spelling, turns):
            return review.ReviewScreen(flow, spelling, turns)
        case destinations.ToCalendar(rules):
            return CalendarScreen(flow, rules)
        case destinations.ToExercise():
            return ExerciseScreen(flow, destination)
        case destinations.ToPractice(first):
            return practice_screen(flow, first)
        case destinations.ToLesson(name, part):
            return lesson_screen(flow, name, part)
        case destinations.ToCodeForFriend(rules):
            return CodeForFriendScreen(flow, rules)
        case destinations.ToSendCode(challenge):
            return SendCodeScreen(flow, challenge)
        case destinations.ToClassResults(challenge):
            return saved_results_screen(flow, challenge)
        case destinations.ToComparison(challenge, friend_id):
            return ComparisonScreen(flow, challenge, friend_id)
        case _:
            raise LookupError(f"No screen stands at {type(destination).__name__}.")


def build_wiring(last_items: Sequence[Item] = (), settings: Sequence[Item] = ()) -> Wiring:
    """Return the functions that open the screens. The arguments add title screen and settings items.

    Those items outlast a change of language, so their entries should be functions.
    """
    return Wiring(partial(_title_screen, last_items, settings), InstructionsScreen, open_links, _screen_for)
