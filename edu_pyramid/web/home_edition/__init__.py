"""The home edition: the same app, run in one family's browser. See docs/architecture.md."""

from flask import Blueprint

blueprint = Blueprint("home_edition", __name__)

# These add their routes to the blueprint, so it must exist first.
from edu_pyramid.web.home_edition import copies, unlocking
