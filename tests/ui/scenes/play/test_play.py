"""The play scene."""

import pygame
import pytest

from game.ui.graphics import lettering
from game.ui.panels.clock import FLASH_SECONDS
from tests.boards import flat, room_record
from tests.player import LEFT, MIDDLE, RIGHT, holding

OPEN = {"kind": "shakashaka", "grid": ["....."] * 4 + ["...1."]}
ROOMS = room_record("aaaaa/aaaaa/aaaaa/aaaaa", (0, 0, 5))


def test_the_game_opens_on_the_unfinished_board_else_on_an_unsolved_level(player):
    player.mark(*player.moves_left()[0])
    key = player.game.puzzle.key
    marks = player.game.marks
    player.reopen()
    assert (player.game.puzzle.key, player.game.marks) == (key, marks)
    player.solve()
    player.reopen()
    assert player.game.puzzle.key != key
    assert player.board.entry.grade.tier == "starter"


@pytest.mark.parametrize(
    ("record", "clicks", "marks"),
    [
        (OPEN, [("1", LEFT), ("3", LEFT), ("3", LEFT), ("4", LEFT), ("2", RIGHT)], "13?4?"),
        (OPEN, [("1", RIGHT), ("1", RIGHT), ("1", MIDDLE), ("2", LEFT), ("1", MIDDLE), ("1", MIDDLE)], ".?.2.?"),
        (ROOMS, [("#", LEFT), ("#", LEFT), ("#", RIGHT), ("#", RIGHT), ("#", MIDDLE), ("#", LEFT)], "#?.?.#"),
    ],
)
def test_clicks_on_one_cell(player, record, clicks, marks):
    player.paste(record)
    for (quadrant, button), mark in zip(clicks, marks, strict=True):
        player.click_at(player.point(6, quadrant), button)
        assert player.game.marks[6] == mark


def test_a_ghost_shows_the_triangle_under_the_pointer(player):
    player.paste(OPEN)
    paper = player.screenshot().get_at(player.point(6, "3"))
    player.send(pygame.MOUSEMOTION, pos=player.point(6, "3"), buttons=(0, 0, 0))
    surface = player.app.window.surface
    assert surface.get_at(player.point(6, "3")) != paper == surface.get_at(player.point(6, "1"))


def test_a_drag_extends_a_slanted_side_and_erases(player):
    player.paste(OPEN)
    player.drag([player.point(10, "2"), player.point(2, "2")])
    assert player.game.marks.startswith(flat("??2??/?2???/2????"))
    player.drag([player.point(10), player.point(6), player.point(2)], RIGHT)
    assert player.game.marks == player.game.puzzle.blank


def test_the_keyboard_wins_a_level_and_goes_on(player):
    player.keys("G", "2", "Enter", "E")
    cols = player.game.puzzle.cols
    left = player.moves_left()
    for cell, mark in left:
        while player.board.input.cursor != cell:
            player.keys("Right" if player.board.input.cursor % cols != cell % cols else "Down")
        player.keys("WQAS"[int(mark) - 1])
    assert player.game.is_won
    player.keys("Enter")
    assert player.board.entry.number == 3


def test_tab_reaches_the_buttons(player):
    while player.app.controls.focus != player.control("Empty").id:
        player.keys("Tab")
    player.keys("Space", "Esc")
    cell = player.game.marks.index("?")
    player.click_at(player.point(cell))
    assert player.game.marks[cell] == "."


def test_each_toolbar_control_has_a_tooltip_and_a_key(player, written):
    toolbar = [control for control in player.app.controls.shown if control.rect.bottom < 70]
    assert len(toolbar) == 14
    for control in toolbar:
        player.send(pygame.MOUSEMOTION, pos=control.rect.center, buttons=(0, 0, 0))
        player.wait(1)
        assert f"{control.tooltip} ({control.command.value.keys[0]})" in written(player)


