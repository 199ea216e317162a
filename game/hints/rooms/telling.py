"""The sentence and the picture of each reason of the room kinds."""

from collections.abc import Iterator
from dataclasses import replace

from game.hints.engine.deduction import Cases, Deduction, Failure, Reason, Way, cells_of
from game.hints.explaining.figures import (
    CellOutline,
    CountLabel,
    Cross,
    Dots,
    Fence,
    Figure,
    Ghost,
    Hatch,
    Opposites,
    Run,
    Spokes,
    Tone,
)
from game.hints.hint import SmallBoard
from game.hints.rooms import reasons as why
from game.hints.rooms.basics import cutting_part
from game.hints.rooms.counting import points_saved
from game.hints.rooms.packing import placements
from game.hints.telling import Fails, Names, Telling, Told, what_is_left
from game.rules.grid import Grid, cells_in, first_cell
from game.rules.marks import EMPTY, SHADED
from game.rules.puzzle import Puzzle
from game.words import Words, _, ngettext, pgettext

_SHOWN = Tone.EVIDENCE
_RED = Tone.FAULT
_DEMANDS_A_PAGE = 4


def _group_name(puzzle: Puzzle, cells: int, is_room: bool) -> Words:
    if is_room:
        return pgettext("group", "room")
    return pgettext("group", "row") if cells in puzzle.grid.row_masks else pgettext("group", "column")


def _name_of(puzzle: Puzzle, group: why.Group) -> Words:
    return _group_name(puzzle, group.cells, bool(group.clue))


def _pieces(puzzle: Puzzle, count: int) -> Words:
    if puzzle.stars:
        return ngettext("{count} star", "{count} stars", count)
    return ngettext("{count} shaded cell", "{count} shaded cells", count)


def _cut(grid: Grid, fence: int, tone: Tone) -> tuple[Figure, ...]:
    *pockets, _rest = sorted(grid.areas(grid.everything & ~fence), key=int.bit_count) or [0]
    return Fence(fence, tone), Hatch(sum(pockets), tone)


def _counted(cells: int, count: int, sign: str, number: int | None, tone: Tone) -> tuple[Figure, ...]:
    return CellOutline(cells, tone), CountLabel(cells, tone, f"{count} {sign} {number}")


def _parts(parts: tuple[why.Part, ...], tone: Tone) -> tuple[Figure, ...]:
    return tuple(
        each for cells, most in parts for each in (CellOutline(cells, tone), CountLabel(cells, tone, str(most)))
    )


def _instead(step: Deduction, mark: str, reason: Reason) -> tuple[Way, ...]:
    return (Way(((step.cells, mark),), (), Failure(reason, 0)),)


def _room_ways(step: Deduction, reason: why.RoomWays) -> Iterator[Told]:
    frame = (CellOutline(reason.room.cells, _SHOWN),)
    ways = len(reason.ways)
    left = sum(not way.failure for way in reason.ways)
    acts = any(way.length for way in reason.ways)
    if ways == 1:
        whole = tuple(Ghost(cells, Tone.SUPPOSED, mark) for cells, mark in reason.ways[0].fills if mark == SHADED)
        if reason.omits_cuts:
            sentence = ngettext(
                "Only one filling of this room cuts nothing off, and in it {cells} is {mark}.",
                "Only one filling of this room cuts nothing off, and in it {cells} are {mark}.", 0,
            )  # fmt: skip
        else:
            sentence = ngettext(
                "This room has just one way to meet its {clue}, and in it {cells} is {mark}.",
                "This room has just one way to meet its {clue}, and in it {cells} are {mark}.", 0,
            )  # fmt: skip
        others = tuple(replace(each, cells=each.cells & ~step.cells) for each in whole if each.cells & ~step.cells)
        yield Told(sentence, frame + others, sketches=(SmallBoard(frame + whole),) if others else ())
        return
    if left == ways and not acts and not reason.omits_cuts:
        sentence = ngettext(
            "This room has {ways} ways to meet its {clue}, and in each {cells} is {mark}.",
            "This room has {ways} ways to meet its {clue}, and in each {cells} are {mark}.", 0, ways=ways,
        )  # fmt: skip
        yield Told(sentence, frame)
        return
    if reason.omits_cuts:
        yield Told(
            _("Without cutting off empty cells, there are {ways} ways for this room to meet its {clue}.", ways=ways),
            frame,
        )
    elif acts or left > 1 or step.technique == "tight-room":
        yield Told(_("There are {ways} ways for this room to meet its {clue}.", ways=ways), frame)
    else:
        sentence = ngettext(
            "All fillings of this room but one cut off empty cells, so {cells} is {mark}.",
            "All fillings of this room but one cut off empty cells, so {cells} are {mark}.", 0,
        )  # fmt: skip
        yield Told(sentence, frame)
        return
    yield Told(what_is_left(left, ways), frame)


