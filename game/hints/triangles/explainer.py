"""These are Shakashaka's sentences for a supposition, and for several steps on one page."""

from collections.abc import Sequence

from game.hints.engine.deduction import SOME_TRIANGLE, Deduction, Failure, Reason, Way
from game.hints.explaining.explainer import ExplainedFailure, Explainer, explain_failure
from game.hints.explaining.namer import CellNamer
from game.hints.triangles.bad_corners import BadAngle, NoBend
from game.hints.triangles.clues import ClueMet
from game.hints.triangles.corridors import BlackCorners, Corridor
from game.hints.triangles.needed_triangles import ClueNeeds
from game.hints.triangles.only_fit import CellWays
from game.hints.triangles.sides import SideGoesOn
from game.rules.grid import cells_in, union
from game.rules.marks import EMPTY
from game.words import Words, _

_MET_OR_NO_FIT = _("Numbers that are met leave {by_clues} empty; no triangle fits in {others}.")
_NO_ROOM = _("Slanted sides need a white rectangle, and no rectangle fits {cells}, so they are {mark}.")
_SHARED_SENTENCES: dict[tuple[type[Reason], ...], Words] = {
    (ClueMet,): _("Each of these numbers already has its triangles, so {cells} are {mark}."),
    (ClueNeeds,): _("These numbers need a triangle on every free side, so {cells} are {mark}."),
    (ClueMet, ClueNeeds): _("These numbers now settle their free sides, so {cells} are {mark}."),
    (Corridor,): _("No triangle fits between opposite black sides, so {cells} are {mark}."),
    (SideGoesOn,): _("Any other mark gives these slanted sides a bad corner, so {cells} are {mark}."),
    (NoBend,): _("White may not bend round these black corners, so {cells} are {mark}."),
    (SideGoesOn, NoBend): _("Anything else leaves an L or a bad corner, so {cells} are {mark}."),
    (ClueMet, Corridor): _MET_OR_NO_FIT,
    (ClueMet, BlackCorners): _MET_OR_NO_FIT,
    (ClueMet, Corridor, BlackCorners): _MET_OR_NO_FIT,
    (BlackCorners,): _NO_ROOM,
    (BlackCorners, Corridor): _NO_ROOM,
}


class TriangleExplainer(Explainer):
    def __init__(self) -> None:
        self.shared_sentences = {frozenset(sorts): sentence for sorts, sentence in _SHARED_SENTENCES.items()}

    def shared_sentence(self, steps: Sequence[Deduction], namer: CellNamer) -> Words:
        sentence = super().shared_sentence(steps, namer)
        if sentence is not _MET_OR_NO_FIT:
            return sentence
        by_clues = union(step.cells for step in steps if step.clues_used)
        others = union(step.cells for step in steps) & ~by_clues
        return sentence.filled(by_clues=namer.cells(by_clues), others=namer.cells(others))

    def supposition(self, way: Way, namer: CellNamer) -> Words:
        ((cells, mark),) = way.fills
        if cells.bit_count() > 1:
            first, second = map(namer.letter, cells_in(cells))
            return _("Try leaving both {first} and {second} empty.", first=first, second=second)
        assert mark in (EMPTY, SOME_TRIANGLE)
        if mark == EMPTY:
            return _("Try leaving {cell} empty.", cell=namer.cells(cells))
        return _("Try a triangle in {cell}, whichever way it lies.", cell=namer.cells(cells))

    def supposition_with_step(self, way: Way, step: Deduction, namer: CellNamer) -> Words | None:
        ((supposed, mark),) = way.fills
        if supposed.bit_count() > 1:
            return None
        match step.reason:
            case CellWays() if step.cells == supposed and step.reason.length == 1:
                return _("Try the only triangle that fits in {cells}.")
            case ClueMet(clue) if mark != EMPTY:
                sentence = _("Try a triangle in {cell}: that completes this {number} and leaves {cells} empty.")
                sentence = sentence.filled(number=namer.puzzle.number_at[clue])
            case ClueNeeds(clue) if mark == EMPTY:
                sentence = _("Try leaving {cell} empty: this {number} then needs a triangle in {cells}.")
                sentence = sentence.filled(number=namer.puzzle.number_at[clue])
            case SideGoesOn(turns=True) if mark == EMPTY:
                sentence = _("Try leaving {cell} empty: this slanted side must then turn through {cells}.")
            case SideGoesOn() if mark == EMPTY:
                sentence = _("Try leaving {cell} empty: this slanted side must then run straight through {cells}.")
            case NoBend() if mark == EMPTY:
                sentence = _("Try leaving {cell} empty: only this triangle in {cells} avoids a bad corner at the dot.")
            case _:
                return None
        return sentence.filled(cell=namer.cells(supposed))

    def step_with_failure(self, step: Deduction, failure: Failure, namer: CellNamer) -> ExplainedFailure | None:
        """The one triangle that could mend a corner spoils the next."""
        if not isinstance(failure.reason, BadAngle) or not failure.marks_used & step.cells:
            return None
        match step.reason:
            case SideGoesOn(turns=True):
                concluding = _(
                    "But this side must turn through {cell}, making a {degrees}° corner, so {cells} is {mark}."
                )
                alone = _("This slanted side must turn through {cell}, but that makes a {degrees}° corner.")
            case SideGoesOn():
                concluding = _(
                    "But this side must run straight through {cell}, making a {degrees}° corner, so {cells} is {mark}."
                )
                alone = _("This slanted side must run straight through {cell}, but that makes a {degrees}° corner.")
            case NoBend():
                concluding = _(
                    "But {cell} must be this triangle, which makes a {degrees}° corner, so {cells} is {mark}."
                )
                alone = _("Every other mark in {cell} fails, and this triangle makes a {degrees}° corner.")
            case _:
                return None
        blanks = {"cell": namer.cells(step.cells), "degrees": failure.reason.degrees}
        explained = explain_failure(failure.reason, namer)
        return explained._replace(concluding=concluding.filled(**blanks), alone=alone.filled(**blanks))
