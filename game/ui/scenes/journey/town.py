"""The Journey's map: a district's street, with a house for each chapter and a window for each board."""

import math
from functools import partial

from pygame import FRect

from game.content.chapters import Chapter, chapters
from game.content.packs import Entry
from game.progression import journey
from game.progression.next_level import standing
from game.rules.kinds import KINDS
from game.ui import routes
from game.ui.board.overlays.effects import draw_confetti
from game.ui.commands import Command
from game.ui.context import Context
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.graphics.motion import NEVER, eased, sprung
from game.ui.graphics.theme import BODY, BUTTON, HEADING, PAD, SMALL, TITLE, mix
from game.ui.panels.captions import level_caption, share_caption, size_caption
from game.ui.pointer import PointerEvent, Scroll
from game.ui.scenes.base.scene import Scene
from game.ui.sounds import Sound
from game.ui.town.districts import district_of
from game.ui.town.guide import Mood, draw_guide
from game.ui.town.house import house_plan
from game.ui.town.sky import draw_sky
from game.ui.town.street import Lot, draw_house, draw_pavement, draw_smoke, lots, middle_near
from game.ui.widgets.buttons import Style, button, choice, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import Words, _, verbatim

_WALK_SECONDS = 0.25
_WAKES_AFTER = 0.4
_WAKING_SECONDS = 0.8
_ADMIRED_SECONDS = 2.8
_TALLEST = 420