def _pinned(reason: why.Pinned, puzzle: Puzzle) -> Iterator[Told]:
    one = _pieces(puzzle, 1)
    claimed = []
    runs = [demand for demand in reason.demands if demand.is_run]
    for start in range(0, len(runs), _DEMANDS_A_PAGE):
        shown = runs[start : start + _DEMANDS_A_PAGE]
        claimed += [
            each
            for run in shown
            for each in (CellOutline(run.cells, Tone.SUPPOSED), CountLabel(run.cells, Tone.SUPPOSED, "1"))
        ]
        sentence = ngettext(
            "This run crosses two thick borders, so it needs {pieces} among its framed cells.",
            "Each of these {count} runs crosses two thick borders, so each needs {pieces} among its framed cells.",
            len(shown), pieces=one,
        )  # fmt: skip
        if puzzle.line_rule == "rooms":
            sentence = ngettext(
                "This run lies in three rooms, so it needs {pieces} among its framed cells.",
                "Each of these {count} runs lies in three rooms, so each needs {pieces} among its framed cells.",
                len(shown), pieces=one,
            )  # fmt: skip
        yield Told(sentence, (*claimed, *(Run(run.source, _SHOWN) for run in shown)))
    for cells, needed, source, is_run in reason.demands:
        if not is_run:
            claimed += [CellOutline(cells, Tone.SUPPOSED), CountLabel(cells, Tone.SUPPOSED, str(needed))]
            is_line = source in puzzle.grid.row_masks + puzzle.grid.column_masks
            sentence = _(
                "This {group} still needs {pieces}, and its only free cells are the ones in the blue frame.",
                group=_group_name(puzzle, source, not is_line), pieces=_pieces(puzzle, needed),
            )  # fmt: skip
            yield Told(sentence, (CellOutline(source, _SHOWN), *claimed))
    sentence = ngettext(
        "That uses up the {pieces} that this {group} lacks, so {cells} is {mark}.",
        "That uses up the {pieces} that this {group} lacks, so {cells} are {mark}.",
        0, pieces=_pieces(puzzle, reason.missing), group=_name_of(puzzle, reason.group),
    )  # fmt: skip
    yield Told(sentence, (CellOutline(reason.group.cells, _SHOWN), *claimed))


def _overpacked(part: why.Part, grid: Grid) -> Iterator[Told]:
    """Why a part holds no more, where that is not just a matter of touching."""
    shadings = placements(grid, False, 0, part.cells, part.capacity + 1, lambda _way: True)
    if shadings != ():
        fences = ((way, cutting_part(grid, way)) for way in shadings or ())
        boards = tuple(
            SmallBoard((Ghost(way, Tone.SUPPOSED, SHADED), *_cut(grid, fence, _RED)), True, _("cuts off"))
            for way, fence in fences
        )
        sentence = _("This part cannot hold {more}, as each way to do so cuts off empty cells.", more=part.capacity + 1)
        yield Told(sentence, _parts((part,), _SHOWN), sketches=boards)


