"""Game-independent bots: each takes a `DecisionRequest` and returns an option index."""
