"""Writes pages as a PDF file."""

from collections.abc import Iterable
from io import BytesIO

from reportlab.pdfgen.canvas import Canvas

from game.data import TEXT_FONT
from game.workshop.printing.fonts import LAST_PLAIN_SIGN, embedded, runs_of
from game.workshop.printing.paper import Lines, Polygon, PrintedPage, Text

_SQUARE_ENDS = 2
_MISSING_GLYPH = 0


def text_width(text: str, size: float, is_bold: bool = False) -> float:
    return sum(float(font.stringWidth(run, size)) for font, run in runs_of(text, is_bold))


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
    """A sign that no font has shows as a box, but stays in the file, where it can be searched and copied."""
    x, y = text.at
    left = x - text.alignment * text_width(text.text, text.size, text.is_bold)
    is_plain = all(sign <= LAST_PLAIN_SIGN for sign in text.text)
    canvas.setFillGray(text.grey)
    if not is_plain:
        canvas.addLiteral(f"/Span <</ActualText <feff{text.text.encode('utf-16-be').hex()}>>> BDC")
    line = canvas.beginText(left, height - y)
    for font, run in runs_of(text.text, text.is_bold):
        for sign in run:
            if sign <= LAST_PLAIN_SIGN:
                font.face.charToGlyph.setdefault(ord(sign), _MISSING_GLYPH)
        line.setFont(font.fontName, text.size)
        line.textOut(run)
    line.textLine()  # Whoever copies the text gets a line break here.
    canvas.drawText(line)
    if not is_plain:
        canvas.addLiteral("EMC")


def pdf_of(pages: Iterable[PrintedPage], title: str) -> bytes:
    """The same pages always give the same bytes."""
    canvas = Canvas(BytesIO(), invariant=True, initialFontName=embedded(TEXT_FONT).fontName)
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
