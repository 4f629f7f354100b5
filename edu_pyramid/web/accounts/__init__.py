"""Adults' accounts: signing up and in, recovering, invitations, and deleting."""

from flask import Blueprint

blueprint = Blueprint("accounts", __name__)

# These add their routes to the blueprint, so it must exist first.
from edu_pyramid.web.accounts import invitations, privacy, recovery, routes, unlocking