def _packed(reason: why.Packed, grid: Grid) -> Iterator[Told]:
    parts = _parts(reason.parts, _SHOWN)
    missing = sum(part.capacity for part in reason.parts)
    yield Told(_("Split this room's free cells into parts, and note the most that each part can hold."), parts)
    for part in reason.parts:
        yield from _overpacked(part, grid)
    yield Told(
        _("That adds up to just the {missing} that the room lacks, so every part is full.", missing=missing), parts
    )
    if len(reason.ways) == 1:
        sentence = ngettext(
            "This part holds {most} in just one way, and in it {cells} is {mark}.",
            "This part holds {most} in just one way, and in it {cells} are {mark}.", 0, most=reason.part.capacity,
        )  # fmt: skip
    else:
        sentence = ngettext(
            "In each way for this part to hold {most}, {cells} is {mark}.",
            "In each way for this part to hold {most}, {cells} are {mark}.", 0, most=reason.part.capacity,
        )  # fmt: skip
    yield Told(sentence, (CellOutline(reason.group.cells, Tone.SUPPOSED), *_parts((reason.part,), _SHOWN)))


def _corners_of(grid: Grid, cells: int) -> set[tuple[int, int]]:
    places = map(grid.place, cells_in(cells))
    return {(row + down, col + right) for row, col in places for down in (0, 1) for right in (0, 1)}


def _chain_sketches(grid: Grid, room: int) -> tuple[SmallBoard, ...]:
    """A chain that grows cell by cell into a loop, somewhere in the room and off the edge if there is space."""
    rings = [grid.beside(1 << cell) for cell in cells_in(room & ~grid.rim)]
    ring = min(rings, key=lambda cells: ((cells & ~room).bit_count(), (cells & grid.rim).bit_count()), default=0)
    boards = []
    chain = 0
    for cell in cells_in(ring):
        new = _corners_of(grid, 1 << cell) - _corners_of(grid, chain)
        chain = chain | 1 << cell
        figures = Ghost(chain, Tone.SUPPOSED, SHADED), Dots(chain, Tone.RESULT, tuple(sorted(new)))
        if chain == ring:
            boards.append(SmallBoard((*figures, *_cut(grid, ring, _RED)), True, _("closes a loop")))
        else:
            boards.append(SmallBoard(figures, False, _("{points} new points", points=len(new))))
    return tuple(boards)


def _point_count(step: Deduction, reason: why.PointCount, grid: Grid) -> Iterator[Told]:
    room = reason.group.cells
    total = reason.group.total
    points = len(reason.points)
    dots = CellOutline(room, _SHOWN), Dots(room, _SHOWN, reason.points)
    yield Told(
        _("Shaded cells in this room can touch {points} grid points, not counting the edge.", points=points), dots
    )
    sentence = _("Each shaded cell takes at least 3 new points, as sharing more would close a loop.")
    yield Told(sentence, dots, sketches=_chain_sketches(grid, room))
    if reason.on_edge:
        saved = points_saved(grid, reason.on_edge)
        sentence = _("Each cell at the edge needs 1 point less, in a corner 2: together at most {saved}.", saved=saved)
        yield Told(sentence, (*dots, Ghost(reason.on_edge, Tone.SUPPOSED, SHADED)))
        sum_shown = f"3 × {total} − {saved} = {points}"
        sentence = _("So the {total} shaded cells need all {points} points.", total=total, points=points)
    else:
        sum_shown = f"1 + 3 × {total} = {points}"
        sentence = _(
            "The first takes 4, so the {total} shaded cells need all {points} points.", total=total, points=points
        )
    yield Told(sentence, (*dots, CountLabel(room, _SHOWN, sum_shown)))
    sentence = _("Of the room's free cells only {cells} touches the orange point, so it is {mark}.")
    yield Told(sentence, (*dots, Dots(step.cells, Tone.RESULT, (reason.point,))))


def _neighbours(step: Deduction, source: int, puzzle: Puzzle) -> Told:
    if puzzle.stars:
        sentence = ngettext(
            "Stars never touch, even at a corner, so {cells} is {mark}.",
            "Stars never touch, even at a corner, so {cells} are {mark}.", 0,
        )  # fmt: skip
    else:
        sentence = ngettext(
            "Shaded cells never share a side, so {cells} is {mark}.",
            "Shaded cells never share a side, so {cells} are {mark}.", 0,
        )  # fmt: skip
    return Told(sentence, (Spokes(step.cells | source, _SHOWN, first_cell(source)),))


