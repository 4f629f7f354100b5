"""Gathering the player state."""

from dataclasses import replace
from datetime import timedelta

from flask import current_app, session
from flask_babel import get_locale
from flask_wtf.csrf import generate_csrf

from edu_pyramid.learning import practice_time
from edu_pyramid.learning.pairs import pairs_of
from edu_pyramid.learning.path import MAIN_STEP, PATH, STEPS, Step, is_at_the_end
from edu_pyramid.learning.stages import Stage, all_by_heart, pairs_at
from edu_pyramid.learning.standing import Standing
from edu_pyramid.solitaire.cards import TOTALS
from edu_pyramid.store import codes, limits
from edu_pyramid.store.database import installation, now
from edu_pyramid.store.models import Game, Lesson
from edu_pyramid.store.play import game_events, games, kinds, lessons, waiting
from edu_pyramid.store.play.players import Player
from edu_pyramid.store.progress import badges, finds, history
from edu_pyramid.web.common import activity_list, dates, visitor
from edu_pyramid.web.play import companions, dealing, heartbeat, passes, types
from edu_pyramid.web.play.permission import Permission, bounds_of_today
from edu_pyramid.web.play.types import State

_MILLISECOND = timedelta(milliseconds=1)
RULES = types.Rules(
    deals_in_hand=limits.DEALS_IN_HAND,
    games_a_day=3,
    long_day_ms=7 * 60_000,
    longest_step_ms=practice_time.LONGEST_STEP_MS,
    break_ms=game_events.BREAK // _MILLISECOND,
    tens_to_learn=games.TENS_TO_LEARN,
)


def players_to_keep() -> list[str]:
    """A class's tablet keeps no pupil, since only the server can check their pictures."""
    who = visitor.current()
    if who.family or who.is_at_class_tablet:
        return [child.id for child in who.family]
    # A new key would rewrite the cookie behind the back of a sign-in.
    return [who.device] if "device" in session else []


def gather(granted: Permission, standing: Standing, deals: int, step: str | None = None) -> State:
    """Commit before it, since it deals, and after it, since it keeps what has been earned.

    With a `step` that the page asked for by name, the deals are for that step.
    """
    who, player, settings = visitor.current(), granted.player, granted.settings
    live = who.class_session if player.session_id else None
    is_asked = step in STEPS and not live
    hand = dealing.hand(player, standing, settings, 0 if is_asked else deals)
    for_step = replace(standing, set_step=step, set_pairs=(), is_played_again=True)
    asked_hand = dealing.hand(player, for_step, settings, deals) if is_asked else None

    found, waiting_games = finds.of(player, dates.zone()), _games(granted, standing)
    levels = badges.grow_badges(player, standing.findings)
    ten_first = sorted(levels, key=lambda pair: (pair.total != 10, pair.total, pair.low))
    traits = {
        "guest": player.child_id is None,
        "child": player.child_id and not who.pupil,
        "pupil": who.pupil,
        "session": live,
        "stations": live and live.stations,
    }
    is_new = not games.knows_how_to_play(player, waiting_games[0] if waiting_games else None)
    stops = _stops(standing)
    return State(
        installation=current_app.config[installation.IDENTITY],
        players=players_to_keep(),
        player=player.child_id or str(player.guest_key),
        face=types.Face(who.face.name, who.face.avatar) if who.face else None,
        traits=[trait for trait, applies in traits.items() if applies],
        session=player.session_id,
        signal=heartbeat.signal() if who.is_at_class_tablet else None,
        pass_=passes.issue(player),
        csrf=generate_csrf(),
        rules=RULES,
        language=str(get_locale()).replace("_", "-"),
        sound=who.wants_sound,
        access=who.access,
        picked=types.Pick(settings.picked_step or "", settings.piles),
        sheet_open=who.child.sheet_open is not False if who.child else None,
        sheet_pinned=settings.sheet_pinned,
        fading={total: dealing.fading(standing, settings, total) for total in TOTALS},
        allowance=granted.allowance,
        turn_ms=granted.turn_ms,
        companions=companions.of(player),
        partner=companions.key_in(player),
        games=list(map(stored_game, waiting_games)),
        begun_lesson=_begun(waiting.lesson(player)),
        times_taught=lessons.times_taught(player),
        day=standing.today.isoformat(),
        day_left_ms=(bounds_of_today()[1] - now()) // _MILLISECOND,
        today=_today(player),
        questions=standing.questions,
        later_questions=[] if who.pupil else _tomorrow(standing).questions,
        lesson=standing.lesson,
        quick=_quick(granted, standing),
        is_first_game=is_new and not granted.is_projector,
        is_guarded=standing.is_guarded,
        hand=hand,
        asked_hand=asked_hand,
        collection=companions.earnings(found),
        yesterday=found.yesterday,
        spots=found.spots,
        badges=[types.Badge(*pair, levels[pair]) for pair in ten_first],
        stops=[*stops, *_next_stop(stops[-1])],
        reached=stops[-1],
        has_bare_cards=not (standing.helped_pairs(10) or settings.frames_pinned),
        by_heart=[total for total in TOTALS if all_by_heart(total, standing.findings)],
    )


