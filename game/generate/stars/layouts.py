"""A star board has a few large rooms, which grow from seeds and then trade cells. Its mirror is a half turn or none."""

from random import Random

from game.generate.rooms.layouts import is_room_of_at_least
from game.rules.grid import Cell, CellSet, Grid, cell_set, cells_in, union
from game.rules.mirror import Mirror


def _handed(grid: Grid, rooms: list[CellSet], cell: Cell, taker: CellSet, mirror: Mirror) -> list[CellSet]:
    """Returns the rooms after one has taken a cell, and its mirror image the opposite cell."""
    gains = {taker: 1 << cell}
    twin = mirror.image(grid, taker)
    gains[twin] = gains.get(twin, 0) | mirror.image(grid, 1 << cell)
    moved = mirror.with_image(grid, 1 << cell)
    return [(room & ~moved) | gains.get(room, 0) for room in rooms]


def _centre(grid: Grid) -> CellSet:
    """Returns the cell that a half turn leaves in place, if there is one."""
    return 1 << (grid.size // 2) if grid.size % 2 == 1 else 0


def _seeds(grid: Grid, count: int, random: Random, mirror: Mirror) -> list[Cell]:
    if mirror is Mirror.NONE:
        return random.sample(range(grid.size), count)
    first_half = cell_set(random.sample(range(grid.size // 2), count // 2))
    return list(cells_in(mirror.with_image(grid, first_half) | _centre(grid)))


def _best_to_take(grid: Grid, room: CellSet, ring: CellSet, random: Random) -> Cell:
    """Cells in a nook come first, which keeps a room compact."""
    return max(cells_in(ring), key=lambda cell: (grid.around(1 << cell) & room).bit_count() + 3 * random.random())


def grown_rooms(grid: Grid, count: int, random: Random, mirror: Mirror) -> list[CellSet]:
    rooms = [1 << cell for cell in _seeds(grid, count, random, mirror)]
    while free := grid.everything & ~union(rooms):
        room = random.choice(rooms)
        if ring := grid.beside(room) & free:
            rooms = _handed(grid, rooms, _best_to_take(grid, room, ring, random), room, mirror)
    return rooms


def with_a_border_moved(
    grid: Grid, rooms: list[CellSet], near: Cell, random: Random, mirror: Mirror
) -> list[CellSet] | None:
    """Returns the rooms with a cell handed across a border, if one nearby can be."""
    fixed = 0 if mirror is Mirror.NONE else _centre(grid)
    nearby = list(cells_in(grid.around(grid.around(1 << near))))
    for cell in random.sample(nearby, len(nearby)):
        takers = [room for room in rooms if room & grid.beside(1 << cell) and not room >> cell & 1]
        if takers and not fixed >> cell & 1:
            after = _handed(grid, rooms, cell, random.choice(takers), mirror)
            if all(is_room_of_at_least(grid, room, 2) for room in set(after) - set(rooms)):
                return after
    return None
