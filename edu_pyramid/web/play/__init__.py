"""The child's table, and the API that it talks to."""
