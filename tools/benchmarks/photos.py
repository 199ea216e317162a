"""What a photo costs: a whole command, with its start, in processor time."""

import io
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil
from PIL import Image

from game.content.packs import levels
from game.data import TEXT_FONT
from tools.benchmarks.figures import ROOT, Row
from tools.benchmarks.processes import processor_seconds
from tools.photos import cameras
from tools.photos.boards import draw_board
from tools.photos.pages import write_text
from tools.photos.styles import WHITE, Style
from tools.published import Published

_RUNS = 3


def _seconds_to_read(data: bytes) -> float:
    with TemporaryDirectory() as folder:
        path = Path(folder, "puzzle")
        path.write_bytes(data)
        before = processor_seconds([psutil.Process()])
        for _run in range(_RUNS):
            subprocess.check_output([sys.executable, "main.py", "convert", str(path), "--to", "record"], cwd=ROOT)
        return (processor_seconds([psutil.Process()]) - before) / _RUNS


def _page(size: tuple[int, int], board: Image.Image) -> Image.Image:
    page = Image.new("RGB", size, WHITE)
    write_text(page, Style(TEXT_FONT), Random(1))
    page.paste(board, ((page.width - board.width) // 2, (page.height - board.height) // 2))
    return page


def _enlarged(photo: bytes, size: tuple[int, int]) -> bytes:
    """It gets grain of its own, which is what makes a photo slow to decode."""
    smooth = Image.open(io.BytesIO(photo)).resize(size, Image.Resampling.BILINEAR)
    return cameras.encoded(Image.blend(smooth, Image.effect_noise(size, 40), 0.1).convert("RGB"), 90)


def pictures(_: list[Published]) -> Iterator[Row]:
    puzzle = levels("heyawake")[100].puzzle
    style = Style(TEXT_FONT, pitch=700 // max(puzzle.rows, puzzle.cols))
    board = draw_board(puzzle, style, puzzle.clue_texts)
    photo = cameras.photo(_page((1400, 1000), board), style, Random(1))
    seconds = _seconds_to_read(_enlarged(photo, (4000, 3000)))
    typed = _seconds_to_read(b"1..\n#..\n")
    yield Row("Reading a 12-megapixel photo", f"{seconds:.2f} s", f"a typed puzzle: {typed:.2f} s", "3 s", seconds <= 3)
