"""The site's pages: their view models, templates and search index."""
