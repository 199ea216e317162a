"""What a picture costs. Each case is a whole command, with its start, in processor time."""

import io
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from PIL import Image

from game.content.packs import levels
from game.data import TEXT_FONT
from tools.benchmarks.figures import ROOT, Row
from tools.photos import cameras
from tools.photos.boards import draw_board
from tools.photos.pages import write_text
from tools.photos.styles import WHITE, Style
from tools.published import Published

_RUNS = 3
_MOST_MEGABYTES = 500
# A child's peak memory starts at that of its parent, so a small process starts the command.
_WATCHER = """
import resource, subprocess, sys
status = subprocess.run(sys.argv[1:], capture_output=True).returncode
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000)
"""


def _cost(data: bytes, status: int) -> tuple[float, float]:
    """The seconds and the megabytes."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "picture")
        path.write_bytes(data)
        command = [sys.executable, "-c", _WATCHER, sys.executable, os.fspath(ROOT / "main.py"), "convert", str(path)]
        runs = [subprocess.check_output([*command, "--to", "record"]).split() for _ in range(_RUNS)]
    if any(int(run[0]) != status for run in runs):
        raise RuntimeError(f"The command did not end with status {status}.")
    return median(float(run[1]) for run in runs), max(float(run[2]) for run in runs)


def _page(size: tuple[int, int], board: Image.Image | None = None) -> Image.Image:
    page = Image.new("RGB", size, WHITE)
    write_text(page, Style(TEXT_FONT), Random(1))
    if board:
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
    large_photo = _enlarged(photo, (4000, 3000))
    cases = (
        ("Reading a screenshot of 1920x1080", cameras.encoded(_page((1920, 1080), board)), 0, 1),
        ("Reading a 12-megapixel photo", large_photo, 0, 3),
        ("Reading a 50-megapixel photo", _enlarged(photo, (8160, 6120)), 0, 3),
        ("Refusing a screenshot of text", cameras.encoded(_page((1920, 1080))), 2, 1),
        ("Refusing a 12-megapixel photo that is cut short", large_photo[:-100_000], 2, 1),
        ("Refusing 100 megapixels", cameras.encoded(Image.new("1", (10_000, 10_000))), 2, 1),
    )
    start = _cost(b"1..\n#..\n", status=0)[0]
    for what, data, status, most_seconds in cases:
        seconds, megabytes = _cost(data, status)
        yield Row(
            what, f"{seconds:.2f} s, {megabytes:.0f} MB", f"a typed puzzle: {start:.2f} s",
            f"{most_seconds} s, {_MOST_MEGABYTES} MB", seconds <= most_seconds and megabytes <= _MOST_MEGABYTES,
        )  # fmt: skip
