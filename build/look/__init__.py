"""Pictures of the running game."""
