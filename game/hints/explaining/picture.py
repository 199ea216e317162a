"""An explanation is a row of steps, each one sentence and a little motion, over a picture that grows."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.hints.engine.deduction import SOME_TRIANGLE, Fills, changes_of
from game.hints.explaining.figures import Annotation, Annotations, Ghost, Tag, Tone
from game.rules.grid import ALL_CELLS, Cell, CellSet
from game.rules.marks import TRIANGLES, Change
from game.rules.puzzle import Puzzle
from game.words import Words, _, verbatim

_CIRCLED = "①②③④⑤⑥⑦⑧⑨"  # In a sentence these cannot be taken for clues.


class Shot(NamedTuple):
    """The `still` annotations stand from the start, and each beat adds some."""

    still: Annotations
    beats: tuple[Annotations, ...] = ()

    def after(self, beats: int) -> list[Annotation]:
        """Returns what shows after so many beats. A newer mark or number takes the place of an older one."""
        shown: list[Annotation] = []
        covered = {Ghost: 0, Tag: 0}
        numbers = set()
        for each in reversed([*self.still, *(each for beat in self.beats[:beats] for each in beat)]):
            if isinstance(each, Tag):
                if each.number in numbers:
                    continue
                numbers.add(each.number)
            if isinstance(each, Ghost | Tag):
                visible = each.cells & ~covered[type(each)]
                covered[type(each)] |= each.cells
                each = each if visible == each.cells else replace(each, cells=visible)
            if each.cells:
                shown.append(each)
        return shown[::-1]

    @property
    def whole(self) -> list[Annotation]:
        return self.after(len(self.beats))


@dataclass(frozen=True, slots=True)
class HintStep:
    text: Words
    cells: CellSet  # The sentence is about these.
    shots: tuple[Shot, ...] = (Shot(()),)  # Each takes the place of the one before.
    proof: tuple["HintStep", ...] = ()  # These play for a player who asks.
    refutes: Change | None = None  # The mark that it shows to fail, if that is a single one.


def agree(one: str, other: str) -> bool:
    """Tells whether one cell can have both marks."""
    return one == other or (SOME_TRIANGLE in (one, other) and (one in TRIANGLES or other in TRIANGLES))


def ghosts_of(fills: Fills, tone: Tone, among: CellSet = ALL_CELLS) -> Annotations:
    return tuple(Ghost(cells & among, tone, mark) for cells, mark in fills if cells & among)


@dataclass
class HintPicture:
    """The marks and numbers that the steps so far have put on the board."""

    puzzle: Puzzle
    asked: CellSet  # Only this is called "this cell".
    tone: Tone = Tone.EVIDENCE  # That of new marks, which says how deep inside guesses they lie.
    shown: Annotations = ()
    known: dict[Cell, str] = field(default_factory=dict)
    numbered: tuple[CellSet, ...] = ()

    def copy(self) -> "HintPicture":
        return replace(self, known=self.known.copy())

    def inner(self) -> "HintPicture":
        """Returns a copy for a guess, whose marks go again when that ends."""
        return replace(self.copy(), tone=Tone.SUPPOSED if self.tone is Tone.EVIDENCE else Tone.INNER)

    def allows(self, fills: Fills, among: CellSet = ALL_CELLS) -> bool:
        return all(agree(mark, self.known.get(cell, mark)) for cell, mark in changes_of(fills, among))

    def put(self, fills: Fills, among: CellSet = ALL_CELLS) -> None:
        self.known.update(changes_of(fills, among))
        self.shown += ghosts_of(fills, self.tone, among)

    def _number(self, cells: CellSet) -> str:
        """Gives cells a number, unless they have one, and returns it. After the ninth the numbers start again."""
        if cells not in self.numbered[-len(_CIRCLED) :]:
            self.shown += (Tag(cells, self.tone, len(self.numbered) % len(_CIRCLED) + 1),)
            self.numbered += (cells,)
        place = len(self.numbered) - 1 - self.numbered[::-1].index(cells)
        return _CIRCLED[place % len(_CIRCLED)]

    def numbers(self, cell_sets: Iterable[CellSet]) -> Words:
        return verbatim("".join(dict.fromkeys(map(self._number, cell_sets))))

    def name(self, cells: CellSet) -> Words:
        return _("this cell") if cells == self.asked else self.numbers([cells])

    def since(self, before: Annotations) -> Annotations:
        return self.shown[len(before) :]
