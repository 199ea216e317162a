"""Labelled glyphs for training. They are drawn on boards, spoilt, and cut out by the reader's own code."""

import io
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from game.formats.building import neighbour_pairs, rooms_from_borders, triangle_puzzle
from game.rules.marks import EMPTY, SHADED, UNDECIDED
from game.rules.puzzle import Puzzle
from game.workshop.photos.glyphs import glyphs_of, inks_of
from game.workshop.photos.lattice import Lattice
from game.workshop.photos.numbers import NO_NUMBER
from game.workshop.photos.pyramid import Floats, Pyramid
from tools.photos.boards import MARGIN, draw_board
from tools.photos.cameras import encoded, exposed, screenshot
from tools.photos.styles import SIGNS, Style, random_style, with_random_marks

_SIDE = 8
_OTHER_LETTERS = "AAASSSSEFHKMNPRVWYaekmnw??#%=<>-/"


def _random_puzzle(random: Random) -> Puzzle:
    if random.random() < 0.3:
        return triangle_puzzle(_SIDE, _SIDE, "".join(random.choices("#.", (3, 2), k=_SIDE**2)))
    borders = {pair for pairs in neighbour_pairs(_SIDE, _SIDE) for pair in pairs if random.random() < 0.55}
    return rooms_from_borders("heyawacky", _SIDE, _SIDE, borders)


def _random_text(random: Random) -> str:
    """Numbers are about as common as in puzzles, but each is seen often enough."""
    choices = [
        str(random.randint(0, 4)), str(random.randint(0, 9)), str(random.randint(10, 29)), str(random.randint(10, 99)),
        random.choice(_OTHER_LETTERS), random.choice("012345") + random.choice("SA"), "",
    ]  # fmt: skip
    return random.choices(choices, (22, 38, 12, 9, 5, 1, 13))[0]


def _scribble(board: Image.Image, cell: int, style: Style, random: Random) -> None:
    """Draws what is neither a number nor a sign."""
    pen = ImageDraw.Draw(board)
    row, col = divmod(cell, _SIDE)

    def at(x: float, y: float) -> tuple[float, float]:
        return (MARGIN + col + x) * style.pitch, (MARGIN + row + y) * style.pitch

    shape = random.choice(["triangle", "stroke", "hatching", "nothing", "nothing"])
    if shape == "hatching":
        pen.line([at(random.uniform(0.1, 0.9), random.uniform(0.1, 0.9)) for _ in range(12)], style.ink, 1)
    elif shape == "triangle":
        pen.polygon(random.sample([at(0, 0), at(0, 1), at(1, 0), at(1, 1)], 3), style.block)
    elif shape == "stroke":
        pen.line([at(0.1, random.random()), at(0.9, random.random())], style.ink, random.randint(1, 2))


def _board_samples(random: Random, fonts: Sequence[Path]) -> tuple[Floats, NDArray[np.int64]]:
    on_paper = random.random() < 0.5
    pitch = random.uniform(22, 56) if on_paper else random.choice([random.uniform(14, 28), random.uniform(20, 56)])
    style = random_style(random, fonts, pitch, on_paper=on_paper)
    if pitch > 18 and random.random() < 0.15:
        style = replace(style, in_corner=True, digit_height=random.uniform(0.3, 0.5))
    elif not on_paper and random.random() < 0.08:  # Plotting libraries write small numbers in large cells.
        style = replace(style, pitch=random.uniform(50, 80), in_corner=False, digit_height=random.uniform(0.12, 0.3))
    puzzle = _random_puzzle(random)
    texts = {cell: _random_text(random) for cell in range(_SIDE**2)}
    marks = puzzle.blank
    if not on_paper and random.random() < 0.6:
        style = with_random_marks(style, random)
        style = replace(style, piece_ink=style.piece_ink or style.paper, sign=style.sign or random.choice(SIGNS))
        choices = UNDECIDED + 3 * EMPTY + (SHADED if puzzle.rooms else "")
        marks = "".join(random.choice(choices) if mark == UNDECIDED else mark for mark in marks)
        texts = {cell: text if text.isdigit() and random.random() < 0.85 else "" for cell, text in texts.items()}
    board = draw_board(puzzle, style, {cell: text for cell, text in texts.items() if text}, marks)
    for cell, text in texts.items():
        if not text and marks == puzzle.blank:
            _scribble(board, cell, style, random)
    if on_paper:
        data = encoded(exposed(board.convert("L"), style.pitch, random), random.randint(50, 92))
    else:
        data = screenshot(board, random)
    picture = Image.open(io.BytesIO(data)).convert("L")
    noise = np.random.default_rng(random.getrandbits(32))
    spots = np.stack(np.meshgrid(np.arange(_SIDE + 1.0), np.arange(_SIDE + 1.0)), axis=-1)
    spots = spots + noise.normal(0, random.uniform(0, 0.025), spots.shape) + noise.normal(0, 0.015, 2)
    lattice = Lattice((round(MARGIN * style.pitch) + spots * style.pitch) * picture.width / board.width)
    inks = inks_of(np.asarray(lattice.straightened(Pyramid(picture)), np.float32))
    glyphs = glyphs_of(inks.ink)[0]
    numbers = [int(text) if text.isdigit() else NO_NUMBER for text in texts.values()]
    return glyphs, np.array([numbers, [mark == EMPTY for mark in marks]], np.int64).T


def samples(fonts: Sequence[Path], boards: int, seed: int) -> tuple[Floats, NDArray[np.int64]]:
    """Each label is a number, and 1 or 0 for whether the cell has a sign for empty."""
    random = Random(seed)
    glyphs, labels = zip(*(_board_samples(random, fonts) for _ in range(boards)))
    return np.concatenate(glyphs), np.concatenate(labels)
