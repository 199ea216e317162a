"""The editor, through events."""

import subprocess
import sys
from dataclasses import replace

import pygame
import pytest

from game.content.packs import levels
from game.formats.reading import entries_in_text, only
from game.formats.record import read_record, write_record
from game.play import analysis
from game.rules.grid import cell_set, cells_in
from game.rules.kinds import KINDS
from game.rules.marks import cells_with
from game.rules.puzzle import is_rectangle
from game.ui.commands import Command
from game.workshop.editing.draft import Draft
from game.workshop.editing.edits import borders_of
from game.workshop.editing.wishes import Wishes
from game.workshop.scenes.draft_gestures import DraftTool
from game.workshop.scenes.editor import EditorScene
from tests import work
from tests.boards import flat, room_record
from tests.paths import ROOT
from tests.player import LEFT, RIGHT, Player


def begin(player, kind, cols=6, rows=6, *options):
    player.press("Menu", "Workshop", "Make a puzzle", (Command.KIND, kind), "6×6", *options)
    player.press(*[(Command.COLUMNS, 1 if cols > 6 else -1)] * abs(cols - 6))
    player.press(*[(Command.ROWS, 1 if rows > 6 else -1)] * abs(rows - 6), "Draw")


def place(player, cell, x=0.5, y=0.5):
    viewport = player.scene.input.viewport
    return viewport.rect(cell).x + x * viewport.size, viewport.rect(cell).y + y * viewport.size


def drag(player, *cells, button=LEFT):
    player.drag([place(player, cell) for cell in cells], button)


def drafted(player):
    return player.scene.draft.puzzle


def edit_copy(player, record):
    player.paste(record)
    player.settle()
    has_one_solution = player.session.analysis.verdict.solutions == 1
    player.press("Menu", "Share", "Edit a copy")
    if has_one_solution:
        player.press("Edit it anyway")
    player.settle()


def draw_by_mouse(player, puzzle):
    for cell in cells_in(puzzle.blocks):
        drag(player, cell)
    for room in puzzle.rooms:
        if is_rectangle(puzzle.grid, room.cells):
            drag(player, room.clue_cell, room.cells.bit_length() - 1)
    for one, other in sorted(borders_of(puzzle) - borders_of(drafted(player))):
        player.press("Border")
        player.click_at(place(player, one, *((0.95, 0.5) if other == one + 1 else (0.5, 0.95))))
    player.press("Number")
    for cell, number in puzzle.numbers:
        for _ in range(number + 1):
            drag(player, cell)
    for cell, letter in puzzle.letters:
        player.press("Letter")
        for _ in range(1 + (letter == "A")):
            drag(player, cell)


@pytest.mark.parametrize("kind", KINDS)
def test_a_unique_puzzle_is_built_shared_and_read_back(player, written, kind):
    entry = levels(kind)[25]
    puzzle = entry.puzzle
    option = {"heyawacky": puzzle.line_rule, "akichiwake": puzzle.exact, "starwacky": puzzle.stars}
    begin(player, kind, puzzle.cols, puzzle.rows, *[(Command.OPTION, option.get(kind))] * (kind in option))
    draw_by_mouse(player, puzzle)
    player.press("Set up", "Title")
    player.type("Café 7")
    player.press("Author")
    player.type("Zoë")
    player.press("Draw")
    player.settle()
    assert "Exactly one solution" in written(player)
    assert player.scene.checker.diagnosis.techniques
    player.press("Share", "Copy the record")
    shared = only(entries_in_text(pygame.scrap.get_text())).puzzle
    assert (shared, shared.title, shared.author) == (puzzle, "Café 7", "Zoë")
    if player.can_press("Copy the address"):
        player.press("Copy the address")
        assert only(entries_in_text(pygame.scrap.get_text())).puzzle == puzzle
    player.press("Close", "Test")
    player.solve()
    player.press("Done")
    assert drafted(player) == puzzle
    assert not player.progress.stars


def test_the_keyboard_alone_sets_rooms_borders_numbers_and_letters(player):
    begin(player, "symmetry", 8, 6)
    player.keys("Right", *["Shift+Right"] * 5, *["Shift+Down"] * 4, "Space", "1", "2", "L")
    player.keys("Right", "Ctrl+Up", "7", "Delete")
    puzzle = drafted(player)
    assert (puzzle.rooms[0].cells, puzzle.clue_texts) == (puzzle.grid.box(0, 0, 5, 6), {0: "12S"})
    assert puzzle.walls == ((30, 38),)
    player.keys("Z", "Z", "Z")
    assert not drafted(player).walls
    player.keys("Shift+Z")
    assert drafted(player).walls


