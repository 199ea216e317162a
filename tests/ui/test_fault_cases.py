"""Faults that must cost the player nothing, each through real events. The numbers go on from the players' cases."""

import errno
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import psutil
import pygame
import pytest

from game.content.packs import levels
from game.formats.record import write_record
from game.generate import generator
from game.play import analysis, puzzle_pool, session
from game.play.game import Game, Mode
from game.play.scoring import par_seconds
from game.rules.kinds import KINDS
from game.rules.puzzle import PuzzleError
from game.rules.tiers import TIERS
from game.storage import merging, store
from game.storage.folder import Folder
from game.storage.saves import Save, save_type
from game.storage.store import Store
from game.ui.commands import Command
from game.ui.routes import Resume
from game.ui.scenes.play.play import PlayScene
from game.ui.shell.app import App
from game.words import _
from tests import work
from tests.boards import open_board
from tests.player import Player, until

TESTS = Path(__file__).resolve().parents[1]
SLOW_TO_GRADE = TESTS / "fixtures" / "slow-to-grade.json"


@pytest.fixture
def second(player, home):
    """Another copy of the game, on the same board."""
    player.open_level("Shakashaka", 200)
    player.app.store.flush()
    second = Player(home)
    assert second.game.puzzle == player.game.puzzle
    yield second
    second.close()


def open_endless(player, *choices):
    player.press("Menu", "Endless", *choices, "Next")
    player.wait_for(lambda: isinstance(player.scene, PlayScene))


def test_28_an_idle_copy_erases_neither_moves_nor_settings(player, second):
    for move in player.moves_left()[:5]:
        player.mark(*move)
    marks = player.game.marks
    key = player.game.puzzle.key
    player.press("Menu", "Settings", "Dark")
    player.close()
    second.wait(6)
    second.press("Menu", "Settings", "Hide the clock")
    second.reopen()
    settings = second.app.store.settings
    assert (second.game.marks, second.game.done, second.app.store.progress.unfinished) == (marks, 5, [key])
    assert (settings.theme, settings.hide_clock) == ("dark", True)


def test_28_an_idle_copy_does_not_take_a_win_back(player, second):
    key = player.game.puzzle.key
    player.solve()
    player.close()
    second.wait(6)
    second.close()
    assert Store(player.home).load_game(key).stars == 3


def test_28_the_moves_of_both_copies_stay(player, second):
    moves = player.moves_left()[:6]
    for at, move in enumerate(moves):
        copy = (player, second)[at % 2]
        copy.mark(*move)
        copy.app.store.flush()
    second.close()
    player.reopen()
    assert all(player.game.marks[cell] == mark for cell, mark in moves)


def test_29_a_hint_on_a_board_without_a_white_cell(player):
    player.paste("shakashaka/2/2/....")
    assert "no cell to fill" in str(player.hint().text)


@pytest.mark.parametrize(
    ("module", "function", "deed"),
    [
        (session, "hint_for", lambda player: player.press("Hint")),
        (session, "wrong_marks", lambda player: player.press("Check")),
        (analysis, "solve", lambda player: player.paste(open_board(4, 4))),
        (analysis, "grade", lambda player: player.paste("shakashaka/3/2/b.h")),
        (puzzle_pool, "make", lambda player: player.press("Menu", "Endless", "Next")),
        (merging, "_with_win", lambda player: player.mark(player.game.marks.rindex("?"), ".")),
    ],
    ids=["hint", "check", "solving", "grading", "making", "saving"],
)
def test_29_an_error_in_the_background_is_told_and_logged(player, home, monkeypatch, module, function, deed):
    with monkeypatch.context() as patch:
        patch.setattr(module, function, work.fail)
        deed(player)
        player.wait_for(lambda: "Something went wrong" in player.told)
    if player.can_press("Back"):
        player.press("Back")
    assert not player.session.is_thinking
    player.mark(player.game.marks.index("?"), ".")
    marks = player.game.marks
    player.reopen()
    assert player.game.marks == marks != player.game.puzzle.blank
    assert (home / "error.log").read_text().count("ZeroDivisionError: on purpose") == 1


@pytest.mark.parametrize(
    ("right", "wrong", "field"),
    [
        ('label = "easy"', 'label = "eesy"', "label"),
        ('mode = "endless"', 'mode = "daily"', "label"),
        ('mode = "endless"', 'mode = "practice"', "mode"),
        ("done = 0", "done = 4", "done"),
        ("helped = false", 'helped = "no"', "helped"),
        ("helped = false", "halped = false", "halped"),
        ("moves = []", 'moves = ["9,9=1"]', "moves"),
        ('start = "', 'start = "?', "start"),
        ("shakashaka", "sudoku", "puzzle"),
    ],
)
def test_30_a_bad_field_is_named_and_its_file_set_aside(player, home, right, wrong, field):
    open_endless(player, "5×5")
    path = home / "games" / f"{player.game.puzzle.key}.toml"
    player.close()
    path.write_text(damaged := path.read_text().replace(right, wrong))
    player.reopen()
    assert f"field '{field}'" in player.told
    assert path.with_name(f"{path.name}.damaged-1").read_text() == damaged


