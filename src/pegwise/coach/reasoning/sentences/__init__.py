"""The words of hints and steps, which a child must be able to check against the board. To change:

    a nudge ("Look at guess 2...")                                        hint_nudges
    the reason on a card of an easy technique                             hint_reasons_easy
    the reason on a card that compares guesses or adds up their marks     hint_reasons_medium
    a card's heading, which findings share a card, a supposition,
        a search, "We know that..." or "The code is..."                   hint_steps
    how any of those says a fact, some pegs or some holes                 phrases
    the ticks, crosses, rings and ghosts on the board                     signs

Most are written from a `context.CardContext`. Hints that tell no step are worded in `coach.answers.hints`.
"""
