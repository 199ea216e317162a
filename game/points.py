"""A place on a screen, on a page or in a picture."""

from typing import TypeAlias

Point: TypeAlias = tuple[float, float]  # x and y, in the units of whatever it lies on.