def _full(group: why.Group, puzzle: Puzzle) -> Told:
    if group.total:
        sentence = ngettext(
            "This {group} already has its {pieces}, so {cells} is {mark}.",
            "This {group} already has its {pieces}, so {cells} are {mark}.",
            0, group=_name_of(puzzle, group), pieces=_pieces(puzzle, group.total),
        )  # fmt: skip
    else:
        sentence = ngettext(
            "This room's number is 0, so {cells} is {mark}.", "This room's number is 0, so {cells} are {mark}.", 0
        )
    return Told(sentence, (CellOutline(group.cells, _SHOWN),))


def _one_page(step: Deduction, puzzle: Puzzle) -> Told:
    match step.reason:
        case why.Neighbours(source):
            return _neighbours(step, source, puzzle)
        case why.Full(group):
            return _full(group, puzzle)
        case why.JustEnough(group):
            sentence = ngettext(
                "This {group} needs {pieces} and has no cell to spare, so {cells} is {mark}.",
                "This {group} needs {pieces} and has no cell to spare, so {cells} are {mark}.",
                0, group=_name_of(puzzle, group), pieces=_pieces(puzzle, group.total),
            )  # fmt: skip
            return Told(sentence, (CellOutline(group.cells, _SHOWN),))
        case why.LongRun(run):
            if puzzle.line_rule == "rooms":
                sentence = _("This run may not be empty through three rooms, so {cells} is {mark}.")
            else:
                sentence = _("This run may not be empty across two thick borders, so {cells} is {mark}.")
            return Told(sentence, (Run(run, _SHOWN),), _instead(step, EMPTY, why.WhiteRun(run)))
        case why.NoCutting(fence):
            sentence = _("Shading {cells} would complete this chain and cut off the hatched cells, so it is {mark}.")
            return Told(sentence, _cut(puzzle.grid, fence, _SHOWN), _instead(step, SHADED, why.Cut(fence)))
        case why.AreaLimit(room, area):
            sentence = _(
                "This empty area would have {size} cells where {number} are allowed, so {cells} is {mark}.",
                size=area.bit_count(), number=room.number,
            )  # fmt: skip
            if room.number in (0, 1):
                sentence = _(
                    "This empty area would be larger than its room's {number}, so {cells} is {mark}.",
                    number=room.number,
                )
            figures = _counted(area, area.bit_count(), ">", room.number, _SHOWN)
            return Told(sentence, figures, _instead(step, EMPTY, why.AreaTooLarge(room, area)))
        case why.AreaReach(room, space):
            sentence = ngettext(
                "Only this space can be the room's empty area of {number}, so {cells} is {mark}.",
                "Only this space can be the room's empty area of {number}, so {cells} are {mark}.",
                0, number=room.number,
            )  # fmt: skip
            return Told(
                sentence,
                (CellOutline(room.cells, Tone.SUPPOSED), *_counted(space, space.bit_count(), "=", room.number, _SHOWN)),
            )
        case why.Mirror(room, pair):
            sentence = _("In this S room opposite cells match, so {cells} is {mark} too.")
            return Told(sentence, (CellOutline(room.cells, _SHOWN), Opposites(pair, _SHOWN)))
        case why.OwnMirror(room, pair):
            sentence = ngettext(
                "These opposite cells of an S room match but touch, so {cells} is {mark}.",
                "These opposite cells of an S room match but touch, so {cells} are {mark}.", 0,
            )  # fmt: skip
            figures = CellOutline(room.cells, _SHOWN), Opposites(pair, _SHOWN)
            return Told(sentence, figures, (Way(((pair, SHADED),), (), Failure(why.Touching(pair), 0)),))
        case why.Lopsided(room, pair):
            sentence = _("Only this pair of opposite cells can still differ in this A room, so {cells} is {mark}.")
            other = EMPTY if step.pieces else SHADED
            figures = CellOutline(room.cells, _SHOWN), Opposites(pair, _SHOWN)
            return Told(sentence, figures, _instead(step, other, why.Symmetric(room)))
    raise TypeError(step.reason)


