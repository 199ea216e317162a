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


# The town's colours that its files do not hold, and that are the same in every theme
GLASS_LEAD = rgb(0x2A1C3D)  # The dark metal between panes.
STAINED_GLASS = tuple(map(rgb, (0xFFD45C, 0xFFAE45, 0xFFEFA8, 0x62D8C6, 0x74B9FF, 0xB99BFF, 0xA6E36F)))
MORNING_SKY = rgb(0x4F7FD6)
STARLIGHT = rgb(0xFFF4D6)
SMOKE = rgb(0xE6E0F5)
LIT_WINDOW = rgb(0xE8B25A)
FAR_WINDOW = rgb(0xFFD98A)
WINDOW_GLOW = rgb(0x6B4A14)
LAMP_GLOW = rgb(0xB07A28)
GUIDE_GLOW = rgb(0x8A5F1A)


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
    trim: Colour | None = None  # Of a pattern on the mat.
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
    trim: int  # The colour of the pattern on the mat.


# Each has a bold mat with a pattern, and tints that belong together. No tint is red or pink.
_SKINS = {
    "parchment": _Skin(
        0x7A4A22, 0xFBEFD5, 0x2B1708, 0x4E2C12, (0x5FC2B0, 0xF2A65A, 0x8FB4E8, 0xB5CC6A, 0xBBA3E3), 0xF2CF8A
    ),
    "garden": _Skin(
        0x2F7D3B, 0xF6FFEC, 0x0C2614, 0x1C5230, (0x5FE8B5, 0x8FE05A, 0xC89BFF, 0xFFC27A, 0x6FD8F0), 0xFFC2DE
    ),
    "harbour": _Skin(
        0x0B5FA5, 0xEFFCFF, 0x041C36, 0x0A3F70, (0x22D3E6, 0x4FF0C0, 0x6FA8FF, 0xB9A6FF, 0xA5E8FF), 0xFFFFFF
    ),
    "plum": _Skin(0x3A1070, 0xFDF3FF, 0x16042E, 0x3D1278, (0xD38BFF, 0x3FE8FF, 0x8F8BFF, 0x6FFFB0, 0xFFBE6F), 0xFF6FD8),
    "brass": _Skin(
        0x1A1408, 0xFFF9E6, 0x14110A, 0x5E4408, (0x2FD6A0, 0x4F9BFF, 0xC07BFF, 0xFFB02E, 0x5FE3F0), 0xFFC93C
    ),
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
        theme,
        mat=rgb(skin.mat),
        trim=rgb(skin.trim),
        paper=paper,
        ink=ink,
        frame=ink,
        piece=piece,
        grid=grid,
        dim=grid,
        tints=tints,
    )
