"""What the operating system lends: the window and the clipboard."""
