"""Adults' accounts: signing up, in and out, recovering, sharing and deleting."""
