"""A picture stands wherever a PUZZLE does."""

import subprocess
import sys

import pytest

from game.cli import main
from game.content.packs import level_numbered
from tests.drawn import png_of
from tests.paths import ROOT


@pytest.mark.parametrize("level", ["shakashaka:70", "heyawake:70"])
def test_a_render_is_solved_like_its_level(answers, tmp_path, capsys, level):
    path = str(tmp_path / "board.png")
    assert main(["render", level, "--out", path]) == 0
    capsys.readouterr()
    assert answers("solve", path) == answers("solve", level)


def test_a_reading_in_doubt_is_refused_with_its_cells(tmp_path, capsys):
    puzzle = level_numbered("heyawake", 70).puzzle
    path = tmp_path / "no suffix"
    path.write_bytes(png_of(puzzle, texts=puzzle.clue_texts | {puzzle.cols + 2: "K"}))
    assert main(["solve", str(path)]) == 2
    out, err = capsys.readouterr()
    assert not out
    assert err.endswith("In doubt: row 2, column 3.\n")


def test_nothing_loads_numpy_or_pillow_before_a_picture_arrives():
    script = "import sys, game.cli.sources, game.workshop.door; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "game.workshop.photos.worker_jobs" in loaded
    assert not {"numpy", "PIL"} & set(loaded)
