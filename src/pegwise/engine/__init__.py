"""The engine counts the codes that fit, finds the best guess and proves facts. It never sees a secret.

`solver` and `proof` are the ways in, and `values` has the results. They rest on `search`, `counting` and
`kernels`, and `tools` plays whole boards. Nothing is imported here, so `values` loads without NumPy.

A guess splits the codes into *parts*, one for each mark that it can get. A *total* is the number of guesses
that it takes to crack some codes, summed over them all. A *probe* is a guess that can't be the secret.
"""
