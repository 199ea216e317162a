"""An explanation plays on the board."""

import pygame
import pytest

from game.content.packs import example
from game.hints.techniques import techniques_of
from game.rules.kinds import KINDS
from game.rules.marks import TRIANGLES
from game.ui.commands import Command
from game.ui.panels.playback import MOST_MOTION, motion_seconds
from game.ui.routes import Route
from tests.guarantee import with_proofs


def explain(player, kind, technique):
    player.go(Route.PRACTICE, kind, technique)
    player.press("Show me")
    return player.board.wand.playback


def phrases_of(step):
    return {phrase.text for phrase in step.phrases}


def board_pixels(player):
    return pygame.image.tobytes(player.app.window.surface.subsurface(player.viewport.board), "RGB")


def test_it_starts_with_its_aim_plays_to_its_end_and_then_needs_no_frames(player, written):
    playback = explain(player, "heyawake", "barred-run")
    aim, *_between, last = playback.hint.steps
    assert str(aim.text) in written(player)
    assert not phrases_of(last) & set(written(player))
    pictures = set()
    for _moment in range(60):
        player.wait(0.3)
        pictures.add(board_pixels(player))
    assert playback.step is last
    assert len(pictures) > 2 * len(playback.hint.steps)
    assert {str(aim.text), *phrases_of(last)} <= set(written(player))
    assert player.can_press(Command.PLAY_STEPS)


def test_a_step_that_is_asked_for_plays_and_stays(player):
    playback = explain(player, "heyawake", "barred-run")
    first, second, *_later = playback.hint.steps
    player.press("Next step")
    player.wait(60)
    assert playback.step is second
    player.keys(",")
    player.wait(60)
    assert playback.step is first


def test_the_slider_goes_to_any_moment_and_the_pause_holds_it(player):
    playback = explain(player, "heyawake", "barred-run")
    slider = player.control(Command.SLIDE_STEPS).rect
    player.drag([slider.center, (slider.right - 1, slider.centery)])
    assert playback.step is playback.hint.steps[-1]
    player.click_at((slider.x + 1, slider.centery))
    player.wait(60)
    assert playback.step is playback.hint.steps[0]
    player.press(Command.PLAY_STEPS, Command.PAUSE_STEPS)
    player.wait(60)
    assert playback.step is playback.hint.steps[0]


def test_a_tricks_proof_is_one_click_away_and_escape_leads_back(player, written):
    playback = explain(player, "shakashaka", "corridor")
    (step,) = playback.hint.steps
    player.press("Show the proof")
    assert playback.step is step.proof[0]
    player.wait(60)
    assert playback.step is step.proof[-1]
    player.keys("Esc")
    assert playback.step is step
    assert player.session.hint


def test_pointing_at_a_corner_tries_that_triangle_and_shows_it_fail(player, written):
    playback = explain(player, "shakashaka", "no-l-shapes")
    cell, right_mark = playback.hint.moves[0]
    player.wait(60)
    pictures = set()
    for mark in TRIANGLES:
        player.send(pygame.MOUSEMOTION, pos=player.point(cell, mark), buttons=(0, 0, 0))
        pictures.add(board_pixels(player))
        assert any(text.startswith("This triangle would") for text in written(player)) == (mark != right_mark)
    assert len(pictures) == len(TRIANGLES)


def test_with_reduced_motion_each_step_stands_finished_until_the_player_goes_on(player):
    player.app.store.change_settings(reduced_motion=True)
    playback = explain(player, "heyawake", "barred-run")
    player.wait(0.1)
    picture = board_pixels(player)
    player.wait(60)
    assert (playback.step, board_pixels(player)) == (playback.hint.steps[0], picture)


def test_with_reduced_motion_every_shot_can_be_reached_with_its_words(player, written):
    player.app.store.change_settings(reduced_motion=True)
    playback = explain(player, "shakashaka", "dead-end")
    texts = [phrase.text for step in playback.hint.steps for phrase in step.phrases for _shot in phrase.shots]
    pictures = set()
    for at, text in enumerate(texts):
        if at:
            player.press("Next step")
        assert text in written(player)
        pictures.add(board_pixels(player))
    assert len(pictures) == len(texts) > len(playback.hint.steps)


def test_the_help_book_plays_the_same_explanation(player, written):
    entry = example("heyawake", "barred-run")
    player.go(Route.HELP, entry.puzzle, "barred-run")
    assert str(entry.hint.steps[0].text) in written(player)
    player.wait(60)
    assert phrases_of(entry.hint.steps[-1]) <= set(written(player))


@pytest.mark.parametrize("kind", KINDS)
def test_every_step_moves_and_none_for_long(kind):
    steps = with_proofs([step for name in techniques_of(KINDS[kind]) for step in example(kind, name).hint.steps])
    assert all(0 < motion_seconds(step) <= MOST_MOTION for step in steps)
