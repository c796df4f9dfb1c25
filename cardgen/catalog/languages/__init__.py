"""Phrase catalogues, and a project's editions in other languages."""
