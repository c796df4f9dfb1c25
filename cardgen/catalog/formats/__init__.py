"""The pydantic models of each file format."""
