"""A teacher's classes, and the children in them."""

from flask import Blueprint

blueprint = Blueprint("classes", __name__)

# These add their routes to the blueprint, so it must exist first.
from edu_pyramid.web.classes import adding, groups, pupils, routes, teachers
