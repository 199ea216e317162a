"""Boards as unusual apps and solvers show them. They are SVG, so that another program than Pillow draws them."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from game.formats.building import neighbour_pairs
from game.rules.marks import EMPTY, SHADED
from game.rules.puzzle import Puzzle

_PASTELS = ("#fde2e4", "#e2ece9", "#dfe7fd", "#fff1c1", "#e8dff5", "#d7f9d9", "#ffd8be")


@dataclass(frozen=True)
class Look:
    """Lengths are in pixels."""

    width: float = 36  # Of a cell.
    height: float = 36
    page: str = "white"
    cells: tuple[str, ...] = ("white",)  # The rooms take these in turn.
    block: str = "black"
    on_block: str = "white"
    ink: str = "black"
    line: str = "#888"
    thin: float = 1
    dashes: str = "none"
    border: str = "black"
    thick: float = 3
    gap: float = 0  # Between the cells, which are then rounded tiles.
    text_size: float = 22
    is_labelled: bool = False  # Whether the rows and columns are numbered.
    has_cursor: bool = False
    has_dots: bool = False  # On the crossings.
    piece: str = "black"  # The rest is how a player's marks look.
    on_piece: str = "white"  # A number on shading.
    piece_gap: float = 0
    tint: str = "none"  # Of a cell that is marked as empty.
    sign: str = ""  # In such a cell, as SVG round the origin.
    number_shift: float = 0  # Towards the top left, in a room.


LOOKS = {
    "tiny": Look(13, 13, thick=2, text_size=11, line="#aaa"),
    "huge": Look(130, 130, thin=1, thick=4, text_size=50, line="#bbb"),
    "oblong": Look(44, 30, text_size=18),
    "faint": Look(line="#e6e6e6", thick=2),
    "dotted": Look(line="#777", dashes="1 4"),
    "long dashes": Look(line="#555", dashes="9 9"),
    "red borders": Look(line="black", border="#e02020", ink="#1030d0", block="#2040a0", on_block="yellow"),
    "even widths": Look(line="#ccc", thin=2, thick=2, block="#999", on_block="black"),
    "pastel rooms": Look(cells=_PASTELS, block="#444", on_block="#ff5050"),
    "tiles": Look(44, 44, "#bbada0", ("#eee4da",), thin=0, gap=4, block="#3c3a32", border="#3c3a32", thick=4),
    "night tiles": Look(
        44, 44, "#101418", ("#39424e",), "#07090b", ink="white", thin=0, gap=3, border="#f0c040", thick=3
    ),
    "terminal": Look(
        page="black", cells=("black",), block="#0c0", on_block="black", ink="#0f0", line="#060", border="#0f0"
    ),
    "labelled": Look(is_labelled=True, line="black"),
    "cursor": Look(has_cursor=True),
    "dots": Look(has_dots=True, line="#bbb"),
    "heavy": Look(30, 30, line="black", thin=3, thick=7, text_size=18),
    "large numbers": Look(text_size=38),
}  # fmt: skip

_CROSS = '<path d="M-{0} -{0}L{0} {0}M-{0} {0}L{0} -{0}" stroke="{1}" stroke-width="{2}"/>'.format
_DOT = '<circle r="{}" fill="{}"/>'.format
# These are for measuring only: the reader is not tuned on them. The first three follow Penpa+'s colours and widths.
PLAYED_LOOKS = {
    "penpa": Look(38, 38, line="black", thin=0.8, text_size=27, piece="#444", on_piece="black", tint="#b3ffb3"),
    "penpa, dashed": Look(38, 38, line="black", thin=0.8, dashes="4 4", piece="#999", on_piece="black",
                          sign=_DOT(3.5, "#208020")),
    "penpa, black": Look(38, 38, line="black", thin=0.8, text_size=25, sign=_CROSS(5, "#208020", 1.5)),
    "slate until decided": Look(27, 27, cells=("#c0c4c8",), line="#777", text_size=17, tint="#fafafa", piece="#444"),
    "sepia": Look(35, 35, "#fbf3e0", ("#fbf3e0",), "#3b2a1a", ink="#3b2a1a", line="#b09a78", border="#3b2a1a",
                  piece="#7a5c3a", sign=_DOT(2.5, "#7a5c3a")),
    "grey crosses": Look(45, 45, line="#999", thick=4, text_size=18, number_shift=11, piece="#333",
                         sign=_CROSS(6, "#888", 2)),
    "teal": Look(41, 41, "#e8f4f2", line="#9cc", border="#134", block="#134", ink="#134", text_size=26, piece="#2a9d8f",
                 tint="#ffe0b2"),
    "pillows": Look(50, 50, line="#ddd", thick=4, text_size=30, piece="#5e35b1", piece_gap=4, tint="#dcedc8"),
    "midnight": Look(34, 34, "#0b1021", ("#182038",), "#d8def0", "#0b1021", "#e8ecff", "#3c4868", border="#e8ecff",
                     piece="#8fa3d8", on_piece="#0b1021", sign=_CROSS(4, "#f28b82", 1.5)),
    "tablet": Look(70, 70, line="#b0b0b0", thin=1.5, thick=6, dashes="6 5", text_size=40, piece="#616161",
                   sign=_DOT(6, "#1e88e5")),
    "thumbnail": Look(20, 20, line="#b4b4b4", text_size=15, piece="#a0a0a0", on_piece="black", tint="#ffffa8"),
}  # fmt: skip
_TRIANGLES = {"1": "0 0 1 0 1 1", "2": "0 0 1 0 0 1", "3": "0 0 0 1 1 1", "4": "1 0 1 1 0 1"}


def _parts(puzzle: Puzzle, marks: str, look: Look, random: Random) -> Iterator[str]:
    def box(col: float, row: float, cols: float, rows: float, paint: str, inset: float = 0) -> str:
        size = f'width="{cols * look.width - 2 * inset}" height="{rows * look.height - 2 * inset}"'
        return f'<rect x="{col * look.width + inset}" y="{row * look.height + inset}" {size} {paint}/>'

    def line(col: int, row: int, cols: int, rows: int, paint: str) -> str:
        return f'<path d="M{col * look.width} {row * look.height}l{cols * look.width} {rows * look.height}" {paint}/>'

    def text(col: int, row: int, words: object, colour: str) -> str:
        shift = look.number_shift if puzzle.rooms else 0
        place = (
            f'x="{(col + 0.5) * look.width - shift}" y="{(row + 0.5) * look.height + 0.35 * look.text_size - shift}"'
        )
        return f'<text {place} fill="{colour}" font-size="{look.text_size}" text-anchor="middle">{words}</text>'

    for cell, mark in enumerate(puzzle.blank):
        row, col = puzzle.grid.place(cell)
        paper = look.cells[puzzle.room_ids[cell] % len(look.cells) if puzzle.rooms else 0]
        yield box(col, row, 1, 1, f'fill="{look.block if mark == SHADED else paper}" rx="{look.gap}"', look.gap / 2)
        if marks[cell] == EMPTY:
            yield box(col, row, 1, 1, f'fill="{look.tint}"')
            yield f'<g transform="translate({(col + 0.5) * look.width} {(row + 0.5) * look.height})">{look.sign}</g>'
        elif marks[cell] == SHADED != mark:
            yield box(col, row, 1, 1, f'fill="{look.piece}" rx="{look.piece_gap}"', look.piece_gap)
        elif marks[cell] in _TRIANGLES:
            stretch = f"scale({look.width} {look.height}) translate({col} {row})"
            yield f'<polygon points="{_TRIANGLES[marks[cell]]}" transform="{stretch}" fill="{look.piece}"/>'
    thin = f'stroke="{look.line}" stroke-width="{look.thin}" stroke-dasharray="{look.dashes}"'
    thick = f'stroke="{look.border}" stroke-width="{look.thick}" stroke-linecap="square" fill="none"'
    yield from (line(0, row, puzzle.cols, 0, thin) for row in range(puzzle.rows))
    yield from (line(col, 0, 0, puzzle.rows, thin) for col in range(puzzle.cols))
    for pairs, way in zip(neighbour_pairs(puzzle.rows, puzzle.cols), ((0, 1), (1, 0))):
        for cell, later in pairs:
            if puzzle.rooms and puzzle.has_border(cell, later):
                yield line(later % puzzle.cols, later // puzzle.cols, *way, thick)
    if puzzle.rooms or not look.gap:
        yield box(0, 0, puzzle.cols, puzzle.rows, thick)
    for cell, words in puzzle.clue_texts.items():
        in_a_room = look.on_piece if marks[cell] == SHADED else look.ink
        yield text(cell % puzzle.cols, cell // puzzle.cols, words, in_a_room if puzzle.rooms else look.on_block)
    if look.is_labelled:
        yield from (text(col, -1, col + 1, look.ink) for col in range(puzzle.cols))
        yield from (text(-1, row, row + 1, look.ink) for row in range(puzzle.rows))
    if look.has_cursor:
        place = random.randrange(puzzle.cols), random.randrange(puzzle.rows)
        yield box(*place, 1, 1, 'fill="#ffe680" fill-opacity="0.3" stroke="red" stroke-width="2"', inset=2)
    for row in range(puzzle.rows + 1 if look.has_dots else 0):
        yield from (
            f'<circle cx="{col * look.width}" cy="{row * look.height}" r="4"/>' for col in range(puzzle.cols + 1)
        )


def svg_of(puzzle: Puzzle, marks: str, look: Look, random: Random) -> str:
    font = random.choice(["Lato", "Cantarell", "Caladea", "PT Sans", "Karla", "Manrope", "Inconsolata"])
    size = f'width="{(puzzle.cols + 3) * look.width}" height="{(puzzle.rows + 3) * look.height}"'
    shift = f"translate({round(1.5 * look.width) + 0.5} {round(1.5 * look.height) + 0.5})"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size}><rect {size} fill="{look.page}"/>'
        f'<g transform="{shift}" font-family="{font}">{"".join(_parts(puzzle, marks, look, random))}</g></svg>'
    )
