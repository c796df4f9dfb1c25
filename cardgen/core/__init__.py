"""Shared infrastructure: diagnostics, limits, tracked inputs, the cache, artifacts and progress."""
