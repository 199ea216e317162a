"""A picture of a puzzle is read as that puzzle, or with a doubt."""

import io
import json
from dataclasses import replace
from random import Random

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageOps

from game.content.packs import levels
from game.data import TEXT_FONT
from game.formats.record import read_record
from game.rules.puzzle import PuzzleError
from game.workshop.photos.decoding import decode
from game.workshop.photos.reader import read_photo
from game.workshop.photos.reading import Doubt
from tests.corpus import FOLDER
from tests.drawn import drawn
from tools.photos import cameras
from tools.photos.boards import MARGIN
from tools.photos.pages import write_text
from tools.photos.styles import BLACK, WHITE, Style

COLLECTED = FOLDER.parent / "people" / "pictures"
PITCH = 36
TRIANGLES = levels("shakashaka")[60]
ROOMS = levels("heyawake")[60]
both_families = pytest.mark.parametrize("level", [TRIANGLES, ROOMS], ids=["shakashaka", "heyawake"])


def readings(picture, corners=None):
    return read_photo(decode(picture if isinstance(picture, bytes) else cameras.encoded(picture)), corners)


def sure_puzzles(picture, corners=None):
    return [None if reading.doubt else reading.puzzle for reading in readings(picture, corners)]


def side_by_side(*boards):
    page = Image.new("RGB", (sum(board.width + PITCH for board in boards), max(each.height for each in boards)), WHITE)
    left = 0
    for board in boards:
        page.paste(board, (left, 0))
        left += board.width + PITCH
    return page


def middle_of(puzzle, cell):
    row, col = puzzle.grid.place(cell)
    return (MARGIN + col + 0.5) * PITCH, (MARGIN + row + 0.5) * PITCH


@both_families
@pytest.mark.parametrize(
    "style",
    [
        {"dashes": 5, "line": BLACK},
        {"paper": (200, 200, 200), "line": BLACK, "pitch": 20, "thin": 0.05, "thick": 0.15, "snapped": True},
        {"page": BLACK, "paper": BLACK, "ink": WHITE, "block": WHITE, "block_ink": (150, 150, 150)},
        {"in_corner": True, "digit_height": 0.3, "pitch": 50},
    ],
    ids=["dashed", "small and grey", "inverted", "numbers in corners"],
)
def test_a_screenshot_is_read_in_any_style(level, style):
    assert sure_puzzles(drawn(level.puzzle, **style)) == [level.puzzle]


def test_the_shapes_of_the_rooms_tell_a_heyawacky():
    puzzle = levels("heyawacky")[60].puzzle
    assert sure_puzzles(drawn(puzzle)) == [puzzle]


@both_families
def test_a_tilted_photo_in_uneven_light_is_read(level):
    photo = cameras.photo(drawn(level.puzzle), Style(TEXT_FONT), Random(3))
    assert sure_puzzles(photo) == [level.puzzle]


def test_a_small_board_is_read_from_a_steep_angle():
    puzzle = next(entry.puzzle for entry in levels("heyawake") if entry.puzzle.rows == entry.puzzle.cols == 6)
    board = drawn(puzzle, pitch=80)
    side = board.width
    # The far edge is 0.7 of the near one, and the board two thirds as high as it is wide.
    lean = (1 / 0.7, 0.32, -0.15 / 0.7 * side, 0, 2.14, 0, 0, 0.64 / side)
    seen = board.transform(board.size, Image.Transform.PERSPECTIVE, lean, Image.Resampling.BICUBIC, fillcolor=WHITE)
    assert sure_puzzles(seen) == [puzzle]


@both_families
def test_oblong_cells_are_read(level):
    board = drawn(level.puzzle)
    assert sure_puzzles(board.resize((round(board.width * 1.45), board.height))) == [level.puzzle]


def test_a_photo_on_its_side_is_set_upright_with_or_without_its_tag():
    lying = drawn(ROOMS.puzzle).rotate(90, expand=True)
    tags = Image.Exif()
    tags[0x0112] = 6
    file = io.BytesIO()
    lying.save(file, "JPEG", exif=tags)
    assert decode(file.getvalue()).size == lying.size[::-1]
    assert sure_puzzles(file.getvalue()) == sure_puzzles(lying) == [ROOMS.puzzle]


def test_lines_on_a_transparent_page_are_read_whether_dark_or_light():
    ink = ImageOps.invert(drawn(ROOMS.puzzle).convert("L"))
    for tone in (0, 255):
        assert sure_puzzles(Image.merge("LA", [Image.new("L", ink.size, tone), ink])) == [ROOMS.puzzle]


@both_families
def test_the_solution_and_a_cut_off_board_beside_it_are_passed_over(level):
    board = drawn(level.puzzle)
    stump = drawn(levels(level.puzzle.kind)[61].puzzle).crop((0, 0, round(4.8 * PITCH), board.height))
    page = side_by_side(drawn(level.puzzle, level.level.solution), board, stump)
    assert sure_puzzles(page.crop((0, 0, page.width - PITCH, page.height))) == [level.puzzle]


