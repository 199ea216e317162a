from functools import partial
from io import BytesIO

import pygame
import pytest

from game.content.packs import example
from game.hints.explaining import figures
from game.hints.techniques import techniques_of
from game.rules.kinds import KINDS
from game.ui.board.painter import BoardState
from game.ui.board.picture import board_picture
from game.ui.board.reasons import hint_png
from game.ui.board.reasons.figures import DRAWN_FIGURES
from game.ui.board.reasons.shots import draw_shot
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


@pytest.mark.parametrize("kind", KINDS)
def test_the_last_shot_of_every_technique_moves(kind):
    for technique in techniques_of(KINDS[kind]):
        entry = example(kind, technique)
        shot = entry.hint.steps[-1].shots[-1]
        moments = (
            partial(draw_shot, hint=entry.hint, shot=shot, beats=beats) for beats in (0, len(shot.beats) - 0.9, 99)
        )
        pictures = (
            board_picture(entry.puzzle, BoardState(entry.picture("marks")), 40, THEMES["light"], each)
            for each in moments
        )
        start, _middle, end = (pygame.image.tobytes(picture, "RGB") for picture in pictures)
        assert start != end, technique
