"""A parent's pages: their children, and how each is getting on."""
