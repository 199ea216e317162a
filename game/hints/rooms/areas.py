"""In Akichiwake a number limits the empty areas inside its room."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.hints.engine.deduction import Deduction, Failure, Finding, Reason, decide
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.figures import Annotation, CellOutline, Tone
from game.hints.explaining.wording import FailureWording, Wording, word_failure, word_step
from game.hints.rooms.board import RoomBoard
from game.hints.rooms.phrases import failing_instead, labelled
from game.rules import rooms
from game.rules.grid import CellSet, cells_in, only_first, union
from game.rules.kinds import Family
from game.rules.marks import EMPTY, SHADED
from game.rules.puzzle import Puzzle, Room
from game.rules.technique_id import TechniqueId
from game.rules.tiers import STARTER
from game.words import _


@dataclass(slots=True)
class AreaLimit(Reason):
    room: Room
    area: CellSet  # This includes the cell that would make it too large.


@dataclass(slots=True)
class AreaReach(Reason):
    room: Room
    space: CellSet


@dataclass(slots=True)
class AreaTooLarge(Reason):
    room: Room
    area: CellSet


@dataclass(slots=True)
class AreaTooSmall(Reason):
    room: Room
    spaces: tuple[CellSet, ...]


def area_limit(board: RoomBoard) -> Iterator[Finding]:
    """A cell that would make an empty area larger than the room's number is shaded."""
    grid = board.puzzle.walled_grid
    for room in board.fresh_rooms(board.layout.numbered):
        limit = room.number or 0
        empty = room.cells & board.empty
        if empty.bit_count() < limit:
            continue
        clue = 1 << room.clue_cell
        areas = list(grid.areas(empty))
        for area in areas:
            if area.bit_count() > limit:
                too_large = grid.patch(only_first(area), area, limit + 1)
                yield Failure(AreaTooLarge(room, too_large), too_large, clue)
        at_risk = grid.beside(empty) if limit > 0 else room.cells
        for cell in cells_in(room.cells & board.undecided & at_risk):
            beside = grid.beside(1 << cell)
            joined = union(area for area in areas if area & beside)
            if joined.bit_count() >= limit:
                too_large = grid.patch(1 << cell, joined, limit + 1)
                yield decide(AREA_LIMIT.id, AreaLimit(room, too_large), 1 << cell, SHADED, too_large & empty, clue)


def area_reach(board: RoomBoard) -> Iterator[Finding]:
    """Where the number must be reached, the only space that is just large enough stays empty."""
    if not board.puzzle.exact:
        return
    for room in board.fresh_rooms(board.layout.numbered):
        size = room.number or 0
        shaded = room.cells & board.shaded
        clue = 1 << room.clue_cell
        spaces = tuple(board.puzzle.walled_grid.areas(room.cells & ~shaded))
        match [space for space in spaces if space.bit_count() >= size]:
            case [] if size > 0:
                yield Failure(AreaTooSmall(room, spaces), shaded, clue)
            case [space] if space.bit_count() == size and space & board.undecided:
                yield decide(AREA_REACH.id, AreaReach(room, space), space & board.undecided, EMPTY, shaded, clue)


def _compared(area: CellSet, sign: str, room: Room, tone: Tone) -> tuple[Annotation, ...]:
    return labelled(area, f"{area.bit_count()} {sign} {room.number}", tone)


@word_step.register
def _word_limit(reason: AreaLimit, step: Deduction, puzzle: Puzzle) -> Wording:
    number = reason.room.number
    return Wording(
        _("This empty area would be larger than its room's {number}, so {result}.", number=number),
        _compared(reason.area, ">", reason.room, Tone.EVIDENCE),
        _("{result}, or this area outgrows its {number}", number=number),
        failing_instead(step, EMPTY, AreaTooLarge(reason.room, reason.area)),
    )


@word_step.register
def _word_reach(reason: AreaReach, step: Deduction, puzzle: Puzzle) -> Wording:
    room = reason.room
    return Wording(
        _("Only this space can be the room's empty area of {number}, so {result}.", number=room.number),
        (CellOutline(room.cells, Tone.SUPPOSED), *_compared(reason.space, "=", room, Tone.EVIDENCE)),
        _("this {number} needs {cells} empty", number=room.number),
    )


@word_failure.register
def _word_too_large(reason: AreaTooLarge, puzzle: Puzzle) -> FailureWording:
    number = reason.room.number
    return FailureWording(
        _("make that empty area too large"),
        _("this empty area is larger than its {number}", number=number),
        _compared(reason.area, ">", reason.room, Tone.FAULT),
    )


@word_failure.register
def _word_too_small(reason: AreaTooSmall, puzzle: Puzzle) -> FailureWording:
    room = reason.room
    sizes = (each for space in reason.spaces for each in _compared(space, "<", room, Tone.EVIDENCE))
    return FailureWording(
        _("leave that {number} too little space", number=room.number),
        _("no empty area here reaches {number}", number=room.number),
        (CellOutline(room.cells, Tone.FAULT), *sizes),
    )


AREA_LIMIT = Technique(
    id=TechniqueId("area-limit"),
    code="Area_0",
    title=_("Area limit"),
    lesson=_("A cell that would make an empty area inside the room larger than the number is shaded."),
    rank=1,
    searches=(Search(area_limit, STARTER, effort=1),),
    family=Family.ROOMS,
    needs=(rooms.area_limits,),
)
AREA_REACH = Technique(
    id=TechniqueId("area-reach"),
    code="Area_1",
    title=_("Reach the number"),
    lesson=_(
        "In Exact Akichiwake a number must be reached. If only one space in the room is just large enough, all of "
        "that space is empty."
    ),
    rank=2,
    searches=(Search(area_reach, STARTER, effort=1),),
    family=Family.ROOMS,
    needs=(rooms.area_limits,),
)
