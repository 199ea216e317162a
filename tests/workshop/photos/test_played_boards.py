"""A screenshot of a board that is being played gives the puzzle with its marks, or says why not."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from PIL import ImageDraw

from game.cli import main
from game.content.packs import level_numbered, levels
from game.formats.record import read_record
from game.rules.marks import EMPTY, SHADED, UNDECIDED, as_rows, changed
from tests.drawn import drawn
from tools.photos.boards import MARGIN
from tools.photos.cameras import encoded
from tools.photos.styles import BLACK, WHITE

IMAGES = Path(__file__).with_name("images")
PITCH = 36
TRIANGLES = levels("shakashaka")[120]
ROOMS = levels("heyawake")[150]
both_families = pytest.mark.parametrize("entry", [TRIANGLES, ROOMS], ids=["shakashaka", "heyawake"])


@pytest.fixture
def converted(tmp_path, capsys):
    """Gives the exit status of `convert --to record`, each puzzle with its marks, and what was said."""

    def convert(image):
        if not isinstance(image, Path):
            (path := tmp_path / "image.png").write_bytes(encoded(image))
        capsys.readouterr()
        status = main(["convert", str(image if isinstance(image, Path) else path), "--to", "record"])
        out, said = capsys.readouterr()
        records = map(json.loads, out.splitlines())
        return status, [(read_record(record), "".join(record.get("marks", []))) for record in records], said

    return convert


def half_solved(entry):
    """The first mark for empty gives way to a wrong piece."""
    half = entry.puzzle.grid.size // 2
    marks = entry.level.solution[:half] + entry.puzzle.blank[half:]
    wrong = next(cell for cell, mark in enumerate(marks) if mark == EMPTY and cell not in entry.puzzle.clue_texts)
    return changed(marks, [(wrong, SHADED if entry.puzzle.rooms else "1")])


@both_families
@pytest.mark.parametrize(
    "style",
    [
        {"tint": (160, 255, 160)},
        {"sign": "dot", "piece": BLACK},
        {"sign": "cross", "sign_size": 0.3, "sign_colour": (30, 150, 30), "in_corner": True, "digit_height": 0.3},
        {"sign": "dot", "tint": (255, 235, 130), "piece": (50, 60, 100), "piece_inset": 0.1},
        {"paper": (200, 200, 200), "tint": WHITE, "piece": (70, 70, 70)},
        {"page": BLACK, "paper": BLACK, "ink": WHITE, "block": WHITE, "block_ink": BLACK, "piece": (170, 170, 200),
         "piece_ink": BLACK, "sign": "dot", "sign_colour": (90, 220, 90)},
    ],
    ids=["green", "black with dots", "crosses", "inset", "grey until decided", "night"],
)  # fmt: skip
def test_a_half_solved_board_comes_with_its_marks_and_its_mistake(converted, entry, style):
    marks = half_solved(entry)
    assert converted(drawn(entry.puzzle, marks, **style)) == (0, [(entry.puzzle, marks)], "")


@both_families
def test_a_solved_board_is_read(converted, entry):
    solution = entry.level.solution
    assert converted(drawn(entry.puzzle, solution))[1] == [(entry.puzzle, solution.replace(EMPTY, UNDECIDED))]


@both_families
def test_the_wand_finds_the_mistake_in_our_own_picture(entry, tmp_path, capsys):
    marks, path = half_solved(entry), str(tmp_path / "board.png")
    assert main(["render", entry.address, "--marks=" + "/".join(as_rows(marks, entry.puzzle.cols)), "--out", path]) == 0
    capsys.readouterr()
    assert main(["hint", path, "--json"]) == 0
    hint = json.loads(capsys.readouterr().out)
    (wrong,) = (cell for cell, mark in enumerate(marks) if mark not in (UNDECIDED, entry.level.solution[cell]))
    assert (hint["technique"], hint["moves"][0][:2]) == ("mistake", [*entry.puzzle.grid.place(wrong)])


def test_coloured_rooms_are_no_marks(converted):
    puzzle = ROOMS.puzzle
    tinted = "".join(EMPTY if room % 2 else UNDECIDED for room in puzzle.room_ids)
    assert converted(drawn(puzzle, tinted, tint=(255, 225, 225)))[1] == [(puzzle, "")]


def test_the_game_asks_for_a_number_that_shading_may_hide(converted):
    puzzle, solution = ROOMS.puzzle, ROOMS.level.solution
    cell = next(cell for cell in puzzle.clue_texts if solution[cell] == SHADED)
    status, read, said = converted(drawn(puzzle, changed(puzzle.blank, [(cell, SHADED)]), piece=BLACK, piece_ink=None))
    row, col = puzzle.grid.place(cell)
    assert (status, read) == (2, [])
    assert f"hidden under the shading in the picture? In doubt: row {row + 1}, column {col + 1}." in said


@both_families
def test_pencil_marks_are_said_to_be_unreadable(converted, entry):
    image, random = drawn(entry.puzzle), Random(1)
    for cell, (mark, blank) in enumerate(zip(entry.level.solution, entry.puzzle.blank)):
        if mark not in (EMPTY, blank):
            row, col = entry.puzzle.grid.place(cell)
            stroke = [[(MARGIN + at + random.uniform(0.1, 0.9)) * PITCH for at in (col, row)] for _ in range(9)]
            ImageDraw.Draw(image).line(list(map(tuple, stroke)), (70, 70, 70), 2)
    status, read, said = converted(image)
    assert (status, read) == (2, [])
    assert "already played" in said


def test_a_board_cut_on_a_line_is_cut_off(converted):
    status, read, said = converted(IMAGES / "cut-on-a-line.png")
    assert (status, read) == (2, [])
    assert "cut off" in said


@pytest.mark.parametrize("kind", ["shakashaka", "heyawake"])
@pytest.mark.parametrize("beyond", [-2, 0, 1, 3, 8])
def test_no_side_can_be_cut_away_in_silence(converted, kind, beyond):
    board = drawn(level_numbered(kind, 40).puzzle)
    cut = round((MARGIN + 1) * PITCH) - beyond
    for left, top, right, bottom in ((cut, 0, 0, 0), (0, cut, 0, 0), (0, 0, cut, 0), (0, 0, 0, cut)):
        assert "cut off" in converted(board.crop((left, top, board.width - right, board.height - bottom)))[2]


@both_families
@pytest.mark.parametrize("spare", [0, 2, 5])
def test_a_close_crop_of_the_whole_board_is_not_cut_off(converted, entry, spare):
    board = drawn(entry.puzzle)
    cut = round(MARGIN * PITCH) - spare
    assert converted(board.crop((cut, cut, board.width - cut, board.height - cut)))[1] == [(entry.puzzle, "")]


def test_boards_of_two_sizes_are_both_given(converted):
    puzzles = [level_numbered("heyawake", number).puzzle for number in (12, 252)]
    assert converted(IMAGES / "two-sizes.png") == (0, [(puzzle, "") for puzzle in puzzles], "")


def test_a_begun_board_beside_an_example_is_given_too(converted):
    status, ((_example, no_marks), (begun, marks)), _said = converted(IMAGES / "begun-beside-an-example.png")
    assert (status, no_marks, begun.cols) == (0, "", 10)
    assert SHADED in marks


def test_a_cut_off_neighbour_is_mentioned(converted):
    board, other = drawn(ROOMS.puzzle), drawn(TRIANGLES.puzzle)
    page = board.crop((0, 0, board.width + round(5.8 * PITCH), max(board.height, other.height)))
    page.paste(WHITE, (0, 0, *page.size))
    page.paste(board)
    page.paste(other, (board.width + PITCH, 0))
    status, read, said = converted(page)
    assert (status, read) == (0, [(ROOMS.puzzle, "")])
    assert "left out" in said


def test_a_toolbar_is_no_row_of_the_board(converted):
    assert converted(IMAGES / "own-window.png") == (0, [(level_numbered("heyawake", 12).puzzle, "")], "")


def test_an_akichiwake_is_offered_as_one(converted):
    puzzle = replace(levels("akichiwake")[60].puzzle, title="")
    status, read, said = converted(drawn(puzzle))
    assert (status, read) == (0, [(puzzle, "")])
    assert "Akichiwake is a guess" in said


def test_an_odd_exif_tag_does_no_harm(converted):
    status, ((puzzle, _marks),), _said = converted(IMAGES / "odd-exif-tag.jpg")
    assert (status, puzzle.kind, puzzle.rows, puzzle.cols) == (0, "heyawake", 7, 7)
