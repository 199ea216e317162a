"""Writes pages as a PDF file, with the game's own fonts. No other file knows the PDF library."""

from collections.abc import Iterable
from functools import cache
from io import BytesIO

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from game.data import DISPLAY_FONT, TEXT_FONT
from game.workshop.printing.paper import Lines, Polygon, PrintedPage, Text

_SQUARE_ENDS = 2
_MISSING_GLYPH = 0
_LAST_PLAIN_SIGN = "\uffff"  # The library cannot name a later one, such as an emoji, in a font's table of signs.


@cache
def _font(is_bold: bool) -> TTFont:
    path = DISPLAY_FONT if is_bold else TEXT_FONT
    font = TTFont(path.stem, BytesIO(path.read_bytes()))
    registerFont(font)
    return font


def text_width(text: str, size: float, is_bold: bool = False) -> float:
    return float(_font(is_bold).stringWidth(text, size))


def _fill(canvas: Canvas, polygon: Polygon, height: float) -> None:
    path = canvas.beginPath()
    (x, y), *others = polygon.corners
    path.moveTo(x, height - y)
    for x, y in others:
        path.lineTo(x, height - y)
    canvas.setFillGray(polygon.grey)
    canvas.drawPath(path, stroke=False, fill=True)


def _stroke(canvas: Canvas, lines: Lines, height: float) -> None:
    canvas.setStrokeGray(lines.grey)
    canvas.setLineWidth(lines.width)
    canvas.setLineCap(_SQUARE_ENDS)
    canvas.lines([(x, height - y, end_x, height - end_y) for (x, y), (end_x, end_y) in lines.ends])


def _write(canvas: Canvas, text: Text, height: float) -> None:
    """A sign that the font lacks shows as a box, but stays in the file, where it can be searched and copied."""
    font = _font(text.is_bold)
    for sign in text.text:
        if sign <= _LAST_PLAIN_SIGN:
            font.face.charToGlyph.setdefault(ord(sign), _MISSING_GLYPH)
    x, y = text.at
    left = x - text.alignment * text_width(text.text, text.size, text.is_bold)
    is_plain = all(sign <= _LAST_PLAIN_SIGN for sign in text.text)
    canvas.setFont(font.fontName, text.size)
    canvas.setFillGray(text.grey)
    if not is_plain:
        canvas.addLiteral(f"/Span <</ActualText <feff{text.text.encode('utf-16-be').hex()}>>> BDC")
    canvas.drawString(left, height - y, text.text)
    if not is_plain:
        canvas.addLiteral("EMC")


def pdf_of(pages: Iterable[PrintedPage], title: str) -> bytes:
    """The same pages always give the same bytes."""
    canvas = Canvas(BytesIO(), invariant=True, initialFontName=_font(False).fontName)
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Shakawake")
    for page in pages:
        canvas.setPageSize((page.width, page.height))
        for shape in page.shapes:
            match shape:
                case Polygon():
                    _fill(canvas, shape, page.height)
                case Lines():
                    _stroke(canvas, shape, page.height)
                case Text():
                    _write(canvas, shape, page.height)
        canvas.showPage()
    return bytes(canvas.getpdfdata())
