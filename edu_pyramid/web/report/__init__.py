"""A child's report, for their parents and their teachers."""
