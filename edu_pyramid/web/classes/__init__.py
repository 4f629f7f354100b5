"""A teacher's classes, and the children in them."""
