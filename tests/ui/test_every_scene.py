"""What holds in every scene. One tour checks it all, as a tour takes long."""

import re
from collections import deque
from gettext import NullTranslations

import pygame
import pytest

from game import words
from game.content.drawings import DRAWINGS, drawing_at, week_title
from game.content.packs import DAILY_WEEKS, levels
from game.data import LANGUAGES
from game.hints.techniques import TECHNIQUES
from game.languages import speaking
from game.ui.board.painter import Painter
from game.ui.commands import Command
from game.ui.routes import Route
from game.ui.widgets.tooltip import draw_tip
from game.words import _
from tests.boards import open_board
from tests.tour import scene_classes, tour
from tools.messages import forms, read, template

_CACHES = (Painter,)  # It keeps pictures.
_OWN_PACKAGES = ("game.ui", "game.play", "game.modes", "game.progression")


def state_of(thing, seen):
    """A deep copy of all that the interface and play hold, as plain values."""
    if isinstance(thing, dict):
        return {key: state_of(value, seen) for key, value in thing.items()}
    if isinstance(thing, list | tuple | deque):
        return [state_of(each, seen) for each in thing]
    if isinstance(thing, set | pygame.Rect | pygame.FRect | pygame.Vector2):
        return thing.copy()
    if isinstance(thing, _CACHES) or id(thing) in seen:
        return None
    if (
        type(thing).__module__.startswith(_OWN_PACKAGES)
        and hasattr(thing, "__dict__")
        and not isinstance(thing, Command)
    ):
        seen.add(id(thing))
        return state_of(vars(thing), seen)
    return thing


def check_that_drawing_changes_nothing_and_plays_no_sound(app, heard):
    heard.clear()
    before = state_of([app, app.store.progress, app.store.settings], set())
    first, second = (pygame.image.tobytes(app.draw().surface, "RGB") for _twice in range(2))
    assert state_of([app, app.store.progress, app.store.settings], set()) == before
    assert first == second
    assert not heard


def test_the_check_sees_a_change(player):
    before = state_of(player.app, set())
    player.viewport.zoom = 2
    assert state_of(player.app, set()) != before


class Bracketing(NullTranslations):
    """Knows the template's messages, and keeps only their blanks."""

    def __init__(self):
        super().__init__()
        self._template = template()

    def pgettext(self, context, message):
        assert self._template.get(message, context) is not None, message
        return "[" + " ".join(re.findall(r"\{\w+\}", message)) + "]"

    def gettext(self, message):
        return self.pgettext(None, message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular)


# The drawings' own files have their translations.
ARTISTS_WORDS = {str(week_title(week)) for week in range(DAILY_WEEKS)} | {
    str(drawing_at(f"{path.parent.name}/{path.stem}").name) for path in DRAWINGS.glob("*/[0-9]*.toml")
}


def check_that_every_word_comes_from_the_catalogue(player, written, catalogue):
    keys = {key for command in Command for key in (*command.value.keys, command.value.place) if key}
    codes = {each.code for each in TECHNIQUES.values()}
    same_everywhere = {"Shakawake", "English", str(player.home / "exports"), *keys, *codes, *ARTISTS_WORDS}
    known = re.compile("|".join(map(re.escape, sorted(same_everywhere, key=len, reverse=True))))
    words.use_catalogue(catalogue)
    texts = written(player)
    words.use_catalogue(NullTranslations())
    assert any("[" in text for text in texts)
    assert not [text for text in texts if re.search("[a-z]{2}", known.sub("", text))]


def check_that_no_japanese_is_cut_short(player, written, whole_messages):
    with speaking("ja"):
        texts = written(player)
    assert not all(text.isascii() for text in texts)
    # A folder's path may be of any length, and dots alone stand for what is still being read.
    assert {text for text in texts if text[1:].endswith("…") and not text.startswith("保存先")} <= whole_messages


def check_that_all_floats_freely(frame, count):
    assert len(frame.floating) >= count
    solid = [rect for rect in (frame.board, *(control.rect for control in frame.controls)) if rect]
    for rect in frame.floating:
        assert rect.collidelist(solid) < 0
        assert frame.rect.contains(rect)


def check_that_no_notice_or_tooltip_covers_the_board_or_a_button(app):
    notices = app.context.notices.shown
    app.context.tell(_("Only a puzzle that is known to have one solution has a difficulty"))
    check_that_all_floats_freely(app.draw(), 1)
    app.context.notices.shown = []
    frame = app.draw()
    app.context.notices.shown = notices
    for control in {each.command: each for each in frame.controls if each.tooltip}.values():
        frame.floating = []
        draw_tip(frame, control)
        check_that_all_floats_freely(frame, 1)


@pytest.mark.timeout(480)
def test_every_scene_in_the_smallest_window(player, heard, written):
    catalogue = Bracketing()
    japanese = {text for message in read(LANGUAGES / "ja.po") for text in forms(message.string)}
    visited = set()
    faults = []
    for stop in tour(player):
        visited.add(type(player.scene))
        for check, *arguments in (
            (check_that_drawing_changes_nothing_and_plays_no_sound, player.app, heard),
            (check_that_no_notice_or_tooltip_covers_the_board_or_a_button, player.app),
            (check_that_every_word_comes_from_the_catalogue, player, written, catalogue),
            (check_that_no_japanese_is_cut_short, player, written, japanese),
        ):
            try:
                check(*arguments)
            except AssertionError as fault:
                faults.append(f"{stop}: {check.__name__}: {fault}")
        written(player)  # The tour knows the controls by their English.
    assert not faults, "\n".join(faults)
    assert visited == scene_classes()


def test_a_notice_does_not_outlive_its_puzzle(player):
    player.paste(open_board(5, 5))
    player.settle()
    assert player.told
    player.go(Route.BOARD, levels("heyawake")[0])
    assert not player.told
