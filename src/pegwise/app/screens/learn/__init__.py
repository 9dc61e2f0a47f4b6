"""Getting better: lessons, puzzles and practice."""
