"""Slow work, done in other processes in the order of its urgency, so that the window never waits for it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum, auto
from time import monotonic
from typing import Any

from game.background.process import Advanced, Crashed, Done, News, Refused, WorkProcess
from game.words import Words, _

IDLE_SECONDS = 20  # After so long without a job, the second worker ends and gives its memory back.
_ENDING_SECONDS = 5  # How long the game waits at its exit for a killed worker to go.


class Urgency(IntEnum):
    """The most urgent comes first."""

    ANSWER = auto()  # The player has asked.
    AWAITED = auto()  # A puzzle that the player is waiting for.
    SPARE_TIME = auto()


@dataclass(eq=False)
class Job:
    """A job is work for another process, so `work` and its answer must be picklable."""

    work: Callable[..., Any]
    on_done: Callable[[Any], object]
    on_failed: Callable[[], object]  # The player has been told why by then.
    urgency: Urgency
    seconds: float  # Its limit on the wall clock, from when it starts.
    too_slow: Words | None = _("That took too long, so it was stopped.")
    reports: bool = False  # Whether `work` takes a function to tell its progress to.
    progress: float = 0.0


class _Lane:
    """A lane keeps one process, and knows the job that it is on."""

    def __init__(self) -> None:
        self.job: Job | None = None
        self._process: WorkProcess | None = None
        self._deadline = 0.0
        self._idle_since = 0.0

    def warm_up(self) -> WorkProcess:
        if self._process is None or (self.job is None and self._process.has_ended):
            self.stop()
            self._process = WorkProcess()
        return self._process

    def take_most_urgent(self, jobs: list[Job]) -> None:
        """Among equally urgent jobs, the running one goes on, and else the oldest starts."""
        running_first = [self.job, *jobs] if self.job and self.job in jobs else jobs
        self._switch_to(min(running_first, key=lambda job: job.urgency, default=None))

    def _switch_to(self, job: Job | None) -> None:
        """A job that is broken off starts afresh when its turn comes again."""
        if job is self.job:
            return
        if self.job:
            self.stop()
        if job:
            self.warm_up().begin(job.work, job.reports)
            self.job = job
            self._deadline = monotonic() + job.seconds

    def take_news(self) -> News | None:
        return self._process.news.popleft() if self._process and self._process.news else None

    @property
    def is_late(self) -> bool:
        return monotonic() > self._deadline

    def end_job(self) -> None:
        self.job = None
        self._idle_since = monotonic()

    def stop_if_idle(self) -> None:
        if self.job is None and monotonic() > self._idle_since + IDLE_SECONDS:
            self.stop()

    def stop(self, patience: float = 0) -> None:
        process = self._process
        self._process = None
        self.job = None
        if process:
            process.kill()
            process.join(patience)


class Jobs:
    """Answers have a process to themselves; all other jobs share a second. Callbacks run inside `poll`."""

    def __init__(self, tell: Callable[[Words], None], report_fault: Callable[[str], None]) -> None:
        self._tell = tell
        self._report_fault = report_fault
        self._jobs: list[Job] = []
        self._answering = _Lane()
        self._making = _Lane()

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    def is_running(self, job: Job) -> bool:
        return job in (self._answering.job, self._making.job)

    def warm_up(self) -> None:
        self._answering.warm_up()

    def submit(self, job: Job) -> Job:
        self._jobs.append(job)
        self._schedule()
        return job

    def cancel(self, job: Job | None) -> None:
        if job in self._jobs:
            self._jobs.remove(job)
            self._schedule()

    def poll(self) -> bool:
        """Passes on what the workers have sent, and stops jobs at their limit. Returns whether anything happened."""
        has_news = False
        for lane in (self._answering, self._making):
            while job := lane.job:
                news = lane.take_news()
                if news is None and not lane.is_late:
                    break
                has_news = True
                if isinstance(news, Advanced):
                    job.progress = news.share
                else:
                    self._end(lane, job, news)
        self._schedule()
        self._making.stop_if_idle()
        return has_news

    def close(self) -> None:
        self._jobs.clear()
        for lane in (self._answering, self._making):
            lane.stop(_ENDING_SECONDS)

    def _end(self, lane: _Lane, job: Job, news: Done | Refused | Crashed | None) -> None:
        """Without news, the job has run out of time."""
        self._jobs.remove(job)
        lane.end_job()
        match news:
            case Done(answer):
                job.on_done(answer)
                return
            case Refused(cause):
                self._tell(cause)
            case Crashed(trace):
                lane.stop()
                self._report_fault(trace)
            case None:
                lane.stop()
                if job.too_slow:
                    self._tell(job.too_slow)
        job.on_failed()

    def _schedule(self) -> None:
        self._answering.take_most_urgent([job for job in self._jobs if job.urgency is Urgency.ANSWER])
        self._making.take_most_urgent([job for job in self._jobs if job.urgency is not Urgency.ANSWER])
