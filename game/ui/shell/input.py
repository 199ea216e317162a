"""Turns the system's key and mouse events into commands and gestures, for the controls and the top scene."""

import sys
from contextlib import suppress
from string import digits

import pygame

from game.points import Point
from game.ui import keyboard
from game.ui.commands import AT_THE_CURSOR, Command
from game.ui.pointer import Button, Motion, Press, Release, Scroll
from game.ui.routes import Route
from game.ui.scene import Context
from game.ui.sounds import Sound
from game.ui.widgets.controls import NOWHERE, Action, Controls
from game.ui.widgets.text_field import TextField

_REPEAT_DELAY_MS = 350
_REPEAT_EVERY_MS = 60
_TRACKPAD_UNITS_A_NOTCH = 10  # A Mac sends a unit for about 10 points of a swipe.
_BUTTONS = {pygame.BUTTON_LEFT: Button.LEFT, pygame.BUTTON_MIDDLE: Button.MIDDLE, pygame.BUTTON_RIGHT: Button.RIGHT}
_SWAPPED = {Button.LEFT: Button.RIGHT, Button.RIGHT: Button.LEFT}
_DIGIT_ROW = {getattr(pygame, f"KSCAN_{digit}"): digit for digit in digits}
_KEYPAD = {getattr(pygame, f"KSCAN_KP_{digit}"): digit for digit in digits}


def _digit_by_place(event: pygame.Event) -> str:
    """Without text input SDL does not say what the keypad types, or Shift, which French and Czech digits need."""
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_ALT):
        return ""
    return (_DIGIT_ROW if event.mod & pygame.KMOD_SHIFT else _KEYPAD).get(getattr(event, "scancode", 0), "")


def _is_from_a_macs_trackpad(event: pygame.Event) -> bool:
    """There, SDL rounds a wheel's steps to whole ones, and not those of a trackpad."""
    return sys.platform == "darwin" and bool(event.precise_x % 1 or event.precise_y % 1)


