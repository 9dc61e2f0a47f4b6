"""What is asked of the coach, and what it answers. Values only."""
