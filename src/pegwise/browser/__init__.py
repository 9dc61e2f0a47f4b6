"""Wires the game up in a browser, as `cli` does on a desktop.

`session` is all that JavaScript calls. `previews`, `templates` and `page_words` make what the page shows
before Python has started.
"""
