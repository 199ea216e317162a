"""Everything round the play scene."""

from datetime import datetime
from random import Random

import pygame
import pytest

from game.hints.techniques import TECHNIQUES
from game.play.game import Mode
from game.rules.kinds import KINDS
from game.storage.next_level import tier_levels
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.board.rule_cards import rule_cards
from game.ui.commands import Command
from game.ui.scenes.journey.lesson import LessonScene
from game.ui.scenes.play.play import PlayScene
from tests.boards import small_levels

each_kind = pytest.mark.parametrize("kind", KINDS.values(), ids=list(KINDS))


@each_kind
def test_a_lesson_is_offered_once_and_leads_to_the_levels(player, kind):
    player.press("Menu", kind.title, "Teach me")
    while isinstance(player.scene, LessonScene):
        while player.scene.guide:
            assert not player.scene.guide.chain
            player.mark(*player.scene.guide.moves[0])
        if not player.game.is_won:
            player.solve()
        player.press("Next")
    assert (player.game.puzzle.kind, player.game.mode) == (kind.name, Mode.LEVEL)
    assert player.board.entry.number == 1
    assert not player.can_press("Teach me")


def test_a_new_technique_gets_one_card(player, written):
    player.press("Skip")
    player.settle()
    technique = player.board.coach.card
    assert str(TECHNIQUES[technique].lesson) in written(player)
    player.press("Example")
    assert player.scene.page == technique
    player.reopen()
    player.settle()
    assert not player.board.coach.card


@each_kind
def test_every_help_page_opens_and_every_practice_board_can_be_answered(player, written, kind):
    player.press("Rules", kind.title, "Controls")
    for name in kind.techniques:
        if not player.can_press(TECHNIQUES[name].title):
            player.press("Next page")
        player.press(TECHNIQUES[name].title, "Practise", "Show me", "Put the hint away")
        player.mark(*player.scene.question.moves[0])
        assert "That's it!" in written(player)
        player.press("Done")
    assert set(kind.techniques) <= set(player.app.store.progress.techniques_met)


def test_the_patterns_chart_opens(player, written):
    player.press("Rules", "Patterns chart")
    assert "Possible patterns" in written(player)


@pytest.mark.parametrize("kind", KINDS)
def test_rule_cards_show_a_board_that_keeps_the_rule_and_one_that_breaks_it(kind):
    for level in small_levels(kind):
        for card in rule_cards(level.puzzle):
            assert not list(card.rule.check(card.puzzle, card.right)), card.text
            assert list(card.rule.check(card.puzzle, card.wrong)), card.text


def test_the_map_shows_results_and_continues(player, written):
    player.press("Menu", "Home", "Heyawake", (Command.OPEN_LEVEL, 2))
    player.wait(7)
    player.solve()
    player.press("Levels")
    assert {"1 of 60", "0:07", "Continue: level 3"} <= set(written(player))
    player.press("Expert", "Next page", "Back", "Menu", "Statistics")
    assert "3 of 900" in written(player)


def test_finishing_a_tier_is_celebrated(player, written):
    *others, last = tier_levels("starwacky", "starter")
    player.app.store.progress.stars.update({entry.key: 1 for entry in others})
    player.open_level("Starwacky", last.number)
    player.solve()
    player.wait(2)
    assert "Starter tier complete!" in written(player)
    player.press("Next")
    assert player.board.entry.grade.tier == "easy"


def test_the_streak_grows_by_the_day_and_breaks(player, written):
    keys = set()
    for day, before, after in ((4, "0 days", "1 day"), (5, "1 day", "2 days"), (11, "0 days", "1 day")):
        player.app.clock.wall = lambda day=day: datetime(2027, 1, day, 12)
        player.press("Menu", "Daily")
        assert f"Streak: {before}" in written(player)
        player.press("Starwacky")
        player.wait_for(lambda: isinstance(player.scene, PlayScene))
        keys.add(player.game.puzzle.key)
        player.solve()
        assert f"Streak: {after}" in written(player)
    assert len(keys) == 3
    player.press("Next", "Starwacky")
    player.wait_for(lambda: isinstance(player.scene, PlayScene))
    assert player.game.is_won


