"""Each sort of move has its sound."""

from tests.boards import OPEN_SHAKASHAKA


def test_moves_have_their_sounds(player, heard):
    player.paste(OPEN_SHAKASHAKA)
    for cell, mark in ((0, "2"), (1, "1"), (5, "3"), (6, "4"), (12, "."), (12, "."), (4, "3")):
        player.mark(cell, mark)
    assert heard == ["place"] * 4 + ["close-0", "mark", "erase", "place", "error"]
