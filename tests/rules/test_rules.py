from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.grid import cells_in
from game.rules.judge import broken_rules, closed_rectangles, finished_areas, is_won, met_clues, obstacles
from game.rules.kinds import KINDS
from game.rules.rule import Fault
from game.rules.triangles import ALL_SHAPES, corner_fits, pair_fits
from tests.boards import flat, part_of, rooms, small_levels, triangles

U_ROOM = "aba/aaa"
STARS = {"kind": "starwacky", "stars": 1}
FAULTS = [
    ("clue-over", triangles("..0/..#"), "?1#/??#", [1, 2]),
    ("clue-short", triangles("..1/..#"), "?.#/??#", [1, 2]),
    ("angle", triangles("../.."), "2./??", [0, 1]),
    ("touching", rooms("aaa/aaa"), "##?/???", [0, 1]),
    ("cut-off", rooms("aaa/aaa/aaa"), "?#?/#??/???", [0]),
    ("long-run", rooms("abc/abc"), ".../???", [0, 1, 2]),
    ("long-run", rooms(U_ROOM, kind="heyawacky"), ".../???", [0, 1, 2]),
    ("long-run", rooms("aab/aab", kind="heyawacky", walls=[[0, 0, 0, 1]]), ".../???", [0, 1, 2]),
    ("room-over", rooms("aab/aab", (0, 2, 0)), "??#/???", [2, 5]),
    ("room-short", rooms("aab/aab", (0, 2, 1)), "??./??.", [2, 5]),
    ("area-large", rooms("aab/aab", (0, 0, 1), kind="akichiwake"), "..?/???", [0, 1]),
    ("area-small", rooms("aab/bbb", (0, 0, 2), kind="akichiwake", exact=True), "#??/???", [0, 1]),
    ("mirror", rooms("aaa/aaa", kind="symmetry", symmetry=[[0, 0, "S"]]), "#??/??.", [0, 5]),
    ("symmetric", rooms("aab/bbb", kind="symmetry", symmetry=[[0, 0, "A"]]), "..?/???", [0, 1]),
    ("stars-touching", rooms("aaa/aaa/aaa", **STARS), "#??/?#?/???", [0, 4]),
    ("line-over", rooms("aaa/aaa/aaa", **STARS), "#?#/???/???", [0, 1, 2]),
    ("line-short", rooms("aaa/aaa/aaa", **STARS), ".??/.??/.??", [0, 3, 6]),
]


@pytest.mark.parametrize(("rule", "puzzle", "marks", "cells"), FAULTS)
def test_a_broken_rule_is_reported_with_its_cells(rule, puzzle, marks, cells):
    found = broken_rules(puzzle, flat(marks))
    assert {each.rule for each in found} == {rule}
    assert cells in [list(cells_in(each.cells)) for each in found]


def test_every_complaint_has_a_case():
    assert {rule for rule, *_ in FAULTS} == set(Fault)


def test_the_room_rule_lets_a_run_come_back_into_a_room():
    assert not broken_rules(rooms(U_ROOM, kind="heyawacky", line_rule="rooms"), "...???")
    assert broken_rules(rooms("abac/aaac", kind="heyawacky", line_rule="rooms"), "....????")


def test_an_area_limit_need_not_be_reached_unless_it_is_exact():
    assert is_won(rooms("aab/bbb", (0, 0, 2), kind="akichiwake"), "#?????")
    assert not is_won(rooms("aab/bbb", (0, 0, 2), kind="akichiwake", exact=True), "#?????")


def test_a_board_is_not_won_before_the_first_move():
    assert not is_won(triangles("../.."), "????")
    assert is_won(triangles("../.."), ".???")


def test_290_of_the_1296_blocks_are_legal():
    assert sum(map(corner_fits, product(ALL_SHAPES, repeat=4))) == 290


def test_pairs_of_patterns_follow_from_the_blocks():
    assert pair_fits("2", "1", (0, 1))
    assert not pair_fits("2", "2", (0, 1))
    assert all(pair_fits(shape, ".", offset) for shape in ALL_SHAPES for offset in ((0, 1), (1, 0), (1, 1), (1, -1)))
    assert all(pair_fits(a, b, (1, 1)) == pair_fits(b, a, (-1, -1)) for a, b in product(".1234", repeat=2))


def test_a_rectangle_closes_with_its_outline_and_meets_its_number():
    puzzle = triangles("..1./..#.")
    assert finished_areas(puzzle, flat("21#?/3?#?")) == []
    closed = finished_areas(puzzle, flat("21#?/34#?"))
    assert [list(cells_in(area)) for area in closed] == [[0, 1, 4, 5]]
    assert met_clues(puzzle, flat("21#?/34#?"), closed) == {2}


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=150)
@given(random=st.randoms(use_true_random=True))
def test_no_rule_is_broken_on_a_part_of_a_solution(kind, random):
    level = random.choice(small_levels(kind))
    assert not broken_rules(level.puzzle, part_of(random, level.puzzle, level.solution, random.random()))


def test_a_0_is_met_only_once_its_cells_are_marked():
    room_puzzle = rooms("ab/ab", (0, 0, 0), (0, 1, 1))
    assert [list(cells_in(room)) for room in finished_areas(room_puzzle, flat("?#/??"))] == [[1, 3]]
    assert len(finished_areas(room_puzzle, flat(".#/.?"))) == 2
    assert met_clues(triangles("0./.."), flat("#./??"), []) == set()
    assert met_clues(triangles("0./.."), flat("#./.?"), []) == {0}


def test_an_unwritten_rule_is_pointed_out_only_once_the_numbers_are_met():
    puzzle = rooms("abc/abc/abc", (0, 0, 2))
    assert obstacles(puzzle, flat("#??/???/???"), []) == []
    assert [broken.rule for broken in obstacles(puzzle, flat("#??/???/#??"), [])] == [Fault.LONG_RUN]


def test_a_tilted_outline_round_a_black_cell_is_no_closed_rectangle():
    marks = ".21./2#.1/3..4/.34.".replace("/", "")
    holed = triangles("..../.#../..../....")
    assert all(area.bit_count() == 1 for area in closed_rectangles(holed, marks))
    whole = closed_rectangles(triangles("..../..../..../...."), marks.replace("#", "."))
    assert max(area.bit_count() for area in whole) == 12
