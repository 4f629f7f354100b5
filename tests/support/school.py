"""What the tests of signing in and of linking to home share."""

from edu_pyramid.store.database import db
from edu_pyramid.store.models import Classroom, Pupil
from tests.support.cast import Device, shown_code


def stored(cast, model, key):
    with cast.app.app_context():
        return db.session.get(model, key)


def class_code(cast):
    return stored(cast, Classroom, cast.classroom_id).code


def class_tablet(cast):
    tablet = Device(cast.app)
    assert tablet.get(f"/join/{class_code(cast)}").location == "/class"
    return tablet


def tap_pictures(cast, tablet, pupil_id, *, right=True):
    pictures = stored(cast, Pupil, pupil_id).pictures.split()
    tapped = " ".join(pictures if right else reversed(pictures))
    return tablet.post(f"/class/pupils/{pupil_id}", data={"pictures": tapped})


def invitation_for(cast, pupil_id):
    """The address on a printed invitation."""
    page = cast.teacher.submit(f"/classes/{cast.classroom_id}/parent-invitations", pupil=pupil_id)
    return f"/invitation/{shown_code(page)}"


def link(cast, pupil_id):
    """The parent says that the pupil is their child."""
    return cast.parent.submit(invitation_for(cast, pupil_id), child=cast.child_id)
