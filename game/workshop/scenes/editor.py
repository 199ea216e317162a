"""The editor: a draft, its tools, and what is known of it as it is drawn."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.play.game import Game
from game.play.mode import size_caption
from game.points import Point
from game.rules.grid import Cell
from game.rules.kinds import kind_title_of
from game.rules.marks import SHADED
from game.rules.mirror import Mirror
from game.rules.puzzle import MAX_SIDE, Puzzle
from game.ui.board.painter import BoardState, Painter
from game.ui.board.tiles import TileLook
from game.ui.board.view import fit_board, painted_board
from game.ui.commands import DIRECTIONS, Command
from game.ui.graphics.canvas import Screen
from game.ui.graphics.layout import cut_bottom, cut_left, cut_right, cut_top, inset, rows_of, table
from game.ui.graphics.theme import BODY, BUTTON, GAP, PAD, SMALL
from game.ui.panels.toolbar import draw_strip
from game.ui.panels.tools import draw_tool, draw_zoom
from game.ui.pointer import PointerEvent
from game.ui.routes import Route
from game.ui.scene import Context, Scene
from game.ui.scenes.base.board import BoardScene, board_layout, draw_heading
from game.ui.scenes.base.pages import Dialog
from game.ui.sounds import Sound
from game.ui.widgets.buttons import Style, button, face, tool_button
from game.ui.widgets.controls import NOWHERE, Control
from game.ui.widgets.frame import Frame
from game.words import Words, _, verbatim
from game.workshop.editing.draft import Draft
from game.workshop.editing.draft_checker import DraftChecker
from game.workshop.editing.edits import Shift, with_side_moved
from game.workshop.scenes.draft_gestures import DraftTool, tools_for
from game.workshop.scenes.draft_input import DraftInput
from game.workshop.scenes.draft_saving import edit, save_change
from game.workshop.scenes.findings import draw_findings, draw_locks, draw_mirror, draw_solution, draw_suggestion
from game.workshop.scenes.set_up import SetUpScene
from game.workshop.scenes.share import ShareScene
from game.workshop.scenes.try_out import TryOutScene
from game.workshop.scenes.verdict import VerdictPanel
from game.workshop.scenes.wishes import WishesScene, wishes_caption

_SIDE_BUTTON = 38
_TOOLS: dict[DraftTool, tuple[Words, TileLook | str, Words]] = {
    DraftTool.BLACK: (_("Black"), TileLook(SHADED, True), _("Click or drag for black cells; again takes them away.")),
    DraftTool.ROOM: (
        _("Room"),
        "square-plus",
        _("Drag from corner to corner. To number a room, point at it and type."),
    ),
    DraftTool.SHAPE: (_("Shape"), "puzzle", _("Drag through all the cells of a room of any shape.")),
    DraftTool.BORDER: (_("Border"), "pencil", _("Drag along the grid to draw a border, or to take one away.")),
    DraftTool.NUMBER: (
        _("Number"),
        TileLook(clue="2"),
        _("A click counts up and a right click down. You can type it too."),
    ),
    DraftTool.LETTER: (
        Command.LETTER.label,
        TileLook(clue="S"),
        _("A click goes through S, A and none, in a room that can turn."),
    ),
    DraftTool.ERASE: (Command.ERASE.label, "eraser", _("Click or drag to take clues away. A right click does too.")),
    DraftTool.LOCK: (Command.LOCK.label, "lock", _("Suggestions keep what you click: a number, and next its room.")),
    DraftTool.SIZE: (Command.SIZE.label, "maximize-2", _("The buttons round the board add or take off a line there.")),
}
_TOOL_WIDTH = 56
_WIDE_TOOL = 68
_MIRRORS = {
    Mirror.NONE: _("No mirror"),
    Mirror.HALF_TURN: _("Half turn"),
    Mirror.LEFT_RIGHT: _("Left-right"),
    Mirror.TOP_BOTTOM: _("Top-bottom"),
}


def _draw_side_buttons(frame: Frame, space: FRect, puzzle: Puzzle, move_side: Callable[[Shift, int], None]) -> None:
    """They lie along the rim of `space`, and so stay under the pointer while the board changes."""
    reach = (Vector2(space.size) - (_SIDE_BUTTON, _SIDE_BUTTON)) / 2
    for side in DIRECTIONS.values():
        x, y = side
        middle = Vector2(space.center) + reach.elementwise() * Vector2(side)
        along = Vector2(abs(y), -abs(x)) * (_SIDE_BUTTON + GAP) / 2
        lines = puzzle.cols if x else puzzle.rows
        for command, by in ((Command.SHRINK, -1), (Command.GROW, 1)):
            rect = FRect(0, 0, _SIDE_BUTTON, _SIDE_BUTTON).move_to(center=middle + by * along)
            action = partial(move_side, side, by) if 1 <= lines + by <= MAX_SIDE else None
            frame.icon(command.icon, rect.center, 22, face(frame, Control(command, rect, action, side), Style.PLAIN))


class EditorScene(Scene):
    has_cursor = True

    def __init__(self, context: Context, draft: Draft, read_marks: str = "") -> None:
        """With `read_marks` it corrects the reading of a picture, and so gives nothing of the solution away."""
        super().__init__(context)
        self.draft = draft
        self.checker = DraftChecker(context.jobs, draft.puzzle)
        self.input = DraftInput(draft.puzzle, self._edit, self._lock)
        self._painter = Painter(draft.puzzle)
        self._read_marks = read_marks
        self._shows_findings = not read_marks
        self._shows_solution = False
        self._wishes = draft.wishes
        self._verdict_panel = VerdictPanel(context, draft, self.checker, self._suggest, self._edit)
        self._pointer: Point = NOWHERE
        self._space = FRect()
        self._strip = FRect()
        self._panel = FRect()

    def _follow_draft(self) -> None:
        self.input.follow(self.draft.puzzle)
        self.checker.follow(self.draft.puzzle)
        if self.draft.wishes != self._wishes:
            self._wishes = self.draft.wishes
            self.checker.dismiss_suggestion()

    def _edit(self, puzzle: Puzzle, shift: Shift = (0, 0)) -> None:
        if edit(self.context, self.draft, puzzle, shift):
            self.context.sound(Sound.PLACE)
            self._follow_draft()

    def _lock(self, cell: Cell) -> None:
        self.draft.wishes = self.draft.wishes.with_next_lock(self.draft.puzzle, cell)
        save_change(self.context, self.draft)
        self._follow_draft()

    def _move_side(self, side: Shift, by: int) -> None:
        self._edit(*with_side_moved(self.draft.puzzle, side, by))

    def _suggest(self) -> None:
        self.checker.ask_suggestion(self.input.mirror, self.draft.wishes)

    def _step(self, way: int) -> None:
        self.draft.step(way)
        save_change(self.context, self.draft)
        self._follow_draft()

    def _next_mirror(self) -> None:
        mirrors = list(Mirror)
        self.input.mirror = mirrors[(mirrors.index(self.input.mirror) + 1) % len(mirrors)]

    def _toggle_findings(self) -> None:
        self._shows_findings = not self._shows_findings

    def _toggle_solution(self) -> None:
        self._shows_solution = not self._shows_solution

    def on_pointer(self, event: PointerEvent) -> None:
        self._pointer = event.point
        self.input.on_pointer(event)

    def on_digit(self, digit: str) -> bool:
        self.input.on_digit(digit, self._pointer)
        return True

    def on_commands(self, commands: list[Command]) -> bool:
        if Command.CANCEL in commands and self.input.shows_cursor and not self.checker.suggestion:
            self.input.shows_cursor = False
            return True
        return any(map(self.input.on_command, commands))

    def update(self) -> None:
        self.checker.update()

    def suspend(self) -> None:
        self.input.let_go()

    def close(self) -> None:
        self.checker.close()
        if self.draft.changed_at:
            self.context.tell(_("Your draft is kept in the workshop."))

    def lay_out(self, screen: Screen) -> None:
        self._follow_draft()  # The dialog over this scene changes the draft too.
        self._strip, self._panel, self._space = board_layout(screen)
        rim = _SIDE_BUTTON if self.input.tool is DraftTool.SIZE else 0
        fit_board(self.input.viewport, screen, inset(self._space, rim))
        if self._painter.puzzle != self.input.shown:
            self._painter = Painter(self.input.shown)

    def draw(self, frame: Frame) -> None:
        puzzle = self.input.shown
        checker = self.checker
        with painted_board(frame, self.input.viewport, self._painter, BoardState(puzzle.blank)) as pen:
            if checker.verdict and puzzle == self.draft.puzzle:
                spoils_nothing = self._read_marks and checker.verdict.solutions == 0
                if self._shows_solution:
                    draw_solution(pen, checker.verdict, checker.diagnosis)
                if self._shows_findings or spoils_nothing:
                    draw_findings(pen, checker.verdict, checker.diagnosis)
            draw_locks(pen, self.draft.wishes)
            if checker.suggestion:
                draw_suggestion(pen, checker.suggestion)
            draw_mirror(pen, self.input.mirror)
            pen.outline(self.input.selection, frame.theme.accent)
        if self.input.tool is DraftTool.SIZE:
            _draw_side_buttons(frame, self._space, self.draft.puzzle, self._move_side)
        draw_strip(frame, self._strip, self._draw_toolbar)
        frame.card(self._panel)
        self._draw_panel(frame, inset(self._panel, PAD))

    def _draw_toolbar(self, frame: Frame, strip: FRect) -> None:
        link = self.context.link
        draft = self.draft
        mirror = self.input.mirror
        button(frame, Control(Command.BACK, cut_left(strip, 84, 2), self.back), Style.QUIET)
        for command, way in ((Command.UNDO, -1), (Command.REDO, 1)):
            step = partial(self._step, way) if draft.can_step(way) else None
            tool_button(frame, Control(command, cut_left(strip, _TOOL_WIDTH, 2), step))
        tool_button(frame, Control(Command.SET_UP, cut_left(strip, _WIDE_TOOL, 2), link(SetUpScene, draft)))
        tip = _("Black cells and rooms are drawn twice; a click changes how")
        mirroring = Control(
            Command.MIRROR, cut_left(strip, _WIDE_TOOL + 16, 2), self._next_mirror, label=_MIRRORS[mirror], tip=tip
        )
        findings = Control(Command.SHOW_FINDINGS, cut_left(strip, _WIDE_TOOL, 4), self._toggle_findings)
        solution = Control(Command.DRAFT_SOLUTION, cut_left(strip, _WIDE_TOOL), self._toggle_solution)
        for control, is_on in (
            (mirroring, mirror is not Mirror.NONE),
            (findings, self._shows_findings),
            (solution, self._shows_solution),
        ):
            tool_button(frame, control, Style.PLAIN if is_on else Style.QUIET)
        button(
            frame,
            Control(
                Command.SHARE,
                cut_right(strip, 100, 6),
                link(ShareScene, draft.puzzle, draft.puzzle.blank, link(EditorScene, Draft.of(draft.puzzle))),
            ),
        )
        place = cut_right(strip, 92)
        if self._read_marks:
            play = Control(Command.PLAY, place, link(Route.IMPORTED, draft.with_marks(self._read_marks)))
        else:
            play = Control(Command.TEST_PLAY, place, link(TryOutScene, draft))
        button(frame, play, Style.PRIMARY)

    def _draw_panel(self, frame: Frame, space: FRect) -> None:
        puzzle = self.draft.puzzle
        tools = tools_for(self.draft.puzzle)
        subtitle = _("{name} · {size}", name=kind_title_of(puzzle), size=size_caption(puzzle.cols, puzzle.rows))
        draw_heading(frame, space, verbatim(puzzle.title) if puzzle.title else _("Your draft"), subtitle)
        self._draw_wishes(frame, cut_top(space, 30, GAP * 1.5).move(0, -2))
        rows = 1 if len(tools) <= 4 else 2
        for tool, rect in zip(tools, rows_of(cut_bottom(space, 60 * rows - 6, 4), len(tools), rows, GAP * 0.75)):
            label, picture = _TOOLS[tool][:2]
            control = Control(Command.TOOL, rect, partial(self.input.choose, tool), tool, label)
            draw_tool(frame, control, self.input.tool is tool, picture)
        frame.paragraph(_TOOLS[self.input.tool][2], cut_bottom(space, 38), SMALL, frame.theme.muted)
        draw_zoom(frame, space, self.input.viewport, puzzle.blank)
        self._verdict_panel.draw(frame, space, self._shows_solution)

    def _draw_wishes(self, frame: Frame, rect: FRect) -> None:
        open_them = self.context.link(WishesScene, self.draft)
        button(frame, Control(Command.WISHES, rect, open_them, label=wishes_caption(self.draft.wishes)), size=BODY)


class EditPriceScene(Dialog):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context, 460, 200)
        self._game = game

    def _edit(self) -> None:
        self._game.saw_solution = True
        self.context.store.save_game(self._game)
        self.leave_for(self.context.link(edit_copy, self._game))

    def draw(self, frame: Frame) -> None:
        body = self.draw_card(frame, _("The editor can show the solution"))
        left, right = table(cut_bottom(body, BUTTON), 2)
        frame.paragraph(_("If you open it there, this puzzle earns no stars until you play it again."), body)
        button(frame, Control(Command.KEEP_TRYING, left, self.back), Style.PRIMARY)
        button(frame, Control(Command.EDIT_ANYWAY, right, self._edit))


def edit_copy(context: Context, game: Game) -> Scene:
    """The editor can show the solution, which for an unsolved board has its price."""
    board = context.scenes.top
    verdict = board.session.analysis.verdict if isinstance(board, BoardScene) else None
    is_known = game.is_won or game.saw_solution or context.progress.stars.get(game.puzzle.key)
    if is_known or (verdict and verdict.solutions not in (1, None)):
        return EditorScene(context, Draft.of(game.puzzle))
    return EditPriceScene(context, game)
