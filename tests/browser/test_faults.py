"""A child plays on while the server can store nothing, and nothing is lost."""

from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect

from edu_pyramid.solitaire.moves import parse_move
from tests.browser.playing import open_deal, play_as_new_child, stored_game, tap_events
from tests.support import postgres
from tests.support.deals import whole_game
from tests.support.servers import Server

DEAL, EVENTS, _ = whole_game()
resource = pytest.importorskip("resource", reason="These need Linux's limits on a process.")


@contextmanager
def full_disk(server):
    """Every write to a file fails."""
    if not hasattr(resource, "prlimit"):
        pytest.skip("These need Linux's limits on a process.")
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)


@contextmanager
def stopped(cluster):
    cluster.stop()
    yield
    cluster.start()


@pytest.fixture
def server(request, browser, tmp_path):
    with ExitStack() as stack:
        cluster = None
        if request.param == "stopped PostgreSQL":
            if not postgres.programs():
                pytest.skip(postgres.MISSING)
            cluster = stack.enter_context(postgres.Cluster())
        server = stack.enter_context(Server(tmp_path / "data", cluster.url if cluster else ""))
        server.fault = stopped(cluster) if cluster else full_disk(server)
        yield server


@pytest.mark.parametrize("server", ["full disk", "stopped PostgreSQL"], indirect=True)
def test_play_goes_on_and_the_outbox_drains_afterwards(page, new_page, server):
    play_as_new_child(page)
    open_deal(page, DEAL)
    tap_events(page, EVENTS[:4])
    stored_game(page)
    with server.fault:
        with page.expect_response("**/events") as refusal:
            tap_events(page, EVENTS[4:10])
        assert refusal.value.status == 503
        expect(page.locator(".offline")).to_be_visible()
        newcomer = new_page()
        assert newcomer.goto("/play").status == 503
        expect(newcomer.get_by_text("The server cannot save anything just now")).to_be_visible()
    stored = [event for event in stored_game(page)["events"] if "move" in event]
    assert [parse_move(e["move"]) for e in stored] == [parse_move(e["move"]) for e in EVENTS[:10]]
    assert newcomer.goto("/play").status == 200
