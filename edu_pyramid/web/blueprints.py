"""Every blueprint. Each has its module's name, or its package's where that is `routes`."""

from edu_pyramid.web import front, home_screen, mine, printables, progress, quick
from edu_pyramid.web.accounts import privacy, recovery
from edu_pyramid.web.accounts import routes as accounts
from edu_pyramid.web.bluff import api as bluff_api
from edu_pyramid.web.bluff import in_class as bluff_in_class
from edu_pyramid.web.bluff import routes as bluff
from edu_pyramid.web.classes import adding, pupils
from edu_pyramid.web.classes import routes as classes
from edu_pyramid.web.family import card_games, sharing
from edu_pyramid.web.family import routes as family
from edu_pyramid.web.invitations import routes as invitations
from edu_pyramid.web.join import cards, home_links
from edu_pyramid.web.join import routes as join
from edu_pyramid.web.play import deals, games
from edu_pyramid.web.play import routes as play
from edu_pyramid.web.report import routes as report
from edu_pyramid.web.sessions import board, following, projector, stations, summary
from edu_pyramid.web.transfer import routes as transfer

_FOR_EVERYONE = (front, home_screen, printables, bluff, bluff_api, bluff_in_class)
_FOR_CHILDREN = (play, games, deals, quick, mine, join, following, stations)
_FOR_ADULTS = (accounts, recovery, privacy, invitations, report, home_links)
_FOR_PARENTS = (family, sharing, card_games, transfer)
_FOR_TEACHERS = (classes, adding, pupils, cards, board, projector, summary, progress)

BLUEPRINTS = [
    module.blueprint
    for module in (*_FOR_EVERYONE, *_FOR_CHILDREN, *_FOR_ADULTS, *_FOR_PARENTS, *_FOR_TEACHERS)
]
