"""The page "This computer": which address is given out, who may change it, and the backups."""

import os
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace

import ifaddr
import psutil
import pytest
from werkzeug.test import EnvironBuilder, run_wsgi_app

from edu_pyramid import computer_settings
from edu_pyramid.store.database.backups import files
from tests.support.cast import Device, soup, words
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
        (("en5", "192.168.1.5"), ("en0", "172.16.4.9")),
        *(((vpn, "10.8.0.6"), ("eth0", "172.16.4.9")) for vpn in ("cscotun0", "gpd0", "NordLynx")),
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
    for action in ("tablets", "network", "new-address", "stop", "copy", "restore"):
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


def test_tablets_are_shut_out_at_another_address_until_an_adult_agrees(cast, adapters):
    def is_on():
        return soup(cast.teacher.get("/computer")).select_one(".switch")["aria-checked"] == "true"

    started_by_open(cast)
    adapters["wlan0"] = "10.0.0.7"
    cast.teacher.submit("/computer/tablets", join="on")
    assert is_on()
    adapters["wlan0"] = "192.168.4.4"
    assert not is_on()
    assert "cannot join until you agree" in words(cast.teacher.get("/classes"))
    adapters["wlan0"] = "10.0.0.7"
    assert is_on()
    assert "until you agree" not in words(cast.teacher.get("/classes"))


def test_an_adapter_that_has_lost_its_network_is_not_offered(cast, adapters, monkeypatch):
    adapters.update(wlan0="10.0.0.7", eth0="10.1.0.7")
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {"Wi-Fi": SimpleNamespace(isup=False)})
    old = [SimpleNamespace(address="10.0.0.7")]
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: {"Wi-Fi": old})
    assert on_cards(cast) == "10.1.0.7"


def test_only_the_first_account_saves_or_restores_a_copy(cast, tmp_path):
    child_id = cast.child_id
    started_by_open(cast)
    (tmp_path / "saved").write_bytes(cast.parent.post("/computer/copy").data)
    assert child_id in str(list(files.batches_in(tmp_path / "saved")))
    assert "sign in as sample-parent" in words(cast.teacher.get("/computer"))
    for path in ("/computer/copy", "/computer/restore"):
        assert cast.teacher.post(path).status_code == 403


@pytest.mark.parametrize(
    ("form", "told"),
    [
        ({}, "Choose a copy"),
        ({"copy": "../x"}, "Choose a copy"),
        ({"file": b"notes"}, "is damaged"),
    ],
)
def test_a_bad_choice_of_copy_is_explained(cast, form, told):
    started_by_open(cast)
    fields = {k: (BytesIO(v), "a.backup") if k == "file" else v for k, v in form.items()}
    assert told in words(cast.parent.submit("/computer/restore", **fields))


def test_whoever_owns_the_data_folder_gets_back_in_without_code_or_username(cast):
    def reset(code):
        new = {"username": username, "code": code, "new_password": "a new password"}
        return Device(cast.app).submit("/forgotten-password", **new).request.path

    assert cast.parent.username
    assert cast.guest.post("/forgotten-password/file").status_code == 404
    started_by_open(cast)
    elsewhere = {"environ_base": {"REMOTE_ADDR": "10.0.0.8"}}
    assert cast.guest.post("/forgotten-password/file", **elsewhere).status_code == 404
    file = Path(soup(cast.guest.submit("/forgotten-password/file")).select_one(".secret-link").text)
    _, code, *_, username = file.read_text(encoding="utf-8").splitlines()
    assert reset("3479 CDFH JKMN") == "/forgotten-password"
    os.utime(file, (0, 0))
    assert reset(code) == "/forgotten-password"
    file.touch()
    assert reset(code) == "/account/recovery-code"
    assert reset(code) == "/forgotten-password"
