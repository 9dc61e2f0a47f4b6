"""The screens that look back: the result card, reviews, scores, progress, past games and the calendar."""
