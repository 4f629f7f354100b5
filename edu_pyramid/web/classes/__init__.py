"""A teacher's classes, and the children in them."""

from edu_pyramid.web.classes import adding, pupils, routes

blueprints = (routes.blueprint, adding.blueprint, pupils.blueprint)
