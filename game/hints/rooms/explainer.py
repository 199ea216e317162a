"""These are the room kinds' sentences for a supposition, and for several steps on one page."""

from game.hints.engine.deduction import Deduction, Reason, Way
from game.hints.explaining.explainer import Explainer
from game.hints.explaining.namer import CellNamer
from game.hints.rooms.areas import AreaLimit
from game.hints.rooms.counts import Full, JustEnough
from game.hints.rooms.cutting import NoCutting
from game.hints.rooms.letters import OppositesMatch
from game.hints.rooms.runs import LongRun
from game.rules.marks import EMPTY
from game.words import Words, _

_SHARED_SENTENCES: dict[tuple[type[Reason], ...], Words] = {
    (Full,): _("Each framed group already holds its number, so {cells} are {mark}."),
    (JustEnough,): _("No framed group has a cell to spare for its number, so {cells} are {mark}."),
    (Full, JustEnough): _("Each framed group's number now settles its free cells, so {cells} are {mark}."),
    (LongRun,): _("Each of these runs has one cell left to break it, so {cells} are {mark}."),
    (NoCutting,): _("If shaded, {cells} would each complete a chain that cuts off empty cells, so they are {mark}."),
    (AreaLimit,): _("These empty areas would each be larger than their room's number, so {cells} are {mark}."),
    (OppositesMatch,): _("In an S room opposite cells match, so {cells} are {mark} too."),
}


class RoomExplainer(Explainer):
    def __init__(self) -> None:
        self.shared_sentences = {frozenset(sorts): sentence for sorts, sentence in _SHARED_SENTENCES.items()}

    def supposition(self, way: Way, namer: CellNamer) -> Words:
        ((cell, mark),) = way.fills
        shows_neighbours = any(step.reason.at_a_glance and step.marks_used == cell for step in way.steps)
        if mark == EMPTY:
            sentence = _("Try leaving {cell} empty.")
        elif namer.puzzle.stars and shows_neighbours:
            sentence = _("Try a star in {cell}, which leaves the cells round it empty.")
        elif namer.puzzle.stars:
            sentence = _("Try a star in {cell}.")
        elif shows_neighbours:
            sentence = _("Try shading {cell}, which leaves the cells beside it empty.")
        else:
            sentence = _("Try shading {cell}.")
        return sentence.filled(cell=namer.cells(cell))

    def supposition_with_step(self, way: Way, step: Deduction, namer: CellNamer) -> Words | None:
        ((cell, mark),) = way.fills
        if mark == EMPTY and isinstance(step.reason, LongRun):
            sentence = _("Try leaving {cell} empty: to break this run, {cells} must then be {mark}.")
            return sentence.filled(cell=namer.cells(cell))
        return None
