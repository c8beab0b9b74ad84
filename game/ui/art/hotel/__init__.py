"""The hotel's public rooms, where the menus are, and what stands in them."""
