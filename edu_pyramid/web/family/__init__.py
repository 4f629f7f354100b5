"""A parent's pages: their children, and how each is getting on."""

from flask import Blueprint

blueprint = Blueprint("family", __name__)

# These add their routes to the blueprint, so it must exist first.
from edu_pyramid.web.family import card_games, routes, sharing, transfer
