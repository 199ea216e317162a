"""Each rule of the room kinds, read as a technique. Each also tells when its rule is broken."""

from collections.abc import Iterator
from functools import lru_cache, partial

from game.hints.engine.deduction import NOT_WORKED_OUT, Deduction, Failure, Finding, decide, promise
from game.hints.rooms import reasons
from game.hints.rooms.board import RoomBoard
from game.rules.grid import Grid, cells_in
from game.rules.marks import EMPTY, SHADED
from game.rules.rooms import paired_cells


def neighbours(board: RoomBoard) -> Iterator[Finding]:
    """The cells that touch a shaded cell or a star are empty."""
    name = "star-space" if board.layout.has_stars else "neighbours"
    for cell in cells_in(board.shaded & board.fresh):
        source = 1 << cell
        ring = board.layout.reach(source)
        if touched := ring & board.shaded:
            pair = source | touched & -touched
            yield Failure(reasons.Touching(pair), pair)
        elif ring & board.undecided:
            yield decide(name, reasons.Neighbours(source), ring & board.undecided, EMPTY, source)


def counts(board: RoomBoard) -> Iterator[Finding]:
    """A full room or line is otherwise empty; one with just enough free cells takes them all."""
    fresh = board.fresh
    for group in board.layout.groups:
        if group[0] & fresh:
            cells, total, clue = group
            shaded = cells & board.shaded
            free = cells & board.undecided
            missing = total - shaded.bit_count()
            if missing < 0:
                yield Failure(reasons.Overfull(group, shaded), shaded, clue)
            elif missing > free.bit_count():
                yield Failure(reasons.Starved(group, shaded | free), cells & board.white, clue)
            elif free and not missing:
                yield decide("full-room" if clue else "full-line", reasons.Full(group), free, EMPTY, shaded, clue)
            elif free and missing == free.bit_count():
                name = "last-cells" if clue else "last-in-line"
                yield decide(name, reasons.JustEnough(group), free, SHADED, cells & board.white, clue)


def long_run(board: RoomBoard) -> Iterator[Finding]:
    """A run across two borders needs a shaded cell."""
    if board.fresh == board.grid.everything:
        runs = board.puzzle.run_masks
    else:
        runs_at = board.layout.runs_at
        runs = [run for cell in cells_in(board.fresh & board.white) for run in runs_at[cell]]
    shaded = board.shaded
    undecided = board.undecided
    for run in runs:
        if not run & shaded:
            free = run & undecided
            if not free:
                yield Failure(reasons.WhiteRun(run), run)
            elif not free & (free - 1):
                yield decide("long-run", reasons.LongRun(run), free, SHADED, run ^ free)


@lru_cache(maxsize=1024)
def cutting_part(grid: Grid, shaded: int) -> int:
    """The shaded cells that lie on a diagonal loop, or on a chain from edge to edge."""
    if min(grid.rows, grid.cols) == 1:
        return shaded & ~1 & grid.everything >> 1
    while (kept := shaded & (grid.diagonal_twice(shaded) | grid.diagonal(shaded) & grid.rim)) != shaded:
        shaded = kept
    return shaded


@lru_cache(maxsize=1024)
def _chain_from(grid: Grid, seed: int, shaded: int) -> int:
    while (grown := seed | grid.diagonal(seed) & shaded) != seed:
        seed = grown
    return seed


def _one_fence(grid: Grid, chain: int) -> int:
    fence = cutting_part(grid, chain)
    for cell in cells_in(fence):
        fence = cutting_part(grid, fence & ~(1 << cell)) or fence
    return fence


def _cut_closed_by(grid: Grid, chain: int, cell: int) -> Deduction:
    fence = _one_fence(grid, chain | cell)
    return decide("no-cutting", reasons.NoCutting(fence), cell, EMPTY, fence & ~cell)


def cut_made(grid: Grid, chain: int) -> Failure:
    fence = _one_fence(grid, chain)
    return Failure(reasons.Cut(fence), fence)


