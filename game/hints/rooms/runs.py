"""A run is a straight stretch of cells that crosses two thick borders, and so may not be all empty."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.hints.engine.deduction import Deduction, Failure, Finding, Reason, decide
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.figures import CellOutline, Run, Tone
from game.hints.explaining.wording import FailureWording, Wording, word_failure, word_step
from game.hints.rooms.board import RoomBoard
from game.hints.rooms.phrases import failing_instead
from game.rules import rooms
from game.rules.grid import CellSet, cells_in
from game.rules.kinds import Family
from game.rules.marks import EMPTY, SHADED
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.rules.tiers import STARTER
from game.words import _


@dataclass(slots=True)
class LongRun(Reason):
    run: CellSet


@dataclass(slots=True)
class EmptyRun(Reason):
    run: CellSet


def long_run(board: RoomBoard) -> Iterator[Finding]:
    """A run without a shaded cell that has one free cell left is broken there."""
    if board.fresh == board.grid.everything:
        runs = board.puzzle.run_masks
    else:
        runs_at = board.layout.runs_at
        runs = [run for cell in cells_in(board.fresh & board.empty) for run in runs_at[cell]]
    shaded = board.shaded
    for run in runs:
        if run & shaded:
            continue
        free = run & board.undecided
        if not free:
            yield Failure(EmptyRun(run), run)
        elif free.bit_count() == 1:
            yield decide(LONG_RUN.id, LongRun(run), free, SHADED, run & ~free)


@word_step.register
def _word_long_run(reason: LongRun, step: Deduction, puzzle: Puzzle) -> Wording:
    if puzzle.line_rule == "rooms":
        sentence = _("This run may not be empty through three rooms, so {result}.")
    else:
        sentence = _("This run may not be empty across two thick borders, so {result}.")
    clause = (
        _("a star at {cells} must break a long run")
        if puzzle.stars
        else _("{cells} must be shaded to break a long run")
    )
    cases = failing_instead(step, EMPTY, EmptyRun(reason.run))
    return Wording(sentence, (Run(reason.run, Tone.EVIDENCE),), clause, cases)


@word_failure.register
def _word_empty_run(reason: EmptyRun, puzzle: Puzzle) -> FailureWording:
    if puzzle.line_rule == "rooms":
        fact = _("this empty run lies in three rooms")
    else:
        fact = _("this empty run crosses two borders")
    evidence = CellOutline(reason.run, Tone.FAULT), Run(reason.run, Tone.FAULT)
    return FailureWording(_("leave that run all empty"), fact, evidence)


LONG_RUN = Technique(
    id=TechniqueId("long-run"),
    code="Room_3",
    title=_("Break the run"),
    lesson=_(
        "A straight empty run may cross one thick border, not two. If one cell of such a stretch is left, that cell "
        "breaks it."
    ),
    rank=1,
    searches=(Search(long_run, STARTER, effort=1),),
    effort_a_cell=2,
    family=Family.ROOMS,
    needs=(rooms.line_rule,),
)
