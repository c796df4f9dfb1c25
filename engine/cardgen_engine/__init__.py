"""Plays card games. The names exported here are the whole public API for game scripts."""

from cardgen_engine.kernel.pieces import Card, Zone
from cardgen_engine.kernel.table import Player, Table

__all__ = ["Card", "Player", "Table", "Zone"]
