"""The cards of hints and steps, which a child must be able to check against the board. To change:

    a nudge ("Look at guess 2...")                                 nudges
    how a fact is stated, in a heading or anywhere else            facts
    "Found earlier: ..."                                           premises
    a reason from the marks of one guess                           one_guess
    the same, from its having no misplaced mark to spare           misplaced
    a reason that counts the code's pegs, and its picture          counts
    the same, from two guesses that have pegs in common            overlaps
    a reason why a hole or a peg has one choice left               places
    a reason that compares two guesses                             comparisons
    "... can't be the code"                                        wrong_code
    which findings share a card; a supposition; a search           steps
    the badges and brackets on the board; a picture's pegs         signs, pictures

Most are written from a `context.CardContext`. Hints that tell no step are worded in `coach.answers.hints`.
"""
