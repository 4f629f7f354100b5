"""The page "This computer": which address is given out, who may change it, and the backups."""

import os
import shutil
from datetime import timedelta

import ifaddr
import pytest
from werkzeug.test import EnvironBuilder, run_wsgi_app

from edu_pyramid import computer_settings, jobs
from edu_pyramid.errors import SetupError
from edu_pyramid.store.database import data_folder, now
from edu_pyramid.store.database.backups import daily, files
from edu_pyramid.web.setup import deployment
from tests.support.cast import soup, words
from tests.support.routes import started_by_open


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    found = {}

    def get_adapters():
        return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]

    monkeypatch.setattr(ifaddr, "get_adapters", get_adapters)
    return found


def cards(cast):
    return soup(cast.teacher.get(f"/classes/{cast.classroom_id}/cards"))


def on_cards(cast):
    return cards(cast).select_one(".slip")["data-link"].split("/")[2]


@pytest.mark.parametrize(
    ("other", "right"),
    [
        (("vboxnet0", "192.168.56.1"), ("wlp3s0", "10.20.3.41")),
        (("Ethernet 2", "192.168.56.1"), ("en0", "10.20.3.41")),
        (("utun3", "10.8.0.6"), ("en0", "172.16.4.9")),
        (("Wi-Fi Direct Virtual Adapter", "10.8.0.6"), ("Intel(R) Wi-Fi 6", "172.16.4.9")),
        (("eth0", "192.168.1.5"), ("wlan0", "172.16.4.9")),
    ],
)
def test_cards_carry_the_wifis_address_and_say_so(cast, adapters, other, right):
    adapters.update([other, right])
    assert on_cards(cast) == right[1]
    assert right[1] in cards(cast).select_one("#address-to-print").text
    offered = soup(cast.teacher.get("/computer")).select("[name=address]")
    assert [button["value"] for button in offered] == [right[1], other[1]]


def test_a_vpn_is_used_only_if_it_is_chosen(cast, adapters):
    adapters["tun0"] = "10.8.0.6"
    assert on_cards(cast).endswith(".local")
    assert soup(cast.teacher.get("/computer")).select("[name=address]")
    cast.teacher.submit("/computer/network", address="10.8.0.6")
    assert on_cards(cast) == "10.8.0.6"


def test_a_chosen_network_is_followed_to_its_next_address(cast, adapters):
    adapters.update(wlan0="10.0.0.7", eth0="10.1.0.7")
    cast.teacher.submit("/computer/network", address="10.1.0.7")
    adapters["eth0"] = "10.1.0.8"
    assert "no longer on" in words(cast.teacher.submit("/computer/network", address="10.1.0.7"))
    assert on_cards(cast) == "10.1.0.8"


def test_a_teacher_is_told_of_a_new_address_until_they_accept_it(cast, adapters):
    def told():
        return "has changed from" in words(cast.teacher.get("/classes"))

    adapters["wlan0"] = "10.0.0.7"
    cards(cast)
    assert not told()
    adapters["wlan0"] = "10.0.0.9"
    assert "from 10.0.0.7 to 10.0.0.9" in cards(cast).text
    assert told()
    cast.teacher.submit("/computer/new-address")
    assert not told()
    adapters["wlan0"] = "10.0.0.7"
    assert told()


@pytest.mark.parametrize(
    "elsewhere",
    [{"environ_base": {"REMOTE_ADDR": "10.0.0.8"}}, {"headers": {"X-Forwarded-For": "10.0.0.8"}}],
)
def test_an_adult_on_another_device_has_no_controls(cast, elsewhere):
    started_by_open(cast)
    assert not soup(cast.teacher.get("/computer", **elsewhere)).select("main form")
    for action in ("tablets", "network", "new-address", "stop"):
        reply = cast.teacher.post(f"/computer/{action}", data={"join": "on"}, **elsewhere)
        assert reply.status_code == 403


