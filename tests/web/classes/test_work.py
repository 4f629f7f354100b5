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
        sheet = cast.teacher.submit(address, **fields)
    assert "Hide 3 under the cup. Ask: “You see 7." in words(sheet)
    assert [each.text for each in soup(sheet).select(".ticks bdi")] == ["Sample Bee", "Sample Cat"]
    page = soup(cast.teacher.get(address))
    assert [each.text for each in page.select(".groups h3")] == ["Getting pairs right"]
    assert page.select_one("#others li").text == "Too early to tell: Sample Dog"
    assert bee.setup("/today")["lesson"] == {"total": 10, "low": 3}
    assert {card[:-1] for card in cat.game()["cards"]} == {"A", "9", "3", "7", "10"}
    lesson = page.select_one("#kept a[href*=lesson]")["href"]
    assert lesson.endswith("/projector/lesson?total=10&low=3")
    assert cast.teacher.setup(lesson)["player"] == f"projector:{cast.classroom_id}"

    page = soup(cast.teacher.submit(page.select_one("#kept form")["action"], end=""))
    assert not page.select("#kept, #own li")


def test_a_new_class_can_prepare_groups_and_their_activities(cast):
    room = f"/classes/{cast.classroom_id}"
    assert soup(cast.teacher.get(room)).select(f".tabs a[href='{room}/groups']")
    for pupils in (cast.pupil_ids[:2], cast.pupil_ids[2:], cast.pupil_ids[2:]):
        page = soup(cast.teacher.submit(f"{room}/groups", pupil=pupils))
    assert [each.text for each in page.select("#kept h3")] == ["Group 1", "Group 2"]
    sheet = cast.teacher.get(page.select_one("#kept a[href*=group-activity]")["href"])
    assert "9 and 1 make 10" in words(sheet)


def test_a_group_does_not_take_a_beginner_off_make_five(cast):
    bee, cat, _dog = map(cast.pupil_tablet, cast.pupil_ids)
    bee.answer([(given, 0) for given in [1, 2, 3, 4] * 3], total=5)
    cat.answer([(given, 0) for given in [*range(1, 10)] * 3])
    address = f"/classes/{cast.classroom_id}/groups"
    fields = soup(cast.teacher.get(address)).select(".need-seeing_parts [name=pupil]")
    assert [field["value"] for field in fields] == cast.pupil_ids[:2]
    cast.teacher.submit(address, pupil=cast.pupil_ids[:2], need="seeing_parts")
    (has_work,) = soup(cast.teacher.get(address)).select("#own li")
    assert has_work.text.startswith("Sample Cat")
    assert has_work.text.endswith("1+9 · 5+5")


def test_a_goal_lies_ahead_and_a_note_is_recent_and_keeps_its_lines(cast):
    pupil, today = f"/pupils/{cast.pupil_ids[0]}", now().date()
    for days_ago in (1, 335):
        page = cast.teacher.submit(
            f"{pupil}/goal", goal_rate=9, goal_day=today - timedelta(days_ago)
        )
        assert "within the next two years" in words(page)
        assert not soup(page).select("#goal")
    page = cast.teacher.submit(f"{pupil}/notes", text="Old", day=today - timedelta(3650))
    assert "today or a recent day" in words(page)
    page = cast.teacher.submit(f"{pupil}/notes", text=" Plan:\r\n\r\n1.  Cups \r\n", day=today)
    assert [note.text for note in soup(page).select(".note bdi")] == ["Plan:\n\n1. Cups"]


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
