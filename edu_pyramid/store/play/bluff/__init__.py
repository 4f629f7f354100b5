"""Bluff tables in the database."""
