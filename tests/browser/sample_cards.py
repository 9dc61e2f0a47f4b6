"""Cards that use every way of drawing a proof, on games that are made up for them."""

from pegwise.app.flow.entry.editor import DraftEditor, erase_button
from pegwise.app.flow.screen import instructions_link, leave_link
from pegwise.app.view.cards import card_message, with_card
from pegwise.app.view.controls import Button, Weight
from pegwise.app.view.views import View
from pegwise.coach.values.cards import Card, MarkKind, PegGroup, Sign
from pegwise.core.facts import CountFact, HoleFact
from pegwise.core.game import Game
from pegwise.core.mark_names import say_exact, say_misplaced
from pegwise.core.rules import Rules
from pegwise.core.symbols import Spelling
from pegwise.wording.sentence import Sentence

BRACKETS = {1: (1, 3), 3: (1, 2), 6: (2, 3, 4)}  # the holes that are spanned in each lit guess


def fullest_card_view(board):
    """Return a game of seven guesses, and a card of 45 words with three brackets, a picture and a key."""
    rules = Rules.named(board)
    spelling, symbols = Spelling(rules), rules.symbols
    game = Game(rules, symbols[0] * rules.holes)
    for turn in range(7):
        places = (turn * turn + hole * (turn // 3 + 1) for hole in range(rules.holes))
        game = game.play("".join(symbols[place % len(symbols)] for place in places))
    first, second, third, *others = symbols
    say, faces = spelling.say, tuple(spelling.faces.values())
    card = Card(
        Sentence("There is no ", say(third), " in the code"),
        Sentence(
            *("Guess 3 earned ", say_exact(rules, 1), " and ", say_misplaced(rules, 2), ", so three of its "),
            *(
                "pegs are in the code. The last peg is ",
                say(first),
                ". That leaves no room at all for ",
                say(third),
                ".",
            ),
        ),
        turns=tuple(BRACKETS),
        signs=(
            Sign(1, BRACKETS[1], MarkKind.EXACT, 1),
            Sign(1, (2,), MarkKind.ANY, 0),
            Sign(3, BRACKETS[3], MarkKind.ANY, 1, supposed=True),
            Sign(3, (rules.holes,), MarkKind.EXACT, 1),
            Sign(6, BRACKETS[6], MarkKind.MISPLACED, 2),
            Sign(6, (1,), MarkKind.ANY, 0),
        ),
        picture=(
            PegGroup((faces[:4],) * 3, Sentence("three of ", spelling.write(symbols[:4]))),
            PegGroup((faces[:1],), "found earlier"),
        ),
        earlier=Sentence("Found earlier: the code has ", say(first), "."),
        facts=(
            HoleFact(first, 2, True),
            CountFact(second, 2, rules.holes),
            *(CountFact(symbol, 0, 0) for symbol in (third, *others[1:20])),
        ),
        supposed=(HoleFact(second, 3, True),),
    )
    editor = DraftEditor(spelling)
    labels = "Suggest a guess", Sentence("Why ", say(first), "?"), "Add to my notes"
    follow_ups = (Button(label, key, Weight.FOLLOW_UP) for label, key in zip(labels, "[+]", strict=True))
    buttons = (
        instructions_link(),
        leave_link(),
        *follow_ups,
        Button("Notes", "N"),
        erase_button(),
        Button("Hint", "?"),
        editor.done_button,
    )
    body = with_card(editor.board(game.turns, "Guess 8"), card)
    return View("A game", body, buttons, "Guess 8 of 10", card_message(rules, card))
