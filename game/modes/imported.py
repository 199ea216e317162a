"""Puzzles that the player brought. They are listed in My puzzles."""

from dataclasses import dataclass

from game.play.mode import Mode, Situation, board_subtitle
from game.progression.progress import Progress
from game.rules.kinds import kind_title_of
from game.rules.level import Grade
from game.rules.puzzle import Puzzle
from game.words import Words, _, verbatim


@dataclass(frozen=True)
class ImportedMode(Mode):
    name = "imported"
    has_whole_toolbar = True
    introduces_techniques = False
    is_graded_in_play = True

    @property
    def caption(self) -> Words:
        return _("Your puzzle")

    def heading(self, situation: Situation, grade: Grade | None) -> tuple[Words, Words]:
        puzzle = situation.puzzle
        if not puzzle.title:
            return super().heading(situation, grade)
        return verbatim(puzzle.title), board_subtitle(kind_title_of(puzzle), puzzle, grade)

    def note_opened(self, progress: Progress, puzzle: Puzzle, when: str) -> None:
        progress.list_puzzles([puzzle.key], when)
