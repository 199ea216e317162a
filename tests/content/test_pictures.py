"""Every picture board's promises. `test_journey.py` proves that a house's pictures need its trick and no other."""

import subprocess
import sys
from dataclasses import replace
from functools import cache
from hashlib import sha256
from random import Random

import pytest

from game.content import packs
from game.content.chapters import chapters
from game.content.drawings import drawing_at
from game.content.packs import DAILY, DAILY_CHOICES, daily_board, daily_week, journey, level_numbered, level_of
from game.generate.triangles.tilted import tilted_rectangles
from game.hints.difficulty import grade
from game.rules.grid import cells_in
from game.rules.judge import finished_areas
from game.solve.solver import Verdict, solve
from tools.journey.proofs import faults
from tools.level_measures import PUBLISHED_RANGES, medians, proved_techniques
from tools.pictures.chapters import chapter_board
from tools.pictures.dailies import daily_level
from tools.pictures.glass import Glass
from tools.pictures.proofs import fit_faults
from tools.pictures.rooms import has_published_rooms

glass_of = cache(Glass)
each_week = pytest.mark.parametrize("week", range(26))


def pictures(kind=None):
    return [entry for entry in journey() + packs.listed_as(DAILY) if entry.drawing and kind in (None, entry.kind)]


def solved(entry):
    return entry.puzzle, entry.picture("solution")


def test_the_released_journey_boards_keep_their_numbers():
    keys = " ".join(level_numbered("journey", number).puzzle.key for number in range(1, 239))
    assert sha256(keys.encode()).hexdigest()[:16] == "8760470009124668"


def test_there_are_815_different_picture_boards():
    assert len({entry.puzzle.key for entry in pictures()}) == len(pictures()) == 29 * 3 + 182 * 4


@each_week
def test_a_day_has_four_boards_each_with_one_solution_and_its_tier(week):
    """A board that the hints' techniques do not finish is graded expert."""
    for day in range(7 * week, 7 * week + 7):
        for kind, is_tough in DAILY_CHOICES:
            entry = daily_board(day, kind, is_tough)
            assert (entry.kind, entry.day, entry.key) == (kind, day, entry.puzzle.key)
            assert entry.drawing == drawing_at(f"daily/{week + 1:02}-{day % 7 + 1}")
            assert solve(entry.puzzle) == Verdict(1, entry.picture("solution")), entry.address
            assert grade(*solved(entry)) == entry.grade, entry.address
            assert entry.tier in (("medium", "hard") if is_tough else ("starter", "easy")), entry.address


@each_week
def test_explained_hints_finish_a_daily_and_its_mirror_image(week):
    """A sample, as wording every hint is slow. The tool does this for each board before it keeps it."""
    day = 7 * week + week % 7
    for entry in (daily_board(each, *DAILY_CHOICES[week % 4]) for each in (day, day + 182)):
        assert proved_techniques(entry.level), entry.address


def test_every_board_suits_its_drawing():
    found = {entry.address: list(fit_faults(glass_of(entry.drawing), *solved(entry))) for entry in pictures()}
    assert {address: wrong for address, wrong in found.items() if wrong} == {}


def test_in_shakashaka_at_most_a_quarter_is_black_and_all_the_rest_lies_in_the_areas_that_were_checked():
    for puzzle, solution in map(solved, pictures("shakashaka")):
        black = puzzle.blocks.bit_count()
        assert 4 * black <= len(solution) == black + sum(map(int.bit_count, finished_areas(puzzle, solution)))


def test_in_heyawake_four_fifths_lie_in_their_rooms_main_colour():
    for entry in pictures("heyawake"):
        rooms = ["".join(entry.drawing.cells[cell] for cell in cells_in(room.cells)) for room in entry.puzzle.rooms]
        in_main_colour = sum(max(map(quarters.count, set(quarters))) for quarters in rooms)
        assert 5 * in_main_colour >= 4 * len("".join(rooms)), entry.address


