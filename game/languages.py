"""The languages that the game speaks: English, and one more for each `.po` file."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from game.data import LANGUAGES
from game.words import use_catalogue

ENGLISH = "en"
_OWN_NAME = re.compile(r'"X-Language-Name: *(.+?)\\n"')
_HEADER_BYTES = 4000
_current = ENGLISH


@cache
def languages() -> dict[str, str]:
    """Maps each language's code to its name for itself."""
    found = {ENGLISH: "English"}
    for path in sorted(LANGUAGES.glob("*.po")):
        with path.open("rb") as file:  # Parsing all of each would hold up every start.
            name = _OWN_NAME.search(file.read(_HEADER_BYTES).decode(errors="ignore"))
        found[path.stem] = name[1] if name else path.stem
    return found


def language_for(locale: str) -> str | None:
    """Returns our code for a locale such as `ja`, `ja-JP` or `ja_JP.UTF-8`, if the game has that language."""
    without_encoding = re.split("[.@]", locale.strip())[0]
    wanted = without_encoding.replace("-", "_").lower()
    without_country = wanted.partition("_")[0]
    codes = {code.lower(): code for code in languages()}
    return codes.get(wanted) or codes.get(without_country)


@cache
def _catalogue(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    import polib

    messages = polib.pofile(str(LANGUAGES / f"{code}.po"), encoding="utf-8")
    return GNUTranslations(BytesIO(messages.to_binary()))


def current_language() -> str:
    return _current


def use_language(code: str) -> None:
    """All words are shown in this language from now on, those made earlier too."""
    global _current
    _current = language_for(code) or ENGLISH
    use_catalogue(_catalogue(_current))


@contextmanager
def speaking(code: str) -> Iterator[None]:
    before = _current
    use_language(code)
    try:
        yield
    finally:
        use_language(before)
