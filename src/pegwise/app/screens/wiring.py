"""Joins the screens up: the items of the title and its submenus, and the screen at each destination."""

from collections.abc import Callable, Sequence
from functools import partial

from pegwise.app.flow.flow import Destination, Flow, Wiring
from pegwise.app.flow.screen import Screen
from pegwise.app.flow.settings import look_of
from pegwise.app.screens import destinations
from pegwise.app.screens.common.daily_outcomes import daily_entry, open_titles_daily
from pegwise.app.screens.common.items import Item, Slot
from pegwise.app.screens.friends.class_results import paste_form, saved_results_screen, tables_screen
from pegwise.app.screens.friends.comparison import ComparisonScreen
from pegwise.app.screens.friends.friend_list import FriendsScreen
from pegwise.app.screens.learn.exercise import ExerciseScreen
from pegwise.app.screens.learn.instructions import InstructionsScreen
from pegwise.app.screens.learn.lessons.navigation import LessonMenuScreen, learn_entry
from pegwise.app.screens.learn.lessons.part_screens import lesson_screen
from pegwise.app.screens.learn.practice import practice_screen
from pegwise.app.screens.learn.puzzle_menu import PuzzleMenuScreen, PuzzleSheetScreen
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
from pegwise.app.screens.start.originals import AmigaMenuScreen, in_look
from pegwise.app.screens.start.players import PlayersScreen, player_entry
from pegwise.app.screens.start.send_code import CodeForFriendScreen, SendCodeScreen
from pegwise.app.screens.start.settings import SettingsScreen
from pegwise.app.screens.start.title import TitleScreen
from pegwise.app.screens.start.unfinished_games import continue_unfinished, resume_entry
from pegwise.app.view.controls import Entry, Icon
from pegwise.app.view.views import Look
from pegwise.core.rules import AMIGA, Rules
from pegwise.wording.sentence import Face

EXIT = Item(Entry("Q", "Exit", "Unfinished games are kept."), Flow.quit, Slot.AMIGA_MENU)
_AMIGA_PEGS = tuple(map(Face, "15382", ("red", "blue", "yellow", "magenta", "orange")))
_AMIGA_GAME = Entry("K", "Amiga game", "1 or 2 players", _AMIGA_PEGS)
_PSION_GAME = Entry("L", "Psion game", "3 to 12 letters", tuple(map(Face, "BCDE")))
_PUZZLES = Entry("P", "Puzzles", "A few marks leave one code. Which?", icon=Icon.JIGSAW)
_PROGRESS = Entry("H", "Progress", "Your record, scores and past games.", icon=Icon.CHART)
_NEW_GAME = Entry("W", "New game")
_SEND_A_CODE = Entry("M", "Send a code", "Make a challenge for a friend.", icon=Icon.SEND)
_FRIENDS = Entry("O", "Friends", "Your scores with them, and ways to play.", icon=Icon.PEOPLE)
_ONE_PLAYER = Entry("1", "One player", "Crack the computer's code.", icon=Icon.PERSON)
_TWO_PLAYERS = Entry("2", "Two players", "Take turns to set and to crack.", icon=Icon.PEOPLE)
_SCORES = Entry("S", "Score table", "The best ten on each board.", icon=Icon.CUP)
_INSTRUCTIONS = Entry("I", "Instructions", "The rules and the controls.", icon=Icon.BOOK)


def _amiga_menu_board(flow: Flow) -> Rules:
    """Return the board for the Amiga menu's keys: the Amiga's own, until the player has chosen another."""
    return flow.chosen_board or AMIGA


def _amiga_key_screen(form: Callable[[Flow, Rules], Screen], flow: Flow) -> Screen:
    """Return the form behind the title's key 1 or 2. On the Amiga's board, it begins the Amiga game."""
    rules = _amiga_menu_board(flow)
    return in_look(Look.AMIGA if rules == AMIGA else Look.SYSTEM, form(flow, rules))


def _amiga_game_screen(flow: Flow) -> Screen:
    items = (
        Item(_ONE_PLAYER, lambda flow: setup.one_player_form(flow, AMIGA)),
        Item(_TWO_PLAYERS, lambda flow: setup.two_players_form(flow, AMIGA)),
        Item(_SCORES, lambda flow: ScoresScreen(flow, AMIGA)),
        Item(_INSTRUCTIONS, InstructionsScreen),
    )
    return AmigaMenuScreen(flow, items)


def _assistant_screen(flow: Flow) -> Screen:
    # This is imported late, since it brings the reader of written games, which would slow every start.
    from pegwise.app.screens.assistant.assistant import assistant_screen

    return assistant_screen(flow)


