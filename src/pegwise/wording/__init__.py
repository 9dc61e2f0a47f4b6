"""The sentence, and English: counts, lists and plurals. It knows nothing of the rules."""
