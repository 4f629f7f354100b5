"""Numbers as words: for the model that speaks, and to compare a line with what was heard."""

import re
from difflib import SequenceMatcher

from num2words import num2words

from edu_pyramid.solitaire.cards import TOTALS

#: No listener could tell these from the numbers.
_SOUND_ALIKE = {"en": {"won": "one", "to": "two", "too": "two", "for": "four", "ate": "eight"}}
#: The share of a line's letters that must come back. Whisper spells some words in its own way.
_LEAST_LIKENESS = 0.85


def spelt_out(text: str, language: str) -> str:
    return re.sub(r"\d+", lambda digits: num2words(int(digits[0]), lang=language), text)


def to_say(text: str, language: str) -> str:
    """A line as the model is given it."""
    # With no pause, "diez y seis" is the number sixteen.
    text = re.sub(r"\b10 y (?=[1-9]\b)", "10, y ", text)
    # And "uno son" runs together as "unos son".
    text = re.sub(r"\b1 son\b", "1, son", text)
    text = re.sub("[“”«»¡¿]", "", spelt_out(text, language)).replace("’", "'")
    return text if text[-1] in ".!?…" else f"{text}."


def _words(text: str, language: str) -> list[str]:
    alike = _SOUND_ALIKE.get(language, {})
    return [alike.get(word, word) for word in re.findall(r"\w+", spelt_out(text, language).lower())]


def was_heard_right(text: str, heard: str, language: str) -> bool:
    """Every number must come back, in order, and so must nearly all the rest."""
    numbers = {num2words(number, lang=language) for number in range(max(TOTALS) + 1)}
    wanted, got = _words(text, language), _words(heard, language)
    if [word for word in wanted if word in numbers] != [word for word in got if word in numbers]:
        return False
    return SequenceMatcher(None, "".join(wanted), "".join(got)).ratio() >= _LEAST_LIKENESS
