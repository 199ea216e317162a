"""From an image to the puzzles in it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PIL import Image

from game.rules.grid import Cell
from game.rules.puzzle import Puzzle
from game.workshop.photos.board_search import find_boards
from game.workshop.photos.borders import framed_part
from game.workshop.photos.corners import lattice_between
from game.workshop.photos.decoding import decode
from game.workshop.photos.lattice import Lattice
from game.workshop.photos.numbers import quarters_to_upright
from game.workshop.photos.pyramid import Pyramid
from game.workshop.photos.reading import PREVIEW_MARGIN, Corners, Doubt, Pixels, Reading, Viewing
from game.workshop.photos.settling import settle
from game.workshop.photos.transcripts import Transcript, scan_of, transcripts_of

_MARKED = 0.08  # A board with more than this share of strange cells is a solution, or another kind of puzzle.
_HOPELESS = 0.5
_PEER = 0.6  # A board with less than this share of the largest one's area is an example or a thumbnail.
_WHOLE_SIDE = 1600
_BOARD_SIDE = 1100


@dataclass(frozen=True)
class _Board:
    lattice: Lattice
    transcripts: list[Transcript]  # The likeliest comes first.
    is_cut_off: bool
    numbers: frozenset[tuple[Cell, int]]  # Each as it is likeliest.
    framed: Lattice | None  # The part of it that a thick frame sets off.

    def repeats(self, other: "_Board") -> bool:
        """A solution has the size and the numbers of its puzzle, though its marks may hide some."""
        is_as_large = self.lattice.crossings.shape == other.lattice.crossings.shape
        return is_as_large and 2 * len(self.numbers & other.numbers) >= len(self.numbers)

    @cached_property
    def strangeness(self) -> float:
        transcript = self.transcripts[0]
        homeless = transcript.build([unknown.best for unknown in transcript.unknowns])[1]
        return (transcript.strange | homeless).bit_count() / (self.lattice.rows * self.lattice.cols)


def _upright_board(pyramid: Pyramid, lattice: Lattice, is_cut_off: bool) -> _Board | None:
    """The numbers say which way is up."""
    straight = np.asarray(lattice.straightened(pyramid), np.float32)
    scan = scan_of(straight)
    quarters = quarters_to_upright(scan.inks, scan.writings)
    if quarters:
        scan = scan_of(np.rot90(straight, quarters))
    transcripts = transcripts_of(scan)
    if not transcripts:
        return None
    numbers = frozenset((each.cell, int(each.chances.argmax())) for each in scan.writings if each.is_number)
    upright = lattice.turned(quarters)
    return _Board(upright, transcripts, is_cut_off, numbers, framed_part(upright, scan.borders[0]))


def _wanted(boards: list[_Board]) -> list[_Board]:
    """The boards that the image was taken of, in reading order."""
    ranks = [(board.strangeness > _MARKED, board.is_cut_off) for board in boards]
    best = [board for board, rank in zip(boards, ranks) if rank == min(ranks)]
    largest = max((board.lattice.area for board in best), default=0)
    peers = [board for board in best if board.lattice.area >= _PEER * largest]

    def place(board: _Board) -> tuple[int, float]:
        left, top = board.lattice.corners.min(axis=0)
        return sum(bool(other.lattice.corners.mean(axis=0)[1] < top) for other in peers), left

    return sorted(peers, key=place)


def _reading(board: _Board, size: tuple[int, int]) -> Reading:
    settled = settle(board.transcripts[0])
    if not settled.is_sound:
        others = map(settle, board.transcripts[1:])
        settled = next((other for other in others if other.is_sound), settled)
    doubts = {
        Doubt.CUT_OFF: board.is_cut_off,
        Doubt.NO_SOLUTION: settled.solutions == 0,
        Doubt.SEVERAL_SOLUTIONS: settled.solutions == 2,
        Doubt.UNCLEAR: bool(settled.doubtful),
    }
    crossings = tuple(tuple(map(tuple, row)) for row in (board.lattice.crossings / size).tolist())
    return Reading(settled.puzzle, next(filter(doubts.get, doubts), None), settled.doubtful, crossings)


def _whole_or_framed(pyramid: Pyramid, board: _Board) -> Reading:
    """A room can look like a frame, so the framed part counts only if it is sure and the whole is not."""
    whole = _reading(board, pyramid.size)
    if whole.doubt and board.framed and (part := _upright_board(pyramid, board.framed, is_cut_off=False)):
        reading = _reading(part, pyramid.size)
        return whole if reading.doubt else reading
    return whole


def read_photo(grey: Image.Image, corners: Corners | None = None) -> list[Reading]:
    """Usually there is one reading; a page of equal puzzles gives each, and an image without a puzzle none."""
    pyramid = Pyramid(grey)
    if corners:
        boards = [_upright_board(pyramid, lattice_between(pyramid, np.array(corners) * grey.size), is_cut_off=False)]
    else:
        boards = [_upright_board(pyramid, found.lattice, found.is_cut_off) for found in find_boards(pyramid)]
    wanted = _wanted(
        [board for board in boards if board and (corners or board.framed or board.strangeness < _HOPELESS)]
    )
    readings = [_whole_or_framed(pyramid, board) for board in wanted]
    sure = [board for board, reading in zip(wanted, readings) if not reading.doubt]
    # A solution beside its puzzle is in doubt, or if its marks are pale it reads as that puzzle once more.
    distinct: dict[Puzzle, Reading] = {}
    for board, reading in zip(wanted, readings):
        if not (reading.doubt and any(map(board.repeats, sure))):
            distinct.setdefault(reading.puzzle, reading)
    return list(distinct.values())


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
    image = decode(data, "RGB")
    readings = read_photo(image.convert("L"), corners)
    boards = [_pixels(_straightened(image, reading)) for reading in readings]
    image.thumbnail((_WHOLE_SIDE, _WHOLE_SIDE))
    return Viewing(_pixels(image), readings, boards)
