"""Keeps a verdict on a draft up to date in the background, however fast it is edited."""

from functools import partial
from time import monotonic

from game.background.jobs import Job, Jobs, Urgency
from game.play.analysis import SLACK_SECONDS, solving_job
from game.rules.mirror import Mirror
from game.rules.puzzle import Puzzle
from game.solve.solver import Verdict
from game.workshop.editing.diagnosis import Diagnosis, diagnose
from game.workshop.editing.suggest import SUGGESTING_SECONDS, Suggestion, suggest
from game.workshop.editing.wishes import Wishes

DIAGNOSING_SECONDS = 60
_WORTH_WAITING_SECONDS = 0.4  # Stopping a job costs a new process, which takes about this long.


class DraftChecker:
    def __init__(self, jobs: Jobs, puzzle: Puzzle) -> None:
        self._jobs = jobs
        self._puzzle = puzzle
        self.verdict: Verdict | None = None
        self.diagnosis: Diagnosis | None = None
        self.suggestion: Suggestion | None = None
        self.has_no_suggestion = False
        self._declined: list[Puzzle] = []  # The suggestions for the draft as it is.
        self._diagnosing: Job | None = None
        self._suggesting: Job | None = None
        self._outdated: dict[Job, float] = {}  # Each with the time at which it is stopped.
        self._solving = self._solve()

    @property
    def is_diagnosing(self) -> bool:
        return self._diagnosing is not None

    @property
    def is_suggesting(self) -> bool:
        return self._suggesting is not None

    @property
    def has_declined(self) -> bool:
        return bool(self._declined)

    def follow(self, puzzle: Puzzle) -> None:
        earlier = self._puzzle
        self._puzzle = puzzle
        if puzzle != earlier:
            self._drop(self._solving, self._diagnosing)
            self.dismiss_suggestion()
            self._declined = []
            self.verdict = None
            self.diagnosis = None
            self._diagnosing = None
            self._solving = self._solve()
        elif (puzzle.title, puzzle.author) != (earlier.title, earlier.author):
            self.dismiss_suggestion()  # It would bring the old title back.

    def update(self) -> None:
        for job, stop_at in list(self._outdated.items()):
            if monotonic() >= stop_at or not self._jobs.is_running(job):
                self._jobs.cancel(job)
                del self._outdated[job]

    def ask_suggestion(self, mirror: Mirror, wishes: Wishes) -> None:
        """A suggestion that is on show is declined. Once all are, asking again starts from the first."""
        if self.suggestion:
            self._declined.append(self.suggestion.puzzle)
        elif self.has_no_suggestion:
            self._declined = []
        self.dismiss_suggestion()
        work = partial(suggest, self._puzzle, mirror, wishes, tuple(self._declined))
        failed = partial(self._suggested, None)
        job = Job(work, self._suggested, failed, Urgency.ANSWER, SUGGESTING_SECONDS + SLACK_SECONDS, None)
        self._suggesting = self._jobs.submit(job)

    def dismiss_suggestion(self) -> None:
        self._jobs.cancel(self._suggesting)
        self._suggesting = None
        self.suggestion = None
        self.has_no_suggestion = False

    def close(self) -> None:
        for job in (self._solving, self._diagnosing, self._suggesting, *self._outdated):
            self._jobs.cancel(job)

    def _drop(self, *jobs: Job | None) -> None:
        for job in filter(None, jobs):
            job.on_done = lambda answer: None
            job.on_failed = lambda: None
            self._outdated[job] = monotonic() + _WORTH_WAITING_SECONDS
        self.update()

    def _solve(self) -> Job:
        return self._jobs.submit(solving_job(self._puzzle, self._solved))

    def _solved(self, verdict: Verdict) -> None:
        self.verdict = verdict
        if verdict.solutions is not None:
            work = partial(diagnose, self._puzzle, verdict)
            failed = partial(self._diagnosed, None)
            job = Job(work, self._diagnosed, failed, Urgency.AWAITED, DIAGNOSING_SECONDS, None)
            self._diagnosing = self._jobs.submit(job)

    def _diagnosed(self, found: Diagnosis | None) -> None:
        self.diagnosis = found
        self._diagnosing = None

    def _suggested(self, found: Suggestion | None) -> None:
        self._suggesting = None
        self.suggestion = found
        self.has_no_suggestion = found is None
