"""Hints, warnings, review, lessons and puzzles: everything that teaches. It sees only what the player may see."""
