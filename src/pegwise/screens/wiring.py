"""Joins the screens up: what is on the title, and which screen stands at each destination."""

from collections.abc import Callable, Sequence

from pegwise.flow.flow import Destination, Flow, Wiring
from pegwise.flow.screen import Screen
from pegwise.screens import destinations as to
from pegwise.screens.assistant.assistant import open_assistant
from pegwise.screens.learn.instructions import Instructions
from pegwise.screens.learn.lessons.menu import Lessons, learn_entry
from pegwise.screens.learn.lessons.running import example_of
from pegwise.screens.learn.practice import start_practice
from pegwise.screens.learn.puzzle import Levels
from pegwise.screens.learn.puzzle_over import PuzzleOver
from pegwise.screens.learn.retry import Trying
from pegwise.screens.new_games import open_daily, start_challenge
from pegwise.screens.play.cracking import Play
from pegwise.screens.play.ended import Ended
from pegwise.screens.play.opponent import ComputerCracks
from pegwise.screens.play.two_players import HandOver, MatchResult, SetSecret
from pegwise.screens.referee import AtStage, Referee, Stage
from pegwise.screens.results.daily import DailyResult, daily_entry
from pegwise.screens.results.record import show_records
from pegwise.screens.results.review import Reviewing, last_game_entry, review_last_game, review_of_played
from pegwise.screens.results.scores import Scores
from pegwise.screens.results.share import SendCode, Share
from pegwise.screens.start import setup
from pegwise.screens.start.boards import BoardChoice, board_entry
from pegwise.screens.start.own_code import OwnCode
from pegwise.screens.start.resume import offer_unfinished, resume_entry
from pegwise.screens.start.title import Item, Title
from pegwise.view.controls import Entry

EXIT = Item(Entry("Q", "Exit", "Unfinished games are kept."), Flow.quit)
_LEADING = (
    Item(resume_entry, offer_unfinished),
    Item(daily_entry, lambda flow: open_daily(flow, flow.board)),
    Item(setup.one_player_entry, setup.one_player_form),
    Item(Entry("L", "Letter game", "The Psion game: 3 to 12 letters."), setup.letter_game_form),
    Item(Entry("P", "Puzzle", "A few marks leave one code. Which?"), lambda flow: Levels(flow, flow.board)),
    Item(learn_entry, Lessons),
)
_OTHERS = (
    Item(Entry("2", "Two players", "Take turns to set and to crack."), setup.two_players_form),
    Item(Entry("C", "Play the computer", "A match, at one of three levels."), setup.computer_form),
    Item(Entry("M", "Send a code", "Make a challenge for a friend."), OwnCode),
    Item(Entry("F", "Friend's challenge", "Crack a code that was sent to you."), setup.challenge_form),
    Item(Entry("A", "Assistant", "Help with a game on a real board."), open_assistant),
    Item(board_entry, BoardChoice),
    Item(Entry("S", "Score table", "The best ten on each board."), lambda flow: Scores(flow, flow.board)),
    Item(Entry("T", "Track record", "Each player's figures and finished games."), show_records),
    Item(last_game_entry, review_last_game),
    Item(Entry("I", "Instructions", "The rules and the controls."), Instructions),
)
_STAGES: dict[Stage, Callable[[Referee], Screen]] = {
    Stage.SETTING: SetSecret,
    Stage.HANDING_OVER: HandOver,
    Stage.CRACKING: Play,
    Stage.COMPUTER_CRACKING: ComputerCracks,
    Stage.GAME_OVER: Ended,
    Stage.PUZZLE_OVER: PuzzleOver,
    Stage.DAILY_OVER: lambda referee: DailyResult(referee.flow, referee.match, referee),
    Stage.MATCH_OVER: MatchResult,
    Stage.SCORES: lambda referee: Scores(referee.flow, referee.match.rules, referee),
}


def _screen_for(flow: Flow, destination: Destination) -> Screen:
    match destination:
        case AtStage(referee, stage):
            return _STAGES[stage](referee)
        case to.Review(played):
            return review_of_played(flow, played)
        case to.ReviewOf(spelling, turns):
            return Reviewing(flow, spelling, turns)
        case to.Exercise():
            return Trying(flow, destination)
        case to.Practise():
            return start_practice(flow)
        case to.Share(played):
            return Share(flow, played)
        case to.SendCode(rules, code):
            return SendCode(flow, rules, code)
        case to.DailyResult(match, name):
            return DailyResult(flow, match, name=name)
        case to.Assistant():
            return open_assistant(flow)
        case to.Lessons():
            return Lessons(flow)
        case to.Lesson(name):
            return example_of(flow, name)
        case _:
            raise LookupError(f"No screen stands at {type(destination).__name__}.")


def wiring(last: Sequence[Item] = ()) -> Wiring:
    """`last` are the title's entries that depend on where Pegwise runs."""
    return Wiring(
        lambda flow: Title(flow, _LEADING, (*_OTHERS, *last)), Instructions, start_challenge, _screen_for
    )
