"""The figures of docs/learning.md, counted from a diary's notes with none of the app's code."""

from statistics import median

QUESTIONS, BARE, HELPED = TASKS = (
    "Questions with no help",
    "Cards with no frames",
    "Cards with frames or the sheet",
)


def between(notes, first, last):
    return [note for note in notes if first <= note.day <= last]


def own(notes, total=10):
    return [note for note in notes if note.total == total and not note.partner]


def tries(notes, task):
    notes = [note for note in notes if note.is_game == (task != QUESTIONS)]
    return [each for note in notes for each in note.tries if each.helped == (task == HELPED)]


def figures(notes, task):
    """How many were right, of how many, and the median seconds of the right ones."""
    times = [each.ms for each in tries(notes, task) if each.right]
    return len(times), len(tries(notes, task)), round(median(times) / 1000, 1) if times else None


def first_tries(note):
    """All of them, with help or without: how many were right, and of how many."""
    results = [each.right for each in note.tries] + note.take_aways
    return sum(results), len(results)


def _latest_days(notes, task):
    notes = [note for note in notes if tries([note], task)]
    for first in sorted({note.day for note in notes}, reverse=True):
        if len(tries(since := [note for note in notes if note.day >= first], task)) >= 50:
            return since
    return notes


def now(notes):
    """The kind of play that "now" is of, and its games or rounds."""
    notes = own(notes)
    last = max(note.day for note in notes if any(tries([note], task) for task in TASKS))
    notes = [note for note in notes if (last - note.day).days <= 14]
    games = [note for note in notes if note.is_game][-24:]
    rounds = _latest_days([note for note in notes if not note.is_game][-24:], QUESTIONS)
    last_games = []
    while len(last_games) < len(games) and sum(len(each.tries) for each in last_games) < 20:
        last_games = games[-len(last_games) - 1 :]
    task = HELPED if len(tries(last_games, HELPED)) > len(tries(last_games, BARE)) else BARE
    cards = _latest_days(games, task)
    if not rounds or len(tries(rounds, QUESTIONS)) < min(10, len(tries(cards, task))):
        return task, cards
    since = sum(len(game.tries) for game in games if game.day > rounds[-1].day)
    return (task, cards) if since >= 30 else (QUESTIONS, rounds)


def minutes(notes):
    return sum(note.ms for note in notes) / 60_000
