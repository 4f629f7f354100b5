"""Two adults have the same settings open, and each changes something else."""

from datetime import timedelta

import pytest
from werkzeug.datastructures import MultiDict

from edu_pyramid.store.database import now
from edu_pyramid.store.models import Adult, Child, Classroom, Pupil
from tests.support.cast import soup, words
from tests.support.school import link, stored


class OpenForm:
    """The form that holds a named field, as a browser would send it."""

    def __init__(self, adult, path, field, page=None):
        form = soup(page or adult.get(path)).select_one(f"form:has([name={field}])")
        self.adult, self.path, self.fields = adult, form.get("action", path), MultiDict()
        for each in form.select("input[name], select[name]"):
            if each.name == "select":
                chosen = each.select_one("[selected]") or each.select_one("option")
                self.fields.add(each["name"], chosen["value"])
            elif each["type"] not in ("radio", "checkbox") or each.has_attr("checked"):
                self.fields.add(each["name"], each.get("value", ""))

    def save(self, **changes):
        for name, value in changes.items():
            self.fields.setlist(name, value if isinstance(value, list) else [value])
        return self.adult.client.post(self.path, data=self.fields, follow_redirects=True)


def both(adult, path, field):
    return OpenForm(adult, path, field), OpenForm(adult, path, field)


def test_a_childs_settings(cast):
    cast.parent.set_access(cast.child_id, ignore_repeats="y")
    path = f"/family/children/{cast.child_id}/edit"
    first, second = both(cast.parent, path, "sound")
    first.save(daily_games=3, hold="y", ignore_repeats=[], name="Renamed", sheet_pinned="True")
    # A refusal on the way must not make the page's old values count as changes.
    refused = second.save(sound="False", switches=2, piles=7)
    OpenForm(cast.parent, path, "sound", refused).save(piles=3)
    child = stored(cast, Child, cast.child_id)
    assert (child.daily_games, child.name, child.sheet_pinned) == (3, "Renamed", True)
    assert (child.sound, child.piles) == (False, 3)
    assert [child.access[name] for name in ("hold", "ignore_repeats", "switches")] == [1, 0, 2]
    OpenForm(cast.parent, path, "sound").save(daily_games="")
    assert stored(cast, Child, cast.child_id).daily_games is None


SOON = now().date() + timedelta(days=30)


@pytest.mark.parametrize(
    ("model", "path", "one", "other"),
    [
        (Adult, "/account", {"time_zone": "Asia/Tokyo"}, {"language": "es"}),
        (Pupil, "/pupils/{}/edit", {"name": "Renamed"}, {"language": "es"}),
        (Pupil, "/pupils/{}/support", {"goal_rate": 9, "goal_day": SOON}, {}),
        (Pupil, "/pupils/{}/support", {"goal_day": SOON, "goal_rate": 9}, {"goal_rate": 12}),
        (Classroom, "/classes/{}/settings", {"name": "Renamed"}, {}),
        (Classroom, "/classes/{}/week", {"weekly_goal": 30}, {}),
    ],
)
def test_other_settings(cast, model, path, one, other):
    key = {Adult: cast.teacher.id, Pupil: cast.pupil_ids[0], Classroom: cast.classroom_id}[model]
    first, second = both(cast.teacher, path.format(key), next(iter(one)))
    first.save(**one)
    assert not soup(second.save(**other)).select(".field-error")
    row = stored(cast, model, key)
    assert {name: getattr(row, name) for name in one | other} == one | other


def work_page(cast, *pupil_ids):
    return f"/classes/{cast.classroom_id}/work?pupil=" + "&pupil=".join(pupil_ids)


def test_a_pupils_work(cast):
    first, second = both(cast.teacher, work_page(cast, cast.pupil_ids[0]), "step")
    first.save(pairs=[2, 3], hold="y")
    second.save(sheet_pinned="True", switches=1)
    pupil = stored(cast, Pupil, cast.pupil_ids[0])
    assert (pupil.work["pairs"], pupil.work["sheet_pinned"]) == ([2, 3], True)
    assert (pupil.access["hold"], pupil.access["switches"]) == (True, 1)


def test_in_a_groups_work_each_child_keeps_what_was_not_changed(cast):
    bee, cat, _dog = cast.pupil_ids
    OpenForm(cast.teacher, work_page(cast, bee), "step").save(pairs=[1])
    OpenForm(cast.teacher, work_page(cast, cat), "step").save(pairs=[4], switches=2)
    OpenForm(cast.teacher, work_page(cast, bee, cat), "step").save(sheet_pinned="True", hold="y")
    pupil = stored(cast, Pupil, cat)
    assert (pupil.work["pairs"], pupil.work["sheet_pinned"]) == ([4], True)
    OpenForm(cast.teacher, work_page(cast, bee, cat), "all_alike").save(all_alike="y")
    pupil = stored(cast, Pupil, cat)
    assert (pupil.work["pairs"], pupil.access["switches"], pupil.access["hold"]) == ([1], 2, True)


def test_an_old_page_does_not_share_home_play_again(cast):
    link(cast, pupil_id := cast.pupil_ids[0])
    path = f"/family/children/{cast.child_id}/edit"
    OpenForm(cast.parent, path, "shares_home").save(shares_home=pupil_id)
    assert stored(cast, Pupil, pupil_id).shares_home
    first, second = both(cast.parent, path, "shares_home")
    first.save(shares_home=[])
    second.save()
    assert not stored(cast, Pupil, pupil_id).shares_home


def test_two_teachers_mark_absences(cast):
    first, second = both(cast.teacher, f"/classes/{cast.classroom_id}/live", "pupil")
    first.save(pupil=cast.pupil_ids[0])
    ticked = soup(second.save(pupil=cast.pupil_ids[1])).select("#absent [checked]")
    assert [each["value"] for each in ticked] == cast.pupil_ids[:2]


@pytest.mark.parametrize(
    ("path", "fields", "message"),
    [
        ("/pupils/{pupil}/notes", {"text": "A", "day": "soon"}, "Choose a day from the calendar."),
        ("/pupils/{pupil}/goal", {"goal_rate": "many"}, "Type a whole number, such as 3."),
        ("/classes/{room}/week", {"weekly_goal": "7"}, "Choose one of those shown."),
        ("/classes/{room}/week", {"weekly_goal": "x"}, "Choose one of those shown."),
        ("/classes/{room}/work?pupil={pupil}", {"pairs": "9"}, "Choose one of those shown."),
        ("/classes/{room}/work?pupil={pupil}", {"pairs": "x"}, "Choose one of those shown."),
    ],
)
def test_a_value_that_cannot_be_read_gets_our_own_message(cast, path, fields, message):
    path = path.format(pupil=cast.pupil_ids[0], room=cast.classroom_id)
    assert message in words(cast.teacher.submit(path, **fields))
