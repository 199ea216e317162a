"""The editor's words on a draft: how many solutions it has, and what the board's signs mean."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.editing.review import Ambiguity, Clash, Soundness
from game.editing.suggest import with_clue
from game.formats.genres import genre_changes_kind
from game.hints.techniques import TECHNIQUES
from game.play.reviewer import Reviewer
from game.rules.puzzle import Puzzle
from game.rules.tiers import TIER_TITLES
from game.ui.commands import Command
from game.ui.graphics.layout import cut_top, table
from game.ui.graphics.theme import SMALL, Colour
from game.ui.panels.notes import draw_note
from game.ui.widgets.controls import Action
from game.ui.widgets.frame import Frame
from game.words import Words, _, ngettext, verbatim

_WORKING = _("Looking closer…")


def _draw_legend(frame: Frame, space: FRect, colour: Colour, words: Words) -> None:
    if space.h >= 30:
        frame.box(FRect(space.x, space.y + 3, 12, 12), colour, 6)
        text = FRect(space.x + 20, space.y, space.w - 20, space.h)
        cut_top(space, frame.paragraph(words, text, SMALL + (space.w > 270)), 6)


def _draw_clash(frame: Frame, space: FRect, reviewer: Reviewer) -> None:
    if not isinstance(review := reviewer.review, Clash):
        words = _WORKING if reviewer.is_reviewing else _("The cause could not be found in time.")
    elif review.clues:
        words = ngettext(
            "The ringed clue cannot be met.",
            "The {count} ringed clues clash. Change any one of them.",
            len(review.clues),
        )
    else:
        words = _("It has none even without its clues, so the board itself must change.")
    draw_note(frame, space, _("No solution"), words, frame.theme.error_text)


def _draw_ambiguity(
    frame: Frame, space: FRect, puzzle: Puzzle, reviewer: Reviewer, edit: Callable[[Puzzle], None]
) -> None:
    theme, review = frame.theme, reviewer.review
    if found := reviewer.suggestion:
        if found.open_cells:
            words = ngettext("It leaves {count} cell open.", "It leaves {count} cells open.", found.open_cells)
        else:
            words = _("It leaves just one solution.")
        accept = partial(edit, with_clue(puzzle, found.clue))
        offers: list[tuple[Command, Action]] = [
            (Command.ACCEPT_CLUE, accept),
            (Command.DECLINE_CLUE, reviewer.dismiss_suggestion),
        ]
        draw_note(frame, space, _("Try this {clue}", clue=found.clue[1]), words, theme.hint_text, offers)
        return
    if reviewer.has_no_suggestion:
        words = _("No single clue was found that helps. Change the board where it is blue.")
    elif isinstance(review, Ambiguity):
        count = review.open_cells.bit_count()
        words = ngettext("They differ in the blue cell.", "They differ in the {count} blue cells.", count)
    else:
        words = _("Two of them differ in the blue cells.")
    suggest = None if reviewer.is_suggesting else reviewer.ask_suggestion
    draw_note(frame, space, _("Several solutions"), words, theme.accent, [(Command.SUGGEST, suggest)])
    if isinstance(review, Ambiguity) and review.deduced != puzzle.blank:
        _draw_legend(frame, space, theme.grid, _("The faint marks can be worked out so far."))


def _draw_soundness(frame: Frame, space: FRect, reviewer: Reviewer) -> None:
    theme, title = frame.theme, _("Exactly one solution")
    if not isinstance(review := reviewer.review, Soundness):
        draw_note(
            frame, space, title, _WORKING if reviewer.is_reviewing else _("It takes too long to grade."), theme.good
        )
        return
    words = _("{tier}, difficulty {score}", tier=TIER_TITLES[review.grade.tier], score=review.grade.difficulty)
    draw_note(frame, space, title, words, theme.good)
    if review.needs_a_guess:
        _draw_legend(frame, space, theme.error, _("At some point no technique helps."))
    if count := len(review.bottlenecks):
        _draw_legend(
            frame,
            space,
            theme.hint,
            ngettext("{count} bottleneck", "{count} bottlenecks, in the order of solving", count),
        )
    if count := len(review.spare):
        words = ngettext("The ringed clue is not needed.", "Any one of the {count} ringed clues can go.", count)
        _draw_legend(frame, space, theme.good, words)
    if space.h >= 40:
        frame.text(
            _("It needs, from the hardest down:"), cut_top(space, 18, 2).midleft, SMALL, theme.muted, width=space.w
        )
        names, lines = review.techniques[::-1], int(space.h // 18)
        across = 1 if len(names) <= lines else 2
        places = table(space.move_to(h=18 * lines), across, lines, 0)
        for name, place in zip(names, places):
            frame.text(verbatim(TECHNIQUES[name].title), place.midleft, SMALL, width=place.w - 6, least=SMALL - 2)


def draw_verdict(
    frame: Frame, space: FRect, puzzle: Puzzle, reviewer: Reviewer, edit: Callable[[Puzzle], None]
) -> None:
    theme, verdict = frame.theme, reviewer.verdict
    if verdict is None:
        draw_note(frame, space, _("Solving…"), _("You can draw on meanwhile."), theme.muted)
    elif verdict.solutions is None:
        draw_note(frame, space, _("Not known"), _("The solver could not tell in time."), theme.muted)
    elif verdict.solutions == 0:
        _draw_clash(frame, space, reviewer)
    elif verdict.solutions == 1:
        _draw_soundness(frame, space, reviewer)
    else:
        _draw_ambiguity(frame, space, puzzle, reviewer, edit)
    if genre_changes_kind(puzzle):
        _draw_legend(frame, space, theme.muted, _("Not all rooms are rectangles yet, so this is a Heyawacky."))
