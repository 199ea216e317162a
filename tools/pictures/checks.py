"""What a drawing must meet, and a quick estimate of whether boards can be set on it."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from fontTools.ttLib import TTFont

from game.content.drawings import Drawing, Translations
from game.data import DISPLAY_FONT, TEXT_FONT
from game.languages import languages
from game.rules.grid import cell_set, cells_in
from game.rules.kinds import KINDS, Family
from tools.pictures.glass import Glass, is_large
from tools.pictures.rooms import GlassCutter, has_published_rooms
from tools.pictures.triangles import GlassPacker

SIDES = range(7, 15)
COLOURS = range(3, 8)
LEAST_SUBJECT = 0.3
MOST_LIKENESS = 0.88
_MOVEMENT = re.compile(r"rock|bob|hop|(?:blink|glow|drift) ([A-Za-z])")
_SAMPLES = 24  # Along each side.
# A board that can be solved needs more black cells, or loses some purity, so the estimates must leave room.
_MOST_ESTIMATED_BLACK = 0.2
_LEAST_ESTIMATED_PURITY = 0.825


def subject_share(drawing: Drawing) -> float:
    quarters = "".join(drawing.cells)
    return sum(letter not in drawing.background for letter in quarters) / len(quarters)


@cache
def _glyphs() -> set[str]:
    text, display = (set(TTFont(path).getBestCmap()) for path in (TEXT_FONT, DISPLAY_FONT))
    return set(map(chr, text & display))


def name_faults(names: Translations) -> Iterator[str]:
    by_language = dict(names.by_language)
    for language in languages():
        if not by_language.get(language):
            yield f"it has no name in the language {language}"
        elif lacking := set(by_language[language]) - _glyphs():
            yield f"the fonts lack {''.join(sorted(lacking))}"


def drawing_faults(drawing: Drawing) -> Iterator[str]:
    yield from name_faults(drawing.names)
    used = set("".join(drawing.cells))
    if drawing.cols not in SIDES or drawing.rows not in SIDES:
        yield f"its sides must be from {SIDES[0]} to {SIDES[-1]} cells"
    if len(set(drawing.palette.values())) not in COLOURS or len(drawing.palette) not in COLOURS:
        yield f"it must have {COLOURS[0]} to {COLOURS[-1]} colours"
    if odd := used ^ set(drawing.palette):
        yield f"these letters are only in the rows or only in the palette: {' '.join(sorted(odd))}"
    if not all(re.fullmatch("#[0-9a-f]{6}", colour) for colour in drawing.palette.values()):
        yield "a colour is not written as #rrggbb, in small letters"
    if not drawing.background or not set(drawing.background) <= used:
        yield "its background must be some of its letters"
    if subject_share(drawing) < LEAST_SUBJECT:
        yield f"its subject covers less than {LEAST_SUBJECT:.0%}"
    movement = _MOVEMENT.fullmatch(drawing.movement)
    if not movement or movement[1] not in (None, *used):
        yield "its movement is none of: rock, bob, hop, blink X, glow X, drift X"


@cache
def _sampled(drawing: Drawing) -> list[int]:
    """Stretches a drawing to a square, and returns for each colour the set of the sample points that have it."""
    points: dict[str, list[int]] = {}
    for point, (down, across) in enumerate(product(range(_SAMPLES), repeat=2)):
        # The points lie off centre, so as to miss the diagonals.
        row, y = divmod((down + 0.45) * drawing.rows / _SAMPLES, 1)
        col, x = divmod((across + 0.52) * drawing.cols / _SAMPLES, 1)
        side = (0 if x + y < 1 else 1) if x > y else (3 if x + y < 1 else 2)
        points.setdefault(drawing.cells[int(row) * drawing.cols + int(col)][side], []).append(point)
    return [cell_set(each) for each in points.values()]


@cache
def _both_ways(drawing: Drawing) -> tuple[list[int], list[int]]:
    return _sampled(drawing), _sampled(drawing.mirrored())


def likeness(one: Drawing, other: Drawing) -> float:
    """Returns the share of each that the other matches, once stretched, mirrored and recoloured as suits best."""
    best = 0
    for colours in _both_ways(other):
        overlaps = [[(mine & theirs).bit_count() for theirs in colours] for mine in _sampled(one)]
        best = max(best, min(sum(map(max, overlaps)), sum(map(max, zip(*overlaps)))))
    return best / _SAMPLES**2


class Estimate(NamedTuple):
    figures: str
    fault: str | None = None


def _triangle_estimate(glass: Glass) -> Estimate:
    packing = GlassPacker(glass, Random(0)).annealed(steps_a_cell=25)
    black = packing.black.bit_count() / glass.grid.size
    figures = f"black {black:.0%}, large shapes {sum(map(is_large, packing.shapes))}"
    if black <= _MOST_ESTIMATED_BLACK:
        return Estimate(figures)
    places = (glass.grid.place(cell) for cell in cells_in(glass.always_black))
    forced = " ".join(f"r{row + 1}c{col + 1}" for row, col in places) or "none"
    return Estimate(figures, f"over {_MOST_ESTIMATED_BLACK:.0%} black cells; split cells that must be black: {forced}")


def estimate(glass: Glass, kind: str) -> Estimate:
    grid = glass.grid
    if KINDS[kind].family is Family.TRIANGLES:
        return _triangle_estimate(glass)
    if kind == "starwacky":
        is_fit = grid.rows == grid.cols <= KINDS[kind].largest_side
        return Estimate("stars", None if is_fit else "Starwacky needs a square")
    plan = GlassCutter(glass, KINDS[kind], Random(0)).annealed(steps_a_cell=25)
    purity = glass.purity(plan)
    is_fit = kind != "heyawake" or (purity >= _LEAST_ESTIMATED_PURITY and has_published_rooms(plan))
    fault = f"under {_LEAST_ESTIMATED_PURITY:.1%} purity; it needs fewer split cells, or larger blocks of one colour"
    return Estimate(f"purity {purity:.1%}", None if is_fit else fault)
