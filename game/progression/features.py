"""The controls beyond the first three, which arrive one at a time."""

from enum import Enum, auto

from game.content.chapters import Chapter
from game.progression.knowledge import shown_techniques
from game.progression.progress import Progress
from game.rules.puzzle import Puzzle


class Feature(Enum):
    TOOLS = auto()
    CLOCK = auto()
    SCORE = auto()
    RESTART = auto()
    RULES = auto()
    CHECK = auto()
    NOTES = auto()
    TRIAL = auto()


_AFTER_WINS = {
    Feature.TOOLS: 1,
    Feature.CLOCK: 2,
    Feature.SCORE: 3,
    Feature.RESTART: 5,
    Feature.RULES: 7,
    Feature.CHECK: 9,
}
# These come with the first technique that is easier with them.
_WITH_TECHNIQUES = {Feature.NOTES: {"only-fit", "pinned-count"}, Feature.TRIAL: {"dead-end", "what-if"}}
_INTRODUCING_BOARD = 1  # A chapter's first board has its technique to introduce, so the second takes a control.


def _other_wins(puzzle: Puzzle, progress: Progress) -> int:
    return len(progress.stars) - (puzzle.key in progress.stars)


def features_for(puzzle: Puzzle, chapter: Chapter | None, progress: Progress) -> set[Feature]:
    techniques = shown_techniques(puzzle.kind, progress).union(chapter.taught if chapter else ())
    by_wins = {feature for feature, wins in _AFTER_WINS.items() if _other_wins(puzzle, progress) >= wins}
    return by_wins | {feature for feature, helped in _WITH_TECHNIQUES.items() if helped & techniques}


def new_feature(puzzle: Puzzle, chapter: Chapter | None, progress: Progress) -> Feature | None:
    """Returns the one that arrives on this board."""
    if chapter and chapter.boards[_INTRODUCING_BOARD].key == puzzle.key:
        for feature, helped in _WITH_TECHNIQUES.items():
            if chapter.technique in helped:
                return feature
    return next((feature for feature, wins in _AFTER_WINS.items() if _other_wins(puzzle, progress) == wins), None)
