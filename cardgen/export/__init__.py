"""Exports for print services and virtual tabletops."""
