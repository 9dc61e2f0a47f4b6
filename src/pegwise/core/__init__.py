"""The rules, and the values that advice comes in. Pure, immutable, standard library only."""
