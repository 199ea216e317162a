"""The crew: their seats, and their runs over the board."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from game.night.curses import asleep
from game.night.events import Played
from game.night.moves import can_use
from game.night.residents import places_pieces, role_of, trick_of
from game.night.run import NightRun, Seat
from game.points import Point
from game.rules.grid import Cell
from game.ui.commands import Command
from game.ui.graphics import sprites
from game.ui.graphics.layout import cut_bottom, inset
from game.ui.graphics.motion import bump
from game.ui.graphics.theme import GAP, SMALL, Colour, mix
from game.ui.scenes.night.show import Show
from game.ui.town.night import draw_art, resident_at
from game.ui.town.residents import Pose, draw_figure
from game.ui.widgets.buttons import Style, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _

_LINGERING = 0.2
_WAY_HOME = 0.3
_TALLEST = 84
_HOP = 26


def draw_diamonds(frame: Frame, row: FRect, colours: list[Colour]) -> None:
    """One stands for each piece of a resident's reach."""
    step = min(14, (row.w - GAP) / len(colours))
    for at, colour in enumerate(colours):
        frame.polygon(sprites.DIAMOND, row.move(step * (at - (len(colours) - 1) / 2), 0).center, 13, colour)


def _draw_seat(frame: Frame, rect: FRect, run: NightRun, show: Show, seat: Seat, use: Callable[[Seat], None]) -> FRect:
    """Returns the resident's place in it."""
    theme = frame.theme
    role = role_of(run.kind, seat.house)
    name = resident_at(run.kind, seat.house).name
    is_ready = can_use(run, seat)
    control = Control(Command.RESIDENT, rect, partial(use, seat) if is_ready else None, seat.house, name)
    face(frame, control, Style.GOLD if is_ready else Style.NIGHT, radius=14)
    ink = theme.on_gold if is_ready else theme.on_sky if seat.reach else theme.faint_on_sky
    inner = inset(rect, GAP * 0.75)
    if places_pieces(run.kind, seat.house):
        left = seat.reach - seat.tired + show.pieces_to_come(seat.house)
        colours = [theme.gold if at < left else theme.night for at in range(seat.reach)]
        draw_diamonds(frame, cut_bottom(inner, 14, 2), colours)
    foot = cut_bottom(inner, 34, 0)
    frame.place(frame.wrapped(trick_of(role), foot, SMALL, ink, centred=True), foot.center)
    return inner


def _stops(show: Show, house: int, home: Point, feet_at: Callable[[Cell], Point]) -> Iterator[tuple[float, Point]]:
    """Yields where a resident is at which time. Between two cells of a chain they stay on the board."""
    place, since = home, 0.0
    for start, at, event in show.cues:
        if isinstance(event, Played) and event.house == house and start < at:
            if start > since + 3 * (_LINGERING + _WAY_HOME):
                yield from ((since + _LINGERING, place), (since + _LINGERING + _WAY_HOME, home))
                place = home
            yield start, place
            place, since = feet_at(event.changes[0][0]), at
            yield at, place
    yield from ((since + _LINGERING, place), (since + _LINGERING + _WAY_HOME, home))


def _draw_resident(frame: Frame, figure: str, room: FRect, stops: list[tuple[float, Point]], pose: Pose) -> None:
    feet = Vector2(room.midbottom)
    faces_left = False
    for (start, here), (end, there) in pairwise(stops):
        if start <= frame.now < end and (here, there) != (room.midbottom, room.midbottom):
            share = frame.motion(start, end - start)
            feet = Vector2(here).lerp(there, share) - (0, _HOP * bump(share) * (here != there))
            pose = Pose.WAVING if here == there else Pose.STRIDING
            faces_left = there[0] < here[0]
    draw_figure(frame, figure, (feet.x, feet.y), min(_TALLEST, room.h), pose, faces_left)


def draw_crew(
    frame: Frame,
    seats: list[FRect],
    run: NightRun,
    show: Show,
    feet_at: Callable[[Cell], Point],
    use: Callable[[Seat], None],
    eager: set[int],
) -> None:
    theme = frame.theme
    rooms = [_draw_seat(frame, rect, run, show, seat, use) for seat, rect in zip(run.crew, seats)]
    for rect in seats[len(rooms) :]:
        frame.box(rect, theme.night, 14, outline=theme.dusk)
        frame.text(_("Free seat"), rect.center, SMALL, mix(theme.dusk, theme.faint_on_sky, 0.6), anchor="center")
    for seat, room in zip(run.crew, rooms):
        is_asleep = seat.house in asleep(run)
        pose = Pose.ASLEEP if is_asleep or run.is_lost else Pose.STANDING if run.missing else Pose.WAVING
        if seat.house in eager:
            pose = Pose.WAVING
            frame.glow(room.center, 1.6 * room.h, theme.gold)
        stops = list(_stops(show, seat.house, room.midbottom, feet_at))
        _draw_resident(frame, resident_at(run.kind, seat.house).figure, room, stops, pose)
        if is_asleep:
            draw_art(frame, "sandman-token", (room.right - 20, room.top + 20), 40)
