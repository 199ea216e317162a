"""The places that the title screen and the menu lead to, as pictured tiles."""

from typing import NamedTuple

from pygame import FRect

from game.ui import routes
from game.ui.commands import Command
from game.ui.graphics import sprites
from game.ui.graphics.layout import cut_bottom, inset
from game.ui.graphics.theme import BODY, GAP, SMALL
from game.ui.widgets.buttons import Style, face
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.frame import Frame
from game.words import verbatim


class Destination(NamedTuple):
    command: Command
    picture: str
    route: routes.Route


def destinations(kind: str, town: routes.Town) -> dict[Command, Destination]:
    places = (
        Destination(Command.TOWN, "town", town),
        Destination(Command.LEVELS, "levels", routes.Library()),
        Destination(Command.DAILY, "daily", routes.Dailies()),
        Destination(Command.ENDLESS, "endless", routes.Endless(kind)),
        Destination(Command.RUSH, "rush", routes.RushStart(kind)),
        Destination(Command.UNFINISHED, "shelf", routes.Unfinished()),
        Destination(Command.MY_PUZZLES, "workshop", routes.MyPuzzles()),
    )
    return {place.command: place for place in places}


def draw_destination(frame: Frame, rect: FRect, place: Destination, go: Action, count: int = 0) -> None:
    theme = frame.theme
    inner = inset(rect, GAP)
    ink = face(frame, Control(place.command, rect, go), Style.NIGHT, 14)
    frame.text(
        place.command.label, cut_bottom(inner, 18, 4).center, BODY + 1, ink, bold=True, anchor="center", width=inner.w
    )
    picture = sprites.illustration(place.picture, frame.pixels(min(inner.h, inner.w / 1.6)))
    frame.place(picture, (inner.centerx, inner.centery - 3 * rect.collidepoint(frame.pointer)))
    if count:
        badge = FRect(0, 0, 26, 22).move_to(topright=(rect.right - 4, rect.y + 4))
        frame.box(badge, theme.gold, 11)
        frame.text(verbatim(count), badge.center, SMALL, theme.on_gold, bold=True, anchor="center", width=22)
