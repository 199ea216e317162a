"""The main scene: a board of any mode that is saved as it is played."""

from collections.abc import Sequence

from pygame import FRect

from game.content.packs import CLASSIC, Entry, listed_as
from game.formats.puzzlink import write_link
from game.hints.techniques import techniques_of
from game.play.events import Event, SkillShown
from game.play.game import Game
from game.play.mode import GeneratedBoard
from game.play.skill_watch import SkillWatch
from game.progression.features import Feature, features_for, new_feature
from game.rules.kinds import kind_of
from game.rules.level import Level
from game.rules.puzzle import PuzzleError
from game.storage.results import save_win, settle_stars
from game.ui import routes
from game.ui.board.pen import Pen
from game.ui.clipboard import ADDRESS_COPIED, copy
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import cut_top
from game.ui.graphics.theme import GAP
from game.ui.panels.messages import draw_message
from game.ui.panels.score import SCORE_HEIGHT, ScorePanel
from game.ui.pointer import PointerEvent, Press
from game.ui.scenes.base.board import BoardScene
from game.ui.scenes.play.aids import Aids
from game.ui.scenes.play.boss import BossShow
from game.ui.scenes.play.chapter_panel import ChapterPanel
from game.ui.scenes.play.introductions import draw_introduction
from game.ui.scenes.play.number_box import NumberBox
from game.ui.scenes.play.tips_panel import TipsPanel
from game.ui.scenes.play.toolbar import Toolbar
from game.ui.scenes.play.win import WinPanel
from game.ui.sounds import Sound
from game.ui.widgets.controls import Action
from game.ui.widgets.frame import Frame
from game.words import Words, _


