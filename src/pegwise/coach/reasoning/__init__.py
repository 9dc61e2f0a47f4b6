"""Deduces facts about the code as a person does, in named steps. Each module builds on those above it.

    claims         simple statements about the code; all that is known is a set of them, held as bits
    clues          the two kinds of clue, each of which derives new claims from the known ones
    game_clues     the clues that a board's rules and a game's turns supply, for each technique
    inferences     the other two ways to derive a claim: a supposition and a search
    reasoner       everything that some techniques can find, and so how hard a position is
    plans          a short list of inferences that reaches a goal
    deductions     the premises and findings of each inference in a plan
    sentences/     the words of hints and steps: go there to change what one says
    explanations   the steps to everything that the turns show, or to one overlooked fact
    hint_planner   the few steps that the next hint should tell

It is all plain Python, and limited by work and not by time, so the same turns always get the same steps.
"""

from pegwise.coach.reasoning.explanations import explain, explain_overlooked_fact
from pegwise.coach.reasoning.reasoner import can_solve, difficulty_of

__all__ = ["can_solve", "difficulty_of", "explain", "explain_overlooked_fact"]
