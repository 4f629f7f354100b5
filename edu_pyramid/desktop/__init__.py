"""`edu-pyramid open`, and the double-click app: a server that is run from its own pages."""
