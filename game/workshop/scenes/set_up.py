"""A draft's kind, size, options, title and author."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.formats.user_text import one_line
from game.play.mode import size_caption
from game.rules import rooms
from game.rules.kinds import KINDS, kind_of
from game.rules.puzzle import MAX_SIDE, Puzzle
from game.rules.texts import rule_texts
from game.ui.captions import kind_titles
from game.ui.commands import Command
from game.ui.graphics.layout import cut_bottom, cut_left, cut_right, cut_top, table
from game.ui.graphics.theme import BODY, BUTTON, GAP, PAD, SMALL
from game.ui.scene import Context
from game.ui.scenes.base.pages import Dialog
from game.ui.widgets.buttons import Style, button, choice, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.text_field import TextField
from game.words import Words, _, ngettext, verbatim
from game.workshop.editing import edits
from game.workshop.editing.draft import Draft
from game.workshop.scenes.draft_saving import edit

_SIZES = ((6, 6), (8, 8), (10, 10), (18, 10), (24, 14))
_LINE_RULES = {"borders": _("A run crosses one border at most"), "rooms": _("A run lies in two rooms at most")}
_AREAS = {False: _("A number is a limit"), True: _("Exact Akichiwake: must reach it")}
_STARS = {1: _("One star in each line"), 2: _("Two stars in each line")}


class SetUpScene(Dialog):
    def __init__(self, context: Context, draft: Draft) -> None:
        super().__init__(context, 640, 500)
        self._draft = draft
        self._before_resizing = draft.puzzle
        self._uncut_by_kind: dict[str, Puzzle] = {}
        self._title = TextField(Command.EDIT_TITLE, draft.puzzle.title, lambda text: self._set("title", one_line(text)))
        self._author = TextField(
            Command.EDIT_AUTHOR, draft.puzzle.author, lambda text: self._set("author", one_line(text))
        )
        self.text_fields = (self._title, self._author)

    def _change(self, puzzle: Puzzle) -> None:
        edit(self.context, self._draft, puzzle)

    def _set(self, field: str, value: object) -> None:
        changes: dict[str, Any] = {field: value}
        self._before_resizing = replace(self._before_resizing, **changes)
        self._change(replace(self._draft.puzzle, **changes))

    def _choose_kind(self, name: str) -> None:
        """A kind that was left comes back as it was, and a new one starts from the board that the dialog opened on."""
        puzzle = self._draft.puzzle
        self._uncut_by_kind[puzzle.kind] = self._before_resizing
        opened_on = next(iter(self._uncut_by_kind.values()))
        uncut = self._uncut_by_kind.get(name) or edits.as_kind(opened_on, KINDS[name])
        self._before_resizing = replace(uncut, title=puzzle.title, author=puzzle.author)
        self._resize((puzzle.cols, puzzle.rows))

    def _resize(self, size: tuple[int, int]) -> None:
        """Always from the board as it was, so that what one click cuts off the next can bring back."""
        self._change(edits.resized(self._before_resizing, *size))

    def draw(self, frame: Frame) -> None:
        body = self.draw_card(frame, _("Set up your puzzle"))
        puzzle = self._draft.puzzle
        button(frame, Control(Command.NEXT, cut_bottom(body, 46), self.back, label=_("Draw")), Style.PRIMARY, "pencil")

        def row(heading: Words) -> FRect:
            frame.text(heading, cut_top(body, 18, 4).midleft, SMALL, frame.theme.muted, bold=True)
            return cut_top(body, BUTTON, GAP * 1.5)

        choice(frame, row(Command.KIND.label), Command.KIND, kind_titles(), puzzle.kind, self._choose_kind)
        sizes = {size: size_caption(*size) for size in _SIZES}
        choice(frame, row(Command.SIZE.label), Command.SIZE, sizes, (puzzle.cols, puzzle.rows), self._resize)
        body.y -= GAP / 2
        for command, rect in zip((Command.COLUMNS, Command.ROWS), table(cut_top(body, BUTTON, GAP * 1.5), 2, gap=PAD)):
            self._draw_stepper(frame, rect, command)
        for field, rect in zip(self.text_fields, table(row(_("Title and author")), 2)):
            field.draw(frame, rect, _("No title") if field is self._title else _("No author"))
        self._draw_option(frame, row)
        if body.h > BUTTON:
            frame.paragraph(
                verbatim(" ".join(map(str, rule_texts(puzzle)))), body.move(0, 4), BODY - 1, frame.theme.muted
            )

    def _draw_stepper(self, frame: Frame, rect: FRect, command: Command) -> None:
        puzzle = self._draft.puzzle
        is_across = command is Command.COLUMNS
        count = puzzle.cols if is_across else puzzle.rows
        for way, icon, place in ((-1, "minus", cut_left(rect, 56)), (1, "plus", cut_right(rect, 56))):
            size = (count + way, puzzle.rows) if is_across else (puzzle.cols, count + way)
            action = partial(self._resize, size) if 1 <= count + way <= MAX_SIDE else None
            frame.icon(icon, place.center, 20, face(frame, Control(command, place, action, way)))
        words = (
            ngettext("{count} column", "{count} columns", count)
            if is_across
            else ngettext("{count} row", "{count} rows", count)
        )
        frame.text(words, rect.center, bold=True, anchor="center")

    def _draw_option(self, frame: Frame, row: Callable[[Words], FRect]) -> None:
        puzzle = self._draft.puzzle
        kind = kind_of(self._draft.puzzle)
        options: tuple[tuple[bool, str, Mapping[Any, Words]], ...] = (
            (len(kind.line_rules) > 1, "line_rule", _LINE_RULES),
            (kind.uses(rooms.area_limits), "exact", _AREAS),
            (kind.uses(rooms.stars_per_line), "stars", _STARS),
        )
        for applies, field, labels in options:
            if applies:
                choice(
                    frame,
                    row(Command.OPTION.label),
                    Command.OPTION,
                    labels,
                    getattr(puzzle, field),
                    partial(self._set, field),
                )
