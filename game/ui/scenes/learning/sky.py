"""The player's sky: a star for each technique that they have used unaided, over a stair that shows their level."""

import math
from collections.abc import Iterator
from itertools import pairwise
from random import Random

import pygame
from pygame import FRect, Vector2

from game.content.curriculum import stages
from game.hints.techniques import TECHNIQUES
from game.progression.knowledge import shown_techniques
from game.progression.rating import HIGHEST_LEVEL
from game.ui import routes
from game.ui.captions import kind_titles
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics import sprites
from game.ui.graphics.layout import cut_bottom, cut_top, inset
from game.ui.graphics.theme import BODY, HEADING, PAD, SMALL, mix, rgb
from game.ui.scenes.base.pages import Page
from game.ui.town.guide import draw_guide
from game.ui.widgets.buttons import Style, choice
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _

_IN_A_ROW = 5
_GLOW = rgb(0x8A6A2A)
_ORBIT = 34  # A stage's further techniques lie round its main one.
_USES_OF_A_BRIGHT_STAR = 20
_STEPS = 20


def _places(kind: str, area: FRect) -> Iterator[Vector2]:
    """The stages wind upwards from the bottom left."""
    random = Random(kind)
    count = len(stages(kind))
    rows = math.ceil(count / _IN_A_ROW)
    for at in range(count):
        row, col = divmod(at, _IN_A_ROW)
        if row % 2:
            col = _IN_A_ROW - 1 - col
        x = (col + 0.5 + random.uniform(-0.12, 0.12)) / _IN_A_ROW
        y = (row + 0.5 + (0.16 if col % 2 else -0.12) + random.uniform(-0.06, 0.06)) / rows
        yield Vector2(area.x + x * area.w, area.bottom - y * area.h)


class SkyScene(Page):
    def __init__(self, context: Context, kind: str) -> None:
        super().__init__(context)
        self._choose(kind)

    def _choose(self, kind: str) -> None:
        self.district = kind
        self._shown = shown_techniques(kind, self.context.store.progress)

    def resume(self) -> None:
        self._choose(self.district)

    def draw(self, frame: Frame) -> None:
        theme = frame.theme
        head, body = self.draw_head(frame, Command.SKY.label)
        words = _("Each trick that you use unaided lights a star. Click one to drill it.")
        frame.place(frame.wrapped(words, head, BODY, theme.faint_on_sky), head.midright, "midright")
        kinds = kind_titles(self.context.store.progress, self.district)
        choice(frame, cut_top(body, 36), Command.KIND, kinds, self.district, self._choose, Style.NIGHT)
        frame.box(body, theme.night, 14)
        inner = inset(body, PAD)
        self._draw_stair(frame, cut_bottom(inner, 64))
        self._draw_constellation(frame, inner)

    def _draw_stair(self, frame: Frame, rect: FRect) -> None:
        """The guide stands on a stair, as high as the player's level."""
        theme = frame.theme
        level = self.context.store.progress.rating(self.district).level
        reached = min(_STEPS - 1, int(level / HIGHEST_LEVEL * _STEPS))
        width = rect.w / _STEPS
        for at in range(_STEPS):
            step = FRect(rect.x + at * width, 0, width - 3, 6 + 2.4 * at).move_to(bottom=rect.bottom)
            frame.box(step, theme.gold if at <= reached else theme.dusk, radius=3)
            if at == reached:
                draw_guide(frame, (step.centerx, step.top - 18), 38)
                words = _("Your skill: {level} of 100", level=round(level))
                is_left = at < _STEPS / 2
                place = (step.centerx + (26 if is_left else -26), step.top - 24)
                frame.text(words, place, HEADING, theme.on_sky, bold=True, anchor="midleft" if is_left else "midright")

    def _draw_constellation(self, frame: Frame, area: FRect) -> None:
        theme = frame.theme
        places = list(zip(stages(self.district), _places(self.district, area)))
        for (stage, start), (next_stage, end) in pairwise(places):
            is_lit = not self._shown.isdisjoint(stage) and not self._shown.isdisjoint(next_stage)
            colour = mix(theme.gold, theme.night, 0.3) if is_lit else theme.dusk
            pygame.draw.aaline(
                frame.surface, colour, start * frame.unit, end * frame.unit, frame.pixels(2 if is_lit else 1)
            )
        for (main, *others), place in places:
            for at, technique in enumerate(others):
                angle = 270 + (at - (len(others) - 1) / 2) * min(48, 230 / len(others))
                self._draw_star(frame, technique, place + Vector2(_ORBIT + len(others), 0).rotate(angle), 16)
            self._draw_star(frame, main, place, 30)
            is_lit = main in self._shown
            ink = theme.on_sky if is_lit else mix(theme.faint_on_sky, theme.night, 0.3)
            label = TECHNIQUES[main].title
            width = min(area.w / _IN_A_ROW - PAD, frame.text_width(label, SMALL + 1) + PAD)
            plate = FRect(0, 0, width, 20).move_to(center=(place.x, place.y + 32))
            frame.box(plate, theme.night, 10)  # It hides the line that passes under the name.
            frame.text(label, plate.center, SMALL + 1, ink, bold=is_lit, anchor="center", width=plate.w)

    def _draw_star(self, frame: Frame, technique: str, place: Vector2, size: float) -> None:
        theme = frame.theme
        centre = place.x, place.y
        uses = self.context.store.progress.skills.get(technique, 0)
        drill = self.context.link(routes.Drills(self.district, technique))
        control = Control(
            Command.TECHNIQUE_STAR,
            FRect(0, 0, size + 4, size + 4).move_to(center=centre),
            drill,
            technique,
            tip=TECHNIQUES[technique].title,
        )
        frame.controls.append(control)
        if control.rect.collidepoint(frame.pointer) or frame.focus == control.id:
            frame.place(sprites.disc(frame.pixels(size + 14), theme.on_sky, frame.pixels(2)), centre)
        if technique in self._shown:
            frame.glow(centre, size * (5 if uses >= _USES_OF_A_BRIGHT_STAR else 3), _GLOW)
            frame.polygon(sprites.STAR, centre, size, theme.gold)
        else:
            frame.polygon(sprites.DIAMOND, centre, size * 0.5, mix(theme.dusk, theme.faint_on_sky, 0.35))
