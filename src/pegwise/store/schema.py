"""The tables of the present format. `upgrading.py` reads those of the earlier ones."""

APPLICATION_ID = int.from_bytes(b"PEGW", "big")
VERSION = 3

# A file is checked against these definitions, word for word, so any change to them is a new format.
DEFINITIONS = (
    """CREATE TABLE matches (
        id TEXT NOT NULL UNIQUE,
        lineage TEXT NOT NULL,
        day TEXT NOT NULL,
        moment INTEGER NOT NULL,
        moves TEXT NOT NULL,
        history TEXT NOT NULL,
        state TEXT NOT NULL,
        tiebreak INTEGER,
        board TEXT,
        player TEXT,
        daily TEXT,
        challenge TEXT,
        solved TEXT
    )""",
    "CREATE INDEX matches_in_order ON matches (moment, tiebreak)",
    "CREATE INDEX matches_by_lineage ON matches (lineage)",
    "CREATE INDEX open_matches ON matches (moment, tiebreak) WHERE state = 'open'",
    "CREATE INDEX dailies ON matches (daily) WHERE daily NOTNULL",
    "CREATE INDEX challenges ON matches (challenge) WHERE challenge NOTNULL",
    "CREATE INDEX solved_puzzles ON matches (solved) WHERE solved NOTNULL",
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
        player TEXT NOT NULL,
        moment INTEGER NOT NULL,
        tiebreak INTEGER NOT NULL,
        review TEXT,
        to_practise INTEGER NOT NULL,
        UNIQUE (match_id, game)
    )""",
    # The whole order: given only its start, newer versions of SQLite would rather sort the table.
    "CREATE INDEX results_in_order ON results (moment, tiebreak, game)",
    "CREATE INDEX results_by_player ON results (board, player, moment, tiebreak, game)",
    "CREATE INDEX results_to_practise ON results (moment, tiebreak, game) WHERE to_practise",
    "CREATE INDEX daily_results ON results (board, player, day, won, standing, daily) WHERE daily",
    """CREATE TABLE scores (
        match_id TEXT NOT NULL,
        player INTEGER NOT NULL,
        name TEXT NOT NULL,
        total INTEGER NOT NULL,
        games INTEGER NOT NULL,
        day TEXT NOT NULL,
        board TEXT NOT NULL,
        merit INTEGER NOT NULL,
        moment INTEGER NOT NULL,
        tiebreak INTEGER NOT NULL,
        UNIQUE (match_id, player)
    )""",
    "CREATE INDEX scores_in_order ON scores (board, merit, moment, tiebreak, player)",
    "CREATE TABLE lessons (lesson TEXT NOT NULL, part INTEGER NOT NULL, UNIQUE (lesson, part))",
    "CREATE TABLE settings (name TEXT NOT NULL UNIQUE, value TEXT NOT NULL, is_own INTEGER NOT NULL)",
    "CREATE TABLE assistant (game TEXT NOT NULL UNIQUE, is_own INTEGER NOT NULL)",
)

# Each earlier format's definitions, hashed by `formats.version_of`. tests/data has them in full.
FINGERPRINTS = {1: "4af141609f5a9375fa16b395d5b28f65", 2: "a253ce62d9345efb6bb781f7c0d87dbb"}
