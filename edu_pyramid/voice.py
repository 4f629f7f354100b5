"""How a spoken line's clip is named. static/common/speech.js names it in the same way."""

import re


def clip_name(english: str) -> str:
    """In every language, "7 and what make 10?" has the clip `7-and-what-make-10`."""
    return "-".join(re.findall(r"[a-z0-9]+", english.lower()))
