"""The win. It takes the side panel alone, so the finished picture stays in view."""

from pygame import FRect

from game.play.game import Game, Mode
from game.play.scoring import clock_text, par_seconds
from game.play.session import Session
from game.rules.tiers import TIER_TITLES
from game.storage.next_level import tally, tier_levels, unsolved_after
from game.storage.packs import Entry
from game.ui import routes
from game.ui.board.effects import NEVER, eased
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import cut_bottom, cut_top, table
from game.ui.graphics.theme import BODY, BUTTON, GAP, PAD, SMALL, TITLE
from game.ui.panels.captions import daily_streak, streak_caption
from game.ui.widgets.buttons import Style, button
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.gauges import bar
from game.words import Words, _

_STAR_SECONDS = 0.25
_CELEBRATION_DELAY = 1.6  # The sweep over the board comes first.
_ONWARD = {Mode.LEVEL: _("Next level"), Mode.DAILY: _("More dailies"), Mode.ENDLESS: _("Next puzzle")}


def route_to_another(game: Game) -> routes.Route:
    if game.mode is Mode.ENDLESS:
        return routes.EndlessPuzzle(game.puzzle.kind, game.puzzle.rows, game.label)
    return routes.RandomLevel(game.puzzle.kind)


class WinPanel:
    def __init__(self, context: Context, session: Session, entry: Entry | None, is_fresh: bool) -> None:
        self._context, self._game, self._study, self._entry = context, session.game, session.study, entry
        progress, game = context.store.progress, session.game
        self.is_fresh, self._from = is_fresh, context.clock.now if is_fresh else NEVER
        self._is_record = is_fresh and game.seconds < progress.best_seconds.get(game.puzzle.key, 0)
        self._tier = tier_levels(entry.kind, entry.grade.tier) if entry else []
        unsolved = [each.key for each in self._tier if not progress.stars.get(each.key)]
        self._ends_tier = is_fresh and bool(game.stars) and unsolved == [game.puzzle.key]

    def _go_on(self) -> None:
        go, entry = self._context.go, self._entry
        if entry and self._ends_tier:
            self._ends_tier = False
            go(routes.TierComplete(entry))
        elif entry:
            go(routes.ClassicLevel(unsolved_after(entry, self._context.store.progress)))
        else:
            go(routes.Daily() if self._game.mode is Mode.DAILY else route_to_another(self._game))

    def update(self) -> None:
        if self._ends_tier and self._context.clock.now > self._from + _CELEBRATION_DELAY:
            self._go_on()

    def draw(self, frame: Frame, space: FRect) -> None:
        game = self._game
        self._draw_buttons(frame, space)
        cut_top(space, max(0, space.h - 330) / 3, 0)
        title = _("Solved!") if game.stars else _("Finished")
        frame.text(title, cut_top(space, 40).center, TITLE, bold=True, anchor="center")
        for at, place in enumerate(table(cut_top(space, 64, PAD).inflate(-space.w + 200, 0), 3)):
            frame.star(place.center, 60, False)
            if at < (game.stars or 0) and (share := frame.motion(self._from + (at + 1) * _STAR_SECONDS, _STAR_SECONDS)):
                frame.star(place.center, 6 * round(10 * eased(share)), True)
        if game.saw_solution:
            frame.paragraph(_("The solution was shown, so this one earns no stars."), cut_top(space, 64), centred=True)
        else:
            self._draw_goals(frame, space)
        self._draw_standing(frame, space)

    def _draw_goals(self, frame: Frame, space: FRect) -> None:
        game, theme, difficulty = self._game, frame.theme, self._study.difficulty
        is_quick = (game.stars or 0) > 1 + (not game.helped)
        par: tuple[Words, bool | None]
        if difficulty is None:
            par = (_("Under par"), True) if is_quick else (_("Working out the par…"), None)
        else:
            par = _("Under par, {time}", time=clock_text(par_seconds(game.puzzle, difficulty))), is_quick
        for name, is_met in ((_("Solved"), True), (_("Without help"), not game.helped), par):
            line = cut_top(space, 22, 2).move(space.w / 2 - 80, 0)
            icon = "gauge" if is_met is None else "check" if is_met else "x"
            frame.icon(icon, (line.x + 10, line.centery), 18, theme.good if is_met else theme.muted)
            frame.text(name, (line.x + 28, line.centery), BODY, theme.text if is_met else theme.muted)

    def _standing(self) -> Words | None:
        if self._game.mode is Mode.DAILY:
            return streak_caption(daily_streak(self._context))
        if self._is_record:
            return _("A new best time!")
        best = self._context.store.progress.best_seconds.get(self._game.puzzle.key)
        return None if best is None else _("Best time {time}", time=clock_text(best))

    def _draw_standing(self, frame: Frame, space: FRect) -> None:
        theme = frame.theme
        if words := self._standing():
            frame.text(words, cut_top(space, 36).center, BODY, theme.accent, bold=True, anchor="center")
        if self._entry:
            done, tier = tally(self._tier, self._context.store.progress), TIER_TITLES[self._entry.grade.tier]
            bar(frame, cut_bottom(space, 8 + GAP, 0).move_to(h=8), done.share)
            words = _("{tier}: {solved} of {levels} solved", tier=tier, solved=done.solved, levels=done.levels)
            frame.text(words, cut_bottom(space, 26).midleft, SMALL, theme.muted)

    def _draw_buttons(self, frame: Frame, space: FRect) -> None:
        link, game = self._context.link, self._game
        again, browse = table(cut_bottom(space, BUTTON), 2)
        label = _ONWARD.get(game.mode, _("Play a level"))
        button(frame, Control(Command.NEXT, cut_bottom(space, 52), self._go_on, label=label), Style.PRIMARY)
        button(frame, Control(Command.PLAY_AGAIN, again, link(routes.Replay(game))))
        button(frame, Control(Command.LEVELS, browse, link(routes.LevelMap(game.puzzle.kind))), icon="")
