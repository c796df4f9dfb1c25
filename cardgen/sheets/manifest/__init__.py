"""The manifest of a print, and the selection of copies for a partial print or a reprint."""
