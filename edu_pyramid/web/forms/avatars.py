"""What each animal in static/art/avatars.svg is called."""

from wtforms import RadioField, SelectChoice

from edu_pyramid.store.accounts.children import AVATARS
from edu_pyramid.web.common.languages import lazy_gettext

AVATAR_NAMES = {
    "fox": lazy_gettext("Fox"),
    "owl": lazy_gettext("Owl"),
    "cat": lazy_gettext("Cat"),
    "dog": lazy_gettext("Dog"),
    "panda": lazy_gettext("Panda"),
    "frog": lazy_gettext("Frog"),
    "lion": lazy_gettext("Lion"),
    "rabbit": lazy_gettext("Rabbit"),
    "bear": lazy_gettext("Bear"),
    "penguin": lazy_gettext("Penguin"),
    "pig": lazy_gettext("Pig"),
    "koala": lazy_gettext("Koala"),
    "monkey": lazy_gettext("Monkey"),
    "elephant": lazy_gettext("Elephant"),
    "tiger": lazy_gettext("Tiger"),
    "mouse": lazy_gettext("Mouse"),
    "whale": lazy_gettext("Whale"),
    "bee": lazy_gettext("Bee"),
    "turtle": lazy_gettext("Turtle"),
    "octopus": lazy_gettext("Octopus"),
    "cow": lazy_gettext("Cow"),
    "duck": lazy_gettext("Duck"),
    "horse": lazy_gettext("Horse"),
    "sheep": lazy_gettext("Sheep"),
    "fish": lazy_gettext("Fish"),
    "crab": lazy_gettext("Crab"),
    "snail": lazy_gettext("Snail"),
    "ladybird": lazy_gettext("Ladybird"),
    "giraffe": lazy_gettext("Giraffe"),
    "zebra": lazy_gettext("Zebra"),
    "hippo": lazy_gettext("Hippo"),
    "dinosaur": lazy_gettext("Dinosaur"),
}


def field(description: str = "") -> RadioField:
    choices = [SelectChoice(avatar, AVATAR_NAMES[avatar]) for avatar in AVATARS]
    return RadioField(lazy_gettext("Animal"), description=description, choices=choices)
