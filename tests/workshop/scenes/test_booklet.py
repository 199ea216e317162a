"""Choosing, naming and ordering puzzles, and the booklet that they make."""

import re
from datetime import datetime

import pygame
import pytest
from pypdf import PdfReader

from game.formats.record import read_record
from game.storage.archive import archive_of
from game.storage.folder import Folder
from game.ui.commands import Command
from game.ui.routes import Route
from game.workshop.printing.paper import Text
from tests.player import Player
from tests.workshop.scenes.test_collection import TITLED, paste_titled, titles

KEYS = [read_record(record).key for record in TITLED]


def retype(player, text):
    player.keys(*["Backspace"] * len(player.scene.text_fields[0].text))
    player.type(text)


def previewed(player):
    player.settle()
    return [shape.text for shape in player.scene.preview.page.shapes if isinstance(shape, Text)]


def test_chosen_puzzles_are_ordered_titled_previewed_and_saved(player, home):
    paste_titled(player)
    player.press(*[(Command.CHOOSE, KEYS[at]) for at in (2, 1, 0, 1)], "Print 2", "Title")
    retype(player, "../夜: <1>")
    assert "../夜: <1>" in previewed(player)
    player.drag([player.control(title).rect.center for title in ("No. 10", "No. 9")])
    assert [text for text in previewed(player) if "No." in text] == ["1. No. 10", "2. No. 9"]
    assert pygame.transform.average_color(player.screenshot(), (300, 380, 200, 40))[0] > 200
    player.press("1", "Answers", "Save a PDF file")
    player.wait_for(lambda: "Saved as" in player.told)
    pages = [page.extract_text() for page in PdfReader(home / "exports" / "夜 1.pdf").pages]
    assert [re.findall(r"No\. \d+", text) for text in pages] == [[], ["No. 10"], ["No. 9"], ["No. 10", "No. 9"]]


def test_without_a_choice_all_that_are_listed_are_printed_and_any_can_be_left_out(player):
    player.paste("\n".join(f"P{cols} shakashaka/{cols}/1/z" for cols in range(2, 20)))
    player.press(Command.SORT, "Print 18", (Command.LEAVE_OUT, 1), "Later puzzles")
    last = player.control("P19").rect
    player.drag([last.center, *[(last.centerx, y) for y in range(20, 40)]])
    assert [puzzle.title for puzzle in player.scene.booklet.puzzles][:4] == ["P19", "P2", "P4", "P5"]


def rename(player, title, day):
    player.app.store.wall_clock = lambda: datetime(2027, 1, day)
    player.press((Command.RENAME, KEYS[0]))
    retype(player, title)
    player.keys("Enter", "Enter")


def test_a_new_name_lasts_names_the_board_and_its_files_and_the_later_one_wins_a_restore(tmp_path, written):
    for folder, title, day in (("there", "Later {0}", 9), ("here", "Older", 8)):
        player = Player(tmp_path / folder)
        player.paste(TITLED[0])
        player.press("Menu", "Workshop")
        rename(player, title, day)
        assert titles(player) == [title]
        player.close()
    (tmp_path / "backup.zip").write_bytes(archive_of(Folder(tmp_path / "there"), pytest.fail))
    player.reopen()
    player.go(Route.RESTORE, tmp_path / "backup.zip")
    player.reopen()
    player.press("Menu", "Workshop", (Command.OPEN_SAVED, KEYS[0]))
    assert "Later {0}" in written(player)
    player.press("Menu", "Share", "Save the record")
    player.close()
    assert (tmp_path / "here" / "exports" / "Later {0}.json").exists()


def test_a_draft_is_renamed_on_its_card(player):
    player.go(Route.WORKSHOP)
    player.press("Make a puzzle", "8×8", "Draw", "Back", "Rename")
    player.type("Mine")
    player.press("Done")
    player.reopen()
    player.go(Route.WORKSHOP)
    assert titles(player) == ["Mine"]
