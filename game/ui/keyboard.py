"""From keys to commands and back, on whatever layout the keyboard has."""

import sys
from string import ascii_lowercase, ascii_uppercase, digits, punctuation

import pygame

from game.ui.commands import Command

# A scancode tells where a key lies. These are the signs that a US keyboard has there.
_US_SIGNS = {getattr(pygame, f"KSCAN_{sign}"): sign for sign in ascii_uppercase + digits} | {
    pygame.KSCAN_COMMA: ",", pygame.KSCAN_PERIOD: ".", pygame.KSCAN_MINUS: "-", pygame.KSCAN_EQUALS: "=",
}  # fmt: skip
_OUR_NAMES = {"escape": "esc", "return": "enter"}
_MODIFIERS = ((pygame.KMOD_CTRL | pygame.KMOD_GUI, "Ctrl+"), (pygame.KMOD_ALT, "Alt+"), (pygame.KMOD_SHIFT, "Shift+"))
_BY_PLACE = {command.value.place: command for command in Command if command.value.place}
_SCANCODES = 512


def signs_by_place() -> dict[str, str]:
    """Maps each key's US sign to its sign on the present layout. One without Latin letters has few."""
    # Of all that pygame offers, only this wrapper asks SDL for a key's scancode.
    scancode_of = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
    places = {_US_SIGNS.get(scancode_of[ord(sign)]): sign.upper() for sign in punctuation + ascii_lowercase}
    return {place: sign for place, sign in places.items() if place}


def typed_digit(event: pygame.Event) -> str:
    """Returns the digit that a key typed, or nothing. On some keyboards a digit needs Shift."""
    typed = str(getattr(event, "unicode", ""))
    is_plain = not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_ALT)
    return typed if is_plain and typed.isascii() and typed.isdigit() else ""


def _name_of(key: int, place: str) -> str:
    """Returns a key's name as `Command` spells it."""
    name = pygame.key.name(key)
    if not (name and name.isascii()):  # Keyboards for other scripts carry the US letters too.
        return place
    is_on_keypad = len(name) == 3 and name.startswith("[")  # Such as "[1]".
    if is_on_keypad:
        return name[1].capitalize()
    return _OUR_NAMES.get(name, name).capitalize()


def commands_for(event: pygame.Event) -> list[Command]:
    """Returns all the commands that have this key. The scene or its controls decide which one is meant."""
    place = _US_SIGNS.get(getattr(event, "scancode", 0), "")
    held = "".join(name for modifiers, name in _MODIFIERS if event.mod & modifiers)
    if held + place in _BY_PLACE:
        return [_BY_PLACE[held + place]]
    key = typed_digit(event) or held + _name_of(event.key, place)
    return [command for command in Command if key in command.value.keys]


def key_for(command: Command) -> str:
    """Returns the key to name for a command, or nothing. It is never one that a triangle has taken on this layout."""
    signs = signs_by_place()
    triangle_keys = {}
    for place in _BY_PLACE:
        held, plus, us_sign = place.rpartition("+")
        triangle_keys[place] = held + plus + signs.get(us_sign, us_sign)
    if command.value.place:
        return triangle_keys[command.value.place]
    keys = [key for key in command.value.keys if key not in triangle_keys.values()]
    if sys.platform == "darwin":  # The system takes F11 and Ctrl with an arrow. Cmd does all that Ctrl does.
        keys = [key.replace("Ctrl+", "Cmd+").replace("Alt+", "Option+") for key in keys if key != "F11"]
    return keys[0] if keys else ""
