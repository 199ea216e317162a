"""The difficulty puts a board's work on a scale from 0 to 100, which is finest where the work is little."""

MIDDLING_WORK = 90  # It scores 50, and is about that of a medium 10x10.
_HIGHEST = 99.9


def difficulty_of(work: float) -> float:
    return min(_HIGHEST, round(100 * work / (work + MIDDLING_WORK), 1))


def work_of(difficulty: float) -> float:
    """Returns the work that has this difficulty. A score that lies off the scale counts as its end."""
    difficulty = min(max(difficulty, 0), _HIGHEST)
    return MIDDLING_WORK * difficulty / (100 - difficulty)
