"""Where a room has few fillings, what they all agree on is certain. The well-known patterns are cases of this."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from game.hints.engine.deduction import (
    Cases,
    Deduction,
    Failure,
    Finding,
    Reason,
    Way,
    decide,
    deferred,
    deferred_failure,
)
from game.hints.engine.technique import Search, Technique
from game.hints.engine.what_if import ListedCases, by_consequences
from game.hints.explaining.explainer import (
    COUNT_OF_MOVES,
    ExplainedFailure,
    ExplainedStep,
    explain_failure,
    explain_step,
    in_pagefuls,
    what_is_left,
    why_no_more_ways,
)
from game.hints.explaining.figures import CellOutline, Ghost, Tone
from game.hints.explaining.namer import CellNamer
from game.hints.explaining.page import MOST_SMALL_BOARDS, SmallBoard
from game.hints.rooms.board import RoomBoard
from game.hints.rooms.cutting import fence_boards
from game.hints.rooms.fillings import (
    RoomState,
    agreement,
    every_shading_of,
    fills_of,
    narrowing_marks,
    shadings_of,
    state_of,
    way_to_fill,
)
from game.hints.rooms.packing import Part, touching_parts
from game.hints.rooms.phrases import capacities
from game.rules import rooms
from game.rules.grid import CellSet, Grid, cells_in, union
from game.rules.kinds import Family
from game.rules.marks import EMPTY, SHADED
from game.rules.puzzle import Room, is_rectangle
from game.rules.technique_id import TechniqueId
from game.rules.tiers import EASY, HARD, MEDIUM
from game.words import Words, _, ngettext


@dataclass(slots=True)
class RoomWays(Cases):
    """The ways are a room's fillings. As a failure, every one is crossed out."""

    state: RoomState
    omits_cuts: bool  # Whether fillings that hold a fence are left out, as they are too many.
    looks_outside: bool = False  # Whether the fillings were tried against the rest of the board.

    @property
    def room(self) -> Room:
        return self.state.room


@dataclass(slots=True)
class Crowded(Reason):
    """The room's free cells would be enough, but not without touching."""

    room: Room
    parts: tuple[Part, ...]


@lru_cache(maxsize=512)
def _heyawake_pattern(grid: Grid, room: Room) -> Technique:
    if room.letter is not None or not is_rectangle(grid, room.cells):
        return ROOM_WAYS
    top, left, height, width = grid.bounds(room.cells)
    on_top_or_bottom = top in (0, grid.rows - height)
    on_left_or_right = left in (0, grid.cols - width)
    long_side_is_on_edge = on_top_or_bottom if width > height else on_left_or_right
    match min(height, width), max(height, width), room.number or 0:
        case 1, length, number if length == 2 * number - 1:
            return STRIP
        case 2, 2, 2 if on_top_or_bottom and on_left_or_right:
            return CORNER_SQUARE
        case 2, 3, 3 if long_side_is_on_edge:
            return EDGE_BLOCK
        case 3, 3, 4 | 5:
            return THREE_BY_THREE
        case 2, length, number if length == number and length > 2:
            return ZIGZAG
    return ROOM_WAYS


def _pattern_of(state: RoomState) -> Technique:
    return _heyawake_pattern(state.grid, state.room) if state.has_count and not state.has_stars else ROOM_WAYS


def listed_ways(state: RoomState, outside: CellSet = 0) -> RoomWays:
    """Lists a room's fillings. Those that cut are shown crossed out, unless that makes too many."""
    with_cuts = shadings_of(state, may_cut=True)
    shadings = shadings_of(state) if with_cuts is None else with_cuts
    ways = tuple(way_to_fill(state.grid, state.has_stars, state.free, shading, outside) for shading in shadings or ())
    return RoomWays(ways, state, omits_cuts=with_cuts is None)


def _agreed(state: RoomState, cells: CellSet, mark: str) -> Deduction:
    reason = listed_ways(state, outside=cells & ~state.room.cells)
    return decide(_pattern_of(state).id, reason, cells, mark, narrowing_marks(state), state.clue)


