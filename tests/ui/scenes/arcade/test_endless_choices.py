"""Endless remembers what was chosen, and can make all that it offers."""

import pytest

from game.generate import generator
from game.play import puzzle_pool
from game.rules.kinds import KINDS
from game.rules.puzzle import PuzzleError
from game.rules.tiers import TIERS
from game.ui.commands import Command
from game.ui.scenes.play.play import PlayScene
from game.words import _


def test_endless_remembers_size_and_tier(player):
    player.press("Menu", "Endless", "Choose my own", "6×6", "Medium", "Back")
    player.reopen()
    player.press("Menu", "Endless", "Choose my own", "Next")
    player.wait_for(lambda: player.game.mode.label)
    assert (player.game.puzzle.rows, player.game.mode.label) == (6, "medium")


@pytest.mark.parametrize("kind", KINDS)
def test_the_smallest_size_that_endless_offers_gives_a_puzzle(player, kind):
    for tier in (TIERS[0], TIERS[-1]):
        player.press("Menu", "Endless", "Choose my own", (Command.KIND, kind), (Command.TIER, tier))
        size = min(each.item for each in player.app.controls.shown if each.command is Command.SIZE and each.action)
        player.press((Command.SIZE, size), "Next")
        player.wait_for(lambda: isinstance(player.scene, PlayScene))
        assert (player.game.puzzle.kind, player.game.puzzle.rows, player.game.mode.label) == (kind, size[1], tier)


def test_an_unlucky_seed_is_followed_by_another(monkeypatch):
    seeds = []
    generate = generator.generate

    def unlucky_twice(*arguments):
        seeds.append(arguments[4])
        if len(seeds) < 3:
            raise PuzzleError(_("None was found."))
        return generate(*arguments)

    monkeypatch.setattr(generator, "generate", unlucky_twice)
    assert puzzle_pool.make_level(puzzle_pool.PuzzleSpec("heyawake", 5, 5, "easy", seed="1")).grade.tier == "easy"
    assert len(set(seeds)) == 3


def test_endless_opens_on_one_button_whose_boards_follow_the_player(player):
    player.press("Menu", "Endless")
    assert [each.command for each in player.app.controls.shown] == [Command.BACK, Command.OWN_CHOICE, Command.NEXT]
    player.press("Start")
    difficulties = []
    for _board in range(5):
        player.wait_for(lambda: isinstance(player.scene, PlayScene) and player.game.mode.name == "endless")
        difficulties.append(player.session.analysis.difficulty)
        player.solve()
        player.wait(4)
        player.wait_for(lambda: not player.app.store.progress.to_study)
        player.press("Next")
    assert max(difficulties[-2:]) > difficulties[0] + 5


def test_a_grey_theme_has_its_reason(player, written):
    player.press("Menu", "Endless", "Choose my own", "Starter", "6×6")
    assert not player.can_press("Grand")
    assert any(text.startswith("A grey theme needs") for text in written(player))
