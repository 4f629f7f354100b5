"""A child's name is never cut in two, even on a narrow phone."""

from edu_pyramid.store.models import Classroom
from tests.browser.tour import visit
from tests.support.cast import Device
from tests.support.deals import whole_game
from tests.support.school import stored

NAMES = ["Maximiliano", "Konstantinos", "Muhammadamin"]
BROKEN = """(names) => {
    const broken = [];
    let found = 0;
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) for (const name of names) {
        const node = texts.currentNode, start = node.data.indexOf(name), range = new Range();
        if (start < 0) continue;
        range.setStart(node, start);
        range.setEnd(node, start + name.length);
        const lines = range.getClientRects();
        if (!lines.length) continue;
        found += 1;
        const box = node.parentElement.closest(":not(bdi, span, strong)").getBoundingClientRect();
        const spills = lines[0].left < box.left - 1 || lines[0].right > box.right + 1;
        if (lines.length > 1 || spills) broken.push(name);
    }
    if (document.documentElement.scrollWidth > innerWidth) broken.push("the page is too wide");
    return found ? broken : ["no name is here"];
}"""


def test_names_stay_whole_at_360_pixels(cast, new_page):
    page, faults = new_page(360, 640), []

    def look(device, *addresses):
        for address in addresses:
            visit(page, device, address)
            if broken := page.evaluate(BROKEN, NAMES):
                faults.append(f"{address}: {broken}")

    def class_tablet(classroom_id):
        tablet = Device(cast.app)
        tablet.get(f"/join/{stored(cast, Classroom, classroom_id).code}")
        return tablet

    parent, teacher = cast.parent, cast.teacher
    child_id, *_ = (parent.add_child(name) for name in NAMES)
    look(parent, "/", "/family", f"/reports/{child_id}")
    look(parent.tablet_for(child_id), "/mine")

    classroom_id, pupil_ids = teacher.add_class("Sample Class", NAMES + list("ABCDEFGHIJK"))
    tablet = class_tablet(classroom_id)
    look(tablet, "/class", f"/class/pupils/{pupil_ids[2]}")
    pupil = cast.pupil_tablet(pupil_ids[2])
    look(pupil, "/")
    session_id = teacher.start_session(classroom_id)
    pupil.get("/play")
    pupil.play(*whole_game()[:2])
    tabs = ("", "/signing-in", "/cards", "/progress", "/live")
    look(teacher, *(f"/classes/{classroom_id}{tab}" for tab in tabs))
    teacher.submit(f"/sessions/{session_id}/end")
    look(teacher, f"/sessions/{session_id}")

    classroom_id, _ = teacher.add_class("Sample Station", NAMES[2:])
    teacher.start_session(classroom_id, stations="y")
    look(class_tablet(classroom_id), "/class/station")
    assert not faults, "\n".join(faults)
