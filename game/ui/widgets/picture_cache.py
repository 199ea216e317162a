"""Costly pictures are made between frames, so that a page opens at once and then fills."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import Surface

from game.ui.widgets.frame import Frame


class PictureCache:
    def __init__(self, most_kept: int) -> None:
        self._made: dict[Hashable, Surface] = {}
        self._most_kept = most_kept

    def _make(self, name: Hashable, make: Callable[[], Surface]) -> None:
        if len(self._made) >= self._most_kept:
            oldest = next(iter(self._made))
            del self._made[oldest]
        self._made[name] = make()

    def get(self, frame: Frame, name: Hashable, make: Callable[[], Surface]) -> Surface | None:
        """Returns the picture if it has been made, and otherwise asks the frame to have it made."""
        picture = self._made.get(name)
        if picture is None:
            frame.deferred_work.append(partial(self._make, name, make))
        return picture
