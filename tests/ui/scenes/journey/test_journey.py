"""The title screen, the town, and the way through a chapter."""

import pygame
import pytest

from game.content.chapters import chapters
from game.content.packs import levels
from game.hints.wand import explain
from game.rules.kinds import KINDS
from game.ui.commands import Command
from game.ui.routes import Route
from game.ui.scenes.journey.lesson import LessonScene
from game.ui.scenes.journey.town import TownScene
from game.ui.scenes.menus.title import TitleScene
from game.ui.scenes.play.play import PlayScene
from game.ui.town.districts import DISTRICTS


@pytest.fixture
def newcomer(player):
    player.reopen(Route.HOME)
    player.wait()
    return player


def light(player, *lit):
    player.give_stars(chapter.boards[-1] for chapter in lit)


def test_the_big_button_starts_the_journey_and_later_continues_the_last_board(newcomer):
    newcomer.press("Journey")
    assert isinstance(newcomer.scene, LessonScene)
    newcomer.press("Skip")
    newcomer.solve()
    newcomer.reopen(Route.HOME)
    newcomer.press("Journey")
    assert newcomer.board.entry == chapters()[0].boards[1]
    newcomer.open_level("Heyawake", 90)
    newcomer.mark(*newcomer.moves_left()[0])
    marks = newcomer.game.marks
    newcomer.reopen(Route.HOME)
    newcomer.press("Puzzles")
    assert newcomer.game.marks == marks


def test_one_click_plays_the_puzzles_that_the_title_shows(newcomer, written):
    assert {"Today", "Puzzles"} <= set(written(newcomer))
    pick = newcomer.scene.pick
    newcomer.press("Puzzles")
    assert newcomer.board.entry == pick
    newcomer.press("Menu", "Home")
    newcomer.wait()
    newcomer.press("Today")
    newcomer.wait_for(lambda: isinstance(newcomer.scene, PlayScene))
    assert newcomer.game.mode.name == "daily"
    newcomer.solve()
    newcomer.press("Menu", "Home")
    newcomer.wait()
    assert "Streak: 1 day" in written(newcomer)


@pytest.mark.parametrize("kind", KINDS)
def test_the_first_move_of_a_kind_is_a_success(newcomer, kind):
    newcomer.go(Route.TOWN, kind)
    newcomer.press("Play")
    assert not newcomer.game.is_won
    newcomer.mark(*newcomer.scene.next_move.moves[0])
    assert newcomer.game.is_won


def test_variants_step_forward_once_heyawake_is_known(newcomer):
    def districts():
        newcomer.go(Route.TOWN)
        return [each.item for each in newcomer.app.controls.shown if each.command is Command.KIND]

    assert districts() == ["shakashaka", "heyawake"]
    light(newcomer, *chapters("heyawake"))
    assert districts() == list(KINDS)


def test_a_chapter_leads_board_by_board_to_its_boss_which_lights_the_house(newcomer, heard, written):
    first, second = chapters("heyawake")[:2]
    newcomer.press("Town", "Heyawake")
    assert not newcomer.can_press((Command.OPEN_LEVEL, first.boards[-1].number))
    newcomer.press("Next house")
    assert not newcomer.can_press("Play")
    newcomer.press("Previous house", "Play", "Skip")
    for entry in first.boards:
        assert newcomer.board.entry == entry
        newcomer.wait(600)
        newcomer.solve()
        newcomer.wait(5)
        newcomer.press("Next")
    assert isinstance(newcomer.scene, TownScene)
    assert (heard.count("window"), heard.count("boss"), heard.count("house")) == (len(first.boards), 1, 1)
    newcomer.wait(4)
    assert f"Houses lit: 1 of {len(chapters('heyawake'))}" in written(newcomer)
    newcomer.press("Next", "Play", "Skip")
    assert newcomer.board.entry == second.boards[0]


@pytest.mark.parametrize("kind", KINDS)
def test_each_later_chapter_opens_by_showing_its_own_trick(player, written, kind):
    for chapter in chapters(kind)[1:]:
        player.go(Route.CHAPTER, chapter)
        player.press("Show me")
        assert player.session.hint.technique == chapter.technique
        player.press("Make the move")
        assert str(chapter.cheer) in written(player)
        player.press("To the first board")
        assert player.board.entry == chapter.boards[0]


def test_a_win_lights_its_own_window(newcomer):
    board = chapters()[0].boards[2]

    def windows():
        newcomer.go(Route.TOWN)
        shot = newcomer.screenshot()
        rects = {each.item: each.rect for each in newcomer.app.controls.shown if each.command is Command.OPEN_LEVEL}
        return {number: sum(pygame.transform.average_color(shot, rect)[:3]) for number, rect in rects.items()}

    dark = windows()
    newcomer.go(Route.BOARD, board)
    newcomer.solve()
    assert [number for number, level in windows().items() if level > dark[number] + 100] == [board.number]


