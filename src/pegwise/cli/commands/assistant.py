"""`pegwise solve` with no file. It stands apart from `play` because the assistant is slow to import."""

import sys
from argparse import Namespace

from pegwise.app.flow.flow import Flow
from pegwise.app.screens.assistant.assistant import AssistantScreen
from pegwise.cli.exits import NO_CODE_FITS
from pegwise.cli.launch import launch
from pegwise.cli.parser import chosen_board, refuse_flags_for_files
from pegwise.coach.values.questions import Diagnosis
from pegwise.core.game import AssistedGame
from pegwise.core.symbols import Spelling
from pegwise.wording.messages import _


class _PipedAssistant(AssistantScreen):
    """The assistant for a script. It suggests each guess unasked, and saves nothing."""

    @property
    def wants_guess(self) -> bool:
        return True

    def save_game(self, *, is_over: bool) -> None:
        """Save nothing, so that a script never replaces the player's own game."""


def run_assistant(args: Namespace) -> int:
    """Run the assistant line by line, for `solve` with no file. The status is 1 if no code fits."""
    refuse_flags_for_files(args, "--json", "--list", "--steps")
    rules = chosen_board(args)
    spelling = Spelling.from_names(rules, args.symbols)
    opened: list[AssistantScreen] = []

    def open_assistant(flow: Flow) -> None:
        """Show the assistant, with the player's saved game if that is on this board and input isn't piped."""
        is_piped, game = not sys.stdin.isatty(), AssistedGame(spelling, ())
        saved_game = None if is_piped else flow.store.assisted_game()
        if saved_game and saved_game.spelling == spelling:
            game = saved_game
        elif saved_game:
            board = saved_game.spelling.rules.name
            # Translators: The board is given by the name that is typed for it, such as classic or 4x6.
            flow.alert = _("Entering a turn replaces the assistant's game on {board}.", board=board)
        opened.append((_PipedAssistant if is_piped else AssistantScreen)(flow, game))
        flow.show(opened[0])

    launch("plain", rules, open_assistant)
    return NO_CODE_FITS if isinstance(opened[0].advice, Diagnosis) else 0
