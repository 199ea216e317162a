"""What every scene can do."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from types import MappingProxyType

from game.play.puzzle_pool import PuzzleSpec
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.canvas import Screen
from game.ui.pointer import PointerEvent
from game.ui.routes import Back
from game.ui.widgets.frame import Frame
from game.ui.widgets.text_field import TextField


class Scene(ABC):
    is_overlay = False  # Whether the scene below stays in view.
    has_cursor = False  # Whether the keys have somewhere to be besides the buttons.
    draws_own_sky = False
    text_fields: tuple[TextField, ...] = ()
    district = ""  # The kind whose sky is behind it. Without one, it keeps that of the scene below.
    tune = ""  # Without one, the district's.
    orders: Mapping[PuzzleSpec, int] = MappingProxyType({})  # The puzzles to keep ready while it is open.

    def __init__(self, context: Context) -> None:
        self.context = context

    def on_pointer(self, event: PointerEvent) -> None:
        """The scene gets the pointer's events that no control took."""

    def on_commands(self, commands: list[Command]) -> bool:
        """Returns whether the scene used a key that stands for these commands. If not, the controls get it."""
        return False

    def on_digit(self, digit: str) -> bool:
        """Returns whether the scene took the digit as text."""
        return False

    def pass_time(self, seconds: float) -> None:
        """Time passes for a scene only while it is on top and the window has the focus."""

    def update(self) -> None:
        """The loop calls this once a turn while the scene is on top, after the events and the jobs' answers."""

    def lay_out(self, screen: Screen) -> None:
        """This comes before each frame, for a scene whose input depends on where things lie."""

    @abstractmethod
    def draw(self, frame: Frame) -> None:
        """Drawing reads the scene and changes nothing in it."""

    def suspend(self) -> None:
        """The player has turned to something else."""

    def resume(self) -> None:
        """The scene over it has gone."""

    def close(self) -> None:
        """The scene leaves the stack."""

    def back(self) -> None:
        self.context.go(Back())
