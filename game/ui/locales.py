"""Which language the window speaks."""

import os
from collections.abc import Iterator

from pygame.system import get_pref_locales

from game.languages import ENGLISH, language_for, use_language


def _preferred_locales() -> Iterator[str]:
    """Yields gettext's variables if they are set, as on Linux, and else what the system tells SDL."""
    locale = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG")
    yield from os.environ.get("LANGUAGE", "").split(":")
    if locale:
        yield locale
    else:
        yield from (f"{each['language']}_{each['country'] or ''}" for each in get_pref_locales())


def system_language() -> str:
    """Returns the first language that the player prefers and the game has."""
    for locale in _preferred_locales():
        if code := language_for(locale):
            return code
    return ENGLISH


def choose_language(code: str) -> None:
    """No code, or one that the game does not have, stands for the system's language."""
    use_language(language_for(code) or system_language())
