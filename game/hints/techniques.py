"""Each technique is registered by the one line that imports its record here.

The lines run from easy to hard. The help book keeps their order, and so do the finders of one rung.
"""

# isort: skip_file
# ruff: noqa: F401

from functools import cache

from game.hints.engine.technique import Technique
from game.rules.kinds import Kind
from game.rules.technique_id import TechniqueId

# Shakashaka
from game.hints.triangles.clues import CLUE_MET
from game.hints.triangles.corridors import CORRIDOR
from game.hints.triangles.needed_triangles import CLUE_SHAPE
from game.hints.triangles.sides import EDGE_PARTNER
from game.hints.triangles.needed_triangles import EDGE_CLUE
from game.hints.triangles.needed_triangles import LAST_BLANKS
from game.hints.triangles.sides import EDGE_ANGLE
from game.hints.triangles.sides import SQUARE_THE_ANGLE
from game.hints.triangles.sides import BOUNCE
from game.hints.triangles.needed_triangles import DIAGONAL_CLUES
from game.hints.triangles.corridors import BETWEEN_BLACK_SIDES
from game.hints.triangles.matching_sides import MATCHING_SIDES
from game.hints.triangles.matching_sides import CLOSED_RECTANGLE
from game.hints.triangles.bends import NO_L_SHAPES
from game.hints.triangles.black_corners import BLACK_CORNERS
from game.hints.triangles.only_fit import THREE_EMPTIES
from game.hints.triangles.only_fit import ONLY_FIT
from game.hints.triangles.last_triangle import EITHER_OR
from game.hints.triangles.last_triangle import ONE_TRICK
from game.hints.triangles.last_triangle import GENERAL_ONE_TRICK
from game.hints.triangles.dead_ends import DEAD_END
from game.hints.triangles.dead_ends import KNOCK_ON
from game.hints.triangles.whole_rectangles import WHOLE_RECTANGLES
from game.hints.triangles.round_a_number import ROUND_A_NUMBER
from game.hints.triangles.whole_rectangles import CROSSED_RECTANGLES
from game.hints.triangles.what_ifs import TRIANGLE_WHAT_IF

# The room kinds
from game.hints.rooms.neighbours import NEIGHBOURS
from game.hints.rooms.neighbours import STAR_SPACE
from game.hints.rooms.counts import FULL_LINE
from game.hints.rooms.counts import LAST_IN_LINE
from game.hints.rooms.letters import MIRROR
from game.hints.rooms.letters import OWN_MIRROR
from game.hints.rooms.letters import LOPSIDED
from game.hints.rooms.counts import FULL_ROOM
from game.hints.rooms.counts import LAST_CELLS
from game.hints.rooms.areas import AREA_LIMIT
from game.hints.rooms.areas import AREA_REACH
from game.hints.rooms.runs import LONG_RUN
from game.hints.rooms.cutting import NO_CUTTING
from game.hints.rooms.room_ways import STRIP
from game.hints.rooms.room_ways import CORNER_SQUARE
from game.hints.rooms.room_ways import EDGE_BLOCK
from game.hints.rooms.room_ways import THREE_BY_THREE
from game.hints.rooms.room_ways import ZIGZAG
from game.hints.rooms.room_ways import ROOM_WAYS
from game.hints.rooms.pinned_count import PINNED_COUNT
from game.hints.rooms.split_and_pack import SPLIT_AND_PACK
from game.hints.rooms.short_trials import SQUEEZE
from game.hints.rooms.chain_shapes import BARRED_RUN
from game.hints.rooms.short_trials import FORCED_CUT
from game.hints.rooms.tight_rooms import TIGHT_ROOM
from game.hints.rooms.count_points import COUNT_POINTS
from game.hints.rooms.chain_shapes import PARALLEL_RUNS
from game.hints.rooms.what_ifs import WHAT_IF
from game.hints.rooms.white_loops import WHITE_LOOPS
from game.hints.rooms.what_ifs import NESTED_WHAT_IF

# Hints without a deduction
from game.hints.no_deduction import NO_REASON, WRONG_MARK

_REGISTERED = [imported for imported in list(globals().values()) if isinstance(imported, Technique)]
# The keys are ids. Any string may be looked up, as saves and packs hold them as text.
TECHNIQUES: dict[str, Technique] = {technique.id: technique for technique in _REGISTERED}
WHAT_IFS = frozenset(technique.id for technique in _REGISTERED if technique.is_what_if)


@cache
def techniques_of(kind: Kind) -> tuple[TechniqueId, ...]:
    """Returns the techniques that a kind's rules allow, the easiest first."""
    return tuple(technique.id for technique in _REGISTERED if technique.applies_to(kind))
