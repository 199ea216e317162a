"""Fills in the grades of the player's puzzles, one after the other, while they are on screen."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from game.play.analysis import PuzzleAnalysis
from game.play.game import Game
from game.storage.workshop_files import COLLECTION_FILE, NOT_KNOWN, Card
from game.ui.scene import Context

_SAVED_AT_ONCE = 25  # The whole index is written each time.
_DONE = Card(is_studied=True)  # For a puzzle whose file is lost, and which so has no card.


class Grader:
    def __init__(self, context: Context, cards: dict[str, Card]) -> None:
        """It changes `cards`."""
        self._context = context
        self._cards = cards
        self._unsaved: dict[str, Card] = {}
        self._analysis: PuzzleAnalysis | None = None
        self._is_busy = False
        self._is_closed = False

    def work_on(self, keys: Iterable[str]) -> bool:
        """Starts on the first that has no grade yet. Returns whether there still is one."""
        ungraded = (key for key in keys if not self._cards.get(key, _DONE).is_studied)
        if not self._is_busy and (key := next(ungraded, None)):
            self._is_busy = True
            self._context.store.fetch_game(key, partial(self._begin, key))
        return self._is_busy

    def close(self) -> None:
        self._is_closed = True
        if self._analysis:
            self._analysis.cancel()
        self._save()

    def _begin(self, key: str, game: Game | None) -> None:
        if game is None:
            self._note(key, replace(self._cards[key], is_studied=True))
        elif not self._is_closed:
            self._analysis = analysis = PuzzleAnalysis(game.puzzle, self._context.jobs)
            analysis.listen(partial(self._hear, key, analysis))

    def _hear(self, key: str, analysis: PuzzleAnalysis) -> None:
        if analysis.difficulty is not None and analysis.verdict:
            solutions = analysis.verdict.solutions
            grade = analysis.grade
            card = replace(self._cards[key], is_studied=True, solutions=NOT_KNOWN if solutions is None else solutions)
            self._note(key, replace(card, tier=grade.tier, difficulty=grade.difficulty) if grade else card)

    def _note(self, key: str, card: Card) -> None:
        self._cards[key] = self._unsaved[key] = card
        self._is_busy = False
        if len(self._unsaved) >= _SAVED_AT_ONCE:
            self._save()

    def _save(self) -> None:
        if self._unsaved:
            self._context.store.write(COLLECTION_FILE, self._unsaved)
            self._unsaved = {}
