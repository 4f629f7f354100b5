"""A position, as it is written: a deal and the moves made so far."""

from collections.abc import Mapping
from typing import cast

from edu_pyramid.errors import InputError, quoted
from edu_pyramid.solitaire.deal import parse_deal
from edu_pyramid.solitaire.table import Replay, Table, replay_moves


def replay_position(position: object) -> Replay:
    deal = parse_deal(position)
    moves = cast(Mapping[str, object], position).get("moves", [])
    if not isinstance(moves, list):
        raise InputError(f'"moves" must be a list, not {quoted(moves)}')
    return replay_moves(deal, moves)


def parse_position(position: object) -> Table:
    table, illegal, fault = replay_position(position)
    if illegal is not None:
        raise InputError(f"move {illegal}: {fault}")
    return table
