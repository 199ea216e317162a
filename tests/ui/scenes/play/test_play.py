"""Which board the play scene opens, and its toolbar."""

import pygame


def test_the_game_opens_on_the_unfinished_board_else_on_an_unsolved_level(player):
    player.mark(*player.moves_left()[0])
    key = player.game.puzzle.key
    marks = player.game.marks
    player.reopen()
    assert (player.game.puzzle.key, player.game.marks) == (key, marks)
    player.solve()
    player.reopen()
    assert player.game.puzzle.key != key
    assert player.board.entry.grade.tier == "starter"


def test_each_toolbar_control_has_a_tooltip_and_a_key(player, written):
    toolbar = [control for control in player.app.controls.shown if control.rect.bottom < 70]
    assert len(toolbar) == 11
    for control in toolbar:
        player.send(pygame.MOUSEMOTION, pos=control.rect.center, buttons=(0, 0, 0))
        player.wait(1)
        assert f"{control.tooltip} ({control.command.value.keys[0]})" in written(player)


def test_a_number_without_a_level_is_refused(player):
    game = player.game
    player.keys("G", *"595", "Enter")
    assert player.game is game
    assert "1 to 594" in player.told
