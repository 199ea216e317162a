"""The pictures that the reader is measured on, each with the puzzle that it shows."""

import json
import math
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PIL import Image

from game.formats.puzzlink import write_link
from game.formats.record import read_record
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, SHADED, UNDECIDED, as_rows, changed
from game.rules.puzzle import Puzzle
from tools.photos import cameras
from tools.photos.boards import MARGIN, draw_board
from tools.photos.fonts import HELD_OUT, font_files
from tools.photos.looks import LOOKS, PLAYED_LOOKS, Look, svg_of
from tools.photos.pages import draw_page
from tools.photos.styles import Style, random_style, with_random_marks
from tools.published import Published


class Shot(NamedTuple):
    data: bytes
    marks: str  # Those that it shows.
    is_whole: bool = True  # If a part of the puzzle is cropped or hidden, the only right answer is a doubt.


class Case(NamedTuple):
    name: str
    puzzle: Puzzle
    shot: Shot


Drawer = Callable[[Published, Random], Shot]


def _pitch(puzzle: Puzzle, random: Random, least: float, most: float, widest: float) -> float:
    return random.uniform(least, min(most, widest / max(puzzle.rows, puzzle.cols)))


def _half_solved(source: Published, random: Random, *, has_empty_marks: bool = True) -> str:
    """The solving has spread from one cell, and may hold up to three wrong marks."""
    puzzle = source.puzzle
    start = puzzle.grid.place(random.randrange(puzzle.grid.size))
    cells = [cell for cell, mark in enumerate(puzzle.blank) if mark == UNDECIDED]
    cells.sort(key=lambda cell: math.dist(start, puzzle.grid.place(cell)) + random.uniform(0, 4))
    done = cells[: round(len(cells) * min(random.uniform(0.2, 1.1), 1))]
    marks = {cell: source.solution[cell] for cell in done}
    for cell in random.sample(done, min(random.choice([0, 0, 1, 3]), len(done) // 8)):
        marks[cell] = random.choice((kind_of(puzzle).pieces + EMPTY).replace(marks[cell], ""))
    shown = changed(puzzle.blank, marks.items())
    return shown if has_empty_marks else shown.replace(EMPTY, UNDECIDED)


def _screen_style(source: Published, random: Random) -> Style:
    return random_style(random, font_files(HELD_OUT), _pitch(source.puzzle, random, 18, 70, 1100), on_paper=False)


def screenshot(source: Published, random: Random) -> Shot:
    page = draw_page(source.puzzle, source.solution, _screen_style(source, random), random)
    return Shot(cameras.screenshot(page, random), source.puzzle.blank)


def played_screenshot(source: Published, random: Random) -> Shot:
    puzzle = source.puzzle
    style = replace(with_random_marks(_screen_style(source, random), random), anywhere_in_room=False)
    marks = _half_solved(source, random, has_empty_marks=bool(style.sign or style.tint))
    hides_a_number = puzzle.rooms and not style.piece_ink and any(marks[cell] == SHADED for cell in puzzle.clue_texts)
    return Shot(cameras.screenshot(draw_page(puzzle, None, style, random, marks), random), marks, not hides_a_number)


def _on_paper(camera: Callable[[Image.Image, Style, Random], bytes], source: Published, random: Random) -> Shot:
    style = random_style(random, font_files(HELD_OUT), _pitch(source.puzzle, random, 28, 80, 1400), on_paper=True)
    return Shot(camera(draw_page(source.puzzle, source.solution, style, random), style, random), source.puzzle.blank)


photo = partial(_on_paper, cameras.photo)
scan = partial(_on_paper, cameras.scan)


def _output(*command: str | Path, given: bytes = b"") -> bytes:
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout


def _any_look(looks: dict[str, Look], puzzle: Puzzle, random: Random) -> Look:
    return random.choice([look for look in looks.values() if look.width * max(puzzle.rows, puzzle.cols) < 2200])


def odd_look(source: Published, random: Random) -> Shot:
    puzzle = source.puzzle
    svg = svg_of(puzzle, puzzle.blank, _any_look(LOOKS, puzzle, random), random)
    return Shot(_output("rsvg-convert", given=svg.encode()), puzzle.blank)


def played_look(source: Published, random: Random) -> Shot:
    look = _any_look(PLAYED_LOOKS, source.puzzle, random)
    marks = _half_solved(source, random, has_empty_marks=bool(look.sign) or look.tint != "none")
    return Shot(_output("rsvg-convert", given=svg_of(source.puzzle, marks, look, random).encode()), marks)


def cropped(source: Published, random: Random) -> Shot:
    """A board, played or not, loses rows or columns. Half of the cuts are along a line, and hard to see."""
    puzzle = source.puzzle
    style = with_random_marks(_screen_style(source, random), random)
    marks = _half_solved(source, random, has_empty_marks=bool(style.sign or style.tint))
    marks = random.choice([marks, puzzle.blank])
    board = draw_board(puzzle, style, puzzle.clue_texts, marks)
    cuts = [0.0] * 4  # Left, top, right and bottom.
    for side in random.sample(range(4), random.choice([1, 1, 1, 2])):
        cells = random.choice([1, 1, 2]) + random.choice([random.uniform(-0.05, 0.05), random.uniform(-0.5, 0.5)])
        cuts[side] = round(MARGIN * style.pitch) + min(cells, min(puzzle.rows, puzzle.cols) / 3) * style.pitch
    part = board.crop((cuts[0], cuts[1], board.width - cuts[2], board.height - cuts[3]))
    return Shot(cameras.screenshot(part, random), marks, is_whole=False)


def pzprjs(folder: Path, source: Published, random: Random, *, is_played: bool) -> Shot:
    puzzle = source.puzzle
    marks = _half_solved(source, random) if is_played else puzzle.blank
    query = write_link(puzzle).partition("?")[2].replace("heyawacky", "heyawake")
    size = str(round(_pitch(puzzle, random, 20, 60, 1100)))
    svg = _output("node", Path(__file__).with_name("pzpr.js"), folder.absolute(), query, marks, size)
    return Shot(_output("rsvg-convert", "--background-color=white", given=svg), marks)


def _own_output(source: Published, command: str, name: str, *flags: str) -> bytes:
    with TemporaryDirectory() as folder:
        record, out = Path(folder, "puzzle.json"), Path(folder, name)
        record.write_text(json.dumps(source.record), encoding="utf-8")
        _output(sys.executable, Path(__file__).parents[2] / "main.py", command, record, "--out", out, *flags)
        return out.read_bytes()


def own_render(source: Published, random: Random) -> Shot:
    return Shot(_own_output(source, "render", "board.png"), source.puzzle.blank)


def played_render(source: Published, random: Random) -> Shot:
    marks = _half_solved(source, random)
    rows = "/".join(as_rows(marks, source.puzzle.cols))
    return Shot(_own_output(source, "render", "board.png", f"--marks={rows}"), marks)


def own_print(source: Published, random: Random) -> Shot:
    booklet = _own_output(source, "print", "board.pdf", *random.choice([[], ["--ink-saver"]]))
    dots_an_inch = str(random.choice([100, 150, 200]))
    return Shot(_output("pdftoppm", "-png", "-singlefile", "-r", dots_an_inch, "-", given=booklet), source.puzzle.blank)


def drawn_cases(name: str, draw: Drawer, sources: list[Published], count: int, seed: str) -> Iterator[Case]:
    for number in range(count):
        random = Random(f"{seed} {name} {number}")
        source = random.choice(sources)
        yield Case(f"{name}-{number}", source.puzzle, draw(source, random))


def collected_cases(folder: Path) -> Iterator[Case]:
    """Real pictures, whose expected.jsonl has a record with a `file` for each."""
    for record in map(json.loads, (folder / "expected.jsonl").read_text(encoding="utf-8").splitlines()):
        puzzle = read_record(record)
        yield Case(record["file"], puzzle, Shot((folder / record["file"]).read_bytes(), puzzle.blank))
