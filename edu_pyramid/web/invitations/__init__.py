"""Opening and accepting invitations of every kind."""
