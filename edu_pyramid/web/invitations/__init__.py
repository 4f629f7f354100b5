"""Invitations of every kind, and the sharing of a family that one kind begins."""

from edu_pyramid.web.invitations.routes import blueprint

__all__ = ["blueprint"]
