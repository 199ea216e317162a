from itertools import product

import pytest

from game.rules.grid import grid_of
from game.rules.mirror import Mirror


@pytest.mark.parametrize(
    ("mirror", "flips_rows", "flips_cols"),
    [
        (Mirror.NONE, False, False),
        (Mirror.HALF_TURN, True, True),
        (Mirror.LEFT_RIGHT, False, True),
        (Mirror.TOP_BOTTOM, True, False),
    ],
)
def test_a_mirror_takes_each_cell_to_its_opposite(mirror, flips_rows, flips_cols):
    grid = grid_of(3, 4)
    for row, col in product(range(3), range(4)):
        opposite = grid.cell_at(2 - row if flips_rows else row, 3 - col if flips_cols else col)
        assert mirror.image(grid, 1 << grid.cell_at(row, col)) == 1 << opposite
