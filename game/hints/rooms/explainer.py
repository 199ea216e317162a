"""These are the room kinds' sentences for a supposition, and for several steps on one page."""

from collections.abc import Sequence

from game.hints.engine.deduction import Deduction, Reason, Way
from game.hints.explaining.explainer import Explainer
from game.hints.explaining.figures import Annotation, CellOutline, Run, Tone
from game.hints.explaining.namer import CellNamer
from game.hints.rooms.areas import AreaLimit
from game.hints.rooms.counts import Full, JustEnough
from game.hints.rooms.cutting import NoCutting
from game.hints.rooms.letters import OppositesMatch
from game.hints.rooms.phrases import counted_pieces
from game.hints.rooms.runs import EmptyRun, LongRun
from game.rules.marks import EMPTY
from game.words import Words, _, pgettext

_SHARED_SENTENCES: dict[tuple[type[Reason], ...], Words] = {
    (Full,): _("Each framed {group} already holds its number, so {cells} are {mark}."),
    (JustEnough,): _("Each framed {group} has just enough cells left, so {cells} are {mark}."),
    (Full, JustEnough): _("Each framed {group} is full or has just enough cells, so {cells} are {mark}."),
    (LongRun,): _("Each of these runs has one cell left to break it, so {cells} are {mark}."),
    (NoCutting,): _("If shaded, {cells} would each complete a chain that cuts off empty cells, so they are {mark}."),
    (AreaLimit,): _("These empty areas would each be larger than their room's number, so {cells} are {mark}."),
    (OppositesMatch,): _("In an S room opposite cells match, so {cells} are {mark} too."),
}


class RoomExplainer(Explainer):
    def __init__(self) -> None:
        self.shared_sentences = {frozenset(sorts): sentence for sorts, sentence in _SHARED_SENTENCES.items()}

    def shared_sentence(self, steps: Sequence[Deduction], namer: CellNamer) -> Words:
        groups = (step.reason.group for step in steps if isinstance(step.reason, Full | JustEnough))
        are_rooms = all(group.is_room for group in groups)
        name = pgettext("group", "room") if are_rooms else pgettext("group", "room or line")
        return super().shared_sentence(steps, namer).filled(group=name)

    def goal(self, way: Way) -> tuple[Annotation, ...]:
        """A run that a few steps leave with no shaded cell is shown from the start."""
        steps = [type(step.reason) for step in way.steps if not step.reason.at_a_glance]
        if way.failure and isinstance(way.failure.reason, EmptyRun) and steps and LongRun not in steps:
            run = way.failure.reason.run
            return CellOutline(run, Tone.EVIDENCE), Run(run, Tone.EVIDENCE)
        return ()

    def supposition(self, way: Way, namer: CellNamer) -> Words:
        ((cell, mark),) = way.fills
        shows_neighbours = any(step.reason.at_a_glance and step.marks_used == cell for step in way.steps)
        if self.goal(way):
            sentence = _("Guess that {cell} is {mark}, and watch the framed run, which needs at least {pieces}.")
            return sentence.filled(
                pieces=counted_pieces(namer.puzzle, 1), cell=namer.cells(cell), mark=namer.mark({mark}, 1)
            )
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
        elif mark == EMPTY and isinstance(step.reason, JustEnough) and not namer.puzzle.stars:
            sentence = _("Try leaving {cell} empty: to meet its number, this room must then shade {cells}.")
        elif mark == EMPTY or namer.puzzle.stars:
            return None
        elif isinstance(step.reason, LongRun):
            sentence = _("Try shading {cell}: its neighbours are then empty, and only {cells} can break this run.")
        elif isinstance(step.reason, Full) and step.marks_used & cell:
            sentence = _("Try shading {cell}: this room then has its number, which leaves {cells} empty.")
        elif isinstance(step.reason, NoCutting):
            sentence = _("Try shading {cell}: then {cells} is empty, or this chain would cut off the hatched cells.")
        else:
            return None
        return sentence.filled(cell=namer.cells(cell))
