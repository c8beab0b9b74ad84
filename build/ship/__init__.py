"""Builds the standalone game, and checks it as a player would meet it."""
