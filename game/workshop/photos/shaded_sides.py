"""Tells borders from thin lines beside shaded cells, where half of each line is hidden.

Two things remain: a border juts further into the white cell, and borders have no loose ends.
"""

from itertools import product

import numpy as np

from game.workshop.photos.borders import REACH, arms_of, flanks_of, profiles_of
from game.workshop.photos.lattice import CELL
from game.workshop.photos.pyramid import Flags, Floats, interpolated

_PLACES = np.arange(2 * REACH) + 0.5
_NEAR = slice(REACH - 5, REACH + 5)
_MISPLACEMENT = 0.33  # In pixels of a straightened cell: how well a line's place is known.
_GRAIN = 14  # In grey levels.
_FIRM = 2.0  # This and the next two are evidence.
_SUREST = 7.0  # The side alone never rules the other reading out.
_SUREST_OF_MADE_UP = 4.5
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


def _likeness(profiles: Floats, thin: Floats, thick: Floats, beliefs: Floats) -> Floats:
    """The evidence for a border on sides whose shaded cell comes first, by linear discriminant analysis.

    Each side is compared with those of which `beliefs` are already firm. Where they are few, a picture is made up from
    `thin` and `thick`, which lie between white cells: the palest of the sides, bare and with a border painted over it.
    """
    paper, ink = thick.max(), min(thick.min(), np.quantile(profiles, 0.05))
    bare = np.quantile(profiles, 0.85, axis=0)
    bare[REACH + 1 :] = np.maximum(bare, thin)[REACH + 1 :]
    painted = np.minimum(bare, ink + (bare - ink) * (thick - ink) / (paper - ink + 1))
    known = profiles[beliefs < -_FIRM], profiles[beliefs > _FIRM]
    means = [(each.sum(axis=0) + 0.5 * made_up) / (len(each) + 0.5) for each, made_up in zip(known, (bare, painted))]
    errors = np.concatenate([each - mean for each, mean in zip(known, means)])
    slope = _MISPLACEMENT * np.gradient(means[0] + means[1]) / 2
    spread = (errors.T @ errors + 6 * np.outer(slope, slope)) / (len(errors) + 6)
    spread += (0.06 * (paper - ink) + 1) ** 2 * np.eye(len(slope))
    weights = np.linalg.solve(spread[_NEAR, _NEAR], (means[1] - means[0])[_NEAR])
    evidence: Floats = (profiles - (means[0] + means[1]) / 2)[:, _NEAR] @ weights
    surest = _SUREST if all(map(len, known)) else _SUREST_OF_MADE_UP
    return evidence.clip(-surest, surest)


def _in_plain_view(profiles: Floats, thin: Floats, thick: Floats) -> Floats:
    """The evidence for a border where inset or pale shading leaves the whole line in view, and else 0."""
    paper = np.minimum(profiles[:, : REACH - 1].max(axis=1), profiles[:, REACH + 1 :].max(axis=1))[:, None]
    middle = slice(REACH - 2, REACH + 2)
    own, least, most = (np.maximum(paper - each[..., middle], 0).sum(axis=1) for each in (profiles, thin, thick))
    is_in_view = paper[:, 0] > thick.min() + 0.65 * np.ptp(thick)
    evidence: Floats = is_in_view * (2 * (own - least) / (most - least + 1) - 1).clip(-1, 1) * _SUREST_OF_MADE_UP
    return evidence


def _between_shaded(profiles: Floats, before: Flags, after: Flags, beliefs: Floats) -> Floats:
    """Two shaded cells touch only by a mistake. Each half of their side looks like the shaded half of another."""
    halves = np.concatenate([profiles[before & ~after, :REACH], profiles[after & ~before, : REACH - 1 : -1]])[:, -6:-1]
    is_border = np.concatenate([beliefs[before & ~after], beliefs[after & ~before]]) > 0
    both = profiles[before & after]
    if is_border.all() or not is_border.any():
        return np.zeros(len(both))
    thin, thick = halves[~is_border].mean(axis=0), halves[is_border].mean(axis=0)
    own = (both[:, :REACH] + both[:, : REACH - 1 : -1])[:, -6:-1] / 2
    evidence: Floats = (own - (thin + thick) / 2) @ (thick - thin) / _GRAIN**2
    return evidence.clip(-_SUREST_OF_MADE_UP, _SUREST_OF_MADE_UP)


def _propagated(evidence: Floats, arms: np.ndarray, bend_cost: float) -> Floats:
    """Adds what each side's two crossings say of it, by belief propagation."""
    costs = 9.0 * _IS_LOOSE_END + bend_cost * _IS_BEND
    messages, beliefs = np.zeros(arms.shape), evidence
    for _round in range(_ROUNDS):
        incoming = beliefs[arms] - messages
        scores = (incoming @ _SHAPES.T - costs)[:, :, None]
        as_border, as_thin = (np.where(value == _SHAPES, scores, -np.inf).max(axis=1) for value in (1, 0))
        messages = (messages + as_border - as_thin - incoming) / 2
        beliefs = evidence + np.bincount(arms.ravel(), messages.ravel(), len(evidence))
    return beliefs


def _untinted(board: Floats, tones: Floats, shaded: Flags) -> Floats:
    """All cells that are not shaded get the same paper."""
    gains = np.where(shaded, 1, np.median(tones[~shaded]) / np.maximum(tones, 1))
    return board * np.kron(gains, np.ones((CELL, CELL), np.float32))


def with_shaded_sides(evidence: Floats, board: Floats, tones: Floats, shaded: Flags) -> Floats:
    """`evidence` holds for the sides between white cells. `tones` and `shaded` have each cell, in rows."""
    rows, cols = shaded.shape
    before, after = flanks_of(shaded)
    is_open = ~(before | after)
    if is_open.all():
        return evidence
    kinds = [is_open & (evidence <= 0), is_open & (evidence > 0)]
    arms = arms_of(np.arange(len(evidence)), rows, cols)
    seen = (evidence > 0)[arms[is_open[arms].all(axis=1)]]
    has_bends = ((seen.sum(axis=1) == 2) & (seen[:, 0] != seen[:, 1])).any()
    bend_cost = 0.5 if has_bends else 4
    own = np.where(is_open, evidence, 0)
    beliefs = _propagated(own, arms, bend_cost)
    if all(kind.any() for kind in kinds):
        profiles = profiles_of(_untinted(board, tones, shaded)).mean(axis=1)
        row_of, col_of = (flanks_of(index)[0] for index in np.mgrid[:rows, :cols])
        is_upright = np.arange(len(evidence)) < rows * (cols - 1)
        profiles = _centred(profiles, np.where(is_upright, col_of, cols + row_of), kinds)
        thin, thick = (np.median(profiles[kind], axis=0) for kind in kinds)
        in_view = _in_plain_view(profiles, thin, thick) * ~is_open
        for _round in range(3):
            for (hand, way), direction in product([(before & ~after, 1), (after & ~before, -1)], (True, False)):
                if (sides := hand & (is_upright == direction)).any():
                    own[sides] = _likeness(profiles[sides, ::way], thin[::way], thick[::way], (beliefs - own)[sides])
            own[before & after] = _between_shaded(profiles, before, after, _propagated(own, arms, bend_cost))
            beliefs = _propagated(own + in_view, arms, bend_cost)
    return np.where(is_open, evidence, beliefs)
