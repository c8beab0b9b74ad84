"""Play between two computers."""
