"""Puzzles in and out of the window."""

import json

import pygame
import pytest

from game.content.packs import level_numbered
from game.formats.puzzlink import write_link
from game.formats.reading import entries_in_file, only
from game.formats.record import read_record
from game.rules.kinds import KINDS
from game.ui.commands import Command

DIAMOND = "https://puzz.link/p?shakashaka/3/2/b.h"


def test_a_dropped_file_brings_its_marks_and_is_kept(player, tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text("pzprv3\nshakashaka\n2\n3\n1 . .\n5 . .\n. 5 .\n. . .\n")
    player.send(pygame.DROPFILE, file=str(path))
    player.settle()
    key = player.game.puzzle.key
    assert (player.game.marks, player.session.analysis.grade.tier) == ("#2?#??", "starter")
    player.mark(2, "1")
    player.press("New")
    player.reopen()
    player.press("Menu", "Workshop", (Command.OPEN_SAVED, key))
    assert player.game.marks == "#21#??"
    player.press("Menu", "Workshop", (Command.FORGET_PUZZLE, key))
    assert not player.can_press((Command.OPEN_SAVED, key))


def test_text_can_be_dropped_or_pasted_from_the_menu(player):
    player.send(pygame.DROPTEXT, text=DIAMOND)
    assert player.game.puzzle.cols == 3
    pygame.scrap.put_text(write_link(level_numbered("heyawake", 9).puzzle))
    player.press("Menu", "Workshop", "Paste a puzzle")
    assert (player.game.mode.name, player.board.entry.number) == ("level", 9)


def test_a_puzzle_without_a_solution_is_told(player):
    player.paste({"kind": "shakashaka", "grid": ["4..", "..."]})
    assert "no solution" in str(player.hint().text)
    assert "no solution" in player.told


def test_a_bad_file_leaves_the_game_as_it_was(player, tmp_path):
    game = player.game
    player.send(pygame.DROPFILE, file=str(tmp_path))
    assert player.game is game
    assert "cannot be read" in player.told


def test_a_puzzle_goes_out_as_address_file_and_picture(player, home):
    player.mark(*player.moves_left()[0])
    player.keys("Ctrl+C")
    assert pygame.scrap.get_text() == write_link(player.game.puzzle)
    player.press("Menu", "Share", "Save a pzprv3 file", "Save a picture", "Save a picture")
    opened = only(entries_in_file(next(home.glob("exports/*.txt"))))
    assert (opened.puzzle, opened.marks) == (player.game.puzzle, player.game.marks)
    assert len([pygame.image.load(path) for path in home.glob("exports/*.png")]) == 2


def test_what_no_address_can_hold_is_offered_as_a_record(player, written):
    player.open_level("Starwacky", 1)
    player.keys("Ctrl+C")
    assert any("cannot hold a Starwacky" in text for text in written(player))
    assert not player.can_press("Save a pzprv3 file")
    player.press("Copy the record")
    assert read_record(json.loads(pygame.scrap.get_text())) == player.game.puzzle


@pytest.mark.parametrize("kind", KINDS)
def test_the_largest_board_plays_while_a_hint_is_worked_out(player, kind):
    grid = ["." * 100] * 50 + ["." * 50 + "2" + "." * 49] + ["." * 100] * 49
    player.paste({"kind": kind, "grid": grid, "rooms": [[0] * 100] * 100, "clues": [[0, 0, 200]], "stars": 2})
    player.press("Hint")
    assert player.session.is_thinking
    player.mark(303, ".")
    assert player.game.marks[303] == "."
