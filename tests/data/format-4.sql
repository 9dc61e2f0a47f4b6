PRAGMA application_id = 1346717527;
PRAGMA user_version = 4;
BEGIN TRANSACTION;
CREATE TABLE assistant (game TEXT NOT NULL UNIQUE, is_own INTEGER NOT NULL);
INSERT INTO "assistant" VALUES('{"board":"classic","guess_limit":10,"names":["R","G","B","Y","K","W"],"turns":[["1122",[1,0]]]}',1);
CREATE TABLE challenges (
        receiver TEXT NOT NULL,
        sender TEXT NOT NULL,
        challenge TEXT NOT NULL,
        result TEXT NOT NULL,
        UNIQUE (receiver, sender, challenge)
    );
CREATE TABLE lessons (
        player TEXT NOT NULL,
        lesson TEXT NOT NULL,
        part INTEGER NOT NULL,
        UNIQUE (player, lesson, part)
    );
INSERT INTO "lessons" VALUES('0000df6d3493','no-marks',2);
CREATE TABLE matches (
        id TEXT NOT NULL UNIQUE,
        shared_id TEXT NOT NULL,
        player TEXT,
        opponent TEXT,
        day TEXT NOT NULL,
        saved_at INTEGER NOT NULL,
        moves TEXT NOT NULL,
        history TEXT NOT NULL,
        state TEXT NOT NULL,
        tiebreak INTEGER,
        board TEXT,
        daily TEXT,
        challenge TEXT,
        solved TEXT
    );
