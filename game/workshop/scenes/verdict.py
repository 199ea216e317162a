"""The editor's words on a draft: how many solutions it has, and what the board's signs mean."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.formats.genres import genre_changes_kind
from game.hints.techniques import TECHNIQUES
from game.rules.level import Level
from game.rules.puzzle import Puzzle
from game.rules.tiers import TIER_NAMES, TIER_TITLES, TIERS
from game.ui.commands import Command
from game.ui.graphics.layout import cut_right, cut_top
from game.ui.graphics.theme import SMALL, Colour
from game.ui.panels.messages import draw_message
from game.ui.scene import Context
from game.ui.widgets.buttons import Style, button, icon_button
from game.ui.widgets.controls import Action, Control
from game.ui.widgets.frame import Frame
from game.words import Words, _, ngettext
from game.workshop.editing.diagnosis import Ambiguity, Clash, Soundness
from game.workshop.editing.draft import Draft
from game.workshop.editing.draft_checker import DraftChecker
from game.workshop.editing.suggest import Suggestion
from game.workshop.scenes.bottlenecks import BottleneckScene

_WORKING = _("Looking closer…")


def _draw_legend(frame: Frame, space: FRect, colour: Colour, words: Words) -> None:
    if space.h >= 30:
        frame.box(FRect(space.x, space.y + 3, 12, 12), colour, 6)
        text = FRect(space.x + 20, space.y, space.w - 20, space.h)
        cut_top(space, frame.paragraph(words, text, SMALL + 1 if space.w > 270 else SMALL), 6)


def _effect_of(found: Suggestion) -> Words:
    if found.open_cells is None:
        return _("That mends one fault, but there is another.")
    if found.open_cells:
        return ngettext(
            "The solutions then differ in {count} cell.",
            "The solutions then differ in {count} cells.",
            found.open_cells,
        )
    if found.grade:
        return _("It leaves exactly one solution, and is {tier}.", tier=TIER_NAMES[found.grade.tier])
    return _("It leaves exactly one solution.")


class VerdictPanel:
    def __init__(
        self, context: Context, draft: Draft, checker: DraftChecker, ask: Action, edit: Callable[[Puzzle], None]
    ) -> None:
        """`ask` asks for a suggestion, or for another than the one on show."""
        self._context = context
        self._draft = draft
        self._checker = checker
        self._ask = ask
        self._edit = edit

    def draw(self, frame: Frame, space: FRect, shows_solution: bool) -> None:
        theme = frame.theme
        checker = self._checker
        verdict = checker.verdict
        if checker.suggestion:
            self._draw_suggestion(frame, space, checker.suggestion)
        elif checker.is_suggesting:
            stop = [(Command.STOP_THINKING, checker.dismiss_suggestion)]
            draw_message(frame, space, _("Trying clues…"), _("You can draw on meanwhile."), theme.hint_text, stop, True)
        elif verdict is None:
            draw_message(frame, space, _("Solving…"), _("You can draw on meanwhile."), theme.muted)
        elif verdict.solutions is None:
            draw_message(frame, space, _("Not known"), _("The solver could not tell in time."), theme.muted)
        elif verdict.solutions == 0:
            self._draw_clash(frame, space)
        elif verdict.solutions == 1:
            self._draw_soundness(frame, space)
        else:
            self._draw_ambiguity(frame, space, shows_solution)
        if genre_changes_kind(self._draft.puzzle):
            _draw_legend(frame, space, theme.muted, _("Not all rooms are rectangles yet, so this is a Heyawacky."))

    def _why_none(self, otherwise: Words) -> Words:
        if self._checker.has_declined:
            return _("Nothing else was found. Ask again to start from the first.")
        return _("Nothing was found that keeps to your idea.") if self._draft.wishes.holds_anything else otherwise

    def _draw_suggestion(self, frame: Frame, space: FRect, found: Suggestion) -> None:
        corner = FRect(0, 0, 26, 26).move_to(topright=space.topright).move(-4, 4)
        accept: Action = partial(self._edit, found.puzzle)
        offers = [(Command.ACCEPT_CLUE, accept), (Command.DECLINE_CLUE, self._ask)]
        draw_message(frame, space, _("Try this, in orange"), _effect_of(found), frame.theme.hint_text, offers)
        icon_button(frame, Control(Command.DISMISS_CLUE, corner, self._checker.dismiss_suggestion), Style.QUIET)

    def _draw_clash(self, frame: Frame, space: FRect) -> None:
        checker = self._checker
        if checker.has_no_suggestion:
            words = self._why_none(_("No small change was found that mends it. Try fewer borders, or undo."))
        elif not isinstance(diagnosis := checker.diagnosis, Clash):
            words = _WORKING if checker.is_diagnosing else _("The cause could not be found in time.")
        elif diagnosis.clues:
            words = ngettext(
                "The ringed clue cannot be met.", "The {count} ringed clues cannot all be met.", len(diagnosis.clues)
            )
        else:
            words = _("It has none even without its clues, so the board itself must change.")
        draw_message(frame, space, _("No solution"), words, frame.theme.error_text, [(Command.SUGGEST_FIX, self._ask)])

    def _draw_ambiguity(self, frame: Frame, space: FRect, shows_solution: bool) -> None:
        theme = frame.theme
        diagnosis = self._checker.diagnosis
        if self._checker.has_no_suggestion:
            words = self._why_none(_("No single clue was found that helps. Change the board where it is blue."))
        elif isinstance(diagnosis, Ambiguity):
            count = diagnosis.open_cells.bit_count()
            words = ngettext("They differ in the blue cell.", "They differ in the {count} blue cells.", count)
        else:
            words = _("Two of them differ in the blue cells.")
        draw_message(frame, space, _("Several solutions"), words, theme.accent, [(Command.SUGGEST, self._ask)])
        if shows_solution and isinstance(diagnosis, Ambiguity):
            is_blank = diagnosis.deduced == self._draft.puzzle.blank
            words = (
                _("No mark can be worked out so far.") if is_blank else _("The faint marks can be worked out so far.")
            )
            _draw_legend(frame, space, theme.grid, words)

    def _draw_soundness(self, frame: Frame, space: FRect) -> None:
        checker = self._checker
        title = _("Exactly one solution")
        if not isinstance(diagnosis := checker.diagnosis, Soundness):
            words = _WORKING if checker.is_diagnosing else _("It takes too long to grade.")
            draw_message(frame, space, title, words, frame.theme.good)
            return
        grade = diagnosis.grade
        words = _("{tier}, difficulty {score}", tier=TIER_TITLES[grade.tier], score=grade.difficulty)
        offers = []
        if (wished := self._draft.wishes.tier) not in ("", grade.tier):
            is_too_hard = TIERS.index(grade.tier) > TIERS.index(wished)
            offers = [(Command.SUGGEST_EASIER if is_too_hard else Command.SUGGEST_HARDER, self._ask)]
        is_at_an_end = checker.has_no_suggestion and not checker.has_declined
        draw_message(frame, space, title, words, frame.theme.good, () if is_at_an_end else offers)
        if checker.has_no_suggestion:
            words = self._why_none(_("No single change was found that brings it nearer to your tier."))
            _draw_legend(frame, space, frame.theme.muted, words)
        if diagnosis.bottlenecks and checker.verdict and checker.verdict.solution:
            level = Level(self._draft.puzzle, checker.verdict.solution, grade)
            explain = self._context.link(BottleneckScene, level, diagnosis.bottlenecks)
            _draw_bottlenecks(frame, space, len(diagnosis.bottlenecks), explain)
        _draw_details(frame, space, diagnosis)


def _draw_bottlenecks(frame: Frame, space: FRect, count: int, explain: Action) -> None:
    if space.h < 30:
        return
    row = cut_top(space, 30)
    button(frame, Control(Command.EXPLAIN_BOTTLENECKS, cut_right(row, 76), explain), Style.HINT)
    words = ngettext("{count} bottleneck", "{count} bottlenecks", count)
    _draw_legend(frame, row.move(0, 6), frame.theme.hint, words)


def _draw_details(frame: Frame, space: FRect, diagnosis: Soundness) -> None:
    theme = frame.theme
    if diagnosis.needs_a_guess:
        _draw_legend(frame, space, theme.error, _("At some point no technique helps."))
    if count := len(diagnosis.spare):
        words = ngettext("The ringed clue is not needed.", "Any one of the {count} ringed clues can go.", count)
        _draw_legend(frame, space, theme.good, words)
    if space.h >= 40:
        names = ", ".join(str(TECHNIQUES[name].title) for name in reversed(diagnosis.techniques))
        words = _("It needs, from the hardest down: {techniques}.", techniques=names)
        cut_top(space, frame.paragraph(words, space, SMALL, theme.muted))
