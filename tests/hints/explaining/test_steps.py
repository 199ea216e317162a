"""What every explanation promises, on a sample of each kind."""

import pickle
import re
from functools import cache
from itertools import product
from random import Random

import pytest

from game.cli.descriptions import hint_data
from game.content.packs import example, lesson_boards, levels
from game.hints.choose import ChosenMove
from game.hints.difficulty import sweeps
from game.hints.engine.deduction import SOME_TRIANGLE
from game.hints.explaining.figures import (
    BadCorner,
    Blocked,
    CellOutline,
    Ghost,
    Note,
    Refuted,
    SlantedLine,
    Tag,
    Tone,
    Tried,
    Wiped,
)
from game.hints.explaining.folding import MOST_STEPS
from game.hints.explaining.picture import HintPicture, HintStep, Shot, agree
from game.hints.explaining.wording import word_count
from game.hints.ladder import board_for
from game.hints.mistakes import why_wrong
from game.hints.rooms.cutting import barred_chains
from game.hints.rooms.fences import fences_in
from game.hints.rooms.packing import all_placements
from game.hints.rooms.room_ways import RoomWays
from game.hints.rooms.what_ifs import nested_what_if, what_if_with_patterns
from game.hints.techniques import techniques_of
from game.hints.triangles.bad_corners import BadAngle
from game.hints.triangles.drawings import overlap
from game.hints.triangles.rectangle_ways import Obstacles, first_misfits
from game.hints.triangles.rectangles import SIDE_OF, rectangle_at, smallest_with
from game.hints.wand import explain, hint_by, hint_for
from game.hints.why import steps_for
from game.rules.grid import cell_set, cells_in, grid_of
from game.rules.kinds import KINDS, kind_of
from game.rules.marks import EMPTY, SHADED, TRIANGLES, UNDECIDED, cells_with, changed
from game.rules.technique_id import MISTAKE
from game.rules.tiers import EASY
from game.words import verbatim
from tests.boards import flat, part_of, rooms, small_levels, triangles, verdict_of
from tests.guarantee import with_proofs

CIRCLED = "①②③④⑤⑥⑦⑧⑨"


def numbers_in(text):
    return {CIRCLED.index(sign) + 1 for sign in text if sign in CIRCLED} | set(map(int, re.findall(r"\((\d+)\)", text)))


def followed(level):
    marks = level.puzzle.blank
    for hint in explain(level.puzzle, verdict_of(level)):
        yield marks, hint
        marks = changed(marks, hint.moves)


def with_a_wrong_mark(random, level):
    cell = random.choice(list(cells_in(cells_with(level.puzzle.blank, UNDECIDED))))
    wrong = random.choice((EMPTY + kind_of(level.puzzle).pieces).replace(level.solution[cell], ""))
    return changed(part_of(random, level.puzzle, level.solution, random.random() / 3), [(cell, wrong)])


