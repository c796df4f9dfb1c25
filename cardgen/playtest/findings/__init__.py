"""Turns statistics into findings, each with a cause and a remedy."""
