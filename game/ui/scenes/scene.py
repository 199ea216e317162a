"""What every scene can do."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

import pygame

from game.ui.graphics.canvas import Canvas

if TYPE_CHECKING:
    from game.ui.app import App


class Scene(ABC):
    is_overlay = False  # Whether the scene below stays in view.
    is_modal = True  # If not, the scene below keeps its controls and the events.

    def __init__(self, app: App) -> None:
        self.app = app

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def on_pointer(self, event: pygame.Event) -> None:
        """A mouse event that no control took. The pointer's place is in `app.controls`."""

    def on_key(self, key: str) -> bool:
        """Whether the scene used the key; if not, the controls get it."""
        return False

    def pass_time(self, seconds: float) -> None:
        """Only while the scene is active and the window has the focus."""

    def update(self) -> None:
        """Once in each turn of the loop, after the workers' answers have come in."""

    def suspend(self) -> None:
        """The player has turned to something else."""

    def close(self) -> None:
        """The scene leaves the stack."""

    def back(self) -> None:
        self.app.scenes.pop()
