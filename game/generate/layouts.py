"""Random ways to cut a board, or a part of it, into rooms."""

from random import Random

from game.rules.grid import Grid, bits, first_bit
from game.rules.puzzle import half_turn

# Height and width of a room, in either order, and how often each is tried.
_BOXES = {
    (1, 2): 5, (1, 3): 8, (1, 4): 3, (1, 5): 2, (2, 2): 12, (2, 3): 22, (2, 4): 10, (2, 5): 4,
    (3, 3): 10, (3, 4): 5, (3, 5): 1, (4, 4): 1,
}  # fmt: skip


def boxes(grid: Grid, cells: int, random: Random) -> list[int]:
    """Rectangles that fill `cells`."""
    rooms = []
    while cells:
        top, left = grid.place(first_bit(cells))
        room = cells & -cells
        for sides in random.choices(list(_BOXES), list(_BOXES.values()), k=12):
            height, width = sides if random.random() < 0.5 else sides[::-1]
            box = grid.box(top, left, height, width)
            if not box & ~cells and box.bit_count() > room.bit_count():
                room = box
                if box.bit_count() == height * width:
                    break
        rooms.append(room)
        cells ^= room
    return rooms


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
            handed = 1 << random.choice(list(bits(rooms[giver] & ring)))
        grown, shrunk = rooms[taker] | handed, rooms[giver] ^ handed
        if shrunk and (shrunk.bit_count() < 3 or grid.flood(shrunk & -shrunk, shrunk) != shrunk):
            continue
        # Letters need rooms that survive a half turn, so few others are let through.
        spoils_turn = keep_turns and any(room and half_turn(room, grid.cols) is None for room in (grown, shrunk))
        if spoils_turn and random.random() < 0.96:
            continue
        rooms[taker], rooms[giver] = grown, shrunk
        rooms = [room for room in rooms if room]
    return rooms


def grown(grid: Grid, count: int, random: Random) -> list[int]:
    """A few large rooms, grown from random seeds."""
    rooms = [1 << cell for cell in random.sample(range(grid.size), min(count, grid.size))]
    free = grid.everything ^ sum(rooms)
    while free:
        at = random.randrange(len(rooms))
        if ring := grid.beside(rooms[at]) & free:
            # Cells in a nook come first, which keeps a room compact.
            cell = max(bits(ring), key=lambda c: (grid.around(1 << c) & rooms[at]).bit_count() + 3 * random.random())
            rooms[at] |= 1 << cell
            free ^= 1 << cell
    return rooms


def nudged(grid: Grid, rooms: list[int], cell: int, random: Random) -> list[int] | None:
    """The rooms with a cell near `cell` handed across a border."""
    nearby = list(bits(grid.around(grid.around(1 << cell))))
    for moved in random.sample(nearby, len(nearby)):
        takers = [room for room in rooms if room & grid.beside(1 << moved) and not room >> moved & 1]
        rest = next(room for room in rooms if room >> moved & 1) ^ 1 << moved
        if takers and rest.bit_count() >= 2 and grid.flood(rest & -rest, rest) == rest:
            taker = random.choice(takers)
            return [room | 1 << moved if room == taker else room & ~(1 << moved) for room in rooms]
    return None
