"""Gives hints, reviews games, sets puzzles and plays as the computer.

    values      the questions and answers that pass between the game and the coach
    answers     works out the answer to each question
    reasoning   deduces facts as a person does
    worker      runs the coach apart from the screen

To change a hint's words, see `reasoning/sentences/` and `answers/hints.py`. A review's words are in
`answers/review_*.py`.

This file imports nothing, so that `values` can be used without loading the engine and NumPy.
"""
