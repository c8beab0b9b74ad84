"""Puzzles: the room where one is chosen, the table, and the play that a count is made from."""
