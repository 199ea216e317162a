"""What a run draws over its board: the boss's curses, the points that burst from a shape, and the chain's count."""

import math
from itertools import pairwise

from pygame import FRect, Vector2

from game.night.bosses import BOSSES, Harm
from game.night.curses import area_of, cure_of
from game.night.events import Lifted, Played, Scored, Slipped, Struck
from game.night.run import NightRun
from game.points import Point
from game.rules.grid import Cell, CellSet, union
from game.ui.board.pen import Pen
from game.ui.board.reasons import strokes
from game.ui.board.tiles import BLACK_CORNERS
from game.ui.graphics import sprites
from game.ui.graphics.motion import bump, eased, sprung
from game.ui.scenes.night.show import Show
from game.ui.town.night import draw_art, night_picture, resident_at
from game.ui.town.residents import draw_figure
from game.ui.widgets.frame import Frame
from game.words import _, verbatim

_BURST_SECONDS = 0.9
_FLIGHT_SECONDS = 0.45
_BOUNCE_SECONDS = 0.5
_CHAIN_SECONDS = 1.1
_ENTRANCE_SECONDS = 1.5
_TRAIL_SECONDS = 0.7
_STARS = 7
_VEILS = {Harm.FREEZES: ((0, 215, 255), 190), Harm.BARS_THE_CREW: ((150, 90, 220), 50)}
_TOKEN_SIZES = {Harm.HIDES_A_NUMBER: 1.1, Harm.BARS_THE_CREW: 1.3}  # In cells.


def _middle(frame: Frame, pen: Pen, cells: CellSet) -> Vector2:
    return Vector2(pen.bounds(cells).center) / frame.unit


def _draw_token(frame: Frame, pen: Pen, run: NightRun, cell: Cell, lair: Point, away: float) -> None:
    """`away` is how far it is on its way between the cell and its boss."""
    size = round(pen.size * _TOKEN_SIZES.get(BOSSES[run.boss].harm, 0.75))
    x, y = _middle(frame, pen, 1 << cell).lerp(lair, away)
    frame.place(night_picture(f"{run.boss}-token", size), (x, y - 40 * bump(away)))


def draw_curses(frame: Frame, pen: Pen, run: NightRun, show: Show, lair: Point) -> None:
    if not (run.boss and run.missing):
        return
    for cell in run.aims:
        pen.hatch(1 << cell, pen.theme.evidence, rises=True)
        face = night_picture(run.boss, round(pen.size * 0.5), "warning")
        sprites.blit_centred(pen.surface, face, pen.view.rect(cell).topright)
    pen.outline(union(cure_of(run, curse.cell) for curse in run.curses), pen.theme.evidence)
    thrown = {struck.curse: at for at, struck in show.lately(Struck, frame.now, _FLIGHT_SECONDS)}
    for curse in run.curses:
        if veil := _VEILS.get(BOSSES[run.boss].harm):
            pen.wash(area_of(run, curse.cell) & run.undecided, *veil)  # What is decided must stay easy to read.
        flown = frame.motion(thrown[curse], _FLIGHT_SECONDS) if curse in thrown else 1
        _draw_token(frame, pen, run, curse.cell, lair, 1 - flown)
        if curse.loot:
            x, y = frame.unit_rect(pen.view.rect(curse.cell)).midbottom
            frame.outlined_text(verbatim(f"-{curse.loot}"), (x, y), 22, pen.theme.on_sky)
    for at, gone in show.lately(Lifted, frame.now, _FLIGHT_SECONDS):
        if (share := frame.motion(at, _FLIGHT_SECONDS)) < 1:
            _draw_token(frame, pen, run, gone.curse.cell, lair, share)


