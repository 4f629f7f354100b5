"""What the routes of several features call."""
