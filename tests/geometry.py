"""Shakashaka judged by plane geometry, sharing nothing with the game's wedge rule."""

# A cell is four quarters; each with its corners in half cells from the cell's top left.
_QUARTERS = {
    "N": ((0, 0), (2, 0), (1, 1)),
    "E": ((2, 0), (2, 2), (1, 1)),
    "S": ((0, 2), (2, 2), (1, 1)),
    "W": ((0, 0), (0, 2), (1, 1)),
}
_BLACK = {".": "", "1": "NE", "2": "NW", "3": "SW", "4": "SE", "#": "NESW"}


def _white_areas(cols, marks):
    quarters = [
        {(2 * (cell % cols) + x, 2 * (cell // cols) + y) for x, y in corners}
        for cell, mark in enumerate(marks)
        for side, corners in _QUARTERS.items()
        if side not in _BLACK[mark]
    ]
    while quarters:
        area = [quarters.pop()]
        for quarter in area:
            area += [other for other in quarters if len(other & quarter) == 2]
            quarters = [other for other in quarters if len(other & quarter) != 2]
        yield area


def _span(values):
    return max(values) - min(values)


def _is_rectangle(area):
    """It fills its bounding box, upright or tilted. Each quarter measures 1."""
    points = set().union(*area)
    upright = _span([x for x, _ in points]) * _span([y for _, y in points])
    tilted = _span([x + y for x, y in points]) * _span([x - y for x, y in points]) / 2
    return len(area) in (upright, tilted)


def is_solution(puzzle, marks):
    counts_fit = all(
        sum(marks[other] in "1234" for other in puzzle.grid.neighbours[cell]) == number
        for cell, number in puzzle.numbers
    )
    return counts_fit and all(map(_is_rectangle, _white_areas(puzzle.cols, marks)))
