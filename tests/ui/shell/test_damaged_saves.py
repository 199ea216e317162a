"""A damaged save is reported and kept, and lost progress is rebuilt."""

import shutil
import threading

import pytest

from game.content.packs import levels
from game.modes.puzzles import NewBoardMode
from game.modes.registry import mode_of_entry
from game.play.game import Game
from game.play.mode import GeneratedBoard
from game.play.puzzle_pool import PuzzleSpec
from game.storage.attempts import SavedPuzzle
from game.storage.folder import Folder
from game.storage.game_file import game_file
from game.storage.save_file import FORMAT_VERSION
from game.storage.store import Store
from game.ui.commands import Command
from game.ui.routes import Route
from game.ui.shell.app import App
from tests.player import Player, until


@pytest.mark.parametrize("pattern", ["progress.toml", "games/*.toml"])
@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: "", "damaged"),
        (lambda text: text[: text.rindex("\n", 0, len(text) // 2) + 1], "damaged"),
        (lambda text: text.replace(f"version = {FORMAT_VERSION}", "version = 99"), "newer"),
    ],
    ids=["empty", "cut off", "newer"],
)
def test_a_bad_save_is_reported_and_kept(player, home, pattern, damage, words):
    player.mark(*player.moves_left()[0])
    player.close()
    (path,) = home.glob(pattern)
    content = damage(path.read_text())
    path.write_text(content)
    player.reopen()
    assert words in player.told
    player.solve()
    player.close()
    assert content in [each.read_text() for each in path.parent.glob(f"{path.name}*")]


@pytest.mark.parametrize(
    ("right", "wrong", "field"),
    [
        ('label = "easy"', 'label = "eesy"', "label"),
        ('mode = "endless"', 'mode = "daily"', "label"),
        ('mode = "endless"', 'mode = "practice"', "mode"),
        ("done = 0", "done = 4", "done"),
        ("helped = false", 'helped = "no"', "helped"),
        ("helped = false", "halped = false", "halped"),
        ("moves = '''\n", "moves = '''\n9,9=1\n", "moves"),
        ('changed_at = ""', 'changed_at = "noon"', "changed_at"),
        ('start = "', 'start = "?', "start"),
        ("shakashaka", "sudoku", "puzzle"),
    ],
)
def test_a_bad_field_is_named_and_its_file_set_aside(player, home, right, wrong, field):
    player.go(Route.BOARD, GeneratedBoard(NewBoardMode("easy"), PuzzleSpec("shakashaka", 5, 5, "easy")))
    player.wait_for(lambda: player.game.mode == NewBoardMode("easy"))
    path = home / "games" / f"{player.game.puzzle.key}.toml"
    player.close()
    path.write_text(damaged := path.read_text().replace(right, wrong))
    player.reopen()
    assert f"field '{field}'" in player.told
    assert path.with_name(f"{path.name}.damaged-1").read_text() == damaged


def test_stars_are_rebuilt_after_a_replay(player, home):
    key = player.game.puzzle.key
    player.wait(7)
    player.solve()
    player.press("Play again")
    before = player.progress
    player.close()
    (home / "progress.toml").write_text("")
    shutil.rmtree(home / "backup")
    player.reopen()
    progress = player.progress
    assert (progress.stars, progress.best_seconds) == ({key: 3}, before.best_seconds)
    assert progress.wins == before.wins


def test_many_games_are_rebuilt_once_behind_a_live_window(home, monkeypatch):
    (home / "games").mkdir(parents=True)
    for entry in levels("shakashaka"):
        game = Game(entry.level.puzzle, mode_of_entry(entry), stars=2)
        save = SavedPuzzle((game,))
        (home / "games" / f"{entry.key}.toml").write_bytes(game_file(entry.key).text(save))
    may_go_on = threading.Event()
    read_names = []
    read = Folder.read

    def slow_read(folder, name):
        if name.startswith("games/") and threading.current_thread() is not threading.main_thread():
            read_names.append(name)
            may_go_on.wait()
        return read(folder, name)

    monkeypatch.setattr(Folder, "read", slow_read)
    app = App(Store(home), (800, 600))
    try:
        app.start(Route.HOME)
        app.catch_up()
        until(lambda: read_names)
        app.step([], 0)
        assert app.controls.find((Command.JOURNEY, None))
        assert not app.store.progress.stars
    finally:
        may_go_on.set()
    until(lambda: app.store.progress.stars, lambda: app.step([], 0))
    app.close()
    read_names.clear()
    player = Player(home, start=Route.HOME)
    assert (sum(player.progress.stars.values()), read_names) == (2 * len(levels("shakashaka")), [])
    player.close()
