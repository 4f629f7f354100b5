"""What a child has earned, which stays earned: badges, and pyramids cleared."""

from sqlalchemy import func, select

from edu_pyramid.learning.pairs import Pair
from edu_pyramid.learning.stages import Findings, badge_level
from edu_pyramid.store.database import db, upsert
from edu_pyramid.store.models import Badge, Game
from edu_pyramid.store.play.games import COUNTED
from edu_pyramid.store.play.players import Player


def raise_badge(*, level: int, **key: object) -> None:
    """The key is a child, a scope and a pair's low and high. A higher level that it has stays."""
    insert = upsert(Badge).values(**key, level=level)
    db.session.execute(
        insert.on_conflict_do_update(
            index_elements=list(key), set_={"level": level}, where=Badge.level < level
        )
    )


def grow_badges(player: Player, findings: Findings) -> dict[Pair, int]:
    """Raise the badges that the findings have outgrown, and return the level of each."""
    levels = {pair: badge_level(finding) for pair, finding in findings.items()}
    if player.child_id is None:
        return levels
    owner = {"child_id": player.child_id, "scope": player.scope}
    earned = db.session.scalars(select(Badge).filter_by(**owner))
    kept = {Pair(badge.low, badge.high): badge.level for badge in earned}
    for pair, level in levels.items():
        if level > kept.get(pair, 0):
            raise_badge(**owner, **pair._asdict(), level=level)
    return {pair: max(levels.get(pair, 0), kept.get(pair, 0)) for pair in levels | kept}


def pyramids_cleared(player: Player) -> int:
    cleared = select(func.count()).where(player.sees(Game), COUNTED, Game.score == 0)
    return db.session.execute(cleared).scalar_one()
