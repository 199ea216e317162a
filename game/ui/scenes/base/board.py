"""What all scenes with a playable board share: the toolbar's strip, the board, and the side panel."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.modes.puzzles import chosen_tier
from game.play.analysis import PuzzleAnalysis
from game.play.events import Event, RuleBroken, Won
from game.play.game import Game
from game.play.mode import Situation
from game.play.scoring import par_seconds
from game.play.session import Session
from game.points import Point
from game.rules.grid import Cell, has_cell
from game.rules.level import Level
from game.rules.marks import UNDECIDED, Change, completed
from game.rules.rule import Broken
from game.ui.board.input.gestures import piece_at
from game.ui.board.input.play import BoardInput
from game.ui.board.overlays.errors import draw_obstacle
from game.ui.board.pen import Pen
from game.ui.board.sounds import BoardSounds
from game.ui.board.view import BoardView
from game.ui.captions import time_caption
from game.ui.commands import Command
from game.ui.graphics.canvas import LOW_LAYOUT, Screen
from game.ui.graphics.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.graphics.motion import NEVER
from game.ui.graphics.theme import BODY, BUTTON, GAP, HEADING, PAD, SMALL
from game.ui.panels.folded import RAIL_WIDTH, draw_rail_head, is_worth_folding
from game.ui.panels.messages import draw_message
from game.ui.panels.toolbar import draw_clock, draw_strip, draw_technique, toolbar_places
from game.ui.panels.tools import draw_tools
from game.ui.panels.trial import Trials
from game.ui.panels.wand import Wand
from game.ui.pointer import Button, PointerEvent, Press
from game.ui.routes import Route
from game.ui.scene import Context, Scene
from game.ui.town.guide import Mood, draw_guide
from game.ui.widgets.buttons import icon_button, tool_button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _, clock_text

_SMALLEST_MESSAGE = 64
_NARROWEST_PANEL = 262
_LOWEST_PANEL = 250
_GUIDE = 54
_CHEER_SECONDS = 1.5


def is_tall(screen: Screen) -> bool:
    return screen.rect.h > 1.15 * screen.rect.w


def board_layout(screen: Screen, goes_below: bool = False) -> tuple[FRect, FRect, FRect]:
    """Returns the toolbar's strip, the panel, and the space for the board."""
    space = inset(screen.rect, GAP * 1.5)
    strip = cut_top(space, BUTTON + 16, GAP)
    if goes_below:
        return strip, cut_bottom(space, max(_LOWEST_PANEL, space.h - space.w)), space
    spare = space.w - space.h - 2 * PAD
    return strip, cut_right(space, min(340, max(_NARROWEST_PANEL, space.w * 0.26, spare))), space


def draw_heading(frame: Frame, space: FRect, title: Words, subtitle: Words) -> None:
    frame.text(title, cut_top(space, 24, 0).midleft, HEADING + 2, bold=True, width=space.w, least=BODY)
    frame.text(subtitle, cut_top(space, 20, GAP * 1.5).midleft, SMALL, frame.theme.muted, width=space.w)


def draw_hidden_board(frame: Frame) -> None:
    frame.box(frame.board.inflate(6, 6), frame.theme.night, 6)
    draw_guide(frame, frame.board.center, 120, Mood.ASLEEP)


