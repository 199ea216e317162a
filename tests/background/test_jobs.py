import os
from functools import partial

import psutil
import pytest

from game.background.jobs import Job, Jobs, Urgency
from tests import work
from tests.player import until


class Desk:
    """Notes all that the jobs report."""

    def __init__(self):
        self.told = []
        self.faults = []
        self.ended = []
        self.jobs = Jobs(lambda words: self.told.append(str(words)), self.faults.append)

    def submit(self, function, urgency=Urgency.SPARE_TIME, seconds=100, **more):
        failed = partial(self.ended.append, "failed")
        return self.jobs.submit(Job(function, self.ended.append, failed, urgency, seconds, **more))

    def wait_for(self, count):
        until(lambda: len(self.ended) >= count, self.jobs.poll)
        return self.ended

    def start_endless_job(self, urgency=Urgency.SPARE_TIME):
        """Returns the job, once it runs, and its process."""
        self.submit(os.getpid, urgency)
        process = psutil.Process(self.wait_for(1).pop())
        job = self.submit(work.never_end, urgency, reports=True)
        until(lambda: job.progress, self.jobs.poll)
        return job, process


@pytest.fixture
def desk():
    desk = Desk()
    yield desk
    desk.jobs.close()


def test_jobs_of_one_urgency_end_in_order(desk):
    for number in range(5):
        desk.submit(partial(pow, 2, number))
    assert desk.wait_for(5) == [1, 2, 4, 8, 16]
    assert not (desk.jobs.is_busy or desk.told or desk.faults)


def test_only_the_second_worker_ends_when_idle_and_it_comes_back(desk, monkeypatch):
    desk.submit(os.getpid, Urgency.ANSWER)
    answering = desk.wait_for(1).pop()
    desk.submit(os.getpid)
    making = desk.wait_for(1).pop()
    desk.submit(os.getpid)
    assert desk.wait_for(1).pop() == making
    monkeypatch.setattr("game.background.jobs.IDLE_SECONDS", 0)
    until(lambda: not psutil.pid_exists(making), desk.jobs.poll)
    desk.submit(partial(pow, 2, 5))
    assert desk.wait_for(1).pop() == 32
    desk.submit(os.getpid, Urgency.ANSWER)
    assert (desk.wait_for(1), desk.told, desk.faults) == ([answering], [], [])


def test_a_refusal_is_told_and_is_no_fault(desk):
    desk.submit(work.refuse)
    assert (desk.wait_for(1), desk.told, desk.faults) == (["failed"], ["That cannot be done."], [])


@pytest.mark.parametrize(
    ("function", "trace"),
    [(work.fail, "on purpose"), (work.die, "Error"), (work.unpicklable, "lambda"), (lambda: None, "lambda")],
    ids=["error", "death", "answer that cannot be sent", "work that cannot be sent"],
)
def test_a_fault_is_reported_and_the_next_job_is_done(desk, function, trace):
    desk.submit(function)
    desk.submit(partial(abs, -7))
    assert desk.wait_for(2) == ["failed", 7]
    (fault,) = desk.faults
    assert trace in fault


def test_a_job_is_stopped_at_its_limit(desk):
    desk.submit(work.never_end, seconds=0.2)
    desk.submit(partial(abs, -7))
    assert (desk.wait_for(2), desk.told) == (["failed", 7], ["That took too long, so it was stopped."])


@pytest.mark.parametrize("urgency", Urgency)
def test_cancelling_ends_the_process_and_calls_nothing(desk, urgency):
    job, process = desk.start_endless_job(urgency)
    desk.jobs.cancel(desk.submit(work.fail, urgency))
    desk.jobs.cancel(job)
    until(lambda: not process.is_running())
    desk.submit(partial(abs, -7), urgency)
    assert (desk.wait_for(1), desk.faults) == ([7], [])


@pytest.mark.parametrize("urgency", [Urgency.ANSWER, Urgency.AWAITED])
def test_a_more_urgent_job_goes_first_and_the_other_still_ends(desk, tmp_path, urgency):
    slow = desk.submit(partial(work.end_once_there_is, tmp_path / "sign"), reports=True)
    until(lambda: slow.progress, desk.jobs.poll)
    desk.submit(partial(abs, -7), urgency)
    assert desk.wait_for(1) == [7]
    (tmp_path / "sign").touch()
    assert desk.wait_for(2) == [7, "ended"]


def test_a_job_can_become_urgent_while_it_waits(desk):
    desk.start_endless_job()
    desk.submit(partial(abs, -7)).urgency = Urgency.AWAITED
    assert desk.wait_for(1) == [7]


def test_a_process_that_died_while_idle_is_replaced(desk):
    desk.submit(os.getpid)
    process = psutil.Process(desk.wait_for(1).pop())
    process.kill()
    # A process shows as a zombie while its other threads are still ending.
    until(lambda: not process.is_running() or (process.status(), process.num_threads()) == (psutil.STATUS_ZOMBIE, 1))
    desk.submit(partial(abs, -7))
    assert (desk.wait_for(1), desk.faults) == ([7], [])


def test_closing_ends_the_processes(desk):
    process = desk.start_endless_job()[1]
    desk.jobs.close()
    assert not process.is_running()
