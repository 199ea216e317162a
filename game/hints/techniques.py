"""The list of all techniques."""

from functools import cache

from game.hints.engine.technique import Technique
from game.hints.rooms.areas import AREA_LIMIT, AREA_REACH
from game.hints.rooms.count_points import COUNT_POINTS
from game.hints.rooms.counts import FULL_LINE, FULL_ROOM, LAST_CELLS, LAST_IN_LINE
from game.hints.rooms.cutting import NO_CUTTING
from game.hints.rooms.letters import LOPSIDED, MIRROR, OWN_MIRROR
from game.hints.rooms.neighbours import NEIGHBOURS, STAR_SPACE
from game.hints.rooms.pinned_count import PINNED_COUNT
from game.hints.rooms.room_ways import CORNER_SQUARE, EDGE_BLOCK, ROOM_WAYS, STRIP, THREE_BY_THREE, TIGHT_ROOM, ZIGZAG
from game.hints.rooms.runs import LONG_RUN
from game.hints.rooms.short_trials import BARRED_RUN, FORCED_CUT, PARALLEL_RUNS, SQUEEZE
from game.hints.rooms.split_and_pack import SPLIT_AND_PACK
from game.hints.rooms.what_ifs import NESTED_WHAT_IF, WHAT_IF
from game.hints.rooms.white_loops import WHITE_LOOPS
from game.hints.triangles.bad_corners import NO_L_SHAPES
from game.hints.triangles.clues import CLUE_MET
from game.hints.triangles.corridors import BETWEEN_BLACK_SIDES, BLACK_CORNERS, CORRIDOR
from game.hints.triangles.last_triangle import EITHER_OR, GENERAL_ONE_TRICK, ONE_TRICK
from game.hints.triangles.matching_sides import CLOSED_RECTANGLE, MATCHING_SIDES
from game.hints.triangles.needed_triangles import CLUE_SHAPE, DIAGONAL_CLUES, EDGE_CLUE, LAST_BLANKS
from game.hints.triangles.only_fit import ONLY_FIT, THREE_EMPTIES
from game.hints.triangles.round_a_number import ROUND_A_NUMBER
from game.hints.triangles.sides import BOUNCE, EDGE_ANGLE, EDGE_PARTNER, SQUARE_THE_ANGLE
from game.hints.triangles.what_ifs import DEAD_END, KNOCK_ON, TRIANGLE_WHAT_IF
from game.hints.triangles.whole_rectangles import CROSSED_RECTANGLES, WHOLE_RECTANGLES
from game.rules.kinds import Kind
from game.rules.technique_id import MISTAKE, REVEAL, TechniqueId
from game.words import _

WRONG_MARK = Technique(
    id=MISTAKE,
    code="Oops",
    title=_("A wrong mark"),
    lesson=_("A mark on the board is not part of the solution."),
    rank=0,
    searches=(),
    family=None,
)
NO_REASON = Technique(
    id=REVEAL,
    code="Peek",
    title=_("No reason found"),
    lesson=_("No technique applies here."),
    rank=0,
    searches=(),
    family=None,
)


# From easy to hard. The help book keeps this order, and so do the finders of one rung.
_REGISTERED = (
    # Shakashaka
    CLUE_MET,
    CORRIDOR,
    CLUE_SHAPE,
    EDGE_PARTNER,
    EDGE_CLUE,
    LAST_BLANKS,
    EDGE_ANGLE,
    SQUARE_THE_ANGLE,
    BOUNCE,
    DIAGONAL_CLUES,
    BETWEEN_BLACK_SIDES,
    MATCHING_SIDES,
    CLOSED_RECTANGLE,
    NO_L_SHAPES,
    BLACK_CORNERS,
    THREE_EMPTIES,
    ONLY_FIT,
    EITHER_OR,
    ONE_TRICK,
    GENERAL_ONE_TRICK,
    DEAD_END,
    KNOCK_ON,
    WHOLE_RECTANGLES,
    ROUND_A_NUMBER,
    CROSSED_RECTANGLES,
    TRIANGLE_WHAT_IF,
    # The room kinds
    NEIGHBOURS,
    STAR_SPACE,
    FULL_LINE,
    LAST_IN_LINE,
    MIRROR,
    OWN_MIRROR,
    LOPSIDED,
    FULL_ROOM,
    LAST_CELLS,
    AREA_LIMIT,
    AREA_REACH,
    LONG_RUN,
    NO_CUTTING,
    STRIP,
    CORNER_SQUARE,
    EDGE_BLOCK,
    THREE_BY_THREE,
    ZIGZAG,
    ROOM_WAYS,
    PINNED_COUNT,
    SPLIT_AND_PACK,
    SQUEEZE,
    BARRED_RUN,
    FORCED_CUT,
    TIGHT_ROOM,
    COUNT_POINTS,
    PARALLEL_RUNS,
    WHAT_IF,
    WHITE_LOOPS,
    NESTED_WHAT_IF,
    # Hints without a deduction
    NO_REASON,
    WRONG_MARK,
)
# The keys are ids. Any string may be looked up, as saves and packs hold them as text.
TECHNIQUES: dict[str, Technique] = {technique.id: technique for technique in _REGISTERED}
WHAT_IFS = frozenset(technique.id for technique in _REGISTERED if technique.is_what_if)


@cache
def techniques_of(kind: Kind) -> tuple[TechniqueId, ...]:
    """Returns the techniques that a kind's rules allow, the easiest first."""
    return tuple(technique.id for technique in _REGISTERED if technique.applies_to(kind))