def _no_filling(state: RoomState) -> Failure:
    reason = listed_ways(state)
    number = state.room.number or 0
    places = state.room.cells & ~state.empty
    largest_part = 4 if state.has_stars else 2
    if state.has_count and not reason.ways and places.bit_count() <= largest_part * (number - 1):
        parts = touching_parts(state.grid, state.has_stars, places)
        if len(parts) < number:
            return Failure(Crowded(state.room, parts), state.empty, state.clue)
    return Failure(reason, work_out=lambda: Failure(reason, narrowing_marks(state), state.clue))


def room_patterns(board: RoomBoard) -> Iterator[Finding]:
    """All the fillings of a room agree on a cell, inside the room or beside it."""
    for room in board.fresh_rooms(board.layout.numbered):
        if not room.cells & board.undecided:
            continue
        state = state_of(board, room)
        shadings = shadings_of(state)
        if shadings == ():
            yield deferred_failure(partial(_no_filling, state))
        elif shadings is not None:
            cells, mark = agreement(board, room.cells, shadings)
            if cells:
                yield deferred(_pattern_of(state).id, ((cells, mark),), partial(_agreed, state, cells, mark))


def _barred_chains(reason: RoomWays) -> list[ExplainedStep]:
    """Returns the pages that stand for the fillings which cut, where those are too many to show one by one."""
    if not reason.omits_cuts:
        return []
    state = reason.state
    boards = fence_boards(state.grid, every_shading_of(state), state.shaded)
    sentence = _("No filling of this room may hold one of these chains, as each cuts off empty cells.")
    outline = CellOutline(state.room.cells, Tone.EVIDENCE)
    return [ExplainedStep(sentence, (outline,), small_boards=pageful) for pageful in in_pagefuls(boards)]


def _beside_the_shaded(state: RoomState) -> Ghost:
    """Shows the room's cells that touch a shaded one as empty, as the reason need not cite those."""
    touching = state.grid.around if state.has_stars else state.grid.beside
    beside = state.room.cells & touching(state.shaded) & ~state.shaded
    return Ghost(beside & ~narrowing_marks(state), Tone.SUPPOSED, EMPTY)


def _too_few_without(state: RoomState, cells: CellSet) -> Iterator[SmallBoard]:
    """Shows for each cell that the rest of the room falls into too few parts, each of which holds at most one."""
    barred = _beside_the_shaded(state)
    places = state.free & ~barred.cells
    if state.missing is None or places.bit_count() <= state.missing:
        return
    for cell in cells_in(cells):
        parts = touching_parts(state.grid, state.has_stars, places & ~(1 << cell))
        if len(parts) < state.missing:
            figures = barred, Ghost(1 << cell, Tone.EVIDENCE, EMPTY), *capacities(parts, Tone.FAULT)
            caption = _("if empty: {missing} missing, space for {most}", most=len(parts), missing=state.missing)
            yield SmallBoard(figures, is_crossed=True, caption=caption)


@why_no_more_ways.register
def _parts_of_the_room(reason: RoomWays) -> tuple[SmallBoard, ...]:
    """Cuts the room into parts that hold one mark each, by which its fillings can be counted off."""
    state = reason.state
    if state.missing is None or state.missing < 2 or len(reason.ways) < 2:
        return ()
    barred = _beside_the_shaded(state)
    parts = touching_parts(state.grid, state.has_stars, state.free & ~barred.cells)
    if len(parts) == state.missing:
        caption = _("no other way: each part needs exactly 1")
    else:
        caption = _("no other way: {missing} of these parts get 1 each", missing=state.missing)
    return (SmallBoard((barred, *capacities(parts, Tone.EVIDENCE)), caption=caption, about=state.room.cells),)


def _only_way(reason: RoomWays, step: Deduction, clue: str) -> ExplainedStep:
    state = reason.state
    outline = CellOutline(reason.room.cells, Tone.EVIDENCE)
    shaded = union(cells for cells, mark in reason.ways[0].fills if mark == SHADED)
    crossed_out = tuple(_too_few_without(state, step.pieces))[: MOST_SMALL_BOARDS - 1]
    if reason.omits_cuts:
        sentence = ngettext(
            "That leaves one way for this room to meet its {clue}, and in it {cells} is {mark}.",
            "That leaves one way for this room to meet its {clue}, and in it {cells} are {mark}.",
            COUNT_OF_MOVES,
        )
    elif state.has_count and shaded == state.free and step.pieces:
        sentence = ngettext(
            "This room has just enough cells left for its {clue}, so {cells} is {mark}.",
            "This room has just enough cells left for its {clue}, so {cells} are {mark}.",
            COUNT_OF_MOVES,
        )
    else:
        sentence = ngettext(
            "This room has just one way to meet its {clue}, and in it {cells} is {mark}.",
            "This room has just one way to meet its {clue}, and in it {cells} are {mark}.",
            COUNT_OF_MOVES,
        )
    others = shaded & ~step.cells
    whole_filling = SmallBoard((outline, Ghost(shaded, Tone.SUPPOSED, SHADED)))
    boards = (*crossed_out, whole_filling) if crossed_out or others else ()
    return ExplainedStep(
        sentence.filled(clue=clue), (outline, Ghost(others, Tone.SUPPOSED, SHADED)), small_boards=boards
    )


