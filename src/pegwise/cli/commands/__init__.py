"""A module for each command, with a `run` that takes the parsed arguments and gives the exit status."""
