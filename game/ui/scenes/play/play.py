"""The main scene: a level, a daily, endless or imported puzzle, saved as it is played."""

from functools import partial

from pygame import FRect

from game.formats.puzzlink import write_link
from game.generate.generator import Level
from game.play.game import Game, Mode
from game.rules.kinds import kind_of
from game.rules.puzzle import PuzzleError
from game.rules.tiers import TIER_TITLES
from game.storage.packs import Entry, level_numbered, levels
from game.storage.results import note_win, settle_stars
from game.ui import routes
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.panels.captions import size_caption
from game.ui.panels.clipboard import ADDRESS_COPIED, copy
from game.ui.panels.notes import draw_note
from game.ui.pointer import PointerEvent, Press
from game.ui.scenes.base.board import BoardScene
from game.ui.scenes.play.coach import Coach
from game.ui.scenes.play.number_box import NumberBox
from game.ui.scenes.play.toolbar import Toolbar
from game.ui.scenes.play.win import WinPanel, route_to_another
from game.ui.sounds import Sound
from game.ui.widgets.frame import Frame
from game.words import Words, _, ngettext, verbatim


class PlayScene(BoardScene):
    offers_notes = True

    def __init__(self, context: Context, game: Game, level: Level | None, entry: Entry | None) -> None:
        super().__init__(context, game, level)
        self.entry, self._has_ticked = entry, False
        self._number_box = NumberBox(entry.number if entry else None, len(levels(game.puzzle.kind)), self._go_to_level)
        self.coach = Coach(context, self.session)
        self._win = WinPanel(context, self.session, entry, is_fresh=False) if game.is_won else None
        self._toolbar = Toolbar(self, self._number_box, {
            Command.NEW_GAME: self._new_game, Command.CHECK: self._check, Command.SOLUTION: self._toggle_solution,
            Command.RESTART: self._restart, Command.TRIAL: self._toggle_trial,
        })  # fmt: skip
        self.session.study.listen(self._tell_doubt)
        settle_stars(context.store, game, self.session.study)

    def _save(self) -> None:
        self._has_ticked = False
        self.context.store.save_game(self.game)

    def on_move(self) -> None:
        self._save()
        if self.game.is_won:
            # Before the result is noted, as it compares with the one before.
            self._win = WinPanel(self.context, self.session, self.entry, is_fresh=True)
            note_win(self.context.store, self.game)

    def pass_time(self, seconds: float) -> None:
        if not self.session.is_locked:
            shown = self.game.shown_seconds
            self.game.seconds += seconds
            if self.game.shown_seconds != shown:
                if not self.context.settings.hide_clock:
                    self.context.sound(Sound.TICK)
                self._has_ticked = True
                self.context.redraw()

    def update(self) -> None:
        super().update()
        if self._has_ticked:
            self._save()
        self.coach.update()
        if self._win:
            self._win.update()

    def close(self) -> None:
        self.coach.close()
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
        if Command.COPY_ADDRESS in commands:
            self._copy_address()
            return True
        return self._number_box.on_commands(commands) or super().on_commands(commands)

    def _tell_doubt(self) -> None:
        if doubt := self.session.study.doubt:
            self.context.tell(doubt, about_the_board=True)

    def _copy_address(self) -> None:
        try:
            copy(self.context, write_link(self.game.puzzle), ADDRESS_COPIED)
        except PuzzleError:  # The dialog says why it has none, and offers the record.
            self.context.go(routes.Share(self.game.puzzle, self.game.marks))

    def _go_to_level(self, number: int) -> None:
        try:
            self.context.go(routes.ClassicLevel(level_numbered(self.game.puzzle.kind, number)))
        except PuzzleError as error:
            self.context.tell(error.words)

    def _new_game(self) -> None:
        if self.game.is_unfinished:
            self.context.tell(_("Your board is kept: the menu leads back to it."))
        self.context.go(route_to_another(self.game))

    def _restart(self) -> None:
        if self.game.is_won:
            self.context.go(routes.Replay(self.game))
        else:
            self.act(self.session.restart)

    def _check(self) -> None:
        if self.session.wrong:
            self.act(self.session.clear_wrong_marks)
        else:
            self.session.ask_wrong_marks()

    def _toggle_solution(self) -> None:
        if self.session.solution is None:
            words = self.session.study.doubt or _("The solver is still at work on this puzzle.")
            self.context.tell(words, about_the_board=True)
        else:
            self.session.toggle_solution()
            self._save()

    def _toggle_trial(self) -> None:
        if self.game.trials:
            self._end_trial(keep=True)
        else:
            self._start_trial()

    def _start_trial(self) -> None:
        self.session.start_trial()
        self._save()

    def _end_trial(self, keep: bool) -> None:
        self.session.end_trial(keep)
        self._save()

    def titles(self) -> tuple[Words, Words]:
        game, grade = self.game, self.session.study.grade
        names = {Mode.DAILY: _("Daily puzzle, {date}", date=game.label), Mode.ENDLESS: _("Endless")}
        name = _("Level {number}", number=self.entry.number) if self.entry else names.get(game.mode, _("Your puzzle"))
        subtitle = _("{name} · {tier} · {size}", tier=TIER_TITLES[grade.tier]) if grade else _("{name} · {size}")
        title, size = kind_of(game.puzzle).title, size_caption(game.puzzle.cols, game.puzzle.rows)
        if game.puzzle.title and game.mode is Mode.IMPORTED:
            title, name = verbatim(game.puzzle.title), title
        return title, subtitle.filled(name=name, size=size)

    def draw_toolbar(self, frame: Frame, strip: FRect) -> None:
        self._toolbar.draw(frame, strip, clock_flashes=bool(self._win and self._win.is_fresh))

    def draw_words(self, frame: Frame, space: FRect) -> None:
        session, theme, top = self.session, frame.theme, space.y
        if self._win:
            self._win.draw(frame, space)
            return
        if self._number_box.typed is not None:
            browse = [(Command.BROWSE_LEVELS, self.context.link(routes.LevelMap(self.game.puzzle.kind)))]
            draw_note(frame, space, _("Go to a level"), _("Type its number and press Enter."), theme.accent, browse)
            return
        self._draw_question(frame, space)
        if session.wrong == []:
            words = _("But something is still missing.") if self.obstacle else _("So far, so good.")
            draw_note(frame, space, _("No wrong marks"), session.study.doubt or words, theme.good)
        if not (session.wrong or session.shows_solution or session.offers_solution):
            self.draw_complaint(frame, space)
        self.coach.draw(frame, space, is_alone=space.y == top)

    def _draw_question(self, frame: Frame, space: FRect) -> None:
        """The note that waits for the player's choice, if there is one."""
        session, theme = self.session, frame.theme
        if session.offers_solution:
            offers = [(Command.KEEP_TRYING, session.dismiss), (Command.SHOW_SOLUTION, self._toggle_solution)]
            words = _("Once you have seen it, this puzzle earns no stars until you play it again.")
            draw_note(frame, space, _("Show the solution?"), words, theme.accent, offers)
        elif session.shows_solution:
            offers = [(Command.HIDE_SOLUTION, self._toggle_solution)]
            draw_note(frame, space, _("The solution"), _("Your own marks are safe underneath."), theme.accent, offers)
        elif session.wrong:
            title = ngettext("{count} wrong mark", "{count} wrong marks", len(session.wrong))
            offers = [(Command.CLEAR_WRONG, self._check), (Command.LEAVE_WRONG, session.dismiss)]
            words = _("A cross shows each mark that is not part of the solution.")
            draw_note(frame, space, title, words, theme.error_text, offers)
        elif self.game.trials:
            self._draw_trial(frame, space, len(self.game.trials))

    def _draw_trial(self, frame: Frame, space: FRect, depth: int) -> None:
        offers = [
            (Command.KEEP_TRIAL, partial(self._end_trial, True)),
            (Command.DISCARD_TRIAL, partial(self._end_trial, False)),
            (Command.INNER_TRIAL, self._start_trial if depth in self.session.guesses else None),
        ]
        if depth == 1:
            title, words = Command.TRIAL.label, _("New marks are blue. Keep or discard them all at once.")
        else:
            title = _("Trial {depth}", depth=depth)
            words = _("Discard goes back to just before guess {depth}. Keep adds it to trial {outer}.")
        draw_note(frame, space, title, words.filled(depth=depth, outer=depth - 1), frame.theme.accent, offers)
