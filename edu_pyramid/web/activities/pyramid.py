"""The page with the table on it. It comes with the player state, so that it opens at once."""

from dataclasses import asdict

from flask import redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from edu_pyramid.solitaire.events import is_try
from edu_pyramid.store import limits
from edu_pyramid.store.database import db
from edu_pyramid.store.play import games, kinds
from edu_pyramid.store.play.games import Dealt
from edu_pyramid.web.activities import blueprint
from edu_pyramid.web.common import activity_list, visitor
from edu_pyramid.web.common.rates import count_play, require_within
from edu_pyramid.web.play import permission, state
from edu_pyramid.web.play.types import State, StoredGame, as_json

#: With one of these in its address, the table was opened from the child's home.
_WISHES = {"today", "step", "with"}
#: A class opens its tables all at once, so its pages fill their hands later.
_DEALS_IN_SESSION = 2


@blueprint.get("/play")
def table() -> ResponseReturnValue:
    if "guest" in request.args:
        session[visitor.AS_GUEST] = True
        return redirect(url_for("activities.table"))
    granted = permission.ask(kinds.PYRAMID.key)
    player = granted.player
    require_within(limits.NEW_GAMES, player.child_id)
    visitor.keep_signed_in()
    db.session.commit()
    granted.require()
    standing = granted.read_standing()
    db.session.commit()
    deals = _DEALS_IN_SESSION if player.session_id else limits.DEALS_IN_HAND
    gathered = state.gather(granted, standing, deals, request.args.get("step"))
    # The page's script chooses for a wish. A plain address must also serve a program with none.
    is_plain, game = _WISHES.isdisjoint(request.args), _own_game(gathered)
    if is_plain and game is None:
        db.session.commit()
        granted.require_new_game()
        count_play(player.child_id, player.guest_key)
        dealt = Dealt.from_json(asdict(gathered.hand.deals[0]))
        frames = list(gathered.fading[dealt.deal.variant.total].frames)
        game = state.stored_game(games.start(player, dealt, frames))
        gathered.games.insert(0, game)
    db.session.commit()
    return draw_table(gathered, game if is_plain else None)


def _own_game(gathered: State) -> StoredGame | None:
    """As in static/play/next.js, a game that was begun comes before an untouched deal."""
    own = [game for game in gathered.games if game.companion == gathered.partner]
    begun = (game for game in own if any(map(is_try, game.events)))
    return next(begun, own[0] if own else None)


def draw_table(
    gathered: State | None, game: StoredGame | None, projector: str | None = None
) -> str:
    """`projector` is the id of the class whose projector shows it."""
    return render_template(
        "activities/pyramid/table.html",
        state=as_json(gathered),
        game=game,
        steps=activity_list.named_steps(),
        projector=projector,
    )
