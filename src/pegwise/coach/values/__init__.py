"""What the game asks the coach, and what it answers. These are plain values, so any layer above may use them.

`questions` lists every question and answer. The larger answers are in `hints`, `steps`, `reviews` and
`puzzles`, and are shown as `cards`. `progress` is what is kept of reviews and lessons.
"""
