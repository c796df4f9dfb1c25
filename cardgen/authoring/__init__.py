"""Creates a project, and imports cards from a spreadsheet."""
