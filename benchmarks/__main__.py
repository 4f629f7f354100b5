"""Every benchmark, one after another, each in a process of its own: `make benchmarks`."""

import subprocess
import sys

BENCHMARKS = (
    *("solver", "dealer", "learning", "weekly", "term", "change", "robots", "report"),
    *("classroom", "bluff", "moves", "school", "school --no-past --no-rush", "growth", "page"),
    *(f"school --children=600 --no-rush {each}" for each in ("--server=gunicorn", "--postgres")),
)

for benchmark in BENCHMARKS:
    print(f"\n# {benchmark}", flush=True)
    subprocess.run([sys.executable, "-m", *f"benchmarks.{benchmark}".split()], check=True)
