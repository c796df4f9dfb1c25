"""Remove what an author does not see in a file and would not publish: metadata and comments."""
