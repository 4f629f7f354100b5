"""The limit on guessing short codes. Only wrong guesses count, so a school is never locked out."""

from flask import request

from edu_pyramid.store import limits
from edu_pyramid.web import visitor


def may_guess() -> bool:
    """Count a guess. The caller commits a wrong one, and rolls back a right one."""
    if not limits.WRONG_CODES_PER_DEVICE.allows(visitor.current().device):
        return False
    return limits.WRONG_CODES_PER_ADDRESS.allows(str(request.remote_addr))
