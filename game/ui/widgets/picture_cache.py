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
            del self._made[next(iter(self._made))]
        self._made[name] = make()

    def get(self, frame: Frame, name: Hashable, make: Callable[[], Surface]) -> Surface | None:
        picture = self._made.get(name)
        if picture is None:
            frame.deferred_work.append(partial(self._make, name, make))
        return picture
