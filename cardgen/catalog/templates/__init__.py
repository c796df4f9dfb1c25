"""Sandboxed Jinja with resource limits."""
