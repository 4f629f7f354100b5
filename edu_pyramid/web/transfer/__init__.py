"""A child's record as a JSON file, out and in."""

from edu_pyramid.web.transfer.routes import blueprint

__all__ = ["blueprint"]