_HOLD_THE_LOCK = (
    "import sys, filelock; lock = filelock.FileLock(sys.argv[1]); lock.acquire(); print(flush=True); input()"
)


@pytest.mark.parametrize("is_let_go", [True, False])
def test_31_a_held_lock_stops_no_click_and_loses_no_move(player, home, is_let_go):
    player.open_level("Shakashaka", 200)
    player.app.store.flush()
    command = [sys.executable, "-c", _HOLD_THE_LOCK, home / "lock"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        try:
            holder.stdout.readline()
            for move in player.moves_left()[:5]:
                player.mark(*move)
            key = player.game.puzzle.key
            assert (player.game.done, Store(home).load_game(key).done) == (5, 0)
            player.wait_for(lambda: "holds its lock" in player.told)
            if is_let_go:
                holder.kill()
                player.wait_for(lambda: "Saving works again" in player.told)
            else:
                player.close()
            assert Store(home).load_game(key).done == 5
        finally:
            holder.kill()


def test_31_a_disk_that_does_not_answer_stops_no_frame(player, monkeypatch):
    answers = threading.Event()
    read = Folder.read
    game = player.game
    monkeypatch.setattr(Folder, "read", lambda *arguments: answers.wait() and read(*arguments))
    monkeypatch.setattr(player, "step", player.app.step)
    try:
        player.mark(*player.moves_left()[0])
        player.keys("G", "9", "9", "Enter")
        player.mark(*player.moves_left()[0])
        assert (player.game, game.done) == (game, 2)
    finally:
        answers.set()
    player.wait_for(lambda: player.board.entry.number == 99)


def full_disk(*_arguments):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_32_a_setting_is_saved_once_there_is_space(player, home, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        player.press("Menu", "Settings", "Dark")
        player.wait_for(lambda: "No space left" in player.told)
    player.wait_for(lambda: "Saving works again" in player.told)
    assert Store(home).settings.theme == "dark"
    assert not list(home.glob("*.tmp"))


@pytest.mark.parametrize("call", ["replace", "read_bytes"])
def test_32_a_file_that_is_held_for_a_moment_is_saved_after_it(player, home, monkeypatch, call):
    player.app.store.flush()
    refusals = [PermissionError(errno.EACCES, "Access is denied")] * 2
    real = getattr(Path, call)

    def held(*arguments):
        if refusals:
            raise refusals.pop()
        return real(*arguments)

    monkeypatch.setattr(Path, call, held)
    player.mark(*player.moves_left()[0])
    until(lambda: not refusals)
    until(lambda: Store(home).load_game(player.game.puzzle.key).done == 1)


def test_32_a_failed_export_leaves_no_file(player, home, monkeypatch):
    monkeypatch.setattr(Path, "write_bytes", lambda path, data: (path.touch(), full_disk()))
    player.press("Menu", "Share", "Save the record")
    assert "No space left" in player.told
    assert not list((home / "exports").iterdir())


def test_33_stars_are_rebuilt_after_a_replay(player, home):
    key = player.game.puzzle.key
    player.wait(7)
    player.solve()
    player.press("Play again")
    before = player.app.store.progress
    player.close()
    (home / "progress.toml").write_text("")
    player.reopen()
    progress = player.app.store.progress
    assert (progress.stars, progress.best_seconds) == ({key: 3}, before.best_seconds)
    assert progress.best_scores == before.best_scores != {}
    assert progress.totals | {"combo": before.totals["combo"]} == before.totals


def test_33_many_games_are_rebuilt_once_behind_a_live_window(home, monkeypatch):
    (home / "games").mkdir(parents=True)
    for entry in levels("shakashaka"):
        game = Game(entry.level.puzzle, Mode.LEVEL, stars=2)
        save = merging.merged(Save(game, ()), merging.Edit(None, game))
        (home / "games" / f"{entry.key}.toml").write_bytes(save_type(entry.key).text(save))
    may_go_on = threading.Event()
    scans = []
    scan = store.saved_games
    monkeypatch.setattr(store, "saved_games", lambda path: (scans.append(path), may_go_on.wait(), scan(path))[-1])
    app = App(Store(home), (800, 600))
    try:
        app.start(Resume())
        app.step([], 0)
        assert app.controls.find((Command.MENU, None))
        assert not app.store.progress.stars
    finally:
        may_go_on.set()
    until(lambda: app.store.progress.stars, lambda: app.step([], 0))
    app.close()
    player = Player(home)
    assert (sum(player.app.store.progress.stars.values()), len(scans)) == (1000, 1)
    player.close()


def test_34_every_unfinished_board_can_be_reached_after_a_restart(player):
    left = {}
    open_endless(player, "6×6")
    for go_on in (("New",), ("Menu", "Levels", "Heyawake", "Next"), ("New",)):
        player.mark(*player.moves_left()[0])
        left[player.game.puzzle.key] = player.game.marks
        player.press(*go_on)
        player.wait_for(lambda: isinstance(player.scene, PlayScene))
    player.reopen()
    for key, marks in left.items():
        player.press("Menu", "Unfinished", (Command.OPEN_SAVED, key))
        assert player.game.marks == marks
        player.solve()
    assert not player.app.store.progress.unfinished


def test_34_so_can_those_of_version_1(home):
    shutil.copytree(TESTS / "fixtures" / "version-1", home)
    player = Player(home)
    key = player.game.puzzle.key
    assert player.app.store.progress.unfinished == [key]
    player.close()


def test_35_a_daily_puzzle_does_not_wait_for_a_grading(player, monkeypatch):
    monkeypatch.setattr(analysis, "grade", work.never_end_on)
    player.paste("shakashaka/3/2/b.h")
    player.solve()  # A won board's grading goes on when it is left.
    player.press("Menu", "Daily", (Command.OPEN_DAILY, ("shakashaka", False)))
    player.wait_for(lambda: player.game.mode is Mode.DAILY)
    assert player.app.jobs.is_busy
    assert "too long" not in player.told


_GRADE_FOR_EVER = """
import os, pathlib, sys, pygame
from tests.player import Player
player = Player(pathlib.Path(os.environ["SHAKAWAKE_HOME"]))
player.send(pygame.DROPFILE, file=sys.argv[1])
player.wait_for(lambda: player.session.analysis.verdict)
print(player.app.jobs.is_busy, flush=True)
player.settle()
"""


def test_35_workers_end_with_a_killed_game():
    command = [sys.executable, "-c", _GRADE_FOR_EVER, SLOW_TO_GRADE]
    with subprocess.Popen(command, cwd=TESTS.parent, stdout=subprocess.PIPE, text=True) as game:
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


def mirrored_level(number):
    """So that it is no level of ours, and has to be graded."""
    record = write_record(levels("shakashaka")[number].puzzle)
    return record | {"grid": record["grid"][::-1]}


@pytest.mark.parametrize("then", ["stay", "leave", "restart"])
@pytest.mark.parametrize(("number", "difficulty", "stars"), [(0, 30, 2), (499, 60, 3)])
def test_37_a_win_before_the_grade_gets_the_stars_of_its_real_par(player, number, difficulty, stars, then):
    """A middling par would give the easy puzzle a star too many, and the hard one a star too few."""
    player.paste(mirrored_level(number))
    moves = player.moves_left()
    key = player.game.puzzle.key
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(player.app.jobs, "poll", lambda: False)
        player.wait(par_seconds(player.game.puzzle, difficulty))
        for move in moves:
            player.mark(*move)
        assert (player.game.is_won, player.session.analysis.grade) == (True, None)
        if then == "leave":
            player.press("Next")
        elif then == "restart":
            player.reopen()
    player.settle()
    player.close()
    kept = Store(player.home)
    assert kept.progress.stars[key] == kept.load_game(key).stars == stars
    assert kept.progress.totals["imported_wins"] == 1


@pytest.mark.parametrize("size", [(640, 100), (100, 480), (1, 1)])
def test_41_a_tiny_window_is_no_crash(player, size):
    places = ("Town", "Levels", "Daily", "Endless", "Rush", "My puzzles", "Share", "Settings", "Unfinished")
    for presses in (
        *(("Menu", place) for place in places),
        ("Rules",),
        ("Menu", "Home"),
        ("Statistics",),
        ("Rewards",),
    ):
        player.press(*presses)
        for new_size in (size, (800, 600)):
            player.app.window.native.size = new_size
            player.send(pygame.WINDOWSIZECHANGED)
            assert player.screenshot().width >= new_size[0]
        player.keys("Esc")
    player.press("Lucky pick")
    player.solve()
    assert player.game.is_won


@pytest.mark.parametrize("kind", KINDS)
def test_46_the_smallest_size_that_endless_offers_gives_a_puzzle(player, kind):
    for tier in (TIERS[0], TIERS[-1]):
        player.press("Menu", "Endless", (Command.KIND, kind), (Command.TIER, tier))
        size = min(each.item for each in player.app.controls.shown if each.command is Command.SIZE and each.action)
        player.press((Command.SIZE, size), "Next")
        player.wait_for(lambda: isinstance(player.scene, PlayScene))
        assert (player.game.puzzle.kind, player.game.puzzle.rows, player.game.label) == (kind, size[1], tier)


def test_46_an_unlucky_seed_is_followed_by_another(monkeypatch):
    seeds = []
    generate = generator.generate

    def unlucky_twice(*arguments):
        seeds.append(arguments[4])
        if len(seeds) < 3:
            raise PuzzleError(_("None was found."))
        return generate(*arguments)

    monkeypatch.setattr(generator, "generate", unlucky_twice)
    assert puzzle_pool.make(puzzle_pool.PuzzleSpec("heyawake", 5, 5, "easy", seed="1")).grade.tier == "easy"
    assert len(set(seeds)) == 3
