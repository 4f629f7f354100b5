"""What a download is called, so that two in one folder can be told apart."""

import re
from datetime import datetime
from urllib.parse import quote

from flask import Response
from werkzeug.utils import secure_filename

from edu_pyramid.store.database import now
from edu_pyramid.web.common import dates


def attach(response: Response, name: str, ending: str, when: datetime | None = None) -> Response:
    """`name` says whose it is, and what. `when` is now, unless the file is about another time."""
    moment = (when or now()).astimezone(dates.zone())
    words = re.sub(r"[^\w -]", "", name).split()
    filename = "-".join([*words, f"{moment:%Y-%m-%d-%H%M%S}.{ending}"])
    # The second form keeps the letters that are not ASCII.
    forms = {"filename": secure_filename(filename), "filename*": f"UTF-8''{quote(filename)}"}
    response.headers.set("Content-Disposition", "attachment", **forms)
    return response
