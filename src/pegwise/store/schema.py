"""The tables, and the steps that bring an older file up to date."""

APPLICATION_ID = int.from_bytes(b"PEGW", "big")

# Step N takes a file from format N to N + 1. A released step never changes: add another.
STEPS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE matches (
            id TEXT NOT NULL UNIQUE,
            state TEXT NOT NULL,
            day TEXT NOT NULL,
            moves TEXT NOT NULL
        )""",
        "CREATE INDEX open_matches ON matches (state) WHERE state = 'open'",
        """CREATE TABLE results (
            match_id TEXT NOT NULL,
            game INTEGER NOT NULL,
            board TEXT NOT NULL,
            name TEXT NOT NULL,
            score INTEGER,
            won INTEGER NOT NULL,
            standing TEXT NOT NULL,
            day TEXT NOT NULL,
            daily INTEGER NOT NULL,
            UNIQUE (match_id, game)
        )""",
        "CREATE INDEX results_by_board ON results (board)",
        """CREATE TABLE scores (
            board TEXT NOT NULL,
            match_id TEXT NOT NULL,
            player INTEGER NOT NULL,
            name TEXT NOT NULL,
            total INTEGER NOT NULL,
            games INTEGER NOT NULL,
            day TEXT NOT NULL,
            UNIQUE (board, match_id, player)
        )""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
)
VERSION = len(STEPS)
