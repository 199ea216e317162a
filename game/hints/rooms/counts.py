"""A room or a line holds just its number of shaded cells."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.hints.engine.deduction import Deduction, Failure, Finding, Reason, decide
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.figures import CellOutline, Tone
from game.hints.explaining.wording import FailureWording, Wording, word_failure, word_step
from game.hints.rooms.board import Group, RoomBoard
from game.hints.rooms.phrases import counted_pieces, group_name, labelled
from game.rules import rooms
from game.rules.grid import CellSet
from game.rules.kinds import Family
from game.rules.marks import EMPTY, SHADED
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId
from game.rules.tiers import STARTER
from game.words import _


@dataclass(slots=True)
class Full(Reason):
    group: Group


@dataclass(slots=True)
class JustEnough(Reason):
    group: Group


@dataclass(slots=True)
class Overfull(Reason):
    group: Group
    shaded: CellSet


@dataclass(slots=True)
class TooFewLeft(Reason):
    group: Group
    places: CellSet  # The cells that are or could be shaded.


def counts(board: RoomBoard) -> Iterator[Finding]:
    """A full room or line is otherwise empty, and one with just enough free cells takes them all."""
    fresh = board.fresh
    for group in board.layout.groups:
        if not group.cells & fresh:
            continue
        cells, total, clue = group
        shaded = cells & board.shaded
        free = cells & board.undecided
        missing = total - shaded.bit_count()
        if missing < 0:
            yield Failure(Overfull(group, shaded), shaded, clue)
        elif missing > free.bit_count():
            yield Failure(TooFewLeft(group, shaded | free), cells & board.empty, clue)
        elif free and missing == 0:
            technique = FULL_ROOM if group.is_room else FULL_LINE
            yield decide(technique.id, Full(group), free, EMPTY, shaded, clue)
        elif free and missing == free.bit_count():
            technique = LAST_CELLS if group.is_room else LAST_IN_LINE
            yield decide(technique.id, JustEnough(group), free, SHADED, cells & board.empty, clue)


def _about(group: Group, pieces: int, puzzle: Puzzle) -> dict[str, object]:
    """Returns what goes into the blanks `group` and `pieces`."""
    return {"group": group_name(puzzle, group.cells, group.is_room), "pieces": counted_pieces(puzzle, pieces)}


@word_step.register
def _word_full(reason: Full, step: Deduction, puzzle: Puzzle) -> Wording:
    group = reason.group
    blanks = _about(group, group.total, puzzle)
    if group.total == 0:
        sentence = _("This room's number is 0, so {result}.")
    else:
        sentence = _("This {group} already has its {pieces}, so {result}.", **blanks)
    clause = _("a full {group} leaves {cells} empty", group=blanks["group"])
    return Wording(sentence, (CellOutline(group.cells, Tone.EVIDENCE),), clause)


@word_step.register
def _word_just_enough(reason: JustEnough, step: Deduction, puzzle: Puzzle) -> Wording:
    group = reason.group
    blanks = _about(group, group.total, puzzle)
    return Wording(
        _("This {group} needs {pieces} and has no cell to spare, so {result}.", **blanks),
        (CellOutline(group.cells, Tone.EVIDENCE),),
        _("{cells} must be filled, or a {group} falls short", group=blanks["group"])
        if puzzle.stars
        else _("{cells} must be shaded, or this room falls short"),
    )


@word_failure.register
def _word_overfull(reason: Overfull, puzzle: Puzzle) -> FailureWording:
    group = reason.group
    count = reason.shaded.bit_count()
    blanks = _about(group, count, puzzle)
    return FailureWording(
        _("overfill that {group}", group=blanks["group"]),
        _("this {group} has {pieces}, not {number}", number=group.total, **blanks),
        labelled(group.cells, f"{count} > {group.total}", Tone.FAULT),
    )


@word_failure.register
def _word_too_few_left(reason: TooFewLeft, puzzle: Puzzle) -> FailureWording:
    group = reason.group
    blanks = _about(group, group.total, puzzle)
    return FailureWording(
        _("leave that {group} short", group=blanks["group"]),
        _("this {group} can't get its {pieces}", **blanks),
        labelled(group.cells, f"{reason.places.bit_count()} < {group.total}", Tone.FAULT),
    )


_SEARCHES = (Search(counts, STARTER, effort=1),)
FULL_ROOM = Technique(
    id=TechniqueId("full-room"),
    code="Room_1",
    title=_("Full room"),
    lesson=_("Once a room holds its number, the rest of it is empty. A room with a 0 is full from the start."),
    rank=0,
    searches=_SEARCHES,
    family=Family.ROOMS,
    needs=(rooms.room_counts,),
    is_obvious=True,
)
LAST_CELLS = Technique(
    id=TechniqueId("last-cells"),
    code="Room_2",
    title=_("Just enough cells"),
    lesson=_("When a room has only as many free cells as it still needs, it takes them all."),
    rank=1,
    searches=_SEARCHES,
    family=Family.ROOMS,
    needs=(rooms.room_counts,),
)
FULL_LINE = Technique(
    id=TechniqueId("full-line"),
    code="Star_1",
    title=_("Full line"),
    lesson=_("Once a row or column has its stars, the rest of it is empty."),
    rank=0,
    searches=_SEARCHES,
    family=Family.ROOMS,
    needs=(rooms.stars_per_line,),
    is_obvious=True,
)
LAST_IN_LINE = Technique(
    id=TechniqueId("last-in-line"),
    code="Star_2",
    title=_("Last in line"),
    lesson=_("When a row or column has only as many free cells as it lacks stars, they are all stars."),
    rank=1,
    searches=_SEARCHES,
    family=Family.ROOMS,
    needs=(rooms.stars_per_line,),
)
