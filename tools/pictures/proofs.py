"""What a board must meet to show its drawing. The tool and the tests both ask here."""

from collections.abc import Iterator

from game.rules.grid import cells_in
from game.rules.judge import finished_areas
from game.rules.puzzle import Puzzle
from tools.pictures.glass import WHITE_QUARTERS, Glass
from tools.pictures.rooms import LEAST_PURITY
from tools.pictures.triangles import MOST_BLACK


def fit_faults(glass: Glass, puzzle: Puzzle, solution: str) -> Iterator[str]:
    """Yields each way in which a solved board does not suit a drawing. A variant's rooms only follow it loosely."""
    drawing = glass.drawing
    if (puzzle.cols, puzzle.rows) != (drawing.cols, drawing.rows):
        yield "its size is not the drawing's"
    elif puzzle.kind == "shakashaka":
        if puzzle.blocks.bit_count() > MOST_BLACK * puzzle.grid.size:
            yield "it has too many black cells"
        for area in finished_areas(puzzle, solution):
            colours = {drawing.cells[cell][side] for cell in cells_in(area) for side in WHITE_QUARTERS[solution[cell]]}
            if len(colours) > 1:
                yield "a white area has several colours"
    elif puzzle.kind == "heyawake" and glass.purity(room.cells for room in puzzle.rooms) < LEAST_PURITY:
        yield "too little lies in its room's main colour"
