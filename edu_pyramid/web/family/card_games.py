"""A parent's notes of games played with real cards."""

from flask import abort, current_app, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from itsdangerous import BadData
from wtforms import DateField, IntegerField
from wtforms.validators import InputRequired, NumberRange, ValidationError

from edu_pyramid.solitaire.deal import Variant
from edu_pyramid.store import limits
from edu_pyramid.store.database import db
from edu_pyramid.store.play import card_games
from edu_pyramid.web.common import dates, messages, signing
from edu_pyramid.web.common.languages import lazy_gettext
from edu_pyramid.web.common.loaders import load_own_child
from edu_pyramid.web.family import blueprint
from edu_pyramid.web.forms.fields import Form

_NOT_A_SCORE = lazy_gettext("Type the number of cards left, from 0 to 21.")


class CardGameForm(Form):
    score = IntegerField(
        lazy_gettext("Cards left in the pyramid"),
        [InputRequired(_NOT_A_SCORE), NumberRange(0, Variant().size, _NOT_A_SCORE)],
        description=lazy_gettext("0 means that the pyramid was cleared."),
    )
    played_on = DateField(lazy_gettext("Day"), [InputRequired(lazy_gettext("Choose a day."))])

    def validate_played_on(self, field: DateField) -> None:
        today = dates.today()
        if field.data and not today - limits.OLDEST_CARD_GAME <= field.data <= today:
            raise ValidationError(_("Choose today or a recent day."))


@blueprint.route("/family/children/<child_id>/card-games", methods=["GET", "POST"])
def note_card_game(child_id: str) -> ResponseReturnValue:
    child = load_own_child(child_id)
    form = CardGameForm(played_on=dates.today())
    if form.validate_on_submit() and form.played_on.data and form.score.data is not None:
        if limits.CARD_GAMES.allows(child.id):
            card_games.add(child.id, form.played_on.data, form.score.data)
            db.session.commit()
            flash(_("The game is noted."))
            return redirect(url_for("reports.show", subject_id=child.id))
        form.refuse(form.score, _("That is as many games as can be noted in one day."))
    return render_template("family/card_game.html", form=form, child=child)


@blueprint.post("/family/children/<child_id>/card-games/<card_game_id>/delete")
def remove_card_game(child_id: str, card_game_id: str) -> ResponseReturnValue:
    child = load_own_child(child_id)
    removed = card_games.remove(child.id, card_game_id)
    db.session.commit()
    if removed:
        undo = url_for("family.put_back_card_game", child_id=child.id)
        messages.flash_with_undo(
            _("The game is removed."), undo, game=_signer(child.id).dumps(removed)
        )
    return redirect(url_for("reports.show", subject_id=child.id))


@blueprint.post("/family/children/<child_id>/card-games/put-back")
def put_back_card_game(child_id: str) -> ResponseReturnValue:
    child = load_own_child(child_id)
    life = int(limits.UNDO_LIFE.total_seconds())
    try:
        removed = _signer(child.id).loads(request.form.get("game", ""), max_age=life)
    except BadData:
        abort(400, _("This can no longer be undone."))
    card_games.put_back(child.id, removed)
    db.session.commit()
    flash(_("The game is back."))
    return redirect(url_for("reports.show", subject_id=child.id))


def _signer(child_id: str) -> signing.Serializer:
    """The Undo button carries the removed game, so the server keeps nothing of it."""
    return signing.Serializer(current_app.config["SECRET_KEY"], f"card-game:{child_id}")
