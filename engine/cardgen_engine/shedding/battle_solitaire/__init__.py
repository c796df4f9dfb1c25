"""Battle Solitaire: each player plays a face-down deck onto a shared grid."""
