-- A file as format 1 was released. Every later release must open it whole, so never edit it.
PRAGMA application_id = 1346717527;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE matches (
            id TEXT NOT NULL UNIQUE,
            state TEXT NOT NULL,
            day TEXT NOT NULL,
            moves TEXT NOT NULL
        );
INSERT INTO "matches" VALUES('c2094cac629f6fbed82c07cd','finished','2026-03-29','{"board":"amiga","guess_limit":12,"players":["Ann","Bob"],"origin":"players","length":1,"level":null,"day":null,"games":[{"secret":"12345","guesses":["11111","12345"]},{"secret":"80808","guesses":["11111","22222","80808"]}],"hinted":[],"hints":[],"aborted":false}');
INSERT INTO "matches" VALUES('d8f16adf91b7584a2265b1f5','finished','2026-03-29','{"board":"amiga","guess_limit":12,"players":["Zo\u00eb \u674e"],"origin":"drawn","length":1,"level":null,"day":null,"games":[{"secret":"12344","guesses":["11111","22222","12344"]}],"hinted":[],"hints":[],"aborted":false}');
INSERT INTO "matches" VALUES('f2a4d27bdcf4bb99f4bea973','finished','2026-03-29','{"board":"4x6","guess_limit":25,"players":["Ann"],"origin":"drawn","length":1,"level":null,"day":null,"games":[{"secret":"ABCD","guesses":["ABCD"]}],"hinted":[],"hints":[],"aborted":false}');
INSERT INTO "matches" VALUES('8b529b4a97b750923ceb3ffd','finished','2026-03-29','{"board":"amiga","guess_limit":12,"players":["Ann"],"origin":"drawn","length":1,"level":null,"day":null,"games":[{"secret":"12344","guesses":["12344"]}],"hinted":[0],"hints":[{"step":1,"played":0,"text":"Hint of step 1.","turns":[],"claim":"claim","guess":""}],"aborted":false}');
INSERT INTO "matches" VALUES('1a6916c74da4f9fc3c6da5d7','aborted','2026-03-29','{"board":"amiga","guess_limit":12,"players":["Ann"],"origin":"drawn","length":1,"level":null,"day":null,"games":[{"secret":"12344","guesses":["11111"]}],"hinted":[],"hints":[],"aborted":true}');
INSERT INTO "matches" VALUES('daily/amiga/2026-03-29','finished','2026-03-29','{"board":"amiga","guess_limit":12,"players":["Bob"],"origin":"daily","length":1,"level":null,"day":"2026-03-29","games":[{"secret":"60773","guesses":["11111","60773"]}],"hinted":[],"hints":[],"aborted":false}');
INSERT INTO "matches" VALUES('d26b949692e5dfe8cb1855fe','open','2026-03-29','{"board":"amiga","guess_limit":12,"players":["Ann","Bob"],"origin":"players","length":3,"level":null,"day":null,"games":[{"secret":"12345","guesses":[]}],"hinted":[],"hints":[],"aborted":false}');
INSERT INTO "matches" VALUES('269e0d37f2a74de452e6b438','open','2026-03-29','{"board":"amiga","guess_limit":12,"players":["Ann"],"origin":"drawn","length":1,"level":null,"day":null,"games":[{"secret":"12344","guesses":["11223"]}],"hinted":[0],"hints":[{"step":1,"played":1,"text":"Hint of step 1.","turns":[1],"claim":"claim","guess":""}],"aborted":false}');
INSERT INTO "matches" VALUES('f658f7a75ed34fe53a096533','open','2026-03-29','{"board":"12x26-norepeat","guess_limit":25,"players":["Ann"],"origin":"drawn","length":1,"level":null,"day":null,"games":[{"secret":"ABCDEFGHIJKL","guesses":["BCDEFGHIJKLM"]}],"hinted":[],"hints":[],"aborted":false}');
INSERT INTO "matches" VALUES('5f915ef09cfbac6e7687a66e','open','2026-03-29','{"board":"amiga","guess_limit":12,"players":["Ann","Computer (master)"],"origin":"players","length":1,"level":"master","day":null,"games":[{"secret":"31111","guesses":[]}],"hinted":[],"hints":[],"aborted":false}');
INSERT INTO "matches" VALUES('7b89296c6dcbac5008577eb1','open','2026-03-29','{"board":"amiga","guess_limit":2,"players":["Ann"],"origin":"puzzle","length":1,"level":null,"day":null,"games":[{"secret":"21111","guesses":["11111"]}],"hinted":[],"hints":[],"aborted":false}');
CREATE TABLE results (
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
        );
INSERT INTO "results" VALUES('c2094cac629f6fbed82c07cd',0,'amiga','Bob',2,1,'ranked','2026-03-29',0);
INSERT INTO "results" VALUES('c2094cac629f6fbed82c07cd',1,'amiga','Ann',3,1,'ranked','2026-03-29',0);
INSERT INTO "results" VALUES('d8f16adf91b7584a2265b1f5',0,'amiga','Zoë 李',3,1,'ranked','2026-03-29',0);
INSERT INTO "results" VALUES('f2a4d27bdcf4bb99f4bea973',0,'4x6','Ann',1,1,'ranked','2026-03-29',0);
INSERT INTO "results" VALUES('8b529b4a97b750923ceb3ffd',0,'amiga','Ann',1,1,'unranked','2026-03-29',0);
INSERT INTO "results" VALUES('1a6916c74da4f9fc3c6da5d7',0,'amiga','Ann',NULL,0,'aborted','2026-03-29',0);
INSERT INTO "results" VALUES('daily/amiga/2026-03-29',0,'amiga','Bob',2,1,'ranked','2026-03-29',1);
CREATE TABLE scores (
            board TEXT NOT NULL,
            match_id TEXT NOT NULL,
            player INTEGER NOT NULL,
            name TEXT NOT NULL,
            total INTEGER NOT NULL,
            games INTEGER NOT NULL,
            day TEXT NOT NULL,
            UNIQUE (board, match_id, player)
        );
INSERT INTO "scores" VALUES('amiga','c2094cac629f6fbed82c07cd',1,'Bob',2,1,'2026-03-29');
INSERT INTO "scores" VALUES('amiga','d8f16adf91b7584a2265b1f5',0,'Zoë 李',3,1,'2026-03-29');
INSERT INTO "scores" VALUES('4x6','f2a4d27bdcf4bb99f4bea973',0,'Ann',1,1,'2026-03-29');
INSERT INTO "scores" VALUES('amiga','daily/amiga/2026-03-29',0,'Bob',2,1,'2026-03-29');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('second_name','Bob');
INSERT INTO "settings" VALUES('name','Ann');
INSERT INTO "settings" VALUES('level','master');
INSERT INTO "settings" VALUES('games','1');
INSERT INTO "settings" VALUES('board','classic');
CREATE INDEX open_matches ON matches (state) WHERE state = 'open';
CREATE INDEX results_by_board ON results (board);
COMMIT;
