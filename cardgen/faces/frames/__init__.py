"""Loading of frames, and evaluation of their formulas for one side of a card."""
