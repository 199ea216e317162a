"""Random ways to cut a board, or a part of it, into rooms."""

from dataclasses import replace
from functools import lru_cache
from random import Random

from game.generate.mirrors import Mirror
from game.generate.themes import GRAND_ROOM_SIDE
from game.rules.grid import Grid, cell_set, cells_in, first_cell
from game.rules.puzzle import Puzzle, half_turn, in_reading_order

USUAL_ROOM_SIZE = 6
# The sides of a room, in either order, and how often each is tried.
_BOXES = {
    (1, 1): 1.2, (1, 2): 1.8, (1, 3): 5, (1, 4): 2.5, (1, 5): 3, (1, 6): 1, (1, 7): 0.5, (1, 8): 0.3,
    (2, 2): 9, (2, 3): 14, (2, 4): 9, (2, 5): 4, (2, 6): 1.2, (2, 7): 0.4,
    (3, 3): 14, (3, 4): 12, (3, 5): 3, (3, 6): 0.5, (4, 4): 2, (4, 5): 0.5,
}  # fmt: skip
_LONG_BOXES = {(1, 7): 5, (1, 8): 5, (1, 9): 3, (1, 10): 2, (2, 7): 8, (2, 8): 4, (2, 9): 2, (3, 7): 3, (3, 8): 1}
# A setter lines walls up and repeats a shape, and leaves no sliver beside a room.
_IN_LINE = 2.5
_REPEATED = 1.5
_SLIVER = 0.15


@lru_cache(maxsize=8)
def _boxes_at(grid: Grid, room_size: float) -> list[list[tuple[int, int, int, float]]]:
    """For each cell the boxes that start there: their cells, height, width and weight."""
    shapes = [
        (grid.box(0, 0, height, width), height, width, weight * (height * width) ** (room_size - USUAL_ROOM_SIZE))
        for sides, weight in _BOXES.items()
        for height, width in sorted({sides, sides[::-1]})
    ]
    return [
        [
            (box << cell, height, width, weight)
            for box, height, width, weight in shapes
            if cell // grid.cols + height <= grid.rows and cell % grid.cols + width <= grid.cols
        ]
        for cell in range(grid.size)
    ]


def boxes(
    grid: Grid, cells: int, random: Random, room_size: float = USUAL_ROOM_SIZE, mirror: Mirror | None = None
) -> list[int]:
    """Rectangles that fill `cells`."""
    rooms: list[int] = []
    last_height = last_width = 0
    while cells:
        start = first_cell(cells)
        options = []
        weights = []
        # Cells that would be left in a strip one cell wide, if a box ended just before them.
        last_across, last_down = cells & ~(cells >> 1 & ~grid.column_masks[-1]), cells & ~(cells >> grid.cols)
        for box, height, width, weight in _boxes_at(grid, room_size)[start]:
            if box & cells != box or (mirror and mirror.image(box) & box not in (0, box)):
                continue
            if last_across >> start + width & 1 and not last_across >> start + width - 1 & 1:
                weight *= _SLIVER
            if last_down >> start + height * grid.cols & 1:
                weight *= _SLIVER
            if height == last_height:
                weight *= _IN_LINE * (_REPEATED if width == last_width else 1)
            options.append((box, height, width))
            weights.append(weight)
        ((box, last_height, last_width),) = random.choices(options, weights)
        rooms += sorted({box, mirror.image(box)}) if mirror else [box]
        cells &= ~(mirror.both(box) if mirror else box)
    return rooms


