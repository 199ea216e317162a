"""The Journey's map: a district's street, with a house for each chapter and a window for each board."""

import math
from functools import partial

from pygame import FRect

from game.content.chapters import Chapter, chapters
from game.content.packs import Entry
from game.night.nights import NIGHT_KINDS
from game.play.mode import size_caption
from game.progression import journey
from game.rules.tiers import TIER_TITLES
from game.ui.board.overlays.effects import draw_confetti
from game.ui.captions import kind_titles
from game.ui.commands import Command
from game.ui.graphics.layout import centred, cut_bottom, cut_left, cut_top, inset
from game.ui.graphics.motion import NEVER, eased, sprung
from game.ui.graphics.theme import BODY, BUTTON, PAD, TITLE, mix
from game.ui.pointer import PointerEvent, Scroll
from game.ui.routes import Route
from game.ui.scene import Context, Scene
from game.ui.scenes.journey.chapter_card import draw_chapter_card
from game.ui.scenes.journey.dawn import DawnScene
from game.ui.scenes.journey.invitation import Invitation
from game.ui.sounds import Sound
from game.ui.town.districts import district_of
from game.ui.town.house import house_plan
from game.ui.town.residents import resident_of
from game.ui.town.sky import draw_sky
from game.ui.town.street import Lot, draw_street, lots, middle_near
from game.ui.widgets.bubble import draw_speech
from game.ui.widgets.buttons import Style, button, choice, face
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.words import _, verbatim

_WALK_SECONDS = 0.25
_WAKES_AFTER = 0.4
_WAKING_SECONDS = 0.8
_INVITES_AFTER = 2.5  # The house has its moment first.
_TALLEST_HOUSE = 420


def _draw_stars_under(frame: Frame, window: FRect, stars: int) -> None:
    step = 13
    y = window.bottom + 6
    frame.box(FRect(0, 0, step * stars + 8, 16).move_to(center=(window.centerx, y)), frame.theme.night, radius=8)
    for at in range(stars):
        frame.star((window.centerx + step * (at - (stars - 1) / 2), y), 14, is_earned=True)


