"""The editor's words on a draft: how many solutions it has, and what the board's signs mean."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.editing.diagnosis import Ambiguity, Clash, Soundness
from game.editing.draft_checker import DraftChecker
from game.editing.suggest import Suggestion
from game.formats.genres import genre_changes_kind
from game.hints.techniques import TECHNIQUES
from game.rules.puzzle import Puzzle
from game.rules.tiers import TIER_TITLES
from game.ui.commands import Command
from game.ui.graphics.layout import cut_top
from game.ui.graphics.theme import SMALL, Colour
from game.ui.panels.messages import draw_message
from game.ui.widgets.controls import Action
from game.ui.widgets.frame import Frame
from game.words import Words, _, ngettext

_WORKING = _("Looking closer…")


def _draw_legend(frame: Frame, space: FRect, colour: Colour, words: Words) -> None:
    if space.h >= 30:
        frame.box(FRect(space.x, space.y + 3, 12, 12), colour, 6)
        text = FRect(space.x + 20, space.y, space.w - 20, space.h)
        cut_top(space, frame.paragraph(words, text, SMALL + 1 if space.w > 270 else SMALL), 6)


def _draw_clash(frame: Frame, space: FRect, checker: DraftChecker, suggest: Action | None) -> None:
    if checker.has_no_suggestion:
        words = _("No small change was found that mends it. Try fewer borders, or undo.")
    elif not isinstance(diagnosis := checker.diagnosis, Clash):
        words = _WORKING if checker.is_diagnosing else _("The cause could not be found in time.")
    elif diagnosis.clues:
        words = ngettext(
            "The ringed clue cannot be met.", "The {count} ringed clues cannot all be met.", len(diagnosis.clues)
        )
    else:
        words = _("It has none even without its clues, so the board itself must change.")
    draw_message(frame, space, _("No solution"), words, frame.theme.error_text, [(Command.SUGGEST_FIX, suggest)])


def _draw_suggestion(frame: Frame, space: FRect, found: Suggestion, accept: Action, decline: Action) -> None:
    if found.open_cells is None:
        words = _("That mends one fault, but there is another.")
    elif found.open_cells:
        words = ngettext(
            "The solutions then differ in {count} cell.",
            "The solutions then differ in {count} cells.",
            found.open_cells,
        )
    else:
        words = _("It leaves exactly one solution.")
    offers = [(Command.ACCEPT_CLUE, accept), (Command.DECLINE_CLUE, decline)]
    draw_message(frame, space, _("Try the change in orange"), words, frame.theme.hint_text, offers)


def _draw_ambiguity(frame: Frame, space: FRect, puzzle: Puzzle, checker: DraftChecker, suggest: Action | None) -> None:
    theme = frame.theme
    diagnosis = checker.diagnosis
    if checker.has_no_suggestion:
        words = _("No single clue was found that helps. Change the board where it is blue.")
    elif isinstance(diagnosis, Ambiguity):
        count = diagnosis.open_cells.bit_count()
        words = ngettext("They differ in the blue cell.", "They differ in the {count} blue cells.", count)
    else:
        words = _("Two of them differ in the blue cells.")
    draw_message(frame, space, _("Several solutions"), words, theme.accent, [(Command.SUGGEST, suggest)])
    if checker.is_suggesting:
        _draw_legend(frame, space, theme.hint, _("Trying clues…"))
    if isinstance(diagnosis, Ambiguity) and diagnosis.deduced != puzzle.blank:
        _draw_legend(frame, space, theme.grid, _("The faint marks can be worked out so far."))


def _draw_soundness(frame: Frame, space: FRect, checker: DraftChecker) -> None:
    theme = frame.theme
    title = _("Exactly one solution")
    if not isinstance(diagnosis := checker.diagnosis, Soundness):
        draw_message(
            frame, space, title, _WORKING if checker.is_diagnosing else _("It takes too long to grade."), theme.good
        )
        return
    words = _("{tier}, difficulty {score}", tier=TIER_TITLES[diagnosis.grade.tier], score=diagnosis.grade.difficulty)
    draw_message(frame, space, title, words, theme.good)
    if diagnosis.needs_a_guess:
        _draw_legend(frame, space, theme.error, _("At some point no technique helps."))
    if count := len(diagnosis.bottlenecks):
        _draw_legend(
            frame,
            space,
            theme.hint,
            ngettext("{count} bottleneck", "{count} bottlenecks, in the order of solving", count),
        )
    if count := len(diagnosis.spare):
        words = ngettext("The ringed clue is not needed.", "Any one of the {count} ringed clues can go.", count)
        _draw_legend(frame, space, theme.good, words)
    if space.h >= 40:
        names = ", ".join(str(TECHNIQUES[name].title) for name in reversed(diagnosis.techniques))
        words = _("It needs, from the hardest down: {techniques}.", techniques=names)
        cut_top(space, frame.paragraph(words, space, SMALL, theme.muted))


def draw_verdict(
    frame: Frame, space: FRect, puzzle: Puzzle, checker: DraftChecker, ask: Action, edit: Callable[[Puzzle], None]
) -> None:
    theme = frame.theme
    verdict = checker.verdict
    suggest = None if checker.is_suggesting else ask
    if found := checker.suggestion:
        _draw_suggestion(frame, space, found, partial(edit, found.puzzle), checker.dismiss_suggestion)
    elif verdict is None:
        draw_message(frame, space, _("Solving…"), _("You can draw on meanwhile."), theme.muted)
    elif verdict.solutions is None:
        draw_message(frame, space, _("Not known"), _("The solver could not tell in time."), theme.muted)
    elif verdict.solutions == 0:
        _draw_clash(frame, space, checker, suggest)
    elif verdict.solutions == 1:
        _draw_soundness(frame, space, checker)
    else:
        _draw_ambiguity(frame, space, puzzle, checker, suggest)
    if genre_changes_kind(puzzle):
        _draw_legend(frame, space, theme.muted, _("Not all rooms are rectangles yet, so this is a Heyawacky."))
