"""Notes, and trials inside trials."""

import pygame
import pytest
from pygame.transform import average_color

from game.content.packs import levels
from game.storage.archive import archive_of
from game.storage.folder import Folder
from game.ui.commands import Command
from game.ui.routes import Route
from tests.boards import ONE_ROOM, open_board, room_record
from tests.player import Player


def test_notes_are_moves_that_are_drawn_undone_and_saved(player):
    player.paste(open_board(4, 4))
    places = [player.point(10), player.point(5, "1"), player.point(5, "3"), player.point(5, "4")]
    blank = player.screenshot()
    player.press("Note")
    for cell, corner in ((5, "3"), (5, "1"), (5, "4"), (5, "4"), (10, ".")):
        player.click_at(player.point(cell, corner))
    player.reopen()
    assert (player.game.notes, player.game.marks) == ({5: "13", 10: "t"}, player.game.puzzle.blank)
    noted = player.screenshot()
    squares = [pygame.Rect(place, (0, 0)).inflate(12, 12) for place in places]
    assert [average_color(noted, each) != average_color(blank, each) for each in squares] == [True, True, True, False]
    player.press("Undo", "Erase")
    assert player.game.notes == {5: "13"}
    player.click_at(player.point(5))
    assert not player.game.notes
    player.press("Undo", "Menu", "Restart")
    assert not player.game.notes


def test_the_keyboard_notes_too(player):
    player.paste(open_board(4, 4))
    player.keys("Right", "Shift+Q", "Shift+S", "Right", "Shift+E", "Right", "Shift+W", "Delete")
    assert player.game.notes == {0: "24", 1: "t"}


def test_a_trial_inside_a_trial_is_discarded_alone_and_each_shows_its_guess(player):
    player.paste(room_record("aaaaa/aaaaa/aaaaa/aaaaa", (0, 0, 6)))
    player.press("Trial")
    assert not player.can_press(Command.INNER_TRIAL)
    for cells in ((0, 2), (4, 10), (12,)):
        for cell in cells:
            player.mark(cell, "#")
        player.press(Command.INNER_TRIAL)
    player.reopen()
    assert player.session.guesses == {1: 0, 2: 4, 3: 12}
    assert len({player.picture_of(cell) for cell in (4, 10, 12)}) == 3  # Two guesses, and a mark that is none.
    player.press("Keep", "Discard")
    assert (player.game.marks.count("#"), player.session.guesses) == (4, {1: 0, 2: 4})
    player.press("Keep", "Discard")
    assert (player.game.marks, player.game.trials) == (player.game.puzzle.blank, ())


@pytest.mark.parametrize(("ending", "marks"), [("Keep", "##"), ("Discard", "#?")])
def test_a_trial_is_kept_or_discarded(player, ending, marks):
    player.paste(ONE_ROOM)
    player.mark(0, "#")
    player.press("Trial")
    player.mark(2, "#")
    player.reopen()
    assert player.session.trial_cells == (1 << 2,)
    player.press(ending)
    assert (player.game.marks[0:3:2], player.session.trial_cells) == (marks, ())


def test_a_second_t_keeps_nothing_unasked_and_both_endings_have_keys(player):
    player.paste(ONE_ROOM)
    player.keys("T", "T")
    assert not player.game.trials
    for key, marks in (("Shift+D", "?"), ("K", "#")):
        player.keys("T")
        player.mark(0, "#")
        player.keys("T")
        assert player.session.trial_cells == (1,)
        assert "Keep the trial's marks (K) or discard them (Shift+D)?" in player.told
        player.keys(key)
        assert (player.game.marks[0], player.game.trials) == (marks, ())


def test_the_keyboard_links_cells_and_erasing_either_end_takes_the_link(player):
    player.paste(ONE_ROOM)
    player.keys("Right", "Shift+Right", "Shift+Down", "Shift+E")
    assert player.game.notes == {0: "a", 1: "c", 6: "t"}
    player.keys("Delete")
    assert player.game.notes == {0: "a"}


def test_a_link_shows_until_one_of_its_cells_is_shaded(player):
    player.paste(ONE_ROOM)
    blank = player.picture_of(7)
    player.press("Note")
    player.drag([player.point(6), player.point(7)])
    player.mark(6, ".")
    assert player.picture_of(7) != blank
    player.press("Shade")
    player.mark(6, "#")
    assert player.picture_of(7) == blank


def test_the_links_of_two_computers_are_both_there_after_a_restore(tmp_path):
    homes = [tmp_path / "here", tmp_path / "there"]
    for home, cells in zip(homes, ((0, 1), (12, 16))):
        player = Player(home)
        player.paste(ONE_ROOM)
        player.press("Note")
        player.drag([player.point(cell) for cell in cells])
        player.close()
    (tmp_path / "backup.zip").write_bytes(archive_of(Folder(homes[1]), pytest.fail))
    player = Player(homes[0])
    player.go(Route.RESTORE, tmp_path / "backup.zip")
    player.reopen()
    assert player.game.notes == {12: "b"}
    player.press("Menu", "Other attempt")
    assert player.game.notes == {0: "a"}
    player.close()


def test_a_link_by_key_starts_under_the_pointer(player):
    player.go(Route.BOARD, levels("heyawake")[20])
    player.send(pygame.MOUSEMOTION, pos=player.point(7), rel=(1, 1), buttons=(0, 0, 0))
    player.keys("Shift+Down")
    assert player.game.notes and player.board.input.cursor == 7 + player.game.puzzle.cols
