"""A badge's medal."""

from game.points import Point
from game.ui.graphics import sprites
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.theme import mix

_SQUARE = ((0.146, 0.146), (0.854, 0.146), (0.854, 0.854), (0.146, 0.854))


def draw_medal(canvas: Canvas, centre: Point, size: float, icon: str, is_earned: bool) -> None:
    """Only an earned one has its eight points, so that the two differ without colour."""
    theme = canvas.theme
    metal = theme.gold
    if is_earned:
        for shape in (sprites.DIAMOND, _SQUARE):
            canvas.polygon(shape, centre, size, mix(metal, theme.on_gold, 0.25))
    canvas.place(sprites.disc(canvas.pixels(size * 0.7), metal if is_earned else theme.button), centre)
    canvas.icon(icon, centre, size * 0.44, theme.on_gold if is_earned else theme.muted)
