"""Drags that draw whole shapes, holds, and keys under the pointer. Places are x and y in cells."""

import math
from itertools import pairwise

import pygame
import pytest

from game.ui.board.input.play import HOLD_SECONDS
from tests.boards import ONE_ROOM, OPEN_SHAKASHAKA, flat, room_record
from tests.player import LEFT, RIGHT


def pixel(player, place):
    return player.viewport.board.topleft + pygame.Vector2(place) * player.viewport.size


@pytest.fixture(params=["slow", "fast"])
def drag(request, player):
    """A slow drag wobbles, and takes longer than a hold. A fast one reports only its corners, all in one frame."""

    def slowly(*places, button=LEFT):
        player.send(pygame.MOUSEBUTTONDOWN, pos=pixel(player, places[0]), button=button)
        for start, end in pairwise(map(pygame.Vector2, places)):
            steps = math.ceil(3 * start.distance_to(end))
            for step in range(1, steps + 1):
                place = start.lerp(end, step / steps) + pygame.Vector2(0.06, 0).rotate(137 * step)
                player.step([pygame.Event(pygame.MOUSEMOTION, pos=pixel(player, place), buttons=(1, 0, 0))], 0.15)
        player.send(pygame.MOUSEBUTTONUP, pos=pixel(player, places[-1]), button=button)

    def quickly(*places, button=LEFT):
        player.drag([pixel(player, place) for place in places], button)

    return slowly if request.param == "slow" else quickly


CIRCLE = [pygame.Vector2(1, 1) + pygame.Vector2(-0.65, -0.65).rotate(30 * step) for step in range(12)]
OUTLINES = [
    ([(0.25, 0.25), (1.75, 0.25), (1.75, 1.75), (0.25, 1.75)], "21???/34???/?????"),
    ([(1.7, 1.7), (1.5, 0.5), (0.5, 0.5), (0.5, 1.5)], "21???/34???/?????"),
    (CIRCLE, "21???/34???/?????"),
    ([(0.3, 1.3), (1.5, 0.4), (2.6, 0.4), (2.6, 1.6), (1.5, 2.6), (0.4, 2.5)], "?21??/2?4??/34???"),
    ([(0.1, 2.1), (2.1, 0.1)], "??2??/?2???/2????"),
]


def test_a_side_turns_with_the_pointer_and_is_one_step_of_undo(player, drag):
    player.paste(OPEN_SHAKASHAKA)
    for places, marks in OUTLINES:
        drag(*places)
        assert player.game.marks.startswith(flat(marks) + "?????")
        player.keys("Z")
        assert player.game.marks == player.game.puzzle.blank


def test_an_outline_passes_its_own_triangles_and_leaves_other_marks(player, drag):
    player.paste(OPEN_SHAKASHAKA)
    player.mark(1, "1")
    player.mark(5, ".")
    drag(*OUTLINES[0][0])
    assert player.game.marks.startswith(flat("21???/.4???"))


@pytest.mark.parametrize("kind", ["heyawake", "starwacky"])
def test_a_drag_along_a_row_takes_every_other_cell(player, drag, kind):
    player.paste(room_record("/".join(["a" * 8] * 8), (0, 0, 8), kind=kind, stars=1))
    player.mark(8 + 4, "#")
    drag((0.5, 0.5), (7.5, 0.5))
    assert player.game.marks.startswith("#?#???#?")
    player.keys("Z")
    assert player.game.marks.count("#") == 1


def test_a_zigzag_draws_a_chain(player, drag):
    player.paste(ONE_ROOM)
    drag((0.5, 0.5), (1.4, 0.6), (1.5, 1.5), (2.5, 0.5), (4.5, 2.5))
    assert player.game.marks.startswith(flat("#?#??/?#?#?/????#"))


def test_a_drag_with_the_note_tool_links_cells_and_again_unlinks_them(player, drag):
    player.paste(ONE_ROOM)
    player.press("Note")
    drag((0.5, 0.5), (1.5, 0.5), (2.5, 1.5), (1.5, 2.5))
    drag((4.5, 3.5))
    assert player.game.notes == {0: "a", 1: "d", 7: "b", 19: "t"}
    drag((1.5, 0.5), (0.5, 0.5))
    assert player.game.notes == {1: "d", 7: "b", 19: "t"}
    player.keys("Z", "Z", "Z")
    assert not player.game.notes


@pytest.mark.parametrize(
    ("is_set", "seconds", "marks"),
    [(True, HOLD_SECONDS - 0.1, "#?#"), (True, HOLD_SECONDS + 0.1, "..."), (False, 0.6, "#?#")],
)
def test_a_slow_click_places_its_piece_unless_holding_is_set_to_mark_empty(player, is_set, seconds, marks):
    if is_set:
        player.press("Menu", "Settings", "Hold the button to mark empty", "Back")
    player.paste(ONE_ROOM)
    player.send(pygame.MOUSEBUTTONDOWN, pos=player.point(0), button=LEFT)
    player.send(pygame.MOUSEMOTION, pos=pixel(player, (0.55, 0.6)), buttons=(1, 0, 0))
    player.wait(seconds)
    player.send(pygame.MOUSEBUTTONUP, pos=player.point(2), button=LEFT)
    (move,) = player.game.moves
    assert player.game.marks[:3] == marks
    assert {mark for _, mark in move.changes} == {marks[0]}


def test_a_key_acts_under_the_pointer_until_an_arrow_shows_the_cursor(player, drag):
    player.paste(OPEN_SHAKASHAKA)
    drag((0.5, 0.5), (2.5, 0.5), button=RIGHT)
    for cell, key in ((7, "W"), (8, "E")):
        player.send(pygame.MOUSEMOTION, pos=player.point(cell), buttons=(0, 0, 0))
        player.keys(key)
    player.keys("Right", "Right", "Q")
    player.send(pygame.MOUSEMOTION, pos=player.point(10), buttons=(0, 0, 0))
    player.keys("A")
    assert player.game.marks.startswith(flat("...??/??1.2/3????"))


def test_the_left_handed_setting_swaps_the_buttons_on_the_board(player, drag):
    player.paste(ONE_ROOM)
    player.press("Menu", "Settings", "Left-handed: swap the buttons")
    player.press("Back", button=RIGHT)
    drag((0.5, 0.5), (2.5, 0.5), button=RIGHT)
    drag((0.5, 1.5), (2.5, 1.5), button=LEFT)
    assert player.game.marks.startswith(flat("#?#??/...??"))
