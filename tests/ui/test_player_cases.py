"""What went wrong for players of other puzzle games, each through real events."""

import os
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pygame
import pytest

from game.formats.record import read_record
from game.rules.kinds import KINDS
from game.storage.folder import FORMAT_VERSION, Folder
from game.ui.commands import Command
from tests.boards import flat, open_board, room_record
from tests.corpus import PUZZLE_FILES, needs_corpus, records
from tests.player import LEFT, MIDDLE, RIGHT, Player

ROOT = Path(__file__).resolve().parents[2]


def test_1_a_diamond_is_drawn_round_its_empty_marks(player):
    player.paste(open_board(8, 8))
    diamond = flat("??21????/?2..1???/2....1??/3....4??/?3..4???/??34????")
    for cell, mark in sorted(enumerate(diamond), key=lambda move: move[1] != "."):
        if mark != "?":
            player.mark(cell, mark)
            assert not player.session.broken
    assert player.game.marks.startswith(diamond)


@pytest.mark.parametrize("kind", KINDS.values(), ids=list(KINDS))
@pytest.mark.parametrize("with_empties", [False, True])
def test_2_a_level_is_won_with_or_without_empty_marks(player, kind, with_empties):
    player.open_level(kind.title, 3)
    for cell, mark in sorted(player.moves_left(with_empties), key=lambda move: move[1] != "."):
        assert not player.game.is_won
        player.mark(cell, mark)
    assert player.game.stars == player.app.store.progress.stars[player.game.puzzle.key] == 3
    assert ("?" in player.game.marks) != with_empties
    assert player.board.panel.left > player.viewport.board.right
    assert player.board.panel.contains(player.control("Next").rect)


@pytest.mark.parametrize(
    ("line_rule", "is_legal", "words"), [("borders", False, "Border rule"), ("rooms", True, "Room rule")]
)
def test_3_a_run_out_of_a_u_and_back(player, written, line_rule, is_legal, words):
    player.paste(room_record("aba/aaa/aaa", (0, 0, 2), kind="heyawacky", line_rule=line_rule))
    player.press("Skip")
    assert any(text.startswith(words) for text in written(player))
    player.drag([player.point(0), player.point(2)], RIGHT)
    assert [each.rule for each in player.session.broken] == ([] if is_legal else ["long-run"])


def test_4_the_left_button_reaches_everything(player, written):
    player.open_level("Shakashaka", 1)
    cell = player.game.marks.index("?")
    player.press("Empty")
    player.click_at(player.point(cell))
    assert player.game.marks[cell] == "."
    player.press("Erase")
    player.click_at(player.point(cell))
    assert player.game.marks[cell] == "?"
    hint = player.hint()
    player.press("Why?")
    assert str(hint.pages[0].text) in written(player)


def test_5_a_fast_drag_that_ends_outside_the_window(player):
    player.paste(open_board(4, 15))
    player.mark(22, "2")
    for row, expected in ((0, "." * 15), (1, "." * 7 + "2" + "." * 7)):
        player.send(pygame.MOUSEBUTTONDOWN, pos=player.point(15 * row), button=MIDDLE)
        player.send(pygame.MOUSEMOTION, pos=player.point(15 * row + 14), buttons=(0, 1, 0))
        player.send(pygame.MOUSEBUTTONUP, pos=(2000, player.point(15 * row)[1]), button=MIDDLE)
        player.send(pygame.MOUSEMOTION, pos=player.point(31), buttons=(0, 0, 0))
        assert player.game.marks[15 * row :][:30] == expected + ("?" * 15 if row else "?" * 7 + "2" + "?" * 7)


def test_6_a_drag_is_one_step_of_undo(player):
    player.paste(open_board(4, 10))
    player.drag([player.point(cell) for cell in range(8)], RIGHT)
    player.press("Undo")
    assert player.game.marks.startswith("?" * 10)
    player.press("Redo")
    assert player.game.marks.startswith("." * 8 + "??")


def test_7_work_can_be_had_back(player):
    player.open_level("Shakashaka", 40)
    *most, (cell, mark) = player.moves_left()
    for move in [*most, (cell, "1" if mark != "1" else "2")]:
        player.mark(*move)
    work = player.game.marks
    for lose, regain in (
        (lambda: player.press("New"), ("Menu", "Unfinished", Command.OPEN_SAVED)),
        (lambda: player.press("Restart"), ("Undo",)),
        (lambda: player.press("Solution", "Show it"), ("Solution",)),
        (lambda: (player.press("Check"), player.settle(), player.press("Check")), ("Undo",)),
        (lambda: player.keys("G", "7", "Enter"), ("Menu", "Unfinished", Command.OPEN_SAVED)),
    ):
        lose()
        assert player.session.shown_marks != work
        player.press(*regain)
        assert player.session.shown_marks == work


_PLAY_AND_DIE = """
import os, pathlib, sys
from game.ui.commands import Command
from tests.player import Player
player = Player(pathlib.Path(os.environ["SHAKAWAKE_HOME"]))
player.open_level("Shakashaka", 300)
for move in player.moves_left()[:31]:
    player.wait(1)
    player.mark(*move)
player.press("Undo")
player.app.store.flush()
print(player.game.marks, flush=True)
os._exit(9)
"""


