"""The clips against the lines that the source marks. `make voice` brings them up to date."""

import shutil

import pytest

from edu_pyramid.catalogues import LANGUAGES
from scripts.voice.clips import Clips
from scripts.voice.lines import every_line

each_language = pytest.mark.parametrize("language", LANGUAGES)


@each_language
def test_each_line_has_a_clip_of_its_words_and_each_clip_a_line(language):
    clips, lines = Clips(language), every_line(language)
    assert (clips.to_make(lines), clips.unused(lines)) == ([], []), "run: make voice"


@each_language
def test_every_clip_was_heard_right(language):
    assert Clips(language).failed() == []


@each_language
def test_a_language_takes_at_most_8_mb(language):
    assert sum(file.stat().st_size for file in Clips(language).folder.iterdir()) <= 8_000_000


def test_a_clip_that_is_missing_reworded_swapped_or_unused_is_noticed(tmp_path):
    real, clips = Clips("en"), Clips("en", tmp_path)
    for name in "12345":
        clips.add(name, name, real.path(name).read_bytes(), real.entries[name])
    clips.path("1").unlink()
    shutil.copy(real.path("9"), clips.path("2"))
    shutil.copy(real.path("9"), clips.path("9"))
    lines = {"1": "1", "2": "2", "3": "Three!", "4": "4", "6": "6"}
    clips = Clips("en", tmp_path)
    assert (clips.to_make(lines), clips.unused(lines)) == (["1", "2", "3", "6"], ["5", "9"])