@pytest.mark.parametrize("host", ["localhost:99999", "[1]", "[::1", "a:b", "", "localhost:"])
def test_an_odd_host_breaks_no_page(cast, adapters, host):
    adapters["wlan0"] = "10.0.0.7"
    cards(cast)
    cookie = cast.teacher.client.get_cookie("edu_pyramid").value
    headers = {"HTTP_HOST": host, "HTTP_COOKIE": f"edu_pyramid={cookie}", "REMOTE_ADDR": "::1"}
    environ = EnvironBuilder("/computer").get_environ() | headers
    assert run_wsgi_app(cast.app, environ, buffered=True)[1][:3] in ("200", "400")


def test_serve_cannot_be_stopped_or_opened_up_from_a_page(cast):
    for action in ("tablets", "stop"):
        assert cast.teacher.submit(f"/computer/{action}", join="on").status_code == 404


def test_with_no_network_the_switch_says_what_to_do(cast):
    started_by_open(cast)
    assert "not on a network" in words(cast.teacher.submit("/computer/tablets", join="on"))


@pytest.mark.parametrize("text", [b"", b"[]", b"\xff", b'{"tablets_join": "no", "port": 70000}'])
def test_damaged_settings_let_nobody_in(tmp_path, text):
    (tmp_path / "computer.json").write_bytes(text)
    assert computer_settings.read(tmp_path) == computer_settings.Settings(8000, False)


@pytest.fixture
def copies(app):
    app.config[daily.FOLDER] = daily.usual_folder(app.config["DATA_FOLDER"])
    return app.config[daily.FOLDER]


def age(copy, days):
    then = now() - timedelta(days)
    os.utime(copy, (then.timestamp(), then.timestamp()))
    return copy.rename(copy.with_name(f"daily-{then:%Y-%m-%d}.backup"))


def test_a_deleted_child_is_in_the_backups_for_a_week(cast, copies):
    def children_after(days_passed):
        for copy in sorted(copies.glob("daily-*")):
            age(copy, (now().timestamp() - copy.stat().st_mtime) / 86400 + days_passed)
        jobs.back_up(cast.app)
        return [
            sum(len(batch.rows) for batch in files.batches_in(copy) if batch.table == "children")
            for copy in sorted(copies.glob("daily-*"))
        ]

    child_id = cast.child_id
    assert children_after(0) == [1]
    cast.parent.submit(f"/family/children/{child_id}/delete")
    assert children_after(0) == [1]
    assert children_after(6) == [1, 0]
    assert children_after(2) == [0, 0]
    assert "A daily backup of everything: 7 days" in words(cast.guest.get("/privacy"))


def test_while_backups_fail_the_last_one_stays_and_the_page_says_so(cast, copies, caplog):
    jobs.back_up(cast.app)
    assert "A backup is due" not in words(cast.parent.get("/computer"))
    last = age(next(copies.iterdir()), 9)
    age(type(last)(shutil.copy(last, copies / "older")), 10)
    (copies / "mine.backup").touch()
    os.utime(copies / "mine.backup", (0, 0))
    cast.app.config["SQLALCHEMY_DATABASE_URI"] = data_folder.sqlite_url(copies / "gone")
    jobs.back_up(cast.app)
    assert set(copies.iterdir()) == {last, copies / "mine.backup"}
    assert "The daily backup failed" in caplog.text
    assert "A backup is due" in words(cast.parent.get("/computer"))


def test_with_backups_off_none_is_made_and_old_ones_still_expire(cast, copies):
    jobs.back_up(cast.app)
    age(next(copies.iterdir()), 8)
    cast.app.config[daily.FOLDER] = None
    jobs.back_up(cast.app)
    assert list(copies.iterdir()) == []
    assert "daily backup" not in words(cast.guest.get("/privacy"))


def test_the_setting_must_name_a_folder(app, monkeypatch):
    monkeypatch.setenv("EDU_PYRAMID_BACKUPS", "on")
    with pytest.raises(SetupError, match="full path of a folder"):
        deployment.init_app(app)
