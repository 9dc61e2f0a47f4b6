"""The game alone, with no screens, storage or solver. Every value is immutable.

- A board: `designs` (its choices and name), `rules` (its codes), `titles` and `symbols` (how it is shown).
- Play: `marking` (start here), `game`, `match`, `notebook`, `facts`, `daily` and `seeded` (repeatable draws).
- Players: `players`, `names`, `challenges`, `ranking` (the score table) and `record` (statistics, streaks).
- Words that many screens share: `mark_names` and `rules_in_words`.
"""