def test_a_digit_goes_to_the_room_under_the_pointer_and_stays_with_it(player):
    begin(player, "heyawacky")
    player.press("Shape")
    drag(player, 14, 16, 28)
    player.send(pygame.MOUSEMOTION, pos=place(player, 22), buttons=(0, 0, 0))
    player.keys("2")
    assert (drafted(player).room_of(28).cells.bit_count(), drafted(player).numbers) == (5, ((14, 2),))
    drag(player, 14)
    assert drafted(player).numbers == ((15, 2),)
    drag(player, 28, button=RIGHT)
    assert not drafted(player).numbers


@pytest.mark.parametrize(("clicks", "cells"), [(0, [1]), (1, [1, 34]), (2, [1, 4]), (3, [1, 31])])
def test_the_mirror_draws_twice(player, clicks, cells):
    begin(player, "shakashaka")
    player.press(*[Command.MIRROR] * clicks)
    drag(player, 1)
    assert list(cells_in(drafted(player).blocks)) == cells


def test_a_size_that_cuts_the_board_can_be_taken_back(player):
    edit_copy(player, {"kind": "shakashaka", "grid": ["..1", "..#"]})
    player.press("Set up", (Command.COLUMNS, -1), (Command.COLUMNS, 1), (Command.ROWS, 1), "Draw")
    assert drafted(player).blank == flat("??#/??#/???")


def test_clashing_clues_are_named(player, written):
    edit_copy(player, room_record("abcc/ddee/ddee", (0, 0, 1), (0, 1, 1), (1, 2, 1)))
    assert player.scene.checker.diagnosis.clues == ((0, 1), (1, 1))
    assert "No solution" in written(player)


@pytest.mark.parametrize("kind", ["shakashaka", "heyawake"])
def test_suggestions_lead_to_one_solution(player, written, kind):
    edit_copy(player, write_record(replace(levels(kind)[10].puzzle, numbers=())))
    assert "Several solutions" in written(player)
    while player.scene.checker.verdict.solutions == 2:
        player.press("Suggest a clue")
        player.settle()
        player.press("Use it")
        player.settle()
    assert player.scene.checker.verdict.solutions == 1


def test_a_board_without_a_solution_is_mended_by_the_fewest_black_cells(player):
    edit_copy(player, {"kind": "shakashaka", "grid": ["...", ".##"]})
    player.press("Suggest a fix")
    player.settle()
    player.press("Use it")
    player.settle()
    assert (drafted(player).blocks.bit_count(), player.scene.checker.verdict.solutions) == (3, 1)


def test_editing_never_waits_for_the_verdict(player, monkeypatch, written):
    with monkeypatch.context() as patch:
        patch.setattr(analysis, "solve", work.never_end_on)
        begin(player, "shakashaka")
        drag(player, 1)
        assert "Solving…" in written(player)
    drag(player, 2)
    player.settle()
    assert (drafted(player).blocks, player.scene.checker.verdict.solutions is None) == (0b110, False)


_DRAW_AND_DIE = """
import os, pathlib
from tests.player import Player, until
from game.workshop.scenes.draft_saving import load_drafts
from game.storage.store import Store
from tests.workshop.scenes.test_editor import begin, drag
player = Player(pathlib.Path(os.environ["SHAKAWAKE_HOME"]))
begin(player, "shakashaka")
drag(player, 1)
drag(player, 9)
until(lambda: [draft for draft in load_drafts(Store(player.home)) if draft.puzzle.blocks >> 9])
os._exit(9)
"""


def test_a_draft_survives_a_kill_with_its_undo(home):
    assert subprocess.run([sys.executable, "-c", _DRAW_AND_DIE], cwd=ROOT).returncode == 9
    player = Player(home)
    player.press("Menu", "Workshop", Command.OPEN_SAVED)
    assert list(cells_in(drafted(player).blocks)) == [1, 9]
    player.press("Undo")
    assert list(cells_in(drafted(player).blocks)) == [1]
    player.close()


@pytest.mark.parametrize("kind", KINDS)
def test_looking_at_other_kinds_and_coming_back_leaves_the_draft_as_it_was(player, kind):
    puzzle = levels(kind)[25].puzzle
    player.go(EditorScene, Draft.of(puzzle))
    player.press("Set up", *[(Command.KIND, other) for other in KINDS if other != kind], (Command.KIND, kind), "Draw")
    assert drafted(player) == puzzle


def take_suggestions(player):
    player.settle()
    while asking := next(filter(player.can_press, _ASKING), None):
        player.press(asking)
        player.settle()
        player.press("Use it")
        player.settle()


_ASKING = (Command.SUGGEST, Command.SUGGEST_FIX, Command.SUGGEST_EASIER, Command.SUGGEST_HARDER)


