"""What is to be printed, and which puzzles share a page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from game.languages import current_language
from game.rules.puzzle import Puzzle

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}  # In points.


class BoxTable(NamedTuple):
    """A table of boxes on an upright page, and the largest board that stays easy to use in one."""

    across: int
    down: int
    most_cols: int
    most_rows: int

    @property
    def boxes(self) -> int:
        return self.across * self.down

    def suits(self, puzzle: Puzzle) -> bool:
        return self.boxes == 1 or (puzzle.cols <= self.most_cols and puzzle.rows <= self.most_rows)


# By the boards on a page. A puzzle's cells stay about 7 mm wide, and an answer's 3.5 mm.
PER_PAGE = {1: BoxTable(1, 1, 24, 31), 2: BoxTable(1, 2, 24, 14), 4: BoxTable(2, 2, 12, 13), 6: BoxTable(2, 3, 10, 8)}
_ANSWERS_PER_PAGE = {
    1: BoxTable(1, 1, 50, 66),
    2: BoxTable(1, 2, 50, 31),
    6: BoxTable(2, 3, 24, 18),
    12: BoxTable(3, 4, 15, 13),
}
_ANSWERS_FOR_PUZZLES = {1: 2, 2: 6, 4: 6, 6: 12}  # On a page, where the number of puzzles has been chosen.


class PagePlan(NamedTuple):
    """Which boards one page has."""

    places: range  # Of its puzzles in the booklet.
    layout: BoxTable
    has_answers: bool


@dataclass(frozen=True)
class Booklet:
    puzzles: tuple[Puzzle, ...]
    title: str = ""  # With one, it has a cover.
    per_page: int | None = None  # None: as many as stay easy to write in.
    with_answers: bool = False
    saves_ink: bool = False
    paper: str = "a4"
    language: str = field(default_factory=current_language)  # The worker that prints it knows none.

    @property
    def name(self) -> str:
        """This is its title, or else that of its only puzzle, or else nothing."""
        return self.title or (self.puzzles[0].title if len(self.puzzles) == 1 else "")

    @property
    def _covers(self) -> int:
        return 1 if self.title else 0

    @property
    def page_count(self) -> int:
        return self._covers + len(self._plans)

    def plan_on(self, page: int) -> PagePlan | None:
        """Pages count from 0. The cover has no plan."""
        return self._plans[page - self._covers] if page >= self._covers else None

    def page_with(self, place: int) -> int:
        return next(page for page, plan in enumerate(self._plans, self._covers) if place in plan.places)

    @cached_property
    def _plans(self) -> list[PagePlan]:
        if self.per_page is None:
            plans = list(self._filled(list(PER_PAGE.values()), has_answers=False))
            answers = self._filled(list(_ANSWERS_PER_PAGE.values()), has_answers=True)
        else:
            plans = list(self._alike(PER_PAGE[self.per_page], has_answers=False))
            answers = self._alike(_ANSWERS_PER_PAGE[_ANSWERS_FOR_PUZZLES[self.per_page]], has_answers=True)
        return [*plans, *answers] if self.with_answers else plans

    def _alike(self, layout: BoxTable, has_answers: bool) -> Iterator[PagePlan]:
        places = range(len(self.puzzles))
        for start in places[:: layout.boxes]:
            yield PagePlan(places[start : start + layout.boxes], layout, has_answers)

    def _filled(self, layouts: Sequence[BoxTable], has_answers: bool) -> Iterator[PagePlan]:
        """Each page takes as many of the next puzzles as it can, in the roomiest layout that holds them."""
        start = 0
        while start < len(self.puzzles):
            plans = [self._plan_from(start, layout, has_answers) for layout in layouts]
            fullest = max(plans, key=lambda plan: len(plan.places))
            yield fullest
            start = fullest.places.stop

    def _plan_from(self, start: int, layout: BoxTable, has_answers: bool) -> PagePlan:
        taken = list(takewhile(layout.suits, self.puzzles[start : start + layout.boxes]))
        return PagePlan(range(start, start + len(taken)), layout, has_answers)
