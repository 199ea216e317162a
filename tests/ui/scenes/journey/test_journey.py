"""The title screen, the town, and the way through a chapter."""

import pygame
import pytest

from game.content.chapters import chapters
from game.hints.wand import explain
from game.rules.kinds import KINDS
from game.ui import routes
from game.ui.commands import Command
from game.ui.scenes.journey.lesson import LessonScene
from game.ui.scenes.journey.town import TownScene
from game.ui.scenes.menus.title import TitleScene
from game.ui.scenes.play.play import PlayScene
from game.ui.town.districts import DISTRICTS


@pytest.fixture
def newcomer(player):
    player.reopen(routes.Home)
    return player


def light(player, *lit):
    player.app.store.progress.stars.update({chapter.boards[-1].key: 1 for chapter in lit})


def test_the_big_button_starts_the_journey_and_later_continues_the_last_board(newcomer):
    newcomer.press("Start the Journey")
    assert isinstance(newcomer.scene, LessonScene)
    newcomer.press("Skip lesson")
    newcomer.solve()
    newcomer.reopen(routes.Home)
    newcomer.press("Continue the Journey")
    assert newcomer.board.entry == chapters()[0].boards[1]
    newcomer.open_level("Heyawake", 90)
    newcomer.mark(*newcomer.moves_left()[0])
    marks = newcomer.game.marks
    newcomer.reopen(routes.Home)
    newcomer.press("Continue")
    assert newcomer.game.marks == marks


def test_one_click_plays_the_puzzles_that_the_title_shows(newcomer, written):
    assert {"Streak: 0 days", "Today's puzzle", "Lucky pick"} <= set(written(newcomer))
    pick = newcomer.scene.pick
    newcomer.press("Lucky pick")
    assert newcomer.board.entry == pick
    newcomer.press("Menu", "Home")
    newcomer.press("Today's puzzle")
    newcomer.wait_for(lambda: isinstance(newcomer.scene, PlayScene))
    assert newcomer.game.mode.name == "daily"
    newcomer.solve()
    newcomer.press("Menu", "Home")
    assert "Streak: 1 day" in written(newcomer)


@pytest.mark.parametrize("kind", KINDS)
def test_a_first_chapter_shows_the_goal_and_lets_a_wrong_move_fail(newcomer, written, kind):
    newcomer.press("Town", (Command.KIND, kind), "Play")
    assert newcomer.game.marks == newcomer.session.solution
    newcomer.press("Next")
    newcomer.mark(*newcomer.scene.next_move.moves[0])
    assert "That breaks a rule" in written(newcomer)
    newcomer.press("Undo")
    newcomer.mark(*newcomer.scene.next_move.moves[0])
    assert newcomer.game.is_won


def test_a_chapter_leads_board_by_board_to_its_boss_which_lights_the_house(newcomer, heard, written):
    first, second = chapters("heyawake")[:2]
    newcomer.press("Town", "Heyawake")
    assert not newcomer.can_press((Command.OPEN_LEVEL, first.boards[-1].number))
    newcomer.press("Next house")
    assert not newcomer.can_press("Play")
    newcomer.press("Previous house", "Play", "Skip lesson")
    for entry in first.boards:
        assert newcomer.board.entry == entry
        newcomer.wait(600)
        newcomer.solve()
        newcomer.wait(3)
        assert not newcomer.can_press("Step up")
        newcomer.press("Next")
    assert isinstance(newcomer.scene, TownScene)
    assert (heard.count("window"), heard.count("boss"), heard.count("house")) == (len(first.boards), 1, 1)
    newcomer.wait(4)
    assert f"Houses lit: 1 of {len(chapters('heyawake'))}" in written(newcomer)
    newcomer.press("Play", "Skip lesson")
    assert newcomer.board.entry == second.boards[0]


@pytest.mark.parametrize("kind", KINDS)
def test_each_later_chapter_opens_by_showing_its_own_trick(player, written, kind):
    for chapter in chapters(kind)[1:]:
        player.go(routes.IntoChapter(chapter))
        player.press("Show me")
        assert player.session.hint.technique == chapter.technique
        player.press("Make the move")
        assert str(chapter.cheer) in written(player)
        player.press("To the first board")
        assert player.board.entry == chapter.boards[0]


def test_a_win_lights_its_own_window(newcomer):
    board = chapters()[0].boards[2]

    def windows():
        newcomer.go(routes.Town())
        shot = newcomer.screenshot()
        rects = {each.item: each.rect for each in newcomer.app.controls.shown if each.command is Command.OPEN_LEVEL}
        return {number: sum(pygame.transform.average_color(shot, rect)[:3]) for number, rect in rects.items()}

    dark = windows()
    newcomer.go(routes.PackLevel(board))
    newcomer.solve()
    assert [number for number, level in windows().items() if level > dark[number] + 100] == [board.number]


