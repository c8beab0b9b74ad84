"""What every screen is made with: the canvas, text, plates, and the routing of input to controls."""
