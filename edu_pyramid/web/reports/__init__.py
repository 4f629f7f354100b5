"""Reports on a child or a class, for their parents and their teachers."""

from flask import Blueprint

blueprint = Blueprint("reports", __name__)

# These add their routes to the blueprint, so it must exist first.
from edu_pyramid.web.reports import practice, routes, support, week, whole_class
