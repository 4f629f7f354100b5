"""The translations: one .po file a language, read as it is, when it is first needed."""

from collections.abc import Sequence
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import Translations

from edu_pyramid.paths import TRANSLATIONS

_FILE = "LC_MESSAGES/messages.po"
#: Rules for plurals repeat by the hundred from 100 on, so i18n.js needs only these counts.
_COUNTS = range(200)

ENGLISH = "en"
TRANSLATED = tuple(sorted(file.parents[1].name for file in TRANSLATIONS.glob(f"*/{_FILE}")))
LANGUAGES = (ENGLISH, *TRANSLATED)


class Loaded(NamedTuple):
    translations: Translations
    #: What static/common/i18n.js reads: the scripts' strings, and each count's plural form.
    for_scripts: dict[str, object]


def path(language: str) -> Path:
    return TRANSLATIONS / language / _FILE


def read(language: str) -> Catalog:
    with path(language).open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms(text: str | Sequence[str] | None) -> list[str]:
    """A string's singular and plurals, or the string alone."""
    return [text] if isinstance(text, str) else list(text or [""])


@cache
def load(language: str) -> Loaded:
    catalogue, compiled = read(language), BytesIO()
    write_mo(compiled, catalogue)
    compiled.seek(0)
    translations = Translations(compiled)
    strings = {
        forms(message.id)[0]: message.string
        for message in catalogue
        if all(forms(message.string)) and any(file.endswith(".js") for file, _ in message.locations)
    }
    plurals = "".join(str(translations.plural(count)) for count in _COUNTS)
    return Loaded(translations, {"strings": strings, "plurals": plurals})