@pytest.mark.parametrize("kind", ["heyawake", "shakashaka"])
def test_suggestions_set_a_puzzle_of_only_2s_from_an_empty_board(player, kind):
    begin(player, kind)
    player.press("Your idea", (Command.WISHED_NUMBER, 2), "Draw")
    if kind == "heyawake":
        drag(player, 0, 14)  # What is left round this room is no rectangle.
    take_suggestions(player)
    assert all(is_rectangle(drafted(player).grid, room.cells) for room in drafted(player).rooms)
    assert player.scene.checker.verdict.solutions == 1
    assert {number for _cell, number in drafted(player).numbers} == {2}


def test_suggestions_lead_to_the_wished_tier(player):
    entry = next(entry for entry in levels("shakashaka") if entry.level.grade.tier == "medium")
    player.go(EditorScene, Draft.of(entry.puzzle))
    player.press("Your idea", (Command.TIER, "easy"), "Draw")
    take_suggestions(player)
    assert player.scene.checker.diagnosis.grade.tier == "easy"


def test_no_thanks_brings_another_suggestion_until_none_is_left(player, written):
    edit_copy(player, room_record("aab/aab"))
    player.press("Suggest a clue")
    player.settle()
    offered = []
    while found := player.scene.checker.suggestion:
        assert found.puzzle not in offered
        offered.append(found.puzzle)
        player.press("No thanks")
        player.settle()
    assert len(offered) > 2
    assert "Nothing else was found" in " ".join(written(player))
    player.press("Suggest a clue")
    player.settle()
    assert player.scene.checker.suggestion.puzzle == offered[0]


@pytest.mark.parametrize(
    ("side", "grown", "shrunk"),
    [
        ((-1, 0), "???#/?#??", "?#/??"),
        ((1, 0), "??#?/#???", "??/#?"),
        ((0, -1), "???/??#/#??", "#??"),
        ((0, 1), "??#/#??/???", "??#"),
    ],
)
def test_a_board_grows_and_shrinks_on_any_side(player, side, grown, shrunk):
    player.go(EditorScene, Draft.of(read_record({"kind": "shakashaka", "grid": ["..1", "#.."]})))
    player.press((Command.TOOL, DraftTool.SIZE), (Command.GROW, side))
    assert drafted(player).blank == flat(grown)
    player.press((Command.SHRINK, side), (Command.SHRINK, side))
    assert drafted(player).blank == flat(shrunk)


def test_the_solution_shows_only_when_asked(player):
    entry = levels("heyawake")[10]
    player.go(EditorScene, Draft.of(entry.puzzle))
    player.settle()
    unclued = [cell for cell in range(entry.puzzle.grid.size) if cell not in entry.puzzle.clue_texts]

    def centres():
        picture = player.screenshot()
        return {tuple(picture.get_at(place(player, cell))) for cell in unclued}

    (paper,) = centres()
    player.press("Solution")
    assert paper not in centres()


def test_a_test_has_trials_and_a_clock_and_keeps_its_marks_through_changes(player):
    player.go(EditorScene, Draft.of(levels("heyawake")[30].puzzle))
    cols = drafted(player).cols
    player.press("Test")
    player.mark(1, "#")
    player.press("Trial")
    player.mark(3, "#")
    player.wait(20)
    player.press("Clock", "Play on", "Back")
    player.press((Command.TOOL, DraftTool.SIZE), (Command.GROW, (0, -1)), "Test")
    assert cells_with(player.game.marks, "#") == cell_set((cols + 1, cols + 3))
    assert player.game.seconds >= 20
    player.press("Discard", "Back", "Undo", "Test")
    assert cells_with(player.game.marks, "#") == cell_set([1])


def test_a_draft_keeps_its_idea_and_its_test_when_the_game_is_closed(player):
    begin(player, "heyawake")
    player.press("Your idea", (Command.WISHED_NUMBER, 3), (Command.TIER, "hard"), "Draw")
    drag(player, 0, 7)
    player.press("Number")
    drag(player, 35)
    drag(player, 35)
    player.press("Test")
    player.mark(1, "#")
    player.reopen()
    player.press("Menu", "Workshop", Command.OPEN_SAVED)
    assert player.scene.draft.wishes == Wishes((3,), "hard")
    player.press("Test")
    assert cells_with(player.game.marks, "#") == cell_set([1])


def test_a_bottleneck_explains_itself_from_where_a_solver_is_stuck(player, written):
    entry = next(entry for entry in levels("heyawake") if entry.level.grade.tier == "medium")
    player.go(EditorScene, Draft.of(entry.puzzle))
    player.settle()
    bottlenecks = player.scene.checker.diagnosis.bottlenecks
    player.press("Why?")
    for number, (cell, marks) in enumerate(bottlenecks, 1):
        player.press((Command.BOTTLENECK, number))
        player.settle()
        assert player.game.marks == marks
        assert str(player.session.hint.steps[0].text) in written(player)
        while player.session.hint:
            player.press(Command.FOLLOW_HINT)
        assert player.game.marks[cell] == entry.level.solution[cell]
    player.press("Back to the editor")
    assert drafted(player) == entry.puzzle
