"""The document that the book and the site share, and each part that is derived for it."""
