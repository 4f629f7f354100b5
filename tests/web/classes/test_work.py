"""Each pupil's work, groups, and a teacher's own evidence."""

from datetime import timedelta

from edu_pyramid.store.database import now
from tests.support.cast import soup, words
from tests.support.school import link

MISSES_SEVEN = [(given, 0 if given in (3, 7) else 10 - given) for given in [*range(1, 10)] * 3]


def set_work(cast, *numbers, **fields):
    pupils = [cast.pupil_ids[number] for number in numbers]
    return cast.teacher.submit(f"/classes/{cast.classroom_id}/work", pupil=pupils, **fields)


def test_work_holds_in_class_and_in_sessions_and_never_at_home(cast):
    link(cast, cast.pupil_ids[0])
    cast.tablet.answer([(given, 10 - given) for given in [*range(1, 10)] * 3])
    set_work(cast, 0, 1, step="total7", frames_pinned="True", sheet_pinned="False", switches=2)
    bee, cat, dog = map(cast.pupil_tablet, cast.pupil_ids)

    def settings(device):
        table = device.setup()
        return table["games"][0]["total"], table["sheetPinned"], table["access"]["switches"]

    assert [settings(each) for each in (bee, cat, dog, cast.tablet)] == [
        *[(7, False, 2)] * 2,
        *[(10, None, 0)] * 2,
    ]
    assert cast.tablet.game()["frames"] == []
    cast.teacher.start_session(cast.classroom_id, step="total9")
    assert [settings(each)[0] for each in (bee, dog)] == [7, 9]


def test_new_work_replaces_an_untouched_deal_and_leaves_a_childs_switches(cast):
    set_work(cast, 1, switches=1)
    cat = cast.pupil_tablet(cast.pupil_ids[1])
    cat.setup()
    set_work(cast, 0, 1, step="rows3", pairs=[3, 4])
    table = cat.setup()
    assert {card[:-1] for card in table["games"][0]["cards"]} == {"3", "7", "4", "6", "10"}
    assert table["access"]["switches"] == 1
    assert "choose a step that makes 10" in words(set_work(cast, 0, step="total7", pairs=[3]))


def test_one_tap_keeps_a_suggested_group_and_sets_its_work(cast):
    bee, cat, _dog = map(cast.pupil_tablet, cast.pupil_ids)
    for tablet in (bee, cat):
        tablet.answer(MISSES_SEVEN)
    address = f"/classes/{cast.classroom_id}/groups"
    fields = {}
    for field in soup(cast.teacher.get(address)).select("#suggested input"):
        fields.setdefault(field["name"], []).append(field["value"])
    for _double_tap in range(2):
        page = soup(cast.teacher.submit(address, **fields, set_work=""))
    assert [each.text for each in page.select(".groups h3")] == ["Learning 3+7"]
    assert bee.setup("/today")["lesson"] == {"total": 10, "low": 3}
    assert {card[:-1] for card in cat.game()["cards"]} == {"A", "9", "3", "7", "10"}
    lesson = page.select_one("#kept a[href*=lesson]")["href"]
    assert lesson.endswith("/projector/lesson?total=10&low=3")
    assert cast.teacher.setup(lesson)["player"] == f"projector:{cast.classroom_id}"

    page = soup(cast.teacher.submit(page.select_one("#kept form")["action"], end=""))
    assert not page.select("#kept, #own li")


def test_the_support_page_gives_checks_a_goal_notes_and_both_stages(cast):
    pupil = f"/pupils/{cast.pupil_ids[0]}"
    cast.pupil_tablet(cast.pupil_ids[0]).answer(MISSES_SEVEN)
    cast.teacher.submit(f"{pupil}/goal", goal_rate=40, goal_day=now().date() + timedelta(weeks=6))
    for _double_tap in range(2):
        cast.teacher.submit(f"{pupil}/notes", text="Counts <b>on</b> fingers.", day=now().date())
    page = soup(cast.teacher.submit(f"{pupil}/seen", **{"pair-3": "not_yet", "pair-1": "by_heart"}))
    # 21 right in 27 answers of a second and a half each.
    assert [cell.text for cell in page.select("#checks td")] == ["21 of 27", "31"]
    assert page.select_one(".goal-line")["y2"] == "0.0%"
    assert [note.text for note in page.select(".note bdi")] == ["Counts <b>on</b> fingers."]
    cells = [cell.text.split()[0] for cell in page.select("[data-pair='1+9'] td")]
    assert cells == ["Works", "By"]
    progress = words(cast.teacher.get(f"/classes/{cast.classroom_id}/progress"))
    assert "you and the app agreed on 1 of 2 pairs" in progress

    link(cast, cast.pupil_ids[0])
    assert b"fingers" not in cast.parent.export(cast.child_id)
    assert "within the next two years" in words(cast.teacher.submit(f"{pupil}/goal", goal_rate=9))
