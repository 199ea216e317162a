"""A contact sheet shows many drawings or boards at once."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from game.content.drawings import Drawing
from game.data import TEXT_FONT

_TILE = 240  # Pixels.
_MARGIN = 12
_CAPTION = 24
_TILES_A_ROW = 7
_SMOOTHING = 2  # A tile is drawn so much larger, and scaled down.
_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))  # Clockwise. Each quarter lies between one and the next.
_LEAD = "#00000018"


def window(drawing: Drawing) -> Image.Image:
    side = _SMOOTHING * _TILE // max(drawing.cols, drawing.rows)
    image = Image.new("RGB", (side * drawing.cols, side * drawing.rows))
    pen = ImageDraw.Draw(image, "RGBA")
    for cell, quarters in enumerate(drawing.cells):
        row, col = divmod(cell, drawing.cols)
        corners = [((col + across) * side, (row + down) * side) for across, down in _CORNERS]
        centre = ((col + 0.5) * side, (row + 0.5) * side)
        for quarter, letter in enumerate(quarters):
            pen.polygon([corners[quarter], corners[(quarter + 1) % 4], centre], fill=drawing.palette[letter])
        pen.polygon(corners, outline=_LEAD)
    return image.reduce(_SMOOTHING)


def write_sheet(path: Path, tiles: Sequence[tuple[Image.Image, str]]) -> None:
    """Each tile comes with its caption."""
    width, height = _TILE + _MARGIN, _TILE + _MARGIN + _CAPTION
    rows = -(-len(tiles) // _TILES_A_ROW)
    sheet = Image.new("RGB", (width * min(len(tiles), _TILES_A_ROW) + _MARGIN, height * rows + _MARGIN), "#d8d8de")
    pen = ImageDraw.Draw(sheet)
    font = ImageFont.truetype(TEXT_FONT, 16)
    for place, (image, caption) in enumerate(tiles):
        row, col = divmod(place, _TILES_A_ROW)
        left, top = _MARGIN + col * width, _MARGIN + row * height
        sheet.paste(image, (left + (_TILE - image.width) // 2, top + _TILE - image.height))
        pen.text((left + _TILE / 2, top + _TILE + 4), caption, "black", font, anchor="mt")
    sheet.save(path)
