"""What a page asserts, its picture shows."""

from itertools import product
from random import Random

import pygame
import pytest

from game.content.packs import example
from game.hints.engine.deduction import SOME_TRIANGLE, decide
from game.hints.explaining.figures import CellOutline, Cross, Dots, Ghost, Letter, Run, StepNumber, Tone
from game.hints.explaining.writer import Grouping
from game.hints.rooms.cutting import fence_boards
from game.hints.rooms.explainer import RoomExplainer
from game.hints.rooms.fences import fences_in
from game.hints.rooms.packing import all_placements
from game.hints.rooms.runs import LONG_RUN, LongRun
from game.hints.triangles.drawings import overlap
from game.hints.triangles.rectangle_ways import Obstacles, first_misfits, first_rectangle
from game.hints.triangles.rectangles import SIDE_OF, rectangle_at, smallest_with
from game.hints.wand import hint_by
from game.rules.grid import cell_set, grid_of
from game.rules.kinds import KINDS
from game.rules.marks import EMPTY, SHADED, TRIANGLES
from game.ui.board.painter import BoardState
from game.ui.board.picture import board_picture
from game.ui.board.reasons.figures import draw_figures
from game.ui.graphics.theme import THEMES
from tests.boards import flat, rooms, triangles


def ghosts(figures, cell):
    return [(each.mark, each.tone) for each in figures if isinstance(each, Ghost) and each.cells >> cell & 1]


@pytest.mark.parametrize("seed", range(12))
def test_a_misfit_is_shown_for_every_rectangle_that_does_not_fit_and_for_none_that_does(seed):
    random = Random(seed)
    grid = grid_of(7, 7)
    cell, *others = random.sample(range(grid.size), 9)
    marks = tuple((other, random.choice(EMPTY * 4 + TRIANGLES + SOME_TRIANGLE)) for other in others[3:])
    obstacles = Obstacles(grid, cell_set(others[:3]), marks)
    for triangle in TRIANGLES:
        smallest = smallest_with(grid, [(cell, triangle)])
        is_crossed = first_rectangle(obstacles, (cell, triangle)).is_crossed
        if smallest is None:
            assert is_crossed
            continue
        misfits = first_misfits(obstacles, cell, triangle)
        for steps in product(range(5), repeat=3):
            bounds = smallest.bounds
            for side, count in zip(sorted({0, 1, 2, 3} - {SIDE_OF[triangle]}), steps):
                bounds = bounds.moved(side, count)
            rectangle = rectangle_at(grid, bounds)
            met = obstacles.met_by(rectangle) if rectangle else []
            is_shown = is_crossed or any(misfit.stands_for(bounds, met) for misfit in misfits)
            assert is_shown == bool(met) or (rectangle is None and (is_shown or misfits))


def test_the_chains_shown_bar_just_the_fillings_that_cut():
    grid = grid_of(5, 5)
    shadings = list(all_placements(grid, False, 0, grid.box(0, 0, 3, 4), 4))
    chains = [board.figures[0].cells for board in fence_boards(grid, shadings)]
    barred = [shading for shading in shadings if any(not chain & ~shading for chain in chains)]
    assert barred == [shading for shading in shadings if fences_in(grid, shading)]
    assert len(chains) < len(barred)


def test_a_packed_strip_shows_that_too_few_fit_without_each_cell():
    hint = example("heyawake", "strip").hint
    crossed = [way for way in hint.pages[-1].ways if way.is_crossed]
    for cell, _mark in hint.moves:
        assert any((EMPTY, Tone.EVIDENCE) in ghosts(way.figures, cell) for way in crossed)


def test_a_list_of_fillings_comes_with_the_parts_that_leave_no_other():
    puzzle = rooms("bbbb/baab/baab/baab/baab/bbbb", (1, 1, 4), kind="heyawacky")
    hint = hint_by("tight-room", puzzle, flat("?#??/????/????/????/????/????"), None)
    *ways, parts = hint.pages[0].ways
    assert len(ways) == 2
    assert str(parts.caption) == "no other way: each part needs exactly 1"
    outlined = [each.cells for each in parts.figures if isinstance(each, CellOutline)]
    assert [cells.bit_count() for cells in outlined] == [2, 2, 2, 2]
    assert sum(outlined) == puzzle.grid.box(1, 1, 4, 2)


def test_red_covers_only_the_black_that_lies_in_the_rectangle():
    assert overlap((0, SHADED), "2").sides == "ES"
    assert overlap((0, "1"), "2").sides == "E"


@pytest.mark.parametrize(("kind", "technique"), [(kind, "squeeze") for kind in KINDS if kind != "shakashaka"])
def test_a_what_if_ends_on_the_guess_crossed_out_and_the_right_mark(kind, technique):
    hint = example(kind, technique).hint
    ((cell, mark),) = hint.moves
    last = hint.pages[-1]
    guess, answer = last.ways
    assert ghosts(last.figures, cell) == ghosts(answer.figures, cell) == [(mark, Tone.RESULT)]
    assert ghosts(guess.figures, cell) == [(SHADED, Tone.SUPPOSED)]
    assert any(isinstance(each, Cross) for each in guess.figures)


def test_a_barred_run_is_shown_from_the_first_page():
    first, *later = example("heyawake", "barred-run").hint.pages
    (goal,) = (each.cells for each in first.figures if isinstance(each, Run))
    assert any(Run(goal, Tone.FAULT) in page.figures for page in later)
    assert CellOutline(goal, Tone.EVIDENCE) in later[0].figures


def test_steps_share_a_page_only_if_none_rests_on_another():
    def run_step(cell, *empties):
        used = cell_set(empties)
        return decide(LONG_RUN.id, LongRun(used | 1 << cell), 1 << cell, SHADED, used)

    grouping = Grouping(rooms("abc/abc/abc"), RoomExplainer().shared_sentences)
    first, apart, dependent = run_step(0, 1, 2), run_step(8, 6, 7), run_step(5, 0, 4)
    assert grouping.next_group([first, dependent, apart]) == [first, apart]


@pytest.mark.parametrize("point", [(1, 1), (1, 2), (2, 1), (2, 2)])
def test_badges_keep_off_a_dot_at_any_corner_of_their_cell(point):
    puzzle = triangles(".../.../...")
    theme = THEMES["light"]

    def violet(badges, asked):
        def draw(pen):
            draw_figures(pen, [Dots(1 << 4, Tone.EVIDENCE, (point,)), *badges], asked)

        picture = board_picture(puzzle, BoardState(puzzle.blank), 30, theme, draw)
        return pygame.mask.from_threshold(picture, theme.evidence, (2, 2, 2)).count()

    badges = [Letter(1 << 4, Tone.EVIDENCE, "A"), StepNumber(1 << 4, Tone.SUPPOSED, 1)]
    assert violet(badges, asked=1 << 4) == violet([], asked=0) > 0
