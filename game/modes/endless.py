"""Endless: generated puzzles at the player's level or of their choice, and the run of those solved in a row."""

from dataclasses import dataclass

from game.generate.quick_choices import sizes_for, tiers_for
from game.play.mode import GeneratedBoard, Mode, Offer, Place, Situation, Tile, board_subtitle, size_caption
from game.play.puzzle_pool import PuzzleSpec
from game.progression.picker import fitting_shape
from game.progression.progress import Progress, Result
from game.rules.kinds import KINDS, kind_title_of
from game.rules.level import Grade
from game.rules.puzzle import Puzzle
from game.rules.tiers import TIER_NAMES, TIERS
from game.words import Words, _

_RUN_TO_STEP_UP = 3
_FITTED = "fitted"


def endless_board(spec: PuzzleSpec) -> GeneratedBoard:
    return GeneratedBoard(EndlessMode(spec.tier), spec)


def fitted_board(kind: str, progress: Progress) -> GeneratedBoard:
    return GeneratedBoard(EndlessMode(_FITTED), PuzzleSpec(kind, **fitting_shape(kind, progress)._asdict()))


@dataclass(frozen=True)
class EndlessMode(Mode):
    tier: str  # Or `_FITTED`, if the boards follow the player's level.

    name = "endless"

    @property
    def label(self) -> str:
        return self.tier

    @classmethod
    def from_label(cls, label: str, puzzle: Puzzle) -> Mode:
        if label not in (*TIERS, _FITTED):
            raise ValueError(label)
        return cls(label)

    @classmethod
    def tile(cls, kind: str) -> Tile:
        return Tile(_("Endless"), "endless", Place.ENDLESS_START)

    @property
    def caption(self) -> Words:
        return _("Endless")

    def heading(self, situation: Situation, grade: Grade | None) -> tuple[Words, Words]:
        run = situation.progress.endless_run
        name = _("Run of {length}", length=run) if run else self.caption
        return kind_title_of(situation.puzzle), board_subtitle(name, situation.puzzle, grade)

    def note_fresh_win(self, progress: Progress, result: Result) -> None:
        """A board that was finished before neither lengthens the run nor ends it."""
        if result.key not in progress.stars:
            progress.endless_run = progress.endless_run + 1 if result.is_own_work else 0
            progress.note_record("endless_run", progress.endless_run)

    def win_remark(self, situation: Situation) -> Words | None:
        run = situation.progress.endless_run
        return _("Run: {length} in a row", length=run) if run else None

    def new_board(self, situation: Situation) -> GeneratedBoard:
        if self.tier == _FITTED:
            return fitted_board(situation.puzzle.kind, situation.progress)
        return _board(situation, situation.puzzle.cols, situation.puzzle.rows, self.tier)

    def next_offer(self, situation: Situation, is_first_win: bool) -> Offer:
        return Offer(_("Next puzzle"), self.new_board(situation))

    def other_offer(self, situation: Situation) -> Offer | None:
        """The tier and the size take turns to grow."""
        if self.tier == _FITTED or situation.progress.endless_run < _RUN_TO_STEP_UP:
            return None
        kind = KINDS[situation.puzzle.kind]
        cols, rows = situation.puzzle.cols, situation.puzzle.rows
        rank = TIERS.index(self.tier)
        tiers = [tier for tier in tiers_for(kind, cols, rows) if TIERS.index(tier) > rank]
        sizes = [size for size in sizes_for(kind) if size[0] > cols and self.tier in tiers_for(kind, *size)]
        is_large_for_its_tier = cols >= 6 + 2 * rank
        words = _("Step up to {next}")
        if tiers and (is_large_for_its_tier or not sizes):
            return Offer(words.filled(next=TIER_NAMES[tiers[0]]), _board(situation, cols, rows, tiers[0]))
        if sizes:
            return Offer(words.filled(next=size_caption(*sizes[0])), _board(situation, *sizes[0], self.tier))
        return None


def _board(situation: Situation, cols: int, rows: int, tier: str) -> GeneratedBoard:
    spec = PuzzleSpec(situation.puzzle.kind, cols, rows, tier)
    return endless_board(spec.with_theme(situation.settings.endless_theme))
