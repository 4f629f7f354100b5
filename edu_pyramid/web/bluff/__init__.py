"""Bluff pyramid in the browser."""