def _sentences_for_several_ways(reason: RoomWays) -> Iterator[Words]:
    all_ways = len(reason.ways)
    open_ways = len(reason.open_ways)
    if reason.omits_cuts and open_ways == all_ways and not reason.has_ways_to_follow:
        yield ngettext(
            "That leaves {ways} ways to meet its {clue}, and in each {cells} is {mark}.",
            "That leaves {ways} ways to meet its {clue}, and in each {cells} are {mark}.",
            COUNT_OF_MOVES,
        )
    elif reason.omits_cuts:
        yield _("That leaves {ways} ways for this room to meet its {clue}.")
        yield what_is_left(open_ways, all_ways)
    elif open_ways == all_ways and not reason.has_ways_to_follow:
        yield ngettext(
            "This room has {ways} ways to meet its {clue}, and in each {cells} is {mark}.",
            "This room has {ways} ways to meet its {clue}, and in each {cells} are {mark}.",
            COUNT_OF_MOVES,
        )
    elif reason.has_ways_to_follow or open_ways > 1 or reason.looks_outside:
        yield _("There are {ways} ways for this room to meet its {clue}.")
        yield what_is_left(open_ways, all_ways)
    else:
        yield ngettext(
            "All fillings of this room but one cut off empty cells, so {cells} is {mark}.",
            "All fillings of this room but one cut off empty cells, so {cells} are {mark}.",
            COUNT_OF_MOVES,
        )


@explain_step.register
def _explain_ways(reason: RoomWays, step: Deduction, namer: CellNamer) -> Iterator[ExplainedStep]:
    clue = namer.puzzle.clue_texts[reason.room.clue_cell]
    yield from _barred_chains(reason)
    if len(reason.ways) == 1:
        yield _only_way(reason, step, clue)
        return
    outline = CellOutline(reason.room.cells, Tone.EVIDENCE)
    for sentence in _sentences_for_several_ways(reason):
        yield ExplainedStep(sentence.filled(ways=len(reason.ways), clue=clue), (outline,), lists_ways=True)


@explain_failure.register
def _explain_no_way(reason: RoomWays, namer: CellNamer) -> ExplainedFailure:
    figures = (CellOutline(reason.room.cells, Tone.FAULT),)
    if pages := _barred_chains(reason):
        *lead_in, last = pages
        return ExplainedFailure(
            _("But then each filling of this room holds such a cutting chain, so {cells} is {mark}."),
            _("That fails, as each filling of this room holds such a chain and cuts off empty cells."),
            _("each filling cuts off cells"),
            figures,
            last.small_boards,
            tuple(lead_in),
        )
    if reason.ways:
        return ExplainedFailure(
            _("But then every way to fill this room cuts off empty cells, so {cells} is {mark}."),
            _("That fails, as every way to fill this room cuts off empty cells."),
            _("each filling cuts off cells"),
            figures,
        )
    return ExplainedFailure(
        _("But then no filling of this room's free cells meets its clue, so {cells} is {mark}."),
        _("That fails, as no filling of this room's free cells meets its clue."),
        _("no filling"),
        figures,
    )


@explain_failure.register
def _explain_crowded(reason: Crowded, namer: CellNamer) -> ExplainedFailure:
    number = reason.room.number
    return ExplainedFailure(
        _("But each red part holds at most one, too few for this {number}, so {cells} is {mark}.", number=number),
        _("That fails, as each red part holds at most one: too few for this {number}.", number=number),
        _("too few fit"),
        (CellOutline(reason.room.cells, Tone.EVIDENCE), *capacities(reason.parts, Tone.FAULT)),
    )


