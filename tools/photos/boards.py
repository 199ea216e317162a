"""Draws one board in a style. It shares no code with the game's own painters."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont

from game.formats.building import neighbour_pairs
from game.rules.marks import EMPTY, SHADED
from game.rules.puzzle import Puzzle
from tools.photos.styles import Colour, Style

MARGIN = 0.25  # Round the board, as a share of a cell.
_SQUARE = ((0, 0), (1, 0), (1, 1), (0, 1))
_TRIANGLES = {
    "1": _SQUARE[:3],
    "2": (*_SQUARE[:2], _SQUARE[3]),
    "3": (_SQUARE[0], *_SQUARE[2:]),
    "4": _SQUARE[1:],
}


@lru_cache(maxsize=256)
def font_with_digit_height(path: Path, height: float) -> ImageFont.FreeTypeFont:
    _left, top, _right, bottom = ImageFont.truetype(path, 100).getbbox("8")
    return ImageFont.truetype(path, max(height * 100 / (bottom - top), 4))


def clue_places(puzzle: Puzzle, style: Style, random: Random) -> dict[int, str]:
    """The text that is written in each cell."""
    if not (puzzle.rooms and style.anywhere_in_room):
        return puzzle.clue_texts
    ids = puzzle.room_ids
    return {
        random.choice([cell for cell, room in enumerate(ids) if room == ids[first]]): text
        for first, text in puzzle.clue_texts.items()
    }


class _Drawing:
    """A large canvas that is shrunk at the end, which smooths the edges. Places are measured in cells."""

    def __init__(self, puzzle: Puzzle, style: Style) -> None:
        self.puzzle = puzzle
        self.style = style
        self.zoom = 3 if style.pitch < 40 else 2
        self.margin = round(MARGIN * style.pitch)
        width, height = (round(cells * style.pitch) + 2 * self.margin for cells in (puzzle.cols, puzzle.rows))
        self.image = Image.new("RGB", (width * self.zoom, height * self.zoom), style.page)
        self.pen = ImageDraw.Draw(self.image)

    def pixel(self, place: float) -> int:
        exact = self.margin + place * self.style.pitch
        return round(exact + 0.01) * self.zoom if self.style.snapped else round(exact * self.zoom)

    def box(self, left: float, top: float, right: float, bottom: float, colour: Colour) -> None:
        x, y = self.pixel(left), self.pixel(top)
        self.pen.rectangle((x, y, max(x, self.pixel(right) - 1), max(y, self.pixel(bottom) - 1)), colour)

    def stroke(self, left: float, top: float, right: float, bottom: float, width: float, colour: Colour) -> None:
        self.box(left - width / 2, top - width / 2, right + width / 2, bottom + width / 2, colour)

    def thin_lines(self) -> None:
        style = self.style
        for across, along, is_row in (
            (self.puzzle.rows, self.puzzle.cols, True),
            (self.puzzle.cols, self.puzzle.rows, False),
        ):
            spans: list[tuple[float, float]] = [(0, along)]
            if style.dashes:
                reach = style.dash_share / style.dashes / 2
                middles = [dash / style.dashes for dash in range(along * style.dashes + 1)]
                spans = [(max(middle - reach, 0), min(middle + reach, along)) for middle in middles]
            for line in range(1, across):
                near, far = line - style.thin / 2, line + style.thin / 2
                for start, end in spans:
                    self.box(*((start, near, end, far) if is_row else (near, start, far, end)), style.line)

    def blocks(self) -> None:
        inset = self.style.block_inset
        for cell, mark in enumerate(self.puzzle.blank):
            if mark == SHADED:
                row, col = self.puzzle.grid.place(cell)
                self.box(col + inset, row + inset, col + 1 - inset, row + 1 - inset, self.style.block)

    def marks(self, marks: str) -> None:
        style = self.style
        for cell, mark in enumerate(marks):
            row, col = self.puzzle.grid.place(cell)
            if mark == EMPTY:
                if style.tint:
                    self.box(col, row, col + 1, row + 1, style.tint)
                self.sign(col + 0.5, row + 0.5)
            elif mark == SHADED != self.puzzle.blank[cell]:
                inset = style.piece_inset
                self.box(col + inset, row + inset, col + 1 - inset, row + 1 - inset, style.piece)
            elif mark in _TRIANGLES:
                corners = [(self.pixel(col + x), self.pixel(row + y)) for x, y in _TRIANGLES[mark]]
                self.pen.polygon(corners, style.piece)

    def sign(self, col: float, row: float) -> None:
        style = self.style
        reach = max(style.sign_size * style.pitch / 2, 1.2) * self.zoom
        x, y = self.pixel(col), self.pixel(row)
        left, top, right, bottom = box = x - reach, y - reach, x + reach, y + reach
        width = round(max(1, style.pitch / 24) * self.zoom)
        if style.sign == "dot":
            self.pen.ellipse(box, style.sign_colour)
        elif style.sign == "square":
            self.pen.rectangle(box, style.sign_colour)
        elif style.sign == "ring":
            self.pen.ellipse(box, outline=style.sign_colour, width=width)
        elif style.sign == "cross":
            self.pen.line(box, style.sign_colour, width)
            self.pen.line((left, bottom, right, top), style.sign_colour, width)

    def borders(self) -> None:
        puzzle, style = self.puzzle, self.style
        for pairs, (right, down) in zip(neighbour_pairs(puzzle.rows, puzzle.cols), ((0, 1), (1, 0))):
            for cell, later in pairs:
                if puzzle.rooms and puzzle.has_border(cell, later):
                    row, col = puzzle.grid.place(later)
                    self.stroke(col, row, col + right, row + down, style.thick, style.ink)
        width = max(style.frame, style.thick) if puzzle.rooms else style.frame
        for row in (0, puzzle.rows):
            self.stroke(0, row, puzzle.cols, row, width, style.ink)
        for col in (0, puzzle.cols):
            self.stroke(col, 0, col, puzzle.rows, width, style.ink)

    def clue(self, cell: int, text: str, colour: Colour) -> None:
        style = self.style
        side = style.pitch * self.zoom
        in_corner = style.in_corner and bool(self.puzzle.rooms)
        height = max(style.digit_height, 0.4) if style.in_corner and not in_corner else style.digit_height
        font = font_with_digit_height(style.font, height * side)
        if (width := font.getlength(text) / side) > 0.8:
            font = font_with_digit_height(style.font, height * side * 0.8 / width)
        left, top, right, bottom = font.getbbox(text)
        row, col = self.puzzle.grid.place(cell)
        if in_corner:
            inset = style.thick / 2 + style.corner_gap
            place = self.pixel(col + inset) - min(left, 0), self.pixel(row + inset) - top
        else:
            place = self.pixel(col + 0.5) - (left + right) / 2, self.pixel(row + 0.5) - (top + bottom) / 2
        self.pen.text(place, text, colour, font)


def draw_board(puzzle: Puzzle, style: Style, texts: Mapping[int, str], marks: str | None = None) -> Image.Image:
    drawing = _Drawing(puzzle, style)
    drawing.box(0, 0, puzzle.cols, puzzle.rows, style.paper)
    layers: list[Callable[[], None]] = [drawing.thin_lines]
    layers.insert(0 if style.lines_over_blocks else 1, drawing.blocks)
    marks = marks or puzzle.blank
    layers.insert(0 if style.lines_over_pieces or style.tint else 2, partial(drawing.marks, marks))
    for layer in layers:
        layer()
    drawing.borders()
    on_shading = style.piece_ink if puzzle.rooms else style.block_ink
    for cell, text in texts.items():
        if colour := on_shading if marks[cell] == SHADED else style.ink:
            drawing.clue(cell, text, colour)
    return drawing.image.reduce(drawing.zoom)
