"""A daily board is the best of a few that the game's own way of setting gives on a drawing."""

from random import Random

from game.generate.drafter import Drafter, Order
from game.generate.generator import attempt
from game.generate.goal import TierGoal
from game.generate.triangles.tilted import tilted_rectangles
from game.rules.kinds import KINDS, Family
from game.rules.level import Level
from game.rules.tiers import EASY, HARD, MEDIUM, STARTER
from tools.level_measures import oddness, proved_techniques
from tools.pictures.glass import Glass, is_large
from tools.pictures.proofs import fit_faults
from tools.pictures.rooms import GlassClueSetter, GlassCutter, has_published_rooms
from tools.pictures.triangles import GlassTriangleDrafter

# From Monday to Sunday. Where a drawing will not give the tier, the other gentle or tough one is taken.
_GENTLE_TIERS = (STARTER, STARTER, EASY, EASY, EASY, EASY, EASY)
_TOUGH_TIERS = (MEDIUM, MEDIUM, MEDIUM, MEDIUM, MEDIUM, HARD, HARD)
_OTHER_TIER = {STARTER: EASY, EASY: STARTER, MEDIUM: HARD, HARD: MEDIUM}
_ATTEMPTS = {STARTER: 8, EASY: 30, MEDIUM: 30, HARD: 3}
_BOARDS_COMPARED = {STARTER: 2, EASY: 2, MEDIUM: 2, HARD: 1}
# Of the black cells or the rooms, for a gentle and for a tough board.
_NUMBERED_SHARES = {Family.TRIANGLES: (0.85, 0.7), Family.ROOMS: (0.72, 0.6)}
_COST_OF_NO_LARGE_SHAPE = 2
_WORTH_OF_PURITY = 10
_WORTH_OF_ROOM_SIZE = 0.5


def _flaws(glass: Glass, level: Level) -> float:
    puzzle = level.puzzle
    flaws = oddness(puzzle, level.solution)
    if puzzle.rooms:
        purity = glass.purity(room.cells for room in puzzle.rooms)
        return flaws - _WORTH_OF_PURITY * purity - _WORTH_OF_ROOM_SIZE * puzzle.grid.size / len(puzzle.rooms)
    return flaws + (
        0 if any(map(is_large, tilted_rectangles(puzzle.grid, level.solution))) else _COST_OF_NO_LARGE_SHAPE
    )


def _is_sound(glass: Glass, level: Level) -> bool:
    rooms = [room.cells for room in level.puzzle.rooms]
    is_fit = has_published_rooms(rooms) and not any(fit_faults(glass, level.puzzle, level.solution))
    return is_fit and proved_techniques(level) is not None


def _best_at(glass: Glass, order: Order, random: Random) -> Level | None:
    tier = order.goal.tier
    numbered_share = _NUMBERED_SHARES[order.kind.family][tier >= MEDIUM]
    cutter = GlassCutter(glass, order.kind, random) if order.kind.family is Family.ROOMS else None
    found = []
    for _attempt in range(_ATTEMPTS[tier]):
        drafter: Drafter = (
            GlassClueSetter(cutter, order, random, numbered_share)
            if cutter
            else GlassTriangleDrafter(glass, order, random, numbered_share)
        )
        level = attempt(drafter, order, leeway=0)
        if level and _is_sound(glass, level):
            found.append(level)
            if len(found) == _BOARDS_COMPARED[tier]:
                break
    return min(found, key=lambda level: _flaws(glass, level), default=None)


def daily_level(kind: str, is_tough: bool, weekday: int, glass: Glass, random: Random) -> Level | None:
    """Monday is weekday 0."""
    wanted = (_TOUGH_TIERS if is_tough else _GENTLE_TIERS)[weekday]
    orders = (Order(KINDS[kind], glass.grid, TierGoal(tier), None) for tier in (wanted, _OTHER_TIER[wanted]))
    return next(filter(None, (_best_at(glass, order, random) for order in orders)), None)