def stored_game(game: Game) -> types.StoredGame:
    return types.StoredGame(
        **game.deal.to_json(),
        level=game.level,
        step=game.step,
        id=game.id,
        token=game.token,
        code=game.code and codes.spaced(game.code),
        frames=game.frames,
        events=game.events,
        score=game.score,
        over=game.over,
        par=game.par,
        usual=game.usual,
        companion=companions.key_in(game),
    )


def _games(granted: Permission, standing: Standing) -> list[Game]:
    """A game that was begun may always be finished. An untouched deal must still be wanted."""
    player, settings, step = granted.player, granted.settings, standing.step
    if granted.leads_to_table and not settings.shared_deals:
        shape = (step.rows, step.total) if player.session_id and settings.step else None
        if carried := waiting.carry_over(player, shape):
            return [carried]

    def is_wanted(game: Game) -> bool:
        shape = game.step, game.rows, game.total, len(game.deal.pairs)
        # A deal that the path did not choose waits for the player, whatever its shape.
        suits = not game.step or shape == (step.key, step.rows, step.total, len(standing.pairs))
        is_outdated = settings.saved_at and game.started_at < settings.saved_at
        return suits and not (is_outdated or granted.is_done_for_today)

    return [game for game in waiting.games(player) if game.tries or is_wanted(game)]


def _begun(lesson: Lesson | None) -> types.Begun | None:
    return types.Begun(lesson.id, lesson.total, lesson.low, lesson.answers) if lesson else None


def _today(player: Player) -> types.Today:
    pieces = history.judged_since(player.sees, bounds_of_today()[0])
    return types.Today(
        [each.row.id for each in pieces if each.kind == kinds.PYRAMID.key and each.over],
        {each.row.id: each.evidence["ms"] for each in pieces if each.evidence},
    )


def _tomorrow(standing: Standing) -> Standing:
    return replace(standing, today=standing.today + timedelta(days=1))


def _quick(granted: Permission, standing: Standing) -> types.Quick:
    live = visitor.current().class_session if granted.player.session_id else None
    total, practise = standing.step.total, granted.settings.pairs
    # A round asks every pair of its total, and a teen's facts are taught one at a time.
    if standing.is_climbing and len(standing.pairs) < len(pairs_of(total)):
        total = 10
    # As a check for a whole class, it is the same for all.
    if live and not live.by_group:
        total, practise = STEPS[live.step or MAIN_STEP].total, ()
    fluent = [pair.low for pair in pairs_at(Stage.BY_HEART, standing.findings, total)]
    return types.Quick(total, fluent, practise)


def _stops(standing: Standing) -> list[types.Stop]:
    """The steps that the child has reached, in order.

    Make 5 on three rows is a stop only for a child who began there.
    """
    reached = standing.position.number
    began_there = any(game.step == PATH[0].key for game in standing.history)
    steps = list(PATH[: reached + 1])
    if is_at_the_end(steps[-1].key):
        steps += map(standing.climb.step_for, standing.climb.totals)
    first = 0 if began_there else min(1, reached)
    return [_stop(step, number) for number, step in enumerate(steps)][first:]


def _stop(step: Step, number: int) -> types.Stop:
    return types.Stop(*step, activity_list.step_name(step.rows, step.total, step.level), number)


def _next_stop(reached: types.Stop) -> list[types.Stop]:
    number = reached.number + 1
    return [_stop(PATH[number], number)] if number < len(PATH) else []
