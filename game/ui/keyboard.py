"""From keys to commands and back, on whatever layout the keyboard has."""

from string import ascii_lowercase, ascii_uppercase, digits, punctuation

import pygame

from game.ui.commands import Command

# A scancode tells where a key lies. These are the signs that a US keyboard has there.
_US_SIGNS = {getattr(pygame, f"KSCAN_{sign}"): sign for sign in ascii_uppercase + digits} | {
    pygame.KSCAN_COMMA: ",", pygame.KSCAN_PERIOD: ".", pygame.KSCAN_MINUS: "-", pygame.KSCAN_EQUALS: "=",
}  # fmt: skip
_NAMES = {"escape": "esc", "return": "enter"}
_HELD = ((pygame.KMOD_CTRL | pygame.KMOD_GUI, "Ctrl+"), (pygame.KMOD_ALT, "Alt+"), (pygame.KMOD_SHIFT, "Shift+"))
_BY_PLACE = {command.value.place: command for command in Command if command.value.place}
_SCANCODES = 512


def signs_by_place() -> dict[str, str]:
    """The present layout's signs, by the US sign of their place. One without Latin letters has few."""
    # Of all that pygame offers, only this wrapper asks SDL for a key's scancode.
    scancode_of = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
    places = {_US_SIGNS.get(scancode_of[ord(sign)]): sign.upper() for sign in punctuation + ascii_lowercase}
    return {place: sign for place, sign in places.items() if place}


def typed_digit(event: pygame.Event) -> str:
    """On some keyboards a digit needs Shift."""
    typed = str(getattr(event, "unicode", ""))
    is_plain = not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_ALT)
    return typed if is_plain and typed.isascii() and typed.isdigit() else ""


def commands_for(event: pygame.Event) -> list[Command]:
    place = _US_SIGNS.get(getattr(event, "scancode", 0), "")
    held = "".join(name for modifiers, name in _HELD if event.mod & modifiers)
    if held + place in _BY_PLACE:
        return [_BY_PLACE[held + place]]
    name = pygame.key.name(event.key)
    if not (name and name.isascii()):  # Keyboards for other scripts carry the US letters too.
        name = place
    name = name[1] if len(name) == 3 and name[0] == "[" else _NAMES.get(name, name)  # The keypad's are "[1]".
    key = typed_digit(event) or held + name.capitalize()
    return [command for command in Command if key in command.value.keys]


def key_for(command: Command) -> str:
    """The key to name for a command: none that a triangle has taken on this layout. Nothing, if it has no key."""
    signs = signs_by_place()
    taken = {place: place[:-1] + signs.get(place[-1], place[-1]) for place in _BY_PLACE}
    free = (key for key in command.value.keys if key not in taken.values())
    return taken.get(command.value.place) or next(free, "")
