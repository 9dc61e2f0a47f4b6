"""Entering a code, and making notes about it."""
