"""The fonts, icons and images that a page embeds."""
