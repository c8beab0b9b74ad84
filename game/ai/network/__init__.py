"""The three networks, and the features that each is told of a position."""
