"""Phase 1 on 64-bit sets of cards, many positions at once."""
