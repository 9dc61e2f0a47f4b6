"""Long analysis: `selfplay` is `pegwise bench`, `trees` is `pegwise tree`, and `make_books` writes books."""
