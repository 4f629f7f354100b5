BEGIN TRANSACTION;
CREATE TABLE "adults" (
	id VARCHAR(64) NOT NULL, 
	username TEXT NOT NULL, 
	username_key TEXT NOT NULL, 
	password_hash TEXT NOT NULL, 
	time_zone TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	recovery_hash VARCHAR(64), 
	second_adult_id VARCHAR(64), 
	language TEXT, 
	CONSTRAINT pk_adults PRIMARY KEY (id), 
	CONSTRAINT uq_adults_username_key UNIQUE (username_key), 
	CONSTRAINT fk_adults_second_adult_id FOREIGN KEY(second_adult_id) REFERENCES adults (id) ON DELETE SET NULL
);
INSERT INTO "adults" VALUES('rJidK2MVnnzqlj2N','sample-parent','sample-parent','$argon2id$v=19$m=19456,t=2,p=1$n5C2ZohrwQNhNq6tPfyQxg$HQ2529keQoF9rLqQsMAnJHPNhsC11nM1jRYa9z0951k','UTC','2025-12-25 12:44:55.231905','f0235aadc37765710fac43414bee66e6907aa71410acc332955591bc6b38d8a2','wnKVW5dgQsYt9NcZ',NULL);
INSERT INTO "adults" VALUES('wnKVW5dgQsYt9NcZ','sample-outsider','sample-outsider','$argon2id$v=19$m=19456,t=2,p=1$G4DOB0wxUEu2h0jpZ4+hxQ$sEZoFD8E3x3cRLfFBMzBN9Xq6ARC1Vv9oMFvK6qEd2M','UTC','2025-12-25 12:44:56.126789','f8172d389db0ced5e425a6f06ee24c3d0b16115de279da8a9c04c350ce847b2e','rJidK2MVnnzqlj2N',NULL);
INSERT INTO "adults" VALUES('cWYazJHzGvGKT9AS','sample-teacher','sample-teacher','$argon2id$v=19$m=19456,t=2,p=1$Hxm+fOJL38u4F0Dz32YoDA$qIfkFslTiEdBf4hedz0bE/aa1i7oZLADySBBQaiuFFU','UTC','2025-12-25 12:44:56.272513','79fa72f1b392385d50d2fd73e5c1c02fd9df482de1f3a8e620c0e8a1beea37c1',NULL,NULL);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0009');
CREATE TABLE badges (
	child_id VARCHAR(64) NOT NULL, 
	scope VARCHAR(64) NOT NULL, 
	low INTEGER NOT NULL, 
	high INTEGER NOT NULL, 
	level INTEGER NOT NULL, 
	CONSTRAINT pk_badges PRIMARY KEY (child_id, scope, low, high), 
	CONSTRAINT fk_badges_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE
);
INSERT INTO "badges" VALUES('G9YteMTJk7_2eOa0','',1,9,3);
INSERT INTO "badges" VALUES('G9YteMTJk7_2eOa0','',2,8,3);
INSERT INTO "badges" VALUES('G9YteMTJk7_2eOa0','',3,7,3);
INSERT INTO "badges" VALUES('G9YteMTJk7_2eOa0','',4,6,3);
INSERT INTO "badges" VALUES('G9YteMTJk7_2eOa0','',5,5,3);
CREATE TABLE bluff_results (
	id VARCHAR(64) NOT NULL, 
	child_id VARCHAR(64) NOT NULL, 
	classroom_id VARCHAR(64), 
	played_at DATETIME NOT NULL, 
	make_ten BOOLEAN NOT NULL, 
	players INTEGER NOT NULL, 
	pebbles INTEGER NOT NULL, 
	won BOOLEAN NOT NULL, 
	CONSTRAINT pk_bluff_results PRIMARY KEY (id), 
	CONSTRAINT fk_bluff_results_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE, 
	CONSTRAINT fk_bluff_results_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE SET NULL
);
INSERT INTO "bluff_results" VALUES('U6GBTM-SLz3MlDck','G9YteMTJk7_2eOa0',NULL,'2025-12-25 12:44:57.861652',0,3,0,1);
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
INSERT INTO "bluff_seats" VALUES('mf7LBHM1eQ7GNYe_','JgCGh7E5LiiZCDzw',0,'fox',NULL,'G9YteMTJk7_2eOa0',NULL,NULL,NULL,'2025-12-25 12:44:56.755740',0,1);
INSERT INTO "bluff_seats" VALUES('vwZT8tYAPhwgvuY6','JgCGh7E5LiiZCDzw',1,'elephant',NULL,NULL,NULL,NULL,'kx-yTE6YVmEfCZn9YPzKdA','2025-12-25 12:44:56.755769',0,1);
INSERT INTO "bluff_seats" VALUES('cLl9_QhZx6KL83Is','JgCGh7E5LiiZCDzw',2,'cat',NULL,NULL,NULL,NULL,'XqwSS917lkc2ueBekMc2nA','2025-12-25 12:44:56.755774',0,1);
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
INSERT INTO "bluff_tables" VALUES('JgCGh7E5LiiZCDzw','KCR9P7','rJidK2MVnnzqlj2N',NULL,NULL,'{"big_top": false, "open_hands": true, "four_cards": false, "no_recital": false, "make_ten": false, "no_picking_on": false}','JS 7C 10S 5S 5D 3D QS QD 4S 10C 9D 7S 7H 6D 8S KD 4D AC 6S 6C 3S 5C QH 4H 8H 6H 10D 10H JD 2H 3H 2S JC 9S 5H 8D AH JH 2C AS 9C 7D 2D KH AD 3C 4C QC 9H KS 8C KC','[{"seat": 0, "kind": "ready"}, {"seat": 1, "kind": "ready"}, {"seat": 2, "kind": "ready"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}]','A4REWmtdEfvrHWpF',66,1,'2025-12-25 12:44:56.593740','2025-12-25 12:44:57.860281');
CREATE TABLE card_games (
	id VARCHAR(64) NOT NULL, 
	child_id VARCHAR(64) NOT NULL, 
	played_on DATE NOT NULL, 
	score INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_card_games PRIMARY KEY (id), 
	CONSTRAINT fk_card_games_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE
);
INSERT INTO "card_games" VALUES('C9Zgy4RtbpBMCEZa','G9YteMTJk7_2eOa0','2025-01-01',4,'2025-12-25 12:44:55.763372');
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
	daily_games INTEGER, language TEXT, 
	CONSTRAINT pk_children PRIMARY KEY (id)
);
INSERT INTO "children" VALUES('G9YteMTJk7_2eOa0','Sample Fox','fox',1,NULL,'2025-12-25 12:44:55.284211',NULL,NULL,1,NULL,NULL);
INSERT INTO "children" VALUES('gV8ry5J6hlZxOdCJ','Sample Owl','owl',1,NULL,'2025-12-25 12:44:56.141030',NULL,NULL,1,NULL,NULL);
INSERT INTO "children" VALUES('aqyoTBMvR3iq-PTU','Sample Bee','fox',1,NULL,'2025-12-25 12:44:56.321735',NULL,NULL,1,NULL,NULL);
INSERT INTO "children" VALUES('lYdARBzTGTGd82Fr','Sample Cat','owl',1,NULL,'2025-12-25 12:44:56.324366',NULL,NULL,1,NULL,NULL);
INSERT INTO "children" VALUES('FtQUpTfRi_-meERF','Sample Dog','cat',1,NULL,'2025-12-25 12:44:56.325527',NULL,NULL,1,NULL,NULL);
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
	ended_at DATETIME, classic_bluff BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_class_sessions PRIMARY KEY (id), 
	CONSTRAINT fk_class_sessions_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE CASCADE
);
INSERT INTO "class_sessions" VALUES('8iNlLJWAwopeJnMO','dK1ImzNSV6695P0P','pyramid',NULL,NULL,1,'[]',NULL,0,0,0,'2025-12-25 12:44:56.347558',NULL,0);
CREATE TABLE "classrooms" (
	id VARCHAR(64) NOT NULL, 
	name TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	archived BOOLEAN NOT NULL, 
	CONSTRAINT pk_classrooms PRIMARY KEY (id), 
	CONSTRAINT uq_classrooms_code UNIQUE (code)
);
INSERT INTO "classrooms" VALUES('dK1ImzNSV6695P0P','Sample Class','2025-12-25 12:44:56.319606','TJ779N',0);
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
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE SET NULL, 
	CONSTRAINT fk_games_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE, 
	CONSTRAINT fk_games_session_id FOREIGN KEY(session_id) REFERENCES class_sessions (id) ON DELETE SET NULL
);
INSERT INTO "games" VALUES('eWUyclmbyGRr-at9','k1Ob2SMJOvgfqNsE','G9YteMTJk7_2eOa0',NULL,'home',NULL,'10C 3C 7H 2D 2H 7C 7D 10S 2C 5C 6D 8D 4H 8C AH 3S AD 4S 6S 10H 3D 5S 5H 7S 2S 4C 3H 5D 10D 9S 9C 9H 8S 8H 9D 6H AC 6C 4D AS',1,6,10,'chosen',0,0,'[{"move": "10H", "ms": 1500}, {"move": "6S+4S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "5H+5S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "7S+3S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "2S+8C", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "10D", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "AD+9S", "ms": 1500}, {"move": "4H+6D", "ms": 1500}, {"move": "8D+2C", "ms": 1500}, {"move": "3D+7D", "ms": 1500}, {"move": "10S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "9C+AH", "ms": 1500}, {"move": "5C+5D", "ms": 1500}, {"move": "7C+3H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "8S+2H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "8H+2D", "ms": 1500}, {"move": "3C+7H", "ms": 1500}, {"move": "10C", "ms": 1500}]','2025-12-25 12:44:55.478051','2025-12-25 12:44:55.498621','2025-12-25 12:44:55.500570',31,0,1,31,18,NULL,'N997W7RM',NULL,NULL,'{"total": 10, "kind": "game", "counts": [[2, 0, 0, 0, 0], [4, 0, 0, 0, 0], [4, 0, 0, 0, 0], [2, 0, 0, 0, 0], [2, 0, 0, 0, 0]], "timed": [1, 1, 2, 1, 2, 1, 2, 3, 1, 4], "log_ms": [7.41, 7.41, 15.15, 7.41, 14.74, 7.41, 14.83, 22.54, 7.41, 30.12], "answer_ms": 1500, "mix_ups": [], "hints": 0, "sheet": false, "ms": 46500}',NULL,0);
INSERT INTO "games" VALUES('WcEIvP5ArEhLEv8z','5hww305u3Vl2iU4u','G9YteMTJk7_2eOa0',NULL,'home',NULL,'8S 2D 8C 10H AS 9C 10C 9S 4D 8D 4S 3C 5D 2H 5S 10S 2S 5C 7D 9H 8H AH 6D 3H 3S AC 2C 10D 7C 9D 7S 6H 4H 7H AD 5H 6S 6C 3D 4C',3,6,10,'chosen',0,0,'[{"move": "10S", "ms": 1500}, {"move": "8H+2S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "9H+AH", "ms": 1500}, {"move": "5C+5S", "ms": 1500}, {"move": "7D+3C", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "6D+4S", "ms": 1500}, {"move": "10C", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:3", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:3", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "10D", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:3", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:2", "ms": 1500}, {"move": "4H+6H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:3", "ms": 1500}, {"move": "turn:3", "ms": 1500}, {"move": "5D+5H", "ms": 1500}, {"move": "9S+AD", "ms": 1500}, {"move": "10H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:2", "ms": 1500}, {"move": "turn:2", "ms": 1500}, {"move": "3D+7H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "4C+6C", "ms": 1500}]','2025-12-25 12:44:55.505898','2025-12-25 12:44:55.516352','2025-12-25 12:44:55.517919',33,8,1,33,14,NULL,'KK94P4NJ',NULL,NULL,'{"total": 10, "kind": "game", "counts": [[2, 0, 0, 0, 0], [1, 0, 0, 0, 0], [2, 0, 0, 0, 0], [3, 0, 0, 0, 0], [2, 0, 0, 0, 0]], "timed": [0, 0, 1, 2, 2, 1, 1, 1, 2, 4], "log_ms": [0.0, 0.0, 7.41, 14.72, 14.92, 7.51, 7.63, 7.41, 14.92, 29.87], "answer_ms": 1500, "mix_ups": [], "hints": 0, "sheet": false, "ms": 49500}',NULL,0);
INSERT INTO "games" VALUES('icb7RozXO2zYym8Z','PzWwKrv8BTuuc11j','G9YteMTJk7_2eOa0',NULL,'home',NULL,'10C 3C 7H 2D 2H 7C 7D 10S 2C 5C 6D 8D 4H 8C AH 3S AD 4S 6S 10H 3D 5S 5H 7S 2S 4C 3H 5D 10D 9S 9C 9H 8S 8H 9D 6H AC 6C 4D AS',1,6,10,'chosen',1,0,'[{"move": "10H", "ms": 1500}, {"move": "6S+4S", "ms": 1500}, {"move": "turn", "ms": 1500}]','2025-12-25 12:44:55.522713','2025-12-25 12:44:55.533241','2025-12-25 12:44:55.533397',3,18,0,3,2,NULL,'N997W7RM',NULL,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('cG3rPdtWipHqSZBj','V-k3kSIVo1Zw5flr',NULL,'NcdmnKQG1pXuZFO8rlsNVA','home',NULL,'10C 3C 7H 2D 2H 7C 7D 10S 2C 5C 6D 8D 4H 8C AH 3S AD 4S 6S 10H 3D 5S 5H 7S 2S 4C 3H 5D 10D 9S 9C 9H 8S 8H 9D 6H AC 6C 4D AS',1,6,10,'chosen',0,0,'[{"move": "10H", "ms": 1500}, {"move": "6S+4S", "ms": 1500}, {"move": "turn", "ms": 1500}]','2025-12-25 12:44:55.543302','2025-12-25 12:44:55.568409','2025-12-25 12:44:55.568591',3,18,0,3,2,NULL,'N997W7RM',NULL,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('s2hrNR-3EaeV02Nd','uoMwJ_fJH4YIuyej','aqyoTBMvR3iq-PTU',NULL,'class','dK1ImzNSV6695P0P','6S 7H 4C 4H AD 10C 5H 6C 9D 6H 3D 4S 9C 2D 9H 8H 8C 5C AC 5S 2S 3H 7C 5D 10D 3S 8S 2C 4D 9S 10H AS 8D AH 6D 7D 10S 3C 2H 7S',1,3,10,'sure',0,0,'[]','2025-12-25 12:44:56.486683','2025-12-25 12:44:56.486683','2025-12-25 12:44:56.488516',0,6,0,0,0,'rows3','4W9T499H',NULL,NULL,NULL,'8iNlLJWAwopeJnMO',0);
INSERT INTO "games" VALUES('h0f_SVct1RpH53OC','8jXc9RiUdNQgzgXk','aqyoTBMvR3iq-PTU',NULL,'class','dK1ImzNSV6695P0P','10C 3C 7H 2D 2H 7C 7D 10S 2C 5C 6D 8D 4H 8C AH 3S AD 4S 6S 10H 3D 5S 5H 7S 2S 4C 3H 5D 10D 9S 9C 9H 8S 8H 9D 6H AC 6C 4D AS',1,6,10,'chosen',0,0,'[{"move": "10H", "ms": 1500}, {"move": "6S+4S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "5H+5S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "7S+3S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "2S+8C", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "10D", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "AD+9S", "ms": 1500}, {"move": "4H+6D", "ms": 1500}, {"move": "8D+2C", "ms": 1500}, {"move": "3D+7D", "ms": 1500}, {"move": "10S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "9C+AH", "ms": 1500}, {"move": "5C+5D", "ms": 1500}, {"move": "7C+3H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "8S+2H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "8H+2D", "ms": 1500}, {"move": "3C+7H", "ms": 1500}, {"move": "10C", "ms": 1500}]','2025-12-25 12:44:56.564188','2025-12-25 12:44:56.577803','2025-12-25 12:44:56.579480',31,0,1,31,18,NULL,'N997W7RM',NULL,NULL,'{"total": 10, "kind": "game", "counts": [[2, 0, 0, 0, 0], [4, 0, 0, 0, 0], [4, 0, 0, 0, 0], [2, 0, 0, 0, 0], [2, 0, 0, 0, 0]], "timed": [1, 1, 2, 1, 2, 1, 2, 3, 1, 4], "log_ms": [7.41, 7.41, 15.15, 7.41, 14.74, 7.41, 14.83, 22.54, 7.41, 30.12], "answer_ms": 1500, "mix_ups": [], "hints": 0, "sheet": false, "ms": 46500}','8iNlLJWAwopeJnMO',0);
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
INSERT INTO "invitations" VALUES('HdFmaRECSQLkDaK6','family','efd4ae656d480208ba3e6a12aca1df30043f6648507d83a87f142cc8a4461599','cWYazJHzGvGKT9AS',NULL,NULL,'2026-01-01 12:44:56.303802');
CREATE TABLE "parent_links" (
	adult_id VARCHAR(64) NOT NULL, 
	child_id VARCHAR(64) NOT NULL, 
	borrowed BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_parent_links PRIMARY KEY (adult_id, child_id), 
	CONSTRAINT fk_parent_links_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE, 
	CONSTRAINT fk_parent_links_adult_id FOREIGN KEY(adult_id) REFERENCES adults (id) ON DELETE CASCADE
);
INSERT INTO "parent_links" VALUES('rJidK2MVnnzqlj2N','G9YteMTJk7_2eOa0',0);
INSERT INTO "parent_links" VALUES('wnKVW5dgQsYt9NcZ','gV8ry5J6hlZxOdCJ',0);
INSERT INTO "parent_links" VALUES('wnKVW5dgQsYt9NcZ','G9YteMTJk7_2eOa0',1);
INSERT INTO "parent_links" VALUES('rJidK2MVnnzqlj2N','gV8ry5J6hlZxOdCJ',1);
CREATE TABLE presences (
	session_id VARCHAR(64) NOT NULL, 
	pupil_id VARCHAR(64) NOT NULL, 
	seen_at DATETIME, 
	hand_raised BOOLEAN NOT NULL, 
	idle BOOLEAN NOT NULL, 
	plays_with VARCHAR(64), 
	device VARCHAR(64), 
	called_at DATETIME, 
	turns INTEGER NOT NULL, waiting_since DATETIME, 
	CONSTRAINT pk_presences PRIMARY KEY (session_id, pupil_id), 
	CONSTRAINT fk_presences_plays_with FOREIGN KEY(plays_with) REFERENCES pupils (id) ON DELETE SET NULL, 
	CONSTRAINT fk_presences_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE, 
	CONSTRAINT fk_presences_session_id FOREIGN KEY(session_id) REFERENCES class_sessions (id) ON DELETE CASCADE
);
INSERT INTO "presences" VALUES('8iNlLJWAwopeJnMO','JPfVT3yiQFV7LF1I','2025-12-25 12:44:56.464928',0,0,NULL,'SCw9S7s7KwPN08PYjo3VaA','2025-12-25 12:44:56.464869',0,NULL);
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
	shares_home BOOLEAN NOT NULL, language TEXT, 
	CONSTRAINT pk_pupils PRIMARY KEY (id), 
	CONSTRAINT fk_pupils_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE CASCADE, 
	CONSTRAINT fk_pupils_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE, 
	CONSTRAINT uq_pupils_card_token UNIQUE (card_token), 
	CONSTRAINT uq_pupils_classroom_id_child_id UNIQUE (classroom_id, child_id)
);
INSERT INTO "pupils" VALUES('JPfVT3yiQFV7LF1I','dK1ImzNSV6695P0P','aqyoTBMvR3iq-PTU','2025-12-25 12:44:56.323375','Sample Bee','fox',NULL,'house drum apple','mgit9qkUM7s2CcLr',0,NULL);
INSERT INTO "pupils" VALUES('-JrHdnKcDTDQG3wm','dK1ImzNSV6695P0P','lYdARBzTGTGd82Fr','2025-12-25 12:44:56.324981','Sample Cat','owl',NULL,'drum car moon','7BMHYKz3ZxzLxEpb',0,NULL);
INSERT INTO "pupils" VALUES('4Qh90z2p4DSsj7Hf','dK1ImzNSV6695P0P','FtQUpTfRi_-meERF','2025-12-25 12:44:56.326077','Sample Dog','cat',NULL,'moon cake sun','_b4JARmdVVzmTOoF',0,NULL);
CREATE TABLE "rounds" (
	id VARCHAR(64) NOT NULL, 
	child_id VARCHAR(64) NOT NULL, 
	classroom_id VARCHAR(64), 
	total INTEGER NOT NULL, 
	answers JSON NOT NULL, 
	played_at DATETIME NOT NULL, 
	arrived_at DATETIME NOT NULL, 
	answer_count INTEGER NOT NULL, 
	evidence JSON NOT NULL, 
	session_id VARCHAR(64), 
	over BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (id), 
	CONSTRAINT fk_rounds_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE, 
	CONSTRAINT fk_rounds_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE SET NULL, 
	CONSTRAINT fk_rounds_session_id FOREIGN KEY(session_id) REFERENCES class_sessions (id) ON DELETE SET NULL
);
INSERT INTO "rounds" VALUES('sample-round-0001','G9YteMTJk7_2eOa0',NULL,10,'[{"given": 1, "answer": 9, "ms": 1500}, {"given": 2, "answer": 8, "ms": 1500}, {"given": 3, "answer": 7, "ms": 1500}, {"given": 4, "answer": 6, "ms": 1500}, {"given": 5, "answer": 5, "ms": 1500}, {"given": 6, "answer": 4, "ms": 1500}, {"given": 7, "answer": 3, "ms": 1500}, {"given": 8, "answer": 2, "ms": 1500}, {"given": 9, "answer": 1, "ms": 1500}, {"given": 1, "answer": 9, "ms": 1500}, {"given": 2, "answer": 8, "ms": 1500}, {"given": 3, "answer": 7, "ms": 1500}, {"given": 4, "answer": 6, "ms": 1500}, {"given": 5, "answer": 5, "ms": 1500}, {"given": 6, "answer": 4, "ms": 1500}, {"given": 7, "answer": 3, "ms": 1500}, {"given": 8, "answer": 2, "ms": 1500}, {"given": 9, "answer": 1, "ms": 1500}]','2025-12-25 12:44:55.680027','2025-12-25 12:44:55.680254',18,'{"total": 10, "kind": "round", "counts": [[4, 0, 0, 0, 0], [4, 0, 0, 0, 0], [4, 0, 0, 0, 0], [4, 0, 0, 0, 0], [2, 0, 0, 0, 0]], "timed": [2, 2, 2, 2, 2, 2, 2, 2, 2, 0], "log_ms": [14.63, 14.63, 14.63, 14.63, 14.63, 14.63, 14.63, 14.63, 14.63, 0.0], "answer_ms": 1500, "mix_ups": [], "hints": 0, "sheet": false, "ms": 27000}',NULL,0);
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
	pupil_id VARCHAR(64), 
	CONSTRAINT pk_sign_ins PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sign_ins_adult_id FOREIGN KEY(adult_id) REFERENCES adults (id) ON DELETE CASCADE, 
	CONSTRAINT fk_sign_ins_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE SET NULL, 
	CONSTRAINT fk_sign_ins_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE SET NULL
);
INSERT INTO "sign_ins" VALUES('46c3c5e62618c38a8abdf375f31486e8c68d0dc12c87dc0d5a0d872158af9df7','rJidK2MVnnzqlj2N',NULL,0,'2026-02-23 12:44:55.236498',NULL);
INSERT INTO "sign_ins" VALUES('ed755d119a842c348cd745b54f0a69aec55826542e81bd095f484abc95439035','rJidK2MVnnzqlj2N','G9YteMTJk7_2eOa0',1,'2026-02-23 12:44:55.361742',NULL);
INSERT INTO "sign_ins" VALUES('b4e01c22c9db5587ff8d8fb199101db0f5ed33e85cb1f861c0376600a52b3445','wnKVW5dgQsYt9NcZ',NULL,0,'2026-02-23 12:44:56.128641',NULL);
INSERT INTO "sign_ins" VALUES('84930d963bc0f5042924d61fa96c41a8f4750fadadb397180890ca6b0fcdc27c','cWYazJHzGvGKT9AS',NULL,0,'2026-02-23 12:44:56.274497',NULL);
INSERT INTO "sign_ins" VALUES('f29e93e90a80fb8d7ea0a8248b8324c741fdfa9a68184e89d79784aa5a5dee0d',NULL,NULL,1,'2026-02-23 12:44:56.448389','JPfVT3yiQFV7LF1I');
CREATE TABLE teacher_links (
	adult_id VARCHAR(64) NOT NULL, 
	classroom_id VARCHAR(64) NOT NULL, 
	CONSTRAINT pk_teacher_links PRIMARY KEY (adult_id, classroom_id), 
	CONSTRAINT fk_teacher_links_adult_id FOREIGN KEY(adult_id) REFERENCES adults (id) ON DELETE CASCADE, 
	CONSTRAINT fk_teacher_links_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE CASCADE
);
INSERT INTO "teacher_links" VALUES('cWYazJHzGvGKT9AS','dK1ImzNSV6695P0P');
CREATE TABLE throttles (
	key_hash VARCHAR(64) NOT NULL, 
	attempts INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_throttles PRIMARY KEY (key_hash)
);
INSERT INTO "throttles" VALUES('89e4a2b3e4884419818551426535b23c8e851fac629097a826a3c0921e735332',6,'2025-12-25 12:54:55.162576');
INSERT INTO "throttles" VALUES('938cc6ceb42444c4fbaca56d5cffee0e4c6345b6cf40d2425eec3c775ab737e2',3,'2025-12-25 13:44:55.174010');
INSERT INTO "throttles" VALUES('3282953864ae709f331c5aa4d879921cedaf8a9d4f31bb7f4083b3c811c10cc7',1,'2025-12-25 12:54:55.304940');
INSERT INTO "throttles" VALUES('ab676bc0a3d9be56851f376d7cf3b76d9223ef8fd44c85f41b3332a02bb044ff',6,'2025-12-25 12:54:55.465421');
INSERT INTO "throttles" VALUES('adbb8ce2cd1845dbfd884d6814f66fb61d193ff1fb2176a95814c16f0919b941',3,'2025-12-25 12:54:55.478282');
INSERT INTO "throttles" VALUES('a3d199ec54d53d2f9a62b4691368f4a8a1c6608c6933d22b09aa4903961cbedc',1,'2025-12-25 12:54:55.543658');
INSERT INTO "throttles" VALUES('9cbdb6b231d0531ff4ae2715ada615a0254e0aac4d4a169e06ce871dd076eb5a',1,'2025-12-25 12:54:55.684266');
INSERT INTO "throttles" VALUES('6b3ad3fe6f9ab28988017dcbc27039b096b3952067d121f2bd32b298cabdfc44',1,'2025-12-26 12:44:55.760327');
INSERT INTO "throttles" VALUES('27b394a4cb164b5cf118f17aec26d5c9b315719691de43a1b16c6d980b44d200',1,'2025-12-25 12:54:56.182663');
INSERT INTO "throttles" VALUES('c9210ffa51cf1fdb7e9dff8193087f10c2c3a87ca55459c7a48498eb06e74f00',1,'2025-12-25 12:54:56.185569');
INSERT INTO "throttles" VALUES('d8ddfba1b14c56f1fdbaac820d90be078ffef35135cde557a0c6662727f5529d',2,'2025-12-25 12:54:56.298758');
INSERT INTO "throttles" VALUES('8f7b041ba2d5046aaff144f8a42e35c0d0955d5d133e1881ab8d84d22aef871f',1,'2025-12-25 12:54:56.342513');
INSERT INTO "throttles" VALUES('3dbc3aa69a4b114acd609eb2c0f4c1aa7e620e5938cf24ef03daffcfcd577e32',1,'2025-12-25 12:54:56.443978');
INSERT INTO "throttles" VALUES('3f262325540d077eef0be12707af9cb15580e76ad6f584e4c657bb3147ed7955',2,'2025-12-25 12:54:56.484935');
INSERT INTO "throttles" VALUES('46c5aa3491e55b7fc8f368502c7ffc37a5156a769a7cdfb971f46781f5d66fcc',1,'2025-12-25 12:54:56.589395');
CREATE INDEX ix_teacher_links_classroom_id ON teacher_links (classroom_id);
CREATE INDEX ix_card_games_child_id ON card_games (child_id);
CREATE INDEX ix_invitations_adult_id ON invitations (adult_id);
CREATE INDEX ix_invitations_child_id ON invitations (child_id);
CREATE INDEX ix_invitations_classroom_id ON invitations (classroom_id);
CREATE INDEX ix_parent_links_child_id ON parent_links (child_id);
CREATE INDEX ix_class_sessions_classroom_id ON class_sessions (classroom_id);
CREATE UNIQUE INDEX ix_class_sessions_live ON class_sessions (classroom_id) WHERE ended_at IS NULL;
CREATE INDEX ix_presences_plays_with ON presences (plays_with);
CREATE INDEX ix_presences_pupil_id ON presences (pupil_id);
CREATE INDEX ix_games_classroom_id ON games (classroom_id);
CREATE INDEX ix_games_without_evidence ON games (arrived_at) WHERE evidence IS NULL;
CREATE INDEX ix_games_without_usual ON games (started_at) WHERE usual IS NULL;
CREATE INDEX ix_games_guest_key_started_at ON games (guest_key, started_at);
CREATE INDEX ix_games_child_id_started_at ON games (child_id, started_at);
CREATE INDEX ix_games_code ON games (code);
CREATE INDEX ix_games_session_id ON games (session_id);
CREATE INDEX ix_pupils_classroom_id ON pupils (classroom_id);
CREATE INDEX ix_pupils_child_id ON pupils (child_id);
CREATE INDEX ix_rounds_child_id ON rounds (child_id);
CREATE INDEX ix_rounds_classroom_id ON rounds (classroom_id);
CREATE INDEX ix_rounds_session_id ON rounds (session_id);
CREATE INDEX ix_sign_ins_adult_id ON sign_ins (adult_id);
CREATE INDEX ix_sign_ins_child_id ON sign_ins (child_id);
CREATE INDEX ix_sign_ins_pupil_id ON sign_ins (pupil_id);
CREATE INDEX ix_bluff_results_child_id ON bluff_results (child_id);
CREATE INDEX ix_bluff_results_classroom_id ON bluff_results (classroom_id);
CREATE INDEX ix_bluff_tables_adult_id ON bluff_tables (adult_id);
CREATE INDEX ix_bluff_tables_session_id ON bluff_tables (session_id);
CREATE INDEX ix_bluff_seats_adult_id ON bluff_seats (adult_id);
CREATE INDEX ix_bluff_seats_child_id ON bluff_seats (child_id);
CREATE INDEX ix_bluff_seats_pupil_id ON bluff_seats (pupil_id);
CREATE INDEX ix_bluff_seats_table_id ON bluff_seats (table_id);
CREATE INDEX ix_adults_second_adult_id ON adults (second_adult_id);
COMMIT;