def _step(step: Deduction, names: Names) -> Iterator[Told]:
    match step.reason:
        case why.RoomWays() as reason:
            clue = names.puzzle.clue_texts[reason.room.clue_cell]
            yield from (told._replace(sentence=told.sentence.filled(clue=clue)) for told in _room_ways(step, reason))
        case why.Pinned() as reason:
            yield from _pinned(reason, names.puzzle)
        case why.Packed() as reason:
            yield from _packed(reason, names.puzzle.grid)
        case why.PointCount() as reason:
            yield from _point_count(step, reason, names.puzzle.grid)
        case _:
            yield _one_page(step, names.puzzle)


def _no_way(reason: why.RoomWays) -> Fails:
    frame = (CellOutline(reason.room.cells, _RED),)
    if reason.ways or reason.omits_cuts:
        return Fails(
            _("But then every way to fill this room cuts off empty cells, so {cells} is {mark}."),
            _("That fails, as every way to fill this room cuts off empty cells."),
            _("room cuts off"), frame,
        )  # fmt: skip
    return Fails(
        _("But then no filling of this room's free cells meets its clue, so {cells} is {mark}."),
        _("That fails, as no filling of this room's free cells meets its clue."),
        _("no filling"), frame,
    )  # fmt: skip


def _failure(failure: Failure, names: Names) -> Fails:
    puzzle = names.puzzle
    match failure.reason:
        case why.Touching(pair) if puzzle.stars:
            return Fails(
                _("But then these two stars touch, so {cells} is {mark}."),
                _("That fails, as these two stars touch."),
                _("stars touch"),
                (CellOutline(pair, _RED), Cross(pair, _RED)),
            )
        case why.Touching(pair):
            return Fails(
                _("But then these two shaded cells share a side, so {cells} is {mark}."),
                _("That fails, as these two shaded cells share a side."),
                _("cells touch"),
                (CellOutline(pair, _RED), Cross(pair, _RED)),
            )
        case why.Overfull(group, shaded):
            blanks = {
                "group": _name_of(puzzle, group),
                "pieces": _pieces(puzzle, shaded.bit_count()),
                "number": group.total,
            }
            return Fails(
                _("But then this {group} has {pieces} instead of {number}, so {cells} is {mark}.", **blanks),
                _("That fails, as this {group} has {pieces} instead of {number}.", **blanks),
                _("too many"),
                _counted(group.cells, shaded.bit_count(), ">", group.total, _RED),
            )
        case why.Starved(group, places):
            blanks = {"group": _name_of(puzzle, group), "pieces": _pieces(puzzle, group.total)}
            return Fails(
                _("But then this {group} has too few cells left for {pieces}, so {cells} is {mark}.", **blanks),
                _("That fails, as this {group} has too few cells left for {pieces}.", **blanks),
                _("too few"),
                _counted(group.cells, places.bit_count(), "<", group.total, _RED),
            )
        case why.Crowded(room, parts):
            blanks = {"number": room.number or 0}
            return Fails(
                _("But each red part holds at most one, too few for this {number}, so {cells} is {mark}.", **blanks),
                _("That fails, as each red part holds at most one: too few for this {number}.", **blanks),
                _("too few"),
                (CellOutline(room.cells, _SHOWN), *_parts(parts, _RED)),
            )
        case why.WhiteRun(run) if puzzle.line_rule == "rooms":
            return Fails(
                _("But then this run is empty through three rooms, so {cells} is {mark}."),
                _("That fails, as this run is empty through three rooms."),
                _("three rooms"),
                (Run(run, _RED),),
            )
        case why.WhiteRun(run):
            return Fails(
                _("But then this run is empty across two thick borders, so {cells} is {mark}."),
                _("That fails, as this run is empty across two thick borders."),
                _("two borders"),
                (Run(run, _RED),),
            )
        case why.Cut(fence):
            return Fails(
                _("But then the red chain cuts off the hatched cells, so {cells} is {mark}."),
                _("That fails, as the red chain cuts off the hatched cells."),
                _("cuts off"),
                _cut(puzzle.grid, fence, _RED),
            )
        case why.AreaTooLarge(room, area):
            return Fails(
                _(
                    "But then this empty area is larger than its room's {number}, so {cells} is {mark}.",
                    number=room.number,
                ),
                _("That fails, as this empty area is larger than its room's {number}.", number=room.number),
                _("area too large"),
                _counted(area, area.bit_count(), ">", room.number, _RED),
            )
        case why.AreaTooSmall(room, spaces):
            counted = (each for space in spaces for each in _counted(space, space.bit_count(), "<", room.number, _RED))
            return Fails(
                _("But then no empty area in this room reaches {number}, so {cells} is {mark}.", number=room.number),
                _("That fails, as no empty area in this room reaches {number}.", number=room.number),
                _("area too small"),
                (CellOutline(room.cells, _SHOWN), *counted),
            )
        case why.Unmatched(room, pair):
            return Fails(
                _("But then these opposite cells of an S room differ, so {cells} is {mark}."),
                _("That fails, as these opposite cells of an S room differ."),
                _("opposites differ"),
                (CellOutline(room.cells, _SHOWN), Opposites(pair, _RED)),
            )
        case why.Symmetric(room):
            return Fails(
                _("But then this A room looks the same after a half turn, so {cells} is {mark}."),
                _("That fails, as this A room looks the same after a half turn."),
                _("symmetric"),
                (CellOutline(room.cells, _RED),),
            )
        case why.RoomWays() as reason:
            return _no_way(reason)
    raise TypeError(failure.reason)  # fmt: skip


