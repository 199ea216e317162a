"""The help book and its practice boards."""

import pygame
import pytest

from game.hints.techniques import TECHNIQUES, techniques_of
from game.rules.kinds import KINDS
from game.ui.graphics.theme import THEMES

each_kind = pytest.mark.parametrize("kind", KINDS.values(), ids=list(KINDS))


@each_kind
def test_every_help_page_opens_and_every_practice_board_can_be_answered(player, written, kind):
    player.press("Menu", "Help", kind.short_title, "Controls")
    for name in techniques_of(kind):
        if not player.can_press(TECHNIQUES[name].title):
            player.press("Next page")
        player.press(TECHNIQUES[name].title, "Practise", "Show me", "Put the hint away")
        player.mark(*player.scene.question.moves[0])
        assert "That's it!" in written(player)
        player.press("Done")


def test_the_patterns_chart_opens_with_its_rings(player, written):
    player.press("Menu", "Help", "Patterns chart")
    assert "Possible patterns" in written(player)
    rings = pygame.mask.from_threshold(player.screenshot(), THEMES["light"].error, (2, 2, 2))
    assert rings.count() > 1000
