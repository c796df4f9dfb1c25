"""Tuck boxes: their nets, their artwork and box.pdf."""
