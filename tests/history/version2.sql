-- A history in format 2. Every later release must open it, so never change it.
PRAGMA application_id = 1397576276;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE default_player (name TEXT NOT NULL);
INSERT INTO "default_player" VALUES('Bo');
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    game TEXT NOT NULL,
    variant TEXT NOT NULL,
    settings TEXT NOT NULL,
    secret TEXT NOT NULL,
    aided INTEGER NOT NULL,
    result TEXT,
    turns INTEGER NOT NULL,
    played REAL NOT NULL
, run INTEGER NOT NULL DEFAULT 0, touched REAL NOT NULL DEFAULT 0, first_round INTEGER, seed TEXT, daily TEXT, on_its_day INTEGER NOT NULL DEFAULT 0, practice INTEGER NOT NULL DEFAULT 0, hints INTEGER NOT NULL DEFAULT 0, seconds REAL);
INSERT INTO "games" VALUES(1,'Ann','guess','1 to 100','{"min": 1, "max": 100}','82',1,'won',2,1.79817942825121617313e+09,1798179428251216,1.79817942825121617313e+09,NULL,NULL,NULL,0,0,0,NULL);
INSERT INTO "games" VALUES(2,'Ann','guess','1 to 10','{"min": 1, "max": 10}','7',1,NULL,1,1.79817942835196566586e+09,1798179428351965,1.79817942835196566586e+09,NULL,NULL,NULL,0,0,0,NULL);
INSERT INTO "games" VALUES(3,'Ann','mastermind','2x3','{"pegs": 2, "colors": 3, "review": false}','12',1,'won',1,1.79817942842783141141e+09,1798179428427831,1.79817942842783141141e+09,NULL,NULL,NULL,0,0,0,NULL);
INSERT INTO "games" VALUES(4,'Ann','mastermind','2x3','{"pegs": 2, "colors": 3, "review": false}','23',1,'lost',10,1.79817942844016647341e+09,1798179428440166,1.79817942844016647341e+09,NULL,NULL,NULL,0,0,0,NULL);
INSERT INTO "games" VALUES(5,'Ann','mastermind','2x3','{"pegs": 2, "colors": 3, "review": false}','31',1,NULL,1,1.79817942844263172147e+09,1798179428442631,1.79817942844263172147e+09,NULL,NULL,NULL,0,0,0,NULL);
INSERT INTO "games" VALUES(6,'Ann','rps','random','{}','rock',1,'tie',1,1.79817942851998782164e+09,1798179428519987,1.79817942851998782164e+09,NULL,NULL,NULL,0,0,0,NULL);
INSERT INTO "games" VALUES(7,'Ann','rps','random','{}','rock',1,'won',1,1.7981794285215368271e+09,1798179428521536,1.7981794285215368271e+09,6,NULL,NULL,0,0,0,NULL);
INSERT INTO "games" VALUES(8,'Ann','rps','random','{}','rock',1,'lost',1,1.79817942852282595632e+09,1798179428522826,1.79817942852282595632e+09,6,NULL,NULL,0,0,0,NULL);
INSERT INTO "games" VALUES(9,'Ann','smart','classic','{"level": null, "locked": false}','SMART/.TSM./..R.S/.SM../..TS.',0,NULL,2,1.79817942862894535058e+09,1798179428628945,1.79817942862894535058e+09,NULL,NULL,NULL,0,0,0,NULL);
INSERT INTO "games" VALUES(10,'Zoë O''Neil','guess','1 to 100','{"min": 1, "max": 100}','93',0,'quit',0,1.79817942870845103257e+09,1798179428708451,1.79817942870845103257e+09,NULL,NULL,NULL,0,0,0,NULL);
INSERT INTO "games" VALUES(11,'Bo','guess','1 to 100','{"min": 1, "max": 100}','57',0,'won',1,1.79820177902167463307e+09,30994944357105618,1.79820177902167463307e+09,NULL,'2026-12-25','2026-12-25',1,0,0,NULL);
INSERT INTO "games" VALUES(12,'Bo','smart','medium','{"level": "medium", "locked": true}','.AR../TM.../...A./....M/S...A',1,NULL,0,1.79820177921004819869e+09,69835878688025472,1.79820177921004819869e+09,NULL,'2026-12-25','2026-12-25',1,0,1,NULL);
INSERT INTO "games" VALUES(13,'Bo','rps','random','{}','rock',1,'won',1,1.79820177938452935217e+09,22970475182837764,1.79820177938452935217e+09,NULL,NULL,NULL,0,0,0,NULL);
INSERT INTO "games" VALUES(14,'Bo','rps','random','{}','rock',1,'lost',1,1.79820177941110491753e+09,22970475182837764,1.79820177941110491753e+09,13,NULL,NULL,0,0,0,NULL);
CREATE TABLE moves (
    game_id INTEGER NOT NULL REFERENCES games (id),
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,1,'34');
INSERT INTO "moves" VALUES(1,2,'82');
INSERT INTO "moves" VALUES(2,1,'3');
INSERT INTO "moves" VALUES(3,1,'12');
INSERT INTO "moves" VALUES(4,1,'11');
INSERT INTO "moves" VALUES(4,2,'11');
INSERT INTO "moves" VALUES(4,3,'11');
INSERT INTO "moves" VALUES(4,4,'11');
INSERT INTO "moves" VALUES(4,5,'11');
INSERT INTO "moves" VALUES(4,6,'11');
INSERT INTO "moves" VALUES(4,7,'11');
INSERT INTO "moves" VALUES(4,8,'11');
INSERT INTO "moves" VALUES(4,9,'11');
INSERT INTO "moves" VALUES(4,10,'11');
INSERT INTO "moves" VALUES(5,1,'13');
INSERT INTO "moves" VALUES(6,1,'rock');
INSERT INTO "moves" VALUES(7,1,'paper');
INSERT INTO "moves" VALUES(8,1,'scissors');
INSERT INTO "moves" VALUES(9,1,'2 1 R');
INSERT INTO "moves" VALUES(9,2,'2 5 A');
INSERT INTO "moves" VALUES(9,3,'undo');
INSERT INTO "moves" VALUES(11,1,'57');
INSERT INTO "moves" VALUES(12,1,'note 1 1 SA');
INSERT INTO "moves" VALUES(13,1,'paper');
INSERT INTO "moves" VALUES(14,1,'scissors');
CREATE INDEX games_by_player ON games (name, game, touched);
CREATE INDEX unfinished_games ON games (name, game, touched) WHERE result IS NULL;
CREATE INDEX games_by_touch ON games (touched);
CREATE INDEX games_by_seed ON games (name, game, seed) WHERE seed IS NOT NULL;
CREATE INDEX puzzles_by_player ON games (name, secret) WHERE game = 'smart';
CREATE INDEX rounds_by_match ON games (first_round, result) WHERE first_round IS NOT NULL;
CREATE INDEX listed_games ON games (id) WHERE first_round IS NULL;
CREATE INDEX listed_by_player ON games (name, id) WHERE first_round IS NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',14);
COMMIT;
