"""The order in which a player learns a kind's techniques, and which of them a board asks for."""

from collections.abc import Collection
from functools import cache

from game.content.chapters import chapters
from game.rules.kinds import KINDS
from game.rules.puzzle import Puzzle
from game.rules.technique_id import TechniqueId

Stage = tuple[TechniqueId, ...]  # These techniques are learnt together.

# The stages that no chapter teaches, the easiest first. They are written out, as the title screen loads no engine.
_SHORT_TRIALS = ("squeeze barred-run", "what-if parallel-runs forced-cut tight-room")
_LAST_OF_HEYAWAKE = ("split-and-pack", "count-points", "white-loops", "nested-what-if")
_AFTER_THE_JOURNEY = {
    "shakashaka": ("round-a-number", "crossed-rectangles", "what-if-triangle"),
    "heyawake": _LAST_OF_HEYAWAKE,
    "heyawacky": ("edge-block corner-square three-by-three zigzag", *_SHORT_TRIALS, *_LAST_OF_HEYAWAKE),
    "akichiwake": ("room-ways", *_SHORT_TRIALS, "nested-what-if"),
    "symmetry": (
        "strip",
        "edge-block corner-square",
        "zigzag",
        "room-ways three-by-three",
        "pinned-count",
        *_SHORT_TRIALS,
        *_LAST_OF_HEYAWAKE,
    ),
    "starwacky": ("room-ways", "squeeze", "what-if parallel-runs tight-room", "nested-what-if"),
}


@cache
def stages(kind: str) -> tuple[Stage, ...]:
    """Returns one stage for each chapter, and then the rest. A variant's first begins with what it borrows."""
    if not chapters(kind):
        from game.hints.needs import techniques_by_tier  # A kind without chapters goes by the engine's order.

        return techniques_by_tier(KINDS[kind])
    first, *others = chapters(kind)
    untaught = (tuple(map(TechniqueId, stage.split())) for stage in _AFTER_THE_JOURNEY[kind])
    return first.taught, *(chapter.teaches for chapter in others), *untaught


@cache
def curriculum(kind: str) -> tuple[TechniqueId, ...]:
    """Returns all of a kind's techniques, in the order in which a player learns them."""
    return tuple(technique for stage in stages(kind) for technique in stage)


def needs_of(puzzle: Puzzle, solution: str) -> frozenset[TechniqueId]:
    """Returns a few techniques that place every piece, the earliest that will do. This loads the engine."""
    from game.hints.needs import techniques_needed

    return techniques_needed(puzzle, solution, stages(puzzle.kind))


def techniques_up_to(kind: str, needs: Collection[str]) -> frozenset[TechniqueId]:
    """Returns what a player knows who has come as far as the latest of these techniques."""
    reached = max((at for at, stage in enumerate(stages(kind)) if not set(stage).isdisjoint(needs)), default=0)
    return frozenset(technique for stage in stages(kind)[: reached + 1] for technique in stage)
