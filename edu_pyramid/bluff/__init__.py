"""Bluff pyramid: its rules, each seat's view and its robots, free of any framework."""
