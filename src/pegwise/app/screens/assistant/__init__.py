"""The assistant: help with a game on some other board."""
