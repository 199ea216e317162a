"""Work in the background holds nothing up, and its faults cost the player nothing."""

import subprocess
import sys

import psutil
import pytest
import tomli_w

from game.background.jobs import Jobs, Urgency
from game.modes.puzzles import NewBoardMode
from game.play.mode import GeneratedBoard
from game.play.puzzle_pool import PuzzleSpec
from game.ui.routes import Route
from tests import work
from tests.boards import open_board
from tests.paths import FIXTURES, ROOT
from tests.player import until

SLOW_TO_GRADE = FIXTURES / "slow-to-grade.json"

NEW_BOARD = GeneratedBoard(NewBoardMode("easy"), PuzzleSpec("heyawake", 6, 6, "easy"))


def replace_work(patch, urgency, other_work):
    """Every job of this urgency that is submitted from now on does the other work."""
    submit = Jobs.submit

    def submit_replaced(jobs, job):
        if job.urgency is urgency:
            job.work = other_work
        return submit(jobs, job)

    patch.setattr(Jobs, "submit", submit_replaced)


def break_answers(patch):
    replace_work(patch, Urgency.ANSWER, work.fail)


def break_spare_time_work(patch):
    replace_work(patch, Urgency.SPARE_TIME, work.fail)


def break_writing(patch):
    patch.setattr(tomli_w, "dumps", work.fail)


@pytest.mark.parametrize(
    ("breakage", "deed"),
    [
        (break_answers, lambda player: player.press("Hint")),
        (break_answers, lambda player: player.press("Check")),
        (break_answers, lambda player: player.paste(open_board(4, 4))),
        (break_spare_time_work, lambda player: player.paste("shakashaka/3/2/b.h")),
        (break_spare_time_work, lambda player: player.go(Route.BOARD, NEW_BOARD)),
        (break_writing, lambda player: player.mark(player.game.marks.rindex("?"), ".")),
    ],
    ids=["hint", "check", "solving", "grading", "making", "saving"],
)
def test_an_error_in_the_background_is_told_and_logged(player, home, monkeypatch, breakage, deed):
    player.settle()
    player.app.store.flush()
    with monkeypatch.context() as patch:
        breakage(patch)
        deed(player)
        player.wait_for(lambda: "Something went wrong" in player.told)
    assert not player.session.is_thinking
    player.mark(player.game.marks.index("?"), ".")
    marks = player.game.marks
    player.reopen()
    assert player.game.marks == marks != player.game.puzzle.blank
    assert (home / "error.log").read_text().count("ZeroDivisionError: on purpose") == 1


def test_a_new_board_does_not_wait_for_a_grading(player, monkeypatch):
    player.settle()
    with monkeypatch.context() as patch:
        replace_work(patch, Urgency.SPARE_TIME, work.never_end_on)
        player.paste("shakashaka/3/2/b.h")
        player.wait_for(lambda: player.session.analysis.verdict)  # The grading is submitted with it.
    player.solve()  # A won board's grading goes on when it is left.
    player.go(Route.BOARD, NEW_BOARD)
    player.wait_for(lambda: player.game.mode == NEW_BOARD.mode)
    assert player.app.context.jobs.is_busy
    assert "too long" not in player.told


_GRADE_FOR_EVER = """
import os, pathlib, sys, pygame
from tests.player import Player
player = Player(pathlib.Path(os.environ["SHAKAWAKE_HOME"]))
player.send(pygame.DROPFILE, file=sys.argv[1])
player.wait_for(lambda: player.game.puzzle.cols > 50 and player.session.analysis.verdict)
print(player.app.context.jobs.is_busy, flush=True)
player.settle()
"""


def test_workers_end_with_a_killed_game():
    command = [sys.executable, "-c", _GRADE_FOR_EVER, SLOW_TO_GRADE]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as game:
        try:
            assert game.stdout.readline() == "True\n"
            process = psutil.Process(game.pid)
            until(lambda: sum(each.cpu_times().user > 0.5 for each in process.children()) >= 1)
            until(lambda: len(process.children()) >= 2)
            workers = process.children()
        finally:
            game.kill()

    def has_ended(worker):
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    until(lambda: all(map(has_ended, workers)), seconds=20)
