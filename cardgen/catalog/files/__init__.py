"""Locate a project's files, and parse YAML into validated values with line numbers."""
