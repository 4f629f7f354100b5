"""A child's record as a JSON file, out and in."""
