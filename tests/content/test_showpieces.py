from collections import Counter

import pytest

from game.content.packs import CLASSIC, JOURNEY, levels_in, showpieces
from game.generate.themes import PuzzleTheme, themes_of
from game.rules.tiers import TIERS
from game.solve.solver import solve
from tests.boards import verdict_of
from tools.level_measures import PUBLISHED_RANGES, count_what_ifs, medians, proved_techniques, shape_of

KINDS = ("shakashaka", "heyawake")


def of_kind(kind, tiers=TIERS):
    return [entry.level for entry in showpieces() if entry.kind == kind and entry.grade.tier in tiers]


def share_of_numbers(kind, *wanted):
    numbers = [number for level in of_kind(kind) for _, number in level.puzzle.numbers]
    return sum(number in wanted for number in numbers) / len(numbers)


def test_each_kind_runs_through_the_tiers():
    order = [(KINDS.index(entry.kind), TIERS.index(entry.tier)) for entry in showpieces()]
    assert order == sorted(order)


@pytest.mark.parametrize("kind", KINDS)
def test_every_tier_and_size_has_its_share(kind):
    pack = of_kind(kind)
    tiers = Counter(level.grade.tier for level in pack)
    sizes = Counter((level.puzzle.cols, level.puzzle.rows) for level in pack)
    assert len(pack) >= 60
    assert set(tiers) == {"medium", "hard", "expert"}
    assert min(tiers.values()) >= 12
    assert min(sizes[10, 10], sizes[18, 10], sizes[24, 14]) >= 10


@pytest.mark.parametrize("kind", KINDS)
def test_every_board_has_a_theme_and_every_theme_its_share(kind):
    themes = [themes_of(level.puzzle, level.solution) for level in of_kind(kind)]
    assert all(themes)
    for theme, share in {PuzzleTheme.GRAND: 0.4, PuzzleTheme.SYMMETRIC: 0.2, PuzzleTheme.ONE_NUMBER: 0.08}.items():
        assert sum(theme in each for each in themes) >= share * len(themes), theme


def test_the_numbers_are_mixed_as_in_published_puzzles():
    assert share_of_numbers("shakashaka", 0) <= 0.12
    assert share_of_numbers("shakashaka", 3, 4) >= 0.25
    assert share_of_numbers("heyawake", 1) <= 0.25


@pytest.mark.parametrize("kind", KINDS)
def test_they_look_like_published_puzzles(kind):
    found = medians(kind, ((level.puzzle, level.solution) for level in of_kind(kind)))
    for name, (low, high) in PUBLISHED_RANGES[kind].items():
        assert low <= found[name] <= high, name


def test_every_showpiece_has_exactly_one_solution():
    for entry in showpieces():
        assert solve(entry.puzzle) == verdict_of(entry.level), entry.number
        assert entry.key == entry.puzzle.key


def test_none_is_another_level_turned_or_mirrored():
    shapes = {shape_of(entry.puzzle) for entry in showpieces()}
    assert len(shapes) == len(showpieces())
    assert not shapes & {shape_of(entry.puzzle) for pack in (CLASSIC, JOURNEY) for entry in levels_in(pack)}


@pytest.mark.parametrize(("kind", "tiers", "every"), [("shakashaka", TIERS, 10), ("heyawake", ("medium", "hard"), 2)])
def test_explained_hints_finish_them(kind, tiers, every):
    """A sample, as for the classic levels. The tool that makes a showpiece proves this of each."""
    for level in of_kind(kind, tiers)[::every]:
        assert proved_techniques(level), level.puzzle.key


def test_explained_hints_finish_every_expert_heyawake_with_few_what_ifs():
    for level in of_kind("heyawake", ["expert"]):
        techniques = proved_techniques(level)
        assert techniques, level.puzzle.key
        assert 100 * count_what_ifs(techniques) <= 6 * level.puzzle.grid.size, level.puzzle.key
