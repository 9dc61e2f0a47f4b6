"""The screens of a game in play. `game` has the main screen, and `hints` shows its hints."""
