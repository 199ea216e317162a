from statistics import median

import pytest

from game.content.chapters import chapters
from game.content.packs import journey, levels
from game.hints.difficulty import grade
from game.play.scoring import par_seconds
from game.rules.difficulty_scale import difficulty_of, work_of
from tests.boards import rooms
from tools.measure_difficulty import rank_correlation


def test_a_board_costs_its_cells_its_sweeps_and_more_for_a_piece_that_a_run_gives():
    """The numbers settle the first board in one sweep. On the second, the run takes another."""
    by_count = rooms("abc/ddd", (0, 0, 0), (0, 1, 1), (0, 2, 0), (1, 0, 0))
    by_run = rooms("abc/ddd", (0, 0, 0), (0, 2, 0), (1, 0, 0))
    assert grade(by_count, ".#....").difficulty == difficulty_of(0.6 + 1)
    assert grade(by_run, ".#....").difficulty == difficulty_of(0.6 + 2 + 2)


def test_the_scale_runs_from_0_to_100_and_can_be_read_backwards():
    assert (difficulty_of(0), difficulty_of(10**9)) == (0, 99.9)
    for work in (1, 10, 100, 1000):
        assert work_of(difficulty_of(work)) == pytest.approx(work, rel=0.02)
    assert work_of(-5) == 0 < work_of(100)


def test_a_3x3_is_near_0_and_a_medium_10x10_near_the_middle():
    assert max(entry.grade.difficulty for entry in journey() if entry.puzzle.grid.size == 9) < 10
    for kind in ("shakashaka", "heyawake"):
        medium = [entry for entry in levels(kind) if entry.tier == "medium" and 90 <= entry.puzzle.grid.size <= 110]
        assert 35 < median(entry.grade.difficulty for entry in medium) < 65


def test_every_boss_is_harder_than_its_chapters_first_board():
    for chapter in chapters():
        first, *_between, boss = chapter.boards
        assert boss.grade.difficulty > first.grade.difficulty, chapter.number


def test_par_grows_with_the_cells_and_the_work():
    small = journey()[0].puzzle
    large = next(entry.puzzle for entry in levels("heyawake") if entry.puzzle.grid.size == 100)
    assert [par_seconds(small, difficulty) for difficulty in (None, 4)] == [30, 40]
    assert [par_seconds(large, difficulty) for difficulty in (None, 25, 50, 75)] == [165, 255, 435, 975]


def test_the_rank_correlation_shares_ranks_among_equals():
    assert rank_correlation([1, 20, 300], [1, 2, 3]) == pytest.approx(1)
    assert rank_correlation([1, 2, 3, 4], [1, 1, 2, 2]) == pytest.approx(0.8**0.5)
    assert rank_correlation([5, 5], [1, 2]) == 0
