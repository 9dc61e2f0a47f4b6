"""Entering a code: `editor` has the draft's editor and the base screen, and `notes` edits the notebook."""
