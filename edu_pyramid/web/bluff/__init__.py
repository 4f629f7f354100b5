"""Bluff pyramid in the browser."""

from flask import Blueprint

blueprint = Blueprint("bluff", __name__)

# These add their routes to the blueprint, so it must exist first.
from edu_pyramid.web.bluff import api, in_class, routes
