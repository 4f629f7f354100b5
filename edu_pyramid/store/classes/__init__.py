"""Classes, their pupils, joining them, and the sessions that a teacher leads."""
