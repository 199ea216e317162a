# /// script
# dependencies = ["fonttools>=4.40"]
# ///
"""Joins the game's two faces from subsets of open fonts, and adds the triangles that hints name.

SDL cannot fall back from one font to another, so each face is one file that holds every sign.
"""

from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

_ROOT = Path(__file__).resolve().parents[1]
_LATIN = {*range(0x20, 0x7F), *range(0xA0, 0x180), *map(ord, "ȘșȚț–—‘’“”„…•·←→↑↓−€")}
_ALPHABETS = {*_LATIN, *range(0x384, 0x3CF), *range(0x400, 0x460), *map(ord, "Ґґ")}  # With Greek and Cyrillic.
_TRIANGLES = "◥◢◣◤"  # By black corner, clockwise from the top right.
# These heights are Inter's, in ems. Both faces have them.
_ASCENT = 2728 / 2816
_DESCENT = 680 / 2816
_CAPITALS = 2048 / 2816
# Everyday kanji (jōyō) that the first level of JIS X 0208 lacks.
_MORE_KANJI = "丼傲刹哺喩嗅嘲毀彙恣惧慄憬拉摯曖楷鬱璧瘍箋籠緻羞訃諧貪踪辣錮塡剝頰"
_JIS_ROWS = (1, 2, 3, 4, 5, *range(16, 48))  # Punctuation, signs, wide letters, kana, and the first level of kanji.


def _japanese() -> Iterator[int]:
    for row in _JIS_ROWS:
        for cell in range(1, 95):
            with suppress(UnicodeDecodeError):
                yield ord(bytes([0xA0 + row, 0xA0 + cell]).decode("euc_jp"))
    yield from map(ord, _MORE_KANJI + "ゔ①②③④⑤⑥⑦⑧⑨")
    yield from range(0xFF01, 0xFFA0)  # What an input method types in its wide and narrow modes.


def _wanted() -> set[int]:
    translated = "".join(path.read_text("utf-8") for path in (_ROOT / "assets" / "languages").glob("*.po"))
    return {*_ALPHABETS, *_japanese(), *map(ord, filter(str.isprintable, translated))} - {*map(ord, _TRIANGLES)}


def _boxed_triangle(corner: int, em: int) -> TTGlyphPen:
    """Draws a black cell with a white triangle cut out opposite the corner."""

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


def _em_of(font: TTFont) -> int:
    """Returns the em at which the font's capitals are as tall as Inter's."""
    return round(float(font["OS/2"].sCapHeight / _CAPITALS))


