from collections import Counter
from dataclasses import replace
from hashlib import sha256
from random import Random

import pytest

from game.content.chapters import chapters
from game.content.packs import EXACT, example, journey, lesson_boards, levels, listed_as, showpieces
from game.hints.techniques import techniques_of
from game.hints.wand import explain
from game.rules import rooms
from game.rules.kinds import KINDS
from game.rules.marks import changed
from game.rules.puzzle import is_rectangle
from game.rules.tiers import TIERS
from game.solve.solver import Verdict, solve
from tests.boards import verdict_of
from tests.paths import FIXTURES
from tools.level_measures import PUBLISHED_RANGES, medians, shape_of
from tools.level_plan import gaps
from tools.regrade import is_stale, regraded

# For each kind: its fewest levels in a tier, and the sides that its smallest and largest must reach.
PROMISED = {
    "shakashaka": (80, 5, 16), "heyawake": (50, 5, 17), "heyawacky": (15, 6, 12),
    "akichiwake": (15, 6, 12), "symmetry": (15, 6, 12), "starwacky": (15, 5, 10),
}  # fmt: skip


@pytest.mark.parametrize("kind", KINDS)
def test_every_level_has_exactly_one_solution(kind):
    for entry in levels(kind):
        assert solve(entry.puzzle) == verdict_of(entry.level), entry.number
        assert entry.key == entry.puzzle.key


@pytest.mark.parametrize("kind", KINDS)
def test_a_pack_is_full_and_distinct(kind):
    pack = levels(kind)
    fewest, smallest, largest = PROMISED[kind]
    sections = Counter(entry.section for entry in pack)
    assert len({shape_of(entry.puzzle) for entry in pack}) == len(pack)
    assert min(sections[tier] for tier in TIERS) >= fewest
    assert gaps(kind, pack) == []
    assert min(max(entry.puzzle.rows, entry.puzzle.cols) for entry in pack) <= smallest
    assert max(min(entry.puzzle.rows, entry.puzzle.cols) for entry in pack) >= largest


@pytest.mark.parametrize("kind", KINDS)
def test_a_pack_climbs_by_tier_and_then_by_difficulty(kind):
    """After a regrading, `tools/make_levels.py` sorts a pack that is not released yet."""
    places = [(entry.is_exact, entry.grade.rank) for entry in levels(kind)]
    assert places == sorted(places)


@pytest.mark.parametrize("chapter", chapters(), ids=lambda chapter: f"{chapter.kind} {chapter.technique}")
def test_after_each_chapter_there_are_several_small_levels_that_use_it(chapter):
    small = [entry for entry in levels(chapter.kind) if entry.puzzle.grid.size <= 81]
    solvable = [entry for entry in small if entry.needs <= set(chapter.taught)]
    assert len([entry for entry in solvable if entry.needs.intersection(chapter.teaches)]) >= 4


def test_the_plan_finds_what_a_pack_lacks():
    without_zigzags = [entry for entry in levels("heyawake") if "zigzag" not in entry.needs and entry.tier != "hard"]
    found = {str(gap): gap.missing for gap in gaps("heyawake", without_zigzags)}
    assert (found["heyawake, zigzag"], found["heyawake, hard"]) == (8, 50)
    assert "heyawake, starter" not in found


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("tier", TIERS)
def test_explained_hints_finish_levels(kind, tier):
    for entry in [entry for entry in levels(kind) if entry.grade.tier == tier][::10]:
        level = entry.level
        hints = list(explain(level.puzzle, verdict_of(level)))
        assert changed(level.puzzle.blank, (move for hint in hints for move in hint.moves)) == level.solution
        assert not any(hint.technique == "reveal" for hint in hints)
        assert tier not in TIERS[:2] or not any("what-if" in hint.technique for hint in hints)


@pytest.mark.parametrize("kind", PUBLISHED_RANGES)
def test_levels_look_like_published_puzzles(kind):
    found = medians(kind, ((entry.puzzle, entry.picture("solution")) for entry in levels(kind)))
    for name, (low, high) in PUBLISHED_RANGES[kind].items():
        assert low <= found[name] <= high, name


def puzzles(kind):
    return [entry.level.puzzle for entry in levels(kind)]


def has_odd_rooms(puzzle):
    return not all(is_rectangle(puzzle.grid, room.cells) for room in puzzle.rooms)


def test_only_heyawacky_of_the_two_has_odd_rooms_and_both_line_rules():
    assert all(map(has_odd_rooms, puzzles("heyawacky")))
    assert not any(map(has_odd_rooms, puzzles("heyawake")))
    assert 10 <= sum(puzzle.line_rule == "rooms" for puzzle in puzzles("heyawacky")) <= 90


def test_akichiwakes_first_hundred_have_the_lenient_rule_and_the_exact_ones_follow():
    assert [puzzle.exact for puzzle in puzzles("akichiwake")] == [False] * 100 + [True] * 70
    assert {entry.section for entry in levels("akichiwake")[100:]} == {EXACT}


def test_symmetry_needs_its_letters():
    assert all(solve(replace(puzzle, letters=())).solutions == 2 for puzzle in puzzles("symmetry"))


def test_starwacky_needs_the_line_rule():
    for puzzle in puzzles("starwacky"):
        assert KINDS["starwacky"].uses(rooms.line_rule)
        vars(puzzle).update(runs=[], run_masks=[])
        assert solve(puzzle).solutions == 2


@pytest.mark.parametrize("kind", KINDS)
def test_every_lesson_board_has_exactly_one_solution(kind):
    assert len(lesson_boards(kind)) >= 3
    for board in lesson_boards(kind):
        assert solve(board.puzzle) == Verdict(1, board.picture("solution"))


@pytest.mark.parametrize("kind", KINDS)
def test_every_technique_has_two_boards_of_its_own_kind(kind):
    for technique in techniques_of(KINDS[kind]):
        shown, practised = (example(kind, technique, for_practice) for for_practice in (False, True))
        assert shown.puzzle != practised.puzzle
        for entry in (shown, practised):
            assert (entry.puzzle.kind, entry.hint.technique) == (kind, technique)
            assert solve(entry.puzzle) == Verdict(1, entry.picture("solution"))


def test_no_released_level_is_dropped():
    released = set((FIXTURES / "released-levels.txt").read_text(encoding="utf-8").split())
    assert len(released) == 1200
    assert released <= {entry.puzzle.key for kind in KINDS for entry in levels(kind)}


@pytest.mark.parametrize("pack", [*KINDS, "journey", "showpieces", "daily"])
def test_the_stored_grades_and_needs_are_the_engines(pack):
    """A sample, as all take minutes: `tools/regrade.py --check` tries every level, and without the flag mends them."""
    entries = listed_as(pack)
    sample = Random(1).sample(entries, 4 if pack == "showpieces" else len(entries) // 25)
    assert [entry.address for entry in sample if is_stale(entry, regraded(entry))] == []


def test_the_journey_and_the_showpieces_keep_their_numbers():
    keys = " ".join(entry.puzzle.key for entry in (*journey()[:238], *showpieces()))
    assert sha256(keys.encode()).hexdigest()[:16] == "9b548701cf0f8118"
