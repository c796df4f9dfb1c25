"""Turns the counts from many games into estimates with confidence intervals."""