def draw_trail(frame: Frame, pen: Pen, show: Show) -> None:
    """For a moment, arrows lead from the player's piece through the chain that it set off."""
    played = show.lately(Played, frame.now, _TRAIL_SECONDS)
    for (at, cause), (_at, answer) in pairwise(played):
        if answer.house:
            frame.redraw_at(at + _TRAIL_SECONDS)
            start, end = (Vector2(pen.view.rect(each.changes[0][0]).center) for each in (cause, answer))
            gap = pen.size * 0.18
            ends = [start.move_towards(end, gap), end.move_towards(start, gap)]
            strokes.line(pen.surface, pen.theme.star, ends, pen.stroke, head=pen.size * 0.22)


def draw_signatures(frame: Frame, pen: Pen, run: NightRun, show: Show) -> None:
    """Until the player's next move, each of the crew's marks says whose it is. On a triangle it is in the black."""
    height = 0.36 * pen.size / frame.unit
    for played in show.answers:
        cell, mark = played.changes[0]
        right, down = BLACK_CORNERS.get(mark, (1, 1))
        rect = frame.unit_rect(pen.view.rect(cell))
        x, y = rect.x + rect.w * (0.24 + 0.52 * right), rect.y + rect.h * (0.24 + 0.52 * down)
        frame.place(sprites.disc(round(pen.size * 0.4), pen.theme.gold), (x, y))
        draw_figure(frame, resident_at(run.kind, played.house or 0).figure, (x, y + height / 2), height)


def draw_entrance(frame: Frame, run: NightRun, opened_at: float) -> None:
    if (share := frame.motion(opened_at, _ENTRANCE_SECONDS)) < 1:
        x, y = frame.board.center
        y -= frame.rect.h * (1 - eased(min(1, 4 * share))) - frame.rect.h * max(0, 5 * share - 4) ** 2
        draw_art(frame, run.boss, (x, y - 30), 260, "warning")
        frame.outlined_text(BOSSES[run.boss].name, (x, y + 130), 52, frame.theme.gold)


def draw_slip(frame: Frame, pen: Pen, show: Show) -> None:
    """The wrong piece bounces off."""
    for at, slip in show.lately(Slipped, frame.now, _BOUNCE_SECONDS):
        if (share := frame.motion(at, _BOUNCE_SECONDS)) < 1:
            cell, mark = slip.change
            shift = round(pen.size * share), round(pen.size * (5 * share**2 - 3.5 * share))
            flying = Pen(pen.surface, pen.puzzle, pen.view.shifted(shift), pen.theme)
            flying.ghost(cell, mark, pen.theme.error, round(255 * (1 - share**2)))


def draw_bursts(frame: Frame, pen: Pen, show: Show) -> None:
    theme = frame.theme
    for at, scored in show.lately(Scored, frame.now, _BURST_SECONDS):
        frame.redraw_at(at + _BURST_SECONDS)
        share = frame.motion(at, _BURST_SECONDS) % 1
        middle = _middle(frame, pen, scored.area)
        for star in range(_STARS if 0 < share < 0.6 else 0):
            x, y = middle + Vector2(90 * eased(share), 0).rotate(360 * star / _STARS + scored.points)
            frame.polygon(sprites.STAR, (x, y), 18 - 6 * int(share * 5), theme.star)
        size = 18 + 4 * int(math.log10(scored.points) * 2 - 2)
        x, y = middle - (0, 36 * eased(share))
        frame.outlined_text(verbatim(f"+{scored.points}"), (x, y), size, theme.gold)


def draw_chain(frame: Frame, centre: Point, show: Show) -> None:
    links = [(at, played) for at, played in show.lately(Played, frame.now, _CHAIN_SECONDS) if played.chain > 1]
    if links:
        at, played = links[-1]
        frame.redraw_at(at + _CHAIN_SECONDS)
        scale = 0.7 + 0.3 * sprung(frame.motion(at, 0.15))
        size = min(44, 28 + 2 * played.chain)
        words = _("Chain of {count}!", count=played.chain)
        frame.box(
            FRect(0, 0, frame.text_width(words, size, True) + 40, 50).move_to(center=centre), frame.theme.night, 25
        )
        frame.outlined_text(words, centre, size, frame.theme.gold, scale)
