PRAGMA application_id = 1346717527;
PRAGMA user_version = 4;
BEGIN TRANSACTION;
CREATE TABLE assistant (game TEXT NOT NULL UNIQUE, is_own INTEGER NOT NULL);
INSERT INTO "assistant" VALUES('{"board":"classic","guess_limit":10,"names":["R","G","B","Y","K","W"],"turns":[["1122",[1,0]]]}',1);
CREATE TABLE lessons (lesson TEXT NOT NULL, part INTEGER NOT NULL, UNIQUE (lesson, part));
INSERT INTO "lessons" VALUES('no-marks',2);
CREATE TABLE matches (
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
    );
INSERT INTO "matches" VALUES('noted','noted','2026-03-29',1800000001000,'{"board":"classic","guess_limit":10,"players":["Ann"],"origin":"drawn","length":1,"level":null,"day":null,"games":[{"secret":"3632","guesses":["1144"]}],"hinted":[0],"hints":[{"kind":"fact","played":1,"cards":[{"heading":["No ",{"words":"red (1)","pegs":"1"}],"reason":[{"words":"guess 1"}," has ",{"words":"1 exact, 0 misplaced","exact":1,"misplaced":0},"."],"turns":[1],"signs":[[1,[1,2],"any",0,false],[1,[3,4],"exact",1,true]],"rings":[[1,2]],"picture":[[["1","23"],["found earlier"],true]],"earlier":["It earned ",{"words":"an exact mark","is_exact":true},"."],"premises":[{"symbol":"2","hole":3,"holds":true}],"facts":[{"symbol":"1","at_least":0,"at_most":0},{"symbol":"2","hole":3,"holds":true}],"supposed":[{"symbol":"4","at_least":1,"at_most":2}],"shown":["It is known."],"picture_words":[]}],"facts":[{"symbol":"1","at_least":0,"at_most":0},{"symbol":"2","hole":3,"holds":true}],"guess":"","wrong_draft":"","wrong_note":["1",true,null],"background":[{"heading":["Earlier"],"reason":[],"turns":[],"signs":[],"rings":[],"picture":[],"earlier":[],"premises":[],"facts":[],"supposed":[],"shown":[],"picture_words":[]}]}],"aborted":false,"notebook":[["1",false,null],["5",false,2]],"rival":null,"difficulty":null,"lesson":"","is_replay":false}','{"helped":[0],"hint_moments":[1800000001001],"note_moments":[[1800000001002,["1",false,null]],[1800000001003,["5",false,2]]]}','open',685059440,'classic','ann',NULL,NULL,NULL);
INSERT INTO "matches" VALUES('challenge','challenge','2026-03-29',1800000002000,'{"board":"classic","guess_limit":10,"players":["Ann"],"origin":"challenge","length":1,"level":null,"day":null,"games":[{"secret":"3632","guesses":["1111","3632"]}],"hinted":[],"hints":[],"aborted":false,"notebook":[["1",false,null]],"rival":["Bob",5,true],"difficulty":null,"lesson":"","is_replay":false}','{"ended":1800000002000,"note_moments":[[1800000002001,["1",false,null]]]}','finished',434091080,'classic','ann',NULL,'3632',NULL);
INSERT INTO "matches" VALUES('puzzle','puzzle','2026-03-29',1800000003000,'{"board":"classic","guess_limit":10,"players":["Ann"],"origin":"puzzle","length":1,"level":null,"day":null,"games":[{"secret":"3632","guesses":["1111","3632"]}],"hinted":[],"hints":[],"aborted":false,"notebook":[["1",false,null]],"rival":null,"difficulty":"hard","lesson":"","is_replay":false}','{"ended":1800000003000,"note_moments":[[1800000003001,["1",false,null]]]}','finished',3880307378,'classic','ann',NULL,NULL,'hard');
INSERT INTO "matches" VALUES('lesson','lesson','2026-03-29',1800000004000,'{"board":"classic","guess_limit":10,"players":["Ann"],"origin":"puzzle","length":1,"level":null,"day":null,"games":[{"secret":"3632","guesses":["1111","3632"]}],"hinted":[],"hints":[],"aborted":false,"notebook":[["1",false,null]],"rival":null,"difficulty":"easy","lesson":"no-marks","is_replay":false}','{"ended":1800000004000,"note_moments":[[1800000004001,["1",false,null]]]}','finished',1198219200,'classic','ann',NULL,NULL,NULL);
INSERT INTO "matches" VALUES('own limit','own limit','2026-03-29',1800000005000,'{"board":"classic","guess_limit":20,"players":["Ann"],"origin":"drawn","length":1,"level":null,"day":null,"games":[{"secret":"3632","guesses":["1111","3632"]}],"hinted":[],"hints":[],"aborted":false,"notebook":[["1",false,null]],"rival":null,"difficulty":null,"lesson":"","is_replay":false}','{"ended":1800000005000,"note_moments":[[1800000005001,["1",false,null]]]}','finished',257061834,'classic','ann',NULL,NULL,NULL);
INSERT INTO "matches" VALUES('lock','lock','2026-03-29',1800000006000,'{"board":"lock","guess_limit":10,"players":["Ann"],"origin":"drawn","length":1,"level":null,"day":null,"games":[{"secret":"042","guesses":["000"]}],"hinted":[],"hints":[],"aborted":false,"notebook":[],"rival":null,"difficulty":null,"lesson":"","is_replay":false}','{}','open',2642144870,'lock','ann',NULL,NULL,NULL);
INSERT INTO "matches" VALUES('aborted','aborted','2026-03-29',1800000007000,'{"board":"classic","guess_limit":10,"players":["Ann"],"origin":"drawn","length":1,"level":null,"day":null,"games":[{"secret":"3632","guesses":["1122"]}],"hinted":[],"hints":[],"aborted":true,"notebook":[],"rival":null,"difficulty":null,"lesson":"","is_replay":false}','{}','aborted',4101413280,'classic','ann',NULL,NULL,NULL);
INSERT INTO "matches" VALUES('half-time','half-time','2026-03-29',1800000008000,'{"board":"classic","guess_limit":10,"players":["Ann","Bob"],"origin":"players","length":1,"level":null,"day":null,"games":[{"secret":"1234","guesses":["5555","1234"]}],"hinted":[],"hints":[],"aborted":false,"notebook":[["5",false,null]],"rival":null,"difficulty":null,"lesson":"","is_replay":false}','{"ended":1800000008000,"note_moments":[[1800000008001,["5",false,null]]]}','open',125463050,'classic','ann',NULL,NULL,NULL);
INSERT INTO "matches" VALUES('duel','duel','2026-03-29',1800000009000,'{"board":"classic","guess_limit":10,"players":["Ann","Bob"],"origin":"players","length":1,"level":null,"day":null,"games":[{"secret":"1234","guesses":["5555","1234"]},{"secret":"6543","guesses":["6543"]}],"hinted":[],"hints":[],"aborted":false,"notebook":[],"rival":null,"difficulty":null,"lesson":"","is_replay":false}','{"ended":1800000009000}','finished',848232124,'classic','ann',NULL,NULL,NULL);
INSERT INTO "matches" VALUES('computer','computer','2026-03-29',1800000010000,'{"board":"classic","guess_limit":10,"players":["Ann","Computer (club)"],"origin":"players","length":2,"level":"club","day":null,"games":[],"hinted":[],"hints":[],"aborted":false,"notebook":[],"rival":null,"difficulty":null,"lesson":"","is_replay":false}','{}','open',530309549,'classic','ann',NULL,NULL,NULL);
INSERT INTO "matches" VALUES('daily/classic/2026-03-29','daily/classic/2026-03-29/1/ann','2026-03-29',1800000011000,'{"board":"classic","guess_limit":10,"players":["Ann"],"origin":"daily","length":1,"level":null,"day":"2026-03-29","games":[{"secret":"3614","guesses":["1111","1111","1111","3614"]}],"hinted":[],"hints":[],"aborted":false,"notebook":[],"rival":null,"difficulty":null,"lesson":"","is_replay":false}','{"ended":1800000011000}','finished',2722689611,'classic','ann','2026-03-29',NULL,NULL);
INSERT INTO "matches" VALUES('won','won','2026-03-29',1800000000000,'{"board":"classic","guess_limit":10,"players":["Zo\u00eb \u674e"],"origin":"drawn","length":1,"level":null,"day":null,"games":[{"secret":"3632","guesses":["1111","1111","3632"]}],"hinted":[],"hints":[],"aborted":false,"notebook":[["1",false,null]],"rival":null,"difficulty":null,"lesson":"","is_replay":false}','{"ended":1800000000000,"note_moments":[[1800000000001,["1",false,null]]],"reviews":[[0,[1.25,[[1,0.5,null,false],[2,0.75,"compare",false]]]]],"practised":[[0,1]]}','finished',3771739444,'classic','zoë 李',NULL,NULL,NULL);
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
        player TEXT NOT NULL,
        moment INTEGER NOT NULL,
        tiebreak INTEGER NOT NULL,
        review TEXT,
        to_practise INTEGER NOT NULL,
        UNIQUE (match_id, game)
    );
