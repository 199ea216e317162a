"""Random events, starting from each scene in turn."""

from random import Random

import pygame
import pytest

from game.content.packs import levels
from game.storage.store import Store
from game.ui.commands import Command
from game.ui.routes import Route
from game.ui.scenes.base.board import BoardScene
from game.ui.scenes.play.play import PlayScene
from tests.tour import scene_classes, ways_to_every_scene

_KEYS = [key for command in Command for key in command.value.keys if "++" not in key]
_KEYS += [*"QWASE1257", "Up", "Left", "Down", "Right", "Tab", "Space", "Delete", "Ctrl+C", "Ctrl+V"]


def random_deeds(player, random, count):
    def point():
        return random.randrange(-20, 820), random.randrange(-20, 620)

    def press_any():
        shown = player.app.controls.shown
        if names := [each.id for each in shown if each.action and each.command is not Command.QUIT]:
            player.press(random.choice(names))

    def solve():
        if isinstance(player.scene, BoardScene) and player.session.analysis.grade and player.game.puzzle.grid.size < 99:
            player.solve()

    deeds = {
        press_any: 8,
        lambda: player.keys(random.choice(_KEYS)): 6,
        lambda: player.drag([point() for _ in range(random.randint(1, 3))], random.randint(1, 3)): 5,
        lambda: player.send(random.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)), pos=point(), button=1): 2,
        lambda: player.send(pygame.MOUSEMOTION, pos=point(), buttons=(1, 0, 0)): 2,
        lambda: player.send(pygame.MOUSEWHEEL, x=0, y=random.choice((-1, 1))): 1,
        lambda: player.wait(random.uniform(0, 4)): 1,
        lambda: player.send(pygame.DROPTEXT, text=random.choice(("shakashaka/3/2/b.h", "shakashaka/2/2/j", "?"))): 0.1,
        solve: 0.2,
    }
    return random.choices(list(deeds), deeds.values(), k=count)


def check_that_all_is_saved(player):
    player.go(Route.BOARD, levels("shakashaka")[60])
    assert isinstance(player.scene, PlayScene)
    player.solve()
    game = player.game
    progress = player.progress
    player.close()
    store = Store(player.home)
    saved = store.load_game(game.puzzle.key)
    assert (saved.marks, saved.moves) == (game.marks, game.moves)
    assert (store.progress.stars, store.progress.night_results) == (progress.stars, progress.night_results)
    assert all(store.load_game(path.stem) for path in player.home.glob("games/*.toml"))
    assert not (player.home / "error.log").exists()


@pytest.mark.parametrize("seed", [1, 2])
def test_random_events_in_every_scene_never_crash_or_lose_a_save(player, seed):
    random = Random(seed)
    seen = set()
    for go_there in ways_to_every_scene(player):
        go_there()
        for deed in random_deeds(player, random, 60):
            seen.add(type(player.scene))
            deed()
    assert seen == scene_classes()
    player.go(Route.HOME)
    check_that_all_is_saved(player)
