"""Uses what the library of version 4.0.0 documents beyond version 3's. It must never need to change."""

from pegwise import Rules, explain

steps = explain(Rules.named("classic"), [("1234", (1, 1)), ("1235", (0, 1))])
cards = [card for step in steps for card in step.cards]
assert all(isinstance(card.earlier, str) for card in cards)
signs = [(sign.turn, sign.holes, sign.mark, sign.count) for card in cards for sign in card.signs]
assert (2, (1, 2, 3, 4), "exact", 0) in signs
assert not any(sign.supposed for card in cards for sign in card.signs)
print("It works.")
