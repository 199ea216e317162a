"""The picture grows during the solve, appears at the win, and is collected."""

from dataclasses import replace

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cli import main
from game.content.chapters import chapters
from game.content.packs import DAILY, daily_board, journey, listed_as
from game.play.picture import picture_of
from game.progression.journey import is_lit
from game.rules.grid import cell_set, union
from game.rules.judge import finished_areas
from game.rules.kinds import kind_of
from game.rules.marks import EMPTY, UNDECIDED, as_rows, changed, completed
from game.ui.board.glass import MovingWindow
from game.ui.commands import Command
from game.ui.routes import Route

FAMILIES = pytest.mark.parametrize("kind", ["shakashaka", "heyawake"])


def first_picture(kind):
    return chapters(kind)[0].pictures[0]


def likeness(surface, board, drawing):
    """The share of the drawing's quarters that have nearly their colour on the surface."""
    size = board.w / drawing.cols
    alike = []
    for cell, letters in enumerate(drawing.cells):
        row, col = divmod(cell, drawing.cols)
        for letter, (x, y) in zip(letters, ((0.5, 0.2), (0.8, 0.5), (0.5, 0.8), (0.2, 0.5))):
            shown = surface.get_at((int(board.x + (col + x) * size), int(board.y + (row + y) * size)))
            wanted = pygame.Color(drawing.palette[letter])
            alike.append(max(abs(one - other) for one, other in zip(shown, wanted)) < 24)
    return sum(alike) / len(alike)


def likeness_on_screen(player):
    return likeness(player.app.window.surface, player.viewport.board, player.session.picture.drawing)


@FAMILIES
def test_the_picture_grows_without_empty_marks_and_the_win_turns_it_to_glass_in_a_wave(player, written, kind):
    entry = first_picture(kind)
    player.go(Route.BOARD, entry)
    at_first = len(player.session.lit)
    *most, last = player.moves_left()
    for move in most:
        player.mark(*move)
    assert len(player.session.lit) > at_first
    player.mark(*last)
    assert str(entry.drawing.name) not in written(player)
    shares = []
    for _ in range(3):
        player.wait(0.5)
        shares.append(likeness_on_screen(player))
    assert shares[0] < shares[2] == 1
    assert str(entry.drawing.name) in written(player)


@FAMILIES
def test_reduced_motion_shows_the_picture_at_once_and_keeps_it_still(player, kind):
    player.app.store.change_settings(reduced_motion=True)
    player.go(Route.BOARD, first_picture(kind))
    player.solve()
    for _ in range(6):
        assert likeness_on_screen(player) == 1
        player.app.context.redraw()
        player.wait(0.4)


@pytest.mark.parametrize("movement", ["rock", "bob", "hop", "blink", "glow", "drift"])
def test_each_movement_moves_and_ends_at_rest(player, movement):
    entries = [*journey(), *listed_as(DAILY)]
    entry = next(each for each in entries if each.drawing and each.drawing.movement.startswith(movement))
    window = MovingWindow(picture_of(entry), 24)

    def frame_at(share):
        sheet = window.still.copy()
        window.draw(sheet, (0, 0), share)
        return pygame.image.tobytes(sheet, "RGB")

    assert frame_at(0) == frame_at(1) == pygame.image.tobytes(window.still, "RGB")
    assert frame_at(0.25) != frame_at(0) or frame_at(0.375) != frame_at(0)


@given(st.data())
def test_a_trusted_colour_is_always_right(data):
    entry = data.draw(st.sampled_from([each for chapter in chapters() for each in chapter.pictures]))
    picture = picture_of(entry)
    puzzle = entry.puzzle
    open_cells = [cell for cell, mark in enumerate(puzzle.blank) if mark == UNDECIDED]
    slips = st.tuples(st.sampled_from(open_cells), st.sampled_from(UNDECIDED + EMPTY + kind_of(puzzle).pieces))
    marks = changed(picture.solution, data.draw(st.lists(slips, min_size=1, max_size=6)))
    wrong = cell_set(cell for cell, mark in enumerate(completed(marks)) if mark != picture.solution[cell])
    lit = picture.lit(marks, finished_areas(puzzle, marks))
    assert set(lit) <= set(picture.panes)
    assert not union(lit) & wrong
    if picture.has_rooms:
        assert not any(room & wrong for room in picture.panes if room & puzzle.grid.beside(union(lit)))
    assert wrong or set(lit) == set(picture.panes)


def test_no_shape_is_lit_before_the_first_move():
    pictures = [picture_of(daily_board(day, "shakashaka", False)) for day in range(28)]
    assert not any(each.lit(each.puzzle.blank, finished_areas(each.puzzle, each.puzzle.blank)) for each in pictures)


def test_on_a_tough_board_a_wrong_shape_lights_too():
    picture = picture_of(daily_board(0, "shakashaka", True))
    puzzle = picture.puzzle
    squares = ([cell, cell + 1, cell + puzzle.cols, cell + puzzle.cols + 1] for cell in range(puzzle.cols - 1))
    square = next(
        each
        for each in squares
        if all(puzzle.blank[cell] == UNDECIDED for cell in each) and cell_set(each) not in picture.panes
    )
    marks = changed(puzzle.blank, zip(square, "2134"))
    finished = finished_areas(puzzle, marks)
    assert cell_set(square) in picture.lit(marks, finished)
    assert cell_set(square) not in replace(picture, is_trusted=True).lit(marks, finished)


def test_a_portrait_that_the_wand_solved_wakes_its_resident_but_stays_pale_until_the_player_solves_it(player):
    chapter = chapters()[0]
    portrait = chapter.boards[-1]
    player.app.store.change_settings(reduced_motion=True)
    player.go(Route.BOARD, portrait)
    while not player.game.is_won:
        player.hint()
        player.press("Hint")
    player.wait(0.1)
    assert is_lit(chapter, player.progress) and likeness_on_screen(player) == 1
    assert player.progress.wins.is_pale(portrait.key)
    player.press("Menu", "Album", (Command.RESIDENT, 1), (Command.OPEN_PICTURE, portrait.number), "Solve it yourself")
    player.solve()
    assert likeness_on_screen(player) == 1 and not player.progress.wins.is_pale(portrait.key)


def test_the_album_shows_only_what_is_solved_and_saves_it_as_a_png(player, written, home):
    solved, unsolved, _portrait = chapters()[0].pictures
    player.go(Route.BOARD, solved)
    player.solve()
    player.press("Menu", "Album")
    texts = written(player)
    assert str(solved.drawing.name) in texts and str(unsolved.drawing.name) not in texts
    player.press((Command.OPEN_PICTURE, solved.number), "Save a picture")
    saved = pygame.image.load(home / "exports" / f"{solved.drawing.name}.png")
    assert likeness(saved, saved.get_rect(), solved.drawing) == 1


def test_render_draws_the_finished_window_and_only_that(tmp_path):
    entry = daily_board(0, "shakashaka", False)
    shares = []
    for marks in (entry.picture("solution"), entry.puzzle.blank):
        rows = "/".join(as_rows(marks, entry.puzzle.cols))
        assert main(["render", "daily:1", "--marks", rows, "--out", str(tmp_path / "window.png")]) == 0
        saved = pygame.image.load(tmp_path / "window.png")
        shares.append(likeness(saved, saved.get_rect(), entry.drawing))
    assert shares[0] == 1 > 0.5 > shares[1]
