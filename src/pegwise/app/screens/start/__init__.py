"""The screens before a game: the title, settings, choosing a board, and the forms that start a game."""
