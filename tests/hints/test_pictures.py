from io import BytesIO

import pygame
import pytest

from game.content.packs import example
from game.hints.explaining import figures
from game.hints.techniques import techniques_of
from game.rules.kinds import KINDS
from game.ui.board.reasons import hint_png, ways_picture
from game.ui.board.reasons.figures import DRAWN_FIGURES
from game.ui.graphics.theme import THEMES


def test_every_sort_of_figure_is_drawn():
    sorts = {each for each in vars(figures).values() if isinstance(each, type) and issubclass(each, figures.Annotation)}
    assert sorts - {figures.Annotation} == set(DRAWN_FIGURES)


@pytest.mark.parametrize("kind", KINDS)
def test_every_technique_has_its_sheet_with_the_orange_question(kind):
    for at, technique in enumerate(techniques_of(KINDS[kind])):
        entry = example(kind, technique)
        theme = list(THEMES.values())[at % len(THEMES)]
        sheet = pygame.image.load(BytesIO(hint_png(entry.puzzle, entry.picture("marks"), entry.hint, theme)))
        assert pygame.mask.from_threshold(sheet, theme.hint, (2, 2, 2)).count() > 50, technique


@pytest.mark.parametrize("size", [(500, 150), (900, 260), (60, 20)])
def test_ways_fill_the_size_that_is_asked_for(size):
    entry = example("shakashaka", "only-fit")
    theme = THEMES["light"]
    strip = ways_picture(entry.puzzle, entry.picture("marks"), entry.hint.pages[-1], size, theme)
    assert strip.size == size
    assert strip.get_bounding_rect().w > size[0] * 0.7


def test_a_page_without_ways_has_no_strip():
    entry = example("heyawake", "neighbours")
    assert ways_picture(entry.puzzle, entry.picture("marks"), entry.hint.pages[0], (500, 150), THEMES["dark"]) is None
