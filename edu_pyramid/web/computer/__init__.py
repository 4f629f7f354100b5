"""The computer that runs the app: tablets, its address, its backups, and stopping it."""

from flask import Blueprint

blueprint = Blueprint("computer", __name__)

# These add their routes to the blueprint, so it must exist first.
from edu_pyramid.web.computer import routes
