"""Pictures: the deck, the felt and the characters."""
