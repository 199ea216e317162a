"""The lessons, the map of levels and the way through the tiers."""

import pytest

from game.content.packs import EXACT
from game.generate.themes import THEME_NAMES
from game.modes.puzzles import NewBoardMode, levels_of
from game.play.mode import GeneratedBoard
from game.play.puzzle_pool import PuzzleSpec
from game.rules.kinds import KINDS
from game.rules.rooms import EXACT_RULE
from game.ui.commands import Command
from game.ui.routes import Route
from game.ui.scenes.play.play import PlayScene

each_kind = pytest.mark.parametrize("kind", KINDS.values(), ids=list(KINDS))


@each_kind
def test_a_lesson_is_offered_once_and_leads_back_to_its_board(player, written, kind):
    player.open_kind(kind.title)
    assert f"New to {kind.title}?" in written(player)
    game = player.game
    player.press("Teach me")
    player.take_lesson()
    assert player.game is game
    player.open_kind(kind.title)
    assert f"New to {kind.title}?" not in written(player)


def test_the_map_shows_results_and_a_win_leads_to_the_next_level(player, written):
    player.press("Menu", "Puzzles", "Heyawake", "Levels", (Command.OPEN_LEVEL, 2))
    player.wait(7)
    player.solve()
    player.press("Next")
    assert player.board.entry.number == 3
    player.press("Menu", "Puzzles", "Levels")
    assert {f"1 of {len(levels_of('heyawake', 'starter'))}", "0:07"} <= set(written(player))


def test_a_tier_that_is_used_up_goes_on_with_new_boards(player):
    *others, last = levels_of("starwacky", "starter")
    player.give_stars(others)
    player.open_kind("Starwacky")
    assert player.board.entry == last
    puzzles = set()
    for _ in range(2):
        player.solve()
        player.press("Next")
        player.wait_for(lambda: isinstance(player.scene, PlayScene) and not player.game.is_won)
        assert (player.board.entry, player.session.analysis.grade.tier) == (None, "starter")
        puzzles.add(player.game.puzzle)
    assert len(puzzles) == 2


def test_making_a_puzzle_can_be_cancelled(player):
    game = player.game
    player.go(Route.BOARD, GeneratedBoard(NewBoardMode("expert"), PuzzleSpec("heyawake", 16, 16, "expert")))
    player.press("Cancel")
    assert not player.app.context.jobs.is_busy
    assert player.game is game


@pytest.mark.parametrize("kind", ["Shakashaka", "Heyawake"])
def test_an_expert_reaches_a_hard_board_with_two_clicks_and_no_lesson(player, written, kind):
    player.reopen(Route.HOME)
    player.press("I know these puzzles", kind)
    assert (player.board.entry.kind, player.board.entry.tier) == (kind.lower(), "hard")
    assert not player.can_press("Teach me")
    assert player.can_press("Trial") and player.can_press("Note")
    player.open_kind("Akichiwake")
    assert not player.can_press("Teach me") and player.app.store.settings.tough_daily


def test_a_variant_goes_by_what_it_adds_with_its_own_name_second(player, written):
    player.open_kind("Akichiwake")
    assert "Small gaps (Akichiwake)" in written(player)


def test_exact_akichiwake_is_a_set_of_its_own(player, written):
    player.press("Menu", "Puzzles", "Akichiwake", "Levels")
    assert written(player).count("0 of 20") == 5
    player.press("Exact")
    assert {"0 of 70", "101", str(EXACT_RULE)} <= set(written(player))
    player.press(Command.OPEN_LEVEL)
    player.solve()
    player.press("Next")
    assert player.board.entry == levels_of("akichiwake", EXACT)[1]


def test_the_showpieces_are_open_to_all_and_lead_on_within_their_pack(player, written):
    player.press("Menu", "Puzzles", "Showpieces", "Heyawake")
    assert {str(name) for name in THEME_NAMES.values()} & set(written(player))
    player.press(Command.OPEN_LEVEL)
    first = player.board.entry
    player.solve()
    player.press("Next")
    following = player.board.entry
    assert (following.pack, following.kind) == (first.pack, first.kind) == ("showpieces", "heyawake")
    assert following != first


def test_a_win_counts_the_solved_levels_of_its_tier(player, written):
    levels = levels_of("heyawake", "starter")
    for entry in levels[:2]:
        player.go(Route.BOARD, entry)
        player.solve()
    player.wait(3)
    assert f"Starter: 2 of {len(levels)} solved" in written(player)
