"""Several techniques of the room kinds share these words and figures."""

from collections.abc import Iterable

from game.hints.engine.deduction import Deduction, Failure, Reason, Way
from game.hints.explaining.figures import Annotation, CellOutline, CountLabel, Tone
from game.hints.explaining.wording import Case
from game.hints.rooms.packing import Part
from game.rules.grid import CellSet
from game.rules.puzzle import Puzzle
from game.words import Words, ngettext, pgettext


def group_name(puzzle: Puzzle, cells: CellSet, is_room: bool) -> Words:
    if is_room:
        return pgettext("group", "room")
    return pgettext("group", "row") if cells in puzzle.grid.row_masks else pgettext("group", "column")


def counted_pieces(puzzle: Puzzle, count: int) -> Words:
    if puzzle.stars:
        return ngettext("{count} star", "{count} stars", count)
    return ngettext("{count} shaded cell", "{count} shaded cells", count)


def labelled(cells: CellSet, label: str, tone: Tone) -> tuple[Annotation, ...]:
    return CellOutline(cells, tone), CountLabel(cells, tone, label)


def capacities(parts: Iterable[Part], tone: Tone) -> tuple[Annotation, ...]:
    return tuple(figure for part in parts for figure in labelled(part.cells, f"0–{part.capacity}", tone))


def failing_instead(step: Deduction, mark: str, fault: Reason) -> tuple[Case, ...]:
    """Returns the one case in which the step's cells get another mark and break a rule at once."""
    return (Case(Way(((step.cells, mark),), failure=Failure(fault))),)
