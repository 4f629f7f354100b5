BEGIN TRANSACTION;
CREATE TABLE absences (
	pupil_id VARCHAR(64) NOT NULL, 
	day DATE NOT NULL, 
	CONSTRAINT pk_absences PRIMARY KEY (pupil_id, day), 
	CONSTRAINT fk_absences_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "absences" VALUES('xILZ5La16fG4a50a','2026-12-26');
CREATE TABLE "adults" (
	id VARCHAR(64) NOT NULL, 
	username TEXT NOT NULL, 
	username_key TEXT NOT NULL, 
	password_hash TEXT NOT NULL, 
	time_zone TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	recovery_hash VARCHAR(64), 
	second_adult_id VARCHAR(64), 
	language TEXT, pin_hash TEXT, 
	CONSTRAINT pk_adults PRIMARY KEY (id), 
	CONSTRAINT uq_adults_username_key UNIQUE (username_key), 
	CONSTRAINT fk_adults_second_adult_id FOREIGN KEY(second_adult_id) REFERENCES adults (id) ON DELETE SET NULL
);
INSERT INTO "adults" VALUES('QvFWHFw7GNHMi5Nl','sample-parent','sample-parent','$argon2id$v=19$m=19456,t=2,p=1$gWlGMOqxHNCYrPXLhjvlyg$LrOtqsI5p2Tb6iLemWAxY4ihPU3631yzG66TsrHrpKo','UTC','2026-12-26 09:37:39.329885','a4194c2e1400913b036ca0fbff3910ebc780816f292f2c56846a7ff6f4fa2071','_L4-_lz5ftGw-CLz',NULL,'$argon2id$v=19$m=19456,t=2,p=1$3UrPDkE0taQD+AFfsuFp0A$DuO+XTywakwBkB+mc7fufqek1pcWOzk/JFsp9BR+fcQ');
INSERT INTO "adults" VALUES('_L4-_lz5ftGw-CLz','sample-outsider','sample-outsider','$argon2id$v=19$m=19456,t=2,p=1$XhceDk1+DVZi6IY9dgYdtA$aeYI4xyoxqkOFvz/bj1Xs6qxv0zDwOJ2OhXHQ5nUVqc','UTC','2026-12-26 09:37:40.146859','36ccb41d47f8e3c2c9ca678592d7722a852081db226cee9aa248f48c187d7e1d','QvFWHFw7GNHMi5Nl',NULL,NULL);
INSERT INTO "adults" VALUES('Qg1N2m0wjz_EfETO','sample-teacher','sample-teacher','$argon2id$v=19$m=19456,t=2,p=1$+USBdClQBAiBkvREuZst1w$u0RnfozWCLYMFZw4ra6rQlQVkzBa70OQSny5+SpzQF0','UTC','2026-12-26 09:37:40.252895','64faa475be9f213e848e5e3e9659bb224d5ca23c5e5c84ab80cfef5488701753',NULL,NULL,NULL);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0017');
CREATE TABLE badges (
	child_id VARCHAR(64) NOT NULL, 
	scope VARCHAR(64) NOT NULL, 
	low INTEGER NOT NULL, 
	high INTEGER NOT NULL, 
	level INTEGER NOT NULL, 
	CONSTRAINT pk_badges PRIMARY KEY (child_id, scope, low, high), 
	CONSTRAINT fk_badges_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE
);
INSERT INTO "badges" VALUES('OwMZ0GtqdbluF3gz','',1,9,2);
INSERT INTO "badges" VALUES('OwMZ0GtqdbluF3gz','',2,8,2);
INSERT INTO "badges" VALUES('OwMZ0GtqdbluF3gz','',3,7,2);
INSERT INTO "badges" VALUES('OwMZ0GtqdbluF3gz','',4,6,2);
INSERT INTO "badges" VALUES('OwMZ0GtqdbluF3gz','',5,5,2);
CREATE TABLE "bluff_results" (
	id VARCHAR(64) NOT NULL, 
	child_id VARCHAR(64), 
	classroom_id VARCHAR(64), 
	played_at DATETIME NOT NULL, 
	make_ten BOOLEAN NOT NULL, 
	players INTEGER NOT NULL, 
	pebbles INTEGER NOT NULL, 
	won BOOLEAN NOT NULL, 
	guest_key VARCHAR(64), 
	session_id VARCHAR(64), finished_by_robot BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_bluff_results PRIMARY KEY (id), 
	CONSTRAINT fk_bluff_results_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE SET NULL, 
	CONSTRAINT fk_bluff_results_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE, 
	CONSTRAINT fk_bluff_results_session_id FOREIGN KEY(session_id) REFERENCES class_sessions (id) ON DELETE SET NULL
);
INSERT INTO "bluff_results" VALUES('moYeXB9TjAXvqAV4','OwMZ0GtqdbluF3gz',NULL,'2026-12-26 09:37:41.369894',0,3,0,1,NULL,NULL,0);
CREATE TABLE bluff_seats (
	id VARCHAR(64) NOT NULL, 
	table_id VARCHAR(64) NOT NULL, 
	number INTEGER NOT NULL, 
	avatar TEXT NOT NULL, 
	robot TEXT, 
	child_id VARCHAR(64), 
	pupil_id VARCHAR(64), 
	adult_id VARCHAR(64), 
	device VARCHAR(64), 
	seen_at DATETIME NOT NULL, 
	away BOOLEAN NOT NULL, 
	played BOOLEAN NOT NULL, 
	CONSTRAINT pk_bluff_seats PRIMARY KEY (id), 
	CONSTRAINT fk_bluff_seats_adult_id FOREIGN KEY(adult_id) REFERENCES adults (id) ON DELETE SET NULL, 
	CONSTRAINT fk_bluff_seats_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE SET NULL, 
	CONSTRAINT fk_bluff_seats_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE SET NULL, 
	CONSTRAINT fk_bluff_seats_table_id FOREIGN KEY(table_id) REFERENCES bluff_tables (id) ON DELETE CASCADE
);
INSERT INTO "bluff_seats" VALUES('pEGs6y8A_Okf0n5L','1XOPsfHKZs9qmSvV',0,'fox',NULL,'OwMZ0GtqdbluF3gz',NULL,NULL,NULL,'2026-12-26 09:37:41.351326',0,1);
INSERT INTO "bluff_seats" VALUES('vgflYHhQ1dutwJuY','1XOPsfHKZs9qmSvV',1,'koala',NULL,NULL,NULL,NULL,'mlxSLjrAckXwynlyLT7eJw','2026-12-26 09:37:41.359953',0,1);
INSERT INTO "bluff_seats" VALUES('3f1co6WwAunr5oZg','1XOPsfHKZs9qmSvV',2,'giraffe',NULL,NULL,NULL,NULL,'A44pQDuRC0fxOfgUj7kbgA','2026-12-26 09:37:41.368523',0,1);
CREATE TABLE bluff_tables (
	id VARCHAR(64) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	adult_id VARCHAR(64), 
	device VARCHAR(64), 
	session_id VARCHAR(64), 
	house JSON NOT NULL, 
	cards TEXT, 
	events JSON NOT NULL, 
	secret VARCHAR(64) NOT NULL, 
	event_count INTEGER NOT NULL, 
	over BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	changed_at DATETIME NOT NULL, 
	CONSTRAINT pk_bluff_tables PRIMARY KEY (id), 
	CONSTRAINT fk_bluff_tables_adult_id FOREIGN KEY(adult_id) REFERENCES adults (id) ON DELETE SET NULL, 
	CONSTRAINT fk_bluff_tables_session_id FOREIGN KEY(session_id) REFERENCES class_sessions (id) ON DELETE CASCADE, 
	CONSTRAINT uq_bluff_tables_code UNIQUE (code)
);
INSERT INTO "bluff_tables" VALUES('1XOPsfHKZs9qmSvV','FTPM3D','QvFWHFw7GNHMi5Nl','MFfG8N1i5zqfubuS0dsyzw',NULL,'{"big_top": false, "open_hands": true, "four_cards": false, "no_recital": false, "make_ten": false, "no_picking_on": false}','QD JC 7C 8S JH 5S 10D AD 5H JD 4D 10H 8D KC 2D 6C AS AC 2C 8H 6S KH 2S 6D 9H 3C 10C 9C 4H 7D KD 8C 5C 6H 3H 4C KS 4S 3S JS AH 2H 5D QC QH QS 7H 7S 3D 9D 10S 9S','[{"seat": 0, "kind": "ready"}, {"seat": 1, "kind": "ready"}, {"seat": 2, "kind": "ready"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}]','6q2FgO3TqLYHuCXP',66,1,'2026-12-26 09:37:40.640067','2026-12-26 09:37:41.368693');
CREATE TABLE "card_games" (
	id VARCHAR(64) NOT NULL, 
	child_id VARCHAR(64), 
	played_on DATE NOT NULL, 
	score INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	guest_key VARCHAR(64), 
	classroom_id VARCHAR(64), 
	session_id VARCHAR(64), 
	CONSTRAINT pk_card_games PRIMARY KEY (id), 
	CONSTRAINT fk_card_games_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE, 
	CONSTRAINT fk_card_games_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE SET NULL, 
	CONSTRAINT fk_card_games_session_id FOREIGN KEY(session_id) REFERENCES class_sessions (id) ON DELETE SET NULL
);
INSERT INTO "card_games" VALUES('bvnEd8ylerTG5Cwh','OwMZ0GtqdbluF3gz','2026-01-01',4,'2026-12-26 09:37:39.855793',NULL,NULL,NULL);
INSERT INTO "card_games" VALUES('39gYsAmaQ96Mol74','OwMZ0GtqdbluF3gz','2026-01-01',5,'2026-12-26 09:37:39.855793',NULL,NULL,NULL);
CREATE TABLE "children" (
	id VARCHAR(64) NOT NULL, 
	name TEXT NOT NULL, 
	avatar TEXT NOT NULL, 
	piles INTEGER NOT NULL, 
	sheet_open BOOLEAN, 
	created_at DATETIME NOT NULL, 
	sheet_pinned BOOLEAN, 
	step TEXT, 
	sound BOOLEAN DEFAULT 1 NOT NULL, 
	daily_games INTEGER, language TEXT, picked JSON, settings_saved_at DATETIME, frames_pinned BOOLEAN DEFAULT 0 NOT NULL, access JSON, spots JSON, most_found JSON, 
	CONSTRAINT pk_children PRIMARY KEY (id)
);
INSERT INTO "children" VALUES('OwMZ0GtqdbluF3gz','Sample Fox','fox',1,NULL,'2026-12-26 09:37:39.360638',NULL,NULL,1,NULL,NULL,NULL,NULL,0,NULL,'{}','{"home": [1, 0, 0]}');
INSERT INTO "children" VALUES('WcqqpdQGFPtQl2IG','Sample Owl','owl',1,NULL,'2026-12-26 09:37:40.155495',NULL,NULL,1,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "children" VALUES('Rfh-hNer1mNjULxE','Sample Bee','fox',1,NULL,'2026-12-26 09:37:40.279547',NULL,NULL,1,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "children" VALUES('fkiIBYsk_VLQmbbE','Sample Cat','owl',1,NULL,'2026-12-26 09:37:40.281030',NULL,NULL,1,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "children" VALUES('2g8wAtLSRgEWlyZ7','Sample Dog','cat',1,NULL,'2026-12-26 09:37:40.281502',NULL,NULL,1,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL);
CREATE TABLE class_sessions (
	id VARCHAR(64) NOT NULL, 
	classroom_id VARCHAR(64) NOT NULL, 
	activity TEXT NOT NULL, 
	step TEXT, 
	sheet_pinned BOOLEAN, 
	piles INTEGER NOT NULL, 
	deals JSON NOT NULL, 
	games INTEGER, 
	stations BOOLEAN NOT NULL, 
	partners BOOLEAN NOT NULL, 
	paused BOOLEAN NOT NULL, 
	started_at DATETIME NOT NULL, 
	ended_at DATETIME, classic_bluff BOOLEAN DEFAULT 0 NOT NULL, turn_minutes INTEGER, paused_at DATETIME, by_group BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_class_sessions PRIMARY KEY (id), 
	CONSTRAINT fk_class_sessions_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE CASCADE
);
INSERT INTO "class_sessions" VALUES('dVuZgHIsWw-DgpJn','eZlr8GC1tIKOjKhX','pyramid',NULL,NULL,1,'[]',NULL,0,0,0,'2026-12-26 09:37:40.504765',NULL,0,NULL,NULL,0);
CREATE TABLE "classrooms" (
	id VARCHAR(64) NOT NULL, 
	name TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	archived BOOLEAN NOT NULL, routine JSON, weekly_goal INTEGER, 
	CONSTRAINT pk_classrooms PRIMARY KEY (id), 
	CONSTRAINT uq_classrooms_code UNIQUE (code)
);
INSERT INTO "classrooms" VALUES('eZlr8GC1tIKOjKhX','Sample Class','2026-12-26 09:37:40.278386','XKD3KW',0,NULL,NULL);
CREATE TABLE "games" (
	id VARCHAR(64) NOT NULL, 
	token VARCHAR(64) NOT NULL, 
	child_id VARCHAR(64), 
	guest_key VARCHAR(64), 
	origin TEXT NOT NULL, 
	classroom_id VARCHAR(64), 
	cards TEXT NOT NULL, 
	piles INTEGER NOT NULL, 
	rows INTEGER NOT NULL, 
	total INTEGER NOT NULL, 
	level TEXT NOT NULL, 
	retry BOOLEAN NOT NULL, 
	branch BOOLEAN NOT NULL, 
	events JSON NOT NULL, 
	started_at DATETIME NOT NULL, 
	played_at DATETIME NOT NULL, 
	arrived_at DATETIME NOT NULL, 
	event_count INTEGER NOT NULL, 
	score INTEGER NOT NULL, 
	over BOOLEAN NOT NULL, 
	tries INTEGER NOT NULL, 
	tens INTEGER NOT NULL, 
	step TEXT, 
	code VARCHAR(16), 
	par INTEGER, 
	usual DOUBLE, 
	evidence JSON, 
	session_id VARCHAR(64), 
	partners BOOLEAN DEFAULT 0 NOT NULL, 
	evidence_version INTEGER DEFAULT '0' NOT NULL, 
	earlier_sittings JSON, 
	frames JSON, 
	companion_id VARCHAR(64), 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE, 
	CONSTRAINT fk_games_session_id FOREIGN KEY(session_id) REFERENCES class_sessions (id) ON DELETE SET NULL, 
	CONSTRAINT fk_games_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE SET NULL, 
	CONSTRAINT fk_games_companion_id FOREIGN KEY(companion_id) REFERENCES children (id) ON DELETE SET NULL
);
INSERT INTO "games" VALUES('klmiZ5CHjwmh6weZ','0ARVvGBbWwR46PeF','OwMZ0GtqdbluF3gz',NULL,'home',NULL,'10C 3C 7H 2D 2H 7C 7D 10S 2C 5C 6D 8D 4H 8C AH 3S AD 4S 6S 10H 3D 5S 5H 7S 2S 4C 3H 5D 10D 9S 9C 9H 8S 8H 9D 6H AC 6C 4D AS',1,6,10,'chosen',0,0,'[{"move": "10H", "ms": 1500}, {"move": "6S+4S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "5H+5S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "7S+3S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "2S+8C", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "10D", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "AD+9S", "ms": 1500}, {"move": "4H+6D", "ms": 1500}, {"move": "8D+2C", "ms": 1500}, {"move": "3D+7D", "ms": 1500}, {"move": "10S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "9C+AH", "ms": 1500}, {"move": "5C+5D", "ms": 1500}, {"move": "7C+3H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "8S+2H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "8H+2D", "ms": 1500}, {"move": "3C+7H", "ms": 1500}, {"move": "10C", "ms": 1500}]','2026-12-26 09:37:39.509286','2026-12-26 09:37:39.528495','2026-12-26 09:37:39.530093',31,0,1,31,18,NULL,'N997W7RM',NULL,NULL,'{"total": 10, "kind": "game", "counts": [[0, 2, 0, 0, 0, 0], [0, 4, 0, 0, 0, 0], [0, 4, 0, 0, 0, 0], [0, 2, 0, 0, 0, 0], [0, 2, 0, 0, 0, 0]], "timed": [[10, 4, 30.12]], "scatter": [3, 0.13], "timed_aided": [[1, 1, 7.41], [2, 1, 7.41], [3, 2, 15.15], [4, 1, 7.41], [5, 2, 14.74], [6, 1, 7.41], [7, 2, 14.83], [8, 3, 22.54], [9, 1, 7.41]], "mix_ups": [], "hints": 0, "sheet": false, "ms": 46500, "lone": [4, 0], "full_deck": true}',NULL,0,2,NULL,NULL,NULL);
INSERT INTO "games" VALUES('hZrnEkSsOroIfFCW','Q_piafAz6rt687mG','OwMZ0GtqdbluF3gz',NULL,'home',NULL,'8S 2D 8C 10H AS 9C 10C 9S 4D 8D 4S 3C 5D 2H 5S 10S 2S 5C 7D 9H 8H AH 6D 3H 3S AC 2C 10D 7C 9D 7S 6H 4H 7H AD 5H 6S 6C 3D 4C',3,6,10,'chosen',0,0,'[{"move": "10S", "ms": 1500}, {"move": "8H+2S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "9H+AH", "ms": 1500}, {"move": "5C+5S", "ms": 1500}, {"move": "7D+3C", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "6D+4S", "ms": 1500}, {"move": "10C", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:3", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:3", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "10D", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:3", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:2", "ms": 1500}, {"move": "4H+6H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:3", "ms": 1500}, {"move": "turn:3", "ms": 1500}, {"move": "5D+5H", "ms": 1500}, {"move": "9S+AD", "ms": 1500}, {"move": "10H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:2", "ms": 1500}, {"move": "turn:2", "ms": 1500}, {"move": "3D+7H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "4C+6C", "ms": 1500}]','2026-12-26 09:37:39.534550','2026-12-26 09:37:39.542074','2026-12-26 09:37:39.543286',33,8,1,33,14,NULL,'KK94P4NJ',NULL,NULL,'{"total": 10, "kind": "game", "counts": [[0, 2, 0, 0, 0, 0], [0, 1, 0, 0, 0, 0], [0, 2, 0, 0, 0, 0], [0, 3, 0, 0, 0, 0], [0, 2, 0, 0, 0, 0]], "timed": [[10, 4, 29.87]], "scatter": [3, 0.06], "timed_aided": [[3, 1, 7.41], [4, 2, 14.72], [5, 2, 14.92], [6, 1, 7.51], [7, 1, 7.63], [8, 1, 7.41], [9, 2, 14.92]], "mix_ups": [], "hints": 0, "sheet": false, "ms": 49500, "lone": [4, 0], "full_deck": true}',NULL,0,2,NULL,NULL,NULL);
INSERT INTO "games" VALUES('20vpa1zqSmAVI5By','vvbv_WBGP04fmnno','OwMZ0GtqdbluF3gz',NULL,'home',NULL,'10C 3C 7H 2D 2H 7C 7D 10S 2C 5C 6D 8D 4H 8C AH 3S AD 4S 6S 10H 3D 5S 5H 7S 2S 4C 3H 5D 10D 9S 9C 9H 8S 8H 9D 6H AC 6C 4D AS',1,6,10,'chosen',1,0,'[{"move": "10H", "ms": 1500}, {"move": "6S+4S", "ms": 1500}, {"move": "turn", "ms": 1500}]','2026-12-26 09:37:39.546410','2026-12-26 09:37:39.552359','2026-12-26 09:37:39.552444',3,18,0,3,2,NULL,'N997W7RM',NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES('-8q1aPnQfxY4vAO9','PPJQmhY_9uncgh5n',NULL,'xtnxX0q8W2ielxNIQawabQ','home',NULL,'10C 3C 7H 2D 2H 7C 7D 10S 2C 5C 6D 8D 4H 8C AH 3S AD 4S 6S 10H 3D 5S 5H 7S 2S 4C 3H 5D 10D 9S 9C 9H 8S 8H 9D 6H AC 6C 4D AS',1,6,10,'chosen',0,0,'[{"move": "10H", "ms": 1500}, {"move": "6S+4S", "ms": 1500}, {"move": "turn", "ms": 1500}]','2026-12-26 09:37:39.557340','2026-12-26 09:37:39.569793','2026-12-26 09:37:39.569889',3,18,0,3,2,NULL,'N997W7RM',NULL,NULL,NULL,NULL,0,0,NULL,NULL,NULL);
INSERT INTO "games" VALUES('mLyi3uETd0STSxac','8JV0cUGpFUzDYXlv','Rfh-hNer1mNjULxE',NULL,'class','eZlr8GC1tIKOjKhX','AS 4D 3C AD 7D 9H 3H 6H 6C 7H 9D 5H 10D 10C AH 4S 4C 3D 5D 2S 10S 7S 4H 2C 6S 2D AC 5C 6D 2H 8D 8S 9C 7C 8H 3S 9S 5S 8C 10H',1,3,10,'sure',0,0,'[]','2026-12-26 09:37:40.582217','2026-12-26 09:37:40.582217','2026-12-26 09:37:40.584952',0,6,0,0,0,'rows3','W3WPXDJJ',NULL,NULL,NULL,'dVuZgHIsWw-DgpJn',0,0,NULL,'[1, 2, 3, 4, 5]',NULL);
INSERT INTO "games" VALUES('KW6OfNCURVhwpJRC','JMZbhrVXM33FDCp2','Rfh-hNer1mNjULxE',NULL,'class','eZlr8GC1tIKOjKhX','10C 3C 7H 2D 2H 7C 7D 10S 2C 5C 6D 8D 4H 8C AH 3S AD 4S 6S 10H 3D 5S 5H 7S 2S 4C 3H 5D 10D 9S 9C 9H 8S 8H 9D 6H AC 6C 4D AS',1,6,10,'chosen',0,0,'[{"move": "10H", "ms": 1500}, {"move": "6S+4S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "5H+5S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "7S+3S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "2S+8C", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "10D", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "AD+9S", "ms": 1500}, {"move": "4H+6D", "ms": 1500}, {"move": "8D+2C", "ms": 1500}, {"move": "3D+7D", "ms": 1500}, {"move": "10S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "9C+AH", "ms": 1500}, {"move": "5C+5D", "ms": 1500}, {"move": "7C+3H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "8S+2H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "8H+2D", "ms": 1500}, {"move": "3C+7H", "ms": 1500}, {"move": "10C", "ms": 1500}]','2026-12-26 09:37:40.622100','2026-12-26 09:37:40.631271','2026-12-26 09:37:40.632168',31,0,1,31,18,NULL,'N997W7RM',NULL,NULL,'{"total": 10, "kind": "game", "counts": [[0, 2, 0, 0, 0, 0], [0, 4, 0, 0, 0, 0], [0, 4, 0, 0, 0, 0], [0, 2, 0, 0, 0, 0], [0, 2, 0, 0, 0, 0]], "timed": [[10, 4, 30.12]], "scatter": [3, 0.13], "timed_aided": [[1, 1, 7.41], [2, 1, 7.41], [3, 2, 15.15], [4, 1, 7.41], [5, 2, 14.74], [6, 1, 7.41], [7, 2, 14.83], [8, 3, 22.54], [9, 1, 7.41]], "mix_ups": [], "hints": 0, "sheet": false, "ms": 46500, "lone": [4, 0], "full_deck": true}','dVuZgHIsWw-DgpJn',0,2,NULL,NULL,NULL);
CREATE TABLE imports (
	id VARCHAR(64) NOT NULL, 
	child_id VARCHAR(64) NOT NULL, 
	name TEXT NOT NULL, 
	changes JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_imports PRIMARY KEY (id), 
	CONSTRAINT fk_imports_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE
);
INSERT INTO "imports" VALUES('W2HFIR5C60qDDiQ-','OwMZ0GtqdbluF3gz','Sample Fox','{"made_child": false, "added": {"real_cards": ["39gYsAmaQ96Mol74"]}, "continued": [], "earned_before": {"badges": [{"low": 1, "high": 9, "level": 2}, {"low": 2, "high": 8, "level": 2}, {"low": 3, "high": 7, "level": 2}, {"low": 4, "high": 6, "level": 2}, {"low": 5, "high": 5, "level": 2}], "found": [1, 0, 0], "placed": []}}','2026-12-26 09:37:40.028233');
CREATE TABLE invitations (
	id VARCHAR(64) NOT NULL, 
	kind TEXT NOT NULL, 
	code_hash VARCHAR(64) NOT NULL, 
	adult_id VARCHAR(64) NOT NULL, 
	child_id VARCHAR(64), 
	classroom_id VARCHAR(64), 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_invitations PRIMARY KEY (id), 
	CONSTRAINT fk_invitations_adult_id FOREIGN KEY(adult_id) REFERENCES adults (id) ON DELETE CASCADE, 
	CONSTRAINT fk_invitations_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE, 
	CONSTRAINT fk_invitations_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE CASCADE, 
	CONSTRAINT uq_invitations_code_hash UNIQUE (code_hash)
);
INSERT INTO "invitations" VALUES('zOqTDRTqd8934jGW','family','bca68b745a5cf07d4a4d36041f8ebf5545a2f6c5a17f6ec403cadf93f4ca9e7c','Qg1N2m0wjz_EfETO',NULL,NULL,'2027-01-02 09:37:40.269433');
CREATE TABLE lessons (
	id VARCHAR(64) NOT NULL, 
	child_id VARCHAR(64), 
	guest_key VARCHAR(64), 
	classroom_id VARCHAR(64), 
	session_id VARCHAR(64), 
	total INTEGER NOT NULL, 
	low INTEGER NOT NULL, 
	over BOOLEAN NOT NULL, 
	played_at DATETIME NOT NULL, 
	arrived_at DATETIME NOT NULL, 
	evidence JSON, 
	evidence_version INTEGER DEFAULT '0' NOT NULL, 
	answers JSON NOT NULL, 
	answer_count INTEGER NOT NULL, 
	CONSTRAINT pk_lessons PRIMARY KEY (id), 
	CONSTRAINT fk_lessons_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE, 
	CONSTRAINT fk_lessons_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE SET NULL, 
	CONSTRAINT fk_lessons_session_id FOREIGN KEY(session_id) REFERENCES class_sessions (id) ON DELETE SET NULL
);
INSERT INTO "lessons" VALUES('m6LYxKqRSIQBMhXj','OwMZ0GtqdbluF3gz',NULL,NULL,NULL,10,3,1,'2026-12-26 09:37:39.841506','2026-12-26 09:37:39.841545','{"total": 10, "kind": "lesson", "counts": [[0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0]], "timed": [], "scatter": [0, 0], "timed_aided": [], "mix_ups": [], "hints": 0, "sheet": false, "ms": 3000, "taught": 3, "passed": true}',2,'[{"given": 7, "answer": 3, "ms": 1500}, {"given": 3, "answer": 7, "ms": 1500}]',2);
CREATE TABLE notes (
	pupil_id VARCHAR(64) NOT NULL, 
	id VARCHAR(64) NOT NULL, 
	day DATE NOT NULL, 
	text TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_notes PRIMARY KEY (id), 
	CONSTRAINT fk_notes_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "notes" VALUES('VUvgt58I2CECXpQv','6Vk2EYh2XAnSvEpU','2026-12-26','Sample','2026-12-26 09:37:40.429075');
CREATE TABLE observations (
	pupil_id VARCHAR(64) NOT NULL, 
	low INTEGER NOT NULL, 
	day DATE NOT NULL, 
	stage TEXT NOT NULL, 
	app_stage TEXT NOT NULL, 
	CONSTRAINT pk_observations PRIMARY KEY (pupil_id, low), 
	CONSTRAINT fk_observations_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "observations" VALUES('VUvgt58I2CECXpQv',3,'2026-12-26','not_yet','unknown');
CREATE TABLE "parent_links" (
	adult_id VARCHAR(64) NOT NULL, 
	child_id VARCHAR(64) NOT NULL, 
	borrowed BOOLEAN DEFAULT 0 NOT NULL, looked_at DATETIME, news_since DATETIME, 
	CONSTRAINT pk_parent_links PRIMARY KEY (adult_id, child_id), 
	CONSTRAINT fk_parent_links_adult_id FOREIGN KEY(adult_id) REFERENCES adults (id) ON DELETE CASCADE, 
	CONSTRAINT fk_parent_links_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE
);
INSERT INTO "parent_links" VALUES('QvFWHFw7GNHMi5Nl','OwMZ0GtqdbluF3gz',0,'2026-12-26 09:37:40.033777',NULL);
INSERT INTO "parent_links" VALUES('_L4-_lz5ftGw-CLz','WcqqpdQGFPtQl2IG',0,'2026-12-26 09:37:40.206341',NULL);
INSERT INTO "parent_links" VALUES('_L4-_lz5ftGw-CLz','OwMZ0GtqdbluF3gz',1,'2026-12-26 09:37:40.191323',NULL);
INSERT INTO "parent_links" VALUES('QvFWHFw7GNHMi5Nl','WcqqpdQGFPtQl2IG',1,NULL,NULL);
CREATE TABLE presences (
	session_id VARCHAR(64) NOT NULL, 
	pupil_id VARCHAR(64) NOT NULL, 
	seen_at DATETIME, 
	hand_raised BOOLEAN NOT NULL, 
	idle BOOLEAN NOT NULL, 
	plays_with VARCHAR(64), 
	device VARCHAR(64), 
	called_at DATETIME, 
	turns INTEGER NOT NULL, waiting_since DATETIME, turn_ends_at DATETIME, misses INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_presences PRIMARY KEY (session_id, pupil_id), 
	CONSTRAINT fk_presences_plays_with FOREIGN KEY(plays_with) REFERENCES pupils (id) ON DELETE SET NULL, 
	CONSTRAINT fk_presences_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE, 
	CONSTRAINT fk_presences_session_id FOREIGN KEY(session_id) REFERENCES class_sessions (id) ON DELETE CASCADE
);
INSERT INTO "presences" VALUES('dVuZgHIsWw-DgpJn','VUvgt58I2CECXpQv','2026-12-26 09:37:40.572320',0,0,NULL,'MDPjcsffCem4WOxaR6nRRw','2026-12-26 09:37:40.569482',0,NULL,NULL,0);
INSERT INTO "presences" VALUES('dVuZgHIsWw-DgpJn','xILZ5La16fG4a50a',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,0);
INSERT INTO "presences" VALUES('dVuZgHIsWw-DgpJn','z5M0KTC2lOi_Vr_G',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,0);
CREATE TABLE pupil_groups (
	classroom_id VARCHAR(64) NOT NULL, 
	id VARCHAR(64) NOT NULL, 
	name TEXT NOT NULL, 
	total INTEGER NOT NULL, 
	low INTEGER, 
	activity TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_pupil_groups PRIMARY KEY (id), 
	CONSTRAINT fk_pupil_groups_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE CASCADE
);
INSERT INTO "pupil_groups" VALUES('eZlr8GC1tIKOjKhX','EtWa4fsCDKAIcIUn','Group 1',10,NULL,'lesson','2026-12-26 09:37:40.293063');
CREATE TABLE "pupils" (
	id VARCHAR(64) NOT NULL, 
	classroom_id VARCHAR(64) NOT NULL, 
	child_id VARCHAR(64) NOT NULL, 
	created_at DATETIME NOT NULL, 
	name TEXT NOT NULL, 
	avatar TEXT NOT NULL, 
	roster_hash VARCHAR(64), 
	pictures TEXT NOT NULL, 
	card_token VARCHAR(64) NOT NULL, 
	shares_home BOOLEAN NOT NULL, 
	language TEXT, 
	work JSON, 
	work_set_at DATETIME, 
	access JSON, 
	goal_rate INTEGER, 
	goal_day DATE, 
	group_id VARCHAR(64), 
	CONSTRAINT pk_pupils PRIMARY KEY (id), 
	CONSTRAINT fk_pupils_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE CASCADE, 
	CONSTRAINT uq_pupils_card_token UNIQUE (card_token), 
	CONSTRAINT fk_pupils_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE, 
	CONSTRAINT uq_pupils_classroom_id_child_id UNIQUE (classroom_id, child_id), 
	CONSTRAINT fk_pupils_group_id FOREIGN KEY(group_id) REFERENCES pupil_groups (id) ON DELETE SET NULL
);
INSERT INTO "pupils" VALUES('VUvgt58I2CECXpQv','eZlr8GC1tIKOjKhX','Rfh-hNer1mNjULxE','2026-12-26 09:37:40.280517','Sample Bee','fox',NULL,'ball drum flower','yb1jpMd16AR2XWKJ',0,NULL,NULL,NULL,NULL,NULL,NULL,'EtWa4fsCDKAIcIUn');
INSERT INTO "pupils" VALUES('xILZ5La16fG4a50a','eZlr8GC1tIKOjKhX','fkiIBYsk_VLQmbbE','2026-12-26 09:37:40.281282','Sample Cat','owl',NULL,'car moon drum','2pRetZSoU-AuW1oy',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "pupils" VALUES('z5M0KTC2lOi_Vr_G','eZlr8GC1tIKOjKhX','2g8wAtLSRgEWlyZ7','2026-12-26 09:37:40.281709','Sample Dog','cat',NULL,'car house cake','0ub3BWqimuCPL1Ct',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE "rounds" (
	id VARCHAR(64) NOT NULL, 
	child_id VARCHAR(64), 
	classroom_id VARCHAR(64), 
	total INTEGER NOT NULL, 
	answers JSON NOT NULL, 
	played_at DATETIME NOT NULL, 
	arrived_at DATETIME NOT NULL, 
	answer_count INTEGER NOT NULL, 
	evidence JSON, 
	session_id VARCHAR(64), 
	over BOOLEAN NOT NULL, 
	guest_key VARCHAR(64), evidence_version INTEGER DEFAULT '0' NOT NULL, opening BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (id), 
	CONSTRAINT fk_rounds_session_id FOREIGN KEY(session_id) REFERENCES class_sessions (id) ON DELETE SET NULL, 
	CONSTRAINT fk_rounds_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE, 
	CONSTRAINT fk_rounds_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE SET NULL
);
INSERT INTO "rounds" VALUES('sample-round-0001','OwMZ0GtqdbluF3gz',NULL,10,'[{"given": 1, "answer": 9, "ms": 1500}, {"given": 2, "answer": 8, "ms": 1500}, {"given": 3, "answer": 7, "ms": 1500}, {"given": 4, "answer": 6, "ms": 1500}, {"given": 5, "answer": 5, "ms": 1500}, {"given": 6, "answer": 4, "ms": 1500}, {"given": 7, "answer": 3, "ms": 1500}, {"given": 8, "answer": 2, "ms": 1500}, {"given": 9, "answer": 1, "ms": 1500}, {"given": 1, "answer": 9, "ms": 1500}, {"given": 2, "answer": 8, "ms": 1500}, {"given": 3, "answer": 7, "ms": 1500}, {"given": 4, "answer": 6, "ms": 1500}, {"given": 5, "answer": 5, "ms": 1500}, {"given": 6, "answer": 4, "ms": 1500}, {"given": 7, "answer": 3, "ms": 1500}, {"given": 8, "answer": 2, "ms": 1500}, {"given": 9, "answer": 1, "ms": 1500}]','2026-12-26 09:37:39.686465','2026-12-26 09:37:39.686526',18,'{"total": 10, "kind": "round", "counts": [[4, 0, 0, 0, 0, 0], [4, 0, 0, 0, 0, 0], [4, 0, 0, 0, 0, 0], [4, 0, 0, 0, 0, 0], [2, 0, 0, 0, 0, 0]], "timed": [[1, 2, 14.63], [2, 2, 14.63], [3, 2, 14.63], [4, 2, 14.63], [5, 2, 14.63], [6, 2, 14.63], [7, 2, 14.63], [8, 2, 14.63], [9, 2, 14.63]], "scatter": [9, 0.0], "timed_aided": [], "mix_ups": [], "hints": 0, "sheet": false, "ms": 27000, "take_aways": []}',NULL,0,NULL,2,0);
CREATE TABLE secrets (
	name VARCHAR(64) NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_secrets PRIMARY KEY (name)
);
INSERT INTO "secrets" VALUES('key','sample-key-that-no-real-server-uses');
CREATE TABLE "sign_ins" (
	token_hash VARCHAR(64) NOT NULL, 
	adult_id VARCHAR(64), 
	child_id VARCHAR(64), 
	handed_over BOOLEAN NOT NULL, 
	expires_at DATETIME NOT NULL, 
	pupil_id VARCHAR(64), by_pin BOOLEAN DEFAULT 0 NOT NULL, first_hash VARCHAR(64), 
	CONSTRAINT pk_sign_ins PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sign_ins_adult_id FOREIGN KEY(adult_id) REFERENCES adults (id) ON DELETE CASCADE, 
	CONSTRAINT fk_sign_ins_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE SET NULL, 
	CONSTRAINT fk_sign_ins_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE SET NULL
);
INSERT INTO "sign_ins" VALUES('335c7243d74dea493342f212e18097ff8f3e1a4dd90dc555e08a8d6cf3c36e90','QvFWHFw7GNHMi5Nl',NULL,0,'2027-02-24 09:37:39.334083',NULL,0,NULL);
INSERT INTO "sign_ins" VALUES('534f5934d2d9d46641adb719c94993533f48e4fcb0c63d767320baf0edf3e6c5','QvFWHFw7GNHMi5Nl','OwMZ0GtqdbluF3gz',1,'2027-02-24 09:37:39.402787',NULL,0,NULL);
INSERT INTO "sign_ins" VALUES('34d17d8c96c28673f71dcf10a26b06bfb1f44a23d4ceb3215ca6c2f4686319a4','_L4-_lz5ftGw-CLz',NULL,0,'2027-02-24 09:37:40.148250',NULL,0,NULL);
INSERT INTO "sign_ins" VALUES('16deda070a9134c2f31898538adcccec6e331f0da6e4b16b529f06cd1d405790','Qg1N2m0wjz_EfETO',NULL,0,'2027-02-24 09:37:40.254303',NULL,0,NULL);
INSERT INTO "sign_ins" VALUES('d6195e0f3a562106358e67f3d29656c52af68cf807c809f48bb3231a4d98f94d',NULL,NULL,1,'2027-02-24 09:37:40.554765','VUvgt58I2CECXpQv',0,NULL);
CREATE TABLE substitute_passes (
	classroom_id VARCHAR(64) NOT NULL, 
	code_hash VARCHAR(64) NOT NULL, 
	days JSON NOT NULL, 
	CONSTRAINT pk_substitute_passes PRIMARY KEY (classroom_id), 
	CONSTRAINT uq_substitute_passes_code_hash UNIQUE (code_hash), 
	CONSTRAINT fk_substitute_passes_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE CASCADE
);
INSERT INTO "substitute_passes" VALUES('eZlr8GC1tIKOjKhX','2ea6866d1d2017b2c96f201db9e897822a07d120003fbd902d901eec11c8a3bc','["2026-12-26"]');
CREATE TABLE teacher_links (
	adult_id VARCHAR(64) NOT NULL, 
	classroom_id VARCHAR(64) NOT NULL, 
	CONSTRAINT pk_teacher_links PRIMARY KEY (adult_id, classroom_id), 
	CONSTRAINT fk_teacher_links_adult_id FOREIGN KEY(adult_id) REFERENCES adults (id) ON DELETE CASCADE, 
	CONSTRAINT fk_teacher_links_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE CASCADE
);
INSERT INTO "teacher_links" VALUES('Qg1N2m0wjz_EfETO','eZlr8GC1tIKOjKhX');
CREATE TABLE throttles (
	key_hash VARCHAR(64) NOT NULL, 
	attempts INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_throttles PRIMARY KEY (key_hash)
);
INSERT INTO "throttles" VALUES('89e4a2b3e4884419818551426535b23c8e851fac629097a826a3c0921e735332',6,'2026-12-26 09:47:39.276979');
INSERT INTO "throttles" VALUES('938cc6ceb42444c4fbaca56d5cffee0e4c6345b6cf40d2425eec3c775ab737e2',3,'2026-12-26 10:37:39.285312');
INSERT INTO "throttles" VALUES('3282953864ae709f331c5aa4d879921cedaf8a9d4f31bb7f4083b3c811c10cc7',2,'2026-12-26 09:47:39.370027');
INSERT INTO "throttles" VALUES('394fa9b8424fc7e8ee278bcfd7498302438fcf8e8ce2cd57c1ef65bd1022dfa5',8,'2026-12-26 09:47:39.501440');
INSERT INTO "throttles" VALUES('122acca83438bbbfe38fe5dc991a806350473d98c8460f42bf233627fa82f5b0',3,'2026-12-26 09:47:39.509307');
INSERT INTO "throttles" VALUES('a3d199ec54d53d2f9a62b4691368f4a8a1c6608c6933d22b09aa4903961cbedc',1,'2026-12-26 09:47:39.557355');
INSERT INTO "throttles" VALUES('f45573f3954956837a657b3ec6c99a04e3c92a8e1fd1f6a9ac54373ef020281f',2,'2026-12-26 09:47:39.689464');
INSERT INTO "throttles" VALUES('bca4060e27f85a69b79b3fed36f4fbba0853558f9a1caf38ab5a69173ac94ed7',1,'2026-12-27 09:37:39.854528');
INSERT INTO "throttles" VALUES('d197a119de39b5b2b8132a34cab5c6b0c063e2740fd675a752c061a8d70edc7b',1,'2026-12-26 09:47:39.988528');
INSERT INTO "throttles" VALUES('a90ba535a154ecd5e27eb196048e2a849a236899128eaad9062dcbb4d9ba1405',1,'2026-12-26 09:47:40.009854');
INSERT INTO "throttles" VALUES('5c64687355b5bda91062cfcd31a7090b5afadbd0734579a3475ab9ad8932c8b2',1,'2026-12-26 09:47:40.177321');
INSERT INTO "throttles" VALUES('c9210ffa51cf1fdb7e9dff8193087f10c2c3a87ca55459c7a48498eb06e74f00',1,'2026-12-26 09:47:40.178265');
INSERT INTO "throttles" VALUES('b910dadd0c62c31b5e5aa6f905f6e014a1e8c06b5026535069936a29b04f243d',7,'2026-12-26 09:47:40.267298');
INSERT INTO "throttles" VALUES('01d3d3f366148848d0000d4428ed40025ddc20660dac41d873893b151de2e276',1,'2026-12-26 09:47:40.501578');
INSERT INTO "throttles" VALUES('3bd9c448fd90ae6fbddc247c6f6740caf05df7889db53566be3ee031ebcf3f52',1,'2026-12-26 09:47:40.551975');
INSERT INTO "throttles" VALUES('beb4acc1c272ab3f19c9455d60721cc2580dd0b12b71fb72cb91fdfd44be8354',2,'2026-12-26 09:47:40.581832');
INSERT INTO "throttles" VALUES('46c5aa3491e55b7fc8f368502c7ffc37a5156a769a7cdfb971f46781f5d66fcc',1,'2026-12-26 09:47:40.637868');
CREATE INDEX ix_teacher_links_classroom_id ON teacher_links (classroom_id);
CREATE INDEX ix_invitations_adult_id ON invitations (adult_id);
CREATE INDEX ix_invitations_child_id ON invitations (child_id);
CREATE INDEX ix_invitations_classroom_id ON invitations (classroom_id);
CREATE INDEX ix_parent_links_child_id ON parent_links (child_id);
CREATE INDEX ix_class_sessions_classroom_id ON class_sessions (classroom_id);
CREATE UNIQUE INDEX ix_class_sessions_live ON class_sessions (classroom_id) WHERE ended_at IS NULL;
CREATE INDEX ix_presences_plays_with ON presences (plays_with);
CREATE INDEX ix_presences_pupil_id ON presences (pupil_id);
CREATE INDEX ix_sign_ins_child_id ON sign_ins (child_id);
CREATE INDEX ix_sign_ins_adult_id ON sign_ins (adult_id);
CREATE INDEX ix_sign_ins_pupil_id ON sign_ins (pupil_id);
CREATE INDEX ix_bluff_tables_adult_id ON bluff_tables (adult_id);
CREATE INDEX ix_bluff_tables_session_id ON bluff_tables (session_id);
CREATE INDEX ix_bluff_seats_adult_id ON bluff_seats (adult_id);
CREATE INDEX ix_bluff_seats_child_id ON bluff_seats (child_id);
CREATE INDEX ix_bluff_seats_pupil_id ON bluff_seats (pupil_id);
CREATE INDEX ix_bluff_seats_table_id ON bluff_seats (table_id);
CREATE INDEX ix_adults_second_adult_id ON adults (second_adult_id);
CREATE INDEX ix_card_games_child_id ON card_games (child_id);
CREATE INDEX ix_card_games_guest_key ON card_games (guest_key);
CREATE INDEX ix_card_games_classroom_id ON card_games (classroom_id);
CREATE INDEX ix_card_games_session_id ON card_games (session_id);
CREATE INDEX ix_bluff_results_child_id ON bluff_results (child_id);
CREATE INDEX ix_bluff_results_classroom_id ON bluff_results (classroom_id);
CREATE INDEX ix_bluff_results_guest_key ON bluff_results (guest_key);
CREATE INDEX ix_bluff_results_session_id ON bluff_results (session_id);
CREATE INDEX ix_rounds_child_id ON rounds (child_id);
CREATE INDEX ix_rounds_session_id ON rounds (session_id);
CREATE INDEX ix_rounds_guest_key ON rounds (guest_key);
CREATE INDEX ix_rounds_classroom_id ON rounds (classroom_id);
CREATE INDEX ix_rounds_evidence_version ON rounds (evidence_version);
CREATE INDEX ix_lessons_child_id ON lessons (child_id);
CREATE INDEX ix_lessons_guest_key ON lessons (guest_key);
CREATE INDEX ix_lessons_classroom_id ON lessons (classroom_id);
CREATE INDEX ix_lessons_session_id ON lessons (session_id);
CREATE INDEX ix_lessons_evidence_version ON lessons (evidence_version);
CREATE INDEX ix_games_child_id_started_at ON games (child_id, started_at);
CREATE INDEX ix_games_session_id ON games (session_id);
CREATE INDEX ix_games_without_usual ON games (started_at) WHERE usual IS NULL;
CREATE INDEX ix_games_classroom_id ON games (classroom_id);
CREATE INDEX ix_games_guest_key_started_at ON games (guest_key, started_at);
CREATE INDEX ix_games_code ON games (code);
CREATE INDEX ix_games_evidence_version ON games (evidence_version);
CREATE INDEX ix_games_companion_id ON games (companion_id);
CREATE INDEX ix_imports_child_id ON imports (child_id);
CREATE INDEX ix_pupil_groups_classroom_id ON pupil_groups (classroom_id);
CREATE INDEX ix_notes_pupil_id ON notes (pupil_id);
CREATE INDEX ix_pupils_child_id ON pupils (child_id);
CREATE INDEX ix_pupils_classroom_id ON pupils (classroom_id);
CREATE INDEX ix_pupils_group_id ON pupils (group_id);
COMMIT;
