"""A room with few fillings acts on its neighbours, so each filling is followed over the border."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.hints.engine.cases import ListedCases, by_consequences
from game.hints.engine.deduction import Deduction, Way
from game.hints.engine.technique import Search, Technique
from game.hints.rooms.board import RoomBoard
from game.hints.rooms.fillings import RoomState, fills_of, narrowing_marks, shadings_of, state_of
from game.hints.rooms.room_ways import listed_ways
from game.rules.kinds import Family
from game.rules.marks import EMPTY, SHADED
from game.rules.technique_id import TechniqueId
from game.rules.tiers import HARD, MEDIUM
from game.words import _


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
