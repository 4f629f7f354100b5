BEGIN TRANSACTION;
CREATE TABLE absences (
	pupil_id VARCHAR(64) NOT NULL, 
	day DATE NOT NULL, 
	CONSTRAINT pk_absences PRIMARY KEY (pupil_id, day), 
	CONSTRAINT fk_absences_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "absences" VALUES('Tl8R9ia2tp3F34HJ','2026-12-30');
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
INSERT INTO "adults" VALUES('6zeevTHMswJChXTX','sample-parent','sample-parent','$argon2id$v=19$m=19456,t=2,p=1$rkV9Z6YQq+oJ1Lso2z5arg$f3YMIS2qiPohcqlv0pjHmPWZ2O4DaYI04z0BZ8eqrSg','UTC','2026-12-30 09:47:15.633963','53c743b2be94e42cf54e862f42e2cf51fd09d052c4bd29fba50c2fe1679f40a0','_ukThev4D7sZVVdX',NULL,'$argon2id$v=19$m=19456,t=2,p=1$72TdgwH1CZPzvad+RFx9qw$+DfCUwmRCtQ2+J4Ag3VK1czra2PR0aqITfU3xoL5iHE');
INSERT INTO "adults" VALUES('_ukThev4D7sZVVdX','sample-outsider','sample-outsider','$argon2id$v=19$m=19456,t=2,p=1$vCdSqfLD9xdEczMk+8+rSA$72HJLc4pGbYVHic+etN1rs1pNcRxC4rJ+lS2tDAPtmk','UTC','2026-12-30 09:47:22.765525','d9c497a30e3b869ff76f774d91ff3ee15ac16a1e521bdf454eb054e175600a27','6zeevTHMswJChXTX',NULL,NULL);
INSERT INTO "adults" VALUES('KtXovJO11e0Vnvoh','sample-teacher','sample-teacher','$argon2id$v=19$m=19456,t=2,p=1$WBPe1NyjupzdmHwrP/rYVg$+SrLbTUrw/XwkzTcNdCV5noNqAASqaPNQkQkPZapTGY','UTC','2026-12-30 09:47:24.633609','84ff6538c671dfc0a3820e6f47826f6213c00deba00ea7fc347c8993c7c43797',NULL,NULL,NULL);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0022');
CREATE TABLE badges (
	child_id VARCHAR(64) NOT NULL, 
	scope VARCHAR(64) NOT NULL, 
	low INTEGER NOT NULL, 
	high INTEGER NOT NULL, 
	level INTEGER NOT NULL, 
	CONSTRAINT pk_badges PRIMARY KEY (child_id, scope, low, high), 
	CONSTRAINT fk_badges_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE
);
INSERT INTO "badges" VALUES('KIiH5EspwNmy9kz2','',1,9,2);
INSERT INTO "badges" VALUES('KIiH5EspwNmy9kz2','',2,8,2);
INSERT INTO "badges" VALUES('KIiH5EspwNmy9kz2','',3,7,2);
INSERT INTO "badges" VALUES('KIiH5EspwNmy9kz2','',4,6,2);
INSERT INTO "badges" VALUES('KIiH5EspwNmy9kz2','',5,5,2);
INSERT INTO "badges" VALUES('KIiH5EspwNmy9kz2','',5,8,1);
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
	CONSTRAINT fk_bluff_results_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE, 
	CONSTRAINT fk_bluff_results_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE SET NULL, 
	CONSTRAINT fk_bluff_results_session_id FOREIGN KEY(session_id) REFERENCES class_sessions (id) ON DELETE SET NULL
);
INSERT INTO "bluff_results" VALUES('m5ogSHABjsQvSwRL','KIiH5EspwNmy9kz2',NULL,'2026-12-30 09:47:37.743637',0,3,0,1,NULL,NULL,0);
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
INSERT INTO "bluff_seats" VALUES('cCFCMIWMaq4PqaCc','wKQck4cttvnvva43',0,'fox',NULL,'KIiH5EspwNmy9kz2',NULL,NULL,NULL,'2026-12-30 09:47:37.534053',0,1);
INSERT INTO "bluff_seats" VALUES('RcSAyWLLvBb8GSiD','wKQck4cttvnvva43',1,'owl',NULL,NULL,NULL,NULL,'-4mtC3rTbYVIT5A1EKYvVg','2026-12-30 09:47:37.631623',0,1);
INSERT INTO "bluff_seats" VALUES('NqqP2WNNnuq4ce-F','wKQck4cttvnvva43',2,'giraffe',NULL,NULL,NULL,NULL,'oRC3lPi0zfe9pz-klNT_bA','2026-12-30 09:47:37.741485',0,1);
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
INSERT INTO "bluff_tables" VALUES('wKQck4cttvnvva43','PCXXND','6zeevTHMswJChXTX','74tNxNuJQ2Xryg76EWKNkg',NULL,'{"big_top": false, "open_hands": true, "four_cards": false, "no_recital": false, "make_ten": false, "no_picking_on": false}','JS 2S 9S 2D 3S 5S 5H AH 10H 6S QC 7D 4H JD KD 6C AS AC 2C KH 6H 9H 8D 10C 7S 3D 4D 7C QD 4S QS 7H 9D 5C JC 3H 4C KS QH 8H 10S 3C JH 10D 8C 9C 5D KC 8S 2H AD 6D','[{"seat": 0, "kind": "ready"}, {"seat": 1, "kind": "ready"}, {"seat": 2, "kind": "ready"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}, {"seat": 0, "kind": "pass"}, {"seat": 1, "kind": "pass"}, {"seat": 2, "kind": "pass"}]','elIgoUUD5i2fWv2W',66,1,'2026-12-30 09:47:29.602049','2026-12-30 09:47:37.741808');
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
INSERT INTO "card_games" VALUES('7HQdJaT6fUG1CGPU','KIiH5EspwNmy9kz2','2026-03-05',4,'2026-12-30 09:47:19.957924',NULL,NULL,NULL);
INSERT INTO "card_games" VALUES('NkElZfVVkyRhKw4u','KIiH5EspwNmy9kz2','2026-03-05',5,'2026-12-30 09:47:19.957924',NULL,NULL,NULL);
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
INSERT INTO "children" VALUES('KIiH5EspwNmy9kz2','Sample Fox','fox',1,NULL,'2026-12-30 09:47:15.901965',NULL,NULL,1,NULL,NULL,NULL,NULL,0,NULL,'{}','{"home": [1, 0, 0]}');
INSERT INTO "children" VALUES('F7go4hrEFJreoVNL','Sample Owl','owl',1,NULL,'2026-12-30 09:47:22.841360',NULL,NULL,1,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "children" VALUES('TIP5t6k3F4rB3OIA','Sample Bee','fox',1,NULL,'2026-12-30 09:47:24.871689',NULL,NULL,1,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "children" VALUES('c2cB0v_FLQzdVWsf','Sample Cat','owl',1,NULL,'2026-12-30 09:47:24.888415',NULL,NULL,1,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL);
INSERT INTO "children" VALUES('DdkJQgb1cS9LHKEZ','Sample Dog','cat',1,NULL,'2026-12-30 09:47:24.901406',NULL,NULL,1,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL);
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
INSERT INTO "class_sessions" VALUES('AV9St1gTD3ZbkA4L','Rh-xlvXDS3A8QZ3C','pyramid',NULL,NULL,1,'[]',NULL,0,0,0,'2026-12-30 09:47:27.831880',NULL,0,NULL,NULL,0);
CREATE TABLE "classrooms" (
	id VARCHAR(64) NOT NULL, 
	name TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	archived BOOLEAN NOT NULL, routine JSON, weekly_goal INTEGER, tablets INTEGER, first_weekday INTEGER, 
	CONSTRAINT pk_classrooms PRIMARY KEY (id), 
	CONSTRAINT uq_classrooms_code UNIQUE (code)
);
INSERT INTO "classrooms" VALUES('Rh-xlvXDS3A8QZ3C','Sample Class','2026-12-30 09:47:24.863237','XXHFJN',0,NULL,NULL,NULL,NULL);
CREATE TABLE ended_passes (
	pupil_id VARCHAR(64) NOT NULL, 
	number INTEGER NOT NULL, 
	child_id VARCHAR(64) NOT NULL, 
	ended_at DATETIME NOT NULL, 
	CONSTRAINT pk_ended_passes PRIMARY KEY (pupil_id, number), 
	CONSTRAINT fk_ended_passes_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE
);
INSERT INTO "ended_passes" VALUES('aHMpaqLQ6-jqOMNe',1,'DdkJQgb1cS9LHKEZ','2026-12-30 09:47:39.229784');
CREATE TABLE ended_tokens (
	game_id VARCHAR(64) NOT NULL, 
	token VARCHAR(64) NOT NULL, 
	ended_at DATETIME NOT NULL, 
	CONSTRAINT pk_ended_tokens PRIMARY KEY (game_id, token), 
	CONSTRAINT fk_ended_tokens_game_id FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "ended_tokens" VALUES('93evg467gPKphvsF','W7Z2K_gGvMlo5M_e','2026-12-30 09:47:39.292659');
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
	companion_id VARCHAR(64), set_aside BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_games PRIMARY KEY (id), 
	CONSTRAINT fk_games_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE SET NULL, 
	CONSTRAINT fk_games_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE, 
	CONSTRAINT fk_games_session_id FOREIGN KEY(session_id) REFERENCES class_sessions (id) ON DELETE SET NULL, 
	CONSTRAINT fk_games_companion_id FOREIGN KEY(companion_id) REFERENCES children (id) ON DELETE SET NULL
);
INSERT INTO "games" VALUES('QW_tBu5zPRACBawZ','R8EQcGxbwUZsLiLr','KIiH5EspwNmy9kz2',NULL,'home',NULL,'10C 3C 7H 2D 2H 7C 7D 10S 2C 5C 6D 8D 4H 8C AH 3S AD 4S 6S 10H 3D 5S 5H 7S 2S 4C 3H 5D 10D 9S 9C 9H 8S 8H 9D 6H AC 6C 4D AS',1,6,10,'chosen',0,0,'[{"move": "10H", "ms": 1500}, {"move": "6S+4S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "5H+5S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "7S+3S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "2S+8C", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "10D", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "AD+9S", "ms": 1500}, {"move": "4H+6D", "ms": 1500}, {"move": "8D+2C", "ms": 1500}, {"move": "3D+7D", "ms": 1500}, {"move": "10S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "9C+AH", "ms": 1500}, {"move": "5C+5D", "ms": 1500}, {"move": "7C+3H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "8S+2H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "8H+2D", "ms": 1500}, {"move": "3C+7H", "ms": 1500}, {"move": "10C", "ms": 1500}]','2026-12-30 09:47:17.746244','2026-12-30 09:47:18.250528','2026-12-30 09:47:18.257852',31,0,1,31,18,NULL,'N997W7RM',NULL,NULL,'{"total": 10, "kind": "game", "counts": [[0, 2, 0, 0, 0, 0], [0, 4, 0, 0, 0, 0], [0, 4, 0, 0, 0, 0], [0, 2, 0, 0, 0, 0], [0, 2, 0, 0, 0, 0]], "times": [[10, 1500, 0, 6], [6, 1500, 1, 5], [5, 1500, 1, 7], [7, 1500, 1, 6], [2, 1500, 1, 5], [10, 1500, 0, 5], [1, 1500, 1, 5], [4, 1500, 1, 5], [8, 1500, 1, 4], [3, 1500, 1, 4], [10, 1500, 0, 3], [9, 1500, 1, 5], [5, 1500, 1, 4], [7, 1500, 1, 4], [8, 1500, 1, 4], [8, 1500, 1, 4], [3, 1500, 1, 3], [10, 1500, 0, 2]], "mix_ups": [], "hints": 0, "sheet": false, "ms": 46500, "lone": [4, 0], "full_deck": true}',NULL,0,3,NULL,'[1, 2, 3, 4, 5]',NULL,0);
INSERT INTO "games" VALUES('DzJGeTbue-hL1Lyi','eEisBdR9KP_MPXbz','KIiH5EspwNmy9kz2',NULL,'home',NULL,'8S 2D 8C 10H AS 9C 10C 9S 4D 8D 4S 3C 5D 2H 5S 10S 2S 5C 7D 9H 8H AH 6D 3H 3S AC 2C 10D 7C 9D 7S 6H 4H 7H AD 5H 6S 6C 3D 4C',3,6,10,'chosen',0,0,'[{"move": "10S", "ms": 1500}, {"move": "8H+2S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "9H+AH", "ms": 1500}, {"move": "5C+5S", "ms": 1500}, {"move": "7D+3C", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "6D+4S", "ms": 1500}, {"move": "10C", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:3", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:3", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "10D", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:3", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:2", "ms": 1500}, {"move": "4H+6H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:3", "ms": 1500}, {"move": "turn:3", "ms": 1500}, {"move": "5D+5H", "ms": 1500}, {"move": "9S+AD", "ms": 1500}, {"move": "10H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:2", "ms": 1500}, {"move": "turn:2", "ms": 1500}, {"move": "3D+7H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "4C+6C", "ms": 1500}]','2026-12-30 09:47:18.306699','2026-12-30 09:47:18.454687','2026-12-30 09:47:18.455598',33,8,1,33,14,NULL,'KK94P4NJ',NULL,NULL,'{"total": 10, "kind": "game", "counts": [[0, 2, 0, 0, 0, 0], [1, 0, 0, 0, 0, 0], [2, 0, 0, 0, 0, 0], [0, 3, 0, 0, 0, 0], [0, 2, 0, 0, 0, 0]], "times": [[10, 1500, 0, 6], [8, 1500, 0, 5], [9, 1500, 1, 5], [5, 1500, 1, 4], [7, 1500, 0, 3], [6, 1500, 1, 4], [10, 1500, 0, 3], [10, 1500, 0, 5], [4, 1500, 1, 6], [5, 1500, 1, 5], [9, 1500, 1, 4], [10, 1500, 0, 4], [3, 1500, 0, 5], [4, 1500, 1, 5]], "mix_ups": [], "hints": 0, "sheet": false, "ms": 49500, "lone": [4, 0], "full_deck": true}',NULL,0,3,NULL,'[1, 4, 5]',NULL,0);
INSERT INTO "games" VALUES('pEt5UNAVJ1Jcap6l','PwSmchrk8cPXUxBR','KIiH5EspwNmy9kz2',NULL,'home',NULL,'10C 3C 7H 2D 2H 7C 7D 10S 2C 5C 6D 8D 4H 8C AH 3S AD 4S 6S 10H 3D 5S 5H 7S 2S 4C 3H 5D 10D 9S 9C 9H 8S 8H 9D 6H AC 6C 4D AS',1,6,10,'chosen',1,0,'[{"move": "10H", "ms": 1500}, {"move": "6S+4S", "ms": 1500}, {"move": "turn", "ms": 1500}]','2026-12-30 09:47:18.512274','2026-12-30 09:47:18.701629','2026-12-30 09:47:18.701763',3,18,0,3,2,NULL,'N997W7RM',NULL,NULL,NULL,NULL,0,0,NULL,'[]',NULL,1);
INSERT INTO "games" VALUES('adppXE_fM2a2QB7c','GJlnWYnFLTegTX8B',NULL,'8EL6GnQdtrooOMAmdrfHMg','home',NULL,'10C 3C 7H 2D 2H 7C 7D 10S 2C 5C 6D 8D 4H 8C AH 3S AD 4S 6S 10H 3D 5S 5H 7S 2S 4C 3H 5D 10D 9S 9C 9H 8S 8H 9D 6H AC 6C 4D AS',1,6,10,'chosen',0,0,'[{"move": "10H", "ms": 1500}, {"move": "6S+4S", "ms": 1500}, {"move": "turn", "ms": 1500}]','2026-12-30 09:47:18.755403','2026-12-30 09:47:19.072931','2026-12-30 09:47:19.073065',3,18,0,3,2,NULL,'N997W7RM',NULL,NULL,NULL,NULL,0,0,NULL,'[1, 2, 3, 4, 5]',NULL,0);
INSERT INTO "games" VALUES('8R88DGBkEW2RKMD7','dRRCVqfqzrYiWyg5','TIP5t6k3F4rB3OIA',NULL,'class','Rh-xlvXDS3A8QZ3C','4H 8C 7D 9H AS 5C 5D 9S 3H 4C 2D 5S 6H AC AD AH 2C 2H 2S 3C 3D 3S 4D 4S 5H 6C 6D 6S 7C 7H 7S 8D 8H 8S 9C 9D 10C 10D 10H 10S',1,3,10,'sure',0,0,'[]','2026-12-30 09:47:28.858526','2026-12-30 09:47:28.858526','2026-12-30 09:47:28.879385',0,6,0,0,0,'rows3','HCT7TWXC',NULL,NULL,NULL,'AV9St1gTD3ZbkA4L',0,0,NULL,'[1, 2, 3, 4, 5]',NULL,1);
INSERT INTO "games" VALUES('Kd0hT2WlR4Ef6Ass','y-vNYHJW8dHNsl3n','TIP5t6k3F4rB3OIA',NULL,'class','Rh-xlvXDS3A8QZ3C','10C 3C 7H 2D 2H 7C 7D 10S 2C 5C 6D 8D 4H 8C AH 3S AD 4S 6S 10H 3D 5S 5H 7S 2S 4C 3H 5D 10D 9S 9C 9H 8S 8H 9D 6H AC 6C 4D AS',1,6,10,'chosen',0,0,'[{"move": "10H", "ms": 1500}, {"move": "6S+4S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "5H+5S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "7S+3S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "2S+8C", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "10D", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "AD+9S", "ms": 1500}, {"move": "4H+6D", "ms": 1500}, {"move": "8D+2C", "ms": 1500}, {"move": "3D+7D", "ms": 1500}, {"move": "10S", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "9C+AH", "ms": 1500}, {"move": "5C+5D", "ms": 1500}, {"move": "7C+3H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "turn:1", "ms": 1500}, {"move": "8S+2H", "ms": 1500}, {"move": "turn", "ms": 1500}, {"move": "8H+2D", "ms": 1500}, {"move": "3C+7H", "ms": 1500}, {"move": "10C", "ms": 1500}]','2026-12-30 09:47:29.295346','2026-12-30 09:47:29.507993','2026-12-30 09:47:29.515705',31,0,1,31,18,NULL,'N997W7RM',NULL,NULL,'{"total": 10, "kind": "game", "counts": [[0, 2, 0, 0, 0, 0], [0, 4, 0, 0, 0, 0], [0, 4, 0, 0, 0, 0], [0, 2, 0, 0, 0, 0], [0, 2, 0, 0, 0, 0]], "times": [[10, 1500, 0, 6], [6, 1500, 1, 5], [5, 1500, 1, 7], [7, 1500, 1, 6], [2, 1500, 1, 5], [10, 1500, 0, 5], [1, 1500, 1, 5], [4, 1500, 1, 5], [8, 1500, 1, 4], [3, 1500, 1, 4], [10, 1500, 0, 3], [9, 1500, 1, 5], [5, 1500, 1, 4], [7, 1500, 1, 4], [8, 1500, 1, 4], [8, 1500, 1, 4], [3, 1500, 1, 3], [10, 1500, 0, 2]], "mix_ups": [], "hints": 0, "sheet": false, "ms": 46500, "lone": [4, 0], "full_deck": true}','AV9St1gTD3ZbkA4L',0,3,NULL,'[1, 2, 3, 4, 5]',NULL,0);
INSERT INTO "games" VALUES('93evg467gPKphvsF','h6z0jC56d3hg_ZJE','DdkJQgb1cS9LHKEZ',NULL,'class','Rh-xlvXDS3A8QZ3C','10C 3C 7H 2D 2H 7C 7D 10S 2C 5C 6D 8D 4H 8C AH 3S AD 4S 6S 10H 3D 5S 5H 7S 2S 4C 3H 5D 10D 9S 9C 9H 8S 8H 9D 6H AC 6C 4D AS',1,6,10,'chosen',0,0,'[{"move": "10H", "ms": 1500}, {"move": "6S+4S", "ms": 1500}]','2026-12-30 09:47:39.035708','2026-12-30 09:47:39.146227','2026-12-30 09:47:39.146338',2,18,0,2,2,NULL,'N997W7RM',NULL,NULL,NULL,'AV9St1gTD3ZbkA4L',0,0,NULL,'[1, 2, 3, 4, 5]',NULL,0);
INSERT INTO "games" VALUES('dT5-mpI_SWFokLHO','ou4QCCGaI4_lcXxw','KIiH5EspwNmy9kz2',NULL,'home',NULL,'10D 10S 9C 9H 3D 3H 4C 9S 4D 4S 10C 9D 10H 4H 3S 3C',1,4,13,'chosen',0,0,'[{"move": "4C+9S", "ms": 2000}, {"move": "9H+4D", "ms": 2000}, {"move": "turn:1", "ms": 2000}, {"move": "3D+10C", "ms": 2000}, {"move": "turn:1", "ms": 2000}, {"move": "4S+9D", "ms": 2000}, {"move": "10S+3H", "ms": 2000}, {"move": "turn:1", "ms": 2000}, {"move": "turn:1", "ms": 2000}, {"move": "9C+4H", "ms": 2000}, {"move": "turn:1", "ms": 2000}, {"move": "10D+3S", "ms": 2000}]','2026-12-30 09:47:40.265831','2026-12-30 09:47:40.353023','2026-12-30 09:47:40.353850',12,0,1,12,7,NULL,'3NFJTFW4',NULL,NULL,'{"total": 13, "kind": "game", "counts": [[0, 3, 0, 0, 0, 0], [0, 4, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0]], "times": [[4, 2000, 1, 4], [9, 2000, 1, 3], [3, 2000, 1, 3], [4, 2000, 1, 3], [10, 2000, 1, 2], [9, 2000, 1, 3], [10, 2000, 1, 3]], "mix_ups": [], "hints": 0, "sheet": false, "ms": 24000, "lone": [0, 0], "full_deck": false}',NULL,0,3,NULL,'[3, 4, 5, 6]',NULL,0);
CREATE TABLE imports (
	id VARCHAR(64) NOT NULL, 
	child_id VARCHAR(64) NOT NULL, 
	name TEXT NOT NULL, 
	changes JSON NOT NULL, 
	created_at DATETIME NOT NULL, is_whole BOOLEAN DEFAULT 1 NOT NULL, 
	CONSTRAINT pk_imports PRIMARY KEY (id), 
	CONSTRAINT fk_imports_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE
);
INSERT INTO "imports" VALUES('X-cIO_rIktfNMs1H','KIiH5EspwNmy9kz2','Sample Fox','{"made_child": false, "added": {"real_cards": ["NkElZfVVkyRhKw4u"]}, "continued": [], "earned_before": {"badges": [{"low": 1, "high": 9, "level": 2}, {"low": 2, "high": 8, "level": 2}, {"low": 3, "high": 7, "level": 2}, {"low": 4, "high": 6, "level": 2}, {"low": 5, "high": 5, "level": 2}], "found": [1, 0, 0], "head_start": [0], "placed": []}}','2026-12-30 09:47:21.622163',1);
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
INSERT INTO "invitations" VALUES('2yWjO9OmV_Wz--Mz','family','bbae9b4cd801cb4b2659d432e5ab2bd756612c5ecc6b1ff4eed8e23831aeae21','KtXovJO11e0Vnvoh',NULL,NULL,'2027-01-06 09:47:24.742495');
INSERT INTO "invitations" VALUES('3hlVFoDdm__EgB6o','parent','8fd3590ca11cb3c637588415a043bb810fd60d20cb9b9df0f62b90d192047df0','KtXovJO11e0Vnvoh','DdkJQgb1cS9LHKEZ','Rh-xlvXDS3A8QZ3C','2027-04-29 09:47:37.933025');
CREATE TABLE kept_results (
	child_id VARCHAR(64) NOT NULL, 
	scope VARCHAR(64) NOT NULL, 
	name VARCHAR(64) NOT NULL, 
	source VARCHAR(64) NOT NULL, 
	value JSON NOT NULL, 
	CONSTRAINT pk_kept_results PRIMARY KEY (child_id, scope, name), 
	CONSTRAINT fk_kept_results_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE
);
INSERT INTO "kept_results" VALUES('KIiH5EspwNmy9kz2','','findings-10','96f27ad517f065531b12cd43d17b84961e15b013043561d110e47e05e860b88d','[{"stage": "works_it_out", "reason": "one_day", "counts": [4, 4, 0, 0, 0, 0], "slowness": 1.0, "steady": true, "take_away": "unknown", "untimed": false}, {"stage": "works_it_out", "reason": "one_day", "counts": [5, 4, 0, 0, 0, 0], "slowness": 1.0, "steady": true, "take_away": "unknown", "untimed": false}, {"stage": "works_it_out", "reason": "one_day", "counts": [6, 4, 0, 0, 0, 0], "slowness": 1.0, "steady": true, "take_away": "unknown", "untimed": false}, {"stage": "works_it_out", "reason": "one_day", "counts": [5, 5, 0, 0, 0, 0], "slowness": 1.0, "steady": true, "take_away": "unknown", "untimed": false}, {"stage": "works_it_out", "reason": "unconfirmed", "counts": [2, 4, 0, 0, 0, 0], "slowness": 1.0, "steady": true, "take_away": "unknown", "untimed": false}]');
INSERT INTO "kept_results" VALUES('KIiH5EspwNmy9kz2','','finds','8dedbaa7cf6b591cdb28c2cfa9c4bbe2916c8fc962fd8a83a686578af4983454','[0, 0, 0]');
INSERT INTO "kept_results" VALUES('TIP5t6k3F4rB3OIA','Rh-xlvXDS3A8QZ3C','findings-10','11e638f20ea954b33c599f5d2917db6f9a51ba352a8e8957fc07e48085773586','[{"stage": "unknown", "reason": "too_little", "counts": [0, 0, 0, 0, 0, 0], "slowness": null, "steady": false, "take_away": "unknown", "untimed": false}, {"stage": "unknown", "reason": "too_little", "counts": [0, 0, 0, 0, 0, 0], "slowness": null, "steady": false, "take_away": "unknown", "untimed": false}, {"stage": "unknown", "reason": "too_little", "counts": [0, 0, 0, 0, 0, 0], "slowness": null, "steady": false, "take_away": "unknown", "untimed": false}, {"stage": "unknown", "reason": "too_little", "counts": [0, 0, 0, 0, 0, 0], "slowness": null, "steady": false, "take_away": "unknown", "untimed": false}, {"stage": "unknown", "reason": "too_little", "counts": [0, 0, 0, 0, 0, 0], "slowness": null, "steady": false, "take_away": "unknown", "untimed": false}]');
INSERT INTO "kept_results" VALUES('c2cB0v_FLQzdVWsf','Rh-xlvXDS3A8QZ3C','findings-10','11e638f20ea954b33c599f5d2917db6f9a51ba352a8e8957fc07e48085773586','[{"stage": "unknown", "reason": "too_little", "counts": [0, 0, 0, 0, 0, 0], "slowness": null, "steady": false, "take_away": "unknown", "untimed": false}, {"stage": "unknown", "reason": "too_little", "counts": [0, 0, 0, 0, 0, 0], "slowness": null, "steady": false, "take_away": "unknown", "untimed": false}, {"stage": "unknown", "reason": "too_little", "counts": [0, 0, 0, 0, 0, 0], "slowness": null, "steady": false, "take_away": "unknown", "untimed": false}, {"stage": "unknown", "reason": "too_little", "counts": [0, 0, 0, 0, 0, 0], "slowness": null, "steady": false, "take_away": "unknown", "untimed": false}, {"stage": "unknown", "reason": "too_little", "counts": [0, 0, 0, 0, 0, 0], "slowness": null, "steady": false, "take_away": "unknown", "untimed": false}]');
INSERT INTO "kept_results" VALUES('DdkJQgb1cS9LHKEZ','Rh-xlvXDS3A8QZ3C','findings-10','11e638f20ea954b33c599f5d2917db6f9a51ba352a8e8957fc07e48085773586','[{"stage": "unknown", "reason": "too_little", "counts": [0, 0, 0, 0, 0, 0], "slowness": null, "steady": false, "take_away": "unknown", "untimed": false}, {"stage": "unknown", "reason": "too_little", "counts": [0, 0, 0, 0, 0, 0], "slowness": null, "steady": false, "take_away": "unknown", "untimed": false}, {"stage": "unknown", "reason": "too_little", "counts": [0, 0, 0, 0, 0, 0], "slowness": null, "steady": false, "take_away": "unknown", "untimed": false}, {"stage": "unknown", "reason": "too_little", "counts": [0, 0, 0, 0, 0, 0], "slowness": null, "steady": false, "take_away": "unknown", "untimed": false}, {"stage": "unknown", "reason": "too_little", "counts": [0, 0, 0, 0, 0, 0], "slowness": null, "steady": false, "take_away": "unknown", "untimed": false}]');
INSERT INTO "kept_results" VALUES('TIP5t6k3F4rB3OIA','Rh-xlvXDS3A8QZ3C','finds','8dedbaa7cf6b591cdb28c2cfa9c4bbe2916c8fc962fd8a83a686578af4983454','[0, 0, 0]');
INSERT INTO "kept_results" VALUES('F7go4hrEFJreoVNL','','finds','8dedbaa7cf6b591cdb28c2cfa9c4bbe2916c8fc962fd8a83a686578af4983454','[0, 0, 0]');
INSERT INTO "kept_results" VALUES('KIiH5EspwNmy9kz2','','findings-13','cc47e653c5de77f8b046893c6d0644bb79dfdb85a9b609cb85d7b615fae4d40d','[{"stage": "unknown", "reason": "too_little", "counts": [0, 0, 0, 0, 0, 0], "slowness": null, "steady": false, "take_away": "unknown", "untimed": false}, {"stage": "unknown", "reason": "too_little", "counts": [0, 0, 0, 0, 0, 0], "slowness": null, "steady": false, "take_away": "unknown", "untimed": false}, {"stage": "unknown", "reason": "too_little", "counts": [1, 0, 0, 0, 0, 0], "slowness": 1.4, "steady": false, "take_away": "unknown", "untimed": false}, {"stage": "unknown", "reason": "too_little", "counts": [0, 0, 0, 0, 0, 0], "slowness": null, "steady": false, "take_away": "unknown", "untimed": false}]');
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
INSERT INTO "lessons" VALUES('eO-Y6PZqj-lTrOOV','KIiH5EspwNmy9kz2',NULL,NULL,NULL,10,3,1,'2026-12-30 09:47:19.884856','2026-12-30 09:47:19.884918','{"total": 10, "kind": "lesson", "counts": [[0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0]], "times": [], "mix_ups": [], "hints": 0, "sheet": false, "ms": 3000, "taught": 3, "passed": true}',3,'[{"given": 7, "answer": 3, "ms": 1500}, {"given": 3, "answer": 7, "ms": 1500}]',2);
INSERT INTO "lessons" VALUES('f8n9bhuXx2srDcLc','KIiH5EspwNmy9kz2',NULL,NULL,NULL,13,-2,1,'2026-12-30 09:47:40.218081','2026-12-30 09:47:40.218160','{"total": 13, "kind": "lesson", "counts": [[0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0]], "times": [], "mix_ups": [], "hints": 0, "sheet": false, "ms": 3000, "taught": -2, "passed": true}',3,'[{"given": 5, "answer": 8, "ms": 1500}, {"given": 4, "answer": 9, "ms": 1500}]',2);
CREATE TABLE letter_bars (
	invitation_id VARCHAR(64) NOT NULL, 
	adult_id VARCHAR(64) NOT NULL, 
	CONSTRAINT pk_letter_bars PRIMARY KEY (invitation_id, adult_id), 
	CONSTRAINT fk_letter_bars_invitation_id FOREIGN KEY(invitation_id) REFERENCES invitations (id) ON DELETE CASCADE, 
	CONSTRAINT fk_letter_bars_adult_id FOREIGN KEY(adult_id) REFERENCES adults (id) ON DELETE CASCADE
);
INSERT INTO "letter_bars" VALUES('3hlVFoDdm__EgB6o','_ukThev4D7sZVVdX');
CREATE TABLE notes (
	pupil_id VARCHAR(64) NOT NULL, 
	id VARCHAR(64) NOT NULL, 
	day DATE NOT NULL, 
	text TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_notes PRIMARY KEY (id), 
	CONSTRAINT fk_notes_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "notes" VALUES('bIEvDkwFHfPjq-eS','ZZsWy6BF4HjL29we','2026-12-30','Sample','2026-12-30 09:47:26.778331');
CREATE TABLE observations (
	pupil_id VARCHAR(64) NOT NULL, 
	low INTEGER NOT NULL, 
	day DATE NOT NULL, 
	stage TEXT NOT NULL, 
	app_stage TEXT NOT NULL, 
	CONSTRAINT pk_observations PRIMARY KEY (pupil_id, low), 
	CONSTRAINT fk_observations_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE
);
INSERT INTO "observations" VALUES('bIEvDkwFHfPjq-eS',3,'2026-12-30','not_yet','unknown');
CREATE TABLE "parent_links" (
	adult_id VARCHAR(64) NOT NULL, 
	child_id VARCHAR(64) NOT NULL, 
	borrowed BOOLEAN DEFAULT 0 NOT NULL, looked_at DATETIME, news_since DATETIME, 
	CONSTRAINT pk_parent_links PRIMARY KEY (adult_id, child_id), 
	CONSTRAINT fk_parent_links_adult_id FOREIGN KEY(adult_id) REFERENCES adults (id) ON DELETE CASCADE, 
	CONSTRAINT fk_parent_links_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE
);
INSERT INTO "parent_links" VALUES('6zeevTHMswJChXTX','KIiH5EspwNmy9kz2',0,'2026-12-30 09:47:21.711799',NULL);
INSERT INTO "parent_links" VALUES('_ukThev4D7sZVVdX','F7go4hrEFJreoVNL',0,'2026-12-30 09:47:23.443265',NULL);
INSERT INTO "parent_links" VALUES('_ukThev4D7sZVVdX','KIiH5EspwNmy9kz2',1,'2026-12-30 09:47:23.441816',NULL);
INSERT INTO "parent_links" VALUES('6zeevTHMswJChXTX','F7go4hrEFJreoVNL',1,NULL,NULL);
CREATE TABLE "presences" (
	session_id VARCHAR(64) NOT NULL, 
	pupil_id VARCHAR(64) NOT NULL, 
	seen_at DATETIME, 
	hand_raised BOOLEAN NOT NULL, 
	idle BOOLEAN NOT NULL, 
	plays_with VARCHAR(64), 
	device VARCHAR(64), 
	called_at DATETIME, 
	turns INTEGER NOT NULL, 
	waiting_since DATETIME, 
	turn_ends_at DATETIME, 
	passed_over_at DATETIME, 
	turn_began_at DATETIME, 
	name TEXT DEFAULT '' NOT NULL, 
	was_absent BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_presences PRIMARY KEY (session_id, pupil_id), 
	CONSTRAINT fk_presences_plays_with FOREIGN KEY(plays_with) REFERENCES pupils (id) ON DELETE SET NULL, 
	CONSTRAINT fk_presences_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE CASCADE, 
	CONSTRAINT fk_presences_session_id FOREIGN KEY(session_id) REFERENCES class_sessions (id) ON DELETE CASCADE
);
INSERT INTO "presences" VALUES('AV9St1gTD3ZbkA4L','Tl8R9ia2tp3F34HJ',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'Sample Cat',0);
INSERT INTO "presences" VALUES('AV9St1gTD3ZbkA4L','aHMpaqLQ6-jqOMNe',NULL,0,0,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'Sample Dog',0);
INSERT INTO "presences" VALUES('AV9St1gTD3ZbkA4L','bIEvDkwFHfPjq-eS','2026-12-30 09:47:28.621250',0,0,NULL,'DgtIRfqmoS6VI9ICny1w_A',NULL,0,NULL,NULL,NULL,'2026-12-30 09:47:28.596378','Sample Bee',0);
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
INSERT INTO "pupil_groups" VALUES('Rh-xlvXDS3A8QZ3C','flPIUWqiEFOAslFH','Group 1',10,NULL,'lesson','2026-12-30 09:47:24.975603');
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
	group_id VARCHAR(64), pass_number INTEGER DEFAULT '1' NOT NULL, last_turn_at DATETIME, owed_ms INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_pupils PRIMARY KEY (id), 
	CONSTRAINT uq_pupils_classroom_id_child_id UNIQUE (classroom_id, child_id), 
	CONSTRAINT fk_pupils_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE, 
	CONSTRAINT uq_pupils_card_token UNIQUE (card_token), 
	CONSTRAINT fk_pupils_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE CASCADE, 
	CONSTRAINT fk_pupils_group_id FOREIGN KEY(group_id) REFERENCES pupil_groups (id) ON DELETE SET NULL
);
INSERT INTO "pupils" VALUES('bIEvDkwFHfPjq-eS','Rh-xlvXDS3A8QZ3C','TIP5t6k3F4rB3OIA','2026-12-30 09:47:24.881755','Sample Bee','fox',NULL,'kite flower drum','Jp2A0v6OFT2NN4_o',0,NULL,NULL,NULL,NULL,NULL,NULL,'flPIUWqiEFOAslFH',1,NULL,0);
INSERT INTO "pupils" VALUES('Tl8R9ia2tp3F34HJ','Rh-xlvXDS3A8QZ3C','c2cB0v_FLQzdVWsf','2026-12-30 09:47:24.891524','Sample Cat','owl',NULL,'ball car house','2JsOKfNxXFfgYVca',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,NULL,0);
INSERT INTO "pupils" VALUES('aHMpaqLQ6-jqOMNe','Rh-xlvXDS3A8QZ3C','DdkJQgb1cS9LHKEZ','2026-12-30 09:47:24.902272','Sample Dog','cat',NULL,'apple house drum','9Tb2mwjWs8xUYmJv',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,2,NULL,0);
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
	guest_key VARCHAR(64), evidence_version INTEGER DEFAULT '0' NOT NULL, opening BOOLEAN DEFAULT 0 NOT NULL, taps JSON DEFAULT '[]' NOT NULL, 
	CONSTRAINT pk_rounds PRIMARY KEY (id), 
	CONSTRAINT fk_rounds_session_id FOREIGN KEY(session_id) REFERENCES class_sessions (id) ON DELETE SET NULL, 
	CONSTRAINT fk_rounds_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE CASCADE, 
	CONSTRAINT fk_rounds_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE SET NULL
);
INSERT INTO "rounds" VALUES('sample-round-0001','KIiH5EspwNmy9kz2',NULL,10,'[{"given": 1, "answer": 9, "ms": 1500}, {"given": 2, "answer": 8, "ms": 1500}, {"given": 3, "answer": 7, "ms": 1500}, {"given": 4, "answer": 6, "ms": 1500}, {"given": 5, "answer": 5, "ms": 1500}, {"given": 6, "answer": 4, "ms": 1500}, {"given": 7, "answer": 3, "ms": 1500}, {"given": 8, "answer": 2, "ms": 1500}, {"given": 9, "answer": 1, "ms": 1500}, {"given": 1, "answer": 9, "ms": 1500}, {"given": 2, "answer": 8, "ms": 1500}, {"given": 3, "answer": 7, "ms": 1500}, {"given": 4, "answer": 6, "ms": 1500}, {"given": 5, "answer": 5, "ms": 1500}, {"given": 6, "answer": 4, "ms": 1500}, {"given": 7, "answer": 3, "ms": 1500}, {"given": 8, "answer": 2, "ms": 1500}, {"given": 9, "answer": 1, "ms": 1500}]','2026-12-30 09:47:19.555604','2026-12-30 09:47:19.555738',18,'{"total": 10, "kind": "round", "counts": [[4, 0, 0, 0, 0, 0], [4, 0, 0, 0, 0, 0], [4, 0, 0, 0, 0, 0], [4, 0, 0, 0, 0, 0], [2, 0, 0, 0, 0, 0]], "times": [[1, 1500, 0, 0], [2, 1500, 0, 0], [3, 1500, 0, 0], [4, 1500, 0, 0], [5, 1500, 0, 0], [6, 1500, 0, 0], [7, 1500, 0, 0], [8, 1500, 0, 0], [9, 1500, 0, 0], [1, 1500, 0, 0], [2, 1500, 0, 0], [3, 1500, 0, 0], [4, 1500, 0, 0], [5, 1500, 0, 0], [6, 1500, 0, 0], [7, 1500, 0, 0], [8, 1500, 0, 0], [9, 1500, 0, 0]], "mix_ups": [], "hints": 0, "sheet": false, "ms": 27000, "take_aways": [], "taps": []}',NULL,0,NULL,3,0,'[]');
INSERT INTO "rounds" VALUES('sample-round-0002','KIiH5EspwNmy9kz2',NULL,13,'[{"given": 8, "answer": 13, "ms": 2400, "sum": true}]','2026-12-30 09:47:39.920615','2026-12-30 09:47:39.920709',1,'{"total": 13, "kind": "round", "counts": [[0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0], [1, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0]], "times": [[8, 2400, 0, 0]], "mix_ups": [], "hints": 0, "sheet": false, "ms": 2400, "take_aways": [], "taps": [1100, 950]}',NULL,1,NULL,3,1,'[1100, 950]');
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
	pupil_id VARCHAR(64), by_pin BOOLEAN DEFAULT 0 NOT NULL, first_hash VARCHAR(64), by_pictures_at DATETIME, lent_to_class BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_sign_ins PRIMARY KEY (token_hash), 
	CONSTRAINT fk_sign_ins_adult_id FOREIGN KEY(adult_id) REFERENCES adults (id) ON DELETE CASCADE, 
	CONSTRAINT fk_sign_ins_child_id FOREIGN KEY(child_id) REFERENCES children (id) ON DELETE SET NULL, 
	CONSTRAINT fk_sign_ins_pupil_id FOREIGN KEY(pupil_id) REFERENCES pupils (id) ON DELETE SET NULL
);
INSERT INTO "sign_ins" VALUES('a1cce82278dc28917cc44cc85aed99e5176bb620a70ec28b66afc4de7bd62319','6zeevTHMswJChXTX',NULL,0,'2027-02-28 09:47:15.655800',NULL,0,NULL,NULL,0);
INSERT INTO "sign_ins" VALUES('306158c777c2c42262267aa8964b76526815d65ee633c552a92ff135fa0e74a2','6zeevTHMswJChXTX','KIiH5EspwNmy9kz2',1,'2027-02-28 09:47:16.341901',NULL,0,NULL,NULL,0);
INSERT INTO "sign_ins" VALUES('8057c1a30777002303e431d5835ffc305ec12f00f11af80a7663a34e2bdb54fa','_ukThev4D7sZVVdX',NULL,0,'2027-02-28 09:47:22.771503',NULL,0,NULL,NULL,0);
INSERT INTO "sign_ins" VALUES('f7ec311b2ef719f3819b4343d51486d08aa68ac808fafe4301edb756a93cc44b','KtXovJO11e0Vnvoh',NULL,0,'2027-02-28 09:47:24.635479',NULL,0,NULL,NULL,0);
INSERT INTO "sign_ins" VALUES('548c29e1f2a2cf677be80105b183e8011fd95661037093140cd5e950f445e67d',NULL,NULL,1,'2027-02-28 09:47:28.458107','bIEvDkwFHfPjq-eS',0,NULL,NULL,1);
INSERT INTO "sign_ins" VALUES('c5282387abeb707b1363c4f4506bb50628c96a53dc8e74b79bac14f3d8cdfa55',NULL,NULL,1,'2027-02-28 09:47:38.970542',NULL,0,NULL,NULL,1);
CREATE TABLE "substitute_passes" (
	classroom_id VARCHAR(64) NOT NULL, 
	code_hash VARCHAR(64) NOT NULL, 
	days JSON NOT NULL, 
	adult_id VARCHAR(64), 
	CONSTRAINT pk_substitute_passes PRIMARY KEY (classroom_id), 
	CONSTRAINT fk_substitute_passes_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE CASCADE, 
	CONSTRAINT uq_substitute_passes_code_hash UNIQUE (code_hash), 
	CONSTRAINT fk_substitute_passes_adult_id FOREIGN KEY(adult_id) REFERENCES adults (id) ON DELETE CASCADE
);
INSERT INTO "substitute_passes" VALUES('Rh-xlvXDS3A8QZ3C','87d2657b5f6a559d60d454b8e636ed379ddd0de08b13117d3cbe91a6f97524d8','["2026-12-30"]','KtXovJO11e0Vnvoh');
CREATE TABLE teacher_links (
	adult_id VARCHAR(64) NOT NULL, 
	classroom_id VARCHAR(64) NOT NULL, arrival INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_teacher_links PRIMARY KEY (adult_id, classroom_id), 
	CONSTRAINT fk_teacher_links_adult_id FOREIGN KEY(adult_id) REFERENCES adults (id) ON DELETE CASCADE, 
	CONSTRAINT fk_teacher_links_classroom_id FOREIGN KEY(classroom_id) REFERENCES classrooms (id) ON DELETE CASCADE
);
INSERT INTO "teacher_links" VALUES('KtXovJO11e0Vnvoh','Rh-xlvXDS3A8QZ3C',0);
CREATE TABLE throttles (
	key_hash VARCHAR(64) NOT NULL, 
	attempts INTEGER NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_throttles PRIMARY KEY (key_hash)
);
INSERT INTO "throttles" VALUES('89e4a2b3e4884419818551426535b23c8e851fac629097a826a3c0921e735332',6,'2026-12-30 09:57:15.155531');
INSERT INTO "throttles" VALUES('938cc6ceb42444c4fbaca56d5cffee0e4c6345b6cf40d2425eec3c775ab737e2',3,'2026-12-30 10:47:15.249516');
INSERT INTO "throttles" VALUES('751fc2777a7cecba7ee369169064fda9368850cdca9cb0a8034d58823020c570',1,'2026-12-30 09:57:16.013826');
INSERT INTO "throttles" VALUES('3282953864ae709f331c5aa4d879921cedaf8a9d4f31bb7f4083b3c811c10cc7',1,'2026-12-30 09:57:16.013934');
INSERT INTO "throttles" VALUES('5deaa8d29bee82aa2cdd45acd8477348cbb7c3a204f5b9ed51c4d36d34b21ad9',8,'2026-12-30 09:57:17.643190');
INSERT INTO "throttles" VALUES('ff59dc42af19860115896039a7c3bae6872b25fbf2f63145d44f86235d825121',4,'2026-12-30 09:57:17.746306');
INSERT INTO "throttles" VALUES('936cd1cddfa76273ad4d1fb5766ea1b8f9d7095a109e3e844bcfc2c74845cb87',8,'2026-12-31 09:47:18.047739');
INSERT INTO "throttles" VALUES('a3d199ec54d53d2f9a62b4691368f4a8a1c6608c6933d22b09aa4903961cbedc',1,'2026-12-30 09:57:18.755445');
INSERT INTO "throttles" VALUES('e5e96674ea316ae193b6f9a7dc49d3e8690115cfc82aa183b40e0f1ec100a3e4',1,'2026-12-31 09:47:18.949526');
INSERT INTO "throttles" VALUES('068323f9a9d43d1b15a96032f9ce7f3c64cc881ac7bd5000d5737fcda1c97740',1,'2026-12-31 09:47:18.950422');
INSERT INTO "throttles" VALUES('474954807d0208982ea5fefa5a50c922587bfbee42002e49a5e507b4c59b8341',4,'2026-12-30 09:57:19.574209');
INSERT INTO "throttles" VALUES('65bd6746b0e2312654ce5a59cbd9f5b4e8b3505b733d6f6d06eb80024a32de56',1,'2026-12-31 09:47:19.956013');
INSERT INTO "throttles" VALUES('61443876b9ea31529295a801d7c89fa51cf7b17e5635d99c84121b49abc881b7',1,'2026-12-30 09:57:21.146733');
INSERT INTO "throttles" VALUES('2dee189ded4a38296e759260bd58d7eaa11588b05dae181767b52241127353eb',1,'2026-12-30 09:57:21.394319');
INSERT INTO "throttles" VALUES('ed5a70e697b6fd561c73a7b0bf30acebc19cad05d0b340baff44bfec617385e1',1,'2026-12-30 09:57:22.041379');
INSERT INTO "throttles" VALUES('94121061b94cc2bfad0bcdd9380890f2528912bbe0f1c2b115bfa68e35e4a0e2',3,'2026-12-30 09:57:23.312921');
INSERT INTO "throttles" VALUES('d34fbebd3eb7576ac02c2c3cc46b2ded7951e1f68f69b96fb3c8b243932a64da',2,'2026-12-30 09:57:23.327710');
INSERT INTO "throttles" VALUES('f3f84271c515042f9065a61e3c9657c4669e10e2f0a0df16b09eb820d1dd131f',11,'2026-12-30 09:57:24.729022');
INSERT INTO "throttles" VALUES('63db3fd9915f56d4296c7b2ab4187cb5b099a8f083b502273694e8423d3c1eec',1,'2026-12-30 09:57:27.797804');
INSERT INTO "throttles" VALUES('7fa2d006f0fd159831572dee0b7e00f0671f87126e898539bf3b22bf46fcf64f',1,'2026-12-30 09:57:28.405129');
INSERT INTO "throttles" VALUES('9bac6ca337bbdefdb9d56a5f9f17a3df8eca7741a2c328278c52052db6a02322',2,'2026-12-30 09:57:28.635018');
INSERT INTO "throttles" VALUES('bd08ebe1206b91ebd4679eb697c3a21e4b86d952adfc3e35d14c19c45d262c50',2,'2026-12-31 09:47:28.857429');
INSERT INTO "throttles" VALUES('571b3f069b2a5f7dd91844360a5932851877f8fe422b9f6d98253d0435a40ed2',1,'2026-12-30 09:57:29.563631');
INSERT INTO "throttles" VALUES('73df9c504fd014bc31f3b2880394129aa671b12ca3fdf9812358d04c7d89d273',1,'2026-12-31 09:47:37.896767');
INSERT INTO "throttles" VALUES('f8003c52b8e2b58c89dcf3166979c9b926d3af574a6aabbbed098eb43d27f107',1,'2026-12-30 09:57:38.938210');
INSERT INTO "throttles" VALUES('21ad87a67a1ea44477a06594dfb617b864ca7ecfbd0c086c633275167d6609d3',1,'2026-12-30 09:57:39.035754');
INSERT INTO "throttles" VALUES('349e780bd073311075d7fc17d7ea965f463195c512561d54868c877719c8326c',1,'2026-12-31 09:47:39.083810');
CREATE INDEX ix_teacher_links_classroom_id ON teacher_links (classroom_id);
CREATE INDEX ix_invitations_adult_id ON invitations (adult_id);
CREATE INDEX ix_invitations_child_id ON invitations (child_id);
CREATE INDEX ix_invitations_classroom_id ON invitations (classroom_id);
CREATE INDEX ix_parent_links_child_id ON parent_links (child_id);
CREATE INDEX ix_class_sessions_classroom_id ON class_sessions (classroom_id);
CREATE UNIQUE INDEX ix_class_sessions_live ON class_sessions (classroom_id) WHERE ended_at IS NULL;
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
CREATE INDEX ix_bluff_results_classroom_id ON bluff_results (classroom_id);
CREATE INDEX ix_bluff_results_child_id ON bluff_results (child_id);
CREATE INDEX ix_bluff_results_guest_key ON bluff_results (guest_key);
CREATE INDEX ix_bluff_results_session_id ON bluff_results (session_id);
CREATE INDEX ix_rounds_guest_key ON rounds (guest_key);
CREATE INDEX ix_rounds_child_id ON rounds (child_id);
CREATE INDEX ix_rounds_session_id ON rounds (session_id);
CREATE INDEX ix_rounds_classroom_id ON rounds (classroom_id);
CREATE INDEX ix_rounds_evidence_version ON rounds (evidence_version);
CREATE INDEX ix_lessons_child_id ON lessons (child_id);
CREATE INDEX ix_lessons_guest_key ON lessons (guest_key);
CREATE INDEX ix_lessons_classroom_id ON lessons (classroom_id);
CREATE INDEX ix_lessons_session_id ON lessons (session_id);
CREATE INDEX ix_lessons_evidence_version ON lessons (evidence_version);
CREATE INDEX ix_games_child_id_started_at ON games (child_id, started_at);
CREATE INDEX ix_games_evidence_version ON games (evidence_version);
CREATE INDEX ix_games_session_id ON games (session_id);
CREATE INDEX ix_games_without_usual ON games (started_at) WHERE usual IS NULL;
CREATE INDEX ix_games_code ON games (code);
CREATE INDEX ix_games_classroom_id ON games (classroom_id);
CREATE INDEX ix_games_guest_key_started_at ON games (guest_key, started_at);
CREATE INDEX ix_games_companion_id ON games (companion_id);
CREATE INDEX ix_imports_child_id ON imports (child_id);
CREATE INDEX ix_pupil_groups_classroom_id ON pupil_groups (classroom_id);
CREATE INDEX ix_notes_pupil_id ON notes (pupil_id);
CREATE INDEX ix_pupils_child_id ON pupils (child_id);
CREATE INDEX ix_pupils_classroom_id ON pupils (classroom_id);
CREATE INDEX ix_pupils_group_id ON pupils (group_id);
CREATE INDEX ix_ended_passes_child_id ON ended_passes (child_id);
CREATE INDEX ix_letter_bars_adult_id ON letter_bars (adult_id);
CREATE INDEX ix_substitute_passes_adult_id ON substitute_passes (adult_id);
CREATE INDEX ix_games_in_brief ON games (child_id, played_at, classroom_id, total, step, tries, score, over, branch, partners, set_aside, id);
CREATE INDEX ix_rounds_in_brief ON rounds (child_id, played_at, classroom_id, total, id);
CREATE INDEX ix_presences_pupil_id ON presences (pupil_id);
CREATE INDEX ix_presences_plays_with ON presences (plays_with);
COMMIT;