def test_a_board_on_squared_paper_is_found_by_its_frame():
    puzzle = ROOMS.puzzle
    paper = drawn(
        read_record({"kind": "shakashaka", "grid": ["." * (puzzle.cols + 4)] * (puzzle.rows + 4)}), frame=0.03
    )
    board = drawn(puzzle)
    rim = round(MARGIN * PITCH) - 2
    paper.paste(ImageOps.crop(board, rim), (2 * PITCH + rim, 2 * PITCH + rim))
    assert sure_puzzles(paper) == [puzzle]


def test_walls_of_black_cells_do_not_hide_the_board():
    top = [".....#....", ".....#....", "..######..", "..#....#..", "###....###"]
    rows = top + top[::-1]
    puzzle = read_record({"kind": "shakashaka", "grid": rows})
    assert [reading.puzzle for reading in readings(drawn(puzzle))] == [puzzle]


def test_a_page_of_puzzles_gives_each_in_order():
    puzzles = [entry.puzzle for entry in levels("heyawake")[60:62]]
    assert sure_puzzles(side_by_side(*(drawn(each, pitch=300 / each.cols) for each in puzzles))) == puzzles


@both_families
def test_a_blotted_number_is_a_doubt_at_its_cell(level):
    cell = next(iter(level.puzzle.clue_texts))
    x, y = middle_of(level.puzzle, cell)
    picture = drawn(level.puzzle)
    ImageDraw.Draw(picture).ellipse((x - 11, y - 11, x + 11, y + 11), BLACK if level is ROOMS else WHITE)
    (reading,) = readings(picture)
    assert reading.doubt
    assert reading.doubtful >> cell & 1


def test_a_missing_number_is_not_made_up():
    puzzle = ROOMS.puzzle
    (reading,) = readings(drawn(puzzle, texts=dict(list(puzzle.clue_texts.items())[:1])))
    assert reading.puzzle == replace(puzzle, numbers=puzzle.numbers[:1])
    assert reading.doubt is Doubt.SEVERAL_SOLUTIONS


def test_a_clear_number_is_not_changed_to_make_the_puzzle_work():
    puzzle = ROOMS.puzzle
    cell = next(iter(puzzle.clue_texts))
    (reading,) = readings(drawn(puzzle, texts=puzzle.clue_texts | {cell: "47"}))
    assert reading.puzzle.clue_texts[cell] == "47"
    assert reading.doubt is Doubt.NO_SOLUTION


@both_families
def test_a_board_that_is_cut_off_is_in_doubt(level):
    picture = drawn(level.puzzle)
    (reading,) = readings(picture.crop((0, 0, picture.width - 0.7 * PITCH, picture.height)))
    assert reading.doubt is Doubt.CUT_OFF


@both_families
def test_corners_need_only_be_about_right(level):
    picture = drawn(level.puzzle)
    assert sure_puzzles(picture, ((0.01, 0.04), (0.98, 0.01), (0.96, 0.99), (0.03, 0.97))) == [level.puzzle]
    with pytest.raises(PuzzleError, match="enclose no board"):
        readings(picture, ((0.5, 0.5),) * 4)


def test_text_noise_and_squared_paper_hold_no_puzzle():
    text = Image.new("RGB", (600, 500), WHITE)
    write_text(text, Style(TEXT_FONT), Random(1))
    noise = Image.frombytes("L", (300, 300), Random(1).randbytes(90_000))
    paper = drawn(read_record({"kind": "shakashaka", "grid": ["." * 8] * 8}))
    for picture in (text, noise, paper, ImageChops.constant(noise, 0), Image.new("L", (1, 1)), noise.resize((900, 2))):
        assert readings(picture) == []


@pytest.mark.skipif(not COLLECTED.is_dir(), reason="the collected pictures belong to their authors, and are not here")
def test_the_collected_pictures_are_read():
    for record in map(json.loads, (COLLECTED / "expected.jsonl").read_text(encoding="utf-8").splitlines()):
        assert sure_puzzles((COLLECTED / record["file"]).read_bytes()) == [read_record(record)], record["file"]


def test_light_borders_among_dark_thin_lines_do_not_end_the_board():
    night = {"page": (16, 20, 24), "paper": (57, 66, 78), "line": (16, 20, 24), "ink": (240, 192, 64)}
    for entry in levels("heyawake")[200:204]:
        assert sure_puzzles(drawn(entry.puzzle, thin=0.07, thick=0.07, **night)) == [entry.puzzle]


def test_an_apps_cursor_is_never_taken_for_a_room_in_silence():
    puzzle = levels("heyawake")[200].puzzle
    for cell in range(0, puzzle.grid.size, 7):
        picture = drawn(puzzle, pitch=PITCH)
        x, y = middle_of(puzzle, cell)
        frame = (x - PITCH / 2, y - PITCH / 2, x + PITCH / 2, y + PITCH / 2)
        ImageDraw.Draw(picture, "RGBA").rectangle(frame, (255, 200, 60, 70), "red", width=3)
        assert sure_puzzles(picture) in ([puzzle], [None]), cell
