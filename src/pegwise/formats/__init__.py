"""The texts that come from outside: written games in `reader`, and challenges and links in `challenges`."""
