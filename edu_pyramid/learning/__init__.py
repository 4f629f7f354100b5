"""What a child knows, and what comes next. docs/learning.md gives the method."""
