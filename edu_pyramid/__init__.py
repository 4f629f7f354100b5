"""Edu Pyramid: a pyramid solitaire that teaches the pairs that make ten."""
