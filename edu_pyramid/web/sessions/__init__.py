"""A live class session: the teacher's board, the projector, and the children's side of it."""
