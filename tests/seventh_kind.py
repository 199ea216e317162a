"""Adds a kind in one entry, and uses it as a player would. It is a program, so that its workers get the entry too."""

import os
from pathlib import Path

from game.cli import main
from game.rules import rooms
from game.rules.kinds import KINDS, SHADE, Family, Kind
from game.ui.commands import Command
from game.ui.scenes.play.play import PlayScene
from game.words import _
from tests.guarantee import keeps_guarantee
from tests.player import Player

KINDS["mirrorwake"] = Kind(
    "mirrorwake", _("Mirrorwake"), _("Small white areas in rooms that turn"),
    Family.ROOMS, SHADE,
    (rooms.no_touching, rooms.whites_connect, rooms.line_rule, rooms.area_limits, rooms.room_letters),
)  # fmt: skip


def use_it():
    player = Player(Path(os.environ["SHAKAWAKE_HOME"]))
    player.press("Menu", "Puzzles")
    cards = [player.control(kind.title).rect for kind in KINDS.values()]
    assert all(card.collidelistall(cards) == [at] and card.right <= 800 for at, card in enumerate(cards))
    player.screenshot()
    player.press("Mirrorwake", "Play")
    player.wait_for(lambda: player.game.mode.name == "endless")
    assert player.game.puzzle.kind == "mirrorwake"
    while not player.game.is_won:
        assert keeps_guarantee(player.game.puzzle, player.game.marks, player.hint())
        player.press("Why?", "Hint")
    player.wait_for_win_panel()
    player.press("Play again", "Menu", "Help", "Area limit", "Back", "Menu", "Home")
    player.press("Menu", "Album", "Records", "Back", Command.PUZZLES)
    player.wait_for(lambda: isinstance(player.scene, PlayScene))
    player.reopen()
    player.solve()
    assert (player.game.puzzle.kind, player.game.stars) == ("mirrorwake", 3)
    player.close()
    return main(["generate", "mirrorwake", "--size", "6x6", "--tier", "easy", "--seed", "1", "--json"])


if __name__ == "__main__":
    raise SystemExit(use_it())
