"""Shaded cells and stars keep apart."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from game.hints.engine.deduction import Deduction, Failure, Finding, Reason, decide
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.figures import CellOutline, Cross, Spokes, Tone
from game.hints.explaining.wording import FailureWording, Wording, word_failure, word_step
from game.hints.rooms.board import RoomBoard
from game.rules import rooms
from game.rules.grid import CellSet, cells_in, first_cell, only_first
from game.rules.kinds import Family
from game.rules.marks import EMPTY
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.rules.tiers import STARTER
from game.words import _


@dataclass(slots=True)
class Neighbours(Reason):
    at_a_glance: ClassVar[bool] = True
    source: CellSet


@dataclass(slots=True)
class Touching(Reason):
    pair: CellSet


def neighbours(board: RoomBoard) -> Iterator[Finding]:
    """The cells that touch a shaded cell or a star are empty."""
    technique = STAR_SPACE if board.layout.has_stars else NEIGHBOURS
    for cell in cells_in(board.shaded & board.fresh):
        source = 1 << cell
        ring = board.layout.touching(source)
        if touched := ring & board.shaded:
            pair = source | only_first(touched)
            yield Failure(Touching(pair), pair)
        elif free := ring & board.undecided:
            yield decide(technique.id, Neighbours(source), free, EMPTY, source)


@word_step.register
def _word_neighbours(reason: Neighbours, step: Deduction, puzzle: Puzzle) -> Wording:
    spokes = (Spokes(step.cells | reason.source, Tone.EVIDENCE, first_cell(reason.source)),)
    if puzzle.stars:
        sentence = _("Stars never touch, even at a corner, so {result}.")
        return Wording(sentence, spokes, _("cells touching a star are empty"))
    return Wording(_("Shaded cells never share a side, so {result}."), spokes, _("cells beside shaded ones are empty"))


@word_failure.register
def _word_touching(reason: Touching, puzzle: Puzzle) -> FailureWording:
    evidence = CellOutline(reason.pair, Tone.FAULT), Cross(reason.pair, Tone.FAULT)
    if puzzle.stars:
        return FailureWording(_("make two stars touch"), _("these two stars touch"), evidence)
    return FailureWording(_("make two shaded cells touch"), _("these shaded cells share a side"), evidence)


_SEARCHES = (Search(neighbours, STARTER, effort=1),)
NEIGHBOURS = Technique(
    id=TechniqueId("neighbours"),
    code="Room_0",
    title=_("Neighbours"),
    lesson=_("Shaded cells never share a side, so the cells beside one are empty."),
    rank=0,
    searches=_SEARCHES,
    family=Family.ROOMS,
    needs=(rooms.no_touching,),
    is_obvious=True,
)
STAR_SPACE = Technique(
    id=TechniqueId("star-space"),
    code="Star_0",
    title=_("Space round a star"),
    lesson=_("Stars never touch, even at a corner, so the eight cells round one are empty."),
    rank=0,
    searches=_SEARCHES,
    family=Family.ROOMS,
    needs=(rooms.stars_apart,),
    is_obvious=True,
)
