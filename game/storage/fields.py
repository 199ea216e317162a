"""Checks a TOML table against the annotations of a dataclass."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import fields, is_dataclass
from datetime import MAXYEAR, datetime
from typing import Any, TypeVar, get_args, get_origin

from game.formats.user_text import quoted
from game.rules.puzzle import Puzzle, PuzzleError
from game.settings import Signed
from game.words import Words, _

Table = dict[str, Any]
Shape = TypeVar("Shape")
KEY = "[A-Za-z0-9]+"  # Keys name files, so they must be nothing but keys.
_LARGEST = 10**9


class DamagedError(Exception):
    """A file does not hold what it should."""

    def __init__(self, cause: Words) -> None:
        super().__init__(cause)
        self.cause = cause


def bad_field(name: str) -> DamagedError:
    return DamagedError(_("The field {name} has a value that it cannot have.", name=quoted(name)))


def require(**is_sound: object) -> None:
    """Each keyword is a field of the file."""
    for name, holds in is_sound.items():
        if not holds:
            raise bad_field(name)


class Rows(str):
    """This is a long list as one text, a row a line.

    TOML reads and writes that many times faster than an array.
    Each row ends in a newline, and none holds a quote or a control sign.
    """

    @staticmethod
    def of(lines: Iterable[str]) -> "Rows":
        return Rows("".join(f"{line}\n" for line in lines))


def all_match(pattern: str, texts: Iterable[str]) -> bool:
    return all(map(re.compile(pattern).fullmatch, texts))


def is_time(text: str) -> bool:
    """Says whether it is a time in UTC, or nothing."""
    with suppress(ValueError):
        return not text or (text.endswith("Z") and datetime.fromisoformat(text).year < MAXYEAR)
    return False


def rows_in(table: Table, name: str, row: str) -> list[str]:
    """Takes that field out of the table. Each of its rows must match the pattern."""
    text = table.pop(name, "")
    if not (isinstance(text, str) and re.fullmatch(f"(?:{row}\n)*+", text)):
        raise bad_field(name)
    return text.splitlines()


def _read(name: str, value: Any, annotation: Any) -> Any:
    container = get_origin(annotation)
    parts = get_args(annotation)
    if container is dict and isinstance(value, dict):
        return {key: _read(name, item, parts[1]) for key, item in value.items()}
    if container is list and isinstance(value, list):
        return [_read(name, item, parts[0]) for item in value]
    if isinstance(annotation, type) and is_dataclass(annotation) and isinstance(value, dict):
        return checked(annotation, value)
    if annotation is Signed:
        fits = type(value) is int and abs(value) < _LARGEST
    elif annotation in (int, float):
        fits = type(value) in (int, annotation) and 0 <= value < _LARGEST
    else:
        fits = type(value) is annotation
    if not fits:
        raise bad_field(name)
    return value


def require_known(unknown: Iterable[str]) -> None:
    """An unknown field would be lost by the next save, so it is damage."""
    for name in unknown:
        raise DamagedError(_("The field {name} does not belong in it.", name=quoted(name)))


def taken(table: Table, shape: type[Any]) -> Table:
    """Takes the fields of a dataclass out of the table."""
    return {each.name: table.pop(each.name) for each in fields(shape) if each.name in table}


def checked(shape: type[Shape], table: Table) -> Shape:
    """A missing key takes its default."""
    annotations = {field.name: field.type for field in fields(shape)}  # type: ignore[arg-type]
    require_known(table.keys() - annotations.keys())
    return shape(**{name: _read(name, value, annotations[name]) for name, value in table.items()})


@contextmanager
def reading(name: str) -> Iterator[None]:
    """Inside it, a field's text is parsed."""
    try:
        yield
    except PuzzleError as error:
        words = _("The field {name} cannot be read. {cause}", name=repr(name), cause=error.words)
        raise DamagedError(words) from None
    except (ValueError, RecursionError):
        raise bad_field(name) from None


def read_puzzle_field(name: str, line: str) -> Puzzle:
    from game.formats.reading import entries_in_text, only  # The title screen may need no reader at all.

    with reading(name):
        return only(entries_in_text(line)).puzzle
