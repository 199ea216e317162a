"""Pages of a PDF file, drawn on in points from the top left, with the game's own fonts."""

import logging
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path

import pydyf
from fontTools import subset
from fontTools.ttLib import TTFont

from game.data import DISPLAY_FONT, TEXT_FONT
from game.points import Point

BLACK = 0.0
WHITE = 1.0
_EM = 1000  # A PDF font's units.
_MOST_IN_A_RANGE = 100  # Of a character map.


class Font:
    """Only the glyphs that were used go into the file, with the text that they stand for."""

    def __init__(self, path: Path) -> None:
        self.name = path.stem
        self._font = TTFont(BytesIO(path.read_bytes()), recalcTimestamp=False)
        self._glyph_names, self._scale = self._font.getBestCmap(), _EM / self._font["head"].unitsPerEm
        self._codes: dict[str, int] = {}

    def _glyph(self, sign: str) -> str:
        return str(self._glyph_names.get(ord(sign), ".notdef"))

    def _advance(self, sign: str) -> int:
        return round(float(self._font["hmtx"][self._glyph(sign)][0] * self._scale))

    def width(self, text: str, size: float) -> float:
        return sum(map(self._advance, text)) * size / _EM

    def coded(self, text: str) -> str:
        """As a hexadecimal string, in which no sign can be taken for an operator."""
        return "<" + "".join(f"{self._codes.setdefault(sign, len(self._codes) + 1):04x}" for sign in text) + ">"

    def _subset(self, glyph_ids: list[int]) -> bytes:
        logging.getLogger("fontTools.subset").setLevel(logging.ERROR)
        subsetter = subset.Subsetter(subset.Options(retain_gids=True, notdef_outline=True, layout_features=[]))
        subsetter.populate(gids=glyph_ids)
        subsetter.subset(self._font)
        self._font.save(data := BytesIO())
        return data.getvalue()

    def _text_map(self) -> list[str]:
        pairs = [f"<{code:04x}> <{sign.encode('utf-16-be').hex()}>" for sign, code in self._codes.items()]
        lines = ["/CIDInit /ProcSet findresource begin 12 dict begin begincmap", "/CMapName /Text def /CMapType 2 def"]
        lines.append("1 begincodespacerange <0000> <ffff> endcodespacerange")
        for start in range(0, len(pairs), _MOST_IN_A_RANGE):
            some = pairs[start : start + _MOST_IN_A_RANGE]
            lines += [f"{len(some)} beginbfchar", *some, "endbfchar"]
        return [*lines, "endcmap CMapName currentdict /CMap defineresource pop end end"]

    def embed(self, pdf: pydyf.PDF) -> bytes:
        """Returns its reference. It cannot be written with afterwards."""

        def added(part: pydyf.Object) -> bytes:
            pdf.add_object(part)
            return bytes(part.reference)

        head = self._font["head"]
        name = f"/SHAKAW+{self.name}"
        box = [round(each * self._scale) for each in (head.xMin, head.yMin, head.xMax, head.yMax)]
        widths = pydyf.Array([1, pydyf.Array([*map(self._advance, self._codes)])])
        glyph_ids = [0, *(self._font.getGlyphID(self._glyph(sign)) for sign in self._codes)]
        program = self._subset(glyph_ids)
        descriptor = {
            "Type": "/FontDescriptor", "FontName": name, "Flags": 4, "FontBBox": pydyf.Array(box), "ItalicAngle": 0,
            "Ascent": box[3], "Descent": box[1], "CapHeight": box[3], "StemV": 80,
            "FontFile2": added(pydyf.Stream([program], {"Length1": len(program)}, compress=True)),
        }  # fmt: skip
        system = {"Registry": pydyf.String("Adobe"), "Ordering": pydyf.String("Identity"), "Supplement": 0}
        glyphs = {
            "Type": "/Font", "Subtype": "/CIDFontType2", "BaseFont": name, "W": widths,
            "CIDSystemInfo": pydyf.Dictionary(system), "FontDescriptor": added(pydyf.Dictionary(descriptor)),
            "CIDToGIDMap": added(pydyf.Stream([b"".join(each.to_bytes(2) for each in glyph_ids)], compress=True)),
        }  # fmt: skip
        font = {
            "Type": "/Font", "Subtype": "/Type0", "BaseFont": name, "Encoding": "/Identity-H",
            "DescendantFonts": pydyf.Array([added(pydyf.Dictionary(glyphs))]),
            "ToUnicode": added(pydyf.Stream(self._text_map(), compress=True)),
        }  # fmt: skip
        return added(pydyf.Dictionary(font))


class Paper:
    """Greys go from 0 for black to 1 for white."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self.plain = Font(TEXT_FONT)
        self.bold = Font(DISPLAY_FONT)
        self._pages: list[pydyf.Stream] = []

    def new_page(self) -> None:
        self._pages.append(pydyf.Stream(compress=True))

    def _trace(self, points: Iterable[Point]) -> None:
        for at, (x, y) in enumerate(points):
            (self._pages[-1].line_to if at else self._pages[-1].move_to)(round(x, 2), round(self.height - y, 2))

    def fill(self, points: Iterable[Point], grey: float) -> None:
        self._pages[-1].set_color_rgb(grey, grey, grey)
        self._trace(points)
        self._pages[-1].fill()

    def stroke(self, lines: Iterable[Iterable[Point]], width: float, grey: float) -> None:
        page = self._pages[-1]
        page.set_color_rgb(grey, grey, grey, stroke=True)
        page.set_line_width(round(width, 2))
        page.set_line_cap(2)  # Square ends, so that borders meet in clean corners.
        for line in lines:
            self._trace(line)
        page.stroke()

    def write(self, text: str, at: Point, font: Font, size: float, grey: float = BLACK, align: float = 0) -> None:
        """`at` is on the baseline. `align` is 0 for the text's left end, 0.5 for its middle and 1 for its right."""
        page = self._pages[-1]
        page.set_color_rgb(grey, grey, grey)
        page.begin_text()
        page.set_font_size(font.name, round(size, 2))
        page.move_text_to(round(at[0] - align * font.width(text, size), 2), round(self.height - at[1], 2))
        page.show_text(font.coded(text))
        page.end_text()

    def finish(self) -> bytes:
        pdf = pydyf.PDF()
        fonts = pydyf.Dictionary({font.name: font.embed(pdf) for font in (self.plain, self.bold)})
        for content in self._pages:
            pdf.add_object(content)
            page = {
                "Type": "/Page", "Parent": pdf.pages.reference, "Contents": content.reference,
                "MediaBox": pydyf.Array([0, 0, self.width, self.height]),
                "Resources": pydyf.Dictionary({"Font": fonts}),
            }  # fmt: skip
            pdf.add_page(pydyf.Dictionary(page))
        pdf.write(data := BytesIO())
        return data.getvalue()