def test_endless_play_has_the_next_puzzle_ready(player):
    player.press("Menu", "Endless", "Heyawake", "6×6", "Easy", "Next")
    player.settle()
    first = player.game.puzzle
    assert (first.kind, first.rows, player.session.study.grade.tier) == ("heyawake", 6, "easy")
    player.solve()
    player.press("Next")
    assert player.game.puzzle != first
    assert player.game.mode is Mode.ENDLESS


def test_making_a_puzzle_can_be_cancelled(player):
    game = player.game
    player.press("Menu", "Endless", "16×16", "Expert", "Next", "Cancel", "Back")
    assert not player.app.jobs.is_busy
    assert player.game is game


def test_rush_adds_time_and_keeps_the_score(player, written):
    player.press("Menu", "Rush", "Next")
    for _ in range(2):
        player.settle()
        before = player.scene.rush.seconds_left
        player.solve()
        assert player.scene.rush.seconds_left > before
        player.wait(1)
    player.settle()
    player.press("Skip")
    player.wait(500)
    assert "2 boards solved" in written(player)
    player.reopen()
    player.press("Menu", "Rush")
    assert "2 boards" in written(player)


def test_settings_are_kept(player):
    switches = (
        "Reduced motion",
        "Show broken rules at once",
        "Hide the clock",
        "Introduce new techniques",
        "Full screen",
    )
    player.press("Menu", "Settings", "Dark", "125%", "Volume", "Clock tick", *switches)
    player.close()
    assert Store(player.home).settings == Settings("dark", 0.5, 0.5, True, False, True, False, False, 1.25, True)


@pytest.mark.parametrize("seed", [1, 2])
def test_random_events_never_crash_or_lose_a_save(player, seed):
    random, app, seen = Random(seed), player.app, set()
    keys = [key for command in Command for key in command.value.keys if "++" not in key]
    keys += [*"QWASE1257", "Up", "Left", "Down", "Right", "Tab", "Space", "Delete", "Ctrl+C", "Ctrl+V"]

    def point():
        return random.randrange(-20, 820), random.randrange(-20, 620)

    def press_any():
        if names := [each.id for each in app.controls.shown if each.action and each.command is not Command.QUIT]:
            player.press(random.choice(names))

    deeds = {
        press_any: 8,
        lambda: player.keys(random.choice(keys)): 6,
        lambda: player.drag([point() for _ in range(random.randint(1, 3))], random.randint(1, 3)): 5,
        lambda: player.send(random.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)), pos=point(), button=1): 2,
        lambda: player.send(pygame.MOUSEMOTION, pos=point(), buttons=(1, 0, 0)): 2,
        lambda: player.send(pygame.MOUSEWHEEL, x=0, y=random.choice((-1, 1))): 1,
        lambda: player.wait(random.uniform(0, 4)): 1,
        lambda: player.send(pygame.DROPTEXT, text=random.choice(("shakashaka/3/2/b.h", "shakashaka/2/2/j", "?"))): 0.1,
        lambda: isinstance(player.scene, PlayScene) and player.session.study.grade and player.solve(): 0.2,
    }
    player.solve()
    for deed in random.choices(list(deeds), deeds.values(), k=3000):
        deed()
        seen.add(type(player.scene))
    game, stars = app.scenes.all[0].game, app.store.progress.stars
    player.close()
    store = Store(player.home)
    saved = store.load_game(game.puzzle.key)
    assert (saved.marks, saved.moves, store.progress.stars) == (game.marks, game.moves, stars)
    assert all(store.load_game(path.stem) for path in player.home.glob("games/*.toml"))
    assert len(seen) >= 10
    assert stars
