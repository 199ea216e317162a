"""The night run, by mouse."""

import pygame
import pytest

from game.content.chapters import chapters
from game.night.run import FULL_LIGHT, Seat
from game.progression.badges import earned_badges
from game.rules.grid import first_cell, last_cell
from game.storage.night_file import NIGHT_FILE
from game.storage.store import Store
from game.ui.commands import Command
from game.ui.routes import Route
from game.ui.scenes.night.run import NightScene
from tests.nights import easiest_piece, run_on, wrong_piece
from tests.player import LEFT, RIGHT


def press_on(player, cell, mark):
    player.send(pygame.MOUSEBUTTONDOWN, pos=player.point(cell, mark), button=LEFT)


def test_one_click_starts_a_run_whose_candle_waits_for_the_first_move(player):
    player.press("Menu", "Home", "Night run")
    player.wait(60)
    assert player.scene.run.light == FULL_LIGHT
    player.play_the_night(1)
    player.wait(10)
    assert player.scene.run.light == FULL_LIGHT - 10


def test_a_piece_lands_on_release_and_not_if_that_is_off_the_board(player):
    player.start_night()
    before = player.scene.run
    cell, mark = easiest_piece(before)
    press_on(player, *wrong_piece(before))
    player.send(pygame.MOUSEBUTTONUP, pos=(2, 300), button=LEFT)
    press_on(player, cell, mark)
    assert player.scene.run == before
    player.send(pygame.MOUSEBUTTONUP, pos=player.point(cell, mark), button=LEFT)
    assert player.session.game.marks[cell] == mark


@pytest.mark.parametrize("is_still", [False, True])
def test_the_crew_takes_its_time_unless_motion_is_reduced_and_never_blocks_the_player(player, is_still):
    player.app.store.change_settings(reduced_motion=is_still)
    player.go(NightScene, run_on("shakashaka", 2, 5, crew=[Seat(1, 3), Seat(2, 3), Seat(3, 3)]))
    while player.scene.run.best_chain < 4:
        player.mark(*easiest_piece(player.scene.run))
    assert (player.session.game.marks == player.scene.run.marks) == is_still
    cell, mark = easiest_piece(player.scene.run)
    player.mark(cell, mark)
    assert player.session.game.marks[cell] == mark
    player.wait(4.9)
    assert player.session.game.marks == player.scene.run.marks


def test_the_right_button_makes_a_note_that_a_piece_replaces(player):
    player.start_night("heyawake")
    cell, mark = easiest_piece(player.scene.run)
    player.click_at(player.point(cell), RIGHT)
    assert (player.scene.run.notes, player.scene.run.pardons) == ([cell], 1)
    player.mark(cell, mark)
    assert player.scene.run.marks[cell] == mark


@pytest.mark.parametrize("deed", ["slip", "wand"])
def test_a_slip_and_the_wand_are_explained_on_the_board(player, deed):
    player.start_night(is_timed=False)
    run = player.scene.run
    far = first_cell(run.puzzle.blocks)
    before = [player.picture_of(cell) for cell in (far, last_cell(run.undecided))]
    player.press("Hint") if deed == "wand" else player.mark(*wrong_piece(run))
    player.settle()
    player.wait(1)
    assert [player.picture_of(cell) for cell in (far, last_cell(run.undecided))] != before
    assert player.scene.run.marks == run.marks


def test_a_run_is_on_the_disk_after_every_move_and_the_door_resumes_it(player, home):
    player.start_night(is_timed=False)
    player.mark(*wrong_piece(player.scene.run))
    player.play_the_night(2)
    run = player.scene.run
    assert player.app.store.flush() and Store(home).read(NIGHT_FILE) == run
    player.reopen(Route.HOME)
    player.press("Night run")
    assert player.scene.run == run and player.session.game.marks == run.marks


def test_a_win_opens_the_next_night_and_has_its_own_record_without_a_timer(player):
    player.start_night("heyawake", is_timed=False)
    for _board in range(2):
        player.play_the_night()
        player.wait(3)
        player.press(Command.TAKE_GIFT)
    player.play_the_night()
    player.wait(3)
    points, boss = player.scene.run.points, player.scene.run.boss
    assert [player.progress.best_night("heyawake", 1, is_timed) for is_timed in (False, True)] == [points, 0]
    assert "first-night" in [badge.name for badge in earned_badges(player.progress)]
    player.press("Night 2")
    assert (player.scene.run.night, player.scene.run.points, player.scene.run.is_timed) == (2, 0, False)
    assert player.scene.run.charms == [boss]
    assert [result.bosses for result in player.progress.night_results.values()] == [[boss]]
    player.press("Back", "Menu", "Home", Command.CHOOSE_NIGHT)
    assert [player.can_press((Command.NIGHT, night)) for night in (1, 2, 3)] == [True, True, False]
    player.press("Shakashaka")
    assert not player.can_press((Command.NIGHT, 2))


def test_a_loss_offers_a_new_run(player):
    player.start_night()
    lost = player.scene.run
    player.play_the_night(1)
    player.wait(500)
    player.wait(5)
    player.press("Again")
    assert not player.progress.night_results[lost.seed].is_won
    assert player.scene.run.hearts == 3 and player.scene.run.puzzle != lost.puzzle


def test_a_click_on_a_resident_uses_their_power(player):
    player.go(NightScene, run_on(crew=[Seat(2, 1), Seat(5)], hearts=1))
    player.press((Command.RESIDENT, 5))
    assert player.scene.run.hearts == 2 and not player.can_press((Command.RESIDENT, 5))


def test_a_resident_who_wakes_invites_the_player(player):
    chapter = chapters("heyawake")[4]
    player.give_stars(chapter.boards)
    player.go(Route.TOWN, "heyawake", chapter)
    player.wait(3)
    player.press("Night run")
    assert (player.scene.run.kind, player.scene.run.roster) == ("heyawake", [1, 2, 3, 5])


def test_the_only_resident_who_is_awake_leads_the_run(player):
    player.give_stars(chapters()[0].boards)
    player.start_night()
    assert [seat.house for seat in player.scene.run.crew] == [1]


def test_the_timer_can_be_dropped_until_the_first_move(player):
    player.start_night()
    player.press("No timer")
    player.play_the_night(1)
    player.wait(60)
    assert player.scene.run.light == FULL_LIGHT and not player.can_press("No timer")
