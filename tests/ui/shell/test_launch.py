import sys

import pygame

from game.cli import main
from game.storage.store import Store
from game.ui.scenes.menus.title import TitleScene
from game.ui.scenes.play.play import PlayScene
from game.ui.shell.app import App


def run_with(monkeypatch, deed, puzzle="shakashaka/3/2/b.h"):
    def run(app):
        app.step([], 0)
        deed(app)

    monkeypatch.setattr(App, "run", run)
    return main([puzzle])


def test_a_puzzle_named_on_the_command_line_is_played(monkeypatch):
    shown = []
    assert run_with(monkeypatch, lambda app: shown.append(app.scenes.top.game.puzzle.blank)) == 0
    assert shown == ["#??#??"]


def test_without_a_console_a_bad_puzzle_is_refused_in_the_window(monkeypatch):
    told = []
    monkeypatch.setattr(sys, "stderr", None)
    assert (
        run_with(
            monkeypatch,
            lambda app: told.extend(str(notice.words) for notice in app.context.notices.shown),
            "missing.txt",
        )
        == 0
    )
    assert "cannot be read" in told[0]


def test_an_unexpected_error_saves_logs_and_tells_where(monkeypatch, home, capsys):
    def fail(app):
        app.scenes.top.game.play([(1, "2")])
        raise ZeroDivisionError

    boxes = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _, message, **__: boxes.append(message))
    assert run_with(monkeypatch, fail) == 1
    assert "ZeroDivisionError" in (home / "error.log").read_text()
    assert str(home / "error.log") in boxes[0]
    assert "Traceback" not in capsys.readouterr().err
    store = Store(home)
    assert store.load_game(store.progress.current).marks == "#2?#??"


def test_the_game_opens_on_its_title_unless_a_setting_says_otherwise(monkeypatch):
    scenes = []

    def run(app):
        scenes.append(type(app.scenes.top))
        app.store.change_settings(starts_on_board=True)

    monkeypatch.setattr(App, "run", run)
    assert [main([]), main([])] == [0, 0]
    assert scenes == [TitleScene, PlayScene]


def test_a_board_of_any_pack_opens_at_once_and_without_a_notice(monkeypatch):
    shown = []
    for address in ("heyawake:3", "journey:30", "showpieces:2"):
        run_with(
            monkeypatch, lambda app: shown.append((app.scenes.top.entry.address, app.context.notices.shown)), address
        )
        assert shown[-1] == (address, [])
