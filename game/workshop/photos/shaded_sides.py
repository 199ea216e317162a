"""Tells borders from thin lines beside shaded cells, where half of each line is hidden.

Two things remain: a border juts further into the white cell, and borders have no loose ends.
"""

from itertools import product

import numpy as np

from game.workshop.photos.borders import REACH, arms_of, flanks_of, profiles_of
from game.workshop.photos.pyramid import Flags, Floats, interpolated

_PLACES = np.arange(2 * REACH) + 0.5
_NEAR = slice(REACH - 5, REACH + 5)
_MISPLACEMENT = 0.33  # In pixels of a straightened cell: how well a line's place is known.
_SUREST = 7.0  # As evidence. The side alone never rules the other reading out.
_SHAPES = np.array(list(product((0, 1), repeat=4)))  # Of a crossing: which of its four arms are borders.
_IS_LOOSE_END = _SHAPES.sum(axis=1) == 1
_IS_BEND = (_SHAPES.sum(axis=1) == 2) & (_SHAPES[:, 0] != _SHAPES[:, 1])
_ROUNDS = 8


def _centred(profiles: Floats, lines: np.ndarray, kinds: list[Flags]) -> Floats:
    """Shading pulls the fitted grid aside, so each line is placed anew by its sides between white cells."""
    ink = np.maximum(profiles[:, [2, -3]].min(axis=1, keepdims=True) - profiles, 0)[:, _NEAR] + 1e-3
    offsets = ink @ _PLACES[_NEAR] / ink.sum(axis=1)
    is_clear = np.any(kinds, axis=0) & (ink.max(axis=1) > 10)
    for kind in kinds:
        offsets[kind] -= np.median(offsets[kind])
    shifts = np.zeros(len(profiles))
    for line in np.unique(lines[is_clear]):
        shifts[lines == line] = np.median(offsets[is_clear & (lines == line)])
    return interpolated(profiles, _PLACES + shifts[:, None], np.arange(len(profiles))[:, None] + 0.5)


def _likeness(profiles: Floats, thin: Floats, thick: Floats) -> Floats:
    """The evidence for a border on sides whose shaded cell comes first. `thin` and `thick` lie between white cells.

    The palest of these sides show a thin line beside shading. With a border painted over that, they show the other.
    """
    paper, ink = thick.max(), min(thick.min(), np.quantile(profiles, 0.05))
    as_thin = np.quantile(profiles, 0.85, axis=0)
    as_thin[REACH + 1 :] = np.maximum(as_thin, thin)[REACH + 1 :]
    as_thick = np.minimum(as_thin, ink + (as_thin - ink) * (thick - ink) / (paper - ink + 1))
    gap = (as_thick - as_thin)[_NEAR]
    slope = np.gradient(as_thin)[_NEAR]
    noise = 0.08 * (paper - ink) + 1
    # This is linear discriminant analysis, with grain and a misplaced line as the two sources of error.
    weights = np.linalg.solve(noise**2 * np.eye(len(gap)) + _MISPLACEMENT**2 * np.outer(slope, slope), gap)
    evidence: Floats = (profiles - (as_thin + as_thick) / 2)[:, _NEAR] @ weights
    return evidence


def _propagated(evidence: Floats, arms: np.ndarray, bend_cost: float) -> Floats:
    """Adds what each side's two crossings say of it, by belief propagation."""
    costs = 9.0 * _IS_LOOSE_END + bend_cost * _IS_BEND
    messages, beliefs = np.zeros(arms.shape), evidence
    for _round in range(_ROUNDS):
        incoming = beliefs[arms] - messages
        scores = (incoming @ _SHAPES.T - costs)[:, :, None]
        as_border, as_thin = (np.where(_SHAPES == value, scores, -np.inf).max(axis=1) for value in (1, 0))
        messages = (messages + as_border - as_thin - incoming) / 2
        beliefs = evidence + np.bincount(arms.ravel(), messages.ravel(), len(evidence))
    return beliefs


def with_shaded_sides(evidence: Floats, board: Floats, shaded: Flags) -> Floats:
    """`evidence` is right for the sides between white cells. `shaded` has a flag for each cell, in rows."""
    rows, cols = shaded.shape
    before, after = flanks_of(shaded)
    is_open = ~(before | after)
    if is_open.all():
        return evidence
    profiles = profiles_of(board).mean(axis=1)
    kinds = [is_open & (evidence <= 0), is_open & (evidence > 0)]
    own = np.where(is_open, evidence, 0)
    if all(kind.any() for kind in kinds):
        border = np.median(profiles[kinds[1]], axis=0)
        profiles = 255 - profiles if border[REACH] > border[0] else profiles
        row_of, col_of = (flanks_of(index)[0] for index in np.mgrid[:rows, :cols])
        is_upright = np.arange(len(evidence)) < rows * (cols - 1)
        profiles = _centred(profiles, np.where(is_upright, col_of, cols + row_of), kinds)
        thin, thick = (np.median(profiles[kind], axis=0) for kind in kinds)
        for sides, way in ((before & ~after, 1), (after & ~before, -1)):
            if sides.any():
                own[sides] = _likeness(profiles[sides, ::way], thin[::way], thick[::way]).clip(-_SUREST, _SUREST)
    arms = arms_of(np.arange(len(evidence)), rows, cols)
    seen = (evidence > 0)[arms[is_open[arms].all(axis=1)]]
    has_bends = ((seen.sum(axis=1) == 2) & (seen[:, 0] != seen[:, 1])).any()
    return np.where(is_open, evidence, _propagated(own, arms, 0.5 if has_bends else 5))
