"""Build cards from a pack's entries: their text, appearance and behaviour."""
