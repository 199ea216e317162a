"""One palette for each theme. Boards stay dark on light in all of them, as the rules speak of black and white."""

from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

Colour = tuple[int, int, int]

# Spaces, in layout units
GAP = 8  # Between neighbours.
PAD = 16  # Round the contents of a card.
BUTTON = 40  # A button's height.
# Sizes of text
SMALL = 13
BODY = 15
HEADING = 19
TITLE = 28

BLACK = (0, 0, 0)
WHITE = (255, 255, 255)


def rgb(code: int) -> Colour:
    return code >> 16, code >> 8 & 255, code & 255


def mix(one: Colour, other: Colour, share: float) -> Colour:
    """Returns the colour that lies this share of the way from one to the other."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other))
    return red, green, blue


@dataclass(frozen=True, eq=False)
class Theme:
    background: Colour = rgb(0xF6EEDD)  # Of a well in a card.
    card: Colour = rgb(0xFFFAF0)
    edge: Colour = rgb(0xC9B58F)
    button: Colour = rgb(0xF0E4CB)
    text: Colour = rgb(0x2A2346)
    muted: Colour = rgb(0x6A6180)
    accent: Colour = rgb(0x5548D9)
    on_accent: Colour = WHITE
    hint_text: Colour = rgb(0xC75A00)
    error_text: Colour = rgb(0xCF2340)
    good: Colour = rgb(0x15885A)
    star: Colour = rgb(0xF7B500)
    is_high_contrast: bool = False
    gold: Colour = rgb(0xFFC93C)  # Lamplight, and the one button that leads on.
    on_gold: Colour = rgb(0x3A2408)
    # The town
    darkness: float = 0.0  # How much darker than its own palette a district is drawn.
    night: Colour = rgb(0x15122E)
    dusk: Colour = rgb(0x352C74)  # A button on the sky.
    on_sky: Colour = rgb(0xFFF8E8)
    faint_on_sky: Colour = rgb(0xD5CFF0)
    # The board
    mat: Colour = rgb(0xE9D9B5)
    frame: Colour = rgb(0x171B2E)
    paper: Colour = WHITE
    grid: Colour = rgb(0xC6CCDD)
    ink: Colour = rgb(0x171B2E)
    piece: Colour = rgb(0x333C63)
    trial: Colour = rgb(0x1479D0)
    inner_trials: tuple[Colour, ...] = tuple(map(rgb, (0x9B2FC9, 0x0B8A55, 0x8C5A1E)))
    chain: Colour = rgb(0x00C2D1)  # The shaded cells that hang together with the one pointed at.
    empty: Colour = rgb(0xFFE97A)
    hint: Colour = rgb(0xFA7D0F)
    dim: Colour = rgb(0xC6CCDD)  # Over what a reason does not use.
    evidence: Colour = rgb(0x7A2FD0)  # What a reason points at.
    error: Colour = rgb(0xE0243F)
    tints: tuple[Colour, ...] = tuple(map(rgb, (0x8FD0FF, 0x93E6B5, 0xC9B3FF, 0xEBD0A9, 0x7FE3E0, 0xBDE889)))

    def piece_at_depth(self, depth: int) -> Colour:
        """Returns the colour of a mark inside so many trials. Very deep ones take the colours again."""
        colours = (self.trial, *self.inner_trials)
        return colours[(depth - 1) % len(colours)] if depth else self.piece


_LIGHT = Theme()
THEMES = {
    "light": _LIGHT,
    "dark": replace(
        _LIGHT, darkness=0.4, dusk=rgb(0x2B3156), mat=rgb(0x6C77AE),
        background=rgb(0x181D33), card=rgb(0x212740), edge=rgb(0x0C0F1C),
        button=rgb(0x333B5E), text=rgb(0xEEF1FB), muted=rgb(0xA3ACC9), accent=rgb(0x8C97FF),
        on_accent=rgb(0x10142A), hint_text=rgb(0xFFA352), error_text=rgb(0xFF8595), good=rgb(0x5ADBA0),
        frame=rgb(0x4A5482), paper=rgb(0xCDD3E4), grid=rgb(0x9AA3BF), ink=rgb(0x0B0E1B),
        piece=rgb(0x2A3254), empty=rgb(0xE9D468), hint=rgb(0xF07000), error=rgb(0xD01230),
        dim=rgb(0x9AA3BF),
        tints=tuple(mix(tint, rgb(0x2A3254), 0.14) for tint in _LIGHT.tints),
    ),
    "contrast": replace(
        _LIGHT, darkness=0.85, dusk=BLACK, night=BLACK, on_sky=WHITE, faint_on_sky=WHITE,
        mat=WHITE, gold=rgb(0xFFDD00), on_gold=BLACK,
        background=rgb(0x161616), card=BLACK, edge=WHITE,
        button=rgb(0x242424), text=WHITE, muted=rgb(0xE0E0E0), accent=rgb(0x4DE1FF),
        on_accent=BLACK, hint_text=rgb(0xFFA640), error_text=rgb(0xFF8C99), good=rgb(0x66FF99),
        star=rgb(0xFFDD00), is_high_contrast=True, frame=rgb(0x8C8C8C), grid=rgb(0x707070), ink=BLACK,
        piece=rgb(0x3C3C3C), trial=rgb(0x0050E0), empty=rgb(0xFFE600), hint=rgb(0xF06400), error=rgb(0xD80020),
        dim=rgb(0xB8B8B8),
    ),
}  # fmt: skip


class _Skin(NamedTuple):
    mat: int
    paper: int
    ink: int
    piece: int
    tints: tuple[int, ...]  # Of finished shapes.


_SKINS = {
    "parchment": _Skin(0xA9793F, 0xFBF1DC, 0x33200F, 0x5E3F22, (0xA9D3C5, 0xC5D79A, 0xA9C3DE, 0xCDBBE0, 0xDDC7A0)),
    "garden": _Skin(0x7FB069, 0xF6FCF0, 0x122B1B, 0x2A5638, (0x9BE0A8, 0xC4E88E, 0x8FDCCB, 0xA5D2F5, 0xCDBDF2)),
    "harbour": _Skin(0x5BA4CF, 0xF0F9FF, 0x0A2540, 0x174A73, (0x7CC9F5, 0x86E3D8, 0xA9BCFA, 0xA6E6B8, 0xB9E2F7)),
    "plum": _Skin(0xA784D6, 0xFAF6FF, 0x26123D, 0x4D2A75, (0xC6A9FA, 0xA9B6FA, 0x9BDDF0, 0xA8E6C6, 0xD8CBF5)),
    "brass": _Skin(0xE0AC2B, 0xFFFCF2, 0x14110A, 0x38322A, (0x6FD6C0, 0x7DB9F7, 0xB49BF2, 0x96DB7C, 0xD6C08A)),
}


@cache
def skinned(theme_name: str, skin_name: str) -> Theme:
    """High contrast keeps its own board. Every skin keeps the yellow, the orange and the red."""
    theme = THEMES[theme_name]
    skin = _SKINS.get(skin_name)
    if skin is None or theme.is_high_contrast:
        return theme
    ink = rgb(skin.ink)
    piece = rgb(skin.piece)
    shade = theme.darkness * 0.4
    paper = mix(rgb(skin.paper), piece, shade)
    tints = tuple(mix(rgb(tint), piece, shade) for tint in skin.tints)
    grid = mix(paper, piece, 0.25)
    return replace(
        theme, mat=rgb(skin.mat), paper=paper, ink=ink, frame=ink, piece=piece, grid=grid, dim=grid, tints=tints
    )
