"""From an image to the puzzles in it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from PIL import Image

from game.formats.building import fitting_marks
from game.formats.opened import as_one_remark
from game.rules.grid import Cell, CellSet, has_cell
from game.rules.marks import EMPTY, UNDECIDED, changed
from game.rules.puzzle import Puzzle
from game.words import _
from game.workshop.photos.board_search import find_boards
from game.workshop.photos.borders import framed_part
from game.workshop.photos.corners import lattice_between
from game.workshop.photos.decoding import decode
from game.workshop.photos.lattice import Lattice
from game.workshop.photos.numbers import quarters_to_upright
from game.workshop.photos.pyramid import Pyramid
from game.workshop.photos.reading import PREVIEW_MARGIN, Corners, Doubt, Pixels, Reading, Viewing
from game.workshop.photos.rim import is_cut_on_a_line
from game.workshop.photos.settling import Settled, as_akichiwake, settle
from game.workshop.photos.tints import tinted_marks
from game.workshop.photos.transcripts import BoardScan, Transcript, hiding_places, scan_of, transcripts_of

_PLAYED = 0.08  # A board with more than this share of strange cells is played by hand, or another kind of puzzle.
_HOPELESS = 0.5
_PEER = 0.6  # A board in doubt with less than this share of a sure one's area is only mentioned.
_BUSY = 15  # In grey levels. A cell is mostly of one tone, and a piece of a toolbar is not.
_COLOUR_CELL = 8  # In pixels.
_WHOLE_SIDE = 1600
_BOARD_SIDE = 1100
_AKICHIWAKE = _("No Heyawake fits the picture, so Akichiwake is a guess.")
_LEFT_OUT = _("Another board in the picture is cut off or unclear, and is left out.")


@dataclass(frozen=True, eq=False)
class _Board:
    lattice: Lattice
    scan: BoardScan
    transcripts: list[Transcript]  # The likeliest comes first.
    is_cut_off: bool

    @cached_property
    def numbers(self) -> set[tuple[Cell, int]]:
        return {(each.cell, int(each.chances.argmax())) for each in self.scan.writings if each.is_number}

    def repeats(self, other: "_Board") -> bool:
        """A solution has the size and the numbers of its puzzle, though its marks may hide some."""
        is_as_large = self.lattice.crossings.shape == other.lattice.crossings.shape
        return is_as_large and 2 * len(self.numbers & other.numbers) > len(self.numbers)

    def share(self, cells: CellSet) -> float:
        return cells.bit_count() / (self.lattice.rows * self.lattice.cols)

    @property
    def may_be_a_puzzle(self) -> bool:
        """A table or a keyboard has something written in most cells, and no rooms or numbered black cells."""
        transcript, scan = self.transcripts[0], self.scan
        homeless = transcript.build([unknown.best for unknown in transcript.unknowns])[1]
        has_clues = scan.borders[0].make_rooms or scan.numbered & scan.filled
        return self.share(homeless if has_clues else homeless | transcript.strange) < _HOPELESS

    def parts(self) -> Iterator[Lattice]:
        """What else the board may be: the part that a thick frame sets off, or all but a toolbar along one side."""
        if framed := framed_part(self.lattice, self.scan.borders[0]):
            yield framed
        grain = self.scan.inks.grain.reshape(self.lattice.rows, self.lattice.cols)
        for quarters in range(4):
            if np.median(np.rot90(grain, quarters)[0]) > 3 * np.median(grain) + _BUSY:
                yield Lattice(self.lattice.turned(quarters).crossings[1:]).turned(-quarters)


def _upright_board(pyramid: Pyramid, lattice: Lattice, is_cut_off: bool) -> _Board | None:
    """The numbers say which way is up."""
    straight = np.asarray(lattice.straightened(pyramid), np.float32)
    scan = scan_of(straight)
    quarters = quarters_to_upright(scan.inks, scan.writings)
    if quarters:
        scan = scan_of(np.rot90(straight, quarters))
    transcripts = transcripts_of(scan)
    return _Board(lattice.turned(quarters), scan, transcripts, is_cut_off) if transcripts else None


def _marks(image: Image.Image, board: _Board, transcript: Transcript, settled: Settled) -> str:
    puzzle = settled.puzzle
    marks = fitting_marks(puzzle, transcript.marks.items())
    if not settled.solution or board.scan.is_photo:
        return marks
    small = board.lattice.cut_from(image, _COLOUR_CELL, "black")
    cells = np.asarray(small, np.float32).reshape(puzzle.rows, _COLOUR_CELL, puzzle.cols, _COLOUR_CELL, -1)
    past_the_ink = 0.75 if cells.mean() > 100 else 0.25
    colours = np.quantile(cells[:, 1:-1, :, 1:-1], past_the_ink, axis=(1, 3)).reshape(puzzle.grid.size, -1)
    tinted = tinted_marks(marks, colours, settled.solution)
    if 2 * len(board.scan.signs) > list(tinted.values()).count(EMPTY):
        # Beside signs, a tint may be a finished room's. It stands in only where a number hides the sign.
        tinted = {cell: mark for cell, mark in tinted.items() if mark != EMPTY or has_cell(board.scan.numbered, cell)}
    return changed(marks, [(cell, mark) for cell, mark in tinted.items() if marks[cell] == UNDECIDED])


def _settled(board: _Board) -> tuple[Transcript, Settled]:
    tried = []
    for transcript in board.transcripts:
        tried.append((transcript, settled := settle(transcript)))
        if settled.solution:
            return transcript, settled
    return tried[0]


def _reading(image: Image.Image, board: _Board) -> Reading:
    transcript, settled = _settled(board)
    remark = None
    hidden = hiding_places(board.scan, settled.puzzle, is_unique=bool(settled.solution))
    may_be_akichiwake = not (settled.solution or hidden or board.is_cut_off) and transcript.is_clear
    if may_be_akichiwake and (akichiwake := as_akichiwake(settled)):
        settled, remark = akichiwake, _AKICHIWAKE
    doubts = {
        Doubt.CUT_OFF: board.is_cut_off,
        Doubt.PLAYED: board.share(transcript.strange) > _PLAYED,
        Doubt.NO_SOLUTION: settled.solutions == 0,
        Doubt.HIDDEN_NUMBER: bool(hidden),
        Doubt.SEVERAL_SOLUTIONS: settled.solutions == 2,
        Doubt.UNCLEAR: bool(settled.doubtful),
    }
    doubt = next(filter(doubts.get, doubts), None)
    doubtful = hidden if doubt is Doubt.HIDDEN_NUMBER else settled.doubtful
    crossings = tuple(tuple(map(tuple, row)) for row in (board.lattice.crossings / image.size).tolist())
    return Reading(settled.puzzle, _marks(image, board, transcript, settled), doubt, doubtful, crossings, remark)


def _whole_or_part(image: Image.Image, pyramid: Pyramid, board: _Board) -> Reading | None:
    """A room can look like a frame, so a part counts only if it is sure and the whole is not."""
    whole = _reading(image, board) if board.may_be_a_puzzle else None
    for lattice in board.parts() if whole is None or whole.doubt else ():
        part = _upright_board(pyramid, lattice, is_cut_on_a_line(pyramid, lattice))
        if part and not (reading := _reading(image, part)).doubt:
            return reading
    return whole


def _chosen(readings: dict[_Board, Reading]) -> list[Reading]:
    """Gives each puzzle once, in reading order. A small or cut-off board in doubt is left out, with a remark."""
    sure = [board for board, reading in readings.items() if not reading.doubt]
    # A solution beside its puzzle is in doubt, or reads as that puzzle with more marks.
    distinct: dict[Puzzle, _Board] = {}
    for board in sorted(readings, key=lambda board: -readings[board].marks.count(UNDECIDED)):
        if board in sure or not any(map(board.repeats, sure)):
            distinct.setdefault(readings[board].puzzle, board)
    whole = [board for board in distinct.values() if not board.is_cut_off] or list(distinct.values())
    largest = max((board.lattice.area for board in whole), default=0)
    kept = [board for board in whole if board in sure or board.lattice.area >= _PEER * largest]

    def place(board: _Board) -> tuple[int, float]:
        left, top = board.lattice.corners.min(axis=0)
        return sum(bool(other.lattice.corners.mean(axis=0)[1] < top) for other in kept), left

    chosen = [readings[board] for board in sorted(kept, key=place)]
    if len(kept) < len(distinct):
        chosen[0] = replace(chosen[0], remark=as_one_remark([chosen[0].remark, _LEFT_OUT]))
    return chosen


def read_photo(image: Image.Image, corners: Corners | None = None) -> list[Reading]:
    """There is a reading for each puzzle in the image, or for that between the corners."""
    pyramid = Pyramid(image.convert("L"))
    if corners:
        board = _upright_board(pyramid, lattice_between(pyramid, np.array(corners) * image.size), is_cut_off=False)
        return [_whole_or_part(image, pyramid, board) or _reading(image, board)] if board else []
    readings = {}
    for found in find_boards(pyramid):
        board = _upright_board(pyramid, found.lattice, found.is_cut_off or is_cut_on_a_line(pyramid, found.lattice))
        if board and (reading := _whole_or_part(image, pyramid, board)):
            readings[board] = reading
    return _chosen(readings)


def _pixels(image: Image.Image) -> Pixels:
    return Pixels(image.size, image.tobytes())


def _straightened(image: Image.Image, reading: Reading) -> Image.Image:
    """The margin shows whether the board goes on beyond what was read."""
    crossings = np.pad(np.array(reading.crossings), ((1, 1), (1, 1), (0, 0)), "reflect", reflect_type="odd")
    shrink = max(int(Lattice(crossings * image.size).pitch * max(crossings.shape) / _BOARD_SIDE), 1)
    small = image.reduce(shrink)
    cell = _BOARD_SIDE // max(crossings.shape)
    board = Lattice(crossings * image.size / shrink).cut_from(small, cell, beyond="grey")
    spare = round(cell * (1 - PREVIEW_MARGIN))
    return board.crop((spare, spare, board.width - spare, board.height - spare))


def viewing_of(data: bytes, corners: Corners | None) -> Viewing:
    image = decode(data)
    readings = read_photo(image, corners)
    boards = [_pixels(_straightened(image, reading)) for reading in readings]
    image.thumbnail((_WHOLE_SIDE, _WHOLE_SIDE))
    return Viewing(_pixels(image), readings, boards)
