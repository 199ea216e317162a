import ast
import shutil
from pathlib import Path

import game
from game.cli import main
from game.modes.registry import SAVED_MODES
from game.ui.commands import Command
from game.ui.routes import Route
from tests.modes.warm_up import WarmUpMode


def test_a_saved_way_to_play_takes_one_file_and_one_line(player, home, capsys, monkeypatch):
    monkeypatch.setitem(SAVED_MODES, WarmUpMode.name, WarmUpMode)  # The one line.
    player.go(Route.BOARD, WarmUpMode(1).board_of("shakashaka"))
    player.wait_for(lambda: player.game.mode == WarmUpMode(1))
    assert str(player.board.titles()[1]).startswith("Warm-up 1")
    player.solve()
    player.press("Next board")
    player.wait_for(lambda: player.game.mode == WarmUpMode(2))
    player.mark(player.game.marks.index("?"), ".")
    marks = player.game.marks
    player.reopen(Route.HOME)
    player.press(Command.PUZZLES)
    assert (player.game.mode, player.game.marks) == (WarmUpMode(2), marks)
    player.press("Undo")
    player.solve()
    player.close()
    (home / "progress.toml").unlink()
    shutil.rmtree(home / "backup")
    player.reopen(Route.HOME)
    assert list(player.progress.stars.values()) == [3, 3]
    assert main(["progress"]) == 0
    assert "warm-up 2" in capsys.readouterr().out


def asks_for_a_mode(node):
    """Whether it compares something with one mode, by its class or by its name."""
    is_a_question = isinstance(node, ast.Compare | ast.pattern) or (
        isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("isinstance", "issubclass")
    )
    words = {mode.__name__ for mode in SAVED_MODES.values()} | {"mode.name", "mode.label"}
    return is_a_question and any(word in ast.unparse(node) for word in words)


def test_only_the_reader_of_saves_asks_which_mode_is_on():
    source = Path(game.__file__).parent
    asking = {
        path.relative_to(source).as_posix()
        for path in source.rglob("*.py")
        if any(map(asks_for_a_mode, ast.walk(ast.parse(path.read_bytes()))))
    }
    assert asking == {"storage/game_file.py"}
