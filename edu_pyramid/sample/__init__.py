"""Sample data for the demo: simulated children, playing through the real rules and store."""
