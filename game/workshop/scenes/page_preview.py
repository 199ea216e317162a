"""Shows a booklet's page as it will be printed."""

from collections.abc import Mapping
from functools import partial
from itertools import groupby
from pathlib import Path

import pygame
from pygame import FRect, Surface, Vector2

from game.background.jobs import Job, Jobs, Urgency
from game.ui.graphics import lettering
from game.ui.graphics.theme import WHITE, Colour
from game.ui.town.guide import Mood, draw_guide
from game.ui.widgets.frame import Frame
from game.ui.widgets.picture_cache import PictureCache
from game.workshop.printing.booklet import Booklet
from game.workshop.printing.paper import Lines, Polygon, PrintedPage, Text
from game.workshop.printing.worker_jobs import booklet_page

_LAYOUT_SECONDS = 600
_DRAWN_PIXELS_A_POINT = 1.6  # It is drawn at least this large and then shrunk, so that thin lines stay visible.


def _colour(grey: float) -> Colour:
    level = round(255 * grey)
    return level, level, level


def _write(sheet: Surface, text: Text, scale: float, system_fonts: Mapping[str, Path | None]) -> None:
    size = round(text.size * scale)
    runs = [
        (pygame.Font(path, size) if path else lettering.font(size, text.is_bold), "".join(signs))
        for path, signs in groupby(text.text, system_fonts.get)
    ]
    x, y = Vector2(text.at) * scale
    x -= text.alignment * sum(font.size(run)[0] for font, run in runs)
    for font, run in runs:
        sheet.blit(font.render(run, True, _colour(text.grey)), (x, y - font.get_ascent()))
        x += font.size(run)[0]


def page_picture(page: PrintedPage, pixels_a_point: float) -> Surface:
    scale = max(_DRAWN_PIXELS_A_POINT, pixels_a_point)
    size = Vector2(page.width, page.height)
    sheet = Surface(size * scale)
    sheet.fill(WHITE)
    for shape in page.shapes:
        match shape:
            case Polygon(corners, grey):
                pygame.draw.polygon(sheet, _colour(grey), [Vector2(corner) * scale for corner in corners])
            case Lines(ends, width, grey):
                pixels = max(1, round(width * scale))
                for start, end in ends:
                    pygame.draw.line(sheet, _colour(grey), Vector2(start) * scale, Vector2(end) * scale, pixels)
            case Text():
                _write(sheet, shape, scale, page.rare_signs)
    return pygame.transform.smoothscale(sheet, size * pixels_a_point)


class PagePreview:
    """The last page stays in view until the one that is wanted has been laid out."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._job: Job | None = None
        self._ordered: tuple[Booklet, int] | None = None
        self.page: PrintedPage | None = None
        self._pictures = PictureCache(most_kept=1)

    def update(self, booklet: Booklet, index: int) -> None:
        """A job is left to finish, as stopping it would lose the grades that its process has worked out."""
        if self._job is None and self._ordered != (booklet, index):
            self._ordered = booklet, index
            work = partial(booklet_page, booklet, index)
            job = Job(work, self._show, partial(self._show, None), Urgency.AWAITED, _LAYOUT_SECONDS)
            self._job = self._jobs.submit(job)

    def _show(self, page: PrintedPage | None) -> None:
        self._job = None
        self.page = page
        self._pictures = PictureCache(most_kept=1)

    def close(self) -> None:
        self._jobs.cancel(self._job)

    def draw(self, frame: Frame, space: FRect) -> None:
        page = self.page
        if page is None:
            draw_guide(frame, space.center, 80, Mood.THINKING)
            return
        scale = min(space.w / page.width, space.h / page.height)
        frame.box(FRect(0, 0, page.width * scale, page.height * scale).move_to(center=space.center), WHITE, radius=0)
        if picture := self._pictures.get(frame, scale * frame.unit, partial(page_picture, page, scale * frame.unit)):
            frame.place(picture, space.center)
