"""Reads and writes the texts that come from outside: written games, challenges and links."""
