"""How text is drawn."""

import pygame

from game.ui.graphics import lettering


def test_a_triangle_sign_shows_its_black_corner_dark_in_light_ink_too():
    assert (
        pygame.image.tobytes(lettering.text("◤", 40, (255, 255, 255)), "RGBA")[3::4]
        == (pygame.image.tobytes(lettering.text("◢", 40, (0, 0, 0)), "RGBA")[3::4])
    )
