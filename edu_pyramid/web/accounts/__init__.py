"""Adults' accounts: signing up, in and out, recovering and deleting."""
