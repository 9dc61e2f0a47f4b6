"""Every screen of the game, in a folder for each thing that a player does.

- `start`: the title, settings, and the forms before a game.
- `play`: setting and cracking a code, with hints.
- `results`: the result card, reviews, scores and progress.
- `learn`: instructions, lessons, puzzles and practice.
- `assistant`: help with a game on another board.
- `friends`: who won a challenge, running scores, and a class's results.
- `common`: text and parts that several of those use.

Of these, only `common` is imported by the others. A screen opens one of the `destinations`, and `wiring` says
which screen that is. `new_games` starts a match, and `referee` runs it. `links` opens a link, and
`reopening` a bookmark.
"""
