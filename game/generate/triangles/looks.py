"""This is the one measure of how much a Shakashaka looks like a published one, for the generator and the Journey."""

from game.generate.triangles.packing import Packing, cells_by_number
from game.rules.grid import Grid
from game.rules.mirror import Mirror

_PUBLISHED_MIX = (0.08, 0.24, 0.32, 0.24, 0.12)  # The share of black cells with each number.


def black_cell_liking(only_number: int | None) -> tuple[float, ...]:
    """Returns how gladly a black cell is placed, by the number that it would carry."""
    if only_number is None:
        return 0.5, 1, 1, 1, 1.4
    return tuple(2.0 if number == only_number else 0.4 for number in range(5))


def flaws_of(grid: Grid, packing: Packing, only_number: int | None, mirror: Mirror) -> float:
    """Returns how far the look is from a published puzzle's, counted in cells."""
    triangles = packing.triangles
    triangle_count = triangles.bit_count()
    black_count = packing.black.bit_count()
    white_count = grid.size - black_count
    most_black = 0.13 if only_number is None else 0.15
    diamonds = [shape.sides for shape in packing.shapes].count((1, 1))
    clumped = (packing.black & grid.beside(packing.black)).bit_count()
    excesses = [
        2 * (black_count - most_black * grid.size),
        2 * (0.1 * grid.size - black_count),
        0.57 * white_count - triangle_count,
        triangle_count - 0.645 * white_count,
        2 * (diamonds - 0.53 * len(packing.shapes)),
        clumped - 0.25 * black_count,
    ]
    number_counts = [(cells & packing.black).bit_count() for cells in cells_by_number(grid, triangles)]
    if only_number is None:
        for count, share in zip(number_counts, _PUBLISHED_MIX):
            excesses.append(1.5 * (abs(count - share * black_count) - 0.05 * black_count - 0.5))
    else:
        excesses.append(2 * (0.6 * black_count - number_counts[only_number]))
    if mirror is not Mirror.NONE:
        # Were the solution symmetric too, half of it could be copied.
        mirrored = (triangles & mirror.image(grid, triangles)).bit_count()
        excesses.append((mirrored - 0.8 * triangle_count) / 2)
    return sum(excess for excess in excesses if excess > 0)
