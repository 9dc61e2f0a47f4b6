"""Runs the coach apart from the screen, so that the game never waits for the engine."""
