from edu_pyramid.web import create_app
from tests.cli.command import refusal, run
from tests.support.cast import Device


def test_an_added_adult_signs_in_with_the_printed_password(folder):
    password = run("add-adult", "Sample Teacher").stdout.decode().split()[1]
    app = create_app(folder)
    app.testing = True
    device = Device(app)
    device.submit("/signin", username="sample teacher", password=password)
    assert device.get("/account").status_code == 200
    assert "already" in refusal(run("add-adult", "SAMPLE teacher"))


def test_a_blank_username_is_refused():
    assert "Choose a username" in refusal(run("add-adult", " "))
