"""A language changes the coach's words, and how much of a card is drawn, but never what is proved."""

import pytest

from pegwise.coach.answers.puzzles import worked_puzzle
from pegwise.coach.values.cards import Card
from pegwise.core.mark_names import say_why_ruled_out
from pegwise.core.marking import Mark, Turn
from pegwise.core.match import Difficulty
from pegwise.core.symbols import Spelling
from pegwise.wording.languages import language_names, use_language
from tests.coach.answers.test_hints import CLASSIC, all_hints
from tests.sizes import sized


def proved_by(cards):
    return [(card.turns, card.signs, card.premises, card.facts, card.supposed) for card in cards]


@pytest.mark.parametrize("level", [Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD])
def test_a_seeded_puzzle_and_its_hints_are_the_same_in_every_language(level):
    runs, texts = [], set()
    for language in sized(quick=["en", "fr"], soak=language_names()):
        use_language(language)
        puzzle = worked_puzzle(CLASSIC, level, 7)
        hints = all_hints(puzzle.turns, is_puzzle=True)
        told = [(hint.kind, hint.facts, proved_by((*hint.cards, *hint.background))) for hint in hints]
        runs.append((puzzle.turns, puzzle.answer, told))
        texts.add(hints[0].text)
    assert len(texts) == len(runs) > 1
    assert all(run == runs[0] for run in runs)


def test_a_no_break_space_adds_no_word_to_a_card():
    assert Card("Pourquoi\xa0?", "Une fiche «\xa0noire\xa0».").word_count == 4


def test_a_sentence_about_zero_marks_can_negate_its_verb():
    use_language("fr")
    spelling = Spelling(CLASSIC)
    assert say_why_ruled_out(spelling, (Turn("1111", Mark(0, 0)),), 1, "1222").endswith(
        "n’a obtenu aucune fiche."
    )
    assert "n’aurait obtenu aucune fiche." in say_why_ruled_out(
        spelling, (Turn("1111", Mark(1, 0)),), 1, "2222"
    )
