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
    cells_of,
    decide,
    deferred,
    deferred_failure,
)
from game.hints.engine.technique import Search, Technique
from game.hints.engine.what_if import ListedCases, by_consequences
from game.hints.explaining.figures import Annotations, CellOutline, Note, Tone
from game.hints.explaining.wording import Aside, Case, FailureWording, Wording, cases_of, word_failure, word_step
from game.hints.rooms.board import RoomBoard
from game.hints.rooms.cutting import barred_chains, fence_figures
from game.hints.rooms.fences import one_fence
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
from game.rules.grid import CellSet, Grid
from game.rules.kinds import Family
from game.rules.marks import EMPTY, SHADED
from game.rules.puzzle import Puzzle, Room, is_rectangle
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


def _barred_chains(reason: RoomWays) -> tuple[Case, ...]:
    """Returns the chains that stand for the fillings which cut, where those are too many to show one by one."""
    state = reason.state
    return barred_chains(state.grid, every_shading_of(state), state.shaded) if reason.omits_cuts else ()


def _blocks(state: RoomState) -> tuple[Part, ...]:
    touching = state.grid.around if state.has_stars else state.grid.beside
    has_several = state.missing is not None and state.missing > 1
    return touching_parts(state.grid, state.has_stars, state.free & ~touching(state.shaded)) if has_several else ()


def _why_no_more(reason: RoomWays) -> Iterator[Aside]:
    """Shows why the list is complete: the room is cut into blocks that hold one mark each, and some chains cut."""
    state = reason.state
    if parts := _blocks(state):
        sentence = _("Each block holds one at most, and the room needs {missing} more.", missing=state.missing)
        yield Aside(sentence, (capacities(parts, Tone.EVIDENCE),))
    if chains := _barred_chains(reason):
        fences = (one_fence(state.grid, cells_of(chain.way.fills) | state.shaded) for chain in chains)
        pictures = tuple(fence_figures(state.grid, fence, Tone.FAULT) for fence in fences)
        yield Aside(_("Every other way holds one of these chains, which cut cells off."), pictures)


def _sentence_for(reason: RoomWays) -> Words:
    ways = len(reason.open_ways)
    if reason.omits_cuts or ways < len(reason.ways):
        return ngettext(
            "This room's {clue} fits just one way without cutting cells off, so {result}.",
            "This room's {clue} fits {count} ways without cutting cells off, and in each {result}.",
            ways,
        )
    return ngettext(
        "This room's {clue} fits in just one way, so {result}.",
        "This room's {clue} fits in just {count} ways, and in each {result}.",
        ways,
    )


@word_step.register
def _word_ways(reason: RoomWays, step: Deduction, puzzle: Puzzle) -> Wording:
    clue = puzzle.clue_texts[reason.room.clue_cell]
    outline = (CellOutline(reason.room.cells, Tone.EVIDENCE),)
    if len(reason.open_ways) == 1:
        clause = _("this {clue} fits just one way, so {result}", clue=clue)
    else:
        clause = _("however this {clue} fits, {result}", clue=clue)
    options = ngettext("This room's {clue} fits one way", "This room's {clue} fits {count} ways", 0, clue=clue)
    blocks = _blocks(reason.state) if reason.looks_outside else ()
    why_so_few: Annotations = outline
    if len(blocks) == reason.state.missing and len(blocks) > 3:  # The ways of fewer are seen at a glance.
        note = Note(reason.room.cells, Tone.EVIDENCE, _("each framed block must take exactly one"))
        why_so_few = *(CellOutline(block.cells, Tone.EVIDENCE) for block in blocks), note
    return Wording(
        _sentence_for(reason).filled(clue=clue),
        outline,
        clause,
        tuple(Case(way, outline) for way in reason.ways),
        plays_cases=True,
        options=Aside(options, (why_so_few,)) if reason.looks_outside else None,
        proof=tuple(_why_no_more(reason)),
    )


@word_failure.register
def _word_no_way(reason: RoomWays, puzzle: Puzzle) -> FailureWording:
    clue = puzzle.clue_texts[reason.room.clue_cell]
    outline = (CellOutline(reason.room.cells, Tone.FAULT),)
    cases = _barred_chains(reason) or cases_of(reason.ways)
    if cases:
        fact = _("this {clue} fits only by cutting cells off", clue=clue)
    else:
        fact = _("this {clue} no longer fits", clue=clue)
    return FailureWording(_("make that {clue} impossible", clue=clue), fact, outline, cases)


@word_failure.register
def _word_crowded(reason: Crowded, puzzle: Puzzle) -> FailureWording:
    number = reason.room.number
    return FailureWording(
        _("leave that {number} too little space", number=number),
        _("only {most} can fit, not {number}", most=len(reason.parts), number=number),
        (CellOutline(reason.room.cells, Tone.FAULT), *capacities(reason.parts, Tone.EVIDENCE)),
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
