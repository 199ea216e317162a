"""Drawing only reads, and all that it writes can be translated."""

import re
from collections import deque
from gettext import NullTranslations

import pygame
import pytest

from game import words
from game.hints.techniques import TECHNIQUES
from game.ui.board.painter import Painter
from game.ui.commands import Command
from game.ui.context import Context
from tests.tour import scene_classes, tour
from tools.messages import template

_CACHES = (Painter, Context)  # A painter keeps pictures, and the context's parts are compared by themselves.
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


def test_drawing_any_scene_twice_changes_nothing_and_plays_no_sound(player, heard):
    app = player.app
    visited = set()
    for stop in tour(player):
        visited.add(type(player.scene))
        heard.clear()
        before = state_of([app, app.store.progress, app.store.settings], set())
        pictures = []
        for _ in range(2):
            pictures.append(pygame.image.tobytes(app.draw().surface, "RGB"))
        assert state_of([app, app.store.progress, app.store.settings], set()) == before, stop
        assert pictures[0] == pictures[1], stop
        assert not heard, stop
    assert visited == scene_classes()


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


@pytest.fixture
def bracketed():
    catalogue = Bracketing()

    def texts_of(frame):
        words.use_catalogue(catalogue)
        try:
            return frame()
        finally:
            words.use_catalogue(NullTranslations())

    return texts_of


def test_every_word_on_screen_comes_from_the_catalogue(player, home, written, bracketed):
    keys = {key for command in Command for key in (*command.value.keys, command.value.place) if key}
    same_everywhere = {
        "Shakawake",
        "English",
        str(home / "exports"),
        *keys,
        *(each.code for each in TECHNIQUES.values()),
    }
    known = re.compile("|".join(map(re.escape, sorted(same_everywhere, key=len, reverse=True))))
    for stop in tour(player):
        texts = bracketed(lambda: written(player))
        assert any("[" in text for text in texts), stop
        assert not [text for text in texts if re.search("[a-z]{2}", known.sub("", text))], stop
