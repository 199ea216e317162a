"""The one table from keys to actions. An action is the name of a control, or a move at the cursor."""

import pygame

SHORTCUTS = {
    "Menu": ("Esc", "M"),
    "Back": ("Esc",),
    "Close": ("Esc",),
    "Cancel": ("Esc",),
    "New game": ("N",),
    "Hint": ("H",),
    "Why?": ("Y",),
    "Previous step": (",",),
    "Next step": (".",),
    "Rewind": ("B",),
    "Check": ("C",),
    "Solution": ("V",),
    "Level number": ("G",),
    "Difficulty": ("D",),
    "Undo": ("Z", "Ctrl+Z"),
    "Redo": ("Shift+Z", "Ctrl+Y", "Ctrl+Shift+Z"),
    "Restart": ("R",),
    "Trial": ("T",),
    "Rules": ("F1",),
    "Clock": ("P",),
    "Zoom in": ("+", "=", "Shift+=", "Shift++"),
    "Zoom out": ("-",),
    "Previous page": ("Page up",),
    "Next page": ("Page down",),
    "Next": ("Enter",),
}
PASTE, COPY, FULL_SCREEN = ("Ctrl+V", "Shift+Insert"), "Ctrl+C", "F11"

DIRECTIONS = {"Up": (0, -1), "Down": (0, 1), "Left": (-1, 0), "Right": (1, 0)}
# Q, W, A and S lie on the keyboard as the black corners lie in the cell.
TRIANGLE_KEYS = {"W": "1", "Q": "2", "A": "3", "S": "4", "1": "1", "2": "2", "3": "3", "4": "4"}
PIECE_KEYS, EMPTY_KEYS, ERASE_KEYS = ("Space", "Enter"), ("E", "X"), ("Delete", "Backspace")

_NAMES = {"escape": "esc", "return": "enter"}


def key_name(event: pygame.Event) -> str:
    if (typed := getattr(event, "unicode", "")).isascii() and typed.isdigit():
        return str(typed)  # On some keyboards a digit needs Shift.
    name = pygame.key.name(event.key)
    name = name[1] if len(name) == 3 and name[0] == "[" else _NAMES.get(name, name)  # The keypad's are "[1]".
    control = "Ctrl+" if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else ""
    return f"{control}{'Shift+' if event.mod & pygame.KMOD_SHIFT else ''}{name.capitalize()}"
