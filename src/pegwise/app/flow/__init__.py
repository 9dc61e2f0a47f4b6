"""The machinery that screens share. It knows no particular screen.

`flow` has the stack of screens, and `screen` their base class. `menus`, `forms`, `dialogs` and `entry` are
kinds of screen to build on. The other modules each serve the `Flow`.
"""
