"""The two ways from a display list to the screen, and the choice between them."""
