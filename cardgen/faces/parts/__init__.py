"""Conversion of each part of a frame into marks."""