def test_a_player_who_finds_a_chapter_easy_is_offered_its_boss_at_once(newcomer):
    newcomer.press("Play", "Skip lesson")
    newcomer.solve()
    newcomer.press("Next")
    newcomer.solve()
    newcomer.press("Too easy? Try the boss")
    assert newcomer.board.entry == chapters()[0].boards[-1]
    newcomer.solve()
    newcomer.press("Light the house", "Next house")
    assert newcomer.can_press("Play")


def test_the_sky_moves_towards_dawn_as_houses_are_lit(newcomer):
    levels = []
    for count in (0, 4, None):
        light(newcomer, *chapters("heyawake")[:count])
        newcomer.go(routes.Town("heyawake"))
        levels.append(sum(pygame.transform.average_color(newcomer.screenshot(), (0, 120, 100, 40))[:3]))
    assert levels == sorted(set(levels))


def test_a_chapters_first_board_points_to_its_technique_and_explains_it_for_free(player):
    chapter = chapters()[1]
    player.go(routes.PackLevel(chapter.boards[0]))
    player.settle()
    while not player.board.tips.spot:
        player.hint()
        player.press("Make the move")
        player.settle()
    player.press("Show me")
    assert player.session.hint.technique == chapter.technique
    assert not player.game.helped


def follow_hints_unseen(player, before_each=lambda move: None):
    """Plays what the wand would say, without asking it."""
    for hint in explain(player.game.puzzle, player.session.analysis.verdict):
        for move in () if player.game.is_won else hint.moves:
            before_each(move)
            player.mark(*move)
            player.settle()


def test_the_game_cheers_a_first_mark_that_the_chapters_technique_forces_and_counts_it(player, heard, written):
    chapter = chapters()[1]
    player.go(routes.PackLevel(chapter.boards[3]))
    cheered = []
    follow_hints_unseen(player, lambda move: cheered.append(str(chapter.cheer) in written(player)))
    uses = player.app.store.progress.skills[chapter.technique]
    assert uses == heard.count("skill") > 0
    assert any(cheered)
    player.go(routes.Help(player.game.puzzle, chapter.technique))
    assert any(text.startswith(f"You have used it unaided {uses} time") for text in written(player))


def test_a_second_try_in_a_cell_earns_no_cheer(player, heard):
    player.go(routes.PackLevel(chapters()[1].boards[3]))

    def slip_first(move):
        player.mark(move[0], "1" if move[1] != "1" else "2")
        player.press("Undo")

    follow_hints_unseen(player, slip_first)
    assert player.game.is_won
    assert "skill" not in heard
    assert not player.app.store.progress.skills


def test_each_kind_has_a_district_and_a_tune_of_its_own(player, tunes):
    assert list(DISTRICTS) == list(KINDS)
    assert len({(each.zenith, each.roof_shapes) for each in DISTRICTS.values()}) == len(KINDS)
    player.press("Menu", "Home", "Town", *((Command.KIND, kind) for kind in KINDS))
    assert tunes[-7:] == ["title", *KINDS]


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
        newcomer.app.redraw()
        assert count_frames(newcomer, monkeypatch) == 0
        newcomer.send(back)
        assert count_frames(newcomer, monkeypatch) > 0
    newcomer.app.store.change_settings(reduced_motion=True)
    newcomer.screenshot()
    assert count_frames(newcomer, monkeypatch) == 0


def test_a_resting_journey_board_is_not_redrawn(player, monkeypatch):
    light(player, chapters()[0])
    player.go(routes.PackLevel(chapters()[1].boards[0]))
    player.settle()
    player.screenshot()
    assert count_frames(player, monkeypatch) == 0


def test_no_tooltip_covers_the_board(player):
    player.go(routes.PackLevel(chapters()[0].boards[-1]))
    board = player.viewport.board
    before = pygame.image.tobytes(player.screenshot().subsurface(board), "RGB")
    for control in [each for each in player.app.controls.shown if each.tooltip]:
        player.send(pygame.MOUSEMOTION, pos=control.rect.center, buttons=(0, 0, 0))
        player.wait(1)
        assert pygame.image.tobytes(player.app.window.surface.subsurface(board), "RGB") == before, control.command


def test_the_wand_keeps_to_what_has_been_taught(player):
    chapter = chapters()[0]
    used = set()
    player.go(routes.PackLevel(chapter.boards[-1]))
    freely = {hint.technique for hint in explain(player.game.puzzle, player.session.analysis.verdict)}
    while not player.game.is_won:
        used.add(player.hint().technique)
        player.press("Hint")
    assert used <= set(chapter.taught)
    assert not freely <= set(chapter.taught)