def no_cutting(board: RoomBoard) -> Iterator[Finding]:
    """A diagonal chain of shaded cells neither closes a loop nor reaches the edge twice."""
    grid = board.grid
    shaded = board.shaded
    if min(grid.rows, grid.cols) == 1:
        for cell in cells_in(cutting_part(grid, board.undecided & board.fresh)):
            yield _cut_closed_by(grid, 0, 1 << cell)
    seeds = shaded & board.fresh
    while seeds:
        chain = _chain_from(grid, seeds & -seeds, shaded)
        closers = 0
        if chain & grid.rim:
            # The edge joins all chains that reach it.
            chain = _chain_from(grid, shaded & grid.rim, shaded)
            closers = grid.diagonal(chain) & grid.rim
        seeds &= ~chain
        if cutting_part(grid, chain):
            yield Failure(NOT_WORKED_OUT, 0, refine=partial(cut_made, grid, chain))
            continue
        for cell in cells_in((closers | grid.diagonal_twice(chain)) & board.undecided & ~grid.beside(shaded)):
            yield promise("no-cutting", ((1 << cell, EMPTY),), partial(_cut_closed_by, grid, chain, 1 << cell))


def area_limit(board: RoomBoard) -> Iterator[Finding]:
    """A cell that would make a white area larger than the room's number is shaded."""
    grid = board.puzzle.walled_grid
    for room in board.fresh_rooms(board.layout.numbered):
        limit = room.number or 0
        white = room.cells & board.white
        clue = 1 << room.clue_cell
        if white.bit_count() < limit:
            continue
        areas = list(grid.areas(white))
        for area in areas:
            if area.bit_count() > limit:
                piece = grid.piece(area & -area, area, limit + 1)
                yield Failure(reasons.AreaTooLarge(room, piece), piece, clue)
        for cell in cells_in(room.cells & board.undecided & (grid.beside(white) if limit else -1)):
            ring = grid.beside(1 << cell)
            joined = sum(area for area in areas if area & ring)
            if joined.bit_count() >= limit:
                piece = grid.piece(1 << cell, joined, limit + 1)
                yield decide("area-limit", reasons.AreaLimit(room, piece), 1 << cell, SHADED, piece & white, clue)


def area_reach(board: RoomBoard) -> Iterator[Finding]:
    """Where the number must be reached, the only space that is just large enough stays empty."""
    for room in board.fresh_rooms(board.layout.numbered) if board.puzzle.exact else ():
        size = room.number or 0
        shaded = room.cells & board.shaded
        clue = 1 << room.clue_cell
        spaces = tuple(board.puzzle.walled_grid.areas(room.cells ^ shaded))
        large = [space for space in spaces if space.bit_count() >= size]
        if size and not large:
            yield Failure(reasons.AreaTooSmall(room, spaces), shaded, clue)
        elif len(large) == 1 and large[0].bit_count() == size and (free := large[0] & board.undecided):
            yield decide("area-reach", reasons.AreaReach(room, large[0]), free, EMPTY, shaded, clue)


def mirror(board: RoomBoard) -> Iterator[Finding]:
    """In an S room opposite cells are alike, so two that touch are both empty."""
    for room in board.fresh_rooms(board.layout.lettered):
        if room.letter == "S" and room.turn is not None:
            clue = 1 << room.clue_cell
            for cell in cells_in(room.cells & board.fresh):
                own = 1 << cell
                opposite = 1 << room.turn - cell
                pair = own | opposite
                if own & board.undecided:
                    if opposite & board.undecided and cell * 2 < room.turn and opposite & board.grid.beside(own):
                        yield decide("own-mirror", reasons.OwnMirror(room, pair), pair, EMPTY, 0, clue)
                elif opposite & board.undecided:
                    mark = SHADED if own & board.shaded else EMPTY
                    yield decide("mirror", reasons.Mirror(room, pair), opposite, mark, own, clue)
                elif bool(own & board.shaded) != bool(opposite & board.shaded):
                    yield Failure(reasons.Unmatched(room, pair), pair, clue)


def lopsided(board: RoomBoard) -> Iterator[Finding]:
    """In an A room whose other pairs of opposite cells are alike, the last pair differs."""
    for room in board.fresh_rooms(board.layout.lettered):
        if room.letter == "A" and not room.turned(room.cells & board.shaded) & board.white:
            paired = paired_cells(room)
            clue = 1 << room.clue_cell
            free = paired & board.undecided
            if not free:
                yield Failure(reasons.Symmetric(room), paired, clue)
            elif free.bit_count() == 1:
                opposite = room.turned(free)
                mark = EMPTY if opposite & board.shaded else SHADED
                yield decide("lopsided", reasons.Lopsided(room, free | opposite), free, mark, paired ^ free, clue)