class InputRouter:
    def __init__(self, context: Context, controls: Controls) -> None:
        self._context = context
        self._stack = context.scenes
        self._controls = controls
        self._held_keys: set[int] = set()
        self._point: Point = NOWHERE
        self._composing_in: TextField | None = None
        pygame.key.set_repeat(_REPEAT_DELAY_MS, _REPEAT_EVERY_MS)
        pygame.key.stop_text_input()

    @property
    def _field(self) -> TextField | None:
        """The one that is being typed in."""
        return next((field for field in self._stack.top.text_fields if field.is_editing), None)

    def on_event(self, event: pygame.Event, pixels_a_point: float, unit: float) -> None:
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION):
            self._point = x, y = (event.pos[0] + 0.5) * pixels_a_point, (event.pos[1] + 0.5) * pixels_a_point
            self._controls.pointer = x / unit, y / unit
        match event.type:
            case pygame.KEYDOWN:
                self._on_key(event)
            case pygame.TEXTINPUT if field := self._field:
                field.insert(event.text)
            case pygame.TEXTEDITING if field := self._field:
                field.compose(event.text)
            case pygame.KEYUP:
                self._held_keys.discard(getattr(event, "scancode", 0) or event.key)
            case pygame.WINDOWFOCUSLOST:
                self._held_keys.clear()
                self._stack.top.suspend()
            case pygame.WINDOWLEAVE:
                self._controls.pointer = self._point = NOWHERE
            case pygame.MOUSEBUTTONDOWN if event.button in _BUTTONS:
                self._on_press(_BUTTONS[event.button])
            case pygame.MOUSEBUTTONUP if event.button in _BUTTONS:
                self._stack.top.on_pointer(Release(self._point))
                if self._on_controls(_BUTTONS[event.button]) is Button.LEFT and (action := self._controls.release()):
                    self._context.sound(Sound.BUTTON)
                    self._perform(action)
            case pygame.MOUSEMOTION:
                self._controls.move()
                self._stack.top.on_pointer(Motion(self._point, any(event.buttons)))
            case pygame.MOUSEWHEEL:
                # SDL adds up the fractions of a slow scroll into these, and pygame drops the events in between.
                notch = _TRACKPAD_UNITS_A_NOTCH if _is_from_a_macs_trackpad(event) else 1
                self._on_wheel(event.x / notch, event.y / notch)
        # SDL can only tell the input method of a window that has the focus, so it is told again then.
        if self._field is not self._composing_in or event.type == pygame.WINDOWFOCUSGAINED:
            self._move_input_method(unit / pixels_a_point)

    def _move_input_method(self, points_a_unit: float) -> None:
        """It is on only in a text field: anywhere else it would swallow the game's keys."""
        field = self._composing_in = self._field
        pygame.key.stop_text_input()
        if field:
            pygame.key.start_text_input()  # On a Mac, the box is lost unless it is set after this.
            for control in self._controls.shown:
                if control.command is field.command:  # Its candidates are listed beside this box.
                    pygame.key.set_text_input_rect([round(length * points_a_unit) for length in control.rect])

    def _on_controls(self, button: Button) -> Button:
        """With the buttons swapped, both press a control, so that nobody is locked out of the setting."""
        return Button.LEFT if button is Button.RIGHT and self._context.settings.left_handed else button

    def _on_press(self, button: Button) -> None:
        if field := self._field:
            field.stop()
        if not self._controls.press(self._on_controls(button)):
            held = pygame.key.get_mods()
            if self._context.settings.left_handed:
                button = _SWAPPED.get(button, button)
            # A trackpad may have no other way to mark a cell empty.
            button = Button.MIDDLE if button is Button.LEFT and held & pygame.KMOD_CTRL else button
            self._stack.top.on_pointer(Press(self._point, button, bool(held & pygame.KMOD_SHIFT)))

    def _on_wheel(self, right: float, up: float) -> None:
        """Not every system tells two fingers from a wheel, so both pan. On Windows a pinch is a wheel with Ctrl."""
        held = pygame.key.get_mods()
        by = (-up, 0) if held & pygame.KMOD_SHIFT and not right else (right, up)
        self._stack.top.on_pointer(Scroll(self._point, by, bool(held & (pygame.KMOD_CTRL | pygame.KMOD_GUI))))

    def _on_key(self, event: pygame.Event) -> None:
        key = getattr(event, "scancode", 0) or event.key
        commands = keyboard.commands_for(event)
        if field := self._field:
            self._held_keys.add(key)
            self._type(field, commands)
            return
        if key in self._held_keys:
            commands = [command for command in commands if command.value.repeats]
        else:
            self._held_keys.add(key)
            if (digit := keyboard.typed_digit(event) or _digit_by_place(event)) and self._stack.top.on_digit(digit):
                return
        if commands:
            self._on_commands(commands)

    def _type(self, field: TextField, commands: list[Command]) -> None:
        if Command.PASTE in commands:
            with suppress(pygame.error, UnicodeError):
                field.insert(pygame.scrap.get_text())
        field.on_commands(commands)
        if not field.is_editing:
            for command in commands:
                self._controls.move_focus(command)

    def _on_commands(self, commands: list[Command]) -> None:
        """A key may stand for several; the first taker has it."""
        context = self._context
        controls = self._controls
        scene = self._stack.top
        if Command.PASTE in commands:
            context.go(Route.PASTE)
        elif Command.FULL_SCREEN in commands:
            context.store.change_settings(full_screen=not context.settings.full_screen)
        elif scene.on_commands([each for each in commands if not (controls.focus and each in AT_THE_CURSOR)]):
            pass
        elif controls.focus and scene.has_cursor and Command.CANCEL in commands:
            controls.focus = None
        elif action := controls.action_for(commands):
            self._perform(action)
        else:
            for command in commands:
                controls.move_focus(command)

    def _perform(self, action: Action) -> None:
        self._stack.top.suspend()
        action()
