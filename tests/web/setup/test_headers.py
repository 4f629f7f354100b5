import pytest

from tests.support.cast import PASSWORD, soup
from tests.support.deals import whole_game


@pytest.fixture
def pages(cast):
    cast.tablet.play(*whole_game()[:2])
    child = f"/family/children/{cast.child_id}"
    paths = ("/", "/play", "/signup", "/signin", "/unlock", "/account", "/family", "/missing")
    return [cast.parent.get(path) for path in (*paths, child, f"{child}/edit")]


def test_pages_send_a_strict_policy_and_are_never_cached(pages):
    for page in pages:
        policy = page.headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy
        assert "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy
        assert page.headers["X-Content-Type-Options"] == "nosniff"
        assert page.headers["Cache-Control"] == "no-store"


def test_pages_hold_nothing_that_the_policy_would_block(pages):
    for page in pages:
        inline = "style, [style], script:not([src]):not([type='application/json'])"
        assert not soup(page).select(inline), page.request.path


def test_every_file_that_a_page_loads_is_served_here(cast, pages):
    tags = [tag for page in pages for tag in soup(page).select("link, script[src], use")]
    addresses = {(tag.get("href") or tag["src"]).split("#")[0] for tag in tags}
    assert addresses
    for address in addresses:
        assert address.startswith(("/static/", "/manifest"))
        assert cast.guest.get(address).status_code == 200, address


def test_the_cookie_is_hidden_from_scripts_and_other_sites_and_outlasts_the_browser(cast):
    cookie = cast.parent.client.get_cookie("edu_pyramid")
    assert cookie.http_only
    assert cookie.same_site == "Lax"
    assert cookie.expires


def test_a_form_without_its_csrf_token_is_refused(cast):
    fields = {"username": cast.parent.username, "password": PASSWORD, "name": "Sample"}
    for path in ("/signup", "/signin", "/signout", "/family/add-child"):
        assert cast.parent.client.post(path, data=fields).status_code == 400