class PlayScene(BoardScene):
    is_free_play = True

    def __init__(self, context: Context, game: Game, level: Level | None) -> None:
        super().__init__(context, game, level)
        self.entry = entry = game.mode.entry
        self._has_ticked = False
        self._chapter = chapter = game.mode.chapter
        self._number_box = self._make_number_box()
        self._arrived = features_for(game.puzzle, chapter, context.store.progress)
        self._new_feature = new_feature(game.puzzle, chapter, context.store.progress)
        self._boss = BossShow(context, chapter, game) if chapter and entry == chapter.boards[-1] else None
        self.tips = (
            ChapterPanel(context, self.session, self.wand, chapter, entry)
            if entry and chapter
            else TipsPanel(context, self.session)
        )
        self.score = ScorePanel(context, self.session, self.view, lambda: self._shows_score)
        techniques = (chapter.teaches, chapter.taught) if chapter else ((), techniques_of(kind_of(game.puzzle)))
        self._skills = SkillWatch(self.session, context.jobs, *techniques)
        self.session.listen(self._notice_skill)
        self._order_the_next()
        self._win = self._win_panel(is_fresh=False) if game.is_won else None
        self._aids = Aids(self, self._save)
        self._actions: dict[Command, Action] = {
            Command.MENU: context.link(routes.Menu(game.puzzle.kind, game)),
            Command.NEW_GAME: self._new_game,
            Command.CHECK: self._aids.check,
            Command.SOLUTION: self._aids.toggle_solution,
            Command.RESTART: self._restart,
            Command.TRIAL: self.trials.toggle,
            Command.RULES: context.link(routes.Help(game.puzzle)),
        }
        self._toolbar = Toolbar(self, self._number_box, self._actions)
        self.resume()
        self.session.analysis.listen(self._tell_doubt)
        settle_stars(context.store, game, self.session.analysis)

    @property
    def _numbered(self) -> Sequence[Entry]:
        """These are the boards that the number box counts through: the chapter's, or else the pack's."""
        entry = self.entry
        if self._chapter:
            return self._chapter.boards
        return listed_as(entry.pack if entry and entry.pack != CLASSIC else self.game.puzzle.kind)

    def _make_number_box(self) -> NumberBox:
        label = _("Board") if self._chapter else _("Puzzle no.")
        number = self._numbered.index(self.entry) + 1 if self.entry else None
        return NumberBox(label, number, len(self._numbered), self._go_to_level)

    @property
    def _has_whole_toolbar(self) -> bool:
        return self.game.mode.has_whole_toolbar or self.context.settings.whole_toolbar

    def _has(self, feature: Feature) -> bool:
        return self._has_whole_toolbar or feature in self._arrived

    def resume(self) -> None:
        """The settings may have changed."""
        self.offers_tools = self._has(Feature.TOOLS)
        self.offers_notes = self._has(Feature.NOTES)

    def _win_panel(self, is_fresh: bool) -> WinPanel:
        return WinPanel(self.context, self.session, is_fresh, shows_score=self._has(Feature.SCORE))

    @property
    def has_a_solution_to_spoil(self) -> bool:
        verdict = self.session.analysis.verdict
        was_solved = self.game.is_won or self.context.store.progress.stars.get(self.game.puzzle.key)
        return not (was_solved or self.game.saw_solution) and (verdict is None or verdict.solutions in (1, None))

    def _order_the_next(self) -> None:
        if isinstance(new_board := self.game.mode.new_board(self.context.situation(self.game)), GeneratedBoard):
            self.orders = {new_board.spec: 1}

    def _save(self) -> None:
        self._has_ticked = False
        self.context.store.save_game(self.game)

    def on_move(self) -> None:
        if not self.game.is_won:
            self._save()
            return
        # The panel is made before the result is noted, as it compares with the one before.
        self._win = self._win_panel(is_fresh=True)
        save_win(self.context.store, self.game, self.context.clock.today, self.session.analysis.difficulty)
        self._note_skills()
        self._order_the_next()  # The win may have moved the player's level.
        self.context.announce_rewards()

    def _notice_skill(self, event: Event) -> None:
        if isinstance(event, SkillShown) and self.game.is_won:
            self._note_skills()
        if isinstance(event, SkillShown) and self._chapter and event.technique == self._chapter.technique:
            self.score.cheer(event.cell, self._chapter.cheer)
            self.cheer()
            self.context.sound(Sound.SKILL)

    def _note_skills(self) -> None:
        if uses := self._skills.take_uses():
            self.context.store.update(lambda progress: progress.note_skills(uses))

    def pass_time(self, seconds: float) -> None:
        if not self.session.is_locked:
            shown = self.game.shown_seconds
            self.game.seconds += seconds
            if self.game.shown_seconds != shown:
                if self._has(Feature.CLOCK) and not self.context.settings.hide_clock:
                    self.context.sound(Sound.TICK)
                self._has_ticked = True
                self.context.redraw()

    def update(self) -> None:
        super().update()
        if self._has_ticked:
            self._save()
        self.tips.update()
        if self._win:
            self._win.update()

    def close(self) -> None:
        self.tips.close()
        super().close()
        self._save()

    def suspend(self) -> None:
        super().suspend()
        self._note_skills()
        self._number_box.stop()

    def on_pointer(self, event: PointerEvent) -> None:
        if isinstance(event, Press):
            self._number_box.stop()
            if self._boss:
                self._boss.end_entrance()
        super().on_pointer(event)

    def on_digit(self, digit: str) -> bool:
        return self._number_box.on_digit(digit)

    def on_commands(self, commands: list[Command]) -> bool:
        if Command.COPY_ADDRESS in commands:
            self._copy_address()
            return True
        return self._number_box.on_commands(commands) or super().on_commands(commands) or self._on_key_alone(commands)

    def _on_key_alone(self, commands: list[Command]) -> bool:
        """The keys of the controls that are not on screen work all the same."""
        actions = {Command.ASK_ABOUT_A_CELL: self.wand.pick_a_cell}
        if not self._has_whole_toolbar:
            actions |= {command: self._actions[command] for command in (Command.NEW_GAME, Command.RULES)}
        if not (self._has_whole_toolbar or self.session.is_locked):
            actions |= {command: self._actions[command] for command in (Command.CHECK, Command.RESTART, Command.TRIAL)}
            actions |= {Command.NUDGE: self.wand.nudge, Command.CLOCK: self.context.link(routes.Pause())}
        if action := next(filter(None, map(actions.get, commands)), None):
            self.suspend()
            action()
        return action is not None

    def _tell_doubt(self) -> None:
        if doubt := self.session.analysis.doubt:
            self.context.tell(doubt, about_the_board=True)

    def _copy_address(self) -> None:
        try:
            copy(self.context, write_link(self.game.puzzle), ADDRESS_COPIED)
        except PuzzleError:  # The dialog says why it has none, and offers the record.
            self.context.go(routes.Share(self.game.puzzle, self.game.marks))

    def _go_to_level(self, number: int) -> None:
        boards = self._numbered
        if 1 <= number <= len(boards):
            self.context.go(routes.PackLevel(boards[number - 1]))
        else:
            words = _("There is no level {number}; they go from 1 to {last}.", number=number, last=len(boards))
            self.context.tell(words, about_the_board=True)

    def _new_game(self) -> None:
        puzzle = self.game.puzzle
        destination = self.game.mode.new_board(self.context.situation(self.game))
        self.context.go(routes.route_to(destination, puzzle.kind, self.game.mode))

    def _restart(self) -> None:
        if self.game.is_won:
            self.context.go(routes.Replay(self.game))
        else:
            self.act(self.session.restart)

    def titles(self) -> tuple[Words, Words]:
        return self.game.mode.heading(self.context.situation(self.game), self.session.analysis.grade)

    @property
    def _shows_score(self) -> bool:
        return self._has(Feature.SCORE) and not (self.context.settings.calm or self.game.saw_solution)

    def draw(self, frame: Frame) -> None:
        super().draw(frame)
        if self._boss and not self._win:
            self._boss.draw_entrance(frame, self.space)
        if self._win:
            self._win.draw_banner(frame, self.space)
            return
        if self._shows_score:
            self.score.draw_points_in_flight(frame, self.score_place)
        self.score.draw_cheer(frame)

    def draw_round_board(self, frame: Frame) -> None:
        if self._shows_score and not self._win:
            self.score.draw_combo_lights(frame)
        if self._boss:
            self._boss.draw_frame(frame)

    def draw_over_board(self, pen: Pen) -> None:
        if isinstance(self.tips, ChapterPanel):
            self.tips.draw_on_board(pen)
        super().draw_over_board(pen)

    def _draw_score(self, frame: Frame, space: FRect) -> None:
        if self._shows_score:
            self.score.draw(frame, cut_top(space, SCORE_HEIGHT, 4), self.score.points)
        if self._has(Feature.CLOCK) and not (self.context.settings.calm or self.game.saw_solution):
            self.score.draw_par(frame, space)
            cut_top(space, GAP, GAP / 2)

    def draw_toolbar(self, frame: Frame, strip: FRect) -> None:
        flashes = bool(self._win and self._win.is_fresh)
        if self._has_whole_toolbar:
            self._toolbar.draw_whole(frame, strip, flashes)
        else:
            self._toolbar.draw_arrived(frame, strip, self._arrived, offers_new=bool(self.orders), clock_flashes=flashes)

    def draw_words(self, frame: Frame, space: FRect) -> None:
        session = self.session
        theme = frame.theme
        if self._win:
            self._win.draw(frame, space)
            return
        if self._number_box.typed is not None:
            kind = self.game.puzzle.kind
            pack = self.entry.pack if self.entry else CLASSIC
            route = routes.Town(kind) if self._chapter else routes.LevelMap(kind, pack)
            browse = [(Command.BROWSE_LEVELS, self.context.link(route))]
            draw_message(frame, space, _("Go to a level"), _("Type its number and press Enter."), theme.accent, browse)
            return
        self._draw_score(frame, space)
        top = space.y
        self._aids.draw(frame, space)
        if session.wrong == []:
            words = _("But something is still missing.") if self.obstacle else _("So far, so good.")
            draw_message(frame, space, _("No wrong marks"), session.analysis.doubt or words, theme.good)
        if not (session.wrong or session.shows_solution or session.offers_solution):
            self.draw_complaint(frame, space)
        is_free = space.y == top and not (self._has_whole_toolbar or self._boss or self.tips.is_teaching)
        if self._new_feature and is_free:
            draw_introduction(frame, space, self._new_feature, points_at_it=not self.game.moves)
        self.tips.draw(frame, space, is_alone=space.y == top)