def long_box(grid: Grid, random: Random) -> int:
    """A room with a side of 7 or more, somewhere on the board; nothing if the one drawn does not fit."""
    (sides,) = random.choices(list(_LONG_BOXES), list(_LONG_BOXES.values()))
    height, width = random.sample(sides, 2)
    if height > grid.rows or width > grid.cols or height * width > max(GRAND_ROOM_SIDE, grid.size // 4):
        return 0
    # One cell from the edge it would leave a sliver.
    top, left = (
        random.choice([at for at in range(spare + 1) if 1 not in (at, spare - at) or spare == 1])
        for spare in (grid.rows - height, grid.cols - width)
    )
    return grid.box(top, left, height, width)


def bent(grid: Grid, rooms: list[int], random: Random, keep_turns: bool) -> list[int]:
    """The rooms with some joined, and some cells handed to a neighbour."""
    rooms = rooms.copy()
    for _ in range(len(rooms) * (3 if keep_turns else 1)):
        taker = random.randrange(len(rooms))
        ring = grid.beside(rooms[taker]) & ~rooms[taker]
        givers = [at for at, room in enumerate(rooms) if room & ring]
        if not givers:
            continue
        giver = random.choice(givers)
        if (rooms[taker] | rooms[giver]).bit_count() <= 8:
            handed = rooms[giver]
        else:
            handed = 1 << random.choice(list(cells_in(rooms[giver] & ring)))
        grown = rooms[taker] | handed
        shrunk = rooms[giver] ^ handed
        if shrunk and (shrunk.bit_count() < 3 or grid.flood(shrunk & -shrunk, shrunk) != shrunk):
            continue
        # Letters need rooms that survive a half turn, so few others are let through.
        spoils_turn = keep_turns and any(room and half_turn(room, grid.cols) is None for room in (grown, shrunk))
        if spoils_turn and random.random() < 0.96:
            continue
        rooms[taker], rooms[giver] = grown, shrunk
        rooms = [room for room in rooms if room]
    return rooms


def _handed(rooms: list[int], cell: int, taker: int, mirror: Mirror | None) -> list[int]:
    """The rooms after one has taken a cell, and its mirror image the opposite cell."""
    gains = {taker: 1 << cell}
    if mirror:
        twin = mirror.image(taker)
        gains[twin] = gains.get(twin, 0) | mirror.image(1 << cell)
    moved = mirror.both(1 << cell) if mirror else 1 << cell
    return [room & ~moved | gains.get(room, 0) for room in rooms]


def grown(grid: Grid, count: int, random: Random, turn: Mirror | None = None) -> list[int]:
    """A few large rooms, grown from random seeds."""
    if turn:
        seeds = random.sample(range(grid.size // 2), count // 2) + [grid.size // 2] * (grid.size % 2)
        rooms = [1 << cell for cell in cells_in(turn.both(cell_set(seeds)))]
    else:
        rooms = [1 << cell for cell in random.sample(range(grid.size), count)]
    while free := grid.everything ^ sum(rooms):
        room = random.choice(rooms)
        if ring := grid.beside(room) & free:
            # Cells in a nook come first, which keeps a room compact.
            cell = max(cells_in(ring), key=lambda at: (grid.around(1 << at) & room).bit_count() + 3 * random.random())
            rooms = _handed(rooms, cell, room, turn)
    return rooms


def nudged(grid: Grid, rooms: list[int], cell: int, random: Random, turn: Mirror | None = None) -> list[int] | None:
    """The rooms with a cell near `cell` handed across a border."""
    nearby = list(cells_in(grid.around(grid.around(1 << cell))))
    for moved in random.sample(nearby, len(nearby)):
        takers = [room for room in rooms if room & grid.beside(1 << moved) and not room >> moved & 1]
        if takers and not (turn and 2 * moved + 1 == grid.size):
            after = _handed(rooms, moved, random.choice(takers), turn)
            if all(
                room.bit_count() >= 2 and grid.flood(room & -room, room) == room for room in set(after) - set(rooms)
            ):
                return after
    return None


def with_rooms(puzzle: Puzzle, masks: list[int]) -> Puzzle:
    labels = [0] * puzzle.grid.size
    for label, mask in enumerate(masks):
        for cell in cells_in(mask):
            labels[cell] = label
    return replace(puzzle, room_ids=in_reading_order(labels))


def window(grid: Grid, cell: int, largest: int, random: Random) -> int:
    """A random box that holds a cell."""
    row, col = grid.place(cell)
    height = random.randint(1, largest)
    width = random.randint(1, largest)
    return grid.box(row - random.randrange(height), col - random.randrange(width), height, width)
