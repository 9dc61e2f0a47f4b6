"""Setting and cracking codes."""
