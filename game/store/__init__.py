"""What is kept between runs: the game in progress, the history, settings and statistics."""
