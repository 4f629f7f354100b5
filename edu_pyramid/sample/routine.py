"""When a simulated child sits down to play."""

from datetime import datetime, time, timedelta
from random import Random
from typing import NamedTuple

#: Longer than any sitting, so that none runs into the future.
_SITTING = timedelta(hours=1)
_EARLIEST = time(7)
_SATURDAY = 5


class Routine(NamedTuple):
    days_a_week: int = 3
    fewest_games: int = 1
    most_games: int = 2
    #: A sitting starts within an hour and a half of this.
    starts: time = time(16)
    school_days_only: bool = False

    def sittings(self, weeks: int, until: datetime, random: Random) -> list[datetime]:
        """Oldest first, in the zone of `until`. The last is on the latest day that allows one."""
        latest = until - _SITTING
        last_day = latest.date() - timedelta(days=latest.time() < _EARLIEST)
        days = [last_day - timedelta(days=back) for back in range(7)]
        days = [day for day in days if day.weekday() < _SATURDAY or not self.school_days_only]
        starts = []
        for week in range(weeks):
            chosen = random.sample(days, self.days_a_week)
            if week == 0 and days[0] not in chosen:
                chosen[0] = days[0]
            for day in chosen:
                usual = datetime.combine(day - timedelta(weeks=week), self.starts, until.tzinfo)
                starts.append(min(latest, usual + timedelta(minutes=random.randrange(90))))
        return sorted(starts)
