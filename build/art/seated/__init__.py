"""The large figures who sit across the table."""
