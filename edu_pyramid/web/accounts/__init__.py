"""Adults' accounts: signing up, in and out, and the account's settings."""

from edu_pyramid.web.accounts.routes import blueprint

__all__ = ["blueprint"]
