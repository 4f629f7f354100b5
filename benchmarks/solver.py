"""The solver's time and memory on shuffled deals, beside a search with no pruning."""

import argparse
import math
import resource
import sys
from collections.abc import Callable
from random import Random
from statistics import fmean, quantiles
from time import process_time

from edu_pyramid.solitaire.deal import PILES, Variant, shuffle
from edu_pyramid.solitaire.solver import solve
from edu_pyramid.solitaire.solver.bound import Pyramid
from edu_pyramid.solitaire.solver.takes import discarded, takes
from edu_pyramid.solitaire.table import Table

UNPRUNED_STATES = 20_000


def unpruned(table: Table) -> bool:
    """Whether par is proven within the cap by trying every move, on the solver's own states."""
    pyramid, stock = Pyramid(table), [card.rank for card in table.stock]
    waiting, seen = [(pyramid.shape, 0, (0,) * len(table.piles), len(stock))], set()
    while waiting and len(seen) < UNPRUNED_STATES:
        shape, turned, piles, left = state = waiting.pop()
        if not shape:
            return True
        if state not in seen:
            seen.add(state)
            for index in range(len(piles)) if left else ():
                waiting.append((shape, stock[-left], discarded(piles, index, turned), left - 1))
            waiting += [(*take[1:], left) for take in takes(pyramid, shape, turned, piles)]
    return not waiting


def report(name: str, proves: Callable[[Table], bool], tables: list[Table]) -> None:
    times, proven = [], 0
    for table in tables:
        start = process_time()
        proven += proves(table)
        times.append(1000 * (process_time() - start))
    p95 = quantiles(times, n=20, method="inclusive")[-1]
    print(
        f"{name:22} proven {proven / len(tables):6.1%}  mean {fmean(times):6.1f} ms  "
        f"95th percentile {p95:6.1f} ms  longest {max(times):5.0f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--total", type=int, default=10, choices=(10, 20))
    options = parser.parse_args()
    for piles in PILES:
        variant, random = Variant(piles, 6, options.total), Random(0)
        tables = [Table.start(shuffle(variant, random)) for _ in range(options.deals)]
        report(f"{piles} pile(s), solver", lambda table: solve(table).proven, tables)
        report(f"{piles} pile(s), no pruning", unpruned, tables)
    # Linux counts in kilobytes, and macOS in bytes.
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit
    print(f"Peak memory: {math.ceil(peak / 1e6)} MB")


if __name__ == "__main__":
    main()
