"""What each picture in static/art/pictures.svg is called."""

from edu_pyramid.web.common.forms import lazy_gettext

PICTURE_NAMES = {
    "apple": lazy_gettext("Apple"),
    "ball": lazy_gettext("Ball"),
    "boat": lazy_gettext("Boat"),
    "cake": lazy_gettext("Cake"),
    "car": lazy_gettext("Car"),
    "drum": lazy_gettext("Drum"),
    "flower": lazy_gettext("Flower"),
    "house": lazy_gettext("House"),
    "key": lazy_gettext("Key"),
    "kite": lazy_gettext("Kite"),
    "moon": lazy_gettext("Moon"),
    "sun": lazy_gettext("Sun"),
}
