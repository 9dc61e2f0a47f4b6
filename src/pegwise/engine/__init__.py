"""Counts the codes that fit, finds the best guess and proves facts. It never sees a secret.

Start at `solver`. This file imports nothing, so that `values` can be used without loading NumPy.
"""
