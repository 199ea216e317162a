"""Starts the game as a player does, and prints a line at its first frame."""

import os
import sys


def launch(*arguments: str) -> None:
    """Answers as soon as the first frame is shown, which takes clicks."""
    import pygame

    class WatchedWindow(pygame.Window):
        def flip(self) -> None:
            super().flip()
            print(flush=True)
            os._exit(0)

    from game.cli import main

    vars(pygame).update(Window=WatchedWindow)
    main(list(arguments))


if __name__ == "__main__":
    launch(*sys.argv[1:])