def test_8_a_killed_game_comes_back_from_another_folder(home, tmp_path, monkeypatch):
    marks = subprocess.run(
        [sys.executable, "-c", _PLAY_AND_DIE], cwd=ROOT, capture_output=True, text=True
    ).stdout.strip()
    monkeypatch.chdir(tmp_path)
    player = Player(home)
    assert (player.game.marks, player.game.done, player.game.shown_seconds) == (marks, 30, 30)
    assert player.can_press("Redo")
    player.press(*["Undo"] * 30)
    assert player.game.marks == player.game.puzzle.blank
    player.close()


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
def test_9_a_bad_save_is_reported_and_kept(player, home, pattern, damage, words):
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


def test_9_a_folder_that_cannot_be_written(player, home, monkeypatch):
    player.close()
    before = {path: path.read_bytes() for path in home.rglob("*.toml")}

    def refuse(*_, **__):  # File modes would not stop a test that runs as root.
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Folder, "write", refuse)
    player.reopen()
    player.solve()
    assert player.game.is_won
    player.wait_for(lambda: "cannot be saved" in player.told)
    player.close()
    assert {path: path.read_bytes() for path in home.rglob("*.toml")} == before


def test_10_a_hidden_mistake_is_shown_and_rewound(player):
    player.open_level("Shakashaka", 250)
    right = player.moves_left()
    player.mark(*right.pop())
    before = player.game.marks
    for wrong_cell, _ in right:
        player.mark(wrong_cell, ".")
        if not player.session.broken:
            break
        player.press("Undo")
    for move in right[-10:]:
        player.mark(*move)
    hint = player.hint()
    assert (hint.technique, hint.moves) == ("mistake", ((wrong_cell, "?"),))
    player.press("Rewind to before it")
    assert player.game.marks == before


@pytest.mark.parametrize("shaded", [(1, 3), (2, 0)])
def test_11_either_of_two_solutions_wins(player, shaded):
    player.paste({"kind": "heyawake", "rooms": [[0, 0, 0, 0], [1, 1, 1, 1]], "clues": [[0, 0, 2], [1, 0, 0]]})
    player.settle()
    assert "several solutions" in player.told
    player.mark(shaded[0], "#")
    player.press("Check")
    player.settle()
    assert player.session.wrong == []
    player.mark(shaded[1], "#")
    assert player.game.is_won


# Words that our message must hold, by the cause that the corpus gives.
_CAUSES = {
    "nothing": "Nothing was pasted", "not a puzzle": "not a puzzle", "genre": "nurikabe",
    "Penpa": "Penpa", "cut off": "cut off",
    "zero": "at least", "limit": "too large", "character": "'!'", "no number": "'ten'",
}  # fmt: skip


@needs_corpus
def test_12_every_pasted_line_opens_or_is_refused_by_name(player):
    by_id = {record["id"]: record for record in records(*PUZZLE_FILES)}
    for line in records("pasted"):
        player.keys("N")
        player.app.notices.shown.clear()
        before = player.game
        player.paste(line["paste"])
        if "same_as" in line:
            assert player.game.puzzle == read_record(by_id[line["same_as"]])
        else:
            assert player.game is before
            assert next(words for cause, words in _CAUSES.items() if cause in line["refused"]) in player.told


@pytest.mark.parametrize("theme", ["Light", "Dark", "High contrast"])
def test_13_states_differ_in_greyscale(player, theme):
    player.press("Menu", "Settings", theme, "Back")
    player.paste({"kind": "shakashaka", "grid": ["1.....", "......", "......", "...1.."]})

    def grey(cell):
        shot = pygame.transform.grayscale(player.screenshot())
        return pygame.surfarray.array_red(shot.subsurface(player.viewport.rect(cell))).astype(int)

    looks = {"undecided": grey(8), "clue": grey(0)}
    player.mark(1, "2")
    looks["met clue"] = grey(0)
    player.mark(6, "2")
    looks["error"] = grey(0)
    player.press("Undo")
    player.mark(17, ".")
    looks["empty"] = grey(17)
    looks["hint"] = grey(player.hint().moves[0][0])
    for one, other in combinations(looks, 2):
        assert (abs(looks[one] - looks[other]) > 60).mean() > 0.01, (one, other)


@pytest.mark.parametrize("scale", ["100%", "150%", "200%"])
def test_14_the_board_fits_and_corner_clicks_land_at_any_scale(player, scale):
    player.press("Menu", "Settings", scale, "Back")
    player.paste(open_board(12, 17))
    for size in ((1366, 768), (2560, 1440), (700, 900)):
        player.app.window.native.size = size
        player.send(pygame.WINDOWSIZECHANGED)
        board = player.viewport.board
        assert pygame.Rect((0, 0), size).contains(board)
        assert all(
            pygame.FRect((0, 0), size).contains([side * player.app.unit for side in each.rect])
            for each in player.app.controls.shown
        )
        for x in (board.left, board.right - 1):
            for y in (board.top, board.bottom - 1):
                player.click_at((x, y), LEFT)
        assert [player.game.marks[cell] for cell in (0, 16, 187, 203)] == ["2", "1", "3", "4"]
        player.press("Restart")


def test_15_without_a_sound_device_the_game_is_silent(home, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setitem(os.environ, "SDL_AUDIODRIVER", "no such device")
    player = Player(home)
    player.solve()
    assert player.game.is_won
    assert pygame.mixer.get_init() is None
    player.close()
