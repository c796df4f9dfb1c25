"""Imposition: the positions of pieces, cut marks and margin items on sheets."""
