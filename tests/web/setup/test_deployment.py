import pytest
from flask import request

from edu_pyramid.errors import SetupError
from edu_pyramid.store import limits
from edu_pyramid.web.common.addresses import PUBLIC_URL
from edu_pyramid.web.setup import deployment
from tests.support.cast import PASSWORD, Device, soup, words

FORWARDED = {"X-Forwarded-For": "198.51.100.1, 203.0.113.9", "X-Forwarded-Proto": "https"}


@pytest.fixture
def configure(app, monkeypatch):
    def start_with(name, value):
        monkeypatch.setenv(f"EDU_PYRAMID_{name}", value)
        deployment.init_app(app)

    return start_with


@pytest.mark.parametrize(
    ("proxies", "address", "secure"),
    [("", "127.0.0.1", False), ("1", "203.0.113.9", True), ("2", "198.51.100.1", True)],
)
def test_only_the_configured_proxies_are_trusted(app, configure, proxies, address, secure):
    configure("PROXIES", proxies)
    with app.test_client() as client:
        cookie = client.get("/signin", headers=FORWARDED).headers["Set-Cookie"]
        assert (request.remote_addr, "; Secure" in cookie) == (address, secure)


def test_an_https_address_makes_cookies_secure_whatever_the_proxy_says(app):
    app.config[PUBLIC_URL] = "https://maths.example.org"
    assert "; Secure" in app.test_client().get("/signin").headers["Set-Cookie"]


@pytest.mark.parametrize("name", ["PROXIES", "SIGN_UPS"])
def test_a_mistyped_setting_stops_the_start(configure, name):
    with pytest.raises(SetupError, match=f"EDU_PYRAMID_{name} must be"):
        configure(name, "no")


def sign_up(app, username, next_page):
    device = Device(app)
    token = soup(device.get("/signin")).select_one("[name=csrf_token]")["value"]
    fields = {"username": username, "password": PASSWORD, "csrf_token": token}
    return device.client.post("/signup", query_string={"next": next_page}, data=fields)


@pytest.mark.parametrize("next_page", ["", "/family", "/invitation/", "/invitation/MADEUP"])
def test_closed_sign_ups_turn_away_the_uninvited(app, configure, next_page):
    configure("SIGN_UPS", "closed")
    refusal = sign_up(app, "stranger", next_page)
    assert refusal.status_code == 403
    assert "by invitation" in words(refusal)
    assert "/signup" not in Device(app).get("/signin").text


def test_an_invitation_admits_a_few_accounts_while_sign_ups_are_closed(cast, configure):
    offer, allowed = f"/invitation/{cast.parent.invite()}", limits.SIGN_UPS_PER_INVITATION.attempts
    configure("SIGN_UPS", "closed")
    replies = [sign_up(cast.app, f"sample-{n}", offer).status_code for n in range(allowed + 1)]
    assert replies == [302] * allowed + [403]
