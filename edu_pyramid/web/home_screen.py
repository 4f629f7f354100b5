"""The web app manifest: the name and icon on a tablet's home screen, and no browser bars."""

from flask import Blueprint, Response, jsonify, url_for

blueprint = Blueprint("home_screen", __name__)

FELT = "#1f6f5c"
#: By width. An iPad takes the first, which base.html also names.
ICONS = {size: f"art/icon-{size}.png" for size in (180, 192, 512)}


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    response = jsonify(
        name="Edu Pyramid",
        start_url=url_for("front.index"),
        scope=url_for("front.index"),
        display="standalone",
        background_color=FELT,
        theme_color=FELT,
        icons=[
            {
                "src": url_for("static", filename=filename),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": "any maskable",
            }
            for size, filename in ICONS.items()
        ],
    )
    response.mimetype = "application/manifest+json"
    response.headers["Cache-Control"] = "max-age=86400"
    return response