@pytest.mark.parametrize(("kind", "cause"), [("shakashaka", "several colours"), ("heyawake", "main colour")])
def test_a_board_does_not_suit_a_chequered_drawing_or_one_of_another_size(kind, cause):
    entry = chapters(kind)[1].boards[-1]
    cols = entry.drawing.cols
    chequered = tuple("nk"[sum(divmod(cell, cols)) % 2] * 4 for cell in range(len(entry.drawing.cells)))
    assert cause in next(fit_faults(Glass(replace(entry.drawing, cells=chequered)), *solved(entry)))
    assert "size" in next(fit_faults(Glass(drawing_at("journey/01-1")), *solved(entry)))


def test_two_thirds_of_the_shakashaka_have_a_tilted_side_of_three():
    longest_sides = [
        max(max(shape.sides) for shape in tilted_rectangles(puzzle.grid, solution))
        for puzzle, solution in map(solved, pictures("shakashaka"))
    ]
    assert 3 * len([side for side in longest_sides if side >= 3]) >= 2 * len(longest_sides)


def test_only_the_house_that_counting_alone_must_finish_has_smaller_rooms_than_published_puzzles():
    small = [e for e in pictures("heyawake") if not has_published_rooms([room.cells for room in e.puzzle.rooms])]
    assert small == list(chapters("heyawake")[0].pictures)


@pytest.mark.parametrize("kind", PUBLISHED_RANGES)
def test_picture_boards_look_like_published_puzzles(kind):
    found = medians(kind, map(solved, pictures(kind)))
    for name, (low, high) in PUBLISHED_RANGES[kind].items():
        assert low <= found[name] <= high, name


@each_week
def test_the_second_round_is_the_first_in_a_mirror_and_each_board_is_found_by_its_puzzle(week):
    for entry in daily_week(week).values():
        twin = daily_board(entry.day + 182, entry.kind, entry.tier in ("medium", "hard"))
        assert twin.key == twin.puzzle.key != entry.key
        assert twin.drawing == entry.drawing.mirrored()
        assert solve(twin.puzzle) == Verdict(1, twin.picture("solution"))
        assert list(fit_faults(glass_of(twin.drawing), *solved(twin))) == []
        assert (level_of(entry.puzzle), level_of(twin.puzzle)) == (entry, twin)
        assert level_numbered(DAILY, twin.number) == twin


def test_any_day_has_a_board():
    def board(day):
        return daily_board(day, "heyawake", True)

    assert (board(364), board(-364), board(-182)) == (board(0), board(0), board(182))
    assert board(-1).drawing == board(181).drawing.mirrored()
    assert (board(0).address, board(182).address) == ("daily:4", "daily:732")


def test_one_daily_reads_one_week_and_another_puzzle_none():
    program = (
        "import sys; from game.content import packs; opened = [];"
        "sys.addaudithook(lambda event, args: event == 'open' and opened.append(str(args[0])));"
        "packs.level_of(packs.journey()[-1].puzzle); packs.daily_board(200, 'heyawake', False).drawing;"
        "print(*(name[-9:].lstrip('y/\\\\') for name in opened if name.endswith('.toml') and 'daily' in name))"
    )
    answer = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert answer.stdout.split() == ["03.toml", "03-5.toml"]


@pytest.mark.parametrize(("kind", "is_tough"), DAILY_CHOICES)
def test_the_tool_sets_a_daily_on_a_drawing(kind, is_tough):
    glass = Glass(drawing_at("journey/02-1"))
    level = daily_level(kind, is_tough, 2, glass, Random(1))
    assert level.grade.tier == ("medium" if is_tough else "easy")
    assert list(fit_faults(glass, level.puzzle, level.solution)) == []


def test_the_tool_sets_a_chapters_picture_and_a_seed_always_gives_the_same():
    chapter = chapters("heyawake")[1]
    glass = Glass(drawing_at("journey/02-1"))
    level, again = (chapter_board(chapter, 1, glass, Random(1)) for _time in range(2))
    assert level == again
    assert [*faults(level.puzzle, level.solution, chapter), *fit_faults(glass, level.puzzle, level.solution)] == []
