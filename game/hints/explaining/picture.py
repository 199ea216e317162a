"""An explanation is a row of steps, each one sentence and a little motion, over a picture that grows."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from game.hints.engine.deduction import SOME_TRIANGLE, Deduction, Fills, changes_of
from game.hints.explaining.figures import Annotation, Annotations, Ghost, Tag, Tone, Tried
from game.hints.explaining.wording import Wording
from game.rules.grid import ALL_CELLS, Cell, CellSet, cells_in
from game.rules.marks import TRIANGLES, Change
from game.rules.puzzle import Puzzle
from game.words import Words, _, verbatim

_CIRCLED = "①②③④⑤⑥⑦⑧⑨"  # In a sentence these cannot be taken for clues.
_MOST_NUMBERED_APART = 4  # More cells that are named together share one number.
_TO_THE_NEXT_PAUSE = "[^,;:.、。]*.?"


class Shot(NamedTuple):
    """The `still` annotations stand from the start, and each beat adds some."""

    still: Annotations
    beats: tuple[Annotations, ...] = ()
    says: Words | None = None  # The words of its step's sentence that it shows. Without them, all that are left.

    def after(self, beats: int) -> list[Annotation]:
        """Returns what shows after so many beats. A newer mark or number takes the place of an older one."""
        shown: list[Annotation] = []
        covered = {Ghost: 0, Tag: 0}
        for each in reversed([*self.still, *(each for beat in self.beats[:beats] for each in beat)]):
            if isinstance(each, Tried) and each.cells & covered[Ghost]:
                continue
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


def saying(words: Words | None, shots: Iterable[Shot]) -> tuple[Shot, ...]:
    return tuple(shot._replace(says=words) for shot in shots)


class Phrase(NamedTuple):
    """A part of a sentence in the player's language, and the shots that show it."""

    text: str
    shots: tuple[Shot, ...]


@dataclass(frozen=True, slots=True)
class HintStep:
    text: Words
    cells: CellSet  # The sentence is about these.
    shots: tuple[Shot, ...] = (Shot(()),)  # Each takes the place of the one before.
    proof: tuple["HintStep", ...] = ()  # These play for a player who asks.
    refutes: Change | None = None  # The mark that it shows to fail, if that is a single one.

    @property
    def phrases(self) -> list[Phrase]:
        """Cuts the sentence at the first pause after what each shot says. The last phrase takes the rest."""
        rest = str(self.text)
        phrases: list[Phrase] = []
        for says, alike in groupby(self.shots, lambda shot: shot.says):
            shots = tuple(alike)
            found = says and re.search(re.escape(str(says)) + _TO_THE_NEXT_PAUSE, rest)
            cut = found.end() if found and shots[-1] is not self.shots[-1] else len(rest)
            text, rest = rest[:cut], rest[cut:].lstrip()
            if text:
                phrases.append(Phrase(text, shots))
            else:
                phrases[-1] = Phrase(phrases[-1].text, phrases[-1].shots + shots)
        return phrases


def agree(one: str, other: str) -> bool:
    """Tells whether one cell can have both marks."""
    return one == other or (SOME_TRIANGLE in (one, other) and (one in TRIANGLES or other in TRIANGLES))


def ghosts_of(fills: Fills, tone: Tone, among: CellSet = ALL_CELLS) -> Annotations:
    return tuple(Ghost(cells & among, tone, mark) for cells, mark in fills if cells & among)


def _numbered_apart(cells: CellSet) -> list[CellSet]:
    return [1 << cell for cell in cells_in(cells)] if cells.bit_count() <= _MOST_NUMBERED_APART else [cells]


@dataclass
class HintPicture:
    """The marks and numbers that the steps so far have put on the board."""

    puzzle: Puzzle
    asked: CellSet  # Only this is called "this cell".
    tone: Tone = Tone.EVIDENCE  # That of new marks, which says how deep inside guesses they lie.
    shown: Annotations = ()
    known: dict[Cell, str] = field(default_factory=dict)
    numbered: list[CellSet] = field(default_factory=list)
    # All copies share these, as a step is told many times. Keeping the step keeps its id from being used again.
    wordings: dict[int, tuple[Deduction, Wording]] = field(default_factory=dict)

    def copy(self) -> "HintPicture":
        return replace(self, known=self.known.copy(), numbered=self.numbered.copy())

    def inner(self) -> "HintPicture":
        """Returns a copy for a guess, whose marks go again when that ends. Its numbers stay taken."""
        return replace(self, known=self.known.copy(), tone=Tone.SUPPOSED if self.tone is Tone.EVIDENCE else Tone.INNER)

    def allows(self, fills: Fills, among: CellSet = ALL_CELLS) -> bool:
        return all(agree(mark, self.known.get(cell, mark)) for cell, mark in changes_of(fills, among))

    def put(self, fills: Fills, among: CellSet = ALL_CELLS) -> None:
        self.known.update(changes_of(fills, among))
        self.shown += ghosts_of(fills, self.tone, among)

    def _number(self, cells: CellSet) -> str:
        """Shows the number that cells have throughout the hint, and returns it."""
        if cells not in self.numbered:
            self.numbered.append(cells)
        place = self.numbered.index(cells)
        tags = [each.cells for each in self.shown if isinstance(each, Tag) and each.cells & cells]
        if tags[-1:] != [cells]:
            self.shown += (Tag(cells, self.tone, place + 1),)
        return _CIRCLED[place] if place < len(_CIRCLED) else f"({place + 1})"

    def numbers(self, cell_sets: Iterable[CellSet]) -> Words:
        groups = (group for cells in cell_sets for group in _numbered_apart(cells))
        return verbatim("".join(dict.fromkeys(map(self._number, groups))))

    def name(self, cells: CellSet) -> Words:
        return _("this cell") if cells == self.asked else self.numbers([cells])

    def since(self, before: Annotations) -> Annotations:
        return self.shown[len(before) :]