def test_new_goes_on_with_the_journey_whose_boards_count_from_1(player, written):
    boards = chapters("heyawake")[0].boards
    player.go(Route.BOARD, boards[0])
    texts = written(player)
    assert texts[texts.index("Difficulty") - 2] == "1"
    player.press("New")
    assert player.board.entry == boards[1]


def test_the_sky_moves_towards_dawn_as_houses_are_lit(newcomer):
    levels = []
    for count in (0, 4, None):
        light(newcomer, *chapters("heyawake")[:count])
        newcomer.go(Route.TOWN, "heyawake")
        levels.append(sum(pygame.transform.average_color(newcomer.screenshot(), (100, 110, 100, 30))[:3]))
    assert levels == sorted(set(levels))


def test_a_chapters_first_board_points_to_its_technique_and_explains_it_for_free(player):
    chapter = chapters()[1]
    player.go(Route.BOARD, chapter.boards[0])
    player.settle()
    while not player.board.tips.spot:
        player.hint()
        player.press("Hint")
        player.settle()
    player.press("Show me")
    assert player.session.hint.technique == chapter.technique
    assert not player.game.helped


def test_each_kind_has_a_district_and_a_tune_of_its_own(player, tunes):
    assert list(DISTRICTS) == list(KINDS)
    assert len({each.zenith for each in DISTRICTS.values()}) == len(KINDS)
    light(player, *chapters("heyawake"))
    player.press("Menu", "Town", *((Command.KIND, kind) for kind in KINDS))
    assert tunes[-6:] == list(KINDS)


def count_frames(player, monkeypatch, seconds=2):
    frames = []
    with monkeypatch.context() as patch:
        patch.setattr(player.app.window, "show_picture", lambda: frames.append(1))
        for _ in range(60 * seconds):
            player.step([], 1 / 60)
    return len(frames)


def test_the_town_moves_slowly_and_only_while_it_is_watched(newcomer, monkeypatch):
    newcomer.settle()
    newcomer.screenshot()
    assert isinstance(newcomer.scene, TitleScene)
    assert 7 <= count_frames(newcomer, monkeypatch) <= 41
    for away, back in ((pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED), (pygame.WINDOWHIDDEN, pygame.WINDOWSHOWN)):
        newcomer.send(away)
        newcomer.app.context.redraw()
        assert count_frames(newcomer, monkeypatch) == 0
        newcomer.send(back)
        assert count_frames(newcomer, monkeypatch) > 0
    newcomer.app.store.change_settings(reduced_motion=True)
    newcomer.screenshot()
    assert count_frames(newcomer, monkeypatch) == 0


def test_a_resting_journey_board_is_not_redrawn(player, monkeypatch):
    light(player, chapters()[0])
    player.go(Route.BOARD, chapters()[1].boards[0])
    player.settle()
    player.screenshot()
    assert count_frames(player, monkeypatch) == 0


def test_the_wand_keeps_to_what_has_been_taught(player):
    chapter = chapters()[0]
    used = set()
    player.go(Route.BOARD, chapter.boards[-1])
    freely = {hint.technique for hint in explain(player.game.puzzle, player.session.analysis.verdict)}
    while not player.game.is_won:
        used.add(player.hint().technique)
        player.press("Hint")
    assert used <= set(chapter.taught)
    assert not freely <= set(chapter.taught)


def test_playing_the_trick_where_the_guide_points_is_praised_once(player, heard, written):
    chapter = chapters()[0]
    player.go(Route.BOARD, chapter.boards[0])
    player.wait_for(lambda: player.board.tips.spot)
    player.mark(*player.board.tips.spot.moves[0])
    assert str(chapter.cheer) in written(player)
    player.solve()
    assert heard.count("skill") == 1


def test_trying_another_kind_leaves_the_title_s_town_alone(newcomer):
    light(newcomer, chapters()[0])
    for entry in (*chapters("heyawake")[0].boards[:3], levels("starwacky")[0]):
        newcomer.go(Route.BOARD, entry)
        newcomer.solve()
        newcomer.go(Route.HOME)
        assert newcomer.scene.district == "shakashaka"


def test_the_lesson_shows_that_a_drag_draws_a_whole_side(newcomer, written):
    newcomer.press("Journey")
    newcomer.take_lesson(until_step=3)
    for _side in range(4):
        assert "Drag along the side" in written(newcomer)
        newcomer.drag([newcomer.point(*move) for move in newcomer.scene.next_move.moves])
    assert (newcomer.game.is_won, newcomer.game.done) == (True, 4)


def test_each_control_has_one_place_on_every_board(player):
    def places():
        return {each.command: each.rect for each in player.app.controls.shown if each.rect.bottom < 70}

    everywhere = places()
    for way in (Route.BOARD, chapters()[0].boards[0]), (Route.BOARD, levels("heyawake")[200]):
        player.go(*way)
        assert places() == everywhere
    for way in (Route.LESSON, "heyawake"), (Route.PRACTICE, "heyawake", "long-run"):
        player.go(*way)
        assert [places()[each] for each in (Command.UNDO, Command.REDO)] == [
            everywhere[Command.UNDO],
            everywhere[Command.REDO],
        ]
