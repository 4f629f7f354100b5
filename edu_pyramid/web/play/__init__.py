"""The player state, and all that the pages of play share. Any feature may import it."""

from flask import Blueprint

blueprint = Blueprint("play", __name__)

# This adds its routes to the blueprint, so that must exist first.
from edu_pyramid.web.play import routes
