"""A parent's pages: their children, and how each is getting on."""

from edu_pyramid.web.family.routes import blueprint

__all__ = ["blueprint"]