_TITLE_ITEMS = (
    Item(player_entry, PlayersScreen, Slot.PLAYER),
    Item(resume_entry, continue_unfinished, Slot.CONTINUE),
    Item(setup.play_entry, setup.play_chosen_board, Slot.PLAY),
    Item(_NEW_GAME, partial(BoardMenuScreen, then=setup.play_chosen_board), Slot.NEW_GAME, is_listed=False),
    Item(board_entry, BoardMenuScreen, Slot.BOARD),
    Item(daily_entry, open_titles_daily, Slot.DAILY),
    Item(_AMIGA_GAME, _amiga_game_screen, Slot.ORIGINALS),
    Item(_PSION_GAME, lambda flow: in_look(Look.PSION, setup.psion_game_form(flow)), Slot.ORIGINALS),
    Item(_PUZZLES, lambda flow: PuzzleMenuScreen(flow, flow.board), Slot.SECTIONS),
    Item(learn_entry, LessonMenuScreen, Slot.SECTIONS),
    Item(_FRIENDS, lambda flow: FriendsScreen(flow, _FRIENDS_ITEMS), Slot.SECTIONS),
    Item(_PROGRESS, ProgressScreen, Slot.SECTIONS, is_listed=False),
    Item(_ONE_PLAYER, partial(_amiga_key_screen, setup.one_player_form), Slot.AMIGA_MENU),
    Item(_TWO_PLAYERS, partial(_amiga_key_screen, setup.two_players_form), Slot.AMIGA_MENU),
    Item(_SCORES, lambda flow: latest_table_screen(flow, _amiga_menu_board(flow)), Slot.AMIGA_MENU),
)
_WAYS_TO_PLAY = (
    Item(_SEND_A_CODE, lambda flow: CodeForFriendScreen(flow, flow.board)),
    Item(_TWO_PLAYERS, lambda flow: setup.two_players_form(flow, flow.board)),
    Item(
        Entry("C", "Play the computer", "A match, at one of three levels.", icon=Icon.COMPUTER),
        setup.computer_form,
    ),
    Item(
        Entry("F", "Friend's challenge", "Crack a code that was sent to you.", icon=Icon.LETTER),
        setup.challenge_form,
    ),
    Item(Entry("A", "Assistant", "Help with a game on a real board.", icon=Icon.BULB), _assistant_screen),
)
_FRIENDS_ITEMS: tuple[Item, ...] = (
    *_WAYS_TO_PLAY,
    Item(Entry("P", "Paste results", "Turn a class's messages into one table.", icon=Icon.TABLE), paste_form),
)
_PROGRESS_ITEMS = (
    Item(Entry("T", "Your progress", "How you are doing, and what to work on."), ProgressScreen),
    Item(Entry("Y", "Calendar", "Past daily codes."), lambda flow: CalendarScreen(flow, flow.board)),
    Item(Entry("U", "Past games", "Review any game that you finished."), show_past_games),
    Item(review.last_game_entry, review.last_game_review_screen),
)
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
            return in_look(look_of(flow.store, referee.match), _SCREENS_BY_PHASE[phase](referee))
        case destinations.ToReview(played, guess):
            return review.review_screen(flow, played, guess)
        case destinations.ToReviewOfWrittenGame(spelling, turns):
            return review.ReviewScreen(flow, spelling, turns)
        case destinations.ToCalendar(rules, months_back):
            return CalendarScreen(flow, rules, months_back)
        case destinations.ToProgress():
            return ProgressScreen(flow)
        case destinations.ToAssistant():
            return _assistant_screen(flow)
        case _:
            return _learning_screen_for(flow, destination)


def _learning_screen_for(flow: Flow, destination: Destination) -> Screen:
    match destination:
        case destinations.ToExercise():
            return ExerciseScreen(flow, destination)
        case destinations.ToPractice(first):
            return practice_screen(flow, first)
        case destinations.ToPuzzles(rules):
            return PuzzleMenuScreen(flow, rules)
        case destinations.ToPuzzleSheet(rules, level, seed):
            return PuzzleSheetScreen(flow, rules, level, seed)
        case destinations.ToLessons():
            return LessonMenuScreen(flow)
        case destinations.ToLesson(name, part):
            return lesson_screen(flow, name, part)
        case _:
            return _friends_screen_for(flow, destination)


def _friends_screen_for(flow: Flow, destination: Destination) -> Screen:
    match destination:
        case destinations.ToFriends():
            return FriendsScreen(flow, _FRIENDS_ITEMS)
        case destinations.ToCodeForFriend(rules):
            return CodeForFriendScreen(flow, rules)
        case destinations.ToSendCode(challenge):
            return SendCodeScreen(flow, challenge)
        case destinations.ToClassResults(challenge):
            return saved_results_screen(flow, challenge)
        case destinations.ToResultTables(tables, warnings):
            return tables_screen(flow, tables, warnings)
        case destinations.ToComparison(challenge, friend_id):
            return ComparisonScreen(flow, challenge, friend_id)
        case _:
            raise LookupError(f"No screen stands at {type(destination).__name__}.")


def build_wiring(last_items: Sequence[Item] = (), settings: Sequence[Item] = ()) -> Wiring:
    """Return the functions that open the screens. The arguments add title screen and settings items."""
    settings_entry = Entry("E", "Settings", "Looks, help, your name and who plays.")
    items = (
        *_TITLE_ITEMS,
        *_WAYS_TO_PLAY,
        *_PROGRESS_ITEMS,
        Item(settings_entry, lambda flow: SettingsScreen(flow, settings), Slot.SETTINGS),
        *settings,
        Item(_INSTRUCTIONS, InstructionsScreen, Slot.AMIGA_MENU),
        *last_items,
    )
    title = partial(TitleScreen, title="Pegwise", items=items)
    return Wiring(title, InstructionsScreen, open_links, _screen_for)
