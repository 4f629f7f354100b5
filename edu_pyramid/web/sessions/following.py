"""The children's side of a session: their screens follow it, and say how they are doing."""

from flask import redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from edu_pyramid.store.classes import turns
from edu_pyramid.store.database import db
from edu_pyramid.store.progress import finds
from edu_pyramid.web.common import dates, json_body, polling, visitor
from edu_pyramid.web.play import heartbeat
from edu_pyramid.web.sessions import blueprint


@blueprint.get("/class/done")
def done() -> ResponseReturnValue:
    if not (visitor.current().pupil and visitor.current().class_session):
        return redirect(url_for("front.index"))
    found = finds.of(visitor.current().player, dates.zone())
    db.session.commit()
    return render_template("sessions/done.html", finds=found.now.finds)


@blueprint.get("/api/class/signal")
def signal() -> ResponseReturnValue:
    found = heartbeat.signal()
    return polling.if_changed(found, found._asdict)


@blueprint.post("/api/class/presence")
def be_present() -> ResponseReturnValue:
    """For a tablet with no play to send."""
    news = heartbeat.exchange(json_body.read_object())
    db.session.commit()
    return news


@blueprint.post("/class/next")
def pass_on() -> ResponseReturnValue:
    """Sign the child out, for the next one. What they have not sent yet stays in the outbox."""
    current = visitor.current()
    if current.pupil and current.sign_in:
        if current.class_session:
            turns.leave(current.class_session, current.pupil.id)
        current.sign_in.pupil_id = None
        db.session.commit()
    return redirect(url_for("join.faces"))
