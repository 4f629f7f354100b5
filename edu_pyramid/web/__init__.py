"""The Flask app: a blueprint for each feature."""

from edu_pyramid.web.factory import create_app

__all__ = ["create_app"]
