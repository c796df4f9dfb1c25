"""The shedding family of games, in which the first player to run out of cards wins.

Only `rulesets` imports this package.
"""
