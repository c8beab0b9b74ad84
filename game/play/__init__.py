"""The game in progress, and the process that thinks for the computer and the coach."""
