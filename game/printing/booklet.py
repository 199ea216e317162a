"""What is to be printed, and how."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.languages import current_language, speaking
from game.rules.puzzle import Puzzle

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}  # In points.
PER_PAGE = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}  # As columns and rows.
_LARGEST_BOARDS = {6: (10, 8), 4: (12, 13), 2: (24, 14)}  # Whose cells stay about 7 mm wide.


@dataclass(frozen=True)
class Booklet:
    puzzles: tuple[Puzzle, ...]
    per_page: int | None = None  # None: as many as stay easy to write in.
    with_answers: bool = False
    paper: str = "a4"
    language: str = field(default_factory=current_language)  # The worker that prints it knows none.

    @property
    def most_that_fit(self) -> int:
        widest = max(each.cols for each in self.puzzles)
        tallest = max(each.rows for each in self.puzzles)
        return next((count for count, (cols, rows) in _LARGEST_BOARDS.items() if widest <= cols and tallest <= rows), 1)

    @property
    def puzzles_a_page(self) -> int:
        enough = min((count for count in PER_PAGE if count >= len(self.puzzles)), default=max(PER_PAGE))
        return self.per_page or min(enough, self.most_that_fit)


def booklet_pdf(booklet: Booklet, report: Callable[[float], None] = lambda share: None) -> bytes:
    from game.printing.pages import lay_out  # The PDF and font libraries are slow to import.

    size = PAPERS[booklet.paper]
    grid = PER_PAGE[booklet.puzzles_a_page]
    with speaking(booklet.language):
        return lay_out(booklet.puzzles, size, grid, booklet.with_answers, report)
