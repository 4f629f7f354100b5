import json
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, timedelta
from io import BytesIO
from types import SimpleNamespace

import pytest

from edu_pyramid import jobs
from edu_pyramid.learning import fluency
from edu_pyramid.store import limits
from edu_pyramid.store.accounts import children
from edu_pyramid.store.database import db, now
from edu_pyramid.store.models import CardGame, Game, Import
from edu_pyramid.store.play import kinds
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.play.transfer import merging, reading
from edu_pyramid.store.progress import badges, standing
from tests.cli.command import run
from tests.support.cast import soup, words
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


def send(adult, content, child="new", **more):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    return adult.submit("/family/import", file=(BytesIO(content), "a.json"), child=child, **more)


def upload(adult, content, child="new"):
    return words(send(adult, content, child))


def agreement(preview):
    return {"previewed": soup(preview).select_one("[name=previewed]")["value"]}


def upload_anyway(adult, content, child):
    return send(adult, content, child, **agreement(send(adult, content, child, preview="y")))


def undo_on(page):
    return soup(page).select_one("form.notice")["action"]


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
    upload_anyway(cast.outsider, earlier, cast.outsider.child_id)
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
        "game 1: event 0": good | {"games": [game | {"events": [{"events": []}]}]},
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


def test_another_childs_file_is_previewed_and_stored_only_as_previewed(cast, file):
    adult, owl = cast.outsider, cast.outsider.child_id
    before, preview = records(adult), send(adult, file, owl)
    assert "This is the file of Sample Fox. You chose Sample Owl" in words(preview)
    assert "Sample Owl would get 4 games, 1 round" in words(preview)
    other = file.replace(b"Sample Fox", b"Sample Elk")
    assert "the file of Sample Elk" in words(send(adult, other, owl, **agreement(preview)))
    assert "would be added to your family" in words(send(adult, file, preview="y"))
    assert records(adult) == before
    assert "Imported for Sample Owl" in words(send(adult, file, owl, **agreement(preview)))


def test_a_namesakes_file_needs_no_preview(cast, file):
    assert "Imported" in upload(cast.outsider, file, cast.outsider.add_child("sample fox"))


@pytest.mark.parametrize(("choice", "games"), [("[checked]", [4]), ("[value=new]", [0, 4])])
def test_the_preview_offers_the_child_of_that_name_who_is_there(cast, file, choice, games):
    adult = cast.outsider
    adult.add_child("sample fóx", "cat")
    preview = send(adult, file, preview="y")
    assert "You have a child of that name already" in words(preview)
    assert "Imported" not in words(send(adult, file, adult.child_id, **agreement(preview)))
    chosen = soup(preview).select_one(f"[name=child]{choice}")["value"]
    assert "Imported" in words(send(adult, file, chosen, **agreement(preview)))
    assert [len(each["games"]) for each in records(adult)[1:]] == games


def test_a_game_played_together_does_not_make_a_file_a_siblings(cast, file):
    fox = json.loads(file)
    together = {"games": [fox["games"][0] | {"partners": True}], "rounds": [], "card_games": []}
    for name in ("Sample Fox", "Sample Elk"):
        each = fox | together | {"child": fox["child"] | {"name": name}}
        assert f"Imported for {name}" in upload(cast.outsider, each)


def test_an_untouched_deal_is_not_counted(cast, file):
    good = json.loads(file)
    good["games"][0]["events"] = [{"sheet": True, "ms": 0}]
    assert "would get 3 games" in words(send(cast.outsider, good, preview="y"))
    assert "Sample Fox: 3 games" in upload(cast.outsider, good)


def test_imports_are_undone_latest_first_to_the_record_as_it_was(cast, file):
    adult, owl = cast.outsider, cast.outsider.child_id
    adult.tablet_for(owl).play(*whole_game()[:2])
    earlier = json.loads(file) | {"badges": []}
    del earlier["games"][0], earlier["games"][0]["events"][3:]
    later = json.loads(file) | {"found": [9, 0, 0], "spots": {"0": [5, 9]}}
    steps = [
        (records(adult), undo_on(upload_anyway(adult, each, owl))) for each in (earlier, later)
    ]
    assert "a later one must be undone first" in words(adult.submit(steps[0][1]))
    for before, undo in reversed(steps):
        assert undo_on(adult.get("/family/import")) == undo
        assert "The import is undone" in words(adult.submit(undo))
        assert "undone already" in words(adult.submit(undo))
        assert records(adult) == before


@pytest.mark.parametrize("has_played", [False, True])
def test_undoing_takes_away_a_new_child_unless_they_have_played_since(cast, file, has_played):
    undo = undo_on(send(cast.outsider, file))
    if has_played:
        cast.outsider.tablet_for(undo.split("/")[3]).play(*whole_game()[:2])
    cast.outsider.submit(undo)
    assert [len(each["games"]) for each in records(cast.outsider)] == [0, 1][: 1 + has_played]


def test_an_old_import_cannot_be_undone_and_its_note_is_pruned(cast, file, monkeypatch):
    undo = undo_on(send(cast.outsider, file))
    monkeypatch.setattr(limits, "UNDO_LIFE", timedelta())
    assert "too old" in words(cast.outsider.submit(undo))
    with cast.app.app_context():
        jobs.prune()
        assert db.session.query(Import).count() == 0


def test_importing_a_child_whom_the_other_adult_kept_shares_them_again(cast, file):
    cast.outsider.submit(f"/invitation/{cast.parent.invite()}")
    before = records(cast.outsider)
    cast.parent.submit(f"/family/children/{cast.child_id}/delete")
    assert "You both have Sample Fox again" in upload(cast.parent, file)
    assert records(cast.parent) == records(cast.outsider) == before


def test_an_import_in_parts_lets_others_write_and_stops_for_another(cast, file, monkeypatch):
    adult, other_device = cast.outsider, cast.outsider.other_device()
    monkeypatch.setattr(merging, "_ROWS_AT_ONCE", 1)

    def import_it_meanwhile(_seconds):
        monkeypatch.setattr(merging, "time", time)
        with ThreadPoolExecutor() as pool:
            assert "3 games" in pool.submit(upload, other_device, file).result()

    monkeypatch.setattr(merging, "time", SimpleNamespace(sleep=import_it_meanwhile))
    assert "interrupted the import" in upload(adult, file)
    assert records(adult)[1]["games"] == record(file)["games"]


def test_a_file_is_held_in_a_few_times_its_size(file):
    many = json.loads(file)
    content = json.dumps(many | {"games": many["games"] * 25}).encode()
    reading.read(file)
    tracemalloc.start()
    try:
        reading.read(content)
        assert tracemalloc.get_traced_memory()[1] < 6 * len(content)
    finally:
        tracemalloc.stop()


@pytest.mark.sqlite
def test_the_family_page_holds_up_no_write_while_it_reads_a_record(cast, file, monkeypatch):
    assess, is_locked = fluency.assess, []

    def watched(*played, **options):
        is_locked.append(db.session.connection().connection.in_transaction)
        return assess(*played, **options)

    monkeypatch.setattr(fluency, "assess", watched)
    cast.parent.get("/family")
    assert set(is_locked) == {False}
