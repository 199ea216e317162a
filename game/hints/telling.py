"""What a family says and draws for each of its reasons, and the names that its sentences use."""

from collections.abc import Callable, Iterator, Mapping
from string import ascii_uppercase
from typing import NamedTuple

from game.hints.engine.deduction import SOME_TRIANGLE, Cases, Deduction, Failure, Reason, Way
from game.hints.explaining.figures import CellOutline, Figure, Letter, Tone
from game.hints.hint import SmallBoard
from game.rules.grid import cells_in
from game.rules.marks import EMPTY, SHADED
from game.rules.puzzle import Puzzle
from game.words import Words, _, ngettext, pgettext, verbatim

_MOST_NAMED = 3


class Names:
    """Names cells and marks for the blanks of sentences. A cell keeps its letter throughout a hint."""

    def __init__(self, puzzle: Puzzle, asked: int = 0) -> None:
        self.puzzle = puzzle
        self._asked = asked
        # I looks like a 1 and O like a 0, L names a shape, and A and S may be clues.
        self._alphabet = [letter for letter in ascii_uppercase if letter not in ("ILOAS" if puzzle.letters else "ILO")]
        self._letters: dict[int, str] = {}
        self._to_draw: list[Figure] = []

    def letter(self, cell: int) -> str:
        letter = self._letters.setdefault(cell, self._alphabet[len(self._letters) % len(self._alphabet)])
        self._to_draw.append(Letter(1 << cell, Tone.EVIDENCE, letter))
        return letter

    def letter_in_order(self, steps: list[int]) -> None:
        """So that A is worked out before B, where one sentence names the cells of several steps."""
        cells = [cell for step in steps for cell in cells_in(step)]
        if len(cells) <= _MOST_NAMED and not any(self._asked >> cell & 1 for cell in cells):
            for cell in cells:
                self.letter(cell)

    def cells(self, cells: int) -> Words:
        if cells == self._asked:
            return _("this cell")
        if cells.bit_count() > _MOST_NAMED or cells & self._asked:
            self._to_draw.append(CellOutline(cells, Tone.RESULT))
            return _("the orange-framed cells") if cells.bit_count() > 1 else _("the orange-framed cell")
        match sorted(map(self.letter, cells_in(cells))):
            case [first, second]:
                return _("{first} and {second}", first=first, second=second)
            case [first, second, third]:
                return _("{first}, {second} and {third}", first=first, second=second, third=third)
            case letters:
                return verbatim(letters[0])

    def mark(self, marks: set[str], count: int) -> Words:
        """What so many cells are, as in "this cell is empty"."""
        if marks == {EMPTY}:
            return pgettext("a cell is", "empty")
        if EMPTY in marks:
            return pgettext("cells are", "as shown")
        if marks == {SHADED} and not self.puzzle.stars:
            return pgettext("a cell is", "shaded")
        if marks == {SHADED}:
            return pgettext("cells are", "stars") if count > 1 else pgettext("a cell is", "a star")
        if SOME_TRIANGLE in marks:
            return pgettext("cells are", "triangles") if count > 1 else pgettext("a cell is", "a triangle")
        return (
            pgettext("cells are", "the triangles shown") if count > 1 else pgettext("a cell is", "the triangle shown")
        )

    def drawn(self) -> tuple[Figure, ...]:
        """What shows the cells named since the last call."""
        figures = tuple(self._to_draw)
        self._to_draw = []
        return figures


class Told(NamedTuple):
    """A sentence and its evidence. Its blanks `cells` and `mark`, and a plural's count, come from the step's moves."""

    sentence: Words
    figures: tuple[Figure, ...] = ()
    rejected: tuple[Way, ...] = ()  # The other marks, each with the rule that it breaks.
    sketches: tuple[SmallBoard, ...] = ()


class Fails(NamedTuple):
    concluding: Words  # With the blanks `cells` and `mark`.
    alone: Words
    caption: Words
    figures: tuple[Figure, ...]


class Telling(NamedTuple):
    step: Callable[[Deduction, Names], Iterator[Told]]  # Its pages. With `Cases`, the ways go before the last.
    together: Mapping[frozenset[type[Reason]], Words]  # For steps that can share a page, by their sorts.
    failure: Callable[[Failure, Names], Fails]
    dead_end: Callable[[Deduction, Failure, Names], Fails | None]  # A last step and its failure as one.
    attempt: Callable[[Way, Names], Words]
    attempt_with: Callable[[Way, Deduction, Names], Words | None]  # A supposition and its first step as one.
    way: Callable[[Cases, int], tuple[Figure, ...]]  # What a way shows besides its ghosts.


def what_is_left(left: int, ways: int) -> Words:
    """The end of a reason that went through several ways."""
    if left == 1:
        return ngettext(
            "In the one way that is left, {cells} is {mark}.",
            "In the one way that is left, {cells} are {mark}.", 0,
        )  # fmt: skip
    if left == ways:
        return ngettext("Whichever way it is, {cells} is {mark}.", "Whichever way it is, {cells} are {mark}.", 0)
    return ngettext(
        "In each way that is not crossed out, {cells} is {mark}.",
        "In each way that is not crossed out, {cells} are {mark}.", 0,
    )  # fmt: skip
