"""The sizes and rates that the app refuses to pass. docs/limits.md lists them."""

from datetime import timedelta

from edu_pyramid.store.database.throttles import Rate

BODY_BYTES = 256 * 1024
NAME_LENGTH = 40
USERNAME_LENGTH = 64
SHORTEST_PASSWORD = 8
LONGEST_PASSWORD = 256
SHORTEST_PIN = 4
LONGEST_PIN = 8
CHILDREN_PER_FAMILY = 20
IMPORT_MEGABYTES = 30
#: Of each kind: games, rounds, and games with real cards.
IMPORT_ROWS = 20_000

#: The deals that a page holds, so that it can play on without the network.
DEALS_IN_HAND = 10
#: The unfinished games that a page is told of. Older ones come up as these are finished.
WAITING_GAMES = 10
GAMES_PER_GUEST = 50
GUEST_GAME_LIFE = timedelta(days=30)
UNPLAYED_GAME_LIFE = timedelta(days=2)
SIGN_IN_LIFE = timedelta(days=60)
INVITATION_LIFE = timedelta(days=7)
#: For an import, and for the removal of a game with real cards.
UNDO_LIFE = timedelta(days=7)
DAILY_BACKUP_LIFE = timedelta(days=7)
#: For the page that restores one. A larger backup can be put in the folder of backups.
BACKUP_MEGABYTES = 60
#: The code with which whoever owns the data folder can set a password.
OWNER_CODE_LIFE = timedelta(minutes=30)
#: How long a game may wait in an outbox.
OUTBOX_LIFE = timedelta(days=365)

#: Guests are counted together by their address, and get this many times one person's rate.
ADDRESS_FACTOR = 10
FORMS = Rate("form", 1000, timedelta(minutes=10))
#: Counted across all usernames, since each try costs a hash.
PASSWORDS_PER_ADDRESS = Rate("password-address", 3000, timedelta(minutes=10))
PASSWORDS_PER_DEVICE = Rate("password-any", 100, timedelta(minutes=10))
PASSWORD_TRIES = Rate("password", 10, timedelta(minutes=15))
#: On a device that has signed in to the account. A child's guesses lock only it, and briefly.
DEVICE_PASSWORD_TRIES = Rate("password-device", 10, timedelta(minutes=2))
#: For each device. A PIN is short, so it is the password that gives more tries, not a wait.
PIN_TRIES = Rate("pin", 5, SIGN_IN_LIFE)
RECOVERY_TRIES = Rate("recovery", 10, timedelta(minutes=15))
#: Counted for each address, which a whole parents' evening may share.
INVITATION_TRIES = Rate("invitation", 5000, timedelta(minutes=10))
IMPORTS = Rate("import", 30, timedelta(minutes=10))
EXPORTS = Rate("export", 100, timedelta(minutes=10))
SIGN_UPS_PER_ADDRESS = Rate("sign-up", 2000, timedelta(hours=1))
#: The accounts that one invitation can make, where sign-ups are closed.
SIGN_UPS_PER_INVITATION = Rate("invited-sign-up", 3, timedelta(days=120))
NEW_GAMES = Rate("new-game", 3000, timedelta(minutes=10))
#: Each new game, round or lesson counts once, and a long game again for each `EVENTS_PER_PIECE`.
PIECES_PER_PLAYER = Rate("piece", 1000, timedelta(days=1))
EVENTS_PER_PIECE = 100
#: A guest can become another by dropping their cookie.
GUESTS_PIECES_PER_ADDRESS = Rate("guest-piece", 30_000, timedelta(days=1))
#: A round or a lesson is sent after every answer, and a find after every move.
ROUND_SAVES = Rate("round", 1500, timedelta(minutes=10))
#: Runs of the solver, for a hint or for the projector.
SEARCHES = Rate("search", 300, timedelta(minutes=10))
#: The different practice pyramids that a child has on one day.
PRACTICE_SHEETS = 100
CARD_GAMES = Rate("card-game", 100, timedelta(days=1))
OLDEST_CARD_GAME = timedelta(days=365)

PUPILS_PER_CLASS = 200
CLASSES_PER_ADULT = 100
#: The sizes of a class list are in roster/problems.py.
CLASS_LISTS = Rate("class-list", 120, timedelta(minutes=10))
NEW_SESSIONS = Rate("new-session", 60, timedelta(minutes=10))
#: A session that nobody ends, ends by itself.
SESSION_LIFE = timedelta(hours=12)
#: The most games that an adult can set as a daily amount, or for a session.
MOST_SET_GAMES = 10

MOST_TURN_MINUTES = 30
MOST_WEEKLY_GOAL = 120
NOTE_LENGTH = 1000
NOTES_PER_PUPIL = 200
#: How far ahead the days of a substitute's pass can be.
PASS_DAYS_AHEAD = 28

PICTURE_TRIES = Rate("pictures", 6, timedelta(minutes=3))
CARD_SIGN_INS = Rate("card", 100, timedelta(minutes=10))
#: Wrong class codes and cards. A device that is past its own limit adds nothing to its address's.
WRONG_CODES_PER_DEVICE = Rate("code-device", 15, timedelta(minutes=5))
WRONG_CODES_PER_ADDRESS = Rate("code-address", 1500, timedelta(minutes=10))
PARENT_INVITATION_LIFE = timedelta(days=120)
PARENT_INVITATION_PRINTS = Rate("parent-invitation", 300, timedelta(days=1))

#: A bluff table goes after this long with no move. Its results stay.
TABLE_LIFE = timedelta(days=7)
NEW_TABLES = Rate("new-table", 300, timedelta(minutes=10))
