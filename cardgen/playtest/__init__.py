"""Connects the catalog to the engine: scenarios, statistics and the verdict."""
