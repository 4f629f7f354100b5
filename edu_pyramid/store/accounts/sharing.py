"""Two adults who share their children."""

from sqlalchemy import case, exists, select, update
from sqlalchemy.orm import aliased

from edu_pyramid.store import deletion
from edu_pyramid.store.accounts import children, invitations
from edu_pyramid.store.database import db, upsert
from edu_pyramid.store.models import Adult, Child, ParentLink

INVITATION_KIND = "family"


def second_adult_of(adult: Adult) -> Adult | None:
    return db.session.get(Adult, adult.second_adult_id) if adult.second_adult_id else None


def borrowed_by(adult_id: str) -> list[Child]:
    """The children whom an adult would lose with the sharing: the other added and has them."""
    linked = select(Child).join(ParentLink).filter_by(adult_id=adult_id, borrowed=True)
    other = aliased(ParentLink)
    is_shared = exists().where(other.child_id == Child.id, other.adult_id != adult_id)
    return list(db.session.scalars(linked.where(is_shared).order_by(Child.created_at)))


def missed_by(adult: Adult) -> list[Child]:
    """The second adult's children whom this one has deleted from their own family."""
    own = {child.id for child in children.of_parent(adult.id)}
    theirs = children.of_parent(adult.second_adult_id) if adult.second_adult_id else []
    return [child for child in theirs if child.id not in own]


def share(child_id: str, adult_id: str) -> None:
    """Give an adult a child whom their second adult has.

    If the second adult only borrows the child, this one added them, and so has them as their own.
    """
    has_owner = exists().where(ParentLink.child_id == child_id, ~ParentLink.borrowed)
    borrowed = db.session.scalar(select(has_owner))
    link = upsert(ParentLink).values(adult_id=adult_id, child_id=child_id, borrowed=borrowed)
    db.session.execute(link.on_conflict_do_nothing())


def begin(first: str, second: str) -> bool:
    """Share two adults' children. If either shares already, return False: the caller rolls back."""
    both = (first, second)
    paired = db.session.scalars(
        update(Adult)
        .where(Adult.id.in_(both), Adult.second_adult_id.is_(None))
        .values(second_adult_id=case((Adult.id == first, second), else_=first))
        .returning(Adult.id)
    )
    if len(paired.all()) != len(both):
        return False
    for giver, taker in (both, both[::-1]):
        invitations.withdraw(INVITATION_KIND, adult_id=giver)
        for child in children.of_parent(giver):
            share(child.id, taker)
    return True


def end(adult: Adult) -> None:
    """Each child stays with the adult who brought or added them, unless that one deleted them."""
    if adult.second_adult_id is None:
        return
    both = (adult.id, adult.second_adult_id)
    db.session.execute(update(Adult).where(Adult.id.in_(both)).values(second_adult_id=None))
    for adult_id in both:
        deletion.remove_from_family(adult_id, [child.id for child in borrowed_by(adult_id)])
        children.keep_borrowed(adult_id)
