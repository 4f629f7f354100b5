import ifaddr
import pytest

from edu_pyramid.errors import SetupError
from edu_pyramid.web.common import addresses
from edu_pyramid.web.setup import deployment
from tests.support.cast import words


@pytest.fixture
def network(monkeypatch):
    ips = [ifaddr.IP(ip, 24, "wifi") for ip in ("127.0.0.1", "172.17.0.1", "10.0.0.7")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("wifi", "wifi", ips)])
    return ips


def link(app, host):
    with app.test_request_context(base_url=f"http://{host}"):
        return addresses.public_url("join.enter_code")


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1", "[::1]", "0.0.0.0", "a.localhost"])
def test_this_computer_becomes_its_network_address(app, network, host):
    assert link(app, f"{host}:8000") == "http://10.0.0.7:8000/join"


def test_with_no_network_the_computers_name_is_used(app, network):
    network.clear()
    assert link(app, "localhost").endswith(".local/join")


def test_another_host_is_kept(app):
    assert link(app, "school.test:81") == "http://school.test:81/join"


def test_the_public_url_comes_first(app, monkeypatch):
    monkeypatch.setenv("EDU_PYRAMID_PUBLIC_URL", "https://maths.example.org/")
    deployment.init_app(app)
    assert link(app, "school.test") == "https://maths.example.org/join"


@pytest.mark.parametrize("url", ["example.org", "http://localhost", "http://[", "http://a.org/b"])
def test_an_unusable_public_url_is_refused(app, monkeypatch, url):
    monkeypatch.setenv("EDU_PYRAMID_PUBLIC_URL", url)
    with pytest.raises(SetupError, match="EDU_PYRAMID_PUBLIC_URL"):
        deployment.init_app(app)


@pytest.mark.parametrize(
    ("host", "reachable"),
    [("192.168.1.4", False), ("pc.local", False), ("pc", False), ("maths.example.org", True)],
)
def test_which_addresses_reach_home(app, host, reachable):
    with app.test_request_context(base_url=f"http://{host}"):
        assert addresses.reachable_from_home() == reachable


@pytest.mark.parametrize(("host", "warned"), [("127.0.0.1", True), ("0.0.0.0", False)])
def test_the_teacher_is_told_when_tablets_cannot_get_in(cast, network, host, warned):
    cast.app.config[addresses.LISTENS_ON] = host
    page = cast.teacher.get(f"/classes/{cast.classroom_id}/signing-in")
    assert ("Tablets cannot reach" in words(page)) == warned
    assert "localhost" not in page.text


@pytest.mark.parametrize(("by_make", "option"), [(True, "HOST=0.0.0.0"), (False, "--host 0.0.0.0")])
def test_the_advice_fits_the_command_that_started_the_server(cast, monkeypatch, by_make, option):
    monkeypatch.setenv("MAKELEVEL", "1")
    if not by_make:
        monkeypatch.delenv("MAKELEVEL")
    cast.app.config[addresses.LISTENS_ON] = "127.0.0.1"
    assert option in words(cast.teacher.get(f"/classes/{cast.classroom_id}/projector"))
