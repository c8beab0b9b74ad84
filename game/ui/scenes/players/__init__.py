"""The people who share the computer: choosing one, changing one, and seating two at a game."""
