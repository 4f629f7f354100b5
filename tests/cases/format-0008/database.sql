BEGIN TRANSACTION;
CREATE TABLE "adults" (
	id VARCHAR(64) NOT NULL, 
	username TEXT NOT NULL, 
	username_key TEXT NOT NULL, 
	password_hash TEXT NOT NULL, 
	time_zone TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	recovery_hash VARCHAR(64), 
	partner_id VARCHAR(64), language TEXT, 
	CONSTRAINT pk_adults PRIMARY KEY (id), 
	CONSTRAINT uq_adults_username_key UNIQUE (username_key), 
	CONSTRAINT fk_adults_partner_id FOREIGN KEY(partner_id) REFERENCES adults (id) ON DELETE SET NULL
);
INSERT INTO "adults" VALUES('ejeTtZUFpK7EzViR','sample-parent','sample-parent','$argon2id$v=19$m=19456,t=2,p=1$stjHAPZpypalZMO6MHVesA$tRihhPIyWaet+dJDIVQSiyyk07cEUUbz2KSMH/TJlqA','UTC','2025-12-25 09:56:11.511434','05305bb195596007f9f74be3430714dd32f396a9947a5590ba35fd3ac3077897','facmw8OeY5Y7NEjI',NULL);
INSERT INTO "adults" VALUES('facmw8OeY5Y7NEjI','sample-outsider','sample-outsider','$argon2id$v=19$m=19456,t=2,p=1$4MKGr/K4WC4dIgcXOgZrJA$9QhaMVS6Nh6mWCoTb3YRP0UJVJO3ItcU8SvYWMuvES8','UTC','2025-12-25 09:56:13.707598','7aae3a87ac5417ffb25f706565210a44c3a47937502564b1104d6356b430a6aa','ejeTtZUFpK7EzViR',NULL);
INSERT INTO "adults" VALUES('c1E7VfjXn7kKGpQc','sample-teacher','sample-teacher','$argon2id$v=19$m=19456,t=2,p=1$5b3RMENGHsTal2nUtDVz7g$Qp5J+hL5OmFg/E9mJwGmw7IiVdikRVR5srOz9RcdeUA','UTC','2025-12-25 09:56:14.204115','c001d40194bf8ef5452b4557eb6f740998a080a2abbf662a1c6f91bbece24cee',NULL,NULL);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
CREATE TABLE badges (
	child_id VARCHAR(64) NOT NULL, 
	scope VARCHAR(64) NOT NULL, 
	low INTEGER NOT NULL, 
	high INTEGER NOT NULL, 
	level INTEGER NOT NULL, 
	CONSTRAINT pk_badges PRIMARY KEY (child_id, scope, low, high), 
	CONSTRAINT fk_badges_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE
);
INSERT INTO "badges" VALUES('Hnn1Noh1KH5riT4s','',1,9,3);
INSERT INTO "badges" VALUES('Hnn1Noh1KH5riT4s','',2,8,3);
INSERT INTO "badges" VALUES('Hnn1Noh1KH5riT4s','',3,7,3);
INSERT INTO "badges" VALUES('Hnn1Noh1KH5riT4s','',4,6,3);
INSERT INTO "badges" VALUES('Hnn1Noh1KH5riT4s','',5,5,3);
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
INSERT INTO "bluff_results" VALUES('_Eia3VoEWCR-qAQN','Hnn1Noh1KH5riT4s',NULL,'2025-12-25 09:56:17.842922',0,3,0,1);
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
INSERT INTO "bluff_seats" VALUES('7kIFL32w6UDfWVL2','1Cu8P7DIom2LqLFM',0,'fox',NULL,'Hnn1Noh1KH5riT4s',NULL,NULL,NULL,'2025-12-25 09:56:15.763834',0,1);
INSERT INTO "bluff_seats" VALUES('ada4Ps8pa29KbdBv','1Cu8P7DIom2LqLFM',1,'dog',NULL,NULL,NULL,NULL,'myvT_7rbDk_fZ0vIV5JS9g','2025-12-25 09:56:15.763866',0,1);
INSERT INTO "bluff_seats" VALUES('rjpEiWIUCF7MKTPd','1Cu8P7DIom2LqLFM',2,'frog',NULL,NULL,NULL,NULL,'pfqlIdGPHV1hqvMEDJFeGA','2025-12-25 09:56:15.763873',0,1);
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
INSERT INTO "bluff_tables" VALUES('1Cu8P7DIom2LqLFM','7HM34J','ejeTtZUFpK7EzViR',NULL,NULL,'{"big_top": false, "open_hands": true, "four_cards": false, "no_recital": false, "make_ten": false, "no_picking_on": false}','7S 9C 5S 3H 9S 5D KD 10D 10H JS 6H 4C 5C 9D JD 3S AD 6C KH 3C AC 4D 7C KC 8D JH 2D 8C 4H 3D 10S QS 7H 2S 6D 8H AS QH QC 10C 2C 6S 9H QD 5H 8S KS 4S 7D 2H JC AH','[{"seat": 0, "kind": "ready"}, {"seat": 1, "kind": "ready"}, {"seat": 2, "kind": "ready"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}]','F3bVBZL3hIDKdvP5',66,1,'2025-12-25 09:56:15.050233','2025-12-25 09:56:17.841595');
CREATE TABLE card_games (
	id VARCHAR(64) NOT NULL, 
	child_id VARCHAR(64) NOT NULL, 
	played_on DATE NOT NULL, 
	score INTEGER NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_card_games PRIMARY KEY (id), 
	CONSTRAINT fk_card_games_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE
);
INSERT INTO "card_games" VALUES('mAi0mJY-p__2Tibq','Hnn1Noh1KH5riT4s','2025-01-01',4,'2025-12-25 09:56:12.911846');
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
INSERT INTO "children" VALUES('Hnn1Noh1KH5riT4s','Sample Fox','fox',1,NULL,'2025-12-25 09:56:11.580747',NULL,NULL,1,NULL,NULL);
INSERT INTO "children" VALUES('cyAkMK1-eM6npXBn','Sample Owl','owl',1,NULL,'2025-12-25 09:56:13.751816',NULL,NULL,1,NULL,NULL);
INSERT INTO "children" VALUES('kpcOPNqOqTtPBKtN','Sample Bee','fox',1,NULL,'2025-12-25 09:56:14.300541',NULL,NULL,1,NULL,NULL);
INSERT INTO "children" VALUES('D65nuBWS-NVqot-i','Sample Cat','owl',1,NULL,'2025-12-25 09:56:14.304549',NULL,NULL,1,NULL,NULL);
INSERT INTO "children" VALUES('J3yLQIAw5tt3JFey','Sample Dog','cat',1,NULL,'2025-12-25 09:56:14.305605',NULL,NULL,1,NULL,NULL);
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
	ended_at DATETIME, 
	CONSTRAINT pk_class_sessions PRIMARY KEY (id), 
	CONSTRAINT fk_class_sessions_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE CASCADE
);
INSERT INTO "class_sessions" VALUES('UtxBown86bougnt_','coxV6bRH3YvnDQed','pyramid',NULL,NULL,1,'[]',NULL,0,0,0,'2025-12-25 09:56:14.415622',NULL);
CREATE TABLE "classrooms" (
	id VARCHAR(64) NOT NULL, 
	name TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	archived BOOLEAN NOT NULL, 
	CONSTRAINT pk_classrooms PRIMARY KEY (id), 
	CONSTRAINT uq_classrooms_code UNIQUE (code)
);
INSERT INTO "classrooms" VALUES('coxV6bRH3YvnDQed','Sample Class','2025-12-25 09:56:14.297550','WXNDK4',0);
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
INSERT INTO "games" VALUES('dfnmNHuEe3yw4yN5','CKFWi4KoI1DMTCAa','Hnn1Noh1KH5riT4s',NULL,'home',NULL,'10C 3C 7H 2D 2H 7C 7D 10S 2C 5C 6D 8D 4H 8C AH 3S AD 4S 6S 10H 3D 5S 5H 7S 2S 4C 3H 5D 10D 9S 9C 9H 8S 8H 9D 6H AC 6C 4D AS',1,6,10,'chosen',0,0,'[{"move": "10H", "ms": 1500}, {"move": "6S+4S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "5H+5S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "7S+3S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "2S+8C", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "10D", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "AD+9S", "ms": 1500}, {"move": "4H+6D", "ms": 1500}, {"move": "8D+2C", "ms": 1500}, {"move": "3D+7D", "ms": 1500}, {"move": "10S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "9C+AH", "ms": 1500}, {"move": "5C+5D", "ms": 1500}, {"move": "7C+3H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "8S+2H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "8H+2D", "ms": 1500}, {"move": "3C+7H", "ms": 1500}, {"move": "10C", "ms": 1500}]','2025-12-25 09:56:12.056865','2025-12-25 09:56:12.147323','2025-12-25 09:56:12.147570',31,0,1,31,18,NULL,'N997W7RM',NULL,NULL,'{"total": 10, "kind": "game", "counts": [[2, 0, 0, 0, 0], [4, 0, 0, 0, 0], [4, 0, 0, 0, 0], [2, 0, 0, 0, 0], [2, 0, 0, 0, 0]], "timed": [1, 1, 2, 1, 2, 1, 2, 3, 1, 4], "log_ms": [7.41, 7.41, 15.15, 7.41, 14.74, 7.41, 14.83, 22.54, 7.41, 30.12], "answer_ms": 1500, "mix_ups": [], "hints": 0, "sheet": false, "ms": 46500}',NULL,0);
INSERT INTO "games" VALUES('biW1I_oiTigwgyil','9PYIs82-lgX13do9','Hnn1Noh1KH5riT4s',NULL,'home',NULL,'8S 2D 8C 10H AS 9C 10C 9S 4D 8D 4S 3C 5D 2H 5S 10S 2S 5C 7D 9H 8H AH 6D 3H 3S AC 2C 10D 7C 9D 7S 6H 4H 7H AD 5H 6S 6C 3D 4C',3,6,10,'chosen',0,0,'[{"move": "10S", "ms": 1500}, {"move": "8H+2S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "9H+AH", "ms": 1500}, {"move": "5C+5S", "ms": 1500}, {"move": "7D+3C", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "6D+4S", "ms": 1500}, {"move": "10C", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:3", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:3", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "10D", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:3", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:2", "ms": 1500}, {"move": "4H+6H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:3", "ms": 1500}, {"move": "turn:3", "ms": 1500}, {"move": "5D+5H", "ms": 1500}, {"move": "9S+AD", "ms": 1500}, {"move": "10H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:2", "ms": 1500}, {"move": "turn:2", "ms": 1500}, {"move": "3D+7H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "4C+6C", "ms": 1500}]','2025-12-25 09:56:12.207551','2025-12-25 09:56:12.279186','2025-12-25 09:56:12.279475',33,8,1,33,14,NULL,'KK94P4NJ',NULL,NULL,'{"total": 10, "kind": "game", "counts": [[2, 0, 0, 0, 0], [1, 0, 0, 0, 0], [2, 0, 0, 0, 0], [3, 0, 0, 0, 0], [2, 0, 0, 0, 0]], "timed": [0, 0, 1, 2, 2, 1, 1, 1, 2, 4], "log_ms": [0.0, 0.0, 7.41, 14.72, 14.92, 7.51, 7.63, 7.41, 14.92, 29.87], "answer_ms": 1500, "mix_ups": [], "hints": 0, "sheet": false, "ms": 49500}',NULL,0);
INSERT INTO "games" VALUES('RFa92GMHqpD0cr8w','zlbe0hJVFOeQZalh','Hnn1Noh1KH5riT4s',NULL,'home',NULL,'10C 3C 7H 2D 2H 7C 7D 10S 2C 5C 6D 8D 4H 8C AH 3S AD 4S 6S 10H 3D 5S 5H 7S 2S 4C 3H 5D 10D 9S 9C 9H 8S 8H 9D 6H AC 6C 4D AS',1,6,10,'chosen',1,0,'[{"move": "10H", "ms": 1500}, {"move": "6S+4S", "ms": 1500}, {"move": "turn", "ms": 1500}]','2025-12-25 09:56:12.335238','2025-12-25 09:56:12.398424','2025-12-25 09:56:12.398648',3,18,0,3,2,NULL,'N997W7RM',NULL,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('2ssL7f7N4M6sKt_-','iFfrqGACnEy9cn00',NULL,'yz6uwMOCLAwTZAB5Lb_aOw','home',NULL,'10C 3C 7H 2D 2H 7C 7D 10S 2C 5C 6D 8D 4H 8C AH 3S AD 4S 6S 10H 3D 5S 5H 7S 2S 4C 3H 5D 10D 9S 9C 9H 8S 8H 9D 6H AC 6C 4D AS',1,6,10,'chosen',0,0,'[{"move": "10H", "ms": 1500}, {"move": "6S+4S", "ms": 1500}, {"move": "turn", "ms": 1500}]','2025-12-25 09:56:12.439068','2025-12-25 09:56:12.509590','2025-12-25 09:56:12.509931',3,18,0,3,2,NULL,'N997W7RM',NULL,NULL,NULL,NULL,0);
INSERT INTO "games" VALUES('lD9b5JL4X0y9soE-','X2D8CrqI44peXStD','kpcOPNqOqTtPBKtN',NULL,'class','coxV6bRH3YvnDQed','5H 7C 6H 8S AH 2H 9H 6C 8D 3H 6D 4H 5D 9D 4D 2C 5S 7S 8H 10S 3C 7H 2S AS 8C 10C AC 10H 5C 10D 6S 9S 3D 2D 4S 4C 9C 3S AD 7D',1,3,10,'sure',0,0,'[]','2025-12-25 09:56:14.710237','2025-12-25 09:56:14.710237','2025-12-25 09:56:14.712326',0,6,0,0,0,'rows3','NH7XPRHR',NULL,NULL,NULL,'UtxBown86bougnt_',0);
INSERT INTO "games" VALUES('EKalxT3JeNRJC4zP','bUvklRDA3s5A9LM8','kpcOPNqOqTtPBKtN',NULL,'class','coxV6bRH3YvnDQed','10C 3C 7H 2D 2H 7C 7D 10S 2C 5C 6D 8D 4H 8C AH 3S AD 4S 6S 10H 3D 5S 5H 7S 2S 4C 3H 5D 10D 9S 9C 9H 8S 8H 9D 6H AC 6C 4D AS',1,6,10,'chosen',0,0,'[{"move": "10H", "ms": 1500}, {"move": "6S+4S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "5H+5S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "7S+3S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "2S+8C", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "10D", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "AD+9S", "ms": 1500}, {"move": "4H+6D", "ms": 1500}, {"move": "8D+2C", "ms": 1500}, {"move": "3D+7D", "ms": 1500}, {"move": "10S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "9C+AH", "ms": 1500}, {"move": "5C+5D", "ms": 1500}, {"move": "7C+3H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "8S+2H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "8H+2D", "ms": 1500}, {"move": "3C+7H", "ms": 1500}, {"move": "10C", "ms": 1500}]','2025-12-25 09:56:14.899696','2025-12-25 09:56:14.961222','2025-12-25 09:56:14.961568',31,0,1,31,18,NULL,'N997W7RM',NULL,NULL,'{"total": 10, "kind": "game", "counts": [[2, 0, 0, 0, 0], [4, 0, 0, 0, 0], [4, 0, 0, 0, 0], [2, 0, 0, 0, 0], [2, 0, 0, 0, 0]], "timed": [1, 1, 2, 1, 2, 1, 2, 3, 1, 4], "log_ms": [7.41, 7.41, 15.15, 7.41, 14.74, 7.41, 14.83, 22.54, 7.41, 30.12], "answer_ms": 1500, "mix_ups": [], "hints": 0, "sheet": false, "ms": 46500}','UtxBown86bougnt_',0);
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
INSERT INTO "invitations" VALUES('I2-0NU8arfX4-CRM','family','29d22e7e811a14b6596804ff720397bc9187e3b2993357003e341051302fbc50','c1E7VfjXn7kKGpQc',NULL,NULL,'2026-01-01 09:56:14.270276');
CREATE TABLE "parent_links" (
	adult_id VARCHAR(64) NOT NULL, 
	child_id VARCHAR(64) NOT NULL, 
	shared BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_parent_links PRIMARY KEY (adult_id, child_id), 
	CONSTRAINT fk_parent_links_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE, 
	CONSTRAINT fk_parent_links_adult_id FOREIGN KEY(adult_id) REFERENCES adults (id) ON DELETE CASCADE
);
INSERT INTO "parent_links" VALUES('ejeTtZUFpK7EzViR','Hnn1Noh1KH5riT4s',0);
INSERT INTO "parent_links" VALUES('facmw8OeY5Y7NEjI','cyAkMK1-eM6npXBn',0);
INSERT INTO "parent_links" VALUES('facmw8OeY5Y7NEjI','Hnn1Noh1KH5riT4s',1);
INSERT INTO "parent_links" VALUES('ejeTtZUFpK7EzViR','cyAkMK1-eM6npXBn',1);
CREATE TABLE presences (
	session_id VARCHAR(64) NOT NULL, 
	pupil_id VARCHAR(64) NOT NULL, 
	seen_at DATETIME, 
	hand_raised BOOLEAN NOT NULL, 
	idle BOOLEAN NOT NULL, 
	plays_with VARCHAR(64), 
	tablet VARCHAR(64), 
	called_at DATETIME, 
	turns INTEGER NOT NULL, 
	CONSTRAINT pk_presences PRIMARY KEY (session_id, pupil_id), 
	CONSTRAINT fk_presences_plays_with FOREIGN KEY(plays_with) REFERENCES pupils (id) ON DELETE SET NULL, 
	CONSTRAINT fk_presences_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE, 
	CONSTRAINT fk_presences_session_id FOREIGN KEY(session_id) REFERENCES class_sessions (id) ON DELETE CASCADE
);
INSERT INTO "presences" VALUES('UtxBown86bougnt_','ehf1QLB1Cn2BB2oV','2025-12-25 09:56:14.643746',0,0,NULL,'gJZEpRxVGenPahesSoNZrA','2025-12-25 09:56:14.643697',0);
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
	CONSTRAINT pk_pupils PRIMARY KEY (id), 
	CONSTRAINT fk_pupils_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE, 
	CONSTRAINT fk_pupils_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE CASCADE, 
	CONSTRAINT uq_pupils_card_token UNIQUE (card_token), 
	CONSTRAINT uq_pupils_classroom_id_child_id UNIQUE (classroom_id, child_id)
);
INSERT INTO "pupils" VALUES('ehf1QLB1Cn2BB2oV','coxV6bRH3YvnDQed','kpcOPNqOqTtPBKtN','2025-12-25 09:56:14.303479','Sample Bee','fox',NULL,'car drum kite','Vw1fX6zSb9gZf112',0);
INSERT INTO "pupils" VALUES('EEOXPoTkFQsGV58-','coxV6bRH3YvnDQed','D65nuBWS-NVqot-i','2025-12-25 09:56:14.305096','Sample Cat','owl',NULL,'house kite moon','n1O8NgYVVV7D3H3x',0);
INSERT INTO "pupils" VALUES('C6YhmtGh-G_oSdkU','coxV6bRH3YvnDQed','J3yLQIAw5tt3JFey','2025-12-25 09:56:14.306065','Sample Dog','cat',NULL,'key kite house','6HecL12adChE8ewd',0);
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
INSERT INTO "rounds" VALUES('sample-round-0001','Hnn1Noh1KH5riT4s',NULL,10,'[{"given": 1, "answer": 9, "ms": 1500}, {"given": 2, "answer": 8, "ms": 1500}, {"given": 3, "answer": 7, "ms": 1500}, {"given": 4, "answer": 6, "ms": 1500}, {"given": 5, "answer": 5, "ms": 1500}, {"given": 6, "answer": 4, "ms": 1500}, {"given": 7, "answer": 3, "ms": 1500}, {"given": 8, "answer": 2, "ms": 1500}, {"given": 9, "answer": 1, "ms": 1500}, {"given": 1, "answer": 9, "ms": 1500}, {"given": 2, "answer": 8, "ms": 1500}, {"given": 3, "answer": 7, "ms": 1500}, {"given": 4, "answer": 6, "ms": 1500}, {"given": 5, "answer": 5, "ms": 1500}, {"given": 6, "answer": 4, "ms": 1500}, {"given": 7, "answer": 3, "ms": 1500}, {"given": 8, "answer": 2, "ms": 1500}, {"given": 9, "answer": 1, "ms": 1500}]','2025-12-25 09:56:12.707645','2025-12-25 09:56:12.707893',18,'{"total": 10, "kind": "round", "counts": [[4, 0, 0, 0, 0], [4, 0, 0, 0, 0], [4, 0, 0, 0, 0], [4, 0, 0, 0, 0], [2, 0, 0, 0, 0]], "timed": [2, 2, 2, 2, 2, 2, 2, 2, 2, 0], "log_ms": [14.63, 14.63, 14.63, 14.63, 14.63, 14.63, 14.63, 14.63, 14.63, 0.0], "answer_ms": 1500, "mix_ups": [], "hints": 0, "sheet": false, "ms": 27000}',NULL,0);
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
INSERT INTO "sign_ins" VALUES('e8276e37c5a4ee670244386d60e87ab4f08ebe12598e0862473348c75e345b14','ejeTtZUFpK7EzViR',NULL,0,'2026-02-23 09:56:11.518620',NULL);
INSERT INTO "sign_ins" VALUES('aae4981fcbfab17a45843529f21241701a591a1a805b912df3fabe4e7baa95d1','ejeTtZUFpK7EzViR','Hnn1Noh1KH5riT4s',1,'2026-02-23 09:56:11.752089',NULL);
INSERT INTO "sign_ins" VALUES('2564da3a61871712f7b02914c61445553d4936714dd1c36b696bb1a26c2a5234','facmw8OeY5Y7NEjI',NULL,0,'2026-02-23 09:56:13.715145',NULL);
INSERT INTO "sign_ins" VALUES('2ad3b7d21da490bea256e2a9c470e8dd1e33e7f4cff299a730a9b99687415c7b','c1E7VfjXn7kKGpQc',NULL,0,'2026-02-23 09:56:14.205903',NULL);
INSERT INTO "sign_ins" VALUES('6a8c8ce55bcdf801467ef52cc42596d3c84607a975f346b9f241fc7ee7ac3d83',NULL,NULL,1,'2026-02-23 09:56:14.614672','ehf1QLB1Cn2BB2oV');
CREATE TABLE teacher_links (
	adult_id VARCHAR(64) NOT NULL, 
	classroom_id VARCHAR(64) NOT NULL, 
	CONSTRAINT pk_teacher_links PRIMARY KEY (adult_id, classroom_id), 
	CONSTRAINT fk_teacher_links_adult_id FOREIGN KEY(adult_id) REFERENCES adults (id) ON DELETE CASCADE, 
	CONSTRAINT fk_teacher_links_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE CASCADE
);
INSERT INTO "teacher_links" VALUES('c1E7VfjXn7kKGpQc','coxV6bRH3YvnDQed');
CREATE TABLE throttles (
	key_hash VARCHAR(64) NOT NULL, 
	attempts INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_throttles PRIMARY KEY (key_hash)
);
INSERT INTO "throttles" VALUES('89e4a2b3e4884419818551426535b23c8e851fac629097a826a3c0921e735332',6,'2025-12-25 10:06:11.351564');
INSERT INTO "throttles" VALUES('938cc6ceb42444c4fbaca56d5cffee0e4c6345b6cf40d2425eec3c775ab737e2',3,'2025-12-25 10:56:11.386976');
INSERT INTO "throttles" VALUES('3282953864ae709f331c5aa4d879921cedaf8a9d4f31bb7f4083b3c811c10cc7',1,'2025-12-25 10:06:11.628974');
INSERT INTO "throttles" VALUES('555929b9b252971140985cde57d5d2e6e7d60225e796890299efb4bfede706fd',6,'2025-12-25 10:06:11.995494');
INSERT INTO "throttles" VALUES('ce3582dc3b1250c872b03ac26a6977848b1478e10d8941f58e1ca12db6c2aa02',3,'2025-12-25 10:06:12.057189');
INSERT INTO "throttles" VALUES('a3d199ec54d53d2f9a62b4691368f4a8a1c6608c6933d22b09aa4903961cbedc',1,'2025-12-25 10:06:12.439525');
INSERT INTO "throttles" VALUES('ceee6fd4705f100471d9474e1d335de28efd4c62aca3eece9e2cd7e91ffbada2',1,'2025-12-25 10:06:12.715918');
INSERT INTO "throttles" VALUES('9366cffe382c63bb52cb3c9a92d43fc3802c17641ccafa892eefab14edaa5355',1,'2025-12-26 09:56:12.908492');
INSERT INTO "throttles" VALUES('fcec59489a36b6449f69301bd2ad4d0a6ed61c0f27f4d973365c6c322aa21532',1,'2025-12-25 10:06:13.951907');
INSERT INTO "throttles" VALUES('c9210ffa51cf1fdb7e9dff8193087f10c2c3a87ca55459c7a48498eb06e74f00',1,'2025-12-25 10:06:13.965018');
INSERT INTO "throttles" VALUES('418f53d3e9e587e725cefc25bf2e0010a4c2207631ee644bf70ea59b291e0178',2,'2025-12-25 10:06:14.257169');
INSERT INTO "throttles" VALUES('ef14cd2c6c200a2a8bd08bdac7f219fc401618bc7aeadd942e281ca59641d9f6',1,'2025-12-25 10:06:14.405772');
INSERT INTO "throttles" VALUES('1733d59fbdc074a5324d14649e25a394a23c2233c85605a2a4d738913301ecbb',1,'2025-12-25 10:06:14.603782');
INSERT INTO "throttles" VALUES('2a1ea6d198667b754c25f6ace60fd84a81e464f7f9829f98eb4bd6ac92a6ad05',2,'2025-12-25 10:06:14.707917');
INSERT INTO "throttles" VALUES('46c5aa3491e55b7fc8f368502c7ffc37a5156a769a7cdfb971f46781f5d66fcc',1,'2025-12-25 10:06:15.041229');
CREATE INDEX ix_teacher_links_classroom_id ON teacher_links (classroom_id);
CREATE INDEX ix_card_games_child_id ON card_games (child_id);
CREATE INDEX ix_invitations_adult_id ON invitations (adult_id);
CREATE INDEX ix_invitations_child_id ON invitations (child_id);
CREATE INDEX ix_invitations_classroom_id ON invitations (classroom_id);
CREATE INDEX ix_adults_partner_id ON adults (partner_id);
CREATE INDEX ix_parent_links_child_id ON parent_links (child_id);
CREATE INDEX ix_class_sessions_classroom_id ON class_sessions (classroom_id);
CREATE UNIQUE INDEX ix_class_sessions_live ON class_sessions (classroom_id) WHERE ended_at IS NULL;
CREATE INDEX ix_presences_plays_with ON presences (plays_with);
CREATE INDEX ix_presences_pupil_id ON presences (pupil_id);
CREATE INDEX ix_games_guest_key_started_at ON games (guest_key, started_at);
CREATE INDEX ix_games_without_evidence ON games (arrived_at) WHERE evidence IS NULL;
CREATE INDEX ix_games_child_id_started_at ON games (child_id, started_at);
CREATE INDEX ix_games_classroom_id ON games (classroom_id);
CREATE INDEX ix_games_without_usual ON games (started_at) WHERE usual IS NULL;
CREATE INDEX ix_games_code ON games (code);
CREATE INDEX ix_games_session_id ON games (session_id);
CREATE INDEX ix_pupils_classroom_id ON pupils (classroom_id);
CREATE INDEX ix_pupils_child_id ON pupils (child_id);
CREATE INDEX ix_rounds_child_id ON rounds (child_id);
CREATE INDEX ix_rounds_classroom_id ON rounds (classroom_id);
CREATE INDEX ix_rounds_session_id ON rounds (session_id);
CREATE INDEX ix_sign_ins_child_id ON sign_ins (child_id);
CREATE INDEX ix_sign_ins_adult_id ON sign_ins (adult_id);
CREATE INDEX ix_sign_ins_pupil_id ON sign_ins (pupil_id);
CREATE INDEX ix_bluff_results_child_id ON bluff_results (child_id);
CREATE INDEX ix_bluff_results_classroom_id ON bluff_results (classroom_id);
CREATE INDEX ix_bluff_tables_adult_id ON bluff_tables (adult_id);
CREATE INDEX ix_bluff_tables_session_id ON bluff_tables (session_id);
CREATE INDEX ix_bluff_seats_adult_id ON bluff_seats (adult_id);
CREATE INDEX ix_bluff_seats_child_id ON bluff_seats (child_id);
CREATE INDEX ix_bluff_seats_pupil_id ON bluff_seats (pupil_id);
CREATE INDEX ix_bluff_seats_table_id ON bluff_seats (table_id);
COMMIT;
