"""Parse a spreadsheet into one record per card, for direct printing, linked packs and imports."""
