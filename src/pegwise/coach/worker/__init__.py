"""Runs the coach apart from the screen, so that the game never waits for the engine.

On a desktop `client` starts `__main__` as a process. In a browser both ends are in `browser`.
"""
