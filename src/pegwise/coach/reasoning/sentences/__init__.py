"""Deductions in words that a child can check against the board."""
