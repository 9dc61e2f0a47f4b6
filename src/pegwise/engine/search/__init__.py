"""Which guess is best. A `book` may know; otherwise `choose` tries `exact`, `lookahead` or `climb`."""
