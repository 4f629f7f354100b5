import pytest

from edu_pyramid.web import create_app
from tests.cli.command import refusal, run
from tests.support.cast import Device, soup


@pytest.mark.parametrize(
    ("options", "zone"), [((), "America/Lima"), (("--time-zone", "UTC"), "UTC")]
)
def test_an_added_adult_signs_in_and_has_the_first_browsers_zone_by_default(folder, options, zone):
    password = run("add-adult", "Sample Teacher", *options).stdout.decode().split()[1]
    app = create_app(folder)
    app.testing = True
    device = Device(app)
    assert len(soup(device.get("/signin")).select("#time_zone, [src$='time-zone.js']")) == 2
    for browsers in ("America/Lima", "Asia/Tokyo"):
        device.submit("/signin", username="sample teacher", password=password, time_zone=browsers)
        assert soup(device.get("/account")).select_one("#time_zone [selected]")["value"] == zone
    assert "already" in refusal(run("add-adult", "SAMPLE teacher"))


def test_a_blank_username_is_refused():
    assert "Choose a username" in refusal(run("add-adult", " "))
