"""The controls of the last frame, and which of them the pointer or the keyboard is on."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import FRect, Vector2

from game.ui.graphics.sprites import Point
from game.ui.keys import DIRECTIONS, SHORTCUTS

Action = Callable[[], object]


@dataclass(frozen=True)
class Control:
    name: str
    rect: FRect
    action: Action | None  # None while it is disabled.
    tip: str = ""
    middle_action: Action | None = None
    drag: Callable[[Point], None] | None = None
    nudge: Callable[[int], None] | None = None  # What the left and right arrows do to it.


class Controls:
    def __init__(self) -> None:
        self.shown: list[Control] = []
        self.pointer: Point = (-1, -1)
        self.held = ""
        self.focus = ""

    def named(self, name: str) -> Control | None:
        return next((control for control in self.shown if control.name == name), None)

    def under_pointer(self) -> Control | None:
        return next((control for control in reversed(self.shown) if control.rect.collidepoint(self.pointer)), None)

    def press(self, button: int) -> bool:
        """Whether a control took the press."""
        control, self.focus = self.under_pointer(), ""
        if control and button == pygame.BUTTON_LEFT:
            self.held = control.name
            self.move()
        elif control and control.middle_action and button == pygame.BUTTON_MIDDLE:
            control.middle_action()
        return control is not None

    def move(self) -> None:
        if (control := self.named(self.held)) and control.drag:
            control.drag(self.pointer)

    def release(self) -> Action | None:
        control, held, self.held = self.under_pointer(), self.held, ""
        return control.action if control and control.name == held else None

    def action_for(self, key: str) -> Action | None:
        """What a key sets off: the focused control, or the one that has it as a shortcut."""
        if key in ("Enter", "Space") and (focused := self.named(self.focus)):
            return focused.action
        usable = (control for control in reversed(self.shown) if key in SHORTCUTS.get(control.name, ()))
        return next((control.action for control in usable), None)

    def move_focus(self, key: str) -> None:
        usable, focused = [control for control in self.shown if control.action], self.named(self.focus)
        if not usable or key not in ("Tab", "Shift+Tab", *DIRECTIONS):
            return
        if focused is None or focused not in usable:
            self.focus = usable[0].name
        elif key not in DIRECTIONS:
            self.focus = usable[(usable.index(focused) + (1 if key == "Tab" else -1)) % len(usable)].name
        elif focused.nudge and DIRECTIONS[key][0]:
            focused.nudge(DIRECTIONS[key][0])
        else:
            way, start = Vector2(DIRECTIONS[key]), Vector2(focused.rect.center)
            offsets = {control.name: Vector2(control.rect.center) - start for control in usable}
            ahead = {name: way.dot(to) + 3 * abs(way.cross(to)) for name, to in offsets.items() if way.dot(to) > 1}
            self.focus = min(ahead, key=ahead.__getitem__, default=self.focus)
