"""The wand asks, explains and moves."""

from tests.player import MIDDLE


def test_the_wand_asks_explains_and_moves(player, written):
    hint = player.hint()
    texts = written(player)
    assert hint.code in texts
    assert "0:00" not in texts
    assert str(hint.text) not in texts
    player.press("Hint", button=MIDDLE)
    player.press(*["Go on"] * (len(hint.pages) - 1))
    assert str(hint.text) in written(player)
    player.press("Hint")
    assert all(player.game.marks[cell] == mark for cell, mark in hint.moves)
    player.solve()
    assert player.game.stars == 2


def test_a_chain_can_be_stepped_through(player, written):
    player.open_level("Heyawake", 200)
    while len((hint := player.hint()).chain) < 2:
        player.press("Hint")
    player.press("Why?", "Next step")
    assert str(hint.chain[1].text) in written(player)
    player.press("Previous step")
    assert str(hint.chain[0].text) in written(player)
    player.press("Next step")
    player.wait(60)
    assert str(hint.chain[1].text) in written(player)
