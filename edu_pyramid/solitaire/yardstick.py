"""What a result is judged against: the best score on its deal, and the usual one."""

from itertools import islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from edu_pyramid.solitaire import spotter
from edu_pyramid.solitaire.deal import Deal
from edu_pyramid.solitaire.solver import solve
from edu_pyramid.solitaire.table import Table

_SECONDS = 2.0
_PLAYS = 400


class Yardstick(NamedTuple):
    #: None where it could not be proven in time.
    par: int | None
    #: The spotter's mean score.
    usual: float


def measure(deal: Deal) -> Yardstick:
    solution = solve(Table.start(deal), _SECONDS)
    usual = fmean(islice(spotter.scores(deal, Random(0)), _PLAYS))
    return Yardstick(solution.par if solution.proven else None, usual)
