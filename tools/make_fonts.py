# /// script
# dependencies = ["fonttools>=4.40"]
# ///
"""Cuts Inter down to the letters that the game shows, and adds the four triangles that hints name."""

from argparse import ArgumentParser
from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

_LETTERS = [*range(0x20, 0x180), *map(ord, "–—‘’“”…•←→−")]
_TRIANGLES = "◥◢◣◤"  # By black corner, clockwise from the top right.


def _boxed_triangle(corner: int, em: int) -> TTGlyphPen:
    """A black cell with a white triangle cut out opposite the corner."""

    def square(inset: float) -> list[tuple[int, int]]:
        left, right, low, high = (round(em * at) for at in (0.08 + inset, 0.96 - inset, inset - 0.08, 0.8 - inset))
        return [(right, high), (right, low), (left, low), (left, high)]

    pen = TTGlyphPen(None)
    for contour in (square(0), [square(0.06)[(corner - step) % 4] for step in (1, 2, 3)]):
        pen.moveTo(contour[0])
        for point in contour[1:]:
            pen.lineTo(point)
        pen.closePath()
    return pen


def make_font(source: Path, target: Path) -> None:
    font = TTFont(source, recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern"], name_IDs=["*"], notdef_outline=True))
    subsetter.populate(unicodes=_LETTERS)
    subsetter.subset(font)
    em, outlines, glyphs = font["head"].unitsPerEm, font.getGlyphSet(), {}
    letters, metrics = dict(font.getBestCmap()), dict(font["hmtx"].metrics)
    for name in font.getGlyphOrder():
        pen = TTGlyphPen(None)
        outlines[name].draw(Cu2QuPen(pen, 1, reverse_direction=True))
        glyphs[name] = pen.glyph()
    for corner, sign in enumerate(_TRIANGLES):
        name = letters[ord(sign)] = f"triangle{corner}"
        glyphs[name], metrics[name] = (
            _boxed_triangle(corner, em).glyph(),
            (round(1.04 * em), round(0.08 * em)),
        )
    del font["CFF "]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(letters)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupMaxp()
    builder.save(target)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where Inter-Medium.otf and Inter-Bold.otf are")
    folder = parser.parse_args().folder
    for weight in ("Medium", "Bold"):
        make_font(folder / f"Inter-{weight}.otf", Path(__file__).parents[1] / f"assets/fonts/Inter-{weight}.ttf")