def _attempt(way: Way, names: Names) -> Words:
    cell = names.cells(cells_of(way.fills))
    if way.fills[0][1] == EMPTY:
        return _("Try leaving {cell} empty.", cell=cell)
    if not any(step.reason.at_a_glance and step.uses == cells_of(way.fills) for step in way.steps):
        return _("Try a star in {cell}.", cell=cell) if names.puzzle.stars else _("Try shading {cell}.", cell=cell)
    if names.puzzle.stars:
        return _("Try a star in {cell}, which leaves the cells round it empty.", cell=cell)
    return _("Try shading {cell}, which leaves the cells beside it empty.", cell=cell)


def _attempt_with(way: Way, step: Deduction, names: Names) -> Words | None:
    ((cell, mark),) = way.fills
    if mark == EMPTY and isinstance(step.reason, why.LongRun):
        return _("Try leaving {cell} empty: to break this run, {cells} must then be {mark}.", cell=names.cells(cell))
    return None


def _way(reason: Cases, at: int) -> tuple[Figure, ...]:
    return (CellOutline(reason.part.cells, _SHOWN),) if isinstance(reason, why.Packed) else ()


ROOM_TELLING = Telling(
    _step,
    {
        frozenset((why.Full,)): _("Each framed group already holds its number, so {cells} are {mark}."),
        frozenset((why.JustEnough,)): _("No framed group has a cell to spare for its number, so {cells} are {mark}."),
        frozenset((why.LongRun,)): _("Each of these runs has one cell left to break it, so {cells} are {mark}."),
        frozenset((why.NoCutting,)): _(
            "If shaded, {cells} would each complete a chain that cuts off empty cells, so they are {mark}."
        ),
        frozenset((why.AreaLimit,)): _(
            "These empty areas would each be larger than their room's number, so {cells} are {mark}."
        ),
        frozenset((why.Mirror,)): _("In an S room opposite cells match, so {cells} are {mark} too."),
        frozenset((why.Full, why.JustEnough)): _(
            "Each framed group's number now settles its free cells, so {cells} are {mark}."
        ),
    },
    _failure,
    lambda *_: None,
    _attempt,
    _attempt_with,
    _way,
)
