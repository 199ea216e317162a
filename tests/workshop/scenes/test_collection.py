"""What people share, and My puzzles."""

import json
import shutil

import pygame

from game.formats.record import read_record
from game.storage.store import Store
from game.ui.commands import Command
from tests.pastes import PASTES, paste_named
from tests.paths import FIXTURES
from tests.player import Player

TITLED = [
    {"kind": "shakashaka", "grid": ["1..", "#.."], "title": "No. 10", "author": "Zoë"},
    {"kind": "shakashaka", "grid": ["4..", "...", "..."], "title": "{broken} No. 11"},
    {"kind": "shakashaka", "grid": ["..", ".."], "title": "No. 9", "author": "Al"},
]


def titles(player):
    return [row.card.title for row in player.scene.rows.values()]


def paste_titled(player):
    player.paste("\n".join(map(json.dumps, TITLED)))
    for _ in TITLED:
        player.settle()


def test_a_duplicated_board_opens_with_its_marks(player):
    paste = paste_named("Duplicate")
    player.paste(paste["text"])
    assert player.game.marks == "".join(paste["marks"])


def test_every_single_paste_opens_or_leaves_the_board_alone(player):
    for paste in (each for each in PASTES if len(each["expected"]) < 2):
        player.keys("N")
        before = player.game.puzzle
        player.paste(paste["text"])
        assert player.game.puzzle == (read_record(paste["expected"][0]) if paste["expected"] else before), paste["name"]
        assert paste["expected"] or "Penpa+" in player.told


def test_a_list_arrives_with_a_count(player):
    paste = paste_named("a list")
    player.paste(paste["text"] + "4. https://puzz.link/p?nurikabe/5/5/g5k")
    assert "3 puzzles have arrived. 1 was refused. Line 4 (entry 4): That is a 'nurikabe'" in player.told
    player.reopen()
    for record in paste["expected"]:
        player.press("Menu", "Workshop", (Command.OPEN_SAVED, read_record(record).key))
        assert player.game.puzzle == read_record(record)


def test_a_dropped_file_of_records_leaves_known_games_as_they_are(player, tmp_path):
    player.paste(TITLED[0])
    player.solve()
    (path := tmp_path / "week.jsonl").write_text("".join(f"{json.dumps(each)}\n" for each in TITLED))
    player.send(pygame.DROPFILE, file=str(path))
    assert "3 puzzles have arrived; new here: 2." in player.told
    player.close()
    assert Store(player.home).load_game(read_record(TITLED[0]).key).is_won


def test_cards_show_title_author_grade_and_state(player, written):
    paste_titled(player)
    player.wait_for(lambda: not any("Grading" in text for text in written(player)))
    player.press((Command.OPEN_SAVED, read_record(TITLED[0]).key))
    assert "No. 10" in written(player)
    player.mark(1, "2")
    player.reopen()
    player.press("Menu", "Workshop")
    texts = written(player)
    assert {"No. 10", "by Zoë", "{broken} No. 11", "No solution · New", "Several solutions · New"} <= set(texts)
    assert any(text.startswith("Starter") and text.endswith("Begun") for text in texts)


def test_the_list_is_sorted_searched_and_filtered(player):
    paste_titled(player)
    player.press(Command.SORT)
    assert titles(player) == ["No. 9", "No. 10", "{broken} No. 11"]
    player.keys("Ctrl+F")
    player.type("ZOE shakx")
    assert not titles(player)
    player.keys("Backspace", "N", "Enter")
    assert titles(player) == ["No. 10"]
    player.press("Solved")
    assert not titles(player)


def test_pruning_takes_what_is_listed_and_can_be_taken_back(player):
    paste_titled(player)
    player.press("Search")
    player.type("no. 1")
    player.press("Remove 2")
    assert len(player.progress.my_puzzles) == 1
    player.press("Put back")
    player.reopen()
    assert len(player.progress.my_puzzles) == 3


def test_a_large_collection_reads_only_the_games_in_view(player, monkeypatch):
    grids = (["".join("#."[number >> bit & 1] for bit in range(9))] for number in range(300))
    player.paste("\n".join(json.dumps({"kind": "shakashaka", "grid": grid}) for grid in grids))
    player.reopen()
    read = []
    load = Store.load_game
    monkeypatch.setattr(Store, "load_game", lambda store, key: read.append(key) or load(store, key))
    monkeypatch.setattr(player.app.context.jobs, "poll", lambda: False)
    player.press("Menu", "Workshop", Command.SORT)
    player.screenshot()
    assert len(player.scene.rows) == 300
    assert 8 <= len(read) <= 20


def test_the_puzzles_of_version_1_get_their_cards(home):
    shutil.copytree(FIXTURES / "version-1", home)
    player = Player(home)
    player.press("Menu", "Workshop")
    assert [(row.card.kind, row.card.cols) for row in player.scene.rows.values()] == [("shakashaka", 3)]
    player.close()
