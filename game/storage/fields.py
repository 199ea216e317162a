"""Checks a TOML table against the annotations of a dataclass."""

from dataclasses import fields
from typing import Any, TypeVar, get_args, get_origin

from game.storage.folder import DamagedError, Table

Shape = TypeVar("Shape")
_LARGEST = 10**9


def _fits(value: Any, annotation: Any) -> bool:
    container, parts = get_origin(annotation), get_args(annotation)
    if container is dict:
        return isinstance(value, dict) and all(_fits(item, parts[1]) for item in value.values())
    if container is list:
        return isinstance(value, list) and all(_fits(item, parts[0]) for item in value)
    if annotation in (int, float):
        return type(value) in (int, annotation) and 0 <= value < _LARGEST
    return type(value) is annotation


def checked(shape: type[Shape], table: Table) -> Shape:
    """A missing key takes its default. An unknown one would be lost by the next save, so it is damage."""
    annotations = {field.name: field.type for field in fields(shape)}  # type: ignore[arg-type]
    if not all(key in annotations and _fits(value, annotations[key]) for key, value in table.items()):
        raise DamagedError
    return shape(**table)
