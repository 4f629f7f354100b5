"""Which child an imported file would go to, and whether it is plainly theirs."""

from typing import NamedTuple

from edu_pyramid.store.accounts import children, sharing
from edu_pyramid.store.models import Adult, Child
from edu_pyramid.store.play.transfer import merging
from edu_pyramid.store.play.transfer.reading import Record


class Target(NamedTuple):
    #: None for a new child.
    child: Child | None
    #: The file may be another child's, so the adult must see a preview first.
    is_doubtful: bool = False
    #: The child is the second adult's, and this adult had deleted them.
    comes_back: bool = False


def choose(adult: Adult, chosen: Child | None, record: Record) -> Target:
    """With no child chosen, a child who has some of the file's play gets the rest."""

    def is_namesake(child: Child) -> bool:
        return child.name.casefold() == str(record.child["name"]).casefold()

    missed = sharing.missed_by(adult)
    owners = [each for each in children.of_parent(adult.id) + missed if merging.is_of(each, record)]
    if chosen:
        return Target(chosen, not (chosen in owners if owners else is_namesake(chosen)))
    owner = max(owners, key=is_namesake, default=None)
    return Target(owner, comes_back=owner in missed)
