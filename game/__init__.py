"""Two-pack Bezique against the computer."""

VERSION = "1.0.0"
