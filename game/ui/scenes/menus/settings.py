"""The settings."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.languages import languages
from game.settings import SCALES
from game.storage.archive import archive_of
from game.storage.exports import export
from game.ui import routes
from game.ui.commands import Command
from game.ui.graphics.layout import cut_right, cut_top, inset, table
from game.ui.graphics.theme import BUTTON, GAP, HEADING, PAD, SMALL
from game.ui.locales import choose_language
from game.ui.scenes.base.pages import Page
from game.ui.scenes.menus.restore import BACKUP_PREFIX
from game.ui.sounds import Sound
from game.ui.widgets.buttons import Style, button, choice
from game.ui.widgets.controls import Control
from game.ui.widgets.frame import Frame
from game.ui.widgets.gauges import slider, switch
from game.words import Words, _, pgettext, verbatim

_THEMES = {"light": _("Light"), "dark": _("Dark"), "contrast": _("High contrast")}
_VOLUMES = {
    "music_volume": (_("Music"), None),
    "volume": (_("Effects"), Sound.PLACE),
    "tick_volume": (_("Clock tick"), Sound.TICK),
}
_LOOK_SWITCHES = {
    "full_screen": Command.FULL_SCREEN.label,
    "reduced_motion": _("Reduced motion"),
    "whole_toolbar": _("The whole toolbar on every board"),
    "starts_on_board": _("Start on a puzzle, not the title"),
}
_PLAY_SWITCHES = {
    "live_errors": _("Show broken rules at once"),
    "mark_neighbours": _("Mark beside shaded cells for me"),
    "left_handed": _("Left-handed: swap the buttons"),
    "technique_cards": _("Introduce new techniques"),
    "calm": _("Calm: no score, par bar or fills"),
    "hide_clock": _("Hide the clock"),
}


class SettingsScene(Page):
    def _change(self, field: str, value: object) -> None:
        self.context.store.change_settings(**{field: value})
        if field in _VOLUMES and (sample := _VOLUMES[field][1]):
            self.context.sound(sample)

    def _choose_language(self, code: str) -> None:
        self._change("language", code)
        choose_language(code)

    def _back_up(self) -> None:
        store = self.context.store
        name = f"{BACKUP_PREFIX}-{self.context.clock.today}.zip"

        def write() -> Path:
            store.flush()
            return export(store.export_folder, name, archive_of(store.folder.path, store.folder.notices.append))

        store.io_tasks.run(write, lambda path: self.context.tell(_("Saved as {file}", file=path)))

    def _draw_switches(self, frame: Frame, space: FRect, labels: dict[str, Words]) -> None:
        for field, label in labels.items():
            is_on = getattr(self.context.settings, field)
            switch(frame, cut_top(space, BUTTON - 4, 2), field, label, is_on, partial(self._change, field))

    def draw(self, frame: Frame) -> None:
        head, body = self.draw_head(frame, Command.SETTINGS.label, 900)
        button(frame, Control(Command.RESTORE, cut_right(head, 140), self.context.link(routes.Restore())), Style.NIGHT)
        button(frame, Control(Command.BACK_UP, cut_right(head, 160), self._back_up), Style.NIGHT)
        settings = self.context.settings
        cards = table(body.move_to(h=min(body.h, 510)), 2, gap=PAD)
        for card in cards:
            frame.card(card)
        left, right = (inset(card, PAD) for card in cards)

        def heading(space: FRect, words: Words, size: int = HEADING) -> None:
            frame.text(words, (space.x + GAP, cut_top(space, 28).centery), size, bold=size == HEADING)

        def row(command: Command) -> tuple[Frame, FRect, Command]:
            heading(left, command.label, SMALL + 2)
            return frame, cut_top(left, BUTTON, PAD), command

        heading(left, _("Look"))
        choice(*row(Command.THEME), _THEMES, settings.theme, partial(self._change, "theme"))
        scales = {scale: verbatim(f"{scale:.0%}") for scale in SCALES}
        choice(*row(Command.SCALE), scales, settings.scale, partial(self._change, "scale"))
        names = {"": pgettext("language", "System")} | {code: verbatim(name) for code, name in languages().items()}
        choice(*row(Command.LANGUAGE), names, settings.language, self._choose_language)
        self._draw_switches(frame, left, _LOOK_SWITCHES)
        heading(right, _("Sound"))
        for field, volume in _VOLUMES.items():
            value = getattr(settings, field)
            slider(frame, cut_top(right, BUTTON, 4), field, volume[0], value, partial(self._change, field))
        cut_top(right, GAP)
        heading(right, pgettext("heading", "Play"))
        self._draw_switches(frame, right, _PLAY_SWITCHES)
