import subprocess
import sys

import pytest

from game.content.chapters import chapters
from game.content.curriculum import curriculum, needs_of
from game.content.packs import journey, levels
from game.hints.difficulty import sweeps
from game.hints.engine.technique import BEYOND_EXPERT
from game.hints.ladder import board_for
from game.hints.techniques import techniques_of
from game.rules.kinds import KINDS
from game.rules.marks import EMPTY, cells_with
from game.rules.puzzle import Puzzle


def left_open(level, techniques):
    board = board_for(level.puzzle, level.puzzle.blank, level.solution).limited_to(techniques)
    list(sweeps(board, BEYOND_EXPERT))
    return board.undecided


def is_won_by(level, techniques):
    return not left_open(level, techniques) & ~cells_with(level.solution, EMPTY)


@pytest.mark.parametrize("kind", KINDS)
def test_a_curriculum_has_every_technique_once_and_the_journey_first(kind):
    taught = chapters(kind)[-1].taught
    assert sorted(curriculum(kind)) == sorted(techniques_of(KINDS[kind]))
    assert curriculum(kind)[: len(taught)] == taught


def test_the_curriculum_and_the_stored_needs_load_no_engine():
    program = (
        "import sys; from game.content import curriculum, packs; curriculum.curriculum('symmetry');"
        "packs.journey()[0].needs; sys.exit('game.hints' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_a_journey_board_needs_its_chapter_and_nothing_later():
    for chapter in chapters():
        for entry in (*chapter.plain_boards, *chapter.pictures):
            assert entry.needs <= set(chapter.taught), entry.address
            assert entry.needs & set(chapter.teaches), entry.address


def test_its_needs_win_a_board():
    for entry in [*journey()[::4], *(entry for kind in KINDS for entry in levels(kind)[::40])]:
        assert is_won_by(entry.level, entry.needs), entry.address


def test_a_board_that_no_technique_finishes_needs_a_revealed_cell():
    two_ways = Puzzle("heyawake", 2, 2, numbers=((0, 1),), room_ids=(0, 0, 0, 0))
    assert "reveal" in needs_of(two_ways, "#...")
