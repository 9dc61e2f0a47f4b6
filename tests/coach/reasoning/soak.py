"""Checks every step and card of many random positions on many boards: python -m tests.coach.reasoning.soak"""

import argparse
from collections import Counter

from pegwise.coach import answers
from pegwise.coach.values.questions import AskHint
from pegwise.core.symbols import Spelling
from tests.coach.reasoning.checks import HUGE_BOARDS, LISTED_BOARDS, check_steps, false_cards, random_position


def cards_of_some_hints(rules, turns):
    """Return the cards of the first few hints, asked for with a draft that may not fit."""
    hints = ()
    for _ in range(5):
        hints += tuple(answers.answer(AskHint(rules, turns, turns[0].guess[::-1], hints)))
    return [card for hint in hints for card in (*hint.background, *hint.cards)]


def count_false_steps(boards, positions, first_seed):
    """Explain random positions, print each false step or card, and return how many there were."""
    tally = Counter()
    for number in range(positions):
        board, seed = boards[number % len(boards)], first_seed + number // len(boards)
        rules, _, turns = random_position(board, seed)
        steps = answers.explain(Spelling(rules), turns)
        for step, verdict in zip(steps, check_steps(rules, turns, steps), strict=True):
            tally[verdict] += 1
            if verdict is False:
                print(f"False, on {board} with seed {seed}: {step}")
        if board in LISTED_BOARDS:
            cards = [*(card for step in steps for card in step.cards), *cards_of_some_hints(rules, turns)]
            tally["signs"] += sum(len(card.signs) for card in cards)
            tally["supposed"] += sum(sign.supposed for card in cards for sign in card.signs)
            for card in false_cards(rules, turns, cards):
                tally["false cards"] += 1
                print(f"False, on {board} with seed {seed}: {card}")
    print(
        f"{positions:,} positions on {len(boards)} boards: {tally[True]:,} steps true, {tally[False]} false, "
        f"{tally[None]} unsettled. {tally['signs']:,} signs, {tally['supposed']:,} of them supposed: "
        f"{tally['false cards']} cards false.",
        flush=True,
    )
    return tally[False] + tally["false cards"]


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.coach.reasoning.soak", description=__doc__)
    parser.add_argument("--positions", type=int, default=10_000, help="checked against every code")
    parser.add_argument("--huge", type=int, default=120, help="more, checked by the engine's search")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    false = count_false_steps(LISTED_BOARDS, args.positions, args.seed) + count_false_steps(
        HUGE_BOARDS, args.huge, args.seed
    )
    raise SystemExit(bool(false))


if __name__ == "__main__":
    main()
