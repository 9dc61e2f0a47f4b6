import re

import pytest

from pegwise.coach import answers
from pegwise.coach.values.cards import cards_that_prove
from pegwise.coach.values.hints import Hint, HintKind
from pegwise.coach.values.questions import AskHint
from pegwise.core.facts import HoleFact
from pegwise.core.marking import Turn, mark, ruled_out_by
from pegwise.core.notebook import Note, Notebook
from pegwise.core.rules import Rules
from pegwise.engine import solver
from pegwise.wording.messages import in_words
from tests.coach.answers.brute_force import codes_that_fit, is_true_of, parse_turns
from tests.coach.reasoning.checks import do_facts_follow, false_cards, random_position
from tests.sizes import sized

CLASSIC = Rules.named("classic")
TURNS = parse_turns("1234 1 1 / 1235 0 1")
ONE_LEFT = parse_turns("3665 2 1 / 1632 3 0")  # 1635
HINTED_BOARDS = ["classic", "bulls", "lock", "5x3", "4x6-digits-distinct-nozero", "amiga"]


def ask_hint(turns=TURNS, told=(), *, rules=CLASSIC, draft="", notes=(), **options):
    """Return the next hint after those `told`, checking what must hold of every hint."""
    notebook = Notebook(frozenset(notes))
    (hint,) = answers.answer(AskHint(rules, turns, draft, tuple(told), notebook=notebook, **options))
    assert hint.played == len(turns)
    assert all(card.heading and card.reason for card in hint.cards)
    assert bool(hint.guess) <= options.get("wants_guess", False)
    return hint


def all_hints(turns, told=(), **options):
    """Ask for hints until no step is worth telling, and return them all."""
    hints = []
    while not hints or hints[-1].facts:
        hints.append(ask_hint(turns, [*told, *hints], **options))
        assert len(hints) < 80
    return hints


def facts_told_by(hints: list[Hint]):
    return [fact for hint in hints for fact in hint.facts_told]


def marked_turns(secret, guesses):
    return tuple(Turn(guess, mark(secret, guess)) for guess in guesses.split())


