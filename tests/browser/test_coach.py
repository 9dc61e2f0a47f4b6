"""The coach, compiled for the browser, against the same coach on the desktop."""

import pickle

import pytest

from pegwise.coach import answers
from pegwise.coach.values.questions import (
    AskHint,
    AskNextGuess,
    AskOpponent,
    AskPar,
    AskPuzzle,
    AskReview,
    AskSteps,
)
from pegwise.coach.worker.protocol import Request
from pegwise.core.game import Game
from pegwise.core.match import Difficulty, Level
from pegwise.core.rules import AMIGA, Rules
from pegwise.core.symbols import Spelling

pytestmark = pytest.mark.xdist_group("browser")


def test_the_coach_gives_the_desktops_answers(desktop):
    turns = Game(AMIGA, "66025").play("11223").play("44556").play("77884").turns
    large = Rules.named("8x12")
    far = Game(large, "HIJGGFKG").play("AABBCCDD").play("EEFFGGHH").play("IIJJKKLL").turns
    questions = [
        AskHint(AMIGA, turns, "", ()),
        AskHint(large, far, "", (), wants_guess=True),
        AskReview(Spelling(AMIGA), turns),
        AskNextGuess(Spelling(AMIGA), turns),
        AskSteps(Spelling(AMIGA), turns),
        AskOpponent(AMIGA, turns, list(Level)[1], "seed"),
        AskPuzzle(AMIGA, 7, Difficulty.HARD),
        AskPar(AMIGA),
    ]
    expected = [list(answers.answer(question)) for question in questions]
    replies = desktop.page.evaluate(
        """async (requests) => {
            const page = document.querySelector("script[type=module]").src;
            const worker = new Worker(new URL("coach.js", page), {type: "module"});
            const next = () => new Promise((resolve) => (worker.onmessage = ({data}) => resolve(data)));
            const replies = [];
            await next();
            for (const [request, count] of requests) {
                worker.postMessage({request: new Uint8Array(request), language: "en"});
                for (let reply = 0; reply < count; reply++) replies.push([...(await next())]);
            }
            worker.terminate();
            return replies;
        }""",
        [
            [list(pickle.dumps(Request(1, question, "en"))), len(parts)]
            for question, parts in zip(questions, expected, strict=True)
        ],
    )
    answered = [pickle.loads(bytes(reply)).content for reply in replies]
    assert rounded(answered) == rounded([part for parts in expected for part in parts])


def rounded(value):
    """Round every float in an answer, since two maths libraries may differ in a logarithm's last digits."""
    if isinstance(value, tuple | list):
        return [rounded(part) for part in value]
    if hasattr(value, "__dataclass_fields__"):
        return [rounded(getattr(value, name)) for name in value.__dataclass_fields__]
    return round(value, 9) if isinstance(value, float) else value
