"""Words for the player. Logic hands them on as data; they are translated only when they are shown."""

from dataclasses import dataclass, replace
from gettext import NullTranslations

_VERBATIM = "{text}"
_catalogue = NullTranslations()


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


@dataclass(frozen=True, slots=True)
class Words:
    """A whole sentence or label, and what goes into its named blanks. `str` gives it in the player's language."""

    english: str
    blanks: tuple[tuple[str, object], ...] = ()
    plural: str = ""  # Chosen by the blank `count`.
    context: str = ""  # Tells a translator which of two meanings the English has.

    def filled(self, **blanks: object) -> "Words":
        return replace(self, blanks=tuple((dict(self.blanks) | blanks).items()))

    def __str__(self) -> str:
        blanks = dict(self.blanks)
        if self.plural:
            count = blanks["count"]
            assert isinstance(count, int)
            pattern = _catalogue.ngettext(self.english, self.plural, count)
        elif self.context:
            pattern = _catalogue.pgettext(self.context, self.english)
        elif self.english == _VERBATIM:
            pattern = _VERBATIM
        else:
            pattern = _catalogue.gettext(self.english)
        return pattern.format_map(blanks)


def _(english: str, /, **blanks: object) -> Words:
    return Words(english, tuple(blanks.items()))


def ngettext(singular: str, plural: str, count: int, /, **blanks: object) -> Words:
    return Words(singular, (("count", count), *blanks.items()), plural)


def pgettext(context: str, english: str, /, **blanks: object) -> Words:
    return Words(english, tuple(blanks.items()), context=context)


def verbatim(text: object) -> Words:
    """Wraps what is the same in every language: a number, a code, a key's name, or a player's own text."""
    return Words(_VERBATIM, (("text", str(text)),))


def clock_text(seconds: float) -> str:
    minutes, seconds_over = divmod(int(seconds), 60)
    hours, minutes_over = divmod(minutes, 60)
    return f"{hours}:{minutes_over:02}:{seconds_over:02}" if hours else f"{minutes}:{seconds_over:02}"
