"""Finds the boards in an image. Each grows from a seed, a row or a column at a time, as far as its lines go."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from game.deadline import check_time
from game.workshop.photos.lattice import FEWEST_CELLS, MOST_CELLS, GridMap, Lattice
from game.workshop.photos.pyramid import Flags, Floats, Pyramid
from game.workshop.photos.seeds import Seed, doubled_seeds, find_seeds
from game.workshop.photos.sides import DOWN, RIGHT, Sides, look_at, sides_of
from game.workshop.photos.triangles import SPOTS, are_triangles

_MOST_TRIES = 120
_MOST_BOARDS = 16
_MOST_CELLS_IN_ALL = 5000  # Squared paper would go on and on.
_MOST_OBLONG = 1.75  # Cells twice as high as wide are halves, parted by a column of dots.
_WELL_DRAWN = 0.9  # A grid with a smaller share of its lines may lie askew on the true one.
_LONGEST_WALL = 5  # In cells. A longer dark strip is likelier the gap to another board.
_WAYS = [(0, 1), (1, 1), (0, -1), (1, -1)]  # Each is an axis, where 0 counts columns, and a direction along it.


@dataclass(frozen=True)
class FoundBoard:
    lattice: Lattice
    is_cut_off: bool  # Its lines run on beyond its last whole cells.
    skips_lines: bool  # More lines run through its cells, so a finer grid may lie here.
    drawn: float  # The share of its sides along which a line was seen.

    @property
    def merit(self) -> float:
        """Of two grids in one place, the board has more lines, fewer gaps and evener cells."""
        return self.lattice.rows * self.lattice.cols * self.drawn**6 / (1 + 2 * self.lattice.unevenness)

    def rules_out(self, seed: Seed) -> bool:
        is_finer = seed.pitch < 0.7 * self.lattice.pitch
        return self.lattice.contains(seed.crossing) and not (is_finer and self.skips_lines)


class _Growth:
    def __init__(self, pyramid: Pyramid, grid_map: GridMap, cols: range, rows: range) -> None:
        self.pyramid = pyramid
        self.map = grid_map
        self.spans = [cols, rows]
        self.faint = 0.0  # The strength of the board's thin lines.
        self.paper = 0.0
        self.darkness = 1.0  # 1 if its lines are darker than the paper, and -1 if they are lighter.
        self.ridged = 0.0  # The share of its sides that are plainly so.
        self.grain = 0.0  # The usual clutter along its sides.

    def settle(self) -> Sides:
        """Fits the map anew to all sides so far."""
        sides = look_at(self.pyramid, self.map, *sides_of(*self.spans))
        if sides.drawn.mean() > 0.4:
            self.map.clear_fit()
            sides.add_to_fit(self.map)
            self.faint = float(np.quantile(sides.strengths[sides.drawn], 0.15))
            self.paper = float(np.median(sides.tones))
            self.darkness = 1 if np.median(sides.ridges) > 0 else -1
            self.ridged = self._share_ridged(sides)
            self.grain = float(np.median(sides.clutter))
        return sides

    def _beyond(self, axis: int, outward: int, reach: float) -> tuple[Floats, Floats]:
        """The spots at a distance from one side of the board: on each line that leaves it, and between those."""
        span, other = self.spans[axis], self.spans[1 - axis]
        on_lines = np.zeros((len(other) + 1, 2))
        on_lines[:, axis] = (span.stop if outward > 0 else span.start) + outward * reach
        on_lines[:, 1 - axis] = np.arange(other.start, other.stop + 1)
        return on_lines, (on_lines[1:] + on_lines[:-1]) / 2

    def _look(self, spots: Floats, axis: int, length: float = 0.72) -> Sides:
        return look_at(self.pyramid, self.map, spots, np.tile((RIGHT, DOWN)[axis], (len(spots), 1)), length)

    def _drawn(self, sides: Sides) -> Flags:
        return sides.drawn & (sides.strengths > 0.25 * self.faint)

    def _cluttered(self, sides: Sides) -> Flags:
        return sides.clutter > 3 * self.grain + 2

    @property
    def _contrast(self) -> float:
        """A black cell differs from the paper by more than this."""
        return 0.25 * max(self.paper, 100)

    def _are_steps(self, sides: Sides) -> Flags:
        steps: Flags = np.ptp(sides.tones, axis=1) > self._contrast
        return steps

    def _unlike_paper(self, sides: Sides) -> Flags:
        unlike: Flags = np.abs(sides.tones - self.paper).min(axis=1) > self._contrast
        return unlike

    def _share_drawn(self, sides: Sides, among: slice = slice(None)) -> float:
        """Between two black cells no line need show, so such a side counts for little."""
        drawn = self._drawn(sides)[among]
        has_black_cells = self._are_steps(sides).any()
        is_black = self._unlike_paper(sides) & ~self._cluttered(sides)
        hidden = ~drawn & has_black_cells & is_black[among]
        return float(drawn.sum() / (len(drawn) - 0.8 * hidden.sum()))

    def _share_ridged(self, sides: Sides) -> float:
        is_step = self._are_steps(sides)
        is_ridge = sides.ridges * self.darkness > 0.3 * self.faint
        is_bold_ridge = np.abs(sides.ridges) > self.faint  # Borders may be light where the thin lines are dark.
        is_line = is_ridge | ((is_step | is_bold_ridge) & ~self._cluttered(sides))
        return self._share_drawn(replace(sides, drawn=sides.drawn & is_line))

    def _are_like_lines(self, sides: Sides) -> bool:
        """A line of text has strokes too, but not just where the board's lines would run."""
        return self._share_ridged(sides) > 0.6 * self.ridged

    def _lines_leave(self, axis: int, outward: int) -> bool:
        """Whether the inner lines go on right behind the last cells. A neighbouring board or text leaves a gap."""
        stubs = self._look(self._beyond(axis, outward, 0.27)[0][1:-1], axis, length=0.26)
        shown = stubs.overall > np.maximum(0.2 * self.faint, 0.6 + 0.8 * stubs.clutter)
        return self._share_drawn(replace(stubs, drawn=shown, strengths=stubs.overall)) >= 0.5

    def _has_triangles(self, middles: Floats) -> bool:
        """A player's triangles hide the lines, but their diagonals show the grid just as well."""
        places = self.map.places(middles[:, None, None] + np.stack(np.meshgrid(SPOTS, SPOTS), axis=-1) - 0.5)
        samples = self.pyramid.sample(self.pyramid.level_for(self.map.pitch, 14), places[..., 0], places[..., 1])
        return bool(are_triangles(samples).mean() > 0.2)

    def extend(self, axis: int, outward: int) -> bool:
        far_spots = self._beyond(axis, outward, 1)[1]
        depth = self.pyramid.depth_inside(self.map.places(far_spots)) / self.map.pitch
        if depth.min() < -0.25 or len(self.spans[axis]) > MOST_CELLS:
            return False
        rungs = self._look(self._beyond(axis, outward, 0.5)[0], axis)
        far = self._look(far_spots, 1 - axis)
        is_cropped = depth.max() < 0.15  # A close crop may take the frame away.
        has_lines = (
            self._share_drawn(rungs, slice(1, -1)) >= 0.55
            and self._lines_leave(axis, outward)
            and self._are_like_lines(rungs)
            and (is_cropped or self._share_drawn(far) + self._share_drawn(rungs) >= 1.3)
        )
        if not (has_lines or self._has_triangles(self._beyond(axis, outward, 0.5)[1])):
            return False
        rungs.add_to_fit(self.map)
        if not is_cropped:
            far.add_to_fit(self.map)
        self._widen(axis, outward)
        return True

    def _widen(self, axis: int, outward: int) -> None:
        span = self.spans[axis]
        self.spans[axis] = range(span.start, span.stop + 1) if outward > 0 else range(span.start - 1, span.stop)

    def _leap(self, axis: int, outward: int) -> bool:
        """A wall of black cells shows no lines, so they are looked for behind it."""
        span = self.spans[axis]
        wall = self._look(self._beyond(axis, outward, 0.5)[0][1:-1], axis)
        if len(self.spans[1 - axis]) > _LONGEST_WALL or not self._unlike_paper(wall).all():
            return False
        self._widen(axis, outward)
        if self.extend(axis, outward):
            return True
        self.spans[axis] = span
        return False

    def grow(self) -> None:
        while True:
            check_time()
            size = len(self.spans[0]) * len(self.spans[1])
            open_ways = _WAYS
            while open_ways:
                open_ways = [way for way in open_ways if self.extend(*way)]
            has_grown = size < len(self.spans[0]) * len(self.spans[1])
            if not has_grown and not any(self._leap(*way) for way in _WAYS):
                return
            self.settle()

    def trim(self) -> None:
        """A seed may straddle the board's rim, so each outer row and column must earn its place again."""
        for axis, outward in _WAYS:
            while len(span := self.spans[axis]) >= FEWEST_CELLS:
                self.spans[axis] = span[:-1] if outward > 0 else span[1:]
                if self.extend(axis, outward):
                    break

    def _runs_on(self, axis: int, outward: int) -> bool:
        spots = self._beyond(axis, outward, 0.4)[0][1:-1]
        if np.median(self.pyramid.depth_inside(self.map.places(spots))) < 0:
            return False
        stubs = self._look(spots, axis, length=0.5)
        return self._share_ridged(stubs) > 0.75 * max(self.ridged, 0.7) and self._lines_leave(axis, outward)

    def _skips_lines(self) -> bool:
        spots, directions = sides_of(*(range(span.start, min(span.stop, span.start + 8) - 1) for span in self.spans))
        between = (look_at(self.pyramid, self.map, spots + share, directions) for share in (1 / 2, 1 / 3))
        return any(sides.drawn.mean() > 0.4 for sides in between)

    def found(self) -> FoundBoard:
        """Each inner line is moved to where it was seen, as a page may give its rows unequal heights."""
        sides = self.settle()
        first, last = np.array([(span.start, span.stop) for span in self.spans]).T
        is_inner = ((sides.spots > first) & (sides.spots < last)).all(axis=1)
        if min(map(len, self.spans)) > FEWEST_CELLS and sides.drawn[is_inner].mean() > 0.6:
            self.map.clear_fit()  # A frame may be drawn outside its line, or have a rim of its own.
            replace(sides, drawn=sides.drawn & is_inner).add_to_fit(self.map)
        sides = look_at(self.pyramid, self.map, *sides_of(*self.spans))
        lines = [np.arange(span.start, span.stop + 1.0) for span in self.spans]
        for axis, positions in enumerate(lines):
            for index, position in enumerate(positions):
                shifts = sides.shifts[sides.drawn & (sides.spots[:, axis] == position)]
                if len(shifts) >= 3 and 0 < index < len(positions) - 1:
                    positions[index] += np.median(shifts)
        lattice = Lattice(self.map.places(np.stack(np.meshgrid(*lines), axis=-1)))
        is_cut_off = any(self._runs_on(axis, outward) for axis, outward in _WAYS)
        return FoundBoard(lattice, is_cut_off, self._skips_lines(), self._share_drawn(sides))


