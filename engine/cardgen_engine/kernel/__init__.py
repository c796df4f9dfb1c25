"""The types that all games share. This package imports nothing else from the engine."""