@cache
def sample(kind):
    """Marks with their hint: every technique's examples, solves of hard levels, wrong marks, and routes."""
    random = Random(kind)
    entries = [example(kind, name, practice) for name in techniques_of(KINDS[kind]) for practice in (False, True)]
    found = [(entry.picture("marks"), entry.hint) for entry in entries]
    small = small_levels(kind)
    hardest = sorted(small, key=lambda level: level.grade.difficulty)[-6:]
    found += [each for level in (*small[:: len(small) // 8], *hardest) for each in followed(level)]
    for level in hardest * 8:
        marks = with_a_wrong_mark(random, level)
        found.append((marks, hint_for(level.puzzle, marks, verdict_of(level))))
    for level in hardest:
        marks = level.puzzle.blank
        for hint in steps_for(level.puzzle, marks, level.solution, marks.rindex(UNDECIDED)):
            found.append((marks, hint))
            marks = changed(marks, hint.moves)
    return found


def shown(shot, sort):
    return [each for each in shot.whole if isinstance(each, sort)]


def all_steps(kind):
    return [step for _marks, hint in sample(kind) for step in with_proofs(hint.steps)]


def contradictions(marks, steps):
    """Replays each shot mark by mark, from the player's board on, and yields any that an earlier one rules out.

    A shot starts with all the marks of the steps before it that are still supposed.
    """
    for step in with_proofs(steps):
        for shot in step.shots:
            known = dict(enumerate(marks))
            for each in (*shot.still, *(each for beat in shot.beats for each in beat)):
                for cell in cells_in(each.cells) if isinstance(each, Ghost | Wiped) else ():
                    if isinstance(each, Ghost) and known[cell] != UNDECIDED and not agree(known[cell], each.mark):
                        yield str(step.text), cell
                    known[cell] = each.mark if isinstance(each, Ghost) else UNDECIDED


@pytest.mark.parametrize("kind", KINDS)
def test_no_step_shows_or_assumes_a_mark_that_an_earlier_step_ruled_out(kind):
    assert [fault for marks, hint in sample(kind) for fault in contradictions(marks, hint.steps)] == []


def test_the_replay_notices_a_contradiction():
    shot = Shot((Ghost(1, Tone.SUPPOSED, EMPTY),), ((Ghost(3, Tone.INNER, SHADED),),))
    assert list(contradictions("??", [HintStep(verbatim("So."), 1, (shot,))])) == [("So.", 0)]


def test_a_rooms_ways_are_told_before_the_step_of_their_wave_that_empties_one_of_its_cells():
    """In the engine's order these trials list ways that shade a cell which is empty by then."""
    found = []
    for level in sorted(small_levels("heyawake"), key=lambda level: level.grade.difficulty)[-12:]:
        board = board_for(level.puzzle, level.puzzle.blank, level.solution)
        list(sweeps(board, EASY))
        board.fresh = board.grid.everything
        marks = changed(
            level.puzzle.blank,
            ((cell, level.solution[cell]) for cell in cells_in(board.grid.everything & ~board.undecided)),
        )
        for each in (each.worked_out() for each in what_if_with_patterns(board)):
            picture = HintPicture(level.puzzle, asked=0)
            for step in each.reason.way.steps:
                if isinstance(step.reason, RoomWays) and not all(picture.allows(way.fills) for way in step.reason.ways):
                    found.append((marks, ChosenMove(level.puzzle, each, near=0).hint))
                picture.put(step.fills, step.cells)
    assert found
    assert [fault for marks, hint in found for fault in contradictions(marks, hint.steps)] == []


@pytest.mark.parametrize("kind", KINDS)
def test_a_step_is_one_short_sentence_in_everyday_words(kind):
    for words in {step.text for step in all_steps(kind)}:
        text = str(words)
        assert len(text.split()) == word_count(words) <= 20, text
        assert text.endswith(".")
        assert text.count(".") == 1, text
        assert not re.search(r"°|degree|\b(red|blue|violet|orange|green|parts?)\b|[◥◤◣◢{]", text), text


@pytest.mark.parametrize("kind", KINDS)
def test_every_number_that_a_sentence_names_is_drawn(kind):
    named = 0
    for step in all_steps(kind):
        numbers = numbers_in(str(step.text))
        drawn = {each.number for shot in step.shots for each in shot.whole if isinstance(each, Tag)}
        assert numbers <= drawn, str(step.text)
        named += len(numbers)
    assert named


@pytest.mark.parametrize("kind", KINDS)
def test_a_what_if_states_its_aim_first_and_ends_on_the_guess_crossed_out(kind):
    hint = example(kind, next(name for name in techniques_of(KINDS[kind]) if name.startswith("what-if"))).hint
    assert " would " in str(hint.steps[0].text)
    (crossed_out,) = (shot for step in hint.steps[1:] for shot in step.shots if shown(shot, Refuted))
    # A run or a number can be pointed at beforehand, but not a corner that is still to be made.
    is_pointed_at = any(each.tone is Tone.FAULT for each in hint.steps[0].shots[-1].whole)
    assert is_pointed_at != bool(shown(crossed_out, BadCorner | Blocked))


@pytest.mark.parametrize("kind", KINDS)
def test_a_trial_ends_on_its_result_with_the_guess_gone(kind):
    trials = [hint for _marks, hint in sample(kind) if hint.technique != MISTAKE and hint.steps[-1].refutes]
    assert trials
    for hint in trials:
        last = hint.steps[-1].shots[-1]
        assert {each.tone for each in last.whole} <= {Tone.RESULT, Tone.EVIDENCE}
        results = [each for each in shown(last, Ghost) if each.tone is Tone.RESULT]
        assert {(cell, each.mark) for each in results for cell in cells_in(each.cells)} == set(hint.moves)


@pytest.mark.parametrize("kind", KINDS)
def test_the_phrases_of_a_step_are_its_whole_sentence_and_show_the_numbers_that_they_name(kind):
    for step in all_steps(kind):
        assert " ".join(phrase.text for phrase in step.phrases) == str(step.text)
        assert tuple(shot for phrase in step.phrases for shot in phrase.shots) == step.shots
        for text, shots in step.phrases:
            drawn = {each.number for shot in shots for each in shown(shot, Tag)}
            assert numbers_in(text) <= drawn, text


def test_a_cell_that_a_trial_settles_by_elimination_shows_every_other_mark_fail():
    rows = 0
    for _marks, hint in sample("shakashaka"):
        for *tries, last in (phrase.shots for step in hint.steps for phrase in step.phrases):
            if "only this is left" in [str(note.text) for note in shown(last, Note)] and len(tries) in (3, 4):
                marks = [shot.beats[0][0].mark for shot in tries if isinstance(shot.beats[0][0], Ghost)]
                assert len(set(marks)) == len(tries)
                assert all(shown(shot, BadCorner | Blocked) and shown(shot, Note) for shot in tries)
                rows += 1
    assert rows


def test_the_area_lit_at_a_bad_corner_is_the_white_of_its_cells():
    """Of three white cells round a black one, the one across is a triangle that faces the corner."""
    angle = BadAngle((1, 1), start=2, span=6, cells=0b1111, block=(SHADED, EMPTY, "4", EMPTY))
    assert angle.outline == ((1, 1), (0, 1), (0, 2), (1, 2), (2, 1), (2, 0), (1, 0))
    assert angle.black_ends == (True, True)


def test_a_guess_inside_a_guess_has_its_own_look_and_says_so():
    level = levels("heyawake")[309].level
    found = nested_what_if(board_for(level.puzzle, level.puzzle.blank, level.solution))
    hints = [ChosenMove(level.puzzle, each, near=0).hint for each in found]
    assert [fault for hint in hints for fault in contradictions(level.puzzle.blank, hint.steps)] == []
    steps = [step for hint in hints for step in hint.steps if str(step.text).startswith("A second guess")]
    assert steps
    for step in steps:
        tones = {each.tone for each in step.shots[0].whole if isinstance(each, Ghost)}
        assert {Tone.SUPPOSED, Tone.INNER} <= tones


@pytest.mark.parametrize("kind", KINDS)
def test_no_hint_has_many_steps_and_all_cross_a_process_boundary(kind):
    hints = [hint for _marks, hint in sample(kind)]
    assert max(len(hint.steps) for hint in hints) <= MOST_STEPS
    assert pickle.loads(pickle.dumps(hints)) == hints


def test_a_hint_of_too_many_steps_owns_up_to_a_search(monkeypatch):
    entry = example("heyawake", "what-if")
    question = "what-if", entry.puzzle, entry.picture("marks"), entry.picture("solution")
    monkeypatch.setattr("game.hints.explaining.folding.FEW_STEPS", 2)
    monkeypatch.setattr("game.hints.explaining.folding.MOST_STEPS", 1)
    search = hint_by(*question)
    start, end = search.steps
    assert search.is_search
    assert hint_data(entry.puzzle, search)["search"] is True
    assert "search" not in hint_data(entry.puzzle, entry.hint)
    assert "long search" in str(start.text)
    assert (search.moves, start.cells) == (entry.hint.moves, 1 << search.moves[0][0])
    assert any(each.tone is Tone.FAULT for each in end.shots[-1].whole)
    assert " would " in str(start.proof[0].text)


@pytest.mark.parametrize("kind", KINDS)
def test_a_wrong_mark_on_a_lesson_board_is_followed_to_its_fault_and_a_right_one_is_not(kind):
    entry = lesson_boards(kind)[1]
    puzzle = entry.puzzle
    solution = entry.picture("solution")
    explained = []
    for cell, mark in product(cells_in(cells_with(puzzle.blank, UNDECIDED)), EMPTY + KINDS[kind].pieces):
        hint = why_wrong(puzzle, changed(puzzle.blank, [(cell, mark)]), cell)
        if mark == solution[cell]:
            assert hint is None
            continue
        explained.append(hint is not None)
        if hint:
            assert hint.moves == ((cell, UNDECIDED),)
            assert any(each.tone is Tone.FAULT for each in hint.steps[-1].shots[-1].whole)
    assert sum(explained) >= len(explained) / 2


def test_a_wrong_mark_is_refuted_by_a_number_rather_than_by_a_corner():
    puzzle = triangles("1../#..")
    marks = flat("#.?/#??")
    assert (
        str(why_wrong(puzzle, marks, 1).text)
        == "Leaving this cell empty would leave that 1 short, so this mark is wrong."
    )


@pytest.mark.parametrize(
    ("technique", "marks"),
    [("corridor", 4), ("black-sides", 4), ("black-corners", 4), ("no-l-shapes", 4), ("bounce", 1), ("only-fit", 3)],
)
def test_a_tricks_proof_shows_each_mark_that_it_rules_out(technique, marks):
    hint = example("shakashaka", technique).hint
    cell, right_mark = hint.moves[0]
    refuted = {step.refutes for step in hint.steps[-1].proof if step.refutes}
    assert len(refuted) >= marks
    assert (cell, right_mark) not in refuted


@pytest.mark.parametrize("seed", range(12))
def test_a_misfit_is_shown_for_every_rectangle_that_does_not_fit_and_for_none_that_does(seed):
    random = Random(seed)
    grid = grid_of(7, 7)
    cell, *others = random.sample(range(grid.size), 9)
    marks = tuple((other, random.choice(EMPTY * 4 + TRIANGLES + SOME_TRIANGLE)) for other in others[3:])
    obstacles = Obstacles(grid, cell_set(others[:3]), marks)
    for triangle in TRIANGLES:
        smallest = smallest_with(grid, [(cell, triangle)])
        misfits = first_misfits(obstacles, cell, triangle)
        if smallest is None:
            assert [misfit.obstacle for misfit in misfits] == [None]
            continue
        for steps in product(range(5), repeat=3):
            bounds = smallest.bounds
            for side, count in zip(sorted({0, 1, 2, 3} - {SIDE_OF[triangle]}), steps):
                bounds = bounds.moved(side, count)
            rectangle = rectangle_at(grid, bounds)
            met = obstacles.met_by(rectangle) if rectangle else []
            is_shown = any(misfit.stands_for(bounds, met) for misfit in misfits)
            assert is_shown == bool(met) or (rectangle is None and (is_shown or misfits))


def test_the_chains_shown_bar_just_the_fillings_that_cut():
    grid = grid_of(5, 5)
    shadings = list(all_placements(grid, False, 0, grid.box(0, 0, 3, 4), 4))
    chains = [case.way.failure.reason.fence for case in barred_chains(grid, shadings)]
    barred = [shading for shading in shadings if any(not chain & ~shading for chain in chains)]
    assert barred == [shading for shading in shadings if fences_in(grid, shading)]
    assert len(chains) < len(barred)


def test_a_list_of_fillings_has_for_its_proof_the_blocks_that_leave_no_other():
    puzzle = rooms("bbbb/baab/baab/baab/baab/bbbb", (1, 1, 4), kind="heyawacky")
    hint = hint_by("tight-room", puzzle, flat("?#??/????/????/????/????/????"), None)
    assert str(hint.steps[0].text) == "This room's 4 fits 2 ways, and only one works."
    outlined = [each.cells for each in hint.steps[0].proof[0].shots[0].whole if isinstance(each, CellOutline)]
    assert [cells.bit_count() for cells in outlined] == [2, 2, 2, 2]
    assert sum(outlined) == puzzle.grid.box(1, 1, 4, 2)


def test_only_the_black_that_lies_in_the_rectangle_is_marked():
    grid = grid_of(2, 2)
    assert overlap(grid, (0, SHADED), "2").spot == pytest.approx((2 / 3, 2 / 3))
    assert overlap(grid, (0, "1"), "2").spot == pytest.approx((1 / 2, 5 / 6))


def unasked_shots(hint):
    return [shot for step in hint.steps for shot in step.shots]


@pytest.mark.parametrize("kind", KINDS)
def test_a_number_means_the_same_cells_throughout_a_hint(kind):
    for _marks, hint in sample(kind):
        beats = (beat for shot in unasked_shots(hint) for beat in (shot.still, *shot.beats))
        tags = {(each.number, each.cells) for beat in beats for each in beat if isinstance(each, Tag)}
        assert len(dict(tags)) == len(tags)


def test_a_guess_does_not_give_its_numbers_back_and_they_go_on_after_nine():
    picture = HintPicture(triangles("..../..../...."), asked=0)
    assert str(picture.inner().numbers(1 << cell for cell in range(9))) == CIRCLED
    assert str(picture.numbers([1 << 9, 1])) == "(10)①"
    assert [each.number for each in picture.shown] == [10, 1]


def test_a_cell_that_nothing_fits_shows_all_five_marks_fail():
    rows = [
        [shot.beats[0][0].mark for shot in shots if shown(shot, BadCorner | Blocked)]
        for _marks, hint in sample("shakashaka")
        for step in hint.steps
        for text, shots in step.phrases
        if text.startswith("Now nothing fits")
    ]
    assert rows
    assert all(sorted(marks) == sorted(EMPTY + TRIANGLES) for marks in rows)


def test_a_blocked_rectangle_shows_the_side_that_it_grows_from():
    blocked = 0
    for shot in (shot for _marks, hint in sample("shakashaka") for shot in unasked_shots(hint)):
        lines = shown(shot, SlantedLine)
        for rectangle in (each for each in lines if each.tone is Tone.FAULT and len(each.points) == 5):
            assert any(len(each.points) == 2 and each.cells & rectangle.cells for each in lines)
            blocked += 1
    assert blocked


def test_a_cell_that_would_cut_is_shown_shaded_until_its_result():
    (shot,) = unasked_shots(hint := example("heyawake", "no-cutting").hint)
    assert [each.cells for each in shot.after(1) if isinstance(each, Tried)] == [1 << hint.moves[0][0]]
    assert not shown(shot, Tried)


@pytest.mark.parametrize("kind", KINDS)
def test_each_number_of_a_folded_trial_has_its_reason_in_a_note(kind):
    for step in all_steps(kind):
        if settled := re.search(r"would settle (\S+) and ", str(step.text)):
            reasons = {note.cells for shot in step.shots for note in shown(shot, Note) if note.tone is Tone.EVIDENCE}
            tags = (tag for shot in step.shots for tag in shown(shot, Tag) if tag.number in numbers_in(settled[1]))
            assert all(any(tag.cells & cells for cells in reasons) for tag in tags), str(step.text)
