"""Screens for getting better: the instructions, lessons, puzzles, exercises and practice."""
