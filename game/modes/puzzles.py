"""Boards of a kind and a tier: the numbered levels and the showpieces, and new ones once those are used up."""

from dataclasses import dataclass
from random import Random

from game.content.packs import CLASSIC, Entry, level_of, levels_in
from game.play.mode import BoardToPlay, GeneratedBoard, Mode, Situation, board_subtitle
from game.play.puzzle_pool import PuzzleSpec
from game.progression.journey import is_solved
from game.progression.progress import Progress
from game.rules.kinds import kind_title_of
from game.rules.level import Grade
from game.rules.puzzle import Puzzle
from game.rules.tiers import TIERS
from game.settings import Settings
from game.words import Words, _, verbatim

_SIDES = dict(zip(TIERS, (6, 8, 10, 10, 10)))  # Of new boards.


def chosen_tier(kind: str, settings: Settings, progress: Progress) -> str:
    return settings.tiers.get(kind) or progress.earlier.starting_tier(kind)


def levels_of(kind: str, section: str, pack: str = CLASSIC) -> list[Entry]:
    """`section` is a tier, or the set that follows the tiers."""
    return [entry for entry in levels_in(pack, (kind,)) if entry.section == section]


def _unsolved(entries: list[Entry], progress: Progress) -> list[Entry]:
    return [entry for entry in entries if not is_solved(entry, progress) and entry.key != progress.current]


def _new_board(kind: str, tier: str) -> GeneratedBoard:
    return GeneratedBoard(NewBoardMode(tier), PuzzleSpec(kind, _SIDES[tier], _SIDES[tier], tier))


def first_board(kind: str, tier: str, progress: Progress) -> BoardToPlay:
    return next(iter(_unsolved(levels_of(kind, tier), progress)), _new_board(kind, tier))


def random_board(kind: str, tier: str, progress: Progress, random: Random) -> BoardToPlay:
    entries = _unsolved(levels_of(kind, tier), progress)
    return random.choice(entries) if entries else _new_board(kind, tier)


@dataclass(frozen=True)
class ShippedMode(Mode):
    board: Entry

    @classmethod
    def from_label(cls, label: str, puzzle: Puzzle) -> Mode:
        """The puzzle itself tells which board it is, so the packs can be numbered anew."""
        entry = level_of(puzzle)
        if label or entry is None:
            raise ValueError(label)
        return cls(entry)

    @property
    def entry(self) -> Entry:
        return self.board


class LevelMode(ShippedMode):
    name = "level"

    @property
    def caption(self) -> Words:
        words = _("Level {number}") if self.board.pack == CLASSIC else _("Showpiece {number}")
        return words.filled(number=self.board.number)

    def next_board(self, situation: Situation) -> BoardToPlay:
        board = self.board
        section = levels_of(board.kind, board.section, board.pack)
        at = section.index(board)
        onward = _unsolved(section[at + 1 :] + section[:at], situation.progress)
        return onward[0] if onward else first_board(board.kind, board.tier, situation.progress)


class UnnumberedMode(Mode):
    def next_board(self, situation: Situation) -> BoardToPlay:
        return first_board(situation.puzzle.kind, situation.tier, situation.progress)


@dataclass(frozen=True)
class NewBoardMode(UnnumberedMode):
    tier: str  # Version 3 wrote "fitted" where it had picked the tier itself.

    name = "endless"

    @property
    def label(self) -> str:
        return self.tier

    @classmethod
    def from_label(cls, label: str, puzzle: Puzzle) -> Mode:
        if label not in (*TIERS, "fitted"):
            raise ValueError(label)
        return cls(label)

    @property
    def caption(self) -> Words:
        return _("New board")


@dataclass(frozen=True)
class ImportedMode(UnnumberedMode):
    """The player has brought the puzzle."""

    name = "imported"
    is_listed = True

    @property
    def caption(self) -> Words:
        return _("Your puzzle")

    def heading(self, puzzle: Puzzle, grade: Grade | None) -> tuple[Words, Words]:
        if not puzzle.title:
            return super().heading(puzzle, grade)
        return verbatim(puzzle.title), board_subtitle(kind_title_of(puzzle), puzzle, grade)


@dataclass(frozen=True)
class PracticeMode(UnnumberedMode):
    """Its boards are not saved: those of a lesson or a night run, and a draft that is being tested."""

    name = "practice"
    is_saved = False

    @property
    def caption(self) -> Words:
        return _("Practice")