def _grown(pyramid: Pyramid, seed: Seed) -> _Growth | None:
    growth = _Growth(pyramid, GridMap(seed.crossing, seed.steps), range(-1, 1), range(-1, 1))
    if look_at(pyramid, growth.map, *sides_of(*growth.spans)).drawn.mean() < 0.7:
        return None
    growth.settle()
    sides = growth.settle()
    steps = np.linalg.norm(growth.map.places(np.eye(2)) - growth.map.places(np.zeros((1, 2))), axis=1)
    if steps.max() > _MOST_OBLONG * steps.min():
        return None
    at_crossing = np.abs(sides.spots).sum(axis=1) < 1
    if sides.drawn.mean() < 0.9 or not sides.drawn[at_crossing].all():
        return None
    growth.grow()
    growth.trim()
    return growth


def fitted(pyramid: Pyramid, rough: Lattice) -> Lattice:
    """A board whose size is known and whose place is known roughly."""
    middle = np.array([rough.cols // 2, rough.rows // 2])
    cols, rows = range(-middle[0], rough.cols - middle[0]), range(-middle[1], rough.rows - middle[1])
    at = rough.crossings[middle[1] :, middle[0] :]
    grid_map = GridMap(at[0, 0], np.array([at[0, 1] - at[0, 0], at[1, 0] - at[0, 0]]))
    spots = (np.stack(np.meshgrid(np.arange(rough.cols + 1.0), np.arange(rough.rows + 1.0)), -1) - middle).reshape(
        -1, 2
    )
    for normal in (RIGHT, DOWN):
        grid_map.fit(spots, rough.crossings.reshape(-1, 2), np.tile(normal, (len(spots), 1)))
    growth = _Growth(pyramid, grid_map, cols, rows)
    growth.settle()
    growth.settle()
    return growth.found().lattice


def _overlap(one: Lattice, other: Lattice) -> bool:
    return one.contains(other.corners.mean(axis=0)) or other.contains(one.corners.mean(axis=0))


def _lies_on(seed: Seed, lattice: Lattice) -> bool:
    return abs(seed.pitch / lattice.pitch - 1) < 0.1 and lattice.contains(seed.crossing)


def find_boards(pyramid: Pyramid) -> list[FoundBoard]:
    seeds = find_seeds(pyramid)
    boards = _boards_from(pyramid, seeds)
    if all(board.drawn < _WELL_DRAWN for board in boards):
        boards += _boards_from(pyramid, find_seeds(pyramid, only_upright=True))
    kept: list[FoundBoard] = []
    for board in sorted(boards or _boards_from(pyramid, doubled_seeds(seeds)), key=lambda board: -board.merit):
        if not any(_overlap(board.lattice, other.lattice) for other in kept):
            kept.append(board)
    return kept


def _boards_from(pyramid: Pyramid, seeds: Iterable[Seed]) -> list[FoundBoard]:
    boards: list[FoundBoard] = []
    strips: list[Lattice] = []  # They are too narrow for a board, and need not be grown again.
    tries = 0
    for seed in seeds:
        if any(board.rules_out(seed) for board in boards) or any(_lies_on(seed, strip) for strip in strips):
            continue
        growth = _grown(pyramid, seed)
        if growth and min(map(len, growth.spans)) >= FEWEST_CELLS:
            boards.append(growth.found())
        elif growth and max(map(len, growth.spans)) >= 2 * FEWEST_CELLS:
            strips.append(growth.map.lattice(*growth.spans))
        tries += 1
        cells = sum(board.lattice.rows * board.lattice.cols for board in boards)
        if tries == _MOST_TRIES or len(boards) == _MOST_BOARDS or cells > _MOST_CELLS_IN_ALL:
            break
    return boards
