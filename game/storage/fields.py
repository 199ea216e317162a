"""Checks a TOML table against the annotations of a dataclass."""

import re
from dataclasses import fields, is_dataclass
from typing import Any, TypeVar, get_args, get_origin

from game.formats.user_text import quoted
from game.settings import Signed
from game.words import Words, _

Table = dict[str, Any]
Shape = TypeVar("Shape")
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


def checked(shape: type[Shape], table: Table) -> Shape:
    """A missing key takes its default. An unknown one would be lost by the next save, so it is damage."""
    annotations = {field.name: field.type for field in fields(shape)}  # type: ignore[arg-type]
    for name in table.keys() - annotations.keys():
        raise DamagedError(_("The field {name} does not belong in it.", name=quoted(name)))
    return shape(**{name: _read(name, value, annotations[name]) for name, value in table.items()})
