"""A teacher's classes, and the children in them."""

from edu_pyramid.web.classes import routes

blueprints = (routes.blueprint,)
