"""Sentences name cells by letters, or by a frame where they are many."""

from collections.abc import Sequence
from string import ascii_uppercase

from game.hints.engine.deduction import SOME_TRIANGLE
from game.hints.explaining.figures import Annotation, CellOutline, Letter, Tone
from game.rules.grid import Cell, CellSet, cells_in
from game.rules.marks import EMPTY, SHADED
from game.rules.puzzle import Puzzle
from game.words import Words, _, pgettext, verbatim

_MOST_LETTERED = 3


class CellNamer:
    """The namer fills the blanks of sentences with cells and marks. A cell keeps its letter throughout a hint."""

    def __init__(self, puzzle: Puzzle, asked: CellSet = 0) -> None:
        self.puzzle = puzzle
        self._asked = asked
        # I looks like a 1 and O like a 0, L names a shape, and A and S may be clues.
        avoided = "ILOAS" if puzzle.letters else "ILO"
        self._alphabet = [letter for letter in ascii_uppercase if letter not in avoided]
        self._letters: dict[Cell, str] = {}
        self._to_draw: list[Annotation] = []

    def letter(self, cell: Cell) -> str:
        next_letter = self._alphabet[len(self._letters) % len(self._alphabet)]
        letter = self._letters.setdefault(cell, next_letter)
        self._to_draw.append(Letter(1 << cell, Tone.EVIDENCE, letter))
        return letter

    def letter_in_order(self, cells_of_steps: Sequence[CellSet]) -> None:
        """Hands out letters so that A is worked out before B, where one sentence names the cells of several steps."""
        cells = [cell for step in cells_of_steps for cell in cells_in(step)]
        if len(cells) <= _MOST_LETTERED and not any(self._asked >> cell & 1 for cell in cells):
            for cell in cells:
                self.letter(cell)

    def cells(self, cells: CellSet) -> Words:
        if cells == self._asked:
            return _("this cell")
        if cells.bit_count() > _MOST_LETTERED or cells & self._asked:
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
        """Says what so many cells are, as in "this cell is empty"."""
        are_several = count > 1
        if marks == {EMPTY}:
            return pgettext("a cell is", "empty")
        if EMPTY in marks:
            return pgettext("cells are", "as shown")
        if marks == {SHADED} and not self.puzzle.stars:
            return pgettext("a cell is", "shaded")
        if marks == {SHADED}:
            return pgettext("cells are", "stars") if are_several else pgettext("a cell is", "a star")
        if SOME_TRIANGLE in marks:
            return pgettext("cells are", "triangles") if are_several else pgettext("a cell is", "a triangle")
        if are_several:
            return pgettext("cells are", "the triangles shown")
        return pgettext("a cell is", "the triangle shown")

    def take_figures(self) -> tuple[Annotation, ...]:
        """Returns the letters and frames of the cells that were named since the last call."""
        figures = tuple(self._to_draw)
        self._to_draw = []
        return figures
