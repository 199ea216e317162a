"""The main scene: a board of any mode that is saved as it is played."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.content.packs import CLASSIC, SHOWPIECES, Entry, listed_as
from game.formats.puzzlink import write_link
from game.modes.puzzles import random_board
from game.play.game import Game
from game.play.mode import GeneratedBoard
from game.play.scoring import settle_stars
from game.progression.journey import is_boss_open
from game.rules.level import Level
from game.rules.puzzle import PuzzleError
from game.ui.board.pen import Pen
from game.ui.commands import Command
from game.ui.graphics.theme import BODY
from game.ui.panels.messages import draw_message
from game.ui.panels.toolbar import toolbar_places
from game.ui.pointer import PointerEvent, Press
from game.ui.routes import Route
from game.ui.scene import Context
from game.ui.scenes.base.board import BoardScene
from game.ui.scenes.play.aids import Aids
from game.ui.scenes.play.number_box import NumberBox
from game.ui.scenes.play.tips import ChapterPanel, TipsPanel
from game.ui.scenes.play.win import WinPanel
from game.ui.sounds import Sound
from game.ui.widgets.buttons import Style, face, tool_button, tool_label
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _, verbatim


class PlayScene(BoardScene):
    is_free_play = True
    is_timed = True

    def __init__(self, context: Context, game: Game, level: Level | None) -> None:
        super().__init__(context, game, level)
        self.entry = entry = game.mode.entry
        self._chapter = chapter = game.mode.chapter
        self._saved_as = self._aside_from_moves
        self._number_box = self._make_number_box()
        self.offers_notes = not (chapter and chapter.place == 1)
        self.tips = ChapterPanel(self, chapter, entry) if entry and chapter else TipsPanel(context, self.session)
        self._win = WinPanel(self, None) if game.is_won else None
        self._aids = Aids(self)
        if isinstance(following := game.mode.next_board(self.situation), GeneratedBoard):
            self.orders = {following.spec: 1}
        self.session.analysis.listen(self._take_analysis)
        if game.is_unfinished and (other := context.store.other_attempt(game)) and other.is_unfinished:
            context.tell(_("You have another attempt at this board. It is in the menu."), about_the_board=True)

    @property
    def _numbered(self) -> Sequence[Entry]:
        """These are the boards that the number box counts through: the chapter's, or else the pack's."""
        entry = self.entry
        if self._chapter:
            return *self._chapter.boards, *self._chapter.practice
        return listed_as(entry.pack if entry and entry.pack == SHOWPIECES else self.game.puzzle.kind)

    def _make_number_box(self) -> NumberBox:
        number = next((at for at, entry in enumerate(self._numbered, 1) if entry == self.entry), None)
        return NumberBox(number, len(self._numbered), self._go_to_level)

    @property
    def _aside_from_moves(self) -> object:
        """The game is saved whenever any of this changes, so that quitting takes back neither time nor help."""
        return self.game.shown_seconds, self.game.helped, self.game.hinted, self.game.saw_solution

    def _save(self) -> None:
        self._saved_as = self._aside_from_moves
        self.context.store.save_game(self.game)

    def on_move(self) -> None:
        if self.game.is_won:
            self._win = WinPanel(self, self.context.store.save_win(self.game))
        else:
            self._save()

    def _take_analysis(self) -> None:
        """A game that was won before its puzzle was graded may now have its par star."""
        analysis = self.session.analysis
        if settle_stars(self.game, analysis):
            self._save()
        if analysis.doubt and self in self.context.scenes.all:
            self.context.tell(analysis.doubt, about_the_board=True)

    def pass_time(self, seconds: float) -> None:
        if not self.session.is_locked:
            shown = self.game.shown_seconds
            self.game.seconds += seconds
            if self.game.shown_seconds != shown:
                if not self.context.settings.hide_clock:
                    self.context.sound(Sound.TICK)
                self.context.redraw()

    def update(self) -> None:
        super().update()
        if self._saved_as != self._aside_from_moves:
            self._save()
        if isinstance(self.tips, ChapterPanel):
            self.tips.update()
        if self._win:
            self._win.update()

    def close(self) -> None:
        if isinstance(self.tips, ChapterPanel):
            self.tips.close()
        super().close()
        self._save()

    def suspend(self) -> None:
        super().suspend()
        self._number_box.stop()

    def on_pointer(self, event: PointerEvent) -> None:
        if isinstance(event, Press):
            self._number_box.stop()
        super().on_pointer(event)

    def on_digit(self, digit: str) -> bool:
        return self._number_box.on_digit(digit)

    def on_commands(self, commands: list[Command]) -> bool:
        return self._number_box.on_commands(commands) or super().on_commands(commands) or self._on_shortcut(commands)

    def _on_shortcut(self, commands: list[Command]) -> bool:
        """These keys stand for entries of the menu."""
        actions = {
            Command.COPY_ADDRESS: self._copy_address,
            Command.RESTART: self._restart,
            Command.RULES: self.context.link(Route.HELP, self.game.puzzle),
        }
        if action := next(filter(None, map(actions.get, commands)), None):
            self.suspend()
            action()
        return action is not None

    def _copy_address(self) -> None:
        try:
            self.context.copy(write_link(self.game.puzzle), _("The address is copied."))
        except PuzzleError:  # The dialog says why it has none, and offers the record.
            self.context.go(Route.SHARE, self.game)

    def _go_to_level(self, number: int) -> None:
        boards = self._numbered
        if 1 <= number <= len(boards):
            self.context.go(Route.BOARD, boards[number - 1])
        else:
            words = _("There is no level {number}; they go from 1 to {last}.", number=number, last=len(boards))
            self.context.tell(words, about_the_board=True)

    def _new_game(self) -> None:
        """In the Journey it is the house's next board, and anywhere else a random one of this tier."""
        context = self.context
        situation = self.situation
        kind = self.game.puzzle.kind
        if not self._chapter:
            context.go(Route.BOARD, random_board(kind, situation.tier, context.progress, context.random))
        elif (board := self.game.mode.next_board(situation)) not in (None, self.entry, self._locked_boss):
            context.go(Route.BOARD, board)
        else:
            context.go(Route.TOWN, kind)

    @property
    def _locked_boss(self) -> Entry | None:
        chapter = self._chapter
        return chapter.boards[-1] if chapter and not is_boss_open(chapter, self.context.progress) else None

    def _restart(self) -> None:
        if self.game.is_won:
            self.context.go(Route.GAME, Game(self.game.puzzle, self.game.mode))
        else:
            self.act(self.session.restart)

    def titles(self) -> tuple[Words, Words]:
        return self.game.mode.heading(self.game.puzzle, self.session.analysis.grade)

    def draw_over_board(self, pen: Pen) -> None:
        if isinstance(self.tips, ChapterPanel):
            self.tips.draw_on_board(pen)
        super().draw_over_board(pen)

    def draw_toolbar(self, frame: Frame, strip: FRect) -> None:
        places = toolbar_places(strip)
        menu = self.context.link(Route.MENU, self.district, self.game, self._restart)
        tool_button(frame, Control(Command.MENU, places[Command.MENU], menu))
        tool_button(frame, Control(Command.NEW_GAME, places[Command.NEW_GAME], self._new_game))
        self.wand.draw_buttons(frame, places)
        self._aids.draw_buttons(frame, places)
        self.draw_history(frame, strip)
        self._number_box.draw(frame, places[Command.LEVEL_NUMBER])
        self._draw_difficulty(frame, places[Command.DIFFICULTY])
        self.draw_clock(frame, places[Command.CLOCK], flashes=bool(self._win and self._win.is_fresh))

    def _draw_difficulty(self, frame: Frame, rect: FRect) -> None:
        grade = self.session.analysis.grade
        score = round(grade.difficulty) if grade else "?"
        words = _("Only a puzzle that is known to have one solution has a difficulty")
        if grade:
            words = _("Difficulty {score} of 100: it counts the reasoning that the puzzle needs", score=score)
        tell = partial(self.context.tell, words, about_the_board=True)
        face(frame, Control(Command.DIFFICULTY, rect, tell, tip=words), Style.QUIET)
        frame.text(verbatim(score), rect.move(0, -8).center, BODY + 1, frame.theme.muted, bold=True, anchor="center")
        tool_label(frame, rect, Command.DIFFICULTY.label, frame.theme.muted)

    def draw_foot(self, frame: Frame, space: FRect) -> None:
        if self._win:
            self._win.draw_buttons(frame, space)
        else:
            super().draw_foot(frame, space)

    def draw_words(self, frame: Frame, space: FRect) -> None:
        session = self.session
        theme = frame.theme
        if self._win:
            self._win.draw(frame, space)
            return
        if self._number_box.typed is not None:
            kind = self.game.puzzle.kind
            levels = self.context.link(
                Route.LEVELS,
                kind,
                SHOWPIECES if self.entry and self.entry.pack == SHOWPIECES else CLASSIC,
                self.situation.tier,
            )
            browse = [(Command.BROWSE_LEVELS, self.context.link(Route.TOWN, kind) if self._chapter else levels)]
            draw_message(frame, space, _("Go to a level"), _("Type its number and press Enter."), theme.accent, browse)
            return
        top = space.y
        self._aids.draw(frame, space)
        if session.wrong == []:
            words = _("But something is still missing.") if self.obstacle else _("So far, so good.")
            draw_message(frame, space, _("No wrong marks"), session.analysis.doubt or words, theme.good)
        if not (session.wrong or session.shows_solution or session.offers_solution):
            self.draw_complaint(frame, space)
        self.tips.draw(frame, space, is_alone=space.y == top)
