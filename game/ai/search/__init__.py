"""Looking ahead in phase 1: by one move, and through worlds that fit what a seat knows."""
