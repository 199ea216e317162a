"""The controls of the last frame, and which of them the pointer or the keyboard is on."""

from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.points import Point
from game.ui.commands import DIRECTIONS, Command
from game.ui.pointer import Button
from game.words import Words

Action = Callable[[], object]
ControlId = tuple[Command, Hashable]
NOWHERE = (-1, -1)
_COST_OF_STRAYING = 3  # For an arrow key, a distance to the side counts so many times one straight ahead.


@dataclass(frozen=True)
class Control:
    command: Command
    rect: FRect
    action: Action | None  # None while it is disabled.
    item: Hashable = None  # Tells several controls of one command apart.
    label: Words | None = None  # This and the tip, where they are not the command's own.
    tip: Words | None = None
    middle_action: Action | None = None
    drag: Callable[[Point], None] | None = None
    on_arrow: Callable[[int], None] | None = None  # What the left and right arrows do to it.

    @property
    def id(self) -> ControlId:
        return self.command, self.item

    @property
    def tooltip(self) -> Words | None:
        return self.tip or self.command.value.tip


class Controls:
    def __init__(self) -> None:
        self.shown: list[Control] = []
        self.pointer: Point = NOWHERE  # In units.
        self.held: ControlId | None = None
        self.focus: ControlId | None = None

    def find(self, wanted: ControlId | None) -> Control | None:
        return next((control for control in self.shown if control.id == wanted), None)

    def under_pointer(self) -> Control | None:
        return next((control for control in reversed(self.shown) if control.rect.collidepoint(self.pointer)), None)

    def press(self, button: Button) -> bool:
        """Returns whether a control took the press."""
        control = self.under_pointer()
        self.focus = None
        if control and button is Button.LEFT:
            self.held = control.id
            self.move()
        elif control and control.middle_action and button is Button.MIDDLE:
            control.middle_action()
        return control is not None

    def move(self) -> None:
        if (control := self.find(self.held)) and control.drag:
            control.drag(self.pointer)

    def release(self) -> Action | None:
        """Returns the action to take, if the button went down and up on the same control."""
        control = self.under_pointer()
        held = self.held
        self.held = None
        return control.action if control and control.id == held else None

    def action_for(self, commands: Collection[Command]) -> Action | None:
        """Returns what a key sets off: the focused control, or else the topmost that has any of its commands."""
        if Command.PRESS_FOCUSED in commands and (focused := self.find(self.focus)):
            return focused.action
        return next((control.action for control in reversed(self.shown) if control.command in commands), None)

    def move_focus(self, command: Command) -> None:
        usable = [control for control in self.shown if control.action]
        focused = self.find(self.focus)
        if not usable or command not in (Command.FOCUS_NEXT, Command.FOCUS_PREVIOUS, *DIRECTIONS):
            return
        if focused is None or focused not in usable:
            self.focus = usable[0].id
        elif command in DIRECTIONS:
            self._follow_arrow(focused, usable, DIRECTIONS[command])
        else:
            step = 1 if command is Command.FOCUS_NEXT else -1
            self.focus = usable[(usable.index(focused) + step) % len(usable)].id

    def _follow_arrow(self, focused: Control, usable: list[Control], step: tuple[int, int]) -> None:
        """The focus goes to the nearest control that way, unless the focused one takes the arrow itself."""
        sideways, _ = step
        if focused.on_arrow and sideways:
            focused.on_arrow(sideways)
            return
        way = Vector2(step)
        distances: dict[ControlId, float] = {}
        for control in usable:
            offset = Vector2(control.rect.center) - focused.rect.center
            ahead = way.dot(offset)
            if ahead > 1:
                distances[control.id] = ahead + _COST_OF_STRAYING * abs(way.cross(offset))
        self.focus = min(distances, key=lambda each: distances[each], default=self.focus)
