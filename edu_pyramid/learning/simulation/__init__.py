"""Simulated children whose knowledge is known, for the sample family, tests and benchmarks.

They play by the real rules, and prove nothing about real children.
"""

from edu_pyramid.learning.simulation.child import SimulatedChild, Task, Timing, Way, step_by_step
from edu_pyramid.learning.simulation.kinds import Kind, Mix, make_child, make_mixed_child

__all__ = [
    "Kind",
    "Mix",
    "SimulatedChild",
    "Task",
    "Timing",
    "Way",
    "make_child",
    "make_mixed_child",
    "step_by_step",
]
