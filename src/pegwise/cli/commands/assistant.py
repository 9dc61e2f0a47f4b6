"""`pegwise solve` with no file: the assistant, line by line."""

import sys
from argparse import Namespace

from pegwise.app.flow.flow import Flow
from pegwise.app.screens.assistant.assistant import Assistant
from pegwise.cli.launch import launch
from pegwise.cli.parser import refuse_flags_for_files
from pegwise.cli.statuses import NO_CODE_FITS
from pegwise.coach.values.solutions import Diagnosis
from pegwise.core.assisted import AssistedGame
from pegwise.core.rules import AMIGA, Rules
from pegwise.core.symbols import Spelling


class _PipedAssistant(Assistant):
    """For a script: it suggests each guess unasked, and leaves the player's saved game alone."""

    @property
    def wants_guess(self) -> bool:
        return True

    def keep(self, *, is_over: bool) -> None:
        pass


def run(args: Namespace) -> int:
    refuse_flags_for_files(args, "--json", "--list", "--steps")
    rules = Rules.named((args.board or AMIGA).name, args.limit)
    spelling = Spelling.renamed(rules, args.symbols)
    opened: list[Assistant] = []

    def open_assistant(flow: Flow) -> None:
        is_piped, game = not sys.stdin.isatty(), AssistedGame(spelling, ())
        kept = None if is_piped else flow.store.assisted_game()
        if kept and kept.spelling == spelling:
            game = kept
        elif kept:
            flow.alert = f"Entering a turn replaces the assistant's game on {kept.spelling.rules.name}."
        opened.append((_PipedAssistant if is_piped else Assistant)(flow, game))
        flow.show(opened[0])

    launch("plain", rules, open_assistant)
    return NO_CODE_FITS if isinstance(opened[0].advice, Diagnosis) else 0