INSERT INTO "results" VALUES('challenge',0,'classic','Ann',2,1,'unranked','2026-03-29',0,'ann',1800000002000,434091080,NULL,0);
INSERT INTO "results" VALUES('own limit',0,'classic','Ann',2,1,'unranked','2026-03-29',0,'ann',1800000005000,257061834,NULL,0);
INSERT INTO "results" VALUES('aborted',0,'classic','Ann',NULL,0,'aborted','2026-03-29',0,'ann',1800000007000,4101413280,NULL,0);
INSERT INTO "results" VALUES('half-time',0,'classic','Bob',2,1,'none','2026-03-29',0,'bob',1800000008000,125463050,NULL,0);
INSERT INTO "results" VALUES('duel',0,'classic','Bob',2,1,'ranked','2026-03-29',0,'bob',1800000009000,848232124,NULL,0);
INSERT INTO "results" VALUES('duel',1,'classic','Ann',1,1,'ranked','2026-03-29',0,'ann',1800000009000,848232124,NULL,0);
INSERT INTO "results" VALUES('daily/classic/2026-03-29',0,'classic','Ann',4,1,'ranked','2026-03-29',1,'ann',1800000011000,2722689611,NULL,0);
INSERT INTO "results" VALUES('won',0,'classic','Zoë 李',3,1,'ranked','2026-03-29',0,'zoë 李',1800000000000,3771739444,'[1.25,[[1,0.5,null,true],[2,0.75,"compare",false]]]',1);
CREATE TABLE scores (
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
    );
