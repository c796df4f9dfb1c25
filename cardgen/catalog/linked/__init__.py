"""Convert spreadsheet records to a pack's cards, for linked packs, direct printing and imports."""