class BoardScene(Scene):
    has_cursor = True
    least_height = LOW_LAYOUT
    offers_tools = True
    offers_notes = False  # And trials.
    is_timed = False  # If so, the board is hidden whenever its clock stands.
    is_free_play = False  # Unlike a lesson, it follows the setting Calm, and its panel can fold away.

    def __init__(self, context: Context, game: Game, level: Level | None) -> None:
        super().__init__(context)
        self._strip = FRect()
        self.panel = FRect()
        self._open_panel = FRect()
        self.space = FRect()
        self._can_fold = False
        self._wants_to_fold = True
        self._set_board(game, level)

    def _set_board(self, game: Game, level: Level | None) -> None:
        context = self.context
        self.district = game.puzzle.kind
        self._cheered_at = NEVER
        self.game = game
        self.session = Session(game, PuzzleAnalysis(game.puzzle, context.jobs, level), context.jobs)
        self.view = BoardView(self.session, context.clock.now)
        self._sounds = BoardSounds()
        self.input = BoardInput(
            self.session, self.view.viewport, lambda: context.settings, lambda: context.clock.now, self.on_move
        )
        self.trials = Trials(context, self.session, self.act)
        self.wand = Wand(context, self.session, self.act)
        self.wand.names_the_trick = not self.is_free_play
        self.session.listen(self.hear)
        context.redraw()

    def swap_board(self, game: Game, level: Level) -> None:
        self.session.close()
        self.view.close()
        self._set_board(game, level)

    def hear(self, event: Event) -> None:
        if isinstance(event, RuleBroken) and not self.shows_errors:
            return
        now = self.context.clock.now
        if isinstance(event, Won):
            self.cheer()
        self.view.hear(event, now)
        self.wand.hear(event)
        if sound := self._sounds.sound_of(event, now):
            self.context.sound(sound)

    @property
    def situation(self) -> Situation:
        context = self.context
        puzzle = self.game.puzzle
        grade = self.session.analysis.grade
        tier = grade.tier if grade else chosen_tier(puzzle.kind, context.settings, context.progress)
        return Situation(puzzle, tier, context.progress, context.clock.today)

    def cheer(self) -> None:
        self._cheered_at = self.context.clock.now

    @abstractmethod
    def on_move(self) -> None:
        """This is called after each finished move."""

    @abstractmethod
    def titles(self) -> tuple[Words, Words]: ...

    @abstractmethod
    def draw_toolbar(self, frame: Frame, strip: FRect) -> None: ...

    @abstractmethod
    def draw_words(self, frame: Frame, space: FRect) -> None:
        """Fills the panel while the wand has nothing to say. It takes what it uses off `space`."""

    def act(self, change: Callable[[], bool]) -> None:
        self.input.let_go()
        if change():
            self.on_move()

    def on_pointer(self, event: PointerEvent) -> None:
        is_click = isinstance(event, Press) and event.button is Button.LEFT
        cell = self.view.viewport.cell_at(event.point)
        if is_click and cell is not None and self._asks_about(cell):
            self.ask_about(cell)
        else:
            self.input.on_pointer(event)

    def _asks_about(self, cell: Cell | None) -> bool:
        return (
            self.is_free_play and cell is not None and self.game.marks[cell] == UNDECIDED and self.wand.asks_about(cell)
        )

    def ask_about(self, cell: Cell) -> None:
        if not has_cell(self.game.puzzle.blocks, cell):
            self.session.ask_why(cell)

    def on_commands(self, commands: list[Command]) -> bool:
        cursor = self.input.cursor
        if Command.PLACE_PIECE in commands and cursor is not None and self._asks_about(cursor):
            self.ask_about(cursor)
            return True
        return self.trials.on_commands(commands) or any(map(self.input.on_command, commands))

    def update(self) -> None:
        self.input.update()
        self.wand.update()
        if self.input.is_timing_a_hold:
            self.context.redraw()
        if self._needs_the_panel:
            self._wants_to_fold = False

    @property
    def _needs_the_panel(self) -> bool:
        """This is so when the player has asked for something that is answered there, or has won."""
        session = self.session
        is_helping = session.hint or session.wrong is not None or session.offers_solution
        return bool(is_helping or session.costly_steps) or session.is_locked

    @property
    def _is_folded(self) -> bool:
        return self._can_fold and self._wants_to_fold

    def _toggle_fold(self) -> None:
        self._wants_to_fold = not self._wants_to_fold
        self.session.dismiss()

    def suspend(self) -> None:
        self.input.let_go()

    def close(self) -> None:
        self.session.close()
        self.view.close()

    def lay_out(self, screen: Screen) -> None:
        self._strip, self.panel, space = board_layout(screen, is_tall(screen))
        self._can_fold = (
            self.is_free_play and not is_tall(screen) and is_worth_folding(self.game.puzzle.grid, space, self.panel)
        )
        self._open_panel = self.panel.copy()
        if self._is_folded:
            space.w += self.panel.w - RAIL_WIDTH
            self.panel = cut_right(self.panel, RAIL_WIDTH)
        self.space = space
        self.view.lay_out(screen, space)

    def draw(self, frame: Frame) -> None:
        def draw_over(pen: Pen) -> None:
            self.draw_over_board(pen)
            self.wand.draw_on_board(pen, self._pointed_triangle(frame))
            self.draw_pointer(pen, (frame.pointer[0] * frame.unit, frame.pointer[1] * frame.unit))

        is_calm = self.is_free_play and self.context.settings.calm
        self.view.draw(frame, self.shows_errors, not (is_calm or self.wand.playback), self.is_picture, draw_over)
        frame.board = frame.unit_rect(self.view.viewport.board).clip(self.space)
        frame.beside_board = self._open_panel
        if self.is_timed and not (self.game.is_won or self.context.scenes.passes_time_for(self)):
            draw_hidden_board(frame)
        draw_strip(frame, self._strip, self.draw_toolbar)
        frame.card(self.panel)
        if self._is_folded:
            self._draw_rail(frame, inset(self.panel, GAP))
        else:
            self._draw_panel(frame, inset(self.panel, PAD))

    def draw_pointer(self, pen: Pen, pointer: Point) -> None:
        if self.input.cursor is None and self._asks_about(self.view.viewport.cell_at(pointer)):
            self.draw_asking_pointer(pen, pointer)
        elif self.input.cursor is not None or not self.wand.playback:  # A preview would falsify the explanation.
            self.input.draw(pen, pointer)

    def draw_asking_pointer(self, pen: Pen, pointer: Point) -> None:
        cell = self.view.viewport.cell_at(pointer)
        if cell is not None and not has_cell(self.game.puzzle.blocks, cell):
            pen.outline(1 << cell, pen.theme.accent)
            pen.cell_badge(cell, "?", pen.theme.accent, share=0.5)

    def draw_over_board(self, pen: Pen) -> None:
        if obstacle := self.obstacle:
            draw_obstacle(pen, obstacle, completed(self.game.marks))

    def _draw_tools(self, frame: Frame, space: FRect) -> None:
        draw_tools(
            frame, space, self.game, self.input, self.view.viewport, self.trials.toggle if self.offers_notes else None
        )

    def _draw_rail(self, frame: Frame, space: FRect) -> None:
        draw_rail_head(frame, space, self._toggle_fold, self.obstacle is not None, self.trials.offers())
        self._draw_tools(frame, space)

    def draw_foot(self, frame: Frame, space: FRect) -> None:
        """Takes the place of the panel's buttons off the bottom of `space`."""
        if self.wand.playback:
            self.wand.draw_way_on(frame, space, self.wand.playback.hint)
        elif self.offers_tools and not self.session.is_locked:
            self._draw_tools(frame, space)
            space.h -= GAP / 2

    def _draw_panel(self, frame: Frame, space: FRect) -> None:
        """Below the board it has two columns, of which the second is for words alone."""
        first = cut_left(space, _NARROWEST_PANEL, PAD) if is_tall(frame) else space
        head = cut_top(first, _GUIDE - 8, GAP * 1.5)
        guide = cut_left(head, _GUIDE - 6)
        if self._can_fold and not self.session.is_locked:
            fold = cut_right(head, 28, 2).move_to(h=30).move(GAP, -GAP / 2)
            icon_button(frame, Control(Command.FOLD, fold, self._toggle_fold))
        draw_heading(frame, head, *self.titles())
        draw_guide(frame, (guide.centerx - 2, guide.centery - 2), _GUIDE, self._mood(frame), self._cheered_at)
        self.draw_foot(frame, first)
        if not self.wand.draw_panel(frame, space, self._pointed_triangle(frame)):
            self.draw_words(frame, space)

    def _pointed_triangle(self, frame: Frame) -> Change | None:
        """Returns the triangle whose corner the pointer is on, for an explanation to try."""
        viewport = self.view.viewport
        pointer = frame.pixel_point(frame.pointer)
        cell = viewport.cell_at(pointer)
        if cell is None or self.game.puzzle.rooms or self.game.marks[cell] != UNDECIDED:
            return None
        return cell, piece_at(self.game.puzzle, viewport.place_of(pointer))

    def _mood(self, frame: Frame) -> Mood:
        session = self.session
        calms_at = self._cheered_at + _CHEER_SECONDS
        if frame.now < calms_at:
            frame.redraw_at(calms_at)
        if self.game.is_won or frame.now < calms_at:
            return Mood.CHEERING
        if session.is_thinking:
            return Mood.THINKING
        return Mood.WORRIED if session.wrong or (session.broken and self.shows_errors) else Mood.CALM

    @property
    def is_picture(self) -> bool:
        """A finished board is drawn without the dots of its empty cells."""
        return self.session.is_locked

    @property
    def shows_errors(self) -> bool:
        return self.context.settings.live_errors

    @property
    def obstacle(self) -> Broken | None:
        """This is why a board that looks finished is no win, unless a live error or a hint speaks already."""
        session = self.session
        is_told = session.hint or (session.broken and self.shows_errors)
        return None if is_told else session.nearest(session.obstacles)

    def draw_complaint(self, frame: Frame, space: FRect) -> None:
        """Says what is wrong nearest to the last move, if there is anything to show and room for it."""
        if space.h < _SMALLEST_MESSAGE:
            return
        if obstacle := self.obstacle:
            words = obstacle.rule.complaint
            if not self.session.broken:
                words = _("If you place nothing more, a rule is broken. {complaint}", complaint=words)
            draw_message(frame, space, _("Not finished yet"), words, frame.theme.hint_text)
        elif self.shows_errors and (broken := self.session.nearest(self.session.broken)):
            draw_message(frame, space, _("A rule is broken"), broken.rule.complaint, frame.theme.error_text)

    def draw_history(self, frame: Frame, strip: FRect) -> None:
        places = toolbar_places(strip)
        for command, done in ((Command.UNDO, self.game.done - 1), (Command.REDO, self.game.done + 1)):
            is_possible = 0 <= done <= len(self.game.moves) and not self.session.is_locked
            action = partial(self.act, partial(self.session.go_to, done)) if is_possible else None
            tool_button(frame, Control(command, places[command], action))

    def draw_clock(self, frame: Frame, rect: FRect, flashes: bool = False) -> None:
        """A hint's name and code take the place of the time."""
        game = self.game
        pause = self.context.link(Route.PAUSE)
        if hint := self.session.hint:
            tip = _("The code of {technique}; a click pauses", technique=hint.title)
            draw_technique(frame, Control(Command.CLOCK, rect, pause, tip=tip), hint)
        elif game.is_won:
            control = Control(Command.CLOCK, rect, None, tip=_("Your time"))
            draw_clock(frame, control, time_caption(game.seconds), flashes=flashes)
        else:
            difficulty = self.session.analysis.difficulty
            par = _("Under {time} earns a star; a click pauses", time=clock_text(par_seconds(game.puzzle, difficulty)))
            has_par = game.mode.is_saved and difficulty is not None
            time = None if self.context.settings.hide_clock else time_caption(game.shown_seconds)
            draw_clock(frame, Control(Command.CLOCK, rect, pause, tip=par if has_par else None), time)
