"""The pictures that the reader is measured on, each with the puzzle that it shows."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.formats.puzzlink import write_link
from game.formats.record import read_record
from game.rules.puzzle import Puzzle
from tools.photos import cameras
from tools.photos.fonts import HELD_OUT, font_files
from tools.photos.looks import LOOKS, svg_of
from tools.photos.pages import draw_page
from tools.photos.styles import random_style
from tools.published import Published

Drawer = Callable[[Published, Random], bytes]


@dataclass(frozen=True)
class Case:
    name: str
    data: bytes
    puzzle: Puzzle


def _pitch(puzzle: Puzzle, random: Random, least: float, most: float, widest: float) -> float:
    return random.uniform(least, min(most, widest / max(puzzle.rows, puzzle.cols)))


def screenshot(source: Published, random: Random) -> bytes:
    style = random_style(random, font_files(HELD_OUT), _pitch(source.puzzle, random, 18, 70, 1100), on_paper=False)
    return cameras.screenshot(draw_page(source.puzzle, source.solution, style, random), random)


def photo(source: Published, random: Random) -> bytes:
    style = random_style(random, font_files(HELD_OUT), _pitch(source.puzzle, random, 28, 80, 1400), on_paper=True)
    return cameras.photo(draw_page(source.puzzle, source.solution, style, random), style, random)


def scan(source: Published, random: Random) -> bytes:
    style = random_style(random, font_files(HELD_OUT), _pitch(source.puzzle, random, 28, 80, 1400), on_paper=True)
    return cameras.scan(draw_page(source.puzzle, source.solution, style, random), style, random)


def _output(*command: str | Path, given: bytes = b"") -> bytes:
    return subprocess.run(command, input=given, stdout=subprocess.PIPE, check=True).stdout


def odd_look(source: Published, random: Random) -> bytes:
    puzzle = source.puzzle
    looks = [look for look in LOOKS.values() if look.width * max(puzzle.rows, puzzle.cols) < 2200]
    return _output("rsvg-convert", given=svg_of(puzzle, random.choice(looks), random).encode())


def pzprjs(folder: Path) -> Drawer:
    def draw(source: Published, random: Random) -> bytes:
        query = write_link(source.puzzle).partition("?")[2].replace("heyawacky", "heyawake")
        size = str(round(_pitch(source.puzzle, random, 20, 60, 1100)))
        svg = _output("node", Path(__file__).with_name("pzpr.js"), folder.absolute(), query, size)
        return _output("rsvg-convert", "--background-color=white", given=svg)

    return draw


def _own_output(source: Published, command: str, name: str, *flags: str) -> bytes:
    with TemporaryDirectory() as folder:
        record, out = Path(folder, "puzzle.json"), Path(folder, name)
        record.write_text(json.dumps(source.record), encoding="utf-8")
        _output(sys.executable, Path(__file__).parents[2] / "main.py", command, record, "--out", out, *flags)
        return out.read_bytes()


def own_render(source: Published, random: Random) -> bytes:
    return _own_output(source, "render", "board.png")


def own_print(source: Published, random: Random) -> bytes:
    booklet = _own_output(source, "print", "board.pdf", *random.choice([[], ["--ink-saver"]]))
    return _output("pdftoppm", "-png", "-singlefile", "-r", str(random.choice([100, 150, 200])), "-", given=booklet)


def drawn_cases(name: str, draw: Drawer, sources: list[Published], count: int, seed: str) -> Iterator[Case]:
    for number in range(count):
        random = Random(f"{seed} {name} {number}")
        source = random.choice(sources)
        yield Case(f"{name}-{number}", draw(source, random), source.puzzle)


def collected_cases(folder: Path) -> Iterator[Case]:
    """Real pictures, whose expected.jsonl has a record with a `file` for each."""
    for record in map(json.loads, (folder / "expected.jsonl").read_text(encoding="utf-8").splitlines()):
        yield Case(record["file"], (folder / record["file"]).read_bytes(), read_record(record))
