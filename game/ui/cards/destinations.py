"""The places that the menu leads to, as pictured tiles."""

from typing import NamedTuple

from pygame import FRect

from game.modes.registry import MODES
from game.ui import routes
from game.ui.commands import Command
from game.ui.graphics import sprites
from game.ui.graphics.layout import cut_bottom, inset
from game.ui.graphics.theme import BODY, GAP
from game.ui.widgets.buttons import Style, face
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.frame import Frame
from game.words import Words


class Destination(NamedTuple):
    command: Command
    label: Words
    picture: str
    route: routes.Route


def destinations(kind: str) -> list[Destination]:
    """The modes come first, and then the two shelves."""
    tiles = filter(None, (mode.tile(kind) for mode in MODES))
    return [
        *(
            Destination(Command.OPEN_MODE, tile.label, tile.picture, routes.route_to(tile.destination, kind))
            for tile in tiles
        ),
        Destination(Command.UNFINISHED, Command.UNFINISHED.label, "shelf", routes.Unfinished()),
        Destination(Command.MY_PUZZLES, Command.MY_PUZZLES.label, "workshop", routes.MyPuzzles()),
    ]


def draw_destination(frame: Frame, rect: FRect, place: Destination, go: Action) -> None:
    inner = inset(rect, GAP)
    ink = face(frame, Control(place.command, rect, go, place.label, place.label), Style.NIGHT, 14)
    frame.text(place.label, cut_bottom(inner, 18, 4).center, BODY + 1, ink, bold=True, anchor="center", width=inner.w)
    picture = sprites.illustration(place.picture, frame.pixels(min(inner.h, inner.w / 1.6)))
    frame.place(picture, (inner.centerx, inner.centery - 3 * rect.collidepoint(frame.pointer)))
