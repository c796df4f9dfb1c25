"""Text shaping and line layout."""
