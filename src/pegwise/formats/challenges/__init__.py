"""The frozen formats of challenges.

`texts` holds a board and a code, `tails` adds who sent it, and `links` puts both in a URL. `messages` finds
them in what was pasted, and `results` turns a whole chat into a class's results. `packing` has the numbers.
"""
