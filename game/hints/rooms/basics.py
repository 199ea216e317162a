"""Each rule of the room kinds, read as a technique. Each also tells when its rule is broken."""

from collections.abc import Iterator
from functools import lru_cache, partial

from game.hints.deduction import Deduction
from game.hints.rooms.board import RoomBoard, breach, decide
from game.rules.grid import Grid, bits
from game.rules.marks import EMPTY, SHADED
from game.rules.rooms import paired_cells


def neighbours(board: RoomBoard) -> Iterator[Deduction]:
    """The cells that touch a shaded cell or a star are white."""
    name, rule = ("star-space", "stars-touching") if board.layout.has_stars else ("neighbours", "touching")
    for cell in bits(board.shaded & board.fresh):
        ring = board.layout.reach(1 << cell)
        if touched := ring & board.shaded:
            pair = 1 << cell | touched & -touched
            yield breach(rule, pair, pair)
        elif ring & board.undecided:
            yield decide(name, ring & board.undecided, EMPTY, 1 << cell)


def counts(board: RoomBoard) -> Iterator[Deduction]:
    """A full room or line is otherwise white; one with just enough free cells takes them all."""
    fresh = board.fresh
    for cells, total, clue in board.layout.groups:
        if cells & fresh:
            shaded, free = cells & board.shaded, cells & board.undecided
            missing = total - shaded.bit_count()
            if missing < 0:
                yield breach("room-over" if clue else "line-over", cells, shaded, clue, total)
            elif missing > free.bit_count():
                yield breach("room-short" if clue else "line-short", cells, cells & board.white, clue, total)
            elif free and not missing:
                yield decide("full-room" if clue else "full-line", free, EMPTY, shaded, clue, cells, total)
            elif free and missing == free.bit_count():
                name = "last-cells" if clue else "last-in-line"
                yield decide(name, free, SHADED, cells & board.white, clue, cells, total)


def long_run(board: RoomBoard) -> Iterator[Deduction]:
    """A run across two borders needs a shaded cell."""
    if board.fresh == board.grid.everything:
        runs = board.puzzle.run_masks
    else:
        runs_at = board.layout.runs_at
        runs = [run for cell in bits(board.fresh & board.white) for run in runs_at[cell]]
    shaded, undecided = board.shaded, board.undecided
    for run in runs:
        if not run & shaded:
            free = run & undecided
            if not free:
                yield breach("white-run", run, run)
            elif not free & (free - 1):
                yield decide("long-run", free, SHADED, run ^ free, 0, run)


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


def _cut_closed_by(grid: Grid, chain: int, cell: int) -> Deduction:
    cut = cutting_part(grid, chain | cell)
    return decide("no-cutting", cell, EMPTY, cut ^ cell, 0, 0, bool(cut & grid.rim))


def _cut_made(grid: Grid, chain: int) -> Deduction:
    cut = cutting_part(grid, chain)
    for cell in bits(cut):
        cut = cutting_part(grid, cut & ~(1 << cell)) or cut
    return breach("cut-off", cut, cut)


def no_cutting(board: RoomBoard) -> Iterator[Deduction]:
    """A diagonal chain of shaded cells neither closes a loop nor reaches the edge twice."""
    grid, shaded = board.grid, board.shaded
    if min(grid.rows, grid.cols) == 1:
        for cell in bits(cutting_part(grid, board.undecided & board.fresh)):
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
            yield Deduction("cut-off", chain, refine=partial(_cut_made, grid, chain))
            continue
        for cell in bits((closers | grid.diagonal_twice(chain)) & board.undecided & ~grid.beside(shaded)):
            closer = 1 << cell
            yield Deduction("no-cutting", closer, EMPTY, 0, closer, refine=partial(_cut_closed_by, grid, chain, closer))


def area_limit(board: RoomBoard) -> Iterator[Deduction]:
    """A cell that would make a white area larger than the room's number is shaded."""
    grid = board.puzzle.walled_grid
    for room in board.fresh_rooms(board.layout.numbered):
        limit, white, clue = room.number or 0, room.cells & board.white, 1 << room.clue_cell
        if white.bit_count() < limit:
            continue
        areas = list(grid.areas(white))
        for area in areas:
            if area.bit_count() > limit:
                piece = grid.piece(area & -area, area, limit + 1)
                yield breach("area-large", piece, piece, clue, limit)
        for cell in bits(room.cells & board.undecided & (grid.beside(white) if limit else -1)):
            ring = grid.beside(1 << cell)
            joined = sum(area for area in areas if area & ring)
            if joined.bit_count() >= limit:
                piece = grid.piece(1 << cell, joined, limit + 1)
                yield decide("area-limit", 1 << cell, SHADED, piece & white, clue, room.cells, limit)


def area_reach(board: RoomBoard) -> Iterator[Deduction]:
    """Where the number must be reached, the only space that is just large enough stays white."""
    for room in board.fresh_rooms(board.layout.numbered) if board.puzzle.exact else ():
        size, shaded, clue = room.number or 0, room.cells & board.shaded, 1 << room.clue_cell
        spaces = [area for area in board.puzzle.walled_grid.areas(room.cells ^ shaded) if area.bit_count() >= size]
        if size and not spaces:
            yield breach("area-small", room.cells, shaded, clue, size)
        elif len(spaces) == 1 and spaces[0].bit_count() == size and spaces[0] & board.undecided:
            yield decide("area-reach", spaces[0] & board.undecided, EMPTY, shaded, clue, room.cells, size)


def mirror(board: RoomBoard) -> Iterator[Deduction]:
    """In an S room opposite cells are alike, so two that touch are both white."""
    for room in board.fresh_rooms(board.layout.lettered):
        if room.letter == "S" and room.turn is not None:
            clue = 1 << room.clue_cell
            for cell in bits(room.cells & board.fresh):
                own, opposite = 1 << cell, 1 << room.turn - cell
                if own & board.undecided:
                    if opposite & board.undecided and cell * 2 < room.turn and opposite & board.grid.beside(own):
                        yield decide("own-mirror", own | opposite, EMPTY, 0, clue, room.cells)
                elif opposite & board.undecided:
                    yield decide("mirror", opposite, SHADED if own & board.shaded else EMPTY, own, clue, room.cells)
                elif bool(own & board.shaded) != bool(opposite & board.shaded):
                    yield breach("unmatched", own | opposite, own | opposite, clue)


def lopsided(board: RoomBoard) -> Iterator[Deduction]:
    """In an A room whose other pairs of opposite cells are alike, the last pair differs."""
    for room in board.fresh_rooms(board.layout.lettered):
        if room.letter == "A" and not room.turned(room.cells & board.shaded) & board.white:
            paired, clue = paired_cells(room), 1 << room.clue_cell
            free = paired & board.undecided
            if not free:
                yield breach("symmetric", room.cells, paired, clue)
            elif free.bit_count() == 1:
                mark = EMPTY if room.turned(free) & board.shaded else SHADED
                yield decide("lopsided", free, mark, paired ^ free, clue, room.cells)
