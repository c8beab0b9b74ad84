"""How each level, and each yardstick, chooses its move."""
