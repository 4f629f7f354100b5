"""Builds the home edition: `make site`."""
