"""A mouse or a trackpad marks and moves the board."""

import pygame
import pytest

from game.content.packs import levels
from game.ui.routes import Route
from tests.boards import ONE_ROOM, OPEN_SHAKASHAKA, flat, open_board
from tests.player import LEFT, MIDDLE, RIGHT, holding


def test_the_left_button_reaches_everything(player, written):
    player.open_level("Shakashaka", 1)
    cell = player.game.marks.index("?")
    player.press("Empty")
    player.click_at(player.point(cell))
    assert player.game.marks[cell] == "."
    player.press("Erase")
    player.click_at(player.point(cell))
    assert player.game.marks[cell] == "?"
    hint = player.hint()
    player.press("Why?")
    assert str(hint.steps[0].text) in written(player)


def test_a_fast_drag_that_ends_outside_the_window(player):
    player.paste(open_board(4, 15))
    player.mark(22, "2")
    for row, expected in ((0, "." * 15), (1, "." * 7 + "2" + "." * 7)):
        player.send(pygame.MOUSEBUTTONDOWN, pos=player.point(15 * row), button=MIDDLE)
        player.send(pygame.MOUSEMOTION, pos=player.point(15 * row + 14), buttons=(0, 1, 0))
        player.send(pygame.MOUSEBUTTONUP, pos=(2000, player.point(15 * row)[1]), button=MIDDLE)
        player.send(pygame.MOUSEMOTION, pos=player.point(31), buttons=(0, 0, 0))
        assert player.game.marks[15 * row :][:30] == expected + ("?" * 15 if row else "?" * 7 + "2" + "?" * 7)


def test_a_drag_is_one_step_of_undo(player):
    player.paste(open_board(4, 10))
    player.drag([player.point(cell) for cell in range(8)], RIGHT)
    player.press("Undo")
    assert player.game.marks.startswith("?" * 10)
    player.press("Redo")
    assert player.game.marks.startswith("." * 8 + "??")


def test_ctrl_click_marks_a_cell_empty(player):
    player.paste(open_board(4, 4))
    with holding(pygame.KMOD_CTRL):
        player.click_at(player.point(5, "2"))
    assert player.game.marks[5] == "."


def test_two_fingers_pan_a_zoomed_board(player):
    player.paste(open_board(40, 40))
    player.press(*["Zoom in"] * 4)
    viewport = player.viewport
    size = viewport.size
    left, top = viewport.board.topleft
    player.send(pygame.MOUSEMOTION, pos=viewport.area.center, buttons=(0, 0, 0))
    for _ in range(2):  # Of a slow scroll, only the step that completes a whole one arrives.
        player.send(pygame.MOUSEWHEEL, x=1, y=-1, precise_x=0.125, precise_y=-0.125)
    assert viewport.size == size
    assert viewport.board.left < left - size
    assert viewport.board.top < top - size


@pytest.mark.parametrize("first_dip", [0.6, 2.5])
def test_a_drag_that_dips_into_the_next_row_marks_only_its_own(player, first_dip):
    player.paste(open_board(4, 8))
    board = player.viewport.board
    size = player.viewport.size
    path = [(0.5, 0.9), (first_dip, 1.1), (4.5, 1.2), (5.5, 0.8), (7.5, 1.1)]
    player.drag([(board.x + x * size, board.y + y * size) for x, y in path], RIGHT)
    assert player.game.marks.startswith("." * 8 + "?" * 8)


def test_a_drag_can_still_turn_a_corner(player):
    player.paste(open_board(4, 4))
    player.drag([player.point(cell) for cell in (0, 2, 10, 8)], RIGHT)
    assert player.game.marks.startswith(flat("...?/??.?/...?"))


@pytest.mark.parametrize(
    ("record", "clicks", "marks"),
    [
        (OPEN_SHAKASHAKA, [("1", LEFT), ("3", LEFT), ("3", LEFT), ("4", LEFT), ("2", RIGHT)], "13?4?"),
        (
            OPEN_SHAKASHAKA,
            [("1", RIGHT), ("1", RIGHT), ("1", MIDDLE), ("2", LEFT), ("1", MIDDLE), ("1", MIDDLE)],
            ".?.2.?",
        ),
        (ONE_ROOM, [("#", LEFT), ("#", LEFT), ("#", RIGHT), ("#", RIGHT), ("#", MIDDLE), ("#", LEFT)], "#?.?.#"),
    ],
)
def test_clicks_on_one_cell(player, record, clicks, marks):
    player.paste(record)
    for (quadrant, button), mark in zip(clicks, marks, strict=True):
        player.click_at(player.point(6, quadrant), button)
        assert player.game.marks[6] == mark


def test_a_ghost_shows_the_triangle_under_the_pointer(player):
    player.paste(OPEN_SHAKASHAKA)
    paper = player.screenshot().get_at(player.point(6, "3"))
    player.send(pygame.MOUSEMOTION, pos=player.point(6, "3"), buttons=(0, 0, 0))
    surface = player.app.window.surface
    assert surface.get_at(player.point(6, "3")) != paper == surface.get_at(player.point(6, "1"))


@pytest.mark.parametrize(
    ("mark", "cells", "marks"),
    [
        ("2", (10, 6, 2), "??2??/?2???/2????"),
        ("4", (2, 6, 10), "??4??/?4???/4????"),
        ("1", (0, 6, 12), "1????/?1???/??1??"),
        ("3", (12, 6, 0), "3????/?3???/??3??"),
    ],
)
def test_a_drag_extends_a_slanted_side_and_erases(player, mark, cells, marks):
    player.paste(OPEN_SHAKASHAKA)
    player.drag([player.point(cells[0], mark), player.point(cells[-1], mark)])
    assert player.game.marks.startswith(flat(marks))
    player.drag([player.point(cell) for cell in cells], RIGHT)
    assert player.game.marks == player.game.puzzle.blank


def test_neighbours_are_marked_when_the_setting_says_so(player):
    player.paste(ONE_ROOM)
    player.press("Menu", "Settings", "Mark beside shaded cells for me", "Back")
    player.mark(6, "#")
    assert player.game.marks == flat("?.???/.#.??/?.???/?????")


def test_a_large_board_zooms_and_pans(player):
    player.paste({"kind": "shakashaka", "grid": ["." * 40] * 29 + ["." * 38 + "1."]})
    view = player.viewport
    player.press(*["Zoom in"] * 4, "Move")
    window = view.cells_in_view
    x, y = view.area.center
    player.drag([(x, y), (x + 5 * view.size, y)])
    assert view.cells_in_view.x == window.x - 5
    player.press("Triangle")
    player.mark(15 * 40 + 15, "4")
    assert player.game.marks[15 * 40 + 15] == "4"
    with holding(pygame.KMOD_CTRL):
        player.send(pygame.MOUSEWHEEL, x=0, y=-1)
    assert view.cells_in_view.w > window.w


def test_a_hint_that_shades_a_cell_marks_beside_it_too(player):
    player.app.store.change_settings(mark_neighbours=True)
    player.go(Route.BOARD, levels("heyawake")[20])
    while "#" not in player.game.marks:
        player.hint()
        player.press("Hint")
    marks = player.game.marks
    assert {marks[cell] for cell in player.game.puzzle.grid.neighbours[marks.index("#")]} == {"."}
