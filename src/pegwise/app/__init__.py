"""The game as a player sees it, without any drawing: what is on the screen, and what each event does.

- `screens` has every screen, in a folder for each thing that a player does. Start there.
- `flow` has the stack of screens, and the menus, forms and editors that they are built from.
- `view` has what a front end draws, and the events that it sends back.
"""
