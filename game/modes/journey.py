"""The Journey, whose boards are played chapter by chapter, each chapter up to its boss."""

from game.content.chapters import Chapter, chapter_of
from game.content.packs import Entry
from game.modes.shipped import ShippedMode
from game.play.mode import Destination, Offer, Place, Situation, Tile
from game.progression.journey import board_to_play, is_boss_open, is_lit, next_in
from game.progression.progress import MOST_STARS, Progress
from game.rules.level import Grade
from game.rules.puzzle import Puzzle
from game.words import Words, _


class JourneyMode(ShippedMode):
    name = "journey"

    @classmethod
    def tile(cls, kind: str) -> Tile:
        return Tile(_("Journey"), "town", Place.TOWN)

    @property
    def chapter(self) -> Chapter:
        chapter = chapter_of(self.board)
        assert chapter, "Every board of the Journey is in a chapter."
        return chapter

    @property
    def _number_in_chapter(self) -> int:
        return self.chapter.boards.index(self.board) + 1

    @property
    def _is_boss(self) -> bool:
        return self.board == self.chapter.boards[-1]

    @property
    def caption(self) -> Words:
        words = _("{chapter}, the boss") if self._is_boss else _("{chapter}, board {number}")
        return words.filled(chapter=self.chapter.title, number=self._number_in_chapter)

    def heading(self, situation: Situation, grade: Grade | None) -> tuple[Words, Words]:
        chapter = self.chapter
        words = _("Chapter {chapter} · board {number} of {last}")
        return chapter.title, words.filled(
            chapter=chapter.place, number=self._number_in_chapter, last=len(chapter.boards)
        )

    def note_opened(self, progress: Progress, puzzle: Puzzle, when: str) -> None:
        progress.last_chapter = self.chapter.number

    def new_board(self, situation: Situation) -> Destination:
        """The Journey goes on: with another board of this chapter, or else in the town."""
        following = next_in(self.chapter, situation.progress, self.board)
        is_open = following != self.chapter.boards[-1] or is_boss_open(self.chapter, situation.progress)
        is_new = following != self.board and not situation.progress.stars.get(following.key)
        return following if is_open and is_new else Place.TOWN

    def _following(self, situation: Situation) -> Entry:
        find = board_to_play if situation.stars == MOST_STARS else next_in
        return find(self.chapter, situation.progress, self.board)

    def next_offer(self, situation: Situation, is_first_win: bool) -> Offer:
        boss = self.chapter.boards[-1]
        is_house_lit = is_lit(self.chapter, situation.progress)
        following = self._following(situation)
        if self._is_boss and is_first_win:
            return Offer(_("Light the house"), Place.WAKING_HOUSE)
        if self._is_boss and not is_house_lit:
            return Offer(_("Try again"), boss)
        if following != boss and following != next_in(self.chapter, situation.progress, self.board):
            number = self.chapter.boards.index(following) + 1
            return Offer(_("Jump to board {number}", number=number), following)
        if following != boss:
            return Offer(_("Next board"), following)
        if is_house_lit:
            return Offer(_("To the town"), Place.TOWN)
        return Offer(_("On to the boss"), boss)

    def other_offer(self, situation: Situation) -> Offer | None:
        """A quick player may go straight to the boss, and one who is sent there early may stay."""
        boss = self.chapter.boards[-1]
        progress = situation.progress
        if self._is_boss or is_lit(self.chapter, progress):
            return None
        if self._following(situation) != boss:
            is_ahead = situation.stars == MOST_STARS and is_boss_open(self.chapter, progress)
            return Offer(_("Skip to the boss"), boss) if is_ahead else None
        left_out = next_in(self.chapter, progress, self.board)
        return Offer(_("More practice first"), left_out) if left_out != boss else None

    def overview_offer(self, situation: Situation, is_first_win: bool) -> Offer:
        """One button to the town is enough."""
        if self.next_offer(situation, is_first_win).destination in (Place.TOWN, Place.WAKING_HOUSE):
            return super().overview_offer(situation, is_first_win)
        return Offer(_("Town"), Place.TOWN)
