"""Entering a code: `editor` edits the draft, `notes` edits the notebook, and `screen` is the base class."""