INSERT INTO "matches" VALUES('noted','noted','0000df6d3493',NULL,'2026-03-29',1800000001000,'{"board":"classic","guess_limit":10,"origin":"drawn","length":1,"level":null,"day":null,"games":[{"secret":"3632","guesses":["1144"]}],"hinted":[0],"hints":[{"kind":"fact","played":1,"cards":[{"heading":["No ",{"words":"red (1)","pegs":"1"}],"reason":[{"words":"guess 1"}," has ",{"words":"1 exact, 0 misplaced","exact":1,"misplaced":0},"."],"turns":[1],"signs":[[1,[1,2],"any",0,false],[1,[3,4],"exact",1,true]],"rings":[[1,2]],"picture":[[["1","23"],["found earlier"],true]],"earlier":["It earned ",{"words":"an exact mark","is_exact":true},"."],"premises":[{"symbol":"2","hole":3,"holds":true}],"facts":[{"symbol":"1","at_least":0,"at_most":0},{"symbol":"2","hole":3,"holds":true}],"supposed":[{"symbol":"4","at_least":1,"at_most":2}],"shown":["It is known."],"picture_words":[]}],"facts":[{"symbol":"1","at_least":0,"at_most":0},{"symbol":"2","hole":3,"holds":true}],"guess":"","wrong_draft":"","wrong_note":["1",true,null],"background":[{"heading":["Earlier"],"reason":[],"turns":[],"signs":[],"rings":[],"picture":[],"earlier":[],"premises":[],"facts":[],"supposed":[],"shown":[],"picture_words":[]}]}],"aborted":false,"notebook":[["1",false,null],["5",false,2]],"rival":null,"difficulty":null,"lesson":"","is_replay":false,"challenge":""}','{"helped":[0],"helped_at":1800000001000}','open',2593885815,'classic',NULL,NULL,NULL);
INSERT INTO "matches" VALUES('challenge','challenge','0000df6d3493',NULL,'2026-03-29',1800000002000,'{"board":"classic","guess_limit":10,"origin":"challenge","length":1,"level":null,"day":null,"games":[{"secret":"3632","guesses":["1111","3632"]}],"hinted":[],"hints":[],"aborted":false,"notebook":[["1",false,null]],"rival":["Bob",5,true],"difficulty":null,"lesson":"","is_replay":false,"challenge":""}','{}','finished',3147747953,'classic',NULL,'',NULL);
INSERT INTO "matches" VALUES('puzzle','puzzle','0000df6d3493',NULL,'2026-03-29',1800000003000,'{"board":"classic","guess_limit":10,"origin":"puzzle","length":1,"level":null,"day":null,"games":[{"secret":"3632","guesses":["1111","3632"]}],"hinted":[],"hints":[],"aborted":false,"notebook":[["1",false,null]],"rival":null,"difficulty":"hard","lesson":"","is_replay":false,"challenge":""}','{}','finished',629675772,'classic',NULL,NULL,'hard');
INSERT INTO "matches" VALUES('lesson','lesson','0000df6d3493',NULL,'2026-03-29',1800000004000,'{"board":"classic","guess_limit":10,"origin":"puzzle","length":1,"level":null,"day":null,"games":[{"secret":"3632","guesses":["1111","3632"]}],"hinted":[],"hints":[],"aborted":false,"notebook":[["1",false,null]],"rival":null,"difficulty":"easy","lesson":"no-marks","is_replay":false,"challenge":""}','{}','finished',1578786016,'classic',NULL,NULL,NULL);
INSERT INTO "matches" VALUES('own limit','own limit','0000df6d3493',NULL,'2026-03-29',1800000005000,'{"board":"classic","guess_limit":20,"origin":"drawn","length":1,"level":null,"day":null,"games":[{"secret":"3632","guesses":["1111","3632"]}],"hinted":[],"hints":[],"aborted":false,"notebook":[["1",false,null]],"rival":null,"difficulty":null,"lesson":"","is_replay":false,"challenge":""}','{}','finished',2164260622,'classic',NULL,NULL,NULL);
INSERT INTO "matches" VALUES('lock','lock','0000df6d3493',NULL,'2026-03-29',1800000006000,'{"board":"lock","guess_limit":10,"origin":"drawn","length":1,"level":null,"day":null,"games":[{"secret":"042","guesses":["000"]}],"hinted":[],"hints":[],"aborted":false,"notebook":[],"rival":null,"difficulty":null,"lesson":"","is_replay":false,"challenge":""}','{}','open',1066109069,'lock',NULL,NULL,NULL);
INSERT INTO "matches" VALUES('aborted','aborted','0000df6d3493',NULL,'2026-03-29',1800000007000,'{"board":"classic","guess_limit":10,"origin":"drawn","length":1,"level":null,"day":null,"games":[{"secret":"3632","guesses":["1122"]}],"hinted":[],"hints":[],"aborted":true,"notebook":[],"rival":null,"difficulty":null,"lesson":"","is_replay":false,"challenge":""}','{}','aborted',1780706260,'classic',NULL,NULL,NULL);
INSERT INTO "matches" VALUES('half-time','half-time','0000df6d3493','0000cd86f7a0','2026-03-29',1800000008000,'{"board":"classic","guess_limit":10,"origin":"players","length":1,"level":null,"day":null,"games":[{"secret":"1234","guesses":["5555","1234"]}],"hinted":[],"hints":[],"aborted":false,"notebook":[["5",false,null]],"rival":null,"difficulty":null,"lesson":"","is_replay":false,"challenge":""}','{}','open',1552441611,'classic',NULL,NULL,NULL);
INSERT INTO "matches" VALUES('duel','duel','0000df6d3493','0000cd86f7a0','2026-03-29',1800000009000,'{"board":"classic","guess_limit":10,"origin":"players","length":1,"level":null,"day":null,"games":[{"secret":"1234","guesses":["5555","1234"]},{"secret":"6543","guesses":["6543"]}],"hinted":[],"hints":[],"aborted":false,"notebook":[],"rival":null,"difficulty":null,"lesson":"","is_replay":false,"challenge":""}','{}','finished',1894823440,'classic',NULL,NULL,NULL);
INSERT INTO "matches" VALUES('computer','computer','0000df6d3493','computer/club','2026-03-29',1800000010000,'{"board":"classic","guess_limit":10,"origin":"players","length":2,"level":"club","day":null,"games":[],"hinted":[],"hints":[],"aborted":false,"notebook":[],"rival":null,"difficulty":null,"lesson":"","is_replay":false,"challenge":""}','{}','open',3014134424,'classic',NULL,NULL,NULL);
INSERT INTO "matches" VALUES('daily/classic/2026-03-29','daily/classic/2026-03-29','0000df6d3493',NULL,'2026-03-29',1800000011000,'{"board":"classic","guess_limit":10,"origin":"daily","length":1,"level":null,"day":"2026-03-29","games":[{"secret":"3614","guesses":["1111","1111","1111","3614"]}],"hinted":[],"hints":[],"aborted":false,"notebook":[],"rival":null,"difficulty":null,"lesson":"","is_replay":false,"challenge":""}','{}','finished',2132732558,'classic','2026-03-29',NULL,NULL);
INSERT INTO "matches" VALUES('won','won','00008f0397aa',NULL,'2026-03-29',1800000000000,'{"board":"classic","guess_limit":10,"origin":"drawn","length":1,"level":null,"day":null,"games":[{"secret":"3632","guesses":["1111","1111","3632"]}],"hinted":[],"hints":[],"aborted":false,"notebook":[["1",false,null]],"rival":null,"difficulty":null,"lesson":"","is_replay":false,"challenge":""}','{"reviews":[[0,[1.25,[[1,0.5,null,false],[2,0.75,"compare",false]]]]],"practised":[[0,1]]}','finished',2591334054,'classic',NULL,NULL,NULL);
CREATE TABLE players (
        id TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        named_at INTEGER NOT NULL,
        is_own INTEGER NOT NULL,
        is_playing INTEGER NOT NULL,
        joined_to TEXT
    );
