import json
from datetime import UTC
from io import BytesIO

import pytest

from edu_pyramid.store import limits
from edu_pyramid.store.accounts import children
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import CardGame, Game
from edu_pyramid.store.play import kinds
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.progress import badges, standing
from tests.cli.command import run
from tests.support.cast import words
from tests.support.deals import whole_game


@pytest.fixture
def file(cast):
    deal, events, _ = whole_game()
    for played in (events, events, events, events[:2]):
        cast.tablet.play(deal, played)
    player = Player(child_id=cast.child_id)
    with cast.app.app_context():
        answers = [{"given": 7, "answer": 2, "ms": 900}] * 9
        kinds.QUICK.save(player, "round", {"total": 10, "over": True, "answers": answers}, now())
        db.session.add(CardGame(child_id=cast.child_id, played_on=now().date(), score=4))
        badges.grow_badges(player, standing.of(player, UTC).findings)
        db.session.commit()
    return cast.parent.export(cast.child_id)


def upload(adult, content, child="new"):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    return words(adult.submit("/family/import", file=(BytesIO(content), "a.json"), child=child))


def record(content):
    return {**json.loads(content), "exported_at": None}


def records(adult):
    with adult.app.app_context():
        family = children.of_parent(adult.id)
    return [record(adult.export(child.id)) for child in family]


def test_assess_reads_an_export_and_agrees_with_the_store(cast, file):
    stages = json.loads(run("assess", stdin=file).stdout)["stages"]
    with cast.app.app_context():
        findings = standing.of(Player(child_id=cast.child_id), UTC).findings
    assert stages == {str(pair): finding.stage for pair, finding in findings.items()}
    assert set(stages.values()) != {"unknown"}


def test_an_export_holds_no_ids_or_tokens(cast, file):
    with cast.app.app_context():
        private = [text for game in db.session.query(Game) for text in (game.id, game.token)]
    assert not [text for text in (*private, cast.child_id) if text.encode() in file]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_another_family_gets_the_same_record_once(cast, file, encoding):
    saved = json.dumps(json.loads(file), indent=4).encode(encoding)
    assert "4 games, 1 round of questions, and 1 game with real cards." in upload(
        cast.outsider, saved
    )
    assert "no new games" in upload(cast.outsider, saved)
    assert records(cast.outsider)[1:] == records(cast.parent) == [record(file)]


def test_a_later_export_adds_only_what_is_new(cast, file):
    earlier = json.loads(file)
    del earlier["games"][0], earlier["games"][0]["events"][3:]
    upload(cast.outsider, earlier, cast.outsider.child_id)
    assert "Sample Owl: 2 games." in upload(cast.outsider, file, cast.outsider.child_id)
    assert records(cast.outsider)[0]["games"] == record(file)["games"]


def test_nothing_is_imported_for_another_familys_child(cast, file):
    assert "Imported" not in upload(cast.parent, file, cast.outsider.child_id)
    assert records(cast.outsider)[0]["games"] == []


def test_a_wrong_file_is_named_and_nothing_is_stored(cast, file):
    good = json.loads(file)
    game = good["games"][0]
    wrong = {
        "is empty": b"",
        "not a JSON file": b"name,score\nSam,3",
        "cut short": file[:-50],
        "not a child": [1],
        "newer Edu Pyramid": good | {"version": 3},
        "game 2: event 0": good | {"games": [game, game | {"events": [{"undo": True, "ms": 1}]}]},
        "still to come": good | {"games": [game | {"played_at": "9999-12-31T23:00-09:00"}]},
        "control character": good | {"child": good["child"] | {"name": "a\0"}},
        '"avatar" cannot be': good | {"child": good["child"] | {"avatar": []}},
        "at most 20000": good | {"rounds": [0] * (limits.IMPORT_ROWS + 1)},
    }
    for cause, content in wrong.items():
        assert cause in upload(cast.outsider, content)
    assert len(records(cast.outsider)) == 1


def test_a_file_has_a_size_limit_of_its_own(cast, file):
    assert "at most 30 MB" in upload(cast.outsider, file + b" " * 30 * 2**20)
    assert "4 games" in upload(cast.outsider, file + b" " * limits.BODY_BYTES)
