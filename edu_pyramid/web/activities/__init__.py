"""What a child plays alone, and the API that those pages talk to."""

from flask import Blueprint

blueprint = Blueprint("activities", __name__)

# These add their routes to the blueprint, so it must exist first.
from edu_pyramid.web.activities import answers_api, games_api, help_api, pages, pyramid
