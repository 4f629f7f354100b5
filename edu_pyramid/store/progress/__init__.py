"""What a child's play shows: their history, their standing, their badges, and a class's grid."""
