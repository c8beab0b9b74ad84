"""The recipe that draws the cards, portraits, title figures and icon in assets/."""
