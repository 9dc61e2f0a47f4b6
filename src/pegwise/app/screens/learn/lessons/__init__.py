"""The course of lessons.

`course` lists the lessons and their parts, in the types of `parts`. The cards of the worked examples are in
`one_guess_examples` and `harder_examples`, which are written with `card_writer`.
`navigation` lists the lessons and leads from part to part, and `part_screens` shows each kind of part.
"""
