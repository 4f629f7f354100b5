"""Bytes to text. A file names no code page, so each is judged by how it would spell the names."""

import codecs
import re
from collections import Counter

from edu_pyramid.roster import headings
from edu_pyramid.roster.problems import Answers, Fault, RosterError, Topic, choose, sample

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_WESTERN = "cp1252"
_CODE_PAGES = (
    *(_WESTERN, "cp1250", "iso8859_2", "cp1254", "cp1257", "mac_roman", "cp850"),
    *("cp1251", "cp1253", "cp1255", "cp1256"),
)
# The accented letters of one name come from one language.
_ACCENTS = (
    *("àâçéèêëîïôùûüÿœ", "äöüßé", "áéíóúüñ", "áâãàçéêíóôõú", "àèéìòóùïç", "åäöæøé", "áéíóúýðþæö"),
    *("âêîôûŵŷ", "áčďéěíňóřšťúůýž", "áäčďéíľňóôšťúýž", "ąćęłńóśźż", "áéíóöőúüű", "čćđšž"),
    *("ăâîşţ", "çğıöşüâi̇", "ąčęėįšųūž", "āčēģīķļņšūž", "äöõüšž"),
)
_OTHER_SCRIPT = re.compile("[ά-ώΐ-]+|[а-џґ’-]+|[א-ת-]+|[ء-ي-]+")
# Spellings that no language has, but which a wrong code page makes.
_ODD = re.compile(
    "œ(?![uil])|[ìù][a-z]|ø[ei]|èe|iæ$|ñ[bcdkst]|õ$|ê[bdk]|ý.*ý|^.ý[^r]|[^f]þ|ð[lm]|oða"
    "|j[šž]r|[a-z]{3}’[a-rt-z]"
)
_WORD = re.compile(r"[A-Za-z\x80-\x9f\xa1-\uffff]+")
_WORDS_JUDGED = 500


def decode(data: bytes, answers: Answers) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, errors="replace").replace("\0", "")
    data = data.rstrip(b"\x1a")
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) / 10:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", errors="replace")
    # Fixed-width exports pad their cells with these.
    data = data.replace(b"\0", b"")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return _from_code_page(data, answers)


def _from_code_page(data: bytes, answers: Answers) -> str:
    if answers.get(Topic.ENCODING) in _CODE_PAGES:
        return data.decode(answers[Topic.ENCODING], errors="replace")
    spellings: dict[str, str] = {}
    # In every code page here, the same bytes make up the words that are not plain ASCII.
    raw = Counter(word for word in _WORD.findall(data.decode("latin-1")) if not word.isascii())
    words = " ".join(list(raw)[:_WORDS_JUDGED]).encode("latin-1")
    for encoding in ("utf-8", *_CODE_PAGES):
        spellings.setdefault(words.decode(encoding, errors="replace"), encoding)
    oddness = {text: sum(map(_oddness, text.split())) for text in spellings}
    least = min(oddness.values())
    if least > max(3, len(raw) / 2):
        raise RosterError(Fault.DAMAGED)
    best = {spellings[text]: sample(text.split()) for text in spellings if oddness[text] == least}
    encoding = _WESTERN if _WESTERN in best else choose(Topic.ENCODING, best, answers)
    return data.decode(encoding, errors="replace")


def _oddness(word: str) -> int:
    if word.isalpha() and headings.is_spelt_as_known(word):
        return -2
    if word in ("–", "—", "•", "N°", "Nº", "n°", "nº"):
        return 0
    lower = word.lower()
    parts = re.sub("^Ma?c(?=[A-Z])", "", word).split("’")
    if not all(part.isalpha() for part in parts):
        return 2
    if not all(part.isupper() or part[1:] == part[1:].lower() for part in parts):
        return 2
    if _OTHER_SCRIPT.fullmatch(lower):
        return int(len(word) < 2 or "ς" in lower[:-1])
    accents = {letter for letter in lower if not letter.isascii()} - {"’"}
    fits = any(accents <= set(language) for language in _ACCENTS)
    all_accents = len(word) > 2 and not any(map(str.isascii, word))
    return int(not fits) + int(all_accents or bool(_ODD.search(lower)))
