"""A child's whole record as a JSON file, out and in. docs/interfaces.md describes it."""

FORMAT = "edu-pyramid-child"
VERSION = 2
