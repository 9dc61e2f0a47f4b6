"""The game alone: rules, marking, games, matches, the notebook and scores. Every value is immutable."""
