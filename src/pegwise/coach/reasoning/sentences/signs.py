MOST_ROWS = 3


def ghosts_of(table, known):
    return tuple(sorted((hole, symbol) for _, symbol, hole in table.decode(known & table.placements)))


def with_earlier_findings(card, *a):
    return card


with_supporting_rows = with_earlier_findings


def with_signs(card, clue, context):
    return card._replace(turns=clue.turns)
