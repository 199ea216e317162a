"""One palette for each theme. Boards stay dark on light in all of them, as the rules speak of black and white."""

from dataclasses import dataclass, replace

Colour = tuple[int, int, int]

GAP, PAD, BUTTON = 8, 16, 40  # The spacing scale, in layout units.
SMALL, BODY, HEADING, TITLE = 13, 15, 19, 28  # Sizes of text.


def _rgb(code: int) -> Colour:
    return code >> 16, code >> 8 & 255, code & 255


def mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other))
    return red, green, blue


@dataclass(frozen=True, eq=False)
class Theme:
    background: Colour = _rgb(0xECEFF8)
    card: Colour = _rgb(0xFFFFFF)
    edge: Colour = _rgb(0xD5DAEA)
    button: Colour = _rgb(0xE4E8F6)
    text: Colour = _rgb(0x1E2438)
    muted: Colour = _rgb(0x5F6985)
    accent: Colour = _rgb(0x4B58E6)
    on_accent: Colour = _rgb(0xFFFFFF)
    hint_text: Colour = _rgb(0xC75A00)
    error_text: Colour = _rgb(0xCF2340)
    good: Colour = _rgb(0x15885A)
    star: Colour = _rgb(0xF7B500)
    outlines_buttons: bool = False
    # The board
    frame: Colour = _rgb(0x171B2E)
    paper: Colour = _rgb(0xFFFFFF)
    grid: Colour = _rgb(0xC6CCDD)
    ink: Colour = _rgb(0x171B2E)
    piece: Colour = _rgb(0x333C63)
    trial: Colour = _rgb(0x1479D0)
    empty: Colour = _rgb(0xFFE97A)
    hint: Colour = _rgb(0xFA7D0F)
    dim: Colour = _rgb(0xC6CCDD)  # Over what a reason does not use.
    evidence: Colour = _rgb(0x7A2FD0)  # What a reason points at.
    error: Colour = _rgb(0xE0243F)
    tints: tuple[Colour, ...] = tuple(map(_rgb, (0x8FD0FF, 0x93E6B5, 0xC9B3FF, 0xFFB1D4, 0x7FE3E0, 0xBDE889)))


_LIGHT = Theme()
THEMES = {
    "light": _LIGHT,
    "dark": replace(
        _LIGHT, background=_rgb(0x141829), card=_rgb(0x212740), edge=_rgb(0x0C0F1C),
        button=_rgb(0x333B5E), text=_rgb(0xEEF1FB), muted=_rgb(0xA3ACC9), accent=_rgb(0x8C97FF),
        on_accent=_rgb(0x10142A), hint_text=_rgb(0xFFA352), error_text=_rgb(0xFF8595), good=_rgb(0x5ADBA0),
        frame=_rgb(0x4A5482), paper=_rgb(0xCDD3E4), grid=_rgb(0x9AA3BF), ink=_rgb(0x0B0E1B),
        piece=_rgb(0x2A3254), empty=_rgb(0xE9D468), hint=_rgb(0xF07000), error=_rgb(0xD01230),
        dim=_rgb(0x9AA3BF),
        tints=tuple(mix(tint, _rgb(0x2A3254), 0.14) for tint in _LIGHT.tints),
    ),
    "contrast": replace(
        _LIGHT, background=_rgb(0), card=_rgb(0), edge=_rgb(0xFFFFFF),
        button=_rgb(0x242424), text=_rgb(0xFFFFFF), muted=_rgb(0xE0E0E0), accent=_rgb(0x4DE1FF),
        on_accent=_rgb(0), hint_text=_rgb(0xFFA640), error_text=_rgb(0xFF8C99), good=_rgb(0x66FF99),
        star=_rgb(0xFFDD00), outlines_buttons=True, frame=_rgb(0x8C8C8C), grid=_rgb(0x707070), ink=_rgb(0),
        piece=_rgb(0x3C3C3C), trial=_rgb(0x0050E0), empty=_rgb(0xFFE600), hint=_rgb(0xF06400), error=_rgb(0xD80020),
        dim=_rgb(0xB8B8B8),
    ),
}  # fmt: skip
