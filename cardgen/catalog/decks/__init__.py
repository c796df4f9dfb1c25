"""Build a deck from selected packs, colours and counts, and compute its statistics."""