class TownScene(Scene):
    draws_own_sky = True

    def __init__(self, context: Context, kind: str, waking: Chapter | None) -> None:
        super().__init__(context)
        self._scrolled = 0.0
        self._leave = context.link(routes.Home()) if waking else self.back  # The beaten boss is done with.
        self._choose_kind(kind or journey.next_chapter(context.store.progress).kind)
        self._waking = waking
        self._wakes_at = context.clock.now + _WAKES_AFTER if waking else NEVER
        if waking:
            self.chapter = waking
            self._walked_from = waking.place
            context.sound(Sound.HOUSE)

    def _choose_kind(self, kind: str) -> None:
        self.district, self.chapter = kind, journey.chapter_to_play(kind, self.context.store.progress)
        self._walked_from = self.chapter.place
        self._walked_at = NEVER
        self._waking = None

    def _walk_to(self, place: int) -> None:
        street = chapters(self.district)
        if 1 <= place <= len(street):
            self._walked_from, self._walked_at = self.chapter.place, self.context.clock.now
            self.chapter = street[place - 1]
        self._waking = None
        self.context.redraw()

    def update(self) -> None:
        if self._waking and self.context.clock.now >= self._wakes_at + _ADMIRED_SECONDS:
            self._walk_to(self._waking.place + 1)

    def on_pointer(self, event: PointerEvent) -> None:
        if isinstance(event, Scroll):
            self._scrolled += max(-1, min(1, event.by[0] - event.by[1]))
            if steps := int(self._scrolled):
                self._scrolled -= steps
                self._walk_to(self.chapter.place + steps)

    def draw(self, frame: Frame) -> None:
        progress = self.context.store.progress
        street = chapters(self.district)
        space = centred(inset(frame.rect, PAD), 1120, 9999)
        head = cut_top(space, BUTTON)
        foot = centred(cut_bottom(space, 100, PAD + 4), 860, 100)
        waking = frame.motion(self._wakes_at, _WAKING_SECONDS) if self._waking else 1
        dawn = journey.dawn_over(self.district, progress) - (waking == 0) / len(street)
        draw_sky(frame, self.district, dawn, space.bottom)
        area = FRect(0, 0, frame.rect.w, min(_TALLEST, space.h - 50)).move_to(bottom=space.bottom)
        walked = eased(frame.motion(self._walked_at, _WALK_SECONDS))
        start, end = (middle_near(street, area, place) for place in (self._walked_from, self.chapter.place))
        for lot in lots(street, area, start + (end - start) * walked):
            self._draw_lot(frame, lot, waking if lot.chapter == self._waking else 1)
        draw_pavement(frame, self.district, area.bottom)
        self._draw_head(frame, head, cut_top(space, 34))
        self._draw_foot(frame, foot)
        for command, step, x in ((Command.PREVIOUS_HOUSE, -1, 36), (Command.NEXT_HOUSE, 1, frame.rect.w - 36)):
            if 1 <= (place := self.chapter.place + step) <= len(street):
                rect = FRect(0, 0, 48, 52).move_to(center=(x, area.bottom - 24))
                ink = face(frame, Control(command, rect, partial(self._walk_to, place)), Style.CARD)
                frame.icon(command.icon, rect.center, 30, ink)
        if self._waking:
            draw_confetti(frame, area, self._wakes_at)
            words = _("The district is awake!") if dawn == 1 else _("The house is lit!")
            scale = sprung(frame.motion(self._wakes_at, 0.25))
            frame.outlined_text(words, (area.centerx, area.y + 50), 48, frame.theme.gold, scale, scale)

    def _draw_head(self, frame: Frame, head: FRect, line: FRect) -> None:
        theme = frame.theme
        street = chapters(self.district)
        progress = self.context.store.progress
        button(frame, Control(Command.BACK, cut_left(head, 100, PAD), self._leave), Style.NIGHT)
        kinds = {name: kind.title for name, kind in KINDS.items() if chapters(name)}
        choice(frame, head, Command.KIND, kinds, self.district, self._choose_kind, Style.NIGHT)
        frame.text(district_of(self.district).title, line.midleft, TITLE - 2, theme.on_sky, bold=True)
        lit = sum(journey.is_lit(chapter, progress) for chapter in street)
        words = _("Houses lit: {lit} of {houses}", lit=lit, houses=len(street))
        frame.text(words, line.midright, BODY + 2, theme.on_sky, bold=True, anchor="midright")

    def _draw_lot(self, frame: Frame, lot: Lot, waking: float) -> None:
        chapter = lot.chapter
        progress = self.context.store.progress
        theme = frame.theme
        plan = house_plan(len(chapter.boards))
        draw_house(frame, lot, progress, waking)
        if journey.is_lit(chapter, progress) and waking == 1:
            draw_smoke(frame, lot)
        door = lot.rect(plan.door)
        if journey.is_open(chapter, progress):
            ink = theme.on_gold if journey.is_lit(chapter, progress) and waking > 0.5 else theme.on_sky
            frame.text(verbatim(chapter.place), door.center, 26 * lot.scale, ink, bold=True, anchor="center")
        else:
            frame.icon("lock", door.center, 24 * lot.scale, theme.faint_on_sky)
        if chapter != self.chapter:
            walls = lot.rect(plan.walls).clip(frame.rect)
            walk = partial(self._walk_to, chapter.place)
            frame.controls += [Control(Command.HOUSE, walls, walk, chapter.place, tip=chapter.title)] * bool(walls)
        elif journey.is_open(chapter, progress):
            for entry, window in zip(chapter.boards, lot.windows):
                self._draw_window(frame, window, entry)

    def _draw_window(self, frame: Frame, window: FRect, entry: Entry) -> None:
        chapter = self.chapter
        progress = self.context.store.progress
        theme = frame.theme
        stars = progress.stars.get(entry.key, 0)
        is_boss = entry == chapter.boards[-1]
        is_open = not is_boss or journey.is_boss_open(chapter, progress)
        size = size_caption(entry.puzzle.cols, entry.puzzle.rows)
        tip = (
            _("{name} · {size}", name=level_caption(entry), size=size)
            if is_open
            else _("Light the other windows first")
        )
        play = self.context.link(routes.Onward(chapter, entry)) if is_open else None
        control = Control(Command.OPEN_LEVEL, window, play, entry.number, tip=tip)
        frame.controls.append(control)
        if play and (window.collidepoint(frame.pointer) or frame.focus == control.id):
            frame.outline(window.inflate(10, 10), theme.on_sky, 3)
        elif not stars and entry == journey.next_in(chapter, progress):
            pulse = 0.25 + 0.25 * math.sin(3 * frame.drift())
            frame.outline(window.inflate(10, 10), mix(theme.gold, theme.on_sky, pulse), 3)
        if stars:
            frame.box(
                FRect(0, 0, 13 * stars + 8, 16).move_to(center=(window.centerx, window.bottom + 6)), theme.night, 8
            )
            for at in range(stars):
                frame.star((window.centerx + 13 * (at - (stars - 1) / 2), window.bottom + 6), 14, True)
        elif is_boss:
            frame.icon(
                "crown" if is_open else "lock",
                window.center,
                window.h * 0.42,
                theme.gold if is_open else theme.faint_on_sky,
            )
        else:
            number = verbatim(chapter.boards.index(entry) + 1)
            frame.text(number, window.center, window.h * 0.45, theme.faint_on_sky, bold=True, anchor="center")

    def _advice(self) -> Words:
        chapter = self.chapter
        progress = self.context.store.progress
        if not journey.is_open(chapter, progress):
            return _("Light the house before this one, and its door opens.")
        if chapter.place > 1 or journey.is_begun(chapter, progress):
            return chapter.idea
        if (base := journey.missing_groundwork(chapter, progress)) is not None:
            return _(
                "{motto}. It builds on {kind}'s first chapters, so those are best played first.",
                motto=KINDS[chapter.kind].motto,
                kind=KINDS[base].title,
            )
        return _("{motto}. I will show you how.", motto=KINDS[chapter.kind].motto)

    def _draw_foot(self, frame: Frame, rect: FRect) -> None:
        chapter = self.chapter
        progress = self.context.store.progress
        theme = frame.theme
        link = self.context.link
        frame.card(rect)
        inner = inset(rect, 12)
        is_open = journey.is_open(chapter, progress)
        mood = Mood.CHEERING if journey.is_lit(chapter, progress) else Mood.CALM if is_open else Mood.ASLEEP
        draw_guide(frame, cut_left(inner, 76, 12).center, 78, mood, self._wakes_at)
        side = cut_right(inner, 170, PAD)
        if chapter.place == 1 and journey.is_begun(chapter, progress):
            button(
                frame, Control(Command.LESSON, cut_bottom(side, 26, 6), link(routes.Lesson(chapter.kind))), Style.QUIET
            )
        done = standing(chapter.boards, progress)
        board = min(chapter.boards, key=lambda entry: progress.stars[entry.key]) if done.solved == done.levels else None
        play = Control(
            Command.PLAY, centred(side, side.w, 56), link(routes.Onward(chapter, board)) if is_open else None
        )
        button(frame, play, Style.GOLD if is_open else Style.PLAIN, None if is_open else "lock", HEADING + 2)
        line = cut_top(inner, 26, 4)
        count = frame.text(
            share_caption(done.stars, 3 * done.levels), line.midright, SMALL, theme.muted, anchor="midright"
        )
        frame.star((count.x - 12, line.centery), 16, True)
        title = _("Chapter {number}: {title}", number=chapter.place, title=chapter.title)
        frame.text(title, line.midleft, HEADING + 2, bold=True, width=count.x - 28 - line.x)
        frame.paragraph(self._advice(), inner, BODY + 1, theme.muted)
