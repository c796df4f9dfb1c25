"""Crazy Eights: play a matching card, or draw."""
