"""Each catalogue against the strings that the source marks. `make translations` updates them."""

import re

import pytest

from edu_pyramid import catalogues
from edu_pyramid.catalogues import TRANSLATED, forms
from scripts.translations import CHECKOUT, extract

each_language = pytest.mark.parametrize("language", TRANSLATED)


@pytest.fixture(scope="module")
def marked():
    return extract()


def messages(catalogue):
    return [message for message in catalogue if message.id]


def uses(catalogue):
    """A string's files count too: they decide whether scripts are sent it."""
    return {
        (message.context, *forms(message.id), file)
        for message in messages(catalogue)
        for file, _line in message.locations
    }


def placeholders(text):
    return set(re.findall(r"%(?:\(\w+\))?.?", text))


@each_language
def test_a_catalogue_has_the_strings_of_the_source_and_no_others(marked, language):
    catalogue = catalogues.read(language)
    assert uses(catalogue) == uses(marked), "run: make translations"
    assert len(catalogue) == len(marked)
    assert not catalogue.obsolete


@each_language
def test_no_translation_is_missing_or_fuzzy(language):
    every = messages(catalogues.read(language))
    assert [each.id for each in every if each.fuzzy or not all(forms(each.string))] == []


@each_language
def test_a_translation_keeps_its_placeholders(language):
    for message in messages(catalogues.read(language)):
        wanted = placeholders(forms(message.id)[-1])
        for index, text in enumerate(forms(message.string)):
            spelt_out = {"%(num)d", "%(num)s"} if message.pluralizable and index == 0 else set()
            assert wanted - spelt_out <= placeholders(text) <= wanted, text


def test_every_call_in_a_script_is_extracted_even_inside_a_template_literal(marked):
    found = {(file, forms(each.id)[0]) for each in marked for file, _line in each.locations}
    called = {
        (path.relative_to(CHECKOUT).as_posix(), text)
        for path in CHECKOUT.glob("static/**/*.js")
        for text in re.findall(
            r'(?<!function )\b(?:_|ngettext|spoken)\(\s*(?:"([^"]*)")?', path.read_text()
        )
    }
    assert called == {(file, text) for file, text in found if file.endswith(".js")}