class _Face:
    """A face starts as one font, whose kerning it keeps, and takes the signs that it lacks from others."""

    def __init__(self, first: Path, wanted: set[int]) -> None:
        self._font = TTFont(first, recalcTimestamp=False)
        self._wanted = wanted
        options = subset.Options(layout_features=["kern"], notdef_outline=True, hinting=False)
        options.drop_tables += ["STAT", "gasp"]
        subsetter = subset.Subsetter(options)
        subsetter.populate(unicodes=wanted & _ALPHABETS)
        subsetter.subset(self._font)
        self._em = _em_of(self._font)
        self._names = dict(self._font.getBestCmap())
        self._glyphs: dict[str, Any] = {}
        self._advances: dict[str, int] = {}
        self._credits = [self._font["name"].getDebugName(0)]
        self._copy(self._font, {name: name for name in self._font.getGlyphOrder()}, 1)

    def _copy(self, source: TTFont, names: dict[str, str], scale: float) -> None:
        outlines = source.getGlyphSet()
        for name, name_there in names.items():
            outline = DecomposingRecordingPen(outlines)
            outlines[name_there].draw(outline)
            pen = TTGlyphPen(None)
            curves = Cu2QuPen(pen, self._em / 1000, reverse_direction="CFF " in source)
            outline.replay(TransformPen(curves, (scale, 0, 0, scale, 0, 0)))
            self._glyphs[name] = pen.glyph()
            self._advances[name] = round(outlines[name_there].width * scale)

    def fill_from(self, path: Path, by_capitals: bool = True) -> None:
        source = TTFont(path, fontNumber=0)  # The Japanese one, in a collection.
        found = {code: name for code, name in source.getBestCmap().items() if code in self._wanted}
        new = {code: f"u{code:04X}" for code in sorted(found.keys() - self._names.keys())}
        em = _em_of(source) if by_capitals else source["head"].unitsPerEm
        self._copy(source, {name: found[code] for code, name in new.items()}, self._em / em)
        self._names |= new
        self._credits.append(source["name"].getDebugName(0))

    def save(self, name: str) -> None:
        font = self._font
        em = self._em
        for corner, sign in enumerate(_TRIANGLES):
            glyph = f"triangle{corner}"
            self._names[ord(sign)] = glyph
            self._glyphs[glyph] = _boxed_triangle(corner, em).glyph()
            self._advances[glyph] = round(1.04 * em)
        if "CFF " in font:
            del font["CFF "]
        font.sfntVersion = "\0\1\0\0"  # This says that its outlines are TrueType's.
        font.flavor = None
        font["head"].unitsPerEm = em
        builder = FontBuilder(font=font)
        builder.isTTF = True
        builder.setupGlyphOrder(list(self._glyphs))
        builder.setupCharacterMap(self._names)
        builder.setupGlyf(self._glyphs)
        builder.setupHorizontalMetrics({key: (self._advances[key], glyph.xMin) for key, glyph in self._glyphs.items()})
        up, down = round(_ASCENT * em), round(_DESCENT * em)
        builder.setupHorizontalHeader(ascent=up, descent=-down)
        builder.setupOS2(sTypoAscender=up, sTypoDescender=-down, usWinAscent=up, usWinDescent=down, fsType=0)
        builder.setupNameTable({
            "copyright": "; ".join(dict.fromkeys(filter(None, self._credits))),
            "familyName": f"Shakawake {name}", "styleName": "Regular", "psName": f"Shakawake-{name}",
            "licenseDescription": "SIL Open Font License, Version 1.1",
        })  # fmt: skip
        builder.setupPost(keepGlyphNames=False)
        builder.setupMaxp()
        builder.save(_ROOT / "assets" / "fonts" / f"Shakawake-{name}.ttf")


def make_fonts(inter: Path, fredoka: Path, mplus: Path, noto: Path) -> None:
    text = _Face(inter / "Inter-Medium.otf", _wanted())
    text.fill_from(mplus / "Mplus2-Medium.otf", by_capitals=False)
    text.fill_from(inter / "Inter-Medium.otf")
    text.fill_from(noto / "NotoSansCJK-Regular.ttc", by_capitals=False)  # M PLUS lacks wide letters and 【】.
    text.save("Text")
    display = _Face(fredoka / "fredoka-latin-600-normal.woff", _wanted())
    display.fill_from(fredoka / "fredoka-latin-ext-600-normal.woff")
    display.fill_from(mplus / "Mplus2-Bold.otf", by_capitals=False)
    display.fill_from(inter / "Inter-Bold.otf")
    display.fill_from(noto / "NotoSansCJK-Bold.ttc", by_capitals=False)
    display.save("Display")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("inter", type=Path, help="where Inter-Medium.otf and Inter-Bold.otf are (Debian's fonts-inter)")
    parser.add_argument("fredoka", type=Path, help="the folder `files` of the npm package @fontsource/fredoka")
    parser.add_argument("mplus", type=Path, help="where Mplus2-Medium.otf and Mplus2-Bold.otf are (fonts-mplus)")
    parser.add_argument("noto", type=Path, help="where NotoSansCJK-Regular.ttc and -Bold.ttc are (fonts-noto-cjk)")
    make_fonts(**vars(parser.parse_args()))
