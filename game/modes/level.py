"""The classic levels and the showpieces, in which the next board is one that fits the player."""

from game.content.packs import CLASSIC, EXACT, levels_in
from game.modes.shipped import ShippedMode
from game.play.mode import Offer, Place, Situation, Tile
from game.progression.pack_standing import next_in_its_section, tier_levels
from game.progression.picker import fitting_level
from game.progression.progress import Progress
from game.rules.puzzle import Puzzle
from game.words import Words, _


class LevelMode(ShippedMode):
    name = "level"
    has_whole_toolbar = True

    @classmethod
    def tile(cls, kind: str) -> Tile:
        return Tile(_("Levels"), "levels", Place.LIBRARY)

    @property
    def _is_classic(self) -> bool:
        return self.board.pack == CLASSIC

    @property
    def caption(self) -> Words:
        words = _("Level {number}") if self._is_classic else _("Showpiece {number}")
        return words.filled(number=self.board.number)

    def note_opened(self, progress: Progress, puzzle: Puzzle, when: str) -> None:
        if self._is_classic:
            progress.last_level[puzzle.kind] = puzzle.key

    def _is_tier_solved(self, progress: Progress) -> bool:
        return all(progress.stars.get(entry.key) for entry in tier_levels(self.board.kind, self.board.section))

    def next_offer(self, situation: Situation, is_first_win: bool) -> Offer:
        board = self.board
        if is_first_win and self._is_classic and self._is_tier_solved(situation.progress):
            return Offer(_("Next level"), Place.TIER_COMPLETE)
        if board.section == EXACT:  # The picker keeps off this rule, but the player has chosen it.
            return Offer(_("Next level"), next_in_its_section(board, situation.progress))
        rather = [] if self._is_classic else levels_in(board.pack, (board.kind,))
        return Offer(_("Next level"), fitting_level(board.kind, situation.progress, rather))

    def overview_offer(self, situation: Situation, is_first_win: bool) -> Offer:
        return Offer(_("Levels"), Place.LEVEL_MAP)