INSERT INTO "players" VALUES('0000df6d3493','Ann',0,1,1,NULL);
INSERT INTO "players" VALUES('00008f0397aa','Zoë 李',1800000000000,1,0,NULL);
INSERT INTO "players" VALUES('0000cd86f7a0','Bob',1800000008000,1,0,NULL);
CREATE TABLE results (
        match_id TEXT NOT NULL,
        game INTEGER NOT NULL,
        board TEXT NOT NULL,
        player TEXT NOT NULL,
        score INTEGER,
        won INTEGER NOT NULL,
        standing TEXT NOT NULL,
        day TEXT NOT NULL,
        daily INTEGER NOT NULL,
        host TEXT NOT NULL,
        saved_at INTEGER NOT NULL,
        tiebreak INTEGER NOT NULL,
        challenge TEXT NOT NULL,
        review TEXT,
        to_practise INTEGER NOT NULL,
        UNIQUE (match_id, game)
    );
INSERT INTO "results" VALUES('challenge',0,'classic','0000df6d3493',2,1,'unranked','2026-03-29',0,'0000df6d3493',1800000002000,3147747953,'4ddb3023275f',NULL,0);
INSERT INTO "results" VALUES('own limit',0,'classic','0000df6d3493',2,1,'unranked','2026-03-29',0,'0000df6d3493',1800000005000,2164260622,'0fbe53d1c569',NULL,0);
INSERT INTO "results" VALUES('aborted',0,'classic','0000df6d3493',NULL,0,'aborted','2026-03-29',0,'0000df6d3493',1800000007000,1780706260,'ac0336f1864f',NULL,0);
INSERT INTO "results" VALUES('half-time',0,'classic','0000cd86f7a0',2,1,'none','2026-03-29',0,'0000df6d3493',1800000008000,1552441611,'48d8b93c0262',NULL,0);
INSERT INTO "results" VALUES('duel',0,'classic','0000cd86f7a0',2,1,'ranked','2026-03-29',0,'0000df6d3493',1800000009000,1894823440,'05b2b740e7e5',NULL,0);
INSERT INTO "results" VALUES('duel',1,'classic','0000df6d3493',1,1,'ranked','2026-03-29',0,'0000df6d3493',1800000009000,1894823440,'f10379ac83f0',NULL,0);
INSERT INTO "results" VALUES('daily/classic/2026-03-29',0,'classic','0000df6d3493',4,1,'ranked','2026-03-29',1,'0000df6d3493',1800000011000,2132732558,'5f24b421005c',NULL,0);
INSERT INTO "results" VALUES('won',0,'classic','00008f0397aa',3,1,'ranked','2026-03-29',0,'00008f0397aa',1800000000000,2591334054,'d27ccb9021ac','[1.25,[[1,0.5,null,true],[2,0.75,"compare",false]]]',1);
CREATE TABLE scores (
        match_id TEXT NOT NULL,
        seat INTEGER NOT NULL,
        player TEXT NOT NULL,
        total INTEGER NOT NULL,
        games INTEGER NOT NULL,
        day TEXT NOT NULL,
        board TEXT NOT NULL,
        merit INTEGER NOT NULL,
        saved_at INTEGER NOT NULL,
        tiebreak INTEGER NOT NULL,
        UNIQUE (match_id, seat)
    );
INSERT INTO "scores" VALUES('duel',0,'0000df6d3493',1,1,'2026-03-29','classic',60,1800000009000,1894823440);
INSERT INTO "scores" VALUES('daily/classic/2026-03-29',0,'0000df6d3493',4,1,'2026-03-29','classic',240,1800000011000,2132732558);
INSERT INTO "scores" VALUES('won',0,'00008f0397aa',3,1,'2026-03-29','classic',180,1800000000000,2591334054);
CREATE TABLE settings (name TEXT NOT NULL UNIQUE, value TEXT NOT NULL, is_own INTEGER NOT NULL);
INSERT INTO "settings" VALUES('look','dark',1);
CREATE INDEX matches_in_order ON matches (saved_at, tiebreak);
CREATE INDEX matches_by_shared_id ON matches (shared_id);
CREATE INDEX open_matches ON matches (saved_at, tiebreak) WHERE state = 'open';
CREATE INDEX dailies ON matches (daily) WHERE daily NOTNULL;
CREATE INDEX matches_by_challenge ON matches (challenge) WHERE challenge NOTNULL;
CREATE INDEX solved_puzzles ON matches (solved, player) WHERE solved NOTNULL;
CREATE INDEX results_in_order ON results (saved_at, tiebreak, game);
CREATE INDEX results_by_player ON results (board, player, saved_at, tiebreak, game);
CREATE INDEX results_by_challenge ON results (challenge);
CREATE INDEX results_to_practise ON results (saved_at, tiebreak, game) WHERE to_practise;
CREATE INDEX daily_results ON results (player, board, day, won, standing, daily) WHERE daily;
CREATE INDEX scores_in_order ON scores (board, merit, saved_at, tiebreak, seat);
COMMIT;
