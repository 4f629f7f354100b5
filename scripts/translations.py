"""Bring every catalogue up to date with the source: `make translations`.

Name a language, such as `fr`, to start a catalogue for it.
"""

import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import write_po

from edu_pyramid import catalogues

CHECKOUT = Path(__file__).resolve().parents[1]
_KEYWORDS = {
    **DEFAULT_KEYWORDS,
    "lazy_gettext": None,
    "lazy_pgettext": ((1, "c"), 2),
    "spoken": None,
}
#: The files that hold strings, each with Babel's reader for them and its options.
_SOURCES = (
    ("edu_pyramid/**/*.py", "python", {}),
    ("templates/**/*.html", "jinja2.ext:babel_extract", {"silent": "false"}),
    ("static/**/*.js", "javascript", {"jsx": False, "parse_template_string": True}),
)


def marked(
    keywords: Mapping[str, Any] = _KEYWORDS,
) -> Iterator[tuple[str, str | tuple[str, ...], str | None]]:
    for pattern, reader, options in _SOURCES:
        for path in sorted(CHECKOUT.glob(pattern)):
            for _line, text, _notes, context in extract_from_file(
                reader, path, keywords, options=options
            ):
                yield path.relative_to(CHECKOUT).as_posix(), text, context


def extract() -> Catalog:
    """Every marked string, with the files that use it."""
    template = Catalog()
    for file, text, context in marked():
        template.add(text, locations=[(file, None)], context=context)
    return template


def update(language: str, template: Catalog) -> Catalog:
    path = catalogues.path(language)
    if path.exists():
        catalogue = catalogues.read(language)
    else:
        catalogue = Catalog(language, project="Edu Pyramid", header_comment="", fuzzy=False)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, include_lineno=False, ignore_obsolete=True)
    return catalogue


def main() -> None:
    template = extract()
    for language in sys.argv[1:] or catalogues.TRANSLATED:
        messages = [message for message in update(language, template) if message.id]
        left = [message for message in messages if not all(catalogues.forms(message.string))]
        print(f"{language}: {len(left)} of {len(messages)} strings to translate")


if __name__ == "__main__":
    main()
