"""Friends: who won a challenge, the running scores, and a class's results in one table."""
