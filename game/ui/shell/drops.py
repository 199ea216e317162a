"""What is dragged onto the window. SDL hands it over in pieces: a file or a line of text at a time."""

import os
from dataclasses import dataclass, field

import pygame


@dataclass
class Drop:
    files: list[str] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)


def waiting_events() -> list[pygame.Event]:
    """Events are taken one by one, as pygame raises at a drop that is not UTF-8 and loses all that it took with it."""
    events: list[pygame.Event] = []
    while True:
        try:
            event = pygame.event.poll()
        except SystemError as error:
            if not isinstance(error.__cause__, UnicodeDecodeError):
                raise
            event = _undecoded_drop(error.__cause__.object)
        if event.type == pygame.NOEVENT:
            return events
        events.append(event)


def _undecoded_drop(data: bytes) -> pygame.Event:
    """The event's type is lost, but SDL names a file by its whole path."""
    text = data.decode(errors="surrogateescape")
    if os.path.isabs(text):
        return pygame.Event(pygame.DROPFILE, file=text)
    return pygame.Event(pygame.DROPTEXT, text=text)


class DropGatherer:
    def __init__(self) -> None:
        self._arriving: Drop | None = None

    def on_event(self, event: pygame.Event) -> Drop | None:
        """The result is the drop that this event completes."""
        drop = self._arriving or Drop()
        match event.type:
            case pygame.DROPBEGIN:
                self._arriving = drop
            case pygame.DROPFILE:
                drop.files.append(event.file)
            case pygame.DROPTEXT:
                drop.lines.append(event.text)
            case pygame.DROPCOMPLETE if self._arriving:
                self._arriving = None
            case _:
                return None
        # A piece that comes without a beginning is a drop of its own.
        return None if self._arriving else drop
