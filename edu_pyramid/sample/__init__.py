"""Sample data for the demo: simulated children, playing through the real rules and store."""

from edu_pyramid.sample.playing import play

__all__ = ["play"]
