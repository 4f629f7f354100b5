import json

import pytest

from edu_pyramid.cli.json_lines import MAX_LINE_CHARACTERS
from edu_pyramid.solitaire.cards import deck
from tests.cli.command import refusal, run, start
from tests.support.deals import CASES, REPLAYS

POSITION = {"cards": [str(card) for card in deck(10)], "piles": 1}
LINE = json.dumps(POSITION | {"note": "Zoë"}, ensure_ascii=False)
UNPLAYED = {"score": 21, "over": False, "illegal": None}


def parsed(lines):
    return [json.loads(line) for line in lines.splitlines()]


def test_every_recorded_case_gets_its_answer():
    result = run("replay", stdin=(CASES / "replay.jsonl").read_bytes())
    expected = [{key: case[key] for key in UNPLAYED} for case in REPLAYS]
    assert (result.returncode, result.stderr, parsed(result.stdout)) == (0, b"", expected)


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(f"{LINE}\n{LINE}".encode(), id="no last newline"),
        pytest.param(f"\r\n{LINE}\r\n \r\n{LINE}\r\n\r\n".encode(), id="CRLF and blank lines"),
        pytest.param(f"{LINE}\n".encode("utf-8-sig") * 2, id="joined files with marks"),
        pytest.param(f"\ufeff{LINE}\r\n{LINE}\r\n".encode("utf-16-le"), id="PowerShell"),
        pytest.param(f"\ufeff{LINE}\n{LINE}\n".encode("utf-16-be"), id="UTF-16 BE"),
        pytest.param(f"{LINE}\n{LINE}\n".encode("cp1252"), id="Windows-1252"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    assert parsed(run("replay", stdin=saved).stdout) == [UNPLAYED, UNPLAYED]


def test_no_input_is_no_error():
    result = run("replay")
    assert (result.returncode, result.stdout, result.stderr) == (0, b"", b"")


def test_a_malformed_move_counts_as_illegal():
    line = json.dumps(POSITION | {"rows": 3, "moves": ["turn", {"7H": 3}]})
    answers = parsed(run("replay", stdin=line.encode()).stdout)
    assert answers == [{"score": 6, "over": False, "illegal": 1}]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        pytest.param(b'{"cards": ', "not JSON at column 11", id="cut short"),
        pytest.param(b"\x89PNG\x00\xff", "not JSON", id="binary"),
        pytest.param(b"[]", "expected an object", id="a list"),
        pytest.param(LINE.replace("AC", r"\ud800").encode(), "is not a card", id="half a letter"),
        pytest.param(json.dumps(POSITION | {"moves": "turn"}).encode(), "a list", id="one move"),
        pytest.param(b"[" * 200_000, "nested too deeply", id="deep"),
        pytest.param(b"9" * 5000, "too many digits", id="huge number"),
    ],
)
def test_bad_input_names_its_line_and_keeps_the_earlier_answers(line, cause):
    result = run("replay", stdin=f"{LINE}\n\n".encode() + line)
    assert refusal(result).startswith("Error: line 3: ")
    assert cause in refusal(result)
    assert parsed(result.stdout) == [UNPLAYED]


def test_an_over_long_line_is_refused():
    result = run("replay", stdin=b"x" * (MAX_LINE_CHARACTERS + 1))
    assert "line 1: a line holds at most" in refusal(result)


def test_it_answers_at_once_and_ends_quietly_when_its_reader_leaves():
    with start("replay", encoding="utf-8") as process:
        print(LINE, file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline()) == UNPLAYED
        process.stdout.close()
        print(LINE, file=process.stdin, flush=True)
        assert process.stderr.read() == ""


def test_it_starts_without_the_web_stack(monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    imported = set(run("replay").stderr.decode().split())
    assert "click" in imported
    assert not imported & {"flask", "sqlalchemy", "waitress"}
