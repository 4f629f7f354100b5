"""Getting in to a class: the children's pages, the teacher's cards, and the link to home."""

from flask import Blueprint

blueprint = Blueprint("join", __name__)

# These add their routes to the blueprint, so it must exist first.
from edu_pyramid.web.join import cards, home_links, routes
