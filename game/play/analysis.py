"""What is known of a puzzle: its solutions and its grade. For one that the player brought, that takes a while."""

from collections.abc import Callable
from functools import partial

from game.background.jobs import Job, Jobs, Urgency
from game.rules.level import Grade, Level
from game.rules.puzzle import Puzzle
from game.solve.solver import SOLVE_SECONDS, Verdict, solve
from game.words import Words, _

GRADING_SECONDS = 120
SLACK_SECONDS = 10  # For a job that keeps a limit of its own: its process has to start, and it may overshoot.
_UNGRADED_DIFFICULTY = 50.0
_DOUBTS = {
    0: _("This puzzle has no solution, so no mark can be checked against one."),
    2: _("This puzzle has several solutions. Any of them wins, and hints give only what is forced."),
    None: _("The solver could not tell in time whether this puzzle has exactly one solution."),
}


def solving_job(puzzle: Puzzle, on_verdict: Callable[[Verdict], object]) -> Job:
    """If it fails, the verdict is that it is not known."""
    unsolved = partial(on_verdict, Verdict(None))
    return Job(partial(solve, puzzle), on_verdict, unsolved, Urgency.ANSWER, SOLVE_SECONDS + SLACK_SECONDS, None)


class PuzzleAnalysis:
    def __init__(self, puzzle: Puzzle, jobs: Jobs, level: Level | None = None) -> None:
        self._puzzle = puzzle
        self._jobs = jobs
        self.verdict = Verdict(1, level.solution) if level else None
        self.grade = level.grade if level else None
        self._job: Job | None = None
        self._listeners: list[Callable[[], object]] = []
        if level is None:
            self._job = jobs.submit(solving_job(puzzle, self._solved))

    @property
    def difficulty(self) -> float | None:
        """The par follows from this. It is None while it is worked out, and middling if there is no grade."""
        if self.grade:
            return self.grade.difficulty
        return None if self._job else _UNGRADED_DIFFICULTY

    @property
    def doubt(self) -> Words | None:
        """This is what the player should know of a puzzle that has not exactly one solution."""
        return _DOUBTS.get(self.verdict.solutions) if self.verdict else None

    def listen(self, listener: Callable[[], object]) -> None:
        """It is called when the verdict comes, and when the grading ends."""
        self._listeners.append(listener)

    def cancel(self) -> None:
        self._jobs.cancel(self._job)

    def _solved(self, verdict: Verdict) -> None:
        self.verdict = verdict
        self._job = None
        if verdict.solutions == 1:
            from game.hints.difficulty import grade  # A board's first frame waits for no finder.

            work = partial(grade, self._puzzle, verdict.solution)
            ungraded = partial(self._graded, None)
            too_slow = _("This puzzle takes too long to grade, so its par time is that of a middling one.")
            job = Job(work, self._graded, ungraded, Urgency.SPARE_TIME, GRADING_SECONDS, too_slow)
            self._job = self._jobs.submit(job)
        self._announce()

    def _graded(self, found: Grade | None) -> None:
        self.grade = found
        self._job = None
        self._announce()

    def _announce(self) -> None:
        for listener in self._listeners:
            listener()
