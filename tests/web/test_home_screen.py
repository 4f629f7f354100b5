import struct

from tests.support.cast import soup


def size_of_png(reply):
    assert (reply.mimetype, reply.data[1:4]) == ("image/png", b"PNG")
    return "{}x{}".format(*struct.unpack(">II", reply.data[16:24]))


def test_the_manifest_opens_the_front_page_without_bars_and_its_icons_are_as_stated(cast):
    link = soup(cast.guest.get("/play")).select_one("link[rel=manifest]")
    manifest = cast.guest.get(link["href"]).json
    assert (manifest["start_url"], manifest["display"]) == ("/", "standalone")
    sizes = [size_of_png(cast.guest.get(icon["src"])) for icon in manifest["icons"]]
    assert sizes == [icon["sizes"] for icon in manifest["icons"]]
    assert {"192x192", "512x512"} <= set(sizes)


def test_an_old_ipad_finds_its_icon_and_fills_the_screen(cast):
    page = soup(cast.guest.get("/"))
    icon = cast.guest.get(page.select_one("link[rel=apple-touch-icon]")["href"])
    assert size_of_png(icon) == "180x180"
    assert page.select_one("meta[name=apple-mobile-web-app-capable]")["content"] == "yes"
