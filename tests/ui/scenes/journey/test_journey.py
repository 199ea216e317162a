"""The title screen, the town, and the way through a chapter."""

import pygame
import pytest

from game.content.chapters import chapters
from game.hints.wand import explain
from game.rules.kinds import KINDS

from game.ui.commands import Command
from game.ui.scenes.journey.lesson import LessonScene
from game.ui.scenes.journey.town import TownScene
from game.ui.scenes.menus.title import TitleScene
from game.ui.scenes.play.play import PlayScene
from game.ui.town.districts import DISTRICTS


@pytest.fixture
def newcomer(player):
    player.reopen(routes.Home)
    player.wait()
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
    assert {"A new one every day", "Today's puzzle", "Lucky pick"} <= set(written(newcomer))
    pick = newcomer.scene.pick
    newcomer.press("Lucky pick")
    assert newcomer.board.entry == pick
    newcomer.press("Menu", "Home")
    newcomer.wait()
    newcomer.press("Today's puzzle")
    newcomer.wait_for(lambda: isinstance(newcomer.scene, PlayScene))
    assert newcomer.game.mode.name == "daily"
    newcomer.solve()
    newcomer.press("Menu", "Home")
    newcomer.wait()
    assert {"Solved today", "Streak: 1 day"} <= set(written(newcomer))


@pytest.mark.parametrize("kind", KINDS)
def test_the_first_move_of_a_kind_is_a_success(newcomer, kind):
    newcomer.go(routes.Town(kind))
    newcomer.press("Play")
    assert not newcomer.game.is_won
    newcomer.mark(*newcomer.scene.next_move.moves[0])
    assert newcomer.game.is_won


def test_variants_step_forward_once_heyawake_is_known(newcomer):
    def districts():
        newcomer.go(routes.Town())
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
    newcomer.press("Previous house", "Play", "Skip lesson")
    for entry in first.boards:
        assert newcomer.board.entry == entry
        newcomer.wait(600)
        newcomer.solve()
        newcomer.wait(3)
        assert not newcomer.can_press("More practice first")
        newcomer.press("Next")
    assert isinstance(newcomer.scene, TownScene)
    assert (heard.count("window"), heard.count("boss"), heard.count("house")) == (len(first.boards), 1, 1)
    newcomer.wait(4)
    assert f"Houses lit: 1 of {len(chapters('heyawake'))}" in written(newcomer)
    newcomer.press("Next", "Play", "Skip lesson")
    assert newcomer.board.entry == second.boards[0]


@pytest.mark.parametrize("kind", KINDS)
def test_each_later_chapter_opens_by_showing_its_own_trick(player, written, kind):
    for chapter in chapters(kind)[1:]:
        player.go(routes.IntoChapter(chapter))
        player.press("Show me")
        assert player.session.hint.technique == chapter.technique
        player.press(*["Go on"] * (len(player.session.hint.pages) - 1), "Make the move")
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


@pytest.mark.parametrize("kind", ["shakashaka", "heyawake"])
def test_a_quick_player_leaves_boards_out_and_may_skip_to_the_boss(newcomer, kind):
    newcomer.go(routes.Town(kind))
    newcomer.press("Play", "Skip lesson")
    newcomer.solve()
    newcomer.press("Next")
    newcomer.solve()
    assert newcomer.can_press("Skip to the boss")
    for place in (3, 5):
        newcomer.press(f"Jump to board {place + 1}")
        assert newcomer.board.entry == chapters(kind)[0].boards[place]
        newcomer.solve()
    assert newcomer.can_press("More practice first")
    newcomer.press("On to the boss")
    assert newcomer.board.entry == chapters(kind)[0].boards[-1]
    newcomer.solve()
    newcomer.press("Light the house", "Next house")
    assert newcomer.can_press("Play")


def test_a_win_with_hints_is_not_taken_for_an_easy_one(newcomer):
    first = chapters()[0]
    newcomer.app.store.progress.stars.update({entry.key: 3 for entry in first.boards[:2]})
    newcomer.go(routes.PackLevel(first.boards[5]))
    for _ in range(2):
        newcomer.hint()
        newcomer.press("Make the move")
    newcomer.solve()
    assert not newcomer.can_press("On to the boss")
    newcomer.press("Next board")


def test_new_goes_on_with_the_journey_whose_boards_count_from_1(player, written):
    boards = chapters("heyawake")[0].boards
    player.app.store.change_settings(whole_toolbar=True)
    player.go(routes.PackLevel(boards[0]))
    texts = written(player)
    assert texts[texts.index("Board") + 1] == "1"
    player.press("New")
    assert player.board.entry == boards[1]


def test_the_sky_moves_towards_dawn_as_houses_are_lit(newcomer):
    levels = []
    for count in (0, 4, None):
        light(newcomer, *chapters("heyawake")[:count])
        newcomer.go(routes.Town("heyawake"))
        levels.append(sum(pygame.transform.average_color(newcomer.screenshot(), (100, 110, 100, 30))[:3]))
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
    assert len({each.zenith for each in DISTRICTS.values()}) == len(KINDS)
    light(player, *chapters("heyawake"))
    player.press("Menu", "Home", "Menu", "Journey", *((Command.KIND, kind) for kind in KINDS))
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


def test_the_wand_keeps_to_what_has_been_taught(player):
    chapter = chapters()[0]
    used = set()
    player.go(routes.PackLevel(chapter.boards[-1]))
    freely = {hint.technique for hint in explain(player.game.puzzle, player.session.analysis.verdict)}
    while not player.game.is_won:
        used.add(player.hint().technique)
        player.press("Make the move")
    assert used <= set(chapter.taught)
    assert not freely <= set(chapter.taught)


def test_a_learners_free_nudge_points_at_a_wrong_mark(newcomer, written):
    newcomer.go(routes.PackLevel(chapters()[0].boards[-1]))
    cell = newcomer.err()
    newcomer.press("Stuck?")
    assert newcomer.session.nudge >> cell & 1
    assert any("is not right" in text for text in written(newcomer))
    assert not newcomer.game.helped


def test_a_gift_goes_to_a_resident_who_is_awake_and_says_thanks(newcomer):
    first = chapters()[0]
    progress = newcomer.app.store.progress
    progress.stars[first.boards[-1].key] = 3
    progress.best_scores[first.boards[-1].key] = 5000
    newcomer.go(routes.Town(first.kind))
    newcomer.press("Decorate", "Bench")
    assert newcomer.app.store.progress.ornaments == {"bench": first.number}
    assert newcomer.scene.speaking == first
