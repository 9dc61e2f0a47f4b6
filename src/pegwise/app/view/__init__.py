"""What passes between the flow and a front end: a `View` to draw, and an `Event` for each input.

`views` has the `View`. Its body is the `Title`, or a type from `board`, `page` or `controls`. These types
are immutable, and the blocks of a page can also put themselves into words, for a front end that can't draw
them. `draft` has the edits to a half-entered code, and `cards` puts a hint's card on a board.
"""
