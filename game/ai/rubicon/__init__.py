"""Rubicon's network and search. They count faces, since a set of 128 cards does not fit the bitboards."""
