"""Getting in to a class: the children's pages, the teacher's cards, and the link to home."""
