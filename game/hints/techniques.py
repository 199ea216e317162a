"""Every technique is registered here in one line. Its record stands beside its finder.

The order runs from easy to hard. The help book keeps it, and so do the finders of one rung.
"""

from functools import cache

from game.hints.engine.technique import Technique
from game.hints.rooms import (
    areas,
    chain_shapes,
    count_points,
    counts,
    cutting,
    letters,
    neighbours,
    pinned_count,
    room_ways,
    runs,
    short_trials,
    split_and_pack,
    tight_rooms,
)
from game.hints.rooms import what_ifs as room_what_ifs
from game.hints.triangles import (
    bends,
    black_corners,
    clues,
    corridors,
    dead_ends,
    last_triangle,
    matching_sides,
    needed_triangles,
    only_fit,
    round_a_number,
    sides,
    whole_rectangles,
)
from game.hints.triangles import what_ifs as triangle_what_ifs
from game.rules.kinds import Kind
from game.rules.technique_id import MISTAKE, REVEAL, TechniqueId
from game.words import _

_WRONG_MARK = Technique(
    id=MISTAKE,
    code="Oops",
    title=_("A wrong mark"),
    lesson=_("A mark on the board is not part of the solution."),
    rank=0,
    searches=(),
    family=None,
)
_NO_REASON = Technique(
    id=REVEAL,
    code="Peek",
    title=_("No reason found"),
    lesson=_("No technique applies here."),
    rank=0,
    searches=(),
    family=None,
)

_REGISTERED = (
    clues.CLUE_MET,
    corridors.CORRIDOR,
    needed_triangles.CLUE_SHAPE,
    sides.EDGE_PARTNER,
    needed_triangles.EDGE_CLUE,
    needed_triangles.LAST_BLANKS,
    sides.EDGE_ANGLE,
    sides.SQUARE_THE_ANGLE,
    sides.BOUNCE,
    needed_triangles.DIAGONAL_CLUES,
    corridors.BETWEEN_BLACK_SIDES,
    matching_sides.MATCHING_SIDES,
    matching_sides.CLOSED_RECTANGLE,
    bends.NO_L_SHAPES,
    black_corners.BLACK_CORNERS,
    only_fit.THREE_EMPTIES,
    only_fit.ONLY_FIT,
    last_triangle.EITHER_OR,
    last_triangle.ONE_TRICK,
    last_triangle.GENERAL_ONE_TRICK,
    dead_ends.DEAD_END,
    dead_ends.KNOCK_ON,
    whole_rectangles.WHOLE_RECTANGLES,
    round_a_number.ROUND_A_NUMBER,
    whole_rectangles.CROSSED_RECTANGLES,
    triangle_what_ifs.WHAT_IF,
    neighbours.NEIGHBOURS,
    neighbours.STAR_SPACE,
    counts.FULL_LINE,
    counts.LAST_IN_LINE,
    letters.MIRROR,
    letters.OWN_MIRROR,
    letters.LOPSIDED,
    counts.FULL_ROOM,
    counts.LAST_CELLS,
    areas.AREA_LIMIT,
    areas.AREA_REACH,
    runs.LONG_RUN,
    cutting.NO_CUTTING,
    room_ways.STRIP,
    room_ways.CORNER_SQUARE,
    room_ways.EDGE_BLOCK,
    room_ways.THREE_BY_THREE,
    room_ways.ZIGZAG,
    room_ways.ROOM_WAYS,
    pinned_count.PINNED_COUNT,
    split_and_pack.SPLIT_AND_PACK,
    short_trials.SQUEEZE,
    chain_shapes.BARRED_RUN,
    short_trials.FORCED_CUT,
    tight_rooms.TIGHT_ROOM,
    count_points.COUNT_POINTS,
    chain_shapes.PARALLEL_RUNS,
    room_what_ifs.WHAT_IF,
    room_what_ifs.NESTED_WHAT_IF,
    _WRONG_MARK,
    _NO_REASON,
)
# The keys are ids. Any string may be looked up, as saves and packs hold them as text.
TECHNIQUES: dict[str, Technique] = {technique.id: technique for technique in _REGISTERED}
WHAT_IFS = frozenset(technique.id for technique in _REGISTERED if technique.is_what_if)


@cache
def techniques_of(kind: Kind) -> tuple[TechniqueId, ...]:
    """Returns the techniques that a kind's rules allow, the easiest first."""
    return tuple(technique.id for technique in _REGISTERED if technique.applies_to(kind))
