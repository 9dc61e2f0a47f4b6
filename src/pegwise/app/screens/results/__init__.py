"""Looking back: scores, records and reviews."""
