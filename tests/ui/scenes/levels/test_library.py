"""The lessons, the map of levels and the way through the tiers."""

import pytest

from game.content.chapters import chapters
from game.content.curriculum import curriculum
from game.content.packs import EXACT
from game.generate.themes import THEME_NAMES
from game.hints.techniques import TECHNIQUES
from game.progression.knowledge import known_techniques
from game.progression.pack_standing import tier_levels
from game.rules.kinds import KINDS
from game.rules.rooms import EXACT_RULE
from game.ui.commands import Command
from game.ui.routes import PackLevel
from game.ui.scenes.play.play import PlayScene

each_kind = pytest.mark.parametrize("kind", KINDS.values(), ids=list(KINDS))


@each_kind
def test_a_lesson_is_offered_once_and_leads_into_the_journey(player, written, kind):
    player.open_kind(kind.title)
    assert f"New to {kind.title}?" in written(player)
    player.press("Teach me")
    player.take_lesson()
    assert player.board.entry == chapters(kind.name)[0].boards[0]
    player.open_kind(kind.title)
    assert f"New to {kind.title}?" not in written(player)


def test_the_map_shows_results_and_continues(player, written):
    player.press("Menu", "Levels", "Heyawake", (Command.OPEN_LEVEL, 2))
    player.wait(7)
    player.solve()
    player.press("Levels")
    assert {f"1 of {len(tier_levels('heyawake', 'starter'))}", "0:07", "Continue: level 3"} <= set(written(player))
    player.press("Expert", "Next page", "Back", "Menu", "Home", "Menu", "Statistics")
    assert "Levels: 1 of 338" in written(player)


def test_finishing_a_tier_is_celebrated(player, written):
    *others, last = tier_levels("starwacky", "starter")
    player.app.store.progress.stars.update({entry.key: 1 for entry in others})
    player.open_level("Starwacky", last.number)
    player.solve()
    player.wait(5)
    assert isinstance(player.scene, PlayScene)  # No dialog opens under a pointer that was on the board.
    player.press("Next")
    assert "Starter tier complete!" in written(player)
    player.press("Next")
    assert player.board.entry.grade.tier != "starter"


def test_next_climbs_after_quick_wins_and_offers_to_teach_what_is_new(player, written):
    player.open_level("Heyawake", 1)
    player.press(Command.DECLINE_LESSON)
    first = player.board.entry
    taught = []
    for _ in range(5):
        player.solve()
        player.press("Next")
        new = player.board.entry.needs - known_techniques("heyawake", player.app.store.progress)
        cards = {text for text in written(player) if text.startswith("New here")}
        assert cards == {f"New here: {TECHNIQUES[technique].title}" for technique in new}
        taught += cards
    assert taught
    assert player.board.entry.grade.difficulty > first.grade.difficulty + 10


def test_exact_akichiwake_is_a_set_of_its_own(player, written):
    player.size = (1366, 768)  # A smaller window has room for the player's level alone.
    player.reopen()
    *others, last = tier_levels("akichiwake", EXACT)
    player.press("Menu", "Levels", "Akichiwake")
    assert written(player).count("0 of 20") == 5
    player.press("Exact")
    assert {"0 of 70", "101", str(EXACT_RULE)} <= set(written(player))
    player.press(Command.OPEN_LEVEL)
    player.solve()
    player.wait(5)
    assert "Exact: 1 of 70 solved" in written(player)
    player.press("Next")
    assert player.board.entry == others[1]
    player.app.store.progress.stars.update({entry.key: 1 for entry in others})
    player.go(PackLevel(last))
    player.solve()
    player.press("Next")
    assert "Set complete!" in written(player)


def test_the_showpieces_are_open_to_all_and_lead_on_within_their_pack(player, written):
    player.app.store.progress.needed_unaided["heyawake"] = list(curriculum("heyawake"))
    player.press("Menu", "Levels", "Showpieces", "Heyawake")
    assert {str(name) for name in THEME_NAMES.values()} & set(written(player))
    player.press(Command.OPEN_LEVEL)
    first = player.board.entry
    player.solve()
    player.press("Next")
    following = player.board.entry
    assert (following.pack, following.kind) == (first.pack, first.kind) == ("showpieces", "heyawake")
    assert following != first
