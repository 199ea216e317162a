"""Notes, and trials inside trials."""

import pygame
import pytest
from pygame.transform import average_color

from game.ui.commands import Command
from tests.boards import ONE_ROOM, open_board, room_record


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
    player.press("Undo", "Restart")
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
    assert player.session.trial == 1 << 2
    player.press(ending)
    assert (player.game.marks[0:3:2], player.session.trial) == (marks, 0)