def test_a_nudge_then_its_step_and_in_the_end_an_offer_that_only_asking_for_a_guess_takes_up():
    *pairs, offer = hints = all_hints(TURNS)
    assert [hint.kind for hint in pairs] == [HintKind.NUDGE, HintKind.FACT] * (len(pairs) // 2)
    for nudge, step in zip(pairs[::2], pairs[1::2], strict=True):
        assert set(nudge.cards[0].turns) <= set(step.cards[0].turns)
        assert (nudge.notes, nudge.cards[0].facts) == ((), ())
    assert {Note("4", True, 4), Note("5", False)} <= {note for hint in pairs for note in hint.notes}
    assert offer.kind is HintKind.OFFER
    assert f"{len(codes_that_fit(CLASSIC, TURNS))} codes fit" in offer.text
    assert offer.text.endswith("You haven't tried purple (6) yet.")
    assert ask_hint(told=hints) == offer
    assert ask_hint(told=hints, wants_guess=True).guess == solver.suggest(CLASSIC, TURNS).guess


@pytest.mark.parametrize("board", ["classic", "bulls", "5x3"])
def test_a_nudge_is_true_of_the_row_that_it_names(board):
    checked = 0
    for seed in range(sized(quick=4, soak=12)):
        rules, _, turns = random_position(board, seed)
        for card in (hint.cards[0] for hint in all_hints(turns, rules=rules) if hint.kind is HintKind.NUDGE):
            if said := re.match(r"Guess (\d+) earned (\w+) (\w*) ?marks?\.", card.reason):
                exact, misplaced = turns[int(said[1]) - 1].mark
                kinds = {"exact": exact, "black": exact, "misplaced": misplaced, "white": misplaced}
                number = kinds.get(said[3], exact + misplaced)
                assert (said[2], card.turns) == (in_words(number) if number else "no", (int(said[1]),))
                checked += 1
    assert checked > sized(quick=3, soak=10)


@pytest.mark.parametrize("board", sized(quick=HINTED_BOARDS[:-1], soak=HINTED_BOARDS))
def test_each_step_is_news_and_rests_only_on_what_the_player_has_seen(board):
    for seed in range(sized(quick=1, soak=3)):
        rules, secret, turns = random_position(board, seed)
        told = []
        for length in range(1, len(turns) + 1):
            blanks = [turn for turn in turns[:length] if not any(turn.mark)]
            for hint in all_hints(turns[:length], told, rules=rules):
                known, facts = facts_told_by(told), facts_told_by([hint])
                assert false_cards(rules, turns[:length], (*hint.background, *hint.cards)) == []
                seen = [card for each in (*told, hint) for card in (*each.background, *each.cards)]
                assert all(cards_that_prove([fact], seen) for card in hint.cards for fact in card.premises)
                assert bool(facts) == (hint.kind is HintKind.FACT)
                if facts:
                    cited = [turns[number - 1] for card in hint.cards for number in card.turns]
                    cited = turns[:length] if "computer" in hint.text else cited
                    assert do_facts_follow(rules, [*blanks, *cited], known, facts)
                    assert set(map(repr, facts)).isdisjoint(map(repr, known))
                    assert all(is_true_of(fact, secret) for fact in facts)
                told.append(hint)


def test_a_guess_with_no_marks_needs_no_hint():
    assert ask_hint(parse_turns("1123 0 0")).kind is ask_hint(()).kind is HintKind.OFFER


def test_before_the_first_guess_no_marks_are_mentioned():
    for hint in ask_hint(()), ask_hint((), wants_guess=True):
        assert hint.cards[0].reason.startswith("This board has 1,296 possible codes.")


def test_on_the_last_guess_no_hint_speaks_of_finding_out_more():
    rules = CLASSIC._replace(guess_limit=len(TURNS) + 1)
    assert "as a test" not in ask_hint(rules=rules, draft="1266").text
    assert all_hints(TURNS, rules=rules)[-1].text.endswith("by the coach's count.")


def test_a_nudge_towards_a_search_makes_a_claim_that_the_player_can_ask_why_of():
    nudge, step, *_ = all_hints(parse_turns("1122 1 0 / 1344 0 1 / 5566 0 1"))
    assert nudge.cards[0].heading == "The marks already show what is in hole 1"
    assert HoleFact("3", 1, True) in step.facts


def test_a_puzzles_answer_that_breaks_a_rule_is_told_which():
    hint = ask_hint(parse_turns("789 0 0"), rules=Rules.named("lock"), draft="112", is_puzzle=True)
    assert hint.text == "The code can't be 112. On this board, the code never has the same peg twice."


def test_what_is_in_the_notebook_is_skipped():
    notes = {note for hint in all_hints(TURNS) for note in hint.notes}
    assert ask_hint(notes=notes).kind is HintKind.OFFER


def test_nothing_is_built_on_a_hunch():
    assert all_hints(TURNS, notes=[Note("6", False)]) == all_hints(TURNS)


def test_a_note_that_the_turns_contradict_is_pointed_out_once():
    hint = ask_hint(notes=[Note("5", True)])
    assert hint.text.startswith("One of your notes is wrong. You noted: The code has blue (5). ")
    assert (hint.cards[-1].turns, hint.notes[-1]) == ((1, 2), Note("5", False))
    assert ask_hint(told=[hint], notes=[Note("5", True)]).kind is HintKind.NUDGE


def test_what_the_last_guesses_went_by_is_not_told():
    turns = marked_turns("1356", "1111 1223 1445")
    facts = facts_told_by(all_hints(turns))
    assert ("1", 1, 1) not in [
        (fact.symbol, fact.at_least, fact.at_most) for fact in facts if hasattr(fact, "at_least")
    ]


def told_holes(hints):
    return {fact.hole: fact.symbol for fact in facts_told_by(hints) if getattr(fact, "holds", False)}


def test_a_certain_hole_is_told_however_long_the_way_to_it():
    assert told_holes(all_hints(marked_turns("1311", "1123 3445 2561"))) == {1: "1", 2: "3", 4: "1"}


@pytest.mark.parametrize("board", ["classic", "lock", "5x3"])
def test_the_hints_end_only_when_every_certain_hole_has_been_told(board):
    for seed in range(sized(quick=8, soak=150)):
        rules, _, turns = random_position(board, seed)
        columns = enumerate(zip(*codes_that_fit(rules, turns), strict=True), 1)
        certain = {hole: held[0] for hole, held in columns if len(set(held)) == 1}
        assert told_holes(all_hints(turns, rules=rules)) == certain, seed


def test_a_fact_from_the_players_notes_comes_with_its_proof():
    turns = parse_turns("1111 2 0 / 1123 2 0 / 4444 0 0")
    hints = all_hints(turns, notes=[Note("2", False), Note("3", False)])
    leaning = next(
        hint for hint in hints if any(fact.symbol in "23" for card in hint.cards for fact in card.premises)
    )
    assert {"2", "3"} <= {fact.symbol for card in leaning.background for fact in card.facts}


def test_with_few_codes_left_and_no_certain_hole_there_is_still_something_to_tell():
    hints = all_hints(marked_turns("4656", "1122 4345 5353"))
    assert HoleFact("3", 1, False) in facts_told_by(hints)
    assert not any("at most three" in hint.text for hint in hints)


def test_a_deliberate_probe_is_not_scolded():
    rules = Rules.named("8x12")
    turns = marked_turns("HIJGGFKG", "AABBCCDD EEFFGGHH IIJJKKLL EEEEFFFF IIIIJJJJ GGGGKKKK")
    hints = all_hints(turns, rules=rules)
    assert not any("overlooked" in hint.text or "last guess" in hint.text for hint in hints)
    assert "may still play it as a test" in ask_hint(turns, rules=rules, draft="HHHHLLLL").text


def test_the_code_is_never_given_unasked():
    offer = ask_hint(ONE_LEFT, wants_guess=True)
    assert (offer.kind, offer.guess, "1635" in offer.text) == (HintKind.OFFER, "", False)
    assert ask_hint(ONE_LEFT, [offer], wants_guess=True).guess == "1635"
    *_, warning, _, offer = all_hints(ONE_LEFT)
    assert "gives the whole code away" in warning.text
    assert offer.kind is HintKind.OFFER


def test_a_draft_that_cannot_be_the_code_is_pointed_out_once():
    assert ask_hint(draft="1235").text.startswith("The code can't be 1235. If 1235 were the code, guess 1")
    hint = ask_hint(draft="1266")
    assert hint.cards[0].turns == (1,)
    assert (
        "guess 1 would have earned two black marks. But it earned one black mark and one white mark."
        in hint.text
    )
    assert false_cards(CLASSIC, TURNS, hint.cards) == []
    assert (
        ask_hint(told=[hint], draft="1266")
        == ask_hint(draft=min(codes_that_fit(CLASSIC, TURNS)))
        == ask_hint()
    )


def test_the_guess_is_the_engines_and_a_probe_is_called_one():
    probes = set()
    for seed in range(30):
        rules, _, turns = random_position("classic", seed)
        if (hint := ask_hint(turns[:2], wants_guess=True)).kind is HintKind.GUESS:
            assert hint.guess == solver.suggest(rules, turns[:2]).guess
            assert hint.guess in hint.text
            assert ("useful test" in hint.text) == bool(ruled_out_by(turns[:2], hint.guess))
            probes.add("useful test" in hint.text)
    assert probes == {True, False}


@pytest.mark.parametrize("board", ["classic", "bulls", "amiga"])
def test_a_puzzle_goes_step_by_step_to_the_end(board):
    rules = Rules.named(board)
    for seed in range(sized(quick=2 if board == "classic" else 1, soak=2)):
        puzzle = answers.worked_puzzle(rules, None, seed + 1)
        hints = all_hints(puzzle.turns, rules=rules, is_puzzle=True, wants_guess=True)
        notebook = Notebook().with_notes(note for hint in hints for note in hint.notes)
        assert "".join(notebook.symbol_held_in(hole + 1) for hole in range(rules.holes)) == puzzle.answer
        assert "You know the whole code" in hints[-1].text
        assert not any(hint.guess for hint in hints)


def test_the_largest_board():
    rules, secret, _ = random_position("12x26", 1)
    turns = marked_turns(secret, "AAAAAABBBBBB CCCCCCDDDDDD EEEEEEFFFFFF GGGGGGHHHHHH")
    assert ask_hint(turns, rules=rules).kind is HintKind.NUDGE
    assert ask_hint(turns, rules=rules, wants_guess=True).cards[0].reason.startswith("There are about ")
