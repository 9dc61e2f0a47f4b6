"""Icons, each an SVG path in a square of 24."""

LEFT, RIGHT = "M15 5l-7 7 7 7", "M9 5l7 7-7 7"
UP, DOWN = "M5 15l7-7 7 7", "M5 9l7 7 7-7"
TICK, CROSS = "M5 13l5 5 9-11", "M6 6l12 12M18 6L6 18"
UP_OR_DOWN = "M12 3v18M7 8l5-5 5 5M7 16l5 5 5-5"
QUERY = "M7.5 8c0-6 9-6 9 0c0 3.5-4.5 3-4.5 7M12 20v.1"
