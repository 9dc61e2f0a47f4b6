"""The tables, and the steps that bring an older file up to date."""

APPLICATION_ID = int.from_bytes(b"PEGW", "big")

# Step N takes a file from format N to N + 1. A released step never changes: add another.
# A file is checked against these definitions, word for word. So a step makes a table anew rather than
# alter it, which would leave the words to whichever version of SQLite took the step.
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
    (
        # Format 1 has no times, only days and the order of its rows. That order stands.
        "ALTER TABLE matches RENAME TO old_matches",
        """CREATE TABLE matches (
            id TEXT NOT NULL UNIQUE,
            state TEXT NOT NULL,
            day TEXT NOT NULL,
            moves TEXT NOT NULL,
            moment INTEGER NOT NULL,
            saves INTEGER NOT NULL,
            solved TEXT
        )""",
        """INSERT INTO matches SELECT id, state, day, moves,
            rowid + 1000 * max(max(0, coalesce(strftime('%s', day) + 0, 0))) OVER (ORDER BY rowid), 0, NULL
            FROM old_matches""",
        "DROP TABLE old_matches",
        "CREATE INDEX matches_in_order ON matches (moment)",
        "CREATE INDEX open_matches ON matches (moment) WHERE state = 'open'",
        "ALTER TABLE results RENAME TO old_results",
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
            UNIQUE (match_id, game)
        )""",
        """INSERT INTO results SELECT *, '', coalesce((SELECT moment FROM matches WHERE id = match_id), rowid)
            FROM old_results""",
        "DROP TABLE old_results",
        # The whole order: given only its start, newer versions of SQLite would rather sort the table.
        "CREATE INDEX results_in_order ON results (moment, match_id, game)",
        "CREATE INDEX results_by_board ON results (board, moment)",
        "CREATE INDEX results_by_player ON results (board, player, moment)",
        "CREATE INDEX ranked_results ON results (board, player, moment) WHERE standing = 'ranked'",
        "ALTER TABLE scores RENAME TO old_scores",
        """CREATE TABLE scores (
            board TEXT NOT NULL,
            match_id TEXT NOT NULL,
            player INTEGER NOT NULL,
            name TEXT NOT NULL,
            total INTEGER NOT NULL,
            games INTEGER NOT NULL,
            day TEXT NOT NULL,
            moment INTEGER NOT NULL,
            UNIQUE (board, match_id, player)
        )""",
        """INSERT INTO scores SELECT *, coalesce((SELECT moment FROM matches WHERE id = match_id), rowid)
            FROM old_scores""",
        "DROP TABLE old_scores",
        """CREATE TABLE totals (
            board TEXT NOT NULL,
            player TEXT NOT NULL,
            standing TEXT NOT NULL,
            score INTEGER NOT NULL,
            won INTEGER NOT NULL,
            games INTEGER NOT NULL,
            matches INTEGER NOT NULL,
            UNIQUE (board, player, standing, score, won)
        )""",
        """CREATE TABLE streaks (
            board TEXT NOT NULL,
            player TEXT NOT NULL,
            first_day INTEGER NOT NULL,
            last_day INTEGER NOT NULL,
            UNIQUE (board, player, first_day)
        )""",
        "CREATE TABLE tally (level TEXT NOT NULL UNIQUE, puzzles INTEGER NOT NULL)",
        """CREATE TABLE reviews (
            match_id TEXT NOT NULL,
            game INTEGER NOT NULL,
            board TEXT NOT NULL,
            player TEXT NOT NULL,
            day TEXT NOT NULL,
            moment INTEGER NOT NULL,
            lost REAL NOT NULL,
            mistakes TEXT NOT NULL,
            to_practise INTEGER NOT NULL,
            UNIQUE (match_id, game)
        )""",
        "CREATE INDEX reviews_by_player ON reviews (board, player, moment)",
        "CREATE INDEX reviews_to_practise ON reviews (moment) WHERE to_practise",
        "CREATE TABLE lessons (lesson TEXT NOT NULL, part INTEGER NOT NULL, UNIQUE (lesson, part))",
        "CREATE TABLE assistant (game TEXT NOT NULL)",
    ),
    (
        # `upgrading.py` fills the new tables from the old ones' rows.
        *(
            f"DROP TABLE {table}"
            for table in ("matches", "results", "scores", "totals", "streaks", "tally", "reviews")
        ),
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
        "ALTER TABLE settings RENAME TO old_settings",
        "CREATE TABLE settings (name TEXT NOT NULL UNIQUE, value TEXT NOT NULL, is_own INTEGER NOT NULL)",
        "INSERT OR IGNORE INTO settings SELECT name, value, TRUE FROM old_settings",
        "DROP TABLE old_settings",
        "ALTER TABLE assistant RENAME TO old_assistant",
        "CREATE TABLE assistant (game TEXT NOT NULL UNIQUE, is_own INTEGER NOT NULL)",
        "INSERT OR IGNORE INTO assistant SELECT game, TRUE FROM old_assistant",
        "DROP TABLE old_assistant",
    ),
)
VERSION = len(STEPS)
