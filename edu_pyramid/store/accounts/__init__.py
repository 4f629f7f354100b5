"""Adults, their children, and how they sign in, invite each other and share a family."""
