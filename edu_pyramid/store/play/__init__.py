"""What children play. `kinds.py` lists every kind, and `transfer` exports and imports them."""
