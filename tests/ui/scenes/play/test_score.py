"""The score on screen, the win's tally, and the rewards."""

import shutil

import pygame
import pytest

from game.content.packs import levels
from game.progression.progress import Progress
from game.progression.rewards import BADGES, SKINS, TUNES, badge_counts, earned_rewards
from game.rules.marks import EMPTY, UNDECIDED

from game.ui.commands import Command
from game.ui.graphics.theme import THEMES, skinned
from game.ui.sounds import Tune
from tests.paths import FIXTURES, ROOT
from tests.player import Player

DIAMONDS = {"kind": "shakashaka", "grid": ["..#..#..#..", "..#..#..#.1"]}


def close_diamond(player, at):
    for cell, mark in zip((0, 1, 11, 12), "2134"):
        player.mark(3 * at + cell, mark)


def test_points_and_combo_are_shown_and_outlast_a_restart(player, written):
    player.paste(DIAMONDS)
    close_diamond(player, 0)
    close_diamond(player, 1)
    assert {"120", "2 in a row", "×3"} <= set(written(player))
    player.reopen()
    player.press("Undo", "Redo")
    assert {"120", "Combo", "×1"} <= set(written(player))


def test_with_live_errors_off_a_broken_rule_leaves_no_trace_in_the_score(player, heard):
    player.app.store.change_settings(live_errors=False, hide_clock=True)
    player.paste(DIAMONDS)
    player.settle()
    seen = []
    for slip in (None, "4"):
        player.go(routes.Replay(player.game))
        player.settle()
        close_diamond(player, 0)
        heard.clear()
        if slip:
            player.mark(3, slip)
            assert player.session.broken
        close_diamond(player, 1)
        player.wait(60)
        panel = player.screenshot().subsurface(player.board.panel)
        seen.append((pygame.image.tobytes(panel, "RGB"), set(heard) - {"close-0", "close-1", "close-2"}))
    assert seen[0] == seen[1]


def test_calm_turns_the_score_and_the_par_bar_off(player, written):
    def shows_score():
        return any(text.startswith(("Combo", "Par ", "Score")) for text in written(player))

    assert shows_score()
    player.press("Menu", "Settings", "Calm: no score, par bar or fills", "Back")
    assert not shows_score()
    player.solve()
    assert player.game.stars == 3
    assert not shows_score()


def test_a_win_counts_up_its_tally_and_a_better_one_is_a_record(player, written, heard):
    scores = []
    for seconds in (30, 1):
        player.wait(seconds)
        player.solve()
        total = f"{player.game.score:,}"
        assert total not in written(player)
        for _ in range(30):
            player.wait(0.1)
        assert total in written(player)
        assert ("New record!" in written(player)) == ("record" in heard) == bool(scores)
        scores.append(player.game.score)
        player.press("Play again")
    assert heard.count("star") == 6
    assert "tally" in heard
    assert player.app.store.progress.best_scores == {player.game.puzzle.key: scores[1]}
    assert scores[1] > scores[0]


@pytest.mark.parametrize("by_hand", [False, True], ids=["the wand moves", "the player copies it"])
def test_a_board_that_the_wand_played_earns_one_star_and_no_record(player, by_hand):
    while not player.game.is_won:
        moves = player.hint().moves
        if by_hand:
            player.press("Put the hint away")
            for move in moves:
                player.mark(*move)
        else:
            player.press("Hint")
    key = player.game.puzzle.key
    noted = player.app.store.progress
    player.close()
    (player.home / "progress.toml").write_text("")
    player.reopen()
    for progress in (noted, player.app.store.progress):
        assert (progress.stars, progress.best_seconds, progress.best_scores) == ({key: 1}, {}, {})


def test_one_hint_costs_one_star_and_what_it_closes(player):
    player.hint()
    player.press("Hint")
    player.solve()
    assert (player.game.stars, player.session.score_parts.unaided) == (2, 0)
    assert player.game.score == sum(player.session.score_parts) > 0


def test_a_reward_is_announced_once(player, written):
    for is_first in (True, False):
        player.solve()
        player.wait(2)
        player.wait(0.3)
        assert ("First light" in written(player)) == is_first
        player.reopen()


def test_stars_unlock_skins_and_tunes(player, tunes):
    skin = SKINS[1]
    tune = TUNES[1]
    player.press("Menu", "Home", "Menu", "Rewards")
    assert not player.can_press((Command.SKIN, skin.name))
    player.app.store.progress.stars.update({entry.key: 3 for entry in levels("heyawake")[: -(-tune.stars // 3)]})
    player.press("Back", "Menu", "Rewards", (Command.SKIN, skin.name), (Command.TUNE, tune.name))
    assert not player.can_press((Command.TUNE, TUNES[2].name))
    player.press("Back", "Lucky pick")
    paper = player.screenshot().get_at(player.point(player.game.marks.index(UNDECIDED), EMPTY))[:3]
    assert paper == skinned("light", skin.name).paper != THEMES["light"].paper
    assert tunes[-3:] == [tune.name, "title", tune.name]


def test_every_reward_has_its_parts_and_none_is_given_for_nothing():
    assert len({badge.name for badge in BADGES}) == len(BADGES) >= 20
    assert all((ROOT / "assets" / "icons" / f"{badge.icon}.svg").exists() for badge in BADGES)
    assert {tune.name for tune in TUNES[1:]} <= set(Tune)
    assert len({skinned("light", skin.name).piece for skin in SKINS}) == len(SKINS)
    assert not earned_rewards(Progress())


def test_no_finished_shape_is_red_or_pink():
    for theme in (skinned(name, skin.name) for name in THEMES for skin in SKINS):
        for hue, saturation, *_ in (pygame.Color(tint).hsva for tint in theme.tints):
            assert 25 < hue < 285 or saturation < 5


def test_what_was_earned_with_the_first_release_counts(home, written):
    shutil.copytree(FIXTURES / "version-1", home)
    player = Player(home, start=routes.Home)
    progress = player.app.store.progress
    counts = {badge.name: count for badge, count in badge_counts(progress).items()}
    assert counts["regular"] == sum(map(bool, progress.stars.values())) > 0
    assert counts["rush"] == min(5, max(max(runs.values()) for runs in progress.rush.values()))
    player.press("Menu", "Rewards")
    assert any(text.startswith(f"{sum(progress.stars.values())}") for text in written(player))
    player.close()