def test_the_clock_steps_by_five_and_stops_when_paused_or_unfocused(player, written, heard):
    for _ in range(7):
        player.wait(1)
    assert "0:05" in written(player)
    assert (player.game.seconds, heard) == (7.5, ["tick"])
    player.press("Clock")
    player.wait(60)
    player.press("Play on")
    player.send(pygame.WINDOWFOCUSLOST)
    player.wait(60)
    player.send(pygame.WINDOWFOCUSGAINED)
    player.wait(1)
    assert player.game.seconds == pytest.approx(8.5, abs=0.1)


def test_the_clock_flashes_slowly_at_the_win(player):
    player.solve()
    rect = player.control("Clock").rect
    colours = []
    for _ in range(60):
        player.wait(0.05)
        colours.append(tuple(player.app.window.surface.get_at((rect.x + 6, rect.centery))))
    flashes = sum(one != other for one, other in zip(colours, colours[1:])) / 2  # noqa: RUF007
    assert flashes == pytest.approx(3 / FLASH_SECONDS, abs=1)
    assert flashes / 3 < 3


def test_the_wand_asks_explains_and_moves(player, written):
    hint = player.hint()
    texts = written(player)
    assert hint.code in texts
    assert "0:00" not in texts
    assert str(hint.text) not in texts
    player.press("Hint", button=MIDDLE)
    for _ in hint.chain:
        player.wait(20)
    assert str(hint.text) in written(player)
    player.press("Hint")
    assert all(player.game.marks[cell] == mark for cell, mark in hint.moves)
    player.solve()
    assert player.game.stars == 2


def test_a_chain_can_be_stepped_through(player, written):
    player.open_level("Heyawake", 200)
    while len((hint := player.hint()).chain) < 2:
        player.press("Hint")
    player.press("Why?", "Next step")
    player.wait(60)
    assert str(hint.chain[1].text) in written(player)


def test_a_triangle_sign_shows_its_black_corner_dark_in_light_ink_too():
    assert (
        pygame.image.tobytes(lettering.text("◤", 40, (255, 255, 255)), "RGBA")[3::4]
        == (pygame.image.tobytes(lettering.text("◢", 40, (0, 0, 0)), "RGBA")[3::4])
    )


def test_the_thumb_shows_and_then_clears_wrong_marks(player):
    right, (wrong_cell, _) = player.moves_left()[:2]
    player.mark(*right)
    player.mark(wrong_cell, ".")
    player.press("Check")
    player.settle()
    assert player.session.wrong == [wrong_cell]
    player.press("Check")
    assert (player.game.marks[right[0]], player.game.marks[wrong_cell]) == (right[1], "?")


def test_a_shown_solution_earns_no_stars_and_a_slow_solve_two(player):
    player.press("Solution", "Show it", "Solution")
    player.solve()
    assert player.game.stars == 0
    player.press("Play again")
    player.wait(999)
    player.solve()
    assert player.game.stars == 2


def test_a_number_without_a_level_is_refused(player):
    game = player.game
    player.keys("G", *"501", "Enter")
    assert player.game is game
    assert "1 to 500" in player.told


@pytest.mark.parametrize(("ending", "marks"), [("Keep", "##"), ("Discard", "#?")])
def test_a_trial_is_kept_or_discarded(player, ending, marks):
    player.paste(ROOMS)
    player.mark(0, "#")
    player.press("Trial")
    player.mark(2, "#")
    player.reopen()
    assert player.session.trial == 1 << 2
    player.press(ending)
    assert (player.game.marks[0:3:2], player.session.trial) == (marks, 0)


def test_neighbours_are_marked_when_the_setting_says_so(player):
    player.paste(ROOMS)
    player.press("Menu", "Settings", "Mark beside shaded cells for me", "Back")
    player.mark(6, "#")
    assert player.game.marks == flat("?.???/.#.??/?.???/?????")


def test_moves_have_their_sounds(player, heard):
    player.paste(OPEN)
    for cell, mark in ((0, "2"), (1, "1"), (5, "3"), (6, "4"), (12, "."), (12, "."), (4, "3")):
        player.mark(cell, mark)
    assert heard == ["place"] * 4 + ["close-0", "mark", "erase", "place", "error"]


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
