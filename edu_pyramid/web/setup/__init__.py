"""What every request passes through. The factory calls each module's `init_app`."""
