"""Invitations of every kind, and the sharing of a family that one kind begins."""
