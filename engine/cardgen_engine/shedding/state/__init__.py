"""The state of a shedding game, and the interfaces that the rules call."""
