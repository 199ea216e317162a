"""Shows what was read from a picture beside that picture, for the player to play, correct or frame anew."""

import math
from functools import lru_cache, partial

import pygame
from pygame import FRect, Surface

from game.background.jobs import Job, Urgency
from game.formats.opened import as_one_remark
from game.play.mode import size_caption
from game.points import Point
from game.rules.grid import cells_in
from game.rules.kinds import kind_title_of
from game.rules.puzzle import Puzzle
from game.ui.board.painter import BoardState
from game.ui.board.picture import board_picture
from game.ui.commands import Command
from game.ui.graphics import sprites
from game.ui.graphics.layout import cut_bottom, cut_left, cut_right, cut_top, inset, table
from game.ui.graphics.theme import BODY, BUTTON, GAP, HEADING, PAD, WHITE, Theme
from game.ui.routes import Route
from game.ui.scene import Context
from game.ui.scenes.base.pages import Page
from game.ui.town.guide import Mood, draw_guide
from game.ui.widgets.buttons import Paging, Style, button, pager
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _
from game.workshop.editing.draft import Draft
from game.workshop.photos.reading import NO_BOARD, PREVIEW_MARGIN, Corners, Pixels, Reading, Viewing
from game.workshop.photos.worker_jobs import READING_SECONDS, view
from game.workshop.scenes.editor import EditorScene

_DOT = 26
_GRIP = 44  # The side of the square in which a dot can be taken.
_FIRST_CORNERS: Corners = ((0.2, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8))
_LARGEST_CELL = 64
_BOARDS = Paging(Command.PREVIOUS_PAGE, Command.NEXT_PAGE, _("Board {number} of {last}"))


@lru_cache(maxsize=2)
def _scaled(pixels: Pixels, size: tuple[int, int]) -> Surface:
    return pygame.transform.smoothscale(pygame.image.frombytes(pixels.rgb, pixels.size, "RGB"), size)


class CornerPicker:
    def __init__(self, picture: Pixels, corners: Corners = _FIRST_CORNERS) -> None:
        self._picture = picture
        self._dots = list(corners)

    @property
    def corners(self) -> Corners:
        """They go clockwise from the top left, wherever the player has put each dot."""
        middle_x, middle_y = (sum(values) / 4 for values in zip(*self._dots))
        clockwise = sorted(self._dots, key=lambda dot: math.atan2(dot[1] - middle_y, dot[0] - middle_x))
        first = clockwise.index(min(clockwise, key=sum))
        return tuple(clockwise[first:] + clockwise[:first])

    def _move(self, dot: int, area: FRect, point: Point) -> None:
        x, y = point
        self._dots[dot] = min(max((x - area.x) / area.w, 0), 1), min(max((y - area.y) / area.h, 0), 1)

    def draw(self, frame: Frame, rect: FRect) -> None:
        area = FRect((0, 0), self._picture.size).fit(inset(rect, _DOT / 2))
        size = max(frame.pixels(area.w), 1), max(frame.pixels(area.h), 1)
        area = frame.place(_scaled(self._picture, size), rect.center)
        colour = frame.theme.hint

        def on_screen(dot: Point) -> Point:
            return area.x + dot[0] * area.w, area.y + dot[1] * area.h

        outline = [frame.pixel_point(on_screen(corner)) for corner in self.corners]
        pygame.draw.lines(frame.surface, colour, True, outline, max(frame.pixels(2), 1))
        for number, dot in enumerate(map(on_screen, self._dots)):
            grip = FRect(0, 0, _GRIP, _GRIP).move_to(center=dot)
            frame.controls.append(Control(Command.CORNER, grip, None, number, drag=partial(self._move, number, area)))
            side = frame.pixels(_DOT * (1.25 if grip.collidepoint(frame.pointer) else 1))
            # It is a ring, so that the corner under it stays in view.
            frame.place(sprites.disc(side + 4, WHITE, frame.pixels(5) + 4), dot)
            frame.place(sprites.disc(side, colour, frame.pixels(5)), dot)


