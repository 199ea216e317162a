"""The wand asks, explains and moves."""

from tests.player import MIDDLE


def test_the_wand_asks_explains_and_moves(player, written):
    hint = player.hint()
    texts = written(player)
    assert hint.code in texts
    assert "0:00" not in texts
    assert str(hint.text) not in texts
    player.press("Hint", button=MIDDLE)
    player.wait(60)
    assert str(hint.text) in written(player)
    player.press("Hint")
    assert all(player.game.marks[cell] == mark for cell, mark in hint.moves)
    player.solve()
    assert player.game.stars == 2
