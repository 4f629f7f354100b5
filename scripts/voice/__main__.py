"""Make the clips that are missing or out of date, and remove those with no line: `make voice`.

Name a language, such as `es`, to do that one alone.
"""

import sys

from edu_pyramid.catalogues import LANGUAGES
from scripts.voice import listener, speaker
from scripts.voice.clips import Check, Clips
from scripts.voice.lines import LineError, every_line


def _best_take(text: str, language: str) -> tuple[bytes, Check]:
    """The first take that is heard right, or else the first of all."""
    misheard = []
    for sound in speaker.takes(text, language):
        check = listener.check(sound, text, language)
        if check["passed"]:
            return sound, check
        print(f"  {text!r} was heard as {check['heard']!r}", flush=True)
        misheard.append((sound, check))
    return misheard[0]


def update(language: str) -> list[str]:
    """Returns the names of the clips that were never heard right."""
    lines, clips = every_line(language), Clips(language)
    for name in clips.unused(lines):
        clips.remove(name)
    for name in clips.to_make(lines):
        clips.add(name, lines[name], *_best_take(lines[name], language))
        print(f"{language}/{name}", flush=True)
    return [f"{language}/{name}" for name in clips.failed()]


def main() -> None:
    try:
        failed = [name for language in sys.argv[1:] or LANGUAGES for name in update(language)]
    except LineError as error:
        sys.exit(str(error))
    if failed:
        sys.exit(f"Never heard right, so reword them: {', '.join(failed)}")


if __name__ == "__main__":
    main()
