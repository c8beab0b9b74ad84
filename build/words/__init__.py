"""Keeps the catalogues of translations in step with the game's English."""