@lru_cache(maxsize=2)
def _board_as_read(puzzle: Puzzle, marks: str, size: int, theme: Theme) -> Surface:
    return board_picture(puzzle, BoardState(marks), size, theme)


def _mark_doubts(frame: Frame, reading: Reading, centre: tuple[float, float], size: int) -> None:
    """`size` is the side of a cell in pixels. The marks keep off the lines, which may be what is in doubt."""
    mark = Surface((size, size), pygame.SRCALPHA)
    inner = mark.get_rect().inflate(-2 * (size // 10), -2 * (size // 10))
    pygame.draw.rect(mark, (*frame.theme.hint[:3], 80), inner, border_radius=size // 6)
    pygame.draw.rect(mark, frame.theme.hint, inner, max(1, size // 24), size // 6)
    puzzle = reading.puzzle
    x, y = frame.pixel_point(centre)
    for cell in cells_in(reading.doubtful):
        row, col = puzzle.grid.place(cell)
        frame.surface.blit(mark, (x + (col - puzzle.cols / 2) * size, y + (row - puzzle.rows / 2) * size))


class PictureCheckScene(Page):
    def __init__(self, context: Context, data: bytes) -> None:
        super().__init__(context)
        self._data = data
        self._job: Job | None = None
        self._viewing: Viewing | None = None
        self._drafts: list[Draft] = []  # For each reading, what the player has made of it.
        self._shown = 0
        self._picker: CornerPicker | None = None
        self._read(None)

    @property
    def reading(self) -> Reading | None:
        return self._viewing.readings[self._shown] if self._viewing and self._viewing.readings else None

    @property
    def _draft(self) -> Draft:
        return self._drafts[self._shown]

    def _read(self, corners: Corners | None) -> None:
        job = Job(partial(view, self._data, corners), self._show, self._give_up, Urgency.ANSWER, READING_SECONDS)
        self._job = self.context.jobs.submit(job)

    def _show(self, viewing: Viewing) -> None:
        self._job = None
        if self._picker and not viewing.readings:
            self.context.tell(_("No puzzle was found between those corners."))
            return
        self._viewing = viewing
        self._drafts = [Draft.of(reading.puzzle) for reading in viewing.readings]
        self._shown = 0
        self._picker = None if viewing.readings else CornerPicker(viewing.whole)

    def _give_up(self) -> None:
        self._job = None

    def update(self) -> None:
        if not (self._job or self._viewing):  # The picture was refused, and the player has been told why.
            self.back()

    def close(self) -> None:
        self.context.jobs.cancel(self._job)

    def back(self) -> None:
        if self._picker and self.reading:
            self.context.jobs.cancel(self._job)
            self._job = None
            self._picker = None
        else:
            super().back()

    def _turn_to(self, board: int) -> None:
        self._shown = board

    def _pick_corners(self, viewing: Viewing, reading: Reading) -> None:
        self._picker = CornerPicker(viewing.whole, reading.corners)

    def draw(self, frame: Frame) -> None:
        head, card = self.draw_head(frame, _("From a picture"))
        frame.card(card)
        body = inset(card, PAD)
        if self._picker:
            self._draw_picker(frame, body, self._picker)
        elif self._viewing and self.reading:
            if (count := len(self._viewing.readings)) > 1:
                pager(frame, cut_right(head, 240), self._shown, count, self._turn_to, _BOARDS, on_sky=True)
            self._draw_buttons(frame, cut_bottom(body, BUTTON + 4), self._viewing, self.reading)
            self._draw_verdict(frame, cut_top(body, 48), self.reading)
            self._draw_boards(frame, body, self._viewing, self.reading)
        else:
            draw_guide(frame, (body.centerx, body.centery - 40), 110, Mood.THINKING)
            frame.text(_("Reading the picture…"), (body.centerx, body.centery + 50), HEADING, anchor="center")

    def _say(self, frame: Frame, rect: FRect, mood: Mood, words: Words) -> None:
        draw_guide(frame, cut_left(rect, rect.h).center, rect.h, mood)
        colour = frame.theme.hint_text if mood is Mood.THINKING else frame.theme.text
        frame.place(frame.wrapped(words, rect, BODY + 1, colour), rect.midleft, "midleft")

    def _draw_picker(self, frame: Frame, body: FRect, picker: CornerPicker) -> None:
        task = _("Drag the four dots to the corners of the board.")
        if self._job:
            task = _("Reading the picture…")
        elif not self.reading:
            task = _("{first} {second}", first=NO_BOARD, second=task)
        top = cut_top(body, 48)
        read = None if self._job else lambda: self._read(picker.corners)
        button(frame, Control(Command.READ_PICTURE, cut_right(top, 160).inflate(0, -4), read), Style.GOLD)
        self._say(frame, top, Mood.THINKING, task)
        picker.draw(frame, body)

    def _draw_verdict(self, frame: Frame, rect: FRect, reading: Reading) -> None:
        if self._draft.puzzle != reading.puzzle:
            self._say(frame, rect, Mood.CALM, _("This is the board with your corrections."))
            return
        task = _("Compare the highlighted cells.") if reading.doubtful else _("Compare the two boards.")
        if doubts := as_one_remark([*([reading.doubt.words, task] if reading.doubt else ()), reading.remark]):
            self._say(frame, rect, Mood.THINKING, doubts)
        else:
            self._say(frame, rect, Mood.CHEERING, _("Every cell is clear. Have a look, then play!"))

    def _draw_boards(self, frame: Frame, body: FRect, viewing: Viewing, reading: Reading) -> None:
        """Both have one scale, and they lie above each other if that makes them larger."""
        read = reading.puzzle
        puzzle = self._draft.puzzle
        across = max(read.cols, puzzle.cols) + 2 * PREVIEW_MARGIN
        down = max(read.rows, puzzle.rows) + 2 * PREVIEW_MARGIN
        caption_height = BODY + GAP

        def cell_side(halves: list[FRect]) -> float:
            return min(halves[0].w / across, (halves[0].h - caption_height) / down, _LARGEST_CELL)

        halves = max(table(body, 2), table(body, 1, 2), key=cell_side)
        size = max(int(cell_side(halves) * frame.unit), 1)
        name = _("{name} · {size}", name=kind_title_of(puzzle), size=size_caption(puzzle.cols, puzzle.rows))
        width, height = (round((cells + 2 * PREVIEW_MARGIN) * size) for cells in (read.cols, read.rows))
        as_read = _board_as_read(puzzle, self._draft.with_marks(reading.marks).marks, size, frame.theme)
        sprites = _scaled(viewing.boards[self._shown], (width, height)), as_read
        for half, caption, sprite in zip(halves, (_("Your picture"), name), sprites):
            centre = half.centerx, half.centery + caption_height / 2
            above = centre[0], centre[1] - down * size / frame.unit / 2 - caption_height / 2
            frame.text(caption, above, colour=frame.theme.muted, bold=True, anchor="center", width=half.w)
            frame.place(sprite, centre)
            if puzzle.grid == read.grid:
                _mark_doubts(frame, reading, centre, size)

    def _draw_buttons(self, frame: Frame, rect: FRect, viewing: Viewing, reading: Reading) -> None:
        link = self.context.link
        corners, correct, play = table(rect, 3)
        button(frame, Control(Command.SET_CORNERS, corners, partial(self._pick_corners, viewing, reading)))
        button(frame, Control(Command.CORRECT_READING, correct, link(EditorScene, self._draft, reading.marks)))
        opened = self._draft.with_marks(reading.marks)
        button(frame, Control(Command.PLAY, play, link(Route.IMPORTED, opened)), Style.GOLD)
