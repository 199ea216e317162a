"""An S room looks the same after a half turn, and an A room does not."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.hints.engine.deduction import Deduction, Failure, Finding, Reason, Way, decide
from game.hints.engine.technique import Search, Technique
from game.hints.explaining.figures import Annotation, CellOutline, Opposites, Tone
from game.hints.explaining.wording import Case, FailureWording, Wording, word_failure, word_step
from game.hints.rooms.board import RoomBoard
from game.hints.rooms.neighbours import Touching
from game.hints.rooms.phrases import failing_instead
from game.rules import rooms
from game.rules.grid import CellSet, cells_in
from game.rules.kinds import Family
from game.rules.marks import EMPTY, SHADED
from game.rules.puzzle import Puzzle, Room
from game.rules.rooms import paired_cells
from game.rules.technique_id import TechniqueId
from game.rules.tiers import STARTER
from game.words import _


@dataclass(slots=True)
class OppositesMatch(Reason):
    room: Room
    pair: CellSet


@dataclass(slots=True)
class OppositesTouch(Reason):
    room: Room
    pair: CellSet


@dataclass(slots=True)
class LastPair(Reason):
    room: Room
    pair: CellSet


@dataclass(slots=True)
class OppositesDiffer(Reason):
    room: Room
    pair: CellSet


@dataclass(slots=True)
class Symmetric(Reason):
    room: Room


def opposite_cells(board: RoomBoard) -> Iterator[Finding]:
    """In an S room opposite cells are alike, so two that touch are both empty."""
    for room in board.fresh_rooms(board.layout.lettered):
        if room.letter != "S" or room.opposite_sum is None:
            continue
        clue = 1 << room.clue_cell
        for cell in cells_in(room.cells & board.fresh):
            own = 1 << cell
            opposite = 1 << (room.opposite_sum - cell)
            pair = own | opposite
            if own & board.undecided:
                if opposite & board.undecided and own < opposite and opposite & board.grid.beside(own):
                    yield decide(OWN_MIRROR.id, OppositesTouch(room, pair), pair, EMPTY, 0, clue)
            elif opposite & board.undecided:
                mark = SHADED if own & board.shaded else EMPTY
                yield decide(MIRROR.id, OppositesMatch(room, pair), opposite, mark, own, clue)
            elif pair & board.shaded and pair & board.empty:
                yield Failure(OppositesDiffer(room, pair), pair, clue)


def last_pair(board: RoomBoard) -> Iterator[Finding]:
    """In an A room whose other pairs of opposite cells are alike, the last pair differs."""
    for room in board.fresh_rooms(board.layout.lettered):
        if room.letter != "A" or room.turned(room.cells & board.shaded) & board.empty:
            continue
        paired = paired_cells(room)
        clue = 1 << room.clue_cell
        free = paired & board.undecided
        if not free:
            yield Failure(Symmetric(room), paired, clue)
        elif free.bit_count() == 1:
            opposite = room.turned(free)
            mark = EMPTY if opposite & board.shaded else SHADED
            yield decide(LOPSIDED.id, LastPair(room, free | opposite), free, mark, paired & ~free, clue)


def _pair_in(room: Room, pair: CellSet, tone: Tone = Tone.EVIDENCE) -> tuple[Annotation, ...]:
    return CellOutline(room.cells, Tone.EVIDENCE), Opposites(pair, tone)


@word_step.register
def _word_match(reason: OppositesMatch, step: Deduction, puzzle: Puzzle) -> Wording:
    return Wording(
        _("In this S room opposite cells match, so {result} too."),
        _pair_in(reason.room, reason.pair),
        _("{result} to match its opposite"),
    )


@word_step.register
def _word_touch(reason: OppositesTouch, step: Deduction, puzzle: Puzzle) -> Wording:
    return Wording(
        _("These opposite cells of an S room must match, but they touch, so {result}."),
        _pair_in(reason.room, reason.pair),
        _("touching opposites leave {cells} empty"),
        (Case(Way(((reason.pair, SHADED),), failure=Failure(Touching(reason.pair)))),),
    )


@word_step.register
def _word_last_pair(reason: LastPair, step: Deduction, puzzle: Puzzle) -> Wording:
    return Wording(
        _("Only this pair of opposite cells can still differ in this A room, so {result}."),
        _pair_in(reason.room, reason.pair),
        _("{result} to keep this room lopsided"),
        failing_instead(step, EMPTY if step.pieces else SHADED, Symmetric(reason.room)),
    )


@word_failure.register
def _word_differ(reason: OppositesDiffer, puzzle: Puzzle) -> FailureWording:
    return FailureWording(
        _("make that S room lopsided"), _("these opposite cells differ"), _pair_in(reason.room, reason.pair, Tone.FAULT)
    )


@word_failure.register
def _word_symmetric(reason: Symmetric, puzzle: Puzzle) -> FailureWording:
    return FailureWording(
        _("make that A room symmetric"),
        _("this A room is the same upside down"),
        (CellOutline(reason.room.cells, Tone.FAULT),),
    )


_IN_S_ROOMS = (Search(opposite_cells, STARTER, effort=1),)
MIRROR = Technique(
    id=TechniqueId("mirror"),
    code="Turn_0",
    title=_("Opposite cell"),
    lesson=_("In an S room, each cell matches the one opposite it through the room's centre."),
    rank=1,
    searches=_IN_S_ROOMS,
    family=Family.ROOMS,
    needs=(rooms.room_letters,),
)
OWN_MIRROR = Technique(
    id=TechniqueId("own-mirror"),
    code="Turn_1",
    title=_("Touching opposites"),
    lesson=_("Two opposite cells of an S room that share a side cannot both be shaded, so both are empty."),
    rank=1,
    searches=_IN_S_ROOMS,
    family=Family.ROOMS,
    needs=(rooms.room_letters,),
)
LOPSIDED = Technique(
    id=TechniqueId("lopsided"),
    code="Turn_2",
    title=_("The last pair"),
    lesson=_("An A room needs a pair of opposite cells that differ. If all other pairs match, the last one differs."),
    rank=2,
    searches=(Search(last_pair, STARTER, effort=1),),
    family=Family.ROOMS,
    needs=(rooms.room_letters,),
)
