"""The Journey, whose boards are played chapter by chapter, each chapter up to its boss."""

from game.content.chapters import Chapter, chapter_of
from game.content.packs import Entry
from game.modes.puzzles import ShippedMode
from game.play.mode import Situation, board_subtitle
from game.progression.journey import is_solved, next_in, next_practice
from game.rules.level import Grade
from game.rules.puzzle import Puzzle
from game.rules.tiers import TIER_TITLES
from game.words import Words, _


class JourneyMode(ShippedMode):
    name = "journey"

    @property
    def chapter(self) -> Chapter:
        chapter = chapter_of(self.board)
        assert chapter, "Every board of the Journey is in a chapter."
        return chapter

    @property
    def caption(self) -> Words:
        return self.chapter.title

    def heading(self, puzzle: Puzzle, grade: Grade | None) -> tuple[Words, Words]:
        boards = self.chapter.boards
        if self.board not in boards:
            return self.chapter.title, board_subtitle(_("Practice"), puzzle, grade)
        words = _("Board {number} of {last} · {tier}", tier=TIER_TITLES[self.board.tier])
        return self.chapter.title, words.filled(number=boards.index(self.board) + 1, last=len(boards))

    def next_board(self, situation: Situation) -> Entry | None:
        if self.board not in self.chapter.boards:
            return next_practice(self.chapter, situation.progress)
        following = next_in(self.chapter, situation.progress, self.board)
        return None if is_solved(following, situation.progress) else following
