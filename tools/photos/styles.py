"""The ways in which sites, apps and papers draw a board."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

Colour = tuple[int, int, int]
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
SIGNS = ("dot", "dot", "dot", "square", "cross", "cross", "ring")


@dataclass(frozen=True)
class Style:
    """The default is plain print. Lengths other than `pitch` are shares of a cell's side."""

    font: Path
    pitch: float = 36  # The side of a cell in pixels.
    page: Colour = WHITE
    paper: Colour = WHITE
    ink: Colour = BLACK
    line: Colour = (120, 120, 120)
    block: Colour = BLACK
    block_ink: Colour = WHITE
    thin: float = 0.03
    thick: float = 0.1
    frame: float = 0.1
    dashes: int = 0  # In each side of a cell; 0 for a solid line.
    dash_share: float = 0.5
    lines_over_blocks: bool = False
    block_inset: float = 0
    digit_height: float = 0.55
    in_corner: bool = False
    corner_gap: float = 0.06
    anywhere_in_room: bool = False
    snapped: bool = False  # Whether lines keep to whole pixels.
    piece: Colour = (51, 51, 51)  # Of a player's triangles and shading.
    piece_inset: float = 0
    lines_over_pieces: bool = True
    piece_ink: Colour | None = WHITE  # Of a number on a shaded cell. None hides it.
    tint: Colour | None = None  # Of a cell that is marked as empty.
    sign: str = ""  # In such a cell: a dot, a square, a cross or a ring.
    sign_size: float = 0.15
    sign_colour: Colour = BLACK


def mixed(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(start + (end - start) * share) for start, end in zip(one, other))
    return red, green, blue


def _colour(random: Random, low: int, high: int) -> Colour:
    return random.randint(low, high), random.randint(low, high), random.randint(low, high)


def _coloured(style: Style, random: Random, on_paper: bool) -> Style:
    themes = ["plain", "plain", "tinted"] if on_paper else ["plain", "plain", "tinted", "grey", "dark"]
    theme = random.choice(themes)
    if theme == "dark":
        page = _colour(random, 0, 45)
        paper = random.choice([page, mixed(page, WHITE, random.uniform(0, 0.15))])
        ink = _colour(random, 200, 255)
    else:
        page = WHITE if theme == "plain" else _colour(random, 225, 255)
        paper = mixed(WHITE, BLACK, random.uniform(0.1, 0.28)) if theme == "grey" else random.choice([page, WHITE])
        ink = _colour(random, 0, 80) if theme == "tinted" else mixed(BLACK, WHITE, random.uniform(0, 0.15))
        if not on_paper and random.random() < 0.15:
            page = _colour(random, 20, 255)
    fade = random.choice([0, 0, 0, random.uniform(0, 0.55)])
    return replace(
        style,
        page=page,
        paper=paper,
        ink=ink,
        line=mixed(ink, paper, random.choice([0, random.uniform(0, 0.55 if on_paper or style.dashes else 0.8)])),
        block=mixed(ink, paper, fade),
        piece=mixed(mixed(ink, paper, fade), paper, 0.2),
        block_ink=ink if fade > 0.45 else mixed(paper, ink, random.choice([0, 0, 0, random.uniform(0, 0.3)])),
    )


def random_style(random: Random, fonts: Sequence[Path], pitch: float, *, on_paper: bool) -> Style:
    snapped = not on_paper and random.random() < 0.6
    thin = random.uniform(0.015, 0.045)
    thick = max(thin * random.uniform(2, 3.5), random.uniform(0.06, 0.13))
    if snapped:
        pitch = round(pitch)
        thin = max(1, round(thin * pitch)) / pitch
        thick = max(2 * thin, round(thick * pitch) / pitch)
    in_corner = pitch >= 24 and random.random() < 0.4
    style = Style(
        font=random.choice(fonts),
        pitch=pitch,
        thin=thin,
        thick=thick,
        frame=random.choice([thick, thick, thick * 1.3, thin]),
        dashes=random.choice([0, 0, random.randint(3, 8)]),
        dash_share=random.uniform(0.4, 0.7),
        lines_over_blocks=random.random() < 0.4,
        block_inset=random.choice([0] * 7 + [0.06]),
        digit_height=random.uniform(max(0.22, 7 / pitch), 0.42) if in_corner else random.uniform(0.36, 0.72),
        in_corner=in_corner,
        corner_gap=random.uniform(0.04, 0.12),
        anywhere_in_room=random.random() < 0.3,
        snapped=snapped,
    )
    style = _coloured(style, random, on_paper)
    return replace(style, piece_ink=style.block_ink)


def with_random_marks(style: Style, random: Random) -> Style:
    """Adds a way to draw what a player has marked."""
    fade = random.choice([0, random.uniform(0.1, 0.35), random.uniform(0.1, 0.35), random.uniform(0.35, 0.7)])
    piece = mixed(style.ink, style.paper, fade)
    if fade and random.random() < 0.3:
        piece = mixed(piece, _colour(random, 0, 200), 0.4)
    light_number = mixed(style.paper, piece, random.choice([0, 0, 0.4]))
    sign = random.choice(["", "", "", *SIGNS])
    pale = random.choice([(120, 255, 120), (255, 230, 80), (120, 190, 255), (255, 150, 170)])
    is_tinted = random.random() < (0.2 if sign else 0.7)
    return replace(
        style,
        piece=piece,
        piece_inset=random.choice([0, 0, 0, 0, random.uniform(0.08, 0.14)]),
        lines_over_pieces=random.random() < 0.7,
        piece_ink=style.ink if fade > 0.4 else None if not fade and random.random() < 0.25 else light_number,
        tint=mixed(style.paper, pale, random.uniform(0.35, 0.8) * (0.15 + sum(style.paper) / 900))
        if is_tinted
        else None,
        sign=sign,
        sign_size=random.uniform(0.1, 0.26) if sign in ("dot", "square") else random.uniform(0.25, 0.6),
        sign_colour=random.choice([style.ink, mixed(style.ink, style.paper, 0.4), (30, 150, 30), (220, 50, 50)]),
    )
