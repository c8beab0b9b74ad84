"""The rules of Bezique, a seat's view and the game record. Standard library only."""
