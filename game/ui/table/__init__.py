"""The card table: what is shown, where it belongs, and how the picture catches up with the rules."""
