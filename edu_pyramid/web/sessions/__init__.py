"""A live class session: the teacher's board, the projector, and the children's side of it."""

from flask import Blueprint

blueprint = Blueprint("sessions", __name__)

# These add their routes to the blueprint, so it must exist first.
from edu_pyramid.web.sessions import board, following, projector, stations, substitute, summary
