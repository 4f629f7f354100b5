"""Bytes to text. chardet guesses the encoding, unless the teacher has named one."""

import re
from contextlib import suppress

from edu_pyramid.errors import quoted
from edu_pyramid.roster import problems
from edu_pyramid.roster.problems import Fault, RosterError, sample

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
#: What spreadsheets and school systems commonly save in.
_CODE_PAGES = (
    *("cp1252", "cp1251", "cp1253", "cp1254", "cp1255", "cp1256", "mac_roman"),
    *("cp932", "cp949", "gb18030", "cp950"),
)
_LIKELY = (*_UNICODE, *_CODE_PAGES)
#: The last four are never guessed, since chardet would take Western lists for them: it reads
#: Muñoz as Muńoz in over half of Spanish lists if it may choose Windows-1250.
OFFERED = ("utf-8", *_CODE_PAGES, "cp1250", "cp1257", "iso8859_2", "cp850")
_WORD = re.compile('[^\t\n ,;|"\ufeff]+')


def decode(data: bytes, encoding: str | None) -> str:
    if encoding is None:
        # The home edition loads this module too, but reads no class list and leaves chardet out.
        import chardet

        guess = chardet.detect(data, include_encodings=_LIKELY, max_bytes=problems.MAX_BYTES)
        if (encoding := guess["encoding"]) is None:
            raise RosterError(Fault.DAMAGED)
    try:
        return data.decode(encoding, errors="replace")
    except (LookupError, ValueError):
        raise RosterError(Fault.UNKNOWN_ENCODING, name=quoted(encoding)) from None


def spellings(data: bytes) -> dict[str, str]:
    """A few words as each encoding would spell them, for a teacher to pick the right one."""
    # UTF-16, UTF-32 and workbooks hold NULs, and leave no doubt.
    if b"\0" in data:
        return {}
    lines = b"\n".join([line for line in data.splitlines() if not line.isascii()][:20])
    found: dict[str, tuple[str, str]] = {}
    for encoding in OFFERED:
        with suppress(UnicodeError):
            text = lines.decode(encoding)
            # Headings come first, so the last words are the likeliest to be names.
            words = [word for word in reversed(_WORD.findall(text)) if not word.isascii()]
            found.setdefault(text, (encoding, sample(list(dict.fromkeys(words)))))
    return dict(found.values()) if len(found) > 1 else {}