INSERT INTO "scores" VALUES('duel',0,'Ann',1,1,'2026-03-29','classic',60,1800000009000,848232124);
INSERT INTO "scores" VALUES('daily/classic/2026-03-29',0,'Ann',4,1,'2026-03-29','classic',240,1800000011000,2722689611);
INSERT INTO "scores" VALUES('won',0,'Zoë 李',3,1,'2026-03-29','classic',180,1800000000000,3771739444);
CREATE TABLE settings (name TEXT NOT NULL UNIQUE, value TEXT NOT NULL, is_own INTEGER NOT NULL);
INSERT INTO "settings" VALUES('players','ann',1);
INSERT INTO "settings" VALUES('name','Ann',1);
CREATE INDEX matches_in_order ON matches (moment, tiebreak);
CREATE INDEX matches_by_lineage ON matches (lineage);
CREATE INDEX open_matches ON matches (moment, tiebreak) WHERE state = 'open';
CREATE INDEX dailies ON matches (daily) WHERE daily NOTNULL;
CREATE INDEX challenges ON matches (challenge) WHERE challenge NOTNULL;
CREATE INDEX solved_puzzles ON matches (solved) WHERE solved NOTNULL;
CREATE INDEX results_in_order ON results (moment, tiebreak, game);
CREATE INDEX results_by_player ON results (board, player, moment, tiebreak, game);
CREATE INDEX results_to_practise ON results (moment, tiebreak, game) WHERE to_practise;
CREATE INDEX daily_results ON results (board, player, day, won, standing, daily) WHERE daily;
CREATE INDEX scores_in_order ON scores (board, merit, moment, tiebreak, player);
COMMIT;
