"""What the routes share. A module with an `init_app` is set up by the factory."""
