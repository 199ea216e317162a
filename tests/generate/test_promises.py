"""What holds for every board that the game makes, whoever asks for it."""

import json

import pytest

from game.cli import main
from game.content.packs import PACKS, levels, levels_in
from game.formats.record import read_record
from game.play.puzzle_pool import PuzzleSpec, make_level
from game.rules.kinds import KINDS, kind_title_of
from game.rules.marks import completed
from game.rules.texts import rule_texts
from game.rules.tiers import TIERS
from game.ui.routes import Route
from game.workshop.editing.edits import as_kind, blank_puzzle


def generated(capsys, kind, size, tier, count):
    assert main(["generate", kind, "--size", size, "--tier", tier, "--seed", "1", "--count", str(count), "--json"]) == 0
    records = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert len(records) == count
    return records


@pytest.mark.parametrize("kind", KINDS)
def test_every_small_starter_board_has_a_piece_to_place(capsys, kind):
    for record in generated(capsys, kind, "5x5", "starter", 12):
        assert "".join(record["solution"]) != completed(read_record(record).blank)


def test_every_shipped_level_has_a_piece_to_place():
    for entry in (entry for pack in PACKS for entry in levels_in(pack)):
        assert entry.picture("solution") != completed(entry.puzzle.blank), entry.address


@pytest.mark.parametrize("tier", TIERS[:4])
def test_no_generated_akichiwake_needs_its_numbers_reached(capsys, tier):
    assert not any(record.get("exact") for record in generated(capsys, "akichiwake", "5x5", tier, 6))


def test_nor_does_a_board_that_the_game_orders():
    boards = [make_level(PuzzleSpec("akichiwake", 6, 6, "easy", seed=str(seed))) for seed in range(8)]
    assert not any(board.puzzle.exact for board in boards)


def test_nor_does_a_new_draft():
    kind = KINDS["akichiwake"]
    assert not blank_puzzle(kind, 6, 6).exact
    assert not as_kind(levels("heyawake")[0].puzzle, kind).exact


@pytest.mark.parametrize(("exact", "name"), [(False, "Akichiwake"), (True, "Exact Akichiwake")])
def test_the_stricter_rule_has_a_name_of_its_own(exact, name):
    puzzle = next(entry.puzzle for entry in levels("akichiwake") if entry.puzzle.exact == exact)
    assert str(kind_title_of(puzzle)) == name
    assert any("Exact Akichiwake" in str(text) for text in rule_texts(puzzle)) == exact


@pytest.mark.parametrize(("exact", "name"), [(False, "Akichiwake"), (True, "Exact Akichiwake")])
def test_the_play_screen_is_headed_by_that_name(player, exact, name):
    player.go(Route.BOARD, next(entry for entry in levels("akichiwake") if entry.puzzle.exact == exact))
    title, _subtitle = player.board.titles()
    assert str(title) == f"Small gaps ({name})"
