"""`Player` implementations: two bots, a scripted player, and one that delegates its decisions."""