_SEARCHES = (Search(room_patterns, EASY, effort=3),)
_COUNTED_SHADING = (rooms.no_touching, rooms.room_counts)
STRIP = Technique(
    id=TechniqueId("strip"),
    code="Room_5",
    title=_("Packed strip"),
    lesson=_(
        "A room one cell wide holds 2 in 3 cells, 3 in 5 and so on in just one way: every other cell, from end to end."
    ),
    rank=1,
    searches=_SEARCHES,
    family=Family.ROOMS,
    needs=_COUNTED_SHADING,
)
CORNER_SQUARE = Technique(
    id=TechniqueId("corner-square"),
    code="Room_6",
    title=_("Corner square"),
    lesson=_(
        "A 2 in a 2x2 room takes a diagonal. In the board's corner one diagonal would cut the corner cell off, so it "
        "is the other."
    ),
    rank=1,
    searches=_SEARCHES,
    family=Family.ROOMS,
    needs=_COUNTED_SHADING,
)
EDGE_BLOCK = Technique(
    id=TechniqueId("edge-block"),
    code="Room_7",
    title=_("Three on the edge"),
    lesson=_(
        "A 3 in a 2x3 room makes a V. With the long side on the edge, only the V whose tip touches the edge cuts "
        "nothing off."
    ),
    rank=1,
    searches=_SEARCHES,
    family=Family.ROOMS,
    needs=_COUNTED_SHADING,
)
THREE_BY_THREE = Technique(
    id=TechniqueId("three-by-three"),
    code="Room_8",
    title=_("Crowded 3x3"),
    lesson=_(
        "A 5 in a 3x3 room takes the corners and the centre. A 4 has few ways too, as the diamond would cut the "
        "centre off."
    ),
    rank=2,
    searches=_SEARCHES,
    family=Family.ROOMS,
    needs=_COUNTED_SHADING,
)
ZIGZAG = Technique(
    id=TechniqueId("zigzag"),
    code="Room_9",
    title=_("Zigzag"),
    lesson=_(
        "A room two cells wide whose number is its length is filled by a zigzag. There are two, and one known cell "
        "picks between them."
    ),
    rank=2,
    searches=_SEARCHES,
    family=Family.ROOMS,
    needs=_COUNTED_SHADING,
)
ROOM_WAYS = Technique(
    id=TechniqueId("room-ways"),
    code="Room_10",
    title=_("Few ways"),
    lesson=_("When a room can be filled in only a few ways, go through them. Whatever they all agree on is certain."),
    rank=3,
    searches=_SEARCHES,
    family=Family.ROOMS,
)


def _make_reason(state: RoomState, followed: tuple[Way, ...]) -> ListedCases:
    listed = listed_ways(state)
    cutting = tuple(way for way in listed.ways if way.failure)
    reason = replace(listed, ways=followed + cutting, looks_outside=True)
    return ListedCases(reason, narrowing_marks(state), state.clue)


def _followed_fillings(board: RoomBoard, waves: int) -> Iterator[Deduction]:
    near_fresh = board.near_fresh
    for room in board.layout.numbered:
        if not (room.cells & near_fresh and room.cells & board.undecided):
            continue
        state = state_of(board, room)
        shadings = shadings_of(state) or ()
        if len(shadings) > 1:
            cases = [fills_of(state.free, shading) for shading in shadings]
            yield from by_consequences(TIGHT_ROOM.id, board, cases, SHADED + EMPTY, waves, partial(_make_reason, state))


def tight_room(board: RoomBoard) -> Iterator[Deduction]:
    """Some ways to fill a room break a rule outside it at once, and the others agree."""
    return _followed_fillings(board, waves=0)


def tight_room_with_a_step(board: RoomBoard) -> Iterator[Deduction]:
    """Each way to fill a room forces marks outside it, and those break a rule or agree."""
    return _followed_fillings(board, waves=1)


TIGHT_ROOM = Technique(
    id=TechniqueId("tight-room"),
    code="Room_17",
    title=_("Tight room"),
    lesson=_(
        "A room with few fillings acts on its neighbours. Follow each filling over the border: some break a rule "
        "there, and the others may all force the same cell."
    ),
    rank=2,
    searches=(Search(tight_room, MEDIUM, effort=10), Search(tight_room_with_a_step, HARD, effort=16)),
    family=Family.ROOMS,
)
