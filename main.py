"""Starts Bezique."""

import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()  # in an executable, the thinking process enters here too
    from game.cli import main

    sys.exit(main())
