"""No notice, tooltip or banner covers the board or a button."""

from game.ui import routes
from game.ui.widgets.tooltip import draw_tip
from game.words import _
from tests.boards import open_board
from tests.tour import scene_classes, tour

NOTICE = _("Only a puzzle that is known to have one solution has a difficulty")


def assert_floats_freely(frame, count, where):
    assert len(frame.floating) >= count, where
    solid = [rect for rect in (frame.board, *(control.rect for control in frame.controls)) if rect]
    for rect in frame.floating:
        assert rect.collidelist(solid) < 0, where
        assert frame.rect.contains(rect), where


def test_nothing_floats_over_the_board_or_a_button_in_any_scene(player):
    app = player.app
    visited = set()
    for stop in tour(player):
        visited.add(type(player.scene))
        app.tell(NOTICE)
        frame = app.draw()
        assert_floats_freely(frame, 1, stop)
        app.notices.shown = []
        frame = app.draw()
        floating = frame.floating.copy()
        for control in (each for each in frame.controls if each.tooltip):
            frame.floating = floating.copy()
            draw_tip(frame, control)
            assert_floats_freely(frame, len(floating) + 1, (stop, control.command.name))
    assert visited == scene_classes()


def test_a_notice_does_not_outlive_its_puzzle(player):
    player.paste(open_board(5, 5))
    player.settle()
    assert player.told
    player.go(routes.RandomLevel("heyawake"))
    assert not player.told