class TownScene(Scene):
    draws_own_sky = True

    def __init__(self, context: Context, kind: str = "", waking: Chapter | None = None) -> None:
        """`waking` is a chapter that has just been finished. Its house comes alight as the scene opens."""
        super().__init__(context)
        self._scrolled = 0.0
        self.speaking: Chapter | None = None  # The house whose resident is saying their line.
        self._leave = context.link(Route.HOME) if waking else self.back  # The solved board is done with.
        self._choose_kind(kind or journey.next_chapter(context.progress).kind)
        self._waking = waking
        self._wakes_at = context.clock.now + _WAKES_AFTER if waking else NEVER
        self.chapter: Chapter = waking or self.chapter
        self._walked_from = self.chapter.place
        self._invitation = Invitation(context, waking) if waking and waking.kind in NIGHT_KINDS else None
        if waking:
            self.speaking = waking
            context.sound(Sound.HOUSE)

    def _choose_kind(self, kind: str) -> None:
        self.district = kind
        self.chapter = journey.chapter_to_play(kind, self.context.progress)
        self._walked_from = self.chapter.place
        self._walked_at = NEVER
        self._waking = None
        self.speaking = None

    def _walk_to(self, place: int) -> None:
        street = chapters(self.district)
        if 1 <= place <= len(street):
            self._walked_from = self.chapter.place
            self._walked_at = self.context.clock.now
            self.chapter = street[place - 1]
        self._waking = None
        self.speaking = None
        self.context.redraw()

    def _listen_to(self, chapter: Chapter) -> None:
        was_speaking = self.speaking == chapter
        self._walk_to(chapter.place)
        if not was_speaking:
            self.speaking = chapter
            self.context.sound(Sound.CHATTER)

    def _end_waking(self) -> None:
        progress = self.context.progress
        following = journey.next_chapter(progress)
        if journey.is_town_awake(progress):
            self._walk_to(self.chapter.place)
            self.context.go(DawnScene)
        elif following.kind == self.district:
            self._walk_to(following.place)
        else:
            self._choose_kind(following.kind)
            self.context.redraw()

    def on_pointer(self, event: PointerEvent) -> None:
        if isinstance(event, Scroll):
            right, up = event.by
            self._scrolled += max(-1, min(1, right - up))
            if steps := int(self._scrolled):
                self._scrolled -= steps
                self._walk_to(self.chapter.place + steps)

    def draw(self, frame: Frame) -> None:
        progress = self.context.progress
        street = chapters(self.district)
        space = centred(inset(frame.rect, PAD), 1120, math.inf)
        head = cut_top(space, BUTTON)
        foot = centred(cut_bottom(space, 100, PAD + 4), 860, 100)
        waking = frame.motion(self._wakes_at, _WAKING_SECONDS) if self._waking else 1
        dawn = journey.dawn_over(self.district, progress)
        if waking == 0:  # The sky waits for the house.
            dawn -= 1 / len(street)
        draw_sky(frame, self.district, dawn, space.bottom)
        area = FRect(0, 0, frame.rect.w, min(_TALLEST_HOUSE, space.h - 50)).move_to(bottom=space.bottom)
        walked = eased(frame.motion(self._walked_at, _WALK_SECONDS))
        start, end = (middle_near(street, area, place) for place in (self._walked_from, self.chapter.place))
        in_view = list(lots(street, area, start + (end - start) * walked))
        line = cut_top(space, 34)
        residents = draw_street(frame, area, in_view, progress, line.bottom, self.speaking, waking)
        for lot in in_view:
            self._draw_lot(frame, lot, residents.get(lot.chapter))
        self._draw_head(frame, head, line)
        go_on = self._end_waking if self._waking else None
        draw_chapter_card(frame, foot, self.context, self.chapter, go_on)
        self._draw_arrows(frame, max(line.bottom + 36, area.top + 30))
        if self._waking:
            draw_confetti(frame, area, self._wakes_at)
            words = _("The district is awake!") if dawn == 1 else _("The house is lit!")
            scale = sprung(frame.motion(self._wakes_at, 0.25))
            over_the_house = next((lot.foot[0] for lot in in_view if lot.chapter == self._waking), area.centerx)
            margin = frame.text_width(words, 48) / 2 + 80
            x = max(margin, min(area.w - margin, over_the_house)) if 2 * margin < area.w else area.centerx
            frame.outlined_text(words, (x, area.y + 30), 48, frame.theme.gold, scale, opacity=scale)
        if self.speaking in residents and waking == 1:
            resident = resident_of(self.speaking)
            draw_speech(frame, resident.name, resident.line, residents[self.speaking])
            if self._waking and self._invitation and frame.motion(self._wakes_at, _INVITES_AFTER) == 1:
                self._invitation.draw(frame, space, residents[self.speaking])

    def _draw_arrows(self, frame: Frame, y: float) -> None:
        for command, step, x in ((Command.PREVIOUS_HOUSE, -1, 36), (Command.NEXT_HOUSE, 1, frame.rect.w - 36)):
            place = self.chapter.place + step
            if 1 <= place <= len(chapters(self.district)):
                rect = FRect(0, 0, 48, 52).move_to(center=(x, y))
                ink = face(frame, Control(command, rect, partial(self._walk_to, place)), Style.CARD)
                frame.icon(command.icon, rect.center, 30, ink)

    def _draw_head(self, frame: Frame, head: FRect, line: FRect) -> None:
        theme = frame.theme
        street = chapters(self.district)
        progress = self.context.progress
        button(frame, Control(Command.BACK, cut_left(head, 100, PAD), self._leave), Style.NIGHT)
        kinds = {name: title for name, title in kind_titles(progress, self.district).items() if chapters(name)}
        choice(
            frame,
            centred(head, 150 * len(kinds), head.h),
            Command.KIND,
            kinds,
            self.district,
            self._choose_kind,
            Style.NIGHT,
        )
        frame.text(district_of(self.district).title, line.midleft, TITLE - 2, theme.on_sky, bold=True)
        lit = len([chapter for chapter in street if journey.is_lit(chapter, progress)])
        words = _("Houses lit: {lit} of {houses}", lit=lit, houses=len(street))
        frame.text(words, line.midright, BODY + 2, theme.on_sky, bold=True, anchor="midright")

    def _draw_lot(self, frame: Frame, lot: Lot, resident: FRect | None) -> None:
        chapter = lot.chapter
        progress = self.context.progress
        theme = frame.theme
        plan = house_plan(len(chapter.boards))
        door = lot.rect(plan.door)
        if not journey.is_open(chapter, progress):
            frame.icon("lock", door.center, 24 * lot.scale, theme.faint_on_sky)
        elif resident is None:
            frame.text(verbatim(chapter.place), door.center, 26 * lot.scale, theme.on_sky, bold=True, anchor="center")
        if chapter != self.chapter:
            walls = lot.rect(plan.walls).clip(frame.rect)
            walk = partial(self._walk_to, chapter.place)
            if walls:  # Some of it is in view.
                frame.controls.append(Control(Command.HOUSE, walls, walk, chapter.place, tip=chapter.title))
        elif journey.is_open(chapter, progress):
            for entry, window in zip(journey.windows_of(chapter, progress), lot.windows):
                self._draw_window(frame, window, entry)
        if resident and resident.colliderect(frame.rect):
            listen = partial(self._listen_to, chapter)
            frame.controls.append(Control(Command.RESIDENT, resident.clip(frame.rect), listen, chapter.place))

    def _draw_window(self, frame: Frame, window: FRect, entry: Entry) -> None:
        chapter = self.chapter
        progress = self.context.progress
        theme = frame.theme
        stars = progress.stars.get(entry.key, 0)
        is_boss = entry == chapter.boards[-1]
        is_open = not is_boss or journey.is_boss_open(chapter, progress)
        if is_open:
            size = size_caption(entry.puzzle.cols, entry.puzzle.rows)
            tip = _("{name} · {size}", name=TIER_TITLES[entry.tier], size=size)
            play = self.context.link(Route.CHAPTER, chapter, entry)
        else:
            tip = _("Light the other windows first")
            play = None
        control = Control(Command.OPEN_LEVEL, window, play, entry.number, tip=tip)
        frame.controls.append(control)
        if play and (window.collidepoint(frame.pointer) or frame.focus == control.id):
            frame.outline(window.inflate(10, 10), theme.on_sky, 3)
        elif not stars and entry == journey.next_in(chapter, progress):
            pulse = 0.25 + 0.25 * math.sin(3 * frame.drift())
            frame.outline(window.inflate(10, 10), mix(theme.gold, theme.on_sky, pulse), 3)
        if stars:
            _draw_stars_under(frame, window, stars)
        elif is_boss and is_open:
            frame.text(verbatim("?"), window.center, window.h * 0.55, theme.gold, bold=True, anchor="center")
        elif is_boss:
            frame.icon("lock", window.center, window.h * 0.42, theme.faint_on_sky)
        else:
            number = verbatim("?" if entry in chapter.pictures else chapter.boards.index(entry) + 1)
            ink = theme.on_gold if journey.is_lit(chapter, progress) else theme.faint_on_sky
            frame.text(number, window.center, window.h * 0.45, ink, bold=True, anchor="center")
