"""Runs the coach in a second process, so that the game never waits for the engine or its compiler."""
