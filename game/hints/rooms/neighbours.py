"""Shaded cells and stars keep apart."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from game.hints.engine.deduction import Deduction, Failure, Finding, Reason, decide
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.explainer import (
    COUNT_OF_MOVES,
    ExplainedFailure,
    ExplainedStep,
    explain_failure,
    explain_step,
)
from game.hints.explaining.figures import CellOutline, Cross, Spokes, Tone
from game.hints.explaining.namer import CellNamer
from game.hints.rooms.board import RoomBoard
from game.rules import rooms
from game.rules.grid import CellSet, cells_in, first_cell, only_first
from game.rules.kinds import Family
from game.rules.marks import EMPTY
from game.rules.technique_id import TechniqueId
from game.rules.tiers import STARTER
from game.words import _, ngettext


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


@explain_step.register
def _explain_neighbours(reason: Neighbours, step: Deduction, namer: CellNamer) -> Iterator[ExplainedStep]:
    if namer.puzzle.stars:
        sentence = ngettext(
            "Stars never touch, even at a corner, so {cells} is {mark}.",
            "Stars never touch, even at a corner, so {cells} are {mark}.",
            COUNT_OF_MOVES,
        )
    else:
        sentence = ngettext(
            "Shaded cells never share a side, so {cells} is {mark}.",
            "Shaded cells never share a side, so {cells} are {mark}.",
            COUNT_OF_MOVES,
        )
    yield ExplainedStep(sentence, (Spokes(step.cells | reason.source, Tone.EVIDENCE, first_cell(reason.source)),))


@explain_failure.register
def _explain_touching(reason: Touching, namer: CellNamer) -> ExplainedFailure:
    figures = CellOutline(reason.pair, Tone.FAULT), Cross(reason.pair, Tone.FAULT)
    if namer.puzzle.stars:
        return ExplainedFailure(
            _("But then these two stars touch, so {cells} is {mark}."),
            _("That fails, as these two stars touch."),
            _("stars touch"),
            figures,
        )
    return ExplainedFailure(
        _("But then these two shaded cells share a side, so {cells} is {mark}."),
        _("That fails, as these two shaded cells share a side."),
        _("cells touch"),
        figures,
    )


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
